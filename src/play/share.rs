//! The Share button of a result: a finished game in; a link or a daily result to the share sheet or the clipboard.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Game;
use minesweeper_protocol::{date::Date, urls};
use minesweeper_session::{
    game::{challenge, daily_share::DailyResult},
    ranked::game::RankedDetails,
};

use super::{me::Whoami, result_card::SharedText, state::Play};
use crate::{
    platform::{feedback, history},
    ui::{Button, Icon, say, t},
};

#[derive(Clone)]
pub enum Shared {
    /// The path and query of the layout. A win's carries its time.
    Link(String),
    /// It leads to the day's boards, where a friend gets a layout of their own.
    Daily(DailyResult),
}

pub fn date_of(ranked_details: &RankedDetails) -> Option<Date> {
    ranked_details.day.as_ref()?.parse().ok()
}

impl Shared {
    pub fn of(game: &Game, ranked_details: Option<&RankedDetails>) -> Self {
        match ranked_details.and_then(date_of) {
            Some(date) => Self::Daily(DailyResult::of(date, game)),
            None => Self::Link(challenge::link(game).unwrap_or_default()),
        }
    }

    /// The link stays out of the sentences, where an invisible mark of direction could cling to it.
    fn text(&self, site: &str, streak: u32) -> String {
        match self {
            Self::Link(link) => history::origin() + link,
            Self::Daily(result) => {
                let lines: String = result.lines(site, streak).iter().map(|line| say(line) + "\n").collect();
                lines + &history::origin() + &urls::daily()
            }
        }
    }
}

/// Where there is no share sheet it copies the text, and puts it in `shared_text` to be shown.
#[component]
pub fn Share(play: Play, shared: Shared, shared_text: RwSignal<Option<SharedText>>) -> impl IntoView {
    let whoami = expect_context::<Whoami>();
    let share = move || {
        // The streak is read now, since the server counts this game in it only after the result is drawn.
        let streak = untrack(|| whoami.today()).map_or(0, |today| today.streak);
        let text = shared.text(&play.site.read_value().name, streak);
        spawn_local(async move {
            if !feedback::share(&text).await {
                let is_copied = feedback::copy(&text).await;
                shared_text.try_set(Some(SharedText { text, is_copied }));
            }
        });
    };
    view! {
        <Button icon=Icon::Share on_press=share>
            {t!("result-share")}
        </Button>
    }
}
