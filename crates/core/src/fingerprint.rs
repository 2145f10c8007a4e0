//! Saved games and web pages find their progress by this number, so nothing here may ever change.

use crate::Puzzle;

impl Puzzle {
    /// A number that tells this puzzle's grid and clues from others'. It is the same in every version.
    pub fn fingerprint(&self) -> u64 {
        let mut facts = format!("{}\n", self.size());
        for (_, square) in self.squares().iter() {
            let end = if square.is_given() { "\t\n" } else { "\n" };
            facts.extend([square.letter().unwrap_or_default(), end]);
        }
        for entry in self.entries() {
            facts += &format!("{} {} {}\n", entry.id(), entry.length(), entry.clue().text());
        }
        fnv_1a(&facts)
    }
}

fn fnv_1a(text: &str) -> u64 {
    const OFFSET: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    text.bytes().fold(OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
