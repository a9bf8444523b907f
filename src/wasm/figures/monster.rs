use super::export::exports;
use super::job::Job;
use crate::monster::fight::slash::Slash;
use crate::monster::notation::{advice::Advice, naming::Naming};
use crate::monster::reasons::claim::Claim;
use crate::views::input::Nothing;
use crate::views::monster::fight::OldRules;
use crate::views::monster::{
    code, deeper, fight, ladder, ledger, maker, map, proof, runaway, search, solved,
};
use crate::views::monster::{
    code::*, deeper::*, fight::*, ladder::*, ledger::*, maker::*, map::*, proof::*, search::*, solved::*,
};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use wasm_bindgen::prelude::*;

exports! {
    "internal-fight"
    operations {
        fight_view(FightInput) -> FightView = fight::view;
        fight_upgrade(OldRules) -> RulesText = fight::upgrade;
        fight_slash(SlashInput) -> Slash = fight::slash;
        fight_swings(CountsInput) -> Swings = code::swings;
    }
    tasks {}
}

exports! {
    "internal-solver"
    operations {
        solver_search(SearchInput) -> SearchView = search::view;
        solver_map(MapInput) -> MapView = map::view;
        solver_name(MonsterInput) -> MonsterName = map::name;
        solver_runaway(Nothing) -> FightView = runaway::view;
        solver_ledger(LedgerInput) -> LedgerView = ledger::view;
        solver_proof(ProofInput) -> ProofView = proof::dragon;
        solver_maker(FightInput) -> MakerView = maker::view;
        solver_advice(RulesInput) -> Option<Advice> = maker::advising;
        solver_naming(NamingInput) -> Option<Naming> = maker::name_kinds;
        solver_ladder(Nothing) -> LadderView = ladder::view;
        solver_claim(ClaimInput) -> Claim = ladder::claim;
        solver_fewest(FewestInput) -> Fewest = deeper::judge;
        solver_tricky(Nothing) -> Vec<TrickyFoe> = code::tricky;
        solver_calls(CallsInput) -> JudgedCalls = code::calls;
        solver_legal(MovesInput) -> LegalMoves = code::legal;
    }
    tasks {
        solver_solve(MonsterInput) -> Solved = solved::solve;
        solver_retreat(FightInput) -> RunsToKeep = solved::retreat;
        solver_trace(TraceInput) -> Recording = search::recording;
        solver_limits(Nothing) -> Limits = deeper::limits;
        solver_survey(WindowInput) -> Cells = map::cells;
        solver_routes(MapInput) -> Routes = map::routes;
        solver_fewest_uses(RulesInput) -> FewestUses = ledger::fewest_uses;
        solver_count_proof(RulesInput) -> Solved = proof::by_count;
        solver_surprise(SurpriseInput) -> RulesText = maker::surprising;
        solver_worksheet(SurpriseInput) -> Worksheet = maker::worksheet;
        solver_foe(FoeInput) -> Foe = ladder::foe;
        solver_rivals(RulesInput) -> Rivals = code::rivals;
    }
}

/// The maker's form is read as `formatMonster` reads a puzzle, so that an error names its box.
#[cfg_attr(feature = "internal-solver", wasm_bindgen(skip_typescript))]
pub fn solver_form(puzzle: JsValue) -> Result<RulesText, JsValue> {
    Ok(read::puzzle(&Field::argument("puzzle", puzzle))?.to_string())
}

#[wasm_bindgen(typescript_custom_section)]
const FORM: &str = "export interface Operations { solver_form(input: Puzzle): RulesText }";
