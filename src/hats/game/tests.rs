use super::bounds::{BoundReason, bound};
use super::plan::{GamePlan, GameRule};
use super::rules::candidates;
use super::solve::{SolvedGame, solve};
use super::{Game, Posed, Speaking, Word};
use crate::hats::Color;
use crate::hats::riddle::Sight;
use crate::hats::size::count_up;
use crate::meter::finish;
use crate::testing::{progress_of, seeded};
use proptest::collection::vec;
use proptest::prelude::*;

fn solved(game: &Game) -> SolvedGame {
    finish(async |meter| solve(game, meter).await.0)
}

fn posed(people: usize, sight: Sight, speak: Speaking) -> Posed {
    Posed { colors: None, stock: None, sees: sight.among(people), speak, right: None, pass: false }
}

fn passing(people: usize) -> Game {
    Game::new(Posed { pass: true, ..posed(people, Sight::All, Speaking::Together) }).unwrap()
}

/// The definition, word for word.
mod plainly {
    use super::*;

    pub fn deals(game: &Game) -> Vec<Vec<Color>> {
        let (mut deal, mut deals) = (vec![0; game.people()], vec![]);
        loop {
            if game.check_deal(&deal).is_ok() {
                deals.push(deal.clone());
            }
            if !count_up(&mut deal, game.colors() as u8) {
                return deals;
            }
        }
    }

    pub fn worth(game: &Game, deals: &[Vec<Color>], said: &[Vec<Word>]) -> u64 {
        let counts = deals.iter().zip(said).map(|(hats, said)| {
            let right = (0..hats.len()).filter(|&who| said[who] == Some(hats[who])).count();
            (right, said.iter().flatten().count() - right)
        });
        match game.right {
            None => counts.map(|(right, _)| right).min().unwrap() as u64,
            Some(needed) => {
                counts.filter(|&(right, wrong)| right >= needed && !(game.pass && wrong > 0)).count() as u64
            }
        }
    }

    pub fn situation(game: &Game, who: usize, hats: &[Color], said: &[Word]) -> (Vec<Color>, Vec<Word>) {
        let heard = if game.speak == Speaking::InTurn { said[..who].to_vec() } else { vec![] };
        (game.sees[who].iter().map(|&other| hats[other]).collect(), heard)
    }

    /// Tries every way for the next person to speak. Nothing if that takes more than `tries`.
    pub fn best(game: &Game, deals: &[Vec<Color>], said: &[Vec<Word>], tries: &mut u32) -> Option<u64> {
        let (who, words) = (said[0].len(), game.words());
        *tries = tries.checked_sub(1)?;
        if who == game.people() {
            return Some(worth(game, deals, said));
        }
        let situations: Vec<_> =
            deals.iter().zip(said).map(|(hats, said)| situation(game, who, hats, said)).collect();
        let mut distinct = situations.clone();
        distinct.sort();
        distinct.dedup();
        let (mut choice, mut most) = (vec![0; distinct.len()], 0);
        loop {
            let word = |situation| words[usize::from(choice[distinct.binary_search(situation).unwrap()])];
            let longer: Vec<_> =
                said.iter().zip(&situations).map(|(said, now)| [said, &[word(now)][..]].concat()).collect();
            most = most.max(best(game, deals, &longer, tries)?);
            if !count_up(&mut choice, words.len() as u8) {
                return Some(most);
            }
        }
    }
}

fn any_game(most_people: usize) -> impl Strategy<Value = Game> {
    let hats = (2..=3u8, proptest::option::of(vec(0..=3usize, 1..=4)));
    let manner = (any::<bool>(), proptest::option::of(0..60usize), proptest::bool::weighted(0.3));
    let game = (1..=most_people, hats, 0..4usize, any::<u32>(), manner);
    game.prop_filter_map("too few hats", |(people, (colors, stock), kind, bits, (together, right, pass))| {
        let sees =
            |who, other| [other > who, true].get(kind).copied().unwrap_or(bits >> (5 * who + other) & 1 == 1);
        let posed = Posed {
            colors: stock.is_none().then_some(colors),
            stock,
            sees: (0..people)
                .map(|who| (0..people).filter(|&other| other != who && sees(who, other)).collect())
                .collect(),
            speak: if together { Speaking::Together } else { Speaking::InTurn },
            right: right.map(|right| 1 + right % people),
            pass,
        };
        Game::new(posed).ok()
    })
}

