use super::size;
use crate::hats::Color;
use crate::hats::card::Card;
use crate::hats::class::{ClassRule, MOST_PUPILS, hats_of};
use crate::testing::seeded;
use proptest::prelude::*;

/// A rule, and how many colours it is for.
fn rules() -> impl Strategy<Value = (ClassRule, Color)> {
    let card = |(counted, even)| (ClassRule::Card(Card { counted, words: [even, 1 - even] }), 2);
    let points = (3..=8u8).prop_flat_map(|colors| Just((0..colors).collect::<Vec<_>>()).prop_shuffle());
    let by_points = |points: Vec<Color>| (ClassRule::Points(points.clone()), points.len() as Color);
    prop_oneof![(0..2u8, 0..2u8).prop_map(card), points.prop_map(by_points)]
}

/// The words of a line in which nobody slips.
fn words(rule: &ClassRule, hats: &[u8]) -> Vec<u8> {
    let mut said = vec![];
    for place in 0..hats.len() {
        said.push(rule.word(&said, &hats[place + 1..]));
    }
    said
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_class_that_keeps_its_rule_saves_all_but_the_first(
        pupils in 2..=MOST_PUPILS,
        (rule, colors) in rules(),
        seed: u32,
    ) {
        let hats = hats_of(size(pupils, colors), seed, 1);
        prop_assert_eq!(&words(&rule, &hats)[1..], &hats[1..]);
    }

    #[test]
    fn exactly_those_who_slipped_are_marked(
        errors in prop::collection::vec(prop_oneof![Just(0), 0..8u8], 2..=MOST_PUPILS),
        (rule, colors) in rules(),
        seed: u32,
    ) {
        let hats = hats_of(size(errors.len(), colors), seed, 1);
        let mut said = vec![];
        for (place, error) in errors.iter().enumerate() {
            said.push((rule.word(&said, &hats[place + 1..]) + error) % colors);
        }
        let slipped: Vec<_> = (0..errors.len()).filter(|&place| errors[place] % colors != 0).collect();
        let marked: Vec<_> = rule.slips(&hats, &said).into_iter().map(|(place, _)| place).collect();
        prop_assert_eq!(marked, slipped);
    }
}

#[test]
fn points_are_the_teachers() {
    // Red 2, blue 0, green 1. Ahead are 2 + 1 + 1, which leaves 1.
    assert_eq!(words(&ClassRule::Points(vec![2, 0, 1]), &[0, 0, 2, 2]), [2, 0, 2, 2]);
}

#[test]
fn printed_cards_keep_their_hats() {
    assert_eq!([1, 2].map(|round| hats_of(size(6, 3), 7, round)), [[2, 0, 1, 1, 2, 2], [2, 1, 0, 1, 2, 1]]);
}
