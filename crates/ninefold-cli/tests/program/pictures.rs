//! Pictures as inputs.

use std::fs;
use std::process::Command;

use crate::common::*;

/// It shows `UNIQUE`.
const PHOTO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/photo.jpg");
/// It shows `UNIQUE` with a player's 1 in r1c3, where a 4 belongs.
const MISTAKE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/mistake.png");

#[test]
fn a_picture_is_told_by_its_content_and_answered_as_its_line_is() {
    let (folder, photo) = (Folder::new(), fs::read(PHOTO).unwrap());
    let misnamed = folder.file("puzzle.txt", &photo);
    for command in ["solve", "count", "candidates", "convert", "hint", "explain", "rate", "canonical"] {
        assert_eq!(run(&[command, &misnamed]).exits(0).stdout, run(&[command, UNIQUE]).stdout, "{command}");
    }
    assert_eq!(pipe(photo, &["solve"]).exits(0).lines(), [SOLUTION]);
}

#[test]
fn only_a_picture_has_doubts() {
    let objects = run(&["solve", "--format", "json", PHOTO, UNIQUE, PHOTO]).exits(0).objects();
    let doubts: Vec<String> = objects.iter().map(|object| object["doubts"].to_string()).collect();
    assert_eq!(doubts, ["[]", "null", "[]"]);
}

#[test]
fn a_players_mistake_is_kept_and_doubted() {
    let checked = run(&["check", "--format", "json", "--quiet", MISTAKE]).exits(1).says("r1c3 as 1");
    let object = &checked.objects()[0];
    assert_eq!(object["puzzle"], format!("531{}", &UNIQUE[3..]));
    assert_eq!(object["doubts"][0].to_string(), r#"{"cell":"r1c3","digit":1}"#);
    assert_eq!(object["suspects"][0].to_string(), r#"{"cell":"r1c3","digit":4}"#);
    run(&["hint", MISTAKE, "--original", PHOTO]).says("r1c3 as 1");
}

#[test]
fn a_bad_picture_says_what_to_do_and_the_next_input_is_read() {
    let (folder, photo) = (Folder::new(), fs::read(PHOTO).unwrap());
    for (bytes, advice) in [
        (&photo[..photo.len() / 2], "save or download it again"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "export this one as JPEG"),
        (b"%PDF-1.7\n", "take a screenshot"),
    ] {
        let result = run(&["solve", &folder.file("bad", bytes), PHOTO]).exits(2).says(advice);
        assert_eq!(result.lines().last(), Some(&SOLUTION));
    }
}

#[test]
fn a_picture_is_not_replaced_by_its_answer() {
    let (folder, photo) = (Folder::new(), fs::read(PHOTO).unwrap());
    let path = folder.file("photo.jpg", &photo);
    run(&["solve", &path, "--output", &path]).exits(2).says("write to another file");
    assert_eq!(fs::read(path).unwrap(), photo);
}

#[test]
#[ignore = "needs pdftoppm"]
fn our_own_sheets_are_read_if_classic_and_refused_if_not() {
    let folder = Folder::new();
    let (pdf, png) = (folder.file("sheet.pdf", ""), folder.file("sheet.png", ""));
    let solve_sheet = |puzzle: &str| {
        run(&["print", puzzle, "--per-page", "1", "--output", &pdf]);
        let page = Command::new("pdftoppm").args(["-png", "-r", "70", "-singlefile", &pdf]).output().unwrap();
        fs::write(&png, page.stdout).unwrap();
        run(&["solve", &png])
    };
    assert_eq!(solve_sheet(UNIQUE).exits(0).lines(), [SOLUTION]);
    for (rules, marks) in [
        (".Diagonal~1", "a line along a diagonal"),
        (".Windoku", "shaded regions"),
        (".Cage~15~R2C1~R2C2~R2C3.Cage~20~R5C5~R6C5~R7C5~R8C5", "cages"),
        (".Thermo~R2C3~R2C4~R3C5~R4C5~R5C5", "lines through its cells"),
        (".Arrow~R5C5~R5C6~R4C7~R3C7~R2C7", "lines through its cells"),
        (".Renban~R7C1~R7C2~R7C3~R8C4~R9C4", "lines through its cells"),
        (".WhiteDot~R1C3~R1C4.BlackDot~R4C4~R5C4.X~R7C7~R7C8.V~R8C2~R9C2", "dots or signs"),
        (
            ".NoBoxes.Jigsaw~000011222000111222300111122333444552333444555633444555667777885666777888666778888",
            "irregular regions",
        ),
        (".AntiKnight", "thousands of solutions"),
    ] {
        let puzzle = format!("{rules}.~R1C1_5~R2C6_3~R4C8_7~R6C2_2~R8C8_1~R9C5_8");
        solve_sheet(&puzzle).exits(2).says(marks).says("variant");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_public_pictures_are_read_and_next_to_none_is_silently_wrong() {
    let labels = ["expected", "not-unique"].map(|name| data(&format!("pictures/{name}.tsv")));
    let labels = labels.map(|path| fs::read_to_string(path).unwrap()).concat();
    let (mut right, mut silently_wrong, total) = (0, 0, labels.lines().count());
    for line in labels.lines() {
        let [name, grid, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let path = data(&format!("pictures/{name}"));
        for object in run(&["convert", "--format", "json", path.to_str().unwrap()]).objects() {
            right += usize::from(object["puzzle"] == grid);
            silently_wrong += usize::from(object["puzzle"] != grid && object["warning"].is_null());
        }
    }
    assert!(
        100 * right >= 90 * total && 100 * silently_wrong <= total,
        "{right}, {silently_wrong} of {total}"
    );
}
