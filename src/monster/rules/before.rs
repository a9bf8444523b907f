//! A swing in reverse: what the monster may have been.

use super::parts::{KINDS, LARGEST_EXACT, Parts};
use super::puzzle::{Move, Puzzle};
use super::shares::Shares;

impl Puzzle {
    /// The fewest parts from which a move without shares leaves `left`. The most are `left + mv.cut`.
    pub(crate) fn fewest_before(&self, left: Parts, mv: &Move) -> Parts {
        Parts::from_fn(|kind| if self.overcut && left[kind] == 0 { 0 } else { left[kind] + mv.cut[kind] })
    }

    /// Monsters that `mv` might turn into `after`. All that do are among them, unless these run
    /// past exact counts, as they do when a swing cuts all the heads there may be.
    pub(crate) fn candidates_before(&self, after: Parts, mv: &Move) -> impl Iterator<Item = Parts> {
        let regrown = after.covers(mv.grow).then(|| (after - mv.grow, mv.grow_share));
        let finished = self.is_last_cut(after).then(|| (after, Shares::default()));
        [regrown, finished].into_iter().flatten().flat_map(move |(rest, grown)| {
            let (fewest, most) = if mv.has_shares() {
                self.before_shares(rest, mv, &grown)
            } else {
                (self.fewest_before(rest, mv), rest + mv.cut)
            };
            fewest.up_to(most)
        })
    }

    /// The fewest and the most parts x for which what the cut leaves of x, and the `grown` share of
    /// x, add up to `rest`. That sum rises with x from the moment that it is above zero.
    #[inline(never)]
    fn before_shares(&self, rest: Parts, mv: &Move, grown: &Shares) -> (Parts, Parts) {
        let (mut fewest, mut most) = (Parts::NONE, Parts::NONE);
        for kind in KINDS {
            let (cut, cut_over, grown_over) = (mv.cut[kind], mv.cut_share.over(kind), grown.over(kind));
            // The fractions of x that are kept and that grow, over one denominator.
            let denominator = i128::from(cut_over * grown_over);
            let kept = (cut_over - mv.cut_share.times(kind)).max(0) * grown_over;
            let growing = grown.times(kind) * cut_over;
            let solve = |sum: i64, slope: i64| {
                let count = (i128::from(sum) * denominator).checked_div(slope.into());
                count.unwrap_or(i128::MAX).min(i128::from(LARGEST_EXACT) + 1) as i64
            };
            let nothing_stays = kept + growing == 0;
            let is_hopeless = nothing_stays && (rest[kind] > 0 || cut > 0 && !self.overcut);
            let largest = solve(rest[kind], growing).min(solve(rest[kind] + cut, kept + growing));
            most[kind] = if is_hopeless { -1 } else { largest };
            fewest[kind] = if rest[kind] == 0 && (self.overcut || nothing_stays) { 0 } else { largest };
        }
        (fewest, most)
    }
}
