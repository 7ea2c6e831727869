//! A ranked game as the page knows it: the position that the server has confirmed, and the moves that wait
//! for it. It takes moves, the server's answers and other tabs' copies; `connection` does the sending.

use minesweeper_core::{Action, Board, Cell, Change, Game, Move, Position, Status, Tile, TimedMove};
use minesweeper_text::Text;

use crate::{
    input::gesture::pressed_by,
    library::saved::{GameDetails, SavedGame, SavedState},
};

/// Who played a game that the server keeps, and where it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedDetails {
    pub id: String,
    /// None for a guest.
    pub player: Option<String>,
    /// The date of a daily game.
    pub day: Option<String>,
    /// Its rivals have other layouts, as hard as its own.
    pub is_matched: bool,
    /// When the game ended, if the server has said.
    pub ended_ms: Option<u64>,
    /// Others may still play its layout, so it has no replay yet.
    pub is_sealed: bool,
    /// Why a win sets no score.
    pub unscored: Option<Text>,
    /// It was won in a time that cannot be trusted.
    pub is_untimed: bool,
}

/// What the page has heard from the server since the game came onto the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionState {
    Connecting,
    Connected,
    /// With what to tell the player.
    Lost(Text),
    /// The server no longer gives the game.
    Refused,
}

#[derive(Clone, Debug)]
pub struct Ranked {
    pub(crate) id: Option<String>,
    /// The position after the acknowledged moves.
    pub(crate) confirmed: Position,
    pub(crate) acknowledged: u32,
    pub(crate) waiting: Vec<Move>,
    /// How many moves there were when this tab last followed another.
    pub(crate) followed: u32,
    /// A copy can say that the game is over, but only the server has its record.
    pub(crate) status: Status,
    pub(crate) start: Option<Cell>,
    pub(crate) ranked_details: Option<RankedDetails>,
    pub(crate) connection_state: ConnectionState,
    /// `confirmed` with the waiting flags on top, which the page can show without asking.
    shown: Position,
}

fn toggle_flag(position: &mut Position, Move { action, cell }: Move) {
    match (action, position.tiles().get(cell)) {
        (Action::Flag, Some(Tile::Covered)) => position.apply(Change { cell, tile: Tile::Flagged }),
        (Action::Flag, Some(Tile::Flagged)) => position.apply(Change { cell, tile: Tile::Covered }),
        _ => {}
    }
}

impl Ranked {
    pub(crate) fn new(saved: &SavedGame) -> Self {
        let confirmed = saved.position().unwrap_or_else(|| Position::covered(saved.details.setup.board));
        let mut ranked = Self {
            id: saved.state.ranked_game.clone(),
            shown: confirmed.clone(),
            confirmed,
            acknowledged: saved.acknowledged(),
            waiting: saved.state.unsent.iter().map(|timed| timed.play).collect(),
            followed: 0,
            status: saved.state.status,
            start: None,
            ranked_details: None,
            connection_state: ConnectionState::Connecting,
        };
        ranked.show_waiting();
        ranked
    }

    pub(crate) fn to_saved(&self, details: GameDetails) -> SavedGame {
        let state = SavedState {
            status: self.status,
            moves: self.moves(),
            ranked_game: self.id.clone(),
            rows: self.confirmed.rows(),
            unsent: self.waiting.iter().map(|&play| TimedMove { at_ms: 0, play }).collect(),
            is_refused: self.connection_state == ConnectionState::Refused,
            ..SavedState::of(&Game::new(details.setup.board))
        };
        SavedGame { details, state }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.shown
    }

    pub(crate) fn moves(&self) -> u32 {
        self.acknowledged.saturating_add(self.waiting.len() as u32)
    }

    pub(crate) fn has_started(&self) -> bool {
        self.confirmed.tiles().iter().any(|(_, tile)| !tile.is_covered())
    }

    /// The cells that the waiting moves are about to open.
    pub(crate) fn pending(&self) -> Vec<Cell> {
        let opened = |&play: &Move| match play.action {
            Action::Chord => self.shown.chord_targets(play.cell),
            _ => pressed_by(play, &self.shown),
        };
        self.waiting.iter().flat_map(opened).collect()
    }

