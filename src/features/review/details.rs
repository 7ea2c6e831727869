//! What a review keeps folded away: the timeline, the figures, the way to the analysis board, and saving a file.

use leptos::prelude::*;
use minesweeper_core::{Action, Shape};
use minesweeper_formats::{Content, Format, Provenance, Replay, Trace, position_query};
use minesweeper_protocol::urls;
use minesweeper_session::{
    game::pointer_path::PointerPath,
    review::{figures, playback::Playback},
};
use minesweeper_text::{Text, text};

use super::{timeline::Chart, trail::with_path};
use crate::{
    platform::files,
    play::FigureList,
    ui::{Button, DialogCloser, Icon, Link, sentence, t},
};

/// The `trail` and the `player` are those of a replay from a file, and the `path` that of one of our own games.
#[component]
pub fn Details(
    playback: RwSignal<Playback>,
    provenance: Provenance,
    trail: Vec<Trace>,
    player: String,
    path: PointerPath,
) -> impl IntoView {
    let closer = expect_context::<DialogCloser>();
    let game = playback.read_untracked().game().clone();
    let byline = (!player.is_empty()).then(|| {
        let name = view! { <bdi data-testid="player">{player.clone()}</bdi> }.into_any();
        view! { <p>{sentence(&text!("review-played-by", player = Text::slot("player")), [("player", name)])}</p> }
    });
    let imported = (!trail.is_empty()).then(|| Replay { game: game.clone(), trail, player, provenance });
    let figures = match &imported {
        Some(replay) => figures::of(&game, Some(&|action: Action| replay.clicks(action))),
        None => figures::of(&game, None),
    };
    let own = || {
        Replay::of(&game, provenance)
            .ok()
            .map(|replay| Replay { trail: with_path(&replay.trail, &path), ..replay })
    };
    let replay = StoredValue::new(imported.or_else(own).map(Content::Replay));
    let ms = game.elapsed_ms();
    let name = format!("minesweeper-{}-{}-{:03}s", game.board(), ms / 1000, ms % 1000).replace('/', "-");
    let saver = |(format, label): (Format, String)| {
        let name = format!("{name}.{}", format.extension());
        let save = move || {
            if let Some(Ok(written)) = replay.read_value().as_ref().map(|replay| format.write(replay)) {
                files::save(&name, &written.bytes);
            }
        };
        view! { <Button on_press=save>{label}</Button> }
    };
    let savers = [
        (Format::Evf, t!("review-save-as", format = Text::verbatim("EVF"))),
        (Format::Rawvf, t!("review-save-as", format = Text::verbatim("RAWVF"))),
        (Format::Mbf, t!("review-save-board")),
    ];
    let savers = (game.board().grid().shape() == Shape::Square).then(|| savers.map(saver));
    let analyse = urls::analyse() + &position_query(playback.read_untracked().to_try().position());
    let go = move |step| {
        playback.write().go(step);
        closer.close();
    };
    view! {
        <div class="details">
            <Link class="button primary" icon=Icon::Review href=analyse>
                {t!("review-analyse-position")}
            </Link>
            {byline}
            <For each=move || [playback.read().verdicts.clone()] key=Vec::len let:verdicts>
                <Chart game=game.clone() verdicts on_step=go />
            </For>
            <FigureList figures />
            <div class="savers">{savers}</div>
        </div>
    }
    .into_any()
}
