//! Lists and numbers as people type them into an attribute.

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '\u{feff}')
}

pub fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(is_separator).filter(|entry| !entry.is_empty())
}

pub fn is_decimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}
