use clap::Args;
use ninefold::{Addition, Puzzle, SolveError, Solver, Suggestions};
use ninefold_api::results::Suggestion;
use serde_json::json;

use crate::args::{self, Common, Format, Names};
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict, plural};

const ADDITIONS: Names<Addition> = Names(&["clue", "dot", "xv", "inequality", "cage"], Addition::from_name);

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold suggest draft.txt | head\n  ninefold suggest draft.txt --add dot --add xv"
)]
pub struct Options {
    /// A kind of thing to add; may be repeated [default: all]
    #[arg(long, value_name = "KIND", value_parser = ADDITIONS)]
    add: Vec<Addition>,
    /// Rank nothing for a draft that has more solutions than this
    #[arg(long, value_name = "N|none", default_value = "1000000", value_parser = args::limit)]
    limit: u64,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let kinds = if args.add.is_empty() { Addition::ALL } else { &args.add };
    pipeline::run(&Suggest { solver: args.common.effort.solver(), kinds, limit: args.limit }, &args.common)
}

struct Suggest<'a> {
    solver: Solver,
    kinds: &'a [Addition],
    limit: u64,
}

impl Command for Suggest<'_> {
    type Outcome = Result<Suggestions, SolveError>;
    const DONE: &'static str = "given suggestions";
    const KEYS: &'static [&'static str] = &["verdict", "count", "suggestions", "error", "extra"];
    const CHUNK: usize = 16;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        puzzles.iter().map(|puzzle| self.solver.suggest(puzzle, self.kinds, self.limit)).collect()
    }

    fn has_paragraphs(&self) -> bool {
        true
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        if *outcome == Err(SolveError::Unlistable) {
            return self.present_too_many(entry, page);
        }
        let Some(Suggestions { count, ranked, .. }) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        if ranked.is_empty() {
            page.note(entry.record, || match count {
                1 => "it has one solution, so there is nothing to add".into(),
                _ => format!("no addition of these kinds tells its {count} solutions apart"),
            });
        }
        match page.format() {
            Format::Line => ranked.iter().for_each(|it| page.text(&format!("{}\t{}", it.count, it.item))),
            Format::Grid => {
                page.short_result(entry.record, &plural(*count, "solution"));
                let width = count.to_string().len();
                ranked.iter().for_each(|it| page.text(&format!("{:width$}  {}", it.count, it.item)));
            }
            Format::Json | Format::Csv => {
                let (verdict, ranked) =
                    (Verdict::of_count(*count), Vec::from_iter(ranked.iter().map(Suggestion::new)));
                page.object(
                    entry.record,
                    json!({ "verdict": verdict.word(), "count": count, "suggestions": ranked }),
                );
            }
        }
    }
}

impl Suggest<'_> {
    fn present_too_many(&self, entry: Entry, page: &mut Page) {
        let (verdict, most) = (Verdict::Multiple, plural(self.limit, "solution"));
        let reason =
            format!("more than {most}, too many to rank additions by; add to the draft, or raise --limit");
        page.findings.count(verdict);
        page.note(entry.record, || reason.clone());
        match page.format() {
            Format::Line | Format::Grid => page.short_result(entry.record, verdict.word()),
            _ => page.object(entry.record, json!({ "verdict": verdict.word(), "error": reason })),
        }
    }
}
