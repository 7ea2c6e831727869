//! Takes a ranked game's moves to the server's referee: events from the network in, calls out.
//!
//! Moves go over a WebSocket without waiting for earlier replies, or one at a time over HTTP. After
//! any fault it asks where the game stands, and sends only what is still missing. Each move carries
//! its number, so one that is sent twice, by this tab or another, is played once.

use minesweeper_core::{Change, Game, Logic, Status, Tile};
use minesweeper_engine::Seen;

use crate::{
    clock::Clock,
    effect::Effect,
    mode::Mode,
    protocol::{CellValue, Fault, GameView, MoveReply, MoveRequest, NewGame, Record},
    ranked::{Contact, Listing, Ranked},
    session::Session,
    table::{self, OVERTAKEN},
};

/// A connection can die without closing, so silence for this long counts as a fault.
const PATIENCE_MS: u32 = 5000;

/// What the page is to do on the network. Its result comes back as an [`Event`].
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// These two give [`Event::Viewed`].
    Create(NewGame),
    Fetch {
        id: String,
    },
    /// Opens the game's socket, in place of any other.
    Listen {
        id: String,
    },
    /// These two give [`Event::Replied`]: by the socket, and by HTTP.
    Send(MoveRequest),
    Post {
        id: String,
        request: MoveRequest,
    },
    HangUp,
    Wait {
        ms: u32,
        then: Alarm,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Retry,
    /// The move with this number should have been answered by now.
    Overdue(u32),
}

#[derive(Clone, Debug)]
pub enum Event {
    Viewed(Result<GameView, Fault>),
    Replied(Result<MoveReply, Fault>),
    SocketOpened,
    SocketClosed,
    Alarm(Alarm),
}

/// Goes out with each call and comes back with its event, so that a late one can be told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Epoch(u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    /// There is nothing to send, or the server has refused the game.
    #[default]
    Idle,
    /// With how many moves were acknowledged when it asked.
    CatchingUp(u32),
    BackingOff,
    Live(Line),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Line {
    /// The number of the first move that has not been sent.
    next: u32,
    /// The move that is on its way by HTTP, which the rest wait for.
    posted: Option<u32>,
    has_socket: bool,
    /// How many moves there were when it opened. It sends all those that wait, whoever made them.
    inherited: u32,
}

/// What the calls so far were about. When any of it changes, their answers no longer apply.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Subject {
    sitting: u32,
    id: Option<String>,
    rewinds: u32,
    status: Status,
}

#[derive(Debug, Default)]
pub struct Link {
    epoch: Epoch,
    phase: Phase,
    subject: Option<Subject>,
    failures: u32,
    calls: Vec<(Epoch, Call)>,
}

fn ranked(session: &mut Session) -> Option<&mut Ranked> {
    if let Mode::Ranked(ranked) = &mut session.table.mode { Some(ranked) } else { None }
}

fn subject(session: &mut Session) -> Option<Subject> {
    let sitting = session.sitting;
    let Ranked { id, rewinds, status, .. } = ranked(session).filter(|_| sitting > 0)?;
    Some(Subject { sitting, id: id.clone(), rewinds: *rewinds, status: *status })
}

impl Link {
    /// Call it whenever the session may have changed.
    pub fn poll(&mut self, session: &mut Session) -> Vec<(Epoch, Call)> {
        self.keep_up(session);
        if let Some(ranked) = ranked(session) {
            self.send(ranked);
        }
        std::mem::take(&mut self.calls)
    }

    pub fn handle(&mut self, session: &mut Session, epoch: Epoch, event: Event) -> Vec<(Epoch, Call)> {
        session.follow();
        self.keep_up(session);
        match (event, &mut self.phase) {
            _ if epoch != self.epoch => {}
            (Event::Viewed(view), Phase::CatchingUp(_)) => self.viewed(session, view),
            (Event::Replied(reply), Phase::Live(_)) => self.replied(session, reply),
            (Event::SocketOpened, Phase::Live(line)) => line.has_socket = true,
            // A socket that never opens is no fault: moves then stay on HTTP.
            (Event::SocketClosed, Phase::Live(Line { has_socket: true, .. })) => self.back_off(session, None),
            (Event::Alarm(Alarm::Retry), Phase::BackingOff) => self.catch_up(session),
            (Event::Alarm(Alarm::Overdue(seq)), Phase::Live(_))
                if ranked(session).is_some_and(|ranked| ranked.acknowledged <= seq) =>
            {
                self.back_off(session, None);
            }
            _ => {}
        }
        self.poll(session)
    }

