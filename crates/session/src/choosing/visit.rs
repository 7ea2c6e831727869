//! Which game a visit gets: the URL's request and what the browser has kept in, one saved game out.

use minesweeper_core::Game;

use super::request::Request;
use crate::{
    game::setup::{Origin, Setup},
    library::{Library, saved::SavedGame},
    settings::preferences::Preferences,
};

/// How a tab came to the play page.
pub(crate) struct Visit<'a> {
    pub request: &'a Request,
    pub is_reload: bool,
    /// The game that this tab had.
    pub own: Option<SavedGame>,
    pub preferences: &'a Preferences,
}

impl Visit<'_> {
    /// The games that could be put on the board, the likeliest first.
    fn candidates(&self, library: &Library) -> Vec<SavedGame> {
        let own = self.own.as_ref().map(|own| library.furthest(own));
        let latest = library.latest().map(|latest| library.furthest(latest));
        let is_own_first = own.as_ref().is_some_and(|own| self.is_reload || own.is_under_way());
        let (finished, open) = match latest {
            Some(latest) if latest.is_over() => (Some(latest), None),
            latest => (None, latest),
        };
        let left = library.unfinished().into_iter().filter(|saved| !saved.state.set_aside);
        let mut games: Vec<SavedGame> = own.filter(|_| is_own_first).into_iter().chain(open).collect();
        games.extend(left.map(|saved| library.furthest(saved)));
        games.extend(finished);
        games
    }

    fn wants(&self, saved: &SavedGame) -> bool {
        // A link followed again starts afresh once its game is over.
        let is_stale = saved.is_over() && self.request.setup.is_some() && !self.is_reload;
        // A reload must not swap a daily game under way for the next day's.
        let may_stand_in = self.request.is_plain() || (self.is_reload && saved.is_under_way());
        // Without ranked play, only a ranked game that is under way comes back.
        let is_offered =
            self.preferences.site.has_ranked || !saved.details.setup.ranked || saved.is_under_way();
        self.request.describes(saved) && may_stand_in && is_offered && !is_stale
    }

    /// The game for the board, with the player's choice as it then is. A new one has this `id`.
    pub fn game(&self, library: &Library, id: String) -> SavedGame {
        let last = self.own.as_ref().or(library.latest());
        let choice = last.map_or_else(
            || self.preferences.last_choice(),
            |last| self.preferences.as_offered(last.details.next),
        );
        let mut saved = self.kept_or_new(library, id, choice);
        let options =
            self.request.setup.filter(|setup| setup.daily.is_none() && self.request.layout.is_none());
        saved.details.next = match options {
            _ if last.is_some_and(|last| last.is_same_game(&saved)) => choice,
            Some(options) => options,
            None => self.preferences.choice_after(choice, saved.details.setup),
        };
        saved
    }

    /// A kept game if the URL allows, and otherwise what the URL asks for, or else the player's `choice`.
    fn kept_or_new(&self, library: &Library, id: String, choice: Setup) -> SavedGame {
        let candidates = self.candidates(library);
        let (setup, seed) = (self.request.setup.unwrap_or(choice), self.request.seed);
        // The server finds a daily game again by itself.
        let is_other = |saved: &&SavedGame| setup.daily.is_none() || saved.details.setup.daily != setup.daily;
        let back = candidates.iter().filter(is_other).find_map(way_back);
        let challenges = library.unfinished().into_iter().filter(|saved| saved.is_waiting_challenge());
        let mut kept = candidates.iter().chain(challenges.filter(|_| self.request.layout.is_some()));
        if let Some(mut saved) = kept.find(|saved| self.wants(saved)).cloned() {
            if saved.is_waiting_challenge() {
                saved.details.back = back;
            } else if saved.state.moves == 0 && saved.state.ranked_game.is_none() {
                // Two tabs that open on an untouched board each have a game of their own.
                saved.details.id = id;
            }
            return saved;
        }
        let mut fresh = match &self.request.layout {
            Some(layout) => SavedGame::of_known(id, setup, &Game::with_layout(layout.clone())),
            None => SavedGame::new(id, setup),
        };
        if seed.is_some() {
            fresh.details.origin = Origin::Known;
        }
        fresh.details.seed = seed;
        fresh.details.back = back;
        fresh.details.beat_ms = self.request.beat_ms;
        fresh
    }
}

/// The game's id, if it is worth going back to after another has replaced it.
pub(crate) fn way_back(saved: &SavedGame) -> Option<String> {
    let own = saved.is_unfinished().then(|| saved.details.id.clone());
    if saved.is_under_way() && saved.state.moves > saved.details.inherited {
        own
    } else {
        saved.details.back.clone().or(own)
    }
}
