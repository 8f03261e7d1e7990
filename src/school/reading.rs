//! The options that say how input is read, and the state of one run's reading.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::settings::table::Table;
use super::settled::{self, Settled};
use crate::date::stamp::DateOrder;
use crate::diagnostic::{Bearing, Error, Failed, Notes, OnFault, Place, Result};
use crate::input::lines::unreadable;
use crate::input::source::{Input, Opening, Source, setting_for};
use crate::input::table::header::Rename;
use crate::input::table::wanted::Wanted;
use crate::language::Language;
use crate::people::name::key;
use crate::people::roster::{self, Listed};
use crate::questions::bank;
use crate::questions::question::Found;
use crate::school::values::{BadValue, encoding, role_and_header};
use crate::typed::quoted;
use jiff::civil::Date;

#[derive(Clone, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Reading"))]
#[cfg_attr(feature = "cli", group(id = "reading"))]
pub(crate) struct Options {
    /// A TOML file whose keys are these flags
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub(crate) settings: Option<PathBuf>,

    /// The language of reports and messages: en, es, ko or zh
    #[cfg_attr(feature = "cli", arg(long, value_name = "CODE", default_value = "en", value_parser = language))]
    pub(crate) language: Language,

    /// The encoding of text that has no byte-order mark, such as windows-1252; FILE=LABEL sets one file's
    #[cfg_attr(feature = "cli", arg(long = "encoding", value_name = "LABEL", value_parser = encoding))]
    pub(crate) encodings: Vec<(String, &'static Encoding)>,

    /// Name a column that is headed otherwise, like name=Schüler; may be repeated
    #[cfg_attr(feature = "cli", arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header))]
    pub(crate) columns: Vec<(String, String)>,

    /// A column from the top of a settings file, which this command's tables need not have
    #[cfg_attr(feature = "cli", arg(long = "any-column", hide = true, value_parser = role_and_header))]
    pub(crate) any_columns: Vec<(String, String)>,

    /// What the page has been told of one file
    #[cfg_attr(feature = "cli", arg(long, hide = true, value_parser = Settled::parse))]
    pub(crate) settled: Vec<Settled>,

    /// In a workbook, read only this worksheet; may be repeated
    #[cfg_attr(feature = "cli", arg(long = "sheet", value_name = "NAME"))]
    pub(crate) sheets: Vec<String>,

    /// Treat warnings as errors, and hold counted text to its original limits
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) strict: bool,
}

/// What a command that brings a file into a school says about that file alone.
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Reading"))]
pub(crate) struct ForOneFile {
    /// The encoding of text that has no byte-order mark, such as windows-1252
    #[cfg_attr(feature = "cli", arg(long = "encoding", value_name = "LABEL", value_parser = encoding))]
    encodings: Vec<(String, &'static Encoding)>,
    /// Name a column that is headed otherwise, like name=Schüler; may be repeated
    #[cfg_attr(feature = "cli", arg(long = "column", value_name = "ROLE=HEADER", value_parser = role_and_header))]
    columns: Vec<(String, String)>,
    /// In a workbook, read only this worksheet; may be repeated
    #[cfg_attr(feature = "cli", arg(long = "sheet", value_name = "NAME"))]
    sheets: Vec<String>,
    /// Treat warnings as errors
    #[cfg_attr(feature = "cli", arg(long))]
    strict: bool,
}

pub(crate) fn language(code: &str) -> Result<Language, BadValue> {
    Language::find(code)
        .ok_or_else(|| BadValue(msg!("value-one-of", values = Language::all().map(Language::code).collect::<Vec<_>>())))
}

pub(crate) struct Reading {
    pub(crate) language: Language,
    encodings: Vec<(String, &'static Encoding)>,
    settled: Vec<Settled>,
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
            settled: table.pairs("settled", Settled::parse)?,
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
            settled: self.settled.clone(),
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
        let answers: Vec<&Settled> = self.settled.iter().filter(|settled| settled.is_about(&source.name)).collect();
        if answers.is_empty() {
            return source.open(encoding, self.wants_looks);
        }
        let (name, file_name) = (source.name.clone(), source.file_name.clone());
        let bytes = source.bytes().map_err(|error| unreadable(&Place::file(&name), &error))?;
        let (said, own_encoding) = settled::applied(&answers, &bytes);
        let input =
            Source::from_bytes(&name, &file_name, bytes).open(own_encoding.unwrap_or(encoding), self.wants_looks)?;
        Ok(Input { said, ..input })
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

    /// A member for each row that had not ended before `first`, if those are enough.
    pub(crate) fn roster_from(&self, source: Source, order: Option<DateOrder>, first: Date) -> Option<Listed> {
        roster::read_from(self.open(source).ok()?, &self.renames, order, first)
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
