//! What is on the board: a practice game, a ranked one, a finished one or its review. Each holds
//! only the state that it needs, and all answer the questions that the page asks of any game.

use minesweeper_core::{Cell, Game, Position, Status};

use super::practice::{Dealing, Practice};
use crate::{
    library::saved::{GameDetails, SavedGame, SavedState},
    ranked::game::{Ranked, RankedDetails},
    records::bests::NewBests,
};

/// A finished game, for the result and the review.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub game: Game,
    pub new_bests: NewBests,
    /// For a ranked game.
    pub ranked_details: Option<RankedDetails>,
    /// Milliseconds since 1970, where that is known.
    pub ended_ms: Option<u64>,
    /// It would have counted for a best, but for its layout.
    pub is_too_easy: bool,
}

/// A lost game whose layout the server keeps secret for now. It has a result, but no review.
#[derive(Clone, Debug)]
pub struct SealedLoss {
    pub position: Position,
    pub moves: u32,
    pub ranked_details: RankedDetails,
}

#[derive(Clone, Debug)]
pub enum Mode {
    Practice(Practice),
    Ranked(Ranked),
    Over(FinishedGame),
    Review(FinishedGame),
    Sealed(SealedLoss),
}

impl Mode {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        if saved.details.setup.ranked {
            return Self::Ranked(Ranked::new(saved));
        }
        let game = saved.state.record.game().unwrap_or_else(|| Game::new(saved.details.setup.board));
        match game.status() {
            Status::Playing => Self::Practice(Practice::new(game)),
            _ => {
                let SavedState { ended_ms, is_too_easy, .. } = saved.state;
                Self::Over(FinishedGame {
                    game,
                    new_bests: NewBests::default(),
                    ranked_details: None,
                    ended_ms,
                    is_too_easy,
                })
            }
        }
    }

    /// The game as it is saved. The caller sets its clock.
    pub(crate) fn to_saved(&self, details: GameDetails) -> SavedGame {
        let ended_on_server = |ranked_details: &RankedDetails| SavedState {
            ranked_game: Some(ranked_details.id.clone()),
            rows: self.position().rows(),
            status: self.status(),
            moves: self.moves(),
            ..SavedState::of(&Game::new(details.setup.board))
        };
        let state = match self {
            Self::Practice(practice) => SavedState::of(&practice.game),
            Self::Ranked(ranked) => return ranked.to_saved(details),
            Self::Over(finished) | Self::Review(finished) => match &finished.ranked_details {
                Some(ranked_details) => ended_on_server(ranked_details),
                None => SavedState {
                    ended_ms: finished.ended_ms,
                    is_too_easy: finished.is_too_easy,
                    ..SavedState::of(&finished.game)
                },
            },
            Self::Sealed(sealed) => ended_on_server(&sealed.ranked_details),
        };
        SavedGame { details, state }
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::Practice(practice) => practice.game.position(),
            Self::Ranked(ranked) => ranked.position(),
            Self::Over(finished) | Self::Review(finished) => finished.game.position(),
            Self::Sealed(sealed) => &sealed.position,
        }
    }

    pub(crate) fn ranked(&self) -> Option<&Ranked> {
        if let Self::Ranked(ranked) = self { Some(ranked) } else { None }
    }

    pub(crate) fn ranked_mut(&mut self) -> Option<&mut Ranked> {
        if let Self::Ranked(ranked) = self { Some(ranked) } else { None }
    }

    pub fn finished(&self) -> Option<&FinishedGame> {
        match self {
            Self::Over(finished) | Self::Review(finished) => Some(finished),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Practice(practice) => practice.game.status(),
            Self::Ranked(ranked) => ranked.status,
            Self::Over(finished) | Self::Review(finished) => finished.game.status(),
            Self::Sealed(_) => Status::Lost,
        }
    }

    pub fn moves(&self) -> u32 {
        match self {
            Self::Practice(practice) => practice.game.moves().len() as u32,
            Self::Ranked(ranked) => ranked.moves(),
            Self::Over(finished) | Self::Review(finished) => finished.game.moves().len() as u32,
            Self::Sealed(sealed) => sealed.moves,
        }
    }

    /// Whether a press on a cell asks about it, and makes no move.
    pub(crate) fn asks_why(&self) -> bool {
        matches!(self, Self::Practice(practice) if practice.coach.is_asking_why)
    }

    /// Whether there is an unfinished game with moves in it.
    pub fn is_under_way(&self) -> bool {
        self.status() == Status::Playing && self.moves() > 0
    }

    /// The cell to begin on, until the game has begun.
    pub fn start(&self) -> Option<Cell> {
        match self {
            Self::Practice(practice) => practice.start(),
            Self::Ranked(ranked) => ranked.start.filter(|_| !ranked.has_started()),
            _ => None,
        }
    }

    /// The cells that are about to open, once the server or the dealer has answered.
    pub fn pending(&self) -> Vec<Cell> {
        match self {
            Self::Practice(Practice { dealing: Dealing::Searching { first, .. }, .. }) => vec![*first],
            Self::Ranked(ranked) => ranked.pending(),
            _ => Vec::new(),
        }
    }

    /// The clock runs from the first open. Practice pauses out of sight; the server's clock does not.
    pub(crate) fn runs_clock(&self, is_visible: bool) -> bool {
        match self {
            Self::Practice(practice) => is_visible && practice.game.has_started(),
            Self::Ranked(ranked) => ranked.status == Status::Playing && ranked.has_started(),
            _ => false,
        }
    }
}
