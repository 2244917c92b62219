//! What every call on a puzzle starts from: its text, read under the caller's settings.

use ninefold::{Alphabet, Puzzle, Reader, Record, Records, Rules, Shape, Solution, Solver};
use wasm_bindgen::prelude::*;

use crate::{Failure, invalid};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;

    /// A call's options, as `web/package` fills them in.
    pub type Settings;
    #[wasm_bindgen(method, getter)]
    fn timeout(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub fn rules(this: &Settings) -> Vec<String>;
    /// Passes a warning to the caller.
    #[wasm_bindgen(method)]
    pub fn warn(this: &Settings, warning: &str);
}

impl Settings {
    /// A solver that stops when the timeout has passed.
    pub fn solver(&self) -> Solver {
        let deadline = self.timeout().map(|seconds| now() + 1000.0 * seconds);
        deadline
            .into_iter()
            .fold(Solver::new(), |solver, deadline| solver.stop_when(move || now() >= deadline))
    }
}

pub struct Call<'a> {
    pub puzzle: Puzzle,
    settings: &'a Settings,
    records: Records,
}

impl<'a> Call<'a> {
    pub fn new(text: &str, settings: &'a Settings) -> Result<Self, Failure> {
        Self::read(text, None, settings)
    }

    /// Reads the text in `shape`, which plain digits do not give, or else as it stands.
    fn read(text: &str, shape: Option<Shape>, settings: &'a Settings) -> Result<Self, Failure> {
        // Bare cells have no alphabet, answer or warning, and need no reader.
        let is_bare = shape.is_none() && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        let records = if is_bare {
            Records::new()
        } else {
            shape.into_iter().fold(Reader::new(text.as_bytes()), Reader::shape).read_all().map_err(invalid)?
        };
        let mut puzzle = match records.puzzles() {
            [only] if records.len() == 1 => only.clone(),
            _ if shape.is_some() => return Self::new(text, settings),
            _ => text.parse()?,
        };
        for rules in settings.rules() {
            puzzle = puzzle.with_rules(&rules.parse::<Rules>().map_err(invalid)?).map_err(invalid)?;
        }
        records.passed_over().iter().for_each(|place| settings.warn(&place.to_string()));
        Ok(Self { puzzle, settings, records })
    }

    /// For a call that proves nothing which could lift a warning.
    pub fn warned(text: &str, settings: &'a Settings) -> Result<Self, Failure> {
        Self::warned_in(text, None, settings)
    }

    /// [`Self::warned`], where the shape may be known.
    pub fn warned_in(text: &str, shape: Option<Shape>, settings: &'a Settings) -> Result<Self, Failure> {
        let call = Self::read(text, shape, settings)?;
        call.warn(|| None);
        Ok(call)
    }

    /// Does the work, then gives any warning that its result leaves standing.
    pub fn prove<T, E: Into<Failure>>(
        &self,
        work: impl FnOnce(&Solver, &Puzzle) -> Result<T, E>,
        is_unique: impl FnOnce(&T) -> bool,
    ) -> Result<T, Failure> {
        let solver = self.settings.solver();
        let result = work(&solver, &self.puzzle);
        self.warn(|| result.as_ref().is_ok_and(is_unique).then(|| self.puzzle.solve_any().ok())?);
        result.map_err(E::into)
    }

    /// A grid of the puzzle's shape, which plain digits may not give.
    pub fn answer(&self, text: &str) -> Result<Puzzle, Failure> {
        let records = Reader::new(text.as_bytes()).shape(self.puzzle.shape()).read_all().map_err(invalid)?;
        match records.iter().collect::<Vec<_>>()[..] {
            [only] => only.puzzle().cloned().map_err(invalid),
            _ => Err(invalid(format!("expected one answer, found {}", records.len()))),
        }
    }

    /// A model's answer as a byte for each cell.
    pub fn attempt(&self, text: &str) -> Vec<u8> {
        self.puzzle.answer_digits(text, self.alphabet())
    }

    /// The symbols that the puzzle is written in, unless they are numbers.
    pub fn alphabet(&self) -> Option<&Alphabet> {
        self.record()?.alphabet()
    }

    fn record(&self) -> Option<Record<'_>> {
        self.records.iter().next()
    }

    fn warn(&self, unique_solution: impl FnOnce() -> Option<Solution>) {
        let doubted = self.record().filter(|record| record.warning().is_some());
        if let Some(warning) = doubted.and_then(|record| record.warning_given(unique_solution().as_ref())) {
            self.settings.warn(warning);
        }
    }
}
