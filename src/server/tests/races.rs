//! Races through the store and the referee: rounds, secrecy, standings, and who may do what.

use std::collections::BTreeSet;

use futures_util::TryStreamExt;
use minesweeper_core::Status;
use minesweeper_session::{
    protocol::{MoveReply, MoveRequest},
    race::view::{COUNTDOWN_MS, MOST_PLAYERS, RaceStatus, RacerStatus, time_limit_ms},
};

use super::{recount::check_site, *};
use crate::server::{
    accounts::{export, player::Session},
    admin::actions::Mark,
    error::Result,
    games::referee::Referee,
    races::{room::PATIENCE_MS, rounds, standings::Sighting},
};

/// Opening A1, A2 and A3 wins, and column B is mines.
fn track() -> Layout {
    Layout::from_rows(Shape::Square, &[".*", ".*", ".*"]).unwrap().with_start("A1".parse().ok()).unwrap()
}

fn code<T>(result: Result<T>) -> String {
    result.map_or_else(|error| error.problem().error, |_| "ok".into())
}

/// As if the server had been reachable for longer than anyone waits.
fn stay_up(store: &Store) {
    (now_ms() - 2 * PATIENCE_MS..now_ms()).step_by(1000).for_each(|at| store.uptime.note_working(at));
}

/// Each player's name is also their nickname and their session's token.
struct Race {
    store: Store,
    referee: Referee,
    id: Id,
}

impl Race {
    async fn of(store: Store, names: &[&str]) -> Self {
        Self::open_room(store, names, true).await
    }

    async fn open_room(store: Store, names: &[&str], is_identical: bool) -> Self {
        let host = account(&store, names[0], None).await;
        let id = store.add_race(track().board(), is_identical, host, names[0]).await.unwrap();
        for name in &names[1..] {
            store.join_race(id, account(&store, name, None).await, name).await.unwrap();
        }
        Self { referee: Referee::new(store.clone()).await.unwrap(), store, id }
    }

    async fn session(&self, name: &str) -> Session {
        self.store.session(name).await.unwrap().unwrap()
    }

    async fn player(&self, name: &str) -> Id {
        self.session(name).await.player.id
    }

    /// Starts a round whose clock then shows this.
    async fn start(&self, name: &str, clock_ms: i64) -> Result<()> {
        let room = self.store.room(self.id).await?;
        let layouts: Vec<(Id, Layout)> = room.present().map(|seat| (seat.player, track())).collect();
        self.store
            .start_round(
                self.id,
                self.player(name).await,
                &layouts,
                &start_at(now_ms() - clock_ms - i64::from(COUNTDOWN_MS)),
            )
            .await
    }

    async fn game(&self, name: &str) -> Id {
        self.store.room(self.id).await.unwrap().seat_named(name).unwrap().run.unwrap().game
    }

    async fn open(&self, name: &str, cells: &str) -> Result<MoveReply> {
        let (game, session, mut reply) = (self.game(name).await, self.session(name).await, None);
        for cell in cells.split(' ') {
            let seq = self.referee.view(game, Some(session.player.id)).await?.moves;
            let request = MoveRequest { seq, action: Action::Open, cell: cell.parse().unwrap() };
            reply = Some(self.referee.play(game, &session, request).await?);
        }
        Ok(reply.unwrap())
    }

    async fn sighting(&self) -> Sighting {
        Sighting::new(self.store.room(self.id).await.unwrap(), 0)
    }

    /// Each player as `nickname status place points`.
    async fn standings(&self) -> Vec<String> {
        let players = self.sighting().await.players.into_iter();
        players
            .map(|it| format!("{} {} {} {}", it.nickname, it.status.name(), it.place.unwrap_or(0), it.points))
            .collect()
    }
}

