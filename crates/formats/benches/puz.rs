//! Reads the .puz files named in `PUZ_FILES`. bench/puz_reading.py makes them, and times puzpy beside this.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, fs};

use crosshunt_formats::PuzzleFile;

fn main() {
    let paths = env::var_os("PUZ_FILES").unwrap_or_default();
    for path in env::split_paths(&paths).filter(|path| path.is_file()) {
        let bytes = fs::read(&path).expect("the file can be read");
        let start = Instant::now();
        let mut times = Vec::new();
        while start.elapsed() < Duration::from_secs(1) {
            let before = Instant::now();
            black_box(PuzzleFile::read(black_box(&bytes)).expect("the file is a puzzle"));
            times.push(before.elapsed());
        }
        times.sort_unstable();
        println!("{}", times[times.len() / 2].as_secs_f64());
    }
}
