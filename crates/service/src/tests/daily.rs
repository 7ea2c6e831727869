//! Daily boards: who gets which layout, what is secret, and whose attempt counts.

use minesweeper_core::{Budget, Ground, Status};
use minesweeper_protocol::games::{MoveReply, MoveRequest};

use super::*;
use crate::{
    games::{contest::daily::daily_key, referee::Referee},
    tests::recount::check_site,
};

fn daily(days_ago: i64) -> Contest {
    daily_with_key(daily_key(calendar::day(now_ms() - days_ago * DAY_MS), Shape::Square))
}

/// Begins on the marked cell, and then opens the cells with this `Ground` until the game ends.
async fn play_out(
    store: &Store,
    token: &str,
    contest: &Contest,
    layout: &Layout,
    ground: Ground,
) -> (Id, MoveReply) {
    let (referee, session) =
        (Referee::new(store.clone()).await.unwrap(), sessions::find(store, token).await.unwrap().unwrap());
    let id = starting::add_game(store, session.player.id, contest, Some(layout)).await.unwrap();
    for (seq, cell) in (0..).zip(layout.start().into_iter().chain(layout.cells_with(ground))) {
        let reply = referee
            .play(id, &session, MoveRequest { seq, action: Action::Open, cell }, ENGLISH)
            .await
            .unwrap();
        if reply.status != Status::Playing {
            return (id, reply);
        }
    }
    panic!("the game never ended");
}

#[tokio::test]
async fn each_player_has_a_matched_layout_whose_loss_is_no_secret() {
    on_each_database(async |store| {
        let (board, referee) = ("16x16/40".parse().unwrap(), Referee::new(store.clone()).await.unwrap());
        let ((contest, one), (_, other)) = (
            daily_boards::deal(&store, &referee.dealer, board, PlayerDay::at(now_ms(), 0)).await.unwrap(),
            daily_boards::deal(&store, &referee.dealer, board, PlayerDay::at(now_ms(), 0)).await.unwrap(),
        );
        let likeness =
            |it: &Layout| (it.start(), it.difficulty().bbbv, it.logic_needed(&mut Budget::default()));
        assert!(one != other && likeness(&one) == likeness(&other));
        account(&store, "a", None).await;
        let (id, lost) = play_out(&store, "a", &contest, &one, Ground::Mine).await;
        assert_eq!((lost.changes.len(), lost.record.unwrap().layout()), (40, Some(one)));
        assert!(referee.view(id, None, ENGLISH).await.is_ok());
    })
    .await;
}

#[tokio::test]
async fn a_day_that_was_stored_with_one_layout_for_all_keeps_it_and_keeps_it_secret() {
    on_each_site(async |site| {
        let layout = layout().with_start("A1".parse().ok()).unwrap();
        let old = opening::open_with(&site, &MIGRATIONS[..5]).await.unwrap();
        let insert = sqlx::query("INSERT INTO dailies VALUES ($1, '2x2/2', 'A1', $2)")
            .bind(daily_key(calendar::day(now_ms()), Shape::Square));
        insert.bind(layout.bits(Ground::Mine)).execute(old.writer().unwrap()).await.unwrap();
        old.close().await;

        let store = opening::open(&site).await.unwrap();
        let referee = Referee::new(store.clone()).await.unwrap();
        let (contest, dealt) = daily_boards::deal(
            &store,
            &referee.dealer,
            "16x16/40".parse().unwrap(),
            PlayerDay::at(now_ms(), 0),
        )
        .await
        .unwrap();
        assert_eq!(dealt, layout);
        let (board, date) = ("16x16/40".parse().unwrap(), PlayerDay::at(now_ms(), 0).date);
        let practice =
            async |now| daily_boards::deal_practice(&store, &referee.dealer, board, date, now).await.unwrap();
        let opens_at = PlayerDay::anywhere(date).end_ms();
        assert_ne!(practice(opens_at - 1).await, layout);
        assert_eq!(practice(opens_at).await, layout);
        account(&store, "a", None).await;
        let (id, lost) = play_out(&store, "a", &contest, &dealt, Ground::Mine).await;
        assert!(
            lost.changes.len() == 1
                && lost.record.unwrap().is_sealed()
                && referee.view(id, None, ENGLISH).await.is_err()
        );
    })
    .await;
}

