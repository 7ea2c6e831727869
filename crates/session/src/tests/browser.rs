//! A browser in memory: tabs that share a storage, which can lag, fill up or die in mid-write.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use minesweeper_core::{Action, Budget, Ground, Layout, Shape};
use minesweeper_engine::seeded;
use minesweeper_protocol::site::Site;
use rand::Rng;

use crate::{
    choosing::request::{Request, link_to},
    effect::Effect,
    game::{mode::Mode, setup::Setup},
    session::Session,
    storage::{Device, StorageArea},
};

pub type Items = BTreeMap<String, String>;

#[derive(Default)]
pub struct Shared {
    pub items: Items,
    /// Each tab then sees the others' writes only when it is told to catch up.
    pub lags: bool,
    pub is_full: bool,
    pub now_ms: f64,
    /// How often the bests have been written.
    pub scores: usize,
    draws: u64,
}

#[derive(Clone, Default)]
pub struct Browser(Arc<Mutex<Shared>>);

#[derive(Default)]
pub struct Own {
    items: Items,
    cache: Items,
    /// The tab dies after this many more writes.
    pub writes_left: Option<usize>,
}

pub struct TabDevice {
    browser: Browser,
    pub own: Mutex<Own>,
}

fn put(items: &mut Items, key: &str, text: Option<&str>) {
    match text {
        Some(text) => items.insert(key.into(), text.into()),
        None => items.remove(key),
    };
}

impl TabDevice {
    fn see<T>(&self, area: StorageArea, look: impl FnOnce(&Items) -> T) -> T {
        let (own, shared) = (self.own.lock().unwrap(), self.browser.shared());
        look(match area {
            StorageArea::Tab => &own.items,
            StorageArea::Shared if shared.lags => &own.cache,
            StorageArea::Shared => &shared.items,
        })
    }

    fn change(&self, area: StorageArea, key: &str, text: Option<&str>) {
        let (mut own, mut shared) = (self.own.lock().unwrap(), self.browser.shared());
        match &mut own.writes_left {
            Some(0) => return,
            Some(left) => *left -= 1,
            None => {}
        }
        if area == StorageArea::Tab {
            return put(&mut own.items, key, text);
        }
        shared.scores += usize::from(key == "minesweeper.bests");
        put(&mut own.cache, key, text);
        put(&mut shared.items, key, text);
    }

    pub fn catch_up(&self) {
        let items = self.browser.shared().items.clone();
        self.own.lock().unwrap().cache = items;
    }
}

impl Device for TabDevice {
    fn keys(&self, area: StorageArea) -> Vec<String> {
        self.see(area, |items| items.keys().cloned().collect())
    }

    fn read(&self, area: StorageArea, key: &str) -> Option<String> {
        self.see(area, |items| items.get(key).cloned())
    }

    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool {
        let has_room = area == StorageArea::Tab || !self.browser.shared().is_full;
        if has_room {
            self.change(area, key, Some(text));
        }
        has_room
    }

    fn remove(&self, area: StorageArea, key: &str) {
        self.change(area, key, None);
    }

    fn now_ms(&self) -> f64 {
        self.browser.shared().now_ms
    }

    fn date_ms(&self) -> u64 {
        self.now_ms() as u64
    }

    fn random(&self) -> u64 {
        let mut shared = self.browser.shared();
        shared.draws += 1;
        seeded(shared.draws).next_u64()
    }
}

/// No tab is ever told of another's writes unless a test tells it, as if it slept in between.
pub struct Tab {
    pub session: Session,
    pub device: Arc<TabDevice>,
    query: String,
}

fn load(device: &Arc<TabDevice>, query: &str, is_reload: bool) -> Session {
    device.own.lock().unwrap().writes_left = None;
    device.catch_up();
    let site = Site::sample();
    let mut session = Session::new(device.clone(), site.clone(), Setup::usual(&site));
    session.wake();
    session.visit(&Request::read(&site, query).unwrap(), is_reload);
    session.set_visible(true);
    session
}

impl Browser {
    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap()
    }

    pub fn open(&self, query: &str) -> Tab {
        let device = Arc::new(TabDevice { browser: self.clone(), own: Mutex::default() });
        Tab { session: load(&device, query, false), device, query: query.into() }
    }

    pub fn wait(&self, ms: u32) {
        self.shared().now_ms += f64::from(ms);
    }
}

/// Opening A1 leaves columns E and F covered, with mines at E2 and E4.
pub fn wall() -> String {
    let rows = ["......", "....*.", "......", "....*.", "......"];
    link_to(&Layout::from_rows(Shape::Square, &rows).unwrap())[2..].to_owned()
}

impl Tab {
    /// Moves such as `oA1 fE2`.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.session.play(format!("0{text}").parse::<minesweeper_core::TimedMove>().unwrap().play);
        }
        self
    }

    /// Follows a link within the page.
    pub fn visit(&mut self, query: &str) {
        self.session.visit(&Request::read(&Site::sample(), query).unwrap(), false);
        query.clone_into(&mut self.query);
    }

    pub fn close(mut self) {
        self.session.set_visible(false);
    }

    pub fn reload(&mut self) {
        self.session.set_visible(false);
        self.recover();
    }

    /// Loads the page again with no warning, as after a crash.
    pub fn recover(&mut self) {
        // The page drops an address that no longer describes its game.
        if !self.session.answers(&Request::read(&Site::sample(), &self.query).unwrap()) {
            self.query.clear();
        }
        self.session = load(&self.device, &self.query, true);
    }

    pub fn moves(&self) -> u32 {
        self.session.summary().moves
    }

    pub fn rows(&self) -> Vec<String> {
        self.session.mode().position().rows()
    }

    pub fn words(&self) -> String {
        self.session.summary().message.words.to_string()
    }

    pub fn board(&self) -> String {
        self.session.summary().setup.board.to_string()
    }

    pub fn layout(&self) -> Option<Layout> {
        let Mode::Practice(practice) = self.session.mode() else { return None };
        practice.game.layout().cloned()
    }

    /// Ends the practice game by opening its mines, or all its other cells.
    pub fn finish(&mut self, ground: Ground) {
        let layout = self.layout().unwrap();
        for cell in
            layout.board().grid().cells().filter(|&cell| layout.is_mine(cell) == (ground == Ground::Mine))
        {
            self.session.play(Action::Open.at(cell));
        }
    }

    /// Does the jobs that the session has asked for, and gives its other effects.
    pub fn solve(&mut self) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in self.session.take_effects() {
            match effect {
                Effect::Run(kind, job) => {
                    self.session.take_answer(kind, job.run(&mut Budget::new(5_000_000)));
                    others.extend(self.solve());
                }
                other => others.push(other),
            }
        }
        others
    }

    /// The boards of the unfinished games, with their numbers of moves.
    pub fn listed(&mut self) -> Vec<String> {
        self.session
            .unfinished()
            .iter()
            .map(|saved| format!("{} {}", saved.details.setup.board, saved.state.moves))
            .collect()
    }
}
