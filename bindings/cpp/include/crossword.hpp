// The classic Crosshunt game as a C++11 class. Link with libcrosshunt_c.a.

#ifndef CROSSHUNT_CROSSWORD_HPP
#define CROSSHUNT_CROSSWORD_HPP

#include <cstring>
#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>

#include "crosshunt.h"

// Words hidden on a 35x35 board. A coordinate is two of the labels 1-9 and A-Z, row first.
// A call that throws std::invalid_argument has changed nothing.
class Crossword {
public:
    // The player is "Tom Swift".
    Crossword() : Crossword(take(crosshunt_default_player()).c_str()) {}

    // Keeps its own copy of the name, which is UTF-8. Throws if it is null.
    Crossword(const char *name) : board(), mask(), score(0), playerName(nullptr), coord() {
        take(crosshunt_clear(bytes(board)));
        take(crosshunt_clear(bytes(mask)));
        playerName = duplicate(name);
    }

    Crossword(const Crossword &other) : Crossword(other.playerName) { *this = other; }

    Crossword &operator=(const Crossword &other) {
        if (this != &other) {
            // Both allocations come first, so that a failed one leaves this game as it was.
            std::string move = other.lastMove;
            char *name = duplicate(other.playerName);
            delete[] playerName;
            playerName = name;
            lastMove = std::move(move);
            std::memcpy(board, other.board, sizeof board);
            std::memcpy(mask, other.mask, sizeof mask);
            std::memcpy(coord, other.coord, sizeof coord);
            score = other.score;
        }
        return *this;
    }

    ~Crossword() { delete[] playerName; }

    // Writes an ASCII word from coord, rightwards if dir is 'H' or down if it is 'V'.
    // Throws if a pointer is null, coord or dir is invalid, or the word is not ASCII or does not fit.
    void loadWord(const char *coord, const char *word, char dir);

    // Makes the move, then writes *this to std::cout. An invalid coordinate is an ordinary move.
    // Throws if coord is null.
    void updateGameBoard(const char *coord);

    // Writes the current frame.
    friend std::ostream &operator<<(std::ostream &os, const Crossword &r);
    friend std::ostream &operator<<(std::ostream &os, Crossword &r);

private:
    char board[35][35], mask[35][35];
    int score;
    char *playerName;
    char coord[3];
    std::string lastMove;

    static char *bytes(char (&grid)[35][35]) { return reinterpret_cast<char *>(&grid); }

    static const char *notNull(const char *text, const std::string &parameter) {
        if (text == nullptr) {
            throw std::invalid_argument(parameter + " is a null pointer");
        }
        return text;
    }

    static char *duplicate(const char *name) {
        const std::size_t size = std::strlen(notNull(name, "name")) + 1;
        return static_cast<char *>(std::memcpy(new char[size], name, size));
    }

    // Frees a reply, and returns its text or throws it.
    static std::string take(CrosshuntReply reply) {
        struct Owner {
            CrosshuntReply reply;
            ~Owner() { crosshunt_free(reply); }
        } const owner{reply};
        if (owner.reply.status == CROSSHUNT_STATUS_INVALID_ARGUMENT) {
            throw std::invalid_argument(owner.reply.text);
        }
        if (owner.reply.status != CROSSHUNT_STATUS_OK) {
            throw std::runtime_error(owner.reply.text);
        }
        return owner.reply.text;
    }
};

inline std::ostream &operator<<(std::ostream &os, const Crossword &r) {
    const char *mask = reinterpret_cast<const char *>(&r.mask);
    return os << Crossword::take(crosshunt_frame(mask, r.playerName, r.score, r.lastMove.c_str()));
}

inline std::ostream &operator<<(std::ostream &os, Crossword &r) {
    return os << static_cast<const Crossword &>(r);
}

inline void Crossword::loadWord(const char *coord, const char *word, char dir) {
    take(crosshunt_load_word(bytes(board), coord, word, dir));
}

inline void Crossword::updateGameBoard(const char *coord) {
    const std::string chosen = notNull(coord, "coord");
    lastMove = take(crosshunt_move(bytes(board), bytes(mask), &score, coord));
    this->coord[chosen.copy(this->coord, sizeof this->coord - 1)] = '\0';
    std::cout << *this << take(crosshunt_gap()) << std::flush;
}

#endif
