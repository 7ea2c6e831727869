//! Who is asking: the session cookie, and the visitor that handlers extract from a request.

use std::{net::IpAddr, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, header, request::Parts},
};
use cookie::{Cookie, SameSite};
use sha2::{Digest, Sha256};

use super::proxies::Address;
use crate::server::{
    accounts::player::{Player, SESSION_DAYS, Session},
    error::{Error, Result},
    state::Server,
    store::Id,
};

const COOKIE: &str = "minesweeper_session";

pub type SetCookie = [(HeaderName, String); 1];

/// 256 random bits. Only its hash is stored, so a copy of the database signs nobody in.
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 32]>()))
    }

    fn sent(headers: &HeaderMap) -> Option<Self> {
        let lines =
            headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        cookies.find(|cookie| cookie.name() == COOKIE).map(|cookie| Self(cookie.value().to_owned()))
    }

    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

impl Server {
    /// The header that sets the session cookie or, with no token, removes it.
    pub fn cookie(&self, token: Option<Token>) -> SetCookie {
        let days = if token.is_some() { SESSION_DAYS } else { 0 };
        let cookie = Cookie::build((COOKIE, token.map(|token| token.0).unwrap_or_default()));
        let cookie = cookie.path("/").http_only(true).same_site(SameSite::Lax).secure(self.is_https());
        [(header::SET_COOKIE, cookie.max_age(time::Duration::days(days)).to_string())]
    }

    /// The visitor's player. One who has none becomes a guest, by the cookie that comes with it.
    pub async fn player_or_guest(&self, visitor: &Visitor) -> Result<(Id, Option<SetCookie>)> {
        if let Some(player) = visitor.id() {
            return Ok((player, None));
        }
        let token = Token::random();
        Ok((self.store.add_guest(&token.hash()).await?, Some(self.cookie(Some(token)))))
    }
}

/// Marks a request that has already counted against its address's limit.
#[derive(Clone)]
pub struct AddressCharged;

/// Extracting one spends a request of its rate limit: the session's, or else the address's.
#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    pub session: Option<Session>,
}

impl Visitor {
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

impl FromRequestParts<Arc<Server>> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let Address(address) =
            *parts.extensions.get().ok_or_else(|| Error::internal("the guard did not run"))?;
        let mut session = None;
        if let Some(token_hash) = Token::sent(&parts.headers).map(|token| token.hash()) {
            server.limits.with_cookie(address, &token_hash)?;
            session = server
                .store
                .player_of_session(&token_hash)
                .await?
                .map(|player| Session { player, token_hash });
        }
        if session.is_none() && parts.extensions.get::<AddressCharged>().is_none() {
            server.limits.anonymous(address)?;
        }
        Ok(Self { address, session })
    }
}
