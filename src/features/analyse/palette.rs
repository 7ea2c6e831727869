//! What a press on the analysis board does: the brushes, of which one is chosen.

use leptos::prelude::*;
use minesweeper_core::Tile;

use crate::ui::{Button, Icon, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Number(u8),
    Cover,
    Flag,
    Why,
}

impl Brush {
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Number(number) => Some(Tile::Open { number, hinted: false, hint_tile: false }),
            Self::Cover => Some(Tile::Covered),
            Self::Flag | Self::Why => None,
        }
    }
}

#[component]
pub fn Palette(brush: RwSignal<Brush>) -> impl IntoView {
    let is = move |own: Brush| move || brush.get() == own;
    let choose = move |own: Brush| move || brush.set(own);
    let number = |number: u8| {
        let own = Brush::Number(number);
        view! {
            <Button pressed=is(own) on_press=choose(own)>
                {number.to_string()}
            </Button>
        }
    };
    view! {
        <div class="palette" role="group" aria-label=t!("analyse-brushes")>
            {(0..=8).map(number).collect_view()}
            <Button pressed=is(Brush::Cover) on_press=choose(Brush::Cover)>
                {t!("analyse-brush-cover")}
            </Button>
            <Button class="bare" icon=Icon::Flag pressed=is(Brush::Flag) on_press=choose(Brush::Flag)>
                {t!("analyse-brush-flag")}
            </Button>
            <Button pressed=is(Brush::Why) on_press=choose(Brush::Why)>
                {t!("review-why")}
            </Button>
        </div>
    }
}
