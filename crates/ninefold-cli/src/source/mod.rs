//! The bytes of one input: a file, standard input or an argument, unzipped if need be.

mod binary;
mod gzip;
mod pipe;
pub mod server;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use ninefold::{Puzzle, Setting};
use same_file::Handle;

use pipe::Pipe;

pub type Bytes = Box<dyn Read + Send>;

/// The largest picture's file, in MiB. A phone's largest have under a hundred.
const LARGEST_PICTURE: u64 = 512;

pub enum Content {
    Text(Bytes),
    /// The whole file.
    Picture(Vec<u8>),
}

pub enum Source {
    File(PathBuf),
    Stdin,
    Typed(String),
}

impl Source {
    /// An argument is a puzzle if no file has that name and it is mostly cells, a link or a variant's line.
    pub fn of(argument: &OsStr) -> Self {
        let is_cell = |symbol: &char| symbol.is_numeric() || ".*_-x·,|[]\" \n".contains(*symbol);
        let is_puzzle = |text: &str| {
            let (cells, length) = (text.chars().filter(is_cell).count(), text.chars().count());
            let has_extension = Path::new(text).extension().is_some_and(|end| {
                end.len() <= 10 && end.as_encoded_bytes().first().is_some_and(u8::is_ascii_lowercase)
            });
            let is_variant = text.strip_prefix('.').is_some_and(|items| {
                items.starts_with(|first: char| first == '~' || first.is_ascii_uppercase())
            });
            text.contains('\n')
                || text.contains("://")
                || is_variant
                || (length >= 144 && !text.contains('/'))
                || (length >= 8 && 3 * cells >= 2 * length && !has_extension)
                || (length >= 48
                    && ["scl", "ctc", "fpuz", "{"].iter().any(|mark| text.starts_with(mark))
                    && (!has_extension || text.ends_with('}')))
                || text.parse::<Puzzle>().err().is_none_or(|error| error.needs() == Some(Setting::Fetch))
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

    /// The identity of the file that it is read from.
    pub fn stored_file(&self) -> Option<Handle> {
        match self {
            Self::File(path) => stored_file(path),
            Self::Stdin => Handle::stdin().ok(),
            Self::Typed(_) => None,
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

    pub fn open(&self, progress: &ProgressBar) -> io::Result<Content> {
        let stored_or_piped = |file: File| -> Bytes {
            let is_stored = file.metadata().is_ok_and(|file| file.is_file());
            if is_stored { Box::new(file) } else { Box::new(Pipe::new(file)) }
        };
        let bytes: Bytes = match self {
            Self::File(path) => stored_or_piped(File::open(path)?),
            // Read as a file, a Windows console gives its code page. `Stdin` asks it for Unicode.
            Self::Stdin if cfg!(windows) && io::stdin().is_terminal() => Box::new(Pipe::new(io::stdin())),
            Self::Stdin => stored_or_piped(stdin()?),
            Self::Typed(text) => return Ok(Content::Text(Box::new(Cursor::new(text.clone())))),
        };
        let mut bytes = BufReader::new(progress.wrap_read(bytes));
        match bytes.fill_buf()? {
            [] => Ok(Content::Text(Box::new(io::empty()))),
            [0x1f] | [0x1f, 0x8b, ..] => content(BufReader::new(gzip::Members::new(bytes))),
            _ => content(bytes),
        }
    }
}

/// The identity of a regular file. Opening a pipe to ask would block.
pub fn stored_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Refuses what is plainly neither text nor a picture.
fn content(mut bytes: impl BufRead + Send + 'static) -> io::Result<Content> {
    let kind = |start: &[u8]| (ninefold_picture::is_picture(start), binary::advice(start));
    match patiently(|| bytes.fill_buf().map(kind))? {
        (true, _) => whole_picture(bytes).map(Content::Picture),
        (_, Some(advice)) => Err(io::Error::other(advice)),
        _ => Ok(Content::Text(Box::new(bytes))),
    }
}

fn whole_picture(bytes: impl Read) -> io::Result<Vec<u8>> {
    let (mut bytes, mut file) = (bytes.take((LARGEST_PICTURE << 20) + 1), Vec::new());
    patiently(|| bytes.read_to_end(&mut file))?;
    match bytes.limit() {
        0 => Err(io::Error::other(format!(
            "the picture is over {LARGEST_PICTURE} MiB; crop it or scale it down"
        ))),
        _ => Ok(file),
    }
}

/// Reads again for as long as a [`Pipe`] has nothing yet.
fn patiently<T>(mut read: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match read() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            outcome => return outcome,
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
