//! What a caller can ask about their account. Passwords, recovery codes, the rate limits and the site's switches are
//! checked here.

use futures_util::Stream;
use minesweeper_protocol::accounts::{
    Account, AccountDetails, Credentials, NewAccount, NewPassword, Recovery, RecoveryCode,
};
use minesweeper_text::text;
use sha2::{Digest, Sha256};

use super::{
    caller::Caller,
    devices, export,
    lifecycle::{self, SecretHashes},
    lookup,
    names::{check_name, join_code_key, name_key},
    passwords::{self, check_password},
    player::Player,
    recovery_codes,
    sessions::{NewSession, SessionToken},
};
use crate::{
    error::{Error, Result},
    service::{Service, SignUp},
    store::Id,
    tables,
};

const BANNED: Error = Error::Forbidden("banned", text!("error-banned"));

/// An account, and the token of its new session.
pub struct SignedIn {
    pub account: Account,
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
        SignUp::Closed => Err(Error::Forbidden("turned_off", text!("account-sign-up-closed"))),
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

/// What a request that sets a password makes of it. A repeat of the request makes the same.
struct Secrets {
    recovery_code: String,
    hashes: SecretHashes,
}

impl Secrets {
    async fn new(service: &Service, password: String, request_id: String, account: String) -> Result<Self> {
        let make = move || {
            let recovery_code = recovery_codes::for_request(&password, &request_id, &account)?;
            let hashes = SecretHashes {
                password: passwords::hash_for_request(&password, &request_id, &account)?,
                recovery_code: recovery_codes::hash(&recovery_code),
            };
            Ok(Self { recovery_code, hashes })
        };
        service.hashers.run(make).await?
    }

