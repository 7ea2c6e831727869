//! Feeds libFuzzer's text to `fuzzing::saved_game`, which panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    minesweeper_session::fuzzing::saved_game(text);
});
