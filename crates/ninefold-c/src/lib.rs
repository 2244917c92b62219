//! `ninefold-api` for C. The comments on what is public here are those of `include/ninefold.h`.

#![allow(unsafe_code, reason = "it is a foreign interface")]

#[cfg(panic = "abort")]
compile_error!(
    "a panic must not end the program that calls this library, so build it with panic = \"unwind\""
);

mod json;

#[cfg(test)]
mod tests;

use std::ffi::{CStr, CString, c_char, c_int};
use std::panic::{UnwindSafe, catch_unwind};

use ninefold::{Puzzle, Shape, Solution, SolveError, Solver};

/// A pointer is null, or a count is larger than any array.
pub const NINEFOLD_ERROR_ARGUMENT: c_int = -1;
/// A cell is above 9. Digits are the numbers 1 to 9, not characters, and a blank is 0.
pub const NINEFOLD_ERROR_DIGIT: c_int = -2;
/// A fault in the library. It is safe to go on calling it.
pub const NINEFOLD_ERROR_INTERNAL: c_int = -3;

type Row = [u8; 81];

/// The most rows to take at once: enough to keep the batch engine's lanes full, while a copy stays small.
const PIECE: usize = 1 << 15;

/// Solves a 9x9 puzzle, given row by row with 0 for a blank.
///
/// Returns the number of solutions: 0, 1, or 2 for several. Below 0, it is an error, and nothing is written.
/// With no solution, `solution` gets zeros; with several, one of them.
///
/// # Safety
/// Each pointer is null or leads to 81 bytes. They may be the same.
///
/// cbindgen:ptrs-as-arrays=[[puzzle;81],[solution;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve(puzzle: *const u8, solution: *mut u8) -> c_int {
    if puzzle.is_null() || solution.is_null() {
        return NINEFOLD_ERROR_ARGUMENT;
    }
    guarded(move || {
        // SAFETY: the caller promises 81 bytes, and the puzzle keeps its own copy.
        let Ok(puzzle) = Puzzle::from_digits(Shape::CLASSIC, unsafe { &*puzzle.cast::<Row>() }) else {
            return NINEFOLD_ERROR_DIGIT;
        };
        let (count, found) = match puzzle.solve() {
            Ok(solution) => (1, row(&solution)),
            Err(SolveError::NoSolution) => (0, [0; 81]),
            Err(_) => (2, puzzle.solve_any().as_ref().map_or([0; 81], row)),
        };
        // SAFETY: likewise.
        unsafe { solution.cast::<Row>().write(found) };
        count
    })
}

/// `ninefold_solve` for `count` puzzles that lie one after another. From a few hundred on, it is several times faster.
///
/// Each puzzle's number of solutions goes to `counts`. Returns 0 or an error, after which only some of the first
/// puzzles may have results. With a `count` of 0, it does nothing.
///
/// # Safety
/// Each pointer is null, or leads to 81 bytes for each puzzle, or for `counts` one. `solutions` may be `puzzles`
/// itself, but the three do not otherwise overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_batch(
    puzzles: *const u8,
    count: usize,
    solutions: *mut u8,
    counts: *mut u8,
) -> c_int {
    let has_null = puzzles.is_null() || solutions.is_null() || counts.is_null();
    if (has_null && count > 0) || count > isize::MAX as usize / size_of::<Row>() {
        return NINEFOLD_ERROR_ARGUMENT;
    }
    guarded(move || {
        let (solver, mut copy) = (Solver::new(), Vec::new());
        for start in (0..count).step_by(PIECE) {
            let length = PIECE.min(count - start);
            // SAFETY: these rows are among the caller's. If they are to be overwritten, only their copy is kept.
            let mut rows = unsafe { std::slice::from_raw_parts(puzzles.cast::<Row>().add(start), length) };
            if puzzles == solutions {
                rows.clone_into(&mut copy);
                rows = &copy;
            }
            // SAFETY: so are these, which nothing else now refers to. They are only written.
            let places =
                unsafe { std::slice::from_raw_parts_mut(solutions.cast::<Row>().add(start), length) };
            let Ok(found) = solver.solve_rows(rows, places) else { return NINEFOLD_ERROR_DIGIT };
            for (index, (found, place)) in (start..).zip(found.into_iter().zip(places)) {
                if found == 0 {
                    *place = [0; 81];
                }
                // SAFETY: the index is below `count`.
                unsafe { counts.add(index).write(found as u8) };
            }
        }
        0
    })
}

#[inline]
fn row(solution: &Solution) -> Row {
    let mut row = [0; 81];
    row.iter_mut().zip(solution.digits()).for_each(|(cell, digit)| *cell = digit);
    row
}

fn guarded(work: impl FnOnce() -> c_int + UnwindSafe) -> c_int {
    catch_unwind(work).unwrap_or(NINEFOLD_ERROR_INTERNAL)
}

/// Answers a request in JSON, such as `{"call": "hint", "puzzle": "...", "timeout": 2}`. Both are UTF-8.
///
/// The reply is `{"result": ...}` or `{"error": {"verdict": ..., "message": ...}}`, with `"warnings"` if there are any.
/// It is never null, and must be given to `ninefold_free`.
///
/// # Safety
/// `request` is null, or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_call(request: *const c_char) -> *mut c_char {
    // SAFETY: the caller promises the zero byte.
    let request = (!request.is_null()).then(|| unsafe { CStr::from_ptr(request) }.to_bytes());
    // JSON escapes every zero byte.
    CString::new(json::guarded(|| json::reply(request))).unwrap_or_default().into_raw()
}

/// Frees a reply. It does nothing with null.
///
/// # Safety
/// `reply` is null, or came from `ninefold_call`, has kept its length, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: it came from `into_raw`, and is given back once.
        drop(unsafe { CString::from_raw(reply) });
    }
}
