//! What one cell shows to the player, and the character that stands for it in rows of text.

/// What one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// Not opened yet.
    #[default]
    Covered,
    /// Covered, with a flag that may be wrong.
    Flagged,
    /// Safe and showing its number.
    Open {
        /// How many mines touch it.
        number: u8,
        /// A hint tile showed it.
        hinted: bool,
        /// It is a hint tile itself.
        hint_tile: bool,
    },
    /// A mine that a hint tile showed. It cannot be set off and counts as a flag.
    Found,
    /// A mine shown because the game is lost.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, shown because the game is lost.
    WrongFlag,
}

impl Tile {
    /// The number it shows, if it is open.
    pub const fn number(self) -> Option<u8> {
        match self {
            Self::Open { number, .. } => Some(number),
            _ => None,
        }
    }

    /// Whether it still hides its ground, flag or no flag.
    pub const fn is_covered(self) -> bool {
        matches!(self, Self::Covered | Self::Flagged | Self::WrongFlag)
    }

    /// Whether it counts as a mine for the counter and for chording.
    pub const fn is_marked(self) -> bool {
        matches!(self, Self::Flagged | Self::Found | Self::WrongFlag)
    }

    /// Its character in a position: `#`, `F`, `0` to `8`, or `*`.
    pub const fn symbol(self) -> char {
        match self {
            Self::Covered => '#',
            Self::Flagged | Self::WrongFlag => 'F',
            Self::Open { number, .. } => b'0'.saturating_add(number) as char,
            Self::Found | Self::Mine | Self::Exploded => '*',
        }
    }

    /// Reads a position's character. `*` gives [`Tile::Found`].
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Covered),
            'F' | 'f' => Some(Self::Flagged),
            '0'..='8' => Some(Self::Open { number: symbol as u8 - b'0', hinted: false, hint_tile: false }),
            '*' => Some(Self::Found),
            _ => None,
        }
    }
}
