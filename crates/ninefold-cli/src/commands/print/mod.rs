//! The `print` command: puzzles in, a PDF or SVG book out.

mod contents;

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ninefold_print::{Book, Design, Fonts, Language, Lettering, Paper, length};

use crate::args::{Effort, Reading};
use crate::input::{Inputs, describe};
use crate::output::{self, Output};
use crate::report::{self, Status};
use crate::source::Source;
pub use contents::fault;
use contents::{Division, Editor};

const LARGEST_FONT_MB: u64 = 200;
const LARGEST_LANGUAGE_MB: u64 = 1;

const EXAMPLES: &str = "\
Examples:
  ninefold generate --count 100 --difficulty hard | ninefold print --answers --output book.pdf
  ninefold print puzzles.txt --per-page 6 --paper letter --title 'Friday Sudoku' --output sheet.svg
  ninefold print Easy.txt Medium.txt Hard.txt --paper 6x9 --sections --answers --output book.pdf
  ninefold print puzzles.txt --language de --contents --instructions --answers --output buch.pdf";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    reading: Reading,
    /// A .pdf or .svg file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on each page [default: 4 up to 9x9, 2 up to 12x12, otherwise 1; fewer on small paper]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<usize>,
    /// Add an answer key after the puzzles
    #[arg(long)]
    answers: bool,
    /// Add an answer key with this many on each page [default: up to 12, as fit]
    #[arg(long, value_name = "N", value_parser = up_to(100))]
    answers_per_page: Option<usize>,
    /// The size of the pages: a4, letter, or width by height, such as 6x9 (inches) or 148x210mm
    #[arg(long, value_name = "a4|letter|WxH", default_value = "a4", value_parser = Paper::parse)]
    paper: Paper,
    /// The top, bottom and outer margins, such as 0.5 (inches) or 12mm [default: 0.67, or 0.5 on small paper]
    #[arg(long, value_name = "LENGTH", value_parser = length)]
    margin: Option<f32>,
    /// The whole inside margin: on the left of odd pages and the right of even ones [default: the margin, or
    /// more for a thick book]
    #[arg(long, value_name = "LENGTH", value_parser = length)]
    gutter: Option<f32>,
    /// Divide the book into sections, each starting a page
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "auto")]
    #[arg(ignore_case = true)]
    sections: Option<Division>,
    /// The number of the first page
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(1_000_000))]
    first_page: usize,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(1_000_000_000))]
    first_number: usize,
    /// The heading of every page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Start with a table of contents
    #[arg(long)]
    contents: bool,
    /// Say how to solve each kind of puzzle in the book
    #[arg(long)]
    instructions: bool,
    /// The language of the book's words, or a file of lines such as `Answers = Oplossingen`
    #[arg(long, value_name = "en|de|es|fr|FILE", default_value = "en")]
    language: PathBuf,
    /// A TrueType or OpenType font for the words [default: a built-in one, with Latin, Greek and Cyrillic]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Print no notes, progress or summary; errors and warnings are still shown
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    effort: Effort,
}

impl Options {
    /// The inputs and how they are divided. A bare `--sections` may come before a file, so the word in
    /// `--sections difficulty` arrives as an input.
    fn reading_and_division(&self) -> (Reading, Option<Division>) {
        let (mut reading, mut division) = (self.reading.clone(), self.sections);
        if division == Some(Division::Auto) {
            reading.inputs.retain(|input| {
                let named = Division::from_str(&input.to_string_lossy(), true).ok();
                let named = named.filter(|_| !Path::new(input).is_file());
                division = named.or(division);
                named.is_none()
            });
        }
        if division == Some(Division::Auto) {
            division = Some(if reading.inputs.len() > 1 { Division::File } else { Division::Difficulty });
        }
        (reading, division)
    }

