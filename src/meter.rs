//! A long computation is a *task*: an `async fn` that reports what it spends to a
//! [`Meter`], and the meter pauses it now and then. Budgets count effort and never time, so
//! an answer is the same on every machine, however it was sliced.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A unit is about one swing tried and looked up, so this is a fraction of a millisecond.
const UNITS_BETWEEN_PAUSES: u64 = 4096;

#[derive(Default)]
pub(crate) struct Meter {
    spent: Cell<u64>,
    last_pause: Cell<u64>,
    progress: Cell<f64>,
    /// How much of the whole lies before and after the stage that is reporting.
    margins: Cell<(f64, f64)>,
}

impl Meter {
    pub fn spend(&self, units: usize) -> impl Future<Output = ()> + use<> {
        let spent = self.spent.get() + units as u64;
        self.spent.set(spent);
        let mut due = spent - self.last_pause.get() >= UNITS_BETWEEN_PAUSES;
        if due {
            self.last_pause.set(spent);
        }
        poll_fn(move |_| if std::mem::take(&mut due) { Poll::Pending } else { Poll::Ready(()) })
    }

    /// An allowance of `units`, counted from now.
    pub fn allow(&self, units: u64) -> Budget<'_> {
        Budget { meter: self, end: self.spent.get() + units }
    }

    pub fn report(&self, done: usize, total: usize) {
        self.progress.set(self.place(done, total));
    }

    fn place(&self, done: usize, total: usize) -> f64 {
        let (before, after) = self.margins.get();
        before + (1.0 - before - after) * done as f64 / total.max(1) as f64
    }

    /// Runs one of `total` equal stages, so that what it reports stays within its own share.
    pub async fn stage<T>(&self, number: usize, total: usize, task: impl Future<Output = T>) -> T {
        self.report(number, total);
        let outer = self.margins.replace((self.place(number, total), 1.0 - self.place(number + 1, total)));
        let result = task.await;
        self.margins.set(outer);
        result
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.get()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub meter: &'a Meter,
    end: u64,
}

impl Budget<'_> {
    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    pub fn left(&self) -> u64 {
        self.end.saturating_sub(self.meter.spent.get())
    }

    /// At most `units` of what is left.
    pub fn portion(&self, units: u64) -> Self {
        Self { end: self.end.min(self.meter.allow(units).end), ..*self }
    }
}

/// Runs `task` up to its next pause.
pub(crate) fn resume<F: Future + ?Sized>(task: Pin<&mut F>) -> Poll<F::Output> {
    task.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs `task` to its end.
pub(crate) fn finish<T>(task: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    let mut running = pin!(task(&meter));
    loop {
        if let Poll::Ready(result) = resume(running.as_mut()) {
            return result;
        }
    }
}
