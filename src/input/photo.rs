//! JPEG and PNG files.

use std::io::{Cursor, Read};

use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};

use super::lines::unreadable;
use super::picture::{Picture, shade_of};
use super::source::Source;
use crate::diagnostic::{Diagnostic, Place};

const MOST_MEGAPIXELS: usize = 64;
const MOST_BYTES: u64 = 256 << 20;
/// Enough to tell the format by.
const SIGNATURE_BYTES: u64 = 16;
/// A larger photo is shrunk. At this size a card 14 m from a phone is as wide as one 7 m from a webcam.
const LONGEST_SIDE: u32 = 2560;

/// Upright, as its EXIF says.
pub(crate) fn read(source: Source) -> Result<Picture, Diagnostic> {
    let file = Place::file(&source.name);
    let failed = |error| unreadable(&file, &error);
    let mut stream = (source.open)().map_err(failed)?;
    let mut bytes = Vec::new();
    stream.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut bytes).map_err(failed)?;
    let Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png)) = image::guess_format(&bytes) else {
        return Err(fault!("photo-other").at(file));
    };
    stream.take(MOST_BYTES).read_to_end(&mut bytes).map_err(failed)?;
    decode(&bytes, format).map_err(|fault| fault.at(file))
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<Picture, Diagnostic> {
    let damaged = |_| fault!("photo-damaged");
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS as u64 * 1_000_000 {
        return Err(fault!("photo-large", most = MOST_MEGAPIXELS));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let colours = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgb8().into_raw();
    let grey = GrayImage::from_raw(width, height, colours.as_chunks::<3>().0.iter().map(shade_of).collect());
    let mut photo = DynamicImage::from(grey.ok_or_else(|| fault!("photo-damaged"))?);
    if width.max(height) > LONGEST_SIDE {
        photo = photo.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    photo.apply_orientation(orientation);
    Ok(Picture { width: photo.width() as usize, height: photo.height() as usize, grey: photo.into_bytes() })
}
