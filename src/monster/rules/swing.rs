//! A whole swing: the cut, and what grows back unless the cut has won.

use super::parts::Parts;
use super::puzzle::{Dies, Move, Puzzle};

impl Puzzle {
    /// What becomes of a monster that was cut down to `left`. It may be too large to be exact.
    #[inline]
    pub(crate) fn regrow(&self, monster: Parts, left: Parts, mv: &Move) -> Parts {
        if self.is_last_cut(left) { left } else { left + mv.grow + mv.grow_share.of(monster) }
    }

    /// The monster after a swing, unless the swing cannot be made or loses the fight.
    #[inline(always)]
    pub(crate) fn swing(&self, monster: Parts, mv: &Move) -> Option<Parts> {
        if mv.has_shares() || !self.until.is_empty() {
            return self.swing_in_full(monster.aside(), mv).map(Parts::aside);
        }
        // The usual case, with no calls in it: this is the inner loop of every search.
        let left = self.take(monster, mv.cut)?;
        let is_last = self.dies == Dies::OnLastCut && self.is_listed(left);
        Some(if is_last { left } else { left + mv.grow }).filter(|&after| !self.is_too_big(after))
    }

    #[cold]
    #[inline(never)]
    fn swing_in_full(&self, monster: Parts, mv: &Move) -> Option<Parts> {
        Some(self.regrow(monster, self.cut(monster, mv)?, mv)).filter(|&after| !self.is_too_big(after))
    }

    /// Each move that changes the monster, by index, with its result, exact or not.
    #[inline]
    pub(crate) fn outcomes(&self, monster: Parts) -> impl Iterator<Item = (usize, Parts)> {
        let swing = move |(index, mv)| Some((index, self.swing(monster, mv)?));
        self.moves.iter().enumerate().filter_map(swing).filter(move |&(_, after)| after != monster)
    }

    /// The swings that can be followed. If the monster [outgrows](Self::outgrows), there are others.
    #[inline]
    pub(crate) fn successors(&self, monster: Parts) -> impl Iterator<Item = (usize, Parts)> {
        self.outcomes(monster).filter(|(_, after)| after.is_exact())
    }

    /// Whether some swing makes it too large to count.
    pub(crate) fn outgrows(&self, monster: Parts) -> bool {
        self.outcomes(monster).any(|(_, after)| !after.is_exact())
    }
}
