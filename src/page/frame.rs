//! The cards in one frame from the page's camera. Nothing of the frame is kept.

use super::form::Form;
use crate::diagnostic::Result;
use crate::input::picture::Picture;
use crate::output::file::File;
use crate::output::{Format, json};
use crate::roll_call::cards::reading::Reader;

/// The form's file has a byte for each pixel, in rows of its `width`. Its `way` is that of the last reply.
pub(super) fn cards(form: &mut Form) -> Result<File> {
    let width = form.field("width").and_then(|width| width.parse::<usize>().ok()).unwrap_or_default();
    let way = form.field("way").and_then(|way| serde_json::from_str(way).ok());
    let grey = form.take_bytes().unwrap_or_default();
    let height = grey.len().checked_div(width).ok_or_else(|| fault!("form-broken"))?;
    let seen = Reader::new().read(&Picture { width, height, grey }, way);
    Ok(File::new("cards", Format::Json, json::document(&seen)?))
}
