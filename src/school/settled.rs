//! What a teacher has said of one file: its month, the order of its dates, its encoding, or a column.
//!
//! A file's name may be used again for other contents. So each answer has the hash of what it was given about, and
//! outlasts a change only while it still fits.

use std::fmt;
use std::path::Path;

use encoding_rs::Encoding;
use jiff::civil::Date;

use super::journal::entry::hash;
use super::values::{self, BadValue, or_bad};
use crate::date::stamp::DateOrder;
use crate::input::source::Said;
use crate::input::table::header::Rename;

#[derive(Clone)]
pub(crate) enum Answer {
    /// By its first day.
    Month(Date),
    DateOrder(DateOrder),
    Encoding(&'static Encoding),
    /// A role, and its column's header.
    Column(String, String),
}

/// It is written like `registers/5C.xlsx|HASH|month=2026-12`.
#[derive(Clone)]
pub(crate) struct Settled {
    /// The end of its path.
    pub(crate) file: String,
    hash: String,
    pub(crate) answer: Answer,
}

impl Answer {
    /// From a flag's name and its value.
    pub(crate) fn parse(flag: &str, value: &str) -> Result<Self, BadValue> {
        match flag {
            "month" => values::month(value).map(|(_, month)| Self::Month(month)),
            "date-order" => values::date_order(value).map(Self::DateOrder),
            "encoding" => values::encoding(value).map(|(_, encoding)| Self::Encoding(encoding)),
            "column" => values::role_and_header(value).map(|(role, header)| Self::Column(role, header)),
            _ => or_bad(None, "value-other"),
        }
    }

    pub(crate) fn flag(&self) -> &'static str {
        match self {
            Self::Month(_) => "month",
            Self::DateOrder(_) => "date-order",
            Self::Encoding(_) => "encoding",
            Self::Column(..) => "column",
        }
    }

    pub(crate) fn value(&self) -> String {
        match self {
            Self::Month(first) => format!("{:04}-{:02}", first.year(), first.month()),
            Self::DateOrder(order) => order.name().into(),
            Self::Encoding(encoding) => encoding.name().into(),
            Self::Column(role, header) => format!("{role}={header}"),
        }
    }

    /// Whether the two answer one question.
    pub(crate) fn rivals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Column(_, header), Self::Column(_, others)) => header == others,
            _ => self.flag() == other.flag(),
        }
    }
}

impl Settled {
    pub(crate) fn new(file: &str, bytes: &[u8], answer: Answer) -> Self {
        Self { file: file.into(), hash: hash(bytes), answer }
    }

    pub(crate) fn parse(line: &str) -> Result<Self, BadValue> {
        let parts = <[&str; 3]>::try_from(line.splitn(3, '|').collect::<Vec<_>>());
        let [file, hash, answer] = or_bad(parts.ok(), "value-other")?;
        let (flag, value) = or_bad(answer.split_once('='), "value-other")?;
        Ok(Self { file: file.into(), hash: hash.into(), answer: Answer::parse(flag, value)? })
    }

    pub(super) fn is_about(&self, path: &str) -> bool {
        Path::new(path).ends_with(&self.file)
    }
}

impl fmt::Display for Settled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}|{}={}", self.file, self.hash, self.answer.flag(), self.answer.value())
    }
}

/// What the answers about a file come to, now that it has these bytes. Text that has become UTF-8 is read as that.
pub(super) fn applied(answers: &[&Settled], bytes: &[u8]) -> (Said, Option<&'static Encoding>) {
    let now = hash(bytes);
    let (mut said, mut encoding) = (Said::default(), None);
    for Settled { hash, answer, .. } in answers {
        let is_unchanged = *hash == now;
        match answer {
            Answer::Month(month) => said.month = Some((*month, is_unchanged)),
            Answer::DateOrder(order) => said.date_order = Some(*order),
            Answer::Encoding(own) => encoding = Some(*own).filter(|_| is_unchanged || str::from_utf8(bytes).is_err()),
            Answer::Column(role, header) => {
                said.renames.push(Rename { role: role.clone(), header: header.clone(), used: true.into() });
            }
        }
    }
    (said, encoding)
}
