//! Every way in which the service refuses or fails, as a stable code and a sentence. Internal causes go to the log
//! and never to the client.

use std::{sync::Arc, time::Duration};

use minesweeper_core::MoveError;
use minesweeper_words as words;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadRequest(String),
    #[error("Sign in first.")]
    SignedOut,
    #[error("That name and password do not match.")]
    WrongPassword,
    /// With the new name.
    #[error(
        "This site’s host has renamed your account. Sign in as “\u{2068}{0}\u{2069}”, with the same password."
    )]
    Renamed(String),
    #[error("{}", words::SEALED)]
    Sealed,
    /// A stable code, and a sentence.
    #[error("{1}")]
    Forbidden(&'static str, &'static str),
    /// As above, for a request that may be allowed at another moment.
    #[error("{1}")]
    Conflict(&'static str, &'static str),
    #[error("{0}")]
    NotFound(&'static str),
    #[error("That name is taken.")]
    NameTaken,
    #[error("The game has moved on, perhaps in another tab: its next move is number {0}.")]
    OutOfTurn(usize),
    #[error("The game is over.")]
    GameOver,
    #[error("You gave up today’s board. The next comes at midnight UTC.")]
    DailyGivenUp,
    #[error("No no-guess layout was found from that cell. Try again, or start elsewhere.")]
    NoLayout,
    #[error("Too many requests. Try again in {} s.", .0.as_secs() + 1)]
    RateLimited(Duration),
    #[error("The server cannot use its database just now. Practice still works.")]
    Unavailable,
}

impl Error {
    pub const NO_GAME: Self =
        Self::NotFound("There is no such game, or it is someone else's and still being played.");

    pub fn bad(cause: impl ToString) -> Self {
        Self::BadRequest(cause.to_string())
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::Unavailable
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::BadRequest(_) => "bad_request",
            Self::SignedOut => "signed_out",
            Self::WrongPassword => "wrong_password",
            Self::Renamed(_) => "renamed",
            Self::Sealed => "hidden",
            Self::Forbidden(code, _) | Self::Conflict(code, _) => code,
            Self::NotFound(_) => "not_found",
            Self::NameTaken => "name_taken",
            Self::OutOfTurn(_) => "out_of_turn",
            Self::GameOver | Self::DailyGivenUp => "game_over",
            Self::NoLayout => "no_layout",
            Self::RateLimited(_) => "rate_limited",
            Self::Unavailable => "unavailable",
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::internal(error)
    }
}

impl From<Arc<sqlx::Error>> for Error {
    fn from(error: Arc<sqlx::Error>) -> Self {
        Self::internal(error)
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        if error == MoveError::Over { Self::GameOver } else { Self::bad(error) }
    }
}
