//! What the page offers beside the moves themselves: question marks, undo, and saying why a chord did not fire.
//! The player's presses go in, and the game and the effects change.

use minesweeper_core::{Action, Cell, Move, Status, Tile};
use minesweeper_text::text;
use minesweeper_words as words;

use super::{
    active::ActiveGame,
    aids,
    context::GameContext,
    finishing::after_practice_move,
    mode::Mode,
    practice::Practice,
    undo::{self, Undone},
};
use crate::effect::Effect;

fn tile(game: &ActiveGame, cell: Cell) -> Option<Tile> {
    game.mode.position().tiles().get(cell).copied()
}

/// The covered cells that show a question mark.
pub fn questions(game: &ActiveGame, context: &GameContext) -> Vec<Cell> {
    let are_shown =
        context.preferences.settings().aids.question_marks && game.mode.status() == Status::Playing;
    let is_shown = |&cell: &Cell| are_shown && tile(game, cell) == Some(Tile::Covered);
    game.details.questions.iter().copied().filter(is_shown).collect()
}

/// Cycles a cell from covered to flagged and back, by way of a question mark if that aid is on. Returns
/// whether this takes a move, which the caller must make.
pub fn cycle_mark(game: &mut ActiveGame, context: &mut GameContext, cell: Cell) -> bool {
    let was_question = questions(game, context).contains(&cell);
    let was_flag = tile(game, cell) == Some(Tile::Flagged);
    game.catch_up(context);
    game.details.questions.retain(|&other| other != cell);
    if was_flag && context.preferences.settings().aids.question_marks {
        game.details.questions.push(cell);
    }
    if was_question {
        context.say(text!("speech-cell", label = words::label(cell, Tile::Covered)));
        game.save(context);
    }
    !was_question && (was_flag || context.preferences.has_flags(game.details.setup))
}

/// Takes back the last move that changed something, even one that lost. The clock does not go back.
pub fn undo(game: &mut ActiveGame, context: &mut GameContext) {
    let seen = game.version();
    game.catch_up(context);
    // If another tab has moved meanwhile, this is not the move that the player meant.
    let played = game.undoable().filter(|_| game.version() == seen);
    let Some((played, earlier)) = played.and_then(|played| Some((played, undo::take_back(played)?))) else {
        return context.say(text!("speech-nothing-to-undo"));
    };
    let kept = earlier.moves().len() as u32;
    let moves = played.moves()[kept as usize..].to_vec();
    let details = &mut game.details;
    details.undone.push(Undone { kept, moves, is_inherited: kept < details.inherited });
    if details.undone.len() > undo::MOST_UNDONE {
        details.undone.remove(0);
    }
    details.inherited = details.inherited.min(kept);
    details.questions.retain(|&cell| earlier.position().tiles().get(cell) == Some(&Tile::Covered));
    details.count_rewind();
    if let Mode::Practice(practice) = &mut game.mode {
        practice.follow(earlier, &mut context.effects);
    } else {
        game.mode = Mode::Practice(Practice::new(earlier));
        context.clear_board();
    }
    game.mark_helped();
    game.chord_refusal = None;
    context.say(text!("speech-undone"));
    after_practice_move(game, context);
}

/// Says why, if the move is a chord that cannot fire.
pub fn explain_refused_chord(game: &mut ActiveGame, context: &mut GameContext, Move { action, cell }: Move) {
    let position = game.mode.position();
    let is_live_chord = action == Action::Chord && game.mode.status() == Status::Playing;
    let is_explained = is_live_chord && !context.preferences.settings().no_chord_feedback;
    let wanted = position.flags_wanted(cell).filter(|&wanted| is_explained && wanted != 0);
    game.chord_refusal = wanted.map(|wanted| words::chord_refused(cell, wanted));
    let neighbours = match wanted {
        None => return,
        Some(..0) => aids::marks_around(position, cell).collect(),
        Some(_) => position.covered_around(cell).collect(),
    };
    context.effects.push(Effect::ChordRefused { cell, neighbours });
}
