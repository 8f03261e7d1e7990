//! The single file's host: a browser's worker, which fetches and writes what each request names.

mod mirror;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::api::desk::Desk;
use crate::input::picture::{Picture, shade_of};
use crate::roll_call::cards::reading::Reader;
use mirror::Mirror;

/// One load of the page. This is for its worker, and is no part of the library's API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Program {
    desk: Desk,
    mirror: Mirror,
}

#[wasm_bindgen]
impl Program {
    /// It knows nothing of any folder yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Begins a call. What was fetched before must now be looked at again.
    pub fn begin(&mut self, milliseconds: f64, zone: &str, random: &[u8]) {
        let now = Timestamp::from_millisecond(milliseconds as i64).unwrap_or_default();
        self.mirror.begin(now.to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC)), random.try_into().ok());
    }

    /// The reply, which holds only if nothing is wanted after it.
    pub fn answer(&mut self, call: &str) -> String {
        self.mirror.forget_wants();
        self.desk.answer(call, &self.mirror, None)
    }

    /// As JSON: what must be fetched before the call is answered again, and else what must be written.
    pub fn wanted(&self) -> String {
        self.mirror.wanted()
    }

    /// As JSON: each name in a folder and whether it is a folder's, or null if there is no such folder.
    pub fn add_listing(&mut self, path: &str, listing: &str) {
        self.mirror.add_listing(path.into(), serde_json::from_str(listing).unwrap_or_default());
    }

    /// With no stamp there is no such file. With no bytes it is as it was, or else cannot be read.
    pub fn add_file(&mut self, path: &str, stamp: Option<String>, bytes: Option<Vec<u8>>) {
        self.mirror.add_file(path.into(), stamp, bytes);
    }

    /// Those of the write at this place.
    pub fn bytes_to_write(&self, at: usize) -> Vec<u8> {
        self.mirror.bytes_to_write(at)
    }

    /// A write has failed, so its file may end in half a line.
    pub fn take_new_name(&self) {
        self.desk.take_new_name();
    }
}

/// The cards in a camera's frame, which has four bytes for each pixel, as JSON. `way` is that of the last frame's.
#[wasm_bindgen]
pub fn cards_in(width: usize, colours: &[u8], way: &str) -> String {
    let grey: Vec<u8> = colours.as_chunks::<4>().0.iter().map(shade_of).collect();
    let picture = Picture { width, height: grey.len().checked_div(width).unwrap_or(0), grey };
    let seen = Reader::new().read(&picture, serde_json::from_str(way).unwrap_or_default());
    serde_json::to_string(&seen).unwrap_or_default()
}
