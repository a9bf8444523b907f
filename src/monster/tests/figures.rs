//! What the figures draw: written fights, the opened tree, and recorded searches.

use super::{classic, puzzle};
use crate::error::Problem;
use crate::meter::finish;
use crate::monster::fight::history::{Path, playable, read_runs, spelled_out, turning_point, write_run};
use crate::monster::fight::positions;
use crate::monster::reasons::map::{LONGEST_SIDE, survey};
use crate::monster::rules::parts::Parts;
use crate::monster::textbook::Method;
use crate::monster::textbook::trace::trace;
use crate::monster::textbook::tree::{Branch, Tree, read_ids};
use crate::monster::{Puzzle, Run};
use crate::testing::progress_of;

fn runs(list: &str) -> Vec<Run> {
    read_runs(&classic(3, 3), list).unwrap()
}

fn written(runs: &[Run]) -> String {
    runs.iter().map(write_run).collect::<Vec<_>>().join(",")
}

#[test]
fn a_fight_is_read_however_it_is_spaced_and_written_one_way() {
    assert_eq!(written(&runs(" 1, ３;2*500  0.1*4,3*1")), "1,3,2*500,0.1*4,3");
    assert_eq!(written(&spelled_out(&runs("0.1*2,3"), 5)), "0,1,0,1,3");
    assert_eq!(written(&spelled_out(&runs("0.1*2,3"), 4)), "0.1*2,3");
    for (list, max) in [("4", 3), ("1..2", 3), ("x", 3), ("1*0", (1 << 53) - 1), ("1*2*3", (1 << 53) - 1)] {
        let problem = read_runs(&classic(3, 3), list).unwrap_err();
        assert!(matches!(problem, Problem::OutOfRange { max: found, .. } if found == max), "{list}");
    }
}

#[test]
fn a_plan_too_long_for_an_attribute_is_not_playable() {
    assert_eq!(playable(&classic(3, 3), &vec![Run::once(0); 1000]).unwrap().len(), 1001);
    assert!(playable(&classic(3, 3), &vec![Run::once(0); 1001]).is_none());
}

#[test]
fn a_path_leaves_out_idle_swings_and_a_tree_follows_it_only_to_its_first_long_run() {
    let path = Path::new(&classic(3, 3), &runs("1,0,3,2*2000,3")).unwrap();
    let names: Vec<_> = path.monsters.iter().map(|&monster| classic(3, 3).name_of(monster)).collect();
    assert_eq!((path.moves, names.join(" ")), (vec![1, 3], "3H3T 1H3T 2H1T 2H2001T 3H1999T".into()));
}

#[test]
fn moves_that_cut_the_same_are_labelled_with_what_grows() {
    assert_eq!(puzzle("2H; 2H:0; 2H:1T; 1T:0").move_labels(), ["2H:0", "2H:1T", "1T"]);
}

#[test]
fn the_turning_point_is_the_last_monster_that_could_be_slain() {
    let rules = classic(3, 3);
    for idle_swings in 0..9 {
        let fight = positions(&rules, &runs(&format!("1,3,1,2,3{}", ",0".repeat(idle_swings)))).unwrap();
        let monsters: Vec<_> = fight.iter().map(|position| position.monster).collect();
        assert_eq!(finish(async |meter| turning_point(&rules, &monsters, meter).await), 4);
    }
}

fn opened(rules: &Puzzle, levels: usize) -> Tree {
    (0..levels).fold(Tree::new(rules, &[]), |tree, _| {
        Tree::new(rules, &tree.nodes.iter().map(|node| node.id.as_str()).collect::<Vec<_>>())
    })
}

#[test]
fn a_tree_counts_only_its_whole_levels() {
    let six = opened(&classic(3, 3), 6);
    assert_eq!((six.is_full, six.levels), (true, vec![3, 7, 17, 40, 89]));
    assert_eq!(Tree::new(&classic(3, 3), &read_ids("s, s.1").unwrap()).levels, [3]);
    assert_eq!(read_ids("s.1,t"), Err(Problem::Nodes));
}

#[test]
fn a_swing_that_changes_nothing_is_shown_once_and_again_where_it_is_all_there_is() {
    let first_move = |puzzle: &Puzzle, id: &str| {
        let node = opened(puzzle, 3).nodes.into_iter().find(|node| node.id == id).unwrap();
        node.branches.unwrap()[0]
    };
    let shown = ["s", "s.2", "s.2.2"].map(|id| first_move(&classic(3, 3), id));
    assert!(shown == [Branch::Useless, Branch::Dropped, Branch::Dropped]);
    assert!(first_move(&classic(3, 0), "s.1") == Branch::Useless);
}

#[test]
fn a_recorded_search_has_its_totals_and_its_win() {
    let [deepening, breadth] = [Method::Deepening, Method::Breadth]
        .map(|method| finish(async |meter| trace(&classic(3, 3), method, 20, meter).await));
    let totals = |stops: &[usize]| stops.iter().map(|&stop| deepening.visits[stop].total).collect::<Vec<_>>();
    assert_eq!(totals(&deepening.stops), [4, 15, 43, 111, 268, 604, 1347, 3007, 3080]);
    assert_eq!(breadth.visits.iter().filter(|visit| !visit.repeat).count(), breadth.result.visited);
    assert_eq!((breadth.stops.len(), breadth.monsters.len(), breadth.budget), (9, 59, 2000));
    let win = breadth.last_moves();
    let fight = positions(&classic(3, 3), &win.iter().copied().map(Run::once).collect::<Vec<_>>()).unwrap();
    assert_eq!((win.len(), fight[9].monster), (9, Parts::NONE));
    assert_eq!(breadth.along(&win).into_iter().filter(|&is_on| is_on).count(), 10);
}

#[test]
fn the_progress_of_a_map_only_rises() {
    let (rules, low) =
        (puzzle("3H3T; 2H3T:1H; 2H3T:4H4T; 2H1T:0; 3T:1H"), Parts([LONGEST_SIDE, LONGEST_SIDE, 0, 0]));
    let reports = progress_of(async |meter| survey(&rules, low, low + Parts([8, 8, 0, 0]), meter).await);
    assert!(reports.len() > 20 && reports.is_sorted(), "{reports:?}");
    assert!(reports[reports.len() - 1] > 0.9);
}
