//! Workbooks in and out. `tests/workbooks/README.md` says what the saved ones hold.

use std::io::Write;

use calamine::Data;
use rust_xlsxwriter::Workbook;

use crate::support::{Folder, cells, project, texts};

const REPORT: &str = "\
date,class,id,name,outcome,attempts
2026-09-14,7A,101,Ada Alder,present,1
2026-09-14,7A,102,Zoë & Birch,study_at_home,2
2026-09-14,7B,103,李明,remedial,5
2026-09-15,7A,101,Ada Alder,study_at_home,3
2026-09-15,7A,102,Zoë & Birch,absent,0
2026-09-15,7B,103,李明,present,1
";

fn zipped(name: &str, parts: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    parts.for_each(|part| zip.write_all(&part).unwrap());
    zip.finish().unwrap().into_inner()
}

fn ods(last_rows: &str) -> Vec<u8> {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |one, other| format!("<table:table-row>{}{}</table:table-row>", cell(one), cell(other));
    let table =
        format!(r#"<table:table table:name="S">{}{}{last_rows}</table:table>"#, row("Name", "Marks"), row("Ada", "y"));
    zipped("content.xml", [table.into_bytes()].into_iter())
}

#[test]
fn what_libreoffice_saved_gives_one_report_in_every_layout_and_format() {
    for layout in ["list", "grid", "log"] {
        for format in ["csv", "xlsx", "xls", "ods"] {
            let folder = Folder::new()
                .copying(&format!("tests/workbooks/{layout}.{format}"))
                .copying("tests/workbooks/roster.csv");
            assert_eq!(
                folder.ok(&format!("roll-call {layout}.{format} --roster roster.csv --format csv --strict")),
                REPORT
            );
        }
    }
}

#[test]
fn merged_cells_fill_their_range_and_hidden_worksheets_are_passed_over() {
    for format in ["xlsx", "xls", "ods"] {
        let bytes = std::fs::read(project(&format!("tests/workbooks/untidy.{format}"))).unwrap();
        let run = Folder::new().pipe("roll-call --format csv", &bytes);
        assert_eq!(run.out, REPORT, "{format}: {run:?}");
        assert!(
            run.err.starts_with("warning: <stdin>:Notes: this worksheet is skipped") && run.err.lines().count() == 2,
            "{run:?}"
        );
    }
}

#[test]
fn worksheets_name_their_classes_and_faults_name_their_cells() {
    let folder = Folder::new();
    folder.write_workbook("t.xlsx", &[("7A", cells("Name,Marks\nAda,y")), ("7B", cells("Name,Marks\nBo,n"))]);
    assert!(folder.ok("roll-call t.xlsx --format csv").ends_with(",7A,,Ada,present,1\n,7B,,Bo,remedial,1\n"));
    folder.write_workbook("t.xlsx", &[("7A", cells("\n,Name,Marks\n,Ada,maybe"))]);
    folder.fails("roll-call t.xlsx", 1, "t.xlsx:7A!C3");
}

#[test]
fn a_stray_cell_in_the_last_row_is_only_a_warning() {
    let far = r#"<table:table-row table:number-rows-repeated="1048573"/><table:table-row>
        <table:table-cell table:number-columns-repeated="9"/><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row>"#;
    let folder = Folder::new().with("far.ods", ods(far));
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name("S").unwrap();
    sheet.write_row_matrix(0, 0, [["Name", "Marks"], ["Ada", "y"]]).unwrap().write(1_048_575, 9, "x").unwrap();
    book.save(folder.path("far.xlsx")).unwrap();
    for name in ["far.xlsx", "far.ods"] {
        let run = folder.run(&format!("roll-call {name}"));
        assert!(run.out.contains("Present: 1 out of 1") && run.err.contains("S!J1048576"), "{run:?}");
    }
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="1000"><text:p>y</text:p></table:table-cell></table:table-row>"#;
    let packed = zipped("content.xml", std::iter::repeat_n(vec![b' '; 1 << 20], 257));
    let folder = Folder::new().with("repeated.ods", ods(repeated)).with("packed.ods", packed);
    folder.fails("roll-call repeated.ods", 1, "256 MiB");
    folder.fails("roll-call packed.ods", 1, "256 MiB");
}

#[test]
fn reports_have_typed_cells_and_the_same_bytes_each_time() {
    let folder =
        Folder::new().with("m.csv", "Date,Class,ID,Name,Marks\n2026-09-14,7A,007,=1+1,nny\n2026-09-14,7A,8,Bo,yn\n");
    folder.ok("roll-call m.csv -o a.xlsx");
    let sheets = folder.worksheets("a.xlsx");
    let names: Vec<&str> = sheets.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names,
        ["Warnings", "Totals", "Stay after school", "Study at home", "Absent", "Not taken", "Classes", "Pupils"]
    );
    assert!(texts(&sheets[0].1)[1][0].starts_with("m.csv:3"));
    let row = sheets[3].1.rows().nth(1).unwrap();
    assert!(matches!(row[0], Data::DateTime(_)));
    assert_eq!(row[2..], [Data::String("007".into()), Data::String("=1+1".into()), Data::Float(3.0)]);

    let bytes = std::fs::read(folder.path("a.xlsx")).unwrap();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap();
    let mut part = |name| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    assert!(["<autoFilter", r#"state="frozen""#].iter().all(|tag| part("xl/worksheets/sheet4.xml").contains(tag)));
    assert!(part("docProps/core.xml").contains("2000-01-01"));
    assert_eq!(folder.command("roll-call m.csv --format xlsx").output().unwrap().stdout, bytes);
}

#[test]
#[ignore = "needs LibreOffice; .ci/run installs it and runs this"]
fn libreoffice_opens_every_workbook_that_is_written() {
    let folder = Folder::new()
        .copying("tests/workbooks/grid.csv")
        .copying("tests/workbooks/roster.csv")
        .copying("examples/names.txt");
    for command in [
        "roll-call grid.csv -o day.xlsx",
        "term grid.csv --absence-run 1 -o term.xlsx",
        "make circle names.txt",
        "make register roster.csv --from 2026-09-14 --until 2026-09-15",
    ] {
        folder.ok(command);
    }
    let names = ["day", "term", "tally", "7A"];
    let mut soffice = std::process::Command::new("soffice");
    soffice.arg(format!("-env:UserInstallation=file://{}", folder.path("profile").display()));
    soffice.args(["--headless", "--convert-to", "xls"]).args(names.map(|name| format!("{name}.xlsx")));
    assert!(soffice.current_dir(folder.path("")).output().unwrap().status.success());
    for name in names {
        let read = |format| {
            folder.worksheets(&format!("{name}.{format}")).into_iter().map(|(title, range)| (title, texts(&range)))
        };
        assert_eq!(read("xls").collect::<std::collections::BTreeMap<_, _>>(), read("xlsx").collect());
    }
}

#[test]
fn a_fault_in_just_one_worksheet_says_that_worksheets_can_be_chosen() {
    let folder = Folder::new();
    let sheet = |text: &str| crate::support::cells(text);
    folder.write_workbook("b.xlsx", &[("7A", sheet("Name,Marks\nAda,y")), ("Totals", sheet("Name,Marks\nAda,87"))]);
    folder.fails("roll-call b.xlsx", 1, "--sheet NAME");
    folder.ok("roll-call b.xlsx --sheet 7A");
}
