//! Ranked play through the API. A client wins no-guess games honestly, by asking the solver about the
//! position that it has been shown.

use minesweeper_core::{Analysis, Board, Budget, Cell, Layout, Position};
use serde_json::{Value, json};

use super::client::{Client, Reply};

const BEGINNER: &str = "board=beginner&no_guess=true";

/// A config.json whose Beginner, `5x5/4`, is won in a few moves.
pub fn tiny_beginner() -> Value {
    json!({"difficulties": {"square": {"beginner": {"columns": 5, "rows": 5, "mines": 4}}}})
}

/// A game as the API shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: String,
    pub json: Value,
}

impl Game {
    fn new(json: Value) -> Self {
        Self { id: json["id"].as_str().unwrap().to_owned(), json }
    }

    pub fn path(&self) -> String {
        format!("/api/v1/games/{}", self.id)
    }

    pub fn status(&self) -> &str {
        self.json["status"].as_str().unwrap()
    }

    pub fn moves(&self) -> u64 {
        self.json["moves"].as_u64().unwrap()
    }

    pub fn rows(&self) -> Vec<String> {
        serde_json::from_value(self.json["rows"].clone()).unwrap()
    }

    /// The marked cell, on which a daily board or a race begins.
    pub fn start(&self) -> Option<String> {
        self.json["start"].as_str().map(str::to_owned)
    }

    /// The cells that show any of these symbols, in reading order.
    pub fn cells_with(&self, symbols: &str) -> Vec<String> {
        let mut cells = Vec::new();
        for (row, text) in self.rows().iter().enumerate() {
            for (column, symbol) in text.chars().enumerate() {
                if symbols.contains(symbol) {
                    cells.push(Cell::new(column as u8, row as u8).to_string());
                }
            }
        }
        cells
    }

    /// The layout in the record of a game that is over.
    pub fn layout(&self) -> Layout {
        Layout::from_bits(self.board(), self.json["record"]["mines"].as_str().unwrap(), "").unwrap()
    }

    /// The time and the cell of the record's last move, which must have opened that cell.
    pub fn last_opening(&self) -> (u64, String) {
        let last = self.json["record"]["moves"].as_array().unwrap().last().unwrap();
        let (time, cell) = last.as_str().unwrap().split_once('o').expect("the last move opens a cell");
        (time.parse().unwrap(), cell.to_owned())
    }

    fn board(&self) -> Board {
        self.json["board"].as_str().unwrap().parse().unwrap()
    }

    fn position(&self) -> Position {
        let board = self.board();
        Position::from_rows(board.grid().shape(), u32::from(board.mines()), &self.rows()).unwrap()
    }

    fn solve(&self) -> Analysis {
        self.position().solve(&mut Budget::default()).unwrap()
    }

    /// A number whose chord would open a cell, and the proven mines to flag for it.
    pub fn provable_chord(&self) -> Option<(String, Vec<String>)> {
        let (position, mines) = (self.position(), self.solve().mines().collect::<Vec<Cell>>());
        position.grid().cells().find_map(|cell| {
            let (to_flag, to_open): (Vec<Cell>, Vec<Cell>) =
                position.covered_around(cell).partition(|other| mines.contains(other));
            let fires = position.flags_wanted(cell) == Some(to_flag.len() as i32) && !to_open.is_empty();
            fires.then(|| (cell.to_string(), to_flag.iter().map(Cell::to_string).collect()))
        })
    }

    fn apply(&mut self, reply: &Value) {
        let mut rows = self.rows();
        for change in reply["changes"].as_array().unwrap() {
            let cell: Cell = change["cell"].as_str().unwrap().parse().unwrap();
            let column = usize::from(cell.column());
            rows[usize::from(cell.row())].replace_range(column..=column, change["value"].as_str().unwrap());
        }
        let moves = self.moves() + 1;
        self.json["rows"] = json!(rows);
        self.json["moves"] = json!(moves);
        self.json["status"] = reply["status"].clone();
        self.json["record"] = reply["record"].clone();
    }
}

