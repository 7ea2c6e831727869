//! The adviser, against a search that knows none of its shortcuts; and what it says.

use std::collections::{BTreeMap, HashMap};

use minesweeper_core::*;
use proptest::prelude::*;

use crate::{oracle, support::*};

/// Tries every covered cell in every state, over every layout.
struct Exhaustive {
    cells: Vec<Cell>,
    /// For each cell, its covered neighbours as bits.
    around: Vec<u32>,
    layouts: Vec<u32>,
    known: HashMap<(u32, Vec<u32>), usize>,
}

impl Exhaustive {
    fn of(position: &Position) -> Self {
        let (shape, tiles) = (position.grid().shape(), position.tiles());
        let cells: Vec<Cell> =
            tiles.iter().filter(|(_, tile)| tile.is_covered()).map(|(cell, _)| cell).collect();
        let touching = |a: Cell, b: Cell| oracle::touch(shape, oracle::at(a), oracle::at(b));
        let bits = |at: Cell| {
            (0..cells.len()).filter(|&bit| touching(at, cells[bit])).map(|bit| 1 << bit).sum::<u32>()
        };
        let shown: Vec<Cell> =
            tiles.iter().filter(|(_, tile)| tile.symbol() == '*').map(|(cell, _)| cell).collect();
        let need = |at: Cell, number: u8| {
            i32::from(number) - shown.iter().filter(|&&mine| touching(at, mine)).count() as i32
        };
        let mut sums: Vec<(u32, i32)> =
            tiles.iter().filter_map(|(at, tile)| Some((bits(at), need(at, tile.number()?)))).collect();
        sums.push((u32::MAX, i32::from(position.board().mines()) - shown.len() as i32));
        let fits = |mines: &u32| sums.iter().all(|&(bits, need)| (bits & mines).count_ones() as i32 == need);
        let (around, layouts) =
            (cells.iter().map(|&cell| bits(cell)).collect(), (0..1 << cells.len()).filter(fits).collect());
        Self { cells, around, layouts, known: HashMap::new() }
    }

    fn wins(&mut self, opened: u32, layouts: Vec<u32>) -> usize {
        if layouts.len() == 1 {
            return 1;
        } else if let Some(&wins) = self.known.get(&(opened, layouts.clone())) {
            return wins;
        }
        let closed = (0..self.cells.len()).filter(|bit| opened >> bit & 1 == 0);
        let wins = closed.map(|bit| self.wins_by(bit, opened, &layouts)).max().unwrap();
        self.known.insert((opened, layouts), wins);
        wins
    }

    fn wins_by(&mut self, bit: usize, opened: u32, layouts: &[u32]) -> usize {
        let mut by_number = BTreeMap::<u32, Vec<u32>>::new();
        for &mines in layouts.iter().filter(|&mines| mines >> bit & 1 == 0) {
            by_number.entry((mines & self.around[bit]).count_ones()).or_default().push(mines);
        }
        by_number.into_values().map(|part| self.wins(opened | 1 << bit, part)).sum()
    }
}

/// Small positions of both shapes, a third of which need a guess.
fn endgames() -> Vec<Position> {
    let boards = ["4x4/4", "5x3/4", "hex2/5", "3x3/3"].map(|board| board.parse::<Board>().unwrap());
    let endgame = |seed: u64| {
        let board = boards[seed as usize % boards.len()];
        let start = board.grid().cells().next().unwrap();
        scatter(&Deal::new(board, start).draw_ordinary(&mut rng(seed)).unwrap(), 0.3, seed)
    };
    let is_small = |position: &Position| {
        (2..=10).contains(&position.tiles().iter().filter(|tile| tile.1.is_covered()).count())
    };
    (0..700).map(endgame).filter(is_small).collect()
}

#[test]
fn every_cell_of_a_small_endgame_has_the_chance_that_an_exhaustive_search_gives() {
    let (mut guesses, mut upsets) = (0, 0);
    for position in endgames() {
        let (mut search, mut chances) = (Exhaustive::of(&position), Vec::new());
        let layouts = search.layouts.clone();
        let advice = position.advise(&mut Budget::default()).unwrap();
        for (bit, cell) in search.cells.clone().into_iter().enumerate() {
            let chance = search.wins_by(bit, 0, &layouts) as f64 / layouts.len() as f64;
            let against = position.advise_against(cell, &mut Budget::default()).unwrap();
            assert_eq!(
                against.map_or(Some(0.0), |it| it.other.win),
                Some(chance),
                "{cell} in {:?}",
                position.rows()
            );
            if let Some(against) = against {
                assert_eq!(against.best, advice.unwrap().best);
                assert_eq!(against.edge == Edge::Level, against.best.win == Some(chance));
            }
            chances.push((cell, chance));
        }
        let Some(advice) = advice else { continue };
        let most = chances.iter().map(|it| it.1).fold(0.0, f64::max);
        assert!(
            advice.best.win == Some(most) && chances.contains(&(advice.best.cell, most)),
            "{:?}",
            position.rows()
        );
        guesses += u32::from(advice.best.risk > 0.0);
        upsets += u32::from(advice.edge == Edge::WinsMore);
    }
    assert!(guesses > 40 && upsets > 5, "{guesses} guesses, {upsets} of them better than the safest");
}

