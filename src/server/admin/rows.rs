//! The rows of `/admin`'s lists, and the forms by which it acts: a game, a player or an action in, markup out.

use leptos::prelude::*;
use minesweeper_protocol::{site::Site, urls};
use minesweeper_service::{
    accounts::player::Player,
    admin::{
        actions::labels,
        audit::{AuditAction, AuditEntry, Subject},
        lists::ListedGame,
    },
    calendar,
    games::{secrecy::Secrecy, status::GameStatus},
    store::Id,
};
use minesweeper_text::Text;
use minesweeper_words as words;

use crate::{
    server::{http::markup::seconds, profiles::history::series_name},
    ui::{say, sentence, t},
};

/// A button that does an action to the player or the game with this id. The children are more fields.
#[component]
pub fn ActionForm(
    /// The page that it is on, which is also where it leads.
    here: String,
    action: AuditAction,
    id: Id,
    label: String,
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
            <bdi>{name.unwrap_or_else(|| t!("account-a-guest").to_owned())}</bdi>
        </a>
    }
    .into_any()
}

/// The line under a player's name, which has their standing between two other notes.
pub fn notes(before: Option<Text>, player: &Player, after: Option<Text>) -> String {
    let notes = before.into_iter().chain(labels(player)).chain(after);
    notes.map(|note| say(&note)).collect::<Vec<_>>().join(" · ")
}

pub fn player(player: &Player, note: Option<Text>) -> AnyView {
    let joined = (player.joined_at > 0).then(|| calendar::minute(player.joined_at));
    view! {
        <li>
            <p>{player_link(player.id, player.name.clone())}<small>{notes(joined, player, note)}</small></p>
        </li>
    }
    .into_any()
}

pub fn game(site: &Site, here: &str, listed: &ListedGame) -> AnyView {
    let ListedGame { game, player, name, suspicion, .. } = listed;
    let id = game.game;
    let (is_won, is_open) =
        (game.status == GameStatus::Won, Secrecy::of(&game.contest, calendar::now_ms()) == Secrecy::Open);
    let facts = t!(
        "admin-game",
        board = series_name(site, game.contest.rules().board(), game.contest.rules().kind()),
        outcome = Text::choice(if is_won && !game.counted { "unscored" } else { game.status.name() }),
        time = seconds(game.time_ms),
        moves = words::moves(game.moves as u32),
    );
    let act = |action, label| view! { <ActionForm here=here.to_owned() action id label /> };
    // A sealed replay is hidden from an administrator too, so its score can also be removed from here.
    let judgement = match game.counted {
        true if is_won && (suspicion.is_some() || !is_open) => {
            Some(act(AuditAction::RemoveScore, t!("admin-remove-score")))
        }
        false if is_won && !is_open && game.contest.rules().sets_scores() => {
            Some(act(AuditAction::RestoreScore, t!("admin-restore-score")))
        }
        _ => None,
    };
    let has_replay = is_open && matches!(game.status, GameStatus::Won | GameStatus::Lost);
    view! {
        <li>
            <p>
                {player_link(*player, name.clone())}
                {suspicion.map(|suspicion| view! { <b class="sign">{say(&suspicion.text())}</b> })}
                <span>{facts}</span> <small>{say(&calendar::minute(game.finished_at))}</small>
            </p>
            <div class="acts">
                {has_replay
                    .then(|| {
                        view! {
                            <a class="button" href=urls::replay(id)>
                                {t!("admin-replay")}
                            </a>
                        }
                    })} {suspicion.map(|_| act(AuditAction::Clear, t!("admin-clear")))} {judgement}
            </div>
        </li>
    }
    .into_any()
}

pub fn audit_entry(entry: &AuditEntry) -> AnyView {
    let AuditEntry { done_at, actor, player, subject, new_name, game, .. } = entry.clone();
    let actor = match actor {
        None => t!("admin-log-command-line"),
        Some(name) if name.is_empty() => t!("admin-log-former-admin"),
        Some(name) => name,
    };
    let subject = match subject {
        Subject::Named(name) => player_link(player, Some(name)),
        Subject::Guest => player_link(player, Some(t!("admin-log-guest"))),
        Subject::Deleted => t!("admin-log-former-player", id = Text::verbatim(player)).into_any(),
    };
    let slots = [
        ("actor", view! { <bdi>{actor}</bdi> }.into_any()),
        ("subject", subject),
        ("new-name", view! { <bdi>{new_name}</bdi> }.into_any()),
    ];
    view! {
        <li>
            <p>
                <span>{sentence(&entry.text(), slots)}</span>
                <small>{say(&calendar::minute(done_at))}</small>
            </p>
            {game
                .map(|game| {
                    view! {
                        <a class="button" href=urls::replay(game)>
                            {t!("admin-replay")}
                        </a>
                    }
                })}
        </li>
    }
    .into_any()
}
