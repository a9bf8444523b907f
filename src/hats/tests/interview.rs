use crate::hats::Color;
use crate::hats::interview::Interview;
use crate::hats::score::score;
use crate::hats::size::Size;
use crate::meter::finish;

/// How many a plan saves for certain, and how many questions it was asked.
fn interviewed(size: Size, mut plan: impl FnMut(&[Color], &[Color]) -> Color) -> (usize, usize) {
    let (mut interview, mut asked) = (Interview::new(size), 0);
    for _ in 0..size.prisoners {
        let answers: Vec<_> = interview.questions().iter().map(|(heard, seen)| plan(heard, seen)).collect();
        asked += answers.len();
        interview.answer(&answers);
    }
    let word = |view: &crate::hats::plan::View| Ok(interview.word(view.heard, view.seen));
    (finish(async |meter| score(size, size, word, meter).await).unwrap().guaranteed, asked)
}

#[test]
fn a_plan_is_asked_only_what_can_come_up() {
    let size = Size::new(4, 2).unwrap();
    assert_eq!(interviewed(size, |_, _| 0), (0, 8 + 4 + 2 + 1));
    assert_eq!(interviewed(size, |heard, seen| heard.iter().chain(seen).sum::<Color>() % 2), (3, 4 * 8));
}

#[test]
fn a_plan_with_a_memory_never_saves_the_first_speaker() {
    for period in 1..40 {
        let mut calls = 0;
        let counting = |_: &[Color], _: &[Color]| {
            calls += 1;
            (calls / period % 2) as Color
        };
        assert!(interviewed(Size::new(4, 2).unwrap(), counting).0 < 4);
    }
}
