//! Reads config.json over the defaults. A path goes in; the page's [`Site`] and its CSS variables
//! come out, or an error that names the file, the line or key, and the cause.

mod hosting;
mod records;
pub mod text;

use std::{io::ErrorKind, path::Path};

use anyhow::{Context, anyhow, bail};
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use minesweeper_protocol::site::Site;
use minesweeper_service::{SignUp, store::CONFIG_FILE_NAME};
use serde_json::Value;

use self::records::Records;

/// The only place where a preset or a colour is written down.
pub const DEFAULTS: &str = include_str!("defaults.json");

/// Limits on a file, far above any real one.
const MAX_BYTES: u64 = 1 << 20;
const MAX_BRACKETS: usize = 200;

#[derive(Clone, Debug)]
pub struct Config {
    pub site: Site,
    /// It may hold a secret, so no page gets it.
    pub sign_up: SignUp,
    pub sync_quota_bytes: u64,
    /// The language of every visitor who has chosen none, or `None` to follow each browser.
    pub language: Option<&'static str>,
    /// Colours and sizes as CSS, written from parsed values so that none can inject anything.
    pub css: String,
    /// The light theme's background, for the browser's own bars.
    pub theme_color: String,
    /// The file as the host wrote it, which goes into backups. It is empty if there is none.
    pub text: String,
}

impl Config {
    /// With no path, `config.json` in the working folder, or the defaults if there is none.
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        let file = path.unwrap_or(Path::new(CONFIG_FILE_NAME));
        let text = match std::fs::File::open(file) {
            Err(error) if error.kind() == ErrorKind::NotFound && path.is_none() => Ok(String::new()),
            opened => opened.map_err(Into::into).and_then(|file| text::read(file, MAX_BYTES)),
        };
        text.and_then(|text| Self::parse(&text)).with_context(|| file.display().to_string())
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        // The parser recurses, so depth is bounded before it starts.
        if text.matches(['{', '[']).count() > MAX_BRACKETS {
            bail!("it has more than {MAX_BRACKETS} opening brackets, which no configuration needs");
        }
        let options = ParseOptions {
            allow_loose_object_property_names: false,
            allow_missing_commas: false,
            allow_single_quoted_strings: false,
            ..ParseOptions::default()
        };
        let mut merged: Value = serde_json::from_str(DEFAULTS)?;
        let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options);
        if let Some(value) = parsed.map_err(|error| anyhow!("not valid JSON: {error}"))?.value {
            let (defaults, given) = (merged.clone(), Value::from(value.clone()));
            overlay(&mut merged, value, "", text)?;
            keep_flags_legible(&mut merged, &defaults, &given);
        }
        let records: Records =
            serde_path_to_error::deserialize(merged).map_err(|error| anyhow!("{error}"))?;
        records.resolve(text)
    }
}

/// A palette that sets `flag` but not `flagged` expects its flag on the colour of a covered cell. The default
/// flag keeps the default background, whatever colour covered cells have.
fn keep_flags_legible(merged: &mut Value, defaults: &Value, given: &Value) {
    for theme in ["light", "dark", "classic"] {
        let palette = &mut merged["colors"][theme];
        if palette["flag"] != defaults["colors"][theme]["flag"] && given["colors"][theme]["flagged"].is_null()
        {
            palette["flagged"] = palette["covered"].clone();
        }
    }
}

