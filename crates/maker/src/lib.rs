//! Turns word lists into crossword layouts.

#![forbid(unsafe_code)]

mod islands;
mod placement;
mod random;

use crosshunt_core::{Grid, Puzzle, Size, Square, text};

const WORDS: &str = "ANT BADGER BAT BEAR BEAVER BEE BISON CAMEL CAT CHEETAH CRAB CRANE CROW DEER DOLPHIN \
    DONKEY DUCK EAGLE EEL FALCON FERRET FOX FROG GIRAFFE GOAT GOOSE GORILLA HAMSTER HARE HERON HORSE \
    HYENA JAGUAR KOALA LEMUR LEOPARD LION LIZARD LLAMA LOBSTER MOLE MONKEY MOOSE MOUSE NEWT OCTOPUS \
    OSTRICH OTTER OWL PANDA PARROT PELICAN PENGUIN RABBIT RAVEN ROBIN SALMON SEAL SHARK SHEEP SLOTH \
    SNAIL SNAKE SPIDER SWAN TIGER TOAD TURTLE WALRUS WHALE WOLF ZEBRA";

/// A board of built-in words in small crossing islands. The same seed gives the same board.
pub fn random_board(size: Size, seed: u64) -> Puzzle {
    let words: Vec<_> = WORDS.split_whitespace().collect();
    let spelled = placement::spell(words.iter().map(|word| text::graphemes(word)));
    let mut random = random::Random::new(seed);
    let mut pool: Vec<_> = (0..words.len()).collect();
    random.shuffle(&mut pool);
    let mut squares = Grid::filled(size, Square::BLOCK);
    for place in islands::scatter(&spelled, &pool, islands::words_for(size), size, &mut random).concat() {
        for (index, letter) in text::graphemes(words[place.word]).enumerate() {
            squares[place.square(index)] = Square::new(letter).expect("built-in words are plain letters");
        }
    }
    Puzzle::new(squares)
}
