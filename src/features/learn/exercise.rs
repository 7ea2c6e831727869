//! One exercise on the board: the player's moves in; the solver's judgement of each, and the result, out.

use leptos::prelude::*;
use minesweeper_core::Move;
use minesweeper_engine::{Answer, Job, PackedPosition};
use minesweeper_learn::{Attempt, Judgement, Pager, Query, describe_marks};
use minesweeper_text::{Text, text};

use super::screen::{Heading, Screen, TASK_ID, ToolSwitch};
use crate::{
    board::Faces,
    play::Task,
    ui::{Button, Icon, Words, lasting_signal, say, t},
};

/// What came of an attempt. A mistake is reported at once, so that leaving the page does not undo it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AttemptEvent {
    Slipped,
    Solved { is_clean: bool },
}

#[derive(Clone, Copy)]
struct ExerciseState {
    attempt: RwSignal<Attempt>,
    reply: RwSignal<Pager>,
    /// The board shows why an answer was wrong, and takes no move.
    is_refuting: RwSignal<bool>,
    task: Task,
    on_attempt: Callback<AttemptEvent>,
}

impl ExerciseState {
    fn tell(self, words: Text) {
        self.task.cancel();
        self.reply.set(Pager::with_text(words));
    }

    /// `failing` is what to say if the solver has no answer.
    fn consult(self, query: Query, failing: Text) {
        let take = move |answer| match answer {
            Some(Answer::Explanation(pages)) => self.reply.set(Pager::new(pages)),
            _ => self.tell(failing.clone()),
        };
        self.task.run(Job::Explain(PackedPosition::of(&self.attempt.read_untracked().given), query), take);
    }

    fn change<T>(self, edit: impl FnOnce(&mut Attempt) -> T) -> T {
        let was_clean = self.attempt.read_untracked().is_clean;
        let result = edit(&mut self.attempt.write());
        if was_clean && !self.attempt.read_untracked().is_clean {
            self.on_attempt.run(AttemptEvent::Slipped);
        }
        result
    }

    fn play(self, play: Move) {
        if self.is_refuting.get_untracked() {
            return;
        }
        match self.change(|attempt| attempt.play(play)) {
            None => {}
            Some(Judgement::Message(words) | Judgement::Wasteful(words)) => self.tell(words),
            Some(Judgement::Wrong(query)) => {
                self.tell(Text::Empty);
                self.is_refuting.set(true);
                self.consult(query, text!("exercise-unproven"));
            }
            Some(Judgement::Solved) => {
                self.tell(Text::Empty);
                let is_clean = self.attempt.read_untracked().is_clean;
                self.on_attempt.run(AttemptEvent::Solved { is_clean });
            }
        }
    }

    fn help(self) {
        if self.reply.read_untracked().has_more() {
            return self.reply.write().turn();
        }
        match self.change(Attempt::help) {
            Ok(page) => self.reply.set(Pager::new(vec![page])),
            Err(query) => self.consult(query, text!("exercise-no-answer")),
        }
    }

    fn try_again(self) {
        self.tell(Text::Empty);
        self.is_refuting.set(false);
    }
}

/// The children are the buttons that lead on, once it is solved.
#[component]
pub fn ExerciseBoard(
    heading: Heading,
    attempt: Attempt,
    /// What is said under the question until the first move.
    #[prop(optional)]
    target: Text,
    /// What is said once it is solved.
    #[prop(into)]
    praise: Signal<String>,
    #[prop(into)] on_attempt: Callback<AttemptEvent>,
    children: ChildrenFn,
) -> impl IntoView {
    let faces = Faces::new(attempt.given.board());
    let prompt = attempt.prompt();
    let flag_mode = lasting_signal("flag mode", false);
    let attempt = lasting_signal("attempt", attempt);
    let reply = lasting_signal("reply", Pager::with_text(target));
    let is_refuting = lasting_signal("refuting", false);
    let state = ExerciseState { attempt, reply, is_refuting, task: Task::new(), on_attempt };

    on_cleanup(move || state.task.cancel());
    let page = move || reply.read().page().cloned().unwrap_or_default();
    let marks = move || [attempt.read().marks(), page().marks].concat();
    let children = StoredValue::new(children);
    Effect::new(move || {
        faces.load(&attempt.read().shown());
        faces.mark(&marks());
    });
    let is_solved = move || attempt.read().is_solved;
    let lead = move || match (is_solved(), is_refuting.get()) {
        (true, _) => praise.get(),
        (_, true) => t!("exercise-wrong"),
        _ => say(&prompt),
    };
    let help = move || if reply.read().has_more() { t!("game-next-step") } else { t!("exercise-show-me") };
    view! {
        <Screen heading faces flag_mode on_move=move |play| state.play(play)>
            <div
                class="tutor"
                id=TASK_ID
                role="status"
                tabindex="0"
                data-solved=is_solved
                data-wrong=move || is_refuting.get()
            >
                <p class="task" data-testid="prompt">
                    <Words text=lead />
                </p>
                <p data-testid="reply">
                    <Words text=move || say(&page().words) />
                </p>
                <p class="unseen">
                    <Words text=move || say(&describe_marks(&marks())) />
                </p>
            </div>
            <div class="study-tools">
                <Show when=move || !is_solved() && !is_refuting.get()>
                    <ToolSwitch flag_mode />
                    <Button icon=Icon::Hint on_press=move || state.help()>
                        <Words text=help />
                    </Button>
                </Show>
                <Show when=move || is_refuting.get()>
                    <Button class="primary" icon=Icon::Again on_press=move || state.try_again()>
                        {t!("try-again")}
                    </Button>
                </Show>
                <Show when=is_solved>{children.get_value()()}</Show>
            </div>
        </Screen>
    }
    .into_any()
}
