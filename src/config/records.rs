//! The typed sections of config.json, and the checks that turn them into a [`Config`].

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use anyhow::{Context, ensure};
use minesweeper_core::{Board, Grid};
use minesweeper_protocol::site::{Preset, Site};
use minesweeper_service::SignUp;
use serde::Deserialize;

use super::{Config, hosting::Hosting};

#[derive(Deserialize)]
pub struct Records {
    site: Hosting,
    colors: Colors,
    display: Sizes,
    gameplay: Gameplay,
    difficulties: Difficulties,
}

#[derive(Deserialize)]
struct Colors {
    light: Palette,
    dark: Palette,
    classic: Palette,
}

/// Its keys are those of the defaults, and become the names of CSS variables.
#[derive(Deserialize)]
struct Palette(BTreeMap<String, Color>);

/// Any CSS colour, held as `#rrggbb` or `#rrggbbaa`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Color(String);

#[derive(Deserialize)]
struct Sizes {
    min_cell_px: u32,
    min_touch_cell_px: u32,
    max_cell_px: u32,
}

#[derive(Deserialize)]
struct Gameplay {
    default_board: String,
    click_to_chord: bool,
    long_press_ms: u32,
    hint_tile_percent: f64,
    hex_hint_tiles: bool,
}

#[derive(Deserialize)]
struct Difficulties {
    classic: Classic,
    square: Squares,
    hex: Hexes,
}

#[derive(Deserialize)]
struct Classic {
    columns: u32,
    rows: u32,
    mines: u32,
    min_mines: u32,
    max_mines: u32,
}

#[derive(Deserialize)]
struct Squares {
    beginner: Square,
    intermediate: Square,
    expert: Square,
    dense: Square,
}

#[derive(Deserialize)]
struct Square {
    columns: u32,
    rows: u32,
    mines: u32,
}

#[derive(Deserialize)]
struct Hexes {
    easy: Hex,
    medium: Hex,
    hard: Hex,
}

#[derive(Deserialize)]
struct Hex {
    radius: u32,
    mine_percent: f64,
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parsed = text.is_ascii().then(|| csscolorparser::parse(&text).ok()).flatten();
        let color = parsed.ok_or_else(|| format!("{text:?} is not a colour such as \"#2b5fd9\""))?;
        Ok(Self(color.to_css_hex().to_string()))
    }
}

impl Palette {
    fn css(&self, scheme: &str) -> String {
        let variables =
            self.0.iter().map(|(name, Color(color))| format!("--{}:{color};", name.replace('_', "-")));
        format!("{{{}color-scheme:{scheme}}}", variables.collect::<String>())
    }
}

fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> anyhow::Result<T> {
    ensure!(range.contains(&value), "{key}: must be from {} to {}, not {value}", range.start(), range.end());
    Ok(value)
}

impl Square {
    fn board(&self) -> anyhow::Result<Board> {
        Ok(Board::new(Grid::square(self.columns, self.rows)?, self.mines)?)
    }
}

impl Hex {
    fn board(&self) -> anyhow::Result<Board> {
        let (grid, percent) =
            (Grid::hex(self.radius)?, within("mine_percent", self.mine_percent, 0.01..=99.0)?);
        Ok(Board::new(grid, ((f64::from(grid.cell_count()) * percent / 100.0).round() as u32).max(1))?)
    }
}

impl Records {
    pub fn resolve(self, text: &str) -> anyhow::Result<Config> {
        let Self {
            site: hosting,
            colors,
            display,
            gameplay,
            difficulties: Difficulties { classic, square, hex },
        } = self;
        let with_mines = |key: &str, mines| {
            Square { columns: classic.columns, rows: classic.rows, mines }
                .board()
                .context(format!("difficulties.classic{key}"))
        };
        let usual = with_mines("", classic.mines)?;
        let classic_mines = (
            with_mines(".min_mines", classic.min_mines)?.mines(),
            with_mines(".max_mines", classic.max_mines)?.mines(),
        );
        within("difficulties.classic.mines", classic.mines, classic.min_mines..=classic.max_mines)?;

        let mut presets = vec![Preset { name: "classic".into(), board: usual, hint_tiles: false }];
        for (section, name, board) in [
            ("square", "beginner", square.beginner.board()),
            ("square", "intermediate", square.intermediate.board()),
            ("square", "expert", square.expert.board()),
            ("square", "dense", square.dense.board()),
            ("hex", "easy", hex.easy.board()),
            ("hex", "medium", hex.medium.board()),
            ("hex", "hard", hex.hard.board()),
        ] {
            let board = board.context(format!("difficulties.{section}.{name}"))?;
            presets.push(Preset {
                name: name.into(),
                board,
                hint_tiles: section == "hex" && gameplay.hex_hint_tiles,
            });
        }
        let sign_up = hosting.sign_up()?;
        let mut site = Site {
            name: hosting.name()?,
            notice: hosting.notice()?,
            links: hosting.links()?,
            has_ranked: hosting.ranked,
            has_races: hosting.races,
            has_sync: hosting.sync,
            has_sign_up: sign_up != SignUp::Closed,
            needs_join_code: matches!(sign_up, SignUp::WithCode(_)),
            presets,
            classic_mines,
            default_board: gameplay.default_board,
            hint_tile_share: (within("gameplay.hint_tile_percent", gameplay.hint_tile_percent, 0.0..=50.0)?
                * 1e4)
                .round() as u32,
            long_press_ms: within("gameplay.long_press_ms", gameplay.long_press_ms, 100..=1000)?,
            click_to_chord: gameplay.click_to_chord,
        };
        site.read_board(&site.default_board)
            .context("gameplay.default_board: not a preset's name or a board")?;
        site.default_board = site.default_board.trim().to_owned();

        let least = within("display.min_cell_px", display.min_cell_px, 16..=120)?;
        let least_touch = within("display.min_touch_cell_px", display.min_touch_cell_px, 16..=120)?;
        let most = within("display.max_cell_px", display.max_cell_px, least.max(least_touch)..=120)?;
        // `only` asks a browser not to darken the page itself; `start.js` gives the dark theme to one that does all the same.
        let (light, dark) = (colors.light.css("only light"), colors.dark.css("dark"));
        let css = format!(
            ":root{{--min-cell:{least}px;--min-touch-cell:{least_touch}px;--max-cell:{most}px}}:root{light}\
             @media(prefers-color-scheme:dark){{:root:not([data-theme=light],[data-theme=classic]){dark}}}\
             :root[data-theme=classic]{}:root[data-theme=dark]{dark}",
            colors.classic.css("only light")
        );
        let theme_color = colors.light.0.get("background").map(|color| color.0.clone()).unwrap_or_default();
        Ok(Config {
            site,
            sign_up,
            sync_quota_bytes: hosting.sync_quota_bytes()?,
            language: hosting.language()?,
            css,
            theme_color,
            text: text.to_owned(),
        })
    }
}
