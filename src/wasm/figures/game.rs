use super::export::exports;
use super::job::Job;
use crate::hats::riddle::{judge::Judgement, story::Story};
use crate::views::hats::game::{self, *};
use crate::views::hats::riddle::{self, *};
use crate::wasm::write;
use wasm_bindgen::prelude::*;

exports! {
    "internal-game"
    operations {
        game_view(OwnPlanInput) -> GameView = game::view;
        game_turn(GameTurnInput) -> GameTurn = game::turn;
        game_regrouped(RegroupInput) -> Regrouped = game::regrouped;
        game_riddle(RiddleInput) -> RiddleView = riddle::view;
        game_riddle_judgement(ReplyInput) -> Judgement = riddle::judgement;
        game_riddle_written(RiddleDraft) -> WrittenRiddle = riddle::written;
    }
    tasks {
        game_solve(GameInput) -> GameAnswer = game::answer;
        game_riddle_story(RiddleInput) -> Story = riddle::story;
    }
}
