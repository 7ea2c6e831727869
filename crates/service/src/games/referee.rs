//! The referee of ranked games. It keeps the layout, times and counts the moves, stores each one,
//! and only then says what it revealed. The database is the truth; the games here are a cache.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex, PoisonError},
};

use lru::LruCache;
use minesweeper_core::{Action, Layout, Move, Status};
use minesweeper_protocol::games::{GameView, MoveReply, MoveRequest};
use minesweeper_text::text;

use super::{
    dealer::Dealer, live::LiveGame, move_writer::MoveWriter, pending_move::PendingMove, secrecy::Secrecy,
    stopwatch::Stopwatch, stored,
};
use crate::{
    accounts::{caller::Say, lookup, sessions::Session},
    calendar,
    error::{Error, Result},
    races::queries,
    store::{Id, Store},
};

const CACHED_GAMES: NonZeroUsize = NonZeroUsize::new(2048).unwrap();
const MOVES_PER_CELL: usize = 20;

/// Empty while a move is under way, so that a failure or a disconnect leaves no unstored move in the cache.
type Slot = Arc<tokio::sync::Mutex<Option<LiveGame>>>;

pub struct Referee {
    store: Store,
    pub(crate) writer: MoveWriter,
    pub(crate) stopwatch: Stopwatch,
    pub(crate) dealer: Dealer,
    cache: Mutex<LruCache<Id, Slot>>,
}

impl Referee {
    pub async fn new(store: Store) -> sqlx::Result<Self> {
        Ok(Self {
            writer: MoveWriter::spawn(store.clone()),
            stopwatch: Stopwatch::new(store.clone()).await?,
            dealer: Dealer::new(),
            cache: Mutex::new(LruCache::new(CACHED_GAMES)),
            store,
        })
    }

    async fn load(&self, id: Id) -> Result<LiveGame> {
        LiveGame::new(stored::load(&self.store, id).await?.ok_or(Error::NO_GAME)?, &self.stopwatch).await
    }

    pub async fn check_owner(&self, id: Id, player: Id) -> Result<()> {
        stored::load(&self.store, id)
            .await?
            .filter(|game| game.player == player)
            .map(drop)
            .ok_or(Error::NO_GAME)
    }

    /// A game as its owner sees it, or as anyone does once it is over.
    pub async fn view(&self, id: Id, viewer: Option<Id>, say: Say) -> Result<GameView> {
        let live = self.load(id).await?;
        let is_owner = viewer == Some(live.player);
        if !is_owner && live.status() == Status::Playing {
            return Err(Error::NO_GAME);
        } else if !is_owner && live.secrecy() == Secrecy::Sealed {
            return Err(Error::Sealed);
        }
        let Some(player) = lookup::by_id(&self.store, live.player).await? else {
            return Ok(live.view(None, say));
        };
        let name = match live.contest.rules().race() {
            Some(_) if !player.visibility().shows_nickname() => None,
            Some(race) => queries::nickname(&self.store, race, player.id).await?,
            None if player.is_visible_to(viewer) => player.name,
            None => None,
        };
        Ok(live.view(name, say))
    }

    pub async fn play(&self, id: Id, session: &Session, request: MoveRequest, say: Say) -> Result<MoveReply> {
        let (seq, play) = (request.seq as usize, request.action.at(request.cell));
        let slot = self
            .cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert(id, Slot::default)
            .clone();
        let mut slot = slot.lock().await;
        let is_next = |live: &LiveGame| live.player == session.player.id && live.game.moves().len() == seq;
        // The cache may lag behind another replica, so a move is refused only once the database has been read.
        // A daily game's time zone can change until its first open.
        let is_settled = |live: &LiveGame| live.game.has_started() || live.contest.rules().day().is_none();
        let mut cached = slot.take().filter(is_next).filter(is_settled);
        for _ in 0..2 {
            let mut live = match cached.take() {
                Some(live) => live,
                None => self.load(id).await?,
            };
            if live.player != session.player.id {
                return Err(Error::NO_GAME);
            } else if !is_next(&live) {
                return live.out_of_turn(seq, play, say);
            }
            if let Some(reply) = self.apply(session, &mut live, play, say).await? {
                *slot = (reply.status == Status::Playing).then_some(live);
                return Ok(reply);
            }
        }
        Err(Error::SignedOut)
    }

    /// `None` if the database would not take the move as the game's next.
    async fn apply(
        &self,
        session: &Session,
        live: &mut LiveGame,
        play: Move,
        say: Say,
    ) -> Result<Option<MoveReply>> {
        live.check_time()?;
        let (board, had_started) = (live.game.board(), live.game.has_started());
        let most = MOVES_PER_CELL * usize::from(board.grid().cell_count());
        if live.game.moves().len() >= most {
            return Err(Error::bad(text!("error-too-many-moves", most = most)));
        }
        let marked = live
            .game
            .layout()
            .and_then(Layout::start)
            .filter(|_| !had_started && play.action == Action::Open);
        if let Some(start) = marked.filter(|&start| start != play.cell) {
            return Err(Error::bad(text!("error-marked-start", cell = start)));
        }
        if live.game.needs_layout(play) {
            live.game
                .set_layout(self.dealer.deal(board, live.contest.rules().is_no_guess(), play.cell).await?)?;
        }
        let changes = live.game.play(play, live.elapsed_ms())?;
        let mut start = None;
        if live.game.has_started() && !had_started {
            match &live.countdown {
                Some(countdown) => start = Some(countdown.clone()),
                None => (start, live.timer) = Some(self.stopwatch.start().await?).unzip(),
            }
        }
        let is_score = live.game.status() == Status::Won && live.contest.rules().sets_scores();
        let is_timed = live.timer.is_some_and(|timer| timer.agrees_with(live.game.elapsed_ms()));
        live.untimed = is_score && !is_timed;
        let now = calendar::now_ms();
        live.ended_at = (live.game.status() != Status::Playing).then_some(now);
        let pending = PendingMove::latest(live.id, &session.token_hash, &live.game, start, now);
        let stored = self.writer.append(pending.untimed(live.untimed)).await?;
        Ok(stored.then(|| live.reply(&changes, say)))
    }
}
