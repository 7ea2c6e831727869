//! The session, wrapped in signals. Events go to it through [`Play::act`], which then carries out
//! its effects and publishes what has changed. Nothing is decided here.

use leptos::{prelude::*, task::spawn_local};
use leptos_use_media_query::use_media_query;
use minesweeper_core::Status;
use minesweeper_protocol::{site::Site, urls};
use minesweeper_session::{
    effect::{Effect, JobKind},
    game::{aids, coach::Help, summary::Summary},
    ranked::reply::Fault,
    session::Session,
    settings::Settings,
    storage::Storage,
};
use minesweeper_words as words;
use serde::de::IgnoredAny;

use super::{
    board_controls::use_controls,
    clock::Clock,
    motion_and_sound::MOTION_AND_SOUND,
    task::{SOLVER, Task},
};
use crate::{
    board::{Controls, Faces, Input},
    platform::{boot, http, time},
    ui::{LongLivedSignal, set_if_changed},
};

/// The application provides it as context. A race has a second, for as long as its board is shown.
#[derive(Clone, Copy)]
pub struct Play {
    pub site: StoredValue<Site>,
    pub summary: LongLivedSignal<Summary>,
    pub settings: LongLivedSignal<Settings>,
    /// The settings as any board takes them.
    pub controls: Signal<Controls>,
    /// Whether the main pointer is a finger.
    pub is_touch_first: Signal<bool>,
    pub faces: Faces,
    /// Counts the replays that have been opened from files.
    pub imports: LongLivedSignal<u32>,
    /// Counts the changes to what the player keeps that no other signal shows, such as a lesson done.
    pub(super) edits: LongLivedSignal<u32>,
    pub(super) clock: Clock,
    /// Counts the events, whatever they changed.
    pub(super) acted: LongLivedSignal<u32>,
    /// A win has yet to be celebrated.
    pub(super) has_just_won: StoredValue<bool>,
    /// Storage may be too full to remember it.
    pub(super) was_offer_dismissed: StoredValue<bool>,
    storage: StoredValue<Storage>,
    session: StoredValue<Session>,
    tasks: [Task; JobKind::ALL.len()],
}

impl Play {
    /// It shows a covered board until the first event, the same on the server and in the browser.
    pub fn new(session: Session) -> Self {
        let site = StoredValue::new(session.site().clone());
        let settings = LongLivedSignal::default();
        Self {
            site,
            summary: LongLivedSignal::new(session.summary()),
            settings,
            controls: use_controls(site, settings),
            is_touch_first: use_media_query("(pointer: coarse)"),
            faces: Faces::new(session.mode().position().board()),
            imports: LongLivedSignal::new(0),
            edits: LongLivedSignal::new(0),
            clock: Clock::new(),
            acted: LongLivedSignal::new(0),
            has_just_won: StoredValue::new(false),
            was_offer_dismissed: StoredValue::new(false),
            storage: StoredValue::new(session.storage()),
            session: StoredValue::new(session),
            tasks: JobKind::ALL.map(|_| Task::new()),
        }
    }

