#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| crosshunt_fuzz::puzzle(
    if bytes.starts_with(b"PK") { b"" } else { b"<?xml?>" },
    bytes
));
