//! What the reader of the lesson reasons with: levels and a ledger.

use crate::error::Result;
use crate::meter::finish;
use crate::monster::Puzzle;
use crate::monster::reasons::ledger::{ledger, near_miss};
use crate::monster::rules::CLASSIC;
use crate::monster::textbook::Method;
use crate::monster::textbook::trace::{plunge, trace};

#[test]
fn the_tree_explodes_unless_twins_are_merged() -> Result<()> {
    let puzzle: Puzzle = CLASSIC.parse()?;
    let levels = |method| finish(async |meter| trace(&puzzle, method, 6, meter).await).levels();
    assert_eq!(levels(Method::Deepening), [3, 7, 17, 40, 89, 179]);
    assert_eq!(levels(Method::Breadth)[..2], [3, 4]);
    Ok(())
}

#[test]
fn a_search_with_no_limit_cuts_one_tail_for_ever() -> Result<()> {
    assert_eq!(plunge(&CLASSIC.parse()?, 6), [1, 2, 2, 2, 2, 2]);
    assert_eq!(plunge(&"4H; 2H:0".parse()?, 6), [0, 0]);
    Ok(())
}

#[test]
fn no_ledger_balances_in_fewer_than_three_three_and_three() -> Result<()> {
    let puzzle: Puzzle = CLASSIC.parse()?;
    let all = (0..1000).map(|number| [0, number / 100, number / 10 % 10, number % 10]);
    let balanced: Vec<_> = all.filter(|uses| ledger(&puzzle, uses).is_balanced).collect();
    assert_eq!(balanced, [[0, 3, 3, 3], [0, 4, 7, 5]]);
    let misses = [[0, 2, 1, 2], [0, 3, 1, 2], [0, 3, 2, 3]].map(|uses| ledger(&puzzle, &uses).is_near_miss);
    assert_eq!(misses, [true, true, false]);
    assert_eq!(near_miss(&puzzle, &[0, 3, 3, 3]), Some(vec![0, 2, 1, 2]));
    Ok(())
}
