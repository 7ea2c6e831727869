//! What the server's word does to a ranked game: a view, a reply or a refusal in, a changed session
//! out. `link` decides which of these to believe.

use minesweeper_core::{CellMap, Change, Game, Ground, Layout, Logic, Position, Status, Tile};
use minesweeper_engine::PackedPosition;
use minesweeper_protocol::{
    games::{CellValue, GameView, MoveReply},
    record::Record,
};

use crate::{
    clock::Clock,
    effect::Effect,
    mode::{Mode, Sealed},
    ranked::{Contact, Listing},
    session::Session,
    table::{self, OVERTAKEN, TOO_EARLY},
};

/// The server has named the game that the page asked for.
pub(crate) fn take_id(session: &mut Session, view: &GameView) {
    // A daily game may turn out to have begun, and the moves made so far to be blind.
    let own = session.snapshot();
    let is_blind = view.moves > 0 && own.moves > 0;
    let Some(ranked) = session.table.mode.ranked_mut() else { return };
    ranked.id = Some(view.id.clone());
    if is_blind {
        ranked.waiting.clear();
        session.library.discard(&*session.device, &own);
        session.table.notice = Some(TOO_EARLY.to_owned());
    }
    // The library may hold this very game, with moves to send.
    session.follow();
}

/// The server has said where the game stands. `None` if the view makes no sense.
pub(crate) fn take_view(session: &mut Session, view: GameView) -> Option<()> {
    let (position, table) = (PackedPosition(view.board, view.rows).position()?, &mut session.table);
    let ranked = table.mode.ranked_mut()?;
    (ranked.start, ranked.contact) = (view.start, Contact::Made);
    ranked.listing = Some(Listing {
        id: view.id,
        player: view.player,
        day: view.daily,
        is_matched: view.matched,
        ended_ms: view.ended_at,
        is_sealed: false,
        unscored: None,
        is_untimed: false,
    });
    (table.setup.board, table.setup.no_guess) = (view.board, view.no_guess.then_some(Logic::Deep));
    if let Some(record) = &view.record {
        let (status, unscored, is_untimed) = (view.status, view.unscored, view.untimed);
        finish(session, End { record, status, position, unscored, is_untimed })?;
    } else if ranked.status != Status::Playing {
        // The server was restored from a backup, and has lost the end.
        give_up(session);
    } else {
        if ranked.advance(position, view.moves) {
            table.notice = Some(OVERTAKEN.to_owned());
        }
        table.clock = Clock::stopped_at(view.elapsed_ms);
        redraw_and_save(session);
    }
    Some(())
}

/// The server has played the first waiting move.
pub(crate) fn take_reply(session: &mut Session, reply: &MoveReply) {
    // A position's characters do not tell the mine that was hit from the others; the record does.
    let ended = reply.record.as_ref().and_then(Record::game);
    let change = |&CellValue { cell, value }: &CellValue| {
        let last = ended.as_ref().and_then(|game| game.position().tiles().get(cell).copied());
        Change { cell, tile: last.or(Tile::from_symbol(value).map(as_hit)).unwrap_or_default() }
    };
    let changes: Vec<Change> = reply.changes.iter().map(change).collect();
    let Some(ranked) = session.table.mode.ranked_mut() else { return };
    let Some(play) = ranked.confirm(&changes) else { return };
    let end = reply.record.as_ref().map(|record| End {
        record,
        status: reply.status,
        position: ranked.confirmed.clone(),
        unscored: reply.unscored.clone(),
        is_untimed: reply.untimed,
    });
    (session.table.back, session.table.notice) = (None, None);
    session.effects.push(Effect::Moved { play, changes, status: reply.status });
    if end.and_then(|end| finish(session, end)).is_none() {
        redraw_and_save(session);
    }
}

/// The server will not play the first waiting move, and so none of those after it.
pub(crate) fn take_refusal(session: &mut Session, words: String) {
    if let Some(ranked) = session.table.mode.ranked_mut() {
        ranked.rewind();
        session.table.notice = Some(words);
        redraw_and_save(session);
    }
}

pub(crate) fn lose_contact(session: &mut Session, words: String) {
    if let Some(ranked) = session.table.mode.ranked_mut() {
        ranked.contact = Contact::Lost(words);
    }
}

/// The server no longer gives the game. It stays in the library, since signing in may bring it back.
pub(crate) fn give_up(session: &mut Session) {
    if let Some(ranked) = session.table.mode.ranked_mut() {
        ranked.contact = Contact::Refused;
    }
    session.play_again();
    let words = "That ranked game has expired or was given up, or you have signed out. Here is a new one.";
    (session.table.back, session.table.notice) = (None, Some(words.to_owned()));
}

fn redraw_and_save(session: &mut Session) {
    session.effects.push(Effect::Redraw);
    session.set_clock();
    session.save();
}

/// What the server says of a game that is over.
struct End<'a> {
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

impl End<'_> {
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
fn finish(session: &mut Session, end: End<'_>) -> Option<()> {
    let (game, End { record, status, mut position, unscored, is_untimed }) = (end.game(), end);
    let (listing, was_over) =
        (session.mode().ranked()?.listing.clone()?, session.mode().status() != Status::Playing);
    let listing = Listing { is_sealed: record.is_sealed(), unscored, is_untimed, ..listing };
    match game {
        Some(game) => {
            let site = &session.preferences.site;
            session.table.finish(game, Some(listing), site, &*session.device, &mut session.library);
        }
        None if listing.is_sealed && status == Status::Lost => {
            for cell in position.grid().cells() {
                position.apply(Change { cell, tile: as_hit(position.tiles()[cell]) });
            }
            session.table.clock = Clock::stopped_at(record.moves.last().map_or(0, |timed| timed.at_ms));
            session.table.mode = Mode::Sealed(Sealed { position, moves: record.moves.len() as u32, listing });
            session.save();
            if !was_over {
                let saved = session.snapshot();
                session.library.endings.note(&*session.device, &saved);
            }
        }
        None => return None,
    }
    table::clear(&mut session.effects);
    Some(())
}
