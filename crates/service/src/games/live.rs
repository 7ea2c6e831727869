//! A game that the referee has loaded, and the replies and views that clients may get of it.

use minesweeper_core::{Change, Game, Layout, Move, Status};
use minesweeper_protocol::{
    games::{GameView, MoveReply},
    record::Record,
};
use minesweeper_text::{Text, text};

use super::{
    contest::Contest,
    secrecy::Secrecy,
    status::GameStatus,
    stopwatch::{Start, Stopwatch, Timer},
    stored::StoredGame,
};
use crate::{
    accounts::caller::Say,
    calendar,
    error::{Error, Result},
    store::Id,
};

const TIME_IS_UP: Error = Error::Conflict("time_up", text!("error-race-time-up"));

pub struct LiveGame {
    pub id: Id,
    pub player: Id,
    pub contest: Contest,
    pub game: Game,
    /// What all the games of a race's round are timed from.
    pub countdown: Option<Start>,
    /// It was left unfinished in a race, which counts as lost.
    is_stopped: bool,
    /// From the first open, or a race's countdown, until the end.
    pub timer: Option<Timer>,
    /// It was won in a time that could not be trusted.
    pub untimed: bool,
    is_extra_attempt: bool,
    pub ended_at: Option<i64>,
}

impl LiveGame {
    pub async fn new(stored: StoredGame, stopwatch: &Stopwatch) -> Result<Self> {
        let StoredGame { summary, player, start, untimed, record } = stored;
        let id = summary.game;
        let game = record.game().ok_or_else(|| Error::internal(format!("game {id} is damaged")))?;
        let countdown = start.clone().filter(|_| summary.contest.rules().time_limit_ms().is_some());
        let timer = match start.filter(|_| summary.status == GameStatus::Playing) {
            Some(start) if countdown.is_some() => Some(stopwatch.resume(&start).await?.after_countdown()),
            Some(start) => Some(stopwatch.resume(&start).await?),
            None => None,
        };
        let is_stopped = summary.status == GameStatus::Abandoned;
        Ok(Self {
            id,
            player,
            game,
            countdown,
            is_stopped,
            timer,
            untimed,
            is_extra_attempt: summary.is_extra_attempt,
            ended_at: (summary.status != GameStatus::Playing).then_some(summary.finished_at),
            contest: summary.contest,
        })
    }

    pub fn status(&self) -> Status {
        if self.is_stopped { Status::Lost } else { self.game.status() }
    }

    /// A game with a time limit takes moves only from the end of its countdown until that limit.
    pub fn check_time(&self) -> Result<()> {
        match (self.timer.map(Timer::clock_ms), self.contest.rules().time_limit_ms()) {
            _ if self.is_stopped => Err(Error::GameOver),
            (Some(..0), Some(_)) => Err(Error::Conflict("not_started", text!("error-race-not-started"))),
            (Some(ms), Some(limit_ms)) if ms >= limit_ms.into() => Err(TIME_IS_UP),
            _ => Ok(()),
        }
    }

    fn record_if_over(&self, secrecy: Secrecy) -> Option<Record> {
        (self.status() != Status::Playing).then(|| secrecy.record(Record::of(&self.game)))
    }

    pub fn secrecy(&self) -> Secrecy {
        Secrecy::of(&self.contest, calendar::now_ms())
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.timer.map_or(0, Timer::elapsed_ms).max(self.game.elapsed_ms())
    }

    fn unscored(&self) -> Option<Text> {
        let won_at = self.ended_at.filter(|_| self.status() == Status::Won)?;
        let reasons = [
            (self.is_extra_attempt, text!("error-unscored-extra-attempt")),
            (self.contest.rules().is_late(won_at), text!("error-unscored-day-over")),
            (self.untimed, text!("error-unscored-untimed")),
        ];
        reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
    }

    /// `name` is its player's, if the viewer may know it.
    pub fn view(&self, name: Option<String>, say: Say) -> GameView {
        let (game, secrecy) = (&self.game, self.secrecy());
        let rules = self.contest.rules();
        GameView {
            id: self.id.to_string(),
            board: game.board(),
            no_guess: rules.is_no_guess(),
            daily: rules.day().map(str::to_owned),
            day_left_ms: rules
                .player_day()
                .filter(|_| self.status() == Status::Playing)
                .map(|day| day.left_ms(calendar::now_ms())),
            matched: rules.is_matched(),
            ended_at: self.ended_at.and_then(|at| at.try_into().ok()),
            start: game.layout().and_then(Layout::start).filter(|_| rules.has_marked_start()),
            status: self.status(),
            rows: secrecy.rows(game),
            moves: game.moves().len() as u32,
            elapsed_ms: self.elapsed_ms(),
            player: name,
            record: self.record_if_over(secrecy),
            unscored: self.unscored().as_ref().map(say),
            untimed: self.untimed,
            counted: None,
        }
    }

    /// The reply to the latest move, which made these changes.
    pub fn reply(&self, changes: &[Change], say: Say) -> MoveReply {
        let (game, secrecy) = (&self.game, self.secrecy());
        MoveReply {
            seq: game.moves().len() as u32 - 1,
            status: game.status(),
            changes: secrecy.changes(changes),
            elapsed_ms: game.elapsed_ms(),
            record: self.record_if_over(secrecy),
            unscored: self.unscored().as_ref().map(say),
            untimed: self.untimed,
        }
    }

    /// The answer to a move whose number is not the next: the same reply again if it is the latest move, or
    /// else a refusal.
    pub fn out_of_turn(&self, seq: usize, play: Move, say: Say) -> Result<MoveReply> {
        let game = &self.game;
        match game.moves().split_last() {
            Some((latest, earlier)) if earlier.len() == seq && latest.play == play => {
                let mut before = Game::replay(game.board(), game.layout().cloned(), earlier)?;
                Ok(self.reply(&before.play(play, latest.at_ms)?, say))
            }
            _ if self.status() != Status::Playing => Err(Error::GameOver),
            _ => Err(Error::OutOfTurn(game.moves().len())),
        }
    }
}
