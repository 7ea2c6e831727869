//! Draws a view that lives in a chunk: at once if that is here, and otherwise when it arrives. If it
//! does not, the player is told and can try again.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_words as words;

use super::{button::Button, flow::Keyed, props::Press, reactive::effect, text::Warning};
use crate::platform::{chunk::Chunk, history};

/// What a chunk gives for a view. It takes its inputs from context.
pub type View = fn() -> AnyView;

#[derive(Clone, Copy)]
enum State {
    Waiting,
    Failed,
    Ready(View),
}

/// How one use of a chunk stands.
#[derive(Clone, Copy)]
pub struct Loader {
    chunk: &'static Chunk<View>,
    state: RwSignal<State>,
}

impl Loader {
    pub fn new(chunk: &'static Chunk<View>) -> Self {
        Self { chunk, state: RwSignal::new(chunk.get().map_or(State::Waiting, State::Ready)) }
    }

    /// Fetches the chunk if it is missing, or tries again.
    pub fn load(self) {
        if matches!(self.state.try_get_untracked(), Some(State::Waiting | State::Failed)) {
            self.state.set(State::Waiting);
            spawn_local(async move {
                self.state.try_set(self.chunk.load().await.map_or(State::Failed, State::Ready));
            });
        }
    }

    pub fn view(self) -> Option<View> {
        if let State::Ready(view) = self.state.get() { Some(view) } else { None }
    }

    pub fn has_failed(self) -> bool {
        matches!(self.state.get(), State::Failed)
    }
}

#[component]
pub fn Lazy(
    chunk: &'static Chunk<View>,
    /// What it is, to begin a sentence: "The review".
    name: &'static str,
    /// Wraps the loading or failure message, which by default stands alone.
    #[prop(default = |words| words)]
    stand_in: fn(AnyView) -> AnyView,
) -> impl IntoView {
    let loader = Loader::new(chunk);
    effect(move || loader.load());
    let draw = move || match loader.state.get() {
        State::Ready(view) => view(),
        State::Waiting => {
            stand_in(view! { <p class="message loading" role="status">"Loading…"</p> }.into_any())
        }
        State::Failed => stand_in(view! { <LoadFailure name on_retry=move || loader.load() /> }.into_any()),
    };
    let key = move || u32::from(loader.view().is_some()) + 2 * u32::from(loader.has_failed());
    view! { <Keyed key>{draw()}</Keyed> }
}

#[component]
pub fn LoadFailure(
    name: &'static str,
    #[prop(into)] on_retry: Press,
    /// Buttons for what else the player can do.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="choice">
            <Warning words=words::unloaded(name) />
            <Button on_press=on_retry>"Try again"</Button>
            {children.map(|buttons| buttons())}
            <Reload />
        </div>
    }
    .into_any()
}

/// After an upgrade the server no longer has this release's chunks, which only a reload mends.
#[component]
pub fn Reload() -> impl IntoView {
    view! { <Button on_press=history::reload>"Reload"</Button> }
}
