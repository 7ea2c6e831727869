//! The start screen: the presets with a picture of each, a custom board checked as it is typed,
//! and the options. One press on a board starts it.

use leptos::prelude::*;
use minesweeper_core::{Board, BoardError, Grid, Logic, Shape};

use super::{
    cell::thousandths,
    widgets::{button, checkbox, group, heading, keyed, link, live, nothing, row, text, toggle},
};
use crate::{
    play::{Play, Setup, settings::Settings},
    site::Preset,
};

/// The options that the next press on a board takes with it.
#[derive(Clone, Copy)]
struct Choice {
    play: Play,
    open: RwSignal<bool>,
    /// Whether hint tiles have just been asked for. An earlier wish does not end ranked play.
    asked_for_tiles: StoredValue<bool>,
    no_guess: RwSignal<Option<Logic>>,
}

impl Choice {
    fn start(self, board: Board) {
        let Self { play, .. } = self;
        let setup = Setup { board, no_guess: self.no_guess.get_untracked(), ..play.next.get_untracked() };
        // Options that ranked play does not have make it a practice game.
        let ranked = setup.ranked
            && play.can_rank(setup)
            && !self.asked_for_tiles.get_value()
            && setup.no_guess.is_none_or(|logic| logic == Logic::Deep);
        self.open.set(false);
        play.choose(play.in_mode(Setup { daily: None, ..setup }, ranked));
    }
}

/// The board in miniature, with its share of mines spread by a fixed scramble.
fn picture(board: Board) -> AnyView {
    let (grid, mut paths) = (board.grid(), [String::new(), String::new()]);
    for (index, cell) in (1_u32..).zip(grid.cells()) {
        let scramble = (index * index).wrapping_mul(2_654_435_761) >> 16;
        let (path, centre) = (
            &mut paths[usize::from(scramble % u32::from(grid.cell_count()) < board.mines().into())],
            grid.centre_of(cell),
        );
        path.push('M');
        for corner in grid.shape().vertices() {
            *path += &format!(
                "{} {} ",
                thousandths(centre.x + corner.x * 0.85),
                thousandths(centre.y + corner.y * 0.85)
            );
        }
    }
    let ([cells, mines], (w, h)) = (paths, (thousandths(grid.extent().x), thousandths(grid.extent().y)));
    let svg = format!("<svg viewBox=\"0 0 {w} {h}\"><path d=\"{cells}\"/><path d=\"{mines}\"/></svg>");
    view! { <span class="picture" aria-hidden="true" inner_html=svg></span> }.into_any()
}

fn card(choice: Choice, preset: &Preset) -> AnyView {
    let play = choice.play;
    let site = play.site.read_value();
    let is_classic = preset == site.classic();
    let remembered = play.settings.read_untracked().classic_mines.filter(|_| is_classic);
    let board = remembered.and_then(|mines| site.classic_with(mines)).unwrap_or(preset.board);
    let grid = board.grid();
    let detail = match grid.shape() {
        Shape::Hex => format!("{} cells, {}\u{a0}mines", grid.cell_count(), board.mines()),
        Shape::Square => format!("{}×{}, {}\u{a0}mines", grid.columns(), grid.rows(), board.mines()),
    };
    let current = (site.preset_of(play.next.get_untracked().board) == Some(preset)).then_some("true");
    view! {
        <button type="button" class="card" aria-current=current on:click=move |_| choice.start(board)>
            {picture(board)}
            <b>{preset.title()}</b>
            <small>{detail}</small>
        </button>
    }
    .into_any()
}

