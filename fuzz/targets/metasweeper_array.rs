//! Feeds libFuzzer's bytes to the reader `metasweeper_array`, and panics on a fault.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper_formats::fuzzing::reader("metasweeper_array", bytes);
});
