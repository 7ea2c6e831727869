//! How the player goes from one game to another: the game on the board and their choice in; whether it gives way, and
//! the game that takes its place, out.

use minesweeper_core::Game;

use crate::{
    game::{
        active::ActiveGame,
        context::GameContext,
        setup::{Origin, Setup},
    },
    library::saved::{GameDetails, SavedGame},
    ranked::game::ConnectionState,
};

/// Whether a changed choice replaces the game at once, which it does if that costs the player nothing.
pub fn gives_way_to(game: &ActiveGame, choice: Setup) -> bool {
    let GameDetails { setup, next, origin, .. } = game.details;
    // A ranked game that cannot reach the server cannot be played out.
    let is_stuck =
        game.mode.ranked().is_some_and(|ranked| matches!(ranked.contact, ConnectionState::Lost(_)));
    let is_blank = game.mode.moves() == 0 && origin == Origin::Fresh;
    let changes_mode = choice.ranked != next.ranked && choice.ranked != setup.ranked;
    let costs_nothing = is_blank || (changes_mode && (is_stuck || !game.mode.is_under_way()));
    costs_nothing && choice != setup && setup.daily.is_none()
}

/// Practice on a known layout, from wherever `from` stands. `None` if that has no layout.
pub fn continuation(
    game: &ActiveGame,
    context: &GameContext,
    choice: Setup,
    from: &Game,
) -> Option<SavedGame> {
    let setup = Setup::of_layout(from.layout()?);
    let is_retry = game.mode.finished().is_some_and(|finished| finished.game.layout() == from.layout());
    let mut saved = SavedGame::of_known(context.new_id(), setup, from);
    saved.details.next = if is_retry { choice } else { context.preferences.choice_after(choice, setup) };
    saved.details.beat_ms = game.details.beat_ms.filter(|_| is_retry);
    saved.details.inherited = from.moves().len() as u32;
    Some(saved)
}

/// A game from the library as it comes back to the board. Only a challenge with no move is offered back after that.
pub fn resumed(game: &ActiveGame, context: &GameContext, choice: Setup, kept: &SavedGame) -> SavedGame {
    let mut saved = context.library.furthest(kept);
    saved.details.next = context.preferences.choice_after(choice, kept.details.setup);
    saved.details.back = game.snapshot(context).is_waiting_challenge().then(|| game.details.id.clone());
    saved
}
