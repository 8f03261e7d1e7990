//! The QR code that joins a phone to the network.

use askama::Template;

use crate::output::page::filters;
use crate::output::qr;

#[derive(Template)]
#[template(path = "wifi/qr.html")]
pub(super) struct Qr {
    width: usize,
    /// The column, row and length of each run of dark modules.
    runs: Vec<(usize, usize, usize)>,
}

impl Qr {
    /// Nothing if the password is too long for any QR code.
    pub(super) fn join(ssid: &str, password: &str) -> Option<Self> {
        let escaped = ssid.chars().flat_map(|c| r#"\;,:""#.contains(c).then_some('\\').into_iter().chain([c]));
        // Quotes round the digits would stop an iPhone from joining.
        let (width, runs) = qr::runs(&format!("WIFI:T:WPA;S:{};P:{password};;", escaped.collect::<String>()))?;
        Some(Self { width, runs })
    }
}
