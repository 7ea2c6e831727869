//! A racer's own round: their game on the board, and the rivals in the dock, whose size never changes.

use leptos::prelude::*;
use minesweeper_core::{Board as Size, Status};
use minesweeper_protocol::races::RacerStatus;
use minesweeper_session::{
    game::message::{Message, Offer, Tone},
    race::{feed::FeedState, words},
    session::Session,
};
use minesweeper_text::{Text, text};

use super::{
    forms::LeaveOrEnd,
    room::{Refusal, Room},
    standings::{Bars, Standings},
};
use crate::{
    board::{Board, Extras, Input},
    play::{Clock, Play, StatusBar, Tools, connect, status_class},
    ui::{Button, Dialog, Glyph, Icon, Link, Words, pause_presses, rescue_focus, say, set_if_changed, t},
};

/// The race's clock, which is the same for everyone and does not wait for a first move.
#[derive(Clone, Copy)]
struct RaceTimer {
    room: Room,
    play: Play,
    clock: Clock,
    /// The seconds until the start, and then 0.
    count: RwSignal<u32>,
}

impl RaceTimer {
    fn show(self) {
        let clock_ms = self.room.clock_ms().unwrap_or(0);
        let shows_tenths = self.play.settings.read().shows_tenths;
        let again = move || untrack(|| self.show());
        set_if_changed(self.count, clock_ms.min(0).unsigned_abs().div_ceil(1000));
        let own = self.room.read(|view| view.own().map(|own| (own.status, own.time_ms)));
        match own {
            // The remainder has the clock call back on each whole second of the countdown.
            _ if clock_ms < 0 => {
                self.clock.show((clock_ms.rem_euclid(1000) as u32, true), false, again);
            }
            Some((_, Some(time_ms))) => self.clock.show((time_ms, false), shows_tenths, again),
            _ => {
                let is_running = own.is_some_and(|(status, _)| status == RacerStatus::Playing);
                self.clock.show((clock_ms as u32, is_running), shows_tenths, again);
            }
        }
    }
}

/// The one line above the bars.
fn status_line(room: Room, message: &Message) -> (Text, bool) {
    if *room.feed_state.read() == FeedState::Lost || message.offers.contains(&Offer::SwitchToPractice) {
        (text!("race-reconnecting-moves"), true)
    } else if matches!(message.tone, Tone::Warning | Tone::ChordRefused) {
        (message.words.clone(), true)
    } else {
        (room.read(words::own_race), false)
    }
}

/// `play` is the page's own, which has the settings.
#[component]
pub fn OwnRound(play: Play, room: Room, board: Size, game: String) -> impl IntoView {
    let racer = Play::new(play.peek(|session| session.for_race(board, game)));
    connect(racer);
    Effect::new(move || {
        play.settings.track();
        untrack(|| racer.act(Session::storage_changed));
    });
    let race_timer = RaceTimer { room, play, clock: Clock::new(), count: RwSignal::new(1) };
    untrack(|| race_timer.show());
    Effect::new(move || race_timer.show());
    Effect::new(|| request_animation_frame(rescue_focus));

    // A session whose game the server has refused has turned to practice.
    let is_open = move || race_timer.count.get() == 0 && racer.summary.read().setup.ranked;
    let take = move |input| {
        if matches!(input, Input::Gesture(..) | Input::Preview(_)) && untrack(is_open) {
            racer.take_input(input);
        }
    };
    let status = move || racer.summary.read().status;
    let has_standings = RwSignal::new(false);
    let status_line = move || status_line(room, &racer.summary.read().message);
    let count = move || race_timer.count.get();
    let start = move || room.read(|view| view.start);
    let has_started = Memo::new(move |_| count() == 0);
    let announce = move |_: &bool, _: Option<&bool>, _| {
        if let Some(start) = untrack(start) {
            racer.faces.say(text!("race-go-spoken", cell = start));
        }
    };
    Effect::watch(move || has_started.get(), announce, false);
    let replay = move || room.read(|view| view.own()?.replay.clone());
    let call = move || if count() > 3 { t!("race-ready") } else { say(&count().into()) };
    view! {
        <main
            class=move || status_class(status())
            data-race=""
            data-counters
            style=move || racer.faces.size_style()
            data-no-clock=move || play.settings.read().hides_clock
        >
            <h1 class="unseen">{t!("race-title")}</h1>
            <StatusBar
                mines_left=racer.faces.mines_left
                time=race_timer.clock.text
                moves=move || racer.summary.read().moves
                status
            >
                <span class="face">
                    <Glyph icon=Icon::Face />
                </span>
            </StatusBar>
            <Board
                faces=racer.faces
                controls=play.controls
                on_input=take
                ready=is_open
                extras=Extras {
                    time: Some(race_timer.clock.text.into()),
                    ..Extras::default()
                }
            />
            <div class="dock">
                <div class="controls">
                    <div class="rivals">
                        <Show when=move || { count() > 0 }>
                            <p class="countdown" role="timer" aria-live="assertive" data-testid="countdown">
                                <b>
                                    <Words text=call />
                                </b>
                            </p>
                            <p>
                                <Words text=move || {
                                    start()
                                        .map(|start| t!("race-first-cell", cell = start))
                                        .unwrap_or_default()
                                } />
                            </p>
                        </Show>
                        <Show when=move || count() == 0>
                            <p
                                class=move || if status_line().1 { "warning" } else { "" }
                                data-testid="news"
                                aria-live=move || if status_line().1 { "polite" } else { "off" }
                            >
                                <Words text=move || say(&status_line().0) />
                            </p>
                            <Bars room />
                        </Show>
                    </div>
                    <div class="race-tools">
                        <Show when=move || {
                            racer.summary.with(|now| now.setup.ranked && now.status == Status::Playing)
                        }>
                            <Tools play=racer />
                        </Show>
                        <For each=replay key=String::clone let:game>
                            <Link
                                use:pause_presses
                                class="button"
                                icon=Icon::Review
                                href=room.replay_page(&game)
                            >
                                {t!("race-review")}
                            </Link>
                        </For>
                        <Button icon=Icon::Race on_press=move || has_standings.set(true)>
                            {t!("race-standings")}
                        </Button>
                    </div>
                </div>
            </div>
        </main>
        <Dialog title=t!("race-standings") open=has_standings>
            <div class="stack">
                <Standings room />
                <TimeLimit room />
                <Refusal requests=room.requests />
                <LeaveOrEnd room />
            </div>
        </Dialog>
    }
}

#[component]
pub fn TimeLimit(room: Room) -> impl IntoView {
    let words = move || {
        let minutes = room.read(|view| view.limit_ms / 60_000);
        t!("race-rules", minutes = minutes)
    };
    view! {
        <small>
            <Words text=words />
        </small>
    }
}
