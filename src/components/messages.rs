//! The one message beside a game in play: the most urgent of a fault, slow work, a hint, a
//! pending change or how to begin.

use leptos::prelude::*;
use minesweeper_core::DealError;

use super::widgets::{button, live, memo, nothing, row, text, unsubscribing};
use crate::play::{Origin, Play, Setup, task::Task};

pub fn progress(task: Task, label: &'static str) -> AnyView {
    let done = move || ((task.progress.get().unwrap_or_default() * 100.0) as u32).to_string();
    let bar =
        view! { <label>{label}<progress max="100" value=unsubscribing(done)></progress></label> }.into_any();
    row("message", vec![bar, button("", "", "Cancel", move || task.cancel())])
}

fn say(words: impl Into<String>, buttons: Vec<AnyView>) -> AnyView {
    row("message", std::iter::once(text("", words)).chain(buttons).collect())
}

fn alert(words: String) -> AnyView {
    view! { <p class="message warning" role="alert">{words}</p> }.into_any()
}

pub fn messages(play: Play) -> AnyView {
    let tasks = [
        (play.dealing, "Looking for a no-guess board…"),
        (play.coach.hinting, "Looking for a hint…"),
        (play.coach.weighing, "Working out the odds…"),
    ];
    let busy =
        memo(move || tasks.iter().take_while(|(task, _)| task.progress.get().is_none()).count() as u32);
    let touched = memo(move || play.moves.get().min(1));
    let message = live(move || {
        let replaced = play.replaced.read().is_some();
        let back = |label| button("", "", label, move || play.undo_new_game());
        let urgent = if let Some(words) = play.link.trouble.get() {
            row(
                "choice",
                vec![alert(words), button("", "", "Switch to practice", move || play.switch_to_practice())],
            )
        } else if let Some(words) = play.notice.get() {
            alert(words)
        } else if let Some(&(task, label)) = tasks.get(busy.get() as usize) {
            progress(task, label)
        } else if play.undealt.get().is_some() {
            let again = button("", "", "Try again", move || play.deal_again(false));
            let ordinary = button("", "", "Allow guesses", move || play.deal_again(true));
            let why = if play.dealing.was_cancelled() {
                "The search was cancelled.".into()
            } else {
                DealError::NotFound.to_string()
            };
            row("choice", vec![alert(why), again, ordinary])
        } else if let Some(words) = play.coach.words.get() {
            let more = if play.coach.has_more.get() { " Press Hint again for more." } else { "" };
            view! { <p class="message hint" tabindex="0"><span data-testid="hint">{words}</span><small>{more}</small></p> }.into_any()
        } else if replaced && play.setup.get().daily.is_none() {
            return say("You left a game unfinished.", vec![back("Go back to it")]);
        } else {
            quiet(play, touched.get() > 0)
        };
        if replaced { row("choice", vec![urgent, back("Back to the unfinished game")]) } else { urgent }
    });
    row("messages", vec![message])
}

/// What there is to say when nothing is pressing. `touched` is whether the game has a move.
fn quiet(play: Play, touched: bool) -> AnyView {
    let (setup, next) = (play.setup.get(), play.next.get());
    if next != (Setup { no_guess: next.no_guess, ..setup }) {
        let words = match (setup.ranked, next.ranked) {
            (false, true) => "This game is practice. The next is ranked.",
            (true, false) => "This game is ranked. The next is practice.",
            _ => "Your change applies to the next game.",
        };
        say(words, vec![button("", "", "Start the next", move || play.play_again())])
    } else if touched {
        nothing()
    } else if setup.daily.is_some() {
        say("Today’s board: begin on the marked cell. Your first attempt counts.", Vec::new())
    } else if play.origin.get() == Origin::Known {
        say("This is a set layout, played as practice: it sets no best.", Vec::new())
    } else {
        let rule = text("", "Open every safe cell. A number counts the mines that touch it.");
        let flags =
            [text("for-mouse", "Right-click to flag a mine."), text("for-touch", "Hold a cell to flag it.")];
        row("message intro", std::iter::once(rule).chain(flags).collect())
    }
}
