//! What the fuzz targets check.

use crosshunt_files::{Format, PuzzleFile, PuzzleReader, decode_text};
use crosshunt_fill::{Dictionary, Filler};
use crosshunt_maker::ListReader;

/// Reads `bytes` after a `prefix` that picks the reader. Whatever is read must survive ipuz whole.
pub fn puzzle(prefix: &[u8], bytes: &[u8]) {
    let Ok(file) = PuzzleFile::read(&[prefix, bytes].concat()) else { return };
    for format in [Format::Board, Format::Puz, Format::Xd] {
        let _ = file.write(format);
    }
    let copy = PuzzleFile::read(file.write(Format::Ipuz).unwrap().bytes()).unwrap();
    assert_eq!(copy.puzzle(), file.puzzle());
}

/// Reads `bytes` as the program reads a word list.
pub fn word_list(bytes: &[u8]) {
    let _ = ListReader::new().read(bytes);
}

/// Reads `bytes` as a dictionary, and fills a small grid from it.
pub fn dictionary(bytes: &[u8]) {
    let mut dictionary = Dictionary::new();
    if decode_text(bytes).is_ok_and(|list| dictionary.add(&list).is_ok()) {
        fill(b"...\n.#.\n..A", &dictionary);
    }
}

/// Reads `bytes` as a grid to be filled, and fills it from a few words.
pub fn pattern(bytes: &[u8]) {
    let mut dictionary = Dictionary::new();
    dictionary.add("at\nto\nan\nno\ntan\nnot\ntoot").unwrap();
    fill(bytes, &dictionary);
}

fn fill(grid: &[u8], dictionary: &Dictionary) {
    if let Ok(file) = PuzzleReader::new().unfinished(true).read(grid) {
        let _ = Filler::new(dictionary, 1).effort(0.0001).fill(file.puzzle());
    }
}
