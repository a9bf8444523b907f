//! One line of hats, played from the back to the front.

use super::Color;
use super::plan::{Agreement, Plan, Reason, View};
use super::size::{LISTED_ROWS, PRISONERS, Size};
use crate::error::{Result, check_length, whole};
use crate::random::Random;
use serde::Serialize;
use tsify::Tsify;

/// The result of [`play_line`], with an entry for each position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Played {
    /// The word spoken.
    pub said: Vec<Color>,
    /// Whether it was the speaker's own hat.
    pub saved: Vec<bool>,
    /// The reasoning.
    pub(crate) turns: Vec<Turn>,
}

impl Played {
    pub(crate) fn freed(&self) -> usize {
        self.saved.iter().filter(|&&saved| saved).count()
    }

    /// Whether a slip here misled the next speaker, whose own wrong word put everyone after them right.
    pub(crate) fn cancels_slip(&self, position: usize) -> bool {
        matches!(&self.saved[position + 1..], [false, rest @ ..] if !rest.contains(&false))
    }
}

/// The reasoning behind one word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub reason: Reason,
    /// What the plan called for, which differs from the word after a slip.
    pub meant: Color,
    /// The words heard after the first, added up. With two colours, how many were blue.
    pub heard_sum: usize,
    /// The hats ahead, added up.
    pub seen_sum: usize,
}

/// Where the words stray from the plan.
#[derive(Default)]
pub struct Strays<'a> {
    /// Positions that say the colour after the one they meant.
    pub slips: &'a [usize],
    /// A position whose word the reader chose.
    pub answer: Option<(usize, Color)>,
}

/// Plays one line of 1 to 1,000 hats in 2 to 8 colours.
///
/// ```
/// use hats_and_hydras::hats::{Plan, play_line};
///
/// let played = play_line(&[0, 1, 1, 1], 2, Plan::Derived)?;
/// assert_eq!(played.saved, [false, true, true, true]);
/// # Ok::<(), hats_and_hydras::Error>(())
/// ```
pub fn play_line(hats: &[Color], colors: Color, plan: Plan) -> Result<Played> {
    play_agreed(hats, size_of(hats, colors)?, plan, &Strays::default())
}

/// `team` is the size of each team, which may be that of the whole line.
pub fn play_agreed(hats: &[Color], team: Size, plan: Plan, strays: &Strays) -> Result<Played> {
    let agreement = Agreement::new(plan, team, LISTED_ROWS);
    play(hats, team, strays, &mut |view| Ok(agreement.decide(view)))
}

pub type Decide<'a> = dyn FnMut(&View) -> Result<(Color, Reason)> + 'a;

pub fn play(hats: &[Color], team: Size, strays: &Strays, decide: &mut Decide) -> Result<Played> {
    let line = Line::new(team);
    let sum = |colors: &[Color]| colors.iter().map(|&color| usize::from(color)).sum();
    let (mut said, mut turns) = (vec![], vec![]);
    line.speak(hats, &mut said, |view| {
        let position = turns.len();
        let (meant, reason) = decide(view)?;
        let heard_sum = sum(view.heard.get(1..).unwrap_or_default());
        turns.push(Turn { reason, meant, heard_sum, seen_sum: sum(view.seen) });
        Ok(match strays.answer {
            Some((reader, word)) if reader == position => word,
            _ if strays.slips.contains(&position) => (meant + 1) % team.colors,
            _ => meant,
        })
    })?;
    let saved = said.iter().zip(hats).map(|(word, hat)| word == hat).collect();
    Ok(Played { said, saved, turns })
}

pub fn size_of(hats: &[Color], colors: Color) -> Result<Size> {
    check_length("hats", hats.len(), PRISONERS)?;
    let size = Size::new(hats.len(), colors)?;
    for &hat in hats {
        whole("hats", hat.into(), size.palette())?;
    }
    Ok(size)
}

/// Gives each prisoner their view in turn. The line is cut into teams from the back, and each
/// hears and sees only itself.
pub struct Line {
    /// What the hat of each position in a team is worth in a row number. The numbers wrap in a
    /// team too long for a table, where nothing looks them up.
    strides: Vec<u32>,
}

impl Line {
    pub fn new(team: Size) -> Self {
        let stride = |position| u32::from(team.colors).wrapping_pow((team.prisoners - 1 - position) as u32);
        // The first speaker's hat is in no row.
        Self { strides: [0].into_iter().chain((1..team.prisoners).map(stride)).collect() }
    }

    #[inline]
    pub fn speak(
        &self,
        hats: &[Color],
        said: &mut Vec<Color>,
        mut word_for: impl FnMut(&View) -> Result<Color>,
    ) -> Result<()> {
        let worth = |color: Color, stride: u32| stride.wrapping_mul(color.into());
        said.clear();
        // A short last team reads the table as if those missing wore red, which changes no signal.
        for team in hats.chunks(self.strides.len()) {
            let places = || team.iter().zip(&self.strides);
            let mut row = places().fold(0u32, |row, (&hat, &stride)| row.wrapping_add(worth(hat, stride)));
            let leader = said.len();
            for (position, (&hat, &row_stride)) in places().enumerate() {
                // The speaker's own hat leaves the row number, and their word takes its place.
                let row_if_red = row.wrapping_sub(worth(hat, row_stride));
                let (heard, seen) = (&said[leader..], &team[position + 1..]);
                let word = word_for(&View { heard, seen, row_if_red, row_stride })?;
                row = row_if_red.wrapping_add(worth(word, row_stride));
                said.push(word);
            }
        }
        Ok(())
    }
}

pub fn deal(size: Size, seed: u64) -> Vec<Color> {
    let mut random = Random::new(seed);
    (0..size.prisoners).map(|_| random.between(0, i64::from(size.colors) - 1) as Color).collect()
}
