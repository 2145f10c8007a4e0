//! Opens a locked solution by trying every four-digit key against its checksum.

use crosshunt_core::Size;

use super::raw::checksum;
use super::{BLOCK, HIDDEN};

/// How often each letter occurs in English, per thousand.
const FREQUENCIES: [u32; 26] =
    [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1];

/// Four digits from 0 to 9.
type Key = [u8; 4];

/// The true solution, if some key gives it.
pub(super) fn unlock(solution: &[u8], size: Size, true_checksum: u16) -> Option<Vec<u8>> {
    // Only the letters are scrambled, and they are taken column by column.
    let by_columns =
        (0..size.cols()).flat_map(|col| (0..size.rows()).map(move |row| row * size.cols() + col));
    let places: Vec<usize> =
        by_columns.filter(|&place| ![BLOCK, HIDDEN].contains(&solution[place])).collect();
    let locked: Vec<u8> = places.iter().map(|&place| solution[place]).collect();
    if locked.is_empty() || !locked.iter().all(u8::is_ascii_uppercase) {
        return None;
    }

    let mut letters = locked.clone();
    let mut scratch = locked.clone();
    let mut candidates = Vec::new();
    for number in 0..10_000_u16 {
        let key = [1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
        letters.copy_from_slice(&locked);
        unscramble(&mut letters, &mut scratch, key);
        if checksum(0, &letters) == true_checksum {
            candidates.push(letters.clone());
        }
    }
    // The checksum has only 16 bits, so a wrong key may pass too.
    let best = candidates.into_iter().max_by_key(|letters| likeness_to_english(letters))?;

    let mut unlocked = solution.to_vec();
    for (place, letter) in places.into_iter().zip(best) {
        unlocked[place] = letter;
    }
    Some(unlocked)
}

fn likeness_to_english(letters: &[u8]) -> u32 {
    letters.iter().map(|letter| FREQUENCIES[usize::from(letter - b'A')]).sum()
}

/// Undoes one round of scrambling for each digit of the key, the last digit first.
///
/// With the key 1234, the first round takes `ABCDEF` through these steps:
///
/// ```text
/// BDFACE   the letters at odd indexes, then those at even ones
/// FACEBD   the last 4 moved to the front, since this round's digit is 4
/// EYZAAB   each moved back in the alphabet, by 1, 2, 3, 4, 1 and 2
/// ```
fn unscramble(letters: &mut [u8], scratch: &mut [u8], key: Key) {
    // The key over and over, long enough for the compiler to subtract it from many letters at once.
    let shifts: [u8; 32] = std::array::from_fn(|index| key[index % key.len()]);
    for digit in key.into_iter().rev() {
        separate_odd_from_even(letters, scratch);
        move_end_to_front(scratch, letters, digit.into());
        shift_back(letters, &shifts);
    }
}

fn separate_odd_from_even(from: &[u8], to: &mut [u8]) {
    let (pairs, unpaired) = from.as_chunks::<2>();
    let (odds, evens) = to.split_at_mut(pairs.len());
    for ((pair, odd), even) in pairs.iter().zip(odds).zip(&mut *evens) {
        [*even, *odd] = *pair;
    }
    evens[pairs.len()..].copy_from_slice(unpaired);
}

fn move_end_to_front(from: &[u8], to: &mut [u8], count: usize) {
    let (start, end) = from.split_at(from.len().saturating_sub(count));
    to[..end.len()].copy_from_slice(end);
    to[end.len()..].copy_from_slice(start);
}

/// Going back from A wraps round to Z.
fn shift_back(letters: &mut [u8], shifts: &[u8; 32]) {
    for chunk in letters.chunks_mut(shifts.len()) {
        for (letter, shift) in chunk.iter_mut().zip(shifts) {
            let shifted = *letter - shift;
            *letter = if shifted < b'A' { shifted + 26 } else { shifted };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_is_true() {
        let mut separated = [0; 6];
        separate_odd_from_even(b"ABCDEF", &mut separated);
        assert_eq!(&separated, b"BDFACE");
        let mut letters = [0; 6];
        move_end_to_front(&separated, &mut letters, 4);
        assert_eq!(&letters, b"FACEBD");
        shift_back(&mut letters, &std::array::from_fn(|index| [1, 2, 3, 4][index % 4]));
        assert_eq!(&letters, b"EYZAAB");
    }
}
