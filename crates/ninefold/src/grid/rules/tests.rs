//! The checker against worked examples, since every other test of the rules trusts it.

use crate::{Cell, Puzzle, Rules};

/// ```text
/// 1 2 3 | 4 5 6
/// 4 5 6 | 1 2 3
/// ------+------
/// 2 3 1 | 5 6 4
/// 5 6 4 | 2 3 1
/// ------+------
/// 3 1 2 | 6 4 5
/// 6 4 5 | 3 1 2
/// ```
const GRID: &str = "123456456123231564564231312645645312";

/// `11` stands for `R1C1`, after a space.
fn under(rule: &str, clues: &str) -> Puzzle {
    let mut words = rule.split(' ');
    let name = words.next().unwrap().to_string();
    let rule = words.fold(name, |rule, cell| format!("{rule}~R{}C{}", &cell[..1], &cell[1..]));
    clues.parse::<Puzzle>().unwrap().with_rules(&rule.parse::<Rules>().unwrap()).unwrap()
}

#[test]
fn each_rule_takes_one_example_and_refuses_its_neighbour() {
    let examples = [
        ("~R1C1_1_2", "~R1C1_2_3"),
        ("AllDifferent 11 12 21", "AllDifferent 12 21 31"),
        ("Cage~7 11 12 21", "Cage~8 12 21 31"),
        ("Sum~8 12 21 31", "Sum~7 12 21 31"),
        ("Sum~0_=_2_-1 11 12", "Sum~0_=_-1_2 11 12"),
        ("ContainAtLeast~2 12 21 31", "ContainAtLeast~4_4 12 21 31"),
        ("ContainExact~2_2 12 21 31", "ContainExact~2 12 21 31"),
        ("Quad~R1C1~5~1", "Quad~R1C1~5~5"),
        ("SameValues~2 11 12 25 24", "SameValues~2 11 12 25 26"),
        ("Indexing~C 21", "Indexing~C 31"),
        ("Indexing~R 13", "Indexing~R 22"),
        ("Thermo 11 12 23", "Thermo 11 21 12"),
        ("Arrow 13 12 11", "Arrow 11 12 13"),
        ("PillArrow~2 12 11 23 32 13", "PillArrow~2 12 11 23 22 21"),
        ("NumberArrow~2 11 12 23 32 13", "NumberArrow~2 12 11 23 32 13"),
        ("DoubleArrow 11 12 13 14", "DoubleArrow 11 12 14 13"),
        ("Whisper~3 11 21 52", "Whisper~4 11 21 52"),
        ("Renban 13 12 14", "Renban 13 12 15"),
        ("Palindrome 12 21 31", "Palindrome 12 21 32"),
        ("Between 14 13 12", "Between 14 31 12"),
        ("Lockout~2 12 11 15 14", "Lockout~3 12 11 15 14"),
        ("Lockout~2 12 16 14", "Lockout~2 12 21 14"),
        ("Entropic 11 13 15 12", "Entropic 11 13 12"),
        ("Modular~3 11 12 13 14", "Modular~3 11 12 14"),
        ("Zipper 11 12 15 13 14", "Zipper 11 12 16 13 14"),
        ("Zipper 11 12 13 14", "Zipper 11 12 14 13"),
        ("RegionSumLine 11 13 14", "RegionSumLine 12 13 14"),
        ("SumLine~5 11 14 15 12 13", "SumLine~5 11 15 14"),
        ("SumLine~5~R1C1~R1C5~R1C4~LOOP", "SumLine~5~R1C1~R1C5~R1C3~LOOP"),
        ("Lunchbox~7 15 13 14 12", "Lunchbox~7 15 13 12 14"),
        ("WhiteDot 11 12", "WhiteDot 11 12 21"),
        ("BlackDot 13 23", "BlackDot 12 13"),
        ("X 42 43", "X 41 42"),
        ("V 11 21", "V 11 12"),
        ("GreaterThan 12 11", "GreaterThan 11 12"),
        ("GreaterThan 21 11 21", "GreaterThan 11 21 11"),
        ("Pair~CE~ 11 12 13", "PairX~CE~ 11 12 13"),
        ("LittleKiller~7 51", "LittleKiller~4 51"),
        ("Sandwich~14~R1", "Sandwich~14~R2"),
        ("XSum~R2~16~6", "XSum~R2~6~16"),
        ("Skyscraper~C1~4~1", "Skyscraper~C1~3"),
        ("NumberedRoom~R3~3~1", "NumberedRoom~R3~1"),
        ("HiddenSkyscraper~R2~1", "HiddenSkyscraper~R2~2"),
        ("FullRank~R1~1", "FullRank~R1~3"),
        ("CountingCircles 11 12 31", "CountingCircles 11 12 13"),
        ("CountDistinct 12 11 24 13", "CountDistinct 13 11 24 12"),
        ("RellikCage~4 11 12", "RellikCage~4 11 12 13"),
        ("EqualityCage 11 14", "EqualityCage 11 12"),
        ("LookAndSay~2105 11 24", "LookAndSay~1105 11 24"),
        ("ValueIndexing 11 12 13 24", "ValueIndexing 11 12 24 13"),
        ("Regex~%31(23|4)*[^1-3]{2,}6? 11 12 13 14 15", "Regex~%31(23|4)*[^1-3]{3,}6? 11 12 13 14 15"),
        ("Regex~%31+?2 12", "Regex~%31+2 12"),
        ("Or.Cage~4~R1C1.Cage~2~R1C2.End", "Or.Cage~4~R1C1.Cage~2~R1C1.End"),
        ("Or.~R1C1_1~R1C2_2.~R1C1_3.End", "Or.~R1C1_1~R1C2_3.~R1C1_3.End"),
        ("Replicate~C.Sum~8~R1C2~R2C1.End", "Replicate~C.Sum~6~R1C2~R2C1.End"),
        ("ConnectedValues~~1_2_3_4_5", "ConnectedValues~~1_2"),
        ("ConnectedValues~~1_2_3_4_5~30", "ConnectedValues~~1_2_3_4_5~29"),
        ("Or.And.End.End", "Or.End"),
        ("Replicate~f.Thermo~R1C1~R1C2.End", "Replicate~fE.Thermo~R1C1~R1C2.End"),
    ];
    let grid: Puzzle = GRID.parse().unwrap();
    for (kept, broken) in examples {
        for (rule, is_kept) in [(kept, true), (broken, false)] {
            let puzzle = under(rule, &".".repeat(36));
            assert_eq!(puzzle.is_solved_by(&grid), is_kept, "{rule}");
            assert_eq!(puzzle.violations_in(&grid).is_empty(), is_kept, "{rule}");
        }
    }
}

