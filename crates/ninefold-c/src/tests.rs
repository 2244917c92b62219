use std::ptr::{null, null_mut};

use serde_json::{Value, json};

use super::*;

const EASY: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn digits(line: &str) -> Row {
    std::array::from_fn(|cell| line.as_bytes()[cell] - b'0')
}

fn solve(puzzle: Row) -> (c_int, Row) {
    let mut solution = [77; 81];
    (unsafe { ninefold_solve(puzzle.as_ptr(), solution.as_mut_ptr()) }, solution)
}

fn call(request: Option<&[u8]>) -> Value {
    let request = request.map(|text| CString::new(text).unwrap());
    unsafe {
        let reply = ninefold_call(request.as_ref().map_or(null(), |text| text.as_ptr()));
        let value = serde_json::from_slice(CStr::from_ptr(reply).to_bytes()).unwrap();
        ninefold_free(reply);
        value
    }
}

fn ask(request: Value) -> Value {
    call(Some(request.to_string().as_bytes()))
}

#[test]
fn a_puzzle_has_none_one_or_several() {
    assert_eq!(solve(digits(EASY)), (1, digits(SOLUTION)));
    assert_eq!(solve(digits(&EASY.replacen('5', "1", 1))), (0, [0; 81]));
    assert_eq!(solve([1; 81]), (0, [0; 81]));
    let (count, some) = solve([0; 81]);
    assert_eq!((count, solve(some)), (2, (1, some)));
}

#[test]
fn a_long_batch_is_solved_in_place_as_each_alone() {
    let kinds =
        [digits(EASY), [1; 81], digits(SOLUTION), digits(&SOLUTION.replace(['1', '2'], "0")), digits(EASY)];
    let mut rows = Vec::from_iter(kinds.into_iter().cycle().take(PIECE + 7));
    let (mut counts, start) = (vec![9; rows.len() + 1], rows.as_mut_ptr().cast::<u8>());
    assert_eq!(unsafe { ninefold_solve_batch(start, PIECE + 7, start, counts.as_mut_ptr()) }, 0);
    assert_eq!(counts.pop(), Some(9));
    for ((puzzle, solution), count) in kinds.into_iter().cycle().zip(rows).zip(counts) {
        let keeps_clues = puzzle.iter().zip(solution).all(|(&clue, digit)| clue == 0 || clue == digit);
        assert_eq!(c_int::from(count), solve(puzzle).0);
        assert!(if count == 0 {
            solution == [0; 81]
        } else {
            keeps_clues && solve(solution) == (1, solution)
        });
    }
}

#[test]
fn bad_arguments_are_errors() {
    for byte in [10, b'5', 255] {
        let mut puzzle = digits(EASY);
        puzzle[80] = byte;
        assert_eq!(solve(puzzle), (NINEFOLD_ERROR_DIGIT, [77; 81]));
    }
    let mut bytes = [0; 81];
    let some = bytes.as_mut_ptr();
    let errors = unsafe {
        ninefold_free(null_mut());
        assert_eq!(ninefold_solve_batch(null(), 0, null_mut(), null_mut()), 0);
        [
            ninefold_solve(null(), some),
            ninefold_solve(some, null_mut()),
            ninefold_solve_batch(some, 1, some, null_mut()),
            ninefold_solve_batch(some, usize::MAX, some, some),
        ]
    };
    assert_eq!(errors, [NINEFOLD_ERROR_ARGUMENT; 4]);
}

#[test]
fn a_reply_is_a_result_or_an_error() {
    assert_eq!(ask(json!({ "call": "solve", "puzzle": EASY })), json!({ "result": SOLUTION }));
    let deep = format!(r#"{{"call": "solve", "puzzle": {}"#, "[".repeat(100_000));
    let requests: [&[u8]; 8] = [
        b"",
        b"{",
        b"{}",
        b"\"\xff\"",
        br#"{"call": "fly", "puzzle": "1"}"#,
        br#"{"call": "count", "limt": 1}"#,
        br#"{"call": "generate", "timeout": -1}"#,
        deep.as_bytes(),
    ];
    for request in requests.map(Some).into_iter().chain([None]) {
        assert_eq!(call(request)["error"]["verdict"], "invalid");
    }
    assert_eq!(ask(json!({ "call": "read", "puzzle": format!("{EASY} a\0b") }))["result"][0]["line"], 1);
}

#[test]
fn a_long_call_ends_at_its_timeout() {
    let count = |limit: u64, timeout: f64| {
        ask(json!({ "call": "count", "puzzle": ".".repeat(81), "limit": limit, "timeout": timeout }))
    };
    assert_eq!(count(u64::MAX, 0.05)["error"]["verdict"], "timeout");
    assert_eq!(count(10, 1e300)["result"], 10);
}

#[test]
fn a_panic_becomes_an_error() {
    assert_eq!(guarded(|| panic!("on purpose")), NINEFOLD_ERROR_INTERNAL);
    let reply: Value = serde_json::from_str(&json::guarded(|| panic!("on purpose"))).unwrap();
    assert_eq!(reply["error"]["verdict"], "internal");
}

/// `NINEFOLD_WRITE=1 cargo test -p ninefold-c` writes the file afresh.
#[test]
fn the_header_is_this() {
    let (root, mut header) = (std::path::Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    let builder = cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap());
    builder.with_src(root.join("src/lib.rs")).generate().unwrap().write(&mut header);
    let path = root.join("include/ninefold.h");
    if std::env::var_os("NINEFOLD_WRITE").is_some() {
        std::fs::write(&path, &header).unwrap();
    }
    assert!(std::fs::read(path).unwrap() == header, "run NINEFOLD_WRITE=1 cargo test -p ninefold-c");
}
