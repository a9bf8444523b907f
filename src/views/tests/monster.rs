use super::{out_of_range, refusal, typed};
use crate::error::{Problem, Result};
use crate::meter::finish;
use crate::monster::fight::Condition;
use crate::monster::practice::surprise::Difficulty;
use crate::monster::reasons::order::Order;
use crate::monster::rules::parts::Parts;
use crate::monster::textbook::Method;
use crate::views::input::Nothing;
use crate::views::monster::code::{self, CallsInput, CountsInput, MovesInput};
use crate::views::monster::fight::{self, FightInput, RulesInput};
use crate::views::monster::ladder::{self, ClaimInput, FoeInput};
use crate::views::monster::ledger::{self, LedgerInput};
use crate::views::monster::maker::{self, SurpriseInput};
use crate::views::monster::map::{self, MapInput, WindowInput};
use crate::views::monster::proof::{self, ProofInput};
use crate::views::monster::runaway;
use crate::views::monster::search::{self, SearchInput, TraceInput};
use crate::views::monster::solved::{self, MonsterInput};

fn played(list: &str) -> FightInput {
    FightInput { played: typed(list), ..FightInput::default() }
}

#[test]
fn the_solvers_entries_slay_the_monster_in_a_fight() -> Result<()> {
    let input = MonsterInput { rules: None, monster: Parts([3, 3, 0, 0]) };
    let entries = finish(async |meter| solved::solve(input, meter).await)?.entries;
    let end = fight::view(played(&entries.join(",")))?.beats.pop().unwrap();
    assert_eq!((end.condition, end.swings), (Condition::Dead, 9.0));
    assert_eq!(finish(async |meter| solved::retreat(played("1,3,1,2,3"), meter).await)?, 4);
    Ok(())
}

#[test]
fn a_bad_fight_names_its_attribute() {
    let undone = FightInput { undone: typed("0,1"), ..played("1") };
    assert_eq!(refusal(fight::view(undone)), ("undone".into(), Problem::IllegalSwing { swing: 2 }));
    assert_eq!(refusal(fight::view(played(&"0".repeat(20_001)))).1, Problem::TooLong { max: 20_000 });
    assert_eq!(refusal(fight::view(FightInput { rules: typed("3H"), ..played("") })).0, "rules");
}

#[test]
fn a_search_is_opened_and_recorded() -> Result<()> {
    assert_eq!(search::view(SearchInput { open: typed("s"), ..SearchInput::default() })?.tree.levels, [3]);
    let input = TraceInput { rules: None, method: Method::Deepening, depth: None, path: typed("1") };
    let trace = finish(async |meter| search::recording(input, meter).await)?;
    assert_eq!(
        (trace.totals.last(), trace.heights.len(), &trace.mine[..3]),
        (Some(&3080), 3080, &[1, 1, 0][..])
    );
    Ok(())
}

#[test]
fn a_map_has_the_page_of_its_chosen_monster() -> Result<()> {
    let at = map::name(MonsterInput { rules: None, monster: Parts([7, -1, 0, 0]) })?;
    let view = map::view(MapInput { at: Some(at), size: Some(4.0), ..MapInput::default() })?;
    assert_eq!((view.low, view.high), (Parts([5, 0, 0, 0]), Parts([9, 4, 0, 0])));
    let window = WindowInput { rules: None, low: view.low, high: view.high };
    assert_eq!(finish(async |meter| map::cells(window, meter).await)?[..5], [-1, 3, -1, 4, -1]);
    let first = MapInput { fight: Some(1.0), ..MapInput::default() };
    assert_eq!(finish(async |meter| map::routes(first, meter).await)?.route.len(), 10);
    assert_eq!(refusal(map::view(MapInput { axes: typed("HW"), ..MapInput::default() })).0, "axes");
    Ok(())
}

#[test]
fn the_runaway_never_ends_and_the_dragon_has_its_divisor() -> Result<()> {
    assert!(runaway::view(Nothing {})?.beats.iter().all(|beat| beat.condition == Condition::Alive));
    assert_eq!(proof::dragon(ProofInput::default())?.solution, Some(3));
    Ok(())
}

#[test]
fn the_solvers_fight_balances_the_ledger_under_each_way_of_winning() -> Result<()> {
    let own = ["7H; 3H:1H; 1H:2H; dies=on-last-cut", "5H2T; 2H:1T; goal=1H4T", "5H; 1H:2T; goal=no heads"];
    for rules in [None].into_iter().chain(own.map(typed)) {
        let input = RulesInput { rules: rules.clone() };
        let fewest = finish(async |meter| ledger::fewest_uses(input, meter).await)?.fewest;
        let uses = fewest.map(|fewest| fewest.into_iter().map(|uses| uses as f64).collect());
        let view = ledger::view(LedgerInput { rules, uses })?;
        assert!(view.ledger.is_balanced && view.order == Order::Wins, "{}", view.rules.text);
    }
    Ok(())
}

