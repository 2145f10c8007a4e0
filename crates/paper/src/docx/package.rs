//! The zip file around a Word document's text: its styles, its paper, and the lists of its parts.

use std::io::{Cursor, Write};

use crosshunt_files::{Language, Paper};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::markup::{font_size, twips};
use crate::newspaper;
use crate::pages::MARGIN;
use crate::svg::escape;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const HEADER_TYPE: &str = r#"<Override PartName="/word/header.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.header+xml"/>"#;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";

/// What every page of a document has.
pub(super) struct Frame {
    pub(super) paper: Paper,
    /// The paragraph at the top of all but the first.
    pub(super) header: Option<String>,
}

impl Frame {
    /// The properties of a section with so many columns, which goes on from the last without a new page.
    pub(super) fn section(&self, columns: usize, is_right_to_left: bool) -> String {
        let ([width, height], margin) = (self.paper.size().map(twips), twips(MARGIN));
        let margins = ["top", "right", "bottom", "left", "header", "footer"]
            .map(|side| format!(r#"w:{side}="{margin}""#))
            .join(" ");
        let (header, first_page_apart) = match self.header {
            Some(_) => (
                format!(
                    r#"<w:headerReference xmlns:r="{SCHEMAS}/officeDocument/2006/relationships" w:type="default" r:id="header"/>"#
                ),
                "<w:titlePg/>",
            ),
            None => (String::new(), ""),
        };
        let (gutter, direction) =
            (twips(newspaper::COLUMNS.gutter), if is_right_to_left { "<w:bidi/>" } else { "" });
        format!(
            r#"<w:sectPr>{header}<w:type w:val="continuous"/><w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar {margins} w:gutter="0"/><w:cols w:num="{columns}" w:space="{gutter}"/>{first_page_apart}{direction}</w:sectPr>"#
        )
    }
}

pub(super) fn zipped(
    body: &str,
    pictures: &[Vec<u8>],
    title: &str,
    frame: &Frame,
    text_size: f32,
    language: Option<Language>,
) -> ZipResult<Vec<u8>> {
    let header = frame.header.as_ref().map(|paragraph| root("hdr", paragraph));
    let content_types = include_str!("content-types.xml")
        .replace("{header}", if header.is_some() { HEADER_TYPE } else { "" });
    let parts = [
        ("[Content_Types].xml", content_types.as_str()),
        ("_rels/.rels", include_str!("package.rels")),
        ("word/_rels/document.xml.rels", &relationships(pictures.len(), header.is_some())),
        ("docProps/core.xml", &properties(title)),
        (
            "word/document.xml",
            &root("document", &format!("<w:body>{body}{}</w:body>", frame.section(1, false))),
        ),
        ("word/styles.xml", &styles(text_size, language)),
        ("word/settings.xml", include_str!("settings.xml")),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let parts = parts.into_iter().chain(header.as_deref().map(|xml| ("word/header.xml", xml)));
    let texts = parts.map(|(name, xml)| (name.to_owned(), xml.as_bytes()));
    let pictures =
        pictures.iter().enumerate().map(|(index, png)| (format!("word/media/picture{index}.png"), &png[..]));
    for (name, bytes) in texts.chain(pictures) {
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn relationships(picture_count: usize, has_header: bool) -> String {
    let of_picture = |index| {
        format!(
            r#"<Relationship Id="picture{index}" Type="{SCHEMAS}/officeDocument/2006/relationships/image" Target="media/picture{index}.png"/>"#
        )
    };
    let of_header = has_header.then(|| format!(r#"<Relationship Id="header" Type="{SCHEMAS}/officeDocument/2006/relationships/header" Target="header.xml"/>"#));
    include_str!("document.rels")
        .replace("{header}", &of_header.unwrap_or_default())
        .replace("{pictures}", &(0..picture_count).map(of_picture).collect::<String>())
}

fn properties(title: &str) -> String {
    format!(
        r#"{DECLARATION}<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title></cp:coreProperties>"#,
        escape(title)
    )
}

fn root(name: &str, xml: &str) -> String {
    format!(r#"{DECLARATION}<w:{name} xmlns:w="{SCHEMAS}/wordprocessingml/2006/main">{xml}</w:{name}>"#)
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
