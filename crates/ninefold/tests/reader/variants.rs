//! The formats of variant Sudoku.

use ninefold::{Puzzle, Rules};

use super::{A, first_error, read, records};

const SMALL: &str = ".Shape~4x4.Cage~7~R1C1~R1C2.Thermo~R2C1~R2C2~R3C2.~R4C4_1_2.~R1C1_3";

/// An item of every type, as we write it, for a 9x9 grid.
pub const ITEMS: &str = "NoBoxes Diagonal~1 Diagonal~-1 Windoku DisjointSets AntiKnight AntiKing AntiConsecutive
    Jigsaw~000111222000111222000111222333444555333444555333444555666777888666777888666777888
    StrictKropki StrictXV ~R1C1_1_2 ~R1C1_4_4 ~R1C1 AllDifferent~R1C1~R5C5 Cage~7~R1C1~R1C2 Sum~-3_=_2_-1~R1C1~R1C2
    Sum~9~R1C1~R5C5 ContainAtLeast~1_2~R1C1~R1C2 ContainExact~1_1~R1C1~R5C5 Quad~R1C1~1~2 SameValues~2~R1C1~R5C5
    Indexing~R~R1C1 Indexing~C~R1C1 Thermo~R1C1~R1C2 Arrow~R1C1~R1C2~R1C3 PillArrow~2~R1C1~R1C2~R1C3~R1C4
    NumberArrow~2~R1C2~R1C1~R1C3~R1C4 DoubleArrow~R1C1~R1C2~R1C3 Whisper~4~R1C1~R1C2 Renban~R1C1~R1C2 Palindrome~R1C1~R5C5 Between~R1C1~R1C2~R1C3
    Lockout~4~R1C1~R1C2~R1C3 Entropic~R1C1~R1C2 Modular~3~R1C1~R1C2 Zipper~R1C1~R1C2~R1C3 RegionSumLine~R1C3~R2C4
    SumLine~10~R1C1~R1C2 SumLine~10~R1C1~R1C2~LOOP Lunchbox~3~R1C1~R1C2~R1C3 WhiteDot~R1C1~R1C2 BlackDot~R1C1~R1C2
    X~R1C1~R1C2 V~R1C1~R1C2 GreaterThan~R1C2~R1C1 Pair~Oj-_~~R1C1~R1C2 PairX~Oj~_a%2Eb%20%C3%A9~R1C1~R1C2
    LittleKiller~20~R2C1 Sandwich~0~C3 XSum~R3~10 Skyscraper~C2~~3 NumberedRoom~R9~1";

#[track_caller]
pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn every_item_is_written_as_it_was_read() {
    for item in ITEMS.split_whitespace() {
        let line = format!(".{item}.~R9C9_5");
        assert_eq!(puzzle(&line).to_string(), line);
        assert_eq!(item.parse::<Rules>().unwrap().to_string(), format!(".{item}"));
    }
}

