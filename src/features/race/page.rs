//! `/race/{id}`: picks the screen of the race that the visitor is to see.

use leptos::{html::Main, prelude::*};
use minesweeper_core::Board;
use minesweeper_protocol::{
    races::{RaceStatus, RaceView, RacerStatus},
    urls,
};
use minesweeper_session::race::{feed::FeedState, words};
use minesweeper_text::{Text, text};

use super::{
    forms::{Join, LeaveOrEnd, StartRound},
    invite::Invite,
    podium::Podium,
    room::{Refusal, Room},
    round::{OwnRound, TimeLimit},
    standings::Standings,
};
use crate::{
    platform::{dom, time},
    play::{Play, RaceSeat, Seat},
    ui::{Fold, Icon, Link, Words, pause_presses, say, set_if_changed, t},
};

/// How long the last move stays in view before the podium takes its place.
const LINGER_MS: u32 = 1400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    Gone(Text),
    Lobby(Board),
    OwnRound(Board, String),
    Watching(Board),
    /// With the number of its round.
    Podium(Board, u32),
}

impl Screen {
    fn of(view: &RaceView) -> Self {
        let is_stopped = view.own().is_some_and(|own| own.status == RacerStatus::Stopped);
        match (view.status, &view.game) {
            (RaceStatus::Waiting, _) => Self::Lobby(view.board),
            (RaceStatus::Finished, _) => Self::Podium(view.board, view.round),
            (_, Some(game)) if !is_stopped => Self::OwnRound(view.board, game.clone()),
            _ => Self::Watching(view.board),
        }
    }
}

#[component]
pub fn RacePage(play: Play, id: String) -> impl IntoView {
    let room = Room::follow(id);
    keep_seat(room);
    let due = Memo::new(move |_| match room.feed_state.get() {
        FeedState::Refused(words) => Screen::Gone(words),
        _ => room.read(Screen::of),
    });
    let shown = RwSignal::new(Screen::Loading);
    let has_just_ended = StoredValue::new(false);
    Effect::new(move || {
        let due = due.get();
        let before = shown.get_untracked();
        has_just_ended.set_value(before != Screen::Loading);
        room.requests.refusal.set(None);
        if matches!((&before, &due), (Screen::OwnRound(..), Screen::Podium(..))) {
            let timer = time::after(LINGER_MS, move || set_if_changed(shown, due));
            on_cleanup(move || timer.cancel());
        } else {
            set_if_changed(shown, due);
        }
    });
    let was_seated = StoredValue::new(false);
    let draw = move |screen| {
        match screen {
        Screen::Loading => {
            let words = move || {
                if *room.feed_state.read() == FeedState::Lost { t!("race-offline") } else { t!("race-loading") }
            };
            view! {
                <main class="page race-page">
                    <h1>{t!("race-title")}</h1>
                    <p role="status">
                        <Words text=words />
                    </p>
                </main>
            }.into_any()
        }
        Screen::Gone(words) => view! {
            <main class="page narrow">
                <h1>{t!("race-gone-heading")}</h1>
                <p role="alert">{say(&words)}</p>
                <Link class="button primary" icon=Icon::Race href=urls::new_race()>
                    {t!("race-open")}
                </Link>
            </main>
        }
        .into_any(),
        Screen::OwnRound(board, game) => view! { <OwnRound play room board game /> }.into_any(),
        screen @ (Screen::Lobby(board) | Screen::Watching(board) | Screen::Podium(board, _)) => {
            view! { <RoomScreen play room board screen has_just_ended=has_just_ended.get_value() was_seated /> }.into_any()
        }
    }
    };
    let is_seated = Memo::new(move |_| room.read(|view| view.you.is_some()));
    Effect::new(move || {
        if is_seated.get() {
            was_seated.set_value(true);
            // A Join whose reply was lost may have worked all the same.
            room.requests.refusal.set(None);
        }
    });
    view! {
        <For each=move || [shown.get()] key=Screen::clone children=draw />
        <News room />
    }
}

