//! Decides where a restore puts the backup's config.json, and drafts the file. It never replaces the host's
//! own, and is never put where another site would read it.

use std::{fs, path::PathBuf};

use crate::store::{
    draft::Draft,
    id::Id,
    location::{CONFIG_FILE_NAME, StoredSite},
    moved,
};

#[derive(Debug, Default, PartialEq)]
pub enum RestoredConfig {
    /// The backup has none, or the site has the same one already.
    #[default]
    NotNeeded,
    /// It is where the server looks, unless that finds another first.
    InPlace(PathBuf),
    /// It has a name that no server reads.
    Aside(PathBuf),
}

pub(crate) fn draft(
    site: &StoredSite,
    text: &str,
    replaces_a_site: bool,
) -> anyhow::Result<(RestoredConfig, Option<Draft>)> {
    let usual = site.folder.join(CONFIG_FILE_NAME);
    let is_there = fs::read(&usual).is_ok_and(|bytes| bytes == text.as_bytes());
    if is_there || (replaces_a_site && site.config == text) {
        return Ok((RestoredConfig::NotNeeded, None));
    }
    let own_database = site.default_database();
    let is_anothers_folder = !site.served_from().is_empty()
        && own_database.exists()
        && moved::destination(&own_database).is_none();
    let (file, outcome) = if usual.exists() || is_anothers_folder {
        let aside = site.folder.join(format!("config.restored-{}.json", Id::random()));
        (aside.clone(), RestoredConfig::Aside(aside))
    } else {
        (usual.clone(), RestoredConfig::InPlace(usual))
    };
    Ok((outcome, Some(Draft::with_text(&file, text)?)))
}
