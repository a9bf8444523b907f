//! Rules as links in format 1 hold them.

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
        assert_eq!([upgraded(old), upgraded(new)], [new, new]);
    }
}

#[test]
fn other_text_is_left_as_it_was_typed() {
    for text in
        [CLASSIC, "3 heads\n1H -> 0; goals=1H, 1T", "parts=red; 2H; 1H:0", "2H; 1H:1T; goal=no H", "3 mice"]
    {
        assert_eq!(upgraded(text), text);
    }
}
