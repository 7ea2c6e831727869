//! The one message beside a game in play: the game in; its words, and the buttons that it offers, out.

use minesweeper_core::DealError;
use minesweeper_protocol::games::MOST_UNFINISHED;
use minesweeper_text::{Text, text};
use minesweeper_words as words;

use super::{
    active::ActiveGame,
    coach::{Advice, Help, POINT},
    mode::Mode,
    practice::{DealFailure, Dealing},
    setup::Origin,
};
use crate::{library::saved::GameDetails, ranked::game::ConnectionState};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    /// There is nothing to say.
    Silent,
    /// How to begin, which depends on the device and so is the page's to word.
    Intro,
    Note,
    /// Why a chord did not fire. It passes, and must keep clear of the board.
    ChordRefused,
    /// `has_more` is whether another press would say more.
    Hint {
        has_more: bool,
    },
    Warning,
    /// A warning that a part of the program did not load.
    Unloaded,
}

/// A button beside a message. [`Session::take_offer`](crate::session::Session::take_offer) does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Offer {
    /// `is_topic` is whether the message itself speaks of the game to go back to.
    GoBack {
        is_topic: bool,
    },
    StartNext,
    SwitchToPractice,
    DealAgain,
    AllowGuesses,
    AllowEasier,
    NextStep,
    AskAgain(Help),
}

impl Offer {
    pub fn label(self) -> Text {
        match self {
            Self::GoBack { is_topic: true } => text!("game-go-back-to-it"),
            Self::GoBack { is_topic: false } => text!("game-go-back"),
            Self::StartNext => text!("game-start-next"),
            Self::SwitchToPractice => text!("game-switch-to-practice"),
            Self::DealAgain | Self::AskAgain(_) => text!("try-again"),
            Self::AllowGuesses => text!("game-allow-guesses"),
            Self::AllowEasier => text!("game-allow-easier"),
            Self::NextStep => text!("game-next-step"),
        }
    }
}

/// What a message may say of the games that are not on the board.
#[derive(Clone, Copy)]
pub(crate) struct OtherGames {
    pub can_go_back: bool,
    /// The game to go back to is a challenge with no move yet.
    pub has_left_challenge: bool,
    /// The moves of the game that would be dropped to make room for this one.
    pub moves_at_risk: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub tone: Tone,
    pub words: Text,
    /// Other words, for a board that is drawn a quarter turn clockwise.
    pub turned_words: Option<Text>,
    pub offers: Vec<Offer>,
    /// The name of the lesson that goes with a hint.
    pub lesson: Option<String>,
}

impl Message {
    fn new(tone: Tone, words: Text, offers: &[Offer]) -> Self {
        Self { tone, words, turned_words: None, offers: offers.to_vec(), lesson: None }
    }

    /// With the places that it names, such as "top left", as they lie on the board that is drawn.
    pub fn for_board(mut self, is_turned: bool) -> Self {
        if let Some(words) = self.turned_words.take().filter(|_| is_turned) {
            self.words = words;
        }
        self
    }

    /// The most urgent thing that there is to say.
    pub(crate) fn of(game: &ActiveGame, others: OtherGames) -> Self {
        let OtherGames { can_go_back, has_left_challenge, moves_at_risk } = others;
        let needs_introduction = game.details.setup.daily.is_some() || game.details.beat_ms.is_some();
        let mut message = match urgent(game).or_else(|| moves_at_risk.map(library_is_full)) {
            Some(message) => message,
            None if can_go_back && !(needs_introduction && game.mode.moves() == 0) && !game.is_late => {
                let words = if has_left_challenge {
                    text!("game-challenge-waiting")
                } else {
                    text!("game-left-unfinished")
                };
                return Self::new(Tone::Note, words, &[Offer::GoBack { is_topic: true }]);
            }
            None => quiet(game),
        };
        if can_go_back {
            message.offers.push(Offer::GoBack { is_topic: false });
        }
        message
    }
}

