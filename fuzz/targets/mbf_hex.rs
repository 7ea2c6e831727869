//! Feeds libFuzzer's bytes to the reader `mbf_hex`, and panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper_formats::fuzzing::reader("mbf_hex", bytes);
});