impl Client {
    #[track_caller]
    pub fn create(&self, options: Value) -> Game {
        Game::new(self.post("/api/v1/games", &options).expect(201))
    }

    /// A no-guess Beginner with no move made.
    #[track_caller]
    pub fn create_beginner(&self) -> Game {
        self.create(json!({"board": "beginner", "no_guess": true}))
    }

    /// A new game with its first cell open.
    #[track_caller]
    pub fn begin(&self, options: Value) -> Game {
        self.open_first(self.create(options))
    }

    #[track_caller]
    pub fn begin_beginner(&self) -> Game {
        self.open_first(self.create_beginner())
    }

    /// Opens the marked cell, or else C3.
    #[track_caller]
    pub fn open_first(&self, mut game: Game) -> Game {
        let start = game.start();
        self.play(&mut game, "open", start.as_deref().unwrap_or("C3"));
        game
    }

    #[track_caller]
    pub fn view(&self, id: &str) -> Game {
        Game::new(self.get(&format!("/api/v1/games/{id}")).expect(200))
    }

    pub fn send_move(&self, id: &str, seq: u64, action: &str, cell: &str) -> Reply {
        self.post(&format!("/api/v1/games/{id}/moves"), &json!({"seq": seq, "action": action, "cell": cell}))
    }

    /// Makes a move that must be accepted, and brings the game up to date from the reply alone.
    #[track_caller]
    pub fn play(&self, game: &mut Game, action: &str, cell: &str) -> Value {
        let reply = self.send_move(&game.id, game.moves(), action, cell).expect(200);
        game.apply(&reply);
        reply
    }

    /// Wins a no-guess game that has begun, and gives it as the server then shows it.
    #[track_caller]
    pub fn win(&self, game: &mut Game) -> Game {
        while game.status() == "playing" {
            let covered = game.cells_with("#");
            let safe = game.solve().safe().map(|cell| cell.to_string()).find(|cell| covered.contains(cell));
            let Some(cell) = safe else { panic!("no cell is safe in {:?}", game.rows()) };
            self.play(game, "open", &cell);
        }
        assert_eq!(game.status(), "won");
        self.view(&game.id)
    }

    #[track_caller]
    pub fn win_beginner(&self) -> Game {
        self.win(&mut self.begin_beginner())
    }

    /// Opens the riskiest cell until one is a mine, and gives the game as the server then shows it.
    #[track_caller]
    pub fn lose(&self, game: &mut Game) -> Game {
        while game.status() == "playing" {
            let analysis = game.solve();
            let risk = |name: &str| analysis.risk(name.parse().unwrap()).unwrap();
            let riskiest =
                game.cells_with("#").into_iter().max_by(|a, b| risk(a.as_str()).total_cmp(&risk(b.as_str())));
            self.play(game, "open", &riskiest.unwrap());
        }
        assert_eq!(game.status(), "lost");
        self.view(&game.id)
    }

    #[track_caller]
    pub fn leaderboard(&self, query: &str) -> Value {
        self.get(&format!("/api/v1/leaderboards?{query}")).expect(200)
    }

    /// The leaderboard that `win_beginner` gets a player onto.
    #[track_caller]
    pub fn beginner_leaderboard(&self) -> Value {
        self.leaderboard(BEGINNER)
    }

    /// The ids of the games on a leaderboard's first page.
    #[track_caller]
    pub fn ranked(&self, query: &str) -> Vec<String> {
        let leaderboard = self.leaderboard(query);
        let entries = leaderboard["entries"].as_array().unwrap();
        entries.iter().map(|entry| entry["game"].as_str().unwrap().to_owned()).collect()
    }

    #[track_caller]
    pub fn ranked_beginners(&self) -> Vec<String> {
        self.ranked(BEGINNER)
    }
}
