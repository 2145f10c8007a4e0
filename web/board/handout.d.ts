// Generated from handout/mod.rs by `UPDATE_TYPES=1 cargo test`.

type Handout = {
/**
 * The game. It is otherwise that of the sheet, or else a crossword.
 */
rules: RulesName | null,
/**
 * The game on paper, which otherwise follows the rules.
 */
sheet: "crossword" | "hunt" | "deduce" | null,
/**
 * The language of the headings and the buttons. It is otherwise the puzzle's, or else English.
 */
language: string | null,
/**
 * A text to go under the title.
 */
instructions: string,
/**
 * Whether all the answers are listed.
 */
wordBank: boolean,
/**
 * The letters that are filled in. Games that hide their words have none.
 */
given: string | null,
/**
 * Whether the letters in the grid are small ones.
 */
lowerCase: boolean,
/**
 * Whether a player may reveal answers and take hints.
 */
mayReveal: boolean,
/**
 * The size of a sheet's pages.
 */
paper: "a4" | "letter",
/**
 * Whether a sheet has clues of 16 points or more, and the largest squares that fit.
 */
largePrint: boolean, };
