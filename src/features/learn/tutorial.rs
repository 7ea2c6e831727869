//! `/tutorial`: four small boards that teach the rules, in the words of the device at hand.

use leptos::prelude::*;
use minesweeper_learn::{InputStyle, KeyNames, LESSONS, Tutorial, describe_marks};
use minesweeper_protocol::urls;
use minesweeper_session::{
    game::aids,
    input::bindings::{Command, key_name},
    records::course::{Course, TUTORIAL},
};

use super::{
    record::Recorder,
    screen::{Heading, Screen, TASK_ID, ToolSwitch},
};
use crate::{
    board::Faces,
    play::Play,
    ui::{Button, Icon, Link, Words, lasting_signal, say, t},
};

pub fn tutorial() -> AnyView {
    let play = expect_context::<Play>();
    let reached = Course::read(&play.storage()).steps_in(TUTORIAL).min(Tutorial::BOARDS as u32 - 1);
    let step = lasting_signal("step", reached);
    let click_to_chord =
        play.peek(|session| session.preferences().plain_gesture_options(false).click_to_chord);
    let input_style = InputStyle { is_touch: play.is_touch_first.get_untracked(), click_to_chord };
    Course::change(&play.storage(), |course| course.was_offered = true);
    let board = move |number: u32| {
        Tutorial::at(number as usize, input_style).map(|start| view! { <TutorialStep start step /> })
    };
    view! { <For each=move || [step.get()] key=|number| *number children=board /> }.into_any()
}

#[component]
fn TutorialStep(start: Tutorial, step: RwSignal<u32>) -> impl IntoView {
    let faces = Faces::new(start.position().board());
    let is_last = start.is_free();
    let number = step.get_untracked() + 1;
    let tutorial = lasting_signal("tutorial", start);
    let flag_mode = lasting_signal("flag mode", false);
    let recorder = expect_context::<Recorder>();
    let is_won = move || tutorial.read().is_won();
    Effect::new(move || {
        let tutorial = tutorial.read();
        match tutorial.is_won() {
            true if number > 1 => faces.load(&aids::with_mines_flagged(tutorial.position())),
            _ => faces.load(tutorial.position()),
        }
        faces.mark(&tutorial.marks());
        if is_last && tutorial.is_won() {
            recorder.record(|course| course.finish(TUTORIAL));
        } else if tutorial.is_won() {
            recorder.record(|course| course.set_steps(TUTORIAL, number));
        }
    });
    let play = expect_context::<Play>();
    let shows_keys = move || play.controls.read().by_keys && !play.is_touch_first.get();
    let by_keys = move || {
        let name = |command| key_name(command, &play.settings.read().keys);
        let names = KeyNames {
            open: name(Command::Open),
            flag: name(Command::Flag),
            chord: name(Command::Chord),
            jump: name(Command::NextMark),
        };
        say(&tutorial.read().words_for_keys(&names))
    };
    let heading = Heading {
        title: t!("site-title-tutorial"),
        note: t!("tutorial-board", number = number, total = Tutorial::BOARDS).into(),
    };
    view! {
        <Screen heading faces flag_mode on_move=move |play| tutorial.write().play(play)>
            <div class="tutor" id=TASK_ID role="status" tabindex="0" data-solved=is_won>
                <p data-testid="prompt" hidden=move || tutorial.read().feedback().is_some()>
                    <Words text=move || say(&tutorial.read().words()) />
                </p>
                <p class="reply" data-testid="reply">
                    <Words text=move || say(&tutorial.read().feedback().unwrap_or_default()) />
                </p>
                <p class="unseen">
                    <Words text=move || say(&describe_marks(&tutorial.read().marks())) />
                </p>
                <p class=move || if shows_keys() { "by-keys" } else { "unseen" }>
                    <Words text=by_keys />
                </p>
            </div>
            <div class="study-tools">
                <Show when=move || is_last && !is_won()>
                    <ToolSwitch flag_mode />
                    <Button icon=Icon::Hint on_press=move || tutorial.write().help()>
                        {t!("exercise-show-me")}
                    </Button>
                </Show>
                <Show when=move || !is_last && is_won()>
                    <Button class="primary" icon=Icon::Play on_press=move || step.set(number)>
                        {t!("tutorial-next-board")}
                    </Button>
                </Show>
                <Show when=move || is_last && is_won()>
                    <Link class="button" icon=Icon::Learn href=urls::lesson(LESSONS[0].name)>
                        {t!("tutorial-first-lesson")}
                    </Link>
                    <Link class="button primary" icon=Icon::Play href=urls::play()>
                        {t!("play-a-game")}
                    </Link>
                </Show>
            </div>
        </Screen>
    }
}
