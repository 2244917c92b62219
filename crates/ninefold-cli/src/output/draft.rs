//! The unfinished file that will replace the output, and which no failure or signal may leave behind.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

/// Where a signal's handler can find it. Dropping it deletes the file.
static DRAFT: Mutex<Option<TempPath>> = Mutex::new(None);

fn draft() -> MutexGuard<'static, Option<TempPath>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the draft beside its target, as like the file that it replaces as it can be.
pub fn create(target: &Path, replaced: Option<&Metadata>) -> io::Result<File> {
    let mut draft = draft();
    catch_signals()?;
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |name: &Path| File::options().write(true).create_new(true).open(name);
    let (file, path) = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?.into_parts();
    if let Some(replaced) = replaced {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but anyone may keep a group that they belong to.
            let _ = fchown(&file, None, Some(replaced.gid()));
            let _ = fchown(&file, Some(replaced.uid()), None);
        }
        file.set_permissions(replaced.permissions())?;
    }
    *draft = Some(path);
    Ok(file)
}

pub fn path() -> Option<PathBuf> {
    draft().as_deref().map(PathBuf::from)
}

pub fn persist(target: &Path) -> io::Result<()> {
    draft().take().map_or(Ok(()), |path| path.persist(target).map_err(|failure| failure.error))
}

/// Deletes the draft. While the result is held, no other thread can finish as if it had been written.
pub fn discard() -> impl Sized {
    let mut draft = draft();
    *draft = None;
    draft
}

/// For a thread that has panicked, and may be the one that holds it.
pub fn discard_unless_held() {
    if let Ok(mut draft) = DRAFT.try_lock() {
        *draft = None;
    }
}

pub fn discard_and_exit(status: i32) -> ! {
    let _held = discard();
    std::process::exit(status)
}

/// A signal that we were started ignoring, as under `nohup` or in a script's background, is left alone.
fn catch_signals() -> io::Result<()> {
    static ARE_CAUGHT: AtomicBool = AtomicBool::new(false);
    if ARE_CAUGHT.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    // This declines if Ctrl-C is ignored.
    let _ = ctrlc::try_set_handler(|| discard_and_exit(130));
    #[cfg(target_os = "linux")]
    catch_termination()?;
    Ok(())
}

/// Only Linux tells safe code which signals are ignored.
#[cfg(target_os = "linux")]
fn catch_termination() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let Some(ignored) = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) else {
        return Ok(());
    };
    // Signal 1 is the lowest bit.
    let fatal = [SIGHUP, SIGTERM].into_iter().filter(|signal| ignored & (1 << (signal - 1)) == 0);
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _held = discard();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
