//! Code that loads after the first move is possible. [`chunk!`] names a function; the build moves it,
//! with all that only it reaches, to a file of its own; and [`Chunk::load`] gives it back.

use std::{pin::Pin, sync::OnceLock};

use leptos::wasm_split::SplitLoaderError;

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

/// `F` is a function pointer, or a struct of them.
pub struct Chunk<F> {
    fetch: fn() -> Loading<F>,
    loaded: OnceLock<F>,
}

impl<F: Copy> Chunk<F> {
    pub const fn new(fetch: fn() -> Loading<F>) -> Self {
        Self { fetch, loaded: OnceLock::new() }
    }

    /// The function, if it is here already.
    pub fn get(&self) -> Option<F> {
        self.loaded.get().copied()
    }

    /// `None` if it did not arrive. Another call tries again.
    pub async fn load(&self) -> Option<F> {
        let function = (self.fetch)().await.ok()?;
        Some(*self.loaded.get_or_init(|| function))
    }
}

/// Declares a [`Chunk`]: `chunk!(pub static NAME: View = function, in file)`. `file` names the file that the build
/// makes, and several chunks may share one.
macro_rules! chunk {
    ($(#[$doc:meta])* $visibility:vis static $name:ident: $type:ty = $function:expr, in $file:ident) => {
        $(#[$doc])*
        // The splitter's macro declares the import that the build later resolves.
        #[allow(unsafe_code)]
        #[cfg(feature = "hydrate")]
        $visibility static $name: $crate::platform::chunk::Chunk<$type> = {
            use leptos::wasm_split::{self, SplitLoaderError};

            #[wasm_split::wasm_split($file, fallible, wasm_split_path = wasm_split)]
            fn split_point() -> Result<$type, SplitLoaderError> {
                Ok($function)
            }
            $crate::platform::chunk::Chunk::new(|| Box::pin(split_point()))
        };

        $(#[$doc])*
        #[cfg(not(feature = "hydrate"))]
        $visibility static $name: $crate::platform::chunk::Chunk<$type> = {
            // The server loads no chunk, so it checks the function and spends no time on its machine code.
            let _: $type = $function;
            $crate::platform::chunk::Chunk::new(|| Box::pin(std::future::pending()))
        };
    };
}
pub(crate) use chunk;
