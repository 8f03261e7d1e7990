//! HTML pages. Each template extends `page.html`, which holds the frame and the shared style.

use super::unwritable;
use crate::diagnostic::Result;

pub(crate) fn render(page: &impl askama::Template) -> Result<Vec<u8>> {
    let mut html = page.render().map_err(unwritable)?;
    html.push('\n');
    Ok(html.into_bytes())
}