    fn call(&mut self, call: Call) {
        self.calls.push((self.epoch, call));
    }

    fn hang_up(&mut self, phase: Phase) {
        (self.epoch, self.phase) = (Epoch(self.epoch.0.wrapping_add(1)), phase);
        self.calls.clear();
        self.call(Call::HangUp);
    }

    fn keep_up(&mut self, session: &mut Session) {
        if subject(session) != self.subject {
            self.failures = 0;
            self.catch_up(session);
        }
    }

    fn catch_up(&mut self, session: &mut Session) {
        self.subject = subject(session);
        let Some(Subject { id, .. }) = self.subject.clone() else { return self.hang_up(Phase::Idle) };
        let setup = session.table.setup;
        let new = NewGame {
            board: setup.board.to_string(),
            no_guess: setup.no_guess.is_some(),
            daily: setup.daily,
        };
        self.hang_up(Phase::CatchingUp(ranked(session).map_or(0, |ranked| ranked.acknowledged)));
        self.call(id.map_or(Call::Create(new), |id| Call::Fetch { id }));
    }

    fn back_off(&mut self, session: &mut Session, words: Option<String>) {
        let words = words.as_deref().unwrap_or("Ranked games need a connection.");
        lose_contact(session, format!("Reconnecting… {words}"));
        self.hang_up(Phase::BackingOff);
        self.call(Call::Wait { ms: 200 << self.failures.min(4), then: Alarm::Retry });
        self.failures = self.failures.saturating_add(1);
    }

    /// Sends the waiting moves that can go now.
    fn send(&mut self, ranked: &Ranked) {
        let (Phase::Live(mut line), Some(id)) = (self.phase, &ranked.id) else { return };
        // Another tab may have had the answers.
        line.next = line.next.max(ranked.acknowledged);
        line.posted.take_if(|seq| *seq < ranked.acknowledged);
        for play in ranked.waiting.iter().skip((line.next - ranked.acknowledged) as usize) {
            if line.posted.is_some() {
                break;
            }
            let request = MoveRequest { seq: line.next, action: play.action, cell: play.cell };
            if (line.inherited..ranked.followed).contains(&request.seq) {
                // The tab that made this move is sending it. The alarm is for if that tab has gone.
            } else if line.has_socket {
                self.call(Call::Send(request));
            } else {
                line.posted = Some(request.seq);
                self.call(Call::Post { id: id.clone(), request });
            }
            self.call(Call::Wait { ms: PATIENCE_MS, then: Alarm::Overdue(request.seq) });
            line.next += 1;
        }
        self.phase = Phase::Live(line);
    }

    fn viewed(&mut self, session: &mut Session, view: Result<GameView, Fault>) {
        let is_known = self.subject.as_ref().is_some_and(|subject| subject.id.is_some());
        match view {
            Ok(view) if !is_known => self.created(session, view),
            Ok(view) => self.go_live(session, view),
            Err(Fault::Unreachable(words)) => self.back_off(session, words),
            Err(Fault::Refused(_)) if is_known => give_up(session),
            Err(Fault::Refused(problem)) => {
                lose_contact(session, problem.message);
                self.hang_up(Phase::Idle);
            }
        }
    }

    fn created(&mut self, session: &mut Session, view: GameView) {
        // A daily game may turn out to have begun, and the moves made so far to be blind.
        let is_blind = view.moves > 0;
        if is_blind {
            let blind = session.snapshot();
            session.library.discard(&*session.device, &blind);
        }
        let Some(own) = ranked(session) else { return };
        own.id = Some(view.id.clone());
        if is_blind {
            own.waiting.clear();
        }
        // The library may hold this very game, with moves to send.
        session.follow();
        self.go_live(session, view);
    }

