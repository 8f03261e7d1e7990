//! What is read from folders and written to disk, and what is never written over.

use std::fs;

use crate::support::Folder;

const MARKS: &str = "Name,Marks\nZoë,ny\n";

#[test]
fn bad_input_leaves_the_output_as_it_was() {
    let folder = Folder::new().with("m.csv", "Name,Marks\nAda,maybe\n").with("out.txt", "yesterday");
    folder.fails("roll-call m.csv -o out.txt", 1, "maybe");
    assert_eq!(folder.read("out.txt"), "yesterday");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn csv_has_a_byte_order_mark_in_a_file_and_none_on_standard_output() {
    let folder = Folder::new().with("m.csv", MARKS);
    folder.ok("roll-call m.csv -o OUT.CSV");
    assert_eq!(folder.read("OUT.CSV"), format!("\u{FEFF}{}", folder.ok("roll-call m.csv --format csv")));
}

#[test]
fn no_input_is_replaced_by_any_route() {
    let folder = Folder::new().with("marks/m.csv", MARKS).with("Zoë.csv", "Name\nZoë\n");
    fs::hard_link(folder.path("marks/m.csv"), folder.path("link.csv")).unwrap();
    folder.fails("roll-call marks -o link.csv", 2, "is an input");
    folder.fails("roll-call marks --roster Zoë.csv -o Zoë.csv", 2, "is an input");
    folder.fails("make register Zoë.csv --from 2026-09-14 --until 2026-09-14 --format csv --force", 2, "is an input");
    let redirected =
        folder.command("roll-call -o link.csv").stdin(fs::File::open(folder.path("link.csv")).unwrap()).output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(folder.read("link.csv"), MARKS);
}

#[test]
fn make_writes_nothing_if_any_of_its_files_is_there() {
    let folder = Folder::new().copying("examples/school/roster.csv").with("out/8A.xlsx", "a term's work");
    let make = "make register roster.csv --from 2026-09-14 --until 2026-09-18 --out-dir out";
    folder.fails(make, 1, "--force");
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 1);
    assert_eq!(folder.run(&format!("{make} --force")).err.matches("wrote").count(), 3);
    assert_eq!(folder.read("out/8A.xlsx.bak"), "a term's work");
}

#[test]
fn a_folder_gives_its_tables_in_name_order_without_clutter_or_the_roster() {
    let clutter = ["in/.hidden.csv", "in/~$b.xlsx", "in/report.html", "in/old/c.csv"];
    let folder = clutter.iter().fold(Folder::new(), |folder, name| folder.with(name, "junk"));
    let folder = folder
        .with("in/b.TSV", "Name\tMarks\nBo\ty\n")
        .with("in/a.txt", MARKS)
        .with("in/roster.csv", "Class,Name\nB,Bo\nA,Zoë\n");
    let report = folder.ok("roll-call in --roster in/roster.csv --format csv");
    assert_eq!(report.lines().skip(1).collect::<Vec<_>>(), [",A,,Zoë,study_at_home,2", ",B,,Bo,present,1"]);
}

