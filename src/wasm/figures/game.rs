use super::export::exports;
use super::job::Job;
use crate::views::hats::game::{self, *};
use crate::wasm::write;
use wasm_bindgen::prelude::*;

exports! {
    "internal-game"
    operations {
        game_view(OwnPlanInput) -> GameView = game::view;
        game_turn(GameTurnInput) -> GameTurn = game::turn;
        game_regrouped(RegroupInput) -> Regrouped = game::regrouped;
    }
    tasks {
        game_solve(GameInput) -> GameAnswer = game::answer;
    }
}