/// Tells the other pages whether the visitor has a seat here. Looking at another race leaves that seat alone.
fn keep_seat(room: Room) {
    let race_seat = expect_context::<RaceSeat>();
    let round = Memo::new(move |_| room.read(|view| Some(view.you.map(|_| view.round))));
    Effect::new(move || {
        let race = room.id.get_value();
        match round.get() {
            Some(Some(round)) => race_seat.set(Some(Seat { race, round })),
            Some(None) if race_seat.seat.get_untracked().is_some_and(|seat| seat.race == race) => {
                race_seat.set(None)
            }
            _ => {}
        }
    });
}

/// Tells a screen reader who arrives, leaves or finishes.
#[component]
fn News(room: Room) -> impl IntoView {
    let news = RwSignal::new(String::new());
    let tell = move |now: &Option<RaceView>, before: Option<&Option<RaceView>>, _| {
        let said =
            before.and_then(Option::as_ref).zip(now.as_ref()).map(|(before, now)| words::news(before, now));
        if let Some(said) = said.filter(|said| !said.is_empty()) {
            news.set(say(&said));
        }
    };
    Effect::watch(move || room.view.get(), tell, false);
    view! {
        <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="race-news">
            <Words text=news />
        </p>
    }
}

/// Every screen but the board: a heading, the way in or on, and the players.
#[component]
fn RoomScreen(
    play: Play,
    room: Room,
    board: Board,
    screen: Screen,
    has_just_ended: bool,
    was_seated: StoredValue<bool>,
) -> impl IntoView {
    let is_lobby = matches!(screen, Screen::Lobby(_));
    let is_over = matches!(screen, Screen::Podium(..));
    let is_seated = move || room.read(|view| view.you.is_some());
    let heading = move || match (is_lobby, is_over) {
        (true, _) if is_seated() => t!("race-lobby-heading"),
        (true, _) => t!("race-invited-heading"),
        (_, true) => say(&room.read(words::verdict)),
        _ => t!("race-watching-heading"),
    };
    let (round, layouts) = untrack(|| room.read(|view| (view.round, words::layouts(view))));
    let title = play.site.read_value().title_of(board);
    let about = if is_lobby {
        text!("race-about", board = title, mines = board.mines())
    } else {
        text!("race-about-round", round = round, board = title, mines = board.mines())
    };
    let about = say(&Text::sentences([about, layouts]));
    if has_just_ended {
        Effect::new(|| dom::focus_first("h1"));
    }
    let shows_invite = move || is_lobby && room.read(RaceView::is_host);
    // The screen may have taken a board's place, and a seat puts Leave where Join was.
    let main = NodeRef::<Main>::new();
    let has_seat = Memo::new(move |_| is_seated());
    Effect::new(move || {
        has_seat.get();
        if let Some(main) = main.get() {
            pause_presses(main.into());
        }
    });
    view! {
        <main class="page race-page" node_ref=main>
            <div>
                <h1 tabindex="-1">
                    <Words text=heading />
                </h1>
                <small>{about}</small>
            </div>
            <Show when=move || *room.feed_state.read() == FeedState::Lost>
                <p class="toast lasting" role="status">
                    {t!("race-reconnecting")}
                </p>
            </Show>
            {is_over.then(|| view! { <Podium room has_just_ended /> })}
            <Show when=move || {
                !is_seated()
            }>
                {was_seated
                    .get_value()
                    .then(|| {
                        view! { <p role="alert">{t!("race-unseated")}</p> }
                    })} <Join room />
            </Show>
            <Show when=shows_invite>
                <Invite room />
            </Show>
            <Show when=move || is_seated() && (is_lobby || is_over)>
                <StartRound play room from=board is_rematch=is_over />
            </Show>
            <Show when=move || is_seated() && !is_lobby && !is_over>
                <p>{t!("race-in-next-round")}</p>
                <Refusal requests=room.requests />
            </Show>
            <Standings room />
            <TimeLimit room />
            <Show when=move || !shows_invite()>
                <Fold label=t!("race-invite")>
                    <Invite room />
                </Fold>
            </Show>
            <LeaveOrEnd room />
        </main>
    }
}
