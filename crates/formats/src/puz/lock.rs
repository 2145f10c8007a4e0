//! Opens a locked solution by trying every four-digit key against its checksum.

use crosshunt_core::Size;

use super::raw::checksum;
use super::{BLOCK, HIDDEN};

/// How often each letter occurs in English, per thousand.
const FREQUENCIES: [u32; 26] =
    [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1];

/// The true solution, if some key gives it.
pub(super) fn unlock(solution: &[u8], size: Size, expected: u16) -> Option<Vec<u8>> {
    let by_columns =
        (0..size.cols()).flat_map(|col| (0..size.rows()).map(move |row| row * size.cols() + col));
    let squares: Vec<usize> =
        by_columns.filter(|&index| ![BLOCK, HIDDEN].contains(&solution[index])).collect();
    let locked: Vec<u8> = squares.iter().map(|&index| solution[index]).collect();
    if locked.is_empty() || !locked.iter().all(u8::is_ascii_uppercase) {
        return None;
    }

    let (mut letters, mut spare) = (locked.clone(), locked.clone());
    let passing = (0..10_000).filter_map(|key: u16| {
        letters.copy_from_slice(&locked);
        unscramble(&mut letters, &mut spare, [1000, 100, 10, 1].map(|place| (key / place % 10) as u8));
        (checksum(0, &letters) == expected).then(|| letters.clone())
    });
    // The checksum has only 16 bits, so a wrong key may pass too.
    let likeness =
        |letters: &Vec<u8>| letters.iter().map(|letter| FREQUENCIES[usize::from(letter - b'A')]).sum::<u32>();
    let letters = passing.max_by_key(likeness)?;

    let mut solution = solution.to_vec();
    squares.into_iter().zip(letters).for_each(|(index, letter)| solution[index] = letter);
    Some(solution)
}

fn unscramble(letters: &mut [u8], spare: &mut [u8], key: [u8; 4]) {
    let count = letters.len();
    // A whole number of keys, and long enough for the compiler to subtract them all at once.
    let keys: [u8; 32] = std::array::from_fn(|index| key[index % 4]);
    for digit in key.into_iter().rev() {
        let (odd, even) = spare.split_at_mut(count / 2);
        let (pairs, last) = letters.as_chunks::<2>();
        for ((pair, odd), even) in pairs.iter().zip(odd).zip(&mut *even) {
            [*even, *odd] = *pair;
        }
        even[count / 2..].copy_from_slice(last);

        let (front, back) = spare.split_at(count.saturating_sub(digit.into()));
        letters[..back.len()].copy_from_slice(back);
        letters[back.len()..].copy_from_slice(front);
        for chunk in letters.chunks_mut(keys.len()) {
            for (letter, shift) in chunk.iter_mut().zip(&keys) {
                let shifted = *letter - shift;
                *letter = if shifted < b'A' { shifted + 26 } else { shifted };
            }
        }
    }
}
