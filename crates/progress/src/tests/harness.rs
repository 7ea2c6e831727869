//! A browser in memory, with a session to play in and an archive to ask.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use futures_util::FutureExt;
use minesweeper_core::{Action, Ground, Layout, Shape, TimedMove};
use minesweeper_protocol::site::Site;
use minesweeper_session::{
    choosing::request::{Request as Address, link_to},
    game::setup::{Origin, Setup},
    records::bests,
    session::Session,
    storage::{Device, StorageArea},
};
use minesweeper_text::Text;
use serde::de::DeserializeOwned;

use crate::{archive::Archive, *};

pub const DAY_MS: u64 = 86_400_000;

#[derive(Default)]
pub struct MemoryStore {
    pub items: RefCell<BTreeMap<String, String>>,
    /// The bytes read and written.
    pub traffic: Cell<usize>,
}

impl MemoryStore {
    fn count(&self, text: &str) -> String {
        self.traffic.set(self.traffic.get() + text.len());
        text.to_owned()
    }
}

impl Store for MemoryStore {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.items.borrow().get(key).map(|text| self.count(text)))
    }

    async fn scan(&self, from: &str, to: &str, limit: Option<u32>) -> Result<Vec<String>, StorageError> {
        let items = self.items.borrow();
        let range = items.range(from.to_owned()..to.to_owned()).take(limit.unwrap_or(u32::MAX) as usize);
        Ok(range.map(|(_, text)| self.count(text)).collect())
    }

    fn put(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.items.borrow_mut().insert(key.into(), self.count(text));
        Ok(())
    }

    fn delete(&self, key: &str) -> Result<(), StorageError> {
        self.items.borrow_mut().remove(key);
        Ok(())
    }

    fn clear(&self) -> Result<(), StorageError> {
        self.items.borrow_mut().clear();
        Ok(())
    }
}

#[derive(Default)]
pub struct FakeDevice {
    items: Mutex<BTreeMap<String, String>>,
    pub now_ms: AtomicU64,
    draws: AtomicU64,
}

fn key_in(area: StorageArea, key: &str) -> String {
    if area == StorageArea::Tab { format!("tab {key}") } else { key.to_owned() }
}

impl Device for FakeDevice {
    fn keys(&self, _: StorageArea) -> Vec<String> {
        self.items.lock().unwrap().keys().cloned().collect()
    }

    fn read(&self, area: StorageArea, key: &str) -> Option<String> {
        self.items.lock().unwrap().get(&key_in(area, key)).cloned()
    }

    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool {
        self.items.lock().unwrap().insert(key_in(area, key), text.into());
        true
    }

    fn remove(&self, area: StorageArea, key: &str) {
        self.items.lock().unwrap().remove(&key_in(area, key));
    }

    fn now_ms(&self) -> f64 {
        self.date_ms() as f64
    }

    fn date_ms(&self) -> u64 {
        self.now_ms.load(Relaxed)
    }

    fn random(&self) -> u64 {
        self.draws.fetch_add(1, Relaxed)
    }
}

pub struct Harness {
    pub store: MemoryStore,
    pub device: Arc<FakeDevice>,
    pub session: Session,
    /// The store accepts no game.
    pub is_full: bool,
}

impl Harness {
    /// Harnesses with different seeds give their games different ids.
    pub fn new(seed: u64) -> Self {
        let device = Arc::new(FakeDevice {
            now_ms: (20_000 * DAY_MS).into(),
            draws: (seed << 32).into(),
            ..FakeDevice::default()
        });
        let mut session = Session::new(device.clone(), Site::sample(), setup());
        session.set_visible(true);
        Self { store: MemoryStore::default(), device, session, is_full: false }
    }

    pub fn wait(&self, ms: u64) {
        self.device.now_ms.fetch_add(ms, Relaxed);
    }

    /// Plays moves such as `oA1 fB2` on a known layout.
    pub fn play(&mut self, rows: &[&str], moves: &str) {
        let link = link_to(&Layout::from_rows(Shape::Square, rows).unwrap());
        self.session.visit(&Address::read(&Site::sample(), &link[2..]).unwrap(), false);
        self.go_on(moves);
    }

