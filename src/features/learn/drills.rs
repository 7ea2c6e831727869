//! `/drills`: the positions in which the player went wrong, as the archive finds them due.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_learn::Attempt;
use minesweeper_progress::{Due, Practice, Request, StorageError};
use minesweeper_protocol::urls;
use minesweeper_text::{Text, text};

use super::{
    exercise::{AttemptEvent, ExerciseBoard},
    screen::{Heading, TextScreen},
};
use crate::{
    play::{Play, archive},
    ui::{Button, Icon, Link, Warning, lasting_signal, say, t},
};

pub fn drills() -> AnyView {
    let play = expect_context::<Play>();
    let found = lasting_signal("drill", None::<Result<Practice, StorageError>>);
    // Each answer has a number, since the same drill can come twice in a row.
    let answers = RwSignal::new(0);
    let fetch = move || {
        spawn_local(async move {
            found.try_set(Some(archive::ask(play, Request::Practice).await.answer));
            answers.try_update(|count| *count += 1);
        });
    };
    if found.read_untracked().is_none() {
        fetch();
    }
    let page = move |_| match found.get_untracked() {
        None => view! {
            <TextScreen title=t!("site-title-drills")>
                <p class="loading" role="status">
                    {t!("loading")}
                </p>
            </TextScreen>
        }
        .into_any(),
        Some(Err(error)) => view! {
            <TextScreen title=t!("site-title-drills")>
                <Warning words=say(&error.text()) />
                <Button on_press=fetch>{t!("try-again")}</Button>
            </TextScreen>
        }
        .into_any(),
        Some(Ok(Practice { due, next, is_last_round })) => {
            match next.and_then(|(id, exercise)| Some((id, Attempt::new(exercise)?))) {
                Some((id, attempt)) => {
                    view! { <Drill play id attempt due is_last_round on_next=fetch /> }.into_any()
                }
                None => view! {
                    <TextScreen title=t!("site-title-drills")>
                        <p>{say(&due_summary(due))}</p>
                        <Link class="button primary" icon=Icon::Play href=urls::play()>
                            {t!("play-a-game")}
                        </Link>
                        <Link class="button" icon=Icon::Hint href=urls::puzzles()>
                            {t!("drill-solve-puzzles")}
                        </Link>
                    </TextScreen>
                }
                .into_any(),
            }
        }
    };
    view! { <For each=move || [answers.get()] key=|count| *count children=page /> }.into_any()
}

#[component]
fn Drill(
    play: Play,
    id: String,
    attempt: Attempt,
    due: Due,
    is_last_round: bool,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let was_clean = lasting_signal("clean", true);
    let error = RwSignal::new(None::<StorageError>);
    let on_attempt = move |event| {
        // The mistake has been reported already.
        if event == (AttemptEvent::Solved { is_clean: false }) {
            return;
        }
        was_clean.set(event != AttemptEvent::Slipped);
        let request = Request::Drilled { id: id.clone(), is_clean: event != AttemptEvent::Slipped };
        spawn_local(async move {
            error.try_set(archive::ask::<()>(play, request).await.answer.err());
        });
    };
    let praise = move || match (error.get(), was_clean.get()) {
        (Some(error), _) => t!("drill-solved-unsaved", reason = error.text()),
        (None, true) if is_last_round => {
            t!("drill-solved-last")
        }
        (None, true) => {
            t!("drill-solved-cleanly")
        }
        (None, false) => t!("drill-solved-with-help"),
    };
    view! {
        <ExerciseBoard
            heading=Heading {
                title: t!("site-title-drills"),
                note: t!("drill-due-count", count = due.now).into(),
            }
            attempt
            praise
            on_attempt
        >
            <Button class="primary" icon=Icon::Play on_press=on_next>
                {t!("exercise-next")}
            </Button>
        </ExerciseBoard>
    }
}

/// How the drills stand, in a sentence.
pub fn due_summary(due: Due) -> Text {
    let standing = match (due.now, due.wait_ms.map(|ms| ms.div_ceil(60_000))) {
        (0, Some(minutes @ ..60)) => text!("drill-next-in-minutes", count = minutes),
        (0, Some(minutes @ ..2880)) => text!("drill-next-in-hours", count = minutes.div_ceil(60)),
        (0, Some(minutes)) => text!("drill-next-in-days", count = minutes.div_ceil(1440)),
        (0, None) => text!("drill-none"),
        (now, _) => text!("drill-due", count = now),
    };
    match due.learnt {
        0 => standing,
        learnt => Text::sentences([standing, text!("drill-learnt", count = learnt)]),
    }
}
