//! Small helpers for text and JSON, whose failures show what was found.

use regex::Regex;
use serde_json::Value;

#[track_caller]
pub fn assert_contains(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_match(text: &str, pattern: &str) {
    assert!(Regex::new(pattern).unwrap().is_match(text), "nothing matches {pattern} in:\n{text}");
}

/// The pattern's first group, wherever it matches.
pub fn captures(text: &str, pattern: &str) -> Vec<String> {
    let regex = Regex::new(pattern).unwrap();
    regex.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// The pattern's first group, where it first matches.
#[track_caller]
pub fn capture(text: &str, pattern: &str) -> String {
    assert_match(text, pattern);
    captures(text, pattern).remove(0)
}

/// The object must have these keys and values, and may have others. A missing key is not a null.
#[track_caller]
pub fn assert_has(object: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(object.get(key), Some(value), "{key} in {object}");
    }
}

/// The object with these keys added or replaced.
pub fn merged(object: &Value, changes: Value) -> Value {
    let mut merged = object.clone();
    for (key, value) in changes.as_object().unwrap() {
        merged[key.as_str()] = value.clone();
    }
    merged
}
