//! Work on a player's whole history: listing their bests, moving a guest's games, deleting it all.
//!
//! A request does one step, which is all of it for most players. The rest is stored as an errand and
//! done a step at a time, so it holds up neither that request nor anyone's moves, and outlives a crash.

use crate::server::{
    games::contest::{Outcome, Summary, summaries},
    leaderboards::ladders,
    profiles::{ledger::Ledger, rescoring},
    races::seats::{move_seats, remove_everywhere},
    store::{Count, Id, Store, Transaction, run},
};

pub const GAMES_AT_ONCE: usize = 200;

#[derive(Clone, Copy)]
pub enum Errand {
    /// Brings the player's bests onto the leaderboards or off them, as the player now stands.
    List,
    /// Gives a guest's games to this account, and then deletes the guest.
    Move(Id),
    Delete,
}

impl Errand {
    fn read(kind: &str, heir: Option<i64>) -> Self {
        match (kind, heir) {
            ("move", Some(heir)) => Self::Move(Id(heir)),
            ("delete", _) => Self::Delete,
            _ => Self::List,
        }
    }

    async fn note(self, transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
        let (kind, heir) = match self {
            Self::List => ("list", None),
            Self::Move(heir) => ("move", Some(heir.0)),
            Self::Delete => ("delete", None),
        };
        let upsert = sqlx::query(
            "INSERT INTO errands (player_id, kind, heir_id) VALUES ($1, $2, $3)
             ON CONFLICT (player_id) DO UPDATE SET kind = $2, heir_id = $3",
        );
        upsert.bind(player.0).bind(kind).bind(heir).execute(&mut **transaction).await.map(drop)
    }

    /// Does one step. It gives what is left to do.
    async fn step(self, transaction: &mut Transaction, player: Id) -> sqlx::Result<Option<Self>> {
        let is_done = match self {
            Self::List => {
                let is_listed = Ledger::open(transaction, player).await?.is_listed;
                ladders::list(transaction, player, is_listed).await?
            }
            Self::Move(heir) => {
                if !move_some(transaction, player, heir).await? {
                    return Ok(Some(self));
                }
                return Ok((!delete_some(transaction, player).await?).then_some(Self::Delete));
            }
            Self::Delete => delete_some(transaction, player).await?,
        };
        Ok((!is_done).then_some(self))
    }
}

/// Moves the seats in races, the unfinished games and the oldest of the others. It says whether that was all.
async fn move_some(transaction: &mut Transaction, guest: Id, heir: Id) -> sqlx::Result<bool> {
    // This locks out a new attempt at a daily board, which would not see the one that is on its way.
    run(transaction, "UPDATE players SET seen_at = seen_at WHERE id = $1", &[heir.0]).await?;
    move_seats(transaction, guest, heir).await?;
    let ledger = Ledger::open(transaction, heir).await?;
    let unfinished =
        summaries!("UPDATE games SET player_id = $2 WHERE player_id = $1 AND ended_at IS NULL RETURNING", "");
    let unfinished: Vec<Summary> =
        sqlx::query_as(unfinished).bind(guest.0).bind(heir.0).fetch_all(&mut **transaction).await?;
    let ended = sqlx::query_as(summaries!(
        "UPDATE games SET player_id = $2
         WHERE id IN (SELECT id FROM games WHERE player_id = $1 ORDER BY ended_at, id LIMIT $3) RETURNING",
        ""
    ));
    let ended = ended.bind(guest.0).bind(heir.0).bind(GAMES_AT_ONCE as i64);
    let mut ended: Vec<Summary> = ended.fetch_all(&mut **transaction).await?;
    ended.sort_by_key(Summary::place);
    ledger.enter(transaction, &ended).await?;
    for game in unfinished.iter().chain(&ended) {
        settle_attempts(transaction, heir, game).await?;
    }
    Ok(ended.len() < GAMES_AT_ONCE)
}

