//! What each family of drawings may mean, by the kinds' cues.

use super::sentences::Sentence;
use super::{drawn, lines};
use crate::grid::rules::{Colour, Cue, Drawn, Look, Outline, Rule, kinds};
use crate::grid::{Cell, Shape};
use crate::sort::SharedSort;

/// A reading is a bit for each.
const MOST_MEANINGS: usize = u64::BITS as usize;

/// Drawings that have one look and colour, and so are taken to have one meaning.
pub struct Family {
    pub look: Look,
    pub colour: Option<Colour>,
    pub members: Vec<Drawn>,
}

pub struct Meaning {
    pub family: usize,
    pub rules: Vec<Rule>,
    /// The sentence that says so, and the number that it or the cue gave.
    pub sentence: Option<usize>,
    pub number: Option<i32>,
    likelihood: u8,
}

/// What we call a look, and the words by which a sentence speaks of it. A look that is not drawn has none.
pub fn names(look: Look) -> (&'static str, &'static str) {
    const LINE: &str = " line|loop|thermo|whisper|renban|palindrom";
    match look {
        Look::Line => ("line", LINE),
        Look::Bulb => ("line from a bulb", LINE),
        Look::Circles => ("line between circles", " line|double arrow"),
        Look::Diamonds => ("line between diamonds", LINE),
        Look::Arrow => ("arrow", "arrow"),
        Look::Diagonal => ("marked diagonal", "diagonal "),
        Look::Dot => ("dot", " dot|circle|kropki"),
        Look::Numeral => ("Roman numeral", " x | v | xv | xs | vs "),
        Look::Sign => ("inequality sign", "inequalit| sign"),
        Look::Corner => ("digits on a corner", "circle|quad"),
        Look::Circle => ("circle", "circle"),
        Look::Square => ("square", "square"),
        Look::Shading => ("shading", "shaded|square|fortress|clone"),
        Look::Cage => ("cage", " cage"),
        Look::BareCage => ("cage with no number", " cage"),
        Look::Ray => ("number outside with an arrow", "outside|diagonal"),
        Look::Outside => ("number outside", "outside"),
        Look::Neighbours => ("cells side by side", ""),
        Look::NoDot => ("cells side by side with no dot", ""),
        Look::NoNumeral => ("cells side by side with no numeral", ""),
        Look::Grid => ("the grid", ""),
    }
}

/// The families of what is drawn, and of the neighbours that have nothing drawn between them.
pub fn families(mut all: Vec<Drawn>, stated: &[Rule], shape: Shape) -> Vec<Family> {
    for (look, mark, kinds) in [
        (Look::NoDot, Look::Dot, [&kinds::WHITE_DOT, &kinds::BLACK_DOT]),
        (Look::NoNumeral, Look::Numeral, [&kinds::X, &kinds::V]),
        (Look::Neighbours, Look::Grid, [&kinds::AND; 2]),
    ] {
        let stated = stated.iter().filter(|rule| kinds.contains(&rule.kind)).map(|rule| &rule.cells);
        let marked: Vec<_> =
            all.iter().filter(|it| it.look == mark).map(|it| &it.cells).chain(stated).collect();
        let is_bare =
            |pair: &[Cell; 2]| !marked.iter().any(|cells| pair.iter().all(|cell| cells.contains(cell)));
        let bare = shape.pairs_apart(&[(0, 1), (1, 0)]).filter(is_bare).flatten().collect();
        all.push(drawn(look, None, bare, &[]));
    }
    all.push(drawn(Look::Grid, None, Vec::new(), &[]));
    let mut families: Vec<Family> = Vec::new();
    for member in all {
        match families.iter_mut().find(|it| (it.look, it.colour) == (member.look, member.colour)) {
            Some(family) => family.members.push(member),
            None => families.push(Family { look: member.look, colour: member.colour, members: vec![member] }),
        }
    }
    families
}