#[tokio::test]
async fn moves_count_only_from_the_common_start_to_the_limit_and_are_timed_from_it() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "b"]).await;
        for (clock_ms, expected) in
            [(-3000, "not_started"), (time_limit_ms(track().board()).into(), "time_up")]
        {
            race.start("a", clock_ms).await.unwrap();
            assert_eq!(code(race.open("a", "A1").await), expected);
            race.store.end_round(&race.store.room(race.id).await.unwrap()).await.unwrap();
        }
        race.start("a", 60_000).await.unwrap();
        assert_eq!(code(race.open("a", "A2").await), "bad_request");
        let reply = race.open("a", "A1 A2 A3").await.unwrap();
        assert!(reply.status == Status::Won && reply.unscored.is_none());
        assert!((60_000..120_000).contains(&reply.elapsed_ms), "{}", reply.elapsed_ms);
        assert_eq!(race.sighting().await.players[0].time_ms, Some(reply.elapsed_ms));
    })
    .await;
}

#[tokio::test]
async fn nothing_gives_one_layout_for_all_away_until_the_last_racer_is_done() {
    on_each_database(async |store| {
        let race = Race::of(store, &["winner", "loser", "quitter", "last"]).await;
        race.start("winner", 0).await.unwrap();
        let (won, lost) =
            (race.open("winner", "A1 A2 A3").await.unwrap(), race.open("loser", "A1 B1").await.unwrap());
        assert!(
            won.record.unwrap().is_sealed() && lost.record.unwrap().is_sealed() && lost.changes.len() == 1
        );
        race.open("quitter", "A1").await.unwrap();
        race.store.give_up(race.game("quitter").await, race.player("quitter").await).await.unwrap();
        assert_eq!(code(race.open("quitter", "A2").await), "game_over");

        let mines = track().bits(minesweeper_core::Ground::Mine);
        for is_over in [false, true] {
            for name in ["winner", "loser", "quitter"] {
                let (game, player) = (race.game(name).await, race.session(name).await.player);
                let own = race.referee.view(game, Some(player.id)).await.unwrap();
                assert_eq!(own.record.unwrap().is_sealed(), !is_over, "{name}");
                assert!(is_over || own.rows.concat().matches('*').count() <= 1, "{name}");
                assert_eq!(code(race.referee.view(game, None).await), if is_over { "ok" } else { "hidden" });
                let text: String =
                    export::stream(race.store.clone(), &player).await.unwrap().try_collect().await.unwrap();
                assert_eq!(text.contains(&format!("\"{mines}\"")), is_over && name != "quitter", "{text}");
            }
            assert!(race.sighting().await.players.iter().all(|racer| racer.replay.is_some() == is_over));
            let _ = race.open("last", "A1 B3").await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_rematch_keeps_the_room_and_the_points_and_no_round_sets_a_score() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "b", "c", "d"]).await;
        win(&race.store, "c", 500).await;
        race.start("a", 0).await.unwrap();
        race.store.join_race(race.id, account(&race.store, "late", None).await, "late").await.unwrap();
        for (name, cells) in [("b", "A1 A2 A3"), ("a", "A1 B1"), ("c", "A1 B2"), ("d", "A1")] {
            race.open(name, cells).await.unwrap();
        }
        assert_eq!(
            race.standings().await,
            ["b won 1 0", "d playing 2 0", "a lost 3 0", "c lost 3 0", "late waiting 0 0"]
        );
        assert_eq!(code(race.start("a", 0).await), "under_way");
        race.open("d", "A2 B1").await.unwrap();
        assert_eq!(
            race.standings().await,
            ["b won 1 4", "d lost 2 2", "a lost 3 0", "c lost 3 0", "late waiting 0 0"]
        );

        race.store.remove_racer(race.id, race.player("a").await, "c").await.unwrap();
        assert_eq!(race.standings().await[2..], ["a lost 3 0", " lost 3 0", "late waiting 0 0"]);
        let first_round = race.store.room(race.id).await.unwrap();
        race.start("a", 0).await.unwrap();
        race.store.end_round(&first_round).await.unwrap();
        race.open("late", "A1 A2 A3").await.unwrap();
        race.open("d", "A1").await.unwrap();
        race.store.end_round(&race.store.room(race.id).await.unwrap()).await.unwrap();
        assert_eq!(
            race.standings().await,
            ["late won 1 4", "d stopped 2 4", "a stopped 3 0", "b stopped 3 4"]
        );

        assert_eq!(times(&race.store).await, [500]);
        let figures = race.store.figures(race.player("c").await).await.unwrap();
        assert_eq!((figures.ended, figures.streak), (1, 1));
        assert_eq!(check_site(&race.store).await.0, 7);
        assert_eq!(
            code(race.store.judge(None, race.game("late").await, Deed::RestoreScore).await),
            "bad_request"
        );
    })
    .await;
}