/// Settles which attempt counts, if a guest has brought a game at a daily board that the account has too. The
/// account's stands, unless it has no cell open and the guest's has begun and is not lost.
async fn settle_attempts(transaction: &mut Transaction, account: Id, game: &Summary) -> sqlx::Result<()> {
    let Some(daily) = &game.contest.daily else { return Ok(()) };
    let own = sqlx::query_scalar("SELECT id FROM games WHERE player_id = $1 AND daily = $2 AND id <> $3");
    let own: Vec<i64> =
        own.bind(account.0).bind(daily).bind(game.game.0).fetch_all(&mut **transaction).await?;
    let Some(&first) = own.first() else { return Ok(()) };
    let delete_unopened = "DELETE FROM games WHERE id = $1 AND started_at IS NULL";
    let may_replace = own.len() == 1 && matches!(game.status, Outcome::Playing | Outcome::Won);
    if run(transaction, delete_unopened, &[game.game.0]).await? > 0
        || (may_replace && run(transaction, delete_unopened, &[first]).await? > 0)
    {
        return Ok(());
    }
    run(transaction, "UPDATE games SET extra_attempt = 1 WHERE id = $1", &[game.game.0]).await?;
    rescoring::uncount(transaction, account, game).await
}

/// Deletes some of what a player has, and the player if that was all, which it says.
async fn delete_some(transaction: &mut Transaction, player: Id) -> sqlx::Result<bool> {
    const BESTS: &str = "DELETE FROM bests WHERE player_id = $1
        AND ladder IN (SELECT ladder FROM bests WHERE player_id = $1 ORDER BY ladder LIMIT $2)";
    const GAMES: &str = "DELETE FROM games
        WHERE id IN (SELECT id FROM games WHERE player_id = $1 ORDER BY ended_at, id LIMIT $2) RETURNING ended_at";
    remove_everywhere(transaction, player).await?;
    if !ladders::list(transaction, player, false).await? {
        return Ok(false);
    }
    if run(transaction, BESTS, &[player.0, GAMES_AT_ONCE as i64]).await? == GAMES_AT_ONCE as u64 {
        return Ok(false);
    }
    let games = sqlx::query_scalar(GAMES).bind(player.0).bind(GAMES_AT_ONCE as i64);
    let ends: Vec<Option<i64>> = games.fetch_all(&mut **transaction).await?;
    Count::Games.add(transaction, -(ends.iter().flatten().count() as i64)).await?;
    if ends.len() == GAMES_AT_ONCE {
        return Ok(false);
    }
    let players = run(transaction, "DELETE FROM players WHERE id = $1", &[player.0]).await?;
    Count::Players.add(transaction, -(players as i64)).await.map(|()| true)
}

impl Store {
    /// Does a step of an errand, in place of any other that the player had, and commits.
    pub(in crate::server) async fn commit_with(
        &self,
        mut transaction: Transaction,
        player: Id,
        errand: Errand,
    ) -> sqlx::Result<()> {
        let left = errand.step(&mut transaction, player).await?;
        match left {
            Some(errand) => errand.note(&mut transaction, player).await?,
            None => {
                run(&mut transaction, "DELETE FROM errands WHERE player_id = $1", &[player.0]).await?;
            }
        }
        transaction.commit().await?;
        if left.is_some() {
            self.errands.notify_one();
        }
        Ok(())
    }

    /// Another replica may have got there first, so the errand is read once the turn has come.
    async fn step_errand_of(&self, player: Id) -> sqlx::Result<()> {
        let mut transaction = self.begin_ranking().await?;
        let errand = sqlx::query_as("SELECT kind, heir_id FROM errands WHERE player_id = $1").bind(player.0);
        let errand: Option<(String, Option<i64>)> = errand.fetch_optional(&mut *transaction).await?;
        let Some((kind, heir)) = errand else { return Ok(()) };
        self.commit_with(transaction, player, Errand::read(&kind, heir)).await
    }

    pub async fn finish_errands(&self) -> sqlx::Result<()> {
        let next = || sqlx::query_scalar("SELECT player_id FROM errands LIMIT 1");
        while let Some(player) = next().fetch_optional(&self.readers).await? {
            self.step_errand_of(Id(player)).await?;
        }
        self.finish_rescans().await
    }

    /// For what must show the whole of a player's record, even straight after signing in.
    pub async fn finish_errands_of(&self, player: Id) -> sqlx::Result<()> {
        let next = || {
            sqlx::query_scalar("SELECT player_id FROM errands WHERE player_id = $1 OR heir_id = $1 LIMIT 1")
        };
        while let Some(player) = next().bind(player.0).fetch_optional(&self.readers).await? {
            self.step_errand_of(Id(player)).await?;
        }
        Ok(())
    }
}
