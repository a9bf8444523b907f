use crate::hats::Color;
use crate::hats::riddle::judge::{Reply, judge};
use crate::hats::riddle::story::{Fall, Line, Story, tell};
use crate::hats::riddle::{Deal, Deduced, HatAnswer, MOST_PEOPLE, Riddle, deduce};
use crate::hats::size::count_up;
use crate::meter::finish;
use crate::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

fn sight(people: usize, sees: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    (0..people).map(|who| (0..people).filter(|&other| other != who && sees(who, other)).collect()).collect()
}

fn deduced(riddle: &Riddle, turns: &[Vec<HatAnswer>]) -> Deduced {
    finish(async |meter| deduce(riddle, turns, meter).await)
}

fn told(riddle: &Riddle, script: &[Vec<Line>], hats: &[Color], you: usize) -> Story {
    let deal = hats.iter().enumerate().fold(Deal::default(), |deal, (who, &hat)| deal.with(who, hat));
    finish(async |meter| tell(riddle, script, Some(deal), you, meter).await)
}

/// The definition, word for word.
mod plainly {
    use super::*;

    pub fn deals(riddle: &Riddle) -> Vec<Vec<Color>> {
        let (mut deal, mut deals) = (vec![0; riddle.people()], vec![]);
        loop {
            let worn = |color: usize| deal.iter().filter(|&&hat| usize::from(hat) == color).count();
            if (0..riddle.stock.len()).all(|color| worn(color) <= riddle.stock[color]) {
                deals.push(deal.clone());
            }
            if !count_up(&mut deal, riddle.stock.len() as u8) {
                return deals;
            }
        }
    }

    pub fn known(riddle: &Riddle, deals: &[Vec<Color>], deal: &[Color], who: usize) -> Option<Color> {
        let mut alike =
            deals.iter().filter(|other| riddle.sees[who].iter().all(|&seen| other[seen] == deal[seen]));
        alike.all(|other| other[who] == deal[who]).then_some(deal[who])
    }

    pub fn after(riddle: &Riddle, deals: &[Vec<Color>], turn: &[HatAnswer]) -> Vec<Vec<Color>> {
        let fits = |deal: &[Color], answer: &HatAnswer| match known(riddle, deals, deal, answer.who) {
            Some(color) => answer.knows && answer.color.is_none_or(|named| named == color),
            None => !answer.knows,
        };
        deals.iter().filter(|deal| turn.iter().all(|answer| fits(deal, answer))).cloned().collect()
    }
}

