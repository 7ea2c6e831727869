//! The referee of ranked games. It keeps the layout, times and counts the moves, stores each one,
//! and only then says what it revealed. The database is the truth; the games here are a cache.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex, PoisonError},
};

use lru::LruCache;
use minesweeper_core::{Action, Board, Change, Game, Layout, Move, Shape, Status};
use minesweeper_session::protocol::{CellValue, GameView, MoveReply, MoveRequest, Record};

use super::{
    calendar,
    dealer::Dealer,
    error::{Error, Result},
    session::Session,
    store::{
        Id, Store,
        games::{Contest, StoredGame},
        moves::{Append, MoveWriter},
    },
};

const CACHED_GAMES: NonZeroUsize = NonZeroUsize::new(2048).unwrap();
const MOVES_PER_CELL: usize = 20;

struct Live {
    player: Id,
    contest: Contest,
    started_at: Option<i64>,
    game: Game,
}

/// Empty while a move is under way, so a failure or a hang-up leaves nothing unstored behind.
type Slot = Arc<tokio::sync::Mutex<Option<Live>>>;

pub struct Referee {
    store: Store,
    writer: MoveWriter,
    dealer: Dealer,
    cache: Mutex<LruCache<Id, Slot>>,
}

/// The key of a shape's daily board on a day.
pub fn daily_key(day: &str, shape: Shape) -> String {
    format!("{day}/{}", shape.name())
}

/// Whether this is today's daily board, whose replays are still secret.
pub fn is_secret(contest: &Contest) -> bool {
    contest.daily.as_ref().is_some_and(|daily| daily.starts_with(&calendar::day(calendar::now_ms())))
}

impl Live {
    fn new(StoredGame { id, player, contest, started_at, record }: StoredGame) -> Result<Self> {
        let game = record.game().ok_or_else(|| Error::internal(format!("game {id} is damaged")))?;
        Ok(Self { player, contest, started_at, game })
    }

    fn elapsed_ms(&self, now: i64) -> u32 {
        self.started_at.map_or(0, |started_at| (now - started_at).clamp(0, u32::MAX.into()) as u32)
    }
}

/// The record holds the layout, so it leaves the server only here, once the game is over.
fn record_if_over(game: &Game) -> Option<Record> {
    (game.status() != Status::Playing).then(|| Record::of(game))
}

fn reply(game: &Game, changes: &[Change]) -> MoveReply {
    MoveReply {
        seq: game.moves().len() as u32 - 1,
        status: game.status(),
        changes: changes
            .iter()
            .map(|change| CellValue { cell: change.cell, value: change.tile.symbol() })
            .collect(),
        elapsed_ms: game.elapsed_ms(),
        record: record_if_over(game),
    }
}

/// The answer to a move that is not the game's next: the latest one's reply again, or a refusal.
fn out_of_turn(game: &Game, seq: usize, play: Move) -> Result<MoveReply> {
    match game.moves().split_last() {
        Some((latest, earlier)) if earlier.len() == seq && latest.play == play => {
            let mut before = Game::replay(game.board(), game.layout().cloned(), earlier)?;
            Ok(reply(game, &before.play(play, latest.at_ms)?))
        }
        _ if game.status() != Status::Playing => Err(Error::GameOver),
        _ => Err(Error::OutOfTurn(game.moves().len())),
    }
}

impl Referee {
    pub fn new(store: Store) -> Self {
        let cache = Mutex::new(LruCache::new(CACHED_GAMES));
        Self { writer: MoveWriter::spawn(store.clone()), store, dealer: Dealer::new(), cache }
    }

    /// Today's layout is drawn when someone first asks, so nothing about it follows from the date.
    pub async fn daily(&self, board: Board) -> Result<(Contest, Layout)> {
        let daily = daily_key(&calendar::day(calendar::now_ms()), board.grid().shape());
        let layout = match self.store.daily(&daily).await? {
            Some(layout) => layout,
            None => {
                let start = board.grid().cells().nth(rand::random_range(0..board.grid().cell_count()).into());
                let layout = self.dealer.deal(board, true, start.unwrap_or(board.grid().centre())).await?;
                self.store.propose_daily(&daily, &layout).await?
            }
        };
        Ok((Contest { board: layout.board(), no_guess: true, daily: Some(daily) }, layout))
    }

    async fn load(&self, id: Id) -> Result<Live> {
        Live::new(self.store.game(id).await?.ok_or(Error::NO_GAME)?)
    }

    pub async fn check_owner(&self, id: Id, player: Id) -> Result<()> {
        self.store.game(id).await?.filter(|game| game.player == player).map(drop).ok_or(Error::NO_GAME)
    }

    /// A game as its owner sees it, or as anyone does once it is over.
    pub async fn view(&self, id: Id, viewer: Option<Id>) -> Result<GameView> {
        let live = self.load(id).await?;
        let (game, is_owner) = (&live.game, viewer == Some(live.player));
        let is_over = game.status() != Status::Playing;
        if !is_owner && !is_over {
            return Err(Error::NO_GAME);
        } else if !is_owner && is_secret(&live.contest) {
            return Err(Error::Hidden);
        }
        let player = self.store.player(live.player).await?.filter(|player| is_owner || !player.hidden);
        let daily = live.contest.daily.as_ref().and_then(|daily| Some(daily.split_once('/')?.0.to_owned()));
        Ok(GameView {
            id: id.to_string(),
            board: game.board(),
            no_guess: live.contest.no_guess,
            start: game.layout().and_then(Layout::start).filter(|_| daily.is_some()),
            daily,
            status: game.status(),
            rows: game.position().rows(),
            moves: game.moves().len() as u32,
            elapsed_ms: if is_over { game.elapsed_ms() } else { live.elapsed_ms(calendar::now_ms()) },
            player: player.and_then(|player| player.name),
            record: record_if_over(game),
        })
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
                return out_of_turn(&live.game, seq, play);
            }
            if let Some(reply) = self.apply(id, session, &mut live, play).await? {
                *slot = (reply.status == Status::Playing).then_some(live);
                return Ok(reply);
            }
        }
        Err(Error::SignedOut)
    }

    /// `None` if the database would not take the move as the game's next.
    async fn apply(
        &self,
        id: Id,
        session: &Session,
        live: &mut Live,
        play: Move,
    ) -> Result<Option<MoveReply>> {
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
            return Err(Error::bad(format!("Today's board begins on the marked cell, {start}.")));
        }
        if live.game.needs_layout(play) {
            live.game.set_layout(self.dealer.deal(board, live.contest.no_guess, play.cell).await?)?;
        }
        let now = calendar::now_ms();
        let changes = live.game.play(play, live.elapsed_ms(now))?;
        let started = live.game.has_started() && !had_started;
        live.started_at = live.started_at.or(started.then_some(now));
        let stored =
            self.writer.append(Append::latest(id, &session.token_hash, &live.game, started, now)).await?;
        Ok(stored.then(|| reply(&live.game, &changes)))
    }
}
