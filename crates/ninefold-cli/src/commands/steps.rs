//! What `hint` and `explain` share: their options, and the ways to write a step.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::{Args, ValueEnum};
use ninefold::{Alphabet, Position, Solver, Step};
use ninefold_api::results;
use serde_json::{Value, json};

use crate::args::Common;
use crate::page::{Page, candidates};
use crate::report;

#[derive(Args)]
pub struct StepOptions {
    /// Which techniques to use [default: explainer]
    #[arg(long, value_enum, ignore_case = true)]
    style: Option<Style>,
    /// Give the candidates before each step: [ ] marks the cells that it rests on, < > those that it changes
    #[arg(long)]
    grids: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Sudoku Explainer's, from which ratings come
    Explainer,
    /// Those that players know by name, and in a hint only the steps that are needed
    Player,
}

pub struct StepWriter {
    pub solver: Solver,
    pub is_for_players: bool,
    pub grids: bool,
    may_suggest_style: bool,
    has_shown_chain: AtomicBool,
}

impl StepWriter {
    pub fn new(args: &StepOptions, common: &Common) -> Self {
        let is_for_players = args.style == Some(Style::Player);
        let style = if is_for_players { ninefold::Style::Player } else { ninefold::Style::Explainer };
        Self {
            solver: common.effort.solver().style(style),
            is_for_players,
            grids: args.grids,
            may_suggest_style: args.style.is_none() && !common.writing.quiet,
            has_shown_chain: AtomicBool::new(false),
        }
    }

    /// Takes notice of steps that were shown in full. In the default style, only a forcing chain has links.
    pub fn has_shown(&self, steps: &[Step], page: &Page) {
        if self.may_suggest_style && page.is_terminal() && steps.iter().any(|step| !step.links().is_empty()) {
            self.has_shown_chain.store(true, Relaxed);
        }
    }

    /// The run's last word, if it showed a person a forcing chain.
    pub fn suggest_style(&self) {
        if self.has_shown_chain.load(Relaxed) {
            report::note(
                "note: `--style player` tries the techniques that players know before a forcing chain",
            );
        }
    }

    /// A step as the npm package gives it, but for the cells that it changes, which are named.
    pub fn object(&self, step: &Step, before: &Position) -> Value {
        let mut object = json!(results::Step::new(step, self.grids.then_some(before), None));
        object["placements"] = candidates(step.placements());
        object["eliminations"] = candidates(step.eliminations());
        object
    }
}

/// A step on one line, even if its proof has several.
pub fn line(step: &Step, alphabet: Option<&Alphabet>) -> String {
    let text = step.text(alphabet);
    let parts: Vec<&str> = text.lines().map(str::trim).collect();
    format!("{}\t{}\t{}", step.rating(), step.technique(), parts.join(" "))
}
