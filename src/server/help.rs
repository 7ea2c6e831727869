//! `/help`: how to play, illustrated with small boards drawn by the game's own style sheet.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_core::{Cell, Grid, Point};
use minesweeper_protocol::{site::Site, urls};
use minesweeper_text::{Joint, Text, text};

use super::{
    http::page::{Page, PageResponder},
    state::Server,
};
use crate::ui::{Icon, Link, say, sentence, t};

/// Three rows of five: a position's characters, `s` for a safe cell, `h` for a hint tile, and
/// `a` and `m` for a 1 and a mine that it showed.
fn picture(rows: [&str; 3], description: String) -> AnyView {
    let cells = rows.into_iter().flat_map(str::chars);
    let cell = |symbol: char| {
        let state = match symbol {
            '#' | 's' => "covered",
            'F' => "flagged",
            'm' => "mine",
            _ => "open",
        };
        let number = if matches!(symbol, 'a' | 'h') {
            Some('1')
        } else {
            Some(symbol).filter(|c| ('1'..='8').contains(c))
        };
        let number = number.map(String::from);
        view! {
            <div
                data-state=state
                data-number=number.clone()
                data-mark=(symbol == 's').then_some("safe")
                data-hinted=matches!(symbol, 'a' | 'm')
                data-hint-tile={symbol == 'h'}
            >
                {number.clone()}
            </div>
        }
    };
    view! {
        <div class="example" dir="ltr" data-shape="square" role="img" aria-label=description>
            {cells.map(cell).collect_view()}
        </div>
    }
    .into_any()
}

/// A small hex board with every cell's name on it, and its middle row picked out.
fn hex_names() -> Option<AnyView> {
    const CELL: f64 = 40.0;
    let grid = Grid::hex(2).ok()?;
    let cell = |cell: Cell| {
        let Point { x, y } = grid.centre_of(cell);
        let corner = |at: Point| format!("{:.1},{:.1} ", (x + at.x * 0.92) * CELL, (y + at.y * 0.92) * CELL);
        let points: String = grid.shape().vertices().into_iter().map(corner).collect();
        let (face, ink) = if cell.row() == 2 { ("accent", "on-accent") } else { ("covered", "text") };
        view! {
            <polygon points=points style=format!("fill:var(--{face})") />
            <text
                x=format!("{:.1}", x * CELL)
                y=format!("{:.1}", y * CELL)
                dy=".35em"
                style=format!("fill:var(--{ink})")
            >
                {cell.to_string()}
            </text>
        }
    };
    let picture = view! {
        <svg
            viewBox=format!("0 0 {:.1} {:.1}", grid.extent().x * CELL, grid.extent().y * CELL)
            role="img"
            aria-label=t!("help-cell-names-picture")
            style="width:min(12rem,100%);margin:auto;direction:ltr;font-size:14px;font-weight:600;text-anchor:middle"
        >
            {grid.cells().map(cell).collect_view()}
        </svg>
    };
    Some(picture.into_any())
}

/// The link that fills a sentence's slot.
fn link(slot: &'static str, href: String, words: String) -> (&'static str, AnyView) {
    (slot, view! { <a href=href>{words}</a> }.into_any())
}

fn introduction() -> AnyView {
    let text = text!(
        "help-introduction",
        tutorial = Text::slot("tutorial"),
        lessons = Text::slot("lessons"),
        progress = Text::slot("progress"),
        analyse = Text::slot("analyse"),
    );
    let links = [
        link("tutorial", urls::tutorial(), t!("help-introduction-tutorial")),
        link("lessons", urls::learn(), t!("help-introduction-lessons")),
        link("progress", urls::progress(), t!("help-introduction-progress")),
        link("analyse", urls::analyse(), t!("help-introduction-analyse")),
    ];
    sentence(&text, links)
}

pub async fn page(State(server): State<Arc<Server>>, responder: PageResponder) -> Response {
    responder.show(Ok(help(server.site()))).await
}