fn urgent(game: &ActiveGame) -> Option<Message> {
    if let Mode::Ranked(ranked) = &game.mode
        && let ConnectionState::Lost(words) = &ranked.connection_state
    {
        return Some(Message::new(Tone::Warning, words.clone(), &[Offer::SwitchToPractice]));
    }
    if let Some(words) = &game.notice {
        return Some(Message::new(Tone::Warning, words.clone(), &[]));
    }
    let Mode::Practice(practice) = &game.mode else { return None };
    if let Dealing::Failed { why, .. } = practice.dealing {
        let (tone, words) = match why {
            DealFailure::NotFound => (Tone::Warning, DealError::NotFound.text()),
            DealFailure::TooEasy => {
                let words = text!("game-deal-too-easy");
                return Some(Message::new(Tone::Warning, words, &[Offer::AllowEasier]));
            }
            DealFailure::Cancelled => (Tone::Warning, text!("game-deal-cancelled")),
            DealFailure::Unavailable => (Tone::Unloaded, text!("unloaded-solver")),
        };
        return Some(Message::new(tone, words, &[Offer::DealAgain, Offer::AllowGuesses]));
    }
    let is_why = practice.coach.is_asking_why;
    Some(match practice.coach.advice() {
        None => return is_why.then(|| Message::new(Tone::Hint { has_more: false }, POINT, &[])),
        Some(&Advice::Words { ref words, ref turned_words, has_more, ref lesson }) => {
            let offers: &[Offer] = if has_more && is_why { &[Offer::NextStep] } else { &[] };
            let tone = Tone::Hint { has_more: has_more && !is_why };
            Message {
                turned_words: turned_words.clone(),
                lesson: lesson.clone(),
                ..Message::new(tone, words.clone(), offers)
            }
        }
        Some(&Advice::Unavailable(help)) => {
            Message::new(Tone::Unloaded, text!("unloaded-solver"), &[Offer::AskAgain(help)])
        }
    })
}

fn library_is_full(moves_at_risk: u32) -> Message {
    let words = text!("game-library-full", games = MOST_UNFINISHED, moves = moves_at_risk);
    Message::new(Tone::Warning, words, &[])
}

/// What sets the next game apart from this one, where the player would expect the two to be alike.
fn change_ahead(&GameDetails { setup, next, origin, beat_ms, .. }: &GameDetails) -> Option<Text> {
    // A search that found nothing may have settled for other logic.
    let differs = (next.board, next.hint_tiles) != (setup.board, setup.hint_tiles);
    match (setup.ranked, next.ranked) {
        _ if setup.daily.is_some() || beat_ms.is_some() => None,
        (false, true) => Some(text!("game-next-is-ranked")),
        (true, false) => Some(text!("game-next-is-practice")),
        _ => (differs && origin != Origin::Known).then_some(text!("game-next-differs")),
    }
}

fn quiet(game: &ActiveGame) -> Message {
    let note = |words| Message::new(Tone::Note, words, &[]);
    let ranked_details = game.mode.ranked().and_then(|ranked| ranked.ranked_details.as_ref());
    if let Some(words) = &game.chord_refusal {
        Message::new(Tone::ChordRefused, words.clone(), &[])
    } else if game.is_late {
        note(text!("game-daily-late"))
    } else if let Some(words) = change_ahead(&game.details) {
        Message::new(Tone::Note, words, &[Offer::StartNext])
    } else if game.is_unsaved {
        note(text!("game-unsaved"))
    } else if game.mode.moves() > 0 {
        Message::new(Tone::Silent, Text::Empty, &[])
    } else if game.details.setup.daily.is_some()
        && ranked_details.is_some_and(|ranked_details| ranked_details.is_matched)
    {
        note(text!("game-daily-own-layout"))
    } else if game.details.setup.daily.is_some() {
        note(text!("game-daily-shared-layout"))
    } else if let Some(beat_ms) = game.details.beat_ms {
        note(text!("game-challenge", seconds = words::seconds(beat_ms)))
    } else if game.details.origin == Origin::Known {
        note(text!("game-known-layout"))
    } else {
        Message::new(Tone::Intro, Text::Empty, &[])
    }
}
