//! The circles as text. In English, a circle that can be traced is exactly as the original problem has it.

use super::{Unread, View};
use crate::circle::history::HurtAgain;
use crate::circle::rule::Hurtful;
use crate::circle::tally::label;
use crate::language::Language;
use crate::language::pattern::Pattern;
use crate::typed::printable;

pub(super) struct Text {
    bytes: Vec<u8>,
    language: Language,
    group: Pattern,
    nobody: Pattern,
    traced: Pattern,
}

impl Text {
    pub(super) fn new(language: Language) -> Self {
        let [group, nobody] = ["text-group", "text-nobody"].map(|id| Pattern::new(language, id, ["group", ""]));
        Self {
            bytes: Vec::new(),
            language,
            group,
            nobody,
            traced: Pattern::new(language, "text-hurtful", ["writer", "about"]),
        }
    }

    pub(super) fn add(&mut self, group: &str, View { circle, written, left, .. }: View) {
        self.group.write(&mut self.bytes, &printable(group), "");
        if !left.is_empty() {
            let why = msg!("text-untraced", names = left.iter().map(|seat| circle.child(*seat)).collect::<Vec<_>>());
            let held =
                circle.hurtful(written).map(|Hurtful { about, position, .. }| msg!("text-hold", about, position));
            self.bytes.extend(
                [why]
                    .into_iter()
                    .chain(held)
                    .flat_map(|line| format!("{}\n", printable(&self.language.say(&line))).into_bytes()),
            );
        } else if circle.slots().len() == 0 {
            self.nobody.write(&mut self.bytes, "", "");
        } else if printable(&circle.names).len() == circle.names.len() {
            for it in circle.hurtful(written) {
                self.traced.write(&mut self.bytes, it.writer, it.about);
            }
        } else {
            for it in circle.hurtful(written) {
                self.traced.write(&mut self.bytes, &printable(it.writer), &printable(it.about));
            }
        }
        self.bytes.push(b'\n');
    }

    pub(super) fn finish(mut self, unread: &[Unread], hurt_again: &[HurtAgain]) -> Vec<u8> {
        let hurt = hurt_again.iter().map(|child| {
            msg!(
                "hurt-again-line",
                name = child.name,
                circles = child.circles.iter().map(|it| label(it.group, Some(it.date))).collect::<Vec<_>>()
            )
        });
        let lists =
            [("aside-title", unread.iter().map(Unread::phrase).collect::<Vec<_>>()), ("hurt-again", hurt.collect())];
        let lead = lists.into_iter().filter(|(_, lines)| !lines.is_empty()).map(|(title, lines)| {
            let lines: String =
                lines.iter().map(|line| format!("  {}\n", printable(&self.language.say(line)))).collect();
            format!("{}\n{lines}\n", self.language.word(title))
        });
        self.bytes.splice(..0, lead.collect::<String>().into_bytes());
        self.bytes
    }
}
