//! How a stored game stands: the column `status` in, a plain value out.

use serde::Serialize;
use sqlx::{Row, any::AnyRow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GameStatus {
    Playing,
    Won,
    Lost,
    /// Given up, or left until it expired.
    Abandoned,
}

impl GameStatus {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Abandoned => "abandoned",
        }
    }

    pub fn read(row: &AnyRow) -> sqlx::Result<Self> {
        let name: String = row.try_get("status")?;
        let found =
            [Self::Playing, Self::Won, Self::Lost, Self::Abandoned].into_iter().find(|it| it.name() == name);
        found.ok_or_else(|| sqlx::Error::Decode(format!("no game can be {name}").into()))
    }
}
