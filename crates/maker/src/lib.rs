//! Turns word lists into crossword layouts.
//!
//! ```
//! use crosshunt_maker::{ListReader, Maker};
//!
//! let list = ListReader::new().read_text("tiger: Big striped cat\nice cream: Cold and sweet")?;
//! let layout = Maker::new(1).make(&list)?;
//!
//! assert_eq!(layout.puzzle().entries().len(), 2);
//! assert_eq!(layout.crossings(), 1);
//! assert!(layout.unplaced().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod islands;
mod layout;
mod list;
mod maker;
mod placement;
mod random;
mod search;
mod word;

use crosshunt_core::{Puzzle, Size};

pub use layout::{Layout, Unplaced};
pub use list::{ListError, ListReader, WordList};
pub use maker::{MakeError, Maker};
pub use word::Word;

const WORDS: &str = "ANT BADGER BAT BEAR BEAVER BEE BISON CAMEL CAT CHEETAH CRAB CRANE CROW DEER DOLPHIN \
    DONKEY DUCK EAGLE EEL FALCON FERRET FOX FROG GIRAFFE GOAT GOOSE GORILLA HAMSTER HARE HERON HORSE \
    HYENA JAGUAR KOALA LEMUR LEOPARD LION LIZARD LLAMA LOBSTER MOLE MONKEY MOOSE MOUSE NEWT OCTOPUS \
    OSTRICH OTTER OWL PANDA PARROT PELICAN PENGUIN RABBIT RAVEN ROBIN SALMON SEAL SHARK SHEEP SLOTH \
    SNAIL SNAKE SPIDER SWAN TIGER TOAD TURTLE WALRUS WHALE WOLF ZEBRA";

/// A board of built-in words in small crossing islands. The same seed gives the same board.
pub fn random_board(size: Size, seed: u64) -> Puzzle {
    let list = ListReader::new().read_text(WORDS).expect("the built-in list has words");
    let maker = Maker::new(seed)
        .islands(true)
        .size(Some(size))
        .count(std::num::NonZero::new(islands::words_for(size)));
    maker.make(&list).expect("built-in words fit a classic board").puzzle().clone()
}
