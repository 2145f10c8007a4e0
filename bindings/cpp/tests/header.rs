//! Keeps the C header true to the Rust functions.

use std::{env, fs};

#[test]
fn the_c_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut generated);
    let generated = String::from_utf8(generated).unwrap();
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write("include/crosshunt.h", &generated).unwrap();
    }
    assert_eq!(fs::read_to_string("include/crosshunt.h").unwrap(), generated);
}
