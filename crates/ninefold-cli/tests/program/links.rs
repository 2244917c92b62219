//! Links that are fetched, read and written. The only server is one of our own, on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::*;

/// A 4x4 that its green line settles.
const DRAWN: &str = "{id:'a',ce:[[{v:1},,,],[,,{v:3},],[,{v:4},,],[,,,]],\
    re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
    l:[{c:A3E048,wp:[[2.5,2.5],[3.5,2.5]]},{c:A3E048,wp:[[1.5,3.5],[2.5,3.5]]}],\
    ca:[{v:'title: =Green'},{v:'author: A setter'},{v:'rules: Neighbours on a line differ by at least 2.'},{ce:[[3,3]],v:2}]}";
const DRAWN_SOLUTION: &str = "1324423124133142";

/// Gives its address, and each request's first line with its time.
fn server() -> (String, Receiver<(String, Instant)>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines: Vec<String> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|it| !it.is_empty())
                .collect();
            let (status, body) = match lines[0].split(' ').nth(1).unwrap() {
                "/api/puzzle/green" | "/api/puzzle/a/b%20c" => ("200 OK", DRAWN.into()),
                "/api/puzzle/moved" => ("302 Found\r\nLocation: /api/puzzle/green", String::new()),
                "/api/puzzle/huge" => ("200 OK", " ".repeat(2 << 20)),
                "/api/puzzle/page" => ("200 OK", "<html>".into()),
                _ => ("404 Not Found", String::new()),
            };
            let _ = sender.send((lines[0].clone(), Instant::now()));
            let _ = write!(
                stream,
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            );
        }
    });
    (address, requests)
}

fn run_with(address: &str, proxy: Option<&str>, args: &[&str]) -> Run {
    let mut command = command(args);
    command.env("NINEFOLD_SUDOKUPAD", address).envs(proxy.map(|proxy| ("HTTP_PROXY", proxy)));
    Run::of(command.output().unwrap())
}

#[test]
fn a_typed_short_link_is_fetched() {
    let (address, _) = server();
    for link in [
        "https://sudokupad.app/green?setting-x=1",
        "sudokupad.app/a/b%20c",
        "https://app.crackingthecryptic.com/sudoku/green",
    ] {
        let run = run_with(&address, None, &["solve", link]).exits(0).says("Green line (whisper)");
        assert_eq!(run.lines(), [DRAWN_SOLUTION]);
    }
}

#[test]
fn an_https_address_gets_a_handshake_and_takes_no_plain_reply() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("https://{}", listener.local_addr().unwrap());
    let (sender, received) = channel();
    std::thread::spawn(move || {
        let ((mut stream, _), mut first) = (listener.accept().unwrap(), [0; 2]);
        stream.read_exact(&mut first).unwrap();
        sender.send(first).unwrap();
        let _ = write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{DRAWN}", DRAWN.len());
    });
    run_with(&address, None, &["solve", "https://sudokupad.app/green"]).exits(2);
    assert_eq!(received.try_recv(), Ok([0x16, 0x03]));
}

#[test]
fn links_in_a_file_are_fetched_only_on_request_and_with_a_pause() {
    let ((address, requests), folder) = (server(), Folder::new());
    let file =
        folder.file("list.csv", "id,link\n1,https://sudokupad.app/green\n2,https://sudokupad.app/green\n");
    run_with(&address, None, &["solve", &file])
        .exits(2)
        .says("https://sudokupad.app/api/puzzle/green")
        .says("--fetch");
    run_with(&address, None, &["solve", &format!("{UNIQUE} https://sudokupad.app/green")]).exits(0);
    assert!(requests.try_recv().is_err());
    assert_eq!(run_with(&address, None, &["solve", &file, "--fetch"]).exits(0).lines(), [DRAWN_SOLUTION; 2]);
    let times: Vec<Instant> = requests.try_iter().map(|(_, time)| time).collect();
    assert!(times.len() == 2 && times[1] - times[0] >= Duration::from_millis(500));
}

#[test]
fn a_fetch_that_fails_says_why() {
    let (address, requests) = server();
    for (id, cause) in [
        ("gone", "has no puzzle"),
        ("moved", "status 302"),
        ("huge", "limit of 1 MiB"),
        ("page", "no puzzle"),
    ] {
        run_with(&address, None, &["solve", &format!("https://sudokupad.app/{id}")]).exits(2).says(cause);
    }
    assert_eq!(requests.try_iter().count(), 4);
    let closed = format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    run_with(&closed, None, &["solve", "https://sudokupad.app/green"]).exits(2).says("could not reach");
}

#[test]
fn a_fetch_goes_through_the_usual_proxy() {
    let ((address, direct), (proxy, requests)) = (server(), server());
    run_with(&address, Some(&proxy), &["solve", "https://sudokupad.app/green"]).exits(2);
    assert!(requests.try_recv().unwrap().0.contains(&address[7..]) && direct.try_recv().is_err());
}

