//! A racer's result, and a round's, in words.

use minesweeper_protocol::races::{FEWEST_PLAYERS, RaceView, Racer, RacerStatus};
use minesweeper_text::{Joint, Text, text};
use minesweeper_words::seconds;

/// Stands for a racer whose nickname has been removed.
pub const FORMER_PLAYER: Text = text!("race-former-player");

pub fn ordinal(place: u32) -> Text {
    text!("race-place", place = place)
}

/// It is 100 only for a board that is cleared.
pub fn percent(racer: &Racer) -> u32 {
    (racer.progress * 1000.0).round() as u32 / 10
}

fn time(racer: &Racer) -> Text {
    text!("seconds-short", seconds = seconds(racer.time_ms.unwrap_or(0)))
}

pub fn result(racer: &Racer) -> Text {
    match racer.status {
        RacerStatus::Waiting => text!("race-result-waiting"),
        RacerStatus::Playing => text!("percent", value = percent(racer)),
        RacerStatus::Won => time(racer),
        RacerStatus::Lost => text!("race-result-lost", percent = percent(racer)),
        RacerStatus::Stopped => text!("race-result-stopped", percent = percent(racer)),
    }
}

pub fn points(points: u32) -> Text {
    text!("race-points", points = points)
}

pub fn nickname(racer: &Racer) -> Text {
    if racer.nickname.is_empty() { FORMER_PLAYER } else { Text::name(&racer.nickname) }
}

/// What marks a player out, such as `you, host`.
pub fn tags(view: &RaceView, racer: &Racer) -> Text {
    let seat = Some(racer.seat);
    let all = [
        (view.you == seat, text!("race-tag-you")),
        (view.host == seat, text!("race-tag-host")),
        (racer.has_left && !racer.nickname.is_empty(), text!("race-tag-left")),
    ];
    Text::list(Joint::Comma, all.into_iter().filter_map(|(has, tag)| has.then_some(tag)))
}

/// Whether the racers have one layout or a matched one each.
pub fn layouts(view: &RaceView) -> Text {
    if view.identical { text!("race-layouts-same") } else { text!("race-layouts-matched") }
}

/// Who or what the next round waits for.
pub fn waiting(view: &RaceView) -> Text {
    let host = view.host.and_then(|seat| view.racer(seat)).map(nickname).unwrap_or_default();
    match (view.may_start, view.is_host()) {
        _ if view.present() < FEWEST_PLAYERS => text!("race-waiting-for-players"),
        (true, true) => text!("race-players-here", count = view.present()),
        (true, false) => text!("race-host-away", host = host),
        (false, _) if view.round == 0 => text!("race-waiting-for-start", host = host),
        (false, _) => text!("race-waiting-for-rematch", host = host),
    }
}

/// How the viewer's own race stands.
pub fn own_race(view: &RaceView) -> Text {
    let Some((racer, place)) = view.own().and_then(|racer| Some((racer, ordinal(racer.place?)))) else {
        return Text::Empty;
    };
    let racing = view.players.iter().filter(|racer| racer.place.is_some()).count();
    match (racer.status, view.start) {
        (RacerStatus::Playing, Some(start)) if racer.progress == 0.0 => text!("race-own-go", cell = start),
        (RacerStatus::Won, _) => text!("race-own-cleared", place = place, racers = racing),
        (RacerStatus::Lost, _) if view.status.is_under_way() => text!("race-own-lost-early"),
        (RacerStatus::Lost, _) => text!("race-own-lost"),
        _ => text!("race-own-place", place = place, racers = racing),
    }
}

/// Who leads over all the rounds.
pub fn score(view: &RaceView) -> Text {
    let most = view.players.iter().map(|racer| racer.points).max().unwrap_or(0);
    let leaders: Vec<&Racer> = view.players.iter().filter(|racer| racer.points == most).collect();
    match leaders[..] {
        [leader] if Some(leader.seat) == view.you => {
            text!("race-score-you", rounds = view.round, points = most)
        }
        [leader] => text!("race-score-leader", rounds = view.round, name = nickname(leader), points = most),
        _ => text!("race-score-shared", rounds = view.round, leaders = leaders.len(), points = most),
    }
}

/// The heading of a finished round.
pub fn verdict(view: &RaceView) -> Text {
    let winners: Vec<&Racer> = view
        .players
        .iter()
        .filter(|racer| racer.status == RacerStatus::Won && racer.place == Some(1))
        .collect();
    match winners[..] {
        [] => text!("race-verdict-nobody"),
        [winner] if Some(winner.seat) == view.you => text!("race-verdict-you"),
        [winner] => text!("race-verdict-winner", name = nickname(winner)),
        _ => text!("race-verdict-tie"),
    }
}

/// What a screen reader is told of a change in the room: who has come, gone or finished. Many at once are only counted.
pub fn news(before: &RaceView, now: &RaceView) -> Text {
    const MOST_NAMED: usize = 3;
    let sentence = |racer: &Racer| {
        let earlier = before.racer(racer.seat).filter(|earlier| !earlier.has_left);
        let was_playing = earlier.is_some_and(|earlier| earlier.status == RacerStatus::Playing);
        let (you, name) = (Some(racer.seat) == now.you, nickname(racer));
        match (earlier.is_some(), racer.has_left, racer.status) {
            (false, false, _) => Some(text!("race-news-joined", you = you, name = name)),
            (true, true, _) => Some(text!("race-news-left", you = you, name = name)),
            (.., RacerStatus::Won) if was_playing => {
                Some(text!("race-news-cleared", you = you, name = name, time = time(racer)))
            }
            (.., RacerStatus::Lost) if was_playing => Some(text!("race-news-lost", you = you, name = name)),
            _ => None,
        }
    };
    let mut sentences: Vec<Text> = now.players.iter().filter_map(sentence).collect();
    if sentences.len() > MOST_NAMED {
        let others = sentences.split_off(MOST_NAMED - 1).len();
        sentences.push(text!("race-news-others", count = others));
    }
    Text::sentences(sentences)
}
