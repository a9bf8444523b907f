//! The first half of a swing.

use super::parts::Parts;
use super::puzzle::{Move, Puzzle};

impl Puzzle {
    /// What is left before regrowth, if the swing can be made.
    #[inline]
    pub(crate) fn cut(&self, monster: Parts, mv: &Move) -> Option<Parts> {
        if mv.has_shares() { self.cut_shares(monster, mv) } else { self.take(monster, mv.cut) }
    }

    #[inline(never)]
    fn cut_shares(&self, monster: Parts, mv: &Move) -> Option<Parts> {
        let cut = mv.cut + mv.cut_share.of(monster);
        self.take(monster, cut).filter(|_| mv.uneven_kind(monster).is_none() && !cut.is_none())
    }

    #[inline]
    pub(super) fn take(&self, monster: Parts, cut: Parts) -> Option<Parts> {
        if monster.covers(cut) {
            Some(monster - cut)
        } else if self.overcut {
            Some(Parts::from_fn(|kind| (monster[kind] - cut[kind]).max(0))).filter(|&left| left != monster)
        } else {
            None
        }
    }
}
