//! Who is signed in and how their daily boards stand, as the server last said. It asks again when that may have
//! changed, and at the player's midnight.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_core::Status;
use minesweeper_protocol::{
    accounts::Me,
    daily::{Attempt, Today},
};

use super::{day, state::Play};
use crate::{
    platform::{
        http,
        time::{self, Timer},
    },
    ui::{LongLivedSignal, set_if_changed},
};

/// Timers stand still while a device sleeps, and it may wake with no event. So the date is looked at this often.
const TICK_MS: u32 = 60_000;

/// The application provides it as context.
#[derive(Clone, Copy)]
pub struct Whoami {
    /// `None` until the server has answered. The first screen needs no database, so it comes without this.
    pub me: LongLivedSignal<Option<Me>>,
    /// Whether the latest question went unanswered.
    pub is_unreachable: LongLivedSignal<bool>,
    /// Until the next daily boards. It counts down a tick at a time.
    pub day_left_ms: LongLivedSignal<u32>,
    state: StoredValue<State>,
}

#[derive(Default)]
struct State {
    /// Questions are numbered, so that a slow answer cannot overwrite a later one.
    asked: u32,
    answered: u32,
    midnight: Option<Midnight>,
    tick: Timer,
}

#[derive(Clone, Copy)]
struct Midnight {
    /// By this device's date.
    at_ms: u64,
    /// The zone that it is midnight in.
    offset_minutes: i16,
}

impl Whoami {
    pub fn new() -> Self {
        Self {
            me: LongLivedSignal::new(None),
            is_unreachable: LongLivedSignal::new(false),
            day_left_ms: LongLivedSignal::new(0),
            state: StoredValue::default(),
        }
    }

    /// How the daily boards stand, once the server has said.
    pub fn today(self) -> Option<Today> {
        self.me.read().as_ref()?.daily.clone()
    }

    /// Asks now, and whenever the answer may have changed.
    pub fn follow(self, play: Play) {
        let is_daily_over = Memo::new(move |_| {
            play.summary.with(|now| now.setup.daily.is_some() && now.status != Status::Playing)
        });
        Effect::new(move |has_run: Option<()>| {
            if is_daily_over.get() || has_run.is_none() {
                self.refresh();
            }
        });
        // An untouched daily board gives way to the new day's.
        let date = Memo::new(move |_| self.today().map(|today| today.day));
        let tell_game = move || {
            if let Some(today) = self.today().filter(|_| play.summary.read().setup.daily.is_some()) {
                play.act(|session| session.take_today(today));
            }
        };
        Effect::watch(move || date.get(), move |_, _, _| untrack(tell_game), false);
        // Another tab may have signed in, or played.
        let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| self.refresh());
        let _ = use_event_listener(use_window(), ev::online, move |_| self.refresh());
        let _ = use_event_listener(use_window(), ev::focus, move |_| self.tick());
        let _ = use_event_listener(use_window(), ev::pageshow, move |_| self.tick());
    }

    /// Asks if there is anyone to see the answer.
    pub fn refresh(self) {
        if !document().hidden() && window().navigator().on_line() {
            spawn_local(async move {
                self.update().await;
            });
        }
    }

    /// Asks now, even in a hidden tab, and says whether an answer came.
    pub async fn update(self) -> bool {
        self.state.write_value().asked += 1;
        let number = self.state.read_value().asked;
        let offset_minutes = time::offset_minutes();
        let reply = http::get::<Me>(&day::api_url("me")).await;
        let is_answered = reply.is_ok();
        if number < self.state.read_value().answered {
            return is_answered;
        }
        set_if_changed(self.is_unreachable, !is_answered);
        if let Ok(mut me) = reply {
            me.daily = me.daily.map(day::with_summer_time);
            let left_ms = me.daily.as_ref().map(|today| today.next_in_ms);
            self.state.update_value(|state| {
                state.answered = number;
                state.midnight =
                    left_ms.map(|ms| Midnight { at_ms: time::date_ms() + u64::from(ms), offset_minutes });
            });
            set_if_changed(self.me, Some(me));
            self.count_down(left_ms.unwrap_or(0));
        }
        is_answered
    }

    /// Asks again if the day is over, or the player is in another zone.
    fn tick(self) {
        let Some(midnight) = self.state.read_value().midnight else { return };
        let left_ms = midnight.at_ms.saturating_sub(time::date_ms()).try_into().unwrap_or(u32::MAX);
        self.count_down(left_ms);
        if left_ms == 0 {
            self.forget_attempts();
        }
        if left_ms == 0 || midnight.offset_minutes != time::offset_minutes() {
            self.refresh();
        }
    }

    fn count_down(self, left_ms: u32) {
        set_if_changed(self.day_left_ms, left_ms);
        let wait_ms = if left_ms == 0 { TICK_MS } else { TICK_MS.min(left_ms.saturating_add(200)) };
        let next = time::after(wait_ms, move || self.tick());
        std::mem::replace(&mut self.state.write_value().tick, next).cancel();
    }

    /// Yesterday's results must not stand as today's, even if the server cannot be reached.
    fn forget_attempts(self) {
        let mut me = self.me.get_untracked();
        for board in me.iter_mut().filter_map(|me| me.daily.as_mut()).flat_map(|today| &mut today.boards) {
            (board.attempt, board.time_ms) = (Attempt::Unplayed, None);
        }
        set_if_changed(self.me, me);
    }
}
