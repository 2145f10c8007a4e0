// Plays the script on standard input, as crates/core/examples/own_grids.rs does.

#include <sstream>

#include "crossword.hpp"

int main() {
    Crossword game;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream stream(line);
        std::string fields[4];
        for (std::string &field : fields) {
            std::getline(stream, field, '\t');
        }
        if (fields[0] == "new") {
            game = Crossword();
        } else if (fields[0] == "load") {
            game.loadWord(fields[1].c_str(), fields[2].c_str(), fields[3][0]);
        } else {
            game.updateGameBoard(fields[1].c_str());
        }
    }
}
