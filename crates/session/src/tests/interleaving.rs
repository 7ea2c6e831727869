//! The seeded property: whatever tabs, moves, reloads, crashes, outages and repeated replies come in
//! whatever order, no accepted move is lost and no game counts twice.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_core::{Action, Cell, Ground, Move, Status, TimedMove};
use minesweeper_engine::seeded;
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    browser::{Browser, Tab},
    ranking::ranked,
    server::{Server, TestConnection},
};
use crate::{
    effect::Effect,
    game::{mode::Mode, setup::Setup},
    library::{Library, saved::SavedGame},
    ranked::connection::Event,
};

const STEPS: usize = 250;

/// What the player was shown of one game.
#[derive(Default)]
struct GameLog {
    /// For practice, the game's moves after each accepted one.
    move_lists: Vec<Vec<TimedMove>>,
    /// For ranked play, the accepted moves in order; and those with the ones that a crash cut short.
    accepted: Vec<Move>,
    attempted: Vec<Move>,
    server_games: BTreeSet<usize>,
    is_over: bool,
    is_discarded: bool,
    scores: usize,
}

struct World {
    browser: Browser,
    server: Server,
    tabs: Vec<(Tab, TestConnection)>,
    games: BTreeMap<String, GameLog>,
    /// The storage's games as last read, by key.
    stored: BTreeMap<String, SavedGame>,
    /// Each flag goes on a cell of its own, so that it can be told from any other.
    flags: u8,
    lags: bool,
}

impl World {
    fn step(&mut self, rng: &mut impl Rng) {
        self.browser.wait(rng.random_range(0..50));
        let index = rng.random_range(0..self.tabs.len());
        let crashes = rng.random_ratio(1, 25);
        self.tabs[index].0.device.own.lock().unwrap().writes_left = crashes.then(|| rng.random_range(0..5));
        match rng.random_range(0..100) {
            0..30 => self.make_a_move(index, crashes, rng),
            30..70 => self.use_the_network(index, rng),
            _ => self.use_the_browser(index, rng),
        }
        self.count_scores(index);
        let (tab, connection) = &mut self.tabs[index];
        if crashes {
            tab.recover();
            *connection = TestConnection::default();
        }
        connection.poll(tab);
        self.check_storage();
    }

    fn make_a_move(&mut self, index: usize, crashes: bool, rng: &mut impl Rng) {
        let tab = &mut self.tabs[index].0;
        self.flags += 1;
        let own_cell = Cell::new(self.flags % 16, 1 + self.flags / 16);
        let is_covered = |&cell: &Cell| tab.session.mode().position().tiles()[cell].is_covered();
        let safe = match tab.layout() {
            Some(layout) => layout.cells_with(Ground::Safe).find(is_covered),
            None => [Cell::new(0, 0), Cell::new(1, 0)].into_iter().find(is_covered),
        };
        let play = match rng.random_range(0..20) {
            0 => Action::Open.at(own_cell),
            1..5 => Action::Open.at(safe.unwrap_or(own_cell)),
            _ => Action::Flag.at(own_cell),
        };
        // Only what this tab's own move adds counts, not what it takes over from another first.
        let mut library = Library::new(tab.device.clone());
        library.refresh();
        let before = library.furthest(&tab.session.snapshot()).state.moves;
        tab.session.take_effects();
        tab.session.play(play);
        let (after, effects) = (tab.session.snapshot(), tab.session.take_effects());
        let game_log = self.games.entry(after.details.id.clone()).or_default();
        if effects.iter().any(|effect| matches!(effect, Effect::Moved { .. })) {
            assert!(self.lags || !game_log.is_over, "a finished game was played on");
            game_log.move_lists.extend((!crashes).then_some(after.state.record.moves));
        } else if matches!(tab.session.mode(), Mode::Ranked(_)) && after.state.moves > before {
            game_log.attempted.push(play);
            game_log.accepted.extend((!crashes).then_some(play));
        }
    }

