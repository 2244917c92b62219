//! What could pass for another puzzle: a cut line, other symbols, a size, a map.

use ninefold::{Puzzle, Reader, Setting};

use crate::{A, B, INVALID, first_error, grid, lines, read};

#[test]
fn a_cut_last_line_is_no_small_puzzle() {
    let sparse = format!("{:.<81}", "..1.......2");
    for start in [16, 36] {
        for text in [format!("{A}\n{B}\n"), format!("id,puzzle\n1,{A}\n2,{B}\n3,")] {
            assert_eq!(read(format!("{text}{}", &sparse[..start])), [A, B, INVALID], "{text}");
        }
    }
    assert_eq!(read(format!("{A}\n{}\n", &sparse[..16])), [A, &sparse[..16]]);
    let small = "1.....3..4.....2";
    assert_eq!(read(format!("{A}\n{small}")), [A, INVALID]);
    for whole in [format!("{small}\n"), format!("2x2:{small}"), grid(small, " ").trim().into()] {
        assert_eq!(read(format!("{A}\n{whole}")), [A, small], "{whole}");
    }
}

/// `A` in other symbols, from 1 on.
fn spelled(symbols: &str) -> String {
    let symbol = |digit: u32| symbols.chars().nth(digit as usize - 1).unwrap();
    A.chars().map(|cell| cell.to_digit(10).map_or(cell, symbol)).collect()
}

#[test]
fn digits_from_0_and_a_wordokus_letters_ask_for_the_alphabet() {
    for symbols in ["012345678", "PLAYGROUN"] {
        let line = spelled(symbols);
        for text in
            [grid(&line, ""), grid(&line, " "), format!("{B}\n{B}\n{line}\n"), format!("puzzle\n{line}")]
        {
            assert_eq!(first_error(&text).needs(), Some(Setting::Alphabet), "{text}");
            let reader = Reader::new(text.as_bytes()).alphabet(symbols.parse().unwrap());
            assert_eq!(lines(&reader.read_all().unwrap()).pop().unwrap(), A, "{text}");
        }
    }
    assert_eq!(read(A.replacen('.', "0", 3)), [A]);
}

#[test]
fn a_line_may_give_the_size_above_a_grid() {
    for (size, above) in
        [(16, "16 16"), (16, "16x16"), (16, "16 4 4"), (16, "16"), (12, "12 12"), (25, "25,25")]
    {
        let rows = format!("{size} {}\n", "- ".repeat(size - 1))
            + &format!("1 {}\n", "- ".repeat(size - 1)).repeat(size - 1);
        assert_eq!(
            read(format!("{above}\n{rows}\n{above}\n{rows}")),
            [read(&rows), read(&rows)].concat(),
            "{above}"
        );
    }
    assert_eq!(read("12 34\n34 12\n21 43\n43 21"), ["1234341221434321"]);
}

#[test]
fn a_map_under_a_grid_is_its_regions() {
    let map = "111222333111222333114222333144555666444555666444555669777888699777888999777888999";
    let jigsaw = format!("{A} {map}").parse::<Puzzle>().unwrap().to_string();
    let lettered: String = map.bytes().map(|region| char::from(region + 16)).collect();
    for (map, between, gap) in [(map, " ", ""), (map, "", "\n"), (&*lettered, "", "\n"), (&lettered, " ", "")]
    {
        assert_eq!(read(format!("{}{gap}{}", grid(A, between), grid(map, between))), [&*jigsaw], "{map}");
        assert!(
            first_error(&format!("{}Regions\n{}", grid(A, between), grid(map, between)))
                .reason()
                .contains("map")
        );
    }
}
