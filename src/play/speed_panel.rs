//! The optional panel for speed players: the game's pace, and the games of this sitting.

use leptos::prelude::*;

use minesweeper_session::{
    game::pace::Pace,
    records::sitting::{Sitting, SittingGame},
    session::Session,
};
use minesweeper_text::Text;
use minesweeper_words as words;

use super::state::Play;
use crate::{
    platform::{chunk::chunk, time},
    ui::{Figure, View, Words, say, t},
};

chunk!(pub static SPEED_PANEL: View = panel, in result);

fn panel() -> AnyView {
    let play = expect_context::<Play>();
    let pace = RwSignal::new(play.peek(Session::pace));
    // It looks at every cell, so it waits until the move is painted.
    Effect::new(move || {
        play.summary.track();
        play.clock.text.track();
        time::after_paint(move || {
            pace.try_set(play.peek(Session::pace));
        });
    });
    // The projected time and the speed would each give a hidden clock away.
    let figure = move |is_timed: bool, text: fn(Pace) -> Option<Text>| {
        move || match text(pace.get())
            .filter(|_| pace.get().cleared > 0 && !(is_timed && play.is_clock_hidden()))
        {
            Some(text) if play.peek(|session| session.mode().finished().is_none()) => {
                t!("speed-estimate", figure = text)
            }
            Some(text) => say(&text),
            None => "–".to_owned(),
        }
    };
    let rate = figure(true, |pace| Some(words::hundredths(pace.bbbv_per_second())));
    let efficiency = figure(false, |pace| Some(words::percentage(pace.efficiency())));
    let projected = figure(true, |pace| Some(words::clock(pace.projected_ms?, true)));
    view! {
        <aside class="speed" aria-label=t!("speed-label")>
            <dl>
                <Figure
                    label=t!("speed-clicks")
                    test_id="speed-clicks"
                    value=move || say(&pace.get().clicks.into())
                />
                <Figure label=t!("result-rate") test_id="speed-rate" value=rate />
                <Figure label=t!("result-efficiency") test_id="speed-efficiency" value=efficiency />
                <Figure label=t!("speed-projected") test_id="speed-projected" value=projected />
            </dl>
            <SittingGames play />
        </aside>
    }
    .into_any()
}

#[component]
fn SittingGames(play: Play) -> impl IntoView {
    let stage = Memo::new(move |_| play.summary.with(|now| (now.game_number, now.status)));
    let sitting = Memo::new(move |_| {
        stage.get();
        Sitting::read(&play.storage())
    });
    let tally = move || sitting.with(|sitting| t!("speed-tally", won = sitting.won, played = sitting.played));
    let row = move |game: SittingGame| {
        view! {
            <tr data-won=game.is_won>
                <td class="name">
                    {say(&play.site.read_value().title_of(game.board))}
                    <small>
                        {format!(" {}", if game.is_won { t!("speed-won") } else { t!("speed-lost") })}
                    </small>
                </td>
                <td>{say(&words::seconds(game.pace.time_ms))}</td>
                <td>{say(&words::hundredths(game.pace.bbbv_per_second()))}</td>
                <td>{say(&words::percentage(game.pace.efficiency()))}</td>
            </tr>
        }
    };
    view! {
        <h2>
            <Words text=tally />
        </h2>
        <Show when=move || !sitting.read().games.is_empty()>
            <div class="scroller" tabindex="0">
                <table aria-label=t!("speed-sitting")>
                    <thead>
                        <tr>
                            <th class="name">{t!("speed-board")}</th>
                            <th>{t!("status-time")}</th>
                            <th>{t!("result-rate")}</th>
                            <th>{t!("speed-efficiency")}</th>
                        </tr>
                    </thead>
                    <tbody>
                        <For
                            each=move || sitting.get().games
                            key=|game| (game.id.clone(), game.pace.time_ms)
                            children=row
                        />
                    </tbody>
                </table>
            </div>
        </Show>
    }
}
