//! Short names for monsters and moves, for a figure to draw.

use super::format::amount;
use super::letters::is_same_word;
use super::offer::Offer;
use super::parse::finish_entry;
use super::scanner::Scanner;
use crate::error::{Problem, Result};
use crate::monster::rules::parts::{KINDS, LETTERS, Parts};
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{Move, Puzzle};

impl Puzzle {
    /// A letter for each kind. Own names give their initials, if those all differ.
    pub(crate) fn symbols(&self) -> [char; 4] {
        let initial = |kind: usize| {
            let own = self.parts.get(kind).and_then(|name| name.chars().next());
            own.map_or(LETTERS[kind], |initial| initial.to_ascii_uppercase())
        };
        let (initials, kinds): ([char; 4], _) = (std::array::from_fn(initial), self.kinds());
        let words = initials.map(String::from);
        let differs = |&kind: &usize| {
            kinds.iter().all(|&other| other == kind || !is_same_word(&words[other], &words[kind]))
        };
        if kinds.iter().all(differs) { initials } else { ['A', 'B', 'C', 'D'] }
    }

    /// With a count for each of the puzzle's kinds, as in `1H0T`.
    pub(crate) fn name_of(&self, monster: Parts) -> String {
        let symbols = self.symbols();
        self.kinds().into_iter().map(|kind| format!("{}{}", monster[kind], symbols[kind])).collect()
    }

    /// The reverse of [`Self::name_of`].
    pub(crate) fn monster_named(&self, text: &str) -> Result<Parts, Problem> {
        let symbols = self.symbols();
        let names = KINDS
            .map(|kind| String::from(if self.mentions[kind] { symbols[kind] } else { '?' }))
            .collect::<Vec<_>>();
        let (mut scanner, mut offer) = (Scanner::new(text, &names), Offer::new(&names));
        // The symbols are not own names, so they leave the built-in words their meaning.
        scanner.notation = 2;
        let monster = scanner
            .monster(&mut offer)
            .and_then(|monster| finish_entry(&mut scanner).map(|()| monster.counts));
        let monster = monster.map_err(|error| error.0.problem)?;
        if offer.is_needed() || KINDS.into_iter().any(|kind| monster[kind] > 0 && !self.mentions[kind]) {
            let letters: Vec<_> = self.kinds().into_iter().map(|kind| String::from(symbols[kind])).collect();
            return Err(Problem::Letters { allowed: letters.join(", ") });
        }
        Ok(monster)
    }

    pub(crate) fn label_of(&self, counts: Parts, shares: &Shares) -> String {
        let symbols = self.symbols();
        amount(counts, shares, "all ", &|kind, _| symbols[kind].into())
    }

    /// `2T`, or `2T:1H` where another move cuts the same.
    pub(crate) fn move_labels(&self) -> Vec<String> {
        let label = |mv: &Move| {
            let alike =
                self.moves.iter().filter(|other| (other.cut, other.cut_share) == (mv.cut, mv.cut_share));
            let cut = self.label_of(mv.cut, &mv.cut_share);
            if alike.count() > 1 { cut + ":" + &self.label_of(mv.grow, &mv.grow_share) } else { cut }
        };
        self.moves.iter().map(label).collect()
    }
}
