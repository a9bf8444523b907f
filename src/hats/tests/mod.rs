mod class;
mod interview;
mod lesson;
mod riddles;

use super::bits::BitTable;
use super::clash::check_rows;
use super::hand::{judge, most_prisoners, try_every_table};
use super::line::{Strays, deal, play_agreed};
use super::narrow::{clues_for, narrow, next_row, usual_row};
use super::recipe::{Recipe, discover};
use super::size::{Size, count_up};
use super::summary::{Named, Value, summarize};
use super::table::{Table, signal_of};
use super::*;
use crate::meter::finish;
use crate::testing::{progress_of, seeded};
use proptest::prelude::*;

fn size(prisoners: usize, colors: Color) -> Size {
    Size::new(prisoners, colors).unwrap()
}

fn table(prisoners: usize, colors: Color) -> Table {
    Table::derive(size(prisoners, colors))
}

/// Whether it separates, and the values of each group.
fn summary(table: &Table, of: impl Fn(&[Color]) -> Value) -> (bool, Vec<Vec<Value>>) {
    let found = finish(async |meter| summarize(table, &mut |hats| Ok(of(hats)), meter).await).unwrap();
    if let Some([one, other]) = &found.collision {
        assert!(one[0] != other[0] && of(&one[1..]) == of(&other[1..]));
    }
    (found.separates, found.groups)
}

fn numbers(groups: [&[u8]; 2]) -> Vec<Vec<Value>> {
    groups.map(|group| group.iter().map(|&number| Value::Number(number)).collect()).into()
}

#[test]
fn rows_come_in_the_order_of_the_induction() {
    assert_eq!(table(1, 2).rows(), [[0]]);
    assert_eq!(table(3, 2).rows(), [[0, 0, 0], [1, 0, 1], [1, 1, 0], [0, 1, 1]]);
    let ten = table(10, 2).rows();
    assert_eq!(ten[..3], [[0; 10], [1, 0, 0, 0, 0, 0, 0, 0, 0, 1], [1, 0, 0, 0, 0, 0, 0, 0, 1, 0]]);
    assert_eq!([0, 1].map(|signal| ten.iter().filter(|row| row[0] == signal).count()), [256, 256]);
}

#[test]
fn only_a_few_tables_work() {
    let every =
        |prisoners, colors| finish(async |meter| try_every_table(size(prisoners, colors), meter).await);
    for (prisoners, possible) in [(2, "4"), (3, "16"), (4, "256")] {
        let tried = every(prisoners, 2);
        assert_eq!((tried.possible.as_str(), tried.working), (possible, 2));
        let swapped: Vec<_> = tried.examples[0].iter().map(|signal| 1 - signal).collect();
        assert_eq!(tried.examples, [table(prisoners, 2).signals, swapped]);
    }
    assert_eq!((every(3, 3).working, every(3, 4).working), (12, 576));
}

#[test]
fn a_table_by_hand_clashes_only_between_filled_rows() {
    let judged = judge(size(3, 2), &[None, Some(1), None, Some(1)]);
    let clashes: Vec<_> = judged.clashes.iter().map(|clash| (clash.position, clash.indices)).collect();
    assert_eq!(clashes, [(1, [1, 3])]);
    assert!(!judge(size(3, 2), &[Some(0), Some(1), Some(1), None]).works);
    assert!(judge(size(3, 2), &[1, 0, 0, 1].map(Some)).works);
}

#[test]
fn a_one_row_table_has_no_clash_but_misses_a_line() {
    let checked = check_rows(size(3, 2), &[vec![0, 0, 0]]);
    assert_eq!((checked.valid, checked.clash, checked.missing), (false, None, Some(vec![0, 1])));
}

#[test]
fn a_repeated_row_neither_clashes_nor_hides_a_clash() {
    let mut rows = [table(3, 2).rows(), table(3, 2).rows()].concat();
    assert!(check_rows(size(3, 2), &rows).valid);
    rows.push(vec![1, 0, 0]);
    assert_eq!(check_rows(size(3, 2), &rows).clash.unwrap().indices, [0, 8]);
}

