use super::riddle::sees;
use crate::error::Result;
use crate::hats::Color;
use crate::hats::game::plan::{GamePlan, GameRow, GameRule};
use crate::hats::game::solve::solve;
use crate::hats::game::{Game, MOST_PEOPLE, Posed, Word};
use crate::hats::riddle::LARGEST_STOCK;
use crate::hats::size::COLORS;
use crate::meter::finish;
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use wasm_bindgen::prelude::*;

const MOST_ROWS: usize = 4096;

/// The best plan for a hat game that can be found, and the most that any plan could be worth.
#[wasm_bindgen(js_name = solveHatGame, unchecked_return_type = "SolvedGame")]
pub fn solve_hat_game(#[wasm_bindgen(unchecked_param_type = "HatGame")] game: JsValue) -> Result<JsValue> {
    let game = read_game(&Field::argument("game", game))?;
    Ok(write(&finish(async |meter| solve(&game, meter).await.0)))
}

#[derive(Serialize)]
struct Said {
    said: Vec<Word>,
}

/// What each person says on one deal: a colour, or null for silence.
#[wasm_bindgen(js_name = playHatGame, unchecked_return_type = "{ said: (Color | null)[] }")]
pub fn play_hat_game(
    #[wasm_bindgen(unchecked_param_type = "HatGame")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "GamePlan")] plan: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Color[]")] hats: JsValue,
) -> Result<JsValue> {
    let game = read_game(&Field::argument("game", game))?;
    let plan = read_plan(&Field::named("plan", plan))?;
    let people = game.people();
    let hats =
        Field::argument("hats", hats).list(people..=people, &|hat| Ok(hat.index(game.colors())? as Color))?;
    game.check_deal(&hats)?;
    Ok(write(&Said { said: plan.play(&game, &hats)? }))
}

fn read_game(game: &Field) -> Result<Game> {
    let fields = ["people", "colors", "stock", "sees", "speak", "right", "pass"];
    let people = game.object(&fields)?.get("people")?.whole(1..=MOST_PEOPLE)?;
    let counts =
        |stock: &Field| stock.list(1..=(*COLORS.end()).into(), &|count| count.whole(0..=LARGEST_STOCK));
    Game::new(Posed {
        colors: game.optional("colors", |colors| colors.whole(COLORS))?,
        stock: game.optional("stock", counts)?,
        speak: game.optional("speak", Field::variant)?.unwrap_or_default(),
        right: game.optional("right", |right| right.whole(1..=people))?,
        pass: game.optional("pass", Field::flag)?.unwrap_or(false),
        sees: sees(&game.get("sees")?, people)?,
    })
}

fn color(color: &Field) -> Result<Color> {
    color.whole(0..=COLORS.end() - 1)
}

fn word(word: &Field) -> Result<Word> {
    (!word.value.is_null()).then(|| color(word)).transpose()
}

fn each<T>(owner: &Field, key: &str, read: &dyn Fn(&Field) -> Result<T>) -> Result<Vec<T>> {
    owner.get(key)?.list(0..=MOST_PEOPLE, read)
}

fn read_row(row: &Field) -> Result<GameRow> {
    let say = word(&row.object(&["seen", "heard", "say"])?.get("say")?)?;
    Ok(GameRow { seen: each(row, "seen", &color)?, heard: each(row, "heard", &word)?, say })
}

fn read_rule(rule: &Field) -> Result<GameRule> {
    fn numbers(rule: &Field, key: &str) -> Result<Vec<usize>> {
        each(rule, key, &|number| number.index(MOST_PEOPLE))
    }
    type Reader = fn(&Field) -> Result<GameRule>;
    let readers: [(&str, Reader); 8] = [
        ("always", |rule| Ok(GameRule::Always { words: each(rule, "words", &word)? })),
        ("add", |rule| Ok(GameRule::Add { teams: numbers(rule, "teams")? })),
        ("suppose", |rule| {
            Ok(GameRule::Suppose { teams: numbers(rule, "teams")?, sums: numbers(rule, "sums")? })
        }),
        ("leftover", |_| Ok(GameRule::Leftover)),
        ("wait", |_| Ok(GameRule::Wait)),
        ("cycle", |rule| {
            Ok(GameRule::Cycle { watches: numbers(rule, "watches")?, sums: numbers(rule, "sums")? })
        }),
        ("hamming", |rule| {
            let members = rule.optional("members", |_| numbers(rule, "members"))?.unwrap_or_default();
            Ok(GameRule::Hamming { size: rule.get("size")?.whole(1..=MOST_PEOPLE)?, members })
        }),
        ("table", |rule| {
            Ok(GameRule::Table { rows: each(rule, "rows", &|rows| rows.list(0..=MOST_ROWS, &read_row))? })
        }),
    ];
    rule.object(&["kind", "words", "teams", "sums", "watches", "size", "members", "rows"])?
        .get("kind")?
        .choice(&readers)?(rule)
}

fn read_plan(plan: &Field) -> Result<GamePlan> {
    Ok(GamePlan {
        people: plan.object(&["people", "colors", "rule"])?.get("people")?.whole(1..=MOST_PEOPLE)?,
        colors: plan.get("colors")?.whole(1..=(*COLORS.end()).into())?,
        rule: read_rule(&plan.get("rule")?)?,
    })
}
