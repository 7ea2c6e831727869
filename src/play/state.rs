//! The session, wrapped in signals. Events go to it through [`Play::act`], which then carries out
//! its effects and publishes what has changed. Nothing is decided here.

use std::sync::Arc;

use leptos::prelude::*;
use minesweeper_core::{Change, Status};
use minesweeper_session::{
    coach::Help,
    effect::{Effect, Lane},
    session::Session,
    settings::Settings,
    setup::Setup,
    site::Site,
    summary::Summary,
    words,
};

use super::{
    clock::Clock,
    task::{SOLVER, Task},
};
use crate::{
    board::{Controls, Faces, Input},
    platform::{boot, device::Browser, feedback},
    ui::set_if_changed,
};

/// The application provides it as context.
#[derive(Clone, Copy)]
pub struct Play {
    pub site: StoredValue<Site>,
    pub summary: RwSignal<Summary>,
    pub settings: RwSignal<Settings>,
    /// The settings as any board takes them.
    pub controls: RwSignal<Controls>,
    pub(super) faces: Faces,
    pub(super) clock: Clock,
    /// Counts the events, whatever they changed.
    pub(super) acted: RwSignal<u32>,
    session: StoredValue<Session>,
    tasks: [Task; Lane::ALL.len()],
}

impl Play {
    /// A covered board, the same on the server and in the browser.
    pub fn new(site: Site, setup: Setup) -> Self {
        let session = Session::new(Arc::new(Browser), site.clone(), setup);
        Self {
            site: StoredValue::new(site),
            summary: RwSignal::new(session.summary()),
            settings: RwSignal::default(),
            controls: RwSignal::new(Controls { by_keys: true, ..Controls::default() }),
            faces: Faces::new(setup.board),
            clock: Clock::new(),
            acted: RwSignal::new(0),
            session: StoredValue::new(session),
            tasks: Lane::ALL.map(|_| Task::new()),
        }
    }

    /// Looks at the session, without subscribing to it.
    pub fn peek<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.session.read_value())
    }

    /// Gives the session an event.
    pub fn act<T>(self, event: impl FnOnce(&mut Session) -> T) -> T {
        let result = event(&mut self.session.write_value());
        self.publish();
        result
    }

    pub(super) fn take_input(self, input: Input) {
        match input {
            Input::Gesture(gesture, cell) => self.act(|session| session.gesture(gesture, cell)),
            Input::Preview(None) => self.faces.press(Vec::new()),
            Input::Preview(Some((gesture, cell))) => {
                self.faces.press(self.peek(|session| session.pressed_by(gesture, cell)));
            }
            Input::Restart => self.act(Session::play_again),
            Input::Hint => self.act(|session| session.ask(Help::Hint)),
        }
    }

    pub(super) fn task(self, lane: Lane) -> Task {
        self.tasks[lane as usize]
    }

    fn publish(self) {
        let effects = self.session.write_value().take_effects();
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        let session = self.session.read_value();
        let (summary, settings, site) =
            (session.summary(), session.preferences.settings(), self.site.read_value());
        self.faces.show_pending(session.mode().pending());
        self.faces.mark_start(session.mode().start());
        set_if_changed(self.faces.hint_tiles, summary.setup.hint_tiles);
        set_if_changed(self.summary, summary);
        set_if_changed(self.settings, settings.clone());
        let controls = Controls {
            keys: settings.keys.clone(),
            long_press_ms: settings.long_press_ms(&site),
            vibrates: !settings.no_vibration,
            by_keys: self.controls.read_untracked().by_keys,
        };
        set_if_changed(self.controls, controls);
        self.show_time();
        self.acted.update(|events| *events = events.wrapping_add(1));
    }

    fn show_time(self) {
        self.clock.show(self.peek(Session::clock), move || self.show_time());
    }

    fn carry_out(self, effect: Effect) {
        let faces = self.faces;
        match effect {
            Effect::Moved { play, changes, status } => {
                faces.apply(&changes);
                faces.say(words::after_move(play, &changes, status, faces.mines_left.get_untracked()));
                if self.settings.read_untracked().sound {
                    sound(&changes, status);
                }
            }
            Effect::Redraw => self.peek(|session| faces.load(session.mode().position())),
            Effect::Mark(marks) => faces.mark(&marks),
            Effect::Risks(risks) => faces.show_risks(&risks),
            Effect::Say(words) => faces.say(words),
            Effect::Run(lane, job) => {
                let done = move |answer: Option<_>| {
                    self.act(|session| match answer.zip(SOLVER.get()) {
                        Some((answer, solver)) => (solver.take_answer)(session, lane, answer),
                        None => session.miss_answer(lane),
                    });
                };
                self.task(lane).run(job, Box::new(done));
            }
            Effect::Cancel(lane) => self.task(lane).cancel(),
            Effect::BetweenGames => boot::between_games(),
        }
    }
}

fn sound(changes: &[Change], status: Status) {
    match (status, changes.first()) {
        (_, None) => {}
        (Status::Playing, Some(first)) => {
            feedback::beep(if first.tile.is_covered() { 660.0 } else { 440.0 }, 0.06)
        }
        (Status::Won, _) => feedback::beep(880.0, 0.6),
        (Status::Lost, _) => feedback::beep(110.0, 0.6),
    }
}
