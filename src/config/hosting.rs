//! The `site` section of config.json: what the host calls the site, says on it and allows on it. Typed
//! text goes in; tidy text, or an error that names the key, comes out.

use anyhow::{Context, bail, ensure};
use minesweeper_protocol::site::HostLink;
use minesweeper_service::SignUp;
use serde::Deserialize;
use url::Url;

use crate::languages;

const LONGEST_NAME: usize = 40;
/// Three lines on a phone.
const LONGEST_NOTICE: usize = 160;
const LONGEST_LINK: usize = 300;
const LONGEST_CODE: usize = 100;

#[derive(Deserialize)]
pub struct Hosting {
    name: String,
    language: String,
    notice: String,
    links: Links,
    sign_up: Admission,
    join_code: String,
    pub ranked: bool,
    pub races: bool,
    pub sync: bool,
    sync_quota_mb: u32,
}

#[derive(Deserialize)]
struct Links {
    rules: String,
    contact: String,
    privacy: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Admission {
    Open,
    Closed,
    Code,
}

/// The text on one line.
fn line(key: &str, text: &str, longest: usize) -> anyhow::Result<String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(!text.contains(char::is_control), "site.{key}: cannot hold control characters");
    let length = text.chars().count();
    ensure!(length <= longest, "site.{key}: can be {longest} characters long, not {length}");
    Ok(text)
}

impl Hosting {
    pub fn name(&self) -> anyhow::Result<String> {
        let name = line("name", &self.name, LONGEST_NAME)?;
        ensure!(!name.is_empty(), "site.name: cannot be empty");
        Ok(name)
    }

    pub fn notice(&self) -> anyhow::Result<String> {
        line("notice", &self.notice, LONGEST_NOTICE)
    }

    /// `None` leaves it to each browser.
    pub fn language(&self) -> anyhow::Result<Option<&'static str>> {
        if self.language.trim().eq_ignore_ascii_case("auto") {
            return Ok(None);
        }
        languages::named(&self.language).map(Some).context("site.language: must be \"auto\" or a language")
    }

    /// Each link that is given, with its address.
    pub fn links(&self) -> anyhow::Result<Vec<(HostLink, String)>> {
        let (Links { rules, contact, privacy }, mut links) = (&self.links, Vec::new());
        for (link, key, address) in [
            (HostLink::Rules, "links.rules", rules),
            (HostLink::Contact, "links.contact", contact),
            (HostLink::Privacy, "links.privacy", privacy),
        ] {
            let address = line(key, address, LONGEST_LINK)?;
            match Url::parse(&address) {
                _ if address.is_empty() => {}
                Ok(url) if matches!(url.scheme(), "https" | "http" | "mailto") => {
                    links.push((link, url.into()))
                }
                _ => bail!(
                    "site.{key}: must begin with https://, http:// or mailto:, which {address:?} does not"
                ),
            }
        }
        Ok(links)
    }

    pub fn sync_quota_bytes(&self) -> anyhow::Result<u64> {
        ensure!(self.sync_quota_mb > 0, "site.sync_quota_mb: must be at least 1; site.sync turns sync off");
        Ok(u64::from(self.sync_quota_mb) * 1_000_000)
    }

    pub fn sign_up(&self) -> anyhow::Result<SignUp> {
        let code = line("join_code", &self.join_code, LONGEST_CODE)?;
        match (&self.sign_up, code.is_empty()) {
            (Admission::Open, true) => Ok(SignUp::Open),
            // The host would believe the site to be guarded.
            (Admission::Open, false) => {
                bail!("site.join_code: is asked for only if site.sign_up is \"code\"")
            }
            (Admission::Closed, _) => Ok(SignUp::Closed),
            (Admission::Code, true) => {
                bail!("site.join_code: cannot be empty while site.sign_up is \"code\"")
            }
            (Admission::Code, false) => Ok(SignUp::WithCode(code)),
        }
    }
}
