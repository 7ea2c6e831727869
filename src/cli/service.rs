//! The system service that the Debian package sets up. Its settings file says where the data is, so that
//! administration commands need no flags.

use std::{
    collections::HashMap,
    fs::File,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::Context;

use crate::config::text;

/// These two are as in `packaging/minesweeper.service`.
const SETTINGS: &str = "/etc/default/minesweeper";
const FOLDER: &str = "/var/lib/minesweeper";

pub struct Service(HashMap<String, String>);

impl Service {
    /// None on a machine that has no such service.
    pub fn find() -> anyhow::Result<Option<Self>> {
        let read = match File::open(SETTINGS) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Path::new(FOLDER).exists().then(|| Self::parse("")));
            }
            opened => opened.map_err(Into::into).and_then(|file| text::read(file, 1 << 20)),
        };
        let cure = || {
            format!(
                "cannot read the service's settings in {SETTINGS} (use sudo; for another site, give --data-dir)"
            )
        };
        read.map(|text| Some(Self::parse(&text))).with_context(cure)
    }

    /// Reads as systemd reads an `EnvironmentFile`, which is not as a shell would: `$` is only a
    /// character, and a comment takes a whole line.
    fn parse(text: &str) -> Self {
        let text = text.replace("\\\n", "");
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['#', ';']));
        let settings = lines.filter_map(|line| line.split_once('='));
        Self(settings.map(|(name, value)| (name.trim().to_owned(), unquote(value.trim()))).collect())
    }

    /// An empty one counts as unset.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Where the service finds this path, since it works in its own folder.
    pub fn path(relative: impl AsRef<Path>) -> PathBuf {
        Path::new(FOLDER).join(relative)
    }

    pub fn data_dir(&self) -> PathBuf {
        self.setting("MINESWEEPER_DATA_DIR").map_or(FOLDER.into(), Self::path)
    }
}

fn unquote(value: &str) -> String {
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    if let Some(literal) = inside('\'') {
        return literal.to_owned();
    }
    let is_escaped = |next: &char| inside('"').is_none() || "\"\\`$".contains(*next);
    let (mut characters, mut plain) = (inside('"').unwrap_or(value).chars().peekable(), String::new());
    while let Some(character) = characters.next() {
        let escaped = if character == '\\' { characters.next_if(is_escaped) } else { None };
        plain.push(escaped.unwrap_or(character));
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_read_as_systemd_reads_them() {
        for (line, value) in [
            ("A=postgres://me:pa$s#word@db/site?a=b", Some("postgres://me:pa$s#word@db/site?a=b")),
            ("  A = two words  ", Some("two words")),
            (r#"A="say \"\$1\" \n""#, Some(r#"say "$1" \n"#)),
            (r"A='a\b'", Some(r"a\b")),
            ("A=one,\\\ntwo\\ ways", Some("one,two ways")),
            ("A=old\nA=new", Some("new")),
            ("#A=1\n;A=2\nexport A=3\nA", None),
            ("A=\"\"", None),
        ] {
            assert_eq!(Service::parse(line).setting("A"), value, "{line}");
        }
    }

    #[test]
    fn the_data_is_where_the_packaged_unit_has_it() {
        let unit = include_str!("../../packaging/minesweeper.service");
        let lines = [
            format!("MINESWEEPER_DATA_DIR={FOLDER}"),
            format!("WorkingDirectory={FOLDER}"),
            format!("-{SETTINGS}"),
        ];
        assert!(lines.iter().all(|line| unit.contains(&format!("{line}\n"))));
        let data_dir = |text| Service::parse(text).data_dir();
        assert_eq!(data_dir(include_str!("../../packaging/default")), Path::new(FOLDER));
        assert_eq!(data_dir("MINESWEEPER_DATA_DIR=site"), Path::new(FOLDER).join("site"));
        assert_eq!(data_dir("MINESWEEPER_DATA_DIR=/srv/site"), Path::new("/srv/site"));
    }
}
