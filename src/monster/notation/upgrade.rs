//! Rules from old links, which are in notation 1.
//!
//! There, H, T, W and L always meant the four kinds in order, a built-in word meant its usual kind
//! unless it was itself an own name, and `goal=0 wolves` meant that nothing is left.

use super::parse::read;

/// Text that means today what `text` meant then. It is left as typed if it already does, or meant nothing.
pub fn upgraded(text: &str) -> String {
    match read(text, true) {
        Ok(meant) if read(text, false).as_ref() != Ok(&meant) => meant.to_string(),
        _ => text.into(),
    }
}