fn help(site: &Site) -> Page {
    let lessons = [
        (t!("help-open-heading"), ["001##", "002##", "001##"], t!("help-open-picture"), t!("help-open-text")),
        (t!("help-flag-heading"), ["00000", "01110", "01F10"], t!("help-flag-picture"), t!("help-flag-text")),
        (
            t!("help-chord-heading"),
            ["#sss#", "#s1F#", "#sss#"],
            t!("help-chord-picture"),
            t!("help-chord-text"),
        ),
        (
            t!("help-hint-tiles-heading"),
            ["#aam#", "#aha#", "#aaa#"],
            t!("help-hint-tiles-picture"),
            t!("help-hint-tiles-text"),
        ),
    ];
    let lesson = |(heading, rows, description, words): (String, _, _, String)| {
        view! {
            <section class="panel">
                <h2>{heading}</h2>
                {picture(rows, description)}
                <p>{words}</p>
            </section>
        }
    };
    let keys = [
        (
            t!("help-action-move"),
            Text::list(Joint::Comma, [text!("help-arrow-keys"), text!("key-home"), text!("key-end")]),
        ),
        (t!("key-command-open"), Text::list(Joint::Or, [text!("key-space"), text!("key-enter")])),
        (t!("key-command-flag"), Text::verbatim("F")),
        (t!("key-command-chord"), Text::verbatim("C")),
        (t!("key-command-restart"), Text::list(Joint::Or, [Text::verbatim("R"), Text::verbatim("F2")])),
        (t!("help-action-level"), Text::verbatim("1 2 3")),
        (t!("help-action-pause"), Text::verbatim("P")),
        (t!("key-command-hint"), Text::verbatim("H")),
        (t!("key-command-undo"), text!("help-undo-keys")),
        (t!("help-action-neighbours"), Text::verbatim("A")),
        (t!("help-action-row"), Text::verbatim("L")),
        (t!("help-action-counters"), Text::verbatim("T")),
        (t!("help-action-safest"), Text::verbatim("O")),
        (t!("key-command-next-mark"), Text::verbatim("J")),
        (t!("key-command-next-clue"), Text::verbatim("N")),
        (t!("help-action-zoom"), Text::verbatim("+ − 0")),
    ];
    let ranked = site.has_ranked.then_some(text!("help-scores-ranked"));
    let scores = Text::sentences([text!("help-scores"), ranked.unwrap_or_default()]);
    let account = text!("help-account", link = Text::slot("link"));
    let daily = text!("help-daily", link = Text::slot("link"));
    let race = site.has_races.then(|| text!("help-race", link = Text::slot("link")));
    let friends = Text::sentences([text!("help-share"), race.unwrap_or_default()]);
    let body = view! {
        <h1>{t!("learn-how-to-play")}</h1>
        <p>{introduction()}</p>
        <div class="panels">{lessons.map(lesson)}</div>
        <h2>{t!("help-stuck-heading")}</h2>
        <p>{t!("help-stuck")}</p>
        <p>{t!("help-cell-names")}</p>
        {hex_names()}
        <h2>{t!("place-scores")}</h2>
        <p>{say(&scores)}</p>
        <p>{sentence(&account, [link("link", urls::account(), t!("help-account-link"))])}</p>
        {site
            .has_ranked
            .then(|| {
                view! {
                    <h2>{t!("place-daily")}</h2>
                    <p>{t!("daily-how-it-works")}</p>
                    <p>{sentence(&daily, [link("link", urls::daily(), t!("help-daily-link"))])}</p>
                }
            })}
        <h2>{t!("help-friends-heading")}</h2>
        <p>{sentence(&friends, [link("link", urls::new_race(), t!("help-race-link"))])}</p>
        <h2>{t!("help-keys-heading")}</h2>
        <p>{t!("help-keys")}</p>
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th class="name">{t!("help-keys-action")}</th>
                        <th>{t!("help-keys-press")}</th>
                    </tr>
                </thead>
                <tbody>
                    {keys
                        .map(|(what, key)| {
                            view! {
                                <tr>
                                    <td class="name">{what}</td>
                                    <td>
                                        <kbd>{say(&key)}</kbd>
                                    </td>
                                </tr>
                            }
                        })}
                </tbody>
            </table>
        </div>
        <Link class="button primary" icon=Icon::Play href=urls::play()>
            {t!("play")}
        </Link>
    };
    Page::new(t!("learn-how-to-play"), body)
}
