//! Every way in which the service refuses or fails, as a stable code and a text. Internal causes go to the log
//! and never to the client.

use std::{sync::Arc, time::Duration};

use minesweeper_core::{BoardError, MoveError};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum Error {
    BadRequest(Text),
    SignedOut,
    WrongPassword,
    WrongRecoveryCode,
    /// With the new name.
    Renamed(String),
    Sealed,
    /// A stable code, and what to say.
    Forbidden(&'static str, Text),
    /// As above, for a request that may be allowed at another moment.
    Conflict(&'static str, Text),
    NotFound(Text),
    NameTaken,
    /// With the number of the next move.
    OutOfTurn(usize),
    GameOver,
    DailyGivenUp,
    NoLayout,
    RateLimited(Duration),
    Unavailable,
}

impl Error {
    pub const NO_GAME: Self = Self::NotFound(text!("error-no-game"));

    pub fn bad(reason: Text) -> Self {
        Self::BadRequest(reason)
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::Unavailable
    }

    pub fn text(&self) -> Text {
        match self {
            Self::BadRequest(text)
            | Self::Forbidden(_, text)
            | Self::Conflict(_, text)
            | Self::NotFound(text) => text.clone(),
            Self::SignedOut => text!("error-signed-out"),
            Self::WrongPassword => text!("error-wrong-password"),
            Self::WrongRecoveryCode => text!("error-wrong-recovery-code"),
            Self::Renamed(name) => text!("error-renamed", name = Text::name(name)),
            Self::Sealed => words::SEALED,
            Self::NameTaken => text!("error-name-taken"),
            Self::OutOfTurn(next) => text!("error-out-of-turn", number = *next),
            Self::GameOver => text!("error-game-over"),
            Self::DailyGivenUp => text!("error-daily-was-given-up"),
            Self::NoLayout => text!("error-no-layout"),
            Self::RateLimited(wait) => text!("error-rate-limited", seconds = wait.as_secs() + 1),
            Self::Unavailable => text!("error-unavailable"),
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::BadRequest(_) => "bad_request",
            Self::SignedOut => "signed_out",
            Self::WrongPassword => "wrong_password",
            Self::WrongRecoveryCode => "wrong_recovery_code",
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

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Self::bad(error.text())
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        if error == MoveError::Over { Self::GameOver } else { Self::bad(error.text()) }
    }
}