#[test]
fn a_ledger_can_balance_with_no_order_to_play_it_in_and_has_no_room_for_shares() -> Result<()> {
    let view = ledger::view(LedgerInput { rules: typed("1H; 2H:3H; 2H:0"), uses: Some(vec![1.0, 1.0]) })?;
    assert_eq!((view.ledger.is_balanced, view.order), (true, Order::NoneWins));
    let halving = ledger::view(LedgerInput { rules: typed("8H; H/2:0"), uses: None });
    assert_eq!(halving.err(), Some(Problem::HasShares.at("rules")));
    Ok(())
}

#[test]
fn the_maker_invents_rules_that_it_can_edit_and_print() -> Result<()> {
    let input = SurpriseInput { rules: None, difficulty: Difficulty::Easy, seed: 1 };
    let rules = Some(finish(async |meter| maker::surprising(input, meter).await)?);
    let view = maker::view(FightInput { rules: rules.clone(), ..FightInput::default() })?;
    assert_eq!(view.lines.lines().count(), 4);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let input = SurpriseInput { rules: rules.clone(), difficulty, seed: 1 };
        let sheet = finish(async |meter| maker::worksheet(input, meter).await)?;
        let swings: Vec<_> = sheet[..5].iter().filter_map(|(_, solved)| solved.verdict.swings()).collect();
        assert!(swings.len() == 3 && swings.iter().all(|count| difficulty.shape().swings.contains(count)));
        assert_eq!(sheet[5].0.text, view.rules.text);
    }
    assert!(maker::advising(RulesInput { rules: typed("3H; 1H:0; goals=1H, 1T") })?.is_some());
    Ok(())
}

#[test]
fn a_rungs_proof_is_accepted_as_a_claim() -> Result<()> {
    let foe = |rung| finish(async |meter| ladder::foe(FoeInput { rung, ..FoeInput::default() }, meter).await);
    let odd = foe(4.0)?;
    let claim = |divisor| ladder::claim(ClaimInput { rules: typed(&odd.rules), weights: vec![1.0], divisor });
    assert!(odd.answer.proof.is_some() && claim(Some(2.0))?.is_proof && !claim(None)?.is_proof);
    assert_eq!(refusal(foe(0.0)), out_of_range("rung", 1, ladder::view(Nothing {})?.rungs as i64));
    Ok(())
}

#[test]
fn only_thirds_prove_the_dragon_immortal() -> Result<()> {
    for divisor in [None, Some(2.0), Some(3.0), Some(4.0), Some(5.0)] {
        let view = proof::dragon(ProofInput { divisor })?;
        assert_eq!((view.claim.is_proof, view.solution), (divisor == Some(3.0), Some(3)));
    }
    Ok(())
}

#[test]
fn each_call_is_answered_by_its_own_rules() -> Result<()> {
    let swings = |rules| code::swings(CountsInput { rules: typed(rules), monster: vec![5.0, 0.0, 0.0, 0.0] });
    for (rules, heads_left) in [("5H; 1H:0", 4), ("5H; 1H:0", 4), ("5H; 2H:0", 3), ("5H; 1H:0", 4)] {
        assert_eq!(swings(rules)?.1, [(0, [heads_left, 0, 0, 0])]);
        assert!(swings("5H; what").is_err());
    }
    Ok(())
}

#[test]
fn a_programs_calls_and_moves_are_judged() -> Result<()> {
    let monster = |heads| vec![heads, 0.0, 0.0, 0.0];
    let rules = Some(code::tricky(Nothing {})?.remove(0).rules);
    let swings = code::swings(CountsInput { rules: rules.clone(), monster: monster(1.0) })?;
    assert_eq!(swings, (false, vec![(0, [0; 4])]));
    let calls = |heads: [f64; 3]| {
        code::calls(CallsInput { rules: rules.clone(), calls: heads.map(monster).into(), swings: 0 })
    };
    assert!(calls([10.0, 9.0, 8.0])?.is_in_levels && !calls([10.0, 9.0, 7.0])?.is_in_levels);
    assert_eq!(code::legal(MovesInput { rules: None, moves: vec![1, 1, 0] })?, [1]);
    let rivals = finish(async |meter| code::rivals(RulesInput::default(), meter).await)?;
    assert!(rivals.breadth.is_some() && rivals.breadth < rivals.deepening);
    Ok(())
}