/// The likeliest first.
pub fn meanings(families: &[Family], sentences: &[Sentence], shape: Shape) -> Vec<Meaning> {
    let (mut all, outline) = (Vec::<Meaning>::new(), Outline::new(shape, &[]));
    for (kind, cue) in kinds::ALL.iter().flat_map(|&kind| kind.extras.cues.iter().map(move |cue| (kind, cue)))
    {
        let said: Vec<_> = sentences
            .iter()
            .map(|it| it.find(cue.words).filter(|_| names(cue.look).1.is_empty() || !it.denies(cue.words)))
            .collect();
        for (index, family) in families.iter().enumerate().filter(|(_, family)| family.may_be(cue.look)) {
            let rated = (0..said.len())
                .rev()
                .filter_map(|at| Some((family.rating(cue, &sentences[at])?, Some(at), said[at]?)));
            let unsaid = (family.is_usual(cue)
                && !sentences.iter().any(|it| family.is_described_by(it, cue)))
            .then_some((0, None, None));
            let Some((rating, sentence, number)) = rated.chain(unsaid).max_by_key(|it| it.0) else {
                continue;
            };
            let joined = family.may_be(Look::Line).then(|| lines::joined(&family.members, cue.is_set));
            let joined = joined.filter(|it| cue.look == Look::Line && it.len() < family.members.len());
            for (members, bonus) in [(&family.members, 1)].into_iter().chain(joined.iter().map(|it| (it, 0)))
            {
                let made = members.iter().flat_map(|member| cue.rules(kind, member, number, shape));
                let rules: Vec<Rule> = made.filter(|rule| rule.fault(&outline).is_none()).collect();
                // Words that give a number outrank a usual one.
                let likelihood =
                    8 * rating + 4 * u8::from(number.is_some()) + 2 * u8::from(family.is_usual(cue)) + bonus;
                all.push(Meaning {
                    family: index,
                    rules,
                    sentence,
                    number: number.or(cue.number),
                    likelihood,
                });
            }
        }
    }
    all.shared_sort_by_key(|meaning| !meaning.likelihood);
    let mut kept: Vec<Meaning> = Vec::new();
    for meaning in all {
        let is_new = !meaning.rules.is_empty() && kept.iter().all(|other| other.rules != meaning.rules);
        kept.extend((is_new && kept.len() < MOST_MEANINGS).then_some(meaning));
    }
    kept
}

impl Family {
    pub fn is_drawn(&self) -> bool {
        !names(self.look).1.is_empty()
    }

    /// A line with something at its ends may still be only a line.
    pub fn may_be(&self, look: Look) -> bool {
        self.look == look
            || (look == Look::Line && matches!(self.look, Look::Bulb | Look::Circles | Look::Diamonds))
    }

    fn is_usual(&self, cue: &Cue) -> bool {
        cue.is_usual && cue.look == self.look && cue.colour.is_none_or(|usual| Some(usual) == self.colour)
    }

    /// Whether a sentence gives these drawings some rule of its own, so that their usual one cannot be assumed.
    fn is_described_by(&self, sentence: &Sentence, cue: &Cue) -> bool {
        const IS_USUAL: &str = "normal|standard|usual|kropki|not all| fog|necessarily";
        let is_line = matches!(self.look, Look::Line | Look::Circles);
        sentence.has(names(self.look).1)
            && (is_line || (self.rating(cue, sentence).is_some() && !sentence.has(IS_USUAL)))
    }

    /// How surely a sentence is about these drawings, from 1 up, unless it is about others.
    fn rating(&self, cue: &Cue, sentence: &Sentence) -> Option<u8> {
        const OTHERS: &str = " line|thermo|arrow| dot| cage|circle|outside";
        if self.is_drawn() && !sentence.has(names(self.look).1) && sentence.has(OTHERS) {
            return None;
        }
        match self.colour {
            Some(colour) if sentence.names(colour.names()) => Some(4),
            Some(colour) if sentence.names(colour.loose_names()) => Some(3),
            Some(_) if Colour::all_names().any(|names| sentence.names(names)) => None,
            _ => Some(if cue.look == self.look { 2 } else { 1 }),
        }
    }
}
