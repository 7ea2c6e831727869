//! Names of accounts and racers. It turns typed text into the name to show, and into a key that says whether
//! two names are the same. Join codes are compared in much the same way.

use minesweeper_text::text;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::error::{Error, Result};

pub const LONGEST_NAME: usize = 32;

/// Joiners and variation selectors shape Persian, Indic scripts and emoji; the rest are blank fillers.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{34f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'
        | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// Direction and line-break marks, which come along with pasted text and draw nothing. So do Unicode tags
/// outside a flag emoji. The two direction overrides are not included, since they visibly reverse letters.
fn is_stray_mark(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202c}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
        || is_tag(c)
}

fn is_tag(c: char) -> bool {
    matches!(c, '\u{e0020}'..='\u{e007f}')
}

/// The flag emoji of England, Scotland and Wales. With any other tags, the black flag stays black.
const FLAGS: [&str; 3] = [
    "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
];

fn without_stray_marks(text: &str) -> String {
    let mut kept = String::new();
    for (at, c) in text.char_indices().filter(|&(_, c)| !is_stray_mark(c)) {
        match FLAGS.iter().find(|&flag| text[at..].starts_with(flag)) {
            Some(flag) => kept.push_str(flag),
            None => kept.push(c),
        }
    }
    kept
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same for all spellings of a name that differ only in case, Unicode form or invisible marks.
pub fn name_key(name: &str) -> String {
    let fold = |text: String| caseless::default_case_fold_str(&text).nfkc().collect::<String>();
    let name = without_stray_marks(name);
    single_spaced(&fold(fold(name.chars().filter(|&c| !is_invisible(c) && c != '\0').nfd().collect())))
}

/// As [`name_key`], and also the same whichever keyboard typed a code's digits and punctuation. A name's key is
/// stored, so it cannot be widened like this.
pub(crate) fn join_code_key(code: &str) -> String {
    let digit = |c: char, zero: char| char::from_digit(u32::from(c) - u32::from(zero), 10).unwrap_or(c);
    let plain = |c: char| match c {
        '\u{660}'..='\u{669}' => digit(c, '\u{660}'),
        '\u{6f0}'..='\u{6f9}' => digit(c, '\u{6f0}'),
        // What Japanese, Chinese and Arabic input gives for these keys, and NFKC leaves alone.
        'ー' | '\u{2212}' | '\u{2010}' => '-',
        '。' => '.',
        '、' | '\u{60c}' => ',',
        _ => c,
    };
    name_key(code).chars().map(plain).collect()
}

/// The name as it will be shown.
pub fn check_name(name: &str) -> Result<String> {
    let is_hidden = |c: char| {
        // Letters from a newer Unicode are allowed, but these code points are reserved for invisible marks.
        let is_reserved = matches!(c, '\u{2065}' | '\u{fff0}'..='\u{fff8}' | '\u{e0000}'..='\u{e0fff}');
        c.general_category_group() == GeneralCategoryGroup::Other
            && (c.general_category() != GeneralCategory::Unassigned || is_reserved)
            && !is_invisible(c)
            && !is_tag(c)
    };
    let name = without_stray_marks(name);
    let shown = single_spaced(&name.nfc().collect::<String>());
    if name.trim().chars().any(is_hidden) {
        Err(Error::bad(text!("error-name-invisible")))
    } else if name_key(&shown).is_empty() || shown.chars().count() > LONGEST_NAME {
        Err(Error::bad(text!("error-name-length", most = LONGEST_NAME)))
    } else {
        Ok(shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_the_same_whatever_their_case_or_form() {
        for (a, b) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδος"),
            ("Ａda  L", " ada l"),
            ("ab", "a\u{200d}b"),
        ] {
            assert_eq!(name_key(a), name_key(b));
        }
        assert_ne!(name_key("Zoë"), name_key("Zoe"));
    }

    #[test]
    fn pasted_marks_are_dropped_and_make_no_second_name() {
        let [england, scotland, _] = FLAGS;
        for (typed, shown) in [
            (&*format!("Ada {scotland}"), &*format!("Ada {scotland}")),
            ("\u{200f}محمد\u{200e}", "محمد"),
            ("\u{202b}محمد\u{202c}", "محمد"),
            ("\u{2068}محمد\u{61c}\u{2069}", "محمد"),
            ("สม\u{200b}ชาย", "สมชาย"),
            ("\u{feff}Zoe\u{ad}\u{308}", "Zoë"),
            ("ada\u{e0067}\u{e007f}", "ada"),
            ("🏴\u{e0075}\u{e0073}\u{e007f}", "🏴"),
            (&format!("{scotland}\u{e007f}"), scotland),
        ] {
            assert_eq!(
                (&*check_name(typed).unwrap(), name_key(typed)),
                (shown, name_key(shown)),
                "{typed:?}"
            );
        }
        assert!(name_key(england) != name_key(scotland) && name_key(scotland) != name_key("🏴"));
        assert!(check_name("\u{200b}\u{200f}").is_err());
    }

    #[test]
    fn any_script_is_a_name_but_blanks_and_controls_are_not() {
        for name in ["李", "می\u{200c}خواهم", "<b>&\"'", "🧑\u{200d}🚀"] {
            assert_eq!(check_name(name).unwrap(), name);
        }
        for name in [
            "",
            " ",
            "\u{3164}",
            "a\0",
            "a\nb",
            "a\u{202e}b",
            "a\u{2065}",
            "a\u{fff0}",
            "a\u{e0080}",
            &"x".repeat(33),
        ] {
            assert!(check_name(name).is_err(), "{name:?}");
        }
    }
}
