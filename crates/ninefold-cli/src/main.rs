//! The `ninefold` program.
//!
//! A command maps a chunk of puzzles to a page of output. Reading, threads, ordering, progress and
//! writing exist once, in `pipeline` and the modules that it uses.

mod args;
mod cli;
mod commands;
mod draw;
mod entry;
mod input;
mod output;
mod page;
mod picture;
mod pipeline;
mod report;
mod solvers;
mod source;
mod writer;

use std::process::ExitCode;

use cli::{Cli, Verb};
use commands::{
    candidates, canonical, check, convert, count, explain, generate, hint, minimize, print, rate, score,
    shuffle, solve, suggest,
};
use report::Status;

fn main() -> ExitCode {
    end_at_a_panic();
    let outcome = match Cli::read().verb {
        Verb::Solve(args) => solve::run(&args),
        Verb::Count(args) => count::run(&args),
        Verb::Check(args) => check::run(&args),
        Verb::Candidates(args) => candidates::run(&args),
        Verb::Convert(args) => convert::run(&args),
        Verb::Hint(args) => hint::run(&args),
        Verb::Explain(args) => explain::run(&args),
        Verb::Rate(args) => rate::run(&args),
        Verb::Generate(args) => generate::run(&args),
        Verb::Print(args) => print::run(&args),
        Verb::Draw(args) => commands::draw::run(&args),
        Verb::Minimize(args) => minimize::run(&args),
        Verb::Suggest(args) => suggest::run(&args),
        Verb::Canonical(args) => canonical::run(&args),
        Verb::Shuffle(args) => shuffle::run(&args),
        Verb::Score(args) => score::run(&args),
        Verb::Completions { shell } => cli::print_completions(shell),
    };
    let status = outcome.unwrap_or_else(|message| {
        report::error(&message);
        Status::Error
    });
    ExitCode::from(status as u8)
}

/// If only its own thread ended, the others would wait for that one's results for ever.
fn end_at_a_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        output::discard_unless_held();
        std::process::abort()
    }));
}
