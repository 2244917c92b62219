//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use flate2::Compression;
use flate2::write::GzEncoder;
use same_file::Handle;
use tempfile::TempPath;

use crate::input::{describe, stored_file};
use crate::report::{self, Status};

/// The unfinished file, where a signal handler can find it. Dropping it deletes it.
static DRAFT: Mutex<Option<TempPath>> = Mutex::new(None);

fn take_draft() -> Option<TempPath> {
    DRAFT.lock().ok()?.take()
}

fn abort(status: i32) -> ! {
    drop(take_draft());
    std::process::exit(status)
}

pub struct Output {
    /// The file being written, and the name that it is to have. Without one, standard output.
    file: Option<(File, PathBuf)>,
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self, String> {
        // `/dev/stdout` may lead to a file that the shell has opened for appending.
        let is_stdout = |path: &Path| {
            path == Path::new("-")
                || stored_file(path).is_some_and(|file| Handle::stdout().is_ok_and(|stdout| stdout == file))
        };
        let Some(path) = path.filter(|path| !is_stdout(path)) else { return Ok(Self { file: None }) };
        let file = create(path).map_err(|error| cannot_write(path, &error))?;
        Ok(Self { file: Some(file) })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    pub fn has_colour(&self) -> bool {
        self.file.is_none() && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// Ends the program if this fails: other threads may be waiting on input that never comes.
    pub fn write(&mut self, bytes: &[u8]) {
        let (outcome, name) = match &mut self.file {
            Some((file, path)) if path.extension().is_some_and(|end| end == "gz") => {
                (write_gzip(file, bytes), path.as_path())
            }
            Some((file, path)) => (file.write_all(bytes), path.as_path()),
            None => {
                (io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()), Path::new("the output"))
            }
        };
        match outcome {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => abort(Status::Done as i32),
            Err(error) => {
                report::error(&cannot_write(name, &error));
                abort(Status::Error as i32)
            }
        }
    }

    /// Puts the finished file in its place.
    pub fn commit(mut self) -> Result<(), String> {
        let (Some((file, path)), Some(draft)) = (self.file.take(), take_draft()) else { return Ok(()) };
        let outcome = file.sync_all().and_then(|()| draft.persist(&path).map_err(|failure| failure.error));
        outcome.map_err(|error| cannot_write(&path, &error))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        drop(take_draft());
    }
}

/// A gzip file may be any number of members, so each write is a whole one.
fn write_gzip(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let mut member = GzEncoder::new(file, Compression::fast());
    member.write_all(bytes)?;
    member.try_finish()
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {}", path.display(), describe(error))
}

fn create(path: &Path) -> io::Result<(File, PathBuf)> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // Opening it shows that we may write it. Devices and pipes cannot be replaced, only written.
        let file = File::options().write(true).open(path)?;
        if !existing.is_file() {
            return Ok((file, path.into()));
        }
    }
    // Through a link, it is the link's target that is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ctrlc::set_handler(|| abort(130)).map_err(io::Error::other)?;
    let create = |name: &Path| File::options().write(true).create_new(true).open(name);
    let (file, draft) = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?.into_parts();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    DRAFT.lock().map_err(|_| io::Error::other("interrupted"))?.replace(draft);
    Ok((file, path))
}
