//! Gives all the text of a file that need not be a list, such as a form's answers or an exported chat.

use crosshunt_files::{MAX_BYTES, decode_text, unpacked_list};

use super::{ListChoices, ListError, ZIP_SIGNATURE, spreadsheet};

/// A text file, packed or not, or a spreadsheet's first sheet with a line for each row.
///
/// # Errors
/// The file is none of those, is damaged, or is past a limit.
pub fn text_of_file(bytes: &[u8]) -> Result<String, ListError> {
    if bytes.starts_with(b"%PDF-") {
        return Err(ListError::new("this is a PDF: copy its text, and paste that"));
    }
    let as_text = || decode_text(&unpacked_list(bytes, MAX_BYTES)?);
    if !bytes.starts_with(ZIP_SIGNATURE) {
        return as_text().map_err(ListError::new);
    }
    let sheet = match spreadsheet::read(bytes, &ListChoices::default()) {
        Ok(sheet) => sheet,
        Err(error) => return as_text().map_err(|_| error),
    };
    let (mut text, mut line) = (String::new(), 1);
    for row in sheet.rows {
        text += &"\n".repeat(row.line.saturating_sub(line));
        text += &row.cells.join("\t");
        line = row.line;
    }
    Ok(text)
}
