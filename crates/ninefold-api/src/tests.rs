use ninefold::Solver;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::results::*;
use crate::{Failure, Request, Verdict};

const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn reply(request: Value) -> Value {
    json!(crate::call(&serde_json::from_str(&request.to_string()).unwrap(), Solver::new()))
}

fn result(request: Value) -> Value {
    let mut reply = reply(request);
    assert_eq!(reply["error"], Value::Null);
    reply["result"].take()
}

fn spelled(line: &str, symbols: &str) -> String {
    let symbol =
        |cell: char| cell.to_digit(10).map_or(cell, |digit| symbols.as_bytes()[digit as usize - 1].into());
    line.chars().map(symbol).collect()
}

/// An f-puzzles file with a rule that it states only in words.
fn with_words(line: &str) -> String {
    let cell =
        |cell: char| cell.to_digit(10).map_or(json!({}), |digit| json!({ "value": digit, "given": true }));
    let cells: Vec<Value> = line.chars().map(cell).collect();
    json!({ "size": 4, "ruleset": "Digits on the moon are odd.", "grid": cells.chunks(4).collect::<Vec<_>>() }).to_string()
}

#[test]
fn an_odd_grid_is_told_in_values_and_names() {
    let puzzle = ".Shape~1x2~0-2.Var~A~~1.Thermo~R1C2~VA~R1C1.~R1C2_0";
    let ask =
        |call: &str, key: &str, value: Value| result(json!({ "call": call, "puzzle": puzzle, key: value }));
    assert_eq!(
        ask("solve", "variables", true.into()),
        json!({ "solution": "20", "variables": { "VA": [1] } })
    );
    assert_eq!(ask("candidates", "plain", true.into()), json!([[1, 2], [0]]));
    for answer in [json!("20"), json!([2, 0]), json!([[2, 0]])] {
        assert_eq!(ask("check", "answer", answer.clone())["answerCorrect"], true);
        assert_eq!(ask("score", "answer", answer)["answerCorrect"], true);
    }
    let grid = ask("grid", "box", Value::Null);
    assert_eq!(
        json!([grid["rows"], grid["columns"], grid["lowest"], grid["digits"]]),
        json!([1, 2, 0, [-1, 0]])
    );
    assert_eq!(grid["items"][1]["cells"][1], json!({ "row": -1, "column": -1, "variable": "VA" }));
    for call in ["hint", "explain", "rate", "shuffle", "canonical"] {
        assert_eq!(reply(json!({ "call": call, "puzzle": puzzle }))["error"]["verdict"], "invalid");
    }
}

#[test]
fn each_kind_of_failure_has_its_verdict() {
    for (puzzle, verdict) in
        [(".".repeat(81), "multiple"), (format!("1{}", &EASY[1..]), "none"), ("hello".into(), "invalid")]
    {
        for (call, quick) in [("solve", false), ("hint", false), ("rate", false), ("rate", true)] {
            assert_eq!(
                reply(json!({ "call": call, "puzzle": puzzle, "quick": quick }))["error"]["verdict"],
                verdict
            );
        }
    }
    let endless = serde_json::from_value(json!({ "call": "count", "puzzle": ".".repeat(81) })).unwrap();
    assert_eq!(
        crate::call(&endless, Solver::new().stop_when(|| true)).error.unwrap().verdict,
        Verdict::Timeout
    );
    assert_eq!(Failure::from(ninefold::LogicError::OutOfTechniques).verdict, Verdict::Unrated);
    for request in
        [json!({ "puzzle": EASY }), json!({ "call": "solve" }), json!({ "call": "read", "puzzle": [1] })]
    {
        assert_eq!(reply(request)["error"]["verdict"], "invalid");
    }
    assert!(serde_json::from_value::<Request>(json!({ "call": "count", "limt": 2 })).is_err());
}

#[test]
fn a_puzzle_is_text_digits_or_rows() {
    let rows = json!([[1, 0, 0, 0], [0, 0, 3, null], [0, 4, 0, 0], [0, 0, ".", 2]]);
    for puzzle in [json!("1.....3..4.....2"), json!([1, 0, 0, 0, 0, 0, 3, 0, 0, 4, 0, 0, 0, 0, 0, 2]), rows] {
        assert_eq!(result(json!({ "call": "solve", "puzzle": puzzle })), "1324423124133142");
    }
}

