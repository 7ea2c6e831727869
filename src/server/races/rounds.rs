//! A race's rounds: layouts in, a game for each racer out; and the end of a round, and of the race.

use minesweeper_core::{Board, Ground, Layout};

use super::{room::Room, seats::make_host, standings::standings};
use crate::server::{
    calendar::{DAY_MS, now_ms},
    error::{Error, Result},
    games::{
        contest::Outcome,
        dealer::Dealer,
        endings::{self, Moment},
        stopwatch::Start,
    },
    store::{Id, Store, Transaction, run},
};

/// The players who are present, each with a layout.
pub async fn deal(dealer: &Dealer, room: &Room, board: Board) -> Result<Vec<(Id, Layout)>> {
    let (shared, mut layouts) = (dealer.share(board, room.is_identical).await?, Vec::new());
    for seat in room.present() {
        layouts.push((seat.player, dealer.deal_from(&shared).await?));
    }
    Ok(layouts)
}

/// Stops every game of the race that is in play, which ends the round.
async fn stop_games(transaction: &mut Transaction, race: Id) -> sqlx::Result<()> {
    let playing = sqlx::query_scalar(
        "SELECT id FROM games WHERE race = $1 AND sealed = 1 AND ended_at IS NULL ORDER BY id",
    );
    for game in playing.bind(race.0).fetch_all(&mut **transaction).await? {
        endings::end(transaction, Id(game), Outcome::Abandoned, Moment::Now(now_ms())).await?;
    }
    endings::unseal_if_over(transaction, race).await
}

/// Adds the latest round's points to the seats, and forgets its results.
async fn settle_points(transaction: &mut Transaction, room: &Room) -> sqlx::Result<()> {
    let racers = standings(room);
    for seat in &room.seats {
        // A player who has signed in may have two results.
        let update = "UPDATE seats SET points = $3 WHERE race_id = $1 AND player_id = $2 AND points < $3";
        let points = racers.iter().find(|racer| racer.seat == seat.number).map_or(0, |racer| racer.points);
        run(transaction, update, &[room.id.0, seat.player.0, points.into()]).await?;
    }
    for sql in [
        "DELETE FROM former_seats WHERE race_id = $1",
        "DELETE FROM seats WHERE race_id = $1 AND presence = 'left' AND points = 0",
        "UPDATE seats SET game_id = NULL WHERE race_id = $1",
    ] {
        run(transaction, sql, &[room.id.0]).await?;
    }
    Ok(())
}

async fn add_game(
    transaction: &mut Transaction,
    room: &Room,
    (player, layout): &(Id, Layout),
    countdown: &Start,
) -> sqlx::Result<()> {
    let (game, (clock, clock_ms)) = (Id::random(), countdown.machine.clone().unzip());
    let insert = sqlx::query(
        "INSERT INTO games (id, player_id, race, sealed, no_guess, counted, board, start_cell, mines, created_at,
         touched_at, clock, clock_ms, shared_ms, matched) VALUES ($1, $2, $3, 1, 1, 0, $4, $5, $6, $7, $7, $8, $9, $10, $11)",
    );
    insert
        .bind(game.0)
        .bind(player.0)
        .bind(room.id.0)
        .bind(layout.board().to_string())
        .bind(layout.start().map(|start| start.to_string()))
        .bind(layout.bits(Ground::Mine))
        .bind(countdown.wall_ms)
        .bind(clock)
        .bind(clock_ms)
        .bind(countdown.shared_ms)
        .bind(i64::from(!room.is_identical))
        .execute(&mut **transaction)
        .await?;
    let update = "UPDATE seats SET game_id = $3 WHERE race_id = $1 AND player_id = $2";
    run(transaction, update, &[room.id.0, player.0, game.0]).await.map(drop)
}

impl Store {
    /// Whoever starts a round is the host from then on. Whoever has joined since the `layouts` were dealt is in
    /// the next.
    pub async fn start_round(
        &self,
        id: Id,
        player: Id,
        layouts: &[(Id, Layout)],
        countdown: &Start,
    ) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(id).await?;
        room.check_start(player)?;
        let (_, layout) = layouts.first().ok_or(Error::NoLayout)?;
        stop_games(&mut transaction, id).await?;
        settle_points(&mut transaction, &room).await?;
        for dealt in layouts.iter().filter(|(racer, _)| room.seat_of(*racer).is_some()) {
            add_game(&mut transaction, &room, dealt, countdown).await?;
        }
        let (clock, clock_ms) = countdown.machine.clone().unzip();
        let update = sqlx::query(
            "UPDATE races SET round = round + 1, board = $2, start_cell = $3, began_at = $4, touched_at = $4,
             clock = $5, clock_ms = $6, shared_ms = $7 WHERE id = $1",
        );
        update
            .bind(id.0)
            .bind(layout.board().to_string())
            .bind(layout.start().map(|start| start.to_string()))
            .bind(countdown.wall_ms)
            .bind(clock)
            .bind(clock_ms)
            .bind(countdown.shared_ms)
            .execute(&mut *transaction)
            .await?;
        make_host(&mut transaction, id, room.seat_of(player).map_or(room.host, |seat| seat.number)).await?;
        Ok(transaction.commit().await?)
    }

    /// It does nothing if another round has begun since `seen` was read.
    pub async fn end_round(&self, seen: &Room) -> Result<()> {
        let (mut transaction, room) = self.begin_with_room(seen.id).await?;
        if room.round == seen.round {
            stop_games(&mut transaction, room.id).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes the races that nobody has joined or started for a day at the time `now`. Their games stay.
    pub async fn expire_races(&self, now: i64) -> sqlx::Result<()> {
        loop {
            let mut transaction = self.begin_ranking().await?;
            let old =
                sqlx::query_scalar("SELECT id FROM races WHERE touched_at < $1 LIMIT 1").bind(now - DAY_MS);
            let Some(race) = old.fetch_optional(&mut *transaction).await? else { return Ok(()) };
            stop_games(&mut transaction, Id(race)).await?;
            run(&mut transaction, "DELETE FROM races WHERE id = $1", &[race]).await?;
            transaction.commit().await?;
        }
    }
}
