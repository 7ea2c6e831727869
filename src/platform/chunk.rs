//! Code that loads after the first move is possible. [`chunk!`] names a function; the build moves it,
//! with all that only it reaches, to a file of its own; and [`Chunk::load`] gives it back.

use std::{pin::Pin, sync::OnceLock};

use leptos::wasm_split::SplitLoaderError;

use super::dom;

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

/// `F` is a function pointer, or a struct of them.
pub struct Chunk<F> {
    /// Gives the function, and the style sheet that goes with it.
    fetch: fn() -> Loading<(F, &'static str)>,
    loaded: OnceLock<F>,
}

impl<F: Copy> Chunk<F> {
    pub const fn new(fetch: fn() -> Loading<(F, &'static str)>) -> Self {
        Self { fetch, loaded: OnceLock::new() }
    }

    /// The function, if it is here already.
    pub fn get(&self) -> Option<F> {
        self.loaded.get().copied()
    }

    /// `None` if it did not arrive. Another call tries again.
    pub async fn load(&self) -> Option<F> {
        let (function, style) = (self.fetch)().await.ok()?;
        if self.loaded.set(function).is_ok() && !style.is_empty() {
            dom::add_style(style);
        }
        Some(function)
    }
}

/// Any chunk, for fetching before it is needed.
pub trait Preload: Sync {
    /// A failure is left for whoever needs the chunk to meet.
    fn preload(&'static self) -> Pin<Box<dyn Future<Output = ()>>>;
}

impl<F: Copy + Send + Sync> Preload for Chunk<F> {
    fn preload(&'static self) -> Pin<Box<dyn Future<Output = ()>>> {
        Box::pin(async move {
            self.load().await;
        })
    }
}

/// Declares a [`Chunk`]: `chunk!(pub static NAME: fn() -> AnyView = function, in file, style = CSS)`.
/// `file` names the file that the build makes, and the style is optional.
macro_rules! chunk {
    ($(#[$doc:meta])* $visibility:vis static $name:ident: $type:ty = $function:expr, in $file:ident $(, style = $style:expr)?) => {
        $(#[$doc])*
        // The splitter's macro declares the import that the build later resolves.
        #[allow(unsafe_code)]
        $visibility static $name: $crate::platform::chunk::Chunk<$type> = {
            use leptos::wasm_split::{self, SplitLoaderError};

            #[wasm_split::wasm_split($file, fallible, wasm_split_path = wasm_split)]
            fn split_point() -> Result<($type, &'static str), SplitLoaderError> {
                Ok(($function, concat!($($style)?)))
            }
            $crate::platform::chunk::Chunk::new(|| Box::pin(split_point()))
        };
    };
}
pub(crate) use chunk;
