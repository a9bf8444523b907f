use super::size;
use crate::hats::Color;
use crate::hats::card::Card;
use crate::hats::class::{MOST_PUPILS, breaks, called_for, first_signal, hats_of};
use crate::hats::table::Table;
use crate::testing::seeded;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_class_is_held_to_whichever_card_it_agreed_on(
        pupils in 2..=9usize,
        (counted, even) in (0..2u8, 0..2u8),
        (seed, words) in (any::<u32>(), any::<u32>()),
    ) {
        let line = size(pupils, 2);
        let (hats, said, first) = (hats_of(line, seed, 1), hats_of(line, words, 2), first_signal(line, counted, even));
        let card = Card::of(&Table::derive(line).starting_with(first), counted);
        prop_assert_eq!(card.signal(0), even);
        let by_card: Vec<Color> = (0..pupils).map(|place| card.word(&said[..place], &hats[place + 1..])).collect();
        prop_assert_eq!(called_for(&hats, line, first, &said).unwrap(), by_card);
    }

    #[test]
    fn a_class_that_follows_the_plan_saves_all_but_the_first(pupils in 2..=MOST_PUPILS, colors in 2..=8u8, seed: u32) {
        let line = size(pupils as usize, colors);
        let hats = hats_of(line, seed, 1);
        prop_assert_eq!(&called_for(&hats, line, 0, &[]).unwrap()[1..], &hats[1..]);
    }

    #[test]
    fn a_slip_breaks_the_plan_once_though_it_costs_two(pupils in 2..=MOST_PUPILS, slip: usize, seed: u32) {
        let line = size(pupils as usize, 2);
        let (hats, slip) = (hats_of(line, seed, 1), slip % line.prisoners);
        let mut said = called_for(&hats, line, 1, &[]).unwrap();
        said[slip] ^= 1;
        let mut heard = called_for(&hats, line, 1, &said[..=slip]).unwrap();
        heard[slip] = said[slip];
        prop_assert_eq!(breaks(&hats, line, 1, &heard).unwrap(), [(slip, said[slip] ^ 1)]);
    }
}

#[test]
fn printed_cards_keep_their_hats() {
    assert_eq!([1, 2].map(|round| hats_of(size(6, 3), 7, round)), [[2, 0, 1, 1, 2, 2], [2, 1, 0, 1, 2, 1]]);
}
