//! The rules of accounts, below both the JSON API and the account page's forms.

use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::{
    credentials::{self, check_name, check_password, name_key},
    player::Player,
};
use crate::{
    config::SignUp,
    server::{
        error::{Error, Result},
        http::{
            session_cookie::{SetCookie, Token},
            visitor::Visitor,
        },
        state::Server,
    },
};

pub const SIGN_UP_CLOSED: &str = "Only this site’s host can make an account.";

#[derive(Deserialize, ToSchema)]
pub struct NewAccount {
    pub name: String,
    pub password: String,
    /// Only on a site that asks for one.
    #[serde(default)]
    pub join_code: String,
    /// Any random text. The request can then be sent again with the same, and gets the same answer.
    #[serde(default)]
    pub request_id: String,
}

#[derive(Deserialize, ToSchema)]
pub struct NewPassword {
    pub password: String,
    pub new_password: String,
    /// As when signing up.
    #[serde(default)]
    pub request_id: String,
}

impl Server {
    /// A code is read out and typed on phones, so it is compared as names are. Comparing hashes takes a time
    /// that says nothing of it.
    fn admit(&self, typed: &str) -> Result<()> {
        match &self.renderer.config.sign_up {
            SignUp::Open => Ok(()),
            SignUp::Closed => Err(Error::Forbidden("turned_off", SIGN_UP_CLOSED)),
            SignUp::WithCode(code) if Sha256::digest(name_key(code)) == Sha256::digest(name_key(typed)) => {
                Ok(())
            }
            SignUp::WithCode(_) => {
                Err(Error::Forbidden("wrong_code", "That is not this site’s join code. Its host has it."))
            }
        }
    }

    /// [`credentials::hash_for_request`], off the async threads.
    pub async fn hash_for_request(
        &self,
        password: String,
        request_id: String,
        account: String,
    ) -> Result<String> {
        self.hashers.run(move || credentials::hash_for_request(&password, &request_id, &account)).await?
    }

    /// A sign-up that is sent again with the same id and password signs in to the account that it made.
    pub async fn sign_up(
        &self,
        visitor: &Visitor,
        NewAccount { name, password, join_code, request_id }: NewAccount,
    ) -> Result<(String, SetCookie)> {
        let (name, token) = (check_name(&name)?, Token::random());
        let key = name_key(&name);
        check_password(&password)?;
        self.limits.password(visitor.address, &key)?;
        self.admit(&join_code)?;
        let hash = self.hash_for_request(password, request_id, key.clone()).await?;
        if self.store.add_account((&name, &key), &hash, &token.hash(), visitor.guest_id()).await?.is_none() {
            let holder = self.store.player_named(&key).await?;
            let own = holder.filter(|holder| holder.password_hash.as_ref() == Some(&hash));
            return self.begin_session(visitor, own.ok_or(Error::NameTaken)?).await;
        }
        self.sign_out(visitor).await?;
        Ok((name, visitor.cookie.header(Some(&token))))
    }

    /// The name may be one that the account had before it was renamed.
    async fn authenticate(&self, visitor: &Visitor, name: &str, password: String) -> Result<Player> {
        // The limiter keeps the key, so text that cannot be a name must not get that far.
        let key = name_key(&check_name(name).map_err(|_| Error::WrongPassword)?);
        self.limits.password(visitor.address, &key)?;
        let player = self.store.player_once_named(&key).await?;
        let stored = player.as_ref().and_then(|player| player.password_hash.clone());
        let matches = self.hashers.run(move || credentials::verify(&password, stored.as_deref())).await?;
        player.filter(|_| matches).ok_or(Error::WrongPassword)
    }

    pub async fn sign_in(
        &self,
        visitor: &Visitor,
        name: &str,
        password: String,
    ) -> Result<(String, SetCookie)> {
        let player = self.authenticate(visitor, name, password).await?;
        match &player.name {
            Some(now) if name_key(now) != name_key(name) && !player.is_banned => {
                Err(Error::Renamed(now.clone()))
            }
            _ => self.begin_session(visitor, player).await,
        }
    }

    /// The session is always a new one, so a cookie planted beforehand gains nothing.
    async fn begin_session(&self, visitor: &Visitor, player: Player) -> Result<(String, SetCookie)> {
        let token = Token::random();
        if player.is_banned {
            return Err(Error::Forbidden("banned", "This account is banned."));
        } else if !self.store.sign_in(&player, &token.hash(), visitor.guest_id()).await? {
            return Err(Error::WrongPassword);
        }
        self.sign_out(visitor).await?;
        Ok((player.name.unwrap_or_default(), visitor.cookie.header(Some(&token))))
    }

    pub async fn sign_out(&self, visitor: &Visitor) -> Result<SetCookie> {
        if let Some(session) = &visitor.session {
            self.store.sign_out(&session.token_hash).await?;
        }
        Ok(visitor.cookie.header(None))
    }

    /// One that is sent again with the same id and new password does nothing, and succeeds.
    pub async fn change_password(
        &self,
        visitor: &Visitor,
        NewPassword { password, new_password, request_id }: NewPassword,
    ) -> Result<()> {
        let session = visitor.account()?;
        check_password(&new_password)?;
        let name = session.player.name.as_deref().unwrap_or_default();
        let verified = match self.authenticate(visitor, name, password).await {
            Err(Error::WrongPassword) if !request_id.is_empty() => None,
            other => Some(other?),
        };
        let id = session.player.id;
        let hash = self.hash_for_request(new_password, request_id, id.to_string()).await?;
        if let Some(player) = verified
            && self.store.set_password(&player, &hash, &session.token_hash).await?
        {
            return Ok(());
        }
        let stored = self.store.player(id).await?.and_then(|player| player.password_hash);
        if stored == Some(hash) { Ok(()) } else { Err(Error::WrongPassword) }
    }

    pub async fn set_hidden(&self, visitor: &Visitor, hidden: bool) -> Result<()> {
        let session = visitor.account()?;
        self.limits.heavy(&session.token_hash)?;
        Ok(self.store.set_hidden(session.player.id, hidden).await?)
    }

    /// A guest has no password to give.
    pub async fn delete_account(&self, visitor: &Visitor, password: String) -> Result<SetCookie> {
        let player = &visitor.session()?.player;
        if let Some(name) = &player.name {
            self.authenticate(visitor, name, password).await?;
        }
        self.store.delete_player(player.id).await?;
        Ok(visitor.cookie.header(None))
    }
}
