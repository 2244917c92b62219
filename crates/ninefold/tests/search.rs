//! Search through the public API, with the real budgets that the unit tests shrink.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ninefold::{BoardError, Method, Puzzle, SolveError, Solver, solve_board};

const METHODS: [Method; 3] = [Method::Auto, Method::Backtrack, Method::Candidates];
const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// The slowest grids that the stall hunter has found against ninefold, and one that holds other solvers for seconds.
const STALLERS: [&str; 3] = [
    ".....................................6....9.898.....36...........6...3..........9",
    "65....3..49................96.2..........8...5.......1........8....7.............",
    ".7........6.....................................2.7641.2........1........4.......",
];

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

fn board(line: &str) -> Vec<Vec<char>> {
    line.as_bytes().chunks(9).map(|row| row.iter().map(|&cell| cell.into()).collect()).collect()
}

#[test]
fn stalling_grids_take_little_work() {
    for (line, count) in STALLERS.into_iter().zip([2, 2, 0]) {
        let solver = Solver::new();
        assert_eq!(solver.count(&puzzle(line), 2), Ok(count));
        assert!(solver.statistics().nodes < 30_000, "{:?}", solver.statistics());
    }
}

#[test]
fn a_stalling_grid_does_not_hold_up_its_batch() {
    let mut batch = vec![puzzle(PUZZLE); 2000];
    batch.splice(..STALLERS.len(), STALLERS.map(puzzle));
    let solver = Solver::new();
    let results = solver.solve_batch(&batch);
    assert_eq!(results[..STALLERS.len()], STALLERS.map(|line| puzzle(line).solve()));
    assert!(results[STALLERS.len()..].iter().all(|result| result.as_ref().unwrap().to_string() == SOLUTION));
    assert!(solver.statistics().nodes < 80_000, "{:?}", solver.statistics());
}

#[test]
fn every_method_refuses_a_clash_at_once() {
    for line in [format!("1{}1", ".".repeat(71)) + "........", SOLUTION.replacen("53", "35", 1)] {
        for solver in METHODS.map(|method| Solver::new().method(method)) {
            assert_eq!(solver.solve(&puzzle(&line)), Err(SolveError::NoSolution));
            assert!(solver.statistics().nodes <= 1);
        }
    }
}

#[test]
fn every_method_and_size_can_be_stopped() {
    for (method, cells) in METHODS.into_iter().flat_map(|method| [(method, 81), (method, 256)]) {
        let empty = puzzle(&".".repeat(cells));
        let timed = Solver::new().method(method).timeout(Duration::from_millis(5));
        let cancelled = Solver::new().method(method).cancel_flag(Arc::new(AtomicBool::new(true)));
        assert_eq!(timed.count(&empty, u64::MAX), Err(SolveError::Stopped));
        assert_eq!(timed.solutions(&empty).last(), Some(Err(SolveError::Stopped)));
        assert_eq!(cancelled.count(&empty, u64::MAX), Err(SolveError::Stopped));
        assert_eq!(cancelled.count_batch(&vec![empty; 600], u64::MAX), [Err(SolveError::Stopped); 600]);
    }
}

#[test]
fn a_board_is_filled_in_place() {
    let (mut unique, mut open) = (board(PUZZLE), board(&".".repeat(81)));
    assert_eq!((solve_board(&mut unique), solve_board(&mut open)), (Ok(()), Ok(())));
    assert_eq!(unique, board(SOLUTION));
    assert!(puzzle(&".".repeat(81)).is_solved_by(&puzzle(&String::from_iter(open.concat()))));
}

#[test]
fn a_bad_board_is_left_as_it_was() {
    let cases = [
        (PUZZLE[..72].into(), "malformed: it has 8 rows"),
        (PUZZLE[..80].into(), "malformed: row 9 has 8 cells"),
        (PUZZLE.replacen('7', "q", 1), "malformed: r1c5 is 'q'"),
        (PUZZLE.replacen('7', "5", 1), "no solution: r1c1 and r1c5 are both 5"),
        (PUZZLE.replacen('5', "1", 1), "no solution"),
    ];
    for (line, message) in cases {
        let mut cells = board(&line);
        let error = solve_board(&mut cells).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(matches!(error, BoardError::Malformed { .. }), message.starts_with("malformed"));
        assert_eq!(cells, board(&line));
    }
}
