//! Who is making a request: their address, for the rate limits, and their session if they have one.

use std::net::IpAddr;

use super::{player::Player, sessions::Session};
use crate::{
    error::{Error, Result},
    store::Id,
};

#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub session: Option<Session>,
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
