//! The `--lang` flag of `play` and `solve`: a tag in, the catalogue of that language out.

use minesweeper_text::Catalogue;

use super::usage;
use crate::languages;

#[derive(clap::Args)]
pub struct Language {
    /// The language of the sentences, such as de or pt-BR [default: English]
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
}

impl Language {
    pub fn catalogue(&self) -> anyhow::Result<Catalogue> {
        self.lang.as_deref().map_or_else(english, |tag| languages::for_terminal(tag).map_err(usage))
    }
}

pub fn english() -> anyhow::Result<Catalogue> {
    languages::for_terminal("en")
}
