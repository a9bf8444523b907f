use super::export::exports;
use super::job::Job;
use crate::hats::Score;
use crate::hats::clash::TableCheck;
use crate::hats::composed::Composed;
use crate::hats::hand::EveryTable;
use crate::hats::heaps::Heaps;
use crate::hats::recipe::Discovery;
use crate::hats::riddle::{judge::Judgement, story::Story};
use crate::views::hats::{
    card, class, code, heaps, line, mosaic, patterns, planner, plans, riddle, row, table, team, trick,
};
use crate::views::hats::{card::*, class::*, code::*, heaps::*, line::*, mosaic::*, patterns::*, planner::*};
use crate::views::hats::{plans::*, riddle::*, row::*, size::*, table::*, team::*, trick::*};
use crate::views::input::Nothing;
use crate::wasm::write;
use wasm_bindgen::prelude::*;

exports! {
    "internal-line"
    operations {
        line_view(LineInput) -> LineView = line::view;
    }
    tasks {}
}

exports! {
    "internal-hats"
    operations {
        hats_plans(SizeInput) -> PlansView = plans::view;
        hats_hand(TableInput) -> HandView = table::by_hand;
        hats_grow(TableInput) -> GrowView = table::growing;
        hats_check(TableInput) -> CheckView = table::checking;
        hats_patterns(PatternsInput) -> PatternsView = patterns::view;
        hats_planner(PlannerInput) -> PlannerView = planner::view;
        hats_good_plan(Nothing) -> Option<Composed> = planner::solution;
        hats_team(TeamInput) -> TeamView = team::view;
        hats_mosaic(MosaicInput) -> MosaicView = mosaic::view;
        hats_heaps(HeapsInput) -> HeapsView = heaps::view;
        hats_row(RowInput) -> RowView = row::view;
        hats_trick(TrickInput) -> TrickView = trick::view;
        hats_rule(RuleInput) -> RuleView = card::rule;
        hats_turn(TurnInput) -> TurnView = card::turn;
        hats_class(ClassInput) -> ClassView = class::view;
        hats_class_paper(DealInput) -> ClassPaper = class::paper;
        hats_code(SizeInput) -> HatCodeView = code::view;
        hats_code_questions(InterviewInput) -> Questions = code::questions;
        hats_code_plan(InterviewInput) -> JudgedPlan = code::plan;
        hats_code_table(RowsInput) -> TableCheck = code::table;
        hats_code_summary(SortedInput) -> Heaps = code::summary;
        hats_riddle(RiddleInput) -> RiddleView = riddle::view;
        hats_riddle_judgement(ReplyInput) -> Judgement = riddle::judgement;
        hats_riddle_written(RiddleDraft) -> WrittenRiddle = riddle::written;
    }
    tasks {
        hats_score(ScoreInput) -> Score = plans::score;
        hats_every_table(TableInput) -> EveryTable = table::every_table;
        hats_sorted_patterns(PatternsInput) -> SortedPatterns = patterns::sorted;
        hats_discover(PatternsInput) -> Option<Discovery> = patterns::discovery;
        hats_riddle_story(RiddleInput) -> Story = riddle::story;
    }
}