#[test]
fn the_ladder_of_summaries() {
    let ten = table(10, 2);
    let named = |named: Named| summary(&ten, |hats| named.of(hats, 2));
    for (name, values) in [(Named::Row, 256), (Named::Sorted, 5), (Named::Counts, 5)] {
        let (separates, groups) = named(name);
        assert_eq!((separates, groups[0].len(), groups[1].len()), (true, values, values));
    }
    assert_eq!(named(Named::Length), (false, numbers([&[9], &[9]])));
    assert_eq!(named(Named::Reds), (true, numbers([&[1, 3, 5, 7, 9], &[0, 2, 4, 6, 8]])));
    assert_eq!(named(Named::Parity), (true, numbers([&[0], &[1]])));
    for dead_end in [Named::First, Named::Commonest, Named::Changes, Named::LongestRun] {
        assert!(!named(dead_end).0);
    }
    let odd_red = |hats: &[Color]| Value::Number(Recipe { points: vec![1, 0], divisor: 2 }.of(hats));
    assert_eq!(summary(&ten, odd_red), (true, numbers([&[1], &[0]])));
    assert_eq!(summary(&table(9, 2), odd_red), (true, numbers([&[0], &[1]])));
}

#[test]
fn the_search_finds_the_sum_and_no_single_colour_will_do() {
    assert_eq!(finish(async |meter| discover(&table(10, 2), meter).await).unwrap().rival, 10);
    for colors in 2..=6 {
        let table = table(5, colors);
        let found = finish(async |meter| discover(&table, meter).await).unwrap();
        assert_eq!(found.recipe, Recipe { points: (0..colors).collect(), divisor: colors });
        assert_eq!(found.values, colors.into());
        for color in (0..colors).filter(|_| colors > 2) {
            assert!(
                !summary(&table, |hats| Value::Number(hats.iter().map(|&hat| u8::from(hat == color)).sum()))
                    .0
            );
        }
    }
}

#[test]
fn every_plan_over_all_1024_lines() {
    let expected: [(Plan, usize, f64, [usize; 11]); 5] = [
        (Plan::Red, 0, 5.0, [1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1]),
        (Plan::None, 0, 5.0, [1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1]),
        (Plan::Pairs, 5, 7.5, [0, 0, 0, 0, 0, 32, 160, 320, 320, 160, 32]),
        (Plan::Majority, 5, 1595.0 / 256.0, [0, 0, 0, 0, 0, 252, 420, 240, 90, 20, 2]),
        (Plan::Derived, 9, 9.5, [0, 0, 0, 0, 0, 0, 0, 0, 0, 512, 512]),
    ];
    for (plan, guaranteed, average, histogram) in expected {
        let score = score_plan(10, 2, plan).unwrap();
        assert_eq!((score.lines, score.guaranteed, score.average), (1024, guaranteed, average));
        assert_eq!(score.histogram, histogram);
        let worst = play_line(&score.worst, 2, plan).unwrap();
        assert_eq!(worst.saved.iter().filter(|&&saved| saved).count(), guaranteed);
    }
}

#[test]
fn ties_and_leftovers_say_the_lowest_colour() {
    assert_eq!(play_line(&[0, 2, 1, 1, 2], 3, Plan::Majority).unwrap().said, [1; 5]);
    assert_eq!(play_line(&[0, 1, 1], 2, Plan::Pairs).unwrap().said, [1, 1, 0]);
}

#[test]
fn clues_halve_the_table_down_to_the_true_row() {
    let clues = clues_for(4, 10);
    assert_eq!(clues, [1, 2, 3, 5, 6, 7, 8, 9, 0]);
    let narrowing = narrow(&table(10, 2), 300, &clues);
    let left: Vec<_> = (0..=9).map(|clues| narrowing.rows_left(clues).count()).collect();
    assert_eq!(left, [512, 256, 128, 64, 32, 16, 8, 4, 2, 1]);
    assert!(narrowing.rows_left(9).eq([300]));
}

#[test]
fn new_hats_reach_every_row_before_any_comes_again() {
    for (prisoners, colors) in [(1, 2), (2, 2), (3, 5), (3, 3), (4, 7), (5, 6), (10, 2)] {
        let rows = size(prisoners, colors).rows();
        let tour = std::iter::successors(Some(usual_row(rows)), |&row| Some(next_row(row, rows)));
        assert_eq!(tour.take(rows).collect::<std::collections::HashSet<_>>().len(), rows);
    }
    assert_eq!(usual_row(512), 317);
}

