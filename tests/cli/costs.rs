//! Inputs that are large or odd, and saving that is interrupted.

use std::io::Write;

use crate::support::{Folder, files_in};

#[test]
fn a_picture_on_one_long_line_costs_only_its_question() {
    let question = |text: &str, file: &str| {
        format!(
            "<question type='shortanswer'><questiontext format='html'><text><![CDATA[{text}]]></text>{file}</questiontext><answer fraction='100'><text>oak</text></answer></question>\n"
        )
    };
    let picture = format!("<file name='leaf.png' encoding='base64'>{}</file>", "QUJD".repeat(300_000));
    let bank = format!(
        "<?xml version='1.0'?>\n<quiz>\n{}{}</quiz>",
        question("<img src='@@PLUGINFILE@@/leaf.png'> Which?", &picture),
        question("Acorns?", "")
    );
    let deal =
        Folder::new().with("b.xml", bank).json("make questions b.xml --from 2026-09-14 --on 2026-09-14 --secret s");
    assert_eq!((&deal["days"][0]["text"], &deal["skipped"][0]["line"]), (&"Acorns?".into(), &3.into()));
}

#[test]
#[ignore = "takes a minute without optimisation; .ci/run runs this"]
fn a_workbook_of_inline_strings_is_read_up_to_the_limit_on_cells() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let mut part = |name: &str, pieces: &mut dyn Iterator<Item = String>| {
        zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        pieces.for_each(|piece| zip.write_all(piece.as_bytes()).unwrap());
    };
    let cell = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
    let days: String = (0..999).map(|day| cell(&(46_000 + day).to_string())).collect();
    let header = format!("<worksheet><sheetData><row>{}{days}</row>", cell("Name"));
    let rows =
        (0..2400).map(|pupil| format!("<row>{}{}</row>", cell(&format!("Pupil {pupil}")), cell("y").repeat(999)));
    part("xl/workbook.xml", &mut ["<workbook><sheet name='S' id='1'/></workbook>".into()].into_iter());
    part("xl/_rels/workbook.xml.rels", &mut ["<r><Relationship Id='1' Target='s.xml'/></r>".into()].into_iter());
    part("xl/s.xml", &mut [header].into_iter().chain(rows).chain(["</sheetData></worksheet>".into()]));
    let report = Folder::new().with("m.xlsx", zip.finish().unwrap().into_inner()).json("term m.xlsx");
    assert_eq!(report["pupils"][2399]["present"], 999);
}

#[cfg(unix)]
#[test]
fn a_hang_up_while_saving_leaves_no_stray_file() {
    let roster: String = (0..3000).map(|class| format!("C{class},Ada\n")).collect();
    let folder = Folder::new().with("r.csv", format!("Class,Name\n{roster}"));
    let mut command =
        folder.command("make register r.csv --from 2026-09-14 --until 2026-09-14 --format csv --out-dir out");
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    while !std::fs::read_dir(folder.path("out")).is_ok_and(|mut files| files.next().is_some()) {
        assert!(child.try_wait().unwrap().is_none());
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    child.wait().unwrap();
    let left = files_in(&folder.path("out"));
    assert!(left.iter().all(|path| path.extension().is_some_and(|extension| extension == "csv")), "{left:?}");
    assert!([0, 3000].contains(&left.len()));
}
