//! The oracle of the records: it counts everything again from players' exports, as a player could, and
//! compares that with the running figures of the profiles and leaderboards.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;
use serde_json::Value;

use super::*;
use crate::{
    accounts::export,
    games::summary::SortKey,
    profiles::{
        figures::{Best, Figures},
        history::PageCursor,
    },
};

async fn exported(store: &Store, player: Id) -> Value {
    let player = lookup::by_id(store, player).await.unwrap().unwrap();
    let text: String =
        export::stream(store.clone(), &player, None).await.unwrap().try_collect().await.unwrap();
    serde_json::from_str(&text).unwrap()
}

fn number(game: &Value, key: &str) -> i64 {
    game[key].as_i64().unwrap()
}

fn contest_of(game: &Value) -> Contest {
    let board = game["board"].as_str().unwrap().parse().unwrap();
    match game["daily"].as_str() {
        Some(key) => {
            Contest::Daily(Daily { board, key: key.into(), is_matched: false, offset_minutes: Some(0) })
        }
        None => Contest::solo(board, game["no_guess"] == true),
    }
}

fn is_counted_win(game: &Value) -> bool {
    game["status"] == "won" && game["counted"] == true
}

fn figures_of(games: &[Value]) -> Figures {
    let games: Vec<Value> = games.iter().filter(|game| game["race"].is_null()).cloned().collect();
    let runs: Vec<i64> = games.split(|game| game["status"] != "won").map(|run| run.len() as i64).collect();
    let mut wins: BTreeMap<String, Vec<&Value>> = BTreeMap::new();
    for game in games.iter().filter(|game| is_counted_win(game)) {
        wins.entry(contest_of(game).series()).or_default().push(game);
    }
    let best = |(series, wins): (String, Vec<&Value>)| {
        let least = |key| wins.iter().map(|game| number(game, key)).min().unwrap();
        Best { series, wins: wins.len() as i64, time_ms: least("time_ms"), moves: least("moves") }
    };
    Figures {
        ended: games.len() as i64,
        won: runs.iter().sum(),
        streak: *runs.last().unwrap(),
        best_streak: *runs.iter().max().unwrap(),
        bests: wins.into_iter().map(best).collect(),
    }
}

/// The ids on every page from the newest to the oldest. Each page must also lead back to the one before.
async fn paged(store: &Store, player: Id) -> Vec<String> {
    let (mut pages, mut cursor) = (Vec::<Vec<String>>::new(), PageCursor::Before(SortKey::AFTER_ALL));
    let ids = async |cursor| {
        history::page(store, player, cursor)
            .await
            .unwrap()
            .games
            .iter()
            .map(|game| game.game.to_string())
            .collect::<Vec<_>>()
    };
    loop {
        let page = history::page(store, player, cursor).await.unwrap();
        assert_eq!(page.has_newer, !pages.is_empty());
        if let Some(newer) = pages.last() {
            assert_eq!(&ids(PageCursor::After(page.games[0].sort_key())).await, newer);
        }
        let numbered = history::start_of_page(store, player, pages.len() as u16).await.unwrap();
        pages.push(ids(cursor).await);
        assert_eq!(Some(&ids(PageCursor::Before(numbered)).await), pages.last());
        match page.games.last().filter(|_| page.has_older) {
            Some(last) => cursor = PageCursor::Before(last.sort_key()),
            None => return pages.concat(),
        }
    }
}

/// What orders a leaderboard, the lowest first.
fn rank_key(game: &Value, measure: Measure) -> (i64, i64) {
    let (time, moves) = (number(game, "time_ms"), number(game, "moves"));
    match measure {
        Measure::Time | Measure::NoFlags => (time, moves),
        Measure::Moves => (moves, time),
        Measure::Efficiency => (-number(game, "bbbv") * 100_000 / moves, time),
        Measure::Speed => (-number(game, "bbbv") * 1_000_000 / time.max(1000), time),
    }
}

