//! The `draw` command: a bare picture of each puzzle, in a file of its own.

use std::iter::zip;
use std::path::{Path, PathBuf};

use clap::Args;
use ninefold::{Puzzle, Solution, Solver};
use ninefold_draw::{Palette, Picture, Size};
use ninefold_print::{Fonts, picture_pdf, picture_png, shortened};

use super::print::fault;
use crate::args::{Effort, Reading};
use crate::entry::Entry;
use crate::input::{Chunk, Inputs};
use crate::output::{self, Output};
use crate::report::{self, Findings, Severity, Status, Verdict, located, printable};

const NUMBER: &str = "{n}";

// clap shows `{n}` as a line break, so in help it is split by a style code, which is never seen.
const OUTPUT: &str =
    "A .svg, .png or .pdf file. For several puzzles, put {\x1b[0mn} where each one's number goes";
const EXAMPLES: &str = "\
Examples:
  ninefold draw today.txt --output today.svg
  ninefold draw today.txt --answers --grey --size 40mm --output answer.pdf
  ninefold generate --count 7 --variant killer | ninefold draw --size 800 --output 'killer-{\x1b[0mn}.png'";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    reading: Reading,
    #[arg(short, long, value_name = "NAME", help = OUTPUT)]
    output: PathBuf,
    /// Draw each puzzle's answer in its place
    #[arg(long)]
    answers: bool,
    /// The width, such as 600 (pixels), 80mm or 3.5in [default: 64 pixels a cell]
    #[arg(long, value_name = "LENGTH|PIXELS")]
    size: Option<Size>,
    /// Use no colours
    #[arg(long, alias = "gray")]
    grey: bool,
    /// Print no notes, progress or summary; errors and warnings are still shown
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    effort: Effort,
}

type Render = fn(&Picture, &Fonts) -> Result<Vec<u8>, String>;

/// A puzzle to draw, with its number and any answer.
type Subject = (u64, Puzzle, Option<Solution>);

impl Options {
    fn render(&self) -> Result<Render, String> {
        match self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "svg" => Ok(|picture, _| Ok(picture.to_svg().into())),
            "png" => Ok(picture_png),
            "pdf" => Ok(picture_pdf),
            _ => Err(format!(
                "cannot tell what to make of {}: name a .svg, .png or .pdf file",
                self.output.display()
            )),
        }
    }

    /// The output's name, if it has a place for a number.
    fn numbered_name(&self) -> Option<&str> {
        self.output.to_str().filter(|name| name.contains(NUMBER))
    }

    fn path(&self, number: u64) -> PathBuf {
        self.numbered_name()
            .map_or(self.output.clone(), |name| name.replace(NUMBER, &number.to_string()).into())
    }
}

pub fn run(args: &Options) -> Result<Status, String> {
    let (render, fonts) = (args.render()?, Fonts::new(None)?);
    let (subjects, status) = read(args)?;
    let sources = Inputs::new(&args.reading);
    subjects
        .iter()
        .try_for_each(|&(number, ..)| output::spare(Some(&args.path(number)), sources.sources()))?;
    let (palette, mut unmarked) = (if args.grey { Palette::Grey } else { Palette::Usual }, String::new());
    for (number, puzzle, answer) in &subjects {
        let (path, picture) = (args.path(*number), Picture::new(puzzle, answer.as_ref(), palette, args.size));
        write(&path, &render(&picture, &fonts)?)?;
        if picture.has_unmarked_rules && !args.quiet && picture.description != unmarked {
            unmarked = picture.description;
            let note = format!(
                "{} does not show all its rules, which are: {}",
                path.display(),
                shortened(&unmarked)
            );
            report::note(&printable(&note));
        }
    }
    Ok(status)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let mut output = Output::open(Some(path))?;
    output.write(bytes);
    output.commit()
}

/// All the input is read first, so that a fault in it leaves every file as it was.
fn read(args: &Options) -> Result<(Vec<Subject>, Status), String> {
    let (mut inputs, solver) =
        (Inputs::new(&args.reading), args.effort.solver().threads(args.effort.threads()));
    let (mut report, mut chunk, mut subjects) =
        (inputs.start_report(args.quiet), Chunk::default(), Vec::new());
    let mut are_several = false;
    while !are_several && inputs.read(&mut chunk, 256) {
        are_several = args.numbered_name().is_none() && chunk.first_row + chunk.records.len() as u64 > 1;
        let mut findings = chunk.findings();
        for (number, (record, puzzle)) in zip(chunk.first_row + 1.., chunk.entries()).filter(|_| !are_several)
        {
            match puzzle {
                Ok(puzzle) => subjects.extend(subject(
                    number,
                    Entry { record, puzzle },
                    &chunk,
                    args,
                    &solver,
                    &mut findings,
                )),
                Err(fault) => {
                    findings.count(Verdict::Invalid);
                    findings.message(|| fault.message(&chunk.source, record));
                }
            }
        }
        report.add(findings, || ());
    }
    match report.finish("to draw", false) {
        _ if are_several => Err(format!(
            "there are several puzzles: put {NUMBER} in the output's name, as in grid-{NUMBER}.svg"
        )),
        Status::Error => Err("nothing was drawn, as some input could not be read".into()),
        status => Ok((subjects, status)),
    }
}

/// A draft can be drawn, so a puzzle is solved only for its answer, or to settle a doubt about its rules.
fn subject(
    number: u64,
    entry @ Entry { record, puzzle }: Entry,
    chunk: &Chunk,
    args: &Options,
    solver: &Solver,
    findings: &mut Findings,
) -> Option<Subject> {
    let outcome = (args.answers || record.warning().is_some()).then(|| solver.solve(puzzle));
    let solution = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
    if let Some(reason) = record.not_understood(solution) {
        findings.count(Verdict::Invalid);
        findings.message(|| located(&chunk.source, record, Severity::Error, reason));
        return None;
    }
    findings.warn_about(&chunk.source, record, record.warning_given(solution).or(chunk.picture_warning()));
    findings.say_inferred(&chunk.source, record);
    findings.lacks_rules |= record.unread_rules(solution).is_some();
    if let Some(Err(error)) = outcome.as_ref().filter(|_| args.answers) {
        let ((verdict, fault), source) = (fault(entry, error), printable(&chunk.source));
        findings.count(verdict);
        findings
            .message(|| format!("{source}:{}: puzzle {number} {fault}, so it gets no file", record.line()));
        return None;
    }
    findings.count(Verdict::Done);
    Some((number, puzzle.clone(), solution.filter(|_| args.answers).cloned()))
}
