//! The kit that every panel is made of: small components with named props. None knows of a game.
//! Each erases its type, so the WebAssembly holds it once however often it is used.

mod button;
mod dialog;
mod flow;
mod form;
mod guard;
mod icon;
mod lazy;
mod props;
mod reactive;
mod text;

pub use button::{Button, Link, Switch, rescue_focus};
pub use dialog::{Dialog, DialogCloser};
pub use flow::{Each, Keyed, When, changes};
pub use form::{Checkbox, Fold, Setting};
pub use guard::{Guard, UNSEEN};
pub use icon::{Glyph, Icon};
pub use lazy::{Lazy, LoadFailure, Loader, Reload, View};
pub use props::{Handler, Reader};
pub use reactive::{effect, live, memo, set_if_changed};
pub use text::{Figure, HostLinks, Problem, Progress, Warning, Words};
