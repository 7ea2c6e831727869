//! Reads the JSON that the first move needs: the site, the settings and saved games. `serde_json` would
//! do, but its floats, error messages and second way to read each struct are large in WebAssembly.

use serde::de::DeserializeOwned;

/// Nothing that the page writes comes near this, and the parser recurses with no limit of its own.
const DEEPEST: usize = 32;

/// `None` if the text is not a `T`, which must hold no floats.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    if depth(text) > DEEPEST {
        return None;
    }
    serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]).ok().map(|(value, _)| value)
}

fn depth(text: &str) -> usize {
    let (mut bytes, mut is_in_string, mut depth, mut deepest) = (text.bytes(), false, 0_usize, 0);
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'\\', true) => drop(bytes.next()),
            (b'"', _) => is_in_string = !is_in_string,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

#[cfg(test)]
mod tests {
    use minesweeper_protocol::site::Site;

    use super::*;
    use crate::settings::Settings;

    #[test]
    fn it_reads_what_serde_json_writes() {
        let keys =
            ["\"", "\\", "\\\"", "[", "}", "\n", "\u{1}", "ф", "😀"].map(|key| ("flag".into(), key.into()));
        let settings = Settings { keys: keys.to_vec(), long_press_ms: Some(u32::MAX), ..Settings::default() };
        assert_eq!(read(&serde_json::to_string(&settings).unwrap()), Some(settings));
        assert_eq!(read(&serde_json::to_string_pretty(&Site::sample()).unwrap()), Some(Site::sample()));
    }

    #[test]
    fn it_skips_the_fields_of_a_later_release() {
        let text = r#"{"a":{"b":[1.5e3,null,{"c":"]"}],"d":[]},"sound":true,"e":-2}"#;
        assert_eq!(read(text), Some(Settings { sound: true, ..Settings::default() }));
    }

    #[test]
    fn endless_nesting_is_refused_and_does_not_overflow_the_stack() {
        for level in ["[", r#"{"a":"#, r#"["]","#, r#"["\"]","#, r#"[1","#] {
            assert_eq!(read::<Settings>(&format!(r#"{{"a":{}"#, level.repeat(1_000_000))), None, "{level}");
        }
    }
}
