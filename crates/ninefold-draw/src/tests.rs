use ninefold::{Cell, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::paths::Area;
use super::*;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn words(text: &str) -> Vec<String> {
    rules_in_words(&puzzle(text), Palette::Grey)
}

fn texts(drawing: &Drawing) -> Vec<&str> {
    let texts = drawing.marks.iter().filter_map(|mark| match mark {
        Mark::Text { text, .. } => Some(text.as_str()),
        Mark::Path { .. } => None,
    });
    texts.collect()
}

fn points(mark: &Mark) -> Vec<Point> {
    let of_segment = |segment: &Segment| match *segment {
        Segment::Move(to) | Segment::Line(to) => vec![to],
        Segment::Curve(first, second, to) => vec![first, second, to],
        Segment::Close => Vec::new(),
    };
    match mark {
        Mark::Path { segments, .. } => segments.iter().flat_map(of_segment).collect(),
        &Mark::Text { at, ref text, size, .. } => {
            let half = Point::new(0.22 * text.len() as f32, 0.36) * size;
            vec![at - half, at + half]
        }
    }
}

#[test]
fn every_kind_of_rule_has_a_sentence_and_all_that_it_describes_is_drawn() {
    let bare = Drawing::of_rules(&puzzle(&".".repeat(81)), Palette::Grey);
    for item in Rules::examples().filter(|&item| item != "NoBoxes") {
        let puzzle = puzzle(&format!(".{item}"));
        assert!(!rules_in_words(&puzzle, Palette::Grey).is_empty(), "{puzzle}");
        let is_unmarked =
            plan(&puzzle).iter().all(|item| matches!(item.figure, Figure::Words | Figure::Candidates));
        assert_eq!(Drawing::of_rules(&puzzle, Palette::Grey) == bare, is_unmarked, "{puzzle}");
    }
}

/// An item with its cells moved to a king's walk, which may stand still and cross itself.
fn moved(item: &str, size: u8, walk: &[u8]) -> String {
    let (mut row, mut column, mut steps) = (walk[0] % size, walk[1] % size, walk[2..].iter());
    let argument = |argument: &str| {
        let Some(step) = steps.next().filter(|_| argument.len() == 4 && argument.starts_with('R')) else {
            return argument.to_string();
        };
        (row, column) = ((row + step % 3).clamp(1, size) - 1, (column + step / 3 % 3).clamp(1, size) - 1);
        format!("R{:x}C{:x}", row + 1, column + 1)
    };
    item.split('~').map(argument).collect::<Vec<_>>().join("~")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn marks_keep_within_the_border_and_the_limits(
        items in prop::collection::vec((prop::sample::select(Vec::from_iter(Rules::examples())), any::<[u8; 12]>()), 1..40),
        size in 4..16u8,
        is_limited: bool,
    ) {
        let puzzle = items.iter().fold(puzzle(&format!(".Shape~{size}x{size}.~R2C2_1")), |puzzle, (item, walk)| {
            puzzle.with_rules(&moved(item, size, walk).parse().unwrap()).unwrap_or(puzzle)
        });
        prop_assert!(rules_in_words(&puzzle, Palette::Grey).iter().all(|sentence| sentence.is_ascii() && sentence.ends_with('.')));
        let limits = if is_limited { Limits { thinnest_line: 0.045, smallest_text: 0.4 } } else { Limits::default() };
        let drawing = Drawing::of_puzzle(&puzzle, limits, Palette::Grey);
        prop_assert_eq!(drawing.border, Drawing::border(&puzzle));
        let room = -drawing.border..=puzzle.shape().size() as f32 + drawing.border;
        for mark in &drawing.marks {
            prop_assert!(points(mark).iter().all(|at| room.contains(&at.x) && room.contains(&at.y)), "{mark:?}");
            match mark {
                Mark::Path { stroke, .. } => prop_assert!(stroke.is_none_or(|stroke| stroke.width >= limits.thinnest_line)),
                Mark::Text { text, size, .. } => prop_assert!(text.is_ascii() && *size >= limits.smallest_text),
            }
        }
    }
}

#[test]
fn a_classic_puzzle_is_its_lines_and_clues() {
    let puzzle = puzzle("1.....3..4.....2");
    let drawing = Drawing::of_puzzle(&puzzle, Limits::default(), Palette::Grey);
    assert_eq!((drawing.border, drawing.marks.len(), texts(&drawing)), (0.0, 6, vec!["1", "3", "4", "2"]));
    assert!(texts(&Drawing::of_rules(&puzzle, Palette::Grey)).is_empty());
    assert!(rules_in_words(&puzzle, Palette::Grey).is_empty());
}

#[test]
fn an_answer_drops_the_cages() {
    let puzzle = puzzle(".Shape~4x4.Cage~7~R1C1~R1C2.Thermo~R2C1~R2C2~R3C2.~R1C1_3~R4C4_1_2");
    assert_eq!(texts(&Drawing::of_puzzle(&puzzle, Limits::default(), Palette::Grey)), ["3", "12", "7"]);
    let answer = Drawing::of_answer(&puzzle, &puzzle.solve().unwrap(), Limits::default(), Palette::Grey);
    assert_eq!(texts(&answer).concat(), "3421124323144132");
}

#[test]
fn an_odd_grid_has_its_own_outline_digits_and_words() {
    let zero = puzzle(".Shape~2x3~0-10.~R1C1_0~R2C3_10~R1C2_0_1.Var~A~depth~1.Thermo~VA~R2C1");
    let drawing = Drawing::of_puzzle(&zero, Limits::default(), Palette::Grey);
    assert_eq!(texts(&drawing), ["0", "A", "01"]);
    assert!(drawing.marks.iter().flat_map(points).all(|at| at.x <= 3.0 && at.y <= 2.0));
    let words = rules_in_words(&zero, Palette::Grey).join(" ");
    assert!(words.starts_with("The digits are 0 to 10. No digit repeats in a row or column."), "{words}");
    assert!(
        words.contains("called \"depth\"") && words.contains("Cells VA r2c1: the digits rise"),
        "{words}"
    );

    let twins = Drawing::of_rules(
        &puzzle(".Grids~R1C1~R7C13~R13C19.Diagonal~-1.Windoku.Cage~3~R21C26~R21C27"),
        Palette::Grey,
    );
    let is_in_a_grid = |at: Point| {
        [(0.0, 0.0), (12.0, 6.0), (18.0, 12.0)]
            .iter()
            .any(|(x, y)| [at.x - x, at.y - y].iter().all(|it| (0.0..=9.0).contains(it)))
    };
    assert!(twins.marks.iter().flat_map(points).all(is_in_a_grid));
    let shaded =
        twins.marks.iter().filter(|mark| matches!(mark, Mark::Path { fill: Some(canvas::PALE), .. }));
    // One window overlaps another, and is a cage.
    assert_eq!((shaded.count(), texts(&twins)), (11, vec!["3"]));
}

#[test]
fn an_outline_turns_inside_its_cells() {
    let area = Area::new(&[Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)]);
    assert_eq!(svg_path(&area.outline(0.1)), "M1.9 0.1L1.9 0.9L0.9 0.9L0.9 1.9L0.1 1.9L0.1 0.1Z");
}

