//! `--output` replaces its file whole, or not at all.

use std::fs;
use std::io::Read;

use crate::common::*;

#[test]
fn the_name_chooses_the_format_unless_one_is_given() {
    let folder = Folder::new();
    let written = |name: &str, args: &[&str]| {
        run(&[args, &["--output", &folder.path(name)]].concat()).exits(0);
        let (bytes, mut text) = (fs::read(folder.path(name)).unwrap(), String::new());
        let unpacked = flate2::read::MultiGzDecoder::new(&bytes[..]).read_to_string(&mut text);
        unpacked.map_or_else(|_| String::from_utf8(bytes.clone()).unwrap(), |_| text)
    };
    for args in [&["solve", UNIQUE][..], &["convert", UNIQUE], &["shuffle", UNIQUE], &["generate"]] {
        for name in ["a.csv", "a.CSV", "a.csv.gz", "a.json.csv.GZ"] {
            assert!(written(name, args).starts_with("puzzle,"), "{name}");
            assert_eq!(written(name, &[args, &["-f", "line"]].concat()).len(), 82);
        }
        for name in ["a.json", "a.jsonl", "a.jsonl.gz"] {
            assert!(written(name, args).starts_with("{\"source\""), "{name}");
        }
        for name in ["csv", "a.csv.txt", "a.gz"] {
            assert_eq!(written(name, args).len(), 82, "{name}");
        }
    }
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

/// Signals a run that has made its draft and waits for input. Returns how it ended, and the file.
#[cfg(unix)]
fn signalled(signal: &str, is_ignored: bool) -> (std::process::ExitStatus, String) {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    let file = folder.file("a.txt", "old");
    // Under `nohup` or `&` the tests inherit ignored signals, which a shell cannot restore.
    let action = if is_ignored { "IGNORE" } else { "DEFAULT" };
    let script = format!("$SIG{{{signal}}} = '{action}'; exec @ARGV");
    let arguments = ["-e", &script, env!("CARGO_BIN_EXE_ninefold"), "solve", "--output", &file];
    let mut child = Command::new("perl").args(arguments).stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while folder.file_count() == 1 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    if is_ignored {
        stdin.write_all(UNIQUE.as_bytes()).unwrap();
        drop(stdin);
    }
    let status = child.wait().unwrap();
    assert_eq!(folder.file_count(), 1, "the draft was left");
    (status, fs::read_to_string(file).unwrap())
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_litter() {
    let (status, text) = signalled("INT", false);
    assert_eq!((status.code(), text.as_str()), (Some(130), "old"));
}

#[cfg(target_os = "linux")]
#[test]
fn other_signals_leave_no_litter_and_give_their_own_status() {
    use std::os::unix::process::ExitStatusExt;
    for (signal, number) in [("HUP", 1), ("TERM", 15)] {
        let (status, text) = signalled(signal, false);
        assert_eq!((status.signal(), text.as_str()), (Some(number), "old"));
    }
}

#[cfg(unix)]
#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT", "TERM"] {
        let (status, text) = signalled(signal, true);
        assert_eq!((status.code(), text.trim()), (Some(0), SOLUTION), "{signal}");
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_gzip_goes_by_the_name_typed() {
    let folder = Folder::new();
    let links = [("a.txt", "b"), ("b", "new.gz"), ("a.GZ", "new.txt"), ("circle", "circle")];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    // Once to make each target, and once to replace it.
    for link in ["a.txt", "a.GZ", "a.txt", "a.GZ"] {
        run(&["solve", UNIQUE, "--output", &folder.path(link)]).exits(0);
    }
    run(&["solve", UNIQUE, "--output", &folder.path("circle")]).exits(2).says("cannot write");
    assert_eq!(fs::read_to_string(folder.path("new.gz")).unwrap().trim(), SOLUTION);
    assert!(fs::read(folder.path("new.txt")).unwrap().starts_with(&[0x1f, 0x8b]));
    assert!(links.iter().all(|(link, _)| fs::read_link(folder.path(link)).is_ok()));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_owner_and_mode() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let folder = Folder::new();
    let file = folder.file("a.txt", "old");
    // Anyone but root has only their own to keep.
    let _ = chown(&file, Some(1234), Some(5678));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    let identity = || fs::metadata(&file).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = identity();
    run(&["solve", UNIQUE, "--output", &file]).exits(0);
    assert_eq!(identity(), before);
}

#[test]
fn a_name_that_ends_in_gz_is_compressed() {
    let folder = Folder::new();
    let (input, output) = (folder.file("a.txt", format!("{UNIQUE}\n").repeat(500)), folder.path("a.gz"));
    run(&["solve", &input, "--output", &output]).exits(0);
    assert!(fs::read(&output).unwrap().starts_with(&[0x1f, 0x8b]));
    assert!(run(&["convert", &output]).exits(0).lines() == [SOLUTION; 500]);
}