    fn use_the_network(&mut self, index: usize, rng: &mut impl Rng) {
        let (tab, connection) = &mut self.tabs[index];
        let mut any = |length: usize| if rng.random_ratio(1, 4) { rng.random_range(0..=length) } else { 0 };
        let (request, reply, alarm) =
            (any(connection.requests.len()), any(connection.replies.len()), any(connection.alarms.len()));
        match rng.random_range(0..40) {
            0 => self.server.is_down = !self.server.is_down && rng.random(),
            1 => drop(connection.requests.remove(request)),
            2 => drop(connection.replies.remove(reply)),
            3..5 => connection.requests.extend(connection.requests.get(request).cloned()),
            5..8 => connection.replies.extend(connection.replies.get(reply).cloned()),
            8..14 => {
                if let Some((epoch, alarm)) = connection.alarms.remove(alarm) {
                    connection.hear(tab, epoch, Event::Alarm(alarm));
                }
            }
            14..18 => connection.exchange(tab, &mut self.server),
            18..29 => connection.deliver(request, &mut self.server),
            _ => {
                if let Some((epoch, event)) = connection.replies.remove(reply) {
                    connection.hear(tab, epoch, event);
                }
            }
        }
    }

    fn use_the_browser(&mut self, index: usize, rng: &mut impl Rng) {
        let (tab, connection) = &mut self.tabs[index];
        match rng.random_range(0..30) {
            0..2 => tab.session.choose(Setup { ranked: rng.random(), ..ranked() }),
            2..4 if tab.session.mode().status() != Status::Playing => tab.session.play_again(),
            4 => tab.session.go_back(),
            5..9 => {
                if let Some(saved) = tab.session.unfinished().choose(rng) {
                    tab.session.resume(saved);
                }
            }
            9 if rng.random_ratio(1, 4) => {
                if let Some(saved) = tab.session.unfinished().choose(rng) {
                    self.games.entry(saved.details.id.clone()).or_default().is_discarded = true;
                    tab.session.discard(saved);
                }
            }
            10..13 => {
                tab.reload();
                *connection = TestConnection::default();
            }
            13..16 => {
                tab.session.set_visible(false);
                self.tabs[index] = (self.browser.open(""), TestConnection::default());
            }
            16..20 => tab.session.set_visible(rng.random()),
            20..25 => tab.device.catch_up(),
            _ => {
                tab.device.catch_up();
                tab.session.storage_changed();
            }
        }
    }

    fn count_scores(&mut self, index: usize) {
        let game_log =
            self.games.entry(self.tabs[index].0.session.snapshot().details.id.clone()).or_default();
        game_log.scores += std::mem::take(&mut self.browser.shared().scores);
        // Two tabs that cannot see each other may both submit a win, which a best, being a minimum, absorbs.
        assert!(self.lags || game_log.scores <= 1, "a game counted twice");
    }

    /// Every accepted practice move is in the storage now, whatever happens to the tabs next.
    fn check_storage(&mut self) {
        let items = &self.browser.shared().items;
        self.stored.retain(|key, _| items.contains_key(key));
        for (key, text) in items.iter().filter(|(key, _)| key.starts_with("minesweeper.games.")) {
            self.stored.entry(key.clone()).or_insert_with(|| SavedGame::parse(text).unwrap());
        }
        for (id, game_log) in self.games.iter_mut().filter(|(_, game_log)| !game_log.is_over) {
            let copies: Vec<&SavedGame> =
                self.stored.values().filter(|saved| saved.details.id == *id).collect();
            let server_games =
                copies.iter().filter_map(|saved| saved.state.ranked_game.as_ref()?.parse::<usize>().ok());
            game_log.server_games.extend(server_games);
            game_log.is_over = copies.iter().any(|saved| saved.is_over());
            // A move made unaware of the end is no part of the game.
            if game_log.is_discarded || (game_log.is_over && self.lags) {
                continue;
            }
            for moves in &game_log.move_lists {
                assert!(
                    copies.iter().any(|saved| saved.state.record.moves.starts_with(moves)),
                    "{moves:?} is lost"
                );
            }
        }
    }

