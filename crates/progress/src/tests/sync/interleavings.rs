//! Three devices play, sync and fail in a random order, while the server is restored from backups. Once all have synced,
//! each must hold what a plain list of the events says, and the same as the others.

use std::collections::BTreeSet;

use minesweeper_engine::seeded;
use rand::{RngExt, seq::IndexedRandom};

use super::*;

const STEPS: usize = 70;
const MISHAPS: [Mishap; 4] = [Mishap::LostRequest, Mishap::LostReply, Mishap::Crash, Mishap::Overtaken];
const SKEWS_MS: [i64; 5] = [0, 90_000, -3_600_000, 400 * DAY_MS as i64, -3000 * DAY_MS as i64];

/// What has happened since the last erasure, with no thought of devices.
#[derive(Default)]
struct Truth {
    won: BTreeSet<String>,
    lost: BTreeSet<String>,
    lessons: BTreeSet<String>,
}

fn ids_with(browser: &Browser, outcome: GameOutcome) -> BTreeSet<String> {
    browser.entries().into_iter().filter(|entry| entry.outcome == outcome).map(|entry| entry.id).collect()
}

/// A device tells what came after an erasure by its own clock, so a run has either erasures or clocks that jump.
async fn run(seed: u64) {
    let (mut random, has_erasures) = (seeded(seed), seed.is_multiple_of(2));
    let (server, ada, phone, laptop) = two_devices().await;
    let tablet = Browser::of(&ada, &server, 3).await;
    let browsers = [&phone, &laptop, &tablet];
    browsers.iter().for_each(|browser| browser.skew_ms.set(*SKEWS_MS.choose(&mut random).unwrap()));
    let (mut truth, mut backups) = (Truth::default(), vec![server.back_up().await]);
    // The most moves that any device has made in each game that none has ended or discarded.
    let (mut unfinished, mut begun) = (BTreeMap::<String, u32>::new(), Vec::<String>::new());
    for step in 0..STEPS {
        let browser = browsers[random.random_range(0..3)];
        match random.random_range(0..20) {
            0..=2 => _ = truth.won.insert(browser.win(random.random_range(5_000..60_000))),
            3 => _ = truth.lost.insert(browser.lose()),
            4 => {
                let id = browser.begin();
                unfinished.insert(id.clone(), 1);
                begun.push(id);
            }
            5 | 6 => match begun.choose(&mut random).filter(|id| browser.resume(id)) {
                Some(id) if random.random_bool(0.2) => {
                    browser.discard(id);
                    unfinished.remove(id);
                }
                Some(id)
                    if browser.open(Ground::Safe, *[1, 2, 100].choose(&mut random).unwrap(), 900)
                        == Status::Won =>
                {
                    truth.won.insert(id.clone());
                    unfinished.remove(id);
                }
                Some(id) => {
                    _ = unfinished
                        .entry(id.clone())
                        .and_modify(|moves| *moves = browser.unfinished()[id].max(*moves))
                }
                None => {}
            },
            7 => {
                browser.finish_lesson(&format!("lesson-{step}"));
                truth.lessons.insert(format!("lesson-{step}"));
            }
            8 => browser.set_theme(["light", "dark", "classic"][step % 3]),
            9 => {
                if let Some((id, _)) = browser.ask::<Practice>(Request::Practice).next {
                    browser.ask::<()>(Request::Drilled { id, is_clean: random.random() });
                }
            }
            10 => backups.push(server.back_up().await),
            11 => server.restore(backups.choose(&mut random).unwrap()).await,
            12 if has_erasures && random.random_bool(0.5) => {
                browser.erase().await;
                truth = Truth::default();
            }
            12 if !has_erasures => browser.skew_ms.set(*SKEWS_MS.choose(&mut random).unwrap()),
            13..=15 => _ = browser.sync().await,
            _ => {
                browser.mishap.set(MISHAPS.choose(&mut random).copied().filter(|_| random.random_bool(0.8)));
                let _ = browser.round().await;
                browser.mishap.set(None);
            }
        }
    }
    sync_all(&browsers).await;
    sync_all(&browsers).await;

    let newcomer = Browser::of(&ada, &server, 4).await;
    let figures = |browser: &Browser| {
        let Overview { tallies, details, .. } = browser.ask(Request::Overview(None));
        (tallies, details, browser.replay_count(), browser.theme(), browser.best_ms(), browser.unfinished())
    };
    for browser in browsers.into_iter().chain([&newcomer]) {
        assert_eq!(ids_with(browser, GameOutcome::Won), truth.won, "seed {seed}");
        assert_eq!(ids_with(browser, GameOutcome::Lost), truth.lost, "seed {seed}");
        assert_eq!(browser.lessons(), Vec::from_iter(truth.lessons.clone()), "seed {seed}");
        assert_eq!(browser.entries(), phone.entries(), "seed {seed}");
        assert_eq!(figures(browser), figures(&phone), "seed {seed}");
        let (tallies, _, replays, _, best_ms, listed) = figures(browser);
        assert_eq!(
            tallies.iter().map(|tally| tally.won).sum::<u32>() as usize,
            truth.won.len(),
            "seed {seed}"
        );
        assert_eq!(replays, truth.won.len() + truth.lost.len(), "seed {seed}");
        let fastest = browser.entries().iter().filter_map(Entry::best).map(|best| best.time_ms).min();
        assert!(fastest.is_none_or(|fastest| best_ms.is_some_and(|best| best <= fastest)), "seed {seed}");
        assert!(best_ms.is_none() || !truth.won.is_empty(), "seed {seed}");
        assert!(unfinished.iter().all(|(id, moves)| listed.get(id) == Some(moves)), "seed {seed}");
        assert!(truth.won.iter().all(|id| !listed.contains_key(id)), "seed {seed}");
    }
}

#[tokio::test]
async fn nothing_is_lost_or_counted_twice() {
    let seeds = std::env::var("INTERLEAVINGS").map_or(16, |count| count.parse().unwrap());
    for seed in 0..seeds {
        run(seed).await;
    }
}
