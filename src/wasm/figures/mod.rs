//! What the figures call. It may change freely.
//!
//! A *view* reads a figure's attributes and answers at once, with all that the figure draws. Long
//! work answers with a [`job::Job`]. An operation's name begins with the part that holds it.

mod code;
mod fight;
mod job;
mod ladder;
mod line;
mod maker;
mod map;
mod patterns;
mod plan;
mod plans;
mod reasoning;
mod riddle;
mod search;
mod size;
mod solver;
mod table;
mod tiles;

use super::field::Field;
use crate::error::{Problem, Result};
use wasm_bindgen::prelude::*;

/// Smaller than the usual allocator, which every part would carry.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Every operation is compiled in every build of the figures, and linked only into its own part.
macro_rules! operations {
    ($($feature:literal { $($name:literal => $function:path as $output:literal,)* })*) => {
        /// Runs an operation.
        #[wasm_bindgen(unchecked_return_type = "unknown")]
        pub fn ask(name: &str, input: JsValue) -> Result<JsValue> {
            let input = Field::argument("input", input);
            $($(if cfg!(feature = $feature) && name == $name {
                return $function(&input);
            })*)*
            Err(Problem::UnknownField { allowed: String::new() }.at(name))
        }

        #[wasm_bindgen(typescript_custom_section)]
        const OUTPUTS: &str = concat!("export interface Outputs {", $($("'", $name, "': ", $output, ";",)*)* "}");
    };
}

operations! {
    "internal-line" {
        "line.view" => line::view as "LineView",
    }
    "internal-hats" {
        "hats.plans" => plans::view as "PlansView",
        "hats.score" => plans::score as "Task<Score>",
        "hats.hand" => table::by_hand as "HandView",
        "hats.everyTable" => table::every_table as "Task<EveryTable>",
        "hats.grow" => table::growing as "GrowView",
        "hats.check" => table::checking as "CheckView",
        "hats.patterns" => patterns::view as "PatternsView",
        "hats.groups" => patterns::groups as "Task<Groups>",
        "hats.discover" => patterns::discovery as "Task<Discovery | null>",
    }
    "internal-plan" {
        "plan.planner" => plan::planner::view as "PlannerView",
        "plan.team" => plan::team::view as "TeamView",
        "plan.mosaic" => plan::mosaic::view as "MosaicView",
        "plan.heaps" => plan::heaps::view as "HeapsView",
        "plan.rule" => plan::card::rule as "RuleView",
        "plan.turn" => plan::card::turn as "TurnView",
        "plan.class" => plan::class::view as "ClassView",
        "plan.cards" => plan::class::cards as "[round: number, hats: number[]][]",
        "plan.sheet" => plan::class::worksheet as "HatSheet",
    }
    "internal-code" {
        "code.hats" => code::hats::view as "HatCodeView",
        "code.questions" => code::hats::questions as "[heard: number[], seen: number[]][]",
        "code.plan" => code::hats::plan as "JudgedPlan",
        "code.table" => code::hats::table as "TableCheck",
        "code.summary" => code::hats::summary as "Heaps",
        "code.fight" => fight::view as "FightView",
        "code.solve" => solver::solve as "Task<Solved>",
        "code.swings" => code::monster::swings as "[isDead: boolean, swings: [number, number[]][]]",
        "code.rivals" => code::monster::rivals as "Task<Rivals>",
        "code.tricky" => code::monster::tricky as "string",
        "code.calls" => code::monster::calls as "[Recording, isInLevels: boolean]",
        "code.legal" => code::monster::legal as "number",
    }
    "internal-riddle" {
        "riddle.view" => riddle::view as "RiddleView",
        "riddle.story" => riddle::story as "Task<Story>",
    }
    "internal-ladder" {
        "ladder.view" => ladder::view as "LadderView",
        "ladder.foe" => ladder::foe as "Task<Foe>",
        "ladder.fight" => fight::view as "FightView",
        "ladder.claim" => ladder::claim as "Claim",
    }
    "internal-fight" {
        "fight.view" => fight::plain_view as "FightView | null",
    }
    "internal-solver" {
        "solver.fight" => fight::view as "FightView",
        "solver.solve" => solver::solve as "Task<Solved>",
        "solver.retreat" => solver::retreat as "Task<number>",
        "solver.search" => search::view as "SearchView",
        "solver.trace" => search::recording as "Task<Recording>",
        "solver.map" => map::view as "MapView",
        "solver.name" => map::name as "string",
        "solver.survey" => map::cells as "Task<Float64Array>",
        "solver.routes" => map::routes as "Task<Routes>",
        "solver.runaway" => reasoning::runaway as "number[]",
        "solver.ledger" => reasoning::counting as "LedgerView",
        "solver.fewestUses" => reasoning::fewest_uses as "Task<FewestUses>",
        "solver.proof" => reasoning::proving as "ProofView",
        "solver.maker" => maker::view as "MakerView",
        "solver.form" => maker::form as "string",
        "solver.advice" => maker::advising as "Advice | null",
        "solver.surprise" => maker::surprising as "Task<string>",
        "solver.worksheet" => maker::worksheet as "Task<[Rules, Solved][]>",
    }
}
