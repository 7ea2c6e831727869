//! Devices that sync with a real service on SQLite, over a line that can lose requests and replies.

mod interleavings;
mod owners;
mod rules;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    path::PathBuf,
    rc::Rc,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::FutureExt;
use minesweeper_core::{Action, Ground, Layout, Status};
use minesweeper_protocol::{
    accounts::NewAccount,
    problem::Problem,
    site::Site,
    sync::{RankedGames, SyncReply, SyncRequest},
};
use minesweeper_service::{
    Service, SignUp,
    accounts::{self, caller::Caller, sessions},
    backups::{backup, restore::Restore},
    calendar,
    rate_limits::RateLimits,
    store::{Location, StoredSite, files, opening},
    sync::requests,
};
use minesweeper_session::{
    ranked::reply::Fault,
    records::{bests, course::Course},
    session::Session,
    storage::{Device, Owner, StorageArea},
    sync::KnownAccount,
};
use minesweeper_text::Text;
use serde::de::DeserializeOwned;

use super::harness::{DAY_MS, FakeDevice, MemoryStore, setup};
use crate::{
    archive::Archive,
    round::{Host, Round, SyncFailure, round},
    *,
};

struct Server {
    folder: tempfile::TempDir,
    site: StoredSite,
    service: RefCell<Rc<Service>>,
}

async fn serve(site: &StoredSite) -> Service {
    let store = opening::open(site).await.unwrap();
    Service::new(Site::sample(), SignUp::Open, store, RateLimits::new(false)).await.unwrap()
}

/// An account, with one session that all its devices share.
#[derive(Clone)]
struct Player {
    account: KnownAccount,
    caller: Caller,
}

impl Server {
    async fn start() -> Rc<Self> {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        let site =
            StoredSite { location: Location::new(&data, None).unwrap(), folder: data, config: String::new() };
        Rc::new(Self { service: RefCell::new(Rc::new(serve(&site).await)), folder, site })
    }

    fn service(&self) -> Rc<Service> {
        self.service.borrow().clone()
    }

    fn set_quota(&self, bytes: u64) {
        Rc::get_mut(&mut self.service.borrow_mut()).unwrap().sync_quota_bytes = bytes;
    }

    async fn sign_up(&self, name: &str) -> Player {
        let service = self.service();
        let mut caller = Caller {
            address: [192, 0, 2, 1].into(),
            session: None,
            agent: Default::default(),
            say: Text::to_string,
        };
        let new: NewAccount =
            serde_json::from_value(serde_json::json!({ "name": name, "password": "password" })).unwrap();
        let token = accounts::requests::sign_up(&service, &caller, new).await.unwrap().token;
        caller.session = sessions::find(&service.store, &token.hash()).await.unwrap();
        Player { account: KnownAccount { id: caller.id().unwrap().to_string(), name: name.into() }, caller }
    }

    async fn back_up(&self) -> PathBuf {
        let file = self.folder.path().join(format!("{}.db", self.folder.path().read_dir().unwrap().count()));
        backup::back_up(&self.service().store, &file, files::Owner::Caller, "").await.unwrap();
        file
    }

    async fn restore(&self, file: &std::path::Path) {
        self.service().store.close().await;
        Restore::prepare(&self.site, file, true).await.unwrap().commit().await.unwrap();
        let service = serve(&self.site).await;
        self.service.replace(Rc::new(service));
    }
}

/// A device whose date is the server's, off by its own error.
#[derive(Default)]
struct SkewedDevice {
    inner: FakeDevice,
    date_ms: AtomicU64,
    /// Storage refuses the keys that hold this text.
    refused: Mutex<Option<&'static str>>,
    first_draw: u64,
}

impl Device for SkewedDevice {
    fn keys(&self, area: StorageArea) -> Vec<String> {
        self.inner.keys(area)
    }

    fn read(&self, area: StorageArea, key: &str) -> Option<String> {
        self.inner.read(area, key)
    }

