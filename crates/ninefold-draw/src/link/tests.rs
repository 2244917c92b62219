use ninefold::{Reader, Rules};

use super::*;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn unpacked(link: &str) -> Value {
    let payload = link.split_once("/scl").or(link.split_once("load=")).unwrap().1;
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap()).unwrap())
        .unwrap()
}

#[test]
fn a_link_of_each_kind_of_rule_reads_back_as_the_same_puzzle() {
    let classic = [
        "1.....3..4.....2".into(),
        format!("G{}", ".".repeat(255)),
        "12.......".repeat(81),
        format!("3x2:1{}", ".".repeat(35)),
    ];
    for line in Rules::examples().map(|item| format!(".{item}")).chain(classic) {
        let puzzle = puzzle(&line);
        if puzzle.has_variables() || !puzzle.shape().is_latin() {
            assert!(Link::new().to_sudokupad(&puzzle).unwrap_err().to_string().contains("cannot carry"));
            continue;
        }
        for link in
            [Link::new().to_sudokupad(&puzzle).unwrap()].into_iter().chain(Link::new().to_fpuzzles(&puzzle))
        {
            let records = Reader::new(link.as_bytes()).read_all().unwrap();
            let record = records.only().unwrap();
            assert_eq!(
                (record.puzzle(), record.warning(), record.inferred()),
                (Ok(&puzzle), None, &[][..]),
                "{line}"
            );
        }
    }
}

#[test]
fn another_grid_is_refused_by_name() {
    for (line, name) in
        [(".Shape~4x6", "4x6"), (".Shape~9x9~0-8", "1 to its size"), (".Grids~R1C1~R7C7", "overlapping")]
    {
        for write in [Link::to_sudokupad, Link::to_fpuzzles] {
            assert!(write(&Link::new(), &puzzle(line)).unwrap_err().to_string().contains(name), "{line}");
        }
    }
}

#[test]
fn a_link_has_colours_words_and_details() {
    let puzzle = puzzle(".Shape~4x4.Whisper~3~R1C1~R2C1.~R1C1_1~R2C3_3~R3C2_4~R4C4_2");
    let link = Link::new().title("<b>\"Mine\"").author("A setter");
    let (pad, fpuzzles) =
        (unpacked(&link.to_sudokupad(&puzzle).unwrap()), unpacked(&link.to_fpuzzles(&puzzle).unwrap()));
    let words = "Normal sudoku rules apply.\nGreen line marked W and a number: each digit differs from the next by at least the number.";
    assert_eq!((&pad["metadata"]["rules"], &fpuzzles["ruleset"]), (&words.into(), &words.into()));
    assert_eq!(
        (&pad["lines"][0]["color"], &fpuzzles["line"][0]["outlineC"]),
        (&"#67E067".into(), &"#67E067".into())
    );
    assert_eq!((&pad["metadata"]["title"], &fpuzzles["author"]), (&"<b>\"Mine\"".into(), &"A setter".into()));
    assert_eq!(
        (&pad["metadata"]["solution"], &fpuzzles["solution"][1]),
        (&"1324423124133142".into(), &3.into())
    );
}

#[test]
fn a_link_that_was_edited_elsewhere_is_read_from_its_drawing() {
    let own = puzzle(".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R2C1_3~R3C1_2");
    let mut json = unpacked(&Link::new().to_sudokupad(&own).unwrap());
    json["metadata"]["title"] = "Renamed".into();
    assert_eq!(puzzle(&json.to_string()), own);
    json["cells"][2][2]["value"] = 4.into();
    json["cells"][3][3]["value"] = 1.into();
    assert_eq!(puzzle(&json.to_string()).to_string(), format!("{own}~R3C3_4~R4C4_1"));
}
