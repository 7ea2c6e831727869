//! A racer's result, and a round's, in words.

use minesweeper_protocol::races::{FEWEST_PLAYERS, RaceView, Racer, RacerStatus};
use minesweeper_words::seconds;

pub fn ordinal(place: u32) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// It is 100 only for a board that is cleared.
pub fn percent(racer: &Racer) -> u32 {
    (racer.progress * 1000.0).round() as u32 / 10
}

pub fn result(racer: &Racer) -> String {
    match racer.status {
        RacerStatus::Waiting => "next round".to_owned(),
        RacerStatus::Playing => format!("{}%", percent(racer)),
        RacerStatus::Won => format!("{}\u{a0}s", seconds(racer.time_ms.unwrap_or(0))),
        RacerStatus::Lost => format!("mine at {}%", percent(racer)),
        RacerStatus::Stopped => format!("out at {}%", percent(racer)),
    }
}

pub fn points(points: u32) -> String {
    format!("{points}\u{a0}point{}", if points == 1 { "" } else { "s" })
}

pub fn nickname(racer: &Racer) -> String {
    if racer.nickname.is_empty() { "A former player".to_owned() } else { racer.nickname.clone() }
}

/// Whether the racers have one layout or a matched one each.
pub fn layouts(view: &RaceView) -> &'static str {
    if view.identical {
        "Everyone has the same layout."
    } else {
        "Each player has their own layout, equally hard."
    }
}

/// The direction marks keep a right-to-left name from reordering the sentence around it.
fn name(racer: &Racer) -> String {
    format!("\u{2068}{}\u{2069}", nickname(racer))
}

/// Who or what the next round waits for.
pub fn waiting(view: &RaceView) -> String {
    let host = view.host.and_then(|seat| view.racer(seat)).map(name).unwrap_or_default();
    match (view.may_start, view.is_host()) {
        _ if view.present() < FEWEST_PLAYERS => "Waiting for someone else to join.".to_owned(),
        (true, true) => format!("{} players are here.", view.present()),
        (true, false) => format!("{host} has been away. Start, and you are the host."),
        (false, _) if view.round == 0 => format!("Waiting for {host} to start."),
        (false, _) => format!("Waiting for {host} to start a rematch."),
    }
}

/// How the viewer's own race stands.
pub fn own_race(view: &RaceView) -> String {
    let Some((racer, place)) = view.own().and_then(|racer| Some((racer, ordinal(racer.place?)))) else {
        return String::new();
    };
    let racing = view.players.iter().filter(|racer| racer.place.is_some()).count();
    match (racer.status, view.start) {
        (RacerStatus::Playing, Some(start)) if racer.progress == 0.0 => {
            format!("Go! Begin on the marked cell, {start}.")
        }
        (RacerStatus::Won, _) => format!("You cleared it: {place} of {racing}."),
        (RacerStatus::Lost, _) if view.status.is_under_way() => {
            "You hit a mine. The others race on.".to_owned()
        }
        (RacerStatus::Lost, _) => "You hit a mine.".to_owned(),
        _ => format!("{place} of {racing}"),
    }
}

/// Who leads over all the rounds.
pub fn score(view: &RaceView) -> String {
    let most = view.players.iter().map(|racer| racer.points).max().unwrap_or(0);
    let leaders: Vec<&Racer> = view.players.iter().filter(|racer| racer.points == most).collect();
    let lead = match leaders[..] {
        [leader] if Some(leader.seat) == view.you => "you lead".to_owned(),
        [leader] => format!("{} leads", name(leader)),
        _ => format!("{} share the lead", leaders.len()),
    };
    format!("After {} rounds, {lead} with {}.", view.round, points(most))
}

/// The heading of a finished round.
pub fn verdict(view: &RaceView) -> String {
    let winners: Vec<&Racer> = view
        .players
        .iter()
        .filter(|racer| racer.status == RacerStatus::Won && racer.place == Some(1))
        .collect();
    match winners[..] {
        [] => "Nobody cleared the board".to_owned(),
        [winner] if Some(winner.seat) == view.you => "You win!".to_owned(),
        [winner] => format!("{} wins", name(winner)),
        _ => "A dead heat".to_owned(),
    }
}

/// What a screen reader is told of a change in the room: who has come, gone or finished. Many at once are only counted.
pub fn news(before: &RaceView, now: &RaceView) -> String {
    const MOST_NAMED: usize = 3;
    let event = |racer: &Racer| {
        let earlier = before.racer(racer.seat).filter(|earlier| !earlier.has_left);
        let was_playing = earlier.is_some_and(|earlier| earlier.status == RacerStatus::Playing);
        match (earlier.is_some(), racer.has_left, racer.status) {
            (false, false, _) => Some("joined".to_owned()),
            (true, true, _) => Some("left".to_owned()),
            (.., RacerStatus::Won) if was_playing => Some(format!("cleared the board in {}", result(racer))),
            (.., RacerStatus::Lost) if was_playing => Some("hit a mine".to_owned()),
            _ => None,
        }
    };
    let sentence = |racer: &Racer| {
        let who = if Some(racer.seat) == now.you { "You".to_owned() } else { name(racer) };
        Some(format!("{who} {}.", event(racer)?))
    };
    let mut sentences: Vec<String> = now.players.iter().filter_map(sentence).collect();
    if sentences.len() > MOST_NAMED {
        let others = sentences.split_off(MOST_NAMED - 1).len();
        sentences.push(format!("There is news of {others} others in the standings."));
    }
    sentences.join(" ")
}
