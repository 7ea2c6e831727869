//! Every way a request can fail, as a status, a stable code and a sentence. Internal causes go to
//! the log and never to the client.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json,
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use minesweeper_core::MoveError;
use minesweeper_protocol::problem::Problem;
use minesweeper_words as words;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadRequest(String),
    #[error("The request is too large.")]
    TooLarge,
    #[error("Sign in first.")]
    SignedOut,
    #[error("That name and password do not match.")]
    WrongPassword,
    /// With the new name.
    #[error(
        "This site’s host has renamed your account. Sign in as “\u{2068}{0}\u{2069}”, with the same password."
    )]
    Renamed(String),
    #[error("Requests from other sites are refused.")]
    CrossSite,
    #[error("{}", words::SEALED)]
    Hidden,
    /// A stable code, and a sentence.
    #[error("{1}")]
    Forbidden(&'static str, &'static str),
    /// Likewise, for what may be allowed at another moment.
    #[error("{1}")]
    Conflict(&'static str, &'static str),
    #[error("{0}")]
    NotFound(&'static str),
    #[error("That method is not allowed here.")]
    Method,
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
    #[error("The request took too long.")]
    Timeout,
    #[error("The server cannot use its database just now. Practice still works.")]
    Unavailable,
}

impl Error {
    pub const NO_GAME: Self =
        Self::NotFound("There is no such game, or it is someone else's and still being played.");
    pub const NO_PAGE: Self = Self::NotFound("There is no page at this address.");

    pub fn bad(cause: impl ToString) -> Self {
        Self::BadRequest(cause.to_string())
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::Unavailable
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::SignedOut => (StatusCode::UNAUTHORIZED, "signed_out"),
            Self::WrongPassword => (StatusCode::UNAUTHORIZED, "wrong_password"),
            Self::Renamed(_) => (StatusCode::FORBIDDEN, "renamed"),
            Self::CrossSite => (StatusCode::FORBIDDEN, "cross_site"),
            Self::Hidden => (StatusCode::FORBIDDEN, "hidden"),
            Self::Forbidden(code, _) => (StatusCode::FORBIDDEN, code),
            Self::Conflict(code, _) => (StatusCode::CONFLICT, code),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, "not_found"),
            Self::Method => (StatusCode::METHOD_NOT_ALLOWED, "method"),
            Self::NameTaken => (StatusCode::CONFLICT, "name_taken"),
            Self::OutOfTurn(_) => (StatusCode::CONFLICT, "out_of_turn"),
            Self::GameOver | Self::DailyGivenUp => (StatusCode::CONFLICT, "game_over"),
            Self::NoLayout => (StatusCode::UNPROCESSABLE_ENTITY, "no_layout"),
            Self::RateLimited(_) => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            Self::Timeout => (StatusCode::SERVICE_UNAVAILABLE, "timeout"),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        }
    }

    pub fn status(&self) -> StatusCode {
        self.status_and_code().0
    }

    /// The heading of a page that says it.
    pub fn title(&self) -> &'static str {
        match self {
            Self::NotFound(_) => "Nothing here",
            Self::RateLimited(_) => "Just a moment",
            Self::Hidden => "Not yet",
            _ => "That did not work",
        }
    }

    /// Whether the same request may succeed later.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::RateLimited(_) | Self::Timeout | Self::Unavailable)
    }

    /// The `Retry-After` header, if waiting would help.
    pub fn retry_after(&self) -> Option<[(HeaderName, u64); 1]> {
        if let Self::RateLimited(wait) = self {
            Some([(header::RETRY_AFTER, wait.as_secs() + 1)])
        } else {
            None
        }
    }

    pub fn problem(&self) -> Problem {
        Problem { error: self.status_and_code().1.to_owned(), message: self.to_string() }
    }
}

/// The guard makes a page of the extension, if it was a person who asked.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), self.retry_after(), Extension(self.clone()), Json(self.problem())).into_response()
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