    fn go_live(&mut self, session: &mut Session, view: GameView) {
        let Some(position) = Seen(view.board, view.rows).position() else {
            return self.back_off(session, None);
        };
        let Some(own) = ranked(session) else { return };
        let ended = view.record.as_ref().and_then(Record::game);
        if ended.is_none()
            && view.moves < own.acknowledged
            && self.phase != Phase::CatchingUp(own.acknowledged)
        {
            // Another tab has had a later answer meanwhile.
            return self.catch_up(session);
        } else if ended.is_none() && own.status != Status::Playing {
            // The server was restored from a backup, and has lost the end.
            return give_up(session);
        }
        let is_overtaken = ended.is_none() && own.advance(position, view.moves);
        (own.start, own.contact) = (view.start, Contact::Made);
        own.listing = Some(Listing { id: view.id.clone(), player: view.player, day: view.daily });
        let (inherited, table) = (own.moves(), &mut session.table);
        (table.setup.board, table.setup.no_guess) = (view.board, view.no_guess.then_some(Logic::Deep));
        if let Some(game) = ended {
            return finish(session, game);
        }
        table.clock = Clock::stopped_at(view.elapsed_ms);
        if is_overtaken {
            table.notice = Some(OVERTAKEN.to_owned());
        }
        session.effects.push(Effect::Redraw);
        session.set_clock();
        session.save();
        self.subject = subject(session);
        self.phase = Phase::Live(Line { inherited, ..Line::default() });
        self.call(Call::Listen { id: view.id });
    }

    fn replied(&mut self, session: &mut Session, reply: Result<MoveReply, Fault>) {
        let Some(own) = ranked(session) else { return };
        match reply {
            Ok(reply) if reply.seq < own.acknowledged => {}
            Ok(reply) if reply.seq == own.acknowledged && !own.waiting.is_empty() => {
                self.failures = 0;
                confirm(session, &reply);
            }
            Err(Fault::Unreachable(words)) => self.back_off(session, words),
            Err(Fault::Refused(problem)) if !matches!(&*problem.error, "out_of_turn" | "game_over") => {
                own.rewind();
                session.table.notice = Some(problem.message);
                session.effects.push(Effect::Redraw);
                session.save();
            }
            // The game is not where this tab thought, so only the server can say what is missing.
            _ => self.catch_up(session),
        }
    }
}

fn lose_contact(session: &mut Session, words: String) {
    if let Some(ranked) = ranked(session) {
        ranked.contact = Contact::Lost(words);
    }
}

/// The game stays in the library, since signing in again would bring it back.
fn give_up(session: &mut Session) {
    session.play_again();
    let words = "That ranked game has expired, or you have signed out. Here is a new one.";
    (session.table.back, session.table.notice) = (None, Some(words.to_owned()));
}

/// The server has played the first waiting move.
fn confirm(session: &mut Session, reply: &MoveReply) {
    // A position's characters do not tell the mine that was hit from the others; the record does.
    let ended = reply.record.as_ref().and_then(Record::game);
    let change = |&CellValue { cell, value }: &CellValue| {
        let last = ended.as_ref().and_then(|game| game.position().tiles().get(cell).copied());
        Change { cell, tile: last.or(Tile::from_symbol(value)).unwrap_or_default() }
    };
    let changes: Vec<Change> = reply.changes.iter().map(change).collect();
    let Some(play) = ranked(session).and_then(|ranked| ranked.confirm(&changes)) else { return };
    (session.table.back, session.table.notice) = (None, None);
    session.effects.extend([Effect::Moved { play, changes, status: reply.status }, Effect::Redraw]);
    if let Some(game) = ended {
        return finish(session, game);
    }
    session.set_clock();
    session.save();
}

fn finish(session: &mut Session, game: Game) {
    let listing = ranked(session).and_then(|ranked| ranked.listing.take());
    session.table.finish(game, listing, &*session.device, &mut session.library);
    table::clear(&mut session.effects);
}
