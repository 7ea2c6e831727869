//! What the shell does once the first move is possible, as one chunk: it asks who is signed in, syncs, follows a racer's room,
//! and takes dropped files.

use leptos::prelude::*;

use super::dropped::DroppedFiles;
use crate::{
    features::race::WAY_BACK,
    platform::chunk::chunk,
    play::{AccountSync, Play, RaceSeat, Whoami},
    ui::{Loader, View},
};

chunk!(pub static BACKGROUND: View = background, in background);

fn background() -> AnyView {
    let play = expect_context::<Play>();
    expect_context::<Whoami>().follow(play);
    expect_context::<AccountSync>().follow();
    let race_seat = expect_context::<RaceSeat>();
    race_seat.recall();
    let way_back = Loader::new(&WAY_BACK);
    Effect::new(move || {
        if race_seat.seat.read().is_some() {
            way_back.load();
        }
    });
    view! {
        {move || way_back.view()}
        <DroppedFiles play />
    }
    .into_any()
}
