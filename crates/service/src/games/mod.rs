//! Refereed games: what they are played for, and how they are dealt, timed, stored and ended.

mod clocks;
pub mod contest;
pub mod daily_boards;
pub mod daily_requests;
pub(crate) mod daily_streak;
pub(crate) mod dealer;
pub(crate) mod endings;
mod live;
pub(crate) mod move_writer;
pub(crate) mod pending_move;
pub mod player_day;
pub(crate) mod referee;
pub mod requests;
pub mod secrecy;
pub(crate) mod starting;
pub mod status;
pub(crate) mod stopwatch;
pub mod stored;
pub mod summary;
pub mod suspicion;
