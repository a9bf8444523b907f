//! A* search inwards from both ends of the fight, guided by the integer program.
//!
//! A node fixes the first few and the last few swings, and leaves a gap between. Counting gives a
//! lower bound for the gap. If its counts can be put in order, the gap is closed; if not, one more
//! swing is fixed at the end that is short of parts.

use super::counting::{Estimate, estimate};
use super::net::{BACK, Counts, FRONT, Net, counts_of};
use super::schedule::schedule;
use super::simplex::{Column, columns};
use crate::meter::Budget;
use crate::monster::Seen;
use crate::monster::check::replay::{is_goal, play, widen};
use crate::monster::rules::parts::{KINDS, LARGEST_EXACT, Parts};
use crate::monster::rules::{Dies, Puzzle};
use crate::monster::verdict::{Run, joined};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Shortest,
    /// Any plan. The bound then means nothing.
    Any,
}

#[derive(Default)]
pub struct Directed {
    pub bound: i64,
    pub plan: Option<Vec<Run>>,
}

/// What is left to do: get from `front` to a monster from `low` to `high`. Only overcut makes
/// those two differ.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Gap {
    front: Parts,
    low: Parts,
    high: Parts,
}

#[derive(Clone, Copy)]
struct Node {
    gap: Gap,
    swings: i64,
    /// The node before, the end that was extended, and the move.
    from: Option<(usize, usize, usize)>,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    aim: Aim,
    nets: [Net; 2],
    columns: Vec<Column>,
    nodes: Vec<Node>,
    fewest_swings: FxHashMap<Gap, i64>,
    /// By the change wanted, which many gaps share.
    estimates: Seen<Estimate>,
    queue: BinaryHeap<Reverse<(i64, i64, usize)>>,
}

/// For moves without shares, and goals that are listed.
pub async fn search(puzzle: &Puzzle, aim: Aim, budget: Budget<'_>) -> Directed {
    let mut search = Search::new(puzzle, aim);
    let (mut bound, per_node) = (0, budget.left() / 8);
    while let Some(Reverse((key, _, number))) = search.queue.pop() {
        bound = bound.max(key);
        if budget.is_spent() || bound > LARGEST_EXACT {
            break;
        }
        let Node { gap, swings, .. } = search.nodes[number];
        let wanted = gap.high - gap.front;
        if !search.estimates.contains_key(&wanted) {
            let estimate = estimate(&search.columns, wanted, budget.portion(per_node)).await;
            search.estimates.insert(wanted, estimate);
        }
        budget.meter.spend(8).await;
        let (needed, counts) = match &search.estimates[&wanted] {
            Estimate::Impossible => continue,
            Estimate::AtLeast(needed) => (*needed, None),
            Estimate::Exactly(needed, counts) => (*needed, Some(counts.clone())),
        };
        if aim == Aim::Shortest && swings + needed > key {
            search.enqueue(number, swings + needed);
            continue;
        }
        if let Some(counts) = counts.as_ref().filter(|_| swings + needed <= LARGEST_EXACT)
            && let Some(plan) = search.close(number, counts, budget).await
        {
            return Directed { bound, plan: Some(plan) };
        }
        budget.meter.spend(16 * puzzle.moves.len()).await;
        search.expand(number, key, needed, counts);
    }
    Directed { bound, plan: None }
}

impl<'a> Search<'a> {
    fn new(puzzle: &'a Puzzle, aim: Aim) -> Self {
        let mut search = Self {
            puzzle,
            aim,
            nets: Net::both_ways(puzzle),
            columns: columns(puzzle),
            nodes: vec![],
            fewest_swings: FxHashMap::default(),
            estimates: Seen::default(),
            queue: BinaryHeap::new(),
        };
        for &goal in puzzle.listed_goals() {
            let root =
                Node { gap: Gap { front: puzzle.start, low: goal, high: goal }, swings: 0, from: None };
            search.nodes.push(root);
            let number = search.nodes.len() - 1;
            if puzzle.is_too_big(goal) {
                continue;
            }
            search.enqueue(number, 0);
            for (index, mv) in puzzle.moves.iter().enumerate().filter(|_| puzzle.dies == Dies::OnLastCut) {
                let gap = Gap { low: puzzle.fewest_before(goal, mv), high: goal + mv.cut, ..root.gap };
                search.add(Node { gap, swings: 1, from: Some((number, BACK, index)) }, 0);
            }
        }
        search
    }

    fn enqueue(&mut self, number: usize, bound: i64) {
        let swings = self.nodes[number].swings;
        self.queue.push(Reverse((if self.aim == Aim::Any { swings } else { bound }, swings, number)));
    }