#[test]
fn other_spellings_mean_the_same() {
    for (text, line) in [
        (".~r1c1_3.Shape~5x5~5.", ".Shape~5x5.NoBoxes.~R1C1_3"),
        (".Shape~16x16.~RgCA_16~RgCa_16", ".Shape~16x16.~RgCa_16"),
        (".~R1C1_3~R1C1_4", ".~R1C1_4_4.~R1C1_3"),
        (".Whisper~R1C1~R1C2.Cage~~R1C1", ".Whisper~5~R1C1~R1C2.Cage~0~R1C1"),
        ("..Cage~5~R1C1~R1C2~R1C2", ".Cage~0~R1C1~R1C2.Sum~5~R1C1~R1C2~R1C2"),
        (".XSum~R1~3~6", ".XSum~R1~3.XSum~R1~~6"),
        (".Binary~-B~_a~R1C1~R1C2~~R2C1~R2C2", ".Pair~_B~_a~R1C1~R1C2.Pair~_B~_a~R2C1~R2C2"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Diagonal%7E1", ".Diagonal~1"),
    ] {
        assert_eq!(puzzle(text), puzzle(line), "{text}");
    }
    assert_eq!(puzzle(".~R1C2_5").to_string(), format!(".5{}", ".".repeat(79)));
}

#[test]
fn rules_have_names() {
    for (name, items) in [
        ("Diagonal", ".Diagonal~1.Diagonal~-1"),
        ("windoku", ".Windoku"),
        ("disjoint", ".DisjointSets"),
        ("Anti Knight", ".AntiKnight"),
        ("anti-king.NON-CONSECUTIVE", ".AntiKing.AntiConsecutive"),
    ] {
        assert_eq!(name.parse::<Rules>().unwrap().to_string(), items);
    }
    assert!("anti-queen".parse::<Rules>().unwrap_err().to_string().contains("queen"));
}

#[test]
fn what_a_string_cannot_mean_is_named() {
    for (text, cause) in [
        (".Var~A~shade~5000", "limit of 2000"),
        (".Regex~%28%31~R1C1", "pattern cannot be read"),
        (".Regex~%28%2E{999}){999}~R1C1", "too large"),
        (".NFA~_w~_~R1C1", "damaged"),
        (".Or.Cage~3~R1C1", "no End"),
        (".Cage~3~R1C1.End", "an End has no"),
        (".Or.AntiKing.End", "whole grid"),
        (&format!("{}{}", ".Or".repeat(40), ".End".repeat(40)), "limit of 32"),
        (".Replicate~_A_.Thermo~R1C1~R1C9.End", "cannot be copied"),
        (&".Replicate~_____________.~R1C1_1_2.End".repeat(700), "limit of 50000"),
        (".Shape~4x17", "1x1 to 16x16"),
        (".Shape~9x9~2-10", "start at 0 or 1"),
        (".Shape~9x9~~Rare", "Raw"),
        (".Shape~4x4.Shape~6x6", "two different"),
        (".Shape~4x4.~R5C1_1", "outside"),
        (".Shape~4x4.~R1C1_5", "r1c1 needs digits from 1 to 4"),
        (".Cage~x~R1C1", "'x'"),
        (".Thermo~R1C1~R1C", "'R1C'"),
    ] {
        assert!(first_error(text).reason().contains(cause), "{text}: {}", first_error(text));
    }
}

#[test]
fn a_variants_line_reads_wherever_a_puzzle_does() {
    for line in [SMALL, ".AntiKnight"] {
        for text in [
            format!("{line}\n{A}\n"),
            format!("Monday {line} hard\n{A}\n"),
            format!("id,puzzle\n1,{line}\n2,{A}\n"),
            format!("name\tpuzzle\nOne of 2\t{line}\nTwo\t{A}\n"),
            format!("{line},easy\n{A},easy\n"),
            format!("{{\"puzzle\":\"{line}\"}}\n{{\"puzzle\":\"{A}\"}}\n"),
            format!("[\"{line}\", \"{A}\"]"),
        ] {
            assert_eq!(read(&text), [line, A], "{text}");
        }
    }
}

#[test]
fn an_answer_has_its_puzzles_shape() {
    let answer = "1234523451345124512351234";
    let records = records(format!("puzzle,solution\n.Shape~5x5.~R1C1_1,{answer}\n"));
    let record = records.iter().next().unwrap();
    let read = record.answer().unwrap().unwrap();
    assert_eq!((read.shape(), read.to_string()), (record.puzzle().unwrap().shape(), answer.into()));
}

fn warnings(text: &str) -> Vec<bool> {
    records(text).iter().map(|record| record.warning().is_some()).collect()
}

#[test]
fn a_string_may_have_an_item_on_each_line() {
    let spread = SMALL.replace('.', "\n.");
    let remarked = SMALL.replace('.', "\r\n# Sudoku, by \"me\r\n  .");
    let titled = format!("My killer\n# puzzle, solution{spread}");
    for text in [&spread, &remarked, &titled, &spread.replace("~R2C2", "\n~R2C2")] {
        assert_eq!((read(text), warnings(text)), (vec![SMALL.into()], vec![false]), "{text}");
    }
    assert_eq!(read(format!("{spread}\n{spread}\n{A}")), [SMALL, SMALL, A]);
    assert_eq!(puzzle(".~R1C1_1\n.~R2C2_2"), puzzle(".~R1C1_1~R2C2_2"));
    let nests = [".Or.Cage~3~R1C1.Cage~4~R1C1.End", ".Or.Cage~3~R5C5.And.Cage~4~R5C5.Cage~1~R1C2.End.End"];
    for text in [nests.concat().replace('.', "\n."), nests.join("\n")] {
        assert_eq!((read(&text), warnings(&text)), (vec![nests.concat()], vec![false]), "{text}");
    }
    assert!(
        first_error(&format!(".AntiKing{}", "\n.Cage~3~R1C1".repeat(100_000))).reason().contains("1 MiB")
    );
}

const KILLER: &str = ".Cage~9~R1C1~R1C2.Cage~11~R8C8~R9C8";
const THERMO: &str = ".Thermo~R5C5~R5C6.Thermo~R7C1~R8C2.~R2C2_6";

#[test]
fn lines_that_cannot_be_one_string_are_a_list() {
    let marks =
        |row: u8| format!(".~R9C9_3_4{}", String::from_iter((1..=9).map(|n| format!("~R{row}C{n}_1_2"))));
    for lines in [
        vec![SMALL, SMALL],
        vec![".AntiKnight", ".AntiKnight"],
        vec![SMALL, KILLER, SMALL, KILLER, THERMO],
        vec![KILLER, SMALL],
        vec![KILLER, THERMO, ".Cage~4~R1C1~R2C1.Cage~5~R4C4~R4C5"],
        vec![THERMO, ".AntiKing.~R3C3_1"],
        vec![".AntiKing.Thermo~R1C1~R1C2", ".AntiKing.Arrow~R1C1~R1C2"],
        vec![".Sandwich~5~R1.Sandwich~9~C2", ".Sandwich~7~R1.Sandwich~8~C4"],
        vec![&marks(1), &marks(2)],
        [KILLER, THERMO].repeat(20_000),
    ] {
        for between in ["\n", "\r\n\r\n# Next\r\n"] {
            let text = lines.join(between);
            assert!(read(&text) == lines && !warnings(&text).contains(&true), "{:?}", &lines[..2]);
        }
    }
}

#[test]
fn lines_that_may_be_one_string_or_several_are_in_doubt() {
    let cut = format!("{KILLER}\n{}", THERMO.replace("~R5C6", "\n~R5C6"));
    assert!(records(&cut).len() == 1 && first_error(&cut).reason().contains("one puzzle or several"));
    for text in [format!(".AntiKing\n\n{THERMO}"), format!(".Shape~9x9{KILLER}\n.Windoku")] {
        assert_eq!(warnings(&text), [true, true], "{text}");
    }
    let spread_in_a_list = format!("{THERMO}\n.AntiKing\n.Cage~3~R1C1\n{THERMO}");
    assert_eq!(first_error(&spread_in_a_list).line(), 2);
    assert_eq!(warnings(&format!(".AntiKing\n{THERMO}\n{THERMO}")), [true, false, false]);
    assert_eq!(read(format!(".Shape~9x9{KILLER}\n.Shape~9x9{THERMO}")), [KILLER, THERMO]);
}

#[test]
fn long_lines_in_doubt_stand_only_if_each_has_one_solution() {
    let whole = puzzle(A).with_rules(&"~R1C1_5_6".parse().unwrap()).unwrap();
    let records = records(format!("{KILLER}\n{whole}"));
    let doubts =
        records.iter().map(|record| record.unread_rules(record.puzzle().unwrap().solve().ok().as_ref()));
    assert!(
        matches!(Vec::from_iter(doubts)[..], [Some(doubt), None] if doubt.contains("one puzzle or several"))
    );
}

#[test]
fn a_string_that_is_wrapped_at_any_width_is_whole_or_in_doubt() {
    let large = format!("{KILLER}.AntiKing.Whisper~5~R3C3~R3C4{THERMO}~R6C1_2");
    for (line, is_always_whole) in [(SMALL, true), (&large, false)] {
        for width in 16..line.len() {
            let pieces: Vec<&str> =
                line.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap()).collect();
            let text = pieces.join("\n");
            let records = records(&text);
            // A tail as short as `1_3` cannot be told from a title, so the item above it is found to be cut.
            let has_short_tail = pieces[pieces.len() - 1].len() < 7;
            let is_doubted = !records.is_empty()
                && records
                    .iter()
                    .all(|record| record.puzzle().is_err() || record.unread_rules(None).is_some());
            assert!(read(&text) == [line] || (is_doubted && (has_short_tail || !is_always_whole)), "{text}");
        }
    }
}

