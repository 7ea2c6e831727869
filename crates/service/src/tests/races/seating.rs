//! Who is in a race: joining, hosting, leaving, removal and signing in, and that none changes a finished round.

use minesweeper_protocol::races::{MOST_PLAYERS, RaceStatus, RacerStatus};

use super::*;
use crate::accounts::player::AccountFlag;

#[tokio::test]
async fn the_host_starts_and_removes_and_hands_over_by_leaving_or_staying_away() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "b", "c", "d"]).await;
        let (store, id) = (&race.store, race.id);
        let [a, b, c, d] =
            [race.player("a").await, race.player("b").await, race.player("c").await, race.player("d").await];
        assert_eq!(
            [code(race.start("b", 0).await), code(seats::remove_racer(store, id, b, "c").await)],
            ["not_host"; 2]
        );
        assert_eq!(code(seats::join_race(store, id, c, "B").await), "name_taken");
        seats::remove_racer(store, id, a, "D").await.unwrap();
        assert_eq!(code(seats::join_race(store, id, d, "e").await), "removed");

        seats::leave_race(store, id, a).await.unwrap();
        seats::join_race(store, id, a, "a").await.unwrap();
        let room = queries::room(store, id).await.unwrap();
        assert_eq!([a, b, c].map(|player| room.may_start(player)), [false, true, false]);
        let away = sqlx::query("UPDATE races SET host_seen_at = host_seen_at - $1").bind(IDLE_LIMIT_MS);
        away.execute(store.writer().unwrap()).await.unwrap();
        assert_eq!(code(race.start("c", 0).await), "not_host", "the server has only just come back");
        stay_up(store);
        race.start("c", 0).await.unwrap();
        assert!(queries::room(store, id).await.unwrap().is_host(c));

        let banned = race.session("c").await.player;
        actions::set_flag(store, None, &banned, AccountFlag::Banned, true).await.unwrap();
        seats::leave_race(store, id, a).await.unwrap();
        assert_eq!(race.standings().await, ["b playing 1 0", "a stopped 2 0"]);
        race.open("b", "A1 B1").await.unwrap();
        assert_eq!(code(race.start("b", 0).await), "too_few");
        actions::set_flag(store, None, &banned, AccountFlag::Banned, false).await.unwrap();
        seats::join_race(store, id, c, "c").await.unwrap();
        for (is_hidden, name) in [(false, Some("b".to_owned())), (true, None)] {
            actions::set_flag(
                store,
                None,
                &race.session("b").await.player,
                AccountFlag::HiddenByAdmin,
                is_hidden,
            )
            .await
            .unwrap();
            assert_eq!(race.referee.view(race.game("b").await, None, ENGLISH).await.unwrap().player, name);
        }
    })
    .await;
}

#[tokio::test]
async fn a_room_takes_fifty_however_many_come_at_once() {
    on_each_database(async |store| {
        let (race, mut guests) = (Race::of(store, &["host"]).await, Vec::new());
        for index in 0..MOST_PLAYERS + 5 {
            guests.push(lifecycle::add_guest(&race.store, &index.to_string()).await.unwrap());
        }
        let join =
            async |guest: Id| code(seats::join_race(&race.store, race.id, guest, &guest.to_string()).await);
        let codes = futures_util::future::join_all(guests.into_iter().map(join)).await;
        assert_eq!(codes.iter().filter(|code| *code == "race_full").count(), 6);
        assert_eq!(race.snapshot().await.players.len(), MOST_PLAYERS);
    })
    .await;
}

