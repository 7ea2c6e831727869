//! The start screen's layout: unfinished games, the options, the presets with a picture of each,
//! and a custom board. One press on a board starts it.

use leptos::prelude::*;
use minesweeper_core::{Board, Logic, Shape};
use minesweeper_session::{setup::Setup, site::Preset};

use super::{
    custom::Custom,
    picture::{Picture, scattered},
    unfinished::Unfinished,
};
use crate::{
    platform::events::handler,
    play::Play,
    ui::{Button, Checkbox, Closer, Icon, Link, Setting, When},
};

const LEVELS: [(&str, Logic); 3] =
    [("One clue", Logic::Basic), ("Two clues", Logic::Pairs), ("Deep", Logic::Deep)];
const HINT_TILES: [(&str, Option<bool>); 3] =
    [("On hex", None), ("Always", Some(true)), ("Never", Some(false))];

/// The options that the next press on a board takes with it.
#[derive(Clone, Copy)]
struct Choice {
    play: Play,
    dialog: Closer,
    /// Whether hint tiles have just been asked for. An earlier wish does not end ranked play.
    has_asked_for_tiles: StoredValue<bool>,
    no_guess: RwSignal<Option<Logic>>,
}

impl Choice {
    fn start(self, board: Board) {
        let setup = Setup {
            board,
            no_guess: self.no_guess.get_untracked(),
            ..self.play.summary.read_untracked().next
        };
        self.dialog.close();
        self.play.act(|session| {
            session.choose(session.preferences.as_chosen(setup, self.has_asked_for_tiles.get_value()))
        });
    }
}

pub fn start_screen() -> AnyView {
    let (play, dialog) = (expect_context::<Play>(), expect_context::<Closer>());
    let now = play.summary.read_untracked().next;
    let no_guess = RwSignal::new(now.no_guess.filter(|_| now.daily.is_none()));
    let choice = Choice { play, dialog, has_asked_for_tiles: StoredValue::new(false), no_guess };
    let level = move |(label, logic): (&'static str, Logic)| {
        view! { <Button pressed=move || no_guess.get() == Some(logic) on_press=move || no_guess.set(Some(logic))>{label}</Button> }
    };
    let tiles = move |(label, wish): (&'static str, Option<bool>)| {
        let choose = move || {
            choice.has_asked_for_tiles.set_value(wish == Some(true));
            play.act(|session| session.preferences.change(&|settings| settings.hint_tiles = wish));
        };
        view! { <Button pressed=move || play.settings.read().hint_tiles == wish on_press=choose>{label}</Button> }
    };
    view! {
        <div class="stack">
            <Unfinished play dialog />
            <Checkbox checked=move || no_guess.get().is_some() on_change=move |on: bool| no_guess.set(on.then_some(Logic::Deep))>
                "No guessing: logic always wins"
            </Checkbox>
            <When is=move || no_guess.get().is_some()><Setting label="Hardest logic">{LEVELS.map(level)}</Setting></When>
            <Setting label="Hint tiles" note=", which show their neighbours">{HINT_TILES.map(tiles)}</Setting>
            <h3>"Squares"</h3>
            <Cards choice shape=Shape::Square />
            <h3>"Hexagons"</h3>
            <Cards choice shape=Shape::Hex />
            <h3>"Custom"</h3>
            <Custom from=now.board on_start=move |board| choice.start(board) />
            <div class="options">
                <span on:click=handler(move |_| dialog.close())>
                    <Link class="button" icon=Icon::Calendar href="/daily">"Daily boards"</Link>
                </span>
                <Button icon=Icon::Again on_press=move || choice.start(now.board)>"Same board, these options"</Button>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Cards(choice: Choice, shape: Shape) -> impl IntoView {
    let presets = choice.play.site.read_value().presets.clone();
    let presets = presets.into_iter().filter(|preset| preset.board.grid().shape() == shape);
    view! { <div class="cards">{presets.map(|preset| view! { <Card choice preset /> }).collect_view()}</div> }
}

#[component]
fn Card(choice: Choice, preset: Preset) -> impl IntoView {
    let (play, site) = (choice.play, choice.play.site.read_value());
    let remembered = play.settings.read_untracked().classic_mines.filter(|_| preset == *site.classic());
    let board = remembered.and_then(|mines| site.classic_with(mines)).unwrap_or(preset.board);
    let grid = board.grid();
    let detail = match grid.shape() {
        Shape::Hex => format!("{} cells, {}\u{a0}mines", grid.cell_count(), board.mines()),
        Shape::Square => format!("{}×{}, {}\u{a0}mines", grid.columns(), grid.rows(), board.mines()),
    };
    let is_current = site.preset_of(play.summary.read_untracked().next.board) == Some(&preset);
    view! {
        <button type="button" class="card" aria-current=is_current.then_some("true") on:click=handler(move |_| choice.start(board))>
            <Picture picked=scattered(board) />
            <b>{preset.title()}</b>
            <small>{detail}</small>
        </button>
    }
}
