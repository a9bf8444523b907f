//! A plan that has to be asked what it says. It is asked once for each thing that a prisoner can
//! come to hear and see, so neither memory nor chance can tell it more than they know.

use super::Color;
use super::size::{Size, count_up};

pub struct Interview {
    size: Size,
    /// For each position answered so far, the word for each view that it can have.
    words: Vec<Vec<Color>>,
}

impl Interview {
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![] }
    }

    pub fn word(&self, heard: &[Color], seen: &[Color]) -> Color {
        self.words[heard.len()][self.size.row_number(heard.iter().chain(seen))]
    }

    /// The numbers of the views that the next prisoner can have.
    fn views(&self) -> Vec<usize> {
        let (size, position) = (self.size, self.words.len());
        let (mut hats, mut occurs) = (vec![0; size.prisoners], vec![false; size.rows()]);
        for _ in 0..size.rows() * size.base() {
            let mut heard = vec![];
            for speaker in 0..position {
                heard.push(self.word(&heard, &hats[speaker + 1..]));
            }
            occurs[size.row_number(heard.iter().chain(&hats[position + 1..]))] = true;
            count_up(&mut hats, size.colors);
        }
        (0..size.rows()).filter(|&view| occurs[view]).collect()
    }

    /// What the next prisoner can hear, and see.
    pub fn questions(&self) -> Vec<(Vec<Color>, Vec<Color>)> {
        let split = |view| {
            let mut heard = self.size.row_hats(view);
            let seen = heard.split_off(self.words.len());
            (heard, seen)
        };
        self.views().into_iter().map(split).collect()
    }

    /// One for each of the questions.
    pub fn answer(&mut self, answers: &[Color]) {
        let mut words = vec![0; self.size.rows()];
        for (view, &answer) in self.views().into_iter().zip(answers) {
            words[view] = answer;
        }
        self.words.push(words);
    }
}
