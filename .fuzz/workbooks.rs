//! The bytes as a workbook, and as the XML inside one, which damage to a zip file would seldom reach.
#![no_main]

use std::io::{Cursor, Read, Write};

fn with_part(workbook: &[u8], part: &str, bytes: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(workbook))?, zip::ZipWriter::new(Cursor::new(Vec::new())));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for index in 0..old.len() {
        let (mut file, mut content) = (old.by_index(index)?, Vec::new());
        file.read_to_end(&mut content)?;
        let name = file.name()?;
        new.start_file(&name, stored)?;
        new.write_all(if name == part { bytes } else { &content })?;
    }
    Ok(new.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (xlsx, ods) = (include_bytes!("../tests/workbooks/grid.xlsx"), include_bytes!("../tests/workbooks/grid.ods"));
    let holds = |root: &str| bytes.windows(root.len()).take(200).any(|window| window == root.as_bytes());
    let parts: [(&str, &[u8], &str); 5] = [
        ("<worksheet", xlsx, "xl/worksheets/sheet1.xml"),
        ("<styleSheet", xlsx, "xl/styles.xml"),
        ("<sst", xlsx, "xl/sharedStrings.xml"),
        ("<workbook", xlsx, "xl/workbook.xml"),
        ("<office:", ods, "content.xml"),
    ];
    let rebuilt =
        parts.iter().find(|(root, ..)| holds(root)).map(|(_, book, part)| with_part(book, part, bytes).unwrap());
    homeroom_fuzz::preview("7A", rebuilt.as_deref().unwrap_or(bytes), &["register", "quiz"]);
});
