//! The zip file around a Word document's text: its styles, its paper, and the lists of its parts.

use std::io::{Cursor, Write};

use crosshunt_files::{Language, Paper};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::markup::{font_size, twips};
use crate::pages::MARGIN;
use crate::svg::escape;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const WORD_TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const PACKAGE_TYPE: &str = "application/vnd.openxmlformats-package";

pub(super) fn zipped(
    body: &str,
    title: &str,
    paper: Paper,
    text_size: f32,
    language: Option<Language>,
) -> ZipResult<Vec<u8>> {
    let parts = [
        ("[Content_Types].xml", content_types()),
        (
            "_rels/.rels",
            relationships([
                ("officeDocument", "officeDocument", "word/document.xml"),
                ("package", "metadata/core-properties", "docProps/core.xml"),
            ]),
        ),
        (
            "word/_rels/document.xml.rels",
            relationships([
                ("officeDocument", "styles", "styles.xml"),
                ("officeDocument", "settings", "settings.xml"),
            ]),
        ),
        ("docProps/core.xml", properties(title)),
        ("word/document.xml", document(body, paper)),
        ("word/styles.xml", styles(text_size, language)),
        ("word/settings.xml", settings()),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT))?;
        zip.write_all(xml.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn content_types() -> String {
    let types = [
        ("/word/document.xml", WORD_TYPE, "document.main"),
        ("/word/styles.xml", WORD_TYPE, "styles"),
        ("/word/settings.xml", WORD_TYPE, "settings"),
        ("/docProps/core.xml", PACKAGE_TYPE, "core-properties"),
    ];
    let types = types.map(|(part, family, kind)| {
        format!(r#"<Override PartName="{part}" ContentType="{family}.{kind}+xml"/>"#)
    });
    format!(
        r#"{DECLARATION}<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="{PACKAGE_TYPE}.relationships+xml"/>{}</Types>"#,
        types.concat()
    )
}

/// Each is the schema that defines its kind, the kind, and the part that it leads to.
fn relationships(links: [(&str, &str, &str); 2]) -> String {
    let link = |(id, (schema, kind, target))| {
        format!(
            r#"<Relationship Id="rId{id}" Type="{SCHEMAS}/{schema}/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let links: String = (1..).zip(links).map(link).collect();
    format!(
        r#"{DECLARATION}<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>"#
    )
}

fn properties(title: &str) -> String {
    format!(
        r#"{DECLARATION}<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title></cp:coreProperties>"#,
        escape(title)
    )
}

fn document(body: &str, paper: Paper) -> String {
    let ([width, height], margin) = (paper.size().map(twips), twips(MARGIN));
    let margins =
        ["top", "right", "bottom", "left", "header", "footer"].map(|side| format!(r#"w:{side}="{margin}""#));
    let section = format!(
        r#"<w:sectPr><w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar {} w:gutter="0"/></w:sectPr>"#,
        margins.join(" ")
    );
    word_part("document", &format!("<w:body>{body}{section}</w:body>"))
}

fn styles(text_size: f32, language: Option<Language>) -> String {
    let language =
        language.map(|tag| format!(r#"<w:lang w:val="{tag}" w:eastAsia="{tag}" w:bidi="{tag}"/>"#));
    include_str!("styles.xml")
        .replace("{text size}", &font_size(text_size))
        .replace("{title size}", &font_size(text_size + 8.0))
        .replace("{heading size}", &font_size(text_size + 1.5))
        .replace("{indent}", &twips(2.2 * text_size).to_string())
        .replace("{language}", &language.unwrap_or_default())
}

/// Without this, Word opens the document in its mode for old files.
fn settings() -> String {
    let mode = r#"w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15""#;
    word_part("settings", &format!("<w:compat><w:compatSetting {mode}/></w:compat>"))
}

fn word_part(root: &str, xml: &str) -> String {
    format!(r#"{DECLARATION}<w:{root} xmlns:w="{SCHEMAS}/wordprocessingml/2006/main">{xml}</w:{root}>"#)
}
