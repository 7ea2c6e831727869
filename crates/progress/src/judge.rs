//! Has the solver go over a game that has ended: its ending in; its entry, replay and drills out.

use minesweeper_core::{Budget, Cell, Change, Game, Position, Status, Tile, Verdict};
use minesweeper_engine::Seen;
use minesweeper_learn::lesson_for;
use minesweeper_session::{endings::Ending, protocol::Record};

use crate::{
    drills::Drill,
    entry::{Entry, Kind, Loss, Outcome},
};

/// Of a game with more slips than this, the last ones are kept.
const MOST_SLIPS: usize = 20;

pub(crate) struct Judged {
    pub entry: Entry,
    pub replay: Option<Record>,
    pub drills: Vec<Drill>,
}

pub(crate) fn judge(ending: Ending, offset_minutes: i16) -> Judged {
    let Ending { id, date_ms, setup, origin, status, time_ms, moves, inherited, undos, record } = ending;
    let outcome = match status {
        Status::Won => Outcome::Won,
        Status::Lost => Outcome::Lost,
        Status::Playing => Outcome::GivenUp,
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
    };
    let mut judged = Judged { entry, replay: None, drills: Vec::new() };
    // A game that was given up may be taken up again, so nothing may give its mines away.
    if let Some(game) = record.game().filter(|game| game.status() != Status::Playing) {
        judged.review(&game, inherited as usize);
        judged.replay = Some(record);
    }
    judged
}

impl Judged {
    /// A slip among the `inherited` moves was made in another game.
    fn review(&mut self, game: &Game, inherited: usize) {
        let (verdicts, budget) = (game.review(&mut Budget::default()), &mut Budget::default());
        self.entry.bbbv = game.score().bbbv;
        self.entry.loss = match verdicts.last().copied().flatten().filter(|_| game.status() == Status::Lost) {
            Some(Verdict::AvoidableGuess { risk: 1.0, .. }) => Some(Loss::Mistake),
            Some(Verdict::AvoidableGuess { .. }) => Some(Loss::AvoidableGuess),
            Some(Verdict::ForcedGuess { .. }) => Some(Loss::BadLuck),
            _ => None,
        };
        let slips =
            verdicts.iter().enumerate().skip(inherited).filter_map(|(index, verdict)| match *verdict {
                Some(Verdict::AvoidableGuess { risk, safe }) => Some((index, safe.filter(|_| risk < 1.0))),
                _ => None,
            });
        for (index, safe) in slips.rev().take(MOST_SLIPS).collect::<Vec<_>>().into_iter().rev() {
            self.keep_slip(game, index, safe, budget);
        }
    }

    /// What was missed is why the `safe` cell was safe or, with none, why the move hit a mine.
    fn keep_slip(
        &mut self,
        game: &Game,
        index: usize,
        safe: Option<Cell>,
        budget: &mut Budget,
    ) -> Option<()> {
        let before = Game::replay(game.board(), game.layout().cloned(), &game.moves()[..index]).ok()?;
        let (position, played) = (before.position(), game.moves()[index].play.cell);
        let analysis = position.solve(budget).ok()?;
        let mines: Vec<Cell> = analysis.mines().collect();
        let (id, made_ms) = (format!("{}.{index}", self.entry.id), self.entry.ended_ms);
        // With nothing safe, the drill is to flag a mine, so the mines are not given.
        let given = if analysis.safe().next().is_some() { &mines[..] } else { &[] };
        let seen = Seen::of(&with_sure_flags(position, given));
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
