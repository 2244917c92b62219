//! A setter's loop: `suggest`, the spare rules of `check`, `minimize --rules`, and a Samurai to start from.

use serde_json::json;

use crate::common::*;

#[test]
fn the_first_suggestion_settles_a_draft() {
    for (kind, start) in
        [("clue", "~R"), ("dot", "Dot~"), ("XV", "~R"), ("inequality", "Greater"), ("cage", "Cage~")]
    {
        let ranked = run(&["suggest", MULTIPLE, "--add", kind]).exits(0);
        let (count, item) = ranked.lines()[0].split_once('\t').unwrap();
        assert!(item.contains(start), "{item}");
        assert_eq!(run(&["count", MULTIPLE, "--rule", item]).lines(), [count]);
    }
    let found = run(&["suggest", MULTIPLE, "-f", "json"]).objects().remove(0);
    assert_eq!((&found["count"], &found["suggestions"][0]["count"]), (&json!(26), &json!(1)));
}

#[test]
fn a_draft_with_nothing_to_rank_is_told_why() {
    run(&["suggest", MULTIPLE, "--limit", "25"]).exits(1).says("more than 25 solutions");
    run(&["suggest", UNIQUE]).exits(0).says("nothing to add");
    assert_eq!(run(&["suggest", NONE]).exits(1).lines()[0], "none");
    run(&["suggest", UNIQUE, "--add", "arrow"]).exits(2).says("clue, dot, xv");
}

#[test]
fn spare_rules_are_named_and_dropped() {
    let check = |line: &str| run(&["check", line, "-f", "json"]).objects().remove(0);
    let draft = ".Shape~2x2.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2";
    let found = check(draft);
    assert_eq!(
        (&found["spare_rules"], &found["minimal"]),
        (&json!(["cage of 3: r1c1, r1c2"]), &json!(false))
    );
    let sentence = run(&["check", draft]).exits(0).stdout;
    assert!(sentence.contains("rules could go: [cage of 3: r1c1, r1c2]."), "{sentence}");
    assert!(run(&["minimize", draft]).stdout.contains("Cage"));
    assert_eq!(check(run(&["minimize", "--rules", draft]).exits(0).stdout.trim())["minimal"], true);
}

#[test]
fn a_samurai_is_made_and_solved() {
    let made = run(&["generate", "--variant", "samurai", "--seed", "1"]).exits(0).stdout;
    assert!(made.starts_with(".Grids~R1C1~R1C13~R7C7~R13C1~R13C13."), "{made}");
    assert_eq!(pipe(made, &["solve"]).exits(0).lines()[0].len(), 369);
    run(&["generate", "--variant", "samurai", "--box", "2x3"]).exits(2).says("five 9x9 grids");
}
