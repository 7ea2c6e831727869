//! What the server's word does to a ranked game: a view, a reply or a refusal in, a changed session
//! out. `link` decides which of these to believe.

use minesweeper_core::{Change, Game, Logic, Status, Tile};
use minesweeper_engine::Seen;

use crate::{
    clock::Clock,
    effect::Effect,
    protocol::{CellValue, GameView, MoveReply, Record},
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
    let (position, table) = (Seen(view.board, view.rows).position()?, &mut session.table);
    let ranked = table.mode.ranked_mut()?;
    (ranked.start, ranked.contact) = (view.start, Contact::Made);
    ranked.listing = Some(Listing { id: view.id, player: view.player, day: view.daily });
    (table.setup.board, table.setup.no_guess) = (view.board, view.no_guess.then_some(Logic::Deep));
    if let Some(game) = view.record.as_ref().and_then(Record::game) {
        finish(session, game);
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
        Change { cell, tile: last.or(Tile::from_symbol(value)).unwrap_or_default() }
    };
    let changes: Vec<Change> = reply.changes.iter().map(change).collect();
    let Some(play) = session.table.mode.ranked_mut().and_then(|ranked| ranked.confirm(&changes)) else {
        return;
    };
    (session.table.back, session.table.notice) = (None, None);
    session.effects.push(Effect::Moved { play, changes, status: reply.status });
    match ended {
        Some(game) => finish(session, game),
        None => redraw_and_save(session),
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
    let words = "That ranked game has expired, or you have signed out. Here is a new one.";
    (session.table.back, session.table.notice) = (None, Some(words.to_owned()));
}

fn redraw_and_save(session: &mut Session) {
    session.effects.push(Effect::Redraw);
    session.set_clock();
    session.save();
}

fn finish(session: &mut Session, game: Game) {
    let listing = session.table.mode.ranked_mut().and_then(|ranked| ranked.listing.take());
    session.table.finish(game, listing, &*session.device, &mut session.library);
    table::clear(&mut session.effects);
}
