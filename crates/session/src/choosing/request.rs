//! What the play page's URL asks for, and the link to an exact layout. A query goes in; a request
//! or what is wrong with it comes out.

use minesweeper_core::{Cell, Ground, Layout, Logic, Shape};
use minesweeper_engine::Seed;
use minesweeper_protocol::{site::Site, urls};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use crate::{
    game::setup::{Origin, Setup},
    library::saved::SavedGame,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub setup: Option<Setup>,
    pub layout: Option<Layout>,
    pub seed: Option<Seed>,
    /// A friend's time on the layout.
    pub beat_ms: Option<u32>,
}

/// The first value that a query gives a name, without the punctuation that a link picks up in a sentence.
fn parameter(query: &str, name: &str) -> Option<String> {
    let (_, value) = form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == name)?;
    let trimmed = value.trim_end_matches(|c| ".,;:!?)]>\"'*”’»。，）！？ ".contains(c));
    Some(if trimmed.is_empty() { &value } else { trimmed }.to_owned())
}

impl Request {
    pub fn read(site: &Site, query: &str) -> Result<Self, Text> {
        let get = |name: &str| parameter(query, name);
        let switch = |name: &str| match get(name).as_deref() {
            None => Ok(None),
            Some("1" | "true" | "") => Ok(Some(true)),
            Some("0" | "false") => Ok(Some(false)),
            Some(_) => Err(text!("link-bad-switch", name = Text::verbatim(name))),
        };
        if !site.has_ranked && (get("daily").is_some() || switch("ranked") == Ok(Some(true))) {
            return Err(words::NO_RANKED);
        }
        if let Some(shape) = get("daily") {
            let shape = Shape::ALL.iter().find(|known| known.name() == shape);
            let shape = *shape.ok_or(text!("link-bad-daily"))?;
            let practice = Setup::practice(site.daily(shape), false);
            let setup = Setup { no_guess: Some(Logic::Deep), ranked: true, daily: Some(shape), ..practice };
            return Ok(Self { setup: Some(setup), ..Self::default() });
        }
        let has_any = |names: &[&str]| names.iter().any(|name| get(name).is_some());
        let is_layout = has_any(&["mines", "hints", "start"]);
        let has_options = has_any(&["no_guess", "min_logic", "ranked", "hint_tiles", "seed"]);
        let board = match get("board") {
            Some(board) => board,
            None if is_layout => return Err(text!("link-no-board")),
            None if has_options => site.default_board.clone(),
            None => return Ok(Self::default()),
        };
        let (board, hint_tiles) = site.read_board(&board).map_err(|error| error.text())?;
        if is_layout {
            let mines = get("mines").ok_or(text!("link-no-mines"))?;
            let start =
                get("start").map(|start| start.parse::<Cell>()).transpose().map_err(|error| error.text())?;
            let layout = Layout::from_bits(board, &mines, &get("hints").unwrap_or_default());
            let layout = layout.and_then(|layout| layout.with_start(start)).map_err(|error| error.text())?;
            let setup = Setup::of_layout(&layout);
            let beat_ms = get("beat").map(|ms| ms.parse()).transpose();
            let beat_ms = beat_ms.map_err(|_| text!("link-bad-time"))?;
            return Ok(Self { setup: Some(setup), layout: Some(layout), seed: None, beat_ms });
        }
        let no_guess = match switch("no_guess") {
            Ok(on) => on.filter(|&on| on).map(|_| Logic::Deep),
            Err(_) => {
                Some(get("no_guess").unwrap_or_default().parse::<Logic>().map_err(|error| error.text())?)
            }
        };
        let min_logic =
            get("min_logic").map(|level| level.parse::<Logic>()).transpose().map_err(|error| error.text())?;
        let no_guess = no_guess.or(min_logic.map(|_| Logic::Deep));
        if min_logic > no_guess {
            return Err(text!("link-bad-levels"));
        }
        // Every layout needs at least that much logic.
        let min_logic = min_logic.filter(|&level| level != Logic::Basic);
        let seed = get("seed").map(Seed::try_from).transpose().map_err(|_| text!("link-bad-seed"))?;
        let ranked = switch("ranked")?.unwrap_or(false);
        if ranked && (site.preset_of(board).is_none() || seed.is_some() || min_logic.is_some()) {
            return Err(text!("link-not-rankable"));
        }
        let hint_tiles = switch("hint_tiles")?.unwrap_or(hint_tiles) && !ranked;
        Ok(Self {
            setup: Some(Setup { board, hint_tiles, no_guess, min_logic, ranked, daily: None }),
            seed,
            ..Self::default()
        })
    }

