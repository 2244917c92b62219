//! What each primitive removes, in all lanes at once.

use fearless_simd::prelude::*;

use super::planes::{MOST_DIGITS, Planes, any, has_copy_for_nine, keep};
use crate::engine::vector::apart;
use crate::grid::{DigitSet, ones};
use crate::model::{Alternative, Combinations, Diagram, Model, Pointing, Primitive};

type ByDigit<S> = [<S as Simd>::u64s; MOST_DIGITS];

/// For each digit, the lanes in which it has a place among some cells, has several, and is placed.
struct Places<S: Simd> {
    once: ByDigit<S>,
    twice: ByDigit<S>,
    placed: ByDigit<S>,
}

impl<S: Simd, const N: usize> Planes<S, N> {
    /// Runs each constraint whose cells have changed since the time in `ran`. `reach` is room to work in.
    ///
    /// Diagrams and combinations cost most, and find little that would not keep for a sweep. Given a `turn`, every
    /// other one waits if the sweep is making progress without it. Returns whether any did.
    #[inline(always)]
    pub fn sweep(
        &mut self,
        model: &Model,
        ran: &mut [u32],
        reach: &mut Vec<S::u64s>,
        mut turn: Option<u64>,
    ) -> bool {
        let (simd, mut has_waited) = (self.alive.token(), false);
        self.progress = self.none();
        self.time += 1;
        self.work += (20 * self.digits() * self.open.len() + 4 * model.constraints.len()) as u64;
        // The constants keep each kernel out of the copies of this function that could never run it.
        if const { N == 9 || !has_copy_for_nine::<S>() } && model.has_square_boxes && self.digits() == 9 {
            apart!(simd, self.sweep_boxes());
        } else if const { N != 9 } && model.has_square_boxes {
            apart!(simd, self.sweep_large_boxes(reach));
        }
        for (constraint, ran) in model.constraints.iter().zip(ran) {
            if let (Some(turn), Primitive::Diagram(_) | Primitive::Combinations(_) | Primitive::Any(_)) =
                (&mut turn, &constraint.primitive)
            {
                *turn += 1;
                if *turn % 2 == 1 && any::<S>(self.progress) {
                    has_waited = true;
                    continue;
                }
            }
            let cells = &constraint.cells[..];
            if cells.iter().fold(0, |latest, &cell| self.changed[cell].max(latest)) <= *ran {
                continue;
            }
            *ran = self.time + u32::from(constraint.is_idempotent);
            self.time += 1;
            self.work += u64::from(constraint.weight);
            match &constraint.primitive {
                Primitive::Group => apart!(simd, self.group(cells)),
                Primitive::House(digits, pointings) => apart!(simd, self.house(cells, *digits, pointings)),
                Primitive::Diagram(diagram) => self.sweep_diagram(cells, diagram, reach),
                Primitive::Combinations(list) if list.is_spelled_out => {
                    apart!(simd, self.needed_digits(cells, list))
                }
                Primitive::Combinations(list) => apart!(simd, self.combinations(cells, list)),
                Primitive::Any(alternatives) => self.sweep_any(cells, alternatives, reach),
                Primitive::Same => apart!(simd, self.same(cells)),
                Primitive::Connected(area) => apart!(simd, self.connected(area, reach)),
                Primitive::Regions(regions, digits) => apart!(simd, self.regions(regions, *digits, reach)),
            }
        }
        self.progress &= self.alive;
        has_waited
    }

    /// These two have callers in two places, which share one copy of each kernel.
    #[inline(always)]
    fn sweep_diagram(&mut self, cells: &[usize], diagram: &Diagram, reach: &mut Vec<S::u64s>) {
        apart!(self.alive.token(), self.diagram(cells, diagram, reach));
    }

    #[inline(always)]
    fn sweep_any(&mut self, cells: &[usize], alternatives: &[Alternative], reach: &mut Vec<S::u64s>) {
        apart!(self.alive.token(), self.any_of(cells, alternatives, reach));
    }

