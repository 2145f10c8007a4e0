//! Lists of words as they are downloaded.

use std::io::{Cursor, Write};

use crosshunt_files::unpacked_list;
use flate2::write::GzEncoder;

const LIST: &str = "CAT;50\nDOG;60\n";

fn gzipped(contents: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(contents).unwrap();
    encoder.finish().unwrap()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_list_is_found_among_what_comes_with_it() {
    for bytes in [
        LIST.into(),
        gzipped(LIST.as_bytes()),
        [gzipped(b"CAT;50\n"), gzipped(b"DOG;60\n")].concat(),
        zipped(&[("words", LIST)]),
        zipped(&[("a/README.txt", "Hello"), ("a/words.txt", LIST), ("__MACOSX/a/._words.txt", "")]),
        zipped(&[("en_GB.aff", "SET UTF-8"), ("en_GB.dic", LIST), ("LICENSE", "Free")]),
    ] {
        assert_eq!(unpacked_list(&bytes, LIST.len()).unwrap(), LIST.as_bytes());
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let large = "A".repeat((1 << 20) + 1);
    for (bytes, cause) in [
        (gzipped(large.as_bytes()), "unpacked, it is larger than the limit of 1 MiB"),
        (zipped(&[("words.txt", &large)]), "unpacked, it is larger than the limit of 1 MiB"),
        (zipped(&[("a.txt", LIST), ("b.dict", LIST)]), "holds \"a.txt\" and \"b.dict\""),
        (gzipped(LIST.as_bytes())[..20].to_vec(), "damaged"),
        (zipped(&[("words.txt", LIST)])[..50].to_vec(), "damaged"),
        (gzipped(&[&[0; 257][..], b"ustar  \0"].concat()), "a tar archive"),
    ] {
        let error = unpacked_list(&bytes, 1 << 20).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
