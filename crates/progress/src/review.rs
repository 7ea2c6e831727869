//! Reviews a game that has ended with the solver: its ending in; its entry, replay and drills out.

use minesweeper_core::{Budget, Cell, Change, Game, Position, Status, Tile, Verdict};
use minesweeper_engine::PackedPosition;
use minesweeper_learn::lesson_for;

use minesweeper_session::{game::undo, library::endings::Ending};

use crate::{
    drills::Drill,
    entry::{Entry, GameOutcome, Kind, Loss},
    kept_replay::KeptReplay,
};

/// Of a game with more slips than this, the last of those that stand are kept, and then the last undone.
const MOST_SLIPS: usize = 20;

pub(crate) struct ReviewedGame {
    pub entry: Entry,
    pub replay: Option<KeptReplay>,
    pub drills: Vec<Drill>,
}

pub(crate) fn review_game(ending: Ending, offset_minutes: i16) -> ReviewedGame {
    let Ending {
        id,
        date_ms,
        setup,
        origin,
        status,
        time_ms,
        moves,
        inherited,
        undos,
        undone,
        is_too_easy,
        record,
        path,
    } = ending;
    let outcome = match status {
        Status::Won => GameOutcome::Won,
        Status::Lost => GameOutcome::Lost,
        Status::Playing => GameOutcome::GivenUp,
    };
    let entry = Entry {
        id,
        kind: Kind::of(setup),
        ranked: setup.ranked,
        origin,
        outcome,
        ended_ms: date_ms,
        offset_minutes,
        time_ms,
        moves,
        undos,
        bbbv: 0,
        loss: None,
        missed: Vec::new(),
        is_too_easy,
        no_flags: false,
        is_from_server: false,
    };
    let mut reviewed = ReviewedGame { entry, replay: None, drills: Vec::new() };
    let Some(game) = record.game() else { return reviewed };
    // A game that was given up may be taken up again, so nothing may give its mines away, nor a drill help with
    // one that could still set a best.
    let is_over = game.status() != Status::Playing;
    if !is_over && undos == 0 {
        return reviewed;
    }
    let (verdicts, budget) = (game.review(&mut Budget::default()), &mut Budget::default());
    let taken_back = undo::before_each(&game, &undone);
    let mut slips = slips_in(&game, &verdicts, inherited as usize, "");
    for (number, (before, kept)) in (0..undos).rev().zip(&taken_back) {
        slips.extend(slips_in(before, &before.review(budget), *kept, &format!(".{number}")));
    }
    let budget = &mut Budget::default();
    for slip in slips.iter().take(MOST_SLIPS).rev() {
        reviewed.keep_slip(slip, budget);
    }
    if is_over {
        reviewed.entry.bbbv = game.score().bbbv;
        reviewed.entry.loss =
            verdicts.last().copied().flatten().filter(|_| game.status() == Status::Lost).and_then(loss);
        let replay = KeptReplay { record, path };
        reviewed.entry.no_flags = replay.has_no_flags();
        reviewed.replay = Some(replay);
    }
    reviewed
}

fn loss(verdict: Verdict) -> Option<Loss> {
    match verdict {
        Verdict::AvoidableGuess { risk: 1.0, .. } => Some(Loss::Mistake),
        Verdict::AvoidableGuess { .. } => Some(Loss::AvoidableGuess),
        Verdict::ForcedGuess { .. } => Some(Loss::BadLuck),
        _ => None,
    }
}

/// A mistake or an avoidable guess.
struct Slip<'a> {
    game: &'a Game,
    /// Of its move.
    index: usize,
    /// No other slip of its game has the same, even among those that were undone.
    name: String,
    /// None if the move had to hit a mine.
    safe: Option<Cell>,
}

/// Those from the move `from` on, the latest first. Any before it were made in another game, or are found there.
fn slips_in<'a>(game: &'a Game, verdicts: &[Option<Verdict>], from: usize, suffix: &str) -> Vec<Slip<'a>> {
    let slip = |(index, verdict): (usize, &Option<Verdict>)| match *verdict {
        Some(Verdict::AvoidableGuess { risk, safe }) => {
            Some(Slip { game, index, name: format!("{index}{suffix}"), safe: safe.filter(|_| risk < 1.0) })
        }
        _ => None,
    };
    verdicts.iter().enumerate().skip(from).rev().filter_map(slip).collect()
}

impl ReviewedGame {
    /// What was missed is why the safe cell was safe or, with none, why the move hit a mine.
    fn keep_slip(&mut self, &Slip { game, index, ref name, safe }: &Slip, budget: &mut Budget) -> Option<()> {
        let before = Game::replay(game.board(), game.layout().cloned(), &game.moves()[..index]).ok();
        // Passing over a marked start leaves no numbers to learn from.
        let before = before.filter(Game::has_started)?;
        let (position, played) = (before.position(), game.moves()[index].play.cell);
        let analysis = position.solve(budget).ok()?;
        let mines: Vec<Cell> = analysis.mines().collect();
        let (id, made_ms) = (format!("{}.{name}", self.entry.id), self.entry.ended_ms);
        // With nothing safe, the drill is to flag a mine, so the mines are not given.
        let given = if analysis.safe().next().is_some() { &mines[..] } else { &[] };
        let seen = PackedPosition::of(&with_sure_flags(position, given));
        self.drills.push(Drill { id, seen, played, made_ms, due_ms: 0, clean: 0, tries: 0 });

        let mut opened = position.chord_targets(played).into_iter().chain([played]);
        let missed = safe.or_else(|| opened.find(|cell| mines.contains(cell)))?;
        let sighting = position.explain(missed, budget).ok()??.sighting?;
        self.entry.missed.push(lesson_for(&sighting, position.grid().shape())?.name.to_owned());
        Some(())
    }
}

/// The player's flags on these mines become given ones, and the others, which may be wrong, come off.
fn with_sure_flags(position: &Position, mines: &[Cell]) -> Position {
    let mut sure = position.clone();
    for (cell, _) in position.tiles().iter().filter(|&(_, &tile)| tile == Tile::Flagged) {
        sure.apply(Change { cell, tile: if mines.contains(&cell) { Tile::Found } else { Tile::Covered } });
    }
    sure
}
