//! Spreading work over threads. Without the `threads` feature, all of it runs on the caller's.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

pub(crate) struct Threads {
    count: usize,
    /// Whether some search has all the threads to itself.
    are_taken: AtomicBool,
}

impl Threads {
    pub const fn new(count: usize) -> Self {
        Self { count, are_taken: AtomicBool::new(false) }
    }

    /// It is a constant without the feature, so that WebAssembly carries no code for threads.
    #[inline(always)]
    pub fn count(&self) -> usize {
        if cfg!(feature = "threads") { self.count } else { 1 }
    }

    /// Runs a search that starts threads, unless there is only one or another search has them. Otherwise each thread
    /// of a batch could start threads of its own.
    pub fn take<T>(&self, search: impl FnOnce() -> T) -> Option<T> {
        (self.count() > 1 && !self.are_taken.swap(true, Relaxed)).then(|| {
            let result = search();
            self.are_taken.store(false, Relaxed);
            result
        })
    }

    /// Maps the items on all threads.
    pub fn each<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let mut results = Vec::with_capacity(items.len());
        self.in_order(items.len(), &|item| work(&items[item]), &mut |result| results.push(result));
        results
    }

    /// Does so many jobs on all threads, each taking the next as it comes free. `deliver` gets the results in order,
    /// and as early as can be, so that it runs beside the work and few results wait.
    pub fn in_order<T: Send>(
        &self,
        jobs: usize,
        work: &(dyn Fn(usize) -> T + Sync),
        deliver: &mut (dyn FnMut(T) + Send),
    ) {
        if self.count() == 1 || jobs < 2 {
            return (0..jobs).for_each(|job| deliver(work(job)));
        }
        let (next, queue) = (AtomicUsize::new(0), Mutex::new((VecDeque::new(), 0, deliver)));
        let worker = || {
            for job in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&job| job < jobs) {
                let result = work(job);
                let (waiting, due, deliver) = &mut *queue.lock().expect("no worker panics with the lock");
                waiting.resize_with(waiting.len().max(job + 1 - *due), || None);
                waiting[job - *due] = Some(result);
                while let Some(result) = waiting.front_mut().and_then(Option::take) {
                    deliver(result);
                    waiting.pop_front();
                    *due += 1;
                }
            }
        };
        with_helpers(self.count().min(jobs) - 1, &worker, &mut &worker);
    }
}

/// Runs `help` on so many new threads, and `own` on this one. They must share out their work as they go, since the
/// system may have fewer threads to give.
pub(crate) fn with_helpers(helpers: usize, help: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
    std::thread::scope(|scope| {
        (0..helpers).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, help));
        own();
    });
}
