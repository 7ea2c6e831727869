//! The one message beside a game in play: the session's, unless ranked play has not loaded or work is slow.

use leptos::prelude::*;
use minesweeper_session::{
    effect::Lane,
    message::{Message, Offer, Tone},
};

use super::state::Play;
use crate::ui::{Button, Keyed, LoadFailure, Loader, Progress, Reload, Warning, effect};

#[derive(Clone, PartialEq)]
enum Topic {
    NoRankedPlay,
    Slow(Lane),
    Session(Message),
}

fn topic(play: Play, connection: Loader) -> Topic {
    let summary = play.summary.read();
    let slow = Lane::ALL.into_iter().find(|&lane| play.task(lane).progress.get().is_some());
    match slow {
        _ if summary.setup.ranked && connection.has_failed() => Topic::NoRankedPlay,
        Some(lane) => Topic::Slow(lane),
        None => Topic::Session(summary.message.clone()),
    }
}

#[component]
pub fn Messages(play: Play, connection: Loader) -> impl IntoView {
    // It is drawn again only when it changes, so that a warning is not spoken with every move.
    let (shown, changes) = (std::cell::RefCell::new(untrack(|| topic(play, connection))), RwSignal::new(0));
    effect(move || {
        let topic = topic(play, connection);
        if shown.replace(topic.clone()) != topic {
            changes.update(|changes| *changes += 1);
        }
    });
    let draw = move || match topic(play, connection) {
        Topic::Session(Message { tone: Tone::Silent, offers, .. }) if offers.is_empty() => ().into_any(),
        Topic::Session(message) => view! { <Said play message /> }.into_any(),
        Topic::Slow(lane) => view! { <SlowWork play lane /> }.into_any(),
        Topic::NoRankedPlay => view! {
            <LoadFailure name="Ranked play" on_retry=move || connection.load()>
                <OfferButton play offer=Offer::SwitchToPractice />
            </LoadFailure>
        }
        .into_any(),
    };
    view! { <div class="messages"><Keyed key=move || changes.get()>{draw()}</Keyed></div> }
}

#[component]
fn Said(play: Play, message: Message) -> impl IntoView {
    let Message { tone, words, offers } = message;
    let text = match tone {
        Tone::Silent | Tone::Note => view! { <p>{words}</p> }.into_any(),
        Tone::Warning | Tone::Unloaded => view! { <Warning words /> }.into_any(),
        Tone::Hint { has_more } => {
            let more = if has_more { " Press Hint again for more." } else { "" };
            view! { <p class="message hint" tabindex="0"><span data-testid="hint">{words}</span><small>{more}</small></p> }.into_any()
        }
        Tone::Intro => view! {
            <div class="message intro">
                <p>"Open every safe cell. A number counts the mines that touch it."</p>
                <p class="for-mouse">"Right-click to flag a mine."</p>
                <p class="for-touch">"Hold a cell to flag it."</p>
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="choice">
            {text}
            {offers.into_iter().map(|offer| view! { <OfferButton play offer /> }.into_any()).collect_view()}
            {(tone == Tone::Unloaded).then(|| view! { <Reload /> }.into_any())}
        </div>
    }
}

#[component]
fn OfferButton(play: Play, offer: Offer) -> impl IntoView {
    view! { <Button on_press=move || play.act(|session| session.take_offer(offer))>{offer.label()}</Button> }
}

#[component]
fn SlowWork(play: Play, lane: Lane) -> impl IntoView {
    let label = match lane {
        Lane::Deal => "Looking for a no-guess board…",
        Lane::Hint => "Looking for a hint…",
        Lane::Odds => "Working out the odds…",
    };
    view! { <Progress label share=play.task(lane).progress on_cancel=move || play.act(|session| session.cancel(lane)) /> }
}