    /// Whether this very request has set the player's password already.
    fn belong_to(&self, player: &Player) -> bool {
        player.password_hash.as_ref() == Some(&self.hashes.password)
    }
}

/// Answers a request that has been carried out before, with the same code unless the player has made another since.
async fn answer_again(
    service: &Service,
    caller: &Caller,
    player: Player,
    secrets: Secrets,
    guest: Option<Id>,
) -> Result<SignedIn> {
    let stored = lookup::recovery_hash(&service.store, player.id).await?;
    let mut signed_in = begin_session(service, caller, player, guest).await?;
    signed_in.account.recovery_code =
        (stored == Some(secrets.hashes.recovery_code)).then_some(secrets.recovery_code);
    Ok(signed_in)
}

/// A sign-up that is sent again with the same id and password signs in to the account that it made.
pub async fn sign_up(
    service: &Service,
    caller: &Caller,
    NewAccount { name, password, join_code, request_id, keep_guest_games }: NewAccount,
) -> Result<SignedIn> {
    let name = check_name(&name)?;
    let key = name_key(&name);
    check_password(&password)?;
    service.limits.password(caller.address, &key)?;
    check_join_code(service, &join_code)?;
    let secrets = Secrets::new(service, password, request_id, key.clone()).await?;
    let guest = caller.guest_id().filter(|_| keep_guest_games);
    let token = SessionToken::random();
    let session = NewSession { token_hash: &token.hash(), agent: caller.agent };
    // Sign-up has said what sync keeps, so the account is not asked again.
    let syncs = service.site.has_sync;
    if lifecycle::add_account(&service.store, (&name, &key), &secrets.hashes, session, guest, syncs)
        .await?
        .is_none()
    {
        let own = lookup::by_name(&service.store, &key).await?.filter(|holder| secrets.belong_to(holder));
        return answer_again(service, caller, own.ok_or(Error::NameTaken)?, secrets, guest).await;
    }
    leave_earlier_account(service, caller).await?;
    Ok(SignedIn { account: Account { name, recovery_code: Some(secrets.recovery_code) }, token })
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

pub async fn sign_in(
    service: &Service,
    caller: &Caller,
    Credentials { name, password, keep_guest_games }: Credentials,
) -> Result<SignedIn> {
    let player = authenticate(service, caller, &name, password).await?;
    match &player.name {
        Some(now) if name_key(now) != name_key(&name) && !player.is_banned => {
            Err(Error::Renamed(now.clone()))
        }
        _ => begin_session(service, caller, player, caller.guest_id().filter(|_| keep_guest_games)).await,
    }
}

/// A guest's session ends only as their games join an account. Until then it is the one way back to them.
async fn leave_earlier_account(service: &Service, caller: &Caller) -> Result<()> {
    if caller.account().is_ok() { sign_out(service, caller).await } else { Ok(()) }
}

/// The session is always a new one, so a cookie planted beforehand gains nothing.
async fn begin_session(
    service: &Service,
    caller: &Caller,
    player: Player,
    guest: Option<Id>,
) -> Result<SignedIn> {
    let token = SessionToken::random();
    let session = NewSession { token_hash: &token.hash(), agent: caller.agent };
    if player.is_banned {
        return Err(BANNED);
    } else if !lifecycle::sign_in(&service.store, &player, session, guest).await? {
        return Err(Error::WrongPassword);
    }
    leave_earlier_account(service, caller).await?;
    Ok(SignedIn { account: Account { name: player.name.unwrap_or_default(), recovery_code: None }, token })
}

/// The name may be one that the account had before it was renamed, since it may be on the same paper as the code. A
/// request that is sent again with the same id signs in, and gets the same new code.
pub async fn recover(
    service: &Service,
    caller: &Caller,
    Recovery { name, recovery_code, new_password, request_id, keep_guest_games }: Recovery,
) -> Result<SignedIn> {
    const WRONG: Error = Error::WrongRecoveryCode;
    let store = &service.store;
    check_password(&new_password)?;
    let key = name_key(&check_name(&name).map_err(|_| WRONG)?);
    service.limits.recovery(caller.address)?;
    let spent = recovery_codes::hash(&recovery_code);
    // The old code goes into the new one, so they differ even if the password and the request's id are the sign-up's.
    let secrets = Secrets::new(service, new_password, request_id, format!("{key} {spent}")).await?;
    let player = lookup::by_any_name(store, &key).await?.ok_or(WRONG)?;
    let guest = caller.guest_id().filter(|_| keep_guest_games);
    if lookup::recovery_hash(store, player.id).await?.as_ref() == Some(&spent) {
        let token = SessionToken::random();
        let session = NewSession { token_hash: &token.hash(), agent: caller.agent };
        if player.is_banned {
            return Err(BANNED);
        } else if lifecycle::recover(store, player.id, &spent, &secrets.hashes, session, guest).await? {
            leave_earlier_account(service, caller).await?;
            let name = player.name.unwrap_or_default();
            return Ok(SignedIn {
                account: Account { name, recovery_code: Some(secrets.recovery_code) },
                token,
            });
        }
    }
    // A copy of this request may have used the code since the player was read.
    let own = lookup::by_id(store, player.id).await?.filter(|now| secrets.belong_to(now));
    answer_again(service, caller, own.ok_or(WRONG)?, secrets, guest).await
}

/// It takes the place of any earlier code.
pub async fn new_recovery_code(service: &Service, caller: &Caller, password: String) -> Result<RecoveryCode> {
    let name = caller.account()?.player.name.as_deref().unwrap_or_default();
    let player = authenticate(service, caller, name, password).await?;
    let recovery_code = recovery_codes::random();
    if !lifecycle::set_recovery_code(&service.store, &player, &recovery_codes::hash(&recovery_code)).await? {
        return Err(Error::WrongPassword);
    }
    Ok(RecoveryCode { recovery_code })
}

pub async fn details(service: &Service, caller: &Caller) -> Result<AccountDetails> {
    let session = caller.account()?;
    Ok(AccountDetails {
        hidden: session.player.hidden,
        hidden_by_host: session.player.is_hidden_by_admin,
        has_recovery_code: lookup::recovery_hash(&service.store, session.player.id).await?.is_some(),
        devices: devices::list(&service.store, session.player.id, Some(session.device)).await?,
    })
}

/// It succeeds if the account has no such device, as after a repeat. It says whether that was the caller's own.
pub async fn sign_out_device(service: &Service, caller: &Caller, id: Option<Id>) -> Result<bool> {
    let session = caller.account()?;
    let device = id.ok_or(Error::NotFound(text!("error-no-device")))?;
    tables::sessions::delete_device(&service.store, session.player.id, device).await?;
    Ok(device == session.device)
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

/// A guest has no password to give. A request with one was meant for an account, whose session has ended since.
pub async fn delete_account(service: &Service, caller: &Caller, password: String) -> Result<()> {
    let player = &caller.session()?.player;
    if let Some(name) = &player.name {
        authenticate(service, caller, name, password).await?;
    } else if !password.is_empty() {
        return Err(Error::SignedOut);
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
    Ok(export::stream(service.store.clone(), &session.player, Some(session.device)).await?)
}