#[tokio::test]
async fn the_host_starts_and_removes_and_hands_over_by_leaving_or_staying_away() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "b", "c", "d"]).await;
        let (store, id) = (&race.store, race.id);
        let [a, b, c, d] =
            [race.player("a").await, race.player("b").await, race.player("c").await, race.player("d").await];
        assert_eq!(
            [code(race.start("b", 0).await), code(store.remove_racer(id, b, "c").await)],
            ["not_host"; 2]
        );
        assert_eq!(code(store.join_race(id, c, "B").await), "name_taken");
        store.remove_racer(id, a, "D").await.unwrap();
        assert_eq!(code(store.join_race(id, d, "e").await), "removed");

        store.leave_race(id, a).await.unwrap();
        store.join_race(id, a, "a").await.unwrap();
        let room = store.room(id).await.unwrap();
        assert_eq!([a, b, c].map(|player| room.may_start(player)), [false, true, false]);
        let away = sqlx::query("UPDATE races SET host_seen_at = host_seen_at - $1").bind(PATIENCE_MS);
        away.execute(store.writer().unwrap()).await.unwrap();
        assert_eq!(code(race.start("c", 0).await), "not_host", "the server has only just come back");
        stay_up(store);
        race.start("c", 0).await.unwrap();
        assert!(store.room(id).await.unwrap().is_host(c));

        let banned = race.session("c").await.player;
        store.mark(None, &banned, Mark::Banned, true).await.unwrap();
        store.leave_race(id, a).await.unwrap();
        assert_eq!(race.standings().await, ["b playing 1 0", "a stopped 2 0"]);
        race.open("b", "A1 B1").await.unwrap();
        assert_eq!(code(race.start("b", 0).await), "too_few");
        store.mark(None, &banned, Mark::Banned, false).await.unwrap();
        store.join_race(id, c, "c").await.unwrap();
        for (is_hidden, name) in [(false, Some("b".to_owned())), (true, None)] {
            store.mark(None, &race.session("b").await.player, Mark::Concealed, is_hidden).await.unwrap();
            assert_eq!(race.referee.view(race.game("b").await, None).await.unwrap().player, name);
        }
    })
    .await;
}

#[tokio::test]
async fn a_room_takes_fifty_however_many_come_at_once() {
    on_each_database(async |store| {
        let (race, mut guests) = (Race::of(store, &["host"]).await, Vec::new());
        for index in 0..MOST_PLAYERS + 5 {
            guests.push(race.store.add_guest(&index.to_string()).await.unwrap());
        }
        let join = async |guest: Id| code(race.store.join_race(race.id, guest, &guest.to_string()).await);
        let codes = futures_util::future::join_all(guests.into_iter().map(join)).await;
        assert_eq!(codes.iter().filter(|code| *code == "race_full").count(), 6);
        assert_eq!(race.sighting().await.players.len(), MOST_PLAYERS);
    })
    .await;
}

