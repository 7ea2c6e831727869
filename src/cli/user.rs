//! `minesweeper user`: lists accounts, resets a password, deletes an account or removes a score.

use std::io::Write;

use anyhow::{Context, ensure};

use super::data::Data;
use crate::server::{
    credentials,
    store::{Id, Store},
};

#[derive(clap::Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct User {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: Data,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the accounts: id and name
    List,
    /// Give an account a new random password, print it, and sign the account out everywhere
    ResetPassword {
        /// The account's name
        name: String,
    },
    /// Delete an account with its games and scores
    Delete {
        /// The account's name
        name: String,
    },
    /// Take a game off the leaderboards
    RemoveScore {
        /// The game's id, as at the end of its replay link
        game: Id,
    },
}

impl User {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let (store, mut out) = (Store::open_existing(self.data.location()?).await?, std::io::stdout());
        let find = async |name: &str| {
            let player = store.player_named(&credentials::name_key(name)).await?;
            player.with_context(|| format!("there is no account named {name:?}"))
        };
        match self.command {
            Command::List => {
                for player in store.accounts().await? {
                    writeln!(
                        out,
                        "{}\t{}{}",
                        player.id,
                        player.name.unwrap_or_default(),
                        if player.hidden { "\thidden" } else { "" }
                    )?;
                }
            }
            Command::ResetPassword { name } => {
                let password = hex::encode(rand::random::<[u8; 10]>());
                let hash = credentials::hash(&password)?;
                let set = store.set_password(&find(&name).await?, &hash, "").await?;
                ensure!(set, "the account changed meanwhile; try again");
                writeln!(out, "The new password is {password}")?;
            }
            Command::Delete { name } => {
                store.delete_player(find(&name).await?.id).await?;
                writeln!(out, "Deleted {name}.")?;
            }
            Command::RemoveScore { game } => {
                ensure!(store.strike(game).await?, "there is no game {game}");
                writeln!(out, "Game {game} is off the leaderboards.")?;
            }
        }
        store.close().await;
        Ok(())
    }
}
