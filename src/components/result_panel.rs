//! The panel after a win or a loss: the figures, the bests, why it was lost, and what to do next.
//! It takes the place of the controls, so the board stays in view.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::{Game, Score, Status, Verdict};

use super::widgets::{button, effect, figure, link, live, nothing, row, text};
use crate::{
    browser,
    play::{Origin, Outcome, Play, bests::Standing, board_manager::Mark, request::link_to, words},
};

fn figures(score: Score) -> Vec<AnyView> {
    let bbbv = if score.cleared == score.bbbv {
        score.bbbv.to_string()
    } else {
        format!("{}/{}", score.cleared, score.bbbv)
    };
    vec![
        figure("Time", "result-time", Signal::stored(format!("{} s", words::seconds(score.time_ms)))),
        figure("Moves", "result-moves", Signal::stored(score.moves.to_string())),
        figure("3BV", "result-bbbv", Signal::stored(bbbv)),
        figure("3BV/s", "result-rate", Signal::stored(words::hundredths(score.bbbv_per_second()))),
        figure(
            "Efficiency",
            "result-efficiency",
            Signal::stored(format!("{}%", (score.efficiency() * 100.0).round() as u32)),
        ),
    ]
}

fn best_line(standing: Standing, origin: Origin) -> String {
    let best =
        standing.best.map(|best| format!("{} s, {}", words::seconds(best.time_ms), words::moves(best.moves)));
    let label = match (standing.new_time, standing.new_moves) {
        (true, true) => "New personal best",
        (true, false) => "New best time",
        (false, true) => "New fewest moves",
        (false, false) => "Personal best",
    };
    let note = if origin == Origin::Fresh { "" } else { " (this game sets none)" };
    format!("{label}: {}{note}", best.as_deref().unwrap_or("none yet"))
}

/// A daily result gives no link and no layout, so that it spoils nothing.
fn share_text(play: Play, game: &Game) -> String {
    let daily = play.link.view.get_untracked().and_then(|view| view.daily);
    let Some(day) = daily else { return browser::origin() + &game.layout().map(link_to).unwrap_or_default() };
    let (score, board) = (game.score(), game.board());
    let result = match game.status() {
        Status::Won => {
            format!("cleared in {} s and {}", words::seconds(score.time_ms), words::moves(score.moves))
        }
        _ => format!("lost with {}% cleared", u32::from(score.cleared) * 100 / u32::from(score.bbbv.max(1))),
    };
    format!("Minesweeper daily {day}, {board}: {result}. {}/daily", browser::origin())
}

#[component]
pub fn ResultPanel(
    play: Play,
    outcome: Outcome,
    verdicts: RwSignal<Vec<Option<Verdict>>>,
    reviewing: RwSignal<bool>,
) -> impl IntoView {
    let Outcome { game, standing } = outcome;
    let (score, won) = (game.score(), game.status() == Status::Won);
    let last_cell = game.moves().last().map(|timed| timed.play.cell);
    let fatal = move || verdicts.read().last().copied().flatten().zip(last_cell).filter(|_| !won);
    effect(move || {
        if let Some((Verdict::AvoidableGuess { safe: Some(safe), .. }, _)) = fatal() {
            play.board.mark(&[(safe, Mark::Safe)]);
        }
        // The fatal move matters more than the safe cell, and this panel may have covered it.
        play.board.spotlight.set(last_cell.filter(|_| !won));
    });

    // The text to share, and whether it reached the clipboard.
    let shared = RwSignal::new(None::<(String, bool)>);
    let share = {
        let words = share_text(play, &game);
        move || {
            let words = words.clone();
            spawn_local(async move {
                let copied = browser::copy(&words).await;
                shared.try_set(Some((words, copied)));
            });
        }
    };
    let plain = match (won, play.setup.get_untracked().ranked) {
        (true, true) => "A ranked win!",
        (true, false) => "You cleared the board!",
        (false, _) => "You hit a mine.",
    };
    let headline = live(move || match (shared.get(), fatal()) {
        (Some((words, copied)), _) => {
            let select =
                |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
            let label = if copied { "Copied" } else { "Copy this" };
            view! { <div class="share" role="status">{label}<input readonly aria-label="To share" data-testid="share" value=words on:focus=select /></div> }.into_any()
        }
        (_, Some((verdict, cell))) => text("verdict", words::verdict(verdict, cell, true)),
        _ => text("verdict", plain),
    });

    let layout = game.layout().cloned();
    let retry =
        move || layout.clone().into_iter().for_each(|layout| play.practise(Game::with_layout(layout)));
    let (setup, view) = (play.setup.get_untracked(), play.link.view.get_untracked());
    let ranked_links = view.map_or_else(nothing, |view| {
        let claim = match view.player {
            None if won => {
                link("claim", "user", "Pick a name to be ranked", format!("/account?game={}", view.id))
            }
            _ => link("", "trophy", "Leaderboard", setup.leaderboard()),
        };
        row("links", vec![claim, link("", "play", "Replay", format!("/replay/{}", view.id))])
    });
    let is_new = standing.new_time || standing.new_moves;
    let best = match setup.daily {
        Some(_) => nothing(),
        None => {
            text(if is_new { "best new" } else { "best" }, best_line(standing, play.origin.get_untracked()))
        }
    };
    // A look at a game that was over already, such as today's daily, may have interrupted another.
    let onward = if play.replaced.read_untracked().is_some() {
        button("primary", "play", "Back to my game", move || play.undo_new_game())
    } else {
        button("primary", "again", "Play again", move || play.play_again())
    };
    let buttons = vec![
        button("", "review", "Review", move || reviewing.set(true)),
        button("", "undo", "Retry", retry),
        button("", "share", "Share", share),
        onward,
    ];
    view! {
        <section class="result" aria-label="Result" data-testid="result">
            {headline}
            <dl class="figures">{figures(score)}</dl>
            {best}
            {ranked_links}
            {row("actions", buttons)}
        </section>
    }
    .into_any()
}
