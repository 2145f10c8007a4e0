//! Bounds the memory that reading JSON can take, which is up to a hundred times the size of its text.

use crate::ReadError;

/// Several times what the largest puzzle needs.
const MAX_VALUES: usize = 200_000;

/// Refuses JSON that has too many values, before any is built.
///
/// # Errors
/// It is past that limit.
pub fn check_json_size(json: &str) -> Result<(), ReadError> {
    let (mut values, mut is_in_string) = (0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            // One of these comes before each value of an array or an object.
            b'[' | b'{' | b',' if !is_in_string => values += 1,
            _ => {}
        }
    }
    if values > MAX_VALUES {
        return Err(ReadError::new(format_args!("the JSON has more than the limit of {MAX_VALUES} values")));
    }
    Ok(())
}
