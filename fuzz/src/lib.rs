//! What the fuzz targets check.

use crosshunt_formats::{Format, PuzzleFile};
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