    /// Each alternative is swept from the same candidates, and those that none of them leaves go.
    #[inline(always)]
    fn any_of(&mut self, cells: &[usize], alternatives: &[Alternative], reach: &mut Vec<S::u64s>) {
        let (digits, alive, progress, mut survivors) =
            (self.digits(), self.alive, self.progress, self.none());
        let (mut before, mut kept) =
            (Vec::with_capacity(cells.len()), vec![self.none(); cells.len() * digits]);
        for &cell in cells {
            before.push((*self.of(cell), self.open[cell], self.changed[cell]));
        }
        for alternative in alternatives {
            for constraint in &alternative.constraints {
                match &constraint.primitive {
                    _ if !any::<S>(self.alive) => break,
                    Primitive::Diagram(diagram) => self.sweep_diagram(&constraint.cells, diagram, reach),
                    Primitive::Any(inner) => self.sweep_any(&constraint.cells, inner, reach),
                    _ => unreachable!("an alternative has no other primitives"),
                }
            }
            for (at, (&cell, (candidates, open, changed))) in cells.iter().zip(&before).enumerate() {
                for digit in 0..digits {
                    kept[at * digits + digit] |= self.all[cell * digits + digit] & self.alive;
                    self.all[cell * digits + digit] = candidates[digit];
                }
                (self.open[cell], self.changed[cell]) = (*open, *changed);
            }
            survivors |= std::mem::replace(&mut self.alive, alive);
        }
        (self.alive, self.progress) = (survivors, progress);
        for (at, &cell) in cells.iter().enumerate() {
            keep!(self, cell, |digit| kept[at * digits + digit]);
        }
    }

    /// Forward, each state learns in which lanes a path reaches it. Backward, it learns in which that path goes on
    /// to the end, and the candidates on no such path go.
    #[inline(always)]
    fn diagram(&mut self, cells: &[usize], diagram: &Diagram, reach: &mut Vec<S::u64s>) {
        let none = self.none();
        let Some(start) = diagram.start() else { return self.alive = none };
        reach.clear();
        reach.resize(diagram.states(), none);
        let reach = &mut reach[..];
        reach[start] = self.alive;
        for (&cell, layer) in cells.iter().zip(&diagram.layers) {
            let candidates = self.of(cell);
            for state in layer.clone() {
                let here = reach[state];
                if any::<S>(here) {
                    for edge in diagram.edges_of(state) {
                        reach[edge.to()] |= here & candidates[edge.digit()];
                    }
                }
            }
        }
        self.alive &= reach[0];
        for (&cell, layer) in cells.iter().zip(&diagram.layers).rev() {
            let (candidates, mut on_path) = (self.of(cell), self.by_digit(none));
            for state in layer.clone() {
                let (here, mut onward) = (reach[state], none);
                if any::<S>(here) {
                    for edge in diagram.edges_of(state) {
                        onward |= reach[edge.to()] & candidates[edge.digit()];
                        on_path[edge.digit()] |= reach[edge.to()] & here;
                    }
                    reach[state] = here & onward;
                }
            }
            keep!(self, cell, |digit| on_path[digit]);
        }
    }

    /// Naked singles.
    #[inline(always)]
    fn group(&mut self, cells: &[usize]) {
        // Anti-knight makes hundreds of pairs.
        if let &[a, b] = cells {
            for (cell, other) in [(a, b), (b, a)] {
                let (held, open) = (*self.of(other), self.open[other]);
                keep!(self, cell, |digit| open | !held[digit]);
            }
            return;
        }
        let placed = self.places_in(cells).placed;
        for &cell in cells {
            let open = self.open[cell];
            keep!(self, cell, |digit| !(open & placed[digit]));
        }
    }

    #[inline(always)]
    fn house(&mut self, cells: &[usize], DigitSet(digits): DigitSet, pointings: &[Pointing]) {
        let (places, mut all) = (self.places_in(cells), self.by_digit(self.none()));
        for digit in 0..self.digits() {
            all[digit] = self.all_if_in(digits, digit);
        }
        self.hold(cells, &places, &all, &all, pointings);
    }

    /// A set is possible while each of its digits has a cell, and each cell one of its digits.
    #[inline(always)]
    fn combinations(&mut self, cells: &[usize], list: &Combinations) {
        let (none, places) = (self.none(), self.places_in(cells));
        let confined = self.confined(&places, &list.rests);
        let (mut allowed, mut needed) = (self.by_digit(none), self.by_digit(self.alive));
        for (number, &DigitSet(set)) in (list.first..).zip(&list.sets) {
            let mut possible = self.could_hold(set, &places, &confined);
            self.possible[number] = none;
            if !any::<S>(possible) {
                continue;
            }
            for &cell in cells {
                let (candidates, mut fits) = (self.of(cell), none);
                for digit in ones(set) {
                    fits |= candidates[digit % MOST_DIGITS];
                }
                possible &= fits;
            }
            self.possible[number] = possible;
            for digit in 0..self.digits() {
                let has = self.all_if_in(set, digit);
                allowed[digit] |= possible & has;
                needed[digit] &= !possible | has;
            }
        }
        self.hold(cells, &places, &allowed, &needed, &list.pointings);
    }

