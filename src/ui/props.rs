//! The types of props that take a closure: any closure in, one type out, so that a component is
//! compiled once.

use std::sync::Arc;

/// An `on_…` prop with nothing to tell.
#[derive(Clone)]
pub struct Press(Arc<dyn Fn() + Send + Sync>);

impl Press {
    pub fn run(&self) {
        (self.0)();
    }
}

impl<F: Fn() + Send + Sync + 'static> From<F> for Press {
    fn from(press: F) -> Self {
        Self(Arc::new(press))
    }
}

/// An `on_…` prop.
pub struct Handler<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T> Handler<T> {
    pub fn run(&self, value: T) {
        (self.0)(value);
    }
}

impl<T> Clone for Handler<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn(T) + Send + Sync + 'static> From<F> for Handler<T> {
    fn from(handle: F) -> Self {
        Self(Arc::new(handle))
    }
}

/// A prop that may change: a closure that reads signals. Leptos's `Signal` would bring the code of
/// every kind of signal for each type.
pub struct Reader<T>(Arc<dyn Fn() -> T + Send + Sync>);

impl<T> Reader<T> {
    pub fn get(&self) -> T {
        (self.0)()
    }
}

impl<T> Clone for Reader<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn() -> T + Send + Sync + 'static> From<F> for Reader<T> {
    fn from(read: F) -> Self {
        Self(Arc::new(read))
    }
}

impl From<String> for Reader<String> {
    fn from(text: String) -> Self {
        Self::from(move || text.clone())
    }
}
