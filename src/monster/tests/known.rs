//! Published monsters, and the traps that simple methods miss.

use super::DIFFICULTIES;
use super::puzzle;
use crate::meter::finish;
use crate::monster::practice::surprise::surprise;
use crate::monster::reasons::explain::readings;
use crate::monster::rules::parts::Parts;
use crate::monster::verdict::Argument;
use crate::monster::{Obstacle, Run, Verdict, check, solve};

fn proof_of(text: &str) -> Argument {
    let verdict = solve(&puzzle(text));
    assert!(check(&puzzle(text), &verdict), "{text}");
    match verdict {
        Verdict::Impossible { proof } => proof.0,
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn slayable_monsters() {
    for (text, fewest, count) in [
        ("3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H", 9, "166"),
        ("1H1T; 1H:1H; 2H:0; 1T:2T; 2T:1H", 3, "1"),
        ("3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H; dies=on-last-cut", 4, "2"),
        ("3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H; overcut", 5, "6"),
        ("100H; 15H:24H; 17H:2H; 19H:13H; 5H:17H; dies=on-last-cut", 7, "6"),
        ("10H; 6H:3H; 8H:2H; 1H:4H; dies=on-last-cut; overcut", 2, "3"),
        ("2H2T; 1H:1H; 2H:1T; 1T:1T; 2T:1T; 3T:0; limit=4", 2, "1"),
        ("9H; 5H:2H; 7H:10H; 1H:5H; dies=on-last-cut", 4, "3"),
        ("2H; 1H:0; goal=2H", 0, "1"),
    ] {
        let verdict = solve(&puzzle(text));
        assert!(check(&puzzle(text), &verdict));
        let Verdict::Slain { swings, at_least, ways, .. } = verdict else { panic!("{text}") };
        assert_eq!((swings, at_least, ways.as_deref()), (fewest, fewest, Some(count)), "{text}");
    }
}

#[test]
fn unslayable_monsters_get_the_simplest_proof() {
    let heads = Parts::only(0, 1);
    let remainder = |modulus| Argument::Remainder { weights: heads, modulus };
    assert_eq!(proof_of("1H; 1H:1H; 2H:0; 1T:2T; 2T:1H"), Argument::Forward { monsters: vec![heads] });
    assert_eq!(proof_of("100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut"), remainder(3));
    assert_eq!(proof_of("100H; 21H:0; 4H:1985H; dies=on-last-cut"), remainder(7));
    assert_eq!(proof_of("9H; 5H:2H; 7H:10H; dies=on-last-cut"), remainder(3));
    assert_eq!(proof_of("5H2T; 1H:2H; 1T:0"), Argument::NeverFalls { weights: heads });
    assert_eq!(proof_of("9H; 5H:2H; 1H:2H"), Argument::Backward { monsters: vec![], counts: vec![] });
    let chameleons = "13H15T17W; 1H1T:2W; 1H1W:2T; 1T1W:2H; goal=45H; goal=45T; goal=45W";
    assert!(matches!(proof_of(chameleons), Argument::Remainder { modulus: 3, .. }));
    for trap in [
        "10H8T; 3T:1T; 3H:4H3T; 1H:0",
        "12H4T; 3T:4T; 4H:1H; 1T:0; dies=on-last-cut",
        "999999999999H; 1H:1H; 2H:0; 1T:2T; 2T:1H",
    ] {
        let Argument::Classes { classes, .. } = proof_of(trap) else { panic!("{trap}") };
        assert!(classes.len() <= 3, "{trap}: {classes:?}");
    }
}

#[test]
fn a_remainder_is_read_at_the_finishing_cuts_too() {
    let dragon = "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut";
    let reading = readings(&puzzle(dragon), &proof_of(dragon)).remove(0);
    assert_eq!((reading.start.as_str(), reading.endings.join(" ").as_str()), ("1", "0 2"));
}

#[test]
fn huge_monsters_under_every_variation() {
    for (text, fewest) in [
        ("1000000000H; 6H:3H; 8H:2H; 1H:4H; dies=on-last-cut; overcut", 166_666_667),
        ("1000000000000H5T; 3H1T:0; overcut", 333_333_333_334),
        ("1000000H1T; 1H1T:1W; 1W:1T; goal=1T", 2_000_000),
        ("1000000H; 1H:2T; 1T:0; limit=1000001", 3_000_000),
        ("1H; 1H:2H; 5H:0; goal=1000000000000H", 999_999_999_999),
    ] {
        let verdict = solve(&puzzle(text));
        assert_eq!(verdict.fewest_swings(), Some(fewest), "{text}");
        assert!(check(&puzzle(text), &verdict));
    }
}

#[test]
fn a_long_plan_found_by_search_is_folded_into_runs() {
    let Verdict::Slain { plan, .. } = solve(&puzzle("50H1T; 1H1T:1W; 1W:1T; goal=1T")) else { panic!() };
    assert_eq!(plan, [Run { moves: vec![0, 1], times: 50 }]);
}

#[test]
fn a_plan_too_long_to_count_is_undecided() {
    let verdict = solve(&puzzle("1000000000000H; 1H:10000T; 1T:10000W; 1W:0"));
    assert_eq!(verdict, Verdict::Undecided { at_least: (1 << 53) - 1, reason: Obstacle::TooLong });
}

#[test]
fn surprises_are_as_hard_as_asked() {
    for difficulty in DIFFICULTIES {
        for seed in 0..10 {
            let puzzle = finish(async |meter| surprise(difficulty, seed, meter).await);
            assert!(difficulty.shape().swings.contains(&solve(&puzzle).fewest_swings().unwrap()));
        }
    }
}
