//! Something to say, as a message's ID and its arguments. `language` puts it into words at the edge.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub(crate) id: Cow<'static, str>,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

impl Phrase {
    pub(crate) fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(own, _)| *own == name).map(|(_, arg)| arg)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Text(String),
    Number(f64),
    Phrase(Phrase),
    List(Vec<Arg>),
}

/// `msg!("attempts", count = 3)`. An argument with no value takes the variable of its name.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrase::Phrase {
            id: $id.into(),
            args: vec![$((stringify!($name), $crate::phrase::ToArg::to_arg(&msg!(@value $name $($value)?)))),*],
        }
    };
}

/// A diagnostic that says a [`msg!`]. The message's `.help` is the remedy.
macro_rules! fault {
    ($($message:tt)*) => { $crate::diagnostic::Diagnostic::from(msg!($($message)*)) };
}

pub(crate) trait ToArg {
    fn to_arg(&self) -> Arg;
}

macro_rules! args {
    ($($kind:ty),+ => |$value:ident| $arg:expr) => {
        $(impl ToArg for $kind {
            fn to_arg(&self) -> Arg {
                let $value = self;
                $arg
            }
        })+
    };
}

args!(str, String, char, Cow<'_, str>, std::sync::Arc<str>, std::io::Error => |text| Arg::Text(text.to_string()));
args!(usize, u64, i8, i16, u16, u32 => |number| Arg::Number(*number as f64));
args!(f64 => |number| Arg::Number(*number));
args!(Phrase => |phrase| Arg::Phrase(phrase.clone()));
#[cfg(feature = "jobs")]
args!(jiff::civil::Date => |date| Arg::Text(date.to_string()));

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        (**self).to_arg()
    }
}

impl<T: ToArg> ToArg for Vec<T> {
    fn to_arg(&self) -> Arg {
        Arg::List(self.iter().map(T::to_arg).collect())
    }
}
