//! The SAT solver, as something to write clauses into and to run a slice at a time.

use crate::meter::Budget;
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

const CONFLICTS_IN_A_SLICE: u32 = 100;
/// Each slice would otherwise begin by forgetting most of what has been learnt.
const LEARNT_CLAUSES_KEPT: i32 = 4000;
/// Besides its propagations.
const UNITS_PER_CONFLICT: u64 = 200;

#[derive(Default)]
struct Slicer {
    conflicts: u32,
}

impl Callbacks for Slicer {
    fn on_start(&mut self) {
        self.conflicts = 0;
    }

    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.conflicts += u32::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.conflicts >= CONFLICTS_IN_A_SLICE
    }
}

pub struct Formula(Solver<Slicer>);

impl Formula {
    pub fn new() -> Self {
        let options = SolverOpts { min_learnts_lim: LEARNT_CLAUSES_KEPT, ..SolverOpts::default() };
        Self(Solver::new(options, Slicer::default()))
    }

    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.0.new_var_default(), true)
    }

    /// At least one of these is true.
    pub fn require(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.0.add_clause_reuse(&mut clause.into_iter().collect());
    }

    /// So many new literals, of which exactly one is true.
    pub fn one_of(&mut self, count: usize) -> Vec<Lit> {
        if count == 2 {
            let first = self.fresh();
            return vec![first, !first];
        }
        let options: Vec<_> = (0..count).map(|_| self.fresh()).collect();
        self.require(options.iter().copied());
        for (place, &one) in options.iter().enumerate() {
            options[..place].iter().for_each(|&other| self.require([!one, !other]));
        }
        options
    }

    /// Entry n of the result is true if more than n of these are. It has at most `longest` entries.
    pub fn more_than(&mut self, literals: &[Lit], longest: usize) -> Vec<Lit> {
        if literals.len() <= 1 {
            return literals.to_vec();
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.more_than(left, longest), self.more_than(right, longest));
        let sums: Vec<_> = (0..longest.min(literals.len())).map(|_| self.fresh()).collect();
        for one in 0..=left.len() {
            for other in (0..=right.len()).filter(|other| (1..=sums.len()).contains(&(one + other))) {
                let causes = [left[..one].last(), right[..other].last()];
                self.require(
                    causes.into_iter().flatten().map(|&cause| !cause).chain([sums[one + other - 1]]),
                );
            }
        }
        sums
    }

    /// Whether it can be satisfied, or nothing if the budget runs out first.
    pub async fn solve(&mut self, budget: Budget<'_>, whole: u64) -> Option<bool> {
        let spent =
            |solver: &Solver<Slicer>| solver.num_propagations() + UNITS_PER_CONFLICT * solver.num_conflicts();
        while !budget.is_spent() {
            let before = spent(&self.0);
            let answer = self.0.solve_limited(&[]);
            budget.meter.report((whole - budget.left()) as usize, whole as usize);
            budget.meter.spend((spent(&self.0) - before) as usize).await;
            if answer != lbool::UNDEF {
                return Some(answer == lbool::TRUE);
            }
        }
        None
    }

    /// In the solution that was found last.
    pub fn is_true(&self, literal: Lit) -> bool {
        self.0.value_lit(literal) == lbool::TRUE
    }
}
