//! Who is making a request: their address, for the rate limits, their session if they have one, their browser
//! and their language.

use std::net::IpAddr;

use minesweeper_protocol::accounts::Me;
use minesweeper_text::Text;

use super::{player::Player, sessions::Session, user_agent::UserAgent};
use crate::{
    error::{Error, Result},
    store::Id,
};

/// Puts a text into a caller's language, for the fields of a reply that hold a sentence.
pub type Say = fn(&Text) -> String;

#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub session: Option<Session>,
    pub agent: UserAgent,
    pub say: Say,
}

impl Caller {
    pub fn id(&self) -> Option<Id> {
        self.session.as_ref().map(|session| session.player.id)
    }

    pub fn token_hash(&self) -> Option<&String> {
        self.session.as_ref().map(|session| &session.token_hash)
    }

    pub fn admin(&self) -> Option<&Player> {
        self.session.as_ref().map(|session| &session.player).filter(|player| player.is_admin)
    }

    /// Who they are, with nothing of the daily boards.
    pub fn describe(&self) -> Me {
        Me {
            player: self.id().map(|id| id.to_string()),
            name: self.session.as_ref().and_then(|session| session.player.name.clone()),
            admin: self.admin().is_some(),
            daily: None,
        }
    }

    pub fn guest_id(&self) -> Option<Id> {
        self.id().filter(|_| self.account().is_err())
    }

    pub fn session(&self) -> Result<&Session> {
        self.session.as_ref().ok_or(Error::SignedOut)
    }

    pub fn account(&self) -> Result<&Session> {
        self.session.as_ref().filter(|session| session.player.name.is_some()).ok_or(Error::SignedOut)
    }
}
