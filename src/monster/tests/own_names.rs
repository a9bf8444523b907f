//! Puzzles as people tell them: with shares, their own names, and goals that are conditions.

use super::puzzle;
use crate::meter::finish;
use crate::monster::reasons::explain::other_reading;
use crate::monster::textbook::{Method, search};
use crate::monster::verdict::Argument;
use crate::monster::{Verdict, check, solve};

fn checked(text: &str) -> Verdict {
    let verdict = solve(&puzzle(text));
    assert!(check(&puzzle(text), &verdict), "{text}: {verdict:?}");
    verdict
}

#[test]
fn shortest_plans_are_counted_and_say_what_they_leave() {
    let booths =
        "parts=red, blue, silver; 75 red, 75 blue; 2 red: 1 silver + 1 blue; 3 blue: 1 silver + 1 red";
    for (text, fewest, count, left) in [
        ("2022H; H/2+1H:0; H/3+2H:0; H/4+3H:0", 11, "7", [0; 4]),
        ("3H; H/2:23H; 1H:23H; 26H:23H; dies=on-last-cut", 10, "1", [0; 4]),
        ("24H; H/2:1H; 2*H/3:1H; dies=on-last-cut; goal=1H", 4, "1", [1, 0, 0, 0]),
        (&format!("{booths}; goal=stuck"), 103, "136243067815738368689817846471", [1, 2, 103, 0]),
        ("4H7T9W; 1H1T:2W; 1H1W:2T; 1T1W:2H; goal=one-kind", 7, "5", [0, 0, 20, 0]),
        ("2H; 1H:1T; goal=no H", 2, "1", [0, 2, 0, 0]),
        ("2H; 2H:1H1T; goal=no H; dies=on-last-cut", 1, "1", [0; 4]),
        ("3H2T; 1H:1W; 1T:1W; goal=no H; goal=no T", 2, "1", [3, 0, 2, 0]),
        // A swing that loses can still be made, so 2H is not stuck.
        ("4H; 2H:9H; 3H:1H; 4H:1T; limit=5; goal=stuck", 1, "1", [0, 1, 0, 0]),
        ("3H1T; 2H:5T; goal=equal; dies=on-last-cut", 1, "1", [1, 1, 0, 0]),
        ("3H; 2H:1T; 1T:0; goal=stuck; dies=on-last-cut", 2, "1", [1, 0, 0, 0]),
    ] {
        let Verdict::Slain { swings, at_least, ways, end, .. } = checked(text) else { panic!("{text}") };
        let found = (swings, at_least, ways.as_deref(), end.map(|end| end.counts()));
        assert_eq!(found, (fewest, fewest, Some(count), Some(left)), "{text}");
    }
}

#[test]
fn conditions_are_met_at_any_size() {
    let chameleons = "1000000000H1000000003T5W; 1H1T:2W; 1H1W:2T; 1T1W:2H; goal=one-kind";
    assert_eq!(checked(chameleons).fewest_swings(), Some(1_000_000_003));
    assert_eq!(checked("1000000000000H; 1H:3T; goal=equal").fewest_swings(), Some(250_000_000_000));
    let no_tails = "7H999999999999T; 2T:1H1W; 1T1W:3L; goal=no T";
    assert_eq!(checked(no_tails).fewest_swings(), Some(500_000_000_000));
    assert!(checked("1000000000H1000000000T; 2H:1T1W; 3T:1H1W; goal=stuck").swings().is_some());
}

#[test]
fn proofs_allow_for_shares_and_conditions() {
    let proof_of = |text| match checked(text) {
        Verdict::Impossible { proof } => proof.0,
        other => panic!("{text} gave {other:?}"),
    };
    let Argument::Classes { grouping, classes } = proof_of("1H; all H:2*H; 3H:0") else { panic!() };
    assert_eq!((grouping.modulus[0], classes.len()), (3, 2));
    assert!(matches!(proof_of("1H; 1H:5T; 1T:5H; goal=equal"), Argument::Remainder { .. }));
    assert!(matches!(proof_of("5H; 1H:2H; 2H:1H; goal=stuck"), Argument::Classes { .. }));
    assert!(matches!(proof_of("1001H; 2H:1T; 1T:2H1W; goal=no H"), Argument::Remainder { .. }));
    assert!(matches!(proof_of("5H; 1H:2H; 2H:2H1T; 1T:0; goal=no H"), Argument::NeverFalls { .. }));
    assert!(matches!(proof_of("9H; 2H:1H; 1H:2H1T; 1T:0; goal=no H"), Argument::Classes { .. }));
}

#[test]
fn inequalities_settle_what_no_one_count_does() {
    for text in [
        "1H; 1H1T:0; 1H:2H1T; overcut; goal=1T",
        "1T; 2H1T:1H; 1H:2H1T; overcut; goal=2H",
        "3H2T; 3H:2T; 1H1T:3H3T; 3H:3T; 2H2T:0; goal=3T",
        "4H4W; 1H2T:2H2T1W; 3W:1T3W; 2T:1H; 3H3W:0",
    ] {
        assert!(matches!(checked(text), Verdict::Impossible { .. }), "{text}");
    }
}

#[test]
fn greed_finds_a_plan_where_counting_does_not() {
    for text in [
        "226H129T; 3H3T:2H; 4T:2H; 3T:4T; dies=on-last-cut; overcut; goal=3T",
        "308H64T399W770L; 4T1L:1T; 4H4T3L:0; 4H1T1W:2T2W3L; 3H2T3W:4T1W; 4H1W1L:0; dies=on-last-cut; overcut",
    ] {
        assert!(checked(text).swings().is_some(), "{text}");
    }
}

#[test]
fn numbers_that_outgrow_are_never_taken_for_a_dead_end() {
    // The only way to win passes through 10^16 heads.
    let text = "1H4T; all H+1T:10000*H+1W; all H+4W:0";
    assert!(matches!(checked(text), Verdict::Undecided { at_least: 4, .. }));
    for method in [Method::Deepening, Method::Breadth] {
        let searched =
            finish(async |meter| search(&puzzle(text), method, 20, 1000, &mut |_, _, _, _| {}, meter).await);
        assert!(searched.stopped && !searched.found);
    }
}

#[test]
fn the_other_reading_is_offered_only_when_no_swing_could_be_the_last() {
    let swings = |text| other_reading(&puzzle(text)).map(|other| solve(&other).swings());
    assert_eq!(swings("100H; 10H:40H; 20H:2H; 30H:50H; 40H:4H"), Some(Some(4)));
    assert_eq!(swings("100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H"), Some(None));
    assert_eq!(swings("4H; all H:2*H"), Some(Some(1)));
    assert_eq!(swings("1H1T; 1H:1H1T; goal=one-kind"), Some(Some(1)));
    for text in ["101H; 2H:0", "9H; 5H:2H; goal=3H", "9H; 5H:2H; dies=on-last-cut", "9H; 5H:6H; goal=stuck"] {
        assert_eq!(swings(text), None, "{text}");
    }
}
