use std::num::NonZeroU64;

use clap::Args;
use ninefold::{Field, FieldGrids, Puzzle, Shuffle};
use serde_json::json;

use crate::args::{self, Common, Format};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::page::{Page, Rows};
use crate::pipeline::{self, Command};
use crate::report::{self, Status, Verdict, printable};

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle train.csv --copies 1000 --seed 7 --output augmented.csv
  ninefold shuffle puzzles.txt

Unless --format is given, a table comes out as CSV with the same columns, and other puzzles with answers as JSON.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// How many shuffles of each puzzle to write
    #[arg(long, value_name = "N", default_value = "1")]
    copies: NonZeroU64,
    /// The same seed, input and copies give the same shuffles [default: chosen at random, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let seed = args.seed.unwrap_or_else(args::random_seed);
    if args.seed.is_none() {
        report::note(&format!("seed: {seed}"));
    }
    pipeline::run(&Shuffles { seed, copies: args.copies.get() }, &args.common)
}

/// Copies are written as they are made, since there may be more than memory holds.
struct Shuffles {
    seed: u64,
    copies: u64,
}

impl Command for Shuffles {
    type Outcome = ();
    const DONE: &str = "shuffled";
    const KEYS: &[&str] = &["error", "extra"];
    const ROWS: Rows = Rows::Rewritten;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn present(&self, entry: Entry, (): &(), page: &mut Page) {
        match self.write_copies(entry, page) {
            Ok(()) => page.findings.count(Verdict::Done),
            Err(reason) => page.unsuitable(entry.record, &reason),
        }
    }
}

impl Shuffles {
    fn write_copies(&self, entry: Entry, page: &mut Page) -> Result<(), String> {
        let Entry { record, puzzle } = entry;
        let fields = if page.format() == Format::Line { Vec::new() } else { page.fields_of(record)? };
        let grids = FieldGrids::new(record, fields).map_err(|error| printable(&error.to_string()))?;
        for copy in 0..self.copies {
            let number = page.row.wrapping_mul(self.copies).wrapping_add(copy);
            let shuffle = Shuffle::new(puzzle.shape(), self.seed, number);
            let shuffled = shuffle.apply(puzzle).map_err(|error| error.to_string())?;
            write(entry, &shuffled, &grids.shuffled(&shuffle), page);
            page.end_record();
        }
        for name in grids.damaged() {
            let warning = format!("{name:?} has a damaged grid, which cannot be shuffled, and is left out");
            page.findings.warn_about(page.source, record, Some(&warning));
        }
        Ok(())
    }
}

fn write(entry: Entry, shuffled: &Puzzle, fields: &[Field], page: &mut Page) {
    match page.format() {
        Format::Line => page.line(shuffled),
        Format::Grid => {
            page.caption_among(fields);
            page.draw(&Drawing::new(shuffled, shuffled, entry.record.alphabet()));
        }
        Format::Json | Format::Csv => {
            page.rewritten(entry.record, fields, || json!({ "puzzle": shuffled.to_string() }));
        }
    }
}
