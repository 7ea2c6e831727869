//! What the server's answers do to a ranked game: a view, a reply or a refusal in, a changed game
//! out. `connection` decides which of these to believe.

use minesweeper_core::{CellMap, Change, Game, Ground, Layout, Logic, Position, Status, Tile};
use minesweeper_engine::PackedPosition;
use minesweeper_protocol::{
    daily::Today,
    games::{CellValue, GameView, MoveReply},
    record::Record,
};
use minesweeper_text::Text;

use super::game::{ConnectionState, RankedDetails};
use crate::{
    effect::Effect,
    game::{
        active::{ActiveGame, OVERTAKEN, TOO_EARLY},
        clock::Clock,
        context::GameContext,
        daily,
        finishing::{self, GameResult},
        mode::SealedLoss,
    },
};

pub enum ServerUpdate {
    /// The game that the page asked for has been made, or found. Its view follows.
    Created {
        id: String,
        moves: u32,
    },
    View(GameView),
    /// To the first waiting move.
    Reply(MoveReply),
    /// Of the first waiting move, and so of those after it. It has the words for the player.
    Refusal(Text),
    /// With the words for the player.
    Unreachable(Text),
    /// The server no longer gives the game.
    Gone,
    Today(Today),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Applied {
    Done,
    /// The update contradicts itself.
    Unusable,
    /// The game cannot go on. It stays in the library, since signing in may bring it back.
    GameIsGone,
    /// The day of a daily game may turn out to be over.
    DateIsKnown,
}

pub fn apply(game: &mut ActiveGame, context: &mut GameContext, update: ServerUpdate) -> Applied {
    let Some(ranked) = game.mode.ranked_mut() else { return Applied::Unusable };
    match update {
        ServerUpdate::Created { id, moves } => take_id(game, context, id, moves),
        ServerUpdate::View(view) => return take_view(game, context, view).unwrap_or(Applied::Unusable),
        ServerUpdate::Reply(reply) => take_reply(game, context, &reply),
        ServerUpdate::Refusal(words) => {
            ranked.rewind(&mut game.details);
            game.notice = Some(words);
            redraw_and_save(game, context);
        }
        ServerUpdate::Unreachable(words) => ranked.connection_state = ConnectionState::Lost(words),
        ServerUpdate::Gone => {
            ranked.connection_state = ConnectionState::Refused;
            return Applied::GameIsGone;
        }
        ServerUpdate::Today(today) => {
            daily::take_today(game, context, &today);
            return Applied::DateIsKnown;
        }
    }
    Applied::Done
}

fn take_id(game: &mut ActiveGame, context: &mut GameContext, id: String, moves: u32) {
    // A daily game may turn out to have begun already, so the moves so far were made without seeing its position.
    let own = game.snapshot(context);
    let is_blind = moves > 0 && own.state.moves > 0;
    let Some(ranked) = game.mode.ranked_mut() else { return };
    ranked.id = Some(id);
    if is_blind {
        ranked.waiting.clear();
        context.library.discard(&own);
        game.notice = Some(TOO_EARLY);
    }
    // The library may hold this very game, with moves to send.
    game.catch_up(context);
}

/// The server has said where the game stands. `None` if the view makes no sense.
fn take_view(game: &mut ActiveGame, context: &mut GameContext, view: GameView) -> Option<Applied> {
    let position = PackedPosition(view.board, view.rows).position()?;
    let ranked = game.mode.ranked_mut()?;
    (ranked.start, ranked.connection_state) = (view.start, ConnectionState::Connected);
    ranked.ranked_details = Some(RankedDetails {
        id: view.id,
        player: view.player,
        day: view.daily,
        is_matched: view.matched,
        ended_ms: view.ended_at,
        is_sealed: false,
        unscored: None,
        is_untimed: false,
    });
    game.scores_until_ms = view.day_left_ms.map(|ms| context.device.date_ms() + u64::from(ms));
    (game.details.setup.board, game.details.setup.no_guess) =
        (view.board, view.no_guess.then_some(Logic::Deep));
    if let Some(record) = &view.record {
        let (status, unscored, is_untimed) = (view.status, view.unscored, view.untimed);
        take_end(game, context, ServerEnd { record, status, position, unscored, is_untimed })?;
    } else if ranked.status != Status::Playing {
        // The server was restored from a backup, and has lost the end.
        ranked.connection_state = ConnectionState::Refused;
        return Some(Applied::GameIsGone);
    } else {
        if ranked.advance(position, view.moves, &mut game.details) {
            game.notice = Some(OVERTAKEN);
        }
        game.clock = Clock::stopped_at(view.elapsed_ms);
        redraw_and_save(game, context);
    }
    Some(Applied::Done)
}

/// The server has played the first waiting move.
fn take_reply(game: &mut ActiveGame, context: &mut GameContext, reply: &MoveReply) {
    // A position's characters do not tell the mine that was hit from the others; the record does.
    let ended = reply.record.as_ref().and_then(Record::game);
    let change = |&CellValue { cell, value }: &CellValue| {
        let last = ended.as_ref().and_then(|ended| ended.position().tiles().get(cell).copied());
        Change { cell, tile: last.or(Tile::from_symbol(value).map(as_hit)).unwrap_or_default() }
    };
    let changes: Vec<Change> = reply.changes.iter().map(change).collect();
    let Some(ranked) = game.mode.ranked_mut() else { return };
    let Some(play) = ranked.confirm(&changes) else { return };
    let end = reply.record.as_ref().map(|record| ServerEnd {
        record,
        status: reply.status,
        position: ranked.confirmed.clone(),
        unscored: reply.unscored.clone(),
        is_untimed: reply.untimed,
    });
    (game.details.back, game.notice) = (None, None);
    context.effects.push(Effect::Moved { play, changes, status: reply.status });
    if end.and_then(|end| take_end(game, context, end)).is_none() {
        redraw_and_save(game, context);
    }
}

fn redraw_and_save(game: &mut ActiveGame, context: &mut GameContext) {
    context.effects.push(Effect::Redraw);
    game.set_clock(context);
    game.save(context);
}

/// What the server says of a game that is over.
struct ServerEnd<'a> {
    record: &'a Record,
    status: Status,
    position: Position,
    unscored: Option<String>,
    is_untimed: bool,
}

