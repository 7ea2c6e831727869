//! The part of config.json that the page needs, checked and resolved by the server and sent along
//! with each page. It also turns a preset's name into a board.

use minesweeper_core::{Board, BoardError, Shape};
use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub name: String,
    /// What the host tells every visitor. It may be empty.
    pub notice: String,
    /// Each has its address.
    pub links: Vec<(HostLink, String)>,
    pub has_ranked: bool,
    pub has_races: bool,
    /// Whether an account can keep a player's progress.
    pub has_sync: bool,
    /// Whether a visitor can make an account, if need be with a code.
    pub has_sign_up: bool,
    pub needs_join_code: bool,
    /// Classic comes first.
    pub presets: Vec<Preset>,
    /// The fewest and most mines that the selector offers on Classic.
    pub classic_mines: (u16, u16),
    pub default_board: String,
    /// In millionths of the safe cells.
    pub hint_tile_share: u32,
    pub long_press_ms: u32,
    pub click_to_chord: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub board: Board,
    pub hint_tiles: bool,
}

impl Preset {
    pub fn title(&self) -> Text {
        match self.name.as_str() {
            "classic" => text!("board-classic"),
            "beginner" => text!("board-beginner"),
            "intermediate" => text!("board-intermediate"),
            "expert" => text!("board-expert"),
            "dense" => text!("board-dense"),
            "easy" => text!("board-hex-easy"),
            "medium" => text!("board-hex-medium"),
            "hard" => text!("board-hex-hard"),
            _ => self.board.into(),
        }
    }
}

/// What a host can link to from the foot of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostLink {
    Rules,
    Contact,
    Privacy,
}

impl Site {
    /// A few of the default presets, for tests and fuzzing.
    #[doc(hidden)]
    pub fn sample() -> Self {
        let presets = [
            ("classic", "10x10/15"),
            ("intermediate", "16x16/40"),
            ("expert", "30x16/99"),
            ("easy", "hex4/8"),
        ];
        let preset = |(name, board): (&str, &str)| {
            Some(Preset {
                name: name.into(),
                board: board.parse().ok()?,
                hint_tiles: board.starts_with("hex"),
            })
        };
        Self {
            name: "Minesweeper".into(),
            notice: String::new(),
            links: vec![(HostLink::Rules, "https://example.org/rules".into())],
            has_ranked: true,
            has_races: true,
            has_sync: true,
            has_sign_up: true,
            needs_join_code: false,
            presets: presets.into_iter().filter_map(preset).collect(),
            classic_mines: (10, 20),
            default_board: "classic".into(),
            hint_tile_share: 30_000,
            long_press_ms: 350,
            click_to_chord: true,
        }
    }

    /// For the browser's tab.
    pub fn page_title(&self, page: &str) -> String {
        format!("{page} · {}", self.name)
    }

    pub fn classic(&self) -> &Preset {
        &self.presets[0]
    }

    pub fn is_classic(&self, board: Board) -> bool {
        let (fewest, most) = self.classic_mines;
        board.grid() == self.classic().board.grid() && (fewest..=most).contains(&board.mines())
    }

    /// Classic with this many mines, if the selector offers that.
    pub fn classic_with(&self, mines: u16) -> Option<Board> {
        Board::new(self.classic().board.grid(), mines.into()).ok().filter(|&board| self.is_classic(board))
    }

    pub fn preset_of(&self, board: Board) -> Option<&Preset> {
        if self.is_classic(board) {
            Some(self.classic())
        } else {
            self.presets.iter().find(|preset| preset.board == board)
        }
    }

    /// Whether the start screen gives a board hint tiles unasked: as it does the presets of its shape.
    pub fn usually_has_hint_tiles(&self, board: Board) -> bool {
        self.presets
            .iter()
            .any(|preset| preset.hint_tiles && preset.board.grid().shape() == board.grid().shape())
    }

    /// A preset's name or a board's notation, and whether it has hint tiles by default.
    pub fn read_board(&self, text: &str) -> Result<(Board, bool), BoardError> {
        match self.presets.iter().find(|preset| preset.name.eq_ignore_ascii_case(text.trim())) {
            Some(preset) => Ok((preset.board, preset.hint_tiles)),
            None => Ok((text.parse()?, false)),
        }
    }

    /// The board for a first visit, and whether it has hint tiles.
    pub fn usual(&self) -> (Board, bool) {
        self.read_board(&self.default_board).unwrap_or((self.classic().board, false))
    }

    /// The board of the daily game: the middle preset of its shape.
    pub fn daily(&self, shape: Shape) -> Board {
        self.level(shape, 1).unwrap_or(self.classic().board)
    }

    /// The preset of a shape at a level from 0 to 2.
    pub fn level(&self, shape: Shape, level: usize) -> Option<Board> {
        let names = match shape {
            Shape::Square => ["beginner", "intermediate", "expert"],
            Shape::Hex => ["easy", "medium", "hard"],
        };
        let name = names.get(level)?;
        self.presets.iter().find(|preset| preset.name == *name).map(|preset| preset.board)
    }

    pub fn title_of(&self, board: Board) -> Text {
        self.preset_of(board).map_or_else(|| board.into(), Preset::title)
    }

    /// How many hint tiles a board gets when they are on: at least one.
    pub fn hint_tiles(&self, board: Board) -> u16 {
        ((f64::from(board.safe_cells()) * f64::from(self.hint_tile_share) / 1e6).round() as u16).max(1)
    }
}
