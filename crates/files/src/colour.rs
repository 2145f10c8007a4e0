//! Reads the colour behind a square.

use crosshunt_core::Shade;

use crate::findings::Findings;

const WHITE: Shade = Shade([u8::MAX; 3]);
/// For a file that only numbers its colours, from 1.
const PALETTE: [Shade; 6] = [
    Shade::GREY,
    Shade([0xFF, 0xE0, 0x80]),
    Shade([0xA8, 0xD4, 0xFF]),
    Shade([0xFF, 0xB8, 0xB8]),
    Shade([0xB0, 0xE8, 0xB0]),
    Shade([0xDC, 0xC0, 0xFF]),
];

/// The shade of a colour such as `#C0C0C0`, `fc0` or `2`. White is none, and one that is unknown is grey.
pub(crate) fn shade(colour: &str, findings: &mut Findings) -> Option<Shade> {
    let colour = colour.trim();
    if ["", "white", "transparent", "none"].iter().any(|none| colour.eq_ignore_ascii_case(none)) {
        return None;
    }
    let shade = from_hexadecimal(colour).or_else(|| from_number(colour)).unwrap_or_else(|| {
        findings.drop_named("colour", colour);
        Shade::GREY
    });
    (shade != WHITE).then_some(shade)
}

/// Notes a block's colour as dropped, unless it is black, as ours are.
pub(crate) fn note_on_block(colour: &str, findings: &mut Findings) {
    if !colour.trim_matches(['#', '0']).is_empty() {
        findings.drop("the colours of blocks");
    }
}

fn from_hexadecimal(colour: &str) -> Option<Shade> {
    let digit = |c: char| u8::try_from(c.to_digit(16)?).ok();
    let digits: Vec<u8> = colour.trim_start_matches('#').chars().map(digit).collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some(Shade([red, green, blue].map(|digit| digit * 0x11))),
        [r1, r2, g1, g2, b1, b2] => Some(Shade([r1 << 4 | r2, g1 << 4 | g2, b1 << 4 | b2])),
        _ => None,
    }
}

fn from_number(colour: &str) -> Option<Shade> {
    PALETTE.get(colour.parse::<usize>().ok()?.saturating_sub(1)).copied()
}
