// Checks the class, then prints a new game's frame for the caller to compare.

#include <cassert>
#include <functional>
#include <memory>
#include <sstream>

#include "crossword.hpp"

namespace {

std::string frame(const Crossword &game) {
    std::ostringstream text;
    text << game;
    return text.str();
}

bool contains(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

std::string play(Crossword &game, const char *coord) {
    const std::ostringstream text;
    std::streambuf *const console = std::cout.rdbuf(text.rdbuf());
    game.updateGameBoard(coord);
    std::cout.rdbuf(console);
    return text.str();
}

bool refuses(const std::function<void()> &call, const char *cause) {
    try {
        call();
    } catch (const std::invalid_argument &error) {
        return contains(error.what(), cause);
    }
    return false;
}

void the_name_is_copied() {
    char name[] = "Zo\xC3\xAB";
    const Crossword game(name);
    name[0] = 'X';
    assert(contains(frame(game), "By: Zo\xC3\xAB\n"));
}

void copies_share_nothing() {
    std::unique_ptr<Crossword> original(new Crossword("Ada"));
    original->loadWord("11", "CAT", 'H');
    play(*original, "55");
    const std::string before = frame(*original);

    Crossword copy(*original);
    Crossword assigned;
    assigned = *original;
    const Crossword &itself = assigned;
    assigned = itself;
    play(*original, "66");
    original.reset();

    assert(frame(copy) == before && frame(assigned) == before);
    assert(contains(play(copy, "12"), "1|CAT."));
    assert(frame(assigned) == before);
}

void bad_arguments_change_nothing() {
    Crossword game;
    const std::string before = frame(game);
    assert(refuses([] { const Crossword unnamed(nullptr); }, "name"));
    assert(refuses([&] { game.loadWord(nullptr, "CAT", 'H'); }, "coord"));
    assert(refuses([&] { game.loadWord("1Y", nullptr, 'H'); }, "word"));
    assert(refuses([&] { game.loadWord("1Y", "CAT", 'H'); }, "right edge"));
    assert(refuses([&] { game.loadWord("1y", "CAT", 'V'); }, "not a coordinate"));
    assert(refuses([&] { game.loadWord("1Y", "CAT", 'v'); }, "H or V"));
    assert(refuses([&] { game.loadWord("1Y", "CAT", '\0'); }, "H or V"));
    assert(refuses([&] { game.loadWord("1Y", "CAF\xC3\x89", 'V'); }, "ASCII"));
    assert(refuses([&] { game.updateGameBoard(nullptr); }, "coord"));
    assert(frame(game) == before);
    assert(contains(play(game, "1Y"), "NO letter FOUND at [1,Y]"));
}

void a_bad_coordinate_is_a_move() {
    Crossword game;
    assert(contains(play(game, ""), "[,] is an INVALID COORDINATE"));
    assert(contains(play(game, "\xFF\xFF"), "is an INVALID COORDINATE"));
    play(game, "12345678");
    assert(contains(frame(game), "[1,2345678] is an INVALID COORDINATE"));
}

}  // namespace

int main() {
    the_name_is_copied();
    copies_share_nothing();
    bad_arguments_change_nothing();
    a_bad_coordinate_is_a_move();
    Crossword game;
    std::cout << game;
}
