//! Contents, instructions and languages.

use super::*;

const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R1C3_3~R2C1_3~R3C1_2~R3C3_4~R4C4_1";

fn book() -> String {
    format!("{UNIQUE}\n\n{KILLER}\n\n{UNIQUE}\n\n{UNIQUE}\n")
}

#[test]
fn the_contents_name_the_page_on_which_each_part_starts() {
    let options =
        ["--contents", "--instructions", "--answers", "--sections", "--per-page", "1", "--first-page", "11"];
    let svg = svg(&format!("{UNIQUE}\n{UNIQUE}\n"), &options);
    let pages = pages(&svg);
    assert_eq!(
        words(pages[0]),
        ["Sudoku", "Contents", "How to play", "12", "Easy: Puzzles 1–2", "13", "Answers", "15", "11"]
    );
    assert_eq!([1, 2, 4].map(|page| words(pages[page])[1]), ["How to play", "Easy", "Answers"]);
}

#[test]
fn long_contents_count_their_own_pages() {
    let folder = Folder::new();
    let files = Vec::from_iter((0..40).map(|index| folder.file(&format!("Part_{index}.txt"), UNIQUE)));
    let files = Vec::from_iter(files.iter().map(String::as_str));
    let svg = svg("", &[&["--contents", "--sections", "--paper", "6x9"], &files[..]].concat());
    let (pages, all) = (pages(&svg), texts(&svg));
    let named: usize =
        all[all.iter().position(|&it| it == "Part 39: Puzzle 40").unwrap() + 1].parse().unwrap();
    assert!(named > 41 && named == pages.len() && words(pages[named - 1])[1] == "Part 39");
}

#[test]
fn the_instructions_have_each_kind_once_with_its_basic_rule() {
    let text = words(pages(&svg(&book(), &["--instructions"]))[0]).join(" ");
    let basic = |size| {
        format!(
            "Fill each empty cell with a digit from 1 to {size}, so that every row, column and box holds each digit once."
        )
    };
    let cage = "Dashed cage: its digits all differ and add up to the number.";
    assert_eq!(
        text,
        format!(
            "Sudoku How to play Sudoku Puzzles 1, 3–4 {} Killer Sudoku Puzzle 2 {} {cage}",
            basic(9),
            basic(4)
        )
    );
}

#[test]
fn a_translated_book_shares_no_words_with_the_english_one() {
    let options = ["--contents", "--instructions", "--answers", "--sections", "--language"];
    let english = svg(&book(), &[&options[..], &["en"]].concat());
    for (language, answers) in [("de", "Lösungen"), ("ES", "Soluciones"), ("fr", "Solutions")] {
        let translated = svg(&book(), &[&options[..], &[language]].concat());
        let (mut shared, own) = (words(&english), words(&translated));
        shared.retain(|line| own.contains(line) && *line != "Sudoku");
        assert!(shared.is_empty() && own.contains(&answers), "{shared:?}");
    }
}

#[test]
fn a_users_words_are_used_and_what_they_lack_is_named() {
    let folder = Folder::new();
    let print =
        |language: &str| run(&["print", UNIQUE, "--language", language, "-o", &folder.path("book.svg")]);
    print(&folder.file("bad.txt", "Easy = Licht\nPuzzle\n")).exits(2).says("bad.txt: line 2: expected");
    print("nl").exits(2).says("takes en, de, es, fr or a file");
    print(&folder.file("book.svg", "Easy = Licht")).exits(2).says("is an input");
    print(&folder.file("nl.txt", "Sudoku = Sudoku\nPuzzle {n} = <Puzzel> {n}\n"))
        .exits(0)
        .says("stay English: \"Easy\"");
    assert_eq!(
        words(&fs::read_to_string(folder.path("book.svg")).unwrap()),
        ["Sudoku", "&lt;Puzzel&gt; 1", "Easy"]
    );
}

#[test]
fn rules_that_would_crowd_out_their_grid_follow_it() {
    let digit = |cell: usize| usize::from(SOLUTION.as_bytes()[cell] - b'0');
    let sum = |(weight, cell): (usize, usize)| {
        format!(
            ".Sum~{}_=_{weight}_1~R1C1~R{}C{}",
            weight * digit(0) + digit(cell),
            cell / 9 + 1,
            cell % 9 + 1
        )
    };
    let rules: String = (2..40).flat_map(|weight| (1..10).map(move |cell| (weight, cell))).map(sum).collect();
    let svg = svg(SOLUTION, &["--paper", "6x9", "--rule", &rules]);
    let pages = pages(&svg);
    assert!(words(pages[0]).contains(&"The rules follow on the next page."));
    assert_eq!(
        String::from_iter(pages[1..].iter().map(|page| words(page).join(" "))).matches("multiplied").count(),
        rules_count(&rules)
    );
}

/// Sums that say the same share a sentence.
fn rules_count(rules: &str) -> usize {
    std::collections::BTreeSet::from_iter(rules.split(".Sum~").skip(1).map(|item| item.split('~').next()))
        .len()
}

#[test]
#[ignore = "needs the tools qpdf and Poppler"]
fn a_german_book_is_a_sound_pdf() {
    let folder = Folder::new();
    let path = folder.path("buch.pdf");
    let run = pipe(
        book(),
        &["print", "--language", "de", "--contents", "--instructions", "--answers", "-o", &path],
    );
    assert_eq!(run.exits(0).stderr, "");
    let text = read_pdf(&path);
    assert!(
        ["Inhalt", "Anleitung", "Rätsel 4", "Gestrichelter Käfig", "Lösungen"]
            .iter()
            .all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn one_large_grid_does_not_thin_out_every_page() {
    let samurai = run(&["generate", "--variant", "samurai", "--seed", "1"]).stdout;
    let svg = svg(&(format!("{UNIQUE}\n").repeat(12) + "\n" + &samurai), &["--answers"]);
    assert_eq!(pages(&svg).len(), (3 + 1) + (1 + 1));
}

#[test]
fn a_tag_that_each_puzzle_defines_is_not_in_the_instructions() {
    let svg = svg("1324423124133142", &["--instructions", "--rule", "Pair~G~_~R1C1~R1C2"]);
    let [instructions, sheet] = [0, 1].map(|page| words(pages(&svg)[page]).join(" "));
    assert!(!instructions.contains("T1") && instructions.contains("with the puzzle") && sheet.contains("T1"));
}