#[test]
fn rules_are_added_all_at_once() {
    let tall = format!("3x2:{}", ".".repeat(36));
    let count = |rules: [&str; 2]| reply(json!({ "call": "count", "puzzle": tall, "rules": rules }));
    let boxless = result(json!({ "call": "count", "puzzle": ".Shape~6x6.NoBoxes.AntiKing" }));
    for rule in ["disjoint", "windoku"] {
        assert_eq!(count(["anti-king", rule]), count([rule, "anti-king"]));
        assert_eq!(count(["anti-king", rule])["error"]["verdict"], "invalid");
    }
    assert_eq!(count(["anti-king", "NoBoxes"])["result"], boxless);
}

#[test]
fn check_and_score_read_an_answer_alike() {
    let wrong = format!("{}1", &SOLUTION[..80]);
    for symbols in ["123456789", "ABCDEFGHI", "012345678"] {
        let puzzle = spelled(EASY, symbols);
        let own = |line| spelled(line, symbols);
        let answers = [
            (SOLUTION.into(), true),
            (own(SOLUTION), true),
            (own(&wrong), false),
            (format!("It is {}.", own(SOLUTION)), true),
        ];
        for (answer, is_right) in answers {
            for call in ["check", "score"] {
                let found = reply(json!({ "call": call, "puzzle": puzzle, "answer": answer }));
                // Dots beside zeros may be refused, but never read two ways.
                if symbols != "012345678" || found["error"].is_null() {
                    assert_eq!(found["result"]["answerCorrect"], is_right, "{call} {answer} {found}");
                }
            }
        }
    }
}

#[test]
fn a_setter_is_told_what_to_add_and_what_can_go() {
    let suggest = |add: Value, limit: u64| {
        reply(json!({ "call": "suggest", "puzzle": ".Shape~2x2", "add": add, "limit": limit }))
    };
    assert_eq!(
        suggest(json!("inequality"), 2)["result"][0],
        json!({ "count": 1, "item": "GreaterThan~R1C1~R1C2" })
    );
    assert_eq!(suggest(json!(["clue", "dot"]), 1)["error"]["verdict"], "multiple");
    assert_eq!(suggest(json!("arrow"), 2)["error"]["verdict"], "invalid");
    let draft = ".Shape~2x2.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2";
    let check = |puzzle: &Value| reply(json!({ "call": "check", "puzzle": puzzle }))["result"].take();
    assert_eq!(check(&draft.into())["spareRules"], json!(["cage of 3: r1c1, r1c2"]));
    let minimal = reply(json!({ "call": "minimize", "puzzle": draft, "dropRules": true }));
    assert_eq!(check(&minimal["result"])["minimal"], true);
}

#[test]
fn a_unique_solution_lifts_a_warning_unless_nothing_is_to_be_proved() {
    let warnings = |mut request: Value, line| {
        request["puzzle"] = with_words(line).into();
        reply(request)["warnings"].as_array().unwrap().len()
    };
    let (unique, open) = ("1.....3..4.....2", "1...............");
    for call in
        ["solve", "count", "estimate", "candidates", "minimize", "check", "hint", "explain", "rate", "score"]
    {
        assert_eq!([unique, open].map(|line| warnings(json!({ "call": call }), line)), [0, 1], "{call}");
    }
    for request in [
        json!({ "call": "grid" }),
        json!({ "call": "solve", "any": true }),
        json!({ "call": "candidates", "plain": true }),
    ] {
        assert_eq!(warnings(request, unique), 1);
    }
}

#[test]
fn a_grid_is_read_in_the_shape_of_the_puzzle_beside_it() {
    for boxes in [[3, 2], [4, 2], [1, 5], [1, 6]] {
        let puzzle = result(json!({ "call": "generate", "seed": 1, "box": boxes }));
        let solution = result(json!({ "call": "solve", "puzzle": puzzle }));
        let digits = result(json!({ "call": "grid", "puzzle": solution }))["digits"].take();
        let bare: String = digits.as_array().unwrap().iter().map(Value::to_string).collect();
        for grid in [solution, digits, bare.into()] {
            assert_eq!(
                result(json!({ "call": "check", "puzzle": puzzle, "answer": grid }))["answerCorrect"],
                true
            );
            let hint = result(json!({ "call": "hint", "puzzle": grid, "original": puzzle }));
            assert_eq!(hint, json!({ "mistakes": [], "steps": [] }));
        }
    }
    assert_eq!(
        result(json!({ "call": "check", "puzzle": EASY, "answer": "1324423124133142" }))["answerCorrect"],
        false
    );
}