    fn add(&mut self, node: Node, bound: i64) {
        // Only the start may be over the limit.
        let Gap { front, low, high } = node.gap;
        if self.puzzle.is_too_big(low) && !(front.covers(low) && high.covers(front)) {
            return;
        }
        let fewest = self.fewest_swings.entry(node.gap).or_insert(i64::MAX);
        if node.swings < *fewest {
            *fewest = node.swings;
            self.nodes.push(node);
            self.enqueue(self.nodes.len() - 1, bound);
        }
    }

    /// The gap after one more swing at one end. Dying early is ignored here: it would only mean
    /// that there is a shorter plan, which has a node of its own.
    fn narrowed(&self, gap: Gap, end: usize, index: usize) -> Option<Gap> {
        let (puzzle, mv) = (self.puzzle, &self.puzzle.moves[index]);
        if end == FRONT {
            let front = puzzle.cut(gap.front, mv)? + mv.grow;
            return (!puzzle.is_too_big(front)).then_some(Gap { front, ..gap });
        }
        let least_left = Parts::from_fn(|kind| (gap.low[kind] - mv.grow[kind]).max(0));
        let before = Gap { low: puzzle.fewest_before(least_left, mv), high: gap.high - mv.change(), ..gap };
        gap.high.covers(mv.grow).then_some(before)
    }

    fn expand(&mut self, number: usize, bound: i64, needed: i64, counts: Option<Vec<i64>>) {
        let Node { gap, swings, .. } = self.nodes[number];
        let ends = [gap.front, gap.high].map(|monster| counts_of(self.puzzle, monster));
        let used = |index: usize| counts.as_ref().is_none_or(|counts| counts[index] > 0);
        let tightest = [FRONT, BACK].map(|end| self.nets[end].tightest(&ends[end], &used));
        let starts_too_big = self.puzzle.is_too_big(gap.front);
        let end = if starts_too_big || tightest[FRONT].0 < tightest[BACK].0 { FRONT } else { BACK };
        let can_reorder = !self.puzzle.overcut && !starts_too_big;
        let worth_trying = if can_reorder {
            self.nets[end].worth_trying(&ends[end], &ends[1 - end], tightest[end].1)
        } else {
            !0
        };

        for index in (0..self.puzzle.moves.len()).filter(|index| worth_trying >> index & 1 == 1) {
            let Some(next) = self.narrowed(gap, end, index) else { continue };
            if let Some(counts) = counts.as_ref().filter(|counts| counts[index] > 0) {
                // Cheapest counts stay cheapest with one of their own moves taken out.
                let mut rest = counts.clone();
                rest[index] -= 1;
                let wanted = gap.high - gap.front - self.columns[index].change;
                self.estimates.insert(wanted, Estimate::Exactly(needed - 1, rest));
            }
            self.add(Node { gap: next, swings: swings + 1, from: Some((number, end, index)) }, bound);
        }
    }

    /// A whole plan through this node, with the gap filled by `counts`.
    async fn close(&self, mut number: usize, counts: &[i64], budget: Budget<'_>) -> Option<Vec<Run>> {
        let uses: Vec<_> = counts[..self.puzzle.moves.len()].iter().map(|&count| i128::from(count)).collect();
        let middle =
            schedule(&self.nets, self.ends(self.nodes[number].gap.front, &uses), uses, budget).await?;
        let mut fixed = [vec![], vec![]];
        while let Some((before, end, index)) = self.nodes[number].from {
            fixed[end].push(Run::once(index));
            number = before;
        }
        let [first, last] = fixed;
        let plan = joined(first.into_iter().rev().chain(middle).chain(last));
        let mut monster = widen(self.puzzle.start);
        for run in &plan {
            // Under overcut the replay has to find, by halving, where each part runs out.
            let laps = if self.puzzle.overcut { 2 + 2 * run.times.ilog2() as usize } else { 2 };
            budget.meter.spend(laps * run.moves.len() * (4 + self.puzzle.listed_goals().len())).await;
            monster = play(self.puzzle, monster, run)?;
        }
        is_goal(self.puzzle, monster).then_some(plan)
    }

    fn ends(&self, front: Parts, uses: &[i128]) -> [Counts; 2] {
        let mut ends = [counts_of(self.puzzle, front); 2];
        for (transition, &times) in self.nets[FRONT].0.iter().zip(uses) {
            ends[BACK] = super::net::moved(&ends[BACK], &transition.change, times);
        }
        // A part that overcut takes below zero blocks nothing, so pretend there is plenty of it.
        for kind in KINDS {
            if ends[BACK][kind] < 0 {
                ends.iter_mut().for_each(|end| end[kind] += 1 << 80);
            }
        }
        ends
    }
}
