//! `minesweeper config`: prints the default config.json, or says whether a file is a good one.

use std::{io::Write, path::PathBuf};

use super::usage;
use crate::config::{Config, DEFAULTS};

#[derive(clap::Args)]
pub struct Check {
    /// Check this file instead of printing the defaults
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> anyhow::Result<()> {
        let mut out = std::io::stdout();
        let Some(file) = self.check else { return Ok(out.write_all(DEFAULTS.as_bytes())?) };
        let presets = Config::load(Some(&file)).map_err(usage)?.site.presets;
        let boards: Vec<String> =
            presets.iter().map(|preset| format!("{} {}", preset.name, preset.board)).collect();
        Ok(writeln!(out, "The configuration is good. Its presets: {}.", boards.join(", "))?)
    }
}
