//! The options that say how input is read, and the state of one run's reading.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::settings::table::Table;
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Bearing, Error, Failed, Notes, OnFault, Place, Result};
use crate::input::source::{Input, Opening, Source, setting_for};
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::people::name::key;
use crate::people::roster::{self, Listed};
use crate::questions::bank;
use crate::questions::question::Found;
use crate::school::values::{BadValue, or_bad};
use crate::typed::quoted;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
#[group(id = "reading")]
pub(crate) struct Options {
    /// A TOML file whose keys are these flags
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// The language of reports and messages: en, es, ko or zh
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = language)]
    pub(crate) language: Language,

    /// The encoding of text that has no byte-order mark, such as windows-1252; FILE=LABEL sets one file's
    #[arg(long = "encoding", value_name = "LABEL", value_parser = encoding)]
    pub(crate) encodings: Vec<(String, &'static Encoding)>,

    /// Name a column that is headed otherwise, like name=Schüler; may be repeated
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header)]
    pub(crate) columns: Vec<(String, String)>,

    /// A column from the top of a settings file, which this command's tables need not have
    #[arg(long = "any-column", hide = true, value_parser = role_and_header)]
    pub(crate) any_columns: Vec<(String, String)>,

    /// In a workbook, read only this worksheet; may be repeated
    #[arg(long = "sheet", value_name = "NAME")]
    pub(crate) sheets: Vec<String>,

    /// Treat warnings as errors, and hold counted text to its original limits
    #[arg(long)]
    pub(crate) strict: bool,
}

/// What a command that brings a file into a school says about that file alone.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct ForOneFile {
    /// The encoding of text that has no byte-order mark, such as windows-1252
    #[arg(long = "encoding", value_name = "LABEL", value_parser = encoding)]
    encodings: Vec<(String, &'static Encoding)>,
    /// Name a column that is headed otherwise, like name=Schüler; may be repeated
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header)]
    columns: Vec<(String, String)>,
    /// In a workbook, read only this worksheet; may be repeated
    #[arg(long = "sheet", value_name = "NAME")]
    sheets: Vec<String>,
    /// Treat warnings as errors
    #[arg(long)]
    strict: bool,
}

impl ForOneFile {
    /// From the values of `--encoding` and `--column`, with a line for each.
    pub(crate) fn settled(encodings: &str, columns: &str) -> Result<Self> {
        let bad = |BadValue(reason)| fault!("setting-bad", reason);
        Ok(Self {
            encodings: encodings.lines().map(encoding).collect::<Result<_, _>>().map_err(bad)?,
            columns: columns.lines().map(role_and_header).collect::<Result<_, _>>().map_err(bad)?,
            sheets: Vec::new(),
            strict: false,
        })
    }
}

pub(crate) fn language(code: &str) -> Result<Language, BadValue> {
    Language::find(code)
        .ok_or_else(|| BadValue(msg!("value-one-of", values = Language::all().map(Language::code).collect::<Vec<_>>())))
}

fn encoding(text: &str) -> Result<(String, &'static Encoding), BadValue> {
    let (file, label) = text.rsplit_once('=').unwrap_or(("", text));
    or_bad(
        Encoding::for_label_no_replacement(label.as_bytes()).map(|encoding| (file.into(), encoding)),
        "value-encoding",
    )
}

fn role_and_header(text: &str) -> Result<(String, String), BadValue> {
    let (role, header) = or_bad(text.split_once('=').filter(|(_, header)| !header.trim().is_empty()), "value-column")?;
    Ok((role.trim().to_lowercase(), header.trim().to_owned()))
}

pub(crate) struct Reading {
    pub(crate) language: Language,
    encodings: Vec<(String, &'static Encoding)>,
    /// Workbooks' cells are wanted as they are shown.
    wants_looks: bool,
    pub(crate) renames: Vec<Rename>,
    pub(crate) notes: Notes,
    pub(crate) passed_over: Vec<String>,
    pub(crate) folders: Vec<PathBuf>,
    /// With none, every worksheet is read.
    sheets: Vec<ChosenSheet>,
}

struct ChosenSheet {
    name: String,
    is_found: bool,
}

impl Options {
    /// Those that a table of the settings gives.
    pub(crate) fn kept(table: &Table) -> Result<Self> {
        Ok(Self {
            settings: None,
            language: table.one("language", language)?.unwrap_or_default(),
            encodings: table.pairs("encoding", encoding)?,
            columns: Vec::new(),
            any_columns: table.pairs("column", role_and_header)?,
            sheets: table.list("sheet", |name| Ok(name.into()))?,
            strict: table.is_on("strict"),
        })
    }

    pub(crate) fn with(mut self, own: &ForOneFile) -> Self {
        self.encodings.extend(own.encodings.iter().cloned());
        self.columns.extend(own.columns.iter().cloned());
        Self { sheets: own.sheets.clone(), strict: own.strict, ..self }
    }

    /// That of the file with this name, in whatever folder.
    pub(crate) fn encoding_of(&self, file_name: &str) -> &'static Encoding {
        let fitting = self.encodings.iter().filter(|(file, _)| file.is_empty() || Path::new(file).ends_with(file_name));
        fitting.max_by_key(|(file, _)| file.len()).map_or(encoding_rs::UTF_8, |(_, encoding)| encoding)
    }

