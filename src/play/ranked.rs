//! The page's side of a ranked game. Moves go to the server's referee over a WebSocket without
//! waiting for earlier replies, or one at a time over HTTP, and its changes come back to the board.
//!
//! After any fault it asks the server where the game stands and sends only what is still missing.

use std::{collections::VecDeque, rc::Rc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::{Action, Cell, Change, Game, Logic, Move, Position, Status, Tile};
use wasm_bindgen::{JsCast, closure::Closure};

use super::{Play, jobs::Seen};
use crate::{
    browser::{self, FetchError},
    json,
    protocol::{CellValue, GameView, MoveReply, MoveRequest, NewGame, Problem},
};

#[derive(Clone, Copy)]
pub struct Link {
    /// The game as the server last described it.
    pub view: RwSignal<Option<GameView>>,
    /// What to tell the player while the server cannot be reached.
    pub trouble: RwSignal<Option<String>>,
    state: StoredValue<State, LocalStorage>,
}

#[derive(Default)]
struct State {
    /// Rises whenever replies that are still on their way stop mattering.
    epoch: u32,
    id: Option<String>,
    /// The position after the acknowledged moves; none while catching up.
    confirmed: Option<Position>,
    acknowledged: u32,
    /// Moves not yet acknowledged, the first `sent` of which are on their way.
    waiting: VecDeque<Move>,
    sent: usize,
    posting: bool,
    failures: u32,
    socket: Option<Rc<Socket>>,
}

struct Socket {
    socket: web_sys::WebSocket,
    _listener: Closure<dyn Fn(web_sys::MessageEvent)>,
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        // Closing a socket that is still connecting logs an error, so that one closes once it opens.
        if self.socket.ready_state() == web_sys::WebSocket::CONNECTING {
            let socket = self.socket.clone();
            self.socket.set_onopen(Some(Closure::once_into_js(move || drop(socket.close())).unchecked_ref()));
        } else {
            let _ = self.socket.close();
        }
    }
}

impl Link {
    pub fn new() -> Self {
        Self {
            view: RwSignal::new(None),
            trouble: RwSignal::new(None),
            state: StoredValue::new_local(State::default()),
        }
    }

    pub fn game_id(self) -> Option<String> {
        self.state.read_value().id.clone()
    }

    pub fn close(self) {
        self.state.update_value(|state| *state = State { epoch: state.epoch + 1, ..State::default() });
        self.view.set(None);
        self.trouble.set(None);
    }

    fn is_at(self, epoch: u32) -> bool {
        self.state.read_value().epoch == epoch
    }

    /// Stops listening to the server until the next catch-up. Gives the new epoch.
    fn hang_up(self) -> u32 {
        let mut state = self.state.write_value();
        (state.socket, state.confirmed, state.sent, state.posting) = (None, None, 0, false);
        state.epoch += 1;
        state.epoch
    }
}

/// What a flag move does to a position, which the page can show without asking.
fn toggled(position: &Position, Move { action, cell }: Move) -> Option<Change> {
    match (action, position.tiles().get(cell)?) {
        (Action::Flag, Tile::Covered) => Some(Change { cell, tile: Tile::Flagged }),
        (Action::Flag, Tile::Flagged) => Some(Change { cell, tile: Tile::Covered }),
        _ => None,
    }
}

impl Play {
    /// Joins the game with this id, or asks for a new one.
    pub(super) fn connect(self, id: Option<String>) {
        self.link.state.write_value().id = id;
        self.catch_up();
    }

    pub(super) fn send(self, play: Move) {
        self.link.state.write_value().waiting.push_back(play);
        self.moves.update(|moves| *moves += 1);
        let flag = self.board.position.with_value(|position| toggled(position, play));
        self.board.apply(flag.as_slice());
        self.show_waiting();
        self.pump();
        if self.moves.get_untracked() == 1 {
            self.save();
        }
    }

