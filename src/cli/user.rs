//! `minesweeper user`: an account or a game and what to do to it in, a line that says what was done out.

use std::io::{self, Write};

use anyhow::{Context, anyhow, bail};
use minesweeper_service::{
    Error,
    accounts::{
        jobs, lookup, names, passwords,
        player::{AccountFlag, Player},
    },
    admin::{
        actions::{self, labels},
        audit::AuditAction,
        scores,
    },
    profiles::rescoring,
    store::{Access, Id, Store, opening, wipe},
};

use super::{site::Data, start_command_log};

#[derive(clap::Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct User {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: Data,
}

#[derive(clap::Args)]
struct Account {
    /// The account's name or id
    name: String,
}

#[derive(clap::Args)]
struct Game {
    /// The game's id, as at the end of its replay link
    game: Id,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the accounts: id, name and standing
    List,
    /// Make an account, even while sign-up is closed, and print its password
    Create {
        /// Its name
        name: String,
    },
    /// Make an account an administrator, who can use /admin
    Promote(Account),
    /// Undo promote
    Demote(Account),
    /// Sign an account out for good and take its scores off every list; its name stays taken
    Ban(Account),
    /// Undo ban
    Unban(Account),
    /// Take an account off every list, and let it play on
    Hide(Account),
    /// Undo hide
    Unhide(Account),
    /// Give an account another name; the old one stays reserved for it
    Rename {
        #[command(flatten)]
        account: Account,
        /// The name that it is to have
        new_name: String,
    },
    /// Give an account a new random password, print it, and sign the account out everywhere
    ResetPassword(Account),
    /// Delete an account with its games and scores
    Delete(Account),
    /// Take a game off the leaderboards
    RemoveScore(Game),
    /// Undo remove-score
    RestoreScore(Game),
}

impl Account {
    /// An account's name can be another account's id, so an ambiguous argument must not be resolved by chance.
    async fn find(&self, store: &Store) -> anyhow::Result<Player> {
        let text = &self.name;
        let named = lookup::by_name(store, &names::name_key(text)).await?;
        let numbered = match text.trim().parse() {
            Ok(id) => lookup::by_id(store, id).await?.filter(|player| player.name.is_some()),
            Err(_) => None,
        };
        match (named, numbered) {
            (Some(named), Some(other)) if named.id != other.id => bail!(
                "{text:?} is the name of account {} and the id of {:?}; give one of those",
                named.id,
                other.name.unwrap_or_default()
            ),
            (named, numbered) => {
                named.or(numbered).with_context(|| format!("there is no account named {text:?}"))
            }
        }
    }

    /// `state` is what the account then is.
    async fn set_flag(
        &self,
        store: &Store,
        flag: AccountFlag,
        is_on: bool,
        state: &str,
    ) -> anyhow::Result<String> {
        let player = self.find(store).await?;
        actions::set_flag(store, None, &player, flag, is_on).await?;
        leave_to_server(jobs::finish_for(store, player.id).await);
        Ok(format!("{} is {state}.\n", player.name.unwrap_or_default()))
    }
}

fn line(player: &Player) -> String {
    let labels: String = labels(player).iter().map(|label| format!("\t{label}")).collect();
    format!("{}\t{}{labels}\n", player.id, player.name.as_deref().unwrap_or_default())
}

/// For the work that follows an action. The action stands, so a failure here must not say otherwise.
fn leave_to_server(result: Result<(), impl std::fmt::Display>) {
    if let Err(error) = result {
        tracing::warn!(%error, "that is done, and the server will finish what follows from it");
    }
}

/// Rewords an error for a host. The service words it for a player, and has logged its cause.
fn in_a_hosts_words(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Error::Unavailable) => anyhow!("the database failed as shown above, so nothing was changed"),
        _ => error,
    }
}

async fn create(store: &Store, name: &str) -> anyhow::Result<String> {
    let password = passwords::random_password();
    let name = actions::create_account(store, name, &passwords::hash(&password)?).await?;
    Ok(format!("The password of {name} is {password}\n"))
}

impl Command {
    async fn run(self, store: &Store) -> anyhow::Result<String> {
        match self {
            Self::List => Ok(lookup::all_accounts(store).await?.iter().map(line).collect()),
            Self::Create { name } => create(store, &name).await,
            Self::Promote(account) => {
                account
                    .set_flag(store, AccountFlag::Admin, true, "an administrator, and can use /admin")
                    .await
            }
            Self::Demote(account) => {
                account.set_flag(store, AccountFlag::Admin, false, "not an administrator").await
            }
            Self::Ban(account) => account.set_flag(store, AccountFlag::Banned, true, "banned").await,
            Self::Unban(account) => account.set_flag(store, AccountFlag::Banned, false, "not banned").await,
            Self::Hide(account) => account.set_flag(store, AccountFlag::HiddenByAdmin, true, "hidden").await,
            Self::Unhide(account) => {
                account
                    .set_flag(store, AccountFlag::HiddenByAdmin, false, "not hidden by an administrator")
                    .await
            }
            Self::Rename { account, new_name } => {
                let player = account.find(store).await?;
                let new_name = actions::rename(store, None, &player, &new_name).await?;
                Ok(format!(
                    "{} is now {new_name}, and signs in by that name.\n",
                    player.name.unwrap_or_default()
                ))
            }
            Self::ResetPassword(account) => {
                let password = passwords::random_password();
                let hash = passwords::hash(&password)?;
                actions::reset_password(store, None, &account.find(store).await?, &hash).await?;
                Ok(format!("The new password is {password}\n"))
            }
            Self::Delete(account) => {
                let player = account.find(store).await?;
                actions::delete_account(store, &player).await?;
                leave_to_server(jobs::finish_for(store, player.id).await);
                leave_to_server(wipe::wipe_deleted(store).await);
                Ok(format!("Deleted {}.\n", player.name.unwrap_or_default()))
            }
            Self::RemoveScore(Game { game }) => {
                scores::judge(store, None, game, AuditAction::RemoveScore).await?;
                leave_to_server(rescoring::finish_rescans(store).await);
                Ok(format!("Game {game} is off the leaderboards.\n"))
            }
            Self::RestoreScore(Game { game }) => {
                scores::judge(store, None, game, AuditAction::RestoreScore).await?;
                Ok(format!("Game {game} counts again.\n"))
            }
        }
    }
}

impl User {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        start_command_log();
        let location = self.data.place_to_administer()?.location;
        let store = opening::open_existing(location.clone(), Access::Shared).await?;
        // Scripts read the standard output, so the site is named on standard error.
        let _ = writeln!(io::stderr(), "Site: {location}");
        let changes_nothing = matches!(self.command, Command::List);
        let printed = self.command.run(&store).await.map_err(in_a_hosts_words).and_then(|said| {
            match io::stdout().write_all(said.as_bytes()) {
                // It may be a password, which is shown nowhere else.
                Err(error) if !changes_nothing => {
                    Err(anyhow!("that is done, but could not be printed ({error}): {}", said.trim_end()))
                }
                written => Ok(written?),
            }
        });
        store.close().await;
        printed
    }
}