    /// Every tab is closed, and one new one continues each game over a good network.
    fn send_what_is_left(&mut self) {
        self.server.is_down = false;
        self.tabs = vec![(self.browser.open(""), TestConnection::default())];
        for saved in self.tabs[0].0.session.unfinished() {
            let (tab, connection) = &mut self.tabs[0];
            tab.session.resume(&saved);
            connection.settle(tab, &mut self.server);
            self.count_scores(0);
            self.check_storage();
        }
    }

    /// Gives how many ranked moves it found where they belong.
    fn check_server(&self) -> usize {
        let mut found = 0;
        for game_log in self.games.values() {
            let count = |moves: &[Move], play: &Move| moves.iter().filter(|other| *other == play).count();
            for &id in &game_log.server_games {
                let game = &self.server.games[id];
                let played: Vec<Move> = game.moves().iter().map(|timed| timed.play).collect();
                assert!(
                    played.iter().all(|play| count(&played, play) <= count(&game_log.attempted, play)),
                    "a move twice"
                );
                // The server takes one move for each number, so of two made at once it refuses one.
                if self.lags || game_log.is_discarded {
                    continue;
                }
                let mut rest = played.iter();
                let landed =
                    game_log.accepted.iter().take_while(|play| rest.any(|other| other == *play)).count();
                let is_cut_short = game.status() != Status::Playing
                    && played.len() <= landed + game_log.attempted.len() - game_log.accepted.len();
                assert!(
                    landed == game_log.accepted.len() || is_cut_short,
                    "{:?} is lost",
                    game_log.accepted[landed]
                );
                found += landed;
            }
            let is_exempt = self.lags || game_log.is_discarded || game_log.accepted.is_empty();
            assert!(
                is_exempt || game_log.server_games.len() == 1,
                "a game is {} games",
                game_log.server_games.len()
            );
        }
        found
    }
}

/// Gives the practice moves, the ranked moves and the scores that it checked.
fn run(seed: u64, lags: bool) -> [usize; 3] {
    let (mut rng, browser) = (seeded(seed), Browser::default());
    browser.shared().lags = lags;
    browser.open("").session.choose(Setup { ranked: rng.random(), ..ranked() });
    let tabs = (0..rng.random_range(1..=3)).map(|_| (browser.open(""), TestConnection::default())).collect();
    let (games, stored) = Default::default();
    let mut world = World { browser, server: Server::default(), tabs, games, stored, flags: 0, lags };
    (0..STEPS).for_each(|_| world.step(&mut rng));
    world.send_what_is_left();
    let sum = |count: fn(&GameLog) -> usize| world.games.values().map(count).sum();
    [sum(|game_log| game_log.move_lists.len()), world.check_server(), sum(|game_log| game_log.scores)]
}

fn run_all(lags: bool) -> [usize; 3] {
    let seeds = std::env::var("INTERLEAVINGS").map_or(60, |count| count.parse().unwrap());
    (0..seeds).fold([0; 3], |totals, seed| {
        let counts =
            std::panic::catch_unwind(|| run(seed, lags)).unwrap_or_else(|_| panic!("with seed {seed}"));
        [0, 1, 2].map(|index| totals[index] + counts[index])
    })
}

#[test]
fn no_accepted_move_is_lost_and_no_game_counts_twice() {
    let [practice, ranked, scores] = run_all(false);
    assert!(
        practice > 500 && ranked > 500 && scores > 20,
        "too little was tried: {practice}, {ranked}, {scores}"
    );
}

#[test]
fn nor_is_a_practice_move_lost_or_a_ranked_one_doubled_when_tabs_see_each_others_writes_late() {
    let [practice, ..] = run_all(true);
    assert!(practice > 500, "too little was tried: {practice}");
}
