//! `backup`: a school's folder as one zip.

use super::in_school::{Author, InSchool, Run};
use super::save;
use crate::cli::shared::output::{Destination, Folder, Output};
use crate::diagnostic::Result;
use crate::school::backup;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    school: InSchool,
    /// The zip to write
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// Replace that file if it is already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    author: Author,
}

pub(super) fn run(flags: &Flags, run: Run) -> Result<()> {
    let computer = run.computer;
    flags.school.record(&flags.author, run, |school, writer| {
        let mut entry = backup::record(school, writer)?;
        let zip = backup::make(school, &mut entry.notes)?;
        let to = Destination { output: Some(flags.output.clone()), format: None };
        if to.path().is_none() {
            return Err(fault!("save-terminal").option("-o FILE").usage());
        }
        let folder = Some(Folder { out_dir: None, force: flags.force });
        save::all(
            &Output { report: zip, to, folder, is_private: true, ..Output::default() },
            computer,
            school.language(),
        )?;
        Ok(entry)
    })
}
