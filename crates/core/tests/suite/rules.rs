//! The rules, against the naive game and in the cases that other Minesweepers got wrong.

use minesweeper_core::*;
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    oracle::{self, NaiveGame},
    support::*,
};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_match_the_naive_game(layout in prop_oneof![layouts(9, 4, 0.0), layouts(9, 4, 0.12)], seed: u64) {
        let (grid, mut rng) = (layout.board().grid(), rng(seed));
        let cells: Vec<Cell> = grid.cells().collect();
        let (mut game, mut naive) = (Game::with_layout(layout.clone()), NaiveGame::new(grid.shape(), &layout.rows()));
        let mut mirror = Position::covered(layout.board());
        while game.status() == Status::Playing && game.moves().len() < 150 {
            let cell = *cells.choose(&mut rng).unwrap();
            // Mostly sound play, or few games would last.
            let action = match (layout.is_mine(cell) != rng.random_bool(0.04), mirror.tiles()[cell].is_covered()) {
                (true, _) => Action::Flag,
                (false, true) => Action::Open,
                (false, false) => *[Action::Chord, Action::Chord, Action::Open].choose(&mut rng).unwrap(),
            };
            for change in game.play(action.at(cell), rng.random_range(0..5000))? {
                prop_assert_ne!(mirror.tiles()[change.cell], change.tile);
                mirror.apply(change);
            }
            naive.play(action, oracle::at(cell));
            prop_assert_eq!(&mirror, game.position());
            prop_assert_eq!(&oracle::chars(&mirror.rows()), &naive.seen);
            prop_assert_eq!(game.status(), naive.status);
        }
        let hinted = mirror.tiles().iter().filter(|(_, tile)| matches!(tile, Tile::Open { hinted: true, .. }));
        prop_assert_eq!(hinted.map(|(cell, _)| oracle::at(cell)).collect::<std::collections::BTreeSet<_>>(), naive.hinted);
        prop_assert!(game.moves().is_sorted_by_key(|timed| timed.at_ms));
        prop_assert_eq!(Game::replay(game.board(), Some(layout), game.moves())?, game);
    }

    #[test]
    fn bbbv_is_the_opens_of_a_perfect_game(layout in layouts(12, 5, 0.0)) {
        let mut game = Game::with_layout(layout.clone());
        let (zeros, numbers): (Vec<_>, Vec<_>) = layout.cells_with(Ground::Safe).partition(|&cell| layout.number(cell) == 0);
        for cell in zeros.into_iter().chain(numbers) {
            if game.position().tiles()[cell].is_covered() {
                game.play(Action::Open.at(cell), 0)?;
                prop_assert_eq!(u32::from(game.score().cleared), game.score().moves);
            }
        }
        prop_assert_eq!(game.score().moves, u32::from(layout.difficulty().bbbv));
    }
}

#[test]
fn reference_layouts_have_their_3bv_and_openings() {
    for line in include_str!("../fixtures/layouts.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        let found = Layout::from_rows(serde_json::from_value(case["shape"].clone()).unwrap(), &rows)
            .unwrap()
            .difficulty();
        assert_eq!((&case["bbbv"], &case["openings"]), (&found.bbbv.into(), &found.openings.into()));
    }
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    for flags in ["fA1", "fA1 fC1 fA2"] {
        let game = played(layout(&["*.*", "...", "..."]), &format!("oB2 {flags} cB2"));
        assert_eq!(game.position().tiles().iter().filter(|(_, tile)| tile.number().is_some()).count(), 1);
    }
}

#[test]
fn a_chord_beside_a_wrong_flag_loses_and_marks_it() {
    let game = played(layout(&["*...", "....", "...*"]), "oB2 fB1 cB2");
    let shown = ["A1", "B1", "D3"].map(|name| game.position().tiles()[cell(name)]);
    assert_eq!((game.status(), shown), (Status::Lost, [Tile::Exploded, Tile::WrongFlag, Tile::Mine]));
}

#[test]
fn flags_neither_win_nor_start_the_clock_and_may_outnumber_the_mines() {
    let mut game = played(layout(&["*..", "..."]), "fA1 fB1 fC1 oA1");
    assert_eq!((game.status(), game.position().mines_left(), game.elapsed_ms()), (Status::Playing, -2, 0));
    game.play(Action::Open.at(cell("A2")), 9000).unwrap();
    game.play(Action::Open.at(cell("B2")), 1234).unwrap();
    assert_eq!((game.elapsed_ms(), game.score().moves), (1234, 6));
}

#[test]
fn a_win_on_the_first_click_has_a_sane_score_even_at_the_largest_size() {
    let mut ground = CellMap::filled(Grid::square(100, 100).unwrap(), Ground::Safe);
    ground[cell("A1")] = Ground::Mine;
    let game = played(Layout::new(ground).unwrap(), "oZ50");
    let score = game.score();
    assert_eq!(
        (game.status(), score.time_ms, score.bbbv_per_second(), score.efficiency()),
        (Status::Won, 0, 1.0, 1.0)
    );
}

#[test]
fn a_hint_tile_replaces_flags_finds_mines_and_can_win() {
    let game = played(layout(&["*+.", "*.."]), "fA1 fC1 oB1");
    assert_eq!(game.position().rows(), ["*20", "*20"]);
    assert_eq!((game.status(), game.position().mines_left()), (Status::Won, 0));
}

#[test]
fn a_found_mine_cannot_be_set_off_and_counts_for_a_chord() {
    let game = played(layout(&["+*..", "....", "....", "*.*."]), "oA1 oB1 fB1 cB2");
    assert_eq!((game.status(), game.position().tiles()[cell("B1")]), (Status::Playing, Tile::Found));
    assert_eq!(game.position().tiles()[cell("C3")].number(), Some(1));
}

#[test]
fn refused_moves_change_nothing() {
    let layout = layout(&["*.", ".."]);
    let mut game = Game::new(layout.board());
    game.play(Action::Flag.at(cell("B1")), 0).unwrap();
    let before = game.clone();
    assert_eq!(game.play(Action::Open.at(cell("C1")), 0), Err(MoveError::OffBoard(cell("C1"))));
    assert_eq!(game.play(Action::Open.at(cell("A1")), 0), Err(MoveError::NoLayout));
    assert_eq!(game.set_layout(crate::support::layout(&["**", ".."])), Err(MoveError::WrongLayout));
    assert_eq!(game, before);
    game.set_layout(layout).unwrap();
    game.play(Action::Open.at(cell("A1")), 0).unwrap();
    assert_eq!(game.play(Action::Flag.at(cell("A2")), 0), Err(MoveError::Over));
}
