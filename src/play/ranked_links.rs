//! Where a ranked game's result leads: its rank and its board's scores, or a name to be ranked under, and its replay.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::{leaderboards::Rank, urls};
use minesweeper_session::{game::setup::Setup, ranked::game::RankedDetails};

use super::state::Play;
use crate::{
    platform::http,
    ui::{Icon, Link, Words, t},
};

#[component]
pub fn RankedLinks(play: Play, setup: Setup, ranked_details: RankedDetails, won: bool) -> impl IntoView {
    let RankedDetails { id, player, is_sealed, day, .. } = ranked_details;
    let site = play.site.read_value();
    let rank = RwSignal::new(None::<Rank>);
    if won && site.has_ranked {
        let url = urls::api(&format!("games/{id}/rank"));
        spawn_local(async move {
            rank.try_set(http::get(&url).await.ok());
        });
    }
    let is_unclaimed = won && player.is_none();
    let has_sign_up = site.has_sign_up;
    let label = move || match (is_unclaimed, rank.get()) {
        (true, Some(Rank { rank, .. })) if has_sign_up => t!("ranked-sign-up-for-rank", rank = rank),
        (true, Some(Rank { rank, .. })) => t!("ranked-sign-in-for-rank", rank = rank),
        (true, None) if has_sign_up => t!("ranked-sign-up"),
        (true, None) => t!("ranked-sign-in"),
        (false, Some(Rank { rank, listed: true })) => t!("ranked-rank", rank = rank),
        (false, Some(Rank { rank, listed: false })) => t!("ranked-would-rank", rank = rank),
        (false, None) => t!("place-scores"),
    };
    let (class, icon, href) = match is_unclaimed {
        true => ("claim", Icon::User, format!("{}?game={id}", urls::account())),
        false => ("", Icon::Trophy, day.map_or_else(|| setup.leaderboard(), urls::daily_on)),
    };
    view! {
        <div class="links">
            {site
                .has_ranked
                .then(|| {
                    view! {
                        <span aria-live="polite">
                            <Link class icon href>
                                <Words text=label />
                            </Link>
                        </span>
                    }
                })}
            {(!is_sealed)
                .then(|| {
                    view! {
                        <Link icon=Icon::Play href=urls::replay(&id)>
                            {t!("ranked-replay")}
                        </Link>
                    }
                })}
        </div>
    }
}
