//! A referee in memory that follows `docs/api.md`, and a tab's connection to it.

use std::collections::VecDeque;

use minesweeper_core::{Cell, CellMap, Game, Ground, Layout, Status, Tile};
use minesweeper_protocol::{
    daily::Today,
    date::Date,
    games::{CellValue, GameView, MoveReply, MoveRequest, NewGame},
    problem::Problem,
    record::Record,
};

use super::browser::Tab;
use crate::ranked::{
    connection::{Alarm, Call, Epoch, Event, RankedConnection},
    reply::Fault,
};

/// Every board is 16x16/254 here: all mines but A1 and B1.
pub const RANKED: &str = "16x16/254";

/// Whenever it is asked.
pub const DAY_LEFT_MS: u32 = 60_000;

#[derive(Default)]
pub struct Server {
    /// A game's id is its index.
    pub games: Vec<Game>,
    pub is_down: bool,
    /// Finished games keep their layout to themselves.
    pub is_sealed: bool,
    pub unscored: Option<String>,
    pub is_untimed: bool,
    pub expired: Option<usize>,
    pub day: usize,
    /// For how long a daily game can set a score, if that is not until the player's midnight.
    pub day_left_ms: Option<u32>,
    /// The game of each day.
    dailies: [Option<usize>; 2],
}

fn date(day: usize) -> Date {
    Date::at(0, 0) + day as i64
}

pub fn refusal(error: &str) -> Fault {
    Fault::Refused(Problem { error: error.into(), message: format!("Refused: {error}") })
}

fn record(game: &Game, is_sealed: bool) -> Option<Record> {
    let record = (game.status() != Status::Playing).then(|| Record::of(game))?;
    Some(if is_sealed { Record { mines: String::new(), ..record } } else { record })
}

fn symbol(tile: Tile, is_sealed: bool) -> char {
    if is_sealed && tile == Tile::Mine { '#' } else { tile.symbol() }
}

impl Server {
    pub fn today(&self) -> Today {
        Today { day: date(self.day), next_in_ms: DAY_LEFT_MS, streak: 0, boards: Vec::new() }
    }

    pub fn create(&mut self, new: &NewGame) -> usize {
        if let Some(daily) = self.dailies[self.day].filter(|_| new.daily.is_some()) {
            return daily;
        }
        let grid = RANKED.parse::<minesweeper_core::Board>().unwrap().grid();
        let ground = |cell| if cell <= Cell::new(1, 0) { Ground::Safe } else { Ground::Mine };
        self.games.push(Game::with_layout(Layout::new(CellMap::from_fn(grid, ground)).unwrap()));
        if new.daily.is_some() {
            self.dailies[self.day] = Some(self.games.len() - 1);
        }
        self.games.len() - 1
    }

    fn view(&self, id: usize) -> Result<GameView, Fault> {
        let game =
            self.games.get(id).filter(|_| self.expired != Some(id)).ok_or_else(|| refusal("not_found"))?;
        let tiles: Vec<char> =
            game.position().tiles().iter().map(|(_, &tile)| symbol(tile, self.is_sealed)).collect();
        Ok(GameView {
            id: id.to_string(),
            board: game.board(),
            no_guess: false,
            daily: self.dailies.iter().position(|&daily| daily == Some(id)).map(|day| date(day).to_string()),
            day_left_ms: self.day_left_ms,
            matched: !self.is_sealed,
            ended_at: None,
            start: None,
            status: game.status(),
            rows: tiles.chunks(16).map(String::from_iter).collect(),
            moves: game.moves().len() as u32,
            elapsed_ms: 0,
            player: None,
            record: record(game, self.is_sealed),
            unscored: self.unscored.clone(),
            untimed: self.is_untimed,
            counted: None,
        })
    }

