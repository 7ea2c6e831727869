//! The rules as a route meets them: requests from a caller with a session, on layouts that the referee deals.

mod accounts;
mod daily;
mod devices;
mod leaderboards;
mod profiles;
mod recovery;
mod referee;
mod sync;

use std::sync::Arc;

use minesweeper_core::{Cell, Ground, Status};
use minesweeper_protocol::{
    accounts::{Account, Credentials, NewAccount},
    games::{GameView, MoveReply, MoveRequest, NewGame},
    leaderboards::{LeaderboardPage, LeaderboardQuery},
    site::{Preset, Site},
};

use super::*;
use crate::{
    Result, Service, SignUp,
    accounts::{self as account_rules, caller::Caller, requests::SignedIn, sessions::SessionToken},
    games,
    rate_limits::RateLimits,
};

const PASSWORD: &str = "correct horse";

/// The sample site, with this board as its Beginner.
async fn service_with(store: &Store, beginner: &str) -> Arc<Service> {
    let mut site = Site::sample();
    for (name, board) in [("beginner", beginner), ("medium", "hex6/22")] {
        site.presets.push(Preset { name: name.into(), board: board.parse().unwrap(), hint_tiles: false });
    }
    Arc::new(Service::new(site, SignUp::Open, store.clone(), RateLimits::new(false)).await.unwrap())
}

async fn on_each_service(test: impl AsyncFn(Arc<Service>)) {
    on_each_database(async |store| test(service_with(&store, "9x9/10").await).await).await;
}

fn preset(board: &str, no_guess: bool) -> NewGame {
    NewGame { board: board.into(), no_guess, ..NewGame::default() }
}

fn daily_game(shape: Shape) -> NewGame {
    NewGame { daily: Some(shape), ..NewGame::default() }
}

fn new_account(name: &str) -> NewAccount {
    NewAccount {
        name: name.into(),
        password: PASSWORD.into(),
        join_code: String::new(),
        request_id: String::new(),
        keep_guest_games: true,
    }
}

fn credentials(name: &str, password: &str) -> Credentials {
    Credentials { name: name.into(), password: password.into(), keep_guest_games: true }
}

/// A browser: it keeps the session that it is given.
struct Client {
    service: Arc<Service>,
    caller: Caller,
}

impl Client {
    fn new(service: &Arc<Service>) -> Self {
        Self {
            service: service.clone(),
            caller: Caller {
                address: [192, 0, 2, 1].into(),
                session: None,
                agent: UserAgent::default(),
                say: ENGLISH,
            },
        }
    }

    async fn keep(&mut self, token: SessionToken) {
        self.caller.session = sessions::find(&self.service.store, &token.hash()).await.unwrap();
    }

    async fn enter(&mut self, reply: Result<SignedIn>) -> Result<Account> {
        let SignedIn { account, token } = reply?;
        self.keep(token).await;
        Ok(account)
    }

    /// Whether the server still knows its session.
    async fn is_signed_in(&self) -> bool {
        signed_in(&self.service.store, self.caller.token_hash().unwrap()).await.is_some()
    }

    async fn send_sign_up(&mut self, new: NewAccount) -> Result<Account> {
        self.enter(account_rules::requests::sign_up(&self.service, &self.caller, new).await).await
    }

    async fn send_sign_in(&mut self, credentials: Credentials) -> Result<Account> {
        self.enter(account_rules::requests::sign_in(&self.service, &self.caller, credentials).await).await
    }

    async fn sign_up_with(&mut self, name: &str, password: &str) -> Result<String> {
        Ok(self.send_sign_up(NewAccount { password: password.into(), ..new_account(name) }).await?.name)
    }

    async fn sign_up(&mut self, name: &str) -> Result<String> {
        self.sign_up_with(name, PASSWORD).await
    }

    async fn sign_in(&mut self, name: &str) -> Result<String> {
        Ok(self.send_sign_in(credentials(name, PASSWORD)).await?.name)
    }

    async fn create(&mut self, new: NewGame) -> Id {
        let (game, token) = games::requests::start(&self.service, &self.caller, new).await.unwrap();
        if let Some(token) = token {
            self.keep(token).await;
        }
        game.id.parse().unwrap()
    }

    async fn view(&self, game: Id) -> GameView {
        games::requests::view(&self.service, &self.caller, game).await.unwrap()
    }

    async fn send(&self, game: Id, seq: u32, action: Action, cell: Cell) -> Result<MoveReply> {
        self.service
            .referee
            .play(game, self.caller.session()?, MoveRequest { seq, action, cell }, self.caller.say)
            .await
    }

    async fn play(&self, game: Id, action: Action, cell: Cell) -> MoveReply {
        self.send(game, self.view(game).await.moves, action, cell).await.unwrap()
    }

    /// A new game with its first cell open.
    async fn begin(&mut self, new: NewGame) -> Id {
        let game = self.create(new).await;
        let start = self.view(game).await.start.unwrap_or(Cell::new(2, 2));
        self.play(game, Action::Open, start).await;
        game
    }

    /// The game as the database has it, mines and all.
    async fn stored(&self, game: Id) -> Game {
        stored::load(&self.service.store, game).await.unwrap().unwrap().record.game().unwrap()
    }

    /// Opens covered cells with this `Ground` until the game ends.
    async fn open_all(&self, id: Id, ground: Ground) -> GameView {
        let mut game = self.stored(id).await;
        while game.status() == Status::Playing {
            let is_covered = |&cell: &Cell| game.position().tiles()[cell].number().is_none();
            let cell = game.layout().unwrap().cells_with(ground).find(is_covered).unwrap();
            let reply = self.send(id, game.moves().len() as u32, Action::Open, cell).await.unwrap();
            game.play(Action::Open.at(cell), reply.elapsed_ms).unwrap();
        }
        self.view(id).await
    }

    async fn win(&mut self, new: NewGame) -> GameView {
        let game = self.begin(new).await;
        self.open_all(game, Ground::Safe).await
    }

    async fn lose(&mut self, new: NewGame) -> GameView {
        let game = self.begin(new).await;
        self.open_all(game, Ground::Mine).await
    }

    async fn leaderboard(&self, query: &LeaderboardQuery) -> LeaderboardPage {
        crate::leaderboards::requests::page(&self.service, &self.caller, query).await.unwrap().1
    }
}
