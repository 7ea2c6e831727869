//! How a [`Text`] displays: in English for the commands, the logs and the core's `text` fields.

use std::fmt;

use crate::value::Text;
#[cfg(feature = "english")]
use crate::{catalogue::Catalogue, conventions::Plain};

#[cfg(feature = "english")]
static ENGLISH: std::sync::LazyLock<Option<Catalogue>> = std::sync::LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));
    Catalogue::new::<Plain>("en", source.to_owned()).ok()
});

/// In English. Without the `english` feature there are no words, and a message displays as its id.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "english")]
        if let Some(english) = &*ENGLISH {
            return f.pad(&english.say(self));
        }
        match self {
            Self::Message(id, _) => f.pad(id),
            _ => Ok(()),
        }
    }
}
