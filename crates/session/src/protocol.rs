//! What crosses the wire between page and server, as JSON over HTTP or a WebSocket. The OpenAPI
//! description is generated from these types.

use minesweeper_core::{Action, Board, Cell, Game, Ground, Layout, Shape, Status, TimedMove};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A whole game: its layout and timed moves. It is the saved game and the replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Record {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub board: Board,
    /// The mines as a base64url bit set; empty until they are placed, and while others can still play the same layout.
    pub mines: String,
    /// The hint tiles, likewise.
    pub hints: String,
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub start: Option<Cell>,
    /// Each is milliseconds, `o`, `f` or `c`, and a cell: `1250oC4`.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub moves: Vec<TimedMove>,
}

impl Record {
    pub fn of(game: &Game) -> Self {
        let bits = |ground| game.layout().map(|layout| layout.bits(ground)).unwrap_or_default();
        Self {
            board: game.board(),
            mines: bits(Ground::Mine),
            hints: bits(Ground::Hint),
            start: game.layout().and_then(Layout::start),
            moves: game.moves().to_vec(),
        }
    }

    /// Whether a finished game's record came without its mines, since others may still play them.
    pub fn is_sealed(&self) -> bool {
        self.mines.is_empty()
    }

    /// `None` if the mines are not placed yet, or the record is damaged.
    pub fn layout(&self) -> Option<Layout> {
        Layout::from_bits(self.board, &self.mines, &self.hints).ok()?.with_start(self.start).ok()
    }

    /// The game, or `None` if the record is damaged.
    pub fn game(&self) -> Option<Game> {
        let layout = if self.mines.is_empty() { None } else { Some(self.layout()?) };
        Game::replay(self.board, layout, &self.moves).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewGame {
    /// A preset, by name or as `10x10/15`. Not needed for a daily game.
    #[serde(default)]
    pub board: String,
    #[serde(default)]
    pub no_guess: bool,
    /// `square` or `hex` for today's daily board. Asking again gives the same game.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub daily: Option<Shape>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameView {
    pub id: String,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub board: Board,
    pub no_guess: bool,
    /// The UTC date of a daily game.
    pub daily: Option<String>,
    /// Only on a daily game or a race's whose layout is this player's alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub matched: bool,
    /// Only once the game is over: milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<u64>,
    /// The cell that a daily game or a race's must begin on.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub start: Option<Cell>,
    /// `playing`, `won` or `lost`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub status: Status,
    /// The position: `#` covered, `F` flagged, `0` to `8` open, `*` a mine, `-` off the board.
    pub rows: Vec<String>,
    /// How many moves there have been, and so the next `seq`.
    pub moves: u32,
    pub elapsed_ms: u32,
    /// The owner's name, or their nickname in a race; none for a guest.
    pub player: Option<String>,
    /// Only once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    /// Only on a win that sets no score: a sentence that says why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unscored: Option<String>,
    /// Only on a win whose time cannot be trusted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed: bool,
    /// Only for an administrator, on a win that could set a score: whether it does, or has been removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveRequest {
    /// From 0. The latest move may be sent again.
    pub seq: u32,
    /// `open`, `flag` (which toggles) or `chord`.
    #[cfg_attr(feature = "schema", schema(value_type = String, example = "open"))]
    pub action: Action,
    #[cfg_attr(feature = "schema", schema(value_type = String, example = "C4"))]
    pub cell: Cell,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveReply {
    pub seq: u32,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub status: Status,
    pub changes: Vec<CellValue>,
    /// The time of this move.
    pub elapsed_ms: u32,
    /// Only once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    /// Only on a win that sets no score: a sentence that says why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unscored: Option<String>,
    /// Only on a win whose time cannot be trusted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct CellValue {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
    /// A position's character.
    pub value: char,
}

/// Who the caller is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Identity {
    /// The id of their profile.
    pub player: String,
}

/// How a game that was given up counts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Forfeit {
    /// Whether it counts as a loss. One with no cell open does not.
    pub counts: bool,
}

/// How today's daily boards stand for the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Today {
    /// The UTC date.
    pub day: String,
    /// Until the next day's boards.
    pub next_in_ms: u32,
    /// The days in a row on which the caller has cleared a daily board, up to today or yesterday.
    pub streak: u32,
    pub boards: Vec<DailyBoard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DailyBoard {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub shape: Shape,
    pub attempt: Attempt,
    /// Of a win.
    pub time_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Attempt {
    Unplayed,
    Playing,
    Won,
    Lost,
    Abandoned,
}

/// The body of every 4xx and 5xx.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Problem {
    /// A stable code.
    pub error: String,
    /// A sentence for a person.
    pub message: String,
}

/// Why a request has no answer.
#[derive(Clone, Debug)]
pub enum Fault {
    /// No reply, or one that says to try again. It holds the server's words, if there were any.
    Unreachable(Option<String>),
    Refused(Problem),
}

/// Reads an HTTP reply's status and text, if one came.
pub fn read_reply<T: DeserializeOwned>(reply: Option<(u16, String)>) -> Result<T, Fault> {
    let (status, text) = reply.ok_or(Fault::Unreachable(None))?;
    if (200..300).contains(&status) {
        return serde_json::from_str(&text).map_err(|_| Fault::Unreachable(None));
    }
    Err(fault(&text, |_| (400..500).contains(&status) && status != 429))
}

/// Reads a message from a game's socket.
pub fn read_message(text: &str) -> Result<MoveReply, Fault> {
    let is_final = |problem: &Problem| !matches!(&*problem.error, "unavailable" | "rate_limited");
    serde_json::from_str(text).map_err(|_| fault(text, is_final))
}

fn fault(text: &str, is_final: impl Fn(&Problem) -> bool) -> Fault {
    match serde_json::from_str(text).ok() {
        Some(problem) if is_final(&problem) => Fault::Refused(problem),
        problem => Fault::Unreachable(problem.map(|problem| problem.message)),
    }
}

/// Sent with a request for a server-made page to get only its [`Fragment`].
pub const FRAGMENT_HEADER: &str = "x-fragment";

/// The content of a page that only the server can make.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fragment {
    pub title: String,
    pub html: String,
}
