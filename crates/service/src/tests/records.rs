//! Running totals, streaks and bests stay true through whatever players do, in whatever order.

use minesweeper_engine::seeded;
use rand::{Rng, RngExt};

use super::*;
use crate::{games::summary::SortKey, profiles::history::PageCursor, tests::recount::check_site};

/// A browser with a session, and the games that it has begun.
struct Device {
    token: String,
    begun: Vec<(Id, Game)>,
}

struct Simulation {
    store: Store,
    writer: MoveWriter,
    devices: Vec<Device>,
}

impl Simulation {
    async fn guest(&self) -> Device {
        let token = Id::random().to_string();
        lifecycle::add_guest(&self.store, &token).await.unwrap();
        Device { token, begun: Vec::new() }
    }

    async fn act(&mut self, rng: &mut impl Rng) {
        let index = rng.random_range(0..self.devices.len());
        let Some(player) = signed_in(&self.store, &self.devices[index].token).await else {
            self.devices[index] = self.guest().await;
            return;
        };
        let (store, device) = (&self.store, &mut self.devices[index]);
        // Replicas disagree, and clocks are set: mostly by little, and now and then by hours.
        let now = now_ms()
            - if rng.random_ratio(1, 8) { rng.random_range(0..DAY_MS / 4) } else { rng.random_range(0..50) };
        let begun = (!device.begun.is_empty()).then(|| rng.random_range(0..device.begun.len()));
        match (rng.random_range(0..100), begun) {
            (0..45, Some(begun)) => {
                let (id, mut game) = device.begun.remove(begun);
                let cell = if rng.random_ratio(3, 4) { "A2" } else { "B1" };
                game.play(Action::Open.at(cell.parse().unwrap()), rng.random_range(1..20)).unwrap();
                let append =
                    PendingMove::latest(id, &device.token, &game, None, now).untimed(rng.random_ratio(1, 10));
                self.writer.append(append).await.unwrap();
            }
            (45..48, Some(begun)) => {
                endings::give_up(store, device.begun.remove(begun).0, player.id).await.unwrap();
            }
            (48, _) => endings::expire_games(store, now_ms() + DAY_MS - 1000).await.unwrap(),
            (49..55, _) if player.name.is_none() => {
                let (name, token) = (format!("name {}", rng.random_range(0..3)), Id::random().to_string());
                match lookup::by_name(store, &name).await.unwrap() {
                    Some(account) => {
                        assert!(
                            lifecycle::sign_in(store, &account, new_session(&token), Some(player.id))
                                .await
                                .unwrap()
                        )
                    }
                    None => {
                        lifecycle::add_account(
                            store,
                            (&name, &name),
                            &hashes(),
                            new_session(&token),
                            Some(player.id),
                            false,
                        )
                        .await
                        .unwrap()
                        .unwrap();
                    }
                }
                device.token = token;
            }
            (49..55, _) => tables::sessions::delete(store, &device.token).await.unwrap(),
            (55..57, _) => lifecycle::set_hidden(store, player.id, rng.random_ratio(1, 3)).await.unwrap(),
            (57..60, _) => {
                for game in history::page(store, player.id, PageCursor::Before(SortKey::AFTER_ALL))
                    .await
                    .unwrap()
                    .games
                    .iter()
                    .take(2)
                {
                    scores::judge(store, None, game.game, AuditAction::RemoveScore).await.unwrap();
                    if rng.random() && scores::find(store, game.game).await.unwrap().is_some() {
                        scores::judge(store, None, game.game, AuditAction::RestoreScore).await.unwrap();
                    }
                }
            }
            _ => {
                let daily = rng.random_ratio(1, 5).then(|| format!("{}/square", calendar::day(now_ms())));
                let contest =
                    daily.map_or_else(|| Contest::solo(layout().board(), rng.random()), daily_with_key);
                let (id, mut game) = (
                    starting::add_game(store, player.id, &contest, None).await.unwrap(),
                    Game::with_layout(layout()),
                );
                game.play(Action::Open.at("A1".parse().unwrap()), 0).unwrap();
                if self
                    .writer
                    .append(PendingMove::latest(id, &device.token, &game, Some(start_at(now)), now))
                    .await
                    .unwrap()
                {
                    device.begun.push((id, game));
                }
            }
        }
    }
}

#[tokio::test]
async fn every_figure_matches_a_recount_from_the_exports() {
    let seeds = std::env::var("RECORD_SEEDS").map_or(2, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        on_each_database(async |store| {
            let (mut rng, writer) = (seeded(seed), MoveWriter::spawn(store.clone()));
            let mut simulation = Simulation { store, writer, devices: Vec::new() };
            for _ in 0..3 {
                simulation.devices.push(simulation.guest().await);
            }
            let mut seen = (0, 0);
            for step in 1..=400 {
                simulation.act(&mut rng).await;
                if step % 50 == 0 {
                    seen = check_site(&simulation.store).await;
                }
            }
            assert!(seen.0 > 80, "only {seen:?} games and entries were checked");
        })
        .await;
    }
}

#[tokio::test]
async fn history_and_streaks_follow_the_order_of_ending_even_if_the_clock_steps_back() {
    on_each_database(async |store| {
        let (player, writer, mut games) =
            (account(&store, "a", None).await, MoveWriter::spawn(store.clone()), Vec::new());
        for _ in 0..3 {
            games.push(play(&store, "a", &contest(), &[("A1", 0)]).await);
        }
        assert_eq!(history::unfinished(&store, player).await.unwrap().len(), 3);
        for (index, cell, step) in [(1, "B1", 0), (2, "A2", -40_000), (0, "A2", -40_000)] {
            let mut game = stored::load(&store, games[index]).await.unwrap().unwrap().record.game().unwrap();
            game.play(Action::Open.at(cell.parse().unwrap()), 9).unwrap();
            assert!(
                writer
                    .append(PendingMove::latest(games[index], "a", &game, None, now_ms() + step))
                    .await
                    .unwrap()
            );
        }
        let history =
            history::page(&store, player, PageCursor::Before(SortKey::AFTER_ALL)).await.unwrap().games;
        assert_eq!(history.iter().map(|game| game.game).collect::<Vec<_>>(), [games[0], games[2], games[1]]);
        assert_eq!(figures::of_player(&store, player).await.unwrap().streak, 2);
    })
    .await;
}
