//! Input that comes when it comes, and must not hold up the answers to what came before.

use std::fs::File;
use std::io::{self, Read};
use std::time::{Duration, Instant};

/// How long a chunk waits, in all, for more input before what it has is answered.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// A pipe or a terminal. When it keeps the reader waiting, it says `WouldBlock` once and then blocks.
pub struct Pipe<R> {
    stream: R,
    wait_left: Option<Duration>,
}

impl<R> Pipe<R> {
    pub fn new(stream: R) -> Self {
        Self { stream, wait_left: None }
    }
}

impl<R: Stream> Read for Pipe<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(wait_left) = self.wait_left else {
            self.wait_left = Some(LONGEST_WAIT);
            return self.stream.read(buffer);
        };
        let start = Instant::now();
        let is_ready = self.stream.is_ready_within(wait_left);
        self.wait_left =
            is_ready.then(|| wait_left.saturating_sub(start.elapsed()).max(Duration::from_micros(200)));
        if is_ready { self.stream.read(buffer) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }
}

pub trait Stream: Read {
    /// Where there is no way to ask, every read is answered before the next.
    fn is_ready_within(&self, _wait: Duration) -> bool {
        false
    }
}

impl Stream for io::Stdin {}

impl Stream for File {
    #[cfg(unix)]
    fn is_ready_within(&self, wait: Duration) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let mut files = [PollFd::new(self, PollFlags::IN)];
        // A terminal on macOS cannot be polled, and answers NVAL.
        poll(&mut files, wait.try_into().ok().as_ref()).is_ok()
            && files[0].revents().intersects(PollFlags::IN | PollFlags::HUP)
    }
}
