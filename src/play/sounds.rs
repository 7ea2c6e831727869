//! The game's sounds, made of a few notes each: an effect in, at most 0.7 s of sound out. The pitched
//! ones are all in C major pentatonic, so that quick play does not clash.

use minesweeper_core::{Status, Tile};
use minesweeper_session::effect::Effect;
use web_sys::OscillatorType;

use crate::platform::feedback::{self, Note};

const SCALE: [f32; 8] = [523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1174.7, 1318.5];

#[derive(Clone, Copy)]
pub enum Sound {
    /// A pluck, higher for a higher number.
    Open(u8),
    /// A run up the scale, longer for more cells.
    Cascade(usize),
    Flag,
    Unflag,
    ChordRefused,
    Win,
    Loss,
}

fn pluck(step: usize, delay_s: f64, length_s: f64) -> Note {
    let hertz = SCALE[step.min(SCALE.len() - 1)];
    Note { wave: OscillatorType::Sine, hertz: (hertz, hertz), delay_s, length_s, volume: 0.14 }
}

fn slide(hertz: (f32, f32), delay_s: f64, length_s: f64) -> Note {
    Note { wave: OscillatorType::Triangle, hertz, delay_s, length_s, volume: 0.2 }
}

impl Sound {
    pub fn of(effect: &Effect) -> Option<Self> {
        let (changes, status) = match effect {
            Effect::ChordRefused { .. } => return Some(Self::ChordRefused),
            Effect::Moved { changes, status, .. } => (changes, status),
            _ => return None,
        };
        Some(match (status, changes.first()?.tile) {
            (Status::Won, _) => Self::Win,
            (Status::Lost, _) => Self::Loss,
            (_, Tile::Flagged) => Self::Flag,
            (_, Tile::Covered) => Self::Unflag,
            (_, Tile::Open { number, .. }) if changes.len() == 1 => Self::Open(number),
            _ => Self::Cascade(changes.len()),
        })
    }

    pub fn play(self) {
        let notes = match self {
            Self::Open(number) => vec![pluck(number.saturating_sub(1).into(), 0.0, 0.09)],
            Self::Cascade(cells) => {
                let steps = 0..=cells.max(2).ilog2().min(5);
                steps.map(|step| pluck(step as usize, f64::from(step) * 0.04, 0.11)).collect()
            }
            Self::Flag => vec![slide((196.0, 392.0), 0.0, 0.07), pluck(3, 0.05, 0.08)],
            Self::Unflag => vec![slide((392.0, 196.0), 0.0, 0.08)],
            Self::ChordRefused => vec![slide((220.0, 200.0), 0.0, 0.06), slide((220.0, 200.0), 0.09, 0.06)],
            Self::Win => vec![
                pluck(0, 0.0, 0.2),
                pluck(2, 0.08, 0.2),
                pluck(3, 0.16, 0.2),
                pluck(5, 0.26, 0.44),
                pluck(7, 0.26, 0.44),
            ],
            // A phone's speaker plays little under 200 Hz, so the thud has a rasp above it.
            Self::Loss => vec![
                Note { volume: 0.4, ..slide((150.0, 40.0), 0.0, 0.45) },
                Note { wave: OscillatorType::Sawtooth, volume: 0.1, ..slide((330.0, 55.0), 0.0, 0.3) },
            ],
        };
        feedback::sound(&notes);
    }
}
