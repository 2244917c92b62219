//! Puzzles with known answers, and ways to run the program.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

pub const UNIQUE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// It has 26 solutions.
pub const MULTIPLE: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
/// `UNIQUE` with r1c1 mistyped. No clues clash.
pub const NONE: &str = "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const CLASH: &str = "535.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// It has too many solutions ever to count.
pub const EMPTY: &str = ".................................................................................";
pub const DAMAGED: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7";

pub const FORMATS: [&str; 4] = ["line", "grid", "json", "csv"];

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("no signal");
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert!(self.stderr.contains(message), "expected {message:?} in {:?}", self.stderr);
        self
    }
}

/// The program, with no proxy and an address for SudokuPad that leads nowhere.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args).env("NO_COLOR", "1").env("NINEFOLD_SUDOKUPAD", "no address");
    for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    command
}

/// Starts the program with all three streams piped.
pub fn spawn(args: &[&str]) -> Child {
    command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(args: &[&str]) -> Run {
    pipe("", args)
}

pub fn pipe(input: impl AsRef<[u8]>, args: &[&str]) -> Run {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run::of(output)
}

/// A folder that goes when the test ends.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// Writes a file, and returns its path.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn file_count(&self) -> usize {
        std::fs::read_dir(&self.0).unwrap().count()
    }
}

/// A path within the public sets. A test that calls this is marked `ignore`.
pub fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("NINEFOLD_DATA").expect("NINEFOLD_DATA names the public sets")).join(path)
}

/// Checks a solution against a puzzle and the rules, sharing no code with the program. Both are lines.
#[track_caller]
pub fn assert_solves(solution: &str, puzzle: &str, (height, width): (usize, usize)) {
    let (size, digits) = (height * width, cells(solution));
    assert_eq!(digits.len(), size * size, "{solution}");
    let mut seen = vec![[false; 3]; size * size];
    for (cell, &digit) in digits.iter().enumerate() {
        assert!((1..=size).contains(&digit), "{solution}");
        let (row, column) = (cell / size, cell % size);
        for (kind, house) in [row, column, row / height * height + column / width].into_iter().enumerate() {
            assert!(!std::mem::replace(&mut seen[house * size + digit - 1][kind], true), "{solution}");
        }
    }
    let clues = cells(puzzle);
    let fits = |(cell, &digit): (usize, &usize)| match clues.len() {
        729 if size == 9 => clues[9 * cell + digit - 1] == digit,
        _ => [0, digit].contains(&clues[cell]),
    };
    assert!(digits.iter().enumerate().all(fits), "{solution} does not fit {puzzle}");
}

fn cells(line: &str) -> Vec<usize> {
    let line = line.rsplit(':').next().unwrap();
    if line.contains(' ') {
        line.split_whitespace().map(|cell| cell.parse().unwrap_or(0)).collect()
    } else {
        line.chars().map(|cell| cell.to_digit(36).unwrap_or(0) as usize).collect()
    }
}