fn any_riddle() -> impl Strategy<Value = Riddle> {
    (1..=5usize, vec(0..=4usize, 1..=3), 0..4, any::<u32>()).prop_map(|(people, stock, kind, bits)| {
        let sees = |who, other| {
            [other > who, true].get(kind as usize).copied().unwrap_or(bits >> (5 * who + other) & 1 == 1)
        };
        Riddle::new(stock, sight(people, sees)).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// Most answers are true of one deal, since stories made up at random rarely can happen.
    #[test]
    fn deducing_agrees_with_the_definition(
        riddle in any_riddle(),
        truth: usize,
        script in vec(vec((0..60usize, 0..12u8), 0..4), 0..6),
    ) {
        let mut deals = plainly::deals(&riddle);
        let truth = deals.get(truth % deals.len().max(1)).cloned().unwrap_or(vec![0; riddle.people()]);
        let mut turns = vec![];
        for speakers in script {
            let answer = |&(who, manner): &(usize, u8)| {
                let who = who % riddle.people();
                let known = plainly::known(&riddle, &deals, &truth, who);
                match manner {
                    0 => HatAnswer::spoken(who, known.is_none(), None),
                    1 => HatAnswer::spoken(who, true, Some(0)),
                    _ => HatAnswer::spoken(who, known.is_some(), known.filter(|_| manner % 2 == 0)),
                }
            };
            let turn: Vec<_> = speakers.iter().map(answer).collect();
            deals = plainly::after(&riddle, &deals, &turn);
            turns.push(turn);
            let colors = |who: usize| (0..3).filter(|&color| deals.iter().any(|deal| deal[who] == color)).collect();
            let hats = (0..riddle.people()).map(colors).collect();
            prop_assert_eq!(deduced(&riddle, &turns), Deduced { deals: deals.len(), hats });
        }
    }

    #[test]
    fn a_story_is_true_of_its_hats_and_says_when_the_reader_can_know(
        riddle in any_riddle(),
        (truth, you) in (any::<usize>(), 0..60usize),
        speakers in vec(vec(0..60usize, 1..4), 0..6),
    ) {
        let (mut deals, you) = (plainly::deals(&riddle), you % riddle.people());
        let Some(truth) = deals.get(truth % deals.len().max(1)).cloned() else { return Ok(()) };
        let asked = |turn: &Vec<usize>| turn.iter().map(|who| Line::Asked(who % riddle.people())).collect();
        let story = told(&riddle, &speakers.iter().map(asked).collect::<Vec<_>>(), &truth, you);
        for heard in 0..=speakers.len() {
            let known = plainly::known(&riddle, &deals, &truth, you);
            prop_assert_eq!(judge(&story.trials, heard, speakers.len(), Reply::NotYet).right, known);
            prop_assert_eq!(story.left[heard], deals.len());
            prop_assert!(deals.contains(&truth));
            for dealt in story.drawn.iter().chain(story.trials.iter().flatten()) {
                prop_assert_eq!(dealt.fall.is_none_or(|fall| fall.turn >= heard), deals.contains(&dealt.hats));
                if let Some(fall) = dealt.fall.filter(|fall| fall.turn == heard) {
                    prop_assert_eq!(fall.known, plainly::known(&riddle, &deals, &dealt.hats, fall.answer.who));
                }
            }
            deals = plainly::after(&riddle, &deals, story.turns.get(heard).map_or(&[], |turn| turn));
        }
    }
}

#[test]
fn in_five_hats_the_first_answer_crosses_out_two_blues() {
    let riddle = Riddle::new(vec![3, 2], sight(3, |who, other| other > who)).unwrap();
    let answer = HatAnswer::spoken(0, false, None);
    let story = told(&riddle, &[vec![Line::Given(answer)], vec![Line::Asked(1)]], &[0, 0, 0], 2);
    let fallen = story.drawn.iter().find(|dealt| dealt.hats == [0, 1, 1]).unwrap();
    assert_eq!(fallen.fall, Some(Fall { turn: 0, answer, known: Some(0) }));
    assert_eq!(story.left, [7, 6, 4]);
}

#[test]
fn the_limit_is_on_the_deals_that_the_stock_allows() {
    let deals = |stock: &[usize]| {
        Riddle::new(stock.to_vec(), vec![vec![]; MOST_PEOPLE]).map(|riddle| deduced(&riddle, &[]).deals)
    };
    assert_eq!(deals(&[16, 16]), Ok(65_536));
    assert_eq!(deals(&[16, 1, 1, 1]), Ok(1 + 3 * 16 + 3 * 16 * 15 + 16 * 15 * 14));
    assert_eq!(deals(&[2, 2, 2, 2, 2, 2, 2, 1]), Ok(0));
    for stock in [&[16, 16, 1][..], &[1000; 8]] {
        assert_eq!(deals(stock).unwrap_err().field(), "stock");
    }
}

#[test]
fn when_all_raise_a_hand_for_red_and_none_knows_all_are_red() {
    let riddle = Riddle::new(vec![3, 3], sight(3, |_, _| true)).unwrap();
    let hands: Vec<_> = (0..3).map(|who| HatAnswer::by_hand(who, true, 0)).collect();
    let doubts = (0..3).map(|who| HatAnswer::spoken(who, false, None)).collect();
    assert_eq!(deduced(&riddle, std::slice::from_ref(&hands)).deals, 4);
    assert_eq!(deduced(&riddle, &[hands, doubts]), Deduced { deals: 1, hats: vec![vec![0]; 3] });
    assert_eq!(
        deduced(&riddle, &[vec![HatAnswer::by_hand(0, false, 0)]]).hats,
        [vec![0, 1], vec![1], vec![1]]
    );
}
