//! The start screen's layout: unfinished games, the daily boards, a race, the options, and boards with a picture
//! of each. One press on a board starts it.

use leptos::prelude::*;
use minesweeper_core::{Board, Logic, Point, Shape};
use minesweeper_session::{
    fit,
    setup::Setup,
    site::{Preset, Site},
};

use super::{
    daily::Daily,
    picture::{Picture, scattered},
    unfinished::Unfinished,
};
use crate::{
    platform::{
        dom,
        events::{handler, on_window},
    },
    play::{Custom, Play},
    ui::{
        Button, Checkbox, Closer, Fold, Glyph, HostLinks, Icon, Keyed, Setting, Switch, When, Words, changes,
    },
};

const LEVELS: [(&str, Logic); 3] =
    [("One clue", Logic::Basic), ("Two clues", Logic::Pairs), ("Deep", Logic::Deep)];
const HINT_TILES: [(&str, Option<bool>); 3] =
    [("On hex", None), ("Always", Some(true)), ("Never", Some(false))];

/// A size that a thumb hits without care, for a player who has set none.
const COMFORTABLE_PX: u32 = 33;
/// What the labels and the tray take of a board's room, with a little to spare.
const SURROUND_PX: f64 = 26.0;

/// The options that the next press on a board takes with it.
#[derive(Clone, Copy)]
struct Choice {
    play: Play,
    dialog: Closer,
    /// Whether hint tiles have just been asked for. An earlier wish does not end ranked play.
    has_asked_for_tiles: StoredValue<bool>,
    no_guess: RwSignal<Option<Logic>>,
    /// Whether the board must need that hardest logic.
    is_hard: RwSignal<bool>,
    ranked: RwSignal<bool>,
}

impl Choice {
    fn start(self, board: Board) {
        let setup = Setup {
            board,
            no_guess: self.no_guess.get_untracked(),
            min_logic: self
                .no_guess
                .get_untracked()
                .filter(|&logic| logic != Logic::Basic && self.is_hard.get_untracked()),
            ranked: self.ranked.get_untracked(),
            ..self.play.summary.read_untracked().next
        };
        self.dialog.close();
        self.play.act(|session| {
            session.choose(session.preferences.as_chosen(setup, self.has_asked_for_tiles.get_value()))
        });
    }

    /// A fitted board may happen to be one that can be ranked.
    fn start_practice(self, board: Board) {
        self.ranked.set(false);
        self.start(board);
    }

    /// It applies to the board behind as well, or to the next game if that is under way.
    fn set_ranked(self, ranked: bool) {
        let (play, next) = (self.play, self.play.summary.read_untracked().next);
        self.ranked.set(ranked);
        if next.ranked != ranked && next.can_rank(&play.site.read_value()) {
            play.act(|session| session.choose_next(session.preferences.in_mode(next, ranked)));
        }
    }
}

pub fn start_screen() -> AnyView {
    let (play, dialog) = (expect_context::<Play>(), expect_context::<Closer>());
    let now = play.summary.read_untracked().next;
    let Site { has_ranked, has_races, links, .. } = play.site.get_value();
    let no_guess = RwSignal::new(now.no_guess.filter(|_| now.daily.is_none()));
    let ranked = RwSignal::new(has_ranked && now.ranked && now.daily.is_none());
    let is_hard = RwSignal::new(now.min_logic.is_some());
    let choice =
        Choice { play, dialog, has_asked_for_tiles: StoredValue::new(false), no_guess, is_hard, ranked };
    let mode = move |(label, is_ranked): (&'static str, bool)| {
        view! { <Button pressed=move || ranked.get() == is_ranked on_press=move || choice.set_ranked(is_ranked)>{label}</Button> }
    };
    let level = move |(label, logic): (&'static str, Logic)| {
        view! { <Button pressed=move || no_guess.get() == Some(logic) on_press=move || no_guess.set(Some(logic))>{label}</Button> }
    };
    let tiles = move |(label, wish): (&'static str, Option<bool>)| {
        let choose = move || {
            choice.has_asked_for_tiles.set_value(wish == Some(true));
            play.change(&|settings| settings.hint_tiles = wish);
        };
        view! { <Button pressed=move || play.settings.read().hint_tiles == wish on_press=choose>{label}</Button> }
    };
    view! {
        <div class="stack">
            <Unfinished play dialog />
            {has_ranked.then(|| view! { <Daily dialog /> })}
            {has_races.then(|| view! { <RaceLink dialog /> })}
            <div class="options ways">
                {has_ranked.then(|| view! { <Switch label="Mode">{[("Practice", false), ("Ranked", true)].map(mode)}</Switch> })}
                <Checkbox checked=move || no_guess.get().is_some() on_change=move |on: bool| no_guess.set(on.then_some(Logic::Deep))>
                    "No guessing"
                </Checkbox>
            </div>
            <When is=move || ranked.get()><small>"The server times a ranked game, for the leaderboards. It has no hints or undo."</small></When>
            <When is=move || no_guess.get().is_some()><Setting label="Hardest logic">{LEVELS.map(level)}</Setting></When>
            <When is=move || no_guess.get().is_some_and(|logic| logic != Logic::Basic)>
                <Checkbox checked=move || is_hard.get() on_change=move |on| is_hard.set(on)>"Always needs that logic (practice)"</Checkbox>
            </When>
            <h3>"Squares"</h3>
            <Presets choice shape=Shape::Square />
            <h3><Words text=move || String::from(if ranked.get() { "Fit the screen, as practice" } else { "Fit the screen" }) /></h3>
            <Fitted choice />
            <h3>"Hexagons"</h3>
            <Presets choice shape=Shape::Hex />
            <Fold label="Custom board and hint tiles">
                <Setting label="Hint tiles" note=", which show their neighbours">{HINT_TILES.map(tiles)}</Setting>
                <h3>"Custom"</h3>
                <Custom from=now.board action="Play custom" on_board=move |board| choice.start(board) />
                <div class="options">
                    <Button icon=Icon::Again on_press=move || choice.start(now.board)>"Same board, these options"</Button>
                </div>
            </Fold>
            <HostLinks links />
        </div>
    }
    .into_any()
}