#[test]
fn one_sentence_serves_for_a_kind() {
    assert_eq!(
        words(".Cage~7~R1C1~R1C2.AntiKnight.Cage~9~R2C1~R2C2"),
        [
            "Dashed cage: its digits all differ and add up to the number.",
            "Cells a chess knight's move apart hold different digits."
        ]
    );
}

#[test]
fn a_rule_that_no_mark_would_be_true_to_is_spelt_out() {
    assert_eq!(
        words(".Thermo~R1C1~R1C3"),
        ["Cells r1c1 r1c3: the digits rise from the first.", "The cell in row 1 and column 2 is r1c2."]
    );
    assert_eq!(
        words(".Sum~9~R1C1~R1C2~R1C1")[0],
        "Cells r1c1 r1c2 r1c1: the digits add up to 9, and may repeat."
    );
    assert_eq!(
        words(".Sum~0_=_2_-1~R1C1~R1C2")[0],
        "Cells r1c1 r1c2: the digits, multiplied in turn by 2 and -1, add up to 0."
    );
}

#[test]
fn unmarked_rules_that_say_the_same_share_a_sentence() {
    assert_eq!(
        words(".Thermo~R1C1~R1C3.Thermo~R2C1~R2C3")[0],
        "Each of (r1c1 r1c3) (r2c1 r2c3): the digits rise from the first."
    );
    let copies: String =
        (0..72).map(|at| format!(".NFA~RJRhlA~_odd~R{0}C{1}~R{0}C9", at / 8 + 1, at % 8 + 1)).collect();
    assert!(
        words(&copies)[0].starts_with("Each of 72 sets of cells") && words(&copies)[0].ends_with("\"odd\".")
    );
}

#[test]
fn marks_that_mean_the_same_share_a_sentence() {
    assert_eq!(
        words(".AllDifferent~R1C1~R1C2.Cage~0~R3C3~R3C4"),
        ["Shaded region or dashed cage with no number: its digits all differ."]
    );
}

