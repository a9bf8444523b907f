//! The solver beside the `pathfinding` crate and a textbook search, on the classic rules.
//! Prints seconds for each, as JSON, for `npm run bench`.

use hats_and_hydras::Error;
use hats_and_hydras::monster::{Puzzle, solve};
use pathfinding::prelude::{astar, bfs};
use std::hint::black_box;
use std::time::{Duration, Instant};

type Monster = (i32, i32);

/// The heads and tails that each swing cuts, and those that grow back.
const SWINGS: [(Monster, Monster); 4] =
    [((1, 0), (1, 0)), ((2, 0), (0, 0)), ((0, 1), (0, 2)), ((0, 2), (1, 0))];

fn successors((heads, tails): Monster) -> impl Iterator<Item = Monster> {
    let possible = SWINGS.iter().filter(move |(cut, _)| heads >= cut.0 && tails >= cut.1);
    possible.map(move |(cut, grow)| (heads - cut.0 + grow.0, tails - cut.1 + grow.1))
}

fn wins_within(monster: Monster, limit: i64) -> bool {
    monster == (0, 0) || limit > 0 && successors(monster).any(|next| wins_within(next, limit - 1))
}

/// The median time of a method, which must find `swings`.
fn report(name: &str, swings: i64, method: impl Fn() -> Option<i64>) {
    let (mut times, began) = (vec![], Instant::now());
    while times.len() < 5 || began.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        assert_eq!(black_box(method()), Some(swings), "{name}");
        times.push(start.elapsed());
    }
    times.sort();
    println!("[\"{name}\", {}]", times[times.len() / 2].as_secs_f64());
}

fn main() -> Result<(), Error> {
    for (count, swings) in
        [(3i64, 9), (1001, 1253), (1_000_000, 1_250_000), (1_000_000_000_000, 1_250_000_000_000)]
    {
        let puzzle: Puzzle = format!("{count}H{count}T; 1H:1H; 2H:0; 1T:2T; 2T:1H").parse()?;
        report(&format!("solve {count}"), swings, || solve(black_box(&puzzle)).swings());
    }
    let (start, is_dead) = (black_box((1001, 1001)), |monster: &Monster| *monster == (0, 0));
    report("bfs", 1253, || Some(bfs(&start, |&monster| successors(monster), is_dead)?.len() as i64 - 1));
    // In quarters of a swing, so that the estimate h/2 + 3t/4 is whole.
    let weighted = |&monster: &Monster| successors(monster).map(|next| (next, 4));
    report("astar", 1253, || {
        Some(i64::from(astar(&start, weighted, |(h, t)| 2 * h + 3 * t, is_dead)?.1 / 4))
    });
    report("deepening", 9, || (1..=20).find(|&limit| wins_within(black_box((3, 3)), limit)));
    Ok(())
}
