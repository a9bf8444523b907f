//! Texts with words that they have not declared.

use super::puzzle;
use crate::error::Problem;
use crate::monster::Puzzle;
use crate::monster::notation::naming::{Naming, naming};

fn answered(text: &str, answers: &[(&str, &str)]) -> Naming {
    let answers: Vec<_> = answers.iter().map(|&(word, other)| (word.into(), other.into())).collect();
    naming(text, &answers).unwrap()
}

#[test]
fn a_singular_and_its_plural_are_offered_as_one_kind() {
    let pairs = "penny/pennies knife/knives elf/elves woman/women child/children cactus/cacti \
        león/leones pez/peces Apfel/Äpfel Maus/Mäuse Königin/Königinnen log/logs king/kings";
    for pair in pairs.split(' ') {
        let (one, many) = pair.split_once('/').unwrap();
        for text in [format!("5 {many}; 1 {one}: 0"), format!("1 {one}; 1 {one}: 2 {many}")] {
            let problem = text.parse::<Puzzle>().unwrap_err().0.problem;
            assert!(matches!(&problem, Problem::UnknownPart { parts, .. } if parts == pair), "{problem}");
            assert_eq!(answered(&text, &[]).mended, format!("parts={pair}\n{text}"));
        }
    }
}

#[test]
fn the_guesses_make_a_text_that_can_be_read() {
    for (typed, mended) in [
        (
            "2 horns 3 Köpfe; 1 horn:1T",
            "parts=Kopf/Köpfe, tail/tails, horn/horns\n2 horns 3 Köpfe; 1 horn:1T",
        ),
        ("parts=coin; 2 coins; 1 coin:1 gem", "parts=coin/coins, gem; 2 coins; 1 coin:1 gem"),
        ("parts=apple; 2 aplpe; 1 apple:0", "parts=apple; 2 apple; 1 apple:0"),
        ("3 tials; 2 Tials: 1 haed", "3 tails; 2 tails: 1 head"),
        ("3 Flügel; 2 Flügeln:0", "3 Flügel; 2 Flügel:0"),
        ("3H; 1H: 2 beads", "parts=head/heads, beads\n3H; 1H: 2 beads"),
        (
            "2 gems; 1 gem: 1 haed; goal=no gems",
            "parts=head/heads, gem/gems\n2 gems; 1 gem: 1 head; goal=no gems",
        ),
    ] {
        assert_eq!(answered(typed, &[]).mended, mended);
        assert!(mended.parse::<Puzzle>().is_ok() && naming(mended, &[]).is_none(), "{mended}");
    }
}

#[test]
fn an_answer_overrules_a_guess() {
    for (typed, answer, kinds) in [
        ("4 geese; 1 goose: 0", ("goose", "geese"), &["goose/geese"][..]),
        ("1 goose; 1 goose: 2 geese", ("geese", "goose"), &["goose/geese"]),
        ("parts=goose; 4 geese; 1 goose: 0", ("geese", "goose"), &["goose/geese"]),
        ("4 pins; 1 pin: 1 pine", ("pine", "pins"), &["pin/pins"]),
        ("4 pin; 1 pin: 1 pine", ("pine", ""), &["pin", "pine"]),
        ("4 legs; 1 leg: 2 logs", ("logs", ""), &["logs", "leg/legs"]),
        ("4 jeads; 2 jeads: 0", ("jeads", "heads"), &["head/heads"]),
        ("4H; 2 skulls: 0", ("skulls", "heads"), &["head/heads"]),
    ] {
        let naming = answered(typed, &[answer]);
        assert_eq!(naming.kinds, kinds, "{typed}");
        assert_eq!(puzzle(&naming.mended).kinds().len(), kinds.len(), "{typed}");
    }
}

#[test]
fn words_can_be_joined_until_there_is_room_for_them() {
    let text = "2 mice 2 geese 2 feet; 1 mouse: 1 goose; 1 foot: 0";
    assert!(answered(text, &[("mouse", "mice")]).kinds.is_empty());
    let naming = answered(text, &[("mouse", "mice"), ("goose", "geese"), ("foot", "feet")]);
    assert_eq!(naming.kinds, ["mouse/mice", "goose/geese", "foot/feet"]);
    assert_eq!(naming.words[5].options, ["mice", "geese", "feet"]);
}
