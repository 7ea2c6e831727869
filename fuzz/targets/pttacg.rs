//! Feeds libFuzzer's bytes to the reader `pttacg`, and panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper_formats::fuzzing::reader("pttacg", bytes);
});
