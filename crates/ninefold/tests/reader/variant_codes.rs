//! Other programs' variants, and rules that cannot be read.

use ninefold::{Puzzle, Records};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::variants::{ITEMS, puzzle};
use super::{A, B, SOLUTION, first_error, read, records};

const MAP: &str = "111222233111222333111223333444555666444555666444555666777788999777888999778888999";
const REGIONS: &str =
    ".NoBoxes.Jigsaw~000111122000111222000112222333444555333444555333444555666677888666777888667777888";

fn fixtures() -> Vec<String> {
    let names = "jigsaw-map.txt jigsaw-link.txt killer-pointers.txt killer-sumocue.txt solo.txt fpuzzles.json iss.txt \
        fields.jsonl";
    names.split(' ').map(fixture).collect()
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/variants/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// An empty 4x4 grid with these keys.
fn fpuzzles(keys: &str) -> String {
    fpuzzles_of_size(4, keys)
}

fn fpuzzles_of_size(size: usize, keys: &str) -> String {
    let row = format!("[{}]", vec!["{}"; size].join(","));
    format!(r#"{{"size":{size},"grid":[{}],{keys}}}"#, vec![row; size].join(","))
}

fn warnings(records: &Records) -> Vec<bool> {
    records.iter().map(|record| record.warning().is_some()).collect()
}

#[test]
fn spaces_within_a_string_lose_no_rule() {
    let line = ".Shape~4x4.AntiKnight.Cage~7~R1C1~R1C2~R1C3.~R4C4_2";
    for (at, _) in line.match_indices(['.', '~']).skip(2) {
        for spaced in [at, at + 1].map(|at| format!("{} {}", &line[..at], &line[at..])) {
            for text in [spaced.clone(), format!("mine: {spaced} is hard"), format!("id,puzzle\n7,{spaced}")]
            {
                assert_eq!(read(&text), [line], "{text}");
            }
        }
    }
    assert_eq!(read(format!("Try {line}. It is hard")), [line]);
    assert_eq!(read(format!("{line} {line}")), [line, line]);
    assert!(first_error(&format!("{line}. AntiQueen")).reason().contains("AntiQueen"));
}

#[test]
fn a_string_that_is_wrapped_anywhere_is_never_misread_in_silence() {
    let line = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2~R2C3.~R4C4_1";
    for at in 1..line.len() {
        let text = format!("{}\n{}\n", &line[..at], &line[at..]);
        let records = records(&text);
        let is_told = !records.passed_over().is_empty()
            || records.iter().any(|record| record.puzzle().is_err() || record.warning().is_some());
        assert!(is_told || read(&text) == [line], "{text}");
    }
}

#[test]
fn clues_or_rules_beside_a_string_are_not_dropped_in_silence() {
    assert_eq!(warnings(&records(format!("{A} .Diagonal~1"))), [true]);
    assert_eq!(warnings(&records("Cage~7~R1C1 .Diagonal~1")), [true]);
    assert_eq!(warnings(&records("1............... .Shape~4x4.Thermo~R2C1~R2C2")), [true]);
    assert_eq!(warnings(&records("1............... .Shape~4x4.Thermo~R2C1~R2C2.~R1C1_1")), [false]);
}

#[test]
fn a_sum_under_another_name_is_refused() {
    let file = fpuzzles(r#""killercage":[{"cells":["R1C1","R1C2"],"sum":3}]"#);
    assert!(first_error(&file).reason().contains("'value', and not 'sum'"));
}

#[test]
fn a_jigsaw_is_its_clues_and_its_map() {
    let clues = format!(".1{}2.", ".".repeat(77));
    let line = format!("{REGIONS}.~R1C2_1~R9C8_2");
    let from_0 = &REGIONS[REGIONS.len() - 81..];
    let rows: Vec<&[u8]> = MAP.as_bytes().chunks(9).collect();
    let numbers: Vec<Vec<u8>> =
        rows.iter().map(|row| row.iter().map(|label| label - b'0').collect()).collect();
    for text in [
        fixture("jigsaw-map.txt"),
        fixture("jigsaw-link.txt"),
        format!("{clues}{MAP}"),
        format!("{clues},{MAP}"),
        format!("{clues}\t{MAP}"),
        format!("Monday {clues} {from_0}"),
        format!("id,puzzle,layout\n7,{clues},{MAP}"),
        format!(r#"{{"puzzle":"{clues}","regions":{numbers:?}}}"#),
    ] {
        let records = records(&text);
        assert_eq!((super::lines(&records), warnings(&records)), (vec![line.clone()], vec![false]), "{text}");
    }
    assert_eq!(read(format!("7\t{clues}\t{MAP}\n").repeat(300)), vec![line; 300]);
    assert_eq!(read(String::from_iter(MAP.bytes().map(|label| char::from(label + 16)))), [REGIONS]);
    assert_eq!(read(format!("{A} {SOLUTION}")), [A]);
    let rows: String = ('a'..='p').flat_map(|label| [label; 16]).collect();
    for clues in ["AP", "1G"] {
        assert!(
            read(format!("{clues}{}{rows}", ".".repeat(254)))[0].ends_with(".~R1C1_1~R1C2_16"),
            "{clues}"
        );
    }
    assert!(first_error(&format!("{clues} 2{}", &MAP[1..])).reason().contains("10 cells"));
}

#[test]
fn killers_and_solo_ids_are_read() {
    let pointers = fixture("killer-pointers.txt");
    for text in [&pointers, &format!("One {pointers}"), &format!("`{}`", pointers.trim())] {
        let line = &read(text)[0];
        assert!(line.starts_with(".Cage~15~R1C1~R1C2~R1C3.Cage~15~R1C4"), "{line}");
        assert!(line.ends_with("~R8C8~R9C2~R9C3~R9C4~R9C5~R9C6~R9C7~R9C8~R9C9"), "{line}");
    }
    assert!(first_error(&pointers.replacen('F', ">", 1)).reason().contains("go round"));
    assert!(first_error(&pointers.replacen('F', "^", 1)).reason().contains("out of the grid"));
    assert_eq!(read(fixture("killer-sumocue.txt")), [".Diagonal~1.Diagonal~-1.Cage~15~R1C1~R1C2"]);
    assert!(
        first_error(&fixture("killer-sumocue.txt").replacen("3841", "3585", 1)).reason().contains("two sums")
    );
    let solo = read(fixture("solo.txt"));
    assert!(solo[0].starts_with(".Shape~4x4.NoBoxes.Diagonal~1.Diagonal~-1.Jigsaw~"), "{solo:?}");
    assert!(solo[1].starts_with(".Shape~4x4.Cage~6~R1C1~R2C1"), "{solo:?}");
}

#[test]
fn each_key_of_fpuzzles_has_its_rule() {
    for (keys, items) in [
        (r#""nonconsecutive":true,"antiking":true"#, "AntiKing.AntiConsecutive"),
        (
            r#""nonconsecutive":true,"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"]}]"#,
            "BlackDot~R1C1~R1C2.StrictKropki",
        ),
        (r#""negative":["xv","foglight"],"xv":[{"cells":["R2C1","R2C2"],"value":""}]"#, "StrictXV"),
        (r#""even":[{"cell":"R1C1"}]"#, "~R1C1_2_4"),
        (
            r#""maximum":[{"cell":"R1C1"},{"cell":"R1C2"}]"#,
            "GreaterThan~R1C1~R2C1.GreaterThan~R1C2~R1C3~R2C2",
        ),
        (r#""minimum":[{"cell":"R1C1"}]"#, "GreaterThan~R1C2~R2C1~R1C1"),
        (r#""whispers":[{"lines":[["R1C1","R1C2"]]}]"#, "Whisper~2~R1C1~R1C2"),
        (r#""renban":[{"lines":[["R1C1","R1C2","R2C2","R1C1"]]}]"#, "Renban~R1C1~R1C2~R2C2"),
        (
            r#""arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C1"],["R1C1","R1C2"]]}]"#,
            "Arrow~R1C1~R2C1.Arrow~R1C1~R1C2",
        ),
        (r#""littlekillersum":[{"cell":"R0C2","direction":"DR","value":"5"}]"#, "LittleKiller~5~R2C4"),
        (r#""littlekillersum":[{"cell":"R0C2","direction":"DL","value":"3"}]"#, "Sum~3~R1C1"),
        (
            r#""sandwichsum":[{"cell":"R5C2","value":"0"}],"xsum":[{"cell":"R3C5","value":"7"}]"#,
            "Sandwich~0~C2.XSum~R3~~7",
        ),
    ] {
        assert_eq!(read(fpuzzles(keys)), [format!(".Shape~4x4.{items}")]);
    }
}

#[test]
fn fpuzzles_tables_mean_what_their_keys_do() {
    let answer = puzzle("1234341221434321");
    for (keys, fits) in [
        (r#""slowthermometer":[{"lines":[["R1C1","R2C3","R2C4"]]}]"#, true),
        (r#""slowthermometer":[{"lines":[["R1C2","R1C1"]]}]"#, false),
        (r#""nabner":[{"lines":[["R1C1","R1C3"]]}]"#, true),
        (r#""nabner":[{"lines":[["R1C1","R1C4","R1C2"]]}]"#, false),
        (r#""ratio":[{"cells":["R1C1","R2C1"],"value":"3"}]"#, true),
        (r#""difference":[{"cells":["R1C1","R2C1"],"value":"3"}]"#, false),
        (r#""boxindexer":[{"cells":["R1C1","R1C3","R3C1"]}]"#, true),
        (r#""boxindexer":[{"cells":["R2C3"]}],"negative":["ratio"]"#, false),
    ] {
        assert_eq!(puzzle(&fpuzzles(keys)).is_solved_by(&answer), fits, "{keys}");
    }
}

#[test]
fn a_size_may_be_text() {
    assert_eq!(
        read(fpuzzles_of_size(6, r#""antiking":true"#).replace(":6", r#":"6""#)),
        [".Shape~6x6.AntiKing"]
    );
}

#[test]
fn a_lockout_lines_gap_is_half_the_size() {
    for (size, gap) in [(6, 3), (7, 3), (8, 4), (12, 6)] {
        let read = puzzle(&fpuzzles_of_size(size, r#""lockout":[{"lines":[["R2C1","R2C2","R3C3"]]}]"#));
        assert!(read.to_string().ends_with(&format!(".Lockout~{gap}~R2C1~R2C2~R3C3")), "{read}");
        assert_eq!(puzzle(&read.to_fpuzzles().unwrap()), read);
    }
    assert!(puzzle(".Shape~6x6.Lockout~4~R2C1~R2C2~R3C3").to_fpuzzles().is_err());
}

/// Whether a puzzle can be solved with these givens, by the solver and by the checker alike.
fn allows(text: &str, givens: &str) -> bool {
    let given = puzzle(&format!("{}.{givens}", puzzle(text)));
    assert_eq!(given.solve_any().is_ok(), given.violations().is_empty(), "{given}");
    given.violations().is_empty()
}

#[test]
fn an_entropic_lines_middle_digits_are_the_odd_group() {
    for (size, groups) in [(5, "00122"), (7, "0011122"), (8, "00011222"), (10, "0001111222")] {
        let text = fpuzzles_of_size(size, r#""entropicline":[{"lines":[["R1C1","R1C2"]]}]"#);
        for (digit, pair) in (1..).zip(groups.as_bytes().windows(2)) {
            assert_eq!(allows(&text, &format!("~R1C1_{digit}~R1C2_{}", digit + 1)), pair[0] != pair[1]);
        }
    }
}

#[test]
fn a_pills_later_cell_is_one_figure_in_iss_and_may_be_two_in_fpuzzles() {
    let shaft = ["R2C3", "R3C4", "R4C5", "R5C6", "R6C7", "R7C8", "R8C9", "R9C9"];
    let iss = format!(".Shape~16x16.PillArrow~2~R1C1~R1C2~{}", shaft.join("~"));
    let keys =
        format!(r#""arrow":[{{"cells":["R1C1","R1C2"],"lines":[["R1C2","{}"]]}}]"#, shaft.join("\",\""));
    let (json, link) = (fpuzzles_of_size(16, &keys), puzzle(&iss).to_fpuzzles().unwrap());
    // The shaft's other cells make 105.
    for (first, second, last, in_iss, in_fpuzzles) in
        [(11, 1, 6, true, true), (10, 11, 6, false, false), (1, 11, 6, false, true), (1, 11, 7, false, false)]
    {
        let digits = shaft.iter().zip([16, 15, 16, 16, 15, 14, 13, last]);
        let givens = format!(
            "~R1C1_{first}~R1C2_{second}{}",
            String::from_iter(digits.map(|(cell, digit)| format!("~{cell}_{digit}")))
        );
        assert_eq!(
            [&iss, &link, &json].map(|text| allows(text, &givens)),
            [in_iss, in_iss, in_fpuzzles],
            "{givens}"
        );
    }
    assert_eq!(puzzle(&puzzle(&json).to_fpuzzles().unwrap()), puzzle(&json));
}

#[test]
fn cells_in_no_region_have_a_region_sum_in_iss_and_are_passed_over_in_fpuzzles() {
    let regions = ".Shape~5x5.NoBoxes.Jigsaw~0000011111222222222222222";
    let iss = format!("{regions}.RegionSumLine~R2C3~R3C3~R3C4");
    assert!(allows(&iss, "~R2C3_3~R3C3_1~R3C4_2") && !allows(&iss, "~R2C3_4~R3C3_1~R3C4_2"));
    assert!(puzzle(&iss).to_fpuzzles().unwrap_err().to_string().contains("region-sum"));
    let rows = ["0", "1", "null", "null", "null"]
        .map(|region| vec![format!(r#"{{"region":{region}}}"#); 5].join(","));
    let line = r#""regionsumline":[{"lines":[["R1C1","R2C2","R3C3","R2C4"]]}]"#;
    let json = format!(r#"{{"size":5,"grid":[[{}]],{line}}}"#, rows.join("],["));
    assert_eq!(read(json), [format!("{regions}.RegionSumLine~R1C1~R2C2~R2C4")]);
}

#[test]
fn a_link_that_we_write_reads_back() {
    let tall = puzzle(&format!("3x2:1{}", ".".repeat(35)));
    for own in
        [puzzle(A), tall, puzzle(REGIONS), puzzle(".Shape~7x7.~R1C1_7"), puzzle(&fixture("fpuzzles.json"))]
    {
        let link = own.to_fpuzzles().unwrap();
        assert_eq!(puzzle(&link), own);
        assert_eq!(puzzle(&link.replace("www.f-puzzles.com/?load=", "sudokupad.app/fpuz")), own);
    }
    for (line, rule) in
        [(".SumLine~5~R1C1~R1C2", "sum line"), (".AntiConsecutive.BlackDot~R1C1~R1C2", "non-consecutive")]
    {
        assert!(puzzle(line).to_fpuzzles().unwrap_err().to_string().contains(rule));
    }
}

#[test]
fn a_link_that_cannot_be_read_says_what_to_do() {
    for id in ["abc123", "sudoku/abc123"] {
        let link = format!("https://sudokupad.app/{id}");
        let error = first_error(&link);
        assert!(error.reason().contains("open https://sudokupad.app/api/puzzle/abc123"), "{error}");
        assert_eq!(read(format!("{A} {link}")), [A]);
        assert_eq!(read(format!("source,grid\n{link},{A}")), [A]);
    }
    let penpa = "https://opt-pan.github.io/penpa-edit/?m=solve&p=tVRNb9pAEL37V1R7noO/+PItTUMvlH5AFUWWhQxxghUbp2u7QUbkt2dm1mBsk0OlVquZnZ03+/zY";
    assert!(first_error(penpa).reason().contains("Penpa+"));
    assert_eq!(read(format!("{A} {penpa}")), [A]);
    let page = |name: &str| format!("https://www.sudokuwiki.org/{name}?bd={}", A.replace('.', "0"));
    assert!(read(page("SudokuX.aspx"))[0].starts_with(".Diagonal~1.Diagonal~-1.~R1C1_5"));
    assert!(first_error(&page("jigsaw.aspx")).reason().contains("jigmap"));
    assert!(first_error(&page("KillerSudoku.htm")).reason().contains("KillerSudoku"));
}

#[test]
fn fields_that_may_hold_rules_bring_a_warning() {
    let solution = puzzle(A).solve().unwrap();
    for (fields, warns, stands) in [
        (r#""killerCages":[{"sum":3}]"#, true, true),
        (r#""meta":{"diagonal":true}"#, true, true),
        (r#""type":"Killer9x9""#, true, true),
        (r#""variant":"X""#, true, true),
        (r#""rules":"Grey cells are odd.""#, true, false),
        (r#""visual_elements":"[{\"shape\":\"dot\"}]""#, true, false),
        (&format!(r#""rules":"Odd.","solution":"{}""#, SOLUTION.replace('5', "4")), true, true),
        (r#""rules":"Normal Sudoku rules apply.","cages":[],"diagonal":false"#, false, false),
        (r#""type":"9x9","region":"Europe","difficulty":"killer""#, false, false),
    ] {
        let records = records(format!(r#"{{"puzzle":"{A}",{fields}}}"#));
        let record = records.iter().next().unwrap();
        let warnings =
            (record.warning_given(None).is_some(), record.warning_given(Some(&solution)).is_some());
        assert_eq!(warnings, (warns, stands), "{fields}");
    }
    let table = format!("puzzle,variant\n{}{B},windoku\n", format!("{A},classic\n").repeat(200));
    assert_eq!(warnings(&records(table)), [vec![false; 200], vec![true]].concat());
}

/// Items in any mix, with their cells moved into a 4x4 grid.
fn small_variant() -> impl Strategy<Value = Option<Puzzle>> {
    let items: Vec<String> =
        ITEMS.split_whitespace().map(|item| item.replace("R5C5", "R3C3").replace("R9", "R4")).collect();
    prop::collection::vec(prop::sample::select(items), 1..4)
        .prop_map(|items| format!(".Shape~4x4.{}", items.join(".")).parse().ok())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn both_written_forms_keep_the_meaning(variant in small_variant()) {
        let Some(variant) = variant else { return Ok(()) };
        prop_assert_eq!(&puzzle(&variant.to_string()), &variant);
        if let Ok(link) = variant.to_fpuzzles() {
            let back = puzzle(&link);
            let both = back.rules().map_or(variant.clone(), |rules| variant.with_rules(rules).unwrap());
            let count = variant.count_solutions(1000);
            prop_assert_eq!((back.count_solutions(1000), both.count_solutions(1000)), (count, count), "{}", variant);
        }
    }

    #[test]
    fn a_damaged_code_is_refused_or_reads_back(
        text in prop::sample::select(fixtures()),
        slips in prop::collection::vec((any::<prop::sample::Index>(), "[0-9RC~_.,:<^a-z\"é-]{0,2}"), 1..4),
    ) {
        let mut symbols: Vec<String> = text.chars().map(String::from).collect();
        slips.into_iter().for_each(|(at, slip)| *at.get_mut(&mut symbols) = slip);
        for read in records(symbols.concat()).puzzles() {
            prop_assert_eq!(&puzzle(&read.to_string()), read);
            prop_assert!(read.to_fpuzzles().ok().is_none_or(|link| link.parse::<Puzzle>().is_ok()));
        }
    }
}
