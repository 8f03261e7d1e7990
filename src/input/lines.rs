//! Bytes to numbered lines, a block at a time, so that memory does not follow the input.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs::{Decoder, DecoderResult, Encoding};

use super::memo::{Key, Memo};
use super::window::{WIDTH, Window};
use crate::diagnostic::{Diagnostic, Error, Place, Result};
use crate::typed::trim;

/// The longest line or cell, in bytes.
pub(crate) const LINE_LIMIT: usize = 1 << 20;
/// Moodle XML has a whole picture on one line.
pub(crate) const XML_LINE_LIMIT: usize = 16 << 20;
const BLOCK: usize = 1 << 16;

/// What follows the text decoded so far.
#[derive(PartialEq)]
enum Beyond {
    More,
    End,
    BadBytes,
    /// What a file is padded with when its writing was cut off.
    Nul,
}

/// A cursor over the lines of a text. LF, CRLF and CR each end one.
pub(crate) struct Lines<'a> {
    bytes: Box<dyn Read + 'a>,
    block: Vec<u8>,
    decoder: Decoder,
    text: String,
    beyond: Beyond,
    line: Range<usize>,
    next: usize,
    number: u64,
    /// While set, text already passed is kept, to be read again.
    looking_ahead: bool,
    pub(crate) file: Place,
    /// The longest line, in bytes.
    pub(crate) limit: usize,
}

impl<'a> Lines<'a> {
    /// A byte-order mark overrules `encoding`.
    pub(crate) fn new(bytes: impl Read + 'a, name: &str, encoding: &'static Encoding) -> Self {
        Self {
            bytes: Box::new(bytes),
            block: vec![0; BLOCK],
            decoder: encoding.new_decoder(),
            text: String::new(),
            beyond: Beyond::More,
            line: 0..0,
            next: 0,
            number: 0,
            looking_ahead: false,
            file: Place::file(name),
            limit: LINE_LIMIT,
        }
    }

    /// The library's input: UTF-8, or what its byte-order mark says.
    pub(crate) fn unnamed(bytes: impl Read + 'a) -> Self {
        Self::new(bytes, "<input>", encoding_rs::UTF_8)
    }

    /// Moves to the next line, if there is one.
    pub(crate) fn advance(&mut self) -> Result<bool> {
        loop {
            let rest = &self.text.as_bytes()[self.next..];
            let (length, ending) = match memchr::memchr2(b'\n', b'\r', rest) {
                // The byte after a CR tells whether it is half of a CRLF.
                Some(end) if end + 1 < rest.len() => (end, 1 + usize::from(rest[end..end + 2] == *b"\r\n")),
                _ if self.beyond == Beyond::More && rest.len() <= self.limit + 1 => {
                    self.refill()?;
                    continue;
                }
                Some(end) => (end, 1),
                None if self.beyond == Beyond::BadBytes => return Err(self.bad_bytes()),
                None if self.beyond == Beyond::Nul => return Err(self.damaged()),
                None if rest.is_empty() => return Ok(false),
                None => (rest.len(), 0),
            };
            self.number += 1;
            if length > self.limit {
                return Err(longer_than(self.limit).at(self.place()).into());
            }
            self.line = self.next..self.next + length;
            self.next = self.line.end + ending;
            return Ok(true);
        }
    }

    /// Moves to the next line that is not blank, if there is one.
    #[inline(always)]
    pub(crate) fn advance_filled(&mut self) -> Result<bool> {
        if self.advance_short().is_some() { Ok(true) } else { self.advance_past_blanks() }
    }

    /// The fast path, for a line that starts with a plain character and ends within a window.
    #[inline(always)]
    fn advance_short(&mut self) -> Option<()> {
        let rest: &[u8; WIDTH + 2] = self.text.as_bytes().get(self.next..)?.first_chunk()?;
        let length = Window::new(rest)?.either(b'\n', b'\r').trailing_zeros() as usize;
        if length == WIDTH || !rest[0].is_ascii_graphic() {
            return None;
        }
        self.line = self.next..self.next + length;
        self.next = self.line.end + 1;
        if rest[length] == b'\r' {
            self.next += usize::from(rest[length + 1] == b'\n');
        }
        self.number += 1;
        Some(())
    }

    /// Moves past up to `most` lines of `length` bytes and an LF, while `known` has a value for each, and adds those.
    /// With no search for each line's end, the processor can work on several lines at once.
    #[inline(always)]
    pub(crate) fn pass_known<T: Copy>(&mut self, length: usize, most: usize, known: &Memo<T>, values: &mut Vec<T>) {
        let before = values.len();
        let lines = self.text.as_bytes()[self.next..].windows(16).step_by(length + 1);
        let value =
            |line: &[u8]| if line.get(length) == Some(&b'\n') { known.get(Key::new(line, length)?) } else { None };
        values.extend(lines.take(most).map_while(value));
        self.next += (values.len() - before) * (length + 1);
        self.number += (values.len() - before) as u64;
    }

    fn advance_past_blanks(&mut self) -> Result<bool> {
        while self.advance()? {
            if !trim(self.text()).is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lets `look` read on, then goes back to where the cursor was.
    pub(crate) fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.line.clone(), self.next, self.number, self.looking_ahead);
        self.looking_ahead = true;
        let seen = look(self);
        (self.line, self.next, self.number, self.looking_ahead) = saved;
        seen
    }

