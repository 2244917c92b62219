//! Puts pages from many threads back in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::output::Output;
use crate::report::{Findings, Report};

/// A panic on one thread ends the program anyway, so the others need not add theirs.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes pages in the order of their turns.
pub struct Writer {
    desk: Mutex<Desk>,
    turn_ended: Condvar,
    /// How many turns ahead a page may be left waiting.
    slack: u64,
}

struct Desk {
    output: Output,
    report: Report,
    turn: u64,
    early: BTreeMap<u64, (Vec<u8>, Findings)>,
}

impl Desk {
    fn write(&mut self, bytes: &[u8], findings: Findings) {
        self.report.add(findings, || self.output.write(bytes));
    }
}

impl Writer {
    pub fn new(output: Output, report: Report, slack: usize) -> Self {
        let desk = Mutex::new(Desk { output, report, turn: 0, early: BTreeMap::new() });
        Self { desk, turn_ended: Condvar::new(), slack: slack as u64 }
    }

    pub fn into_parts(self) -> (Output, Report) {
        let Desk { output, report, .. } = self.desk.into_inner().unwrap_or_else(PoisonError::into_inner);
        (output, report)
    }

    fn wait_for(&self, turn: u64) -> MutexGuard<'_, Desk> {
        self.turn_ended
            .wait_while(lock(&self.desk), |desk| desk.turn < turn)
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a turn, and writes the first part of its page.
    pub fn write_part(&self, turn: u64, bytes: &mut Vec<u8>) {
        self.wait_for(turn).write(bytes, Findings::default());
        bytes.clear();
    }

    /// Ends a turn. Returns an empty buffer for the next page.
    pub fn hand_in(&self, turn: u64, mut bytes: Vec<u8>, findings: Findings) -> Vec<u8> {
        let desk = &mut *self.wait_for(turn.saturating_sub(self.slack));
        if desk.turn < turn {
            desk.early.insert(turn, (bytes, findings));
            return Vec::new();
        }
        desk.write(&bytes, findings);
        desk.turn += 1;
        while let Some((bytes, findings)) = desk.early.remove(&desk.turn) {
            desk.write(&bytes, findings);
            desk.turn += 1;
        }
        self.turn_ended.notify_all();
        bytes.clear();
        bytes
    }
}
