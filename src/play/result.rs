//! The panel after a win or a loss: the time, the bests, why it was lost, and what to do next.
//! It takes the place of the controls, so the board stays in view.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::{Cell, Game, Status, Tile, Verdict};
use minesweeper_engine::{Answer, Job};
use minesweeper_progress::{Request, Response, StorageError};
use minesweeper_protocol::urls;
use minesweeper_session::{
    effect::Mark,
    game::{
        challenge,
        daily_share::DailyResult,
        mode::{FinishedGame, Mode, SealedLoss},
        setup::{Origin, Setup},
        summary::Summary,
    },
    records::bests::{self, NewBests},
    review::figures,
    session::Session,
};
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use super::{
    archive,
    confetti::Confetti,
    figures::FigureList,
    ranked_links::RankedLinks,
    result_card::{Card, Figures, ResultHeadline, SpokenResult},
    share::{Share, Shared, date_of},
    state::Play,
    task::Task,
};
use crate::{
    platform::{chunk::chunk, dom, time},
    ui::{Button, Dialog, Figure, Glyph, Icon, View, Words, pause_presses, say, t},
};

chunk!(
    pub static RESULT: View = result, in result
);

const SEALED: Text = text!("result-sealed-everywhere");

fn result() -> AnyView {
    let play = expect_context::<Play>();
    show_mistake(play, None);
    match play.peek(|session| session.mode().clone()) {
        Mode::Over(outcome) | Mode::Review(outcome) => view! { <ResultPanel play outcome /> }.into_any(),
        Mode::Sealed(sealed) => view! { <SealedPanel play sealed /> }.into_any(),
        Mode::Practice(_) | Mode::Ranked(_) => ().into_any(),
    }
}

#[component]
fn ResultPanel(play: Play, outcome: FinishedGame) -> impl IntoView {
    let Summary { setup, origin, can_undo, .. } = play.summary.get_untracked();
    let FinishedGame { game, new_bests, ranked_details, is_too_easy, .. } = outcome;
    let shared_text = RwSignal::new(None);
    let score = game.score();
    let won = game.status() == Status::Won;
    let shared = Shared::of(&game, ranked_details.as_ref());
    let challenge = play.peek(Session::beat_ms).map(|beat_ms| challenge::verdict(&game, beat_ms));
    let unscored = ranked_details.as_ref().and_then(|ranked_details| ranked_details.unscored.clone());
    let has_best = won && challenge.is_none() && setup.daily.is_none() && unscored.is_none();
    let is_best = new_bests.time || new_bests.moves;
    let celebrates = std::mem::take(&mut *play.has_just_won.write_value()) && won && !play.reduces_motion();
    let plain = match (won, setup.ranked && unscored.is_none()) {
        (true, true) => text!("result-ranked-win"),
        (true, false) => text!("result-won"),
        (false, _) => text!("result-lost"),
    };
    let verdict = judge_loss(play, &game);
    let error = RwSignal::new(None);
    keep(play, verdict, error);
    let best = has_best.then(|| best_words(play, setup, origin, new_bests, is_too_easy));
    let remarks = Text::sentences([&challenge, &best, &unscored].into_iter().flatten().cloned());
    let headline = Signal::derive(move || verdict.get().unwrap_or_else(|| plain.clone()));
    let layout = game.layout().cloned();
    let is_explaining = RwSignal::new(false);
    let retry = move || {
        if let Some(layout) = layout.clone() {
            play.act(|session| session.practise(&Game::with_layout(layout)));
        }
    };
    view! {
        <section class="result" aria-label=t!("result-label") data-testid="result" use:pause_presses>
            <Card>
                <ResultHeadline time_ms=score.time_ms shared_text>
                    <p class="verdict">
                        <Words text=move || headline.with(say) />
                    </p>
                    {challenge
                        .map(|words| {
                            view! {
                                <p class="challenge" data-testid="challenge">
                                    {say(&words)}
                                </p>
                            }
                        })}
                    {best.map(|words| view! { <BestLine words is_new=is_best /> })}
                </ResultHeadline>
                <Figures score is_explaining />
                {unscored
                    .map(|words| {
                        view! {
                            <p class="best" role="status">
                                {say(&words)}
                            </p>
                        }
                    })}
                {ranked_details
                    .filter(|ranked_details| ranked_details.unscored.is_none())
                    .map(|ranked_details| view! { <RankedLinks play setup ranked_details won /> })}
                <NotSavedWarning error />
            </Card>
            <div class="actions">
                {can_undo
                    .then(|| {
                        view! {
                            <Button icon=Icon::Undo on_press=move || play.act(Session::undo)>
                                {t!("game-undo")}
                            </Button>
                        }
                    })}
                <Button icon=Icon::Review on_press=move || play.act(|session| session.set_reviewing(true))>
                    {t!("result-review")}
                </Button> <Button icon=Icon::Again on_press=retry>
                    {t!("result-retry")}
                </Button> <Share play shared shared_text /> <NextGameButtons play />
            </div>
        </section>
        <SpokenResult time_ms=score.time_ms text=move || Text::sentences([headline.get(), remarks.clone()]) />
        <Dialog title=t!("result-figures") open=is_explaining>
            <FigureList figures=figures::of(&game, None) />
        </Dialog>
        {celebrates.then(|| view! { <Confetti is_best /> })}
    }
}