#[component]
fn RaceLink(dialog: Closer) -> impl IntoView {
    view! {
        <a class="button race-link" href="/race" on:click=handler(move |_| dialog.close())><Glyph icon=Icon::Race />"Race your friends"</a>
    }
}

#[component]
fn Presets(choice: Choice, shape: Shape) -> impl IntoView {
    let (play, site) = (choice.play, choice.play.site.read_value());
    let card = |preset: &Preset| {
        let remembered = play.settings.read_untracked().classic_mines.filter(|_| preset == site.classic());
        let board = remembered.and_then(|mines| site.classic_with(mines)).unwrap_or(preset.board);
        let is_current = site.preset_of(play.summary.read_untracked().next.board) == Some(preset);
        let title = preset.title();
        view! { <Card board title is_current on_press=move || choice.start(board) /> }
    };
    let cards: Vec<_> =
        site.presets.iter().filter(|preset| preset.board.grid().shape() == shape).map(card).collect();
    view! { <div class="cards">{cards}</div> }
}

/// Boards that fill the room of the one behind the dialog, which a turn of the phone changes.
#[component]
fn Fitted(choice: Choice) -> impl IntoView {
    let measure = || dom::find(".board").map(|board| board.inner_size()).unwrap_or_default();
    let room = RwSignal::new(measure());
    on_window("resize", move |_| room.set(measure()));
    let board = move |mines_per_thousand| {
        let Point { x, y } = room.get();
        let cell_px = choice.play.settings.read().cell_px.unwrap_or(COMFORTABLE_PX);
        fit::board_for(Point { x: x - SURROUND_PX, y: y - SURROUND_PX }, cell_px, mines_per_thousand)
    };
    let card = move |(name, mines_per_thousand): (&str, u32)| {
        let title = name.to_owned();
        board(mines_per_thousand).map(|board| view! { <Card board title is_current=false on_press=move || choice.start_practice(board) /> })
    };
    view! {
        <div class="cards" role="group" aria-label="Fit the screen">
            <Keyed key=changes(move || board(fit::DIFFICULTIES[0].1))>{fit::DIFFICULTIES.map(card)}</Keyed>
        </div>
    }
}

#[component]
fn Card(board: Board, title: String, is_current: bool, on_press: impl Fn() + 'static) -> impl IntoView {
    let grid = board.grid();
    let detail = match grid.shape() {
        Shape::Hex => format!("{}\u{a0}cells, {}\u{a0}mines", grid.cell_count(), board.mines()),
        Shape::Square => format!("{}×{}, {}\u{a0}mines", grid.columns(), grid.rows(), board.mines()),
    };
    view! {
        <button type="button" tabindex="0" class="card" aria-current=is_current.then_some("true") on:click=handler(move |_| on_press())>
            <Picture picked=scattered(board) />
            <b>{title}</b>
            <small>{detail}</small>
        </button>
    }
    .into_any()
}