#[test]
fn what_was_inferred_is_a_key_beside_the_puzzles_details() {
    let object = run(&["solve", DRAWN, "--format", "json"]).exits(0).objects().remove(0);
    assert_eq!(
        object["inferred"][0],
        "Green line (whisper): each digit differs from the next by at least 2."
    );
    assert_eq!(
        (&object["extra"]["title"], &object["extra"]["author"]),
        (&"=Green".into(), &"A setter".into())
    );
}

#[test]
fn a_puzzle_that_is_not_understood_is_never_called_broken() {
    let odd = DRAWN
        .replace("Neighbours on a line differ by at least 2", "A line \u{202e}\\u001b[2Jis a comet")
        .replace("v:2}", "v:9}");
    for verb in ["solve", "check", "count", "explain"] {
        let run = pipe(&odd, &[verb])
            .exits(2)
            .says("not all understood")
            .says("is a comet")
            .says("the green line at r3c3");
        assert!(run.stdout.starts_with("invalid") && !run.stderr.contains(['\x1b', '\u{202e}']), "{run:?}");
    }
    let folder = Folder::new();
    pipe(&odd, &["print", "--output", &folder.path("a.pdf")]).exits(2).says("is not printed");
    assert_eq!(pipe(&odd, &["convert"]).exits(0).says("warning").lines().len(), 1);
}

#[test]
fn a_written_link_keeps_or_takes_its_details() {
    for format in ["sudokupad", "fpuzzles"] {
        let link = run(&["convert", DRAWN, "--format", format, "--author", "Another"]).exits(0).stdout;
        let [back, own] = [link.trim(), DRAWN]
            .map(|text| run(&["check", text, "--format", "json"]).exits(0).objects().remove(0));
        assert_eq!(
            (&back["puzzle"], &back["inferred"], &back["answer_correct"]),
            (&own["puzzle"], &Value::Null, &true.into())
        );
        assert_eq!(
            (&back["extra"]["title"], &back["extra"]["author"]),
            (&"=Green".into(), &"Another".into())
        );
    }
    run(&["convert", UNIQUE, "--title", "Mine"]).exits(2).says("--format sudokupad");
}

fn rows(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data(&format!("links/{table}.tsv"))).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// The rows whose puzzle has one solution, each with it. No stored answer is another.
fn unique(rows: &[Vec<String>], inputs: impl Iterator<Item = String>) -> Vec<(Vec<String>, String)> {
    let results =
        pipe(Vec::from_iter(inputs).join("\n"), &["solve", "--format", "json", "--timeout", "2"]).objects();
    assert_eq!(results.len(), rows.len());
    let solution = |result: &Value| Some(result["solution"].as_str()?.rsplit(':').next()?.to_string());
    rows.iter().zip(&results).filter_map(|(row, result)| Some((row.clone(), solution(result)?))).collect()
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn a_share_of_the_archive_is_read_without_its_answers() {
    let hidden = |payload: &str| payload.replace("solution", "noitulos");
    let without_answer = |row: &Vec<String>| match ["scl", "ctc", "fpuzzles", "fpuz"]
        .iter()
        .find(|mark| row[1].starts_with(*mark))
    {
        Some(mark) => {
            let packed = row[1][mark.len()..].replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
            let text = String::from_utf16_lossy(
                &lz_str::decompress_from_base64(&format!("{}=", packed.replace(' ', "+"))).unwrap(),
            );
            // f-puzzles would take an unknown list for a rule.
            let text = if mark.starts_with("fpuz") {
                text.replace("\"solution\"", "\"disabledlogic\"")
            } else {
                text
            };
            format!("{mark}{}", lz_str::compress_to_base64(&hidden(&text)))
        }
        None => hidden(&row[1]),
    };
    let rows = rows("sudokupad");
    let solved = unique(&rows, rows.iter().map(without_answer));
    let checked: Vec<_> = solved.iter().filter(|(row, solution)| row[2].len() == solution.len()).collect();
    let wrong = checked.iter().filter(|(row, solution)| row[2] != *solution).count();
    println!(
        "{} of {} are unique; {wrong} of {} differ from the stored answer",
        solved.len(),
        rows.len(),
        checked.len()
    );
    assert!(100 * solved.len() >= 35 * rows.len() && 200 * wrong <= checked.len());
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn sudoku_maker_and_sudoku_coach_give_their_stored_grids() {
    for (table, least) in [("sudoku-maker", 28), ("sudoku-coach", 4)] {
        let rows = rows(table);
        let solved = unique(&rows, rows.iter().map(|row| row[0].clone()));
        assert!(solved.len() >= least && solved.iter().all(|(row, solution)| row[1] == *solution), "{table}");
    }
}