#[tokio::test]
async fn a_round_is_overdue_at_its_limit_or_once_the_finished_have_waited_for_the_idle() {
    on_each_database(async |store| {
        let (race, limit_ms) =
            (Race::of(store, &["a", "b"]).await, i64::from(time_limit_ms(track().board())));
        let overdue_at = async |moments: [i64; 2]| {
            let room = race.store.room(race.id).await.unwrap();
            moments.map(|clock_ms| room.is_overdue(clock_ms))
        };
        race.start("a", 30_000).await.unwrap();
        assert_eq!(overdue_at([limit_ms - 1, limit_ms]).await, [false, true]);
        race.open("a", "A1 B1").await.unwrap();
        race.open("b", "A1").await.unwrap();
        assert_eq!(overdue_at([PATIENCE_MS, limit_ms]).await, [false, true]);
        let idle_from = i64::from(race.open("b", "A2").await.unwrap().elapsed_ms);
        let wait = sqlx::query("UPDATE games SET touched_at = touched_at - $1").bind(PATIENCE_MS);
        wait.execute(race.store.writer().unwrap()).await.unwrap();
        assert_eq!(overdue_at([idle_from + PATIENCE_MS, limit_ms]).await, [false, true], "after an outage");
        stay_up(&race.store);
        assert_eq!(overdue_at([idle_from + PATIENCE_MS - 1, idle_from + PATIENCE_MS]).await, [false, true]);
    })
    .await;
}

#[tokio::test]
async fn a_rival_who_is_removed_banned_or_deleted_takes_nobodys_points_and_holds_up_no_round() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "removed", "banned", "deleted", "b", "late", "last"]).await;
        let store = &race.store;
        store.leave_race(race.id, race.player("late").await).await.unwrap();
        race.start("a", 0).await.unwrap();
        store.join_race(race.id, race.player("late").await, "late").await.unwrap();
        for (name, cells) in [
            ("a", "A1 A2 A3"),
            ("removed", "A1 A2 B1"),
            ("b", "A1 A2 B1"),
            ("banned", "A1 B1"),
            ("deleted", "A1 B1"),
            ("last", "A1"),
        ] {
            race.open(name, cells).await.unwrap();
        }
        store.delete_player(race.player("last").await).await.unwrap();
        assert_eq!(code(race.referee.view(race.game("a").await, None).await), "ok");
        assert_eq!(race.standings().await[..3], ["a won 1 5", "removed lost 2 2", "b lost 2 2"]);

        store.remove_racer(race.id, race.player("a").await, "removed").await.unwrap();
        store.mark(None, &race.session("banned").await.player, Mark::Banned, true).await.unwrap();
        for name in ["deleted", "late", "removed"] {
            store.delete_player(race.player(name).await).await.unwrap();
        }
        let anonymous = ["a won 1 5", " lost 2 2", "b lost 2 2", " lost 4 0", " lost 4 0"];
        assert_eq!(race.standings().await, anonymous);
        race.start("a", 0).await.unwrap();
        assert_eq!(race.standings().await, ["a playing 1 5", "b playing 1 2"]);
        check_site(store).await;
    })
    .await;
}

#[tokio::test]
async fn a_guest_who_signs_in_races_on_and_a_race_expires_but_not_its_games() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a"]).await;
        let (store, guest) = (&race.store, race.store.add_guest("guest").await.unwrap());
        store.join_race(race.id, guest, "b").await.unwrap();
        let heir = store.player(account(store, "heir", None).await).await.unwrap().unwrap();
        store.join_race(race.id, heir.id, "heir").await.unwrap();
        race.start("a", 0).await.unwrap();
        store.leave_race(race.id, heir.id).await.unwrap();
        assert!(store.sign_in(&heir, "b", Some(guest)).await.unwrap());
        race.open("b", "A1 A2 A3").await.unwrap();
        let view = race.sighting().await.view(Some(heir.id));
        assert_eq!((view.status, view.own().unwrap().status), (RaceStatus::Running, RacerStatus::Won));

        let game = race.game("b").await;
        store.expire_races(now_ms() + DAY_MS / 2).await.unwrap();
        assert_eq!(store.running_races().await.unwrap(), [race.id]);
        store.expire_races(now_ms() + 2 * DAY_MS).await.unwrap();
        assert_eq!(code(store.room(race.id).await), "not_found");
        assert!(!race.referee.view(game, None).await.unwrap().record.unwrap().is_sealed());
        check_site(store).await;
    })
    .await;
}

