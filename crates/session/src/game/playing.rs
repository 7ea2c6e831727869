//! Moves and help in the game on the board: the player's moves and the solver's answers in, effects out.

use minesweeper_core::{Action, Cell, Move, Status};
use minesweeper_engine::{Answer, Seed};

use super::{
    active::{ActiveGame, TOO_EARLY},
    assists,
    coach::Help,
    context::GameContext,
    finishing::after_practice_move,
    mode::Mode,
    practice::{DealFailure, DealOptions, Dealing, Practice},
    setup::{Origin, Setup},
};
use crate::effect::{Effect, JobKind};

pub fn play(game: &mut ActiveGame, context: &mut GameContext, play: Move) {
    assists::explain_refused_chord(game, context, play);
    let (setup, at_ms) = (game.details.setup, game.elapsed_ms(context));
    match &mut game.mode {
        Mode::Practice(practice) => {
            practice.aids = context.preferences.aids();
            let options = DealOptions {
                hint_tiles: if setup.hint_tiles {
                    context.preferences.site.hint_tiles(setup.board)
                } else {
                    0
                },
                no_guess: setup.no_guess,
                min_logic: setup.min_logic,
                seed: game.details.seed.unwrap_or_else(|| Seed(context.device.random())),
            };
            if practice.play(play, at_ms, options, &mut context.effects) {
                after_practice_move(game, context);
            }
        }
        Mode::Ranked(ranked) if ranked.status == Status::Playing && ranked.is_unchecked() => {
            game.notice = Some(TOO_EARLY);
        }
        Mode::Ranked(ranked) => {
            if !ranked.has_started() && ranked.pending().is_empty() && play.action == Action::Open {
                game.first_open_ms = Some(context.device.now_ms());
            }
            if ranked.play(play) {
                context.effects.push(Effect::Redraw);
                game.save(context);
            }
        }
        Mode::Over(_) | Mode::Review(_) | Mode::Sealed(_) => {}
    }
}

pub fn ask(game: &mut ActiveGame, context: &mut GameContext, help: Help) {
    game.catch_up(context);
    if let Mode::Practice(practice) = &mut game.mode {
        practice.ask(help, &mut context.effects);
    }
}

pub fn ask_why(game: &mut ActiveGame, context: &mut GameContext, cell: Cell) {
    game.catch_up(context);
    if let Mode::Practice(Practice { coach, game: played, .. }) = &mut game.mode {
        coach.press(Some(cell), played.position(), &mut context.effects);
    }
}

pub fn show_next_step(game: &mut ActiveGame, context: &mut GameContext) {
    if let Mode::Practice(practice) = &mut game.mode {
        practice.coach.turn_page(&mut context.effects);
    }
}

/// The solver has answered the latest job of a kind.
pub fn take_answer(game: &mut ActiveGame, context: &mut GameContext, kind: JobKind, answer: Answer) {
    let before = game.version();
    game.catch_up(context);
    let is_current = game.version() == before;
    let Mode::Practice(practice) = &mut game.mode else { return };
    match (kind, practice.dealing) {
        (JobKind::Deal, Dealing::Searching { then, .. }) => {
            if !practice.take_layout(answer, &mut context.effects) {
                return;
            }
            after_practice_move(game, context);
            if let Some(help) = then {
                ask(game, context, help);
            }
        }
        (JobKind::Hint | JobKind::Odds, _) if is_current => {
            let is_help = matches!(answer, Answer::Explanation(_) | Answer::Risks(..));
            practice.coach.take_answer(kind, answer, &mut context.effects);
            if is_help && game.details.origin == Origin::Fresh {
                game.mark_helped();
                game.save(context);
            }
        }
        _ => {}
    }
}

/// The latest job of a kind will get no answer.
pub fn drop_job(game: &mut ActiveGame, context: &mut GameContext, kind: JobKind, why: DealFailure) {
    if let Mode::Practice(practice) = &mut game.mode {
        practice.give_up(kind, why, &mut context.effects);
    }
}

/// After a search that ended without a layout: searches again, or settles for less.
pub fn deal_again(game: &mut ActiveGame, context: &mut GameContext, setup: Setup) {
    let Mode::Practice(Practice { dealing: Dealing::Failed { first, .. }, .. }) = game.mode else { return };
    // The next layout is not the seed's, so nobody can know it.
    game.details.seed = None;
    game.details.origin = Origin::Fresh;
    game.details.setup = setup;
    game.catch_up(context);
    play(game, context, Action::Open.at(first));
}
