//! One register, in every reading language, month and kind of header, has the same days.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;

use crate::support::{Folder, cells, files_in, project, seeded};

struct Words(BTreeMap<String, BTreeMap<String, Vec<String>>>);

impl Words {
    fn first(&self, heading: &str, key: &str) -> Option<&str> {
        Some(&self.0.get(heading)?.get(key)?[0])
    }

    fn is_east_asian(&self) -> bool {
        self.first("words", "month-unit").is_some()
    }

    fn unit(&self, name: &str) -> &str {
        self.first("words", name).unwrap()
    }

    fn month(&self, day: Date) -> String {
        if self.is_east_asian() {
            return format!("{}{}", day.month(), self.unit("month-unit"));
        }
        self.first("months", &day.month().to_string()).unwrap().into()
    }

    fn month_and_year(&self, day: Date) -> String {
        if self.is_east_asian() {
            return format!("{}{} {}", day.year(), self.unit("year-unit"), self.month(day));
        }
        format!("{} {}", self.month(day), day.year())
    }

    fn day_and_month(&self, day: Date) -> String {
        if self.is_east_asian() {
            return format!("{}{}{}", self.month(day), day.day(), self.unit("day-unit"));
        }
        format!("{} {}", day.day(), self.month(day))
    }

    fn weekday(&self, day: Date) -> String {
        self.first("weekdays", &day.weekday().to_monday_one_offset().to_string()).unwrap().chars().take(3).collect()
    }
}

/// Each file's name, and the rows above its pupils.
fn headers(words: &Words, days: &[Date]) -> Vec<(String, String)> {
    let row = |lead: &str, cell: &dyn Fn(Date) -> String| {
        days.iter().fold(lead.to_owned(), |row, day| row + "," + &cell(*day)) + "\n"
    };
    let name = words.first("headers", "name").unwrap();
    let month = words.month_and_year(days[0]);
    let numbers = |lead| row(lead, &|day| day.day().to_string());
    let weekdays = |lead| row(lead, &|day| words.weekday(day));
    let with_weekday =
        |cell: &dyn Fn(Date) -> String| row(name, &|day| format!("{} {}", words.weekday(day), cell(day)));
    let titled = [
        numbers(name),
        numbers(""),
        weekdays("") + &numbers(name),
        numbers(name) + &weekdays(""),
        numbers("") + &weekdays(name),
        weekdays(name) + &numbers(""),
        row(name, &|day| words.day_and_month(day)),
        with_weekday(&|day| day.day().to_string()),
        with_weekday(&|day| words.day_and_month(day)),
        with_weekday(&|day| day.strftime("%d/%m").to_string()),
        with_weekday(&|day| day.strftime("%d.%m.%Y").to_string()),
    ];
    let in_title = titled.iter().map(|header| ("7A.csv".to_owned(), format!("{month}\n{header}")));
    in_title.chain(titled.iter().map(|header| (format!("7A {month}.csv"), header.clone()))).collect()
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 0, ..seeded(1) })]

    #[test]
    fn every_language_month_and_header_gives_the_same_days(starts in proptest::collection::vec((2025..2030_i16, 9..22_i8), 12)) {
        let languages = files_in(&project("languages")).into_iter().filter(|path| path.ends_with("words.toml"));
        for path in languages {
            let words = Words(toml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap());
            let folder = Folder::new();
            let mut expected = BTreeMap::new();
            for (month, &(year, first)) in (1..).zip(&starts) {
                let days: Vec<Date> = date(year, month, first).series(1.day()).take(7).collect();
                for (layout, (name, header)) in headers(&words, &days).into_iter().enumerate() {
                    let pupil = format!("Pupil {month}x{layout}");
                    folder.write(&format!("s/registers/{month}/{layout}/{name}"), format!("{header}{pupil},y,y,y,y,y,y,y\n"));
                    expected.insert(pupil, (header, days.iter().map(Date::to_string).collect::<Vec<_>>()));
                }
            }
            folder.write("s/homeroom.toml", "");
            let run = folder.run("roll-call s --format csv");
            prop_assert_eq!(run.exit, Some(0), "{}: {}", path.display(), run.err);
            let rows = cells(&run.out);
            for (pupil, (header, days)) in expected {
                let read: Vec<&str> = rows.iter().filter(|row| row[3] == pupil && row[1].starts_with("7A")).map(|row| row[0].as_str()).collect();
                prop_assert_eq!(read, days, "{}: {}", path.display(), header);
            }
        }
    }
}