    /// Looks at the session, without subscribing to it.
    pub fn peek<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.session.read_value())
    }

    /// All that the page keeps in the browser.
    pub fn storage(self) -> Storage {
        self.storage.get_value()
    }

    /// By the system's setting, or by ours.
    pub fn reduces_motion(self) -> bool {
        self.controls.read_untracked().reduces_motion
    }

    /// By a setting, until the game ends.
    pub(super) fn is_clock_hidden(self) -> bool {
        self.settings.read().hides_clock && self.summary.read().status == Status::Playing
    }

    /// Loads the motion and the sounds, which a game uses only if they are here.
    pub fn load_motion_and_sound() {
        spawn_local(async {
            MOTION_AND_SOUND.load().await;
        });
    }

    /// Gives the session an event.
    pub fn act<T>(self, event: impl FnOnce(&mut Session) -> T) -> T {
        let result = event(&mut self.session.write_value());
        self.publish();
        result
    }

    pub fn change(self, edit: impl Fn(&mut Settings)) {
        self.act(|session| session.change_settings(edit));
    }

    /// Has sync look soon for what the player has changed off the board.
    pub fn note_edit(self) {
        self.edits.update(|edits| *edits = edits.wrapping_add(1));
    }

    pub fn take_input(self, input: Input) {
        match input {
            Input::Gesture(gesture, cell) => self.act(|session| session.gesture(gesture, cell)),
            Input::Preview(None) => self.faces.press(Vec::new()),
            Input::Preview(Some((gesture, cell))) => {
                self.faces.press(self.peek(|session| session.pressed_by(gesture, cell)));
            }
            Input::Stroke { .. } => {}
            Input::Hover(point) => self.session.write_value().note_pointer(point),
            Input::Restart => self.act(Session::restart),
            Input::Level(level) => self.act(|session| session.restart_at_level(level)),
            Input::Pause => self.act(Session::toggle_pause),
            Input::Hint => self.act(|session| session.ask(Help::Hint)),
            Input::Undo => self.act(Session::undo),
        }
    }

    /// Has the board drop its zoom, after a change of the cells' size.
    pub fn refit(self) {
        // A board that is not on the page would come back with the zoom that it had.
        self.storage().forget_board_view();
        *self.faces.refits.write() += 1;
    }

    pub(super) fn task(self, kind: JobKind) -> Task {
        self.tasks[kind as usize]
    }

    fn publish(self) {
        let effects = self.session.write_value().take_effects();
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        let session = self.session.read_value();
        let summary = session.summary();
        let settings = session.preferences().settings();
        self.faces.show_pending(session.mode().pending());
        self.faces.show_questions(session.questions());
        self.faces.set_aids(settings.aids);
        self.faces.mark_start(session.mode().start());
        set_if_changed(self.faces.hint_tiles, summary.setup.hint_tiles);
        set_if_changed(self.summary, summary);
        set_if_changed(self.settings, settings.clone());
        self.show_time();
        self.acted.update(|events| *events = events.wrapping_add(1));
    }

    fn show_time(self) {
        let shows_tenths = self.settings.read_untracked().shows_tenths;
        self.clock.show(self.peek(Session::clock), shows_tenths, move || self.show_time());
    }

    fn redraw(self) {
        let session = self.session.read_value();
        let faces = self.faces;
        faces.load(session.mode().position());
        if session.mode().status() == Status::Won {
            faces.mines_left.set(0);
            // A hundred flags would hold up the paint of the winning move.
            time::after_paint(move || {
                if let Some(session) = self.session.try_read_value()
                    && session.mode().status() == Status::Won
                {
                    faces.load(&aids::with_mines_flagged(session.mode().position()));
                }
            });
        }
    }

    fn carry_out(self, effect: Effect) {
        let faces = self.faces;
        if let Some(motion_and_sound) = MOTION_AND_SOUND.get() {
            motion_and_sound(faces, &effect, self.settings.read_untracked().sound, self.reduces_motion());
        }
        match effect {
            Effect::Moved { play, changes, status } => {
                faces.apply(&changes);
                faces.say(words::after_move(play, &changes, status, &faces.position.read_value()));
                self.has_just_won.set_value(status == Status::Won);
            }
            Effect::ChordRefused { .. } => {}
            Effect::Redraw => self.redraw(),
            Effect::Mark(marks) => faces.mark(&marks),
            Effect::Risks(risks) => faces.show_risks(&risks),
            Effect::Say(words) => faces.say(words),
            Effect::SayHint { words, turned_words } => {
                faces.say(if faces.is_turned.get_untracked() { turned_words } else { words })
            }
            Effect::Run(kind, job) => {
                let done = move |answer: Option<_>| {
                    self.act(|session| match answer.zip(SOLVER.get()) {
                        Some((answer, solver)) => (solver.take_answer)(session, kind, answer),
                        None => session.miss_answer(kind),
                    });
                };
                self.task(kind).run(job, done);
            }
            Effect::Cancel(kind) => self.task(kind).cancel(),
            Effect::GiveUp(id) => give_up(id),
            Effect::BetweenGames => boot::between_games(),
        }
    }
}

/// It tries until the server has answered. If the tab closes first, the game expires.
fn give_up(id: String) {
    const RETRY_MS: u32 = 10_000;
    spawn_local(async move {
        let reply = http::post::<IgnoredAny>(&urls::api(&format!("games/{id}/give-up")), &()).await;
        if matches!(reply, Err(Fault::Unreachable(_))) {
            time::after(RETRY_MS, move || give_up(id));
        }
    });
}
