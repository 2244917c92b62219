//! A digit in a part has consequences there, which may leave a house or another part no way to be filled.

use std::ops::ControlFlow;

use super::crowd::crowd;
use crate::grid::{Candidate, DigitSet};
use crate::logic::compiled::Part;
use crate::logic::reasons::{Consequence, Finding, Obstacle, Supposition};
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};

/// Where an obstacle is looked for.
#[derive(Clone, Copy)]
pub enum Against {
    Houses,
    Rules,
    Remainders,
}

/// A digit is in one of some cells.
type Holding = (u8, Vec<usize>);

/// What a part makes of a supposition: the digits that some cells are left with, and those that it must hold.
#[derive(Clone)]
enum Effect {
    Leaves(usize, DigitSet),
    Holds(Holding),
}

/// What cannot be filled: a cell, a house or a part.
#[derive(Clone, Copy)]
enum Stuck<'a> {
    Cell(usize),
    House(usize),
    Part(&'a Part),
}

/// In a set, a digit is tried anywhere first, as a player tries combinations. Then each candidate is.
pub fn each(
    board: &Board,
    part: &Part,
    against: Against,
    wanted: &[Candidate],
    sink: &mut Sink,
) -> ControlFlow<()> {
    let is_wanted =
        |cell: usize, digit: u8| wanted.is_empty() || wanted.contains(&board.candidate(cell, digit));
    for digit in board.geometry.shape.digits().iter().filter(|_| board.open_cells(part) > 1) {
        let places: Vec<usize> =
            part.cell_set.iter().filter(|&cell| board.marks[cell].contains(digit)).collect();
        if part.form.is_set()
            && places.len() > 1
            && places.iter().any(|&cell| is_wanted(cell, digit))
            && let Some(step) = refuted(board, part, (digit, places.clone()), against)
        {
            sink(step)?;
            continue;
        }
        for cell in places.into_iter().filter(|&cell| is_wanted(cell, digit)) {
            offer(refuted(board, part, (digit, vec![cell]), against), sink)?;
        }
    }
    ControlFlow::Continue(())
}

fn refuted(board: &Board, part: &Part, supposed: Holding, against: Against) -> Option<Step> {
    let mut effects = effects(board, part, &supposed)?;
    let stuck = stuck(board, part, &options_after(board, &supposed, &effects), against)?;
    for at in (0..effects.len()).rev() {
        let effect = effects.remove(at);
        if !stuck.is_so(board, &options_after(board, &supposed, &effects)) {
            effects.insert(at, effect);
        }
    }
    let obstacle = stuck.told(board, &options_after(board, &supposed, &effects));
    let (digit, places) = supposed;
    let named = |cells: &[usize]| cells.iter().map(|&cell| board.cell(cell)).collect();
    // A candidate that needs no help from the part is left to the plainer techniques.
    (!effects.is_empty() || places.len() > 1).then_some(())?;
    let told = |effect: &Effect| match effect {
        &Effect::Leaves(cell, digits) => Consequence::Leaves(board.cell(cell), digits),
        Effect::Holds((digit, places)) => Consequence::Holds(*digit, named(places)),
    };
    let supposition = Supposition {
        digit,
        places: named(&places),
        consequences: effects.iter().map(told).collect(),
        obstacle,
    };
    let reason = || board.reason(part, Finding::Refutes(supposition.into()));
    Step::eliminating(Technique::RuleAndHouse, board.among(places, DigitSet::only(digit)), reason)
}