    fn language(&self, lettering: Lettering) -> Result<Language, String> {
        if let Some(language) = Language::built_in(&self.language.to_string_lossy(), lettering) {
            return Ok(language);
        }
        output::spare(Some(&self.output), [&Source::File(self.language.clone())])?;
        let file = read_file(&self.language, "a language", LARGEST_LANGUAGE_MB)
            .map_err(|why| format!("{why}; --language takes en, de, es, fr or a file"));
        file.and_then(|bytes| Language::read(&bytes, lettering)).map_err(|why| self.about_language(&why))
    }

    fn about_language(&self, message: &str) -> String {
        format!("{}: {message}", self.language.display())
    }

    fn font_error(&self, reason: impl Display) -> String {
        format!("{}: {reason}", self.font.as_deref().unwrap_or(Path::new("the built-in font")).display())
    }
}

fn up_to(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

fn per_page() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Pdf,
    Svg,
}

impl Medium {
    fn of(path: &Path) -> Result<Self, String> {
        match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("pdf") => Ok(Self::Pdf),
            Some(extension) if extension.eq_ignore_ascii_case("svg") => Ok(Self::Svg),
            _ => Err(format!("cannot tell what to make of {}: name a .pdf or .svg file", path.display())),
        }
    }
}

pub fn run(args: &Options) -> Result<Status, String> {
    let medium = Medium::of(&args.output)?;
    let (reading, division) = args.reading_and_division();
    let mut inputs = Inputs::new(&reading);
    output::spare(Some(&args.output), inputs.sources().chain(&args.font.clone().map(Source::File)))?;
    let font_file = args
        .font
        .as_deref()
        .map(|path| read_file(path, "a font", LARGEST_FONT_MB))
        .transpose()
        .map_err(|why| args.font_error(why))?;
    let fonts = Fonts::new(font_file.as_deref()).map_err(|why| args.font_error(why))?;
    let lettering = Lettering { fonts: &fonts, needs_glyphs: medium == Medium::Pdf };
    let language = args.language(lettering)?;
    let title = args.title.clone().unwrap_or_else(|| language.say("Sudoku"));
    lettering.check("the title", &title)?;
    let mut output = Output::open(Some(&args.output))?;

    let editor = Editor {
        solver: args.effort.solver().threads(args.effort.threads()),
        lettering,
        language: &language,
        division,
        first_number: args.first_number,
        has_answers: args.answers || args.answers_per_page.is_some(),
    };
    let mut report = inputs.start_report(args.quiet);
    let entries = editor.read(&mut inputs, &mut report);
    let status = report.finish("with one solution", false);
    // A book that silently lacked a puzzle could go to the printer unnoticed.
    if status == Status::Error {
        return Err(format!("{} was not written, as some input could not be read", args.output.display()));
    }

    let design = Design {
        title: &title,
        fonts: &fonts,
        language: &language,
        has_contents: args.contents,
        has_instructions: args.instructions,
        paper: args.paper,
        margin: args.margin,
        gutter: args.gutter,
        puzzles_per_page: args.per_page,
        answers_per_page: args.answers_per_page,
        first_page: args.first_page,
    };
    let sections = editor.sections(&entries)?;
    let book = Book::new(&design, &sections)?;
    language.warnings().iter().for_each(|warning| report::warning(&args.about_language(warning)));
    match medium {
        Medium::Pdf => {
            let pdf = ninefold_print::pdf(&book).map_err(|why| args.font_error(why))?;
            pdf.faults.iter().for_each(|fault| report::warning(fault));
            output.write(&pdf.bytes);
        }
        Medium::Svg => ninefold_print::svg(&book).for_each(|part| output.write(part.as_bytes())),
    }
    output.commit()?;
    Ok(status)
}

fn read_file(path: &Path, what: &str, megabytes: u64) -> Result<Vec<u8>, String> {
    let (mut bytes, limit) = (Vec::new(), megabytes << 20);
    let length = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if length.map_err(|error| describe(&error))? as u64 > limit {
        return Err(format!("{what} may have at most {megabytes} MB"));
    }
    Ok(bytes)
}
