use super::arbitrary::puzzles;
use super::puzzle;
use crate::monster::Puzzle;
use crate::monster::notation::advice::{Doubt, advice};
use crate::monster::notation::format::Style;
use crate::monster::notation::names::add_name;
use crate::monster::rules::CLASSIC;
use crate::testing::seeded;
use proptest::prelude::*;

#[test]
fn a_name_is_read_in_either_case_in_any_alphabet() {
    for (name, shouted) in [("κόρες", "ΚΌΡΕΣ"), ("գլուխ", "ԳԼՈՒԽ"), ("đầu", "ĐẦU")]
    {
        let rules = |word| puzzle(&format!("parts={name}; 3 {word}; 1 {word}: 0"));
        assert_eq!(rules(shouted), rules(name));
    }
}

#[test]
fn an_accent_is_the_same_however_it_was_typed() {
    let ways = ["đầu bò", "đâ\u{300}u bo\u{300}", "ĐA\u{302}\u{300}U BÒ"];
    for name in ways {
        let [first, second, third] = ways;
        let read = puzzle(&format!("parts=x, {name}; 3 {first}; 2 {second}: 1 {third}"));
        assert_eq!((read.start[1], read.moves[0].cut[1], read.moves[0].grow[1]), (3, 2, 1));
    }
    assert_eq!(puzzle("3 Ko\u{308}pfe; 1 Flu\u{308}gel:0"), puzzle("3H; 1W:0"));
}