#[test]
fn an_unknown_rule_alone_on_a_line_is_named() {
    for rule in ["FogOfWar", "Xor"] {
        let above = format!(".{rule}\n{KILLER}");
        assert!(first_error(&above).reason().contains(rule) && warnings(&above)[1]);
        for text in [format!(".{rule}"), format!(".{rule}\n.Cage~9~R2C2"), format!(".AntiKing\n.{rule}")] {
            assert_eq!(records(&text).len(), 1, "{text}");
            assert!(first_error(&text).reason().contains(&format!("'{rule}'")), "{text}");
        }
    }
}

#[test]
fn a_later_clue_in_one_place_replaces_an_earlier_one_only_in_a_string() {
    for (earlier, later) in [
        (".Quad~R1C2~3", ".Quad~R1C2~4~1"),
        (".XSum~C2~~9", ".XSum~C2~~7"),
        (".LittleKiller~4~R8C1", ".LittleKiller~6~R8C1"),
    ] {
        let text = format!("{earlier}.Windoku{later}");
        assert_eq!((read(&text), warnings(&text)), (vec![format!(".Windoku{later}")], vec![true]));
        assert_eq!(warnings(&format!("{later}{later}")), [false]);
    }
    let with = |line: &str, rule: &str| puzzle(line).with_rules(&rule.parse().unwrap());
    assert_eq!(
        with(".Quad~R1C2~3", "Quad~R1C2~4").unwrap().to_string(),
        ".ContainAtLeast~3~R1C2~R1C3~R2C2~R2C3.Quad~R1C2~4"
    );
    assert!(with(".XSum~C2~9", "XSum~C2~7").unwrap_err().to_string().contains("two different numbers"));
}

