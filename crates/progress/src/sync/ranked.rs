//! Adds an account's ranked games that no device has in its history, such as those of a browser that was cleared: the
//! server's records in, their bests out.

use minesweeper_core::{Logic, Status};
use minesweeper_protocol::sync::{RankedGame, RankedGames};
use minesweeper_session::{
    game::{
        pointer_path::PointerPath,
        setup::{Origin, Setup},
    },
    library::endings::Ending,
    records::bests::Best,
};

use crate::{
    archive::Archive,
    entry::{Entry, GameOutcome},
    outbox::Queued,
    review::review_game,
    store::{Result, Store},
};

fn ending(game: &RankedGame) -> Ending {
    let board = game.record.board;
    Ending {
        id: game.id.clone(),
        date_ms: game.ended_at,
        setup: Setup {
            no_guess: game.no_guess.then_some(Logic::Deep),
            ranked: true,
            daily: game.is_daily.then(|| board.grid().shape()),
            ..Setup::practice(board, false)
        },
        origin: if game.untimed { Origin::Helped } else { Origin::Fresh },
        status: game.status,
        time_ms: game.time_ms,
        moves: game.moves,
        inherited: 0,
        undos: 0,
        undone: Vec::new(),
        is_too_easy: false,
        record: game.record.clone(),
        path: PointerPath::default(),
    }
}

pub(crate) async fn add(
    mut archive: Archive<'_, impl Store>,
    page: &RankedGames,
    offset_minutes: i16,
) -> Result<Vec<Best>> {
    let erased_at = archive.summary.sync.map_or(0, |sync| sync.contact.erased_at);
    let (mut bests, mut drills) = (Vec::new(), Vec::new());
    // A restored server may not know of an erasure.
    for game in page.games.iter().filter(|game| game.ended_at > erased_at) {
        let has_ended_since =
            |old: Entry| old.outcome == GameOutcome::GivenUp && game.status != Status::Playing;
        if archive.entry(&game.id).await?.is_none_or(has_ended_since) {
            let mut reviewed = review_game(ending(game), offset_minutes);
            reviewed.entry.is_from_server = true;
            if reviewed.entry.is_valid() {
                bests.extend(reviewed.entry.best());
                drills.extend(archive.add_reviewed(reviewed).await?);
            }
        }
    }
    archive.add_drills(drills).await?;
    if page.next > archive.summary.ranked_after {
        archive.summary.ranked_after.clone_from(&page.next);
        archive.queue(&Queued::RankedPlace)?;
    }
    archive.close(&[]).await.map(|()| bests)
}
