use ninefold::{Puzzle, Rules};
use ninefold_draw::{Palette, rules_in_words, sentences};

use super::*;
use crate::Fonts;

fn language(file: impl AsRef<[u8]>) -> Result<Language, String> {
    Language::read(file.as_ref(), Lettering { fonts: &Fonts::new(None).unwrap(), needs_glyphs: true })
}

fn rules(line: &str, language: &Language) -> String {
    let sentences = sentences(&line.parse().unwrap(), Palette::Grey, &|phrase| language.say(phrase));
    Vec::from_iter(sentences.into_iter().map(|(_, sentence)| sentence)).join(" ")
}

/// Every kind of rule on several grids: as it is drawn, and spelt out inside another.
fn puzzles() -> Vec<String> {
    let grids = [
        "",
        ".Shape~6x6",
        ".Shape~12x12",
        ".Shape~4x6~9",
        ".Shape~9x9~0-9",
        ".Shape~8x8~9",
        ".NoBoxes",
        ".ChaosConstruction",
        ".Grids~R1C1~R7C7",
    ];
    let forms = [
        "Diagonal~-1",
        "Indexing~R~R1C1",
        "FullRankTies~any",
        "FullRankTies~none",
        "~R1C1_1_3_5_7_9",
        "~R1C1_2_4_6_8",
        "Sum~0_=_2_-1~R1C1~R1C2",
        "Sum~9~R1C1~R2C2~R3C1",
        "Cage~7~R1C1~R5C5",
        "Cage~0~R1C1~R1C2",
        "SameValues~2~R1C1~R5C5",
        "Thermo~R1C1~R1C3.Thermo~R2C1~R2C3",
        "Var~A~depth~1",
        "Var~B~~81",
        "Pair~EAEBEAAQAAAAE~~R2C6~R3C6~R4C6",
        "LookAndSay~112213~R1C1~R1C2~R1C3~R1C4",
        "Jigsaw~000000000111111111222222222333333333444444444555555555666666666777777777777777777",
    ];
    let mut items = Vec::from_iter(Rules::examples().chain(forms).map(String::from));
    let tables: [fn(u8, u8) -> bool; 9] = [
        |a, b| a == b,
        |a, b| a.abs_diff(b) == 2,
        |a, b| a == 3 * b || b == 3 * a,
        |a, b| a + b == 7,
        |a, b| a.abs_diff(b) >= 3,
        |a, b| a < b,
        |a, b| a <= b,
        |a, b| a * b == 6,
        |a, b| a == b * b,
    ];
    for (table, is_allowed) in tables.into_iter().flat_map(|table| [(table, true), (table, false)]) {
        let cells = [0, 1].map(|column| ninefold::Cell::new(0, column));
        let rule = Rules::new().pairs(ninefold::Shape::CLASSIC, cells, |a, b| table(a, b) == is_allowed);
        items.push(rule.to_string().trim_start_matches('.').into());
    }
    let lines = grids.iter().flat_map(|grid| {
        items
            .iter()
            .flat_map(move |item| [format!("{grid}.{item}"), format!("{grid}.Or.{item}.X~R1C1~R1C2.End")])
    });
    lines.filter(|line| line.parse::<Puzzle>().is_ok()).collect()
}

#[test]
fn every_rule_is_in_every_language() {
    let puzzles = puzzles();
    assert!(puzzles.len() > 800, "{}", puzzles.len());
    for (code, text) in BUILT_IN {
        let language = language(text).unwrap();
        assert_eq!(
            BTreeSet::from_iter(language.lines.keys().map(String::as_str)),
            BTreeSet::from_iter(PHRASES.clone())
        );
        for line in &puzzles {
            let text = rules(line, &language);
            assert!(
                !text.contains(" the ") && !text.contains(" and ") && !text.contains(" digit"),
                "{code}: {text}"
            );
        }
        assert_eq!(language.warnings(), [""; 0], "{code}");
    }
}

#[test]
fn english_translated_to_itself_is_unchanged() {
    let same = language(String::from_iter(PHRASES.iter().map(|it| format!("{it} = {it}\n")))).unwrap();
    for line in puzzles() {
        assert_eq!(rules(&line, &same), rules_in_words(&line.parse().unwrap(), Palette::Grey).join(" "));
    }
}

#[test]
fn numbers_and_lists_are_carried_over_and_a_setters_words_are_left_alone() {
    let german = language(BUILT_IN[0].1).unwrap();
    for (line, text) in [
        (".Renban~R1C1~R1C2", "Linie mit R (Renban): die Ziffern bilden"),
        (
            ".Sum~0_=_2_-1~R1C1~R1C2",
            "Felder r1c1 r1c2: die Ziffern, der Reihe nach mit 2 und -1 multipliziert, ergeben die Summe 0.",
        ),
        (".NFA~RJRhlA~_cell%20marked%20%7Bn%7D%20or%20X~R1C1~R1C9", "die Regel \"cell marked {n} or X\"."),
    ] {
        assert!(rules(line, &german).contains(text), "{}", rules(line, &german));
    }
}

#[test]
fn what_a_file_lacks_stays_english_with_a_warning() {
    let dutch = language("# Dutch\nPuzzle {n} = {n}e puzzel\nEasy =\nAnswer = Antwoord\n").unwrap();
    assert_eq!([dutch.say("Puzzle 7"), dutch.say("Easy")], ["7e puzzel", "Easy"]);
    assert_eq!(
        dutch.warnings(),
        [
            "line 4: no book has the phrase \"Answer\"",
            "these have no translation, and stay English: \"Easy\""
        ]
    );
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let text = "\u{feff}Easy=Łatwe\r\n\r\n  Answers \t=\tRozwiązania \rEasy = Łatwe";
    for bytes in [text.as_bytes().to_vec(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        let polish = language(bytes).unwrap();
        assert_eq!([polish.say("Easy"), polish.say("Answers")], ["Łatwe", "Rozwiązania"]);
    }
}

#[test]
fn a_malformed_file_is_refused_with_its_line() {
    for (file, fault) in [
        (&b"Easy = Leicht\nHard: Schwer"[..], "line 2: expected an English phrase"),
        (b"= Leicht", "line 1: expected"),
        (b"Answers = L\xf6sungen", "line 1: it is not UTF-8"),
        (b"Puzzle {n} = Nr.", "line 1: the translation must have the gaps of its English, once each: {n}"),
        (b"Puzzle {n} = Nr. {n} {", "line 1: the translation must have"),
        (b"Easy = {n}", "once each: none"),
        (b"Easy = A\n\nEasy = B", "line 3: \"Easy\" has another translation on line 1"),
        (b"Easy = \x1b[31m", "line 1: the translation contains the control character"),
        ("Easy = 易".as_bytes(), "line 1: the translation has '易'"),
        (b"", "no line translates"),
    ] {
        let error = language(file).err().unwrap();
        assert!(error.contains(fault), "{error}");
    }
}
