//! The kinds of question that each level has. They have no words, so they suit a school in any language.
//!
//! A level and a secret give the same questions in every release, so no kind may change, or be added or moved.

use crate::code::Draws;

/// A number, as a fraction.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) above: i64,
    pub(super) below: i64,
    /// It is written as a decimal.
    pub(super) is_decimal: bool,
}

pub(super) struct Made {
    /// With `?` for the answer.
    pub(super) tex: String,
    pub(super) answer: Value,
    /// The results of likely slips.
    pub(super) slips: Vec<Value>,
}

pub(super) type Kind = fn(&mut Draws) -> Made;

/// A whole number in each range, both ends included.
fn pick<const N: usize>(draws: &mut Draws, ranges: [(i64, i64); N]) -> [i64; N] {
    ranges.map(|(least, most)| least + draws.below((most - least + 1) as usize) as i64)
}

fn whole(tex: String, answer: i64, slips: &[i64]) -> Made {
    let value = |above| Value { above, below: 1, is_decimal: false };
    Made { tex, answer: value(answer), slips: slips.iter().copied().map(value).collect() }
}

fn fraction(tex: String, answer: (i64, i64), slips: &[(i64, i64)]) -> Made {
    let value = |(above, below)| Value { above, below, is_decimal: false };
    Made { tex, answer: value(answer), slips: slips.iter().copied().map(value).collect() }
}

/// From hundredths.
fn decimal(tex: String, answer: i64, slips: &[i64]) -> Made {
    let value = |above| Value { above, below: 100, is_decimal: true };
    Made { tex, answer: value(answer), slips: slips.iter().copied().map(value).collect() }
}

fn tenths(number: i64) -> f64 {
    number as f64 / 10.0
}

/// `kinds![[a: 1..9, b: 2..5] => …]` gives each kind its numbers.
macro_rules! kinds {
    ($([$($name:ident: $least:literal..$most:literal),+] => $made:expr,)+) => {
        &[$(|draws| {
            let [$($name),+] = pick(draws, [$(($least, $most)),+]);
            $made
        }),+]
    };
}

/// Ages 7 to 11.
pub(super) const PRIMARY: &[Kind] = kinds![
    [a: 12..89, b: 12..89] => whole(format!("{a} + {b} = ?"), a + b, &[a + b - 10, a + b + 10, a + b - 1]),
    [a: 11..59, b: 12..39] => whole(format!("{} - {b} = ?", a + b), a, &[a + 10, a - 10, a + 2]),
    [a: 2..12, b: 2..12] => whole(format!(r"{a} \times {b} = ?"), a * b, &[a * b + a, a * b - b, a + b]),
    [a: 2..12, b: 2..12] => whole(format!(r"{} \div {b} = ?", a * b), a, &[a + 1, a - 1, a * b - b]),
    [a: 11..49, b: 11..49] => whole(format!("{a} + ? = {}", a + b), b, &[2 * a + b, b + 10, b - 1]),
    [a: 3..12, b: 3..12] => whole(format!(r"? \times {a} = {}", a * b), b, &[b + 1, b - 1, a * b - a]),
    [a: 12..99, b: 1..2] => whole(format!(r"{a} \times {} = ?", 10_i64.pow(b as u32)), a * 10_i64.pow(b as u32), &[a * 10, a * 100, a * 1000, a + 100]),
    [a: 2..5, b: 2..12] => whole(format!(r"\frac{{1}}{{{a}}} \times {} = ?", a * b), b, &[a * b - a, 2 * b, b + 1]),
    [a: 1..9, b: 1..9, c: 1..9] => whole(format!("{} + {} + {c} = ?", a * 100, b * 10), a * 100 + b * 10 + c, &[a * 100 + c * 10 + b, a * 1000 + b * 10 + c, a + b + c]),
    [a: 1..4, b: 1..4, c: 1..4] => whole(format!(r"\frac{{{a}}}{{{0}}} + \frac{{{b}}}{{{0}}} = \frac{{?}}{{{0}}}", a + b + c), a + b, &[a * b, 2 * (a + b + c), a + b + c]),
    [a: 11..59, b: 11..39] => decimal(format!("{} + {} = ?", tenths(a), tenths(b)), (a + b) * 10, &[(a + b) * 10 - 100, (a + b) * 10 + 10, (a + b) * 10 + 100]),
    [a: 13..49, b: 3..6] => whole(format!(r"{a} \times {b} = ?"), a * b, &[a * b - 10, a * b + b, a / 10 * 10 * b + a % 10]),
];

