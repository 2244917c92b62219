//! A long proof, cut into frames that each show one inference.

use super::alternating::Writer;
use super::phrases::Wording;
use super::steps::told;
use crate::grid::{Candidate, Cell};
use crate::logic::reasons::{Chain, Link, Node};
use crate::logic::step::{Cause, Inference, Inferences, Reason, Step};
use crate::text::Alphabet;

/// A step as a screen shows it: a summary, and a long proof cut into frames that each show one inference.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Walk {
    /// Its text, less the inferences of any forcing chain.
    pub summary: String,
    /// The links of what the summary tells.
    pub links: Vec<Link>,
    /// Empty if the step can be seen at a glance.
    pub frames: Vec<Frame>,
}

/// One inference, or a remark between them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Frame {
    /// A sentence.
    pub text: String,
    /// How many proofs this one is nested in. What deeper frames found is forgotten.
    pub depth: usize,
    /// Whether what earlier frames of its depth found is forgotten too.
    pub starts_afresh: bool,
    /// What it finds or supposes to be true.
    pub made_true: Vec<Candidate>,
    /// What it finds or supposes to be false.
    pub ruled_out: Vec<Candidate>,
    /// The cells of a pattern that it rests on.
    pub cells: Vec<Cell>,
    /// The links that lead to it.
    pub links: Vec<Link>,
}

impl Frame {
    fn saying(sentence: String, depth: usize) -> Self {
        Self { text: sentence + ".", depth, ..Self::default() }
    }

    /// With an inference, and the exclusions behind it.
    fn showing(self, inference: &Inference, chain: &Inferences) -> Self {
        let frame = Self { starts_afresh: inference.cause == Cause::Assumed, ..self };
        frame.with_exclusions(inference, chain).with(inference)
    }

    /// They have no frames of their own.
    fn with_exclusions(self, inference: &Inference, chain: &Inferences) -> Self {
        let is_behind = |earlier: &&Inference| {
            earlier.cause == Cause::Excluded && inference.after.contains(&earlier.fact.candidate)
        };
        chain.iter().filter(is_behind).fold(self, Self::with)
    }

    fn with(mut self, shown: &Inference) -> Self {
        (if shown.fact.holds { &mut self.made_true } else { &mut self.ruled_out }).push(shown.fact.candidate);
        self.links.extend(shown.links());
        self
    }
}

impl Walk {
    /// With digits as in [`Step::text`].
    pub fn new(step: &Step, alphabet: Option<&Alphabet>) -> Self {
        let wording = Wording(alphabet);
        let (conclusion, mut frames) = (wording.conclusion(step), Vec::new());
        let (summary, links) = match &step.reason {
            Reason::Forcing(argument, chains) => {
                wording.prove(step, 0, &mut frames);
                (format!("{conclusion}: {}.", wording.around(*argument, chains).0), Vec::new())
            }
            Reason::Alternating(chain) => {
                frames = chain.frames(wording);
                (step.text(alphabet), step.links())
            }
            _ => (step.text(alphabet), step.links()),
        };
        if !frames.is_empty() {
            frames.push(Frame { starts_afresh: true, ..Frame::saying(format!("So {conclusion}"), 0) });
        }
        Self { summary, links, frames }
    }
}

impl Wording<'_> {
    /// Adds the frames of a step's forcing chains.
    fn prove(self, step: &Step, depth: usize, frames: &mut Vec<Frame>) {
        let Reason::Forcing(argument, chains) = &step.reason else { return };
        let (_, ending) = self.around(*argument, chains);
        for chain in chains {
            for inference in told(chain) {
                let inner = if let Cause::Step(inner) = &inference.cause { Some(&**inner) } else { None };
                let frame = match inner {
                    Some(inner @ Step { reason: Reason::Forcing(argument, own), .. }) => {
                        // The inner proof rests on the same exclusions, so they are shown before it.
                        let next =
                            format!("Next, {}: {}", self.conclusion(inner), self.around(*argument, own).0);
                        frames.push(Frame::saying(next, depth).with_exclusions(inference, chain));
                        self.prove(inner, depth + 1, frames);
                        Frame::saying(format!("So {}", self.fact(inference.fact)), depth)
                    }
                    _ => Frame {
                        cells: inner.map(Step::cells).unwrap_or_default(),
                        ..Frame::saying(self.line(inference), depth)
                    },
                };
                frames.push(frame.showing(inference, chain));
            }
        }
        frames.extend(ending.map(|ending| Frame::saying(ending, depth)));
    }
}

