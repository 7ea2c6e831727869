//! The pointer's path in a replay: its trail and a step in, an SVG to lay over the board out.

use minesweeper_core::{Game, Grid, TimedMove};
use minesweeper_formats::{Point, Trace, weave};
use minesweeper_session::game::pointer_path::PointerPath;

use crate::board::view_box;

/// The path of this many moves stays in view.
const MOVES_SHOWN: usize = 3;
/// A path is thinned to this many points.
const MOST_POINTS: usize = 400;

/// These clicks, with the path of one of our own games between them.
pub fn with_path(clicks: &[Trace], path: &PointerPath) -> Vec<Trace> {
    weave(clicks, path.points().iter().map(|at| (at.at_ms, Point { x: at.x, y: at.y })))
}

/// One of our own games, on any shape of board. It has no trail unless a mouse played it.
pub fn of_own(game: &Game, path: &PointerPath) -> Vec<Trace> {
    if path.is_empty() {
        return Vec::new();
    }
    let part = |length: f64| (length * f64::from(Point::PER_CELL)) as u16;
    let click = |timed: &TimedMove| {
        let centre = game.board().grid().centre_of(timed.play.cell);
        Trace {
            at_ms: timed.at_ms,
            point: Some(Point { x: part(centre.x), y: part(centre.y) }),
            click: Some(timed.play.action),
        }
    };
    with_path(&game.moves().iter().map(click).collect::<Vec<Trace>>(), path)
}

fn line(traces: &[Trace]) -> Vec<String> {
    let thousandths = |part: u16| (2 * u32::from(part) + 1) * 500 / u32::from(Point::PER_CELL);
    let mut points: Vec<Point> = traces.iter().rev().filter_map(|trace| trace.point).collect();
    points.dedup();
    let thinned = points.iter().step_by(points.len().div_ceil(MOST_POINTS).max(1)).rev();
    thinned.map(|point| format!("{} {}", thousandths(point.x), thousandths(point.y))).collect()
}

/// The way to the move at `step`. With `glide_ms`, the pointer goes on to the next move in that time.
pub fn markup(trail: &[Trace], grid: Grid, step: usize, glide_ms: Option<u32>) -> String {
    let is_move = |&at: &usize| trail[at].click.is_some() && trail[at].point.is_some();
    let moves: Vec<usize> = std::iter::once(0).chain((0..trail.len()).filter(is_move)).collect();
    let between = |from: usize, to: usize| Some(line(trail.get(*moves.get(from)?..=*moves.get(to)?)?));
    let past = between(step.saturating_sub(MOVES_SHOWN), step).unwrap_or_default();
    let Some(here) = past.last() else { return String::new() };
    let pointer = match glide_ms.filter(|&ms| ms > 0).zip(between(step, step + 1)) {
        Some((ms, next)) => {
            format!(r#"><animateMotion dur="{ms}ms" fill="freeze" path="M{}"/>"#, next.join(" "))
        }
        None => format!(r#"transform="translate({here})">"#),
    };
    let path = past.join(" ");
    format!(
        r#"<svg viewBox="{}"><g class="trail"><path d="M{path}"/><circle r="180" {pointer}</circle></g></svg>"#,
        view_box(grid)
    )
}

#[cfg(test)]
mod tests {
    use minesweeper_core::Action;

    use super::*;

    #[test]
    fn the_path_ends_at_the_move_and_glides_to_the_next() {
        let trace = |x: Option<u16>, click| Trace { at_ms: 0, point: x.map(|x| Point { x, y: 0 }), click };
        let open = Some(Action::Open);
        let trail = [trace(Some(0), None), trace(Some(16), open), trace(None, open), trace(Some(32), open)];
        let at = |step, glide_ms| markup(&trail, Grid::square(3, 2).unwrap(), step, glide_ms);
        assert!(
            at(1, None).contains(r#"d="M31 31 1031 31"/><circle r="180" transform="translate(1031 31)">"#)
        );
        assert!(at(1, Some(500)).contains(r#"dur="500ms" fill="freeze" path="M1031 31 2031 31""#));
        assert_eq!(markup(&[], Grid::square(3, 2).unwrap(), 0, None), "");
    }
}
