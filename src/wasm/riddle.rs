//! Reads a hat riddle, for `deduceHats` and for `<hat-riddle>`.

use super::field::Field;
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::riddle::{HatAnswer, MOST_PEOPLE, Riddle};
use crate::hats::size::COLORS;

const MOST_TURNS: usize = 200;
const LARGEST_STOCK: i64 = 1_000_000_000;

/// Whether the first person sees the second.
type Sight = fn(usize, usize) -> bool;
const AHEAD: Sight = |who, other| other > who;
const SIGHTS: [(&str, Sight); 2] = [("ahead", AHEAD), ("all", |who, other| other != who)];

fn sees(sees: &Field, people: usize) -> Result<Vec<Vec<usize>>> {
    if sees.value.is_object() {
        return sees.list(people..=people, &|seen| seen.list(0..=MOST_PEOPLE, &|other| other.index(people)));
    }
    let sight = if sees.value.is_null() { AHEAD } else { sees.choice(&SIGHTS)? };
    Ok((0..people).map(|who| (0..people).filter(|&other| sight(who, other)).collect()).collect())
}

pub fn riddle(given: &Field) -> Result<Riddle> {
    let people = given.get("people")?.whole(1..=MOST_PEOPLE as i64)? as usize;
    let count = |count: &Field| Ok(count.whole(0..=LARGEST_STOCK)? as usize);
    let stock = given.get("stock")?.list(1..=*COLORS.end() as usize, &count)?;
    Riddle::new(stock, sees(&given.get("sees")?, people)?)
}

pub fn answer(given: &Field, riddle: &Riddle) -> Result<HatAnswer> {
    let who = given.object(&["who", "knows", "color"])?.get("who")?.index(riddle.people())?;
    let knows = given.get("knows")?.flag()?;
    let color = given.optional("color", |color| {
        let named = color.index(riddle.stock.len())? as Color;
        if knows { Ok(named) } else { Err(color.fail(Problem::NamedUnknown)) }
    })?;
    Ok(HatAnswer { who, knows, color })
}

/// A turn is a list of what is said at one moment, or one such thing by itself.
pub fn turns<T>(given: &Field, said: &dyn Fn(&Field) -> Result<T>) -> Result<Vec<Vec<T>>> {
    let turn =
        |turn: &Field| if turn.is_list()? { turn.list(0..=MOST_PEOPLE, said) } else { Ok(vec![said(turn)?]) };
    Ok(given.optional("turns", |turns| turns.list(0..=MOST_TURNS, &turn))?.unwrap_or_default())
}
