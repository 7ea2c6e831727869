//! Tells a `click` or a `contextmenu` that the browser sends after a press from one that stands alone, by the
//! pointer events before it. Only one that stands alone may make a move.

use super::event::{Click, Device, Phase, PointerEvent};

/// Windows sends a menu after the release, and a pen's later still.
const MENU_MS: f64 = 500.0;
const CLICK_MS: f64 = 1000.0;
/// A screen reader that sends pointer events sends its click with them.
const SPOKEN_CLICK_MS: f64 = 100.0;

/// What a menu is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Menu {
    PressOnBoard,
    PressElsewhere,
    /// The menu key, or a Ctrl+click that Firefox on a Mac reports in no other way.
    #[default]
    NoPress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum DueClick {
    #[default]
    None,
    /// It follows a press that has been handled.
    Repeat,
    /// It follows a press with no usable coordinates, so it decides which cell is played.
    ChoosesCell,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FollowUpClickFilter {
    /// When a button or a finger last went down or up, anywhere.
    last_ms: Option<f64>,
    began_on_board: bool,
    menu: Menu,
    click: DueClick,
}

impl FollowUpClickFilter {
    pub fn note(&mut self, event: &PointerEvent) {
        if !event.is_change() {
            return;
        }
        self.last_ms = Some(event.time_ms);
        if event.phase == Phase::Down {
            (self.began_on_board, self.menu) = (event.is_on_board, Menu::NoPress);
        }
        if event.is_press() && (event.device != Device::Mouse || event.button == 2 || event.control) {
            self.menu = if self.began_on_board { Menu::PressOnBoard } else { Menu::PressElsewhere };
        }
        self.click = match event.device {
            Device::Sizeless if !self.began_on_board => DueClick::ChoosesCell,
            _ if event.button == 0 => DueClick::Repeat,
            _ => DueClick::None,
        };
    }

    /// The press has ended, or has been made, with no pointer event to say so.
    pub fn note_other_press(&mut self, now_ms: f64) {
        (self.last_ms, self.click) = (Some(now_ms), DueClick::Repeat);
    }

    pub fn leave_to_click(&mut self) {
        self.click = DueClick::ChoosesCell;
    }

    fn is_within(&self, ms: f64, now_ms: f64) -> bool {
        self.last_ms.is_some_and(|last_ms| now_ms - last_ms < ms)
    }

    /// Each press accounts for one menu.
    pub fn take_menu(&mut self, now_ms: f64) -> Menu {
        let menu = std::mem::take(&mut self.menu);
        if self.is_within(MENU_MS, now_ms) { menu } else { Menu::NoPress }
    }

    /// Whether the click is all that there is of a press.
    pub fn take_click(&mut self, click: &Click) -> bool {
        match (std::mem::take(&mut self.click), click.count) {
            (DueClick::ChoosesCell, _) | (DueClick::None, 0) => true,
            (DueClick::Repeat, 0) => !self.is_within(SPOKEN_CLICK_MS, click.time_ms),
            _ => !self.is_within(CLICK_MS, click.time_ms),
        }
    }
}
