use super::prelude::*;

/// A line falls into stretches with this sum. A loop's first may start anywhere.
pub static SUM_LINE: Kind = Kind {
    name: "SumLine",
    parameters: &[Number, Cells(1), Flag("LOOP")],
    noun: "sum line",
    law: "splits into runs with that sum",
    meaning: "it divides into stretches that each add up to [the number|{n}]",
    figure,
    holds,
    lower: |rule, cells, layout| {
        all([stretches(rule, cells)].into_iter().chain((layout.least() == 0).then(|| not_all_zeros(cells))))
    },
    example: ["SumLine~7~R1C1~R1C2~R1C3", "257", "275"],
    extras: Extras { title: Some("sum line of {n}"), reword, fault, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[
Cue::new(Look::Line, "segment|group|string|section|divided|split&sum to #|sums to #|summing to #|sum of #|add up to #|total of #").making(|it, _| vec![SUM_LINE.with([it.numbers[0], (it.once_round() != it.cells).into()], it.once_round())]),
];

fn is_loop(numbers: &[i32]) -> bool {
    numbers[1] == 1
}

fn figure(rule: &Rule, _: Shape) -> Figure {
    let tag = format!("S{}", rule.numbers[0]);
    if is_loop(&rule.numbers) { Figure::Line(Ends::Loop, tag) } else { Figure::open_line(tag, &rule.cells) }
}

fn holds(it: &Reading) -> bool {
    let add = |run: i32, digit: &i32| Some(run + digit).filter(|&run| run != it.numbers[0]).unwrap_or(0);
    let splits_from = |start: usize| it.digits[start..].iter().chain(&it.digits[..start]).fold(0, add) == 0;
    let starts = if is_loop(it.numbers) { it.digits.len() } else { 1 };
    it.blanks() > 0 || ((0..starts).any(splits_from) && count(it.digits, 0) < it.digits.len())
}

fn not_all_zeros(cells: &[usize]) -> Constraint {
    let last = cells.len() - 1;
    automaton(cells, move |at, (sum, _), digit| {
        (at < last || sum + digit > 0).then_some(((sum + digit).min(1), 0))
    })
}

fn stretches(rule: &Rule, cells: &[usize]) -> Constraint {
    let (count, sum) = (cells.len(), rule.numbers[0]);
    if !is_loop(&rule.numbers) {
        return automaton(cells, move |at, (part, _), digit| {
            ([0, sum].contains(&(part + digit)) || (part + digit < sum && at + 1 < count))
                .then_some(((part + digit) % sum, 0))
        });
    }
    // It is not known where the first stretch starts, so the state has a bit for each partial sum that has been ruled
    // out, beside the whole line's sum so far.
    let all = (1u128 << sum) - 1;
    automaton(cells, move |at, (total, ruled_out), digit| {
        let parts = (all & !u128::from(ruled_out)) << digit;
        let (parts, total) = (parts & all | parts >> sum & 1, (total + digit) % sum);
        (parts != 0 && (at + 1 < count || total == 0)).then_some((total, (all & !parts) as u64))
    })
}

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    words.title.insert_str(0, if is_loop(&rule.numbers) { "looped " } else { "" });
}

fn fault(rule: &Rule, _: &Outline) -> Option<String> {
    match rule.numbers[..] {
        [0, _] => Some("needs a number above 0".into()),
        [sum, 1] if sum > 64 => Some("is a loop, whose sum has a limit of 64".into()),
        _ => None,
    }
}