/// `None` if the part alone rules it out.
fn effects(board: &Board, part: &Part, (digit, places): &Holding) -> Option<Vec<Effect>> {
    let (mut digits, mut required) = (vec![DigitSet::default(); part.cells.len()], DigitSet(u64::MAX));
    for &cell in places {
        let support = part.support(&board.domains_with(&part.cells, cell, *digit));
        if !support.is_empty() {
            digits.iter_mut().zip(support.digits).for_each(|(all, own)| *all = *all | own);
            required = required & support.required;
        }
    }
    (!digits[0].is_empty()).then_some(())?;
    let left = || part.cells.iter().copied().zip(digits.iter().copied());
    let holders =
        |digit: u8| left().filter(|(_, digits)| digits.contains(digit)).map(|(cell, _)| cell).collect();
    let needed = (required - DigitSet::only(*digit)).iter().map(|it| (it, holders(it)));
    let needed = needed.filter(|(_, cells): &Holding| cells.len() > 1).map(Effect::Holds);
    let narrowed = left().filter(|&(cell, digits)| digits != board.options(cell) && places[..] != [cell]);
    Some(needed.chain(narrowed.map(|(cell, digits)| Effect::Leaves(cell, digits))).collect())
}

/// Each cell's digit or candidates, less what these rule out at a glance.
fn options_after(board: &Board, supposed: &Holding, effects: &[Effect]) -> Vec<DigitSet> {
    let mut options: Vec<DigitSet> = (0..board.marks.len()).map(|cell| board.options(cell)).collect();
    let hold = |options: &mut [DigitSet], digit: u8, places: &[usize]| {
        if let [cell] = *places {
            options[cell] = options[cell] & DigitSet::only(digit);
        }
        for &peer in &board.geometry.peers[places[0]] {
            if options[peer].contains(digit)
                && places[1..].iter().all(|&cell| board.geometry.sees(cell, peer))
            {
                options[peer] = options[peer] - DigitSet::only(digit);
            }
        }
    };
    hold(&mut options, supposed.0, &supposed.1);
    for effect in effects {
        match effect {
            Effect::Holds((digit, places)) => hold(&mut options, *digit, places),
            &Effect::Leaves(cell, digits) => {
                options[cell] = options[cell] & digits;
                digits.single().into_iter().for_each(|digit| hold(&mut options, digit, &[cell]));
            }
        }
    }
    options
}

fn stuck<'a>(board: &'a Board, own: &Part, options: &[DigitSet], against: Against) -> Option<Stuck<'a>> {
    let has_changed = |cells: &[usize]| cells.iter().any(|&cell| options[cell] != board.options(cell));
    let is_so = |stuck: &Stuck| stuck.is_so(board, options);
    let among = |parts: &mut dyn Iterator<Item = &'a Part>| {
        parts.filter(|&part| has_changed(&part.cells) && part != own).map(Stuck::Part).find(is_so)
    };
    match against {
        Against::Houses => {
            let houses = board.houses().filter(|&house| has_changed(&board.geometry.members[house]));
            (0..options.len()).map(Stuck::Cell).chain(houses.map(Stuck::House)).find(is_so)
        }
        Against::Rules => among(&mut board.rules.as_ref()?.open_parts(&board.digits)),
        Against::Remainders => among(&mut board.remainders().iter()),
    }
}

impl Stuck<'_> {
    fn is_so(self, board: &Board, options: &[DigitSet]) -> bool {
        match self {
            Self::Cell(cell) => options[cell].is_empty(),
            Self::House(house) => crowd(&board.geometry.members[house], options).is_some(),
            Self::Part(part) => !part.has_way(|cell| options[cell]),
        }
    }

    fn told(self, board: &Board, options: &[DigitSet]) -> Obstacle {
        match self {
            Self::Cell(cell) => Obstacle::Empty(board.cell(cell)),
            Self::Part(part) => Obstacle::Rule(board.reason(part, Finding::Follows).into()),
            Self::House(number) => {
                let (members, house) = (&board.geometry.members[number], board.house(number));
                let digits_of = |cells: &[usize]| {
                    cells.iter().fold(DigitSet::default(), |all, &cell| all | options[cell])
                };
                let cells: Vec<usize> =
                    board.geometry.cells_at(number, crowd(members, options).unwrap_or(0)).collect();
                match (board.geometry.shape.digits() - digits_of(members)).iter().next() {
                    Some(digit) => Obstacle::NoPlace(house, digit),
                    None => Obstacle::Crowd(
                        house,
                        cells.iter().map(|&it| board.cell(it)).collect(),
                        digits_of(&cells),
                    ),
                }
            }
        }
    }
}
