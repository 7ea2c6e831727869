//! The mode and date that other programs' files record for one of our games, from how it was dealt and played.

use minesweeper_formats::{Mode, Provenance};
use minesweeper_session::game::setup::Origin;

/// A file has one mode, so help or a known layout, which make a game unfair, come before no-guess.
pub fn of_own(origin: Origin, is_no_guess: bool, ended_ms: Option<u64>) -> Provenance {
    let mode = match origin {
        Origin::Known => Mode::KNOWN_LAYOUT,
        Origin::Helped => Mode::CHEAT,
        Origin::Fresh if is_no_guess => Mode::NO_GUESS,
        Origin::Fresh => Mode::STANDARD,
    };
    Provenance::of_own(mode, ended_ms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fresh_game_with_guessing_is_standard() {
        let modes = |origin| [false, true].map(|is_no_guess| of_own(origin, is_no_guess, None).mode);
        assert_eq!(modes(Origin::Fresh), [Mode::STANDARD, Mode::NO_GUESS]);
        assert_eq!(modes(Origin::Helped), [Mode::CHEAT; 2]);
        assert_eq!(modes(Origin::Known), [Mode::KNOWN_LAYOUT; 2]);
    }
}
