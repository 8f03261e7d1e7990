//! A list or a bank that comes with a request.

use std::path::Path;

use serde::Deserialize;

use crate::date::stamp::DateOrder;
use crate::diagnostic::{Notes, Result};
use crate::input::table::wanted::Wanted;
use crate::people::roster::{Listed, ROSTER};
use crate::questions::question::Found;
use crate::school::host::Host;
use crate::school::reading::{ForOneFile, Options, Reading};
use crate::school::settings::Settings;

#[derive(Deserialize)]
pub(crate) struct Upload {
    /// Among the host's files.
    pub(super) name: String,
    settled: Settled,
}

/// What a teacher has said of that file alone. Each has a line for every time.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Settled {
    encoding: String,
    column: String,
    date_order: String,
}

impl Upload {
    fn reading(&self, wanted: Wanted, settings: &Settings) -> Result<Reading> {
        let own = ForOneFile::settled(&self.settled.encoding, &self.settled.column)?;
        Options::kept(&settings.table(""))?.with(&own).start(&[wanted])
    }

    pub(super) fn pupils(&self, settings: &Settings, host: &dyn Host) -> Result<(Listed, Notes)> {
        let table = settings.table("");
        let typed = [Some(self.settled.date_order.as_str()), table.text("date-order")];
        let order =
            typed.into_iter().flatten().find_map(|name| <DateOrder as clap::ValueEnum>::from_str(name, true).ok());
        let mut reading = self.reading(ROSTER, settings)?;
        Ok((reading.new_list(host.source(Path::new(&self.name)), order)?, reading.notes))
    }

    pub(super) fn questions(&self, wanted: Wanted, settings: &Settings, host: &dyn Host) -> Result<Vec<Found>> {
        self.reading(wanted, settings)?.banks(vec![host.source(Path::new(&self.name))], wanted)
    }
}