#[test]
fn each_kinds_own_example_is_read_written_checked_and_solved() {
    for kind in crate::testing::variants::SKETCHES.iter().filter(|kind| !kind.example[1].is_empty()) {
        let [item, obeying, breaking] = kind.example;
        let empty = under(item, &".".repeat(81));
        assert_eq!((empty.to_string(), empty.rule_list()[0].kind), (format!(".{item}"), *kind));
        let piece = &(kind.extras.pieces)(&empty.rule_list()[0], &empty.layout())[0];
        for (digits, is_obeyed) in [(obeying, true), (breaking, false)] {
            let mut puzzle = empty.clone();
            assert_eq!(piece.len(), digits.len(), "{item}");
            piece
                .iter()
                .zip(digits.bytes())
                .for_each(|(&cell, digit)| puzzle.set(empty.layout().number(cell), digit - b'0'));
            assert_eq!(puzzle.violations().is_empty(), is_obeyed, "{puzzle}");
            assert!(is_obeyed || puzzle.solve_any().is_err(), "{puzzle}");
        }
    }
}

#[test]
fn empty_grids_have_their_known_counts() {
    let counts =
        [("NoBoxes", 576), ("diagonal", 48), ("disjoint", 168), ("anti-knight", 24), ("anti-king", 0)];
    for (rule, count) in counts {
        let puzzle = under(rule, &".".repeat(16));
        assert_eq!(crate::testing::oracle().count(&puzzle, 1000), Ok(count), "{rule}");
    }
}

