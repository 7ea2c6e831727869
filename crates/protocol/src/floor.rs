//! 3BV floors: a layout in; whether it is too easy for a time on it to mean anything out. Ranked play deals
//! no such layout, and in practice it sets no best.

use minesweeper_core::{Action, Board, Deal, Game, Layout};
use minesweeper_engine::seeded;

use crate::site::Site;

/// The least 3BV that competitive play accepts.
const CUSTOMARY: [(&str, u16); 3] = [("9x9/10", 2), ("16x16/40", 30), ("30x16/99", 100)];
/// On any other board, the floor is the first percentile of this many layouts.
const SAMPLE: usize = 1000;
const LOWEST: u16 = 2;

/// It is seeded, so every page and replica finds the same floor.
fn sample(board: Board) -> impl Iterator<Item = u16> {
    let (deal, mut rng) = (Deal::new(board, board.grid().centre()), seeded(0));
    (0..SAMPLE).map_while(move |_| Some(deal.draw_ordinary(&mut rng).ok()?.difficulty().bbbv))
}

pub fn is_under_floor(layout: &Layout) -> bool {
    let (board, bbbv) = (layout.board(), layout.difficulty().bbbv);
    match CUSTOMARY.iter().find(|(name, _)| *name == board.to_string()) {
        Some(&(_, floor)) => bbbv < floor,
        // For most layouts, the first few dozen of the sample settle it.
        None => bbbv < LOWEST || sample(board).filter(|&other| other <= bbbv).nth(SAMPLE / 100).is_none(),
    }
}

/// Whether a won game sets no best. Only a preset has a floor in ranked play, so a custom board has the lowest.
/// Hint tiles can let the first open clear a layout that is over its floor.
pub fn is_too_easy(game: &Game, site: &Site) -> bool {
    let opens = game.moves().iter().filter(|timed| timed.play.action != Action::Flag).count();
    let is_preset = site.preset_of(game.board()).is_some();
    let is_low = |layout| if is_preset { is_under_floor(layout) } else { layout.difficulty().bbbv < LOWEST };
    opens <= 1 || game.layout().is_some_and(is_low)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least 3BV that passes, among layouts that are not the sample's.
    fn floor(board: &str) -> Option<u16> {
        let (board, mut rng): (Board, _) = (board.parse().unwrap(), seeded(1));
        let deal = Deal::new(board, board.grid().centre());
        let mut layouts: Vec<Layout> = (0..2000).map(|_| deal.draw_ordinary(&mut rng).unwrap()).collect();
        layouts.sort_by_cached_key(|layout| layout.difficulty().bbbv);
        layouts.iter().find(|layout| !is_under_floor(layout)).map(|layout| layout.difficulty().bbbv)
    }

    #[test]
    fn the_floor_is_the_first_percentile_and_at_least_two() {
        assert_eq!(
            ["10x10/15", "hex6/22", "hex4/8", "3x3/8"].map(floor),
            [Some(10), Some(12), Some(2), None]
        );
    }
}