fn played_everywhere(game: &Game, plan: &GamePlan, deals: &[Vec<Color>]) -> Vec<Vec<Word>> {
    deals.iter().map(|hats| plan.play(game, hats).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn it_agrees_with_trying_every_plan(game in any_game(3)) {
        let deals = plainly::deals(&game);
        let best = plainly::best(&game, &deals, &vec![vec![]; deals.len()], &mut 20_000);
        prop_assume!(best.is_some());
        let solved = solved(&game);
        prop_assert_eq!((Some(solved.best), Some(solved.at_most)), (best, best));
    }

    #[test]
    fn a_plan_is_worth_what_is_claimed_and_uses_only_what_its_speaker_sees_and_hears(game in any_game(4)) {
        let deals = plainly::deals(&game);
        prop_assume!(deals.len() <= 16);
        let solved = solved(&game);
        let said = played_everywhere(&game, &solved.plan, &deals);
        prop_assert_eq!(plainly::worth(&game, &deals, &said), solved.best);
        for who in 0..game.people() {
            let mut words = std::collections::BTreeMap::new();
            for (hats, said) in deals.iter().zip(&said) {
                let situation = plainly::situation(&game, who, hats, said);
                prop_assert_eq!(*words.entry(situation).or_insert(said[who]), said[who]);
            }
        }
    }

    #[test]
    fn each_rule_saves_what_it_promises_and_beats_no_bound(game in any_game(5)) {
        let deals = plainly::deals(&game);
        prop_assert_eq!((game.deals().listed(), game.deal_count()), (deals.clone(), Some(deals.len() as u64)));
        for candidate in candidates(&game) {
            let said = played_everywhere(&game, &GamePlan::new(&game, candidate.rule), &deals);
            let worth = plainly::worth(&game, &deals, &said);
            prop_assert!(worth <= bound(&game).at_most && (game.right.is_some() || worth >= candidate.saves as u64));
        }
    }
}

#[test]
fn those_who_may_pass_win_the_published_numbers_of_deals() {
    let answers: Vec<_> = [3, 4, 5, 6, 7, 15].map(|people| solved(&passing(people))).into();
    assert_eq!(answers.iter().map(|answer| answer.best).collect::<Vec<_>>(), [6, 12, 25, 52, 112, 30_720]);
    assert!(answers.iter().all(|answer| answer.best == answer.at_most));
    assert_eq!(answers[4].plan.rule, GameRule::Hamming { size: 7, members: vec![] });
}

#[test]
fn rules_and_counting_settle_a_thousand_people() {
    for (sight, speak, saved) in [
        (Sight::Ahead, Speaking::InTurn, 999),
        (Sight::All, Speaking::Together, 500),
        (Sight::Ahead, Speaking::Together, 0),
    ] {
        let SolvedGame { deals, best, at_most, .. } = solved(&Game::new(posed(1000, sight, speak)).unwrap());
        assert_eq!((deals, best, at_most), (None, saved, saved));
    }
}

#[test]
fn no_bound_is_below_the_best_that_trying_every_plan_finds() {
    let mut reasons = std::cell::RefCell::new(vec![]);
    let games = any_game(3).prop_filter("a stock", Game::is_unlimited);
    let result = proptest::test_runner::TestRunner::new(seeded(400)).run(&games, |game| {
        let deals = plainly::deals(&game);
        if let Some(best) = plainly::best(&game, &deals, &vec![vec![]; deals.len()], &mut 20_000) {
            prop_assert!(bound(&game).at_most >= best);
            reasons.borrow_mut().push(bound(&game).reason);
        }
        Ok(())
    });
    result.unwrap();
    assert!(
        [BoundReason::Chance, BoundReason::FirstWord].iter().all(|reason| reasons.get_mut().contains(reason))
    );
}

#[test]
fn the_line_is_settled_at_once_and_with_passing_in_any_colours() {
    for (people, colors) in [(3, 4), (5, 2), (7, 3), (4, 8)] {
        let deals = u64::from(colors).pow(people as u32);
        let with_some_of_a_colour = deals - u64::from(colors - 1).pow(people as u32);
        for (speak, right, pass, best) in [
            (Speaking::InTurn, None, true, with_some_of_a_colour),
            (Speaking::Together, None, true, deals / u64::from(colors)),
            (Speaking::Together, Some(1), false, with_some_of_a_colour),
            (Speaking::Together, Some(people), false, 1),
            (Speaking::InTurn, Some(people), false, deals / u64::from(colors)),
        ] {
            let posed = Posed { colors: Some(colors), right, pass, ..posed(people, Sight::Ahead, speak) };
            let answer = solved(&Game::new(posed).unwrap());
            assert_eq!((answer.best, answer.at_most), (best, best));
        }
    }
}

#[test]
fn known_rules_are_found_however_the_people_are_numbered() {
    // Taking every seventh person scrambles the numbers.
    let ring = |people: usize, steps: &[usize]| {
        let sees = (0..people).map(|who| steps.iter().map(|step| (who + 7 * step) % people).collect());
        Posed { sees: sees.collect(), ..posed(people, Sight::All, Speaking::Together) }
    };
    let mut triangle = vec![vec![]; 12];
    (triangle[2], triangle[5], triangle[9]) = (vec![0, 5, 9], vec![2, 9], vec![2, 5]);
    triangle[0] = vec![2];
    for (posed, best) in [
        (ring(11, &[1]), 1),
        (ring(200, &[1]), 1),
        (ring(100, &[1, 99]), 50),
        (Posed { right: Some(6), ..ring(12, &[1, 11]) }, 4096),
        (Posed { colors: Some(3), right: Some(1), ..ring(6, &[1, 5]) }, 729),
        (Posed { sees: triangle, pass: true, ..ring(12, &[]) }, 3072),
    ] {
        assert_eq!(solved(&Game::new(posed).unwrap()).best, best);
    }
}

#[test]
fn a_long_search_pauses_often() {
    assert!(progress_of(async |meter| solve(&passing(6), meter).await).len() > 100);
}

#[test]
fn a_bad_game_or_a_plan_for_another_is_refused_by_its_field() {
    let line = || posed(3, Sight::Ahead, Speaking::InTurn);
    let refused = |posed| Game::new(posed).unwrap_err().field().to_owned();
    assert_eq!(refused(Posed { colors: Some(2), stock: Some(vec![3, 3]), ..line() }), "stock");
    assert_eq!(refused(Posed { stock: Some(vec![1, 1]), ..line() }), "stock");
    assert_eq!(refused(Posed { sees: vec![vec![0]], ..line() }), "sees");
    assert_eq!(refused(Posed { pass: true, ..posed(21, Sight::All, Speaking::Together) }), "people");
    let line = Game::new(line()).unwrap();
    for (plan, game) in [(solved(&passing(3)).plan, &line), (solved(&line).plan, &passing(3))] {
        assert_eq!(plan.play(game, &[0, 0, 0]).unwrap_err().field(), "plan");
    }
}

#[test]
fn neighbours_are_a_ring_of_any_size() {
    assert_eq!(Sight::Neighbours.among(1), [[0; 0]]);
    assert_eq!(Sight::Neighbours.among(2), [[1], [0]]);
    assert_eq!(Sight::Neighbours.among(4), [[1, 3], [0, 2], [1, 3], [0, 2]]);
}
