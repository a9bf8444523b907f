//! What the reader of the lesson builds: teams, plans from parts, heaps and cards.

use crate::error::Result;
use crate::hats::Plan;
use crate::hats::card::{Card, RULES};
use crate::hats::composed::{Composed, Others, Tells};
use crate::hats::heaps::sort_into_heaps;
use crate::hats::line::{Strays, play};
use crate::hats::plan::{Reason, View};
use crate::hats::score::{score, score_agreed};
use crate::hats::size::Size;
use crate::hats::summary::{NAMED, Named};
use crate::hats::table::Table;
use crate::meter::finish;

const TEN: Size = Size { prisoners: 10, colors: 2 };

fn guaranteed(size: Size, team: usize, plan: impl Fn(&View) -> u8) -> Result<usize> {
    Ok(finish(async |meter| score(size, size.team(team), |view| Ok(plan(view)), meter).await)?.guaranteed)
}

#[test]
fn teams_lose_only_their_leaders() -> Result<()> {
    for size in [TEN, Size { prisoners: 7, colors: 3 }] {
        for team in 1..=12 {
            let scored =
                finish(async |meter| score_agreed(size, size.team(team), Plan::Derived, meter).await)?;
            assert_eq!(scored.guaranteed, size.prisoners - size.prisoners.div_ceil(team));
        }
    }
    Ok(())
}

#[test]
fn no_plan_built_from_parts_beats_five() -> Result<()> {
    for plan in Composed::all(TEN) {
        assert!(plan.score(TEN)?.guaranteed <= 5, "{plan:?}");
    }
    let majority = Composed { team: 10, tells: Tells::Commonest, others: Others::Repeat };
    assert_eq!(majority.score(TEN)?.guaranteed, 5);
    Ok(())
}

#[test]
fn every_card_gives_its_own_table_and_frees_all_who_follow_it() -> Result<()> {
    for (prisoners, first, counted) in (2..=10).flat_map(|n| [(n, 0, 0), (n, 0, 1), (n, 1, 0), (n, 1, 1)]) {
        let size = Size { prisoners, colors: 2 };
        let table = Table::derive(size).starting_with(first);
        let card = Card::of(&table, counted);
        assert_eq!(guaranteed(size, prisoners, |view| card.word(view.heard, view.seen))?, prisoners - 1);
        for row in 0..size.rows() {
            let hats = table.row(row);
            let follow = &mut |view: &View| Ok((card.word(view.heard, view.seen), Reason::Custom));
            assert_eq!(play(&hats, size, &Strays::default(), follow)?.said, hats);
            let agreeing = [0, 1].map(|own| card.trial(&hats[..1], own, &hats[2..]).agrees);
            assert_eq!(agreeing, [hats[1] == 0, hats[1] == 1]);
        }
    }
    Ok(())
}

#[test]
fn among_nine_hats_an_odd_number_of_red_is_signalled_with_red() {
    let card = Card::of(&Table::derive(TEN), 0);
    assert_eq!(RULES.map(|rule| card.counterexample(rule, 9)), [Some(2), Some(1), None, Some(1)]);
}

#[test]
fn heaps_clash_unless_the_summary_separates() {
    for named in NAMED {
        let table = Table::derive(TEN);
        let sorted = finish(async |meter| sort_into_heaps(&table, &|hats| named.of(hats, 2), meter).await);
        let [one, other] = &sorted.pair;
        assert_eq!(
            sorted.separates,
            [Named::Row, Named::Sorted, Named::Counts, Named::Reds, Named::Parity].contains(&named)
        );
        assert_eq!(named.of(&one[1..], 2), named.of(&other[1..], 2));
        assert_eq!(one[0] == other[0], sorted.separates);
        assert_eq!(sorted.heaps.iter().map(|heap| heap.rows).sum::<usize>(), 512);
    }
}
