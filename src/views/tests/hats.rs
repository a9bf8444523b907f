use super::{out_of_range, refusal, typed};
use crate::error::{Problem, Result};
use crate::hats::Plan;
use crate::hats::card::Rule;
use crate::hats::composed::{Composed, Others, Tells};
use crate::hats::summary::Named;
use crate::meter::finish;
use crate::views::hats::card::{self, RuleInput, TurnInput};
use crate::views::hats::class::{self, ClassInput, DealInput};
use crate::views::hats::code::{self, InterviewInput, RowsInput, SortedInput};
use crate::views::hats::heaps::{self, HeapsInput, Sorting};
use crate::views::hats::line::{self, LineInput};
use crate::views::hats::mosaic::{self, MosaicInput};
use crate::views::hats::patterns::{self, PatternsInput};
use crate::views::hats::planner::{self, PlannerInput};
use crate::views::hats::plans::{self, ScoreInput};
use crate::views::hats::size::SizeInput;
use crate::views::hats::table::{self, TableInput};
use crate::views::hats::team::{self, TeamInput};
use crate::views::input::Nothing;

fn size(prisoners: f64) -> SizeInput {
    SizeInput { prisoners: Some(prisoners), colors: None }
}

#[test]
fn typed_hats_give_a_line_its_size_and_the_reader_stops_it() -> Result<()> {
    let view = line::view(LineInput { hats: typed("r, b G"), you: Some(1.0), ..LineInput::default() })?;
    assert_eq!((view.size.prisoners, view.size.colors, view.hats, view.last), (3, 3, vec![0, 1, 2], 1));
    Ok(())
}

#[test]
fn a_number_that_does_not_fit_is_refused_with_its_name_and_limits() {
    for prisoners in [f64::NAN, f64::INFINITY, 0.0, 2.5, 1001.0, 1e300] {
        let input = LineInput { prisoners: Some(prisoners), ..LineInput::default() };
        assert_eq!(refusal(line::view(input)), out_of_range("prisoners", 1, 1000));
    }
    let slips = LineInput { slips: vec![10.0], ..LineInput::default() };
    assert_eq!(refusal(line::view(slips)), out_of_range("slips", 0, 9));
    let few = LineInput { hats: typed("RB"), prisoners: Some(3.0), ..LineInput::default() };
    assert_eq!(refusal(line::view(few)).1, Problem::HatCount { count: 3 });
}

#[test]
fn plans_are_scored_over_every_line() -> Result<()> {
    let input = ScoreInput { prisoners: 6, colors: 2, plan: Plan::Pairs };
    let score = finish(async |meter| plans::score(input, meter).await)?;
    assert_eq!((score.guaranteed, score.lines), (3, plans::view(size(6.0))?.lines));
    Ok(())
}

#[test]
fn a_table_is_filled_in_grown_and_checked() -> Result<()> {
    let by_hand = |signals| TableInput { signals: typed(signals), ..TableInput::default() };
    assert!(table::by_hand(by_hand("0 1 1 0"))?.table.works && !table::by_hand(by_hand("011-"))?.table.works);
    assert_eq!(refusal(table::by_hand(by_hand("012"))).0, "signals");
    assert_eq!(finish(async |meter| table::every_table(by_hand("----"), meter).await)?.working, 2);

    let grown = table::growing(TableInput { step: Some(2.0), ..TableInput::default() })?;
    let rows = [(vec![0, 0, 0], 0), (vec![1, 0, 1], 0), (vec![1, 1, 0], 1), (vec![0, 1, 1], 1)];
    assert_eq!(grown.page.rows, rows);
    let checked = table::checking(TableInput::default())?;
    assert_eq!(checked.left.last(), Some(&(1, vec![checked.truth])));
    Ok(())
}

#[test]
fn counting_reds_separates_and_the_search_finds_something_smaller() -> Result<()> {
    let reds = PatternsInput { summary: Some(Named::Reds), ..PatternsInput::default() };
    let found = finish(async |meter| patterns::sorted(reds, meter).await)?;
    assert_eq!((found.values, found.sorted.heaps.len(), found.sorted.separates), (10, 10, true));
    let rows = PatternsInput { summary: Some(Named::Row), ..PatternsInput::default() };
    let found = finish(async |meter| patterns::sorted(rows, meter).await)?;
    let rest = &found.sorted.heaps[6];
    assert_eq!((found.values, &rest.value, rest.rows, rest.clashes), (512, &None, 506, false));
    let found = finish(async |meter| patterns::discovery(PatternsInput::default(), meter).await)?.unwrap();
    assert_eq!((found.values, found.recipe.divisor), (2, 2));
    assert_eq!(patterns::view(PatternsInput::default())?.recipe.points, [0, 1]);
    Ok(())
}

