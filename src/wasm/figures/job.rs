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
export interface Task<T> { resume(): T | undefined; progress(): number; free(): void }
";

#[wasm_bindgen]
pub struct Job {
    meter: Rc<Meter>,
    work: Pin<Box<dyn Future<Output = Result<JsValue>>>>,
}

pub fn job(work: impl AsyncFnOnce(&Meter) -> Result<JsValue> + 'static) -> Result<JsValue> {
    let meter = Rc::new(Meter::default());
    Ok(Job { meter: meter.clone(), work: Box::pin(async move { work(&meter).await }) }.into())
}

#[wasm_bindgen]
impl Job {
    /// Works for a fraction of a millisecond. Gives `undefined` until the result, and must not be
    /// resumed after that.
    pub fn resume(&mut self) -> Result<JsValue> {
        match resume(self.work.as_mut()) {
            Poll::Ready(result) => result,
            Poll::Pending => Ok(JsValue::UNDEFINED),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.meter.progress()
    }
}
