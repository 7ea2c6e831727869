//! Says from the times of its moves whether a win looks machine-made. That is a reason for a person to look
//! at the replay, and not proof.

use minesweeper_core::{Game, Status};
use minesweeper_text::{Text, text};

/// With fewer gaps between moves, luck explains anything.
const FEWEST_GAPS: usize = 4;
/// The fastest of the recorded human games has 9.5.
const MOST_MOVES_A_SECOND: u64 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspicion {
    Speed,
    Rhythm,
}

impl Suspicion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Rhythm => "rhythm",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Speed, Self::Rhythm].into_iter().find(|suspicion| suspicion.name() == name)
    }

    pub fn text(self) -> Text {
        match self {
            Self::Speed => text!("admin-suspicion-speed"),
            Self::Rhythm => text!("admin-suspicion-rhythm"),
        }
    }

    pub fn in_win(game: &Game) -> Option<Self> {
        if game.status() != Status::Won {
            return None;
        }
        // The clock stands at 0 until the first open, however long the flags before it took.
        let times: Vec<u32> = game.moves().iter().map(|timed| timed.at_ms).collect();
        let waited = times.iter().take_while(|&&at_ms| at_ms == 0).count();
        Self::in_times(&times[waited.saturating_sub(1)..])
    }

    fn in_times(times: &[u32]) -> Option<Self> {
        let mut gaps: Vec<u64> = times.windows(2).map(|pair| u64::from(pair[1] - pair[0])).collect();
        let spare = gaps.len().checked_sub(FEWEST_GAPS)?;
        if gaps.len() as u64 * 1000 > MOST_MOVES_A_SECOND * gaps.iter().sum::<u64>() {
            return Some(Self::Speed);
        }
        // People alternate between hurrying and thinking, so at least half of their gaps are over 25% off the
        // median. A short game must be more regular to be suspect, since a few gaps can agree by chance.
        gaps.sort_unstable();
        let median = gaps[gaps.len() / 2];
        let uneven = gaps.iter().filter(|gap| gap.abs_diff(median) * 4 > median).count();
        (uneven <= spare / 3).then_some(Self::Rhythm)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suspicion(gaps: &[u32]) -> Option<Suspicion> {
        let times: Vec<u32> = (0..=gaps.len()).map(|moves| gaps[..moves].iter().sum()).collect();
        Suspicion::in_times(&times)
    }

    #[test]
    fn speed_and_an_even_pace_are_signs_but_not_in_a_few_moves() {
        assert_eq!(suspicion(&[5, 120, 30, 9, 80]), Some(Suspicion::Speed));
        assert_eq!(suspicion(&[151, 139, 162, 148, 310, 144, 155, 141]), Some(Suspicion::Rhythm));
        assert_eq!(suspicion(&[2000, 2010, 1990, 2005]), Some(Suspicion::Rhythm));
        assert_eq!(suspicion(&[90, 210, 100, 60, 480, 130, 95, 170]), None);
        assert_eq!([suspicion(&[]), suspicion(&[5, 5, 5])], [None, None]);
    }

    #[test]
    fn flags_before_the_first_open_are_not_speed() {
        let layout =
            minesweeper_core::Layout::from_rows(minesweeper_core::Shape::Square, &[".*", ".*"]).unwrap();
        let moves = ["0fB1"; 30].into_iter().chain(["0oA1", "700oA2"]).map(|timed| timed.parse().unwrap());
        let game = Game::replay(layout.board(), Some(layout), &moves.collect::<Vec<_>>()).unwrap();
        assert_eq!((game.status(), Suspicion::in_win(&game)), (Status::Won, None));
    }

    /// A flag is placed on the press of a button, and any other move on its release.
    #[test]
    #[ignore = "it needs people's games, in the file that RECORDED_GAMES names"]
    fn no_recorded_human_game_shows_a_sign() {
        #[derive(serde::Deserialize)]
        struct Recording {
            events: Vec<(u32, String, String, Option<String>)>,
        }
        let text = std::fs::read_to_string(std::env::var("RECORDED_GAMES").unwrap()).unwrap();
        let suspicion = |line| {
            let events = serde_json::from_str::<Recording>(line).unwrap().events.into_iter();
            let moves = events
                .filter(|(_, button, way, cell)| (button == "right") == (way == "down") && cell.is_some());
            Suspicion::in_times(&moves.map(|event| event.0).collect::<Vec<u32>>())
        };
        assert_eq!(text.lines().map(suspicion).collect::<Vec<_>>(), [None; 12]);
    }
}