    /// The cheap half of [`Self::combinations`], for cells whose diagram does the rest.
    #[inline(always)]
    fn needed_digits(&mut self, cells: &[usize], list: &Combinations) {
        let (places, mut needed) = (self.places_in(cells), self.by_digit(self.alive));
        let confined = self.confined(&places, &list.rests);
        for &DigitSet(set) in &list.sets {
            let possible = self.could_hold(set, &places, &confined);
            for digit in 0..self.digits() {
                needed[digit] &= !possible | self.all_if_in(set, digit);
            }
        }
        self.point(&places, &needed, &list.pointings);
    }

    /// The lanes in which a digit is placed in some cells, or has no place in the rest of one of their houses.
    #[inline(always)]
    fn confined(&self, places: &Places<S>, rests: &[(Vec<usize>, DigitSet)]) -> ByDigit<S> {
        let mut confined = places.placed;
        for (rest, DigitSet(digits)) in rests {
            let mut elsewhere = self.by_digit(self.none());
            for &cell in rest {
                for digit in 0..self.digits() {
                    elsewhere[digit] |= self.of(cell)[digit];
                }
            }
            for digit in 0..self.digits() {
                confined[digit] |= !elsewhere[digit] & self.all_if_in(*digits, digit);
            }
        }
        confined
    }

    /// The lanes in which each of a set's digits has a place in the cells, and no other is confined to them.
    #[inline(always)]
    fn could_hold(&self, set: u64, places: &Places<S>, confined: &ByDigit<S>) -> S::u64s {
        let mut lanes = self.alive;
        for digit in 0..self.digits() {
            let has = self.all_if_in(set, digit);
            lanes &= (places.once[digit] & has) | (!confined[digit] & !has);
        }
        lanes
    }

    /// Cells that all differ hold every needed digit, and only allowed ones: this applies naked and hidden
    /// singles to them, and then [`Self::point`].
    #[inline(always)]
    fn hold(
        &mut self,
        cells: &[usize],
        places: &Places<S>,
        allowed: &ByDigit<S>,
        needed: &ByDigit<S>,
        pointings: &[Pointing],
    ) {
        let mut hidden = self.by_digit(self.none());
        for digit in 0..self.digits() {
            self.alive &= places.once[digit] | !needed[digit];
            hidden[digit] = needed[digit] & !places.twice[digit];
        }
        for &cell in cells {
            let (open, mut taken) = (self.open[cell], self.none());
            for digit in 0..self.digits() {
                taken |= self.of(cell)[digit] & hidden[digit];
            }
            keep!(self, cell, |digit| allowed[digit]
                & !(open & places.placed[digit])
                & (hidden[digit] | !taken));
        }
        self.point(places, needed, pointings);
    }

    /// A needed digit leaves each outside cell that sees all the places that it has left, as in pointing.
    #[inline(always)]
    fn point(&mut self, places: &Places<S>, needed: &ByDigit<S>, pointings: &[Pointing]) {
        for pointing in pointings {
            let (mut spared, mut gone) = (self.by_digit(self.none()), self.none());
            for digit in 0..self.digits() {
                spared[digit] = !needed[digit] | places.placed[digit];
                for &cell in &pointing.unseen {
                    spared[digit] |= self.of(cell)[digit];
                }
                gone |= !spared[digit];
            }
            if any::<S>(gone & self.alive) {
                for &target in &pointing.targets {
                    keep!(self, target, |digit| spared[digit]);
                }
            }
        }
    }

    /// For cells that all differ, so lanes in which a digit is placed twice die.
    #[inline(always)]
    fn places_in(&mut self, cells: &[usize]) -> Places<S> {
        let none = self.by_digit(self.none());
        let (mut places, mut clashes) = (Places::<S> { once: none, twice: none, placed: none }, self.none());
        for &cell in cells {
            let (candidates, open) = (self.of(cell), self.open[cell]);
            for digit in 0..self.digits() {
                let single = candidates[digit] & !open;
                clashes |= places.placed[digit] & single;
                places.placed[digit] |= single;
                places.twice[digit] |= places.once[digit] & candidates[digit];
                places.once[digit] |= candidates[digit];
            }
        }
        self.alive &= !clashes;
        places
    }

    #[inline(always)]
    pub fn all_if_in(&self, set: u64, digit: usize) -> S::u64s {
        S::u64s::splat(self.alive.token(), (set >> digit & 1).wrapping_neg())
    }

    #[inline(always)]
    pub fn by_digit(&self, lanes: S::u64s) -> ByDigit<S> {
        [lanes; MOST_DIGITS]
    }
}
