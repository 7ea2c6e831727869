//! `/drills`: the positions in which the player went wrong, as the archive finds them due.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_learn::Attempt;
use minesweeper_progress::{Due, Practice, Request, StorageError};
use minesweeper_protocol::urls;

use super::{
    exercise::{AttemptEvent, ExerciseBoard},
    screen::{Heading, TextScreen},
};
use crate::{
    play::{Play, archive},
    ui::{Button, Icon, Link, Warning},
};

pub fn drills() -> AnyView {
    let play = expect_context::<Play>();
    let found = StoredValue::new(None::<Result<Practice, StorageError>>);
    // Each answer has a number, since the same drill can come twice in a row.
    let answers = RwSignal::new(0);
    let fetch = move || {
        spawn_local(async move {
            found.try_set_value(Some(archive::ask(play, Request::Practice).await.answer));
            answers.try_update(|count| *count += 1);
        });
    };
    fetch();
    let page = move |_| match found.get_value() {
        None => view! {
            <TextScreen title="Drills">
                <p class="loading" role="status">
                    "Loading…"
                </p>
            </TextScreen>
        }
        .into_any(),
        Some(Err(error)) => view! {
            <TextScreen title="Drills">
                <Warning words=error.to_string() />
                <Button on_press=fetch>"Try again"</Button>
            </TextScreen>
        }
        .into_any(),
        Some(Ok(Practice { due, next, is_last_round })) => {
            match next.and_then(|(id, exercise)| Some((id, Attempt::new(exercise)?))) {
                Some((id, attempt)) => {
                    view! { <Drill play id attempt due is_last_round on_next=fetch /> }.into_any()
                }
                None => view! {
                    <TextScreen title="Drills">
                        <p>{due_summary(due)}</p>
                        <Link class="button primary" icon=Icon::Play href=urls::play()>
                            "Play a game"
                        </Link>
                        <Link class="button" icon=Icon::Hint href=urls::puzzles()>
                            "Solve puzzles"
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
    let was_clean = RwSignal::new(true);
    let error = RwSignal::new(None);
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
        (Some(error), _) => format!("Solved. {error}"),
        (None, true) if is_last_round => {
            "Solved cleanly. You have learnt this one, so it does not come back.".to_owned()
        }
        (None, true) => {
            "Solved cleanly. Each time it comes back later, and after the fourth not at all.".to_owned()
        }
        (None, false) => "Solved, but not cleanly, so it comes back in ten minutes.".to_owned(),
    };
    view! {
        <ExerciseBoard
            heading=Heading {
                title: "Drills",
                note: format!("{} due", due.now).into(),
            }
            attempt
            praise
            on_attempt
        >
            <Button class="primary" icon=Icon::Play on_press=on_next>
                "Next"
            </Button>
        </ExerciseBoard>
    }
}

/// How the drills stand, in a sentence.
pub fn due_summary(due: Due) -> String {
    let count = |number: u64, unit: &str| format!("{number} {unit}{}", if number == 1 { "" } else { "s" });
    let wait = due.wait_ms.map(|ms| match ms.div_ceil(60_000) {
        minutes @ ..60 => count(minutes, "minute"),
        minutes @ ..2880 => count(minutes.div_ceil(60), "hour"),
        minutes => count(minutes.div_ceil(1440), "day"),
    });
    let standing = match (due.now, wait) {
        (0, Some(wait)) => format!("None is due. The next comes back in {wait}."),
        (0, None) => "None is due. A mistake or a needless guess in a game comes back here.".to_owned(),
        (now, _) => format!("{} from your own games to try again.", count(now.into(), "position")),
    };
    match due.learnt {
        0 => standing,
        learnt => format!("{standing} You have learnt {learnt}."),
    }
}
