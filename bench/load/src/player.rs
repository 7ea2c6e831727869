//! One player of refereed games. It takes a server's port and a board, and plays from the replies
//! alone, by the solver: it flags and opens what is proven, and otherwise takes the least risk.

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use minesweeper_core::{Action, Board, Budget, Cell, Change, Move, Position, Status, Tile};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

pub type Socket = WebSocketStream<TcpStream>;

/// A game as the server has acknowledged it.
#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    pub status: Status,
    pub moves: u32,
}

#[derive(Deserialize)]
struct Reply {
    status: Status,
    changes: Vec<CellValue>,
}

#[derive(Deserialize)]
struct CellValue {
    cell: Cell,
    value: char,
}

pub struct Player {
    port: u16,
    cookie: String,
    position: Position,
    plan: Vec<Move>,
    socket: Option<Socket>,
    pub games: Vec<Game>,
}

impl Player {
    pub fn guest(port: u16, board: Board) -> Self {
        let position = Position::covered(board);
        Self { port, cookie: String::new(), position, plan: Vec::new(), socket: None, games: Vec::new() }
    }

    /// It has a name, so that its wins are written to the leaderboards.
    pub async fn sign_up(port: u16, board: Board, name: &str) -> Result<Self> {
        let mut player = Self::guest(port, board);
        player.request::<Value>("accounts", Some(json!({ "name": name, "password": "a throwaway" }))).await?;
        Ok(player)
    }

    async fn connect(&self) -> Result<TcpStream> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// HTTP/1.0, so that the reply is all that follows its head.
    pub async fn request<T: DeserializeOwned>(&mut self, route: &str, body: Option<Value>) -> Result<T> {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        let head = format!("Cookie: {}\r\nContent-Length: {}", self.cookie, body.len());
        let (mut stream, mut reply) = (self.connect().await?, String::new());
        stream
            .write_all(format!("{method} /api/v1/{route} HTTP/1.0\r\n{head}\r\n\r\n{body}").as_bytes())
            .await?;
        stream.read_to_string(&mut reply).await?;
        let (head, body) = reply.split_once("\r\n\r\n").context("no reply")?;
        ensure!(head.starts_with("HTTP/1.0 20"), "{route}: {reply}");
        if let Some((cookie, _)) = head.split_once("set-cookie: ").and_then(|(_, rest)| rest.split_once(';'))
        {
            self.cookie = cookie.to_owned();
        }
        Ok(serde_json::from_str(body)?)
    }

    pub async fn open_socket(&self, route: &str) -> Result<Socket> {
        let mut request =
            format!("ws://127.0.0.1:{}/api/v1/{route}/socket", self.port).into_client_request()?;
        request.headers_mut().insert("cookie", self.cookie.parse()?);
        let small = WebSocketConfig::default().read_buffer_size(4096);
        Ok(client_async_with_config(request, self.connect().await?, Some(small)).await?.0)
    }

    pub async fn begin(&mut self) -> Result<()> {
        let board = self.position.board();
        let game: Game = self.request("games", Some(json!({ "board": board }))).await?;
        self.take_up(game, board.grid().centre()).await
    }

    pub async fn take_up(&mut self, game: Game, start: Cell) -> Result<()> {
        self.socket = Some(self.open_socket(&format!("games/{}", game.id)).await?);
        (self.position, self.plan) = (Position::covered(self.position.board()), vec![Action::Open.at(start)]);
        self.games.push(game);
        Ok(())
    }

    /// The share of the safe cells that is open, rounded down as the server does.
    pub fn thousandths(&self) -> u32 {
        let open = self.position.tiles().iter().filter(|(_, tile)| tile.number().is_some()).count();
        open as u32 * 1000 / u32::from(self.position.board().safe_cells())
    }

    fn choose(&mut self) -> Result<Move> {
        let tiles = self.position.tiles();
        self.plan.retain(|play| tiles[play.cell] == Tile::Covered);
        if self.plan.is_empty() {
            let analysis = self.position.solve(&mut Budget::default())?;
            let covered = tiles.iter().filter(|&(_, &tile)| tile == Tile::Covered);
            let risks: Vec<(Cell, f64)> =
                covered.filter_map(|(cell, _)| Some((cell, analysis.risk(cell)?))).collect();
            let &(safest, _) = risks.iter().min_by(|a, b| a.1.total_cmp(&b.1)).context("no cell is left")?;
            let action = |risk: f64| if risk == 1.0 { Action::Flag } else { Action::Open };
            let wanted = risks.iter().filter(|&&(cell, risk)| cell == safest || risk == 0.0 || risk == 1.0);
            self.plan.extend(wanted.map(|&(cell, risk)| action(risk).at(cell)));
        }
        self.plan.pop().context("no move is left")
    }

    /// Returns once one more move is acknowledged.
    pub async fn play(&mut self) -> Result<Status> {
        let Move { action, cell } = self.choose()?;
        let (socket, game) = self.socket.as_mut().zip(self.games.last_mut()).context("no game has begun")?;
        socket.send(json!({ "seq": game.moves, "action": action, "cell": cell }).to_string().into()).await?;
        let text = loop {
            let message = socket.next().await.context("the server closed the socket")??;
            if message.is_text() {
                break message.into_text()?;
            }
        };
        let reply: Reply = serde_json::from_str(&text).with_context(|| text.to_string())?;
        for CellValue { cell, value } in reply.changes {
            self.position.apply(Change { cell, tile: Tile::from_symbol(value).unwrap_or_default() });
        }
        (game.moves, game.status) = (game.moves + 1, reply.status);
        Ok(reply.status)
    }

    /// How many acknowledged moves the server does not have. It reads each game from its database.
    pub async fn lost_moves(&mut self) -> Result<u32> {
        let mut lost = 0;
        for index in 0..self.games.len() {
            let stored: Game = self.request(&format!("games/{}", self.games[index].id), None).await?;
            lost += self.games[index].moves.saturating_sub(stored.moves);
        }
        Ok(lost)
    }
}
