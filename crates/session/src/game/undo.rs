//! Taking a move back: a game in, and the game as it stood before the player's last change out.

use minesweeper_core::{Action, Game, Move, Status, TimedMove};
use serde::{Deserialize, Serialize};

/// How many of a game's undos are kept for Progress to learn from.
pub(crate) const MOST_UNDONE: usize = 50;

/// What one undo took back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undone {
    /// How many moves it left.
    pub kept: u32,
    pub moves: Vec<TimedMove>,
    /// They were made in the game that this one was tried from.
    pub is_inherited: bool,
}

/// The game as it stood before each of the undos that took back the player's own moves, with how many moves
/// that undo left. The latest comes first.
pub fn before_each(game: &Game, undone: &[Undone]) -> Vec<(Game, usize)> {
    let (mut moves, mut games) = (game.moves().to_vec(), Vec::new());
    for undo in undone.iter().rev() {
        moves.truncate(undo.kept as usize);
        moves.extend(&undo.moves);
        let before = Game::replay(game.board(), game.layout().cloned(), &moves).ok();
        games.extend(before.filter(|_| !undo.is_inherited).map(|before| (before, undo.kept as usize)));
    }
    games
}

/// The time at which to record a player's move. An aid only flags and chords, at the same time as the move
/// that set it off. So a player's own flag or chord must not get the same time as the move before it.
pub(crate) fn player_move_time(game: &Game, play: Move, at_ms: u32) -> u32 {
    if play.action == Action::Open { at_ms } else { at_ms.max(game.elapsed_ms().saturating_add(1)) }
}

fn is_aid_move(before: &TimedMove, timed: &TimedMove) -> bool {
    timed.at_ms == before.at_ms && timed.play.action != Action::Open
}

/// Whether it looks as if there is a move to take back. It replays nothing, so it can be asked on every move.
pub(crate) fn is_offered(game: &Game) -> bool {
    let mut from_first_open = game.moves().windows(2).skip_while(|pair| pair[0].play.action != Action::Open);
    match game.status() {
        Status::Playing => from_first_open.any(|pair| !is_aid_move(&pair[0], &pair[1])),
        Status::Lost => true,
        Status::Won => false,
    }
}

/// The aids' moves, and moves that changed nothing, go with the one before them.
///
/// A win is final. So is a first open, unless it lost: the mines were placed around it.
pub(crate) fn take_back(game: &Game) -> Option<Game> {
    let (layout, moves) = (game.layout().filter(|_| game.status() != Status::Won)?, game.moves());
    let (mut replayed, mut kept) = (Game::with_layout(layout.clone()), 0);
    for (index, timed) in moves.iter().enumerate() {
        let has_changed = !replayed.play(timed.play, timed.at_ms).ok()?.is_empty();
        if has_changed && (index == 0 || !is_aid_move(&moves[index - 1], timed)) {
            kept = index;
        }
    }
    let earlier = Game::replay(game.board(), Some(layout.clone()), &moves[..kept]).ok()?;
    (earlier.has_started() || game.status() == Status::Lost).then_some(earlier)
}