    /// A resumed game may have been continued elsewhere, so it takes no move until the server has answered or
    /// failed to. If its position was never stored, it waits for an answer in any case.
    pub(crate) fn is_unchecked(&self) -> bool {
        let is_blank = || self.confirmed == Position::covered(self.board());
        self.acknowledged > 0
            && (self.connection_state == ConnectionState::Connecting
                || (self.connection_state != ConnectionState::Connected && is_blank()))
    }

    /// Whether the move was taken.
    pub(crate) fn play(&mut self, play: Move) -> bool {
        if self.status != Status::Playing || !self.board().grid().contains(play.cell) {
            return false;
        }
        self.waiting.push(play);
        toggle_flag(&mut self.shown, play);
        true
    }

    fn board(&self) -> Board {
        self.confirmed.board()
    }

    fn show_waiting(&mut self) {
        self.shown.clone_from(&self.confirmed);
        self.waiting.iter().for_each(|&play| toggle_flag(&mut self.shown, play));
    }

    /// The server has taken the first waiting move, which is returned.
    pub(crate) fn confirm(&mut self, changes: &[Change]) -> Option<Move> {
        let played = *self.waiting.first()?;
        self.waiting.remove(0);
        self.acknowledged += 1;
        changes.iter().for_each(|&change| self.confirmed.apply(change));
        self.show_waiting();
        Some(played)
    }

    /// Drops the waiting moves, which the server will not have.
    pub(crate) fn rewind(&mut self, details: &mut GameDetails) {
        self.waiting.clear();
        self.followed = 0;
        details.count_rewind();
        self.show_waiting();
    }

    /// Whether `position`, after `moves` moves, shows what the waiting moves up to there would have
    /// done. The server gives only a count, which another device's moves would raise as well.
    pub(crate) fn leads_to(&self, position: &Position, moves: u32) -> bool {
        let Some(landed) = moves.checked_sub(self.acknowledged) else { return false };
        let landed = &self.waiting[..self.waiting.len().min(landed as usize)];
        let mut expected = self.confirmed.clone();
        landed.iter().for_each(|&play| toggle_flag(&mut expected, play));
        landed.iter().all(|play| {
            let tile = |position: &Position| position.tiles().get(play.cell).copied().unwrap_or_default();
            match (play.action, tile(position)) {
                (Action::Flag, now @ (Tile::Covered | Tile::Flagged)) => now == tile(&expected),
                // It may have been flagged when the open came, which then did nothing.
                (Action::Open, Tile::Covered) => {
                    landed.contains(&Action::Flag.at(play.cell)) || tile(&self.confirmed) != Tile::Covered
                }
                _ => true,
            }
        })
    }

    /// Moves on to where the server has the game. It says whether waiting moves had to be dropped.
    pub(crate) fn advance(&mut self, position: Position, moves: u32, details: &mut GameDetails) -> bool {
        let (is_ours, was_waiting) = (self.leads_to(&position, moves), !self.waiting.is_empty());
        let landed = moves.saturating_sub(self.acknowledged) as usize;
        self.waiting.drain(..self.waiting.len().min(landed));
        (self.confirmed, self.acknowledged) = (position, moves);
        if is_ours {
            self.show_waiting()
        } else {
            self.rewind(details)
        }
        was_waiting && !is_ours
    }

    /// Takes over the game as another tab has it. It says whether waiting moves had to be dropped.
    pub(crate) fn follow(&mut self, saved: &SavedGame, was_rewound: bool) -> bool {
        let other = Self::new(saved);
        let are_kept = !was_rewound && self.leads_to(&other.confirmed, other.acknowledged);
        let are_dropped = !self.waiting.is_empty() && !are_kept && !saved.is_over();
        let connection_state = self.connection_state.clone();
        *self = Self {
            start: self.start,
            ranked_details: self.ranked_details.take(),
            connection_state,
            followed: other.moves(),
            ..other
        };
        are_dropped
    }
}
