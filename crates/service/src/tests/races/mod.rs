//! Races through the store and the referee: what the tests of rounds and of seats share.

mod playing;
mod seating;

use minesweeper_protocol::{
    games::{MoveReply, MoveRequest},
    races::COUNTDOWN_MS,
};

use super::*;
use crate::{
    accounts::sessions::Session,
    error::Result,
    games::referee::Referee,
    races::{room::IDLE_LIMIT_MS, standings::RaceSnapshot},
    tests::recount::check_site,
};

/// Opening A1, A2 and A3 wins, and column B is mines.
fn track() -> Layout {
    Layout::from_rows(Shape::Square, &[".*", ".*", ".*"]).unwrap().with_start("A1".parse().ok()).unwrap()
}

/// As if the server had been reachable for longer than anyone waits.
fn stay_up(store: &Store) {
    (now_ms() - 2 * IDLE_LIMIT_MS..now_ms()).step_by(1000).for_each(|at| store.uptime.note_working(at));
}

/// Each player's name is also their nickname and their session's token.
struct Race {
    store: Store,
    referee: Referee,
    id: Id,
}

impl Race {
    async fn of(store: Store, names: &[&str]) -> Self {
        Self::open_room(store, names, true).await
    }

    async fn open_room(store: Store, names: &[&str], is_identical: bool) -> Self {
        let host = account(&store, names[0], None).await;
        let id = seats::add_race(&store, track().board(), is_identical, host, names[0]).await.unwrap();
        for name in &names[1..] {
            seats::join_race(&store, id, account(&store, name, None).await, name).await.unwrap();
        }
        Self { referee: Referee::new(store.clone()).await.unwrap(), store, id }
    }

    async fn session(&self, name: &str) -> Session {
        sessions::find(&self.store, name).await.unwrap().unwrap()
    }

    async fn player(&self, name: &str) -> Id {
        self.session(name).await.player.id
    }

    /// Starts a round whose clock then shows this.
    async fn start(&self, name: &str, clock_ms: i64) -> Result<()> {
        let room = queries::room(&self.store, self.id).await?;
        let layouts: Vec<(Id, Layout)> = room.present().map(|seat| (seat.player, track())).collect();
        rounds::start_round(
            &self.store,
            self.id,
            self.player(name).await,
            &layouts,
            &start_at(now_ms() - clock_ms - i64::from(COUNTDOWN_MS)),
        )
        .await
    }

    async fn end(&self) {
        rounds::end_round(&self.store, &queries::room(&self.store, self.id).await.unwrap()).await.unwrap();
    }

    async fn game(&self, name: &str) -> Id {
        queries::room(&self.store, self.id).await.unwrap().seat_named(name).unwrap().game.unwrap().id
    }

    async fn open(&self, name: &str, cells: &str) -> Result<MoveReply> {
        let (game, session, mut reply) = (self.game(name).await, self.session(name).await, None);
        for cell in cells.split(' ') {
            let seq = self.referee.view(game, Some(session.player.id), ENGLISH).await?.moves;
            let request = MoveRequest { seq, action: Action::Open, cell: cell.parse().unwrap() };
            reply = Some(self.referee.play(game, &session, request, ENGLISH).await?);
        }
        Ok(reply.unwrap())
    }

    async fn snapshot(&self) -> RaceSnapshot {
        RaceSnapshot::new(queries::room(&self.store, self.id).await.unwrap(), 0)
    }

    /// Each player as `nickname status place points`.
    async fn standings(&self) -> Vec<String> {
        let players = self.snapshot().await.players.into_iter();
        players
            .map(|it| format!("{} {} {} {}", it.nickname, it.status.name(), it.place.unwrap_or(0), it.points))
            .collect()
    }
}
