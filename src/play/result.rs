//! The panel after a win or a loss: the figures, the bests, why it was lost, and what to do next.
//! It takes the place of the controls, so the board stays in view.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::{Game, Score, Status, Verdict};
use minesweeper_engine::{Answer, Job};
use minesweeper_session::{
    bests::{self, Beaten},
    effect::Mark,
    mode::Outcome,
    ranked::Listing,
    request::link_to,
    session::Session,
    setup::{Origin, Setup},
    summary::Summary,
    words,
};

use super::{state::Play, task::Task};
use crate::{
    platform::{chunk::chunk, device::Browser, events::handler, feedback, history, time},
    ui::{Button, Figure, Icon, Link, View, When, effect, live},
};

chunk!(pub static RESULT: View = result, in result, style = include_str!("result.css"));

fn result() -> AnyView {
    let play = expect_context::<Play>();
    let outcome = play.peek(|session| session.mode().outcome().cloned());
    outcome.map(|outcome| view! { <ResultPanel play outcome /> }).into_any()
}

/// The text to share, and whether it reached the clipboard.
type Shared = Option<(String, bool)>;

#[component]
fn ResultPanel(play: Play, outcome: Outcome) -> impl IntoView {
    let Summary { setup, origin, .. } = play.summary.get_untracked();
    let (Outcome { game, beaten, listing }, shared) = (outcome, RwSignal::new(None));
    let (score, won) = (game.score(), game.status() == Status::Won);
    let text = share_text(&game, listing.as_ref());
    let share = move || {
        let text = text.clone();
        spawn_local(async move {
            let copied = feedback::copy(&text).await;
            shared.try_set(Some((text, copied)));
        });
    };
    let layout = game.layout().cloned();
    let retry = move || {
        if let Some(layout) = layout.clone() {
            play.act(|session| session.practise(&Game::with_layout(layout)));
        }
    };
    // A look at a game that was over already, such as today's daily, may have interrupted another.
    let can_go_back = move || play.summary.read().can_go_back;
    view! {
        <section class="result" aria-label="Result" data-testid="result">
            <Headline play game shared is_ranked=setup.ranked />
            <Figures score />
            {setup.daily.is_none().then(|| view! { <BestLine setup origin beaten /> })}
            {listing.map(|listing| view! { <RankedLinks setup listing won /> })}
            <div class="actions">
                <Button icon=Icon::Review on_press=move || play.act(|session| session.set_reviewing(true))>"Review"</Button>
                <Button icon=Icon::Undo on_press=retry>"Retry"</Button>
                <Button icon=Icon::Share on_press=share>"Share"</Button>
                <When is=can_go_back>
                    <Button class="primary" icon=Icon::Play on_press=move || play.act(Session::go_back)>"Back to my game"</Button>
                </When>
                <When is=move || !can_go_back()>
                    <Button class="primary" icon=Icon::Again on_press=move || play.act(Session::play_again)>"Play again"</Button>
                </When>
            </div>
        </section>
    }
}

/// The solver's verdict on the move that lost a game, once it has one. It marks a cell that was safe.
fn judge_loss(play: Play, game: &Game) -> RwSignal<Option<String>> {
    let (sentence, task) = (RwSignal::new(None), Task::new());
    let lost = Job::review(game).zip(game.moves().last()).filter(|_| game.status() == Status::Lost);
    let Some((job, fatal)) = lost.map(|(job, timed)| (job, timed.play.cell)) else { return sentence };
    let take = move |answer| {
        let Some(Answer::Review(verdicts)) = answer else { return };
        let Some(&Some(verdict)) = verdicts.last() else { return };
        if let Verdict::AvoidableGuess { safe: Some(safe), .. } = verdict {
            play.faces.mark(&[(safe, Mark::Safe)]);
            // The fatal move matters more than the safe cell.
            play.faces.spotlight.set(Some(fatal));
        }
        sentence.set(Some(words::verdict(verdict, fatal, true)));
    };
    // This panel may have covered it.
    effect(move || play.faces.spotlight.set(Some(fatal)));
    time::after_paint(move || task.run(job, Box::new(take)));
    on_cleanup(move || task.cancel());
    sentence
}

