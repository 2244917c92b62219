use proptest::prelude::*;

use super::*;
use crate::engine::variant::Effort;
use crate::explain::grade;
use crate::grid::rules::{CellSet, Rule};
use crate::testing::{config, oracle};
use crate::{Difficulty, House, Solver, Symmetry};

const VARIANTS: [Variant; 4] = [Variant::Killer, Variant::Jigsaw, Variant::Kropki, Variant::Thermo];

pub(super) fn asking(seed: u64, size: usize, variant: Option<Variant>, rules: &[&str]) -> Generator {
    let rules = rules.iter().fold(Rules::new(), |all, rule| all.and(&rule.parse().unwrap()));
    Generator { variant, ..Generator::new(seed).shape(Shape::of_variant(size).unwrap()).rules(rules) }
}

fn first_by(solver: &Solver, generator: &Generator) -> Puzzle {
    let watch = solver.limits.watch();
    let fits = |Attempt { puzzle, solution, .. }: &Attempt| {
        generator.ratings.as_ref().is_none_or(|ratings| {
            let grade = grade(puzzle, solution, *ratings.end(), &watch).unwrap();
            grade.is_some_and(|grade| ratings.contains(&grade.rating))
        })
    };
    (0..500)
        .filter_map(|number| {
            attempts(solver.setup.backend, generator, number..number + 1, &watch).unwrap().pop()
        })
        .find(fits)
        .unwrap()
        .puzzle
}

fn first(generator: &Generator) -> Puzzle {
    first_by(Solver::plain(), generator)
}

pub(super) fn cells(puzzle: &Puzzle, is_wanted: impl Fn(&Kind) -> bool) -> Vec<Vec<usize>> {
    let cells = |rule: &Rule| rule.cells.iter().map(|&cell| puzzle.shape().index(cell).unwrap()).collect();
    puzzle.rule_list().iter().filter(|rule| is_wanted(rule.kind)).map(cells).collect()
}

