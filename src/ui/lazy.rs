//! Draws a view that lives in a chunk: at once if that is here, and otherwise when it arrives. If it
//! does not, the player is told and can try again.

use leptos::{either::EitherOf3, prelude::*, task::spawn_local};
use minesweeper_text::Text;

use super::{
    button::Button,
    signals::{LongLivedSignal, set_if_changed},
    text::Warning,
};
use crate::platform::{
    chunk::Chunk,
    history,
    language::{say, t},
};

/// What a chunk gives for a view. It takes its inputs from context.
pub type View = fn() -> AnyView;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Failed,
    Ready,
}

/// How one use of a chunk stands.
#[derive(Clone, Copy)]
pub struct Loader {
    chunk: &'static Chunk<View>,
    state: LongLivedSignal<State>,
}

impl Loader {
    pub fn new(chunk: &'static Chunk<View>) -> Self {
        Self { chunk, state: LongLivedSignal::new(chunk.get().map_or(State::Waiting, |_| State::Ready)) }
    }

    /// Fetches the chunk if it is missing, or tries again.
    pub fn load(self) {
        if matches!(self.state.try_get_untracked(), Some(State::Waiting | State::Failed)) {
            set_if_changed(self.state, State::Waiting);
            spawn_local(async move {
                set_if_changed(self.state, self.chunk.load().await.map_or(State::Failed, |_| State::Ready));
            });
        }
    }

    /// Draws the chunk's view, once it is here.
    pub fn view(self) -> Option<AnyView> {
        (self.state.get() == State::Ready).then(|| self.chunk.get())?.map(untrack)
    }

    pub fn has_failed(self) -> bool {
        self.state.get() == State::Failed
    }
}

#[component]
pub fn Lazy(
    chunk: &'static Chunk<View>,
    /// What to say if it does not arrive.
    failure: Text,
    /// Wraps the loading or failure message, which by default stands alone.
    #[prop(default = |words| words)]
    stand_in: fn(AnyView) -> AnyView,
) -> impl IntoView {
    let loader = Loader::new(chunk);
    Effect::new(move || loader.load());
    move || match loader.state.get() {
        State::Ready => EitherOf3::A(loader.view()),
        State::Waiting => EitherOf3::B(stand_in(
            view! {
                <p class="message loading" role="status">
                    {t!("loading")}
                </p>
            }
            .into_any(),
        )),
        State::Failed => EitherOf3::C(stand_in(
            view! { <LoadFailure failure=failure.clone() on_retry=move || loader.load() /> }.into_any(),
        )),
    }
}

#[component]
pub fn LoadFailure(
    failure: Text,
    #[prop(into)] on_retry: Callback<()>,
    /// Buttons for what else the player can do.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="choice">
            <Warning words=say(&failure) />
            <Button on_press=on_retry>{t!("try-again")}</Button>
            {children.map(|buttons| buttons())}
            <Reload />
        </div>
    }
    .into_any()
}

/// After an upgrade the server no longer has this release's chunks, which only a reload mends.
#[component]
pub fn Reload() -> impl IntoView {
    view! { <Button on_press=history::reload>{t!("reload")}</Button> }
}
