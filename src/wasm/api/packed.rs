//! A summary's value as a few bytes, because 2^16 of them, of 256 entries each, may be held at once.
//!
//! The bytes sort as the values do: flags, numbers, texts, then lists, entry by entry. So values
//! are compared and hashed without being unpacked.

use serde::{Serialize, Serializer};
use std::iter::{from_fn, successors};
use std::rc::Rc;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(Rc<[u8]>);

// A value's first byte. `END` closes a text or a list, and is lowest so that the shorter comes first.
const END: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const NEGATIVE: u8 = 3;
const NOT_NEGATIVE: u8 = 4;
const TEXT: u8 = 5;
const LIST: u8 = 6;

impl From<&Value> for Packed {
    fn from(value: &Value) -> Self {
        let mut bytes = vec![];
        pack(value, &mut bytes);
        Self(bytes.into())
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        unpack(&mut self.0.iter().copied()).serialize(serializer)
    }
}

fn pack(value: &Value, bytes: &mut Vec<u8>) {
    match value {
        Value::Flag(flag) => bytes.push(if *flag { TRUE } else { FALSE }),
        Value::Number(number) if *number < 0.0 => {
            bytes.push(NEGATIVE);
            // Inverted, so that the larger magnitude comes first.
            bytes.extend(pack_magnitude(*number).map(|byte| !byte));
        }
        Value::Number(number) => {
            bytes.push(NOT_NEGATIVE);
            bytes.extend(pack_magnitude(*number));
        }
        Value::Text(text) => {
            bytes.push(TEXT);
            // UTF-8 never uses 255, so adding one leaves 0 free for `END`.
            bytes.extend(text.bytes().map(|byte| byte + 1));
            bytes.push(END);
        }
        Value::List(entries) => {
            bytes.push(LIST);
            entries.iter().for_each(|entry| pack(entry, bytes));
            bytes.push(END);
        }
    }
}

/// `None` at the end of a list.
fn unpack(bytes: &mut impl Iterator<Item = u8>) -> Option<Value> {
    Some(match bytes.next()? {
        FALSE => Value::Flag(false),
        TRUE => Value::Flag(true),
        NEGATIVE => Value::Number(-unpack_magnitude(bytes.map(|byte| !byte))),
        NOT_NEGATIVE => Value::Number(unpack_magnitude(bytes)),
        TEXT => Value::Text(String::from_utf8(bytes.map_while(|byte| byte.checked_sub(1)).collect()).ok()?),
        LIST => Value::List(from_fn(|| unpack(bytes)).collect()),
        _ => return None,
    })
}

/// A float's bits after the sign sort as its magnitude does. Each byte has seven of them, then a bit
/// that says whether more follow. Trailing zeros are left off, so a small whole number is short.
fn pack_magnitude(number: f64) -> impl Iterator<Item = u8> {
    let rests = successors(Some(number.to_bits() << 1), |bits| Some(bits << 7).filter(|&rest| rest != 0));
    rests.map(|bits| ((bits >> 57) as u8) << 1 | u8::from(bits << 7 != 0))
}

fn unpack_magnitude(bytes: impl Iterator<Item = u8>) -> f64 {
    let mut bits = 0;
    for (index, byte) in bytes.enumerate() {
        bits |= u64::from(byte >> 1) << (56 - 7 * index);
        if byte & 1 == 0 {
            break;
        }
    }
    f64::from_bits(bits)
}