fn is_connected(size: usize, cells: &[usize]) -> bool {
    let grow = |found: CellSet, _| {
        found
            .iter()
            .flat_map(|cell| neighbours(size, cell))
            .filter(|it| cells.contains(it))
            .chain(found.iter())
            .collect()
    };
    cells.iter().fold(cells[..1].into(), grow).len() == cells.len()
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn puzzles_are_unique_by_brute_force(
        seed: u64,
        variant in prop::option::weighted(0.8, prop::sample::select(&VARIANTS[..])),
        (size, rules) in prop::sample::select(vec![
            (4, &["diagonal"][..]),
            (4, &["anti-knight"]),
            (4, &["Cage~5~R1C1~R1C2"]),
            (6, &["anti-king"]),
            (6, &["non-consecutive"]),
            (6, &["Thermo~R1C1~R1C2~R2C3", "Arrow~R4C4~R5C4~R6C4"]),
        ]),
    ) {
        // Few jigsaws suit a rule that binds the whole grid.
        let is_local = rules[0].contains('~');
        let generator = asking(seed, size, variant, if is_local || variant != Some(Variant::Jigsaw) { rules } else { &[] });
        let puzzle = first(&generator);
        prop_assert_eq!(oracle().count(&puzzle, 2), Ok(1));
        prop_assert!(generator.rules.list().iter().all(|rule| puzzle.rule_list().contains(rule)));
    }

    /// With any kind of rule, its questions and a count agree on whether the solution is unique.
    #[test]
    fn the_questions_know_every_rule(puzzle in crate::testing::variants::variants()) {
        let given = puzzle.digits().zip(puzzle.shape().cells()).filter(|&(digit, _)| digit != 0);
        let given = Rules::of(given.map(|(digit, cell)| Rule::one_of([digit].into_iter().collect(), cell)));
        let blank = Puzzle::empty(puzzle.shape()).with_rules(&puzzle.rules().unwrap().clone().and(&given)).unwrap();
        let watch = Solver::plain().limits.watch();
        let count = match full_grid(Backend::current(), &blank, &mut Random::new(0, 0), &watch).unwrap() {
            Answer::Solution(grid) => {
                prop_assert!(puzzle.is_solved_by(&Puzzle::new(puzzle.shape(), &grid)));
                let mut answerer = grids::compile(Backend::current(), &blank, grids::Insight::Full, &watch).unwrap();
                let cells = Vec::from_iter(0..grid.len());
                let mut rivals = [answerer.rival(&mut answerer.all_clues(&grid), &cells, &grid)];
                answerer.answer(&mut rivals, Effort { rounds: usize::MAX, lanes: 64 }, &watch).unwrap();
                1 + u64::from(!rivals[0].is_refuted())
            }
            _ => 0,
        };
        prop_assert_eq!(count, puzzle.count_solutions(2));
    }
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn small_connected_cages_cover_a_killer_with_no_clue(seed: u64, size in prop::sample::select(vec![6, 8, 9])) {
        let puzzle = first(&asking(seed, size, Some(Variant::Killer), &[]));
        let cages = cells(&puzzle, |kind| kind.name == "Cage");
        let mut caged = cages.concat();
        caged.sort_unstable();
        prop_assert_eq!(caged, (0..size * size).collect::<Vec<_>>());
        prop_assert!(cages.iter().all(|cage| cage.len() <= 5 && is_connected(size, cage)));
        prop_assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 2);
        prop_assert_eq!(puzzle.clue_count(), 0);
    }

    #[test]
    fn a_jigsaws_regions_are_connected_and_no_rectangles(seed: u64, size in 5..=11usize) {
        let puzzle = first(&asking(seed, size, Some(Variant::Jigsaw), &[]));
        prop_assert!(!puzzle.shape().has_boxes());
        for region in 0..size as u8 {
            let cells = puzzle.cells_of(House::Region(region));
            let places: Vec<usize> = cells.iter().map(|&cell| puzzle.shape().index(cell).unwrap()).collect();
            let span = |line: fn(crate::Cell) -> u8| cells.iter().map(|&cell| usize::from(line(cell))).collect::<CellSet>().len();
            prop_assert!(places.len() == size && is_connected(size, &places));
            prop_assert!(span(crate::Cell::row) * span(crate::Cell::column) > size);
        }
    }

    #[test]
    fn thermometers_neither_cross_nor_overlap(seed: u64) {
        let lines = cells(&first(&asking(seed, 9, Some(Variant::Thermo), &["Thermo~R5C4~R6C5~R7C6"])), |kind| kind.name == "Thermo");
        prop_assert!(lines.len() > 4 && lines.iter().all(|line| line.len() >= 3));
        prop_assert_eq!(lines.concat().into_iter().collect::<CellSet>().len(), lines.concat().len());
        // Two steps that cross have one midpoint.
        let mut midpoints = std::collections::HashSet::new();
        for step in lines.iter().flat_map(|line| line.windows(2)) {
            let (rows, columns) = ([step[0] / 9, step[1] / 9], [step[0] % 9, step[1] % 9]);
            prop_assert!(rows[0].abs_diff(rows[1]).max(columns[0].abs_diff(columns[1])) == 1);
            prop_assert!(midpoints.insert((rows[0] + rows[1], columns[0] + columns[1])));
        }
    }

    #[test]
    fn a_kropki_shows_every_dot_once(seed: u64) {
        let puzzle = first(&asking(seed, 6, Some(Variant::Kropki), &["WhiteDot~R1C2~R1C1"]));
        let solution = puzzle.solve().unwrap();
        let fits = |pair: &[crate::Cell; 2]| {
            let [a, b] = pair.map(|cell| solution.get(cell).unwrap());
            a.abs_diff(b) == 1 || a.max(b) == 2 * a.min(b)
        };
        let dots = cells(&puzzle, |kind| kind.name.ends_with("Dot"));
        prop_assert_eq!(dots.len(), puzzle.shape().pairs_apart(&[(0, 1), (1, 0)]).filter(fits).count());
    }

    #[test]
    fn clues_symmetry_and_grade_are_as_asked(
        seed: u64,
        variant in prop::sample::select(&VARIANTS[..]),
        (clues, difficulty) in prop::sample::select(vec![(16..=20, Difficulty::Easy), (4..=10, Difficulty::Medium)]),
    ) {
        let generator = asking(seed, 6, Some(variant), &[]).symmetry(Symmetry::Rotate180);
        let puzzle = first(&generator.clues(clues.clone()).difficulty(difficulty));
        prop_assert!(clues.contains(&puzzle.clue_count()));
        prop_assert!(puzzle.cells().iter().zip(puzzle.cells().iter().rev()).all(|(&a, &b)| (a == 0) == (b == 0)));
        prop_assert_eq!(puzzle.rate().unwrap().rating.difficulty(), difficulty);
    }
}

