//! A finished file that has a name but no folder yet.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Format, unwritable};
use crate::diagnostic::Result;

pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    /// Only its owner may read it.
    pub(crate) is_private: bool,
}

impl File {
    /// `stem` may be a user's text; it is made safe for any file system.
    pub(crate) fn new(stem: &str, format: Format, mut bytes: Vec<u8>) -> Self {
        bytes.splice(..0, format.file_prefix().iter().copied());
        Self { name: format!("{}.{}", safe_stem(stem), format.extension()), bytes, is_private: false }
    }

    pub(crate) fn private(self) -> Self {
        Self { is_private: true, ..self }
    }
}

/// Several files as one ZIP, for a single download.
pub(crate) fn archive(stem: &str, files: &[File]) -> Result<File> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.name, SimpleFileOptions::default()).map_err(unwritable)?;
        zip.write_all(&file.bytes).map_err(unwritable)?;
    }
    Ok(File { name: format!("{stem}.zip"), bytes: zip.finish().map_err(unwritable)?.into_inner(), is_private: false })
}

pub(crate) fn safe_stem(text: &str) -> String {
    let plain = |c: char| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c };
    let stem: String = text.chars().take(50).map(plain).collect();
    let stem = stem.trim_end_matches(['.', ' ']);
    let word = stem.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_device = matches!(word.as_bytes(), b"con" | b"prn" | b"aux" | b"nul")
        || matches!(word.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    // A name that starts with `.` or `~$` would be passed over when its folder is read.
    if stem.is_empty() || is_device || stem.starts_with(['.', '~', '-']) { format!("_{stem}") } else { stem.to_owned() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_class_name_cannot_leave_the_folder_or_hide() {
        let safe = ["7A", "7/A", "../up", "CON", "~$x", "..", "七年级"].map(super::safe_stem);
        assert_eq!(safe, ["7A", "7_A", "_.._up", "_CON", "_~$x", "_", "七年级"]);
    }
}
