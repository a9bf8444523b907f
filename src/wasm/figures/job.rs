//! Long work that the page runs a few milliseconds at a time.

use crate::error::Result;
use crate::work::{Meter, resume};
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TASK: &str = "
/** A Job whose result is a T. */
export interface Task<T> { run(milliseconds: number): T | undefined; progress(): number; free(): void }
";

#[wasm_bindgen]
pub struct Job {
    meter: Rc<Meter>,
    work: Pin<Box<dyn Future<Output = Result<JsValue>>>>,
}

impl Job {
    pub(super) fn new(work: impl AsyncFnOnce(&Meter) -> Result<JsValue> + 'static) -> Self {
        let meter = Rc::new(Meter::default());
        Self { meter: meter.clone(), work: Box::pin(async move { work(&meter).await }) }
    }
}

#[wasm_bindgen]
impl Job {
    /// The result, or `undefined` if there is more to do. After a result it must not be run again.
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue> {
        let clock = web_sys::window().and_then(|window| window.performance()).unwrap_throw();
        let deadline = clock.now() + milliseconds;
        loop {
            match resume(self.work.as_mut()) {
                Poll::Ready(result) => return result,
                Poll::Pending if clock.now() >= deadline => return Ok(JsValue::UNDEFINED),
                Poll::Pending => {}
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.meter.progress()
    }
}
