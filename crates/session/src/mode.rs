//! What is on the board: a practice game, a ranked one, a finished one or its review. Each holds
//! only the state that it needs, and all answer the questions that the page asks of any game.

use minesweeper_core::{Cell, Game, Position, Status};

use crate::{
    bests::Beaten,
    practice::{Dealing, Practice},
    ranked::{Listing, Ranked},
    saved::Saved,
};

/// A finished game, for the result and the review.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub game: Game,
    pub beaten: Beaten,
    /// For a ranked game.
    pub listing: Option<Listing>,
    /// Milliseconds since 1970, where that is known.
    pub ended_ms: Option<u64>,
    /// It would have counted for a best, but for its layout.
    pub is_too_easy: bool,
}

/// A lost game whose layout the server keeps secret for now. It has a result, but no review.
#[derive(Clone, Debug)]
pub struct Sealed {
    pub position: Position,
    pub moves: u32,
    pub listing: Listing,
}

#[derive(Clone, Debug)]
pub enum Mode {
    Practice(Practice),
    Ranked(Ranked),
    Over(Outcome),
    Review(Outcome),
    Sealed(Sealed),
}

impl Mode {
    pub(crate) fn of(saved: &Saved) -> Self {
        if saved.setup.ranked {
            return Self::Ranked(Ranked::new(saved));
        }
        let game = saved.record.game().unwrap_or_else(|| Game::new(saved.setup.board));
        match game.status() {
            Status::Playing => Self::Practice(Practice::new(game)),
            _ => {
                let Saved { ended_ms, is_too_easy, .. } = *saved;
                Self::Over(Outcome { game, beaten: Beaten::default(), listing: None, ended_ms, is_too_easy })
            }
        }
    }

    /// Fills in the part of a save that says how the game stands.
    pub(crate) fn save_into(&self, saved: Saved) -> Saved {
        let listing = match self {
            Self::Practice(practice) => return saved.with_game(&practice.game),
            Self::Ranked(ranked) => return ranked.save_into(saved),
            Self::Over(outcome) | Self::Review(outcome) => match &outcome.listing {
                None => {
                    let Outcome { ended_ms, is_too_easy, .. } = *outcome;
                    return Saved { ended_ms, is_too_easy, ..saved }.with_game(&outcome.game);
                }
                Some(listing) => listing,
            },
            Self::Sealed(sealed) => &sealed.listing,
        };
        Saved {
            ranked_game: Some(listing.id.clone()),
            rows: self.position().rows(),
            status: self.status(),
            moves: self.moves(),
            ..saved
        }
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::Practice(practice) => practice.game.position(),
            Self::Ranked(ranked) => ranked.position(),
            Self::Over(outcome) | Self::Review(outcome) => outcome.game.position(),
            Self::Sealed(sealed) => &sealed.position,
        }
    }

    pub(crate) fn ranked(&self) -> Option<&Ranked> {
        if let Self::Ranked(ranked) = self { Some(ranked) } else { None }
    }

    pub(crate) fn ranked_mut(&mut self) -> Option<&mut Ranked> {
        if let Self::Ranked(ranked) = self { Some(ranked) } else { None }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Over(outcome) | Self::Review(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Practice(practice) => practice.game.status(),
            Self::Ranked(ranked) => ranked.status,
            Self::Over(outcome) | Self::Review(outcome) => outcome.game.status(),
            Self::Sealed(_) => Status::Lost,
        }
    }

    pub fn moves(&self) -> u32 {
        match self {
            Self::Practice(practice) => practice.game.moves().len() as u32,
            Self::Ranked(ranked) => ranked.moves(),
            Self::Over(outcome) | Self::Review(outcome) => outcome.game.moves().len() as u32,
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