#[test]
fn the_planners_solution_is_pairs() -> Result<()> {
    let (tells, others) = (Tells::Next, Others::Repeat);
    assert_eq!(planner::solution(Nothing {})?, Some(Composed { team: 2, tells, others }));
    assert!(planner::view(PlannerInput { team: Some(2.0), tells, others })?.is_good);
    assert!(!planner::view(PlannerInput { team: Some(3.0), tells, others })?.is_good);
    Ok(())
}

#[test]
fn a_grown_team_keeps_the_readers_own_signals() -> Result<()> {
    let input = TeamInput { prisoners: Some(4.0), table: typed("1001"), grown: true, signals: None };
    let view = team::view(input)?;
    assert_eq!((view.kept, view.solution), (vec![0, 2, 4, 6], vec![1, 0, 0, 1, 0, 1, 1, 0]));
    assert_eq!(refusal(team::view(TeamInput { table: typed("1111"), ..TeamInput::default() })).0, "table");
    Ok(())
}

#[test]
fn the_mosaics_clues_end_with_the_signal_and_leave_one_row() -> Result<()> {
    let unused = mosaic::view(MosaicInput { clues: vec![2.0], ..MosaicInput::default() })?.unused;
    assert_eq!(unused, [1, 3, 5, 6, 7, 8, 9, 0]);
    let clues = unused.iter().chain(&[2]).map(|&clue| clue as f64).collect();
    let end = mosaic::view(MosaicInput { clues, ..MosaicInput::default() })?;
    assert_eq!((end.unused, end.finalists), (vec![], vec![end.truth]));
    Ok(())
}

#[test]
fn the_heaps_solution_is_the_smallest() -> Result<()> {
    let sorted_by = |summary| heaps::view(HeapsInput { summary, ..HeapsInput::default() });
    assert!(sorted_by(Sorting::Blues)?.sorted.separates && !sorted_by(Sorting::Changes)?.sorted.separates);
    let usual = sorted_by(Sorting::Points)?;
    let points = Some(usual.solution.points.into_iter().map(f64::from).collect());
    let divisor = Some(usual.solution.divisor.into());
    let solved = heaps::view(HeapsInput { table: None, summary: Sorting::Points, points, divisor })?;
    assert!(solved.is_smallest && !usual.is_smallest);
    Ok(())
}

#[test]
fn a_wrong_signal_comes_round_again_and_the_card_frees_its_reader() -> Result<()> {
    let view = card::rule(RuleInput { answers: vec![1.0, 0.0, 1.0, 1.0], ..RuleInput::default() })?;
    assert_eq!((view.asked.map(|row| row.count), view.right_rule), (Some(7), Some(Rule::Odd)));
    let turn = card::turn(TurnInput { seed: 3.0, prisoners: 10.0, you: 4.0, ..TurnInput::default() })?;
    assert_eq!(turn.word, turn.hats[4]);
    Ok(())
}

#[test]
fn every_slip_but_the_last_prisoners_is_cancelled() -> Result<()> {
    let line = |seed, slip| card::turn(TurnInput { seed, slip, prisoners: 10.0, ..TurnInput::default() });
    for (seed, slip) in (1..=5).flat_map(|seed| (0..10).map(move |slip| (seed, slip))) {
        assert_eq!(line(seed.into(), Some(slip.into()))?.is_cancelled, slip < 9);
    }
    assert!(!line(0.0, None)?.is_cancelled);
    Ok(())
}

#[test]
fn a_seat_sees_only_the_hats_ahead_that_the_cards_show() -> Result<()> {
    let deal = || DealInput { prisoners: 6.0, colors: 2.0, seed: 7.0, round: 2.0 };
    let seat = class::view(ClassInput { deal: deal(), seat: Some(2.0), ..ClassInput::default() })?;
    let (round, hats) = &class::paper(deal())?.rounds[0];
    assert!(seat.outcome.is_none());
    assert_eq!((*round, &hats[2..]), (2, &seat.ahead[..]));
    Ok(())
}

#[test]
fn a_programs_answers_are_judged() -> Result<()> {
    // The first names the hat ahead, and the second repeats it.
    let input = |answers: &[Vec<f64>]| InterviewInput { size: size(2.0), answers: answers.into() };
    assert_eq!(code::questions(input(&[]))?, [(vec![], vec![0]), (vec![], vec![1])]);
    assert_eq!(code::plan(input(&[vec![0.0, 1.0], vec![0.0, 1.0]]))?.score.guaranteed, 1);
    let rows = vec![vec![0.0, 0.0], vec![0.0, 1.0]];
    assert!(code::table(RowsInput { size: size(2.0), rows })?.clash.is_some());
    assert!(code::summary(SortedInput { size: size(3.0), heaps: vec![0.0, 1.0, 1.0, 0.0] })?.separates);
    assert_eq!(code::view(size(3.0))?.rows.len(), 4);
    Ok(())
}
