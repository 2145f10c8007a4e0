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

pub(super) fn zipped(
    body: &str,
    title: &str,
    paper: Paper,
    text_size: f32,
    language: Option<Language>,
) -> ZipResult<Vec<u8>> {
    let parts = [
        ("[Content_Types].xml", include_str!("content-types.xml")),
        ("_rels/.rels", include_str!("package.rels")),
        ("word/_rels/document.xml.rels", include_str!("document.rels")),
        ("docProps/core.xml", &properties(title)),
        ("word/document.xml", &document(body, paper)),
        ("word/styles.xml", &styles(text_size, language)),
        ("word/settings.xml", include_str!("settings.xml")),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT))?;
        zip.write_all(xml.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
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
    format!(
        r#"{DECLARATION}<w:document xmlns:w="{SCHEMAS}/wordprocessingml/2006/main"><w:body>{body}{section}</w:body></w:document>"#
    )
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
