//! What a caller can see of a player: an id and a place in their history in, the profile out.

use minesweeper_text::text;

use super::{
    figures::{self, Figures},
    history::{self, HistoryPage, PageCursor},
};
use crate::{
    accounts::{caller::Caller, jobs, lookup},
    error::{Error, Result},
    games::summary::GameSummary,
    service::Service,
    store::{Id, Store},
};

/// A numbered page is counted out from the first, so this bounds the work.
const LAST_NUMBERED_PAGE: u16 = 500;

/// Which page of the history: the one before or after a game, as the page's own links name it, or else a numbered one.
#[derive(Default)]
pub struct HistoryQuery {
    pub before: Option<String>,
    pub after: Option<String>,
    pub page: u16,
}

impl HistoryQuery {
    async fn cursor(&self, store: &Store, player: Id) -> Result<PageCursor> {
        let sort_key = |text: &str| text.parse().map_err(|_| Error::bad(text!("error-bad-history-page")));
        Ok(match (&self.before, &self.after) {
            (Some(before), _) => PageCursor::Before(sort_key(before)?),
            (_, Some(after)) => PageCursor::After(sort_key(after)?),
            _ => PageCursor::Before(
                history::start_of_page(store, player, self.page.min(LAST_NUMBERED_PAGE)).await?,
            ),
        })
    }
}

pub struct Profile {
    pub id: Id,
    /// None for a guest, whom nobody else can see.
    pub name: Option<String>,
    /// False if only its owner can see it.
    pub is_public: bool,
    pub figures: Figures,
    pub unfinished: Vec<GameSummary>,
    pub history: HistoryPage,
}

/// An id that could not be read is `None`. It gets the same answer as a private profile.
pub async fn view(
    service: &Service,
    caller: &Caller,
    id: Option<Id>,
    query: &HistoryQuery,
) -> Result<Profile> {
    const MISSING: Error = Error::NotFound(text!("error-no-profile"));
    service.check_ranked()?;
    let (id, store) = (id.ok_or(MISSING)?, &service.store);
    let player = lookup::by_id(store, id).await?.filter(|player| player.is_visible_to(caller.id()));
    let player = player.ok_or(MISSING)?;
    if caller.id() == Some(id) {
        jobs::finish_for(store, id).await?;
    }
    Ok(Profile {
        id,
        is_public: player.visibility().is_public(),
        name: player.name,
        figures: figures::of_player(store, id).await?,
        unfinished: history::unfinished(store, id).await?,
        history: history::filled_page(store, id, query.cursor(store, id).await?).await?,
    })
}
