//! What a caller can ask about their account, by the JSON API or by the account page's forms. Passwords, the rate
//! limits and the site's switches are checked here.

use futures_util::Stream;
use minesweeper_protocol::accounts::{NewAccount, NewPassword};
use minesweeper_text::{Text, text};
use sha2::{Digest, Sha256};

use super::{
    caller::Caller,
    export, lifecycle, lookup,
    names::{check_name, join_code_key, name_key},
    passwords::{self, check_password},
    player::Player,
    sessions::SessionToken,
};
use crate::{
    error::{Error, Result},
    service::{Service, SignUp},
    store::Id,
    tables,
};

pub const SIGN_UP_CLOSED: Text = text!("error-sign-up-closed");

/// An account's name as it is shown, and the token of its new session.
pub struct SignedIn {
    pub name: String,
    pub token: SessionToken,
}

/// The caller's player. One who has none becomes a guest, whose token comes with it.
pub(crate) async fn player_or_guest(
    service: &Service,
    caller: &Caller,
) -> Result<(Id, Option<SessionToken>)> {
    if let Some(player) = caller.id() {
        return Ok((player, None));
    }
    let token = SessionToken::random();
    Ok((lifecycle::add_guest(&service.store, &token.hash()).await?, Some(token)))
}

pub async fn become_guest(service: &Service, caller: &Caller) -> Result<(Id, Option<SessionToken>)> {
    if !service.site.has_ranked && !service.site.has_races {
        return Err(Error::Forbidden("turned_off", text!("error-no-guests")));
    } else if caller.id().is_none() {
        service.limits.new_guest(caller.address)?;
    }
    player_or_guest(service, caller).await
}

/// A join code is read out and typed on phones, so it is normalised first. Hashes are compared so that
/// the time taken reveals nothing about the code.
fn check_join_code(service: &Service, typed: &str) -> Result<()> {
    let hash = |code: &str| Sha256::digest(join_code_key(code));
    match &service.sign_up {
        SignUp::Open => Ok(()),
        SignUp::Closed => Err(Error::Forbidden("turned_off", SIGN_UP_CLOSED)),
        SignUp::WithCode(code) if hash(code) == hash(typed) => Ok(()),
        SignUp::WithCode(_) => Err(Error::Forbidden("wrong_code", text!("error-wrong-join-code"))),
    }
}

/// [`passwords::hash_for_request`], off the async threads.
pub(crate) async fn hash_for_request(
    service: &Service,
    password: String,
    request_id: String,
    account: String,
) -> Result<String> {
    service.hashers.run(move || passwords::hash_for_request(&password, &request_id, &account)).await?
}

/// A sign-up that is sent again with the same id and password signs in to the account that it made.
pub async fn sign_up(
    service: &Service,
    caller: &Caller,
    NewAccount { name, password, join_code, request_id }: NewAccount,
) -> Result<SignedIn> {
    let (name, token) = (check_name(&name)?, SessionToken::random());
    let key = name_key(&name);
    check_password(&password)?;
    service.limits.password(caller.address, &key)?;
    check_join_code(service, &join_code)?;
    let hash = hash_for_request(service, password, request_id, key.clone()).await?;
    if lifecycle::add_account(&service.store, (&name, &key), &hash, &token.hash(), caller.guest_id())
        .await?
        .is_none()
    {
        let holder = lookup::by_name(&service.store, &key).await?;
        let own = holder.filter(|holder| holder.password_hash.as_ref() == Some(&hash));
        return begin_session(service, caller, own.ok_or(Error::NameTaken)?).await;
    }
    sign_out(service, caller).await?;
    Ok(SignedIn { name, token })
}

/// The name may be one that the account had before it was renamed.
async fn authenticate(service: &Service, caller: &Caller, name: &str, password: String) -> Result<Player> {
    // The limiter keeps the key, so text that cannot be a name must not get that far.
    let key = name_key(&check_name(name).map_err(|_| Error::WrongPassword)?);
    service.limits.password(caller.address, &key)?;
    let player = lookup::by_any_name(&service.store, &key).await?;
    let stored = player.as_ref().and_then(|player| player.password_hash.clone());
    let matches = service.hashers.run(move || passwords::verify(&password, stored.as_deref())).await?;
    player.filter(|_| matches).ok_or(Error::WrongPassword)
}

pub async fn sign_in(service: &Service, caller: &Caller, name: &str, password: String) -> Result<SignedIn> {
    let player = authenticate(service, caller, name, password).await?;
    match &player.name {
        Some(now) if name_key(now) != name_key(name) && !player.is_banned => Err(Error::Renamed(now.clone())),
        _ => begin_session(service, caller, player).await,
    }
}

/// The session is always a new one, so a cookie planted beforehand gains nothing.
async fn begin_session(service: &Service, caller: &Caller, player: Player) -> Result<SignedIn> {
    let token = SessionToken::random();
    if player.is_banned {
        return Err(Error::Forbidden("banned", text!("error-banned")));
    } else if !lifecycle::sign_in(&service.store, &player, &token.hash(), caller.guest_id()).await? {
        return Err(Error::WrongPassword);
    }
    sign_out(service, caller).await?;
    Ok(SignedIn { name: player.name.unwrap_or_default(), token })
}

pub async fn sign_out(service: &Service, caller: &Caller) -> Result<()> {
    if let Some(session) = &caller.session {
        tables::sessions::delete(&service.store, &session.token_hash).await?;
    }
    Ok(())
}

/// If the request is repeated with the same id and new password, it does nothing and succeeds.
pub async fn change_password(
    service: &Service,
    caller: &Caller,
    NewPassword { password, new_password, request_id }: NewPassword,
) -> Result<()> {
    let session = caller.account()?;
    check_password(&new_password)?;
    let name = session.player.name.as_deref().unwrap_or_default();
    let verified = match authenticate(service, caller, name, password).await {
        Err(Error::WrongPassword) if !request_id.is_empty() => None,
        other => Some(other?),
    };
    let id = session.player.id;
    let hash = hash_for_request(service, new_password, request_id, id.to_string()).await?;
    if let Some(player) = verified
        && lifecycle::set_password(&service.store, &player, &hash, &session.token_hash).await?
    {
        return Ok(());
    }
    let stored = lookup::by_id(&service.store, id).await?.and_then(|player| player.password_hash);
    if stored == Some(hash) { Ok(()) } else { Err(Error::WrongPassword) }
}

pub async fn set_hidden(service: &Service, caller: &Caller, hidden: bool) -> Result<()> {
    let session = caller.account()?;
    service.limits.whole_history(&session.token_hash)?;
    Ok(lifecycle::set_hidden(&service.store, session.player.id, hidden).await?)
}

/// A guest has no password to give.
pub async fn delete_account(service: &Service, caller: &Caller, password: String) -> Result<()> {
    let player = &caller.session()?.player;
    if let Some(name) = &player.name {
        authenticate(service, caller, name, password).await?;
    }
    lifecycle::delete_player(&service.store, player.id).await?;
    Ok(())
}

/// The caller's data, as pieces of one JSON text.
pub async fn export(
    service: &Service,
    caller: &Caller,
) -> Result<impl Stream<Item = sqlx::Result<String>> + use<>> {
    let session = caller.session()?;
    service.limits.whole_history(&session.token_hash)?;
    Ok(export::stream(service.store.clone(), &session.player).await?)
}
