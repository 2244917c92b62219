use std::fs;

use ninefold::Rules;

use crate::common::{DAMAGED, Folder, MULTIPLE, SOLUTION, UNIQUE, pipe, run};
use crate::print::{read_pdf, texts, tool};

const WHISPER: &str = ".Whisper~5~R1C1~R1C2~R1C3";

#[track_caller]
fn drawn(puzzle: &str, name: &str, options: &[&str]) -> Vec<u8> {
    let folder = Folder::new();
    let run = run(&[&["draw", puzzle, "--output", &folder.path(name)], options].concat()).exits(0);
    assert_eq!(run.stderr, "");
    fs::read(folder.path(name)).unwrap()
}

fn svg(puzzle: &str, options: &[&str]) -> String {
    String::from_utf8(drawn(puzzle, "grid.svg", options)).unwrap()
}

#[test]
fn a_picture_has_only_its_grid() {
    assert_eq!(texts(&svg(UNIQUE, &[])).concat(), UNIQUE.replace('.', ""));
    assert_eq!(texts(&svg(UNIQUE, &["--answers"])).concat(), SOLUTION);
    assert!(svg(WHISPER, &[]).contains("#67e067") && !svg(WHISPER, &["--grey"]).contains("#67e067"));
    assert!(svg(UNIQUE, &["--size", "20mm"]).contains(r#"width="20mm" height="20mm""#));
}

#[test]
fn a_png_has_the_size_and_colours_that_were_asked_for() {
    // Its width, its type of colour, and whether it states its resolution.
    let about = |options: &[&str]| {
        let png = drawn(WHISPER, "grid.PNG", options);
        (u32::from_be_bytes(png[16..20].try_into().unwrap()), png[25], &png[37..41] == b"pHYs")
    };
    assert_eq!(about(&["--size", "500"]), (500, 2, false));
    assert_eq!(about(&["--size", "2in", "--grey"]), (600, 0, true));
    let folder = Folder::new();
    run(&["draw", ".Shape~16x1", "--size", "10000", "-o", &folder.path("tall.png")])
        .exits(2)
        .says("too large");
}

#[test]
fn a_png_reads_back_as_its_puzzle() {
    let folder = Folder::new();
    assert_eq!(run(&["convert", &folder.file("grid.png", drawn(UNIQUE, "grid.png", &[]))]).lines(), [UNIQUE]);
}

#[test]
#[ignore = "needs the tools qpdf and Poppler"]
fn a_pdf_is_one_sound_page_of_that_size() {
    let folder = Folder::new();
    let path =
        folder.file("grid.pdf", drawn(UNIQUE, "grid.pdf", &["--size", "1in", "--rule", &WHISPER[1..]]));
    assert_eq!(
        read_pdf(&path).matches(char::is_numeric).count(),
        UNIQUE.matches(char::is_numeric).count() + 1
    );
    assert!(tool("pdfinfo", &[&path]).contains("72 x 72 pts"));
}

#[test]
fn each_puzzle_gets_a_file_under_its_number() {
    let (folder, three) = (Folder::new(), format!("{UNIQUE}\n{MULTIPLE}\n{UNIQUE}\n"));
    pipe(&three, &["draw", "-o", &folder.path("one.svg")]).exits(2).says("put {n} in");
    pipe(format!("{three}{DAMAGED}\n"), &["draw", "-o", &folder.path("{n}.svg")]).exits(2).says(":4:");
    pipe(&three, &["draw", "-o", &folder.path("{n}.gif")]).exits(2).says(".svg, .png or .pdf");
    assert_eq!(folder.file_count(), 0);
    pipe(&three, &["draw", "--answers", "-o", &folder.path("{n}.svg")])
        .exits(1)
        .says("puzzle 2 has more than one");
    assert_eq!(
        [1, 2, 3].map(|number| fs::exists(folder.path(&format!("{number}.svg"))).unwrap()),
        [true, false, true]
    );
    assert!(run(&["draw", "--help"]).stdout.contains("'killer-{n}.png'"));
}

#[test]
fn every_kind_of_rule_makes_a_png() {
    let folder = Folder::new();
    let lines = String::from_iter(Rules::examples().map(|item| format!(".Shape~9x9.{item}\n")));
    pipe(lines, &["draw", "--size", "100", "-o", &folder.path("{n}.png")])
        .exits(0)
        .says("does not show all its rules");
    assert_eq!(folder.file_count(), Rules::examples().count());
}

#[test]
fn a_picture_is_not_drawn_over_its_input() {
    let (folder, png) = (Folder::new(), drawn(UNIQUE, "grid.png", &[]));
    let path = folder.file("1.png", &png);
    run(&["draw", &path, "--answers", "-o", &folder.path("{n}.png")]).exits(2).says("is an input");
    assert_eq!(fs::read(path).unwrap(), png);
}
