//! `generate`, `minimize` and `canonical`.

use crate::common::{Folder, MULTIPLE, SOLUTION, UNIQUE, pipe, run};

#[test]
fn generated_puzzles_rate_as_asked_on_any_thread_count() {
    let generate = |threads| {
        run(&["generate", "--count", "30", "--difficulty", "4.2-4.4", "--seed", "5", "--threads", threads])
            .exits(0)
    };
    let made = generate("1").stdout;
    assert_eq!(generate("3").stdout, made);
    let rated = pipe(&made, &["rate"]).exits(0);
    assert_eq!(
        rated.lines().iter().filter(|line| line.starts_with("4.2\t") || line.starts_with("4.4\t")).count(),
        30
    );
}

#[test]
fn the_seed_that_was_chosen_is_reported() {
    let first = run(&["generate", "--box", "2x3"]).exits(0);
    let seed = first.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&["generate", "--box", "2x3", "--seed", seed]).stdout, first.stdout);
}

#[test]
fn every_format_of_generate_reads_back() {
    let generate = |format| {
        run(&["generate", "--count", "3", "--seed", "1", "--difficulty", "easy", "--format", format]).stdout
    };
    for format in ["grid", "json", "csv"] {
        assert_eq!(pipe(generate(format), &["convert"]).exits(0).stdout, generate("line"));
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused_or_times_out() {
    run(&["generate", "--box", "5x5"]).exits(2).says("up to 16x16");
    run(&["generate", "--box", "2x2", "--difficulty", "expert"]).exits(2).says("up to 1.2");
    run(&["generate", "--difficulty", "11.8-11.9", "--timeout", "0.1"]).exits(1).says("gave up");
}

#[test]
fn clues_are_as_asked_and_too_few_puzzles_are_reported() {
    let made =
        run(&["generate", "-n", "20", "--clues", "36-40", "--symmetry", "Rotate-180", "-f", "json"]).exits(0);
    assert!(made.objects().iter().all(|object| (36..=40).contains(&object["clues"].as_u64().unwrap())));
    let all =
        run(&["generate", "--box", "2x2", "--clues", "16", "-n", "300"]).exits(1).says("made 288 puzzles");
    assert_eq!(all.lines().len(), 288);
    run(&["generate", "--box", "2x2", "--clues", "15", "--difficulty", "1.2"])
        .exits(1)
        .says("no such puzzle");
    run(&["generate", "--clues", "16"]).exits(2).says("fewer than 17");
    run(&["generate", "--clues", "many"]).exits(2).says("36-40");
}

#[test]
fn a_position_in_any_format_has_its_technique_as_the_hint() {
    for format in ["line", "grid", "json", "csv"] {
        let made = run(&["generate", "--technique", "naked pair", "--position", "--seed", "1", "-f", format])
            .exits(0);
        let hint = pipe(made.stdout, &["hint", "--style", "player", "--level", "technique"]).exits(0);
        assert!(hint.stdout.contains("Naked Pair"), "{format}: {}", hint.stdout);
    }
    run(&["generate", "--position"]).exits(2).says("--technique");
    run(&["generate", "--technique", "guessing"]).exits(2).says("x-wing");
}

#[test]
fn variants_have_one_solution_and_read_back_from_every_format() {
    for (option, name, item) in [
        ("--rule", "diagonal", "Diagonal"),
        ("--variant", "Killer", "Cage"),
        ("--variant", "jigsaw", "Jigsaw"),
    ] {
        let generate = |format, threads| {
            run(&[
                "generate",
                option,
                name,
                "--box",
                "2x3",
                "-n",
                "2",
                "--seed",
                "1",
                "-f",
                format,
                "--threads",
                threads,
            ])
            .exits(0)
            .stdout
        };
        let lines = generate("line", "1");
        assert!(lines.lines().all(|line| line.contains(item)), "{lines}");
        assert_eq!(pipe(&lines, &["count"]).exits(0).lines(), ["1", "1"]);
        for format in ["grid", "json", "csv"] {
            assert_eq!(pipe(generate(format, "3"), &["convert"]).exits(0).stdout, lines);
        }
    }
}

#[test]
fn minimize_leaves_only_needed_clues() {
    let minimal = run(&["minimize", SOLUTION, MULTIPLE]).exits(1);
    assert_eq!(minimal.lines()[1], "multiple");
    let checked = &run(&["check", minimal.lines()[0], "--format", "json"]).objects()[0];
    assert_eq!((checked["minimal"].as_bool(), checked["solution"].as_str()), (Some(true), Some(SOLUTION)));
}

#[test]
fn dedupe_keeps_the_first_of_each_class_across_files() {
    let (folder, turned): (_, String) = (Folder::new(), UNIQUE.chars().rev().collect());
    let train = folder.file("train.txt", format!("{MULTIPLE}\n{UNIQUE}\n"));
    let test = folder.file("test.txt", format!("{turned}\n").repeat(5000));
    assert_eq!(run(&["canonical", "--dedupe", &train, &test]).exits(0).lines(), [MULTIPLE, UNIQUE]);
    let objects = run(&["canonical", "--dedupe", &train, &test, "--format", "json"]).objects();
    assert!(objects[..2].iter().all(|object| object.get("duplicate_of").is_none()));
    assert!(
        objects[2..]
            .iter()
            .all(|object| object["duplicate_of"] == serde_json::json!({ "source": train, "line": 2 }))
    );
    assert_eq!(run(&["canonical", "1.....3..4.....2"]).exits(2).says("only 9x9").lines(), ["invalid"]);
}

#[test]
fn json_and_csv_have_the_solution() {
    let made =
        |format| run(&["generate", "--variant", "killer", "--box", "2x3", "--seed", "1", "--format", format]);
    let object = &made("json").objects()[0];
    let solved = run(&["solve", object["puzzle"].as_str().unwrap()]);
    assert_eq!(object["solution"], solved.lines()[0]);
    assert!(made("csv").stdout.ends_with(&format!(",{}", solved.stdout)));
}