#[tokio::test]
async fn one_layout_for_all_sets_no_score_once_its_date_is_over_in_utc() {
    on_each_database(async |store| {
        let (board, referee) = ("9x9/10".parse().unwrap(), Referee::new(store.clone()).await.unwrap());
        let public = referee.dealer.deal(board, true, "E5".parse().unwrap()).await.unwrap();
        let yesterday = PlayerDay::at(now_ms() - DAY_MS, 0);
        let in_the_west = PlayerDay { offset_minutes: Some(-720), ..yesterday };
        let insert = sqlx::query(
            "INSERT INTO dailies (daily, board, start_cell, mines) VALUES ($1, '9x9/10', 'E5', $2)",
        );
        let insert = insert.bind(daily_key(yesterday.date, Shape::Square)).bind(public.bits(Ground::Mine));
        insert.execute(store.writer().unwrap()).await.unwrap();

        let (contest, dealt) = daily_boards::deal(&store, &referee.dealer, board, in_the_west).await.unwrap();
        assert!(contest.rules().is_matched() && dealt.bits(Ground::Mine) != public.bits(Ground::Mine));
        assert_eq!((dealt.start(), dealt.difficulty().bbbv), (public.start(), public.difficulty().bbbv));

        // Nor does a game that was dealt it before the upgrade get a longer day.
        let player = account(&store, "a", None).await;
        starting::add_game(&store, player, &daily(1), Some(&layout())).await.unwrap();
        let attempt = async || {
            daily_boards::attempt(&store, Some(player), yesterday.date, Shape::Square).await.unwrap().unwrap()
        };
        daily_boards::extend_day(&store, &attempt().await, in_the_west).await.unwrap();
        assert_eq!(attempt().await.contest.rules().player_day(), Some(yesterday));
    })
    .await;
}

#[tokio::test]
async fn a_win_after_its_day_says_that_it_sets_no_score() {
    on_each_database(async |store| {
        let (layout, player) =
            (layout().with_start("A1".parse().ok()).unwrap(), account(&store, "a", None).await);
        let referee = Referee::new(store.clone()).await.unwrap();
        for (days_ago, is_late) in [(0, false), (1, true)] {
            let (id, won) = play_out(&store, "a", &daily(days_ago), &layout, Ground::Safe).await;
            let view = referee.view(id, Some(player), ENGLISH).await.unwrap();
            assert_eq!(won.unscored.is_some(), is_late);
            assert_eq!((view.unscored, view.untimed), (won.unscored, false));
        }
    })
    .await;
}

#[tokio::test]
async fn signing_in_never_changes_the_accounts_own_attempt() {
    const WIN: &[(&str, u32)] = &[("A1", 0), ("A2", 10)];
    const LOSS: &[(&str, u32)] = &[("A1", 0), ("B1", 10)];
    const SLOW_WIN: &[(&str, u32)] = &[("A1", 0), ("A2", 9000)];
    let cases =
        [(SLOW_WIN, LOSS), (SLOW_WIN, WIN), (SLOW_WIN, &WIN[..1]), (SLOW_WIN, &[]), (LOSS, WIN), (&[], LOSS)];
    for (own_moves, guests_moves) in cases {
        on_each_database(async |store| {
            let (id, guest) =
                (account(&store, "a", None).await, lifecycle::add_guest(&store, "guest").await.unwrap());
            play(&store, "guest", &daily(0), guests_moves).await;
            tokio::time::sleep(std::time::Duration::from_millis(2)).await;
            let own = play(&store, "a", &daily(0), own_moves).await;
            sign_in_from_guest(&store, id, "again", guest).await;

            let has_won = own_moves == SLOW_WIN;
            let expected = Vec::from_iter(has_won.then(|| (1, "a".to_owned(), 9000)));
            assert_eq!(listed(&store, &daily(0), Measure::Time, Period::All).await, expected);
            assert_eq!(daily_streak_at(&store, id, now_ms()).await, u32::from(has_won));
            assert_eq!(starting::add_game(&store, id, &daily(0), None).await.unwrap(), own);
            check_site(&store).await;
        })
        .await;
    }
}

#[tokio::test]
async fn a_guests_win_counts_for_an_account_that_has_not_begun_the_board() {
    for has_looked in [false, true] {
        on_each_database(async |store| {
            let (id, guest) =
                (account(&store, "a", None).await, lifecycle::add_guest(&store, "guest").await.unwrap());
            if has_looked {
                play(&store, "a", &daily(0), &[]).await;
            }
            let won = play(&store, "guest", &daily(0), &[("A1", 0), ("A2", 10)]).await;
            sign_in_from_guest(&store, id, "again", guest).await;
            assert_eq!(listed(&store, &daily(0), Measure::Time, Period::All).await, [(1, "a".into(), 10)]);
            assert_eq!(starting::add_game(&store, id, &daily(0), None).await.unwrap(), won);
        })
        .await;
    }
}
