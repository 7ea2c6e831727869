//! The reader's language: a [`Text`] in, its words out. In the browser there is one language at a time, and on the
//! server one for each request. Unlike the rest of `platform`, this works while a page is rendered on the server.

use minesweeper_text::{Catalogue, Text};

/// The words of a message in the reader's language. It takes what [`minesweeper_text::text!`] takes.
macro_rules! t {
    ($($message:tt)+) => {
        $crate::platform::language::say(&minesweeper_text::text!($($message)+))
    };
}
pub(crate) use t;

/// Outside a request, the server speaks English.
pub fn say(text: &Text) -> String {
    current().map_or_else(|| text.to_string(), |catalogue| catalogue.say(text))
}

/// The language's tag, such as `pt-BR`.
pub fn tag() -> &'static str {
    current().map_or("en", Catalogue::tag)
}

/// `ltr` or `rtl`.
pub fn direction() -> &'static str {
    current().map_or("ltr", Catalogue::direction)
}

#[cfg(feature = "ssr")]
tokio::task_local!(static OF_REQUEST: Option<&'static Catalogue>);

#[cfg(feature = "ssr")]
pub fn current() -> Option<&'static Catalogue> {
    OF_REQUEST.try_get().ok().flatten()
}

/// Runs `work` in a language. A task that it spawns does not inherit that, and needs a call of its own.
#[cfg(feature = "ssr")]
pub fn within<F: Future>(language: Option<&'static Catalogue>, work: F) -> impl Future<Output = F::Output> {
    OF_REQUEST.scope(language, work)
}

thread_local!(static OF_PAGE: std::cell::Cell<Option<&'static Catalogue>> = const { std::cell::Cell::new(None) });

#[cfg(not(feature = "ssr"))]
pub fn current() -> Option<&'static Catalogue> {
    OF_PAGE.get()
}

/// From now on the page speaks this language.
pub fn set(catalogue: &'static Catalogue) {
    OF_PAGE.set(Some(catalogue));
}
