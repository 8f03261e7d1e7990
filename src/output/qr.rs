//! QR codes.

use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};

/// Dark modules side by side: the first one's column, their row, and how many there are.
pub(crate) type Run = (usize, usize, usize);

/// Text that is not ASCII is marked as UTF-8 (ECI 26), or a scanner guesses its encoding.
fn encode(text: &str) -> Option<QrCode> {
    (1..=40).find_map(|version| {
        let mut bits = Bits::new(Version::Normal(version));
        if !text.is_ascii() {
            bits.push_eci_designator(26).ok()?;
        }
        bits.push_byte_data(text.as_bytes()).and_then(|()| bits.push_terminator(EcLevel::M)).ok()?;
        QrCode::with_bits(bits, EcLevel::M).ok()
    })
}

/// The code's width, and its runs. Nothing if the text is too long for any.
pub(crate) fn runs(text: &str) -> Option<(usize, Vec<Run>)> {
    let code = encode(text)?;
    let width = code.width();
    let mut runs = Vec::new();
    for (y, row) in code.to_colors().chunks(width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|one, other| one == other) {
            runs.extend((run[0] == Color::Dark).then_some((x, y, run.len())));
            x += run.len();
        }
    }
    Some((width, runs))
}
