//! Migrates what the first release stored: its one game with no id in; games for the library out.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, de::DeserializeOwned};

use super::saved::SavedGame;
use crate::{game::setup::Origin, storage::from_text};

/// The id is derived from how the game began, so that tabs that migrate at the same moment give it the same one.
pub fn derived_id(SavedGame { details, state }: &SavedGame) -> String {
    // Retries share a layout and often a first move, but not the time of the second.
    let moves_needed = if details.origin == Origin::Known { 2 } else { 1 };
    let opening: String = state.record.moves.iter().take(moves_needed).map(ToString::to_string).collect();
    let mut hasher = DefaultHasher::new();
    (details.setup.board.to_string(), &state.record.mines, &state.ranked_game, opening).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn replaced_part<T: DeserializeOwned>(text: &str) -> Option<T> {
    #[derive(Deserialize)]
    struct Slot<T> {
        replaced: Option<T>,
    }
    from_text::<Slot<T>>(text)?.replaced
}

/// The unfinished game that the slot's game had taken the place of.
pub fn replaced_game(text: &str) -> Option<SavedGame> {
    let mut game = SavedGame { details: replaced_part(text)?, state: replaced_part(text)? };
    game.details.id = derived_id(&game);
    game.state.set_aside = true;
    game.is_whole().then_some(game)
}