#[test]
fn a_fourth_line_along_one_link_is_spelt_out() {
    let sentences = words(".Renban~R1C1~R1C2.Thermo~R1C1~R1C2.Whisper~1~R1C2~R1C1.Modular~2~R1C1~R1C2");
    assert!(sentences[2].starts_with("Line marked W") && sentences[3].starts_with("Cells r1c1 r1c2: any 2 "));
}

#[test]
fn cells_that_must_be_equal_take_one_letter() {
    let clones = puzzle(".SameValues~2~R1C1~R5C5.SameValues~2~R2C4~R9C9.SameValues~2~R5C5~R7C8");
    assert_eq!(texts(&Drawing::of_rules(&clones, Palette::Grey)), ["=a", "=a", "=a", "=b", "=b"]);
}

#[test]
fn cells_in_no_region_are_named() {
    let sentences = words(".Shape~4x4.NoBoxes.Jigsaw~0011001122222222");
    assert_eq!(sentences[1], "No region includes r3c1, r3c2, r3c3, r3c4, r4c1, r4c2, r4c3 or r4c4.");
}

#[test]
fn a_line_is_a_ring_only_if_its_start_does_not_matter() {
    let ring = "~R1C3~R2C3~R2C2~R1C2~R1C3";
    assert!(words(&format!(".Whisper~5{ring}"))[0].starts_with("Line marked W"));
    assert!(words(&format!(".RegionSumLine{ring}"))[0].starts_with("Cells r1c3 r2c3 r2c2 r1c2 r1c3"));
}

#[test]
fn the_pieces_of_a_cage_share_a_letter() {
    assert_eq!(texts(&Drawing::of_rules(&puzzle(".Cage~7~R1C1~R5C5"), Palette::Grey)), ["7a", "a"]);
}

#[test]
fn a_table_is_told_by_its_pairs_and_not_its_name() {
    assert_eq!(
        words(".Pair~EAEBEAAQAAAAE~_sum~R2C6~R3C6"),
        ["Black dot with a number: one digit is that many times the other."]
    );
    assert_eq!(
        words(".Shape~4x4.Pair~G~_~R1C1~R1C2"),
        ["Pointed line marked T1: each digit and the next are 1-2 or 1-3, in that order."]
    );
}

#[test]
fn what_was_read_as_many_tables_is_one_rule_again() {
    let grid = format!("[{}]", ["[{},{},{},{}]"; 4].join(","));
    let keys =
        r#""nonconsecutive":true,"difference":[{"cells":["R1C1","R1C2"]}],"boxindexer":[{"cells":["R3C3"]}]"#;
    let sentences = words(&format!(r#"{{"size":4,"grid":{grid},{keys}}}"#));
    assert_eq!(sentences.len(), 3, "{sentences:?}");
    assert!(sentences[0].starts_with("Cell marked box: "));
    assert_eq!(sentences[1], "Cells side by side with no dot between them never differ by 1.");
}

#[test]
fn lines_take_their_usual_colours_and_the_words_name_them() {
    let puzzle = puzzle(".Whisper~5~R1C1~R1C2.Renban~R2C1~R2C2.Diagonal~1");
    let colours = |palette| {
        let strokes = Drawing::of_rules(&puzzle, palette).marks.into_iter().filter_map(|mark| match mark {
            Mark::Path { stroke, .. } => stroke?.colour,
            Mark::Text { .. } => None,
        });
        Vec::from_iter(strokes.map(ninefold::Colour::name))
    };
    assert_eq!((colours(Palette::Usual), colours(Palette::Grey)), (vec!["green", "purple", "blue"], vec![]));
    let words = rules_in_words(&puzzle, Palette::Usual).join(" ").to_lowercase();
    assert!(colours(Palette::Usual).iter().all(|name| words.contains(&format!("{name} line"))), "{words}");
}

#[test]
fn a_picture_has_the_width_that_was_asked_for() {
    let svg = |size: &str| {
        size.parse().map(|size| Picture::new(&puzzle(".Shape~4x6"), None, Palette::Grey, Some(size)).to_svg())
    };
    for (size, start) in
        [("610", r#"width="610" height="410""#), (" 6.1 CM", r#"width="61mm" height="41mm""#)]
    {
        assert!(svg(size).unwrap().contains(start), "{size}");
    }
    assert_eq!(svg("2"), svg("50.8mm"));
    for size in ["", "mm", "-3", "0", "NaN", "inf", "1e9", "31px", "33in", "3 feet", "4x6", "é"] {
        assert!(svg(size).is_err(), "{size}");
    }
}

#[test]
fn a_setters_words_stay_text_in_a_picture() {
    let svg = Picture::new(&puzzle(".NFA~RJRhlA~_%3Cb%3E%26~R1C1~R1C9"), None, Palette::Usual, None).to_svg();
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"), "{svg}");
}
