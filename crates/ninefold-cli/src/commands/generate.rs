use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::ProgressBar;
use ninefold::{Difficulty, Generator, Puzzle, Rating, Shape, Symmetry, Technique, Variant};
use serde_json::json;

use super::rate;
use crate::args::{self, Effort, Format, Names, Writing};
use crate::draw::Drawing;
use crate::output::Output;
use crate::page::{Layout, Page, Rows};
use crate::report::{self, Report, Status, Verdict, plural};
use crate::writer::Writer;

const EXAMPLES: &str = "\
Examples:
  ninefold generate --difficulty medium --symmetry rotate180
  ninefold generate --count 1000 --difficulty 4.2-4.4 --seed 7 --format csv
  ninefold generate --difficulty easy --clues 36-40 --symmetry rotate180
  ninefold generate --box 2x3 --clues 18
  ninefold generate --technique x-wing --position
  ninefold generate --variant killer --rule diagonal

It gives up after 60 seconds without a new puzzle, or after --timeout.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// How many to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// easy, medium, hard, expert, extreme, or a range of ratings such as 2.5-4.0 [default: any]
    #[arg(long, value_name = "NAME|LOW-HIGH", value_parser = ratings)]
    difficulty: Option<RangeInclusive<Rating>>,
    /// How many clues; no puzzle is then repeated [default: until none can be spared]
    #[arg(long, value_name = "N|LOW-HIGH", value_parser = clues)]
    clues: Option<RangeInclusive<usize>>,
    /// A technique that the puzzle needs in the player's style, with none harder, such as x-wing
    #[arg(long, value_name = "NAME", value_parser = technique)]
    technique: Option<Technique>,
    /// Write the pencil marks at the point where the technique is needed
    #[arg(long, requires = "technique")]
    position: bool,
    /// A kind of puzzle whose cages, regions, dots or lines are made too, or five grids that overlap
    #[arg(long, value_name = "NAME", value_parser = VARIANTS)]
    variant: Option<Variant>,
    /// The pattern that the clues, cages, regions and lines keep
    #[arg(long, value_name = "NAME", default_value = "none", value_parser = SYMMETRIES)]
    symmetry: Symmetry,
    /// The same seed and options give the same puzzles [default: chosen at random, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The rows and columns of one box, up to 4x4
    #[arg(long = "box", value_name = "HxW", default_value = "3x3")]
    shape: Shape,
    #[command(flatten)]
    rules: args::Variant,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    effort: Effort,
}

impl Options {
    fn generator(&self, seed: u64) -> Generator {
        let generator =
            Generator::new(seed).shape(self.shape).symmetry(self.symmetry).position(self.position);
        let generator = self.difficulty.clone().into_iter().fold(generator, Generator::ratings);
        let generator = self.clues.clone().into_iter().fold(generator, Generator::clues);
        let generator = self.technique.into_iter().fold(generator, Generator::technique);
        let generator = self.variant.into_iter().fold(generator, Generator::variant);
        self.rules.rules().into_iter().fold(generator, Generator::rules)
    }
}

const SYMMETRIES: Names<Symmetry> =
    Names(&["none", "rotate180", "rotate90", "mirror", "diagonal"], Symmetry::from_name);
const VARIANTS: Names<Variant> =
    Names(&["killer", "jigsaw", "kropki", "thermo", "samurai"], Variant::from_name);

fn technique(name: &str) -> Result<Technique, &'static str> {
    Technique::from_name(name)
        .ok_or("expected a technique as `explain` names it, such as naked-pair, x-wing or skyscraper")
}

fn clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let ends = low.parse().ok().zip(high.parse().ok());
    ends.map(|(low, high)| low..=high).ok_or("expected a whole number, or a range such as 36-40")
}

fn ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let rating =
        |text: &str| text.parse().ok().filter(|value: &f64| (0.0..=99.0).contains(value)).map(Rating::new);
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let range =
        Difficulty::from_name(text).map(Difficulty::ratings).or_else(|| Some(rating(low)?..=rating(high)?));
    range.ok_or("expected easy, medium, hard, expert, extreme, or a range such as 2.5-4.0")
}

const KEYS: &[&str] = &["clues", "rating", "difficulty", "technique", "solution"];

pub fn run(args: &Options) -> Result<Status, String> {
    let seed = args.seed.unwrap_or_else(args::random_seed);
    let timeout = args.effort.timeout.unwrap_or(Duration::from_secs(60));
    let solver = args.effort.solver().timeout(timeout).threads(args.effort.threads());
    let mut puzzles =
        solver.generate(&args.generator(seed)).map_err(|error| error.to_string())?.take(args.count);

    let output = Output::open(args.writing.output.as_deref())?;
    let default = if args.count == 1 && output.is_terminal() { Format::Grid } else { Format::Line };
    let layout = Layout::new(&args.writing, &output, KEYS, Rows::Annotated, false)
        .settled(args.writing.format().unwrap_or(default), None);
    let report = Report::new(ProgressBar::hidden(), args.writing.quiet);
    if args.seed.is_none() {
        report::note(&format!("seed: {seed}"));
    }
    report.show_progress();
    let (writer, source) = (Writer::new(output, report, 0), "<generated>".into());
    let (mut made, mut bytes, mut has_timed_out) = (0, Vec::new(), false);
    for turn in 0.. {
        let (mut page, started, before) =
            (Page::new(&layout, &source, &writer, turn, bytes), Instant::now(), made);
        if turn == 0 {
            page.begin();
        }
        // A page is written as soon as it has taken a noticeable time.
        while (made == before || started.elapsed() < Duration::from_millis(20))
            && let Some(puzzle) = puzzles.next()
        {
            let Ok(puzzle) = puzzle else {
                has_timed_out = true;
                break;
            };
            made += 1;
            present(&puzzle, made, args, &mut page);
        }
        bytes = page.hand_in();
        if made == before {
            break;
        }
    }

    let (output, report) = writer.into_parts();
    report.finish("made", false);
    if made < args.count {
        let so_far = plural(made as u64, "puzzle");
        report::note(&match (has_timed_out, made) {
            (true, _) => format!("gave up after {timeout:?} without a new puzzle, having made {so_far}"),
            (false, 0) => "no such puzzle exists".into(),
            (false, _) => {
                format!("too few such puzzles exist: made {so_far}, and found no other")
            }
        });
    }
    // An empty result replaces no file.
    if made > 0 || args.count == 0 {
        output.commit()?;
    }
    Ok(if made < args.count { Status::Unsolved } else { Status::Done })
}

fn present(puzzle: &Puzzle, number: usize, args: &Options, page: &mut Page) {
    page.findings.count(Verdict::Done);
    match page.format() {
        Format::Line => page.line(puzzle),
        Format::Grid => page.draw(&Drawing::new(puzzle, puzzle, None)),
        Format::Json | Format::Csv => {
            let mut object = json!({ "source": **page.source, "line": number, "puzzle": puzzle.to_string(), "clues": puzzle.clue_count() });
            if let Some(Ok(grade)) = args.difficulty.is_some().then(|| puzzle.rate()) {
                object = rate::with_grade(object, grade);
            }
            if let Some(technique) = args.technique {
                object["technique"] = technique.to_string().into();
            }
            if let Ok(solution) = puzzle.solve_any() {
                object["solution"] = solution.to_string().into();
            }
            page.bare_object(&object);
        }
    }
    page.end_record();
}