    fn catch_up(self) {
        let (epoch, id, setup) = (self.link.hang_up(), self.link.game_id(), self.setup.get_untracked());
        spawn_local(async move {
            let new = NewGame {
                board: setup.board.to_string(),
                no_guess: setup.no_guess.is_some(),
                daily: setup.daily,
            };
            let view = match &id {
                Some(id) => browser::get(&format!("/api/v1/games/{id}")).await,
                None => browser::post("/api/v1/games", &new).await,
            };
            match view {
                _ if !self.link.is_at(epoch) => {}
                Ok(view) => self.adopt(view, epoch),
                Err(FetchError::Unreachable(words)) => self.retry(words),
                Err(FetchError::Refused(_)) if id.is_some() => {
                    self.moves.set(0);
                    self.play_again();
                    let words = "That ranked game has expired, or you have signed out. Here is a new one.";
                    self.notice.set(Some(words.into()));
                }
                Err(FetchError::Refused(problem)) => self.link.trouble.set(Some(problem.message)),
            }
        });
    }

    fn retry(self, words: Option<String>) {
        let epoch = self.link.hang_up();
        let words = words.unwrap_or_else(|| "Ranked games need a connection.".into());
        self.link.trouble.set(Some(format!("Reconnecting… {words}")));
        let failures = self.link.state.read_value().failures;
        self.link.state.write_value().failures += 1;
        let again = move || {
            if self.link.is_at(epoch) {
                self.catch_up();
            }
        };
        set_timeout(again, Duration::from_millis(200 << failures.min(4)));
    }

    fn adopt(self, view: GameView, epoch: u32) {
        let Some(position) = Seen(view.board, view.rows.clone()).position() else { return };
        let started = position.tiles().iter().any(|(_, tile)| !tile.is_covered());
        self.link.state.update_value(|state| {
            // Moves made before this page knew the game are dropped if it turns out to have begun.
            let landed = if self.link.view.read_untracked().is_some() || view.moves == 0 {
                view.moves.saturating_sub(state.acknowledged)
            } else {
                u32::MAX
            };
            state.waiting.drain(..state.waiting.len().min(landed as usize));
            (state.id, state.acknowledged, state.confirmed) =
                (Some(view.id.clone()), view.moves, Some(position));
        });
        self.setup.update(|setup| {
            (setup.board, setup.no_guess) = (view.board, view.no_guess.then_some(Logic::Deep))
        });
        self.link.trouble.set(None);
        self.link.view.set(Some(view.clone()));
        self.redraw();
        self.board.mark_start(view.start.filter(|_| !started));
        self.clock.set(view.elapsed_ms, started && view.status == Status::Playing);
        self.save();
        if let Some(game) = view.record.and_then(|record| record.game()) {
            self.settle(&game);
            return self.finish(game);
        }
        self.listen(&view.id, epoch);
        self.pump();
    }

    /// A socket that never opens is no fault: moves then stay on HTTP.
    fn listen(self, id: &str, epoch: u32) {
        let url = format!("{}/api/v1/games/{id}/socket", browser::origin().replacen("http", "ws", 1));
        let Ok(socket) = web_sys::WebSocket::new(&url) else { return };
        let opened = std::cell::Cell::new(false);
        let listener = Closure::<dyn Fn(web_sys::MessageEvent)>::new(move |event: web_sys::MessageEvent| {
            let text = event.data().as_string().unwrap_or_default();
            match event.type_().as_str() {
                _ if !self.link.is_at(epoch) => {}
                "open" => opened.set(true),
                "close" if opened.get() => self.retry(None),
                "close" => {}
                _ => self.receive(json::read(&text).ok_or_else(|| match json::read::<Problem>(&text) {
                    Some(problem) if !matches!(&*problem.error, "unavailable" | "rate_limited") => {
                        FetchError::Refused(problem)
                    }
                    problem => FetchError::Unreachable(problem.map(|problem| problem.message)),
                })),
            }
        });
        socket.set_onopen(Some(listener.as_ref().unchecked_ref()));
        socket.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        socket.set_onclose(Some(listener.as_ref().unchecked_ref()));
        self.link.state.write_value().socket = Some(Rc::new(Socket { socket, _listener: listener }));
    }

