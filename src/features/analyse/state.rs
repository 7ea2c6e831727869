//! The analysis page's state: edits, questions and files in; the position, its odds and the words about it out.

use leptos::prelude::*;
use minesweeper_core::{Cell, Position, SolveError};
use minesweeper_engine::{Answer, Job, PackedPosition};
use minesweeper_formats::Content;
use minesweeper_learn::{Pager, Query};

use minesweeper_session::{editor::Editor, game::coach::POINT};
use minesweeper_text::{Text, text};

use super::files::hand_over;
use crate::{
    platform::history,
    play::{Play, Task},
};

#[derive(Clone, Copy)]
pub struct AnalysisState {
    play: Play,
    pub editor: RwSignal<Editor>,
    pub risks: RwSignal<Vec<Option<u8>>>,
    pub pager: RwSignal<Pager>,
    /// Why the last file or link did not open. It stands until the next change.
    pub refusal: RwSignal<Option<Text>>,
    pub analysing: Task,
    asking: Task,
    go: Callback<String>,
}

impl AnalysisState {
    pub fn new(position: Position) -> Self {
        let editor = RwSignal::new(Editor::new(position));
        let analysing = Task::new();
        let asking = Task::new();
        on_cleanup(move || [analysing, asking].into_iter().for_each(Task::cancel));
        Self {
            play: expect_context(),
            editor,
            risks: RwSignal::default(),
            pager: RwSignal::default(),
            refusal: RwSignal::default(),
            analysing,
            asking,
            go: history::use_go(),
        }
    }

    pub fn edit(self, edit: impl FnOnce(&mut Editor)) {
        self.refusal.set(None);
        self.editor.update(edit);
    }

    fn say(self, words: Text) {
        self.refusal.set(None);
        self.pager.set(Pager::with_text(words));
    }

    fn seen(self) -> PackedPosition {
        PackedPosition::of(self.editor.read_untracked().position())
    }

    fn tell(self, answer: Option<Answer>) {
        match answer {
            Some(Answer::Explanation(pages) | Answer::Risks(_, pages)) => self.pager.set(Pager::new(pages)),
            Some(_) => self.say(SolveError::GaveUp.text()),
            None => self.say(text!("unloaded-solver")),
        }
    }

    pub fn analyse(self) {
        self.asking.cancel();
        let take = move |answer: Option<Answer>| {
            self.risks.set(if let Some(Answer::Risks(risks, _)) = &answer {
                risks.clone()
            } else {
                Vec::new()
            });
            self.tell(answer);
        };
        self.analysing.run(Job::Analyse(self.seen()), take);
    }

    /// An impossible position has no reasons to give, so it says again why it is impossible.
    pub fn ask_why(self, cell: Cell) {
        self.refusal.set(None);
        if self.risks.read_untracked().is_empty() {
            self.analyse();
        } else if self
            .editor
            .read_untracked()
            .position()
            .tiles()
            .get(cell)
            .is_some_and(|tile| tile.is_covered())
        {
            self.asking.run(Job::Explain(self.seen(), Query::Why(cell)), move |answer| self.tell(answer));
        } else {
            self.say(POINT);
        }
    }

    /// A position is taken up here, a replay goes to the viewer, and a board to the game.
    pub fn open(self, content: Content) {
        match content {
            Content::Position(position) => self.edit(|editor| editor.replace(position)),
            other => self.go.run(hand_over(self.play, other)),
        }
    }
}
