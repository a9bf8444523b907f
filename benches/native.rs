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

/// Its name, the number of swings that it must find, and how it finds them.
type Method<'a> = (&'a str, i64, &'a dyn Fn() -> Option<i64>);

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn time_one_turn(&(name, swings, method): &Method) -> Duration {
    let (mut times, began) = (vec![], Instant::now());
    while began.elapsed() < Duration::from_millis(20) {
        let start = Instant::now();
        assert_eq!(black_box(method()), Some(swings), "{name}");
        times.push(start.elapsed());
    }
    median(times)
}

/// The methods take turns, because a shared machine's speed changes from one second to the next.
fn compare(methods: &[Method]) {
    let rounds: Vec<Vec<_>> = (0..15).map(|_| methods.iter().map(time_one_turn).collect()).collect();
    for (index, (name, ..)) in methods.iter().enumerate() {
        let time = median(rounds.iter().map(|round| round[index]).collect());
        println!("[\"{name}\", {}]", time.as_secs_f64());
    }
}

fn solver(count: i64) -> Result<impl Fn() -> Option<i64>, Error> {
    let puzzle: Puzzle = format!("{count}H{count}T; 1H:1H; 2H:0; 1T:2T; 2T:1H").parse()?;
    Ok(move || solve(black_box(&puzzle)).swings())
}

fn main() -> Result<(), Error> {
    let deepening = || (1..=20).find(|&limit| wins_within(black_box((3, 3)), limit));
    compare(&[("solve 3", 9, &solver(3)?), ("deepening", 9, &deepening)]);

    let (start, is_dead) = (black_box((1001, 1001)), |monster: &Monster| *monster == (0, 0));
    let breadth_first = || Some(bfs(&start, |&monster| successors(monster), is_dead)?.len() as i64 - 1);
    // In quarters of a swing, so that the estimate h/2 + 3t/4 is whole.
    let weighted = |&monster: &Monster| successors(monster).map(|next| (next, 4));
    let guided = || Some(i64::from(astar(&start, weighted, |(h, t)| 2 * h + 3 * t, is_dead)?.1 / 4));
    compare(&[("solve 1001", 1253, &solver(1001)?), ("bfs", 1253, &breadth_first), ("astar", 1253, &guided)]);

    compare(&[
        ("solve 1000000", 1_250_000, &solver(1_000_000)?),
        ("solve 1000000000000", 1_250_000_000_000, &solver(1_000_000_000_000)?),
    ]);
    Ok(())
}
