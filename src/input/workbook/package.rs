//! The XML parts of a zipped workbook.

use std::io::{BufReader, Cursor, Read};

use zip::ZipArchive;

use super::cells::{Budget, damaged};
use crate::diagnostic::Diagnostic;
use crate::input::xml::{Node, Xml};

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's place in the archive, by its name in lower case.
    parts: foldhash::HashMap<String, usize>,
}

fn plain(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let parts = (0..archive.len()).filter_map(|index| Some((plain(&archive.name_for_index(index)?.ok()?), index)));
        Ok(Self { parts: parts.collect(), archive })
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&plain(name))
    }

    /// Shows `visit` each node of a part, and how deep it is. A part that is not there has none.
    pub(super) fn walk(
        &mut self,
        name: &str,
        budget: &mut Budget,
        mut visit: impl FnMut(Node, usize, &mut Budget) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let Some(&index) = self.parts.get(&plain(name)) else { return Ok(()) };
        let part = self.archive.by_index(index).map_err(damaged)?;
        // The size that an archive declares may be false, so no more than that is read.
        let size = part.size();
        budget.unpack(size)?;
        let mut xml = Xml::new(BufReader::with_capacity(1 << 15, part.take(size + 1)));
        loop {
            let depth = xml.depth;
            let Some(node) = xml.next().map_err(damaged)? else { return Ok(()) };
            budget.step()?;
            visit(node, depth, budget)?;
        }
    }
}