    /// `tables` are the kinds that the command reads.
    pub(crate) fn start(&self, tables: &[Wanted]) -> Result<Reading> {
        let mut roles: Vec<&str> = tables.iter().flat_map(|table| table.roles.concat()).collect();
        roles.sort_unstable();
        roles.dedup();
        if let Some((role, _)) = self.columns.iter().find(|(role, _)| !roles.contains(&role.as_str())) {
            return Err(fault!("header-role", role = quoted(role), roles).option("--column ROLE=HEADER").usage());
        }
        Ok(Reading {
            language: self.language,
            encodings: self.encodings.clone(),
            wants_looks: roles.contains(&"question"),
            renames: self.renames(),
            notes: Notes { strict: self.strict, ..Notes::default() },
            passed_over: Vec::new(),
            folders: Vec::new(),
            sheets: self.sheets.iter().map(|name| ChosenSheet { name: name.clone(), is_found: false }).collect(),
        })
    }

    /// A column that is named for every command counts as used, and yields to one that is named for this.
    fn renames(&self) -> Vec<Rename> {
        let rename = |(role, header): &(String, String), used: bool| Rename {
            role: role.clone(),
            header: header.clone(),
            used: used.into(),
        };
        let general = self.any_columns.iter().filter(|(role, _)| self.columns.iter().all(|(own, _)| own != role));
        general
            .map(|column| rename(column, true))
            .chain(self.columns.iter().map(|column| rename(column, false)))
            .collect()
    }
}

impl Reading {
    pub(crate) fn open(&self, source: Source) -> Result<Input> {
        let encoding = setting_for(&source.name, &self.encodings).unwrap_or(encoding_rs::UTF_8);
        source.open(encoding, self.wants_looks)
    }

    /// Leaves out the worksheets that were not chosen. Returns whether anything is left to read.
    pub(crate) fn choose_sheets(&mut self, input: &mut Input) -> bool {
        self.sheets.is_empty()
            || input.choose_sheets(|name| {
                let mut is_chosen = false;
                for chosen in self.sheets.iter_mut().filter(|chosen| key(&chosen.name) == key(name)) {
                    chosen.is_found = true;
                    is_chosen = true;
                }
                is_chosen
            })
    }

    /// A report of homeroom's own is no input.
    pub(crate) fn pass_over(&mut self, file: Place) {
        self.passed_over.push(file.file.to_string());
        self.notes.note(fault!("folder-report").at(file));
    }

    /// Reads every source, even after one has failed, and returns those that did.
    /// `is_report` knows a report by its opening.
    pub(crate) fn each(
        &mut self,
        sources: Vec<Source>,
        is_report: fn(&Opening) -> bool,
        mut read: impl FnMut(Input, &[Rename], &mut Notes) -> Result<()>,
    ) -> Vec<Failed> {
        let mut failed = Vec::new();
        for source in sources {
            let file = Place::file(&source.name);

            let is_listed = source.is_listed;
            let result = self.open(source).and_then(|mut input| {
                if is_listed && is_report(&input.opening()) {
                    self.pass_over(file.clone());
                    return Ok(());
                }
                if !self.choose_sheets(&mut input) {
                    self.notes.note(fault!("table-sheets-unchosen").option("--sheet NAME").at(file.clone()));
                    return Ok(());
                }
                self.notes.apart(|notes| read(input, &self.renames, notes))
            });
            if let Err(error) = result {
                failed.push(Failed { place: file, error });
            }
        }
        failed
    }

    /// Like [`Self::each`], for a command that cannot do without any of its sources.
    pub(crate) fn all(
        &mut self,
        sources: Vec<Source>,
        read: impl FnMut(Input, &[Rename], &mut Notes) -> Result<()>,
    ) -> Result<()> {
        for failed in self.each(sources, |_| false, read) {
            self.notes.keep::<()>(Err(failed.error));
        }
        self.notes.check()
    }

    /// It has a member for each child in each class. A choice of worksheets is for the other inputs, and not for this.
    pub(crate) fn roster(&mut self, source: Source, order: Option<DateOrder>) -> Result<Listed> {
        let input = self.open(source)?;
        self.notes.apart(|notes| {
            let mut listed = roster::read(input, &self.renames, order, notes)?;
            listed.members = roster::distinct(listed.members, notes);
            Ok(listed)
        })
    }

    /// Names the files that failed. Unless the run keeps going, they stop it.
    pub(crate) fn settle(&mut self, failed: Vec<(Error, Bearing)>, on_fault: OnFault) -> Result<()> {
        if failed.is_empty() {
            return self.check();
        }
        for (error, bearing) in failed {
            self.notes.fault(error, on_fault, bearing);
        }
        // A column that was named may be in one of those files, so it is no fault that none was found.
        self.notes.check()
    }

    /// Fails if anything read so far was at fault. To be called once every source has been read.
    pub(crate) fn check(&mut self) -> Result<()> {
        self.notes.check()?;
        for rename in self.renames.iter().filter(|rename| !rename.used.get()) {
            self.notes.error(fault!("header-unused", header = quoted(&rename.header)).option("--column ROLE=HEADER"));
        }
        for sheet in self.sheets.iter().filter(|sheet| !sheet.is_found) {
            self.notes.error(fault!("table-sheet-unknown", sheet = quoted(&sheet.name)).option("--sheet NAME"));
        }
        self.notes.check()
    }
}

impl Reading {
    /// A list of pupils that is to change the roster.
    pub(crate) fn new_list(&mut self, source: Source, date_order: Option<DateOrder>) -> Result<Listed> {
        let mut list = Listed::default();
        self.all(vec![source], |input, renames, notes| {
            list = roster::read(input, renames, date_order, notes)?;
            roster::distinct(list.members.clone(), notes);
            Ok(())
        })?;
        self.check()?;
        Ok(list)
    }

    /// Every question in these banks, in order.
    pub(crate) fn banks(&mut self, sources: Vec<Source>, wanted: Wanted) -> Result<Vec<Found>> {
        let language = self.language;
        let mut found = Vec::new();
        self.all(sources, |input, renames, notes| {
            found.extend(bank::read(input, wanted, renames, language, notes)?);
            Ok(())
        })?;
        Ok(found)
    }
}