#[tokio::test]
async fn a_rival_who_is_removed_banned_or_deleted_takes_nobodys_points_and_holds_up_no_round() {
    on_each_database(async |store| {
        let race = Race::of(store, &["a", "removed", "banned", "deleted", "b", "late", "last"]).await;
        let store = &race.store;
        seats::leave_race(store, race.id, race.player("late").await).await.unwrap();
        race.start("a", 0).await.unwrap();
        seats::join_race(store, race.id, race.player("late").await, "late").await.unwrap();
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
        lifecycle::delete_player(store, race.player("last").await).await.unwrap();
        assert_eq!(code(race.referee.view(race.game("a").await, None, ENGLISH).await), "ok");
        assert_eq!(race.standings().await[..3], ["a won 1 5", "removed lost 2 2", "b lost 2 2"]);

        seats::remove_racer(store, race.id, race.player("a").await, "removed").await.unwrap();
        actions::set_flag(store, None, &race.session("banned").await.player, AccountFlag::Banned, true)
            .await
            .unwrap();
        for name in ["deleted", "late", "removed"] {
            lifecycle::delete_player(store, race.player(name).await).await.unwrap();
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
        let (store, guest) = (&race.store, lifecycle::add_guest(&race.store, "guest").await.unwrap());
        seats::join_race(store, race.id, guest, "b").await.unwrap();
        let signed_in_account =
            lookup::by_id(store, account(store, "heir", None).await).await.unwrap().unwrap();
        seats::join_race(store, race.id, signed_in_account.id, "heir").await.unwrap();
        race.start("a", 0).await.unwrap();
        seats::leave_race(store, race.id, signed_in_account.id).await.unwrap();
        assert!(lifecycle::sign_in(store, &signed_in_account, new_session("b"), Some(guest)).await.unwrap());
        race.open("b", "A1 A2 A3").await.unwrap();
        let view = race.snapshot().await.view(Some(signed_in_account.id));
        assert_eq!((view.status, view.own().unwrap().status), (RaceStatus::Running, RacerStatus::Won));

        let game = race.game("b").await;
        rounds::expire_races(store, now_ms() + DAY_MS / 2).await.unwrap();
        assert_eq!(queries::running_races(store).await.unwrap(), [race.id]);
        rounds::expire_races(store, now_ms() + 2 * DAY_MS).await.unwrap();
        assert_eq!(code(queries::room(store, race.id).await), "not_found");
        assert!(!race.referee.view(game, None, ENGLISH).await.unwrap().record.unwrap().is_sealed());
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
        actions::set_flag(&store, None, &race.session("banned").await.player, AccountFlag::Banned, true)
            .await
            .unwrap();
        lifecycle::delete_player(&store, deleted).await.unwrap();
        for player in [banned, deleted] {
            assert_eq!(code(seats::join_race(&store, race.id, player, "late").await), "signed_out");
            assert_eq!(
                code(seats::add_race(&store, track().board(), false, player, "late").await),
                "signed_out"
            );
        }
        assert_eq!(queries::room(&store, race.id).await.unwrap().seats.len(), 1);
    })
    .await;
}

#[tokio::test]
async fn each_change_to_a_room_is_found_once_and_an_idle_room_never() {
    on_each_database(async |store| {
        let (race, idle) = (Race::of(store.clone(), &["a"]).await, Race::of(store.clone(), &["z"]).await);
        let mut revision = 0;
        let mut expect = async |changed: &[Id], after: &str| {
            assert_eq!(
                changes::changed_races(&store, &mut revision).await.unwrap(),
                changed,
                "after {after}"
            );
        };
        seats::note_host_seen(&store, &queries::room(&store, idle.id).await.unwrap()).await.unwrap();
        expect(&[], "a host's ping").await;
        let guest = lifecycle::add_guest(&store, "guest").await.unwrap();
        seats::join_race(&store, race.id, guest, "b").await.unwrap();
        expect(&[race.id], "a join").await;
        let signed_in_account =
            lookup::by_id(&store, account(&store, "heir", None).await).await.unwrap().unwrap();
        lifecycle::sign_in(&store, &signed_in_account, new_session("b"), Some(guest)).await.unwrap();
        expect(&[race.id], "a racer's sign-in").await;
        race.start("a", 0).await.unwrap();
        expect(&[race.id], "a start").await;
        actions::set_flag(&store, None, &signed_in_account, AccountFlag::Banned, true).await.unwrap();
        expect(&[race.id], "a ban").await;
        seats::leave_race(&store, race.id, race.player("a").await).await.unwrap();
        expect(&[race.id], "a departure").await;
        stay_up(&store);
        sqlx::query("UPDATE races SET host_seen_at = 0").execute(store.writer().unwrap()).await.unwrap();
        seats::note_host_seen(&store, &queries::room(&store, idle.id).await.unwrap()).await.unwrap();
        expect(&[idle.id], "a host's return").await;
        expect(&[], "nothing").await;
    })
    .await;
}

/// A round of `a`, `b`, `c` and a guest, who finish in that order.
async fn finished_round(store: Store) -> (Race, Id) {
    let race = Race::of(store, &["a", "b", "c"]).await;
    let guest = lifecycle::add_guest(&race.store, "guest").await.unwrap();
    seats::join_race(&race.store, race.id, guest, "guest").await.unwrap();
    race.start("a", 0).await.unwrap();
    for (name, cells) in [("a", "A1 A2 A3"), ("b", "A1 A2 B1"), ("c", "A1 B1")] {
        race.open(name, cells).await.unwrap();
    }
    race.end().await;
    assert_eq!(race.standings().await, FINISHED);
    (race, guest)
}

const FINISHED: [&str; 4] = ["a won 1 4", "b lost 2 2", "c lost 3 1", "guest stopped 4 0"];

#[tokio::test]
async fn removing_the_winner_once_or_twice_takes_their_name_and_moves_nobody_up() {
    on_each_database(async |store| {
        let (race, _) = finished_round(store).await;
        seats::leave_race(&race.store, race.id, race.player("a").await).await.unwrap();
        for _ in 0..2 {
            seats::remove_racer(&race.store, race.id, race.player("b").await, "A").await.unwrap();
            assert_eq!(race.standings().await, [&[" won 1 4"], &FINISHED[1..]].concat());
        }
        assert_eq!(race.snapshot().await.players[0].replay, None);
        assert_eq!(
            code(seats::remove_racer(&race.store, race.id, race.player("b").await, "").await),
            "not_found"
        );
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
                seats::leave_race(&race.store, race.id, rival.id).await.unwrap();
            }
            assert!(
                lifecycle::sign_in(&race.store, &rival, new_session("again"), Some(guest)).await.unwrap()
            );
            jobs::finish_all(&race.store).await.unwrap();
            assert_eq!(race.standings().await, FINISHED);
            lifecycle::delete_player(&race.store, rival.id).await.unwrap();
            assert_eq!(race.standings().await, ["a won 1 4", "b lost 2 2", " lost 3 1", " stopped 4 0"]);
        })
        .await;
    }
}

#[tokio::test]
async fn whoever_leaves_has_their_points_again_rounds_later() {
    on_each_database(async |store| {
        let (race, _) = finished_round(store).await;
        seats::leave_race(&race.store, race.id, race.player("b").await).await.unwrap();
        for _ in 0..2 {
            race.start("a", 0).await.unwrap();
            assert_eq!(race.standings().await, ["a playing 1 4", "c playing 1 1", "guest playing 1 0"]);
            race.end().await;
        }
        seats::join_race(&race.store, race.id, race.player("b").await, "back").await.unwrap();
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
            seats::leave_race(store, race.id, away.id).await.unwrap();
            for _ in 0..rounds_away {
                race.start("a", 0).await.unwrap();
                race.end().await;
            }
            let guest = lifecycle::add_guest(store, "back").await.unwrap();
            seats::join_race(store, race.id, guest, "back").await.unwrap();
            assert!(lifecycle::sign_in(store, &away, new_session("again"), Some(guest)).await.unwrap());
            race.start("a", 0).await.unwrap();
            assert_eq!(race.standings().await[3], "back playing 1 2");
        })
        .await;
    }
}
