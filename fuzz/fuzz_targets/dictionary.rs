#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| crosshunt_fuzz::dictionary(bytes));