    fn write(&self, area: StorageArea, key: &str, text: &str) -> bool {
        self.refused.lock().unwrap().is_none_or(|part| !key.contains(part))
            && self.inner.write(area, key, text)
    }

    fn remove(&self, area: StorageArea, key: &str) {
        self.inner.remove(area, key);
    }

    fn now_ms(&self) -> f64 {
        self.inner.now_ms()
    }

    fn date_ms(&self) -> u64 {
        self.date_ms.load(Relaxed)
    }

    fn random(&self) -> u64 {
        self.first_draw + self.inner.random()
    }
}

/// What goes wrong in the next round.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    LostRequest,
    LostReply,
    /// The tab closes after the page has taken the reply, and before the archive has.
    Crash,
    /// Another tab runs whole rounds while this reply is on its way.
    Overtaken,
    /// The device sleeps for a day before it reads the reply.
    Sleep,
    /// The player erases their progress in another tab while this reply is on its way.
    Erased,
}

struct Browser {
    server: Rc<Server>,
    device: Arc<SkewedDevice>,
    session: RefCell<Session>,
    stores: RefCell<BTreeMap<String, Rc<MemoryStore>>>,
    player: RefCell<Option<Player>>,
    skew_ms: Cell<i64>,
    mishap: Cell<Option<Mishap>>,
    /// The bytes of all requests and replies.
    traffic: Cell<usize>,
}

fn refusal(error: minesweeper_service::Error) -> Fault {
    Fault::Refused(Problem { error: error.code().into(), message: error.to_string() })
}

impl Host for Browser {
    fn session<T>(&self, event: impl FnOnce(&mut Session) -> T) -> T {
        event(&mut self.session.borrow_mut())
    }

    async fn archive<T: DeserializeOwned>(&self, request: Request) -> Result<T, StorageError> {
        if matches!(request, Request::Incoming(_)) && self.has_mishap(Mishap::Crash) {
            return Err(StorageError::Unloaded);
        }
        Ok(self.ask(request))
    }

    async fn exchange(&self, request: &SyncRequest) -> Result<SyncReply, Fault> {
        let sent_ms = self.device.date_ms().saturating_add_signed(-self.skew_ms.get());
        if self.has_mishap(Mishap::LostRequest) {
            return Err(Fault::Unreachable(None));
        }
        let reply = requests::exchange(&self.server.service(), &self.caller(), request.clone())
            .await
            .map_err(refusal)?;
        self.traffic.set(self.traffic.get() + store::json(&(request, &reply)).len());
        if self.has_mishap(Mishap::LostReply) {
            return Err(Fault::Unreachable(None));
        } else if self.has_mishap(Mishap::Overtaken) {
            Box::pin(self.sync()).await;
        }
        if self.has_mishap(Mishap::Erased) {
            Box::pin(self.erase()).await;
        }
        if self.has_mishap(Mishap::Sleep) {
            self.device.date_ms.fetch_add(DAY_MS, Relaxed);
        }
        // The line takes no time, however busy this machine is.
        Ok(SyncReply { now_ms: sent_ms, ..reply })
    }

    async fn ranked_games(&self, after: Option<String>) -> Result<RankedGames, Fault> {
        requests::ranked_games(&self.server.service(), &self.caller(), after.as_deref())
            .await
            .map_err(refusal)
    }
}

impl Browser {
    /// Browsers with different numbers give their games different ids.
    fn new(server: &Rc<Server>, number: u64) -> Self {
        let device = Arc::new(SkewedDevice { first_draw: number << 32, ..SkewedDevice::default() });
        let mut session = Session::new(device.clone(), Site::sample(), setup());
        session.wake();
        let browser = Self {
            server: server.clone(),
            device,
            session: RefCell::new(session),
            stores: RefCell::default(),
            player: RefCell::default(),
            skew_ms: Cell::new(0),
            mishap: Cell::new(None),
            traffic: Cell::new(0),
        };
        browser.tick();
        browser
    }

