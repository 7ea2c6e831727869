//! How the page and the server agree on a language: the names by which one is asked for, and the picker's data.

use serde::{Deserialize, Serialize};

/// In the query of any address, it asks for a language.
pub const LANGUAGE_PARAMETER: &str = "lang";

/// The page sends its own language in this header, which counts as the parameter does.
pub const LANGUAGE_HEADER: &str = "x-language";

/// The reply of `/language`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Languages {
    /// The tag that this visitor gets for an address that asks for none.
    pub usual: String,
    pub all: Vec<Language>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Language {
    pub tag: String,
    /// Its name in itself.
    pub name: String,
}

/// What is posted to `/language`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LanguageChoice {
    pub tag: String,
}

/// What a query asks for. A tag needs no escapes, so none are read.
pub fn asked_in(query: &str) -> Option<&str> {
    query.trim_start_matches('?').split('&').find_map(tag_in)
}

fn tag_in(pair: &str) -> Option<&str> {
    pair.strip_prefix(LANGUAGE_PARAMETER)?.strip_prefix('=')
}

/// The address, asking for this language or for none. All else in it stays as it was written.
pub fn with_language(address: &str, tag: Option<&str>) -> String {
    let (address, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let asked = tag.map(|tag| format!("{LANGUAGE_PARAMETER}={tag}"));
    let others = query.split('&').filter(|pair| !pair.is_empty() && tag_in(pair).is_none());
    let query = others.chain(asked.as_deref()).collect::<Vec<&str>>().join("&");
    let mark = if query.is_empty() { "" } else { "?" };
    format!("{path}{mark}{query}{fragment}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_language_of_an_address_changes() {
        assert_eq!(with_language("/", Some("de")), "/?lang=de");
        assert_eq!(with_language("/?lang=fr&board=9x9/10#end", Some("de")), "/?board=9x9/10&lang=de#end");
        assert_eq!(with_language("/?language=x&lang=fr", None), "/?language=x");
        assert_eq!(with_language("/help?lang=fr", None), "/help");
        assert_eq!(asked_in("?slang=no&lang=pt-BR"), Some("pt-BR"));
    }
}