    /// Stops before the first line that is not blank and returns it. Having none is an error.
    pub(crate) fn peek_first(&mut self) -> Result<&str> {
        if !self.advance_filled()? {
            return Err(empty().at(self.file.clone()).into());
        }
        self.next = self.line.start;
        self.number -= 1;
        Ok(self.text())
    }

    #[inline]
    pub(crate) fn text(&self) -> &str {
        &self.text[self.line.clone()]
    }

    /// Whether the line has no line end.
    pub(crate) fn is_open(&self) -> bool {
        self.next == self.line.end
    }

    /// The line's length in bytes.
    #[inline]
    pub(crate) fn length(&self) -> usize {
        self.line.end - self.line.start
    }

    /// The line and whatever is decoded after it, for fast paths that load a fixed width.
    #[inline]
    pub(crate) fn onward(&self) -> &[u8] {
        &self.text.as_bytes()[self.line.start..]
    }

    #[inline]
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn place(&self) -> Place {
        self.file.line(self.number)
    }

    /// Puts a fault at `part`, which is a slice of the current line.
    pub(crate) fn point_at(&self, part: &str, fault: Diagnostic) -> Diagnostic {
        let start = part.as_ptr().addr().saturating_sub(self.text().as_ptr().addr());
        fault.at(self.place()).showing(self.text(), start..start + part.len())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        if !self.looking_ahead {
            self.text.drain(..self.next);
            self.line = 0..0;
            self.next = 0;
        }
        let length = match self.bytes.read(&mut self.block) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read.map_err(|error| unreadable(&self.file, &error))?,
        };
        let room = self.decoder.max_utf8_buffer_length_without_replacement(length);
        self.text.reserve(room.unwrap_or_default());
        let block = &self.block[..length];
        let last = length == 0;
        let decoded = self.text.len();
        self.beyond = match self.decoder.decode_to_string_without_replacement(block, &mut self.text, last).0 {
            DecoderResult::InputEmpty if last => Beyond::End,
            DecoderResult::InputEmpty => Beyond::More,
            DecoderResult::Malformed(..) | DecoderResult::OutputFull => Beyond::BadBytes,
        };
        if let Some(nul) = memchr::memchr(0, &self.text.as_bytes()[decoded..]) {
            self.text.truncate(decoded + nul);
            self.beyond = Beyond::Nul;
        }
        Ok(())
    }

    #[cold]
    fn damaged(&self) -> Error {
        Diagnostic::english(
            "this line has NUL bytes, so the file is damaged",
            "bring back a whole copy, or save it as UTF-8",
        )
        .translated(msg!("file-nul"))
        .at(self.file.line(self.number + 1))
        .into()
    }

    #[cold]
    fn bad_bytes(&self) -> Error {
        let good = &self.text[self.next..];
        let line = format!("{good}\u{FFFD}");
        let encoding = self.decoder.encoding().name();
        Diagnostic::english(format!("this line is not {encoding} text"), "save the file as UTF-8")
            .translated(msg!("file-encoding", encoding))
            .option("--encoding LABEL")
            .at(self.file.line(self.number + 1))
            .showing(&line, good.len()..line.len())
            .into()
    }
}

pub(crate) fn too_long() -> Diagnostic {
    longer_than(LINE_LIMIT)
}

fn longer_than(limit: usize) -> Diagnostic {
    let most = limit >> 20;
    Diagnostic::english(
        format!("this line is longer than the limit of {most} MiB"),
        "check that this is the right file",
    )
    .translated(msg!("file-long-line", most))
}

pub(crate) fn empty() -> Diagnostic {
    Diagnostic::english("the input is empty", "check that it is the right one, and was saved")
        .translated(msg!("file-empty"))
}

pub(crate) fn unreadable(file: &Place, reason: &std::io::Error) -> Diagnostic {
    let is_missing = reason.kind() == std::io::ErrorKind::NotFound && reason.raw_os_error().is_none();
    Diagnostic::english(format!("cannot be read: {reason}"), "check its name and permissions")
        .translated(if is_missing { msg!("file-not-given") } else { msg!("file-unreadable", reason) })
        .at(file.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, so that every byte is at the edge of a block.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn all(bytes: impl Read) -> Result<Vec<(u64, String)>> {
        let mut lines = Lines::unnamed(bytes);
        let mut all = Vec::new();
        while lines.advance_filled()? {
            all.push((lines.number(), lines.text().to_owned()));
        }
        Ok(all)
    }

    #[test]
    fn line_ends_and_characters_may_straddle_blocks() {
        let text = "\u{FEFF}a\r\n\r\n李\rb\n\u{A0}\nc".as_bytes();
        let expected = [(1, "a"), (3, "李"), (4, "b"), (6, "c")].map(|(n, line)| (n, line.to_owned()));
        assert_eq!(all(text).unwrap(), expected);
        assert_eq!(all(Trickle(text)).unwrap(), expected);
    }

    #[test]
    fn an_endless_line_is_refused() {
        assert!(all(std::io::repeat(b'x')).unwrap_err().to_string().contains("1 MiB"));
    }

    #[test]
    fn bad_bytes_are_blamed_on_their_own_line() {
        assert!(all(&b"a\r\xF8\n"[..]).unwrap_err().to_string().starts_with("<input>:2:"));
    }
}