/// Ages 11 to 14.
pub(super) const MIDDLE: &[Kind] = kinds![
    [a: 2..20, b: 2..9, c: 2..9] => whole(format!(r"{a} + {b} \times {c} = ?"), a + b * c, &[(a + b) * c, a + b + c, a * b + c]),
    [a: 2..19, b: 2..19] => whole(format!("-{a} - (-{b}) = ?"), b - a, &[-a - b, a + b, a - b]),
    [a: 2..12, b: 2..12] => whole(format!(r"-{a} \times {b} = ?"), -a * b, &[a * b, b - a, -a * b - a]),
    [a: 1..19, b: 1..12] => whole(format!(r"{}\% \times {} = ?", a * 5, b * 20), a * b, &[a * b * 10, b * 20 - a * b, a * b + 5]),
    [a: 2..9, b: 1..20, x: 2..12] => whole(format!(r"{a}x + {b} = {}, \quad x = ?", a * x + b), x, &[a * x, x + 1, x + b]),
    [a: 2..7, b: 1..9, x: 10..20] => whole(format!(r"{a}(x - {b}) = {}, \quad x = ?", a * (x - b)), x, &[x - b, x - 2 * b, x + 1]),
    [a: 2..15, b: 2..9] => whole(format!(r"\sqrt{{{}}} + {b} = ?", a * a), a + b, &[a * a / 2 + b, a * b, a + b + 1]),
    [a: 2..12, b: 2..5] => whole(format!("{a}^2 + {b}^3 = ?"), a * a + b * b * b, &[2 * a + 3 * b, a * a + 3 * b, a * a + b * b]),
    [a: 2..9, b: 1..5] => fraction(format!(r"\frac{{1}}{{{a}}} + \frac{{1}}{{{}}} = ?", a + b), (2 * a + b, a * (a + b)), &[(2, 2 * a + b), (1, 2 * a + b), (2, a * (a + b))]),
    [a: 2..5, b: 1..4, c: 2..12] => whole(format!(r"\frac{{{a}}}{{{}}} \times {} = ?", a + b, (a + b) * c), a * c, &[c, b * c, a * c + a]),
    [a: 2..29, b: 2..9] => decimal(format!(r"{} \times {} = ?", tenths(a), tenths(b)), a * b, &[a * b * 10, (a + b) * 10, a * b + 10]),
    [a: 1..7, b: 1..5, c: 2..9] => whole(format!(r"\frac{{{a}}}{{{}}} = \frac{{?}}{{{}}}", a + b, (a + b) * c), a * c, &[a + (a + b) * (c - 1), a + c, b * c]),
];

/// Ages 14 to 17.
pub(super) const UPPER: &[Kind] = kinds![
    [a: 2..6, b: 2..5, c: 1..15, x: 2..12] => whole(format!(r"{}x - {c} = {b}x {:+}, \quad x = ?", a + b, a * x - c), x, &[-x, a * x, x + 1]),
    [x: 2..12, b: 2..9] => whole(format!(r"x^2 + {b}x - {} = 0, \quad x > 0, \quad x = ?", x * (x + b)), x, &[x + b, b, x - 1]),
    [a: 2..15, b: 1..12] => whole(format!(r"x + y = {}, \quad x - y = {a}, \quad x = ?", a + 2 * b), a + b, &[b, 2 * (a + b), a + b - 1]),
    [a: 2..7, b: 2..9, c: 2..9] => whole(format!(r"{a}^{b} \times {a}^{c} = {a}^{{?}}"), b + c, &[b * c, (b - c).abs(), b + c + 1]),
    [a: 2..7, b: 2..6, c: 2..5] => whole(format!("({a}^{b})^{c} = {a}^{{?}}"), b * c, &[b + c, b.pow(c as u32), b * c - 1]),
    [a: 2..12, b: 0..4] => {
        let free = [2, 3, 5, 6, 7][b as usize];
        whole(format!(r"\sqrt{{{}}} = ? \times \sqrt{{{free}}}", a * a * free), a, &[a * a, a * free, a + 1])
    },
    [a: 2..10, b: 1..3] => fraction(format!("{a}^{{-{b}}} = ?"), (1, a.pow(b as u32)), &[(-a.pow(b as u32), 1), (-a * b, 1), (1, a * b + a)]),
    [a: 2..6, b: 2..3, c: 1..2] => whole(format!("{}^{{{}/{}}} = ?", a.pow(b as u32 + 1), if c == 1 { 1 } else { b }, b + 1), a.pow(if c == 1 { 1 } else { b as u32 }), &[a * b, a.pow(b as u32 + 1) / (b + 1), a * a * b]),
    [a: 1..5, b: 1..4, c: 1..5, d: 1..4] => fraction(format!(r"\frac{{{a}}}{{{}}} \div \frac{{{c}}}{{{}}} = ?", a + b, c + d), (a * (c + d), (a + b) * c), &[(a * c, (a + b) * (c + d)), ((a + b) * c, a * (c + d)), (a + c + d, a + b + c)]),
    [a: 1..8, b: 1..12] => whole(format!(r"{}\% \times ? = {}", 100 + a * 5, (20 + a) * b), b * 20, &[(20 + a) * b - a * 5, (20 + 2 * a) * b, b * 20 - b]),
    [a: 2..5, b: 2..9, x: 2..7] => whole(format!(r"x = -{x}, \quad {a}x^2 + {b}x = ?"), a * x * x - b * x, &[a * x * x + b * x, -a * x * x - b * x, a * a * x * x - b * x]),
    [a: 21..99, b: 1..9] => whole(format!("{a}^2 - {}^2 = ?", a - b), b * (2 * a - b), &[b * b, 2 * b, 2 * a * b]),
];