impl Chain {
    /// A frame for the supposition, one for each strong link, and one for what they show. Two links need none.
    fn frames(&self, wording: Wording) -> Vec<Frame> {
        let (writer, links, arrows) = (Writer { chain: self, wording }, &self.links, self.arrows());
        if links.len() <= 2 {
            return Vec::new();
        }
        let candidates = |node: Node| {
            self.cells_of(node.cells).map(|cell| Candidate { cell, digit: node.digit }).collect()
        };
        let supposition = Frame::saying(format!("Suppose that {}", writer.denial()), 0);
        let mut frames = vec![Frame { ruled_out: candidates(links[0].off), ..supposition }];
        frames.extend(links.iter().enumerate().map(|(index, link)| Frame {
            // Of a group, only one is true.
            made_true: if link.on.is_group() { Vec::new() } else { candidates(link.on) },
            ruled_out: candidates(link.off),
            cells: self.cells_of(link.cells()).collect(),
            links: arrows[(2 * index).saturating_sub(1)..=2 * index].into(),
            ..Frame::saying(format!("Then {}", writer.inference(link)), 0)
        }));
        frames.extend(
            self.bans
                .iter()
                .map(|ban| Frame { cells: ban.reason.cells(), ..Frame::saying(writer.ban(ban), 0) }),
        );
        let claims: Vec<String> = self.claims.iter().map(|claim| writer.claim(claim)).collect();
        let lead = if self.is_loop { "That closes a loop, so" } else { "So, supposition or not," };
        frames
            .extend((!claims.is_empty()).then(|| Frame::saying(format!("{lead} {}", claims.join("; ")), 0)));
        frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{House, Position, Puzzle, Solver, Style};

    /// Holds each line that finds a last candidate or a last place to what the frames so far have ruled out, and
    /// counts those lines.
    fn checked_lines(walk: &Walk, position: &Position) -> usize {
        let (mut gone, mut count) = (Vec::new(), 0);
        for frame in &walk.frames {
            gone.retain(|&(depth, _)| depth < frame.depth + usize::from(!frame.starts_afresh));
            gone.extend(frame.ruled_out.iter().map(|&fact| (frame.depth, fact)));
            let is_left = |it: &Candidate| {
                position.candidates(it.cell).contains(it.digit) && gone.iter().all(|(_, other)| other != it)
            };
            let Some(&found) = frame.made_true.last() else { continue };
            let ends_in =
                |(house, _): &(House, _)| frame.text.ends_with(&format!("(the last place in {house})."));
            let rivals: Vec<Candidate> = match position.shape().houses().into_iter().find(ends_in) {
                Some((house, _)) => {
                    position.shape().cells_of(house).map(|cell| Candidate { cell, ..found }).collect()
                }
                None if frame.text.ends_with("(its last candidate).") => {
                    (1..=9).map(|digit| Candidate { digit, ..found }).collect()
                }
                None => continue,
            };
            assert!(rivals.iter().all(|it| *it == found || !is_left(it)), "{}", frame.text);
            count += 1;
        }
        count
    }

    #[test]
    fn each_line_of_a_nested_proof_holds_on_the_candidates_shown() {
        let puzzle: Puzzle =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
                .parse()
                .unwrap();
        let explanation = puzzle.explain().unwrap();
        let walks: Vec<Walk> = explanation.steps().iter().map(|step| Walk::new(step, None)).collect();
        assert!(walks.iter().flat_map(|walk| &walk.frames).any(|frame| frame.depth > 0));
        let counts =
            walks.iter().zip(explanation.positions()).map(|(walk, position)| checked_lines(walk, &position));
        assert!(counts.sum::<usize>() > 300);
    }

    #[test]
    fn every_arrow_starts_from_what_a_frame_has_shown() {
        let puzzle: Puzzle =
            ".469.5..39.2...5.6.5...6.9.6.7..4....951...8.13..5....5....3..8...5...62....8.4.."
                .parse()
                .unwrap();
        let explanation = Solver::new().style(Style::Player).explain(&puzzle).unwrap();
        let is_forcing = |step: &&Step| matches!(step.reason, Reason::Forcing(..));
        assert!(explanation.steps().iter().any(|step| is_forcing(&step)));
        for step in explanation.steps().iter().filter(is_forcing) {
            let (walk, mut shown) = (Walk::new(step, None), Vec::new());
            assert!(walk.links.is_empty() && walk.frames[0].text.starts_with("Suppose that "));
            for frame in &walk.frames {
                shown.retain(|&(depth, _)| depth < frame.depth + usize::from(!frame.starts_afresh));
                shown.extend(frame.made_true.iter().chain(&frame.ruled_out).map(|&fact| (frame.depth, fact)));
                assert!(frame.links.iter().all(|link| shown.iter().any(|&(_, fact)| fact == link.from)));
                assert!(frame.links.len() <= 16 && frame.text.len() < 400, "{}", frame.text);
            }
        }
    }
}
