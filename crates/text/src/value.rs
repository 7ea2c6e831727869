//! [`Text`], a thing to say that is in no language yet, and the macro that makes one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A message of the catalogue: `text!("moves", count = 3)`. Each variable is anything that converts to a [`Text`].
/// The id must be a literal, so that a test can hold the code against the catalogues. With no variables it is a
/// constant.
#[macro_export]
macro_rules! text {
    ($id:literal $(,)?) => {
        $crate::Text::Message(::std::borrow::Cow::Borrowed($id), ::std::vec::Vec::new())
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::Text::Message(
            ::std::borrow::Cow::Borrowed($id),
            ::std::vec![$((::std::borrow::Cow::Borrowed(stringify!($name)), $crate::Text::from($value))),+],
        )
    };
}

/// Stands on each side of a [`Text::Slot`]'s name in a finished sentence. Unicode keeps it for such private uses.
pub const SLOT_MARK: char = '\u{fdd0}';

/// A thing to say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Text {
    /// Nothing.
    #[default]
    Empty,
    /// A message's id, and its variables by name.
    Message(Cow<'static, str>, Vec<(Cow<'static, str>, Text)>),
    /// A number, which as a variable also chooses a plural form.
    Number(Number),
    /// Seconds since 1970, read as UTC. Add the offset first for a player's own clock.
    Date(i64, DateStyle),
    /// What is the same in every language, such as a cell's name or a board's notation.
    Verbatim(String),
    /// What a person typed. It stays text, and cannot turn the direction of the sentence around it.
    Name(String),
    /// A key by which a message chooses among its variants. It is never shown.
    Choice(Cow<'static, str>),
    /// Several things in a row.
    List(Joint, Vec<Text>),
    /// The place of something that is not text, such as a link.
    Slot(Cow<'static, str>),
}

/// A number with a fixed count of decimals: 1.50 is 150 `units` with 2 `places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number {
    /// The number without its decimal point.
    pub units: i64,
    /// How many of its digits are decimals.
    pub places: u8,
}

impl Number {
    /// The nearest float.
    pub fn value(self) -> f64 {
        self.units as f64 / 10_f64.powi(self.places.into())
    }
}

/// How much of a moment is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DateStyle {
    /// Jan 4, 2027
    Day,
    /// Jan 4, 2027, 3:05 PM
    DayAndTime,
    /// Jan
    Month,
    /// January 2027
    MonthAndYear,
    /// Mon
    Weekday,
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Joint {
    /// A, B and C
    And,
    /// A, B or C
    Or,
    /// A, B, C
    Comma,
    /// A; B; C
    Semicolon,
    /// One whole sentence after another.
    Sentences,
}

impl Text {
    /// See [`Text::Verbatim`].
    pub fn verbatim(notation: impl ToString) -> Self {
        Self::Verbatim(notation.to_string())
    }

    /// See [`Text::Name`].
    pub fn name(typed: impl Into<String>) -> Self {
        Self::Name(typed.into())
    }

    /// See [`Text::Choice`].
    pub const fn choice(key: &'static str) -> Self {
        Self::Choice(Cow::Borrowed(key))
    }

    /// See [`Text::Slot`].
    pub const fn slot(name: &'static str) -> Self {
        Self::Slot(Cow::Borrowed(name))
    }

    /// A number, rounded to this many decimals.
    pub fn decimal(value: f64, places: u8) -> Self {
        Self::Number(Number { units: (value * 10_f64.powi(places.into())).round() as i64, places })
    }

    /// The items that are not empty. One item is just that item, and none is [`Text::Empty`].
    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut items: Vec<Self> =
            items.into_iter().map(Into::into).filter(|item| !item.is_empty()).collect();
        if items.len() > 1 { Self::List(joint, items) } else { items.pop().unwrap_or_default() }
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::list(Joint::Sentences, sentences)
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }
}

/// A message chooses by it with `[yes]` and `[no]`.
impl From<bool> for Text {
    fn from(is_so: bool) -> Self {
        Self::choice(if is_so { "yes" } else { "no" })
    }
}

macro_rules! from_whole_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Text {
            fn from(number: $type) -> Self {
                Self::Number(Number { units: i64::try_from(i128::from(number)).unwrap_or(i64::MAX), places: 0 })
            }
        }
    )+};
}
from_whole_numbers!(u8, u16, u32, u64, i16, i32, i64);

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}
