//! The questions that the plans in force deal, and that the rolls recorded, class by class.

use jiff::civil::Date;

use crate::diagnostic::Result;
use crate::people::name::key;
use crate::questions::tries::Asking;
use crate::roll_call::handout::ByClass;
use crate::school::plans::questions::Questions;

/// If the classes all have the same questions, those stand for the school's, and one of the classes is returned.
pub(crate) fn dealt<'a>(
    questions: &Questions,
    classes: &[&'a str],
    must_agree: bool,
    days: &[Date],
) -> Result<(ByClass<Vec<Asking>>, Option<&'a str>)> {
    let of =
        |class| days.iter().filter_map(|day| questions.asking(class, *day).transpose()).collect::<Result<Vec<_>>>();
    let special = questions.classes(days.iter().copied());
    let mut own = Vec::new();
    let mut usual = None;
    for &class in classes {
        let dealt = match &usual {
            _ if special.iter().any(|it| key(it) == key(class)) => of(Some(class))?,
            Some(usual) => Vec::clone(usual),
            None => usual.insert(of(None)?).clone(),
        };
        own.push((class.to_owned(), dealt));
    }
    if let Some((_, first)) = own.first().filter(|(_, first)| own.iter().all(|(_, other)| other == first)) {
        return Ok((ByClass { usual: first.clone(), own: Vec::new() }, classes.first().copied()));
    }
    if must_agree {
        return Err(fault!("questions-levels-differ").option("--class CLASS").usage());
    }
    let usual = usual.map_or_else(|| of(None), Ok)?;
    own.retain(|(_, dealt)| *dealt != usual);
    Ok((ByClass { usual, own }, None))
}
