//! `make bank`: different maths questions, in GIFT.

use std::path::PathBuf;

use crate::cli::shared::output::Output;
use crate::cli::shared::output::{Destination, Folder};
use crate::questions::generate::{self, Level, MOST};
use crate::school::values::count;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Whom the questions are for
    #[arg(long, ignore_case = true)]
    level: Level,

    /// How many questions
    #[arg(long, value_name = "COUNT", default_value = "500", value_parser = count(1, MOST))]
    count: usize,

    /// What they are drawn from; another gives other questions
    #[arg(long, value_name = "TEXT", default_value = "homeroom")]
    secret: String,

    /// Write the bank to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace that file if it is already there
    #[arg(long)]
    force: bool,

    /// A TOML file whose keys are these flags
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// The language of messages; the questions have no words
    #[arg(long, value_name = "CODE", value_parser = crate::school::reading::language)]
    language: Option<crate::language::Language>,
}

pub(super) fn run(options: &Options) -> Output {
    let to = Destination { output: options.output.clone(), format: None };
    let folder = Folder { out_dir: None, force: options.force };
    Output {
        report: generate::gift(options.level, &options.secret, options.count).into_bytes(),
        to,
        folder: Some(folder),
        ..Output::default()
    }
}
