use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::riddle::{HatAnswer, LARGEST_STOCK, MOST_PEOPLE, MOST_TURNS, Riddle, Sight, deduce};
use crate::hats::size::COLORS;
use crate::meter::finish;
use crate::wasm::field::Field;
use crate::wasm::write;
use wasm_bindgen::prelude::*;

/// What follows from a known stock of hats, and people saying whether they know their own.
#[wasm_bindgen(js_name = deduceHats, unchecked_return_type = "Deduced")]
pub fn deduce_hats(#[wasm_bindgen(unchecked_param_type = "HatRiddle")] options: JsValue) -> Result<JsValue> {
    let options = Field::argument("options", options);
    let people =
        options.object(&["people", "stock", "sees", "turns"])?.get("people")?.whole(1..=MOST_PEOPLE)?;
    let stock =
        options.get("stock")?.list(1..=(*COLORS.end()).into(), &|count| count.whole(0..=LARGEST_STOCK))?;
    let riddle = Riddle::new(stock, sees(&options.get("sees")?, people)?)?;
    let turns = options.optional("turns", |turns| turns.list(0..=MOST_TURNS, &|said| turn(said, &riddle)))?;
    Ok(write(&finish(async |meter| deduce(&riddle, &turns.unwrap_or_default(), meter).await)))
}

pub fn sees(sees: &Field, people: usize) -> Result<Vec<Vec<usize>>> {
    if sees.value.is_object() {
        return sees.list(people..=people, &|seen| {
            seen.list(0..=people.max(MOST_PEOPLE), &|other| other.index(people))
        });
    }
    Ok(if sees.value.is_null() { Sight::Ahead } else { sees.variant()? }.among(people))
}

/// A list of what is said at one moment, or one answer by itself.
fn turn(said: &Field, riddle: &Riddle) -> Result<Vec<HatAnswer>> {
    if said.is_list()? {
        said.list(0..=MOST_PEOPLE, &|one| answer(one, riddle))
    } else {
        Ok(vec![answer(said, riddle)?])
    }
}

fn answer(given: &Field, riddle: &Riddle) -> Result<HatAnswer> {
    let hand = given.object(&["who", "knows", "color", "hand"])?.optional("hand", Field::flag)?;
    let who = given.get("who")?.index(riddle.people())?;
    if let Some(is_raised) = hand {
        given.optional("knows", |knows| Err::<(), _>(knows.fail(Problem::NotBoth { other: "hand" })))?;
        return Ok(HatAnswer::by_hand(
            who,
            is_raised,
            given.get("color")?.index(riddle.stock.len())? as Color,
        ));
    }
    let knows = given.get("knows")?.flag()?;
    let color = given.optional("color", |color| {
        let named = color.index(riddle.stock.len())? as Color;
        if knows { Ok(named) } else { Err(color.fail(Problem::NamedUnknown)) }
    })?;
    Ok(HatAnswer::spoken(who, knows, color))
}
