//! The one way in which a game ends, in practice or on the server. It is stored as over, queued for Progress
//! and counted for the bests.

use minesweeper_core::{Game, Status};
use minesweeper_protocol::{floor, record::Record};

use super::{
    active::ActiveGame,
    clock::Clock,
    context::GameContext,
    mode::{FinishedGame, Mode, SealedLoss},
    setup::Origin,
};
use crate::{
    ranked::game::RankedDetails,
    records::{
        bests::{self, NewBests},
        sitting::Sitting,
    },
};

pub enum GameResult {
    /// The whole game is known. A ranked one comes with what the server says of it.
    Whole(Game, Option<RankedDetails>),
    Sealed {
        loss: SealedLoss,
        time_ms: u32,
    },
}

fn could_set_a_best(game: &ActiveGame, played: &Game) -> bool {
    played.status() == Status::Won
        && game.details.origin == Origin::Fresh
        && game.details.setup.daily.is_none()
}

/// The game is stored as over before it is counted, so that no other tab counts it again.
pub fn finish(game: &mut ActiveGame, context: &mut GameContext, result: GameResult) {
    let was_counted_by_another_tab =
        matches!(&game.mode, Mode::Ranked(ranked) if ranked.status != Status::Playing);
    let mut sets_a_best = false;
    match result {
        GameResult::Whole(played, ranked_details) => {
            let could_count = could_set_a_best(game, &played);
            // The server has already checked a ranked layout against its 3BV floor.
            let is_too_easy = could_count
                && !game.details.setup.ranked
                && floor::is_too_easy(&played, &context.preferences.site);
            sets_a_best = could_count && !is_too_easy;
            let ended_ms =
                ranked_details.as_ref().and_then(|it| it.ended_ms).or(Some(context.device.date_ms()));
            game.clock = Clock::stopped_at(played.elapsed_ms());
            game.mode = Mode::Over(FinishedGame {
                game: played,
                new_bests: NewBests::default(),
                ranked_details,
                ended_ms,
                is_too_easy,
            });
        }
        GameResult::Sealed { loss, time_ms } => {
            game.clock = Clock::stopped_at(time_ms);
            game.mode = Mode::Sealed(loss);
        }
    }
    game.save(context);
    game.path_recorder.store_finished(&context.storage());
    if !was_counted_by_another_tab {
        count(game, context, sets_a_best);
    }
    context.clear_board();
}

fn count(game: &mut ActiveGame, context: &mut GameContext, sets_a_best: bool) {
    let mut ended = game.snapshot(context);
    let mut is_timed = true;
    if let Some(finished) = game.mode.finished() {
        // A ranked game's save has no moves, and Progress needs them.
        ended.state.record = Record::of(&finished.game);
        ended.state.path = game.path_recorder.path.clone();
        Sitting::add_game(&context.storage(), ended.stable_id(), &finished.game);
        is_timed = finished.ranked_details.as_ref().is_none_or(|it| !it.is_untimed);
    }
    if !is_timed {
        ended.details.origin = ended.details.origin.helped();
    }
    context.library.endings.note(&ended);
    if let Mode::Over(finished) = &mut game.mode
        && sets_a_best
        && is_timed
    {
        finished.new_bests = bests::submit(&context.storage(), game.details.setup, &finished.game);
    }
}

/// Saves a practice game whose position has changed, or ends it.
pub fn after_practice_move(game: &mut ActiveGame, context: &mut GameContext) {
    game.details.back = None;
    game.notice = None;
    let Mode::Practice(practice) = &game.mode else { return };
    let ended = (practice.game.status() != Status::Playing).then(|| practice.game.clone());
    if practice.was_aided {
        game.mark_helped();
    }
    match ended {
        Some(played) => finish(game, context, GameResult::Whole(played, None)),
        None => {
            game.set_clock(context);
            game.save(context);
        }
    }
}
