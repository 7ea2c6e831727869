//! The referee of ranked games. It keeps the layout, times and counts the moves, stores each one,
//! and only then says what it revealed. The database is the truth; the games here are a cache.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex, PoisonError},
};

use lru::LruCache;
use minesweeper_core::{Action, Board, Layout, Move, Status};
use minesweeper_protocol::games::{GameView, MoveReply, MoveRequest};

use super::{
    contest::{Contest, daily_key},
    dealer::Dealer,
    live::Live,
    moves::{Append, MoveWriter},
    secrecy::Secrecy,
    stopwatch::Stopwatch,
};
use crate::server::{
    accounts::player::Session,
    calendar,
    error::{Error, Result},
    store::{Id, Store},
};

const CACHED_GAMES: NonZeroUsize = NonZeroUsize::new(2048).unwrap();
const MOVES_PER_CELL: usize = 20;

/// Empty while a move is under way, so a failure or a hang-up leaves nothing unstored behind.
type Slot = Arc<tokio::sync::Mutex<Option<Live>>>;

pub struct Referee {
    store: Store,
    pub writer: MoveWriter,
    pub stopwatch: Stopwatch,
    pub dealer: Dealer,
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

    /// Today's board, and a layout of it for one player. The board is drawn when
    /// someone first asks, so nothing about it follows from the date.
    pub async fn daily(&self, board: Board) -> Result<(Contest, Layout)> {
        let daily = daily_key(&calendar::day(calendar::now_ms()), board.grid().shape());
        let shared = match self.store.daily(&daily).await? {
            Some(shared) => shared,
            None => self.store.propose_daily(&daily, self.dealer.template(board).await?).await?,
        };
        let (board, is_matched) = (shared.board(), shared.is_matched());
        let contest = Contest { daily: Some(daily), is_matched, ..Contest::solo(board, true) };
        Ok((contest, self.dealer.deal_from(&shared).await?))
    }

    async fn load(&self, id: Id) -> Result<Live> {
        Live::new(self.store.game(id).await?.ok_or(Error::NO_GAME)?, &self.stopwatch).await
    }

    pub async fn check_owner(&self, id: Id, player: Id) -> Result<()> {
        self.store.game(id).await?.filter(|game| game.player == player).map(drop).ok_or(Error::NO_GAME)
    }

    /// A game as its owner sees it, or as anyone does once it is over.
    pub async fn view(&self, id: Id, viewer: Option<Id>) -> Result<GameView> {
        let live = self.load(id).await?;
        let is_owner = viewer == Some(live.player);
        if !is_owner && live.status() == Status::Playing {
            return Err(Error::NO_GAME);
        } else if !is_owner && live.secrecy() == Secrecy::Sealed {
            return Err(Error::Hidden);
        }
        // A racer need not be known by the name of their account.
        let name = match live.contest.race {
            Some(heat) => self.store.nickname(heat.race, live.player).await?,
            None => {
                let player = self.store.player(live.player).await?;
                player.filter(|player| is_owner || player.is_public()).and_then(|player| player.name)
            }
        };
        Ok(live.view(name))
    }

    pub async fn play(&self, id: Id, session: &Session, request: MoveRequest) -> Result<MoveReply> {
        let (seq, play) = (request.seq as usize, request.action.at(request.cell));
        let slot = self
            .cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert(id, Slot::default)
            .clone();
        let mut slot = slot.lock().await;
        let is_next = |live: &Live| live.player == session.player.id && live.game.moves().len() == seq;
        // The cache may lag behind another replica, so only the database may say no.
        let mut cached = slot.take().filter(is_next);
        for _ in 0..2 {
            let mut live = match cached.take() {
                Some(live) => live,
                None => self.load(id).await?,
            };
            if live.player != session.player.id {
                return Err(Error::NO_GAME);
            } else if !is_next(&live) {
                return live.out_of_turn(seq, play);
            }
            if let Some(reply) = self.apply(session, &mut live, play).await? {
                *slot = (reply.status == Status::Playing).then_some(live);
                return Ok(reply);
            }
        }
        Err(Error::SignedOut)
    }

    /// `None` if the database would not take the move as the game's next.
    async fn apply(&self, session: &Session, live: &mut Live, play: Move) -> Result<Option<MoveReply>> {
        live.check_time()?;
        let (board, had_started) = (live.game.board(), live.game.has_started());
        let most = MOVES_PER_CELL * usize::from(board.grid().cell_count());
        if live.game.moves().len() >= most {
            return Err(Error::bad(format!("A ranked game on this board is limited to {most} moves.")));
        }
        let marked = live
            .game
            .layout()
            .and_then(Layout::start)
            .filter(|_| !had_started && play.action == Action::Open);
        if let Some(start) = marked.filter(|&start| start != play.cell) {
            return Err(Error::bad(format!("This board begins on the marked cell, {start}.")));
        }
        if live.game.needs_layout(play) {
            live.game.set_layout(self.dealer.deal(board, live.contest.no_guess, play.cell).await?)?;
        }
        let changes = live.game.play(play, live.elapsed_ms())?;
        let mut start = None;
        if live.game.has_started() && !had_started {
            match &live.countdown {
                Some(countdown) => start = Some(countdown.clone()),
                None => (start, live.timer) = Some(self.stopwatch.start().await?).unzip(),
            }
        }
        let is_score = live.game.status() == Status::Won && live.contest.race.is_none();
        let is_timed = live.timer.is_some_and(|timer| timer.vouches_for(live.game.elapsed_ms()));
        live.untimed = is_score && !is_timed;
        let now = calendar::now_ms();
        live.ended_at = (live.game.status() != Status::Playing).then_some(now);
        let append = Append::latest(live.id, &session.token_hash, &live.game, start, now);
        let stored = self.writer.append(append.untimed(live.untimed)).await?;
        Ok(stored.then(|| live.reply(&changes)))
    }
}
