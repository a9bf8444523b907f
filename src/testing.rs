//! What the test modules share.

use crate::meter::{Meter, resume};
use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
pub fn seeded(cases: u32) -> Config {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random { Config { rng_seed: RngSeed::Fixed(1), ..config } } else { config }
}

/// What a progress bar would show at each pause.
pub fn progress_of<T>(task: impl AsyncFnOnce(&Meter) -> T) -> Vec<f64> {
    let meter = Meter::default();
    let mut running = std::pin::pin!(task(&meter));
    std::iter::from_fn(|| resume(running.as_mut()).is_pending().then(|| meter.progress())).collect()
}
