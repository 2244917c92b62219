//! `--output` replaces its file whole, or not at all.

use std::fs;

use crate::common::*;

#[test]
fn the_input_can_be_the_output() {
    let folder = Folder::new();
    let file = folder.file("a.txt", format!("{UNIQUE}\n").repeat(5000));
    assert_eq!(run(&["solve", &file, "--output", &file]).exits(0).stdout, "");
    assert!(fs::read_to_string(file).unwrap() == format!("{SOLUTION}\n").repeat(5000));
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = Folder::new();
    let old = format!("{UNIQUE}\n{DAMAGED}\n");
    let file = folder.file("a.txt", &old);
    run(&["solve", UNIQUE, "no-such-file.txt", "--output", &file]).exits(2).says("was not written");
    run(&["convert", &file, "--output", &file]).exits(2).says("was not written");
    assert_eq!((fs::read_to_string(file).unwrap(), folder.file_count()), (old, 1));
}

#[test]
fn a_missing_folder_is_named() {
    run(&["solve", UNIQUE, "--output", &Folder::new().path("missing/a.txt")]).exits(2).says("a.txt");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    run(&["solve", UNIQUE, "--output", "/dev/full"]).exits(2).says("cannot write /dev/full");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_litter() {
    let folder = Folder::new();
    let file = folder.file("a.txt", "old");
    let mut child = spawn(&["count", "--limit", "none", "--threads", "1", EMPTY, "--output", &file]);
    while folder.file_count() == 1 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    let interrupt = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((fs::read_to_string(file).unwrap(), folder.file_count()), ("old".into(), 1));
}

#[cfg(unix)]
#[test]
fn redirected_files_are_safe_too() {
    let folder = Folder::new();
    let old = format!("{UNIQUE}\n{DAMAGED}\n");
    let file = folder.file("a.txt", &old);
    let shell = |line: &str| {
        let arguments = ["-c", line, env!("CARGO_BIN_EXE_ninefold"), &file, UNIQUE];
        std::process::Command::new("sh").args(arguments).output().unwrap().status.code()
    };
    assert_eq!(shell(r#""$0" convert --output "$1" < "$1""#), Some(2));
    assert_eq!(shell(r#""$0" solve "$2" --output /dev/stdout >> "$1""#), Some(0));
    assert_eq!(fs::read_to_string(file).unwrap(), format!("{old}{SOLUTION}\n"));
}

#[test]
fn a_name_that_ends_in_gz_is_compressed() {
    let folder = Folder::new();
    let (input, output) = (folder.file("a.txt", format!("{UNIQUE}\n").repeat(500)), folder.path("a.gz"));
    run(&["solve", &input, "--output", &output]).exits(0);
    assert!(fs::read(&output).unwrap().starts_with(&[0x1f, 0x8b]));
    assert!(run(&["convert", &output]).exits(0).lines() == [SOLUTION; 500]);
}
