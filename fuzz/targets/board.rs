//! Feeds libFuzzer's text to `fuzzing::board`, which panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    minesweeper_session::fuzzing::board(text);
});