/// Checks every player and every leaderboard. It gives how many ended games and entries there were.
pub async fn check_site(store: &Store) -> (usize, usize) {
    jobs::finish_all(store).await.unwrap();
    let players: Vec<i64> =
        sqlx::query_scalar("SELECT id FROM players").fetch_all(&store.readers).await.unwrap();
    let (mut bests, mut ended) = (BTreeMap::<String, BTreeMap<String, (i64, i64)>>::new(), 0);
    assert_eq!(store.count(Count::Players).await.unwrap() as usize, players.len());
    assert_eq!(
        store.count(Count::Accounts).await.unwrap() as usize,
        lookup::all_accounts(store).await.unwrap().len()
    );
    for player in players.into_iter().map(Id) {
        let export = exported(store, player).await;
        let games: Vec<Value> =
            export["games"].as_array().unwrap().iter().map(|game| game["summary"].clone()).collect();
        for game in export["games"].as_array().unwrap() {
            let has_flag = game["record"]["moves"].to_string().contains('f');
            assert_eq!(game["summary"]["no_flags"], game["summary"]["status"] == "won" && !has_flag);
        }
        assert!(games.is_sorted_by_key(|game| number(game, "finished_at")));
        let mut figures = figures::of_player(store, player).await.unwrap();
        figures.bests.sort_by(|a, b| a.series.cmp(&b.series));
        assert_eq!(figures, figures_of(&games));
        let newest_first: Vec<&str> = games.iter().rev().map(|game| game["game"].as_str().unwrap()).collect();
        assert_eq!(paged(store, player).await, newest_first);
        ended += games.len();

        let marks = lookup::by_id(store, player).await.unwrap().unwrap();
        let is_listed = export["hidden"] == false && !marks.is_banned && !marks.is_hidden_by_admin;
        let Some(name) = export["name"].as_str().filter(|_| is_listed) else { continue };
        for game in games.iter().filter(|game| is_counted_win(game)) {
            let (contest, at) = (contest_of(game), number(game, "finished_at"));
            let is_late = contest.rules().day().is_some_and(|day| day != calendar::day(at));
            let is_recent = calendar::week(at) == calendar::week(now_ms());
            for (period, _) in
                [(Period::All, true), (Period::Week, is_recent)].into_iter().filter(|it| it.1 && !is_late)
            {
                for measure in
                    Measure::ALL.into_iter().filter(|&by| by != Measure::NoFlags || game["no_flags"] == true)
                {
                    let bests = bests.entry(leaderboard_key(&contest, measure, period, at)).or_default();
                    let best = bests.entry(name.to_owned()).or_insert(rank_key(game, measure));
                    *best = rank_key(game, measure).min(*best);
                }
            }
        }
    }
    for (leaderboard_key, bests) in &bests {
        let measure =
            Measure::ALL.into_iter().find(|measure| leaderboard_key.ends_with(measure.name())).unwrap();
        let rank = |own| 1 + bests.values().filter(|&other| other < own).count() as i64;
        let expected: BTreeMap<_, _> =
            bests.iter().map(|(name, best)| (name.clone(), (rank(best), *best))).collect();
        let entries = pages::read(store, leaderboard_key, None, None).await.unwrap().entries.into_iter();
        let found = entries
            .map(|entry| (entry.name.clone(), (entry.rank, rank_key(&serde_json::json!(entry), measure))));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), expected, "{leaderboard_key}");
    }
    assert_eq!(store.count(Count::Games).await.unwrap() as usize, ended);
    let entries: usize = bests.values().map(BTreeMap::len).sum();
    let counts = "SELECT (SELECT COUNT(*) FROM bests WHERE listed = 1), (SELECT CAST(COALESCE(SUM(entries), 0) / 8 AS BIGINT) FROM tallies)";
    let counts: (i64, i64) = sqlx::query_as(counts).fetch_one(&store.readers).await.unwrap();
    assert_eq!(counts, (entries as i64, entries as i64));
    (ended, entries)
}
