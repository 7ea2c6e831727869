//! What a session does beside refereeing: marks that are no moves, undo, and saying why a chord did not
//! fire. The player's presses go in, and the table and the effects change.

use minesweeper_core::{Action, Cell, Move, Status, Tile};
use minesweeper_words as words;

use crate::{
    aids,
    effect::Effect,
    mode::Mode,
    practice::Practice,
    session::Session,
    table,
    undo::{self, Undone},
};

impl Session {
    /// The covered cells that show a question mark.
    pub fn questions(&self) -> Vec<Cell> {
        let are_shown =
            self.preferences.settings().aids.question_marks && self.table.mode.status() == Status::Playing;
        let is_shown = |&cell: &Cell| are_shown && self.tile(cell) == Some(Tile::Covered);
        self.table.questions.iter().copied().filter(is_shown).collect()
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.table.mode.position().tiles().get(cell).copied()
    }

    /// Goes round from covered to a flag and, with that aid, by a question mark back.
    pub(crate) fn mark(&mut self, cell: Cell) {
        let (was_question, was_flag) =
            (self.questions().contains(&cell), self.tile(cell) == Some(Tile::Flagged));
        self.follow();
        self.table.questions.retain(|&other| other != cell);
        if was_flag && self.preferences.settings().aids.question_marks {
            self.table.questions.push(cell);
        }
        if was_question {
            self.effects.push(Effect::Say(words::label(cell, Tile::Covered) + "."));
            self.save();
        } else if was_flag || self.preferences.has_flags(self.table.setup) {
            self.play(Action::Flag.at(cell));
        }
        if self.questions().contains(&cell) {
            self.effects.push(Effect::Say(format!("{cell}, question mark.")));
        }
    }

    /// Takes back the last move that changed something, even one that lost. The clock does not go back.
    pub fn undo(&mut self) {
        let seen = self.table.progress();
        self.follow();
        // If another tab has moved meanwhile, this is not the move that the player meant.
        let game = self.table.undoable().filter(|_| self.table.progress() == seen);
        let Some((game, earlier)) = game.and_then(|game| Some((game, undo::take_back(game)?))) else {
            return self.effects.push(Effect::Say("There is no move to undo.".to_owned()));
        };
        let kept = earlier.moves().len() as u32;
        let moves = game.moves()[kept as usize..].to_vec();
        self.table.undone.push(Undone { kept, moves, is_inherited: kept < self.table.inherited });
        if self.table.undone.len() > undo::MOST_UNDONE {
            self.table.undone.remove(0);
        }
        self.table.inherited = self.table.inherited.min(kept);
        self.table.questions.retain(|&cell| earlier.position().tiles().get(cell) == Some(&Tile::Covered));
        if let Mode::Practice(practice) = &mut self.table.mode {
            practice.follow(earlier, &mut self.effects);
        } else {
            self.table.mode = Mode::Practice(Practice::new(earlier));
            table::clear(&mut self.effects);
        }
        self.table.undos = self.table.undos.saturating_add(1);
        (self.table.origin, self.table.balk) = (self.table.origin.helped(), None);
        self.effects.push(Effect::Say("Move undone.".to_owned()));
        self.moved();
    }

    /// Says why, if the move is a chord that cannot fire.
    pub(crate) fn explain_balk(&mut self, Move { action, cell }: Move) {
        let (position, is_chord) = (self.table.mode.position(), action == Action::Chord);
        let is_live = is_chord && self.table.mode.status() == Status::Playing;
        let wanted = position.flags_wanted(cell).filter(|&wanted| is_live && wanted != 0);
        self.table.balk = wanted.map(|wanted| words::chord_refused(cell, wanted));
        let neighbours = match wanted {
            None => return,
            Some(..0) => aids::marks_around(position, cell).collect(),
            Some(_) => position.covered_around(cell).collect(),
        };
        self.effects.push(Effect::Balked { cell, neighbours });
    }
}
