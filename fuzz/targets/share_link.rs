//! Feeds libFuzzer's text to `fuzzing::share_link`, which panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    minesweeper_session::fuzzing::share_link(text);
});
