//! A race's rounds: layouts in, a game for each racer out; and the end of a round, and of the race.

use minesweeper_core::{Board, Layout};

use super::{
    queries,
    room::Room,
    standings::{RaceSnapshot, standings},
};
use crate::{
    calendar::{DAY_MS, now_ms},
    error::{Error, Result},
    games::{
        contest::{Contest, race::RaceRound},
        dealer::Dealer,
        endings::{self, EndTime},
        status::GameStatus,
        stopwatch::Start,
    },
    service::Service,
    store::{Id, Store, Transaction},
    tables,
};

/// The players who are present, each with a layout.
pub(crate) async fn deal(dealer: &Dealer, room: &Room, board: Board) -> Result<Vec<(Id, Layout)>> {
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
        endings::end(transaction, Id(game), GameStatus::Abandoned, EndTime::Now(now_ms())).await?;
    }
    tables::games::unseal_round_if_over(transaction, race).await
}

/// Adds the latest round's points to the seats, and forgets its results.
async fn carry_over_points(transaction: &mut Transaction, room: &Room) -> sqlx::Result<()> {
    let racers = standings(room);
    for seat in &room.seats {
        // A player who has signed in may have two results.
        let points = racers.iter().find(|racer| racer.seat == seat.number).map_or(0, |racer| racer.points);
        tables::seats::raise_points(transaction, room.id, seat.player, points).await?;
    }
    tables::seats::clear_round(transaction, room.id).await
}

async fn add_game(
    transaction: &mut Transaction,
    room: &Room,
    (player, layout): &(Id, Layout),
    countdown: &Start,
) -> sqlx::Result<()> {
    let round =
        RaceRound { board: layout.board(), race: room.id, is_running: true, is_matched: !room.is_identical };
    let game =
        tables::games::insert(transaction, *player, &Contest::Race(round), Some(layout), Some(countdown))
            .await?;
    tables::seats::set_game(transaction, room.id, *player, game).await
}

/// Whoever starts a round is the host from then on. Anyone who has joined since the `layouts` were dealt
/// plays in the next round.
pub(crate) async fn start_round(
    store: &Store,
    id: Id,
    player: Id,
    layouts: &[(Id, Layout)],
    countdown: &Start,
) -> Result<()> {
    let (mut transaction, room) = queries::begin_with_room(store, id).await?;
    room.check_start(player)?;
    let (_, layout) = layouts.first().ok_or(Error::NoLayout)?;
    stop_games(&mut transaction, id).await?;
    carry_over_points(&mut transaction, &room).await?;
    for dealt in layouts.iter().filter(|(racer, _)| room.seat_of(*racer).is_some()) {
        add_game(&mut transaction, &room, dealt, countdown).await?;
    }
    tables::races::begin_round(&mut transaction, id, layout, countdown).await?;
    tables::races::set_host(&mut transaction, id, room.seat_of(player).map_or(room.host, |seat| seat.number))
        .await?;
    Ok(transaction.commit().await?)
}

/// It does nothing if another round has begun since `seen` was read.
pub(crate) async fn end_round(store: &Store, seen: &Room) -> Result<()> {
    let (mut transaction, room) = queries::begin_with_room(store, seen.id).await?;
    if room.round == seen.round {
        stop_games(&mut transaction, room.id).await?;
    }
    Ok(transaction.commit().await?)
}

async fn clock_ms(service: &Service, room: &Room) -> Result<i64> {
    Ok(match room.countdown.as_ref().filter(|_| room.is_under_way()) {
        Some(countdown) => service.referee.stopwatch.resume(countdown).await?.after_countdown().clock_ms(),
        None => 0,
    })
}

/// Reads a race as it stands, after ending its round if that is overdue.
pub async fn snapshot(service: &Service, id: Id) -> Result<RaceSnapshot> {
    let mut room = queries::room(&service.store, id).await?;
    let mut elapsed_ms = clock_ms(service, &room).await?;
    if room.is_overdue(elapsed_ms) {
        end_round(&service.store, &room).await?;
        room = queries::room(&service.store, id).await?;
        elapsed_ms = clock_ms(service, &room).await?;
    }
    Ok(RaceSnapshot::new(room, elapsed_ms))
}

/// For the rounds that nobody is looking at.
pub(crate) async fn end_overdue(service: &Service) -> Result<()> {
    for race in queries::running_races(&service.store).await? {
        snapshot(service, race).await?;
    }
    Ok(())
}

/// Deletes the races that nobody has joined or started for a day at the time `now`. Their games stay.
pub(crate) async fn expire_races(store: &Store, now: i64) -> sqlx::Result<()> {
    loop {
        let mut transaction = store.begin_exclusive().await?;
        let old = sqlx::query_scalar("SELECT id FROM races WHERE touched_at < $1 LIMIT 1").bind(now - DAY_MS);
        let Some(race) = old.fetch_optional(&mut *transaction).await? else { return Ok(()) };
        stop_games(&mut transaction, Id(race)).await?;
        tables::races::delete(&mut transaction, Id(race)).await?;
        transaction.commit().await?;
    }
}