#[tokio::test]
async fn a_join_whose_session_was_read_before_a_ban_or_a_deletion_takes_no_seat() {
    on_each_database(async |store| {
        let race = Race::of(store.clone(), &["host"]).await;
        let (banned, deleted) =
            (account(&store, "banned", None).await, account(&store, "deleted", None).await);
        store.mark(None, &race.session("banned").await.player, Mark::Banned, true).await.unwrap();
        store.delete_player(deleted).await.unwrap();
        for player in [banned, deleted] {
            assert_eq!(code(store.join_race(race.id, player, "late").await), "signed_out");
            assert_eq!(code(store.add_race(track().board(), false, player, "late").await), "signed_out");
        }
        assert_eq!(store.room(race.id).await.unwrap().seats.len(), 1);
    })
    .await;
}

#[tokio::test]
async fn each_change_to_a_room_is_found_once_and_an_idle_room_never() {
    on_each_database(async |store| {
        let (race, idle) = (Race::of(store.clone(), &["a"]).await, Race::of(store.clone(), &["z"]).await);
        let mut revision = 0;
        let mut expect = async |changed: &[Id], after: &str| {
            assert_eq!(store.changed_races(&mut revision).await.unwrap(), changed, "after {after}");
        };
        store.note_host_seen(&store.room(idle.id).await.unwrap()).await.unwrap();
        expect(&[], "a host's ping").await;
        let guest = store.add_guest("guest").await.unwrap();
        store.join_race(race.id, guest, "b").await.unwrap();
        expect(&[race.id], "a join").await;
        let heir = store.player(account(&store, "heir", None).await).await.unwrap().unwrap();
        store.sign_in(&heir, "b", Some(guest)).await.unwrap();
        expect(&[race.id], "a racer's sign-in").await;
        race.start("a", 0).await.unwrap();
        expect(&[race.id], "a start").await;
        store.mark(None, &heir, Mark::Banned, true).await.unwrap();
        expect(&[race.id], "a ban").await;
        store.leave_race(race.id, race.player("a").await).await.unwrap();
        expect(&[race.id], "a departure").await;
        stay_up(&store);
        sqlx::query("UPDATE races SET host_seen_at = 0").execute(store.writer().unwrap()).await.unwrap();
        store.note_host_seen(&store.room(idle.id).await.unwrap()).await.unwrap();
        expect(&[idle.id], "a host's return").await;
        expect(&[], "nothing").await;
    })
    .await;
}

#[tokio::test]
async fn each_racer_has_a_matched_layout_unless_the_host_picks_one_for_all() {
    on_each_database(async |store| {
        for (names, is_identical, distinct) in [(["a", "b", "c"], false, 3), (["d", "e", "f"], true, 1)] {
            let race = Race::open_room(store.clone(), &names, is_identical).await;
            let room = store.room(race.id).await.unwrap();
            let dealt = rounds::deal(&race.referee.dealer, &room, "16x16/40".parse().unwrap()).await.unwrap();
            store
                .start_round(race.id, race.player(names[0]).await, &dealt, &start_at(now_ms()))
                .await
                .unwrap();
            let (mut mines, mut likenesses) = (BTreeSet::new(), BTreeSet::new());
            for name in names {
                let record = store.game(race.game(name).await).await.unwrap().unwrap().record;
                likenesses.insert((record.start, record.layout().unwrap().difficulty().bbbv));
                mines.insert(record.mines);
            }
            let view = race.sighting().await.view(None);
            assert_eq!((mines.len(), likenesses.len(), view.identical), (distinct, 1, is_identical));
        }
    })
    .await;
}

#[tokio::test]
async fn a_matched_loss_shows_its_mines_and_has_its_replay_while_the_others_race_on() {
    on_each_database(async |store| {
        let race = Race::open_room(store, &["a", "b"], false).await;
        race.start("a", 0).await.unwrap();
        race.open("b", "A1").await.unwrap();
        let lost = race.open("a", "A1 B1").await.unwrap();
        assert_eq!((lost.changes.len(), lost.record.unwrap().layout()), (3, Some(track())));
        let replays: Vec<_> = race.sighting().await.players.into_iter().map(|racer| racer.replay).collect();
        assert_eq!(replays, [None, Some(race.game("a").await.to_string())]);
        assert_eq!(code(race.referee.view(race.game("a").await, None).await), "ok");
        assert_eq!(code(race.referee.view(race.game("b").await, None).await), "not_found");
    })
    .await;
}

