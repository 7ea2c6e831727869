//! The icons by name. An `icons.css`, here or in `style/`, holds the SVG of each under `data-icon`.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Again,
    Back,
    Calendar,
    Close,
    Face,
    Flag,
    Forward,
    Help,
    Hint,
    Language,
    Learn,
    Mine,
    Odds,
    Open,
    Pause,
    Play,
    Race,
    Review,
    Settings,
    Share,
    Trophy,
    Tick,
    Undo,
    User,
    Why,
}

impl Icon {
    fn name(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Back => "back",
            Self::Calendar => "calendar",
            Self::Close => "close",
            Self::Face => "face",
            Self::Flag => "flag",
            Self::Forward => "forward",
            Self::Help => "help",
            Self::Hint => "hint",
            Self::Language => "language",
            Self::Learn => "learn",
            Self::Mine => "mine",
            Self::Odds => "odds",
            Self::Open => "open",
            Self::Pause => "pause",
            Self::Play => "play",

            Self::Race => "race",
            Self::Review => "review",
            Self::Settings => "settings",
            Self::Share => "share",
            Self::Trophy => "trophy",
            Self::Tick => "tick",
            Self::Undo => "undo",
            Self::User => "user",
            Self::Why => "why",
        }
    }
}

/// It is decoration, which screen readers skip.
#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! { <i data-icon=icon.name() aria-hidden="true"></i> }.into_any()
}