#[test]
fn tables_by_hand_stay_small() {
    assert_eq!([2, 3, 4, 5, 6, 8].map(most_prisoners), [4, 4, 3, 3, 2, 2]);
}

#[test]
fn the_search_for_a_summary_never_reports_less_than_before() {
    let table = table(6, 5);
    let reports = progress_of(async |meter| discover(&table, meter).await);
    assert!(reports.len() > 10 && reports.is_sorted());
}

#[test]
fn a_seed_always_deals_the_same_hats() {
    assert_eq!(deal(size(10, 2), 1), [1, 1, 0, 1, 1, 0, 1, 1, 0, 0]);
}

#[test]
fn sizes_past_a_limit_are_refused() {
    let refusal = "prisoners: must be at most 27 with 2 colours, because the limit is 67108864 rows";
    assert_eq!(prove_plan(28, 2).unwrap_err().to_string(), refusal);
    assert_eq!(score_plan(25, 2, Plan::Red).unwrap_err().field(), "prisoners");
    assert_eq!(play_line(&[0, 2], 2, Plan::Red).unwrap_err().field(), "hats");
    assert_eq!(prove_plan(3, 9).unwrap_err().field(), "colors");
}

fn lines(lengths: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = (Color, Vec<Color>)> {
    (2..=8u8).prop_flat_map(move |colors| (Just(colors), prop::collection::vec(0..colors, lengths.clone())))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_derived_plan_saves_all_but_the_first((colors, hats) in prop_oneof![lines(1..=12), lines(13..=300)]) {
        prop_assert!(play_line(&hats, colors, Plan::Derived).unwrap().saved[1..].iter().all(|&saved| saved));
    }

    #[test]
    fn a_slip_costs_that_prisoner_and_the_next((colors, hats) in lines(2..=30), at: prop::sample::Index) {
        let slip = 1 + at.index(hats.len() - 1);
        let played = play_agreed(&hats, Size::new(hats.len(), colors).unwrap(), Plan::Derived, &Strays { slips: &[slip], answer: None }).unwrap();
        for position in 1..hats.len() {
            prop_assert_eq!(played.saved[position], position != slip && position != slip + 1);
        }
    }

    #[test]
    fn the_table_and_the_recurrence_agree(prisoners in 1..=5usize, colors in 2..=8u8) {
        let mut hats = vec![0; prisoners - 1];
        for signal in table(prisoners, colors).signals {
            prop_assert_eq!(signal, signal_of(&hats, colors));
            count_up(&mut hats, colors);
        }
    }

    #[test]
    fn one_changed_or_dropped_row_fails_the_check(
        prisoners in 2..=5usize, colors in 2..=5u8, at: prop::sample::Index, by: prop::sample::Index,
    ) {
        let mut table = table(prisoners, colors);
        let mut rows = table.rows();
        prop_assert!(table.works() && check_rows(table.size, &rows).valid);
        let at = at.index(rows.len());
        let dropped = rows.remove(at);
        let missing = check_rows(table.size, &rows).missing;
        prop_assert_eq!(missing.as_deref(), Some(&dropped[1..]));
        table.signals[at] = (table.signals[at] + 1 + by.index(usize::from(colors) - 1) as u8) % colors;
        prop_assert!(!table.works());
        prop_assert!(check_rows(table.size, &table.rows()).clash.unwrap().indices.contains(&at));
    }

    #[test]
    fn the_bit_table_is_the_same_table_and_its_check_can_fail(hats in 6..=12usize, at: prop::sample::Index) {
        let mut bits = BitTable::derive(hats);
        let signals = table(hats + 1, 2).signals;
        prop_assert!((0..signals.len()).all(|row| (bits.words[row / 64] >> (row % 64) & 1) as u8 == signals[row]));
        prop_assert!(bits.works());
        // One flipped row is caught within its word. A flipped word is caught only between words.
        let row = at.index(signals.len());
        bits.words[row / 64] ^= if hats > 6 && row % 2 == 0 { !0 } else { 1 << (row % 64) };
        prop_assert!(!bits.works());
    }
}
