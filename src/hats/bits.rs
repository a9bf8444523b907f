//! The two-colour table at one bit a row, derived and checked 64 rows at a time.

/// `LOW_HALVES[i]` marks the rows of a word whose number has bit `i` clear.
const LOW_HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub struct BitTable {
    hats: usize,
    pub words: Vec<u64>,
}

impl BitTable {
    /// The shortest row that fills a word.
    pub const FEWEST_HATS: usize = LOW_HALVES.len();

    pub fn derive(hats: usize) -> Self {
        let mut words = vec![0; 1 << (hats - Self::FEWEST_HATS)];
        words[0] = (0..Self::FEWEST_HATS).fold(0, |word, _| split_rows(word as u32));
        for doubling in 0..hats - Self::FEWEST_HATS {
            for index in (0..1 << doubling).rev() {
                let word = words[index];
                words[2 * index] = split_rows(word as u32);
                words[2 * index + 1] = split_rows((word >> 32) as u32);
            }
        }
        Self { hats, words }
    }

    /// Whether every two rows that differ in one hat have opposite signals.
    pub fn works(&self) -> bool {
        let within_words = LOW_HALVES.iter().enumerate().all(|(column, &low)| {
            let differ = |all, word: &u64| all & (word ^ word >> (1 << column));
            self.words.iter().fold(low, differ) == low
        });
        let between_words = (0..self.hats - Self::FEWEST_HATS).all(|column| {
            self.words.chunks_exact(2 << column).all(|block| {
                let (red, blue) = block.split_at(1 << column);
                red.iter().zip(blue).fold(!0, |all, (red, blue)| all & (red ^ blue)) == u64::MAX
            })
        });
        within_words && between_words
    }
}

/// The induction step for 32 rows: each is followed by a copy with the opposite signal.
fn split_rows(signals: u32) -> u64 {
    let spread = |bits: u64, level: usize| (bits | bits << (1 << level)) & LOW_HALVES[level];
    let red = [4, 3, 2, 1, 0].into_iter().fold(signals.into(), spread);
    red | (red ^ LOW_HALVES[0]) << 1
}
