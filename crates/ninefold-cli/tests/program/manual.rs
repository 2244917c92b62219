//! The manual's `console` examples, typed into a shell.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::common::Folder;

/// Each command that follows a `$`, with the lines shown beneath it.
fn examples(page: &str) -> Vec<(&str, String)> {
    let (mut examples, mut lines) = (Vec::new(), page.lines());
    while lines.any(|line| line == "```console") {
        for line in lines.by_ref().take_while(|&line| line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, String::new())),
                None => examples.last_mut().expect("a command comes first").1 += &format!("{line}\n"),
            }
        }
    }
    examples
}

/// Both streams in the order written, as a terminal shows them.
fn type_in(command: &str, folder: &Folder) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", format!("{}:{}", program.display(), env::var("PATH").unwrap()))
        .env("NO_COLOR", "1")
        .env("NINEFOLD_SUDOKUPAD", "no address")
        .current_dir(folder.path(""))
        .stdin(Stdio::null())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn every_example_prints_what_it_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> = docs.filter(|path| path.extension().is_some_and(|it| it == "md")).collect();
    pages.push(root.join("README.md"));
    let mut count = 0;
    for path in pages {
        let (page, folder) = (fs::read_to_string(&path).unwrap(), Folder::new());
        fs::create_dir(folder.path("docs")).unwrap();
        fs::copy(root.join("docs/photo.jpg"), folder.path("docs/photo.jpg")).unwrap();
        assert_eq!(page.matches("```console").count(), page.matches("\n```console\n").count(), "{path:?}");
        for (command, shown) in examples(&page) {
            assert_eq!(type_in(command, &folder).trim_end(), shown.trim_end(), "{path:?}: {command}");
            count += 1;
        }
    }
    assert!(count >= 7, "only {count} examples were found");
}

#[test]
fn the_rule_that_it_shows_whole_is_the_one_in_the_source() {
    let page = include_str!("../../../../docs/variants.md");
    assert!(page.contains(include_str!("../../../ninefold/src/grid/rules/kinds/equal_sum.rs")));
}

#[test]
fn every_position_on_the_techniques_page_shows_its_technique() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/techniques.md");
    let (page, folder) = (fs::read_to_string(page).unwrap(), Folder::new());
    let lists: Vec<&str> = page.split("```").filter_map(|block| block.strip_prefix("text\n")).collect();
    assert_eq!(lists.len(), 3);
    for (list, options) in lists.into_iter().zip(["--style explainer", "--all", "--all --draft"]) {
        for (position, technique) in list.lines().map(|line| line.split_once("  ").unwrap()) {
            let steps = type_in(&format!("ninefold hint '{position}' {options}"), &folder);
            assert!(steps.contains(&format!("\t{technique}\t")), "{technique}: {steps}");
        }
    }
}