    /// Whether a saved game may stand in for it. The daily game is the server's to find.
    pub fn is_plain(&self) -> bool {
        self.setup.is_none_or(|setup| setup.daily.is_none())
    }

    /// Whether a game is one that this request could have started.
    pub(crate) fn describes(&self, saved: &SavedGame) -> bool {
        let Some(wanted) = self.setup else { return true };
        wanted == saved.details.setup
            && match &self.layout {
                Some(layout) => {
                    saved.state.record.layout().as_ref() == Some(layout)
                        && saved.details.beat_ms == self.beat_ms
                }
                None => {
                    self.seed == saved.details.seed
                        && (saved.details.origin == Origin::Known) == self.seed.is_some()
                }
            }
    }
}

/// The path and query that play exactly this layout.
pub fn link_to(layout: &Layout) -> String {
    let mut link = format!("{}?board={}&mines={}", urls::play(), layout.board(), layout.bits(Ground::Mine));
    let hints = layout.bits(Ground::Hint);
    if !hints.is_empty() {
        link += &format!("&hints={hints}");
    }
    link + &layout.start().map(|start| format!("&start={start}")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Request, Text> {
        Request::read(&Site::sample(), query)
    }

    #[test]
    fn a_link_gives_back_its_layout() {
        let layout = Layout::from_rows(Shape::Hex, &["-.*", "+..", "..-"])
            .unwrap()
            .with_start("A3".parse().ok())
            .unwrap();
        assert_eq!(link_to(&layout), "/?board=hex1/1&mines=BAA&hints=CAA&start=A3");
        assert_eq!(read(&link_to(&layout)[2..]).unwrap().layout, Some(layout));
    }

    #[test]
    fn a_link_at_the_end_of_a_sentence_opens() {
        for link in
            ["board=2x2/1&mines=AQ", "board=2x2/1&mines=AQ&start=B2&beat=1500", "board=expert", "daily=hex"]
        {
            for end in [".", ")", ").", "%29", "!%22", "%E3%80%82"] {
                assert_eq!(read(&format!("{link}{end}")), Ok(read(link).unwrap()), "{link}{end}");
            }
        }
    }

    #[test]
    fn hex_presets_have_hint_tiles_unless_ranked() {
        let hint_tiles = |query| read(query).unwrap().setup.unwrap().hint_tiles;
        assert_eq!(
            ["board=EASY", "board=easy&ranked=1", "board=expert", "hint_tiles=1"].map(hint_tiles),
            [true, false, false, true]
        );
    }

    #[test]
    fn bad_links_say_what_is_wrong() {
        for (query, words) in [
            ("board=101x2/1", "from 2 to 100"),
            ("mines=AQ", "which board"),
            ("board=2x2/1&mines=!!", "damaged"),
            ("board=2x2/2&mines=AQ", "has 1 mines"),
            ("board=2x2/1&mines=AQ&start=A1", "safe cell"),
            ("board=2x2/1&mines=AQ&beat=1.5", "time to beat"),
            ("board=2x2/1&no_guess=hard", "basic, pairs or deep"),
            ("board=2x2/1&ranked=1", "preset"),
            ("min_logic=hard", "basic, pairs or deep"),
            ("min_logic=deep&no_guess=pairs", "cannot be above"),
            ("min_logic=deep&ranked=1", "min_logic"),
        ] {
            assert!(read(query).unwrap_err().to_string().contains(words), "{query}");
        }
    }
}