    pub fn play(
        &mut self,
        id: usize,
        MoveRequest { seq, action, cell }: MoveRequest,
    ) -> Result<MoveReply, Fault> {
        let (game, play) = (&mut self.games[id], action.at(cell));
        match game.moves().split_last() {
            Some((latest, earlier)) if earlier.len() == seq as usize && latest.play == play => {
                *game = Game::replay(game.board(), game.layout().cloned(), earlier).unwrap();
            }
            _ if game.status() != Status::Playing => return Err(refusal("game_over")),
            _ if game.moves().len() != seq as usize => return Err(refusal("out_of_turn")),
            _ => {}
        }
        let changes = game.play(play, 0).unwrap();
        let changes = changes
            .iter()
            .map(|change| CellValue { cell: change.cell, value: symbol(change.tile, self.is_sealed) });
        Ok(MoveReply {
            seq,
            status: game.status(),
            changes: changes.collect(),
            elapsed_ms: 0,
            record: record(game, self.is_sealed),
            unscored: self.unscored.clone(),
            untimed: self.is_untimed,
        })
    }

    /// The moves of a game, as `Tab::play` takes them.
    pub fn moves(&self, id: usize) -> String {
        let moves = self.games[id].moves().iter().map(|timed| timed.to_string()[1..].to_owned());
        moves.collect::<Vec<_>>().join(" ")
    }
}

/// A tab's connection, with the requests, replies and timers that it has under way. A reload drops them all.
#[derive(Default)]
pub struct TestConnection {
    connection: RankedConnection,
    socket: usize,
    pub requests: VecDeque<(Epoch, Call)>,
    pub replies: VecDeque<(Epoch, Event)>,
    pub alarms: VecDeque<(Epoch, Alarm)>,
}

impl TestConnection {
    fn take(&mut self, calls: Vec<(Epoch, Call)>) {
        for (epoch, call) in calls {
            match call {
                Call::HangUp => {}
                Call::Wait { then, .. } => self.alarms.push_back((epoch, then)),
                Call::Listen { ref id } => {
                    self.socket = id.parse().unwrap();
                    self.requests.push_back((epoch, call));
                }
                // What is on its way keeps its address, whatever socket comes next.
                Call::Send(request) => {
                    self.requests.push_back((epoch, Call::Post { id: self.socket.to_string(), request }));
                }
                call => self.requests.push_back((epoch, call)),
            }
        }
    }

    pub fn poll(&mut self, tab: &Tab) {
        let calls = self.connection.poll(&tab.session);
        self.take(calls);
    }

    pub fn hear(&mut self, tab: &mut Tab, epoch: Epoch, event: Event) {
        let calls = self.connection.handle(&mut tab.session, epoch, event);
        self.take(calls);
    }

    /// The request at this place in the queue reaches the server, or fails to.
    pub fn deliver(&mut self, index: usize, server: &mut Server) {
        let Some((epoch, call)) = self.requests.remove(index) else { return };
        let event = match (call, server.is_down) {
            (Call::Listen { .. }, false) => Event::SocketOpened,
            (Call::Listen { .. }, true) => Event::SocketClosed,
            (Call::Post { id, request }, false) => Event::Replied(server.play(id.parse().unwrap(), request)),
            (Call::Post { .. }, true) => Event::Replied(Err(Fault::Unreachable(None))),
            (Call::Fetch { id }, false) => Event::Viewed(server.view(id.parse().unwrap())),
            (Call::AskDay, _) => {
                Event::Today(if server.is_down { Err(Fault::Unreachable(None)) } else { Ok(server.today()) })
            }
            (Call::Create(new), false) => {
                let id = server.create(&new);
                Event::Viewed(server.view(id))
            }
            _ => Event::Viewed(Err(Fault::Unreachable(None))),
        };
        self.replies.push_back((epoch, event));
    }

    /// Everything arrives, in order, until there is no more. No alarm goes off.
    pub fn exchange(&mut self, tab: &mut Tab, server: &mut Server) {
        self.poll(tab);
        for _ in 0..1000 {
            self.deliver(0, server);
            let Some((epoch, event)) = self.replies.pop_front() else { return };
            self.hear(tab, epoch, event);
        }
        panic!("the connection never comes to rest");
    }

    /// As `exchange`, and then the alarms that were set go off.
    pub fn settle(&mut self, tab: &mut Tab, server: &mut Server) {
        for _ in 0..3 {
            self.exchange(tab, server);
            for (epoch, alarm) in std::mem::take(&mut self.alarms) {
                self.hear(tab, epoch, Event::Alarm(alarm));
            }
        }
        self.exchange(tab, server);
    }
}
