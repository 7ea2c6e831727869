//! The running totals against a recount, and their cost.

use std::collections::BTreeMap;

use minesweeper_core::Game;
use minesweeper_engine::seeded;
use minesweeper_protocol::record::Record;
use minesweeper_session::game::setup::Origin;
use rand::RngExt;

use super::harness::{Harness, entry, setup};
use crate::*;

#[test]
fn totals_equal_a_recount_whatever_the_order_and_however_often_a_game_ends() {
    for seed in 0..10 {
        let (mut rng, mut harness, mut latest_copies) = (seeded(seed), Harness::new(1), BTreeMap::new());
        for turn in 0..150 {
            let outcome = [GameOutcome::Won, GameOutcome::Won, GameOutcome::Lost, GameOutcome::GivenUp]
                [rng.random_range(0..4)];
            let mut new = entry(turn, outcome);
            new.origin =
                [Origin::Fresh, Origin::Fresh, Origin::Helped, Origin::Known][rng.random_range(0..4)];
            match rng.random_range(0..10) {
                0 => new.id = format!("g{}", rng.random_range(0..=turn)),
                1 => new.ended_ms -= rng.random_range(0..9_000_000),
                _ => {}
            }
            harness.store_entries(&[new.clone()], None);
            let last: &mut Entry = latest_copies.entry(new.id.clone()).or_insert(new.clone());
            if new.supersedes(last) {
                *last = new;
            }
        }
        let mut games: Vec<&Entry> = latest_copies.values().collect();
        games.sort_by_key(|game| game.ended_ms);
        let is_record = |game: &&Entry| (game.outcome, game.origin) == (GameOutcome::Won, Origin::Fresh);
        let fair: Vec<&Entry> = games.iter().copied().filter(|game| game.origin != Origin::Known).collect();
        let runs: Vec<u32> = fair.split(|game| !is_record(game)).map(|run| run.len() as u32).collect();
        let mut times: Vec<u32> = fair.into_iter().filter(is_record).map(|game| game.time_ms).collect();
        let totals = harness.totals();
        assert_eq!(totals.average_ms(12), Some(times.iter().rev().take(12).sum::<u32>() / 12));
        times.sort();
        assert_eq!(totals.best.iter().map(|win| win.time_ms).collect::<Vec<_>>(), times[..10]);
        assert_eq!(totals.played as usize, games.len());
        assert_eq!(totals.won as usize, games.iter().filter(|game| game.outcome == GameOutcome::Won).count());
        assert_eq!((Some(&totals.streak), Some(&totals.best_streak)), (runs.last(), runs.iter().max()));

        let (mut listed, mut from) = (Vec::new(), Some(String::new()));
        while let Some(sort_key) = from {
            let page: GamesPage = harness.ask(Request::Games {
                board: setup().board,
                query: GamesQuery::default(),
                from: sort_key,
            });
            listed.extend(page.entries.into_iter().map(|(entry, _)| entry));
            from = page.next;
        }
        assert!(listed.iter().rev().eq(games));
    }
}

#[test]
fn opening_the_page_and_finishing_a_game_move_no_more_bytes_with_many_games() {
    let traffic = |games: u64| {
        let mut harness = Harness::new(1);
        harness.store_entries(
            &(0..games).map(|number| entry(number, GameOutcome::Won)).collect::<Vec<_>>(),
            None,
        );
        harness.store.traffic.set(0);
        harness.win(5000);
        harness.overview();
        harness.store.traffic.get()
    };
    assert!(traffic(5000) * 100 < traffic(200) * 105);
}

#[test]
fn the_oldest_replays_go_and_the_totals_stay() {
    let (mut harness, games) = (Harness::new(1), u64::from(minesweeper_protocol::sync::MOST_REPLAYS) + 2);
    let replay = Record::of(&Game::new(setup().board));
    harness.store_entries(
        &(0..games).map(|number| entry(number, GameOutcome::Won)).collect::<Vec<_>>(),
        Some(&replay),
    );
    let mut is_kept = |id: &str| harness.ask::<Option<(Entry, Record)>>(Request::Replay(id.into())).is_some();
    assert_eq!(["g0", "g1", "g2"].map(&mut is_kept), [false, false, true]);
    assert_eq!((u64::from(harness.totals().played), harness.totals().best[0].id.as_str()), (games, "g0"));
}

#[test]
fn games_are_sorted_and_filtered_across_pages_and_each_record_has_its_best() {
    let mut harness = Harness::new(1);
    let game = |number: u64| Entry {
        ranked: number.is_multiple_of(2),
        no_flags: number.is_multiple_of(3),
        bbbv: 20 + (number * 13 % 37) as u16,
        ..entry(number, if number.is_multiple_of(5) { GameOutcome::Lost } else { GameOutcome::Won })
    };
    let games: Vec<Entry> = (0..90).map(game).collect();
    harness.store_entries(&games, None);
    let mut list = |query| {
        let (mut listed, mut next) = (Vec::new(), Some(String::new()));
        while let Some(from) = next {
            let page: GamesPage = harness.ask(Request::Games { board: setup().board, query, from });
            listed.extend(page.entries.into_iter().map(|(entry, _)| entry));
            next = page.next;
        }
        listed
    };
    let wins = GamesQuery { won: true, ..GamesQuery::default() };
    let ranked = list(GamesQuery { ranked: true, order: GameOrder::Time, ..wins });
    assert!(ranked.len() == 36 && ranked.is_sorted_by_key(|game| game.time_ms));
    assert!(list(GamesQuery { no_guess: true, ..wins }).is_empty());
    let by_speed = list(GamesQuery { order: GameOrder::Speed, ..wins });
    assert!(by_speed.is_sorted_by(|game, next| game.rate() >= next.rate()));
    let without_flags = list(GamesQuery { no_flags: true, order: GameOrder::Time, ..wins });
    assert_eq!(without_flags.len(), 24);

    let Totals { best_rates, best_no_flags, .. } = harness.totals();
    for (best, listed) in [(best_rates, by_speed), (best_no_flags, without_flags)] {
        assert!(best.iter().map(|win| &win.id).eq(listed[..10].iter().map(|game| &game.id)));
    }
}

#[test]
fn a_replay_keeps_the_pointers_path() {
    let mut harness = Harness::new(1);
    let layout = harness.begin();
    harness.wait(2000);
    harness.session.note_pointer(minesweeper_core::Point { x: 1.0, y: 2.0 });
    harness.open_all(&layout, minesweeper_core::Ground::Safe);
    let kept: Option<(Entry, KeptReplay)> = harness.ask(Request::Replay(harness.session.game_id()));
    let (entry, replay) = kept.unwrap();
    assert!(entry.no_flags && replay.path.points().len() == 1);
}