/// A ranked game has no hint tiles, and a sealed one shows no mine but those that were hit.
fn as_hit(tile: Tile) -> Tile {
    if tile == Tile::Found { Tile::Exploded } else { tile }
}

impl ServerEnd<'_> {
    /// Whoever wins has seen where the mines are, so a win needs no layout from the server.
    fn game(&self) -> Option<Game> {
        if !self.record.is_sealed() {
            return self.record.game();
        } else if self.status != Status::Won {
            return None;
        }
        let ground =
            |cell| if self.position.tiles()[cell].is_covered() { Ground::Mine } else { Ground::Safe };
        let layout = Layout::new(CellMap::from_fn(self.position.grid(), ground)).ok()?;
        Game::replay(self.record.board, Some(layout.with_start(self.record.start).ok()?), &self.record.moves)
            .ok()
    }
}

/// `None` if the end makes no sense.
fn take_end(game: &mut ActiveGame, context: &mut GameContext, end: ServerEnd<'_>) -> Option<()> {
    let played = end.game();
    let ServerEnd { record, status, mut position, unscored, is_untimed } = end;
    let known = game.mode.ranked()?.ranked_details.clone()?;
    let unscored = unscored.map(Text::verbatim);
    let ranked_details = RankedDetails { is_sealed: record.is_sealed(), unscored, is_untimed, ..known };
    let result = match played {
        Some(played) => GameResult::Whole(played, Some(ranked_details)),
        None if ranked_details.is_sealed && status == Status::Lost => {
            for cell in position.grid().cells() {
                position.apply(Change { cell, tile: as_hit(position.tiles()[cell]) });
            }
            let loss = SealedLoss { position, moves: record.moves.len() as u32, ranked_details };
            GameResult::Sealed { loss, time_ms: record.moves.last().map_or(0, |timed| timed.at_ms) }
        }
        None => return None,
    };
    finishing::finish(game, context, result);
    Some(())
}
