//! The bytes of one input: a file, standard input or an argument, unzipped if need be.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use flate2::bufread::MultiGzDecoder;
use indicatif::ProgressBar;

pub type Bytes = Box<dyn Read + Send>;

pub enum Source {
    File(PathBuf),
    Stdin,
    Typed(String),
}

impl Source {
    /// An argument is a puzzle if no file has that name and it is mostly cells.
    pub fn of(argument: &OsStr) -> Self {
        let is_cell = |symbol: &char| symbol.is_numeric() || ".*_-x·,|[]\" \n".contains(*symbol);
        let is_puzzle = |text: &str| {
            let (cells, length) = (text.chars().filter(is_cell).count(), text.chars().count());
            let has_extension = Path::new(text).extension().is_some_and(|end| {
                end.len() <= 10 && end.as_encoded_bytes().first().is_some_and(u8::is_ascii_lowercase)
            });
            text.contains('\n')
                || (length >= 144 && !text.contains('/'))
                || (length >= 8 && 3 * cells >= 2 * length && !has_extension)
                || text.parse::<ninefold::Puzzle>().is_ok()
        };
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).exists() && is_puzzle(text) => Self::Typed(text.into()),
            _ => Self::File(argument.into()),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Stdin => "<stdin>".into(),
            Self::Typed(_) => "<argument>".into(),
        }
    }

    /// Its length in bytes, if that is known ahead.
    pub fn length(&self) -> Option<u64> {
        match self {
            Self::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            Self::Stdin => None,
            Self::Typed(text) => Some(text.len() as u64),
        }
    }

    pub fn open(&self, progress: &ProgressBar) -> io::Result<Bytes> {
        let file = match self {
            Self::File(path) => File::open(path)?,
            Self::Stdin => stdin()?,
            Self::Typed(text) => return Ok(Box::new(Cursor::new(text.clone()))),
        };
        let is_stored = file.metadata().is_ok_and(|file| file.is_file());
        let bytes: Bytes = if is_stored { Box::new(file) } else { Box::new(Pipe { file, patience: None }) };
        let mut bytes = BufReader::new(progress.wrap_read(bytes));
        match bytes.fill_buf()? {
            [0x1f] | [0x1f, 0x8b, ..] => Ok(Box::new(MultiGzDecoder::new(bytes))),
            [b'P', b'K', 3, 4, ..] => {
                Err(io::Error::other("this is a zip archive or a spreadsheet; unzip it, or save it as CSV"))
            }
            [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                Err(io::Error::other("this is a picture or a PDF, and only text can be read"))
            }
            [] => Ok(Box::new(io::empty())),
            _ => Ok(Box::new(bytes)),
        }
    }
}

/// Standard input without its buffer, which would hide bytes from `poll`.
fn stdin() -> io::Result<File> {
    #[cfg(unix)]
    return Ok(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into());
    #[cfg(windows)]
    return Ok(std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?.into());
}

/// How long a chunk waits, in all, for more input before what it has is answered.
const PATIENCE: Duration = Duration::from_millis(20);

/// A pipe or a terminal. When it keeps the reader waiting, it says `WouldBlock` once and then blocks.
struct Pipe {
    file: File,
    patience: Option<Duration>,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(patience) = self.patience else {
            self.patience = Some(PATIENCE);
            return self.file.read(buffer);
        };
        let start = Instant::now();
        let is_ready = is_ready_within(&self.file, patience);
        self.patience =
            is_ready.then(|| patience.saturating_sub(start.elapsed()).max(Duration::from_micros(200)));
        if is_ready { self.file.read(buffer) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }
}

#[cfg(unix)]
fn is_ready_within(file: &File, wait: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let mut files = [PollFd::new(file, PollFlags::IN)];
    // A terminal on macOS cannot be polled, and answers NVAL.
    poll(&mut files, wait.try_into().ok().as_ref()).is_ok()
        && files[0].revents().intersects(PollFlags::IN | PollFlags::HUP)
}

/// Without `poll`, every read is answered before the next.
#[cfg(not(unix))]
fn is_ready_within(_: &File, _: Duration) -> bool {
    false
}
