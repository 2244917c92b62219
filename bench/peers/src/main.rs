//! Other people's solvers as contenders in the benchmark: `peers solve|any|count|generate|canonical|cadical FILE`.

#[allow(dead_code, reason = "shared with the benchmark, which uses the rest")]
#[path = "../../src/grid.rs"]
mod grid;
#[allow(dead_code, reason = "shared with the benchmark, which uses the rest")]
#[path = "../../src/protocol.rs"]
mod protocol;
#[cfg(feature = "cadical")]
mod sat;
mod sudoku_crate;

use std::io;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> io::Result<()> {
    let usage = || {
        io::Error::other(
            "usage: peers solve|any|count|generate|canonical|cadical FILE (cadical needs its feature)",
        )
    };
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [task, file] = arguments.as_slice() else { return Err(usage()) };
    let grids = protocol::read_puzzles(Path::new(file))?;
    match task.to_str() {
        Some("solve") => sudoku_crate::solve(&grids, 2),
        Some("any") => sudoku_crate::solve(&grids, 1),
        Some("count") => sudoku_crate::count(&grids),
        Some("generate") => sudoku_crate::generate(&grids),
        Some("canonical") => sudoku_crate::canonical(&grids),
        #[cfg(feature = "cadical")]
        Some("cadical") => sat::solve(&grids),
        _ => Err(usage()),
    }
}