#[test]
fn the_ways_people_type_it_mean_the_same() {
    for typed in [
        "3h3t;1h:1h;2h:0;1t:2t;2t:1h;",
        "\u{feff}3T 3H\r\n\r\n1H -> 1H\r\n2H → nothing\r\n1T=>2T\r\n2T –> 1H\r\n",
        "3 heads, 3 tails; 1 head: 1 Head; 2 HEADS : Nothing; 1 tail -> 2 tails; 2 tails -> 1 head",
        "3\u{a0}heads and 3\u{a0}tails\t;1H:1H;2H:0H0T;1T:2T;2T:1H; dies = After regrowth; overcut=no; goal=0",
        "３Ｈ３Ｔ；１Ｈ：１Ｈ；2H:0;1T:2T;2T:1H\u{200b}",
        "\"3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H\"",
        "“3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H.”",
        "```text\n3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H\n```\n",
        "`3H3T`\n- `1H:1H`\n* 2H:0.\n• 1T:2T\n4. 2T:1H\n5) dies=after-regrowth.",
        "\u{202a}3H3T; \u{2066}1H\u{2069}:1H; 2H:0; 1T:2T; 2T:1H\u{202c}",
        "3H3T; 1H ⟹ 1H; 2H ➡\u{fe0f} 0; 1T ↦ 2T; 2T ==> 1H",
        "3H3T; cut 1 head: 1 head; Cut off 2 heads: nothing; cut 1 tail -> grow 2 tails; 2T:1H",
        "3 Köpfe und 3 SCHWÄNZE; 1 Kopf: 1 Kopf; 2 Koepfe: nichts; 1 Schwanz: 2 Schwänze; 2T:1H",
        "3 cabezas y 3 colas; 1 cabeza: 1 cabeza; 2 cabezas: nada; 1 cola: 2 colas; 2T:1H",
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
fn large_numbers_can_be_written_in_many_ways() {
    for typed in ["1'000'000", "1’000’000", "10^6", "10⁶", "1e6", "1E+6", "100×10^4", "1000 * 1000"] {
        assert_eq!(
            puzzle(&format!("{typed}H; 1H:0; limit={typed}")).to_string(),
            "1000000H; 1H:0; limit=1000000"
        );
    }
}

#[test]
fn shares_names_and_conditions_have_one_written_form() {
    for (typed, written) in [
        ("9H; 1 head + heads/2 -> 0", "9H; H/2+1H:0"),
        ("9H; 4*H/6:5×H; 2/3 H:H*5; 2H/3:all heads", "9H; 2*H/3:5*H; 2*H/3:5*H; 2*H/3:all H"),
        ("9H; all H, T/2, 1W, 2L:0", "9H; all H+T/2+1W2L:0"),
        ("9H; 1H:0; goal=Equal; goal=0; goal=one kind", "9H; 1H:0; goal=0; goal=one-kind; goal=equal"),
        (
            "2 Pennies; 1H -> 5 nickels; parts = penny / pennies, nickel/nickels.",
            "parts=penny/pennies, nickel/nickels; 2 pennies; 1 penny: 5 nickels",
        ),
        ("parts=红、蓝; 3红2蓝; 红/3:1蓝", "parts=红, 蓝; 3 红 + 2 蓝; 红/3: 1 蓝"),
        (
            "parts=Яблоко, gold  coin; 1 яблоко; all Gold Coin:0",
            "parts=Яблоко, gold coin; 1 Яблоко; all gold coin: 0",
        ),
        ("parts=d, e, f; 1d2e3f; 1e:0", "parts=d, e, f; 1 d + 2 e + 3 f; 1 e: 0"),
        // An own name wins, so the second kind needs another word.
        ("parts=T; 1T 2 tails; 1H:0", "parts=T; 1 T + 2 tails; 1 T: 0"),
        ("parts=lion, wolf; 3 legs 1 wing; 1H:1T", "parts=lion, wolf; 1 wing + 3 legs; 1 lion: 1 wolf"),
        ("parts=leg, wings; 3 legs 1 wing; 1 Bein:1 ala", "parts=leg, wings; 3 leg + 1 wings; 1 pata: 1 ala"),
        ("parts=Schwänze, Kopf; 3 Koepfe; 1 Schwanz:0", "parts=Schwänze, Kopf; 3 Kopf; 1 Schwänze: 0"),
        ("9H; ½H:⅔ of the tails; all the heads:1/3 de las colas", "9H; H/2:2*T/3; all H:T/3"),
        ("parts=½ dollar; 2 ½ dollar; ½ ½ dollar:0", "parts=½ dollar; 2 ½ dollar; ½ dollar/2: 0"),
        ("2H1T; 1H:0; goal=No tails; goal=no-H; goal=0H 0T", "2H1T; 1H:0; goal=0; goal=no H; goal=no T"),
        ("2H; 1H:0; goal=0 heads", "2H; 1H:0"),
        ("2H1T; 1H:1W; goal=keine Köpfe; goal=0H 2W", "2H1T; 1H:1W; goal=2W; goal=no H"),
        (
            "parts=tail, head; 3 heads; 1 tails:0; goal=no heads",
            "parts=tail, head; 3 head; 1 tail: 0; goal=no head",
        ),
        ("parts=yes, no; 1 no; 1 no:1 yes; goal=no no", "parts=yes, no; 1 no; 1 no: 1 yes; goal=no no"),
        (
            "parts=tail/tails, head/heads; 3 heads; 1 tail:0",
            "parts=tail/tails, head/heads; 3 heads; 1 tail: 0",
        ),
    ] {
        assert_eq!(puzzle(typed).to_string(), written);
        assert_eq!(puzzle(written), puzzle(typed));
    }
}

#[test]
fn a_title_keeps_its_marks_but_not_those_around_the_rules() {
    for (typed, title) in [
        ("1H; 1H:0; title=\"Rex\".", "\"Rex\"."),
        ("1H; 1H:0; title=\u{202a}Rex\u{202c}", "\u{202a}Rex\u{202c}"),
        ("1H; 1H:0; title\u{2066}=Rex", "\u{2066}=Rex"),
        ("`1H; 1H:0; title=Rex`", "Rex"),
        ("'1H; title=\"Rex\"; 1H:0'", "\"Rex\""),
    ] {
        assert_eq!(puzzle(typed).title, title);
    }
    let titled = puzzle("1H; 1H:0; title=Rex's 50% <b>%3B");
    assert_eq!(titled.written(Style::Readable), "1H\n1H:0\ntitle=Rex's 50% <b>%3B");
}

#[test]
fn what_was_probably_not_meant_is_pointed_out_and_mended() {
    for (typed, doubt, mended) in [
        ("3H3T; 1H:0; goals=1H, 1,000T", Doubt::OneGoal, "3H3T; 1H:0; goal=1H\ngoal=1,000T"),
        ("3H; 1H:0 name=Axe, 2H:0 name=Sword", Doubt::Swallowed, "3H; 1H:0 name=Axe\n2H:0 name=Sword"),
        ("3H; 1H:0; title=Rex, overcut", Doubt::Swallowed, "3H; 1H:0; title=Rex\novercut"),
        ("3H; 1H:0; title=50%50", Doubt::Escape, "3H; 1H:0; title=50%2550"),
    ] {
        let found = advice(typed).unwrap();
        assert_eq!((found.doubt, found.mended.as_str()), (doubt, mended));
        assert!(mended.parse::<Puzzle>().is_ok() && advice(mended).is_none(), "{mended}");
    }
    for meant in ["3H; 1H:0; goal=1H, 1T", "3H; 1H:0 name=Axe, 2 hands; title=50% of 3 heads%3B no overcut"] {
        assert_eq!(advice(meant), None);
    }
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
        ("3H3T, 1H:1H, 2H:0", "line 1, column 5: a comma only joins parts"),
        ("3H; 2H:0, 1T:2T", "line 1, column 9: a comma only joins parts"),
        ("3H; 1H:1H, 2H:0", "a comma only joins parts"),
        ("3H; 1H:0; goal=1H, 2H", "a comma only joins parts"),
        ("3Н3Т; 2H:0", "line 1, column 2: “Н” only looks like a Latin letter"),
        ("3H; one head: 0", "line 1, column 5: “one” is a number in words"),
        ("3H; cut zwei Köpfe: 0", "“zwei” is a number in words"),
        ("a trillion heads; 1H:0", "“a trillion” is a number in words"),
        ("2 million heads; 1H:0", "“million” is a number in words"),
        ("3H; 1H:0; limit=a trillion", "“a trillion” is a number in words"),
        ("3H; slash: 17H -> 5H", "line 1, column 5: a swing’s name comes after it, as in 2H:0 name=slash"),
        ("3H; H:0", "line 1, column 5: “H” alone could mean one or all"),
        ("3H; H/0:0", "must be a whole number from 1 to 10000"),
        ("3H; H/2+H/3:0", "“h” is given twice"),
        ("H/2; 1H:0", "only a swing can have a share"),
        ("3H; 1H:0; goal=stuk", "a goal is a monster"),
        ("3H; 1H:0; goal=no", "a goal is a monster"),
        (
            "3H1T; 1H:0; goal=0 tails",
            "column 18: write goal=0 if nothing at all may be left, or goal=no T if",
        ),
        ("parts=fox/foxes, hen; goal=0 fox; 1 fox; 1 fox:0", "or goal=no foxes if"),
        ("parts=toad, hen; 3t; 1 hen:0", "column 19: “T” could stand for “hen” or for “toad”"),
        ("parts=Wurm; 3 Wurm; W/2:0", "“W” could stand for “wings” or for “Wurm”"),
        ("parts=hen, hare; 3 hen; 1 hen:0; goal=no H", "“H” could stand for “hen” or for “hare”"),
        ("3H; 1H:0; Name: Big axe", "a name goes on its swing’s line, as in 2H:0 name=Big axe"),
        ("3H; 1H:3xT", "write 2*T for twice as many"),
        ("3 x geese; 1H:0", "or 2 geese for two"),
        ("8H; 1½H:0", "“1½” is not a whole number"),
        ("8H; all heads − 1:0", "column 15: a count cannot be taken from a share"),
        ("8H; 2H - 1T", "“:” comes before what grows"),
        ("2 red; 1 red:1 blue", "line 1, column 3: “red” is not a kind of part; use H, T, W or L"),
        ("2 red; 1 red:1 blue", "with the line parts=red, blue"),
        ("2 gems 3H; 1 gem:1 haed", "column 20: “haed” is not a kind of part; did you mean “head”?"),
        ("1H1T1W1L; 2 wngs:0", "did you mean “wings”?"),
        ("parts=apple/apples; 3 aples; 1 apple:0", "did you mean “apples”?"),
        ("parts=café, cafe\u{301}; 1H; 1H:0", "is given twice"),
        ("parts=leg, pata, Bein; 1H; 1H:0", "“Bein” cannot name a part"),
        ("1a 1b 1c 1d 1f; 1a:0", "“f” is not a kind of part, and there is room for only four"),
        ("parts=a, b, c, d, f; 1a; 1a:0", "room for only four"),
        ("parts=red, Red; 1H; 1H:0", "“Red” is given twice"),
        ("parts=10p; 1H; 1H:0", "“10p” cannot name a part"),
        ("parts=all; 1H; 1H:0", "“all” cannot name a part"),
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
        prop_assert_eq!(puzzle.written(Style::Readable).parse(), Ok(puzzle.clone()));
        prop_assert_eq!(text.parse(), Ok(puzzle));
    }

    #[test]
    fn any_name_that_is_accepted_reads_back_the_same(
        mut puzzle in puzzles(9),
        names in prop::collection::vec("((h|T|e|y|x|no|the|tails|leg|wolf|cut|nada|all|name|red|é|½|红|🍎|[ /-])){1,3}|.{1,3}", 1..=4),
    ) {
        for name in names {
            add_name(&mut puzzle.parts, &name).ok();
        }
        let puzzle = puzzle.tidied();
        prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()), "{}", puzzle);
        prop_assert_eq!(puzzle.monster_named(&puzzle.name_of(puzzle.start)), Ok(puzzle.start), "{}", puzzle);
    }
}
