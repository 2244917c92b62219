use super::full_rank::{compared, fault, lines};
use super::prelude::*;

const NONE: i32 = 0;
const ANY: i32 = 2;

/// Which lines may read as the same number: none, only those with no rank, as without this rule, or any.
pub static FULL_RANK_TIES: Kind = Kind {
    name: "FullRankTies",
    parameters: &[Choice(&[("none", NONE), ("only-unclued", 1), ("any", ANY)])],
    noun: "tied ranks",
    law: "keeps any two rows and columns from reading alike",
    meaning: "No two rows or columns read alike, from either end",
    figure: |_, _| Figure::Words,
    holds: |it| it.blanks() > 0 || it.digits[..it.digits.len() / 2] != it.digits[it.digits.len() / 2..],
    lower: |rule, _, layout| {
        let differ = |[a, b]: [Vec<Cell>; 2]| {
            compared(&layout.numbers(&a), &layout.numbers(&b), None, |order| order.is_ne())
        };
        all(pairs(rule, layout.shape).into_iter().map(differ))
    },
    example: ["FullRankTies~none", "123456789145236789", "147258369147258369"],
    extras: Extras {
        pieces: |rule, layout| pairs(rule, layout.shape).iter().map(|pair| pair.concat()).collect(),
        reword,
        fault,
        ..Extras::NONE
    },
};

impl Rule {
    pub fn allows_tied_ranks(&self) -> bool {
        self.is(&FULL_RANK_TIES) && self.numbers == [ANY]
    }
}

/// The lines that must differ. Two that read alike do so backwards too, so one of them can be read from the start.
fn pairs(rule: &Rule, shape: Shape) -> Vec<[Vec<Cell>; 2]> {
    let sides = lines(shape);
    let facing = [(0, 2), (0, 3), (0, 1), (2, 3)].into_iter().filter(|_| rule.numbers == [NONE]);
    facing
        .flat_map(|(a, b)| {
            sides[a].iter().flat_map(|a| sides[b].iter().map(|b| [a.clone(), b.clone()])).collect::<Vec<_>>()
        })
        .collect()
}

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    match rule.numbers[0] {
        NONE => {}
        ANY => words.meaning = "Rows and columns that read alike share the lowest of their ranks".into(),
        _ => words.meaning = "A row or column with a rank reads like no other".into(),
    }
}