    /// Sends the waiting moves that can go now.
    fn pump(self) {
        let mut state = self.link.state.write_value();
        let (Some(id), true) = (state.id.clone(), state.confirmed.is_some()) else { return };
        while let (Some(&Move { action, cell }), false) = (state.waiting.get(state.sent), state.posting) {
            let (request, epoch) =
                (MoveRequest { seq: state.acknowledged + state.sent as u32, action, cell }, state.epoch);
            state.sent += 1;
            match state.socket.as_ref().filter(|open| open.socket.ready_state() == web_sys::WebSocket::OPEN) {
                Some(open) => {
                    drop(open.socket.send_with_str(&serde_json::to_string(&request).unwrap_or_default()))
                }
                None => {
                    state.posting = true;
                    let url = format!("/api/v1/games/{id}/moves");
                    spawn_local(async move {
                        let reply = browser::post(&url, &request).await;
                        if self.link.is_at(epoch) {
                            self.receive(reply);
                        }
                    });
                }
            }
            // A connection can die without closing, so silence counts as a fault.
            let check = move || {
                if self.link.is_at(epoch) && self.link.state.read_value().acknowledged <= request.seq {
                    self.retry(None);
                }
            };
            set_timeout(check, Duration::from_secs(5));
        }
    }

    fn receive(self, reply: Result<MoveReply, FetchError>) {
        let reply = match reply {
            Ok(reply) => reply,
            Err(FetchError::Unreachable(words)) => return self.retry(words),
            Err(FetchError::Refused(problem)) => {
                self.link.state.write_value().waiting.clear();
                self.notice.set(Some(problem.message));
                return self.catch_up();
            }
        };
        // A position's characters do not tell the mine that was hit from the others; the record does.
        let ended = reply.record.and_then(|record| record.game());
        let change = |&CellValue { cell, value }: &CellValue| {
            let last = ended.as_ref().and_then(|game| game.position().tiles().get(cell).copied());
            Change { cell, tile: last.or(Tile::from_symbol(value)).unwrap_or_default() }
        };
        let changes: Vec<Change> = reply.changes.iter().map(change).collect();
        let played = self.link.state.try_update_value(|state| {
            let confirmed = state.confirmed.as_mut().filter(|_| reply.seq == state.acknowledged)?;
            changes.iter().for_each(|&change| confirmed.apply(change));
            (state.acknowledged, state.sent) = (reply.seq + 1, state.sent.saturating_sub(1));
            (state.posting, state.failures) = (false, 0);
            state.waiting.pop_front()
        });
        let Some(played) = played.flatten() else { return self.catch_up() };
        self.notice.set(None);
        self.show(played, &changes, reply.status);
        if let Some(game) = ended {
            self.settle(&game);
            return self.finish(game);
        }
        if changes.iter().any(|change| change.tile.number().is_some()) {
            self.board.mark_start(None);
            self.clock.run();
        }
        self.redraw();
        self.pump();
    }

    /// Shows the confirmed position with the waiting flags on top.
    fn redraw(self) {
        let state = self.link.state.read_value();
        let Some(mut position) = state.confirmed.clone() else { return };
        for &play in &state.waiting {
            toggled(&position, play).into_iter().for_each(|change| position.apply(change));
        }
        self.board.load(&position);
        self.moves.set(state.acknowledged + state.waiting.len() as u32);
        self.show_waiting();
    }

    fn show_waiting(self) {
        let (state, position) = (self.link.state.read_value(), self.board.position.read_value());
        let opened = |play: &Move| -> Vec<Cell> {
            if play.action == Action::Chord {
                position.chord_targets(play.cell)
            } else {
                crate::input::pressed_by(*play, &position)
            }
        };
        self.board.await_reply(state.waiting.iter().flat_map(opened).collect());
    }

    /// The game is over and its record is no longer secret.
    fn settle(self, game: &Game) {
        self.link.hang_up();
        self.link.state.write_value().waiting.clear();
        self.board.await_reply(Vec::new());
        self.board.mark_start(None);
        self.board.load(game.position());
        self.moves.set(game.moves().len() as u32);
    }
}
