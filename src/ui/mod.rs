//! The kit that every panel is made of: small components with named props. None knows of a game.

mod button;
mod dialog;
mod focus;
mod form;
mod guard;
mod icon;
mod language;
mod lazy;
mod me_tabs;
mod signals;
mod text;

#[cfg(feature = "ssr")]
pub use button::Chip;
pub use button::{Button, Link, Switch};
pub use dialog::{Dialog, DialogCloser};
pub use focus::{focus_new_page, keep_focus_on_page, rescue_focus, take_focus};
pub use form::{Checkbox, Fold, Setting};
pub use guard::{Guard, pause_after_answer, pause_presses};
pub use icon::{Glyph, Icon};
pub use language::{PageLanguage, lasting_signal, sentence};
pub use lazy::{Lazy, LoadFailure, Loader, Reload, View};
pub use me_tabs::{MeTab, MeTabs};
pub use signals::{LongLivedSignal, set_if_changed};
pub use text::{Figure, HostLinks, Problem, Progress, Warning, Words};

pub(crate) use crate::platform::language::{say, t};
