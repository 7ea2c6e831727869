//! The rows of `/admin`'s lists, and the forms by which it acts: a game, a player or an action in, markup out.

use leptos::prelude::*;
use minesweeper_protocol::{site::Site, urls};
use minesweeper_service::{
    accounts::player::Player,
    admin::{
        actions::labels,
        audit::{AuditAction, AuditEntry},
        lists::ListedGame,
    },
    calendar,
    games::{secrecy::Secrecy, status::GameStatus, suspicion::Suspicion},
    store::Id,
};
use minesweeper_words as words;

use crate::server::{http::markup::seconds, profiles::history::series_name};

/// A button that does an action to the player or the game with this id. The children are more fields.
#[component]
pub fn ActionForm(
    /// The page that it is on, which is also where it leads.
    here: String,
    action: AuditAction,
    id: Id,
    label: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let class = if matches!(action, AuditAction::Ban | AuditAction::RemoveScore | AuditAction::ResetPassword)
    {
        "warning"
    } else {
        ""
    };
    view! {
        <form class="act" method="post" action=here>
            <input type="hidden" name="action" value=action.key() />
            <input type="hidden" name="id" value=id.to_string() />
            {children.map(|fields| fields())}
            <button tabindex="0" class=class>
                {label}
            </button>
        </form>
    }
    .into_any()
}

fn player_link(id: Id, name: Option<String>) -> AnyView {
    view! {
        <a href=urls::admin_player(id)>
            <bdi>{name.unwrap_or_else(|| "A guest".to_owned())}</bdi>
        </a>
    }
    .into_any()
}

pub fn player(player: &Player, note: Option<String>) -> AnyView {
    let joined = (player.joined_at > 0).then(|| calendar::minute(player.joined_at));
    let notes: Vec<String> =
        joined.into_iter().chain(labels(player).into_iter().map(String::from)).chain(note).collect();
    view! {
        <li>
            <p>{player_link(player.id, player.name.clone())}<small>{notes.join(" · ")}</small></p>
        </li>
    }
    .into_any()
}

pub fn game(site: &Site, here: &str, listed: &ListedGame) -> AnyView {
    let ListedGame { game, player, name, suspicion, .. } = listed;
    let id = game.game;
    let (is_won, is_open) =
        (game.status == GameStatus::Won, Secrecy::of(&game.contest, calendar::now_ms()) == Secrecy::Open);
    let facts = format!(
        "{}: {}{} in {}, {}",
        series_name(site, game.contest.rules().board(), game.contest.rules().kind()),
        game.status.name(),
        if is_won && !game.counted { " (no score)" } else { "" },
        seconds(game.time_ms),
        words::moves(game.moves as u32),
    );
    let suspicion = match suspicion.as_deref() {
        Some(suspicion) if suspicion == Suspicion::Speed.name() => Some("Faster than a person"),
        Some(suspicion) if suspicion == Suspicion::Rhythm.name() => Some("Evenly spaced moves"),
        _ => None,
    };
    let act = |action, label| view! { <ActionForm here=here.to_owned() action id label /> };
    // A sealed replay is hidden from an administrator too, so its score can also be removed from here.
    let judgement = match game.counted {
        true if is_won && (suspicion.is_some() || !is_open) => {
            Some(act(AuditAction::RemoveScore, "Remove score"))
        }
        false if is_won && !is_open && game.contest.rules().sets_scores() => {
            Some(act(AuditAction::RestoreScore, "Put back"))
        }
        _ => None,
    };
    let has_replay = is_open && matches!(game.status, GameStatus::Won | GameStatus::Lost);
    view! {
        <li>
            <p>
                {player_link(*player, name.clone())}
                {suspicion.map(|suspicion| view! { <b class="sign">{suspicion}</b> })} <span>{facts}</span>
                <small>{calendar::minute(game.finished_at)}</small>
            </p>
            <div class="acts">
                {has_replay
                    .then(|| {
                        view! {
                            <a class="button" href=urls::replay(id)>
                                "Replay"
                            </a>
                        }
                    })} {suspicion.map(|_| act(AuditAction::Clear, "Let it stand"))} {judgement}
            </div>
        </li>
    }
    .into_any()
}

pub fn audit_entry(entry: &AuditEntry) -> AnyView {
    let AuditEntry { done_at, actor, action, player, subject, new_name, game, .. } = entry.clone();
    let actor = match actor {
        None => "The command line".to_owned(),
        Some(name) if name.is_empty() => "A former administrator".to_owned(),
        Some(name) => name,
    };
    let subject = match subject.is_empty() {
        true => format!("a former player ({player})").into_any(),
        false => player_link(player, Some(subject)),
    };
    view! {
        <li>
            <p>
                <span>
                    <bdi>{actor}</bdi>
                    {format!(" {} ", action.words())}
                    {subject}
                    {new_name
                        .map(|name| {
                            view! {
                                " to "
                                <bdi>{name}</bdi>
                            }
                        })}
                </span>
                <small>{calendar::minute(done_at)}</small>
            </p>
            {game
                .map(|game| {
                    view! {
                        <a class="button" href=urls::replay(game)>
                            "Replay"
                        </a>
                    }
                })}
        </li>
    }
    .into_any()
}
