//! The questions to ask about a text's unknown words, and the text that the answers make of it.

use super::advice::replaced;
use super::format::list_of;
use super::names::{form_of, has_form};
use super::offer::{Offer, Unknown};
use super::parse::{list_of_names, own_names, words_used};
use super::spelling::is_other_form;
use crate::monster::rules::parts::KINDS;
use serde::Serialize;

/// An unknown word, and the word that it is the same as. That is empty for a kind of its own.
pub type Answer = (String, String);

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WordInDoubt {
    pub word: String,
    /// What it could be the same as.
    pub options: Vec<String>,
    /// The answer, or else a guess. Empty for a kind of its own.
    pub same_as: String,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Naming {
    pub words: Vec<WordInDoubt>,
    /// The kinds that this makes, or none if they are too many.
    pub kinds: Vec<String>,
    /// The whole text, with those kinds.
    pub mended: String,
}

/// `None` unless it is unknown words that keep the text from being read.
pub fn naming(text: &str, answers: &[Answer]) -> Option<Naming> {
    let own = own_names(text).ok()?;
    let offer = words_used(text, &own).filter(Offer::is_needed)?;
    let mut words = vec![];
    for unknown in offer.words() {
        words.push(question(&offer, unknown, &words, answers));
    }

    // An own name has room for one more form. Any other word for it is respelled.
    let mut pairs: Vec<(&str, &str)> = vec![];
    for WordInDoubt { word, same_as, .. } in &words {
        let is_own = own.contains(same_as) || words.iter().any(|other| other.word == *same_as);
        let is_slip = offer.near(word).is_some_and(|near| near.form == same_as);
        if is_own && !is_slip && pairs.iter().all(|(name, _)| name != same_as) {
            pairs.push((same_as, word));
        }
    }
    let mut respelled = String::from(text);
    for used in offer.unknown.iter().rev() {
        let asked = words.iter().find(|asked| has_form(&asked.word, used.word));
        if let Some(WordInDoubt { word, same_as, .. }) = asked
            && !same_as.is_empty()
            && !pairs.contains(&(same_as, word))
        {
            respelled.replace_range(used.place.at..used.place.at + used.word.len(), same_as);
        }
    }

    let offer = words_used(&respelled, &own).unwrap_or(offer);
    let names = offer.names(&|name, word| pairs.contains(&(name, word))).unwrap_or_default();
    let mended = if offer.is_needed() { declaring(&list_of(&names), &respelled) } else { respelled.clone() };
    Some(Naming { words, kinds: names.into_iter().filter(|name| !name.is_empty()).collect(), mended })
}

fn question(offer: &Offer, unknown: Unknown, earlier: &[WordInDoubt], answers: &[Answer]) -> WordInDoubt {
    let Unknown { word, is_one, .. } = unknown;
    let near = offer.near(word);
    let known = KINDS.filter_map(|kind| match near {
        Some(near) if near.kind == Some(kind) => Some(near.form),
        _ => offer.known(kind).map(|name| form_of(name, is_one)),
    });
    let new = earlier.iter().filter(|other| other.same_as.is_empty()).map(|other| other.word.as_str());
    let options: Vec<_> = known.chain(new).collect();
    let same_as = match answers.iter().find(|(asked, _)| asked == word) {
        Some((_, answer)) => options.iter().copied().find(|option| option == answer),
        None => (near.filter(|near| near.is_likely).map(|near| near.form))
            .or(options.iter().copied().find(|option| is_other_form(option, word))),
    };
    let same_as = same_as.unwrap_or_default().into();
    WordInDoubt { word: word.into(), same_as, options: options.into_iter().map(String::from).collect() }
}

/// The text with this list after its `parts=`.
fn declaring(names: &str, text: &str) -> String {
    let Some(mut list) = list_of_names(text) else { return ["parts=", names, "\n", text].concat() };
    let start = list.at;
    list.remainder();
    replaced(text, start, list.at, names)
}
