//! What `hint` and `explain` share: their options, and the ways to write a step.

use clap::{Args, ValueEnum};
use ninefold::{Alphabet, Position, Solver, Step};
use ninefold_api::results;
use serde_json::{Value, json};

use crate::args::Common;
use crate::page::candidates;

#[derive(Args)]
pub struct StepOptions {
    /// Which techniques to use
    #[arg(long, value_enum, ignore_case = true, default_value_t = Style::Player)]
    style: Style,
    /// Take a puzzle that has several solutions, and give the steps that hold in all of them
    #[arg(long)]
    draft: bool,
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
    pub is_draft: bool,
}

impl StepWriter {
    pub fn new(args: &StepOptions, common: &Common) -> Self {
        let is_for_players = args.style == Style::Player;
        let style = if is_for_players { ninefold::Style::Player } else { ninefold::Style::Explainer };
        Self {
            solver: common.effort.solver().style(style).draft(args.draft),
            is_for_players,
            grids: args.grids,
            is_draft: args.draft,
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
