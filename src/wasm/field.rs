//! A JavaScript value that knows its name, so that an error can say what was wrong and where.
//! Sizes are checked before anything is copied.

use crate::Error;
use crate::error::{Problem, Result, Whole, check_length, choose, variant, whole};
use js_sys::{Array, JsString};
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;

pub struct Field {
    pub name: String,
    pub value: JsValue,
    is_argument: bool,
}

impl Field {
    pub fn argument(name: &str, value: JsValue) -> Self {
        Self { name: name.into(), value, is_argument: true }
    }

    /// An argument beside others, whose name stays in front of those of its fields.
    pub fn named(name: &str, value: JsValue) -> Self {
        Self { name: name.into(), value, is_argument: false }
    }

    pub fn fail(&self, problem: Problem) -> Error {
        problem.at(&self.name)
    }

    fn wrong_type(&self, expected: &'static str) -> Error {
        self.fail(Problem::WrongType { expected })
    }

    /// A getter or a proxy may throw.
    fn caught<T>(&self, result: Result<T, JsValue>) -> Result<T> {
        result.map_err(|thrown| self.fail(threw(&thrown)))
    }

    /// Checks that this is a plain object with no keys but `known`.
    pub fn object(&self, known: &[&str]) -> Result<&Self> {
        if !self.value.is_object() || self.caught(tag_of(&self.value))? != "[object Object]" {
            return Err(self.wrong_type("an object"));
        }
        let keys = self.caught(own_keys(&self.value))?;
        match keys
            .iter()
            .flat_map(Array::iter)
            .filter_map(|key| key.as_string())
            .find(|key| !known.contains(&key.as_str()))
        {
            Some(key) => {
                Err(self.child(&key, JsValue::NULL).fail(Problem::UnknownField { allowed: known.join(", ") }))
            }
            None => Ok(self),
        }
    }

    fn value_of(&self, key: &str) -> Result<JsValue> {
        if !self.value.is_object() {
            return Err(self.wrong_type("an object"));
        }
        Ok(or_null(self.caught(property(&self.value, wasm_bindgen::intern(key)))?))
    }

    fn child(&self, key: &str, value: JsValue) -> Self {
        let name = if self.is_argument { key.into() } else { String::from(&self.name) + "." + key };
        Self { name, value, is_argument: false }
    }

    pub fn get(&self, key: &str) -> Result<Self> {
        Ok(self.child(key, self.value_of(key)?))
    }

    /// `None` for a field that is left out, `undefined` or `null`.
    pub fn optional<T>(&self, key: &str, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        let value = self.value_of(key)?;
        (!value.is_null()).then(|| read(&self.child(key, value))).transpose()
    }

    pub fn whole<T: Whole>(&self, range: RangeInclusive<T>) -> Result<T> {
        whole(&self.name, self.value.as_f64().unwrap_or(f64::NAN), range)
    }

    /// A whole number from 0 to just under `count`.
    pub fn index(&self, count: usize) -> Result<usize> {
        self.whole(0..=count - 1)
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.wrong_type("true or false"))
    }

    pub fn text(&self, max: usize) -> Result<String> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.wrong_type("a string"))?;
        let is_short = text.length() as usize <= 2 * max;
        let text = is_short.then(|| String::from(text)).filter(|text| text.chars().count() <= max);
        text.ok_or_else(|| self.fail(Problem::TooLong { max }))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        choose(&self.text(100).unwrap_or_default(), choices).map_err(|problem| self.fail(problem))
    }

    pub fn variant<T: DeserializeOwned>(&self) -> Result<T> {
        variant(&self.text(100).unwrap_or_default()).map_err(|problem| self.fail(problem))
    }

    pub fn is_list(&self) -> Result<bool> {
        self.caught(is_array(&self.value))
    }

    pub fn length(&self, lengths: RangeInclusive<usize>) -> Result<u32> {
        if !self.is_list()? {
            return Err(self.wrong_type("an array"));
        }
        let length = self.get("length")?.value.as_f64().unwrap_or(f64::MAX) as u32;
        check_length(&self.name, length as usize, lengths).map(|()| length)
    }

    /// Naming an entry costs more than reading it.
    pub fn unnamed_entry(&self, index: u32) -> Result<Self> {
        let value = or_null(self.caught(element(&self.value, index))?);
        Ok(Self { name: String::new(), value, is_argument: false })
    }

    fn entry(&self, index: u32) -> Result<Self> {
        Ok(Self { name: format!("{}[{index}]", self.name), ..self.unnamed_entry(index)? })
    }

    /// What this function returns.
    pub fn call(&self, argument: &JsValue) -> Result<Self> {
        let returned = self.caught(call(&self.value, &JsValue::UNDEFINED, argument))?;
        Ok(Self::argument("", or_null(returned)))
    }

    pub fn list<T>(
        &self,
        lengths: RangeInclusive<usize>,
        read: &dyn Fn(&Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut list = vec![];
        for index in 0..self.length(lengths)? {
            list.push(read(&self.entry(index)?)?);
        }
        Ok(list)
    }
}

// An import that can throw must not return a bare reference, as those of `js_sys` do: wasm-bindgen
// takes a table slot for the result even after a throw, and never frees it. For an `Option` it
// takes the slot only once there is a value.
#[wasm_bindgen]
extern "C" {
    type Present;

    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = get)]
    fn property(owner: &JsValue, key: &str) -> Result<Option<Present>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = get)]
    fn element(list: &JsValue, index: u32) -> Result<Option<Present>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = ownKeys)]
    fn own_keys(owner: &JsValue) -> Result<Option<Array>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Function", "prototype", "call"])]
    fn call(function: &JsValue, this: &JsValue, argument: &JsValue) -> Result<Option<Present>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = String)]
    fn describe(value: &JsValue) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag_of(value: &JsValue) -> Result<String, JsValue>;
}

/// An `Option` does not tell `undefined` from `null`, so both are read as `null`.
fn or_null(value: Option<Present>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

fn threw(thrown: &JsValue) -> Problem {
    let message = property(thrown, "message").ok().flatten().and_then(|message| message.as_string());
    Problem::FunctionThrew { thrown: message.or_else(|| describe(thrown).ok()).unwrap_or_default() }
}
