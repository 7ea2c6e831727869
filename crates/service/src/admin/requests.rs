//! What an administrator can ask from `/admin`: an action and its subject in, the action done or refused out. The
//! command line calls `actions` and `scores` directly, and may do more.

use minesweeper_text::text;

use super::{actions, audit::AuditAction, scores};
use crate::{
    accounts::{lookup, passwords, player::Player, requests::hash_for_request},
    error::{Error, Result},
    service::Service,
    store::Id,
};

pub const NO_PLAYER: Error = Error::NotFound(text!("error-no-player"));

pub struct AdminRequest {
    pub action: AuditAction,
    /// A player's or a game's.
    pub id: Id,
    /// For a renaming.
    pub name: String,
    /// These two are for a password reset. Sending the same values again sets the same hash.
    pub password: String,
    pub request_id: String,
}

/// It gives the new password, if the action was a reset.
pub async fn perform(service: &Service, admin: &Player, request: AdminRequest) -> Result<Option<String>> {
    let AdminRequest { action, id, name, password, request_id } = request;
    let (store, actor) = (&service.store, Some(admin));
    if action.is_on_a_score() {
        return scores::judge(store, actor, id, action).await.map(|()| None);
    }
    let player = lookup::by_id(store, id).await?.filter(|player| player.name.is_some()).ok_or(NO_PLAYER)?;
    match (action, action.flag_set()) {
        _ if id == admin.id && action.locks_out() => Err(Error::bad(text!("error-locks-out"))),
        (_, Some((flag, is_on))) => {
            actions::set_flag(store, actor, &player, flag, is_on).await.map(|()| None)
        }
        (AuditAction::Rename, _) => actions::rename(store, actor, &player, &name).await.map(|_| None),
        (AuditAction::ResetPassword, _) => {
            let password = if password.is_empty() { passwords::random_password() } else { password };
            passwords::check_password(&password)?;
            let hash = hash_for_request(service, password.clone(), request_id, id.to_string()).await?;
            actions::reset_password(store, actor, &player, &hash).await.map(|()| Some(password))
        }
        _ => Err(Error::bad(text!("error-command-line-only"))),
    }
}
