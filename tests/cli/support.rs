//! A scratch folder to run the program in, and ways to look at what it wrote.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use calamine::Reader;
use jiff::ToSpan;
use jiff::civil::Date;
use proptest::prelude::Rng;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRng};

pub(crate) struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) exit: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file in or under a path.
pub(crate) fn files_in(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.write(name, bytes);
        self
    }

    /// Adds one of the project's own files, under its own name.
    pub(crate) fn copying(self, path: &str) -> Self {
        self.with(path.rsplit('/').next().unwrap(), std::fs::read(project(path)).unwrap())
    }

    pub(crate) fn with_examples(self) -> Self {
        for path in files_in(&project("examples")) {
            self.write(path.strip_prefix(project("")).unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
        }
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_homeroom"));
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(&self.0)
            .env("TZ", "UTC")
            .env_remove("HOMEROOM_SECRET");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn pipe(&self, arguments: &str, stdin: &[u8]) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        // The program may refuse its input before it has read it all.
        let _ = child.stdin.take().unwrap().write_all(stdin);
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { exit: output.status.code(), out, err }
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, b"")
    }

    /// The standard output of a run that must succeed.
    #[track_caller]
    pub(crate) fn ok(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.exit, Some(0), "{arguments}: {run:?}");
        run.out
    }

    /// The ID of the entry that `record` makes.
    #[track_caller]
    pub(crate) fn record(&self, arguments: &str) -> String {
        self.ok(&format!("record {arguments}")).trim().to_owned()
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(&format!("{arguments} --format json"))).unwrap()
    }

    #[track_caller]
    pub(crate) fn fails(&self, arguments: &str, exit: i32, says: &str) {
        let run = self.run(arguments);
        assert!(run.exit == Some(exit) && run.out.is_empty() && run.err.contains(says), "{arguments}: {run:?}");
    }

    pub(crate) fn worksheets(&self, name: &str) -> Vec<(String, calamine::Range<calamine::Data>)> {
        calamine::open_workbook_auto(self.path(name)).unwrap().worksheets()
    }

    /// Saves a workbook of these worksheets, with every cell as text.
    pub(crate) fn write_workbook(&self, name: &str, sheets: &[(&str, Vec<Vec<String>>)]) {
        let mut book = rust_xlsxwriter::Workbook::new();
        for (title, rows) in sheets {
            book.add_worksheet().set_name(*title).unwrap().write_row_matrix(0, 0, rows).unwrap();
        }
        book.save(self.path(name)).unwrap();
    }
}

/// The cells of CSV that has no quotes.
pub(crate) fn cells(csv: &str) -> Vec<Vec<String>> {
    csv.trim_start_matches('\u{FEFF}').lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

pub(crate) fn csv(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| row.join(",") + "\n").collect()
}

pub(crate) fn texts(range: &calamine::Range<calamine::Data>) -> Vec<Vec<String>> {
    range.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect()
}

/// Each piece of `text` that lies between `open` and the next `close`.
pub(crate) fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

/// Seeded chance, for a test that makes up a history.
pub(crate) struct Dice(TestRng);

impl Dice {
    pub(crate) fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    pub(crate) fn roll(&mut self, sides: usize) -> usize {
        self.0.next_u32() as usize % sides
    }

    pub(crate) fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.roll(all.len())].clone()
    }
}

pub(crate) fn school_days(start: Date, count: usize) -> Vec<Date> {
    start.series(1.day()).filter(|day| day.weekday().to_monday_one_offset() < 6).take(count).collect()
}