/// Each count is Interactive Sudoku Solver's too.
#[test]
fn other_grids_have_their_known_counts() {
    let counts = [
        (".Shape~2x3", 12),
        (".Shape~2x2~3", 18),
        (".Shape~2x2~3.RegionSameValues", 6),
        (".Shape~2x2~0-2~Raw", 81),
        (".Shape~2x2~4.RegionSize~4", 24),
        (".Shape~4x4~0-3.Cage~1~R1C1~R1C2", 48),
        (".Shape~1x1~3.Var~A~~2x2.WhiteDot~VA1~VA3~VA4", 54),
        (".Shape~1x1~2.Var~A~~2x2.ConnectedValues~VA~1", 26),
        (".Shape~4x4~0-4.Doppelganger.~R1C1_0~R1C2_1~R1C3_2~R1C4_3", 8),
        (".Shape~3x3.ChaosConstruction", 72),
        (".Shape~3x3.ChaosConstruction.ChaosArrow~R1C1~0", 24),
        (".Shape~3x3.ChaosConstruction.ChaosCount~R2C2~1", 24),
    ];
    for (line, count) in counts {
        let puzzle: Puzzle = line.parse().unwrap();
        assert_eq!(crate::testing::oracle().count(&puzzle, 1000), Ok(count), "{line}");
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn an_answer_without_its_variables_is_right_if_they_can_be_filled() {
    let puzzle: Puzzle = ".Shape~1x2~3.Var~A.Thermo~R1C1~VA~R1C2".parse().unwrap();
    let answer = |digits: [u8; 2]| Puzzle::from_digits(puzzle.shape(), &digits).unwrap();
    assert!(puzzle.is_solved_by(&answer([1, 3])) && !puzzle.is_solved_by(&answer([1, 2])));
    let solution = puzzle.solve().unwrap();
    assert_eq!((solution.to_string(), &solution.variables()[0].values[..]), ("13".into(), &[2][..]));
}

#[test]
fn windows_lie_one_cell_in() {
    let puzzle = under("windoku", &".".repeat(81));
    let corners = (0..4).map(|window| puzzle.cells_of(crate::House::Window(window))[0].to_string());
    assert_eq!(corners.collect::<Vec<_>>(), ["r2c2", "r2c6", "r6c2", "r6c6"]);
}

#[test]
fn a_violation_names_its_rule_and_cells() {
    let puzzle = under("anti-knight.Cage~9 11 12", "1.....1.........");
    let texts: Vec<String> = puzzle.violations().into_iter().map(|violation| violation.text).collect();
    assert_eq!(
        texts,
        ["the anti-knight rule is broken by r1c1=1, r2c3=1", "the cage of 9 is broken by r1c1=1"]
    );
    assert_eq!(puzzle.check().violations[1].cells, [Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(puzzle.rule_texts(), ["anti-knight", "cage of 9: r1c1, r1c2"]);
}

#[test]
fn a_boxless_puzzle_takes_any_grid_of_its_size_and_a_classic_one_ignores_its_answers_rules() {
    let latin: Puzzle = "1234234134124123".parse().unwrap();
    assert!(under("NoBoxes", "1...............").is_solved_by(&latin));
    assert!(!under("NoBoxes", "2...............").is_solved_by(&latin));
    assert!(!under("NoBoxes", "1...............").is_solved_by(&GRID.parse().unwrap()));
    assert!(GRID.parse::<Puzzle>().unwrap().is_solved_by(&under("diagonal", GRID)));
}

#[test]
fn a_variant_has_no_canonical_form() {
    assert_eq!(under("diagonal", &".".repeat(81)).canonical(), None);
}

#[test]
fn items_that_ask_nothing_leave_a_puzzle_classic() {
    assert_eq!(under("And.End.SearchPriority~5 11", GRID), GRID.parse().unwrap());
}