#[component]
fn Headline(play: Play, game: Game, shared: RwSignal<Shared>, is_ranked: bool) -> impl IntoView {
    let verdict = judge_loss(play, &game);
    let plain = match (game.status(), is_ranked) {
        (Status::Won, true) => "A ranked win!",
        (Status::Won, false) => "You cleared the board!",
        _ => "You hit a mine.",
    };
    live(move || {
        let Some((text, copied)) = shared.get() else {
            return view! { <p class="verdict">{verdict.get().unwrap_or_else(|| plain.to_owned())}</p> }
                .into_any();
        };
        let select = handler(|event| event.target().into_iter().for_each(|input| input.select_text()));
        view! {
            <div class="share" role="status">
                {if copied { "Copied" } else { "Copy this" }}
                <input readonly aria-label="To share" data-testid="share" value=text on:focus=select />
            </div>
        }
        .into_any()
    })
}

#[component]
fn Figures(score: Score) -> impl IntoView {
    let Score { bbbv, cleared, .. } = score;
    let bbbv = if cleared == bbbv { bbbv.to_string() } else { format!("{cleared}/{bbbv}") };
    let efficiency = format!("{}%", (score.efficiency() * 100.0).round() as u32);
    view! {
        <dl class="figures">
            <Figure label="Time" test_id="result-time" value=format!("{} s", words::seconds(score.time_ms)) />
            <Figure label="Moves" test_id="result-moves" value=score.moves.to_string() />
            <Figure label="3BV" test_id="result-bbbv" value=bbbv />
            <Figure label="3BV/s" test_id="result-rate" value=words::hundredths(score.bbbv_per_second()) />
            <Figure label="Efficiency" test_id="result-efficiency" value=efficiency />
        </dl>
    }
}

#[component]
fn BestLine(setup: Setup, origin: Origin, beaten: Beaten) -> impl IntoView {
    let best = bests::best(&Browser, setup);
    let best = best.map(|best| format!("{} s, {}", words::seconds(best.time_ms), words::moves(best.moves)));
    let label = match (beaten.time, beaten.moves) {
        (true, true) => "New personal best",
        (true, false) => "New best time",
        (false, true) => "New fewest moves",
        (false, false) => "Personal best",
    };
    let note = if origin == Origin::Fresh { "" } else { " (this game sets none)" };
    let class = if beaten.time || beaten.moves { "best new" } else { "best" };
    view! { <p class=class>{format!("{label}: {}{note}", best.as_deref().unwrap_or("none yet"))}</p> }
}

#[component]
fn RankedLinks(setup: Setup, listing: Listing, won: bool) -> impl IntoView {
    let (class, icon, href, label) = match listing.player {
        None if won => {
            ("claim", Icon::User, format!("/account?game={}", listing.id), "Pick a name to be ranked")
        }
        _ => ("", Icon::Trophy, setup.leaderboard(), "Leaderboard"),
    };
    view! {
        <div class="links">
            <Link class icon href>{label}</Link>
            <Link icon=Icon::Play href=format!("/replay/{}", listing.id)>"Replay"</Link>
        </div>
    }
}

/// A daily result gives no link and no layout, so that it spoils nothing.
fn share_text(game: &Game, listing: Option<&Listing>) -> String {
    let Some(day) = listing.and_then(|listing| listing.day.as_ref()) else {
        return history::origin() + &game.layout().map(link_to).unwrap_or_default();
    };
    let (score, board) = (game.score(), game.board());
    let result = match game.status() {
        Status::Won => {
            format!("cleared in {} s and {}", words::seconds(score.time_ms), words::moves(score.moves))
        }
        _ => format!("lost with {}% cleared", u32::from(score.cleared) * 100 / u32::from(score.bbbv.max(1))),
    };
    format!("Minesweeper daily {day}, {board}: {result}. {}/daily", history::origin())
}
