//! Every way in which a request can fail: a refusal by the service or a fault of HTTP in; a status, and a body in
//! the API's error form, out.

use axum::{
    Extension, Json,
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use minesweeper_protocol::problem::Problem;
use minesweeper_service::Error as ServiceError;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Service(ServiceError),
    #[error("The request is too large.")]
    TooLarge,
    #[error("Requests from other sites are refused.")]
    CrossSite,
    #[error("That method is not allowed here.")]
    Method,
    #[error("The request took too long.")]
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
        SignedOut | WrongPassword => StatusCode::UNAUTHORIZED,
        Renamed(_) | Sealed | Forbidden(..) => StatusCode::FORBIDDEN,
        NotFound(_) => StatusCode::NOT_FOUND,
        Conflict(..) | NameTaken | OutOfTurn(_) | GameOver | DailyGivenUp => StatusCode::CONFLICT,
        NoLayout => StatusCode::UNPROCESSABLE_ENTITY,
        RateLimited(_) => StatusCode::TOO_MANY_REQUESTS,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl Error {
    pub const NO_PAGE: Self = Self::not_found("There is no page at this address.");

    pub const fn not_found(words: &'static str) -> Self {
        Self::Service(ServiceError::NotFound(words))
    }

    pub fn bad(cause: impl ToString) -> Self {
        ServiceError::bad(cause).into()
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

    /// The heading of a page that says it.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Service(ServiceError::NotFound(_)) => "Nothing here",
            Self::Service(ServiceError::RateLimited(_)) => "Just a moment",
            Self::Service(ServiceError::Sealed) => "Not yet",
            _ => "That did not work",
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
