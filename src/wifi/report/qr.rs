//! The QR code that joins a phone to the network.

use askama::Template;
use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};

use crate::output::page::filters;

#[derive(Template)]
#[template(path = "wifi/qr.html")]
pub(super) struct Qr {
    width: usize,
    /// The column, row and length of each run of dark modules.
    runs: Vec<(usize, usize, usize)>,
}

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

impl Qr {
    /// Nothing if the password is too long for any QR code.
    pub(super) fn join(ssid: &str, password: &str) -> Option<Self> {
        let escaped = ssid.chars().flat_map(|c| r#"\;,:""#.contains(c).then_some('\\').into_iter().chain([c]));
        // Quotes round the digits would stop an iPhone from joining.
        let code = encode(&format!("WIFI:T:WPA;S:{};P:{password};;", escaped.collect::<String>()))?;
        let width = code.width();
        let mut runs = Vec::new();
        for (y, row) in code.to_colors().chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one == other) {
                runs.extend((run[0] == Color::Dark).then_some((x, y, run.len())));
                x += run.len();
            }
        }
        Some(Self { width, runs })
    }
}
