//! The one message beside a game in play: the session's, unless ranked play has not loaded or work is slow.

use leptos::prelude::*;
use minesweeper_protocol::urls;
use minesweeper_session::{
    effect::JobKind,
    game::{
        message::{Message, Offer, Tone},
        setup::Origin,
        summary::Summary,
    },
};
use minesweeper_text::text;

use super::{idle::IDLE_WORK, mine_selector::MineSelector, state::Play};
use crate::{
    platform::time,
    ui::{Button, Icon, Link, LoadFailure, Loader, Progress, Reload, Warning, pause_presses, say, t},
};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Topic {
    NoRankedPlay,
    Slow(JobKind),
    /// A refused chord has the number of its move, so that the same words are shown again.
    Session(Message, u32),
}

fn topic(play: Play, connection: Loader) -> Topic {
    let summary = play.summary.read();
    let slow = JobKind::ALL.into_iter().find(|&kind| play.task(kind).progress.get().is_some());
    match slow {
        _ if summary.setup.ranked && connection.has_failed() => Topic::NoRankedPlay,
        Some(kind) => Topic::Slow(kind),
        None => {
            let message = summary.message.clone().for_board(play.faces.is_turned.get());
            Topic::Session(
                message,
                if summary.message.tone == Tone::ChordRefused { summary.moves } else { 0 },
            )
        }
    }
}

#[component]
pub fn Messages(play: Play, connection: Loader) -> impl IntoView {
    let draw = move |topic| match topic {
        Topic::Session(Message { tone: Tone::Silent, offers, .. }, _) if offers.is_empty() => ().into_any(),
        // Whoever has turned flags off needs no introduction.
        Topic::Session(Message { tone: Tone::Intro, .. }, _) if !play.summary.read_untracked().has_flags => {
            ().into_any()
        }
        Topic::Session(message, _) => view! { <MessageView play message /> }.into_any(),
        Topic::Slow(kind) => view! { <SlowWork play kind /> }.into_any(),
        Topic::NoRankedPlay => view! {
            <LoadFailure failure=text!("unloaded-ranked") on_retry=move || connection.load()>
                <OfferButton play offer=Offer::SwitchToPractice />
            </LoadFailure>
        }
        .into_any(),
    };
    let offers_mines = move || {
        let Summary { moves, setup, origin, .. } = *play.summary.read();
        moves == 0
            && origin == Origin::Fresh
            && setup.daily.is_none()
            && play.site.read_value().is_classic(setup.board)
    };
    let idle = Loader::new(&IDLE_WORK);
    Effect::new(move || time::when_idle(move || idle.load()));
    // It is drawn again only when it changes, so that a warning is not spoken with every move.
    view! {
        <div class="messages">
            <For each=move || [topic(play, connection)] key=Topic::clone children=draw />
            <span class="extras">
                <Show when=offers_mines>
                    <MineSelector play />
                </Show>
                {move || idle.view()}
            </span>
        </div>
    }
}

#[component]
fn MessageView(play: Play, message: Message) -> impl IntoView {
    let Message { tone, words, offers, lesson, .. } = message;
    let words = say(&words);
    if tone != Tone::ChordRefused {
        on_cleanup(move || play.faces.message_gone());
    }
    let text = match tone {
        Tone::Silent | Tone::Note | Tone::ChordRefused => {
            view! { <p class=if tone == Tone::ChordRefused { "toast" } else { "" }>{words}</p> }.into_any()
        }
        Tone::Warning | Tone::Unloaded => view! { <Warning words /> }.into_any(),
        Tone::Hint { has_more } => {
            let more = if has_more { format!(" {} ", t!("game-hint-has-more")) } else { " ".to_owned() };
            let lesson = lesson.map(|name| {
                view! {
                    <Link icon=Icon::Learn href=urls::lesson(&name)>
                        {t!("game-hint-lesson")}
                    </Link>
                }
            });
            view! {
                <p class="message hint" tabindex="0">
                    <span data-testid="hint">{words}</span>
                    <small>{more}</small>
                    {lesson}
                </p>
            }
            .into_any()
        }
        Tone::Intro => view! {
            <div class="intro">
                <p>{t!("game-intro") + &t!("list-between-sentences")}</p>
                <p class="for-mouse">{t!("game-intro-mouse")}</p>
                <p class="for-touch">{t!("game-intro-touch")}</p>
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="choice" use:pause_presses>
            {text}
            {offers.into_iter().map(|offer| view! { <OfferButton play offer /> }).collect_view()}
            {(tone == Tone::Unloaded).then(|| view! { <Reload /> })}
        </div>
    }
}

#[component]
fn OfferButton(play: Play, offer: Offer) -> impl IntoView {
    view! {
        <Button on_press=move || play.act(|session| session.take_offer(offer))>{say(&offer.label())}</Button>
    }
}

#[component]
fn SlowWork(play: Play, kind: JobKind) -> impl IntoView {
    on_cleanup(move || play.faces.message_gone());
    let label = match kind {
        JobKind::Deal => t!("game-slow-deal"),
        JobKind::Hint => t!("game-slow-hint"),
        JobKind::Odds => t!("game-slow-odds"),
    };
    view! {
        <Progress
            label
            share=play.task(kind).progress
            on_cancel=move || play.act(|session| session.cancel(kind))
        />
    }
}
