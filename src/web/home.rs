//! Where the server keeps what lets devices in: in the user's own configuration folder, and never in the school's.

use std::fs;
use std::io;
use std::path::PathBuf;

use super::folder::Held;
use crate::diagnostic::{Place, Result};
use crate::disk::staged::{Staged, Target, unwritable};
use crate::input::lines::unreadable;

pub(super) struct Home {
    /// It stands for the school's path.
    pub(super) code: String,
    folder: PathBuf,
}

impl Home {
    pub(super) fn of(school: &Held) -> Result<Self> {
        let path = school.path().map_or(&b"example"[..], |path| path.as_os_str().as_encoded_bytes());
        let code = blake3::hash(path).to_hex()[..16].to_owned();
        let folder = dirs::config_local_dir().ok_or_else(|| fault!("serve-no-home"))?.join("homeroom").join(&code);
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let real = builder.recursive(true).create(&folder).and_then(|()| fs::canonicalize(&folder));
        let real = real.map_err(|error| unwritable(&folder, &error))?;
        if school.path().is_some_and(|school| real.starts_with(school)) {
            return Err(fault!("serve-home-inside").at(Place::path(&real)).into());
        }
        Ok(Self { code, folder })
    }

    #[cfg(test)]
    pub(super) fn at(folder: &std::path::Path) -> Self {
        Self { code: String::new(), folder: folder.into() }
    }

    /// Nothing if there is no such file yet.
    pub(super) fn read<T: serde::de::DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let path = self.folder.join(name);
        match fs::read(&path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => Ok(Some(read.map_err(|error| unreadable(&Place::path(&path), &error))?)),
        }
    }

    /// Whole or not at all, and for this user alone.
    pub(super) fn write(&self, name: &str, value: &impl serde::Serialize) -> Result<()> {
        let path = self.folder.join(name);
        let write = || {
            let bytes = serde_json::to_vec_pretty(value)?;
            let staged = Staged::new(&Target { path: path.clone(), parts: [b"", &bytes], is_private: true })?;
            Ok(staged.file.persist(&staged.real)?)
        };
        write().map_err(|error: io::Error| unwritable(&path, &error))
    }
}
