#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| crosshunt_fuzz::puzzle(
    b"\0\0ACROSS&DOWN\0",
    bytes.get(14..).unwrap_or_default()
));
