//! The QR code that joins a phone to the network.

use askama::Template;
use qrcode::{Color, QrCode};

#[derive(Template)]
#[template(path = "wifi/qr.html")]
pub(super) struct Qr {
    width: usize,
    /// The column, row and length of each run of dark modules.
    runs: Vec<(usize, usize, usize)>,
}

/// A network's name: 1 to 32 bytes.
pub(crate) fn parse_ssid(name: &str) -> Result<String, &'static str> {
    if (1..=32).contains(&name.len()) { Ok(name.into()) } else { Err("a network's name has 1 to 32 bytes") }
}

impl Qr {
    /// Nothing if the password is too long for any QR code.
    pub(super) fn join(ssid: &str, password: &str) -> Option<Self> {
        let escaped = ssid.chars().flat_map(|c| r#"\;,:""#.contains(c).then_some('\\').into_iter().chain([c]));
        // Quotes round the digits would stop an iPhone from joining.
        let code = QrCode::new(format!("WIFI:T:WPA;S:{};P:{password};;", escaped.collect::<String>())).ok()?;
        let (width, mut runs) = (code.width(), Vec::new());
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
