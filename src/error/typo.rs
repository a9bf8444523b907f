//! What can be wrong with a text in the notation.

use serde::Serialize;

/// In a message, `_` stands for what was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Typo {
    #[error("a swing must cut at least one part")]
    CutsNothing,
    #[error("expected a count of parts, such as 3H3T, 2 heads or 0")]
    ExpectedParts,
    #[error("a goal is a monster, such as 1H or 0, or a condition: no H, only H, stuck, one-kind or equal")]
    ExpectedGoal,
    #[error("write goal=0 if nothing at all may be left, or goal=no _ if the other kinds may stay")]
    AmbiguousGoal,
    #[error("_ needs a kind of part after it: H, T, W or L")]
    MissingPart,
    #[error("“_” alone could mean one or all; write “1 _” or “all _”")]
    MissingCount,
    #[error("“_” only looks like a Latin letter; type H, T, W or L on a Latin keyboard")]
    LookAlike,
    #[error("“_” is not a kind of part, and there is room for only four kinds")]
    TooManyKinds,
    #[error("“_” cannot name a part; use up to 40 letters that mean nothing else here, as in penny/pennies")]
    BadName,
    #[error("“_” is given twice")]
    Repeated,
    #[error("“_” is not a whole number; write it like 1000 or 1,000")]
    NotWhole,
    #[error("“_” is a number in words; write it in digits, like 1H, 10^12H or H/2")]
    NumberInWords,
    #[error("only a swing can have a share; give a count here, such as 3H")]
    MisplacedShare,
    #[error("“x” could give a multiple or a count; write 2*_ for twice as many, or 2 _ for two")]
    AmbiguousTimes,
    #[error(
        "a count cannot be taken from a share or another count; “+” joins parts, and “:” comes before what grows"
    )]
    Minus,
    #[error("a swing needs “:” between what it cuts and what grows, as in 2T:1H or 2H:0")]
    MissingArrow,
    #[error("the rules must begin with the monster, such as 3H3T, and then “;” or a new line")]
    MissingStart,
    #[error("a comma only joins parts; put “;” or a new line between the monster, each swing and each goal")]
    Commas,
    #[error("a swing’s name comes after it, as in 2H:0 name=_")]
    NameFirst,
    #[error("a name goes on its swing’s line, as in 2H:0 name=_; the whole puzzle’s is title=_")]
    NameAlone,
    #[error("“_” is not a setting; the settings are dies, overcut, limit, goal, parts and title")]
    UnknownSetting,
    #[error("“_” was not expected here; is a “;” missing?")]
    Unexpected,
    #[error("this % escape is not text; write a percent sign as %25")]
    BadEscape,
    #[error("“_” is followed by a tab and another number; if it numbers the row, take it out")]
    BeforeTab,
    #[error("a full stop does not end an entry; put “;” or a new line here")]
    FullStop,
    #[error(
        "a share is of its own kind’s count, so this would double “_”, and the notation cannot say a swap; to double it, write 1*_"
    )]
    Swap,
    #[error("a trade that goes both ways can have only counts; write each way on a line of its own")]
    TwoWayShare,
    #[error("a goal is a single condition; to leave none of those, write goal=only _")]
    OnlyMeant,
    #[error(
        "a goal is a single condition; write the counts that must be left, or the one kind, as in goal=only H"
    )]
    TwoConditions,
}