/// Replaces in `base` what `value` names. The defaults have every key, so any other is unknown.
fn overlay(base: &mut Value, value: ast::Value, path: &str, text: &str) -> anyhow::Result<()> {
    let (base, object) = match (base, value) {
        (Value::Object(base), ast::Value::Object(object)) => (base, object),
        (Value::Object(_), _) => {
            bail!("{} must be an object in braces", if path.is_empty() { "the file" } else { path })
        }
        (base, value) => {
            *base = value.into();
            // Some tools write every number with a point.
            if let Some(whole) = base.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15) {
                *base = (whole as i64).into();
            }
            return Ok(());
        }
    };
    let mut seen = Vec::new();
    for property in object.properties {
        let (name, line) =
            (property.name.as_str().to_owned(), text[..property.range.start].matches('\n').count() + 1);
        let path = format!("{path}.{name}").trim_start_matches('.').to_owned();
        if seen.contains(&name) {
            bail!("line {line}: {path} is given twice");
        }
        let known = base.keys().cloned().collect::<Vec<_>>().join(", ");
        let slot = base
            .get_mut(&name)
            .ok_or_else(|| anyhow!("line {line}: unknown key {path:?}; the keys here are {known}"))?;
        overlay(slot, property.value, &path, text)?;
        seen.push(name);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_partial_file_overrides_only_what_it_names() {
        let text = "// mine\r\n{\"difficulties\":{\"hex\":{\"easy\":{\"radius\":2,},},},\"colors\":{\"dark\":{\"flag\":\"red\"}}}";
        let config = Config::parse(text).unwrap();
        let board = |name| config.site.read_board(name).unwrap().0.to_string();
        assert_eq!(["easy", "medium", "classic"].map(board), ["hex2/2", "hex6/22", "10x10/15"]);
        assert!(config.css.contains("--flag:#ff0000;"));
    }

    #[test]
    fn a_palettes_own_flag_stands_on_its_cover_unless_it_names_another() {
        let css =
            |light: &str| Config::parse(&format!(r#"{{"colors":{{"light":{{{light}}}}}}}"#)).unwrap().css;
        assert!(css(r#""flag":"gold","covered":"navy""#).contains("--flagged:#000080;"));
        assert!(css(r#""flag":"gold","flagged":"teal""#).contains("--flagged:#008080;"));
        for keeps_the_default in [r#""covered":"navy""#, r##""flag":"black","flagged":"#ffd166""##] {
            assert!(css(keeps_the_default).contains("--flagged:#ffd166;"), "{keeps_the_default}");
        }
    }

    #[test]
    fn faults_name_their_place_and_cause() {
        for (text, words) in [
            ("{\n\"colors\": }", "line 2"),
            ("{\n\n\"colours\":{}}", "line 3: unknown key \"colours\""),
            (r#"{"display":{},"display":{}}"#, "display is given twice"),
            ("[]", "the file must be an object"),
            (r#"{"colors":{"light":{"flag":"red;}</style>"}}}"#, "colors.light.flag"),
            (r#"{"display":{"min_cell_px":"big"}}"#, "display.min_cell_px: invalid type"),
            (r#"{"display":{"max_cell_px":10}}"#, "display.max_cell_px: must be from"),
            (r#"{"gameplay":{"default_board":"huge"}}"#, "gameplay.default_board"),
            (r#"{"difficulties":{"hex":{"easy":{"mine_percent":100}}}}"#, "difficulties.hex.easy"),
            (
                r#"{"difficulties":{"square":{"dense":{"mines":100}}}}"#,
                "difficulties.square.dense: A board of this size",
            ),
            (
                r#"{"difficulties":{"classic":{"mines":21}}}"#,
                "difficulties.classic.mines: must be from 10 to 20",
            ),
            (r#"{"site":{"language":"Deutsch"}}"#, "the languages are ar, de, en"),
            (r#"{"site":{"name":" "}}"#, "site.name: cannot be empty"),
            (r#"{"site":{"name":"a\u0000"}}"#, "site.name: cannot hold control"),
            (&format!(r#"{{"site":{{"notice":"{}"}}}}"#, "é".repeat(161)), "160 characters long, not 161"),
            (r#"{"site":{"links":{"rules":"javascript:alert(1)"}}}"#, "site.links.rules: must begin with"),
            (r#"{"site":{"links":{"contact":"me@example.org"}}}"#, "mailto:"),
            (r#"{"site":{"sync_quota_mb":0}}"#, "site.sync_quota_mb: must be at least 1"),
            (r#"{"site":{"sign_up":"code"}}"#, "site.join_code: cannot be empty"),
            (r#"{"site":{"join_code":"owl"}}"#, "site.join_code: is asked for only if"),
            (r#"{"site":{"sign_up":"invite"}}"#, "expected one of `open`, `closed`, `code`"),
            (&"[".repeat(100_000), "opening brackets"),
        ] {
            let error = format!("{:#}", Config::parse(text).unwrap_err());
            assert!(error.contains(words), "{error}");
        }
    }
}
