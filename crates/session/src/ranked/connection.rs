//! Takes a ranked game's moves to the server's referee: events from the network in, calls out.
//!
//! Moves go over a WebSocket without waiting for earlier replies, or one at a time over HTTP. After
//! any fault it asks where the game stands, and sends only what is still missing. Each move carries
//! its number, so one that is sent twice, by this tab or another, is played once.

use minesweeper_core::Status;
use minesweeper_protocol::{
    daily::Today,
    games::{GameView, MoveReply, MoveRequest, NewGame},
};
use minesweeper_text::{Text, text};

use super::{
    game::Ranked,
    reply::Fault,
    updates::{Applied, ServerUpdate},
};
use crate::session::Session;

/// A connection can die without closing, so silence for this long counts as a fault.
const REPLY_TIMEOUT_MS: u32 = 5000;

/// What the page is to do on the network. Its result comes back as an [`Event`].
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// These two give [`Event::Viewed`]. The page adds the player's time zone to a daily game.
    Create(NewGame),
    Fetch {
        id: String,
    },
    /// It gives [`Event::Today`].
    AskDay,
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
    /// A daily board's day should have ended.
    Midnight,
}

#[derive(Clone, Debug)]
pub enum Event {
    Viewed(Result<GameView, Fault>),
    Replied(Result<MoveReply, Fault>),
    Today(Result<Today, Fault>),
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
    Live(SendProgress),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SendProgress {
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
struct TrackedGame {
    game_number: u32,
    id: Option<String>,
    rewinds: u32,
    status: Status,
}

#[derive(Debug, Default)]
pub struct RankedConnection {
    epoch: Epoch,
    phase: Phase,
    tracked_game: Option<TrackedGame>,
    failures: u32,
    calls: Vec<(Epoch, Call)>,
}

fn tracked_game(session: &Session) -> Option<TrackedGame> {
    let Ranked { id, status, .. } = session.mode().ranked().filter(|_| session.game_number() > 0)?;
    Some(TrackedGame {
        game_number: session.game_number(),
        id: id.clone(),
        rewinds: session.rewinds(),
        status: *status,
    })
}

fn acknowledged(session: &Session) -> u32 {
    session.mode().ranked().map_or(0, |ranked| ranked.acknowledged)
}

impl RankedConnection {
    /// Call it whenever the session may have changed.
    pub fn poll(&mut self, session: &Session) -> Vec<(Epoch, Call)> {
        self.restart_if_game_changed(session);
        if let Some(ranked) = session.mode().ranked() {
            self.send(ranked);
        }
        std::mem::take(&mut self.calls)
    }

    pub fn handle(&mut self, session: &mut Session, epoch: Epoch, event: Event) -> Vec<(Epoch, Call)> {
        session.catch_up();
        self.restart_if_game_changed(session);
        match (event, &mut self.phase) {
            _ if epoch != self.epoch => {}
            (Event::Viewed(view), Phase::CatchingUp(_)) => self.viewed(session, view),
            (Event::Replied(reply), Phase::Live(_)) => self.replied(session, reply),
            (Event::SocketOpened, Phase::Live(sending)) => sending.has_socket = true,
            // A socket that never opens is no fault: moves then stay on HTTP.
            (Event::SocketClosed, Phase::Live(SendProgress { has_socket: true, .. })) => {
                self.back_off(session, None)
            }
            (Event::Alarm(Alarm::Retry), Phase::BackingOff) => self.catch_up(session),
            (Event::Alarm(Alarm::Overdue(seq)), Phase::Live(_)) if acknowledged(session) <= seq => {
                self.back_off(session, None);
            }
            (Event::Today(Ok(today)), _) => {
                self.call(Call::Wait { ms: today.next_in_ms.saturating_add(1), then: Alarm::Midnight });
                session.take_server_update(ServerUpdate::Today(today));
            }
            (Event::Alarm(Alarm::Midnight), _) => self.call(Call::AskDay),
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

    fn restart_if_game_changed(&mut self, session: &Session) {
        if tracked_game(session) != self.tracked_game {
            self.failures = 0;
            self.catch_up(session);
        }
    }

    fn catch_up(&mut self, session: &Session) {
        self.tracked_game = tracked_game(session);
        let Some(TrackedGame { id, .. }) = self.tracked_game.clone() else {
            return self.hang_up(Phase::Idle);
        };
        let setup = session.setup();
        let new = NewGame {
            board: setup.board.to_string(),
            no_guess: setup.no_guess.is_some(),
            daily: setup.daily,
            ..NewGame::default()
        };
        self.hang_up(Phase::CatchingUp(acknowledged(session)));
        self.call(id.map_or(Call::Create(new), |id| Call::Fetch { id }));
    }

    fn back_off(&mut self, session: &mut Session, words: Option<Text>) {
        let words = Text::sentences([
            text!("ranked-reconnecting"),
            words.unwrap_or(text!("ranked-needs-connection")),
        ]);
        session.take_server_update(ServerUpdate::Unreachable(words));
        self.hang_up(Phase::BackingOff);
        self.call(Call::Wait { ms: 200 << self.failures.min(4), then: Alarm::Retry });
        self.failures = self.failures.saturating_add(1);
    }

    /// Sends the waiting moves that can go now.
    fn send(&mut self, ranked: &Ranked) {
        let (Phase::Live(mut sending), Some(id)) = (self.phase, &ranked.id) else { return };
        // Another tab may have had the answers.
        sending.next = sending.next.max(ranked.acknowledged);
        sending.posted.take_if(|seq| *seq < ranked.acknowledged);
        for play in ranked.waiting.iter().skip((sending.next - ranked.acknowledged) as usize) {
            if sending.posted.is_some() {
                break;
            }
            let request = MoveRequest { seq: sending.next, action: play.action, cell: play.cell };
            if (sending.inherited..ranked.followed).contains(&request.seq) {
                // The tab that made this move is sending it. The timeout is in case that tab has gone.
            } else if sending.has_socket {
                self.call(Call::Send(request));
            } else {
                sending.posted = Some(request.seq);
                self.call(Call::Post { id: id.clone(), request });
            }
            self.call(Call::Wait { ms: REPLY_TIMEOUT_MS, then: Alarm::Overdue(request.seq) });
            sending.next += 1;
        }
        self.phase = Phase::Live(sending);
    }

    fn viewed(&mut self, session: &mut Session, view: Result<GameView, Fault>) {
        let is_known = self.tracked_game.as_ref().is_some_and(|tracked_game| tracked_game.id.is_some());
        match view {
            Ok(view) => {
                if !is_known {
                    session
                        .take_server_update(ServerUpdate::Created { id: view.id.clone(), moves: view.moves });
                }
                self.go_live(session, view);
            }
            Err(Fault::Unreachable(words)) => self.back_off(session, words),
            Err(Fault::Refused(_)) if is_known => {
                session.take_server_update(ServerUpdate::Gone);
            }
            Err(Fault::Refused(problem)) => {
                session.take_server_update(ServerUpdate::Unreachable(Text::verbatim(problem.message)));
                self.hang_up(Phase::Idle);
            }
        }
    }

    fn go_live(&mut self, session: &mut Session, view: GameView) {
        let (id, game_number, known) = (view.id.clone(), session.game_number(), acknowledged(session));
        if view.moves < known && self.phase != Phase::CatchingUp(known) {
            // Another tab has had a later answer meanwhile.
            return self.catch_up(session);
        } else if session.take_server_update(ServerUpdate::View(view)) == Applied::Unusable {
            return self.back_off(session, None);
        }
        if let Some(ranked) = session.mode().ranked().filter(|_| session.game_number() == game_number) {
            self.tracked_game = tracked_game(session);
            self.phase = Phase::Live(SendProgress { inherited: ranked.moves(), ..SendProgress::default() });
            self.call(Call::Listen { id });
            if session.setup().daily.is_some() {
                self.call(Call::AskDay);
            }
        }
    }

    fn replied(&mut self, session: &mut Session, reply: Result<MoveReply, Fault>) {
        let (due, moves) = (acknowledged(session), session.mode().moves());
        match reply {
            Ok(reply) if reply.seq < due => {}
            Ok(reply) if reply.seq == due && due < moves => {
                self.failures = 0;
                session.take_server_update(ServerUpdate::Reply(reply));
            }
            Err(Fault::Unreachable(words)) => self.back_off(session, words),
            Err(Fault::Refused(problem)) if !matches!(&*problem.error, "out_of_turn" | "game_over") => {
                session.take_server_update(ServerUpdate::Refusal(Text::verbatim(problem.message)));
            }
            // The game is not where this tab thought, so only the server can say what is missing.
            _ => self.catch_up(session),
        }
    }
}
