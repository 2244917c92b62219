//! Where results go: standard output, or a file that is replaced whole or not at all.

mod draft;
mod spare;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use flate2::Compression;
use flate2::write::GzEncoder;
use same_file::Handle;

use crate::input::describe;
use crate::report::{self, Status};
use crate::source::stored_file;
pub use draft::discard_unless_held;
pub use spare::{spare, written_over};

/// Without a file, standard output.
pub struct Output(Option<OutputFile>);

struct OutputFile {
    file: File,
    /// As it was typed.
    name: PathBuf,
    /// What `file` is a draft of. A device or a pipe cannot be replaced, and is written directly.
    target: Option<PathBuf>,
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self, String> {
        let Some(path) = path.filter(|path| !is_stdout(path)) else { return Ok(Self(None)) };
        Ok(Self(Some(OutputFile::create(path).map_err(|error| cannot_write(path, &error))?)))
    }

    /// Whether it is kept apart until it is committed.
    pub fn is_draft(&self) -> bool {
        self.0.as_ref().is_some_and(|file| file.target.is_some())
    }

    pub fn is_terminal(&self) -> bool {
        self.0.is_none() && io::stdout().is_terminal()
    }

    /// Making the stream is what turns escape codes on in a Windows console.
    pub fn has_colour(&self) -> bool {
        self.0.is_none() && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    /// Ends the program if this fails: other threads may be waiting on input that never comes.
    pub fn write(&mut self, bytes: &[u8]) {
        let (outcome, name) = match &mut self.0 {
            Some(file) => (file.write(bytes), file.name.as_path()),
            None => {
                (io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()), Path::new("the output"))
            }
        };
        match outcome {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                draft::discard_and_exit(Status::Done as i32)
            }
            Err(error) => {
                report::error(&cannot_write(name, &error));
                draft::discard_and_exit(Status::Error as i32)
            }
        }
    }

    /// Why the draft must not replace a file that is an input.
    pub fn loss(&self) -> Option<String> {
        let (old, new) = (self.0.as_ref()?.target.as_ref()?, draft::path()?);
        match spare::lost_word(old, &new) {
            Ok(word) => word.map(|word| format!("its \"{word:.81}\" would be lost")),
            Err(error) => Some(describe(&error)),
        }
    }

    /// Puts the finished file in its place.
    pub fn commit(self) -> Result<(), String> {
        let Some(OutputFile { file, name, target: Some(target) }) = &self.0 else { return Ok(()) };
        file.sync_all().and_then(|()| draft::persist(target)).map_err(|error| cannot_write(name, &error))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        draft::discard();
    }
}

impl OutputFile {
    fn create(name: &Path) -> io::Result<Self> {
        // Opening it shows that we may write it, and that its links do not run in a circle.
        let replaced = match File::options().write(true).open(name) {
            Ok(file) => match file.metadata() {
                Ok(metadata) if metadata.is_file() => Some(metadata),
                _ => return Ok(Self { file, name: name.into(), target: None }),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = end_of_links(name);
        Ok(Self { file: draft::create(&target, replaced.as_ref())?, name: name.into(), target: Some(target) })
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.name.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz")) {
            return self.file.write_all(bytes);
        }
        // A gzip file may be any number of members, so each write is a whole one.
        let mut member = GzEncoder::new(&mut self.file, Compression::fast());
        member.write_all(bytes)?;
        member.try_finish()
    }
}

/// `/dev/stdout` may lead to a file that the shell has opened for appending.
fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
        || stored_file(path).is_some_and(|file| Handle::stdout().is_ok_and(|stdout| stdout == file))
}

/// The identity of the regular file that the output goes to.
fn stored_destination(path: Option<&Path>) -> Option<Handle> {
    match path.filter(|path| !is_stdout(path)) {
        Some(path) => stored_file(path),
        None => Handle::stdout().ok().filter(|out| out.as_file().metadata().is_ok_and(|file| file.is_file())),
    }
}

/// Where a name leads. Unlike `canonicalize`, this follows a link to a file that is yet to be made.
fn end_of_links(name: &Path) -> PathBuf {
    let mut path = name.to_path_buf();
    while let Ok(link) = fs::read_link(&path) {
        path.pop();
        path.push(link);
    }
    path
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {}", path.display(), describe(error))
}
