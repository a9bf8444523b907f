//! The row, the trick, the limits and the slash.

use crate::error::Result;
use crate::meter::finish;
use crate::monster::fight::slash::Slash;
use crate::monster::rules::parts::Parts;
use crate::views::hats::card::Counted;
use crate::views::hats::row::{self, RowInput};
use crate::views::hats::trick::{self, TrickInput};
use crate::views::input::Nothing;
use crate::views::monster::deeper::{self, Fewest, FewestInput};
use crate::views::monster::fight::{self, FightInput, SlashInput};

const ROUTES: [(&str, Counted); 4] =
    [("0110", Counted::Reds), ("0110", Counted::Blues), ("1001", Counted::Reds), ("1001", Counted::Blues)];

#[test]
fn a_rows_signal_is_its_tables_and_survives_a_shuffle() -> Result<()> {
    for ((table, count), seed) in ROUTES.into_iter().flat_map(|route| (0..20).map(move |seed| (route, seed)))
    {
        let input = |hats: Option<String>| RowInput {
            table: Some(table.into()),
            count,
            hats,
            from: None,
            seed: seed.into(),
        };
        let row = row::view(input(None))?;
        for example in [&row.own, &row.asked] {
            let blues: u8 = example.hats.iter().sum();
            assert_eq!(example.signal, (blues + u8::from(table == "1001")) % 2);
        }
        let letters = row.shuffled.iter().map(|&hat| ['R', 'B'][usize::from(hat)]).collect();
        let mixed = row::view(input(Some(letters)))?;
        assert!(mixed.changed > 0 && (mixed.own.count, mixed.own.signal) == (row.own.count, row.own.signal));
    }
    Ok(())
}

#[test]
fn the_guard_finds_any_flipped_hat_by_any_route() -> Result<()> {
    for ((table, count), seed) in ROUTES.into_iter().flat_map(|route| (0..5).map(move |seed| (route, seed))) {
        let trick = |flipped: Option<u8>| {
            let (table, flipped, arranged) =
                (Some(table.into()), flipped.map(f64::from), vec![0.0, 7.0, 26.0]);
            trick::view(TrickInput { table, count, seed: seed.into(), arranged, flipped, is_guard: false })
        };
        let whole = trick(None)?;
        assert_eq!((whole.found, whole.is_odd), (None, table == "1001"));
        assert!(whole.rows.iter().chain(&whole.columns).all(|count| (count % 2 == 1) == whole.is_odd));
        for place in 0..36 {
            assert_eq!(trick(Some(place))?.found, Some(place.into()));
        }
    }
    Ok(())
}

#[test]
fn limits_from_9_to_15_find_9_swings_and_16_finds_16() -> Result<()> {
    let wins = finish(async |meter| deeper::limits(Nothing {}, meter).await)?.wins;
    assert_eq!(wins, [&[None; 8][..], &[Some(9); 7], &[Some(16)]].concat());
    let judge =
        |tried: &[f64], claim| deeper::judge(FewestInput { wins: wins.clone(), tried: tried.into(), claim });
    assert_eq!(judge(&[16.0, 8.0], Some(16.0))?, Fewest::TooMany);
    assert_eq!(judge(&[12.0, 7.0], Some(9.0))?, Fewest::Unproved);
    assert_eq!(judge(&[12.0, 8.0], Some(9.0))?, Fewest::Proved);
    Ok(())
}

#[test]
fn a_slash_means_the_swing_that_cuts_just_those_parts() -> Result<()> {
    let slash = |played: &str, heads, tails| {
        let fight = FightInput { played: Some(played.into()), ..FightInput::default() };
        fight::slash(SlashInput { fight, marked: Parts([heads, tails, 0, 0]) })
    };
    assert_eq!(slash("", 0, 1)?, Slash { moves: vec![2], may_grow: true });
    assert_eq!(slash("", 2, 0)?, Slash { moves: vec![1], may_grow: false });
    assert_eq!(slash("3", 0, 1)?, Slash { moves: vec![2], may_grow: false });
    assert_eq!(slash("", 1, 1)?, Slash { moves: vec![], may_grow: false });
    Ok(())
}
