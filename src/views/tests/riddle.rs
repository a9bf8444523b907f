use super::{out_of_range, refusal, typed};
use crate::error::{Problem, Result};
use crate::hats::riddle::HatAnswer;
use crate::hats::riddle::notation::Seeing;
use crate::hats::riddle::story::Story;
use crate::meter::finish;
use crate::views::hats::riddle::{self, ReplyInput, RiddleDraft, RiddleInput};

fn story(input: RiddleInput) -> Result<Story> {
    finish(async |meter| riddle::story(input, meter).await)
}

fn wall(sees: &str, hats: &str, turns: &str) -> RiddleInput {
    let stock = Some(vec![2.0, 2.0]);
    RiddleInput { stock, sees: typed(sees), hats: typed(hats), turns: typed(turns), ..RiddleInput::default() }
}

#[test]
fn a_riddle_is_read_as_people_type_it_and_written_one_way() -> Result<()> {
    let input = || wall(" 1 2 ; 2; –;", "r, b, r, b", "0: No; 1:b + 2");
    let (seeing, turns) = (Seeing::Lists(riddle::view(input())?.riddle.sees), story(input())?.turns);
    let written = riddle::written(RiddleDraft { people: 4.0, stock: vec![2.0, 2.0], seeing, turns })?;
    assert_eq!([written.sees, written.turns], ["1,2;2;-;-", "0:no,1:B+2:no"]);
    Ok(())
}

#[test]
fn all_is_everyone_at_one_moment() -> Result<()> {
    let no = |who| HatAnswer::spoken(who, false, None);
    let input = RiddleInput { sees: typed("All"), turns: typed("all:no"), ..RiddleInput::default() };
    assert_eq!(story(input)?.turns, [[no(0), no(1), no(2)]]);
    Ok(())
}

#[test]
fn a_bad_riddle_names_its_cause() {
    let turn = |found: &str| ("turns".into(), Problem::Turn { found: found.into() });
    for (input, expected) in [
        (wall("behind", "RBRB", "0"), ("sees".into(), Problem::Sight)),
        (wall("1;2;3;4", "RBRB", "0"), out_of_range("sees", 0, 3)),
        (wall("ahead", "RRRB", "0"), ("hats".into(), Problem::NotInStock)),
        (wall("ahead", "RBRB", "first"), turn("first")),
        (wall("ahead", "RBRB", "0:rb"), turn("0:rb")),
        (wall("ahead", "RBRB", "99999999999999999999999"), out_of_range("turns", 0, 3)),
        (wall("ahead", "RBRB", "0:G"), out_of_range("turns", 0, 1)),
        (wall("ahead", "RBRB", "0:no"), ("turns".into(), Problem::NoDeal)),
    ] {
        assert_eq!(refusal(story(input)), expected);
    }
    assert!(story(RiddleInput { making: true, ..wall("ahead", "RBRB", "0:no") }).is_ok());
}

#[test]
fn a_lucky_guess_is_wrong_until_the_reader_can_know() -> Result<()> {
    let story = story(RiddleInput { hats: typed("RRR"), ..RiddleInput::default() })?;
    let judged = |heard, color: Option<u8>| {
        let trials = story.trials.clone();
        let reply = riddle::judgement(ReplyInput { trials, turns: 2, heard, color, unsure: color.is_none() });
        let reply = reply.unwrap();
        (reply.is_solved, reply.is_wrong, reply.is_guess, reply.objection.map(|dealt| dealt.hats[2]))
    };
    assert_eq!(judged(1, Some(0)), (false, true, true, Some(1)));
    assert_eq!(judged(1, None), (false, false, false, None));
    assert_eq!(judged(2, Some(0)), (true, false, false, None));
    assert_eq!(judged(2, Some(1)), (false, true, false, Some(1)));
    assert_eq!(judged(2, None), (false, true, false, None));
    Ok(())
}
