//! The pseudo-language: English in, the same with every letter accented out. Plain letters on a screen in it are
//! text that has bypassed the catalogue.

use std::borrow::Cow;

/// The pseudo-language's tag. Its catalogue is made from the English source.
pub const PSEUDO_LANGUAGE: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub(crate) fn accent(english: &str) -> Cow<'_, str> {
    let accented = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    english.chars().map(|letter| accented(letter).unwrap_or(letter)).collect()
}
