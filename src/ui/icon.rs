//! The icons by name. `style/icons.css` holds the SVG of each under `data-icon`.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Again,
    Back,
    Calendar,
    Close,
    Flag,
    Forward,
    Help,
    Hint,
    Mine,
    Odds,
    Open,
    Play,
    Review,
    Settings,
    Share,
    Trophy,
    Undo,
    User,
}

impl Icon {
    fn name(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Back => "back",
            Self::Calendar => "calendar",
            Self::Close => "close",
            Self::Flag => "flag",
            Self::Forward => "forward",
            Self::Help => "help",
            Self::Hint => "hint",
            Self::Mine => "mine",
            Self::Odds => "odds",
            Self::Open => "open",
            Self::Play => "play",
            Self::Review => "review",
            Self::Settings => "settings",
            Self::Share => "share",
            Self::Trophy => "trophy",
            Self::Undo => "undo",
            Self::User => "user",
        }
    }
}

/// It is decoration, which screen readers skip.
#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! { <i data-icon=icon.name() aria-hidden="true"></i> }.into_any()
}
