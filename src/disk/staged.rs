//! A file that is whole on disk before it is given its name.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::diagnostic::{Error, Place};

pub(crate) struct Target<'a> {
    pub(crate) path: PathBuf,
    pub(crate) parts: [&'a [u8]; 2],
    #[cfg_attr(not(unix), allow(dead_code, reason = "a new file there takes its folder's permissions"))]
    pub(crate) is_private: bool,
}

/// A finished and closed file beside its target.
pub(crate) struct Staged {
    pub(crate) file: TempPath,
    /// As the user named it.
    pub(crate) path: PathBuf,
    /// With any link followed.
    pub(crate) real: PathBuf,
}

/// A link stays a link, even one whose target is yet to be made.
pub(crate) fn resolved(path: &Path) -> io::Result<PathBuf> {
    let linked = || fs::read_link(path).map(|target| path.with_file_name(target));
    let in_folder = || {
        Ok::<_, io::Error>(fs::canonicalize(path.parent().unwrap_or(path))?.join(path.file_name().unwrap_or_default()))
    };
    fs::canonicalize(path).or_else(|_| linked()).or_else(|_| in_folder()).or_else(|_| std::path::absolute(path))
}

impl Staged {
    pub(crate) fn new(target: &Target) -> io::Result<Self> {
        let existing = fs::metadata(&target.path).ok().map(|existing| existing.permissions());
        let real = resolved(&target.path)?;
        if existing.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if target.is_private || existing.is_some() { 0o600 } else { 0o666 },
        );
        let mut file = tempfile::Builder::new()
            .make_in(real.parent().unwrap_or(&real), |path| options.write(true).create_new(true).open(path))?;
        target.parts.iter().try_for_each(|part| file.write_all(part))?;
        existing.into_iter().try_for_each(|permissions| file.as_file().set_permissions(permissions))?;
        file.as_file().sync_all()?;
        Ok(Self { file: file.into_temp_path(), path: target.path.clone(), real })
    }
}

pub(crate) fn unwritable(path: &Path, reason: &io::Error) -> Error {
    fault!("save-failed", reason).at(Place::path(path)).into()
}
