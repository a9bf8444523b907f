//! Rules as links in formats 1 and 2 hold them.

use super::puzzle;
use crate::monster::Puzzle;
use crate::monster::notation::upgrade::upgraded;
use crate::monster::rules::CLASSIC;

#[test]
fn old_rules_are_rewritten_to_mean_what_they_did() {
    for (old, new) in [
        ("parts=lion, wolf; 3 L; 1 L: 1 W", "parts=lion, wolf; 3 legs; 1 leg: 1 wing"),
        (
            "parts=tiger, hare; 3T 2H; H/2: 0 name=a%3Bb",
            "parts=tiger, hare; 2 tiger + 3 hare; tiger/2: 0 name=a%3Bb",
        ),
        ("parts=tail, head; 3 heads; 1 head: 0", "parts=tail, head; 3 tail; 1 head: 0"),
        // Notation 1 wrote the fourth kind so, because "L" and "leg" were taken.
        ("parts=L, leg; 2 legs; 1 legs: 1 leg", "parts=L, leg; 2 patas; 1 pata: 1 leg"),
        ("2H1T; 1H:1T; goal=0H", "2H1T; 1H:1T"),
        ("2H1T; 1H:1T; goal=0 tails; goal=equal", "2H1T; 1H:1T; goal=0; goal=equal"),
    ] {
        assert_ne!(old.parse::<Puzzle>(), Ok(puzzle(new)));
        assert_eq!([upgraded(old, 1), upgraded(new, 1)], [new, new]);
    }
}

#[test]
fn other_text_is_left_as_it_was_typed() {
    for text in [
        CLASSIC,
        "3 heads\n1H -> 0; goals=1H, 1T",
        "parts=red; 2H; 1H:0",
        "4H; 1H <-> 2T",
        "2H; 1H:1T; goal=no H",
        "3 mice",
    ] {
        assert_eq!(upgraded(text, 1), text);
    }
}

#[test]
fn rules_in_notation_2_are_rewritten_too() {
    for (old, new) in [
        ("parts=horn/horns; 3 heads; 1 cabeza: 0", "parts=horn/horns; 3 horns; 1 horn: 0"),
        ("15H1T; all H: all T", "15H1T; all H:1*T"),
        ("1\t000H\u{b}2T; 2H:0", "1000H2T; 2H:0"),
        ("parts=↔; 2↔; 1↔: 0", "parts=⬌; 2 ⬌; 1 ⬌: 0"),
    ] {
        assert_ne!(old.parse::<Puzzle>(), Ok(puzzle(new)));
        assert_eq!([upgraded(old, 1), upgraded(old, 2), upgraded(new, 2)], [new; 3]);
    }
}
