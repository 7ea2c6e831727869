//! Every way in which a request can fail: a refusal by the service or a fault of HTTP in; a status, and a body in
//! the API's error form, out.

use axum::{
    Extension, Json,
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use minesweeper_protocol::problem::Problem;
use minesweeper_service::Error as ServiceError;
use minesweeper_text::{Text, text};

use crate::ui::say;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum Error {
    Service(ServiceError),
    TooLarge,
    CrossSite,
    Method,
    Timeout,
}

impl<E: Into<ServiceError>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Service(error.into())
    }
}

fn status_of(error: &ServiceError) -> StatusCode {
    use ServiceError::*;
    match error {
        BadRequest(_) => StatusCode::BAD_REQUEST,
        SignedOut | WrongPassword | WrongRecoveryCode => StatusCode::UNAUTHORIZED,
        Renamed(_) | Sealed | Forbidden(..) => StatusCode::FORBIDDEN,
        NotFound(_) => StatusCode::NOT_FOUND,
        Conflict(..) | NameTaken | OutOfTurn(_) | GameOver | DailyGivenUp => StatusCode::CONFLICT,
        NoLayout => StatusCode::UNPROCESSABLE_ENTITY,
        RateLimited(_) => StatusCode::TOO_MANY_REQUESTS,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl Error {
    pub const NO_PAGE: Self = Self::not_found(text!("error-no-page"));

    pub const fn not_found(text: Text) -> Self {
        Self::Service(ServiceError::NotFound(text))
    }

    pub fn bad(reason: Text) -> Self {
        ServiceError::bad(reason).into()
    }

    /// A library's refusal of a request that none of our pages would send. It stays in the library's English.
    pub fn malformed(refusal: impl ToString) -> Self {
        Self::bad(Text::verbatim(refusal))
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        ServiceError::internal(cause).into()
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Service(error) => (status_of(error), error.code()),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::CrossSite => (StatusCode::FORBIDDEN, "cross_site"),
            Self::Method => (StatusCode::METHOD_NOT_ALLOWED, "method"),
            Self::Timeout => (StatusCode::SERVICE_UNAVAILABLE, "timeout"),
        }
    }

    pub fn status(&self) -> StatusCode {
        self.status_and_code().0
    }

    pub fn text(&self) -> Text {
        match self {
            Self::Service(error) => error.text(),
            Self::TooLarge => text!("error-too-large"),
            Self::CrossSite => text!("error-cross-site"),
            Self::Method => text!("error-method"),
            Self::Timeout => text!("error-timeout"),
        }
    }

    /// The heading of a page that says it.
    pub fn title(&self) -> Text {
        match self {
            Self::Service(ServiceError::NotFound(_)) => text!("error-title-not-found"),
            Self::Service(ServiceError::RateLimited(_)) => text!("error-title-rate-limited"),
            Self::Service(ServiceError::Sealed) => text!("error-title-sealed"),
            _ => text!("error-title-other"),
        }
    }

    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        matches!(self.status(), StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE)
    }

    /// The `Retry-After` header, if waiting would help.
    pub fn retry_after(&self) -> Option<[(HeaderName, u64); 1]> {
        match self {
            Self::Service(ServiceError::RateLimited(wait)) => {
                Some([(header::RETRY_AFTER, wait.as_secs() + 1)])
            }
            _ => None,
        }
    }

    /// In the language of the request that is being served.
    pub fn problem(&self) -> Problem {
        Problem { error: self.status_and_code().1.to_owned(), message: say(&self.text()) }
    }
}

/// The guard makes a page of the extension, if it was a person who asked.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), self.retry_after(), Extension(self.clone()), Json(self.problem())).into_response()
    }
}