/// Each position of a game by least risk in which nothing is safe.
fn stuck(board: &str, seed: u64) -> Vec<Position> {
    let (board, mut found): (Board, _) = (board.parse().unwrap(), Vec::new());
    let start = board.grid().centre();
    let mut game = Game::with_layout(Deal::new(board, start).draw_ordinary(&mut rng(seed)).unwrap());
    game.play(Action::Open.at(start), 0).unwrap();
    while game.status() == Status::Playing {
        let analysis = game.position().solve(&mut Budget::default()).unwrap();
        let (safest, risk) = analysis.safest().unwrap();
        found.extend((risk > 0.0).then(|| game.position().clone()));
        analysis.safe().chain([safest]).for_each(|cell| drop(game.play(Action::Open.at(cell), 0)));
    }
    found
}

#[test]
fn an_estimate_never_passes_for_exact_and_any_budget_that_suffices_gives_the_same() {
    let mut edges = Vec::new();
    for position in (0..25).flat_map(|seed| [stuck("30x16/99", seed), stuck("hex8/60", seed)].concat()) {
        let advice = position.advise(&mut Budget::default()).unwrap().unwrap();
        let risk = position.solve(&mut Budget::default()).unwrap().risk(advice.best.cell).unwrap();
        assert!((advice.best.risk - risk).abs() < 1e-12 && risk < 1.0);
        assert_eq!(advice.summary().contains("looks like"), advice.best.win.is_none());
        assert!(
            [Ok(Some(advice)), Err(SolveError::GaveUp)].contains(&position.advise(&mut Budget::new(60_000)))
        );
        edges.push(advice.edge);
    }
    for edge in [Edge::Level, Edge::WinsMore, Edge::Unavoidable, Edge::TellsMore, Edge::SparesFiftyFifty] {
        assert!(edges.contains(&edge), "{edge:?}");
    }
}

#[test]
fn a_fifty_fifty_comes_before_a_safer_cell_and_says_why() {
    let rows = ["##*#########", "13**########", "014*########", "003*########", "002*########"];
    let advice = position(14, &rows).advise(&mut Budget::default()).unwrap().unwrap();
    assert_eq!((advice.best.cell, advice.best.win), (cell("A1"), None));
    assert_eq!(
        advice.comparison().unwrap(),
        "A1 is riskier than D1 (50% against 17%), but has to be guessed sooner or later."
    );
}

#[test]
fn two_fifty_fifties_may_be_guessed_in_either_order() {
    let rows = ["##*######*##", "13**####**31", "014*####*410", "003*####*300", "002*####*200"];
    let advice = position(20, &rows).advise_against(cell("L1"), &mut Budget::default()).unwrap().unwrap();
    assert_eq!((advice.best.cell, advice.best.win, advice.edge), (cell("A1"), None, Edge::Level));
}

#[test]
fn autoplay_by_least_risk_is_the_game_that_the_solver_plays_and_the_adviser_wins_more() {
    let (board, mut wins): (Board, _) = ("9x9/20".parse().unwrap(), [0, 0]);
    for seed in 0..300 {
        let layout = Deal::new(board, board.grid().centre()).draw_ordinary(&mut rng(seed)).unwrap();
        let outcomes = [Guessing::Safest, Guessing::Best]
            .map(|way| layout.autoplay(way, &mut Budget::default()).unwrap());
        assert_eq!(outcomes[0].guesses as usize, stuck("9x9/20", seed).len());
        (0..2).for_each(|way| wins[way] += u32::from(outcomes[way].won));
    }
    assert!(wins[1] > wins[0], "{wins:?}");
    let unbegun = layout(&["*.", ".."]).autoplay(Guessing::Safest, &mut Budget::default()).unwrap();
    assert_eq!((unbegun.won, unbegun.guesses), (false, 1));
}

#[test]
fn a_review_sets_the_last_forced_guesses_beside_the_best() {
    let game = played(layout(&["...", "...", "..*"]), "oB2 oA1");
    let verdicts = game.review(&mut Budget::default());
    let others = |most| {
        game.review_guesses(&verdicts, most, &mut Budget::default())
            .into_iter()
            .map(|it| Some(it?.other.cell))
    };
    assert!(others(2).eq([Some(cell("B2")), Some(cell("A1"))]) && others(1).eq([None, Some(cell("A1"))]));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_clash_is_impossible_and_needs_every_one_of_its_clues(layout in layouts(4, 1, 0.0), seed: u64, number in 0..5_u8) {
        let mut position = scatter(&layout, 0.6, seed);
        position.apply(Change { cell: layout.start().unwrap(), tile: Tile::Open { number, hinted: false, hint_tile: false } });
        let clash = position.clash(&mut Budget::default()).unwrap();
        prop_assert_eq!(clash.is_none(), position.solve(&mut Budget::default()).is_ok());
        let (shape, seen) = (position.grid().shape(), oracle::chars(&position.rows()));
        let fits = |clues: &[Cell], mine_count: bool| {
            let clues: Option<Vec<_>> = clues.iter().map(|&at| oracle::clue(shape, &seen, oracle::at(at))).collect();
            let total = usize::from(position.board().mines()).checked_sub(oracle::showing(&seen));
            let count = |clues: Vec<_>| oracle::enumerate(&oracle::covered(&seen), &clues, total.filter(|_| mine_count)).0;
            clues.map_or(0, count) > 0 && (total.is_some() || !mine_count)
        };
        if let Some(Clash { clues, mine_count, .. }) = clash {
            prop_assert!(!fits(&clues, mine_count) && (!mine_count || fits(&clues, false)));
            for left_out in 0..clues.len() {
                prop_assert!(fits(&[&clues[..left_out], &clues[left_out + 1..]].concat(), mine_count));
            }
        }
    }
}
