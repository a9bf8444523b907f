//! A task that the page runs a few milliseconds at a time.

use crate::error::Result;
use crate::meter::{Meter, resume};
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

#[wasm_bindgen]
pub struct Job {
    meter: Rc<Meter>,
    task: Pin<Box<dyn Future<Output = Result<JsValue>>>>,
}

impl Job {
    pub(super) fn new(task: impl AsyncFnOnce(&Meter) -> Result<JsValue> + 'static) -> Self {
        let meter = Rc::new(Meter::default());
        Self { meter: meter.clone(), task: Box::pin(async move { task(&meter).await }) }
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about so long. Gives `undefined` until the result, and must not be run after that.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue> {
        let now = || CLOCK.with(web_sys::Performance::now);
        let end = now() + milliseconds;
        loop {
            match resume(self.task.as_mut()) {
                Poll::Ready(result) => return result,
                Poll::Pending if now() >= end => return Ok(JsValue::UNDEFINED),
                Poll::Pending => {}
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.meter.progress()
    }
}