#[test]
fn a_seed_gives_the_same_variants_on_every_back_end() {
    let golden = [
        (
            asking(2026, 9, None, &["diagonal"]),
            ".Diagonal~1.Diagonal~-1.~R2C2_9~R2C3_4~R2C7_8~R2C8_6~R2C9_1~R3C2_2~R3C9_9~R4C2_1~R4C3_7~R5C7_7~R6C1_9~R6C4_2~R6C5_8~R7C5_3~R7C7_2~R8C3_3~R8C6_1~R8C9_8~R9C5_5~R9C6_9",
        ),
        (
            asking(2026, 4, Some(Variant::Killer), &[]),
            ".Shape~4x4.Cage~6~R1C1~R2C1.Cage~6~R1C2~R1C3~R1C4.Cage~4~R2C2~R2C3.Cage~7~R2C4~R3C4~R4C4.Cage~8~R3C1~R4C1~R4C2.Cage~9~R3C2~R3C3~R4C3",
        ),
        (
            asking(2026, 8, Some(Variant::Jigsaw), &[]),
            ".Shape~8x8.NoBoxes.Jigsaw~0000111122201131222031332200333344445666744456567477565677775556.~R1C4_5~R2C1_3~R3C1_8~R3C6_2~R4C4_1~R5C2_7~R5C5_3~R5C8_6~R6C3_1~R7C2_4~R7C5_8~R8C2_6~R8C4_8~R8C5_7~R8C6_4",
        ),
        (
            asking(2026, 4, Some(Variant::Kropki), &[]),
            ".Shape~4x4.StrictKropki.WhiteDot~R1C2~R1C3.WhiteDot~R1C3~R1C4.WhiteDot~R2C1~R2C2.WhiteDot~R3C1~R3C2.BlackDot~R3C2~R3C3.WhiteDot~R4C2~R4C3.WhiteDot~R4C3~R4C4.BlackDot~R1C1~R2C1.WhiteDot~R1C3~R2C3.WhiteDot~R1C4~R2C4.WhiteDot~R2C1~R3C1.WhiteDot~R2C2~R3C2.BlackDot~R3C2~R4C2.WhiteDot~R3C3~R4C3.BlackDot~R3C4~R4C4",
        ),
        (
            asking(2026, 6, Some(Variant::Thermo), &[]),
            ".Shape~6x6.Thermo~R3C2~R2C3~R1C4.Thermo~R4C5~R3C4~R2C4~R1C5~R2C6.Thermo~R5C1~R6C1~R6C2~R6C3~R5C3.Thermo~R6C6~R5C5~R5C4~R4C4",
        ),
    ];
    for solver in crate::solve::tests::solvers() {
        let made = golden.iter().map(|(generator, _)| first_by(&solver, generator).to_string());
        assert_eq!(made.collect::<Vec<_>>(), golden.iter().map(|&(_, line)| line).collect::<Vec<_>>());
    }
}

#[test]
fn an_attempt_is_the_same_alone_and_in_a_batch_on_every_back_end() {
    let watch = Solver::plain().limits.watch();
    let lines = |backend, generator: &Generator, numbers| -> Vec<String> {
        let made = attempts(backend, generator, numbers, &watch).unwrap();
        made.iter().map(|made| made.puzzle.to_string()).collect()
    };
    for (generator, count) in [
        (asking(3, 9, None, &["anti-knight", "Cage~20~R1C1~R1C2~R2C1~R3C1", "Thermo~R5C5~R5C6~R6C7"]), 20),
        (asking(3, 6, None, &["non-consecutive"]).symmetry(Symmetry::Rotate90), 150),
        (asking(3, 9, None, &["diagonal"]).clues(15..=24), 6),
        (asking(3, 9, Some(Variant::Killer), &[]), 4),
        (asking(3, 9, Some(Variant::Thermo), &[]).clues(0..=20), 2),
        (asking(3, 16, None, &["anti-king"]), 1),
    ] {
        let alone: Vec<String> =
            (0..count).flat_map(|number| lines(Backend::current(), &generator, number..number + 1)).collect();
        assert!(
            !alone.is_empty() && alone.iter().all(|line| line.parse::<Puzzle>().unwrap().solve().is_ok())
        );
        for backend in Backend::available() {
            assert_eq!(lines(backend, &generator, 0..count), alone, "{}", backend.name);
        }
    }
}

#[test]
fn a_killer_with_no_clue_can_be_of_any_grade_from_medium_to_expert() {
    for difficulty in [Difficulty::Medium, Difficulty::Hard, Difficulty::Expert] {
        let puzzle = first(&asking(1, 6, Some(Variant::Killer), &[]).difficulty(difficulty));
        assert_eq!((puzzle.clue_count(), puzzle.rate().unwrap().rating.difficulty()), (0, difficulty));
    }
}

#[test]
fn vain_requests_are_refused() {
    let (killer, jigsaw) = (Some(Variant::Killer), Some(Variant::Jigsaw));
    for (generator, reason) in [
        (asking(1, 25, killer, &[]), "up to 16x16"),
        (asking(1, 4, None, &["non-consecutive"]), "no 4x4 grid obeys"),
        (asking(1, 9, killer, &["Thermo~R1C1~R1C2", "Thermo~R1C2~R1C1"]), "no 9x9 grid obeys"),
        (asking(1, 4, None, &["Thermo~R1C1~R1C9"]), "outside the 4x4 grid"),
        (asking(1, 7, jigsaw, &["windoku"]), "needs boxes"),
        (asking(1, 6, Some(Variant::Samurai), &[]), "five 9x9 grids"),
        (asking(1, 12, jigsaw, &[]).difficulty(Difficulty::Extreme), "up to 6.2"),
        (asking(1, 9, jigsaw, &["diagonal"]).clues(0..=7), "at least 8 clues"),
        (
            asking(1, 4, jigsaw, &[]).rules(Rules::new().jigsaw((0..16).map(|cell| cell / 4))),
            "regions already",
        ),
    ] {
        let error = check(&generator).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    assert!(VARIANTS.into_iter().all(|variant| check(&asking(1, 6, Some(variant), &[])).is_ok()));
}

#[test]
fn an_attempt_can_be_stopped() {
    let solver = Solver::new().stop_when(|| true);
    for variant in VARIANTS {
        let made =
            attempts(Backend::current(), &asking(1, 16, Some(variant), &[]), 0..1, &solver.limits.watch());
        assert_eq!(made.err(), Some(Stopped));
    }
}
