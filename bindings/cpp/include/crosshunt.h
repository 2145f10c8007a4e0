/* Generated from src/lib.rs: run UPDATE_HEADER=1 cargo test -p crosshunt-c */

#ifndef CROSSHUNT_H
#define CROSSHUNT_H

// How a call ended. A later version may add further kinds of failure.
typedef enum CrosshuntStatus {
  // The text is the result.
  CROSSHUNT_STATUS_OK,
  // An argument was null or invalid. The text says why, and nothing was changed.
  CROSSHUNT_STATUS_INVALID_ARGUMENT,
  // A fault in the library.
  CROSSHUNT_STATUS_INTERNAL_ERROR,
} CrosshuntStatus;

// What every function returns. Pass it to `crosshunt_free` exactly once.
typedef struct CrosshuntReply {
  // How the call ended.
  enum CrosshuntStatus status;
  // NUL-ended UTF-8, never null.
  char *text;
} CrosshuntReply;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Empties a grid. Here and below, a grid is 35 rows of 35 bytes.
//
// # Safety
// `grid` is null or a writable grid.
struct CrosshuntReply crosshunt_clear(char *grid);

// Writes an ASCII word onto the board from `coord`, rightwards if `dir` is 'H' or down if it is 'V'.
//
// # Safety
// `board` is null or a writable grid. The strings are null or NUL-ended, and lie outside it.
struct CrosshuntReply crosshunt_load_word(char *board, const char *coord, const char *word, char dir);

// Makes the move at `coord`. The reply's text is the last move. An invalid coordinate is a move too.
//
// # Safety
// Each pointer is null, or else a writable grid, a writable `int` or a NUL-ended string. None overlap.
struct CrosshuntReply crosshunt_move(char *board, char *mask, int *score, const char *coord);

// The reply's text is the frame. `last_move` is empty before the first move.
//
// # Safety
// `mask` is null or a grid, and the strings are null or NUL-ended.
struct CrosshuntReply crosshunt_frame(const char *mask, const char *name, int score, const char *last_move);

// The reply's text is the empty lines that follow a move's frame.
struct CrosshuntReply crosshunt_gap(void);

// The reply's text is the name of a player who gave none.
struct CrosshuntReply crosshunt_default_player(void);

// Frees a reply's text.
//
// # Safety
// `reply` came from this library unchanged, and has not been freed.
void crosshunt_free(struct CrosshuntReply reply);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CROSSHUNT_H */