    async fn of(player: &Player, server: &Rc<Server>, number: u64) -> Self {
        let browser = Self::new(server, number);
        browser.sign_in(player, false);
        browser.sync().await;
        browser
    }

    fn reload(&self) {
        self.session.replace(Session::new(self.device.clone(), Site::sample(), setup()));
        self.session(Session::wake);
    }

    fn tick(&self) {
        self.device.date_ms.store((calendar::now_ms() + self.skew_ms.get()) as u64, Relaxed);
    }

    fn has_mishap(&self, mishap: Mishap) -> bool {
        let has = self.mishap.get() == Some(mishap);
        self.mishap.update(|next| next.filter(|_| !has));
        has
    }

    fn caller(&self) -> Caller {
        self.player.borrow().as_ref().unwrap().caller.clone()
    }

    fn store_of(&self, owner: &Owner) -> Rc<MemoryStore> {
        self.stores.borrow_mut().entry(owner.database()).or_default().clone()
    }

    fn store(&self) -> Rc<MemoryStore> {
        self.store_of(&self.session(|session| session.owner()))
    }

    fn ask<T: DeserializeOwned>(&self, request: Request) -> T {
        let (notes, bests) = self.session(|session| (session.ended_games(), bests::all(&session.storage())));
        let envelope =
            RequestEnvelope { now_ms: self.device.date_ms(), offset_minutes: 60, notes, bests, request };
        store_ended_games(&*self.store(), &envelope).now_or_never().unwrap().unwrap();
        self.session(|session| session.ended_games_handed_over(&envelope.notes, true));
        let reply = handle_request(&*self.store(), &envelope, true, "").now_or_never().unwrap();
        let Ok(Reply::Value(value)) = reply else { panic!("no value") };
        serde_json::from_value(value).unwrap()
    }

    fn sign_in(&self, player: &Player, keeps_guest_progress: bool) {
        self.player.replace(Some(player.clone()));
        self.session(|session| session.sign_in(&player.account, keeps_guest_progress));
        if let Some(other) = self.session(|session| session.joining()) {
            let history = hand_over(&*self.store_of(&other)).now_or_never().unwrap().unwrap();
            take_over(&*self.store(), history, self.device.date_ms()).now_or_never().unwrap().unwrap();
            self.store_of(&other).clear().unwrap();
            self.session(Session::end_joining);
        }
    }

    async fn round(&self) -> Result<Round, SyncFailure> {
        self.tick();
        let id = self.player.borrow().as_ref().unwrap().account.id.clone();
        round(self, &id).await
    }

    /// Rounds until there is no more to do. It gives the last.
    async fn sync(&self) -> Round {
        for _ in 0..200 {
            let round = self.round().await.unwrap();
            if !round.has_more {
                return round;
            }
        }
        panic!("it never comes to rest");
    }

    /// As the page does. The pauses keep all else out of the erasure's own millisecond.
    async fn erase(&self) {
        tokio::time::sleep(Duration::from_millis(2)).await;
        let id = self.player.borrow().as_ref().unwrap().account.id.clone();
        requests::erase(&self.server.service(), &self.caller(), &id).await.unwrap();
        self.ask::<()>(Request::Erase);
        self.session(Session::erase_progress);
        self.sync().await;
        tokio::time::sleep(Duration::from_millis(3)).await;
    }

    /// Does something, and then what the page does after each change even with no connection.
    fn act<T>(&self, event: impl FnOnce(&mut Session) -> T) -> T {
        self.tick();
        self.session(|session| session.set_visible(true));
        let result = self.session(event);
        self.session(|session| session.set_visible(false));
        self.ask::<()>(Request::Nothing);
        if self.player.borrow().is_some() {
            self.session(Session::items_to_sync);
        }
        result
    }

    /// Begins a game, and gives its id.
    fn begin(&self) -> String {
        self.act(|session| {
            session.choose(setup());
            session.play(Action::Open.at("E5".parse().unwrap()));
            session.game_id()
        })
    }

