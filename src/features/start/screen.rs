//! The start screen's layout: the options, boards with a picture of each, unfinished games and the daily boards. One
//! press on a board starts it.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_core::{Board, Logic, Point, Shape};
use minesweeper_protocol::site::{Preset, Site};
use minesweeper_session::{
    choosing::{
        fit,
        pick::{HintTiles, Pick},
    },
    game::setup::Setup,
};
use minesweeper_text::{Text, text};

use super::{
    daily::Daily,
    picture::{Picture, scattered},
    unfinished::Unfinished,
};
use crate::{
    platform::dom,
    play::{Custom, Play},
    ui::{
        Button, Checkbox, DialogCloser, Fold, HostLinks, Icon, Setting, Switch, Words, pause_presses, say, t,
    },
};

const LEVELS: [(Text, Logic); 3] = [
    (text!("start-logic-basic"), Logic::Basic),
    (text!("start-logic-pairs"), Logic::Pairs),
    (text!("start-logic-deep"), Logic::Deep),
];
const HINT_TILES: [(Text, HintTiles); 3] = [
    (text!("start-hint-tiles-hex"), None),
    (text!("start-hint-tiles-always"), Some(true)),
    (text!("start-hint-tiles-never"), Some(false)),
];

/// A size that a thumb hits without care, for a player who has set none.
const COMFORTABLE_PX: u32 = 33;
/// What the labels and the tray take of a board's room, with a little to spare.
const SURROUND_PX: f64 = 26.0;

/// The session's choice, and the dialog that a press on a board closes.
#[derive(Clone, Copy)]
struct GamePicker {
    play: Play,
    dialog: DialogCloser,
}

impl GamePicker {
    fn get(self) -> Setup {
        self.play.summary.read().next
    }

    fn pick(self, pick: Pick) {
        self.play.act(|session| session.pick(pick));
    }

    fn start(self, board: Board) {
        self.dialog.close();
        self.play.act(|session| session.start_with(Pick::Board(board)));
    }

    /// A fitted or a custom board may happen to be one that can be ranked.
    fn start_practice(self, board: Board) {
        self.dialog.close();
        self.play.act(|session| session.start_practice(board));
    }
}

pub fn start_screen() -> AnyView {
    let play = expect_context::<Play>();
    let dialog = expect_context::<DialogCloser>();
    let Site { has_ranked, links, .. } = play.site.get_value();
    let picker = GamePicker { play, dialog };
    let ranked = move || picker.get().ranked;
    let no_guess = move || picker.get().no_guess;
    let board = move || untrack(|| picker.get()).board;
    let mode = move |(label, is_ranked): (Text, bool)| {
        view! {
            <Button
                pressed=move || ranked() == is_ranked
                on_press=move || picker.pick(Pick::Ranked(is_ranked))
            >
                {say(&label)}
            </Button>
        }
    };
    let level = move |(label, logic): (Text, Logic)| {
        view! {
            <Button
                pressed=move || no_guess() == Some(logic)
                on_press=move || picker.pick(Pick::NoGuess(Some(logic)))
            >
                {say(&label)}
            </Button>
        }
    };
    let tiles = move |(label, wish): (Text, HintTiles)| {
        view! {
            <Button
                pressed=move || play.summary.read().hint_tiles == wish
                on_press=move || picker.pick(Pick::HintTiles(wish))
            >
                {say(&label)}
            </Button>
        }
    };
    view! {
        <div class="stack" use:pause_presses>
            <div class="options ways">
                {has_ranked
                    .then(|| {
                        view! {
                            <Switch label=t!(
                                "start-mode"
                            )>
                                {[(text!("start-practice"), false), (text!("start-ranked"), true)].map(mode)}
                            </Switch>
                        }
                    })}
                <Checkbox
                    checked=move || no_guess().is_some()
                    on_change=move |on: bool| picker.pick(Pick::NoGuess(on.then_some(Logic::Deep)))
                >
                    {t!("start-no-guessing")}
                </Checkbox>
            </div>
            <Show when=ranked>
                <small>{t!("start-ranked-note")}</small>
            </Show>
            <Show when=move || no_guess().is_some()>
                <Setting label=t!("start-hardest-logic")>{LEVELS.map(level)}</Setting>
            </Show>
            <Show when=move || no_guess().is_some_and(|logic| logic != Logic::Basic)>
                <Checkbox
                    checked=move || picker.get().min_logic.is_some()
                    on_change=move |on| picker.pick(Pick::Hard(on))
                >
                    {t!("start-needs-logic")}
                </Checkbox>
            </Show>
            <h3>{t!("start-squares")}</h3>
            <Presets picker shape=Shape::Square />
            <h3>{t!("start-hexagons")}</h3>
            <Presets picker shape=Shape::Hex />
            <Unfinished play dialog />
            {has_ranked.then(|| view! { <Daily dialog /> })}
            <h3>
                <Words text=move || if ranked() { t!("start-fit-practice") } else { t!("start-fit") } />
            </h3>
            <Fitted picker />

            <Fold label=t!("start-more")>
                <Setting label=t!("start-hint-tiles") note=t!("start-hint-tiles-note")>
                    {HINT_TILES.map(tiles)}
                </Setting>
                <h3>
                    <Words text=move || {
                        if ranked() { t!("start-custom-practice") } else { t!("start-custom") }
                    } />
                </h3>
                <Custom
                    from=board()
                    action=t!("start-play-custom")
                    on_board=move |board| picker.start_practice(board)
                />
                <div class="options">
                    <Button icon=Icon::Again on_press=move || picker.start(board())>
                        {t!("start-same-board")}
                    </Button>
                </div>
            </Fold>
            <HostLinks links />
        </div>
    }
    .into_any()
}

