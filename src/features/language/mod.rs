//! The language picker: the server's list of languages in; the player's choice, kept and applied to the page, out.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::{
    language::{Language, LanguageChoice, Languages},
    urls,
};

use crate::{
    platform::{catalogues, chunk::chunk, history, http, language},
    ui::{Button, DialogCloser, PageLanguage, Reload, View, Warning, t},
};

chunk!(pub static PICKER: View = picker, in language);

fn picker() -> AnyView {
    let page_language = expect_context::<PageLanguage>();
    let dialog = expect_context::<DialogCloser>();
    let stop_asking = StoredValue::new(history::use_stop_asking_for_language());
    let languages = RwSignal::new(Vec::new());
    let pending = page_language.pending;
    let has_failed = RwSignal::new(false);

    let list = move || {
        has_failed.set(false);
        spawn_local(async move {
            match http::get::<Languages>(&urls::language()).await {
                Ok(Languages { all, .. }) => drop(languages.try_set(all)),
                Err(_) => drop(has_failed.try_set(true)),
            }
        });
    };
    list();

    // One choice at a time, so that the page and the cookie cannot end up in two languages.
    let choose = move |tag: String| {
        let stop_asking = stop_asking.get_value();
        if pending.read_untracked().is_some() {
            return;
        }
        has_failed.set(false);
        pending.set(Some(tag.clone()));
        spawn_local(async move {
            let choice = LanguageChoice { tag };
            if let Some(catalogue) = catalogues::load(&choice.tag).await
                && http::post::<Languages>(&urls::language(), &choice).await.is_ok()
            {
                dialog.close();
                stop_asking();
                page_language.change_to(catalogue);
            } else {
                has_failed.try_set(true);
            }
            pending.set(None);
        });
    };

    let button = move |Language { tag, name }: Language| {
        let tag = StoredValue::new(tag);
        let is_chosen = move || pending.read().as_deref().unwrap_or(language::tag()) == *tag.read_value();
        view! {
            <Button pressed=Signal::derive(is_chosen) on_press=move || choose(tag.get_value())>
                <bdi lang=tag.get_value() translate="no">
                    {name}
                </bdi>
            </Button>
        }
    };
    view! {
        <div class="languages" aria-busy=move || pending.read().is_some().then_some("true")>
            <For each=move || languages.get() key=|language| language.tag.clone() children=button />
        </div>
        <Show when=move || has_failed.get()>
            <div class="choice">
                <Warning words=t!("language-unreachable") />
                <Show when=move || languages.read().is_empty() fallback=Reload>
                    <Button on_press=list>{t!("try-again")}</Button>
                </Show>
            </div>
        </Show>
    }
    .into_any()
}