#[test]
fn a_saved_game_is_its_own_original() {
    let hint = result(json!({ "call": "hint", "puzzle": format!(":0000:x:53+1{}:::", &EASY[3..]) }));
    assert_eq!(
        hint["mistakes"],
        json!([{ "row": 0, "column": 2, "digit": 1, "text": "The 1 in r1c3 is wrong." }])
    );
}

#[test]
fn sentences_are_in_the_puzzles_symbols_unless_numbers_are_asked_for() {
    for (numbers, start) in [(false, "r1c6 is H:"), (true, "r1c6 is 8:")] {
        let hint =
            result(json!({ "call": "hint", "puzzle": spelled(EASY, "ABCDEFGHI"), "numbers": numbers }));
        assert!(hint["steps"][0]["text"].as_str().unwrap().starts_with(start));
    }
}

#[test]
fn an_option_means_the_same_in_either_form() {
    let first =
        json!({ "call": "generate", "seed": 7, "difficulty": "easy", "clues": 38, "rules": "diagonal" });
    let second = json!({ "call": "generate", "seed": "7", "difficulty": [0, 1.4], "clues": [38, 38], "rules": ["diagonal"] });
    assert_eq!(result(first), result(second));
}

#[test]
fn a_puzzle_or_its_answer_is_drawn() {
    let svg = |mut options: Value| {
        options["call"] = "svg".into();
        options["puzzle"] = ".Shape~4x4.Whisper~3~R1C1~R2C1.~R1C1_1~R2C3_3~R3C2_4~R4C4_2".into();
        let reply = reply(options);
        reply["result"].as_str().or(reply["error"]["message"].as_str()).unwrap().to_string()
    };
    assert!(svg(json!({})).contains("#67e067") && !svg(json!({ "grey": true })).contains("#67e067"));
    assert_eq!(svg(json!({ "answers": true })).matches("<text").count(), 16);
    assert!(svg(json!({ "size": 300 })).contains(r#"width="300""#));
    assert!(svg(json!({ "size": "80mm" })).contains(r#"width="80mm""#));
    assert!(svg(json!({ "size": 3 })).starts_with("a size must be"));
}

#[test]
fn a_new_puzzle_can_come_with_its_solution() {
    for variant in [Value::Null, "killer".into()] {
        let ask = |solution: bool| {
            result(
                json!({ "call": "generate", "seed": 3, "box": [2, 3], "variant": variant, "solution": solution }),
            )
        };
        let (puzzle, both) = (ask(false), ask(true));
        assert_eq!(
            both,
            json!({ "puzzle": puzzle, "solution": result(json!({ "call": "solve", "puzzle": puzzle })) })
        );
    }
}

#[test]
fn candidates_are_a_position_to_hint_from() {
    let orders = [
        json!({}),
        json!({ "box": [2, 2] }),
        json!({ "box": [3, 2] }),
        json!({ "box": [3, 4], "clues": 70 }),
        json!({ "box": [1, 5] }),
        json!({ "variant": "killer", "difficulty": "easy" }),
        json!({ "variant": "jigsaw", "box": [2, 3] }),
    ];
    for mut order in orders {
        (order["call"], order["seed"], order["solution"]) = ("generate".into(), 1.into(), true.into());
        let Value::Object(made) = result(order.clone()) else { panic!() };
        let candidates = |plain: bool| -> Vec<Vec<u32>> {
            serde_json::from_value(result(
                json!({ "call": "candidates", "puzzle": made["puzzle"], "plain": plain }),
            ))
            .unwrap()
        };
        let (mut lists, answer) = (candidates(true), candidates(false));
        let hints = |lists: &[Vec<u32>]| {
            let size = lists.len().isqrt();
            let symbol = |list: &Vec<u32>, digit| {
                char::from_digit(digit, 36).filter(|_| list.contains(&digit)).unwrap_or('.')
            };
            let line = String::from_iter(
                lists.iter().flat_map(|list| (1..=size as u32).map(move |digit| symbol(list, digit))),
            );
            [json!(lists), json!(Vec::from_iter(lists.chunks(size))), json!(line.to_uppercase())]
                .map(|marks| result(json!({ "call": "hint", "puzzle": marks, "original": made["puzzle"], "grids": false })))
        };
        let [hint, others @ ..] = hints(&lists);
        assert!(
            hint["mistakes"] == json!([])
                && hint["steps"] != json!([])
                && others.iter().all(|it| *it == hint),
            "{order}"
        );
        if order["variant"].is_null() {
            assert_ne!(
                result(json!({ "call": "hint", "puzzle": lists, "box": order["box"] }))["steps"],
                json!([])
            );
        }
        let all = result(
            json!({ "call": "hint", "puzzle": lists, "original": made["puzzle"], "all": true, "grids": false }),
        );
        assert!(all["steps"].as_array().unwrap().len() >= hint["steps"].as_array().unwrap().len(), "{order}");
        // The last cell that can lose its answer, and stay open.
        let Some(cell) = lists.iter().rposition(|list| list.len() > 2) else { continue };
        lists[cell].retain(|digit| *digit != answer[cell][0]);
        assert!(hints(&lists).iter().all(|hint| hint["mistakes"][0]["digit"] == answer[cell][0]), "{order}");
    }
}

fn declaration<T: TS>() -> String {
    let config = ts_rs::Config::new().with_large_int("number");
    let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
    // ts-rs takes three lines for a comment of one, and runs fields together.
    let text = text.replace("/**\n * ", "/** ").replace("\n */\n", " */\n").replacen("= { ", "= {\n", 1);
    let mut lines = Vec::new();
    for line in text.lines() {
        let fields = line.replace("number, number", "number,number").replace("Cell, Cell", "Cell,Cell");
        let fields = fields.replace(", ", ";\n").replace(',', ", ");
        lines.extend(if line.starts_with("/**") { line } else { &fields }.lines().map(String::from));
    }
    let opening = lines.iter().position(|line| line.starts_with("export")).unwrap();
    let indent = |(index, line): (usize, &String)| match line.trim_end() {
        "" => String::new(),
        line if index <= opening || line.starts_with('}') => format!("{line}\n"),
        line => format!("  {line}\n"),
    };
    lines.iter().enumerate().map(indent).collect()
}

/// `NINEFOLD_WRITE=1 cargo test -p ninefold-api` writes the file afresh.
#[test]
fn typescripts_types_are_these() {
    let readonly = |text: String| {
        text.replace("Array<", "ReadonlyArray<").replace("[number, number]", "readonly [number, number]")
    };
    let parts = [
        "// Generated from crates/ninefold-api, by `NINEFOLD_WRITE=1 cargo test -p ninefold-api`.\n".into(),
        "export type Difficulty = \"easy\" | \"medium\" | \"hard\" | \"expert\" | \"extreme\";\n".into(),
        "export type Addition = \"clue\" | \"dot\" | \"xv\" | \"inequality\" | \"cage\";\n".into(),
        readonly(declaration::<crate::Cells>()),
        readonly(declaration::<Request>()),
        declaration::<Failure>(),
        declaration::<Verdict>(),
        declaration::<Cell>(),
        declaration::<Candidate>(),
        declaration::<Grid>(),
        declaration::<Item>(),
        declaration::<Solved>(),
        declaration::<Generated>(),
        declaration::<Entry>(),
        declaration::<Estimate>(),
        declaration::<Diagnosis>(),
        declaration::<Suggestion>(),
        declaration::<Violation>(),
        declaration::<Score>(),
        declaration::<Step>(),
        declaration::<Link>(),
        declaration::<Explanation>(),
        declaration::<Hint>(),
        declaration::<Mistake>(),
        declaration::<Grade>(),
        declaration::<FramedStep>(),
        declaration::<Frame>(),
    ];
    let (path, text) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/package/src/api.ts"), parts.join("\n"));
    if std::env::var_os("NINEFOLD_WRITE").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "{}", parts[0]);
}