#[test]
fn an_outside_clues_row_or_column_is_in_decimal() {
    let line = ".Shape~16x16.Skyscraper~C16~~3.Sandwich~20~R11.XSum~R9~1";
    assert_eq!(read(line), [line]);
    assert_eq!(read(".Shape~16x16.Skyscraper~Cg~~3.Sandwich~20~Rb.XSum~R9~1"), [line]);
    assert!(first_error(".Shape~12x12.Sandwich~0~C13").reason().contains("outside"));
}

#[test]
fn a_collections_keys_are_warned_of() {
    for count in [1, 3, 600] {
        for item in [format!("\"{A}\""), format!("{{\"puzzle\":\"{A}\"}}")] {
            let list = format!("[{}]", vec![item.as_str(); count].join(","));
            for (text, is_warned) in [
                (r#"{"variant":"killer","puzzles":LIST}"#, true),
                (r#"{"meta":{"diagonal":true},"data":{"results":LIST}}"#, true),
                (r#"{"killer":LIST}"#, true),
                (r#"{"variant":"classic","diagonal":false,"puzzles":LIST}"#, false),
            ] {
                assert_eq!(warnings(&text.replace("LIST", &list)), vec![is_warned; count], "{text} {item}");
            }
            let mixed = format!(r#"[{{"type":"jigsaw","puzzles":{list}}},{{"puzzles":{list}}}]"#);
            assert_eq!(warnings(&mixed), [vec![true; count], vec![false; count]].concat(), "{item}");
            let late = format!(r#"{{"puzzles":{list},"variant":"killer"}}"#);
            assert!(warnings(&late)[0] || records(&late).passed_over()[0].reason().contains("killer"));
        }
    }
    assert_eq!(
        warnings(&format!(r#"{{"puzzle":["{A}","{A}"],"variant":["killer","classic"]}}"#)),
        [true, false]
    );
}

#[test]
fn a_label_with_a_comma_is_no_part_of_the_rules() {
    let records = records(format!("{SMALL} Monday, hard\n{SMALL} 2\n{SMALL} Tuesday\n"));
    assert_eq!(super::lines(&records), [SMALL; 3]);
    for spaced in [SMALL.replace(".Thermo", " .Thermo"), SMALL.replace("~R1C1_3", "~ R1C1_3")] {
        assert_eq!(read(format!("id,puzzle\n1,{spaced}\n")), [SMALL]);
    }
}
