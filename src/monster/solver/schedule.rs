//! Puts given numbers of each move into an order that can be played, as a few long runs.
//!
//! Far from zero any order works. So this works inwards from whichever end has less to spare,
//! repeating a short lap that uses the moves in about the right proportions.

use super::net::{BACK, Counts, FRONT, Net, PLACES, Transition, moved};
use crate::meter::Budget;
use crate::monster::verdict::Run;

const LONGEST_LAP: usize = 48;
const MOST_LAPS: usize = 60;

/// `ends` are the counts before and after. `None` is no proof that there is no order.
pub async fn schedule(
    nets: &[Net; 2],
    mut ends: [Counts; 2],
    mut uses: Vec<i128>,
    budget: Budget<'_>,
) -> Option<Vec<Run>> {
    let mut runs = [vec![], vec![]];
    for _ in 0..MOST_LAPS {
        budget.meter.spend(uses.len() * 8).await;
        if let Some(middle) = whole_runs(&nets[FRONT], ends[FRONT], &uses) {
            let [front, back] = runs;
            return Some(front.into_iter().chain(middle).chain(back.into_iter().rev()).collect());
        }
        let spare = |end: usize| nets[end].tightest(&ends[end], &|index| uses[index] > 0).0;
        let end = if spare(FRONT) < spare(BACK) { FRONT } else { BACK };
        let lap = balanced_lap(&nets[end], ends[end], &uses);
        budget.meter.spend(lap.len() * (uses.len() + 5)).await;
        let mut run = best_run(&nets[end], &ends[end], &uses, &lap).filter(|_| !budget.is_spent())?;
        for &index in &run.moves {
            uses[index] -= i128::from(run.times);
            ends[end] = moved(&ends[end], &nets[end].0[index].change, run.times.into());
        }
        if end == BACK {
            run.moves.reverse();
        }
        runs[end].push(run);
    }
    None
}

/// The plainest plan: all of one move, then all of another. Each in turn gets to go first.
fn whole_runs(net: &Net, start: Counts, uses: &[i128]) -> Option<Vec<Run>> {
    let used: Vec<_> = (0..uses.len()).filter(|&index| uses[index] > 0).collect();
    (0..used.len().max(1)).find_map(|first| {
        let (mut at, mut waiting, mut runs) = (start, used.clone(), vec![]);
        waiting.rotate_left(first);
        while !waiting.is_empty() {
            let fits = |&index: &usize| {
                let transition = &net.0[index];
                transition.is_enabled(&at)
                    && transition.is_enabled(&moved(&at, &transition.change, uses[index] - 1))
            };
            let index = waiting.remove(waiting.iter().position(fits)?);
            at = moved(&at, &net.0[index].change, uses[index]);
            runs.push(Run { moves: vec![index], times: uses[index] as i64 });
        }
        Some(runs)
    })
}

/// Plays on from `at`, always choosing the move that is furthest behind its share.
fn balanced_lap(net: &Net, mut at: Counts, uses: &[i128]) -> Vec<usize> {
    let total: i128 = uses.iter().sum();
    let mut played = vec![0; uses.len()];
    let mut lap = vec![];
    for length in 1..=LONGEST_LAP as i128 {
        let possible =
            (0..uses.len()).filter(|&index| played[index] < uses[index] && net.0[index].is_enabled(&at));
        let Some(index) = possible.max_by_key(|&index| uses[index] * length - played[index] * total) else {
            break;
        };
        played[index] += 1;
        at = moved(&at, &net.0[index].change, 1);
        lap.push(index);
    }
    lap
}

/// The shortest beginning of `lap` that, repeated, gets at least half as far as any.
fn best_run(net: &Net, start: &Counts, uses: &[i128], lap: &[usize]) -> Option<Run> {
    // Repeating must not use up a part so far that it is hard to go on.
    let reserve = net.0.iter().flat_map(|transition| transition.needs).max()? * 4;
    let mut played = vec![0; uses.len()];
    let (mut at, mut spare) = (*start, [i128::MAX; 5]);
    let mut repeats = vec![];
    for &index in lap {
        let Transition { needs, change } = &net.0[index];
        spare = std::array::from_fn(|place| spare[place].min(at[place] - needs[place]));
        at = moved(&at, change, 1);
        played[index] += 1;
        let by_uses =
            (0..uses.len()).filter(|&index| played[index] > 0).map(|index| uses[index] / played[index]);
        let falling = PLACES.filter(|&place| at[place] < start[place]);
        let by_parts = falling.map(|place| 1 + (spare[place] - reserve).max(0) / (start[place] - at[place]));
        repeats.push(by_uses.chain(by_parts).min()?);
    }
    let progress = |last: usize| repeats[last] * (last as i128 + 1);
    let best = (0..lap.len()).map(progress).max()?;
    let last = (0..lap.len()).find(|&last| 2 * progress(last) >= best)?;
    Some(Run { moves: lap[..=last].to_vec(), times: repeats[last] as i64 })
}
