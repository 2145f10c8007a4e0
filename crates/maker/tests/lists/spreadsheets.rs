//! Workbooks, which the tests write themselves.

use std::io::{Cursor, Write};

use crosshunt_core::Setting;
use crosshunt_maker::ListReader;

use crate::{pairs, read_file, table};

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is its name and the XML of its rows.
fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let sheet =
        |(name, rows): &(&str, &str)| format!(r#"<table:table table:name="{name}">{rows}</table:table>"#);
    zip(&[("content.xml", &sheets.iter().map(sheet).collect::<String>())])
}

fn ods_row(repeats: usize, cells: &[&str]) -> String {
    let cell =
        |text| format!(r#"<table:table-cell office:value="9"><text:p>{text}</text:p></table:table-cell>"#);
    let cells: String = cells.iter().map(cell).collect();
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

/// One sheet, with a row for each cell of column B. Column A counts in words. Style 0 has the number format.
fn xlsx(format: &str, shared_string: &str, cells: &[&str]) -> Vec<u8> {
    let row = |(row, cell): (usize, &&str)| {
        format!(
            r#"<row r="{row}"><c r="A{row}" t="inlineStr"><is><t>word{row}</t></is></c><c r="B{row}" {cell}</c></row>"#
        )
    };
    let rows: String = (1..).zip(cells).map(row).collect();
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{format}"/></numFmts>
           <cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>"#
    );
    zip(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/styles.xml", &styles),
        (
            "xl/sharedStrings.xml",
            &format!(r#"<sst><si><t xml:space="preserve">{shared_string}</t></si></sst>"#),
        ),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

#[test]
fn every_sheet_can_be_reached_and_those_not_read_are_named() {
    let (pets, birds) = (ods_row(1, &["cat", "It purrs"]), ods_row(1, &["owl", "It hoots"]));
    let book = ods(&[("Empty", ""), ("Pets", &pets), ("Birds", &birds)]);
    let first = table(&book, |_| ()).unwrap();
    assert_eq!(pairs(first.words()), "CAT=It purrs");
    assert_eq!(first.notes(), ["only one sheet was read"]);
    assert_eq!(
        first.advised_notes()[0].advice,
        Some(Setting::Sheet.which("picks another: \"Empty\", \"Birds\""))
    );

    let sheet = |name: &str| table(&book, |choices| choices.sheet = Some(name.into()));
    assert_eq!(pairs(sheet("birds").unwrap().words()), "OWL=It hoots");
    assert_eq!(sheet("3"), sheet("birds"));
    assert!(sheet("4").unwrap_err().contains("the sheets are \"Empty\", \"Pets\", \"Birds\""));
}

#[test]
fn a_number_reads_as_it_shows() {
    for (format, value, shown) in [
        ("h:mm", "0.4375", "10:30"),
        ("0%", "0.5", "50%"),
        ("# ?/?", "0.75", "3/4"),
        ("[$£-809]0.00", "5", "£5.00"),
        ("d mmmm yyyy", "45000", "15 March 2023"),
        ("mm:ss.00", "0.0007", "01:00.48"),
        ("[h]:mm:ss.0000000000000000000000000000000000000000", "0.5", "0.5"),
        ("General", "0.30000000000000004", "0.3"),
    ] {
        let table = table(xlsx(format, "", &[&format!(r#"s="0"><v>{value}</v>"#)]), |_| ()).unwrap();
        assert_eq!(table.rows()[0].cells[1], shown);
    }
    assert_eq!(read_file(&ods(&[("S", &ods_row(1, &["half", "50 % of it"]))])).unwrap(), "HALF=50 % of it");
}

#[test]
fn an_error_cell_is_named() {
    let book = xlsx("General", "A clue in words", &[r#"t="s"><v>0</v>"#, r#"t="e"><v>#DIV/0!</v>"#]);
    let table = table(book, |_| ()).unwrap();
    assert_eq!(table.notes()[0], "cell B2 holds the error #DIV/0!, and was read as empty");
}

#[test]
fn a_cell_in_the_far_corner_takes_no_room() {
    let stray = r#"<table:table-row><table:table-cell table:number-columns-repeated="16383"/>
        <table:table-cell><text:p>stray</text:p></table:table-cell></table:table-row>"#;
    let rows = [
        &ods_row(1, &["cat", "It purrs"]),
        &ods_row(1, &["dog", "It barks"]),
        &ods_row(1_048_573, &[]),
        stray,
    ];
    let table = table(ods(&[("S", &rows.concat())]), |_| ()).unwrap();
    assert_eq!(pairs(table.words()), "CAT=It purrs | DOG=It barks");
    assert_eq!(table.notes(), ["line 1048576 is no entry, and was left out: \"stray\""]);
}

#[test]
fn text_that_a_small_file_repeats_is_refused_at_the_limit() {
    let long_clue = "long ".repeat(20_000);
    let shared = xlsx("General", &long_clue, &[r#"t="s"><v>0</v>"#; 2000]);
    let repeated = ods(&[("S", &ods_row(1_000_000, &["cat", &long_clue]))]);
    let spaces = xlsx("General", &format!("a{}", " ".repeat(100_000)), &[r#"t="s"><v>0</v>"#; 2000]);
    for book in [shared, repeated, spaces] {
        assert_eq!(read_file(&book).unwrap_err(), "the list has more than the limit of 16 MiB of text");
    }
}

#[test]
fn a_zip_file_that_is_no_sound_workbook_is_refused() {
    let bytes = b"PK\x03\x04 and no more";
    assert!(ListReader::new().read_spreadsheet(bytes).unwrap_err().to_string().contains("damaged"));
    assert!(read_file(bytes).unwrap_err().contains("damaged"));
    let document = zip(&[("word/document.xml", "<w:document/>")]);
    assert!(read_file(&document).unwrap_err().contains("not an .xlsx or .ods spreadsheet"));
}
