//! Words in any script.

use std::fs;

use super::{read_pdf, svg, texts};
use crate::common::{Folder, UNIQUE, pipe, run};

const BOLD_FONT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ninefold-print/fonts/Arimo-Bold.ttf");

#[test]
fn a_title_comes_out_as_typed_or_is_refused() {
    assert_eq!(texts(&svg(UNIQUE, &["--title", "<数独> & (é)"]))[0], "&lt;数独&gt; &amp; (é)");
    // Each capital H is 0.722 of the size wide, and the width of what the font lacks is left to the viewer.
    let heading = |title| {
        svg(UNIQUE, &["--title", title]).lines().find(|line| line.starts_with("<text")).map(String::from)
    };
    assert!(heading("HH").unwrap().contains(r#"textLength="28.89""#));
    assert!(!heading("数独").unwrap().contains("textLength"));
    let folder = Folder::new();
    let print = |title, name| run(&["print", UNIQUE, "--title", title, "--output", &folder.path(name)]);
    print("数独", "a.pdf").exits(2).says("'数' (U+6570)").says("--font");
    print("a\nb", "a.pdf").exits(2).says("control character U+000A");
    print("a\u{1b}b", "a.svg").exits(2).says("control character U+001B");
    assert_eq!(folder.file_count(), 0);
}

#[test]
#[ignore = "needs the tools qpdf and Poppler"]
fn latin_greek_and_cyrillic_come_out_as_spelled() {
    let folder = Folder::new();
    let path = folder.path("book.pdf");
    let (title, labels) =
        ("Łódź Ἀθῆναι Їжак", ["Tiếng Việt", "Vie\u{323}\u{302}t Café Cafe\u{301}", "за\u{301}мок Ọ̀yọ́"]);
    let input: String = labels.iter().map(|label| format!("{UNIQUE} {label}\n")).collect();
    pipe(input, &["print", "--title", title, "--output", &path]).exits(0);
    let text = read_pdf(&path);
    assert!(labels.iter().chain([&title]).all(|words| text.contains(words)), "{text}");
}

#[test]
fn a_font_is_embedded_or_refused() {
    let folder = Folder::new();
    let path = folder.path("book.pdf");
    let print = |input: &str, font| pipe(input, &["print", "--font", font, "--output", &path]);
    let (missing, text) = (folder.path("missing.ttf"), folder.file("text.ttf", "not a font"));
    let cut = folder.file("cut.ttf", &fs::read(BOLD_FONT).unwrap()[..20_000]);
    print(UNIQUE, &missing).exits(2).says("missing.ttf: ");
    print(UNIQUE, &text).exits(2).says("text.ttf: expected a TrueType or OpenType font");
    print(UNIQUE, &cut).exits(2).says("cut.ttf: ");
    print(&format!("{UNIQUE} 数独"), BOLD_FONT)
        .exits(2)
        .says(":1: the label has '数' (U+6570), which Arimo lacks");
    assert_eq!(folder.file_count(), 2);
    print(UNIQUE, BOLD_FONT).exits(0);
    assert!(String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("/FontFile2"));
    assert_eq!(svg(UNIQUE, &["--font", BOLD_FONT]).matches("'Arimo'").count(), 4, "only words are set in it");
}

#[test]
#[ignore = "needs the tools qpdf and Poppler, and the font DejaVu Sans"]
fn right_to_left_text_reads_back_in_order() {
    let (font, folder) = ("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", Folder::new());
    let (path, title, label) = (folder.path("book.pdf"), "סודוקו קל", "سودوكو للأطفال");
    pipe(format!("{UNIQUE} {label}"), &["print", "--title", title, "--font", font, "--output", &path])
        .exits(0);
    let text = read_pdf(&path);
    assert!([title, label, "Puzzle 1"].iter().all(|words| text.contains(words)), "{text}");
}
