//! A file's name picks its kind, and an exporter writes what the writer of that kind would.

use crosshunt_formats::{Exporter, FileKind, Format, PuzzleFile, Written};

fn pets() -> PuzzleFile {
    PuzzleFile::read(b"CAT\n..O\n..P\n").unwrap()
}

fn export(exporter: &Exporter, name: &str) -> Written {
    exporter.write(&pets(), FileKind::from_name(name).unwrap()).unwrap()
}

#[test]
fn the_last_extension_picks_the_format_in_either_case() {
    for (name, format) in [
        ("a.ipuz", Format::Ipuz),
        ("A.PUZ", Format::Puz),
        ("a.pdf.xd", Format::Xd),
        ("b/a.Txt", Format::Board),
    ] {
        assert_eq!(export(&Exporter::new(), name), pets().write(format).unwrap(), "{name}");
    }
}

#[test]
fn an_unknown_extension_is_answered_with_those_of_this_build() {
    let of_features = match (cfg!(feature = "paper"), cfg!(feature = "page")) {
        (true, true) => ".pdf .docx .html .png .svg ",
        (true, false) => ".pdf .docx .png .svg ",
        (false, true) => ".html ",
        (false, false) => "",
    };
    for name in ["a.jpz", "puz", ".puz"] {
        assert_eq!(
            FileKind::from_name(name).unwrap_err().to_string(),
            format!(
                "cannot write {name}: its extension picks the format, from {of_features}.ipuz .puz .xd .txt"
            )
        );
    }
}

#[cfg(feature = "paper")]
#[test]
fn paper_follows_the_printer_and_a_pdf_has_the_other_copies() {
    use crosshunt_formats::{Key, Printer};

    let first = pets().puzzle().clone();
    let second = first.clone().with_title("Second");
    let printer = Printer::new().key(Key::Only);
    let exporter = Exporter::new().printer(printer.clone()).other_copies(vec![second.clone()]);
    assert_eq!(export(&exporter, "a.svg"), printer.svg(&first).unwrap());
    assert_eq!(export(&exporter, "a.pdf"), printer.pdf(&[first, second]).unwrap());
}

#[cfg(feature = "page")]
#[test]
fn a_page_is_a_crossword_unless_other_rules_are_set() {
    use crosshunt_core::Rules;
    use crosshunt_formats::web_page;

    let file = pets();
    assert_eq!(export(&Exporter::new(), "a.html"), web_page(file.puzzle(), Rules::Solve));
    assert_eq!(export(&Exporter::new().rules(Rules::Hunt), "a.html"), web_page(file.puzzle(), Rules::Hunt));
}

#[cfg(feature = "page")]
#[test]
fn a_title_is_in_a_page_only_as_its_title_and_its_heading() {
    const TITLE: &str = "O`Neil {data} \\units";
    let puzzle = PuzzleFile::read(b"CAT\n..O\n..Y\n").unwrap().puzzle().clone().with_title(TITLE);
    for &rules in crosshunt_core::Rules::all() {
        let page = crosshunt_formats::web_page(&puzzle, rules);
        let html = str::from_utf8(page.bytes()).unwrap();
        assert_eq!(html.matches(TITLE).count(), 2, "{rules}");
        assert!(!html[html.find("<script").unwrap()..].contains(TITLE), "{rules}");
    }
}

#[cfg(all(feature = "paper", feature = "page"))]
#[test]
fn contact_details_change_nothing_but_a_manuscript() {
    use crosshunt_formats::{Handout, Key, Printer, Sheet};

    for sheet in [Sheet::Crossword, Sheet::Hunt, Sheet::Newspaper, Sheet::Manuscript] {
        let exporter = |contact: &str| {
            let mut handout = Handout::default();
            (handout.sheet, handout.contact) = (Some(sheet), contact.to_owned());
            Exporter::new().handout(handout).printer(Printer::new().key(Key::With).with_clues(true))
        };
        for name in ["a.pdf", "a.docx", "a.svg", "a.html", "a.ipuz", "a.puz", "a.xd"] {
            let has_them = sheet == Sheet::Manuscript && ["a.pdf", "a.docx", "a.svg"].contains(&name);
            assert_eq!(
                export(&exporter("Leeds"), name) != export(&exporter(""), name),
                has_them,
                "{sheet:?} {name}"
            );
        }
    }
}

#[cfg(feature = "paper")]
#[test]
fn a_manuscript_has_no_qr_code_and_is_in_a_booklet_once() {
    use crosshunt_formats::{Booklet, Key, Printer, Sheet};

    for (sheet, is_for_solvers) in [(Sheet::Newspaper, true), (Sheet::Manuscript, false)] {
        let (printer, puzzles) = (Printer::new().sheet(sheet), [pets().puzzle().clone()]);
        let with_code = printer.clone().qr_codes(vec![vec![vec![true; 21]; 21]]);
        assert_eq!(with_code.pdf(&puzzles).unwrap() != printer.pdf(&puzzles).unwrap(), is_for_solvers);
        let booklet = Booklet::new().puzzle(pets(), printer);
        assert_eq!(booklet.pdf(Key::With).unwrap() != booklet.pdf(Key::Only).unwrap(), is_for_solvers);
    }
}