/// A loss on a daily board that has one layout for all. Whatever needs its layout has to wait for the day's end.
#[component]
fn SealedPanel(play: Play, sealed: SealedLoss) -> impl IntoView {
    let SealedLoss { position, moves, ranked_details } = sealed;
    let shared_text = RwSignal::new(None);
    let setup = play.summary.get_untracked().setup;
    let (time_ms, _) = play.peek(Session::clock);
    let opened = position.opened();
    let cleared = opened * 100 / usize::from(position.board().safe_cells());
    let verdict = RwSignal::new(None);
    let error = RwSignal::new(None);
    keep(play, verdict, error);
    let shared = date_of(&ranked_details).map_or(Shared::Link(urls::daily()), |date| {
        Shared::Daily(DailyResult::of_sealed_loss(date, &position))
    });
    view! {
        <section class="result" aria-label=t!("result-label") data-testid="result" use:pause_presses>
            <Card>
                <ResultHeadline time_ms shared_text>
                    <p class="verdict">{t!("result-lost")}</p>
                    <p class="best">{say(&SEALED)}</p>
                </ResultHeadline>
                <dl class="figures">
                    <Figure label=t!("status-moves") test_id="result-moves" value=say(&moves.into()) />
                    <Figure
                        label=t!("result-cleared")
                        test_id="result-cleared"
                        value=t!("percent", value = cleared)
                    />
                </dl>
                <RankedLinks play setup ranked_details won=false />
                <NotSavedWarning error />
            </Card>
            <div class="actions">
                <Share play shared shared_text />
                <NextGameButtons play />
            </div>
        </section>
        <SpokenResult time_ms text=SEALED />
    }
}

/// A look at a game that was over already, such as today's daily, may have interrupted another.
#[component]
fn NextGameButtons(play: Play) -> impl IntoView {
    let can_go_back = move || play.summary.read().can_go_back;
    view! {
        <Show when=can_go_back>
            <Button class="primary" icon=Icon::Play on_press=move || play.act(Session::go_back)>
                {t!("result-go-back")}
            </Button>
        </Show>
        <Show when=move || !can_go_back()>
            <Button class="primary" icon=Icon::Play on_press=move || play.act(Session::play_again)>
                {t!("result-play-again")}
            </Button>
        </Show>
    }
}

