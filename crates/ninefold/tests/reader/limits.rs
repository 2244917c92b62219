//! Very large and very odd inputs. A step that took quadratic time would make these hang.

use std::io::{self, Read};

use ninefold::Reader;

use crate::{A, B, INVALID, first_error, read, records};

const LIMIT: usize = 1 << 20;

#[test]
fn a_line_over_the_limit_is_one_error() {
    let input = format!("{A}\n{}\n{B}\n", "1".repeat(3 * LIMIT));
    assert_eq!(read(&input), [A, INVALID, B]);
    assert!(first_error(&input).reason().contains("limit of 1 MiB"));
}

#[test]
fn a_json_record_over_the_limit_is_one_error() {
    let input = format!("{{\"note\":\"{}\",\"puzzle\":\"{A}\"}}\n{{\"puzzle\":\"{B}\"}}", "a".repeat(LIMIT));
    assert_eq!(read(&input), [INVALID, B]);
    assert!(first_error(&input).reason().contains("limit of 1 MiB"));
}

#[test]
fn a_string_over_the_limit_costs_only_its_own_record() {
    let long = "a".repeat(LIMIT + 9);
    let records = format!(r#"[{{"puzzle":"{A}"}},{{"puzzle":"{A}","reply":"{long}"}},{{"puzzle":"{B}"}}]"#);
    let columns = format!(r#"{{"puzzle":["{A}","{A}","{B}"],"reply":["","{long}",""]}}"#);
    let cut_rules = format!(r#"["{A}",".AntiKing{}","{B}"]"#, ".".repeat(LIMIT));
    for input in [records, columns, cut_rules] {
        assert_eq!(read(&input), [A, INVALID, B], "{input:.200}");
    }
}

#[test]
fn nesting_stops_at_64() {
    let nested = |depth| format!("{}\"{A}\"{}\n{B}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(read(nested(64)), [A, B]);
    assert_eq!(read(nested(65)), [INVALID, B]);
    assert!(first_error(&nested(LIMIT)).reason().contains("limit of 64"));
}

#[test]
fn a_json_array_on_one_line_can_be_any_length() {
    for item in [format!("\"{A}\""), format!(r#"{{"id":"é","puzzle":"{A}"}}"#)] {
        let items = vec![item; 30_000].join(",");
        for input in [format!("[{items}]"), format!(r#"{{"puzzles":[{items}],"count":30000}}"#)] {
            assert!(read(input) == vec![A; 30_000]);
        }
    }
}

#[test]
fn binary_data_is_refused_without_reading_it_all() {
    let error = Reader::new(io::repeat(0).take(u64::MAX)).read_all().unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidData);

    for seed in 1..200_u64 {
        let states =
            std::iter::successors(Some(seed), |state| Some(state.wrapping_mul(0x5851_f42d_4c95_7f2d) ^ 1));
        let noise: Vec<u8> = states.skip(9).take(1 << 16).map(|state| (state >> 56) as u8).collect();
        let input = [format!("{A}\n").as_bytes(), &noise].concat();
        let mut rest = &input[..];
        assert_eq!(Reader::new(&mut rest).read_all().unwrap_err().kind(), io::ErrorKind::InvalidData);
        assert!(rest.len() > 50_000);
        assert!(Reader::new(&[b"a\0", &noise[..]].concat()[..]).read_all().is_err(), "it starts like UTF-16");
    }
}

#[test]
fn a_few_control_characters_are_still_text() {
    let coloured = format!("\u{1b}[1mToday\u{1b}[0m\u{7}\u{c}\n{A}\n").repeat(500);
    assert_eq!(records(format!("{coloured}{}", "\0".repeat(4096))).puzzles().len(), 500);
}

#[test]
fn odd_input_under_the_limits_does_not_hide_the_next_puzzle() {
    let keys: String = (0..50_000).map(|key| format!("\"k{key}\":1,")).collect();
    for odd in [
        "1 ".repeat(400_000),
        ",".repeat(800_000),
        "1..23 ".repeat(150_000),
        "1\n".repeat(200_000),
        format!("[\n{}]", "[]\n".repeat(200_000)),
        format!("{{{keys}}}"),
    ] {
        let records = records(format!("{A}\n{odd}\n{B}\n"));
        assert_eq!(records.puzzles(), [A.parse().unwrap(), B.parse().unwrap()], "{}", &odd[..20]);
    }
}
