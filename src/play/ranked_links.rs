//! Where a ranked game's result leads: its rank and its board's scores, or a name to be ranked under, and its replay.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::{leaderboards::Rank, urls};
use minesweeper_session::{game::setup::Setup, ranked::game::RankedDetails};

use super::state::Play;
use crate::{
    platform::http,
    ui::{Icon, Link, Words},
};

#[component]
pub fn RankedLinks(play: Play, setup: Setup, ranked_details: RankedDetails, won: bool) -> impl IntoView {
    let RankedDetails { id, player, is_sealed, .. } = ranked_details;
    let site = play.site.read_value();
    let rank = RwSignal::new(None::<Rank>);
    if won && site.has_ranked {
        let url = urls::api(&format!("games/{id}/rank"));
        spawn_local(async move {
            rank.try_set(http::get(&url).await.ok());
        });
    }
    let is_unclaimed = won && player.is_none();
    let claim = if site.has_sign_up { "Pick a name" } else { "Sign in" };
    let label = move || match (is_unclaimed, rank.get()) {
        (true, Some(Rank { rank, .. })) => format!("{claim} for rank {rank}"),
        (true, None) => format!("{claim} to be ranked"),
        (false, Some(Rank { rank, listed: true })) => format!("Rank {rank} in Scores"),
        (false, Some(Rank { rank, listed: false })) => format!("Would rank {rank} in Scores"),
        (false, None) => "Scores".to_owned(),
    };
    let (class, icon, href) = match is_unclaimed {
        true => ("claim", Icon::User, format!("{}?game={id}", urls::account())),
        false => ("", Icon::Trophy, setup.leaderboard()),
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
                            "Replay"
                        </Link>
                    }
                })}
        </div>
    }
}
