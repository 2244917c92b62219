//! An input is never lost to the output.

use std::fs;

use crate::common::*;

const COMMANDS: [&str; 12] = [
    "solve",
    "count",
    "check",
    "candidates",
    "convert",
    "hint",
    "explain",
    "rate",
    "minimize",
    "canonical",
    "shuffle",
    "score",
];

/// Runs a command on a file and into it. Returns the new text, or nothing if it was refused.
#[track_caller]
fn in_place(name: &str, old: impl AsRef<[u8]>, args: &[&str]) -> Option<String> {
    let folder = Folder::new();
    let file = folder.file(name, &old);
    let run = run(&[args, &[&file, "-o", &file]].concat());
    assert_eq!(folder.file_count(), 1);
    if run.status < 2 {
        return Some(fs::read_to_string(file).unwrap());
    }
    run.exits(2).says("write to another file");
    assert!(fs::read(file).unwrap() == old.as_ref(), "{args:?}");
    None
}

#[test]
fn every_command_keeps_a_table_whole_or_refuses() {
    let rows = ["name,grid,reply".into(), format!("ash,{UNIQUE},{SOLUTION}"), format!("elm,{MULTIPLE},")];
    let old = rows.join("\n");
    for command in COMMANDS {
        let new = in_place("trees.csv", &old, &[command]);
        assert_eq!(new.is_none(), command == "shuffle", "{command}");
        for new in new.iter() {
            assert_eq!(new.lines().zip(&rows).filter(|(new, old)| new.starts_with(*old)).count(), 3, "{new}");
        }
        for format in ["line", "grid"] {
            assert_eq!(in_place("trees.csv", &old, &[command, "-f", format]), None, "{command} {format}");
        }
    }
}

#[test]
fn lines_are_replaced_only_by_what_has_them() {
    let old = format!("{UNIQUE}\n{} Monday\n", MULTIPLE.replace('.', "0")).repeat(2000);
    for format in ["json", "csv"] {
        let new = in_place("a.txt", &old, &["solve", "-f", format]).unwrap();
        assert!([UNIQUE, SOLUTION, MULTIPLE, "Monday"].iter().all(|it| new.matches(it).count() == 2000));
    }
    assert_eq!(in_place("a.txt", &old, &["convert"]), None);
    assert_eq!(in_place("a.txt", UNIQUE.replace('.', "0"), &["convert"]), Some(format!("{UNIQUE}\n")));
    for args in [&["solve"][..], &["minimize", "-f", "json"], &["canonical", "--dedupe", "-f", "csv"]] {
        assert_eq!(in_place("a.txt", format!("{UNIQUE}\n{UNIQUE}\n"), args), None, "{args:?}");
    }
}

#[test]
fn what_belongs_to_no_record_is_kept_too() {
    for old in [
        format!("# Collected in spring\n\n{UNIQUE}\n"),
        format!("{UNIQUE}\n\nThe end\n"),
        format!(r#"{{"licence":"CC0","easy":["{UNIQUE}"]}}"#),
        format!(r#"{{"question":"{UNIQUE}"}}"#),
    ] {
        assert_eq!(in_place("a.json", &old, &["solve"]), None, "{old}");
    }
}

#[test]
fn gzip_is_compared_unpacked() {
    let folder = Folder::new();
    let file = folder.path("a.csv.gz");
    pipe(format!("id,puzzle\nfir,{UNIQUE}\n"), &["convert", "-o", &file]).exits(0);
    run(&["convert", &file, "-f", "line", "-o", &file]).exits(2).says(r#"its "id" would be lost"#);
    run(&["solve", &file, "-o", &file]).exits(0);
    let extra = &run(&["convert", &file, "-f", "json"]).objects()[0]["extra"];
    assert_eq!([&extra["id"], &extra["solution"]], ["fir", SOLUTION]);
}

#[cfg(unix)]
#[test]
fn an_input_is_known_under_any_name_and_option() {
    let folder = Folder::new();
    let old = format!("{UNIQUE}\n");
    let file = folder.file("f.svg", &old);
    fs::hard_link(&file, folder.path("hard")).unwrap();
    std::os::unix::fs::symlink("f.svg", folder.path("soft")).unwrap();
    for line in [
        "count f.svg -o ./f.svg",
        "count f.svg -o hard",
        "count f.svg -o soft",
        "count soft -o f.svg",
        "count -o f.svg < f.svg",
        "count $1 - -o f.svg < hard",
        "solve f.svg >> f.svg",
        "convert f.svg -f json >> hard",
        "solve < f.svg >> f.svg",
        "solve f.svg 1<> f.svg",
        "solve f.svg -f csv -o /dev/stdout >> f.svg",
        "hint $1 --original f.svg -f json -o f.svg",
        "hint $1 --original - -o f.svg < f.svg",
        "hint $1 --original f.svg >> f.svg",
        "canonical $1 --against soft -f csv -o f.svg",
        "canonical $1 --against f.svg >> f.svg",
        "print hard -o f.svg",
        "print -o f.svg < f.svg",
        "print $1 --font soft -o f.svg",
        "solve $1 -o /dev/stdout >> f.svg",
    ] {
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("\"$0\" {line}"), env!("CARGO_BIN_EXE_ninefold"), UNIQUE])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        let found = (output.status.code(), fs::read_to_string(&file).unwrap());
        if line.starts_with("solve $1") {
            assert_eq!(found, (Some(0), format!("{old}{SOLUTION}\n")), "it is no input");
        } else {
            assert_eq!(found, (Some(2), old.clone()), "{line}");
            assert!(String::from_utf8_lossy(&output.stderr).contains("is an input"), "{line}");
        }
    }
}