    pub fn go_on(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.session.play(format!("0{text}").parse::<TimedMove>().unwrap().play);
            self.wait(100);
        }
    }

    /// Begins a fresh game, and gives its layout.
    pub fn begin(&mut self) -> Layout {
        self.wait(1000);
        self.session.choose(setup());
        self.session.play(Action::Open.at("E5".parse().unwrap()));
        let text = self.device.read(StorageArea::Shared, "minesweeper.game").unwrap();
        let saved: serde_json::Value = serde_json::from_str(&text).unwrap();
        Layout::from_bits(setup().board, saved["data"]["record"]["mines"].as_str().unwrap(), "").unwrap()
    }

    pub fn open_all(&mut self, layout: &Layout, ground: Ground) {
        layout.cells_with(ground).for_each(|cell| self.session.play(Action::Open.at(cell)));
    }

    /// Wins a fresh game in this time, and gives what the result says.
    pub fn win(&mut self, time_ms: u64) -> Option<String> {
        let layout = self.begin();
        self.wait(time_ms);
        self.open_all(&layout, Ground::Safe);
        self.ask::<Option<Text>>(Request::WinMessage(self.session.game_id())).as_ref().map(Text::to_string)
    }

    pub fn send(&mut self, request: Request, file: &str) -> Result<Reply, StorageError> {
        let (notes, bests) = (self.session.ended_games(), bests::all(&self.session.storage()));
        let envelope =
            RequestEnvelope { now_ms: self.device.date_ms(), offset_minutes: 60, notes, bests, request };
        if !self.is_full {
            store_ended_games(&self.store, &envelope).now_or_never().unwrap()?;
        }
        self.session.ended_games_handed_over(&envelope.notes, !self.is_full);
        handle_request(&self.store, &envelope, !self.is_full, file).now_or_never().unwrap()
    }

    pub fn ask<T: DeserializeOwned>(&mut self, request: Request) -> T {
        let Ok(Reply::Value(value)) = self.send(request, "") else { panic!("no value") };
        serde_json::from_value(value).unwrap()
    }

    pub fn overview(&mut self) -> Overview {
        self.ask(Request::Overview(None))
    }

    /// The newest game on the board that was played last.
    pub fn latest(&mut self) -> Entry {
        let board = self.overview().details.unwrap().kind.board;
        let mut page: GamesPage =
            self.ask(Request::Games { board, query: GamesQuery::default(), from: String::new() });
        page.entries.remove(0).0
    }

    pub fn totals(&mut self) -> Totals {
        self.overview().details.unwrap().totals
    }

    /// Stores made-up games in one transaction, each with the replay if there is one.
    pub fn store_entries(&self, entries: &[Entry], replay: Option<&minesweeper_protocol::record::Record>) {
        let work = async {
            let mut archive = Archive::open(&self.store, 0).await?;
            for entry in entries {
                let old = archive.entry(&entry.id).await?;
                if let (true, Some(replay)) = (archive.add(entry, old.as_ref()).await?, replay) {
                    archive.add_replay(
                        entry,
                        &KeptReplay { record: replay.clone(), path: Default::default() },
                    )?;
                }
            }
            archive.close(&[]).await
        };
        work.now_or_never().unwrap().unwrap();
    }
}

pub fn setup() -> Setup {
    Setup::practice("9x9/20".parse().unwrap(), false)
}

pub fn entry(number: u64, outcome: GameOutcome) -> Entry {
    Entry {
        id: format!("g{number}"),
        kind: Kind::of(setup()),
        ranked: false,
        origin: Origin::Fresh,
        outcome,
        ended_ms: 19_000 * DAY_MS + number * 60_000,
        offset_minutes: 0,
        time_ms: 20_000 + (number * 7919 % 30_000) as u32,
        moves: 30,
        undos: 0,
        bbbv: 25,
        loss: None,
        missed: Vec::new(),
        is_too_easy: false,
        no_flags: false,
        is_from_server: false,
    }
}