fn field(label: &'static str, value: RwSignal<String>) -> AnyView {
    view! {
        <label>
            {label}
            <input inputmode="numeric" size="4" value=value.get_untracked() on:input=move |event| value.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

fn custom(choice: Choice) -> AnyView {
    let now = choice.play.next.get_untracked().board;
    let hex = RwSignal::new(now.grid().shape() == Shape::Hex);
    let sizes = [
        now.grid().columns().into(),
        now.grid().rows().into(),
        (now.grid().columns() / 2).min(Grid::MAX_RADIUS).into(),
        now.mines(),
    ];
    let [columns, rows, radius, mines] = sizes.map(|size: u16| RwSignal::new(size.to_string()));
    let board = move || -> Result<Board, BoardError> {
        let size = if hex.get() {
            format!("hex{}", radius.get())
        } else {
            format!("{}x{}", columns.get(), rows.get())
        };
        format!("{size}/{}", mines.get()).parse()
    };
    let shape =
        move |label, is_hex: bool| toggle("", label, move || hex.get() == is_hex, move || hex.set(is_hex));
    let fields = move || {
        let size = if hex.get() {
            vec![field("Radius", radius)]
        } else {
            vec![field("Columns", columns), field("Rows", rows)]
        };
        row("fields", size.into_iter().chain([field("Mines", mines)]).collect())
    };
    let check = live(move || match board() {
        Ok(board) => {
            let cells = u32::from(board.grid().cell_count());
            text(
                "",
                format!(
                    "{cells} cells, {}% of them mines.",
                    (u32::from(board.mines()) * 100 + cells / 2) / cells
                ),
            )
        }
        Err(BoardError::Notation) => text("warning", "Each box needs a whole number."),
        Err(error) => text("warning", error.to_string()),
    });
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        board().into_iter().for_each(|board| choice.start(board));
    };
    view! {
        <form class="custom" aria-label="Custom" on:submit=submit>
            {group("switch", "Shape", vec![shape("Squares", false), shape("Hexagons", true)])}
            {keyed(move || hex.get().into(), fields)}
            <button class="primary" disabled=move || board().is_err()>"Play custom"</button>
            <div role="status">{check}</div>
        </form>
    }
    .into_any()
}

pub fn start_screen(play: Play, open: RwSignal<bool>) -> AnyView {
    let now = play.next.get_untracked();
    let no_guess = RwSignal::new(now.no_guess.filter(|_| now.daily.is_none()));
    let choice = Choice { play, open, asked_for_tiles: StoredValue::new(false), no_guess };

    let cards = |shape: Shape| {
        let site = play.site.read_value();
        let presets = site.presets.iter().filter(|preset| preset.board.grid().shape() == shape);
        row("cards", presets.map(|preset| card(choice, preset)).collect())
    };
    let tiles = move |(label, value)| {
        let choose = move || {
            choice.asked_for_tiles.set_value(value == Some(true));
            Settings::change(play.settings, |settings| settings.hint_tiles = value);
        };
        toggle("", label, move || play.settings.read().hint_tiles == value, choose)
    };
    let level = move |(label, logic)| {
        toggle("", label, move || no_guess.get() == Some(logic), move || no_guess.set(Some(logic)))
    };
    let levels = move || {
        let levels = [("One clue", Logic::Basic), ("Two clues", Logic::Pairs), ("Deep", Logic::Deep)];
        let switch = || {
            row(
                "setting",
                vec![text("", "Hardest logic"), group("switch", "Hardest logic", levels.map(level).into())],
            )
        };
        if no_guess.get().is_some() { switch() } else { nothing() }
    };
    let set_no_guess = Box::new(move |on: bool| no_guess.set(on.then_some(Logic::Deep)));
    let tile_choices = [("On hex", None), ("Always", Some(true)), ("Never", Some(false))];
    let apply = move || choice.start(now.board);
    let daily = link("button", "calendar", "Daily boards", "/daily".into());
    let children = vec![
        checkbox(
            "No guessing: logic always wins",
            Signal::derive(move || no_guess.get().is_some()),
            set_no_guess,
        ),
        keyed(move || no_guess.get().is_some().into(), levels),
        row(
            "setting",
            vec![
                text("", "Hint tiles, which show their neighbours"),
                group("switch", "Hint tiles", tile_choices.map(tiles).into()),
            ],
        ),
        heading("Squares"),
        cards(Shape::Square),
        heading("Hexagons"),
        cards(Shape::Hex),
        heading("Custom"),
        custom(choice),
        row(
            "options",
            vec![
                view! { <span on:click=move |_| open.set(false)>{daily}</span> }.into_any(),
                button("", "again", "Same board, these options", apply),
            ],
        ),
    ];
    row("stack", children)
}
