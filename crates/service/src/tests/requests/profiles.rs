//! Who may see a profile, and what it holds.

use super::*;
use crate::profiles::requests::{self, HistoryQuery};

#[tokio::test]
async fn a_guest_alone_sees_their_profile_until_they_take_a_name() {
    on_each_service(async |service| {
        let (mut player, stranger) = (Client::new(&service), Client::new(&service));
        player.win(preset("beginner", true)).await;
        let (id, first_page) = (player.caller.id(), HistoryQuery::default());
        let own = requests::view(&service, &player.caller, id, &first_page).await.unwrap();
        assert_eq!((own.name, own.figures.won, own.history.games.len()), (None, 1, 1));
        assert_eq!(code(requests::view(&service, &stranger.caller, id, &first_page).await), "not_found");

        player.sign_up("Ada").await.unwrap();
        let public = requests::view(&service, &stranger.caller, id, &first_page).await.unwrap();
        assert_eq!((public.name.as_deref(), public.figures.won), (Some("Ada"), 1));
        let no_page = HistoryQuery { before: Some("soon".into()), ..first_page };
        assert_eq!(code(requests::view(&service, &stranger.caller, id, &no_page).await), "bad_request");
    })
    .await;
}
