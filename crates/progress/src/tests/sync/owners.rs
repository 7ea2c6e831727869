//! One browser that several people use.

use super::*;

/// All that would show on the screen.
fn shown(browser: &Browser) -> (usize, Option<u32>, usize, usize, u32, Option<String>) {
    let moves = browser.session(|session| session.mode().moves());
    (
        browser.ids().len(),
        browser.best_ms(),
        browser.lessons().len(),
        browser.unfinished().len(),
        moves,
        browser.theme(),
    )
}

const NOTHING: (usize, Option<u32>, usize, usize, u32, Option<String>) = (0, None, 0, 0, 0, None);

fn play_a_little(browser: &Browser) {
    browser.win(9000);
    browser.finish_lesson("1-2");
    browser.set_theme("dark");
    browser.begin();
}

#[tokio::test]
async fn the_next_person_gets_nothing_of_an_account_and_what_was_not_sent_waits_for_it() {
    let (server, ada, tablet, laptop) = two_devices().await;
    let bob = server.sign_up("Bob").await;
    play_a_little(&tablet);
    tablet.act(|session| session.change_settings(|settings| settings.cell_px = Some(40)));
    let adas = shown(&tablet);

    tablet.session(Session::sign_out);
    assert_eq!(shown(&tablet), NOTHING);
    assert!(!tablet.session(|session| session.has_progress()));
    tablet.sign_in(&bob, true);
    tablet.sync().await;
    assert_eq!((shown(&tablet), shown(&Browser::of(&bob, &server, 3).await)), (NOTHING, NOTHING));
    assert_eq!(tablet.session(|session| session.preferences().settings().cell_px), Some(40));

    tablet.session(Session::erase_everything);
    tablet.sign_in(&ada, false);
    assert_eq!(shown(&tablet), adas);
    sync_all(&[&tablet, &laptop]).await;
    assert_eq!((laptop.ids().len(), laptop.unfinished().len()), (1, 1));
}

#[tokio::test]
async fn what_a_guest_played_joins_an_account_only_if_they_agree() {
    let (server, ada, _, laptop) = two_devices().await;
    let tablet = Browser::new(&server, 3);
    play_a_little(&tablet);
    let guests = shown(&tablet);

    tablet.sign_in(&ada, false);
    sync_all(&[&tablet, &laptop]).await;
    assert_eq!((shown(&tablet), shown(&laptop)), (NOTHING, NOTHING));
    tablet.session(Session::sign_out);
    assert_eq!(shown(&tablet), guests);

    tablet.sign_in(&ada, true);
    sync_all(&[&tablet, &laptop]).await;
    assert_eq!(
        (laptop.ids().len(), laptop.best_ms(), laptop.lessons().len(), laptop.unfinished().len()),
        (1, Some(9000), 1, 1)
    );
    tablet.session(Session::sign_out);
    assert!(tablet.ids().is_empty() && !tablet.session(|session| session.has_progress()));
}

#[tokio::test]
async fn a_guests_settings_come_to_a_new_account_and_give_way_to_those_of_an_old_one() {
    let server = Server::start().await;
    let ada = server.sign_up("Ada").await;
    for (number, theme) in [(1, "dark"), (2, "classic"), (3, "light")] {
        let browser = Browser::new(&server, number);
        browser.set_theme(theme);
        browser.sign_in(&ada, true);
        browser.sync().await;
        assert_eq!(browser.theme().as_deref(), Some("dark"));
    }
}

#[tokio::test]
async fn a_tab_that_has_not_heard_of_a_sign_out_keeps_its_moves_from_the_guest() {
    let (_server, ada, tablet, _) = two_devices().await;
    let id = tablet.begin();
    let mut other_tab = Session::new(tablet.device.clone(), Site::sample(), setup());
    other_tab.sign_out();
    tablet.open(Ground::Safe, 1, 100);
    assert!(other_tab.unfinished().is_empty());
    tablet.session(Session::storage_changed);
    assert_eq!(shown(&tablet), NOTHING);
    tablet.sign_in(&ada, false);
    assert_eq!(tablet.unfinished()[&id], 2);
}

#[tokio::test]
async fn one_accounts_items_are_refused_under_anothers_session() {
    let (server, ada, tablet, _) = two_devices().await;
    let bob = server.sign_up("Bob").await;
    tablet.win(9000);
    tablet.player.replace(Some(Player { caller: bob.caller.clone(), ..ada }));
    assert!(
        matches!(tablet.round().await, Err(SyncFailure::Server(Fault::Refused(it))) if it.error == "other_account")
    );
    assert!(Browser::of(&bob, &server, 3).await.ids().is_empty());
}

#[tokio::test]
async fn a_forgotten_account_leaves_no_key() {
    let (_server, ada, tablet, _) = two_devices().await;
    play_a_little(&tablet);
    tablet.session(Session::sign_out);
    tablet.session(|session| session.forget_account(&ada.account.id));
    let keys = tablet.device.keys(StorageArea::Shared);
    assert!(keys.iter().all(|key| key.starts_with("tab ") || !key.contains("account")), "{keys:?}");
}

#[tokio::test]
async fn an_account_that_the_site_has_lost_is_offered_to_its_name_until_that_is_declined() {
    let server = Server::start().await;
    let empty = server.back_up().await;
    let first = server.sign_up("Ada").await;
    let tablet = Browser::of(&first, &server, 1).await;
    tablet.win(9000);
    server.restore(&empty).await;
    tablet.sign_in(&server.sign_up("Bob").await, false);
    assert_eq!(tablet.session(|session| session.lost_account()), None);
    tablet.sign_in(&server.sign_up("Ada").await, false);
    assert_eq!(tablet.session(|session| session.lost_account()), Some(Owner::Account(first.account.id)));
    tablet.session(Session::disclaim_lost_account);
    assert_eq!((tablet.session(|session| session.lost_account()), shown(&tablet)), (None, NOTHING));
}
