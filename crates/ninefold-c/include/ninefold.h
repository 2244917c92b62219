/* ninefold, a Sudoku solver. Any number of threads may call it at once, and it starts none of its own.
 * Generated from src/lib.rs, by `NINEFOLD_WRITE=1 cargo test -p ninefold-c`. */

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stddef.h>
#include <stdint.h>

/**
 * A pointer is null, or a count is larger than any array.
 */
#define NINEFOLD_ERROR_ARGUMENT -1

/**
 * A cell is above 9. Digits are the numbers 1 to 9, not characters, and a blank is 0.
 */
#define NINEFOLD_ERROR_DIGIT -2

/**
 * A fault in the library. It is safe to go on calling it.
 */
#define NINEFOLD_ERROR_INTERNAL -3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Solves a 9x9 puzzle, given row by row with 0 for a blank.
 *
 * Returns the number of solutions: 0, 1, or 2 for several. Below 0, it is an error, and nothing is written.
 * With no solution, `solution` gets zeros; with several, one of them.
 *
 * # Safety
 * Each pointer is null or leads to 81 bytes. They may be the same.
 *
 */
int ninefold_solve(const uint8_t puzzle[81], uint8_t solution[81]);

/**
 * `ninefold_solve` for `count` puzzles that lie one after another. From a few hundred on, it is several times faster.
 *
 * Each puzzle's number of solutions goes to `counts`. Returns 0 or an error, after which only some of the first
 * puzzles may have results. With a `count` of 0, it does nothing.
 *
 * # Safety
 * Each pointer is null, or leads to 81 bytes for each puzzle, or for `counts` one. `solutions` may be `puzzles`
 * itself, but the three do not otherwise overlap.
 */
int ninefold_solve_batch(const uint8_t *puzzles, size_t count, uint8_t *solutions, uint8_t *counts);

/**
 * Answers a request in JSON, such as `{"call": "hint", "puzzle": "...", "timeout": 2}`. Both are UTF-8.
 *
 * The reply is `{"result": ...}` or `{"error": {"verdict": ..., "message": ...}}`, with `"warnings"` if there are any.
 * It is never null, and must be given to `ninefold_free`.
 *
 * # Safety
 * `request` is null, or ends in a zero byte.
 */
char *ninefold_call(const char *request);

/**
 * Frees a reply. It does nothing with null.
 *
 * # Safety
 * `reply` is null, or came from `ninefold_call`, has kept its length, and is not used again.
 */
void ninefold_free(char *reply);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