/// A round of `a`, `b`, `c` and a guest, who finish in that order.
async fn finished_round(store: Store) -> (Race, Id) {
    let race = Race::of(store, &["a", "b", "c"]).await;
    let guest = race.store.add_guest("guest").await.unwrap();
    race.store.join_race(race.id, guest, "guest").await.unwrap();
    race.start("a", 0).await.unwrap();
    for (name, cells) in [("a", "A1 A2 A3"), ("b", "A1 A2 B1"), ("c", "A1 B1")] {
        race.open(name, cells).await.unwrap();
    }
    race.store.end_round(&race.store.room(race.id).await.unwrap()).await.unwrap();
    assert_eq!(race.standings().await, FINISHED);
    (race, guest)
}

const FINISHED: [&str; 4] = ["a won 1 4", "b lost 2 2", "c lost 3 1", "guest stopped 4 0"];

#[tokio::test]
async fn removing_the_winner_once_or_twice_takes_their_name_and_moves_nobody_up() {
    on_each_database(async |store| {
        let (race, _) = finished_round(store).await;
        race.store.leave_race(race.id, race.player("a").await).await.unwrap();
        for _ in 0..2 {
            race.store.remove_racer(race.id, race.player("b").await, "A").await.unwrap();
            assert_eq!(race.standings().await, [&[" won 1 4"], &FINISHED[1..]].concat());
        }
        assert_eq!(race.sighting().await.players[0].replay, None);
        assert_eq!(code(race.store.remove_racer(race.id, race.player("b").await, "").await), "not_found");
    })
    .await;
}

#[tokio::test]
async fn a_guest_who_signs_in_to_a_rival_changes_no_result() {
    for has_left in [true, false] {
        on_each_database(async |store| {
            let (race, guest) = finished_round(store).await;
            let rival = race.session("c").await.player;
            if has_left {
                race.store.leave_race(race.id, rival.id).await.unwrap();
            }
            assert!(race.store.sign_in(&rival, "again", Some(guest)).await.unwrap());
            race.store.finish_errands().await.unwrap();
            assert_eq!(race.standings().await, FINISHED);
            race.store.delete_player(rival.id).await.unwrap();
            assert_eq!(race.standings().await, ["a won 1 4", "b lost 2 2", " lost 3 1", " stopped 4 0"]);
        })
        .await;
    }
}

#[tokio::test]
async fn whoever_leaves_has_their_points_again_rounds_later() {
    on_each_database(async |store| {
        let (race, _) = finished_round(store).await;
        race.store.leave_race(race.id, race.player("b").await).await.unwrap();
        for _ in 0..2 {
            race.start("a", 0).await.unwrap();
            assert_eq!(race.standings().await, ["a playing 1 4", "c playing 1 1", "guest playing 1 0"]);
            race.store.end_round(&race.store.room(race.id).await.unwrap()).await.unwrap();
        }
        race.store.join_race(race.id, race.player("b").await, "back").await.unwrap();
        assert_eq!(race.standings().await[3], "back waiting 0 2");
    })
    .await;
}

#[tokio::test]
async fn whoever_comes_back_as_a_guest_has_their_points_once_they_sign_in() {
    for rounds_away in [0, 1] {
        on_each_database(async |store| {
            let (race, _) = finished_round(store).await;
            let (store, away) = (&race.store, race.session("b").await.player);
            store.leave_race(race.id, away.id).await.unwrap();
            for _ in 0..rounds_away {
                race.start("a", 0).await.unwrap();
                store.end_round(&store.room(race.id).await.unwrap()).await.unwrap();
            }
            let guest = store.add_guest("back").await.unwrap();
            store.join_race(race.id, guest, "back").await.unwrap();
            assert!(store.sign_in(&away, "again", Some(guest)).await.unwrap());
            race.start("a", 0).await.unwrap();
            assert_eq!(race.standings().await[3], "back playing 1 2");
        })
        .await;
    }
}
