//! `/help`: how to play, illustrated with small boards drawn by the game's own style sheet.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use minesweeper_core::{Cell, Grid, Point};
use minesweeper_protocol::{site::Site, urls};

use super::{
    http::page::{Page, PageResponder},
    state::Server,
};
use crate::ui::{Icon, Link};

/// Three rows of five: a position's characters, `s` for a safe cell, `h` for a hint tile, and
/// `a` and `m` for a 1 and a mine that it showed.
fn picture(rows: [&str; 3], description: &'static str) -> AnyView {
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
        <div class="example" data-shape="square" role="img" aria-label=description>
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
            aria-label="A hex board on which row 3 runs from A3 at the upper left to E3 at the lower right"
            style="width:min(12rem,100%);margin:auto;font-size:14px;font-weight:600;text-anchor:middle"
        >
            {grid.cells().map(cell).collect_view()}
        </svg>
    };
    Some(picture.into_any())
}

pub async fn page(State(server): State<Arc<Server>>, responder: PageResponder) -> Response {
    responder.show(Ok(help(server.site()))).await
}

fn help(site: &Site) -> Page {
    let lessons = [
        (
            "Open every safe cell",
            ["001##", "002##", "001##"],
            "Blank cells bordered by numbers",
            "Click or tap a cell; the first is always safe. A number counts the mines that touch it, and a blank opens its neighbours.",
        ),
        (
            "Flag the mines",
            ["00000", "01110", "01F10"],
            "A flag surrounded by ones",
            "A 1 with one covered neighbour has its mine there. Right-click, Shift-click or hold to flag it, or set the switch to Flag.",
        ),
        (
            "Clear around a number",
            ["#sss#", "#s1F#", "#sss#"],
            "A 1 beside its flag, with the safe cells ticked",
            "Once a number has all its flags, its other neighbours are safe. Click or tap the number to open them all: a chord.",
        ),
        (
            "Find hint tiles",
            ["#aam#", "#aha#", "#aaa#"],
            "A hint tile with its neighbours shown",
            "Some boards hide hint tiles, which show all their neighbours, underlined in blue. A mine shown that way is harmless.",
        ),
    ];
    let lesson = |(heading, rows, description, words): (&'static str, _, _, &'static str)| {
        view! {
            <section class="panel">
                <h2>{heading}</h2>
                {picture(rows, description)}
                <p>{words}</p>
            </section>
        }
    };
    let keys = [
        ("Move", "Arrows, Home, End"),
        ("Open", "Space or Enter"),
        ("Flag", "F"),
        ("Chord", "C"),
        ("New game", "R or F2"),
        ("Switch level", "1 2 3"),
        ("Pause practice", "P"),
        ("Hint", "H"),
        ("Undo", "U or Ctrl+Z"),
        ("Read the neighbours aloud", "A"),
        ("Read the row aloud", "L"),
        ("Read mines and time aloud", "T"),
        ("Read the safest cells, with Odds on", "O"),
        ("Jump to the hinted cell", "J"),
        ("Next unfinished clue", "N"),
        ("Zoom in, out, to fit", "+ − 0"),
    ];
    let body = view! {
        <h1>"How to play"</h1>
        <p>
            "To learn by playing, take the "<a href=urls::tutorial()>"tutorial"</a>" and then the "
            <a href=urls::learn()>"lessons"</a>". " <a href=urls::progress()>"Progress"</a>
            " shows how you are getting on, and "<a href=urls::analyse()>"Analyse"</a>
            " works out any position."
        </p>
        <div class="panels">{lessons.map(lesson)}</div>
        <h2>"Stuck?"</h2>
        <p>
            "Hint says where a safe cell is, then which numbers prove it, then why. Why? explains any cell that you point at, and Odds shows every cell’s risk. \
             Undo takes back a move, even one that lost. The face starts a new game. \
             Press the board’s name at the top for other sizes, hexagons, and boards that never need a guess."
        </p>
        <p>
            "A hint names a cell by its column’s letter and its row’s number, as in C4. \
             On hexagons each row slopes down to the right from its number, as row 3 does here."
        </p>
        {hex_names()}
        <h2>"Scores"</h2>
        <p>
            "3BV is the fewest opens that clear a board, and efficiency is 3BV per move. Practice keeps your bests on this device."
            {site
                .has_ranked
                .then_some(" Ranked games are refereed by the server and go on the leaderboards.")}
        </p>
        <p>
            "If you have an account on this site, you can sign in or out, export it or delete it on the "
            <a href=urls::account()>"account page"</a>"."
        </p>
        <h2>"With friends"</h2>
        <p>
            "After a win, Share gives a link to that board with your time to beat."
            {site
                .has_races
                .then(|| {
                    view! {
                        " To play one board at the same moment, open a "
                        <a href=urls::new_race()>"race"</a>
                        "."
                    }
                })}
        </p>
        <h2>"Keys"</h2>
        <p>"These are the defaults. Settings can change all but Home, End, Enter, F2 and Ctrl+Z."</p>
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th class="name">"To"</th>
                        <th>"Press"</th>
                    </tr>
                </thead>
                <tbody>
                    {keys
                        .map(|(what, key)| {
                            view! {
                                <tr>
                                    <td class="name">{what}</td>
                                    <td>
                                        <kbd>{key}</kbd>
                                    </td>
                                </tr>
                            }
                        })}
                </tbody>
            </table>
        </div>
        <Link class="button primary" icon=Icon::Play href=urls::play()>
            "Play"
        </Link>
    };
    Page::new("How to play", body)
}
