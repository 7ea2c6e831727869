//! The languages inside the binary, one for each folder of `locales`: the tags that someone asks for in, the
//! catalogue that suits them best out.

mod conventions;

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use anyhow::Context;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use minesweeper_protocol::language::Language;
use minesweeper_text::{Catalogue, PSEUDO_LANGUAGE, Plain, text};
use unic_langid::LanguageIdentifier;

use self::conventions::Icu;

pub const ENGLISH: &str = "en";

/// Each language's tag and Fluent source.
static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static TAGS: LazyLock<Vec<LanguageIdentifier>> =
    LazyLock::new(|| SOURCES.iter().filter_map(|(tag, _)| tag.parse().ok()).collect());

/// Each takes about a megabyte, so it is made when someone first asks for it.
static FOR_PAGES: LazyLock<BTreeMap<&str, OnceLock<Option<Catalogue>>>> =
    LazyLock::new(|| tags().chain([PSEUDO_LANGUAGE]).map(|tag| (tag, OnceLock::new())).collect());

/// Each language with its name in itself, in the order of those names.
pub static NAMED: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let named = |tag: &str| {
        Some(Language { tag: tag.to_owned(), name: for_terminal(tag).ok()?.say(&text!("language-name")) })
    };
    let mut all: Vec<Language> = tags().filter_map(named).collect();
    all.sort_by(|one, other| one.name.cmp(&other.name));
    all
});

/// Those that a player can choose.
pub fn tags() -> impl Iterator<Item = &'static str> {
    SOURCES.iter().map(|&(tag, _)| tag)
}

/// The language whose files a catalogue is made from.
pub fn source_tag(tag: &str) -> &str {
    if tag == PSEUDO_LANGUAGE { ENGLISH } else { tag }
}

fn source(tag: &str) -> Option<&'static str> {
    SOURCES.iter().find(|&&(own, _)| own == source_tag(tag)).map(|&(_, source)| source)
}

/// Our tag for the first of these that we have, in whatever region or script: `pt-PT` gets `pt-BR`.
pub fn best_of<'a>(wanted: impl IntoIterator<Item = &'a str>) -> Option<&'static str> {
    wanted.into_iter().find_map(|tag| {
        if tag == PSEUDO_LANGUAGE {
            return Some(PSEUDO_LANGUAGE);
        }
        // A link picks up the punctuation of the sentence around it.
        let wanted: LanguageIdentifier =
            tag.trim_matches(|letter: char| !letter.is_alphanumeric()).parse().ok()?;
        let anywhere = LanguageIdentifier::from_parts(wanted.language, None, None, &[]);
        let found = negotiate_languages(&[wanted, anywhere], &TAGS, None, NegotiationStrategy::Lookup);
        tags().find(|tag| found.iter().any(|found| found == &tag))
    })
}

/// As [`best_of`], for a tag that a host has typed.
pub fn named(tag: &str) -> anyhow::Result<&'static str> {
    let known = || tags().collect::<Vec<&str>>().join(", ");
    best_of([tag]).with_context(|| format!("there is no language {tag:?}; the languages are {}", known()))
}

/// `tag` is one of ours.
pub fn for_pages(tag: &str) -> Option<&'static Catalogue> {
    FOR_PAGES.get(tag)?.get_or_init(|| Catalogue::new::<Icu>(tag, source(tag)?.to_owned()).ok()).as_ref()
}

pub fn for_terminal(tag: &str) -> anyhow::Result<Catalogue> {
    let tag = named(tag)?;
    Ok(Catalogue::new::<Plain>(tag, source(tag).unwrap_or_default().to_owned())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_its_language_in_any_region_script_or_case() {
        for (wanted, found) in [
            ("de", Some("de")),
            ("DE-at", Some("de")),
            ("es-419", Some("es")),
            ("pt", Some("pt-BR")),
            ("pt_PT", Some("pt-BR")),
            ("zh-CN", Some("zh-Hans")),
            ("zh-Hant-TW", Some("zh-Hans")),
            ("ar-EG", Some("ar")),
            ("nl fr-CA en", Some("fr")),
            ("en-GB de", Some("en")),
            ("nl", None),
            ("und", None),
            ("fr).", Some("fr")),
            ("* en/../de ", None),
        ] {
            assert_eq!(best_of(wanted.split(' ')), found, "{wanted}");
        }
    }

    #[test]
    fn every_folder_makes_a_catalogue() {
        for tag in tags() {
            assert_eq!(best_of([tag]).and_then(for_pages).map(Catalogue::tag), Some(tag));
        }
    }
}
