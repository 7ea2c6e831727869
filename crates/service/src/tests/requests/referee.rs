//! What the referee deals, and how it takes moves.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use minesweeper_core::Tile;

use super::*;
use crate::games::starting::LIVE_GAMES;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn changes(reply: &MoveReply) -> Vec<String> {
    reply.changes.iter().map(|change| format!("{} {}", change.cell, change.value)).collect()
}

#[tokio::test]
async fn a_flag_toggles_and_starts_no_clock() {
    on_each_service(async |service| {
        let mut client = Client::new(&service);
        let game = client.create(preset("expert", true)).await;
        assert_eq!(changes(&client.play(game, Action::Flag, cell("a1")).await), ["A1 F"]);
        assert_eq!(changes(&client.play(game, Action::Open, cell("A1")).await), [""; 0]);
        assert_eq!(changes(&client.play(game, Action::Flag, cell("A1")).await), ["A1 #"]);
        let view = client.view(game).await;
        assert_eq!((view.moves, view.elapsed_ms), (3, 0));
    })
    .await;
}

#[tokio::test]
async fn a_chord_opens_nothing_until_its_number_has_its_flags() {
    on_each_service(async |service| {
        let mut client = Client::new(&service);
        let id = client.begin(preset("expert", true)).await;
        let game = client.stored(id).await;
        let mut position = game.position().clone();
        let mines: Vec<Cell> = game.layout().unwrap().cells_with(Ground::Mine).collect();
        let has_safe_neighbour = |&at: &Cell| {
            position.flags_wanted(at).is_some()
                && position.covered_around(at).any(|other| !mines.contains(&other))
        };
        let number = position.grid().cells().find(has_safe_neighbour).unwrap();
        assert_eq!(changes(&client.play(id, Action::Chord, number).await), [""; 0]);

        let mut replies = Vec::new();
        for mine in position.covered_around(number).filter(|other| mines.contains(other)) {
            replies.push(client.play(id, Action::Flag, mine).await);
        }
        replies.push(client.play(id, Action::Chord, number).await);
        for change in replies.iter().flat_map(|reply| &reply.changes) {
            position.apply(minesweeper_core::Change {
                cell: change.cell,
                tile: Tile::from_symbol(change.value).unwrap(),
            });
        }
        assert_eq!(position.covered_around(number).count(), 0);
        let view = client.view(id).await;
        assert_eq!(
            (view.status, view.rows, view.moves),
            (Status::Playing, position.rows(), replies.len() as u32 + 2)
        );
    })
    .await;
}

#[tokio::test]
async fn racing_first_moves_deal_one_layout() {
    on_each_service(async |service| {
        let mut client = Client::new(&service);
        let game = client.create(preset("expert", false)).await;
        let moves = ["A1", "H8", "P9", "AD16"].map(|name| client.send(game, 0, Action::Open, cell(name)));
        let mut codes: Vec<String> = join_all(moves).await.into_iter().map(code).collect();
        codes.sort();
        assert_eq!(codes, ["ok", "out_of_turn", "out_of_turn", "out_of_turn"]);
        assert_eq!(client.view(game).await.moves, 1);
    })
    .await;
}

#[tokio::test]
async fn every_layout_is_new_and_none_is_under_its_boards_floor() {
    on_each_service(async |service| {
        let mut client = Client::new(&service);
        for (board, floor) in [("beginner", 2), ("intermediate", 30), ("expert", 100)] {
            let mut seen = BTreeSet::new();
            for _ in 0..10 {
                let record = client.lose(preset(board, false)).await.record.unwrap();
                assert!(record.layout().unwrap().difficulty().bbbv >= floor, "{board}");
                assert!(seen.insert(record.mines), "{board}");
            }
        }
    })
    .await;
}

#[tokio::test]
async fn one_game_too_many_abandons_the_players_oldest() {
    on_each_service(async |service| {
        let mut client = Client::new(&service);
        let oldest = client.begin(preset("expert", false)).await;
        // Games are told apart by the millisecond of their latest move.
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        let next = client.begin(preset("expert", false)).await;
        for _ in 2..=LIVE_GAMES {
            client.begin(preset("expert", false)).await;
        }
        assert_eq!(code(client.send(oldest, 1, Action::Flag, cell("A1")).await), "not_found");
        assert_eq!(client.view(next).await.status, Status::Playing);
    })
    .await;
}