#[test]
fn utf_16_is_known_by_its_mark() {
    let bytes: Vec<u8> = format!("\u{FEFF}{MARKS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Folder::new().with("m.csv", bytes).ok("roll-call m.csv --names").contains("  Zoë (2 attempts)"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new().with("big.txt", format!("20000\n{}", "1\nAda y\n".repeat(20_000)));
    let mut child = folder.command("roll-call big.txt").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn limits_are_stated_when_they_are_passed() {
    let folder = Folder::new().with("line.txt", format!("1\n1\n{}", "x".repeat((1 << 20) + 1)));
    folder.fails("roll-call line.txt", 1, "1 MiB");
    folder.write("wide.csv", format!("Name,Marks{}\nAda,y\n", ",x".repeat(1023)));
    folder.fails("roll-call wide.csv", 1, "1,024");
    folder.write("circle.csv", format!("Name,Hurtful\n{}", "Ada,none\n".repeat(1001)));
    folder.fails("messages circle.csv", 1, "1,000");
    folder.write("deep.gift", format!("[html]{}x {{=a ~b}}", "<div>".repeat(2001)));
    folder.fails("wifi deep.gift", 1, "50,000");
    folder.write("bad.csv", format!("Name,Marks\n{}", ",y\n".repeat(25)));
    folder.fails("roll-call bad.csv", 1, "25 times");
    let files: Vec<String> = (0..25).map(|number| format!("bad-{number}.csv")).collect();
    for file in &files {
        folder.write(file, "Name,Marks\n,y\n");
    }
    folder.fails(&format!("roll-call {}", files.join(" ")), 1, "and 5 more errors");
}

#[cfg(unix)]
#[test]
fn output_follows_links_keeps_permissions_and_reaches_devices() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new().with("m.csv", MARKS).with("real.txt", "old");
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    fs::set_permissions(folder.path("real.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", folder.path("link.txt")).unwrap();
    folder.ok("roll-call m.csv -o link.txt");
    folder.ok("roll-call m.csv -o new.txt");
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!((mode("real.txt"), mode("new.txt")), (0o640, mode("m.csv")));
    assert_eq!(folder.read("real.txt"), folder.ok("roll-call m.csv -o /dev/stdout"));
}

#[cfg(unix)]
#[test]
fn keys_are_private_and_appended_output_keeps_what_was_there() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new().copying("examples/maths.gift").copying("examples/tally.csv").with("log", "earlier\n");
    folder.ok("make puzzles maths.gift --out-dir out");
    folder.ok("messages tally.csv -o follow-up.html");
    for name in ["out/key.html", "out/reprint.toml", "follow-up.html"] {
        assert_eq!(folder.path(name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
    folder.fails("make puzzles maths.gift --out-dir new -o new/key.html --format text", 2, "of that name");
    let log = fs::File::options().append(true).open(folder.path("log")).unwrap();
    folder.command("messages tally.csv -o /dev/stdout").stdout(log).status().unwrap();
    assert!(folder.read("log").starts_with("earlier\nGroup 1"));
}

#[test]
fn small_files_that_ask_for_much_end_with_a_report_or_a_refusal() {
    for (command, sample) in
        [("term", "far.xls"), ("roll-call", "farcol.ods"), ("roll-call", "blanks.xlsx"), ("wifi", "tags.gift")]
    {
        let run = Folder::new().copying(&format!("tests/samples/{sample}")).run(&format!("{command} {sample}"));
        assert!(run.exit == Some(0) || (run.exit == Some(1) && run.err.starts_with("error")), "{run:?}");
    }
    let folder = Folder::new().copying("examples/maths.gift").with("bad.gift", "Q {=a}\n\n".repeat(2000));
    folder.fails("make puzzles maths.gift --secret s --from 2026-09-14 --on 9999-12-31", 2, "10,000 puzzles");
    assert!(folder.run("make puzzles maths.gift bad.gift --secret s").err.lines().count() < 500);
    folder.write("wide.csv", format!("Name,Marks\nAda,y{}\n", ",x".repeat(1023)));
    folder.fails("roll-call wide.csv", 1, "1,024");
    folder.write("m.csv", "Name,Marks\n\"x;=1+1;\u{1B}\",y\n");
    assert!(
        folder.ok("roll-call m.csv --format csv").contains("x;'=1+1;")
            && !folder.ok("roll-call m.csv --format html").contains('\u{1B}')
    );
}

#[test]
fn a_report_past_excels_last_row_is_refused() {
    let folder = Folder::new().with("m.txt", format!("1\n1048576\n{}", "A y\n".repeat(1 << 20)));
    folder.fails("roll-call m.txt -o m.xlsx", 1, "at most 1,048,576");
    assert!(!folder.path("m.xlsx").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_secret_is_shown_even_if_the_listing_cannot_be_written() {
    let folder = Folder::new().copying("examples/maths.gift");
    let full = fs::File::create("/dev/full").unwrap();
    let run = folder.command("make puzzles maths.gift --out-dir out").stdout(full).output().unwrap();
    let settings = folder.read("out/reprint.toml");
    let secret = crate::support::between(&settings, "secret = \"", "\"")[0];
    assert!(run.status.code() == Some(1) && String::from_utf8_lossy(&run.stderr).contains(secret), "{run:?}");
}

#[test]
fn of_two_runs_at_once_only_one_writes() {
    let folder = Folder::new().copying("examples/maths.gift");
    let make = |secret| folder.command(&format!("make puzzles maths.gift --out-dir out --secret {secret}")).spawn();
    let runs = ["plum", "pear"].map(|secret| (secret, make(secret).unwrap()));
    let won =
        runs.into_iter().filter_map(|(secret, run)| run.wait_with_output().unwrap().status.success().then_some(secret));
    let [secret] = won.collect::<Vec<_>>()[..] else { panic!("exactly one run succeeds") };
    assert!(folder.read("out/key.html").contains(secret) && folder.read("out/reprint.toml").contains(secret));
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 3);
}
