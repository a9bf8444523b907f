//! Turns a Rust value into plain JSON values: objects for structs, and null for nothing.
//!
//! `serde-wasm-bindgen` does the same, but it can fail, and passing its errors on at every field
//! adds kilobytes to each download. What this cannot write is a bug of ours, and throws.

use crate::monster::parts::LARGEST_EXACT;
use js_sys::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use std::cell::Cell;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

pub fn write(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(written) = value.serialize(Plain);
    written
}

thread_local! {
    /// Serde has no way to hand a JavaScript value to a serializer, so it waits here for a unit struct.
    static HANDED_OVER: Cell<JsValue> = const { Cell::new(JsValue::NULL) };
}

/// For a field that is already a JavaScript value, such as a typed array.
#[cfg(figures)]
pub fn as_it_is<S: ser::Serializer>(value: &JsValue, serializer: S) -> Result<S::Ok, S::Error> {
    HANDED_OVER.set(value.clone());
    serializer.serialize_unit_struct("")
}

#[derive(Debug, thiserror::Error)]
enum Never {}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unwritable()
    }
}

fn unwritable() -> ! {
    wasm_bindgen::throw_str("a value has no exact JSON form")
}

type Sure<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

struct Plain;

/// Each line is a method's name, its arguments, and what it gives.
macro_rules! methods {
    ($($name:ident$(<$inner:ident>)?($($argument:tt: $type:ty),*) -> $output:ty = $body:expr;)*) => {
        $(fn $name$(<$inner: Serialize + ?Sized>)?(self, $($argument: $type),*) -> Sure<$output> { $body })*
    };
}

type Name = &'static str;

impl ser::Serializer for Plain {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeStruct = Fields;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;
    type SerializeMap = Unused;

    methods! {
        serialize_bool(flag: bool) -> JsValue = Ok(flag.into());
        serialize_i8(number: i8) -> JsValue = Ok(number.into());
        serialize_i16(number: i16) -> JsValue = Ok(number.into());
        serialize_i32(number: i32) -> JsValue = Ok(number.into());
        serialize_i64(number: i64) -> JsValue = Ok(exact(number.unsigned_abs(), number as f64));
        serialize_u8(number: u8) -> JsValue = Ok(number.into());
        serialize_u16(number: u16) -> JsValue = Ok(number.into());
        serialize_u32(number: u32) -> JsValue = Ok(number.into());
        serialize_u64(number: u64) -> JsValue = Ok(exact(number, number as f64));
        serialize_f32(number: f32) -> JsValue = Ok(number.into());
        serialize_f64(number: f64) -> JsValue = Ok(number.into());
        serialize_char(letter: char) -> JsValue = Ok(letter.to_string().into());
        serialize_str(text: &str) -> JsValue = Ok(text.into());
        serialize_none() -> JsValue = Ok(JsValue::NULL);
        serialize_unit() -> JsValue = Ok(JsValue::NULL);
        serialize_unit_struct(_: Name) -> JsValue = Ok(HANDED_OVER.replace(JsValue::NULL));
        serialize_some<T>(value: &T) -> JsValue = Ok(write(value));
        serialize_newtype_struct<T>(_: Name, value: &T) -> JsValue = Ok(write(value));
        serialize_unit_variant(_: Name, _: u32, variant: Name) -> JsValue = Ok(variant.into());
        serialize_seq(_: Option<usize>) -> List = Ok(List(Array::new()));
        serialize_tuple(_: usize) -> List = Ok(List(Array::new()));
        serialize_struct(_: Name, _: usize) -> Fields = Ok(Fields(Object::new().unchecked_into()));
        serialize_bytes(_: &[u8]) -> JsValue = unwritable();
        serialize_map(_: Option<usize>) -> Unused = unwritable();
        serialize_tuple_struct(_: Name, _: usize) -> Unused = unwritable();
        serialize_newtype_variant<T>(_: Name, _: u32, _: Name, _: &T) -> JsValue = unwritable();
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) -> Unused = unwritable();
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) -> Unused = unwritable();
    }
}

fn exact(size: u64, number: f64) -> JsValue {
    if size <= LARGEST_EXACT as u64 { number.into() } else { unwritable() }
}

struct List(Array);

impl List {
    fn push(&self, value: JsValue) -> Sure<()> {
        self.0.push(&value);
        Ok(())
    }
}

impl ser::SerializeSeq for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Sure<()> {
        self.push(write(value))
    }

    fn end(self) -> Sure {
        Ok(self.0.into())
    }
}

impl ser::SerializeTuple for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Sure<()> {
        self.push(write(value))
    }

    fn end(self) -> Sure {
        Ok(self.0.into())
    }
}

#[wasm_bindgen]
extern "C" {
    type Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &str, value: JsValue);
}

struct Fields(Record);

impl ser::SerializeStruct for Fields {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Sure<()> {
        self.0.set(wasm_bindgen::intern(key), write(value));
        Ok(())
    }

    fn end(self) -> Sure {
        Ok(self.0.into())
    }
}
