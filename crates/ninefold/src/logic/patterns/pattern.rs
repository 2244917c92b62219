//! The reasons that only the player's patterns give, and their words.

use crate::grid::{Candidate, Cell, DigitSet, House};
use crate::logic::reason::Subset;
use crate::logic::wording::{Wording, all};
use crate::logic::{Link, Step};
use crate::names::list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Pattern {
    /// A naked subset that clears several houses.
    LockedSet {
        houses: Vec<House>,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    FinnedFish {
        digit: u8,
        base: Vec<House>,
        cover: Vec<House>,
        body: Vec<Cell>,
        fins: Vec<Cell>,
    },
    /// Each of the `pairs` has a house's two places for the digit, and its first cell was coloured first. The
    /// cells of a `clash` see each other, and are of the first colour.
    Colouring {
        digit: u8,
        colours: [Vec<Cell>; 2],
        pairs: Vec<[Cell; 2]>,
        clash: Option<[Cell; 2]>,
    },
    Rectangle {
        corners: [Cell; 4],
        digits: DigitSet,
        way_out: WayOut,
    },
    /// The `central` digits are those of the `core` that neither wing has.
    SueDeCoq {
        core: Vec<Cell>,
        central: DigitSet,
        wings: [Subset; 2],
    },
}

/// How a unique rectangle escapes holding only its two digits. Its `guarded` corners have `extras` besides those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) enum WayOut {
    /// Types 1, 2 and 5: there is one guarded corner, or one extra digit.
    Extra { guarded: Vec<Cell>, extras: DigitSet },
    /// Type 3: the extras act as one more cell of a naked subset.
    Subset { guarded: Vec<Cell>, extras: DigitSet, set: Subset, houses: Vec<House> },
    /// Type 4: a house has one of the two digits only in the guarded corners.
    Locked { guarded: Vec<Cell>, house: House, digit: u8 },
    /// Type 6 and the hidden one: two lines have one of the two digits only in the rectangle.
    Confined { digit: u8, lines: [House; 2] },
}

impl Pattern {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::LockedSet { cells, .. } => cells.clone(),
            Self::FinnedFish { body, fins, .. } => [&body[..], fins].concat(),
            Self::Colouring { colours, .. } => colours.concat(),
            Self::Rectangle { corners, way_out: WayOut::Subset { set, .. }, .. } => {
                [&corners[..], &set.cells].concat()
            }
            Self::Rectangle { corners, .. } => corners.to_vec(),
            Self::SueDeCoq { core, wings: [a, b], .. } => [&core[..], &a.cells, &b.cells].concat(),
        }
    }

    /// A colouring's links, supposing that its first colour is true.
    pub fn links(&self) -> Vec<Link> {
        let &Self::Colouring { digit, ref colours, ref pairs, .. } = self else { return Vec::new() };
        let link = |&[from, to]: &[Cell; 2]| Link {
            from: Candidate { cell: from, digit },
            to: Candidate { cell: to, digit },
            makes_true: colours[0].contains(&to),
        };
        pairs.iter().map(link).collect()
    }

    pub fn nudge(&self, wording: Wording) -> String {
        match self {
            Self::LockedSet { houses, .. } => format!("Look at {}.", houses[0]),
            Self::FinnedFish { digit, .. } => {
                format!("Look at the {}s, line by line.", wording.symbol(*digit))
            }
            Self::Colouring { digit, .. } => {
                format!("Look at the houses with two places for {}.", wording.with_article(*digit))
            }
            Self::Rectangle { corners, .. } => format!("Look at {}.", all(corners)),
            Self::SueDeCoq { wings: [a, b], .. } => format!("Look at where {} meets {}.", a.house, b.house),
        }
    }

    pub fn because(&self, step: &Step, wording: Wording) -> String {
        match self {
            Self::LockedSet { houses, cells, digits } => format!(
                "{} have only {} between them, so they use up those digits in {}",
                all(cells),
                wording.all_digits(*digits),
                all(houses)
            ),
            Self::FinnedFish { digit, base, cover, fins, .. } => format!(
                "in this {}, either {} {} is {digit}, or the {digit}s of {} all lie in {} and use up the {digit}s there",
                step.technique(),
                if fins.len() == 1 { "the fin" } else { "a fin at" },
                list(fins, "or"),
                lines(base),
                lines(cover),
                digit = wording.symbol(*digit),
            ),
            Self::Colouring { digit, colours: [first, second], clash, .. } => {
                let digit = wording.symbol(*digit);
                let colouring =
                    format!("colouring each house's last two {digit}s oppositely puts {digit} either in");
                let second = all(second);
                match clash {
                    Some([a, b]) => format!("{colouring} all of those or in {second}, and {a} sees {b}"),
                    None => {
                        let victims = if let [one] = step.eliminations() {
                            one.cell.to_string()
                        } else {
                            "each cell ruled out".into()
                        };
                        format!("{colouring} {} or in {second}, and {victims} sees both colours", all(first))
                    }
                }
            }
            Self::Rectangle { corners, digits, way_out } => format!(
                "the unique rectangle {} cannot hold only {}, which could be swapped, {}",
                all(corners),
                wording.all_digits(*digits),
                way_out.sequel(wording)
            ),
            Self::SueDeCoq { core, central, wings } => {
                let share = |wing: &Subset| format!("{} in {}", wording.all_digits(wing.digits), wing.house);
                let central =
                    (!central.is_empty()).then(|| format!("{} in both", wording.all_digits(*central)));
                format!(
                    "the Sue de Coq {}, with {}, has just enough digits for its cells, so it uses them all: {}",
                    all(core),
                    all(wings.iter().flat_map(|wing| &wing.cells)),
                    wings.iter().map(share).chain(central).collect::<Vec<_>>().join("; "),
                )
            }
        }
    }
}

impl WayOut {
    fn sequel(&self, wording: Wording) -> String {
        let extra =
            |guarded, extras| format!("so {} is {}", list(guarded, "or"), wording.either_digit(extras));
        match self {
            Self::Extra { guarded, extras } => extra(guarded, *extras),
            Self::Subset { guarded, extras, set, houses } => format!(
                "{}; with {}, that uses up {} in {}",
                extra(guarded, *extras),
                all(&set.cells),
                wording.all_digits(set.digits),
                all(houses)
            ),
            Self::Locked { guarded, house, digit } => {
                format!("and {} must be the {} of {house}", list(guarded, "or"), wording.symbol(*digit))
            }
            Self::Confined { digit, lines: sides } => {
                format!(
                    "yet it otherwise would, as it has all the {}s of {}",
                    wording.symbol(*digit),
                    lines(sides)
                )
            }
        }
    }
}

/// "rows 1, 4 and 7", or "row 1 and column 2".
fn lines(houses: &[House]) -> String {
    let number = |house: &House| match *house {
        House::Row(number) | House::Column(number) => number + 1,
        _ => 0,
    };
    match houses {
        [House::Row(_), .., House::Row(_)] => format!("rows {}", all(houses.iter().map(number))),
        [House::Column(_), .., House::Column(_)] => format!("columns {}", all(houses.iter().map(number))),
        _ => all(houses),
    }
}
