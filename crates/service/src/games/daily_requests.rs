//! What a caller can ask about the daily boards, short of playing one: today, a month's results, and a past day's
//! board for practice.

use minesweeper_core::{Game, Shape};
use minesweeper_protocol::{
    accounts::Me,
    daily::{Attempt, Calendar, DailyBoard, DatedAttempt, NewPractice, OwnDay, Today},
    date::Date,
    record::Record,
};
use minesweeper_text::text;

use super::{
    daily_boards::{self, DailyAttempt},
    daily_streak,
    player_day::PlayerDay,
    status::GameStatus,
    summary::GameSummary,
};
use crate::{
    accounts::caller::Caller,
    calendar::{DAY_MS, now_ms},
    error::{Error, Result},
    service::Service,
};

fn describe(shape: Shape, game: Option<&GameSummary>) -> DailyBoard {
    let attempt = match game.map(|game| (game.status, game.moves)) {
        None | Some((GameStatus::Playing, 0)) => Attempt::Unplayed,
        Some((GameStatus::Playing, _)) => Attempt::Playing,
        Some((GameStatus::Won, _)) => Attempt::Won,
        Some((GameStatus::Lost, _)) => Attempt::Lost,
        Some((GameStatus::Abandoned, _)) => Attempt::Abandoned,
    };
    let time_ms = game.filter(|_| attempt == Attempt::Won).and_then(|game| game.time_ms.try_into().ok());
    DailyBoard { shape, attempt, time_ms }
}

/// How today's daily boards stand for the caller.
pub async fn today(service: &Service, caller: &Caller, own_day: OwnDay) -> Result<Today> {
    service.check_ranked()?;
    let now = now_ms();
    let today = PlayerDay::claimed(own_day, now)?;
    let mut boards = Vec::new();
    for shape in [Shape::Square, Shape::Hex] {
        let game = daily_boards::attempt(&service.store, caller.id(), today.date, shape).await?;
        boards.push(describe(shape, game.as_ref()));
    }
    let streak = match caller.id() {
        Some(player) => daily_streak::length(&service.store, player, today, now).await?,
        None => 0,
    };
    Ok(Today { day: today.date, next_in_ms: today.left_ms(now).min(DAY_MS as u32), streak, boards })
}

/// Who the caller is, and how their daily boards stand.
pub async fn me(service: &Service, caller: &Caller, own_day: OwnDay) -> Result<Me> {
    let daily = if service.site.has_ranked { Some(today(service, caller, own_day).await?) } else { None };
    Ok(Me { daily, ..caller.describe() })
}

/// The caller's attempts in the month of this date.
pub async fn calendar(service: &Service, caller: &Caller, date: Date) -> Result<Calendar> {
    service.check_ranked()?;
    let Some(player) = caller.id() else { return Ok(Calendar::default()) };
    let dates = date.first_of_month()..date.first_of_next_month();
    let dated = |DailyAttempt { day, game }| DatedAttempt {
        day: day.date,
        board: describe(game.contest.rules().board().grid().shape(), Some(&game)),
        game: game.game.to_string(),
    };
    let attempts = daily_boards::attempts(&service.store, player, dates).await?.into_iter().map(dated);
    Ok(Calendar { attempts: attempts.filter(|dated| dated.board.attempt != Attempt::Unplayed).collect() })
}

/// A layout like that of an earlier day, as a record with no moves. The caller plays it alone, so it counts for nothing.
pub async fn practice(service: &Service, caller: &Caller, new: NewPractice) -> Result<Record> {
    service.check_ranked()?;
    let now = now_ms();
    let today = PlayerDay::claimed(OwnDay { day: None, offset_minutes: new.offset_minutes }, now)?;
    if new.day >= today.date {
        return Err(Error::bad(text!("error-day-not-past")));
    }
    service.limits.new_game(caller.address, caller.token_hash())?;
    let board = service.site.daily(new.shape);
    let layout =
        daily_boards::deal_practice(&service.store, &service.referee.dealer, board, new.day, now).await?;
    Ok(Record::of(&Game::with_layout(layout)))
}