/// A board that pans ends above the result, and so may have lost sight of the mine that was hit or of the cell that
/// was `safe`. Only then does a result move it.
fn show_mistake(play: Play, safe: Option<Cell>) {
    let hit = play
        .faces
        .position
        .read_value()
        .tiles()
        .iter()
        .find(|(_, tile)| **tile == Tile::Exploded)
        .map(|(cell, _)| cell);
    let cells: Vec<Cell> = safe.into_iter().chain(hit).collect();
    let place = |selector: &str| dom::find(selector).map(|element| dom::rect(&element));
    let is_under_result = |cell: &Cell| {
        let places = place(&format!("[data-cell={cell}]")).zip(place(".board")).zip(place(".dock"));
        places.is_some_and(|((cell, board), dock)| {
            cell.bottom > board.bottom && cell.top < dock.bottom && dock.top >= board.bottom
        })
    };
    play.faces.cells_to_reveal.set(if cells.iter().any(is_under_result) { cells } else { Vec::new() });
}

/// The solver's verdict on the move that lost a game, once it has one. It marks a cell that was safe.
fn judge_loss(play: Play, game: &Game) -> RwSignal<Option<Text>> {
    let sentence = RwSignal::new(None);
    let task = Task::new();
    let lost = Job::review(game).zip(game.moves().last()).filter(|_| game.status() == Status::Lost);
    let Some((job, fatal)) = lost.map(|(job, timed)| (job, timed.play.cell)) else { return sentence };
    let take = move |answer| {
        let Some(Answer::Review(verdicts, advice)) = answer else { return };
        let Some(&Some(verdict)) = verdicts.last() else { return };
        if let Verdict::AvoidableGuess { safe: Some(safe), .. } = verdict {
            play.faces.mark(&[(safe, Mark::Safe)]);
            show_mistake(play, Some(safe));
        }
        sentence.set(Some(words::verdict(verdict, advice.last().copied().flatten(), fatal, true)));
    };
    time::after_paint(move || task.run(job, take));
    on_cleanup(move || task.cancel());
    sentence
}

/// Hands the game to the archive, which may give a `remark` on a win, or an `error` if it cannot store the game.
fn keep(play: Play, remark: RwSignal<Option<Text>>, error: RwSignal<Option<Text>>) {
    let request = Request::WinMessage(play.peek(Session::game_id));
    let hand_over = async move {
        let Response { kept, answer } = archive::ask(play, request).await;
        if let Ok(Some(words)) = answer {
            remark.try_set(Some(words));
        }
        // A game waits for an archive that has not loaded.
        let why = kept.err().filter(|why| *why != StorageError::Unloaded || archive::is_backlog_long(play));
        error.try_set(why.map(|why| archive::explain(play, &why)));
    };
    time::after_paint(move || spawn_local(hand_over));
}

#[component]
fn NotSavedWarning(error: RwSignal<Option<Text>>) -> impl IntoView {
    view! {
        <Show when=move || error.read().is_some()>
            <p class="best" role="status">
                <Words text=move || say(&error.get().unwrap_or_default()) />
            </p>
        </Show>
    }
}

fn best_words(play: Play, setup: Setup, origin: Origin, new_bests: NewBests, is_too_easy: bool) -> Text {
    match (new_bests.time, new_bests.moves) {
        (true, true) => text!("result-new-bests"),
        (true, false) => text!("result-new-best-time"),
        (false, true) => text!("result-new-fewest-moves"),
        (false, false) => {
            let best = bests::best(&play.storage(), setup).map_or(text!("result-no-best"), |best| {
                text!("result-best-figures", seconds = words::seconds(best.time_ms), moves = best.moves)
            });
            match origin {
                Origin::Fresh if is_too_easy => text!("result-best-too-easy", best = best),
                Origin::Fresh => text!("result-best", best = best),
                Origin::Helped | Origin::Known => text!("result-best-not-set", best = best),
            }
        }
    }
}

#[component]
fn BestLine(words: Text, is_new: bool) -> impl IntoView {
    view! {
        <p class=if is_new {
            "best new"
        } else {
            "best"
        }>{is_new.then(|| view! { <Glyph icon=Icon::Trophy /> })}{say(&words)}</p>
    }
}
