//! The one message beside a game in play: the game in; its words, and the buttons that it offers, out.

use minesweeper_core::DealError;

use crate::{
    coach::{Advice, Help},
    mode::Mode,
    practice::{Dealing, Undealt},
    ranked::Contact,
    setup::{Origin, Setup},
    table::Table,
    words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// There is nothing to say.
    Silent,
    /// How to begin, which depends on the device and so is the page's to word.
    Intro,
    Note,
    /// `has_more` is whether another press would say more.
    Hint {
        has_more: bool,
    },
    Warning,
    /// A warning that a part of the program did not load.
    Unloaded,
}

/// A button beside a message. [`Session::take_offer`](crate::session::Session::take_offer) does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// `is_topic` is whether the message itself speaks of the game to go back to.
    GoBack {
        is_topic: bool,
    },
    StartNext,
    SwitchToPractice,
    DealAgain,
    AllowGuesses,
    AskAgain(Help),
}

impl Offer {
    pub fn label(self) -> &'static str {
        match self {
            Self::GoBack { is_topic: true } => "Go back to it",
            Self::GoBack { is_topic: false } => "Back to the unfinished game",
            Self::StartNext => "Start the next",
            Self::SwitchToPractice => "Switch to practice",
            Self::DealAgain | Self::AskAgain(_) => "Try again",
            Self::AllowGuesses => "Allow guesses",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub words: String,
    pub offers: Vec<Offer>,
}

impl Message {
    fn new(tone: Tone, words: &str, offers: &[Offer]) -> Self {
        Self { tone, words: words.to_owned(), offers: offers.to_vec() }
    }

    /// The most urgent thing that there is to say.
    pub(crate) fn of(table: &Table, can_go_back: bool) -> Self {
        let mut message = match urgent(table) {
            Some(message) => message,
            None if can_go_back && table.setup.daily.is_none() => {
                return Self::new(
                    Tone::Note,
                    "You left a game unfinished.",
                    &[Offer::GoBack { is_topic: true }],
                );
            }
            None => quiet(table),
        };
        if can_go_back {
            message.offers.push(Offer::GoBack { is_topic: false });
        }
        message
    }
}

fn urgent(table: &Table) -> Option<Message> {
    if let Mode::Ranked(ranked) = &table.mode
        && let Contact::Lost(words) = &ranked.contact
    {
        return Some(Message::new(Tone::Warning, words, &[Offer::SwitchToPractice]));
    }
    if let Some(words) = &table.notice {
        return Some(Message::new(Tone::Warning, words, &[]));
    }
    let Mode::Practice(practice) = &table.mode else { return None };
    let no_solver = || words::unloaded("The solver");
    if let Dealing::Failed { why, .. } = practice.dealing {
        let (tone, words) = match why {
            Undealt::NotFound => (Tone::Warning, DealError::NotFound.to_string()),
            Undealt::Cancelled => (Tone::Warning, "The search was cancelled.".to_owned()),
            Undealt::Unavailable => (Tone::Unloaded, no_solver()),
        };
        return Some(Message::new(tone, &words, &[Offer::DealAgain, Offer::AllowGuesses]));
    }
    Some(match *practice.coach.advice()? {
        Advice::Words { ref words, has_more } => Message::new(Tone::Hint { has_more }, words, &[]),
        Advice::Unavailable(help) => Message::new(Tone::Unloaded, &no_solver(), &[Offer::AskAgain(help)]),
    })
}

fn quiet(table: &Table) -> Message {
    let Table { setup, next, .. } = *table;
    let note = |words| Message::new(Tone::Note, words, &[]);
    if next != (Setup { no_guess: next.no_guess, ..setup }) {
        let words = match (setup.ranked, next.ranked) {
            (false, true) => "This game is practice. The next is ranked.",
            (true, false) => "This game is ranked. The next is practice.",
            _ => "Your change applies to the next game.",
        };
        Message::new(Tone::Note, words, &[Offer::StartNext])
    } else if table.is_unsaved {
        note("This browser’s storage is full or blocked, so closing the tab will lose the game.")
    } else if table.mode.moves() > 0 {
        Message::new(Tone::Silent, "", &[])
    } else if setup.daily.is_some() {
        note("Today’s board: begin on the marked cell. Your first attempt counts.")
    } else if table.origin == Origin::Known {
        note("This is a set layout, played as practice: it sets no best.")
    } else {
        Message::new(Tone::Intro, "", &[])
    }
}
