//! Reads a verdict back in, to be checked. Only its shape is judged here.

use crate::error::{Problem, Result};
use crate::monster::rules::parts::{LARGEST_EXACT, Parts};
use crate::monster::verdict::classes::Grouping;
use crate::monster::verdict::{Argument, Count};
use crate::monster::{Monster, Obstacle, Proof, Run, Verdict};
use crate::typed::is_decimal;
use crate::wasm::field::Field;
use crate::wasm::read;

const MOST_MONSTERS: usize = 1_000_000;
const MOST_LISTED_SWINGS: usize = 1_000_000;
const MOST_COUNTS: usize = 200;
const MOST_BOUNDED_CLASSES: usize = 10_000;
const MOST_DIGITS: usize = 100_000;

type Reader<T> = fn(&Field) -> Result<T>;

/// The fields that the checker does not certify may be left out.
pub fn verdict(verdict: &Field) -> Result<Verdict> {
    let readers: [(&str, Reader<Verdict>); 3] = [
        ("slain", |slain| {
            let swings = natural(
                &slain.object(&["outcome", "swings", "plan", "atLeast", "ways", "end"])?.get("swings")?,
            )?;
            let plan = runs(&slain.get("plan")?)?;
            Ok(Verdict::Slain {
                swings,
                plan,
                at_least: at_least(slain)?,
                ways: slain.optional("ways", decimal)?,
                end: slain.optional("end", exact_monster)?.map(Monster),
            })
        }),
        ("impossible", |impossible| {
            let proof = argument(&impossible.object(&["outcome", "proof"])?.get("proof")?)?;
            Ok(Verdict::Impossible { proof: Proof(proof) })
        }),
        ("undecided", |undecided| {
            undecided.object(&["outcome", "atLeast", "reason"])?;
            let reason = undecided.optional("reason", Field::variant)?;
            Ok(Verdict::Undecided {
                at_least: at_least(undecided)?,
                reason: reason.unwrap_or(Obstacle::Budget),
            })
        }),
    ];
    verdict.get("outcome")?.choice(&readers)?(verdict)
}

fn argument(proof: &Field) -> Result<Argument> {
    let readers: [(&str, Reader<Argument>); 6] = [
        ("remainder", |proof| {
            let weights = weights(proof.object(&["kind", "weights", "modulus"])?)?;
            Ok(Argument::Remainder { weights, modulus: natural(&proof.get("modulus")?)? })
        }),
        ("never-falls", |proof| {
            Ok(Argument::NeverFalls { weights: weights(proof.object(&["kind", "weights"])?)? })
        }),
        ("forward", |proof| {
            Ok(Argument::Forward { monsters: monsters(proof.object(&["kind", "monsters"])?, "monsters")? })
        }),
        ("backward", |proof| {
            let counts = proof
                .object(&["kind", "monsters", "counts"])?
                .get("counts")?
                .list(0..=MOST_COUNTS, &count)?;
            Ok(Argument::Backward { monsters: monsters(proof, "monsters")?, counts })
        }),
        ("classes", |proof| {
            let grouping = grouping(proof.object(&["kind", "grouping", "classes"])?)?;
            Ok(Argument::Classes { grouping, classes: monsters(proof, "classes")? })
        }),
        ("inequalities", |proof| {
            proof.object(&["kind", "weights", "grouping", "classes", "least"])?;
            Ok(Argument::Inequalities {
                weights: proof.get("weights")?.list(0..=MOST_COUNTS, &signed_parts)?,
                grouping: grouping(proof)?,
                classes: monsters(proof, "classes")?,
                least: proof.get("least")?.list(0..=MOST_BOUNDED_CLASSES, &bounds)?,
            })
        }),
    ];
    proof.get("kind")?.choice(&readers)?(proof)
}

fn natural(number: &Field) -> Result<i64> {
    number.whole(0..=LARGEST_EXACT)
}

fn at_least(verdict: &Field) -> Result<i64> {
    Ok(verdict.optional("atLeast", natural)?.unwrap_or(0))
}

fn decimal(number: &Field) -> Result<String> {
    let digits = Some(number.text(MOST_DIGITS)?).filter(|text| is_decimal(text));
    digits.ok_or_else(|| number.fail(Problem::WrongType { expected: "a string of decimal digits" }))
}

fn weights(owner: &Field) -> Result<Parts> {
    signed_parts(&owner.get("weights")?)
}

fn signed_parts(parts: &Field) -> Result<Parts> {
    read::parts(parts, -LARGEST_EXACT..=LARGEST_EXACT)
}

fn grouping(proof: &Field) -> Result<Grouping> {
    let grouping = proof.get("grouping")?;
    let below = read::monster(&grouping.object(&["below", "modulus"])?.get("below")?)?;
    Ok(Grouping { below, modulus: read::monster(&grouping.get("modulus")?)? })
}

fn bounds(bounds: &Field) -> Result<Vec<Option<i64>>> {
    bounds.list(0..=MOST_COUNTS, &|least| {
        (!least.value.is_null()).then(|| least.whole(-LARGEST_EXACT..=LARGEST_EXACT)).transpose()
    })
}

fn count(count: &Field) -> Result<Count> {
    Ok(Count {
        weights: weights(count.object(&["weights", "modulus"])?)?,
        modulus: count.optional("modulus", natural)?,
    })
}

fn monsters(proof: &Field, key: &str) -> Result<Vec<Parts>> {
    proof.get(key)?.list(0..=MOST_MONSTERS, &exact_monster)
}

fn exact_monster(monster: &Field) -> Result<Parts> {
    read::parts(monster, 0..=LARGEST_EXACT)
}

/// A move that the puzzle lacks is read, and left for the replay to reject.
fn runs(runs: &Field) -> Result<Vec<Run>> {
    let room = std::cell::Cell::new(MOST_LISTED_SWINGS);
    runs.list(0..=MOST_LISTED_SWINGS, &|run| {
        let moves = run.object(&["moves", "times"])?.get("moves")?;
        let moves = moves.list(0..=room.get(), &|index| index.index(i32::MAX as usize))?;
        room.set(room.get() - moves.len());
        Ok(Run { moves, times: run.get("times")?.whole(0..=LARGEST_EXACT)? })
    })
}
