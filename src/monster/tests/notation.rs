use super::properties::puzzles;
use super::puzzle;
use crate::monster::Puzzle;
use crate::monster::rules::CLASSIC;
use crate::testing::seeded;
use proptest::prelude::*;

#[test]
fn the_ways_people_type_it_mean_the_same() {
    for typed in [
        "3h3t;1h:1h;2h:0;1t:2t;2t:1h;",
        "\u{feff}3T 3H\r\n\r\n1H -> 1H\r\n2H → nothing\r\n1T=>2T\r\n2T –> 1H\r\n",
        "3 heads, 3 tails; 1 head: 1 Head; 2 HEADS : Nothing; 1 tail -> 2 tails; 2 tails -> 1 head",
        "3\u{a0}heads and 3\u{a0}tails\t;1H:1H;2H:0H0T;1T:2T;2T:1H; dies = After regrowth; overcut=no; goal=0",
        "３Ｈ３Ｔ；１Ｈ：１Ｈ；2H:0;1T:2T;2T:1H\u{200b}",
    ] {
        assert_eq!(puzzle(typed).to_string(), CLASSIC, "{typed}");
    }
    assert_eq!(
        puzzle("1,000H,200T; 1 000 H:0; Limit: 2\u{202f}500").to_string(),
        "1000H200T; 1000H:0; limit=2500"
    );
    let settings = "10H; 6H:3H; 8H:2H; dies=on-last-cut; overcut; limit=40; goal=0; goal=1H";
    assert_eq!(puzzle(settings).to_string(), settings);
}

#[test]
fn errors_give_the_place_and_the_cause() {
    for (typed, expected) in [
        ("", "line 1, column 1: the rules must begin with the monster"),
        ("2H:0; 1T:2T", "line 1, column 1: the rules must begin with the monster"),
        ("3H3T", "line 1, column 5: the rules must have from 1 to 16 swings"),
        ("3H3X; 2H:0", "line 1, column 4: “x” is not a kind of part"),
        ("3H\r\n2H:0\r\n 1T 2H", "line 3, column 7: a swing needs “:”"),
        ("3H; 2H:", "line 1, column 8: expected a count of parts"),
        ("3H; 2:0", "line 1, column 5: 2 needs a kind of part"),
        ("3H; 0:1H", "line 1, column 5: a swing must cut at least one part"),
        ("3H2H; 2H:0", "line 1, column 4: “h” is given twice"),
        ("1.000H; 2H:0", "line 1, column 1: “1.000” is not a whole number"),
        ("1,5H; 2H:0", "line 1, column 1: “1,5” is not a whole number"),
        ("-3H; 2H:0", "line 1, column 1: must be a whole number from 0 to 1000000000000"),
        ("99999999999999999999999H; 2H:0", "must be a whole number from 0 to 1000000000000"),
        ("3H; 10001H:0", "line 1, column 5: must be a whole number from 0 to 10000"),
        ("3H; 2H:1T 1W:0", "line 1, column 13: “:0” was not expected here"),
        ("3H; 2H:0; dies=soon", "line 1, column 16: must be one of: after-regrowth, on-last-cut"),
        ("3H; 2H:0; limt=4", "line 1, column 11: “limt” is not a setting"),
        ("3H; 2H:0; limit=4; limit=5", "line 1, column 20: “limit” is given twice"),
        ("3H; 2H:0; title=%ff", "this % escape is not text"),
        (&format!("3H{}", "; 1H:0".repeat(17)), "from 1 to 16 swings"),
        (&format!("3H; 1H:0{}", "; goal=0".repeat(9)), "at most 8 goals"),
        (&format!("3H; 1H:0; title={}", "é".repeat(201)), "at most 200 characters"),
        (&format!("3H; 1H:0{}", " ".repeat(9_993)), "text: must be at most 10000 characters"),
    ] {
        let message = typed.parse::<Puzzle>().unwrap_err().to_string();
        assert!(message.contains(expected), "{typed}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_is_written_reads_back_the_same(
        mut puzzle in puzzles(500_000_000_000), title in "(?s).{0,40}", name in "[ ;<>&\"'%a3=\n\u{a0}；]{0,12}",
    ) {
        (puzzle.title, puzzle.moves[0].name) = (title, name);
        let text = puzzle.to_string();
        prop_assert!(!text.contains(['<', '>', '&', '"', '\'', '\n']));
        prop_assert_eq!(text.parse(), Ok(puzzle));
    }
}
