//! Which leaderboards a win is on: a game in; the key of each, and the game's score there, out.

use minesweeper_protocol::leaderboards::{Measure, Period};

use crate::{
    calendar,
    games::{contest::Contest, summary::GameSummary},
};

/// Lower is better. The low bits break ties: by moves for time, and by time for the others.
pub fn score(game: &GameSummary, measure: Measure) -> i64 {
    let (time, moves) = (game.time_ms.min((1 << 27) - 1), game.moves.clamp(1, (1 << 20) - 1));
    match measure {
        Measure::Time | Measure::NoFlags => time << 20 | moves,
        Measure::Moves => moves << 27 | time,
        Measure::Efficiency => ((1 << 21) - 1 - game.bbbv * 100_000 / moves).max(0) << 27 | time,
        Measure::Speed => ((1 << 21) - 1 - game.bbbv * 1_000_000 / time.max(1000)).max(0) << 27 | time,
    }
}

/// What the keys of a week's leaderboards begin with. They sort by week.
pub fn week_prefix(at: i64) -> String {
    format!("week{:06}", calendar::week(at))
}

/// It names the board itself, so editing a preset cannot mix results.
pub fn leaderboard_key(contest: &Contest, measure: Measure, period: Period, at: i64) -> String {
    let measure = measure.name();
    match (contest.rules().own_leaderboard(), period) {
        (Some(own), _) => format!("{own} {measure}"),
        (None, Period::All) => format!("all {} {measure}", contest.series()),
        (None, Period::Week) => format!("{} {} {measure}", week_prefix(at), contest.series()),
    }
}

/// The keys of the leaderboards that a game is on, with its score on each.
pub fn scores(game: &GameSummary) -> Vec<(String, i64)> {
    if !game.is_counted_win() || game.is_late() {
        return Vec::new();
    }
    let mut periods = vec![Period::All];
    let is_this_week = calendar::week(game.finished_at) == calendar::week(calendar::now_ms());
    if is_this_week && game.contest.rules().own_leaderboard().is_none() {
        periods.push(Period::Week);
    }
    let mut scores = Vec::new();
    for period in periods {
        for measure in
            Measure::ALL.into_iter().filter(|&measure| measure != Measure::NoFlags || game.no_flags)
        {
            scores.push((
                leaderboard_key(&game.contest, measure, period, game.finished_at),
                score(game, measure),
            ));
        }
    }
    scores
}
