//! Feeds libFuzzer's text to `fuzzing::move_message`, which panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    minesweeper_session::fuzzing::move_message(text);
});