#[component]
fn Presets(picker: GamePicker, shape: Shape) -> impl IntoView {
    let play = picker.play;
    let site = picker.play.site.read_value();
    let card = |preset: &Preset| {
        let remembered = play.settings.read_untracked().classic_mines.filter(|_| preset == site.classic());
        let board = remembered.and_then(|mines| site.classic_with(mines)).unwrap_or(preset.board);
        let own = preset.clone();
        let is_current = move || play.site.read_value().preset_of(picker.get().board) == Some(&own);
        let title = preset.title();
        view! { <Card board title is_current on_press=move || picker.start(board) /> }
    };
    let cards: Vec<_> =
        site.presets.iter().filter(|preset| preset.board.grid().shape() == shape).map(card).collect();
    view! { <div class="cards">{cards}</div> }
}

/// A wide screen gives a board only what it needs, so for a moment it is told that the board needs everything.
fn room_for_board() -> Point {
    let Some((screen, board)) = dom::find(".game").zip(dom::find(".board")) else { return Point::default() };
    let _ = screen.set_attribute("data-measuring", "");
    let room = dom::inner_size(&board);
    let _ = screen.remove_attribute("data-measuring");
    room
}

/// Boards that fill the room of the one behind the dialog, which a turn of the phone changes.
#[component]
fn Fitted(picker: GamePicker) -> impl IntoView {
    let room = RwSignal::new(room_for_board());
    let _ = use_event_listener(use_window(), ev::resize, move |_| room.set(room_for_board()));
    let board = move |mines_per_thousand| {
        let Point { x, y } = room.get();
        let cell_px = picker.play.settings.read().cell_px.unwrap_or(COMFORTABLE_PX);
        fit::board_for(Point { x: x - SURROUND_PX, y: y - SURROUND_PX }, cell_px, mines_per_thousand)
    };
    let boards = move || {
        fit::DIFFICULTIES
            .into_iter()
            .filter_map(|(name, mines_per_thousand)| Some((name, board(mines_per_thousand)?)))
            .collect::<Vec<_>>()
    };
    let card = move |(title, board): (Text, Board)| view! { <Card board title is_current=false on_press=move || picker.start_practice(board) /> };
    view! {
        <div class="cards" role="group" aria-label=t!("start-fit")>
            <For each=boards key=Clone::clone children=card />
        </div>
    }
}

#[component]
fn Card(
    board: Board,
    title: Text,
    #[prop(into)] is_current: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let grid = board.grid();
    let detail = match grid.shape() {
        Shape::Hex => t!("start-card-hex", cells = grid.cell_count(), mines = board.mines()),
        Shape::Square => {
            t!("start-card-square", columns = grid.columns(), rows = grid.rows(), mines = board.mines())
        }
    };
    view! {
        <button
            type="button"
            tabindex="0"
            class="card"
            aria-current=move || is_current.get().then_some("true")
            on:click=move |_| on_press.run(())
        >
            <Picture picked=scattered(board) />
            <b>{say(&title)}</b>
            <small>{detail}</small>
        </button>
    }
    .into_any()
}
