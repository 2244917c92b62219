//! Where puzzles come from.

use std::io::Write;

use flate2::write::GzEncoder;

use crate::common::*;

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn files_standard_input_and_arguments_mix_in_order() {
    let folder = Folder::new();
    let (file, dashes) = (folder.file("a.txt", UNIQUE), MULTIPLE.replace('.', "-"));
    assert_eq!(pipe(NONE, &["convert", &file, "-", &dashes]).exits(0).lines(), [UNIQUE, NONE, MULTIPLE]);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    assert_eq!(
        run(&["solve", "no-such-file.txt", UNIQUE]).exits(2).says("no-such-file.txt").lines(),
        [SOLUTION]
    );
}

#[test]
fn input_with_no_puzzle_is_an_error() {
    for input in ["", "# nothing\n", "id,puzzle\n"] {
        pipe(input, &["solve"]).exits(2).says("no puzzle found");
    }
    pipe(b"PK\x03\x04....", &["solve"]).exits(2).says("save it as CSV");
}

#[test]
fn an_error_points_at_its_place() {
    let line = UNIQUE.replacen('7', "q", 1);
    let failed = pipe(format!("{UNIQUE}\n{line}"), &["solve", "--quiet"]).exits(2);
    failed.says("<stdin>:2:5: error: r1c5 is 'q'").says(&format!("    {line}\n        ^"));
}

#[test]
fn gzip_is_told_by_its_content() {
    let members = [gzip(&format!("{UNIQUE}\n")), gzip(NONE)].concat();
    let folder = Folder::new();
    let converted = pipe(&members, &["convert", &folder.file("plain.txt", &members), "-"]).exits(0);
    assert_eq!(converted.lines(), [UNIQUE, NONE, UNIQUE, NONE]);
    pipe(&members[..members.len() - 12], &["convert"]).exits(2);
}
