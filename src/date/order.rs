//! What a file's dates show of their order.

use jiff::civil::Date;

use super::stamp::{DateOrder, Stamp};
use crate::diagnostic::{Diagnostic, Place};
use crate::typed::quoted;

type Witness = Option<(String, Place)>;

/// The first date of each telling kind, and where it is.
#[derive(Default)]
pub(crate) struct Evidence {
    given: Option<DateOrder>,
    day_first: Witness,
    month_first: Witness,
    either: Witness,
    only_year_first: Witness,
    maybe_year_first: Witness,
    /// The earliest and latest of those that may have the year first: read as usual, and read that way.
    spans: Option<[[Date; 2]; 2]>,
}

impl Evidence {
    pub(crate) fn new(given: Option<DateOrder>) -> Self {
        Self { given, ..Self::default() }
    }

    /// Parses a date, and remembers what it shows.
    pub(crate) fn read(&mut self, text: &str, place: impl Fn() -> Place) -> Result<Stamp, Diagnostic> {
        let mut stamp = Stamp::parse(text).ok_or_else(|| fault!("date-unknown", text = quoted(text)))?;
        let witness = |witness: &mut Witness| _ = witness.get_or_insert_with(|| (quoted(text), place()));
        match stamp.readings {
            [.., Some(date)] if self.given == Some(DateOrder::Ymd) => stamp.readings = [Some(date); 3],
            [None, None, _] => witness(&mut self.only_year_first),
            [one, other, _] if one == other => {}
            [_, None, _] => witness(&mut self.day_first),
            [None, ..] => witness(&mut self.month_first),
            _ => witness(&mut self.either),
        }
        if let ([Some(usual), _, Some(year_first)], true) = (stamp.readings, stamp.has_year) {
            witness(&mut self.maybe_year_first);
            let spans = self.spans.get_or_insert([[usual; 2], [year_first; 2]]);
            for (span, date) in spans.iter_mut().zip([usual, year_first]) {
                *span = [span[0].min(date), span[1].max(date)];
            }
        }
        Ok(stamp)
    }

    pub(crate) fn read_with_year(&mut self, text: &str, place: impl Fn() -> Place) -> Result<Stamp, Diagnostic> {
        let stamp = self.read(text, place)?;
        if stamp.has_year { Ok(stamp) } else { Err(fault!("date-unknown", text = quoted(text))) }
    }

    pub(crate) fn settle(self) -> Result<DateOrder, Diagnostic> {
        let ask = |fault: Diagnostic, place| Err(fault.option("--date-order dmy|mdy|ymd").at(place));
        let spreads = self.spans.is_some_and(|[[first, last], [start, end]]| {
            first.year() != last.year() && end.duration_since(start) < last.duration_since(first)
        });
        if let Some((text, place)) = self.maybe_year_first
            && spreads
            && self.given.is_none()
        {
            return ask(fault!("date-year-first", text), place);
        }
        if let Some((text, place)) = self.only_year_first {
            return ask(fault!("date-unknown", text), place);
        }
        match (self.day_first, self.month_first, self.given.filter(|order| *order != DateOrder::Ymd)) {
            (Some((day, first)), Some((month, place)), _) => {
                Err(fault!("date-two-orders", month, day, place = first).at(place))
            }
            (Some((text, place)), _, Some(DateOrder::Mdy)) | (_, Some((text, place)), Some(DateOrder::Dmy)) => {
                ask(fault!("date-against-order", text), place)
            }
            (.., Some(order)) => Ok(order),
            (Some(_), ..) => Ok(DateOrder::Dmy),
            (_, Some(_), _) => Ok(DateOrder::Mdy),
            _ => self.either.map_or(Ok(DateOrder::Dmy), |(text, place)| ask(fault!("date-either-order", text), place)),
        }
    }
}