    /// Opens up to this many covered cells of one kind in the game on the board, after a wait.
    fn open(&self, ground: Ground, count: usize, wait_ms: u64) -> Status {
        self.act(|session| {
            self.device.inner.now_ms.fetch_add(wait_ms, Relaxed);
            let layout = layout_of(session);
            let covered = |session: &Session| {
                layout.cells_with(ground).find(|&cell| session.mode().position().tiles()[cell].is_covered())
            };
            for _ in 0..count {
                match covered(session).filter(|_| session.mode().status() == Status::Playing) {
                    Some(cell) => session.play(Action::Open.at(cell)),
                    None => break,
                }
            }
            session.mode().status()
        })
    }

    /// Gives the game's id.
    fn win(&self, time_ms: u64) -> String {
        let id = self.begin();
        assert_eq!(self.open(Ground::Safe, 100, time_ms), Status::Won);
        id
    }

    fn lose(&self) -> String {
        let id = self.begin();
        assert_eq!(self.open(Ground::Mine, 1, 500), Status::Lost);
        id
    }

    /// Puts an unfinished game on the board, and says whether this browser has it.
    fn resume(&self, id: &str) -> bool {
        self.act(|session| {
            let saved = session.unfinished().into_iter().find(|saved| saved.details.id == id);
            saved.map(|saved| session.resume(&saved)).is_some()
        })
    }

    fn discard(&self, id: &str) {
        self.act(|session| {
            for saved in session.unfinished().iter().filter(|saved| saved.details.id == id) {
                session.discard(saved);
            }
        });
    }

    fn finish_lesson(&self, name: &str) {
        self.act(|session| Course::change(&session.storage(), |course| course.finish(name)));
    }

    fn entries(&self) -> Vec<Entry> {
        let store = self.store();
        async { Archive::open(&*store, 0).await?.all_entries().await }.now_or_never().unwrap().unwrap()
    }

    fn ids(&self) -> Vec<String> {
        self.entries().into_iter().map(|entry| entry.id).collect()
    }

    fn replay_count(&self) -> usize {
        self.store().items.borrow().keys().filter(|key| key.starts_with("replay/")).count()
    }

    fn lessons(&self) -> Vec<String> {
        let mut done = self.session(|session| Course::read(&session.storage()).done);
        done.sort();
        done
    }

    fn best_ms(&self) -> Option<u32> {
        self.session(|session| bests::best(&session.storage(), setup())).map(|best| best.time_ms)
    }

    fn theme(&self) -> Option<String> {
        self.session(|session| session.preferences().settings().theme.clone())
    }

    fn set_theme(&self, theme: &str) {
        self.act(|session| session.change_settings(|settings| settings.theme = Some(theme.into())));
    }

    /// The most moves of each unfinished game.
    fn unfinished(&self) -> BTreeMap<String, u32> {
        let mut games = self.session(Session::unfinished);
        games.sort_by_key(|saved| saved.state.moves);
        games.into_iter().map(|saved| (saved.details.id, saved.state.moves)).collect()
    }
}

fn layout_of(session: &mut Session) -> Layout {
    let id = session.game_id();
    let saved = session.unfinished().into_iter().find(|saved| saved.details.id == id).unwrap();
    let mines = serde_json::to_value(saved).unwrap()["record"]["mines"].take();
    Layout::from_bits(setup().board, mines.as_str().unwrap(), "").unwrap()
}

/// A server, and one player's phone and laptop.
async fn two_devices() -> (Rc<Server>, Player, Browser, Browser) {
    let server = Server::start().await;
    let ada = server.sign_up("Ada").await;
    let (phone, laptop) = (Browser::of(&ada, &server, 1).await, Browser::of(&ada, &server, 2).await);
    (server, ada, phone, laptop)
}

/// Twice round, so that each has heard what the last one sent.
async fn sync_all(browsers: &[&Browser]) {
    for browser in browsers.iter().chain(browsers) {
        browser.sync().await;
    }
}
