// Hides nine words on the 35x35 board, and plays two moves.

#include "crossword.hpp"

int main() {
    try {
        Crossword game;
        game.loadWord("3E", "HELLO WORLD", 'H');
        game.loadWord("2I", "NO", 'V');
        game.loadWord("3F", "EXAMINE", 'V');
        game.loadWord("GK", "NORTH", 'V');
        game.loadWord("IJ", "AREA", 'H');
        game.loadWord("R4", "C++ IS FUN!", 'H');
        game.loadWord("UJ", "PUZZLE", 'H');
        game.loadWord("UL", "ZOO", 'V');
        game.loadWord("X6", "7-SEAS", 'H');

        game.updateGameBoard("55");
        game.updateGameBoard("2I");
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
