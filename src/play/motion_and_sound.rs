//! How the page answers an action, beyond drawing it: an effect in, motion and a sound out. It is a chunk,
//! and a game goes on without it.

use leptos::prelude::*;
use minesweeper_core::{Cell, Change, Status, Tile};
use minesweeper_session::effect::Effect;

use super::sounds::Sound;
use crate::{
    board::{Faces, motion},
    platform::chunk::chunk,
};

chunk!(
    /// It takes the faces as they were before the effect, whether sound is on, and whether motion is reduced.
    pub static MOTION_AND_SOUND: fn(Faces, &Effect, bool, bool) = motion_and_sound, in motion_and_sound
);

fn motion_and_sound(faces: Faces, effect: &Effect, has_sound: bool, reduces_motion: bool) {
    if let Some(sound) = Sound::of(effect).filter(|_| has_sound) {
        sound.play();
    }
    match effect {
        // Without motion it shows for a moment, and stands still.
        Effect::ChordRefused { cell, neighbours } => motion::flash_refused_chord(faces, *cell, neighbours),
        Effect::Moved { changes, status: Status::Playing, .. } if changes.len() < 2 => {}
        Effect::Moved { play, changes, status } if !reduces_motion => {
            send_wave(faces, play.cell, changes, *status)
        }
        _ => {}
    }
}

fn send_wave(faces: Faces, played: Cell, changes: &[Change], status: Status) {
    let position = faces.position.read_value();
    let uncovered = changes.iter().filter(|change| position.tiles().get(change.cell) == Some(&Tile::Covered));
    let cells: Vec<Cell> = uncovered.map(|change| change.cell).collect();
    match (status, changes.iter().find(|change| change.tile == Tile::Exploded)) {
        (_, Some(hit)) => motion::explode(faces, hit.cell, &cells),
        // The mines are about to be flagged.
        (Status::Won, _) => {
            let covered = position.tiles().iter().filter(|&(_, &tile)| tile == Tile::Covered);
            motion::ripple(faces, played, &covered.map(|(cell, _)| cell).collect::<Vec<Cell>>());
        }
        _ => motion::ripple(faces, played, &cells),
    }
}
