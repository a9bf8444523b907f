//! Weighted counts of parts that no swing lowers, or whose remainder no swing changes.

use super::lattice::kept_remainders;
use super::simplex::{Fractional, columns, columns_to, minimize};
use super::wide;
use crate::meter::Meter;
use crate::monster::rules::goals::Cone;
use crate::monster::rules::parts::{KINDS, LARGEST_EXACT, Parts};
use crate::monster::rules::{Dies, Puzzle};
use crate::monster::verdict::{Argument, Count};
use num_integer::gcd;

/// All weights up to this size are tried, since small ones make the best explanations.
const SMALL_WEIGHT: i64 = 3;
const MOST_SMALL_COUNTS: usize = 12;

pub struct Invariants<'a> {
    puzzle: &'a Puzzle,
    endings: Option<Vec<Cone>>,
    /// Simplest first.
    counts: Vec<Count>,
}

impl<'a> Invariants<'a> {
    pub async fn find(puzzle: &'a Puzzle, meter: &Meter) -> Self {
        let mut found = Self { puzzle, endings: endings(puzzle), counts: vec![] };
        let Some(endings) = found.endings.clone().filter(|_| !puzzle.has_shares()) else { return found };
        let columns = columns(puzzle);
        let changes: Vec<_> = columns.iter().map(|column| column.change).collect();

        let reach =
            puzzle.kinds().iter().fold(Parts::NONE, |reach, &kind| reach + Parts::only(kind, SMALL_WEIGHT));
        for weights in
            (Parts::NONE - reach).up_to(reach).filter(|weights| weights.0.into_iter().fold(0, gcd) == 1)
        {
            meter.spend(changes.len()).await;
            let weighed =
                changes.iter().map(|change| KINDS.map(|kind| change[kind] * weights[kind]).sum::<i64>());
            let modulus = weighed.clone().fold(0, gcd);
            if modulus > 1 {
                found.consider(Count { weights, modulus: Some(modulus) });
            }
            if weighed.min() >= Some(0) {
                found.consider(Count { weights, modulus: None });
            }
        }

        for (weights, modulus) in kept_remainders(&changes).unwrap_or_default() {
            match (modulus, i64::try_from(modulus)) {
                (0, _) => found
                    .counts
                    .extend([weights, weights.map(|weight| -weight)].into_iter().filter_map(never_falling)),
                (2.., Ok(exact @ ..=LARGEST_EXACT)) => {
                    let weights = Parts(weights.map(|weight| weight.rem_euclid(modulus) as i64));
                    found.counts.push(Count { weights, modulus: Some(exact) });
                }
                _ => {}
            }
        }
        for ending in endings {
            if !found.counts.iter().any(|count| rules_out(puzzle, count, ending)) {
                meter.spend(24 * (columns.len() + 5)).await;
                if let Some(Fractional::Impossible(weights)) =
                    minimize(&columns_to(&columns, ending), ending.base - puzzle.start)
                {
                    found.counts.extend(never_falling(weights));
                }
            }
        }
        found
    }

    /// Keeps the count if it is among the simplest. One that is a proof by itself comes first.
    fn consider(&mut self, count: Count) {
        let rank = |count: &Count| {
            let Parts(weights) = count.weights;
            let used = weights.iter().filter(|&&weight| weight != 0).count();
            let negative = weights.iter().filter(|&&weight| weight < 0).count();
            (!self.is_proof(count), used, weights.map(i64::abs).iter().sum::<i64>(), negative)
        };
        let own = rank(&count);
        let place = self.counts.partition_point(|other| rank(other) <= own);
        self.counts.insert(place, count);
        self.counts.truncate(MOST_SMALL_COUNTS);
    }

    fn is_proof(&self, count: &Count) -> bool {
        self.endings.iter().flatten().all(|&ending| rules_out(self.puzzle, count, ending))
    }

    pub fn simplest_proof(&self) -> Option<Argument> {
        if self.endings.as_ref()?.is_empty() {
            return Some(Argument::Backward { monsters: vec![], counts: vec![] });
        }
        let &Count { weights, modulus } = self.counts.iter().find(|count| self.is_proof(count))?;
        Some(
            modulus
                .map_or(Argument::NeverFalls { weights }, |modulus| Argument::Remainder { weights, modulus }),
        )
    }

    /// Whether a count shows that `monster` never appears. That count is then among `used`.
    pub fn rule_out(&self, monster: Parts, used: &mut Vec<Count>) -> bool {
        let applies = |count: &&Count| rules_out(self.puzzle, count, Cone::point(monster));
        if used.iter().any(|count| applies(&count)) {
            return true;
        }
        self.counts.iter().find(applies).map(|&count| used.push(count)).is_some()
    }
}

/// The monsters that a won fight must reach by ordinary swings: a goal that has room for some
/// regrowth, or, when the last cut skips its regrowth, the monster just before a goal.
/// With shares, this only tells whether there are any.
pub fn endings(puzzle: &Puzzle) -> Option<Vec<Cone>> {
    let mut endings = vec![];
    for goal in puzzle.goal_cones()? {
        for mv in &puzzle.moves {
            let by_last_cut =
                (puzzle.dies == Dies::OnLastCut).then(|| Cone { base: goal.base + mv.cut, ..goal });
            endings.extend(goal.has_room_for(mv).then_some(goal).filter(|goal| !endings.contains(goal)));
            endings.extend(by_last_cut);
        }
    }
    Some(endings)
}

pub fn rules_out(puzzle: &Puzzle, count: &Count, cone: Cone) -> bool {
    let change = (cone.base - puzzle.start).weighed_by(count.weights);
    let mut steps = cone.steps().map(|step| step.weighed_by(count.weights));
    match count.modulus {
        Some(modulus) => {
            let kept = steps.fold(modulus, |kept, step| gcd(kept, wide::remainder(step, kept)));
            wide::remainder(change, kept) != 0
        }
        None => change < 0 && steps.all(|step| step <= 0),
    }
}

fn never_falling(weights: [i128; 4]) -> Option<Count> {
    let mut small = Parts::NONE;
    for kind in KINDS {
        small[kind] = i64::try_from(weights[kind])
            .ok()
            .filter(|weight| weight.unsigned_abs() <= LARGEST_EXACT as u64)?;
    }
    let common = small.0.into_iter().fold(0, gcd).max(1);
    Some(Count { weights: Parts::from_fn(|kind| small[kind] / common), modulus: None })
}
