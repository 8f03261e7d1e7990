//! A photo or a camera's frame, in shades of grey.

pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// A byte for each pixel, row by row.
    pub(crate) grey: Vec<u8>,
}
