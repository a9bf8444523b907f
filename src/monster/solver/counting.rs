//! How often each move is used, ignoring their order: an integer program, whose cost does not
//! depend on the size of the monster.
//!
//! The linear program picks a few *basic* moves, in fractional amounts. What remains is to add
//! other moves, as cheaply as possible, until those amounts are whole. Only their fractional parts
//! matter, so that is a shortest-path search in a small finite group (Gomory's relaxation). If an
//! amount comes out negative, the search is repeated with that amount kept exactly.

use super::simplex::{Column, Fractional, Tableau, minimize};
use crate::meter::Budget;
use crate::monster::Seen;
use crate::monster::rules::parts::Parts;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone)]
pub enum Estimate {
    Impossible,
    /// A lower bound, from a search that was cut short.
    AtLeast(i64),
    /// The cheapest cost, and how often it uses each column.
    Exactly(i64, Vec<i64>),
}

pub async fn estimate(columns: &[Column], wanted: Parts, budget: Budget<'_>) -> Estimate {
    budget.meter.spend(24 * (columns.len() + 5)).await;
    match minimize(columns, wanted) {
        Some(Fractional::Impossible(_)) => Estimate::Impossible,
        Some(Fractional::Best(tableau)) => {
            let fractional = Estimate::AtLeast(whole_cost(&tableau, 0));
            make_whole(&tableau, columns.len(), budget).await.unwrap_or(fractional)
        }
        None => Estimate::AtLeast(0),
    }
}

/// The total cost with `extra` added, rounded up. Far below overflow, far above any plan.
fn whole_cost(tableau: &Tableau, extra: i64) -> i64 {
    let numerator = i128::from(extra) - tableau.costs.value();
    ((numerator + tableau.denominator - 1) / tableau.denominator).min(1 << 60) as i64
}

struct Addition {
    column: usize,
    cost: i64,
    /// What it takes from each basic amount.
    takes: Parts,
}

async fn make_whole(tableau: &Tableau, width: usize, budget: Budget<'_>) -> Option<Estimate> {
    // Small enough that sums of them cannot overflow within any budget.
    let small = |value: i128| (value.abs() < 1 << 38).then_some(value as i64);
    let denominator = small(tableau.denominator)?;
    let mut additions = vec![];
    for column in (0..width).filter(|&column| tableau.rows.iter().all(|row| row.basic != Some(column))) {
        let mut takes = Parts::NONE;
        for (index, row) in tableau.rows.iter().enumerate() {
            takes[index] = small(row.entries[column])?;
        }
        additions.push(Addition { column, cost: small(tableau.costs.entries[column])?, takes });
    }

    let mut exact = [false; 4];
    loop {
        let mut start = Parts::NONE;
        for (index, row) in tableau.rows.iter().enumerate() {
            start[index] = small(if exact[index] { row.value() } else { row.value() % tableau.denominator })?;
        }
        let (extra, added) = match cheapest(start, &additions, denominator, exact, budget).await {
            Path::Found(extra, added) => (extra, added),
            Path::CutShort(extra) => return Some(Estimate::AtLeast(whole_cost(tableau, extra))),
            Path::Missing => return Some(Estimate::Impossible),
        };
        let mut counts = vec![0; width];
        for &column in &added {
            counts[column] += 1;
        }
        for (index, row) in tableau.rows.iter().enumerate() {
            let taken: i128 = added.iter().map(|&column| row.entries[column]).sum();
            counts[row.basic?] = i64::try_from((row.value() - taken) / tableau.denominator).ok()?;
            exact[index] |= row.value() < taken;
        }
        if counts.iter().all(|&count| count >= 0) {
            return Some(Estimate::Exactly(whole_cost(tableau, extra), counts));
        }
    }
}

enum Path {
    /// The extra cost, and the columns added.
    Found(i64, Vec<usize>),
    CutShort(i64),
    Missing,
}

/// Dijkstra's search. A state holds the numerators of the basic amounts.
async fn cheapest(
    start: Parts,
    additions: &[Addition],
    denominator: i64,
    exact: [bool; 4],
    budget: Budget<'_>,
) -> Path {
    let can_rise: [bool; 4] =
        std::array::from_fn(|row| additions.iter().any(|addition| addition.takes[row] < 0));
    // For each state: its cost, the state before it, and the column between them.
    let mut seen = Seen::<(i64, usize, usize)>::default();
    seen.insert(start, (0, 0, 0));
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((cost, _, mut number))) = queue.pop() {
        let state = seen.keys()[number];
        if cost > seen[number].0 || (0..4).any(|row| state[row] < 0 && exact[row] && !can_rise[row]) {
            continue;
        }
        if state.0.iter().all(|&amount| amount >= 0 && amount % denominator == 0) {
            let mut added = vec![];
            while number != 0 {
                added.push(seen[number].2);
                number = seen[number].1;
            }
            return Path::Found(cost, added);
        }
        budget.meter.spend(4 * additions.len() + 4).await;
        if budget.is_spent() {
            return Path::CutShort(cost);
        }
        for addition in additions {
            let next = state - addition.takes;
            let next =
                Parts::from_fn(|row| if exact[row] { next[row] } else { next[row].rem_euclid(denominator) });
            let entry = seen.entry(next);
            let index = entry.index();
            let known = entry.or_insert((i64::MAX, 0, 0));
            if cost + addition.cost < known.0 {
                *known = (cost + addition.cost, number, addition.column);
                queue.push(Reverse((known.0, 0i64, index)));
            }
        }
    }
    Path::Missing
}
