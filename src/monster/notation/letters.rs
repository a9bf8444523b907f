//! What each character is, for the notation.

const LINE_BREAKS: &str = "\n\r\u{b}\u{c}\u{85}\u{2028}\u{2029}";
const QUOTES: &str = "\"'`‘’‚“”„«»‹›「」";
/// The last two here, and among the arrowheads, are how Word's symbol fonts come out when pasted.
pub const BULLETS: &str = "•◦‣▪·\u{f0b7}\u{f0a7}";
pub const TIMES: &str = "*×·";
pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub fn is_in(letters: &str, letter: char) -> bool {
    letters.chars().any(|listed| listed == letter)
}

/// Includes the byte-order mark and the invisible characters that pasting brings along.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// These wrap text as quotes do, and a title keeps them.
fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// What may stand between any two things in an entry.
pub fn is_blank(letter: char) -> bool {
    is_space(letter) && !ends_entry(letter) || is_direction_mark(letter)
}

pub fn is_quote(letter: char) -> bool {
    is_in(QUOTES, plain(letter)) || is_direction_mark(letter)
}

pub fn is_full_stop(letter: char) -> bool {
    matches!(plain(letter), '.' | '。')
}

pub fn is_comma(letter: char) -> bool {
    matches!(plain(letter), ',' | '、' | '،')
}

pub fn is_arrowhead(letter: char) -> bool {
    matches!(letter, '➔' | '➘'..='➯') || is_in(":>→↦↠⇒⇛⇢⇨⇾⟶⟹⟼⟾⭢⮕🡒▶►\u{f0e0}\u{f0e8}", letter)
}

pub fn is_two_way_arrow(letter: char) -> bool {
    is_in("↔⇄⇆⇔⟷⟺⇌", letter)
}

pub fn ends_entry(letter: char) -> bool {
    plain(letter) == ';' || is_in(LINE_BREAKS, letter)
}

pub fn digit(letter: char) -> Option<i64> {
    let letter = plain(letter);
    letter.is_ascii_digit().then(|| letter as i64 - '0' as i64)
}

/// A letter of any script, or a picture: whatever the notation has no other use for.
pub fn is_name_letter(letter: char) -> bool {
    let signs = [is_space, is_quote, is_full_stop, is_comma, is_arrowhead, is_two_way_arrow];
    let is_sign = || {
        signs.iter().any(|is| is(letter))
            || [BULLETS, TIMES, SUPERSCRIPTS, "÷"].iter().any(|signs| is_in(signs, letter))
    };
    plain(letter).is_ascii_alphabetic() || plain(letter) > '\u{a0}' && !is_sign()
}

/// Undoes capitals, full-width forms and typographic dashes.
pub fn plain(letter: char) -> char {
    let narrow = match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => letter,
    };
    narrow.to_ascii_lowercase()
}

/// In small letters. Greek has two small sigmas for its one capital.
pub fn small(word: &str) -> impl Iterator<Item = char> {
    word.chars().flat_map(|letter| if letter == 'ς' { 'σ' } else { plain(letter) }.to_lowercase())
}

/// Whether two words differ at most in case, and in how their accents were typed.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let is_same = |one: &str, other: &str| small(one).eq(small(other));
    is_same(one, other)
        || !one.is_ascii() && !other.is_ascii() && is_same(&decomposed(one), &decomposed(other))
}

/// Unicode's NFKD: `é` is `e` and an accent, and `½` is `1⁄2`.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

/// The browser has the tables, which would otherwise be the larger part of a fight's download.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}
