//! The catalogues and word tables agree with each other, with the code, and with what is read back.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::support::{Folder, cells, csv, files_in, project, texts};

const WRITTEN: [&str; 4] = ["en", "es", "ko", "zh"];

/// Each message and each remedy, with the arguments that it takes.
fn catalogue(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let read = |name| fs::read_to_string(project(&format!("languages/{language}/{name}.ftl"))).unwrap();
    let mut patterns = BTreeMap::<String, String>::new();
    let mut id = String::new();
    for line in ["problems", "reports", "page"].map(read).concat().lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" = ") {
            Some(("    .help", _)) => id += ".help",
            Some((name, _)) if !name.starts_with(' ') => id = name.into(),
            _ => {}
        }
        *patterns.entry(id.clone()).or_default() += line;
    }
    let argument = Regex::new(r"\$([a-z]+)").unwrap();
    let reference = Regex::new(r"\{ ([a-z][a-z.-]+) \}").unwrap();
    let arguments = |pattern: &String| {
        let mut whole = pattern.clone();
        while let Some(found) = reference.captures(&whole) {
            whole = whole.replace(&found[0], &patterns[&found[1]]);
        }
        argument.captures_iter(&whole).map(|found| found[1].to_owned()).collect()
    };
    patterns.iter().map(|(id, pattern)| (id.clone(), arguments(pattern))).collect()
}

#[test]
fn every_catalogue_has_every_message_with_the_same_arguments() {
    let english = catalogue("en");
    for language in WRITTEN {
        let mut other = catalogue(language);
        // A language with no plurals has no use for a count that only chooses one.
        other.get_mut("mark-unknown").unwrap().insert("count".into());
        let differing: Vec<_> =
            english.keys().chain(other.keys()).filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "{language}: {differing:?}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let named = Regex::new(r#"(?:msg!|fault!|say|\.word)\(\s*"([a-z-]+)"|"([a-z-]+)"\|(?:t|plain)\b"#).unwrap();
    let english = catalogue("en");
    for path in ["src", "templates", "page"].iter().flat_map(|folder| files_in(&project(folder))) {
        for found in named.captures_iter(&fs::read_to_string(&path).unwrap()) {
            let id = found.get(1).or(found.get(2)).unwrap().as_str();
            assert!(english.contains_key(id), "{}: {id}", path.display());
        }
    }
}

#[test]
fn no_word_has_two_meanings_of_one_kind() {
    let mut meanings = BTreeMap::<(String, String), BTreeSet<String>>::new();
    for path in files_in(&project("languages")).iter().filter(|path| path.ends_with("words.toml")) {
        let file: BTreeMap<String, BTreeMap<String, Vec<String>>> =
            toml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        // The lists under `words` are each asked about in a different place.
        for (heading, lists) in file.into_iter().filter(|(heading, _)| heading != "words") {
            for (meaning, word) in lists.iter().flat_map(|(meaning, list)| list.iter().map(move |word| (meaning, word)))
            {
                let bare =
                    word.to_lowercase().nfd().filter(|c| !matches!(c, '\u{300}'..='\u{36F}' | ' ' | '-')).collect();
                meanings.entry((heading.rsplit('-').next().unwrap().into(), bare)).or_default().insert(meaning.clone());
            }
        }
    }
    let twofold: Vec<_> =
        meanings.iter().filter(|(_, all)| all.len() > 1).map(|((_, word), _)| word.nfc().collect::<String>()).collect();
    assert!(meanings.len() > 400 && twofold.is_empty(), "{twofold:?}");
}

#[test]
fn a_word_for_the_whole_name_is_part_of_it_beside_the_other_part() {
    for header in ["Vorname,Name", "Prénom,Nom", "Nombre,Apellidos", "Nome,Sobrenome"] {
        let report =
            Folder::new().with("m.csv", format!("{header},Marks\nAda,Alder,y\n")).ok("roll-call m.csv --format csv");
        assert!(report.contains(",Ada Alder,"), "{header}: {report}");
    }
}

#[test]
fn curso_is_the_class_unless_another_column_gives_one() {
    for (table, class) in
        [("Curso,Nombre,Marcas\n3ºB,Ada,y\n", "3ºB"), ("Curso,Grupo,Nombre,Marcas\n3º,B,Ada,y\n", "B")]
    {
        let report = Folder::new().with("m.csv", table).ok("roll-call m.csv");
        assert!(report.starts_with(&format!("Roll-call: {class}\n")), "{report}");
    }
}

#[test]
fn the_word_on_each_of_the_pages_buttons_is_read_as_its_mark() {
    let marks = [
        ("right", "y"),
        ("wrong", "n"),
        ("here", "p"),
        ("late", "late"),
        ("absent", "a"),
        ("excused", "excused"),
        ("n-a", "n/a"),
    ];
    let report = |mark: &str| {
        let folder = Folder::new().with("m.csv", format!("Name,Marks\nAda,{mark}\nBram,ny\n"));
        folder.ok("roll-call m.csv --format csv --details")
    };
    for language in WRITTEN {
        let page = fs::read_to_string(project(&format!("languages/{language}/page.ftl"))).unwrap();
        for (meaning, mark) in marks {
            let word = page.lines().find_map(|line| line.strip_prefix(&format!("page-means-{meaning} = "))).unwrap();
            assert_eq!(report(word), report(mark), "{word}");
        }
    }
}

#[test]
fn every_word_that_is_written_for_a_cell_is_read_back() {
    for language in WRITTEN {
        let read = |name| fs::read_to_string(project(&format!("languages/{language}/{name}.ftl"))).unwrap();
        let catalogue = read("reports") + &read("page");
        let word = |id: &str| catalogue.lines().find_map(|line| line.strip_prefix(&format!("{id} = "))).unwrap();
        let tally = |cell: &str, written: &str| {
            let rows = format!(
                "Seat,Name,Hurtful,Of,Written\n1,Ada,1,3,{written}\n2,Bo,{cell},3,{written}\n3,Cy,none,3,{written}\n"
            );
            Folder::new().with("t.csv", rows).ok("messages t.csv --format csv")
        };
        for (id, english) in
            [("cell-word-left", "left"), ("page-left", "left"), ("cell-word-none", "none"), ("page-none", "none")]
        {
            assert_eq!(tally(word(id), ""), tally(english, ""), "{language} {id}");
        }
        assert_eq!(tally(&format!("2 {}", word("cell-word-left")), ""), tally("2 left", ""), "{language}");
        for order in ["top-down", "bottom-up"] {
            assert_eq!(tally("none", word(&format!("cell-word-{order}"))), tally("none", order), "{language}");
        }
        let offered = word("register-marks").trim_matches(['{', '}', ' ', '"']).split(',');
        for mark in offered.chain(["status-late", "status-excused"].map(word)).chain(["'-"]) {
            Folder::new().with("m.csv", format!("Name,Marks\nAda,{mark}\nBo,ny\n")).ok("roll-call m.csv --strict");
        }
        let header =
            ["from", "until", "class", "name", "status", "note", "entered"].map(|id| word(&format!("column-{id}")));
        let school = Folder::new()
            .with("s/homeroom.toml", "weekdays = true")
            .with("s/rolls/2026-09-15/7A.csv", format!("Name,Marks,{}\nAda,a,\nBo,p,1\n", word("column-trying")))
            .with("s/office/e.csv", header.join(",") + "\n2026-09-14,2026-09-15,7A,Ada,excused,Flu,2026-09-14 08:00\n");
        assert!(
            school.ok("roll-call s --format csv --details --strict").contains("absent,0,excused,Flu"),
            "{language}"
        );
    }
}

#[test]
fn what_is_made_in_one_language_is_read_in_every_other() {
    for made in WRITTEN {
        let folder = Folder::new().copying("tests/released/2/roster.csv");
        let catalogue = fs::read_to_string(project(&format!("languages/{made}/reports.ftl"))).unwrap();
        let word =
            |id: &str| catalogue.lines().find_map(|line| line.strip_prefix(&format!("{id} = "))).unwrap().to_owned();
        folder.ok(&format!(
            "make register roster.csv --from 2026-09-14 --until 2026-09-14 --format csv --language {made}"
        ));
        folder.ok(&format!("make circle roster.csv --language {made}"));
        let mut register = cells(&folder.read("7A.csv"));
        let mut tally = texts(&folder.worksheets("tally.xlsx")[0].1);
        let mut roll = vec![
            ["date", "class", "id", "email", "name", "marks", "note"].map(|id| word(&format!("column-{id}"))).to_vec(),
        ];
        for (row, mark) in [(1, "ny"), (2, "excused"), (3, "late")] {
            register[row][3] = mark.into();
            roll.extend(cells(&format!("2026-09-14,7A,{},,{},{mark},", register[row][1], register[row][2])));
            tally[row][3] = if row == 1 { "1".into() } else { word("cell-word-none") };
            tally[row][7] = word("cell-word-top-down");
        }
        [("7A.csv", register), ("roll.csv", roll), ("tally.csv", tally)]
            .iter()
            .for_each(|(name, rows)| folder.write(name, csv(rows)));
        for read in WRITTEN {
            for name in ["7A.csv", "roll.csv"] {
                let report = folder.ok(&format!("roll-call {name} --format csv --details --strict --language {read}"));
                let expected = "7A,101,Ada Alder,study_at_home,2,,\n2026-09-14,7A,102,Zoë Birch,absent,0,excused,\n";
                assert!(report.contains(expected) && report.ends_with("present,0,late,\n"), "{made} {name}: {report}");
            }
            let report = folder.ok(&format!("messages tally.csv --format csv --strict --language {read}"));
            assert!(report.ends_with("7A,Zoë Birch,Ada Alder,1\n"), "{made}: {report}");
        }
    }
}

#[test]
fn no_printout_has_text_from_outside_the_catalogues() {
    let folder = Folder::new().with_examples();
    for command in [
        "roll-call examples/school --on 2026-11-06 --by-class -o out/a.html",
        "roll-call examples/school --on 2026-11-06 --names --details -o out/a.txt",
        "term examples/school -o out/b.html",
        "term examples/school -o out/b.txt",
        "term examples/school --letters -o out/letters.html",
        "make actions examples/school --on 2026-11-09 --out-dir out/actions",
        "term examples/school --pupil 104 -o out/c.html",
        "wifi examples/wifi.txt --ssid 7 -o out/d.html",
        "messages examples/tally.csv -o out/e.html",
        "make register examples/school --from 2026-09-14 --until 2026-09-18 --format html --out-dir out",
        "make circle examples/school --class 7A --out-dir out/circle",
        "make cards examples/school --class 7A --out-dir out/cards",
        "make puzzles --level primary --secret 7 --ssid 7 --out-dir out/puzzles",
        "make questions examples/school --on 2026-09-14 --out-dir out/questions",
    ] {
        folder.write("out/.keep", "");
        folder.ok(&format!("{command} --language qps"));
    }
    let own = ["school/roster.csv", "school/homeroom.toml", "tally.csv"]
        .map(|name| folder.read(&format!("examples/{name}")))
        .concat();
    let markup = Regex::new(r"(?s)<style>.*?</style>|<pre>.*?</pre>|<[^>]*>|&\w+;").unwrap();
    let word = Regex::new("[A-Za-z][a-z]{2,}").unwrap();
    for path in files_in(&folder.path("out"))
        .iter()
        .filter(|path| path.extension().is_some_and(|it| it == "html" || it == "txt"))
    {
        let text = markup.replace_all(&fs::read_to_string(path).unwrap(), " ").into_owned();
        let left: Vec<_> =
            word.find_iter(&text).map(|found| found.as_str()).filter(|word| !own.contains(word)).collect();
        assert!(text.contains('ж') && left.is_empty(), "{}: {left:?}", path.display());
    }
}

/// An ID may be put together from a beginning that the code has, like `page-field-`, and an ending that it has too.
#[test]
fn every_message_is_used() {
    let paths = ["src", "templates", "page", "languages/en"].into_iter().flat_map(|folder| files_in(&project(folder)));
    let paths = paths.filter(|path| !path.starts_with(project("page/dist")));
    let definition = Regex::new(r"(?m)^[a-z-]+ =").unwrap();
    let code: String =
        paths.map(|path| definition.replace_all(&fs::read_to_string(path).unwrap(), "").into_owned()).collect();
    let words: BTreeSet<&str> = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').collect();
    let beginnings = Regex::new(r#"["`]([a-z-]+-)\$?\{"#).unwrap();
    let beginnings: BTreeSet<&str> =
        beginnings.captures_iter(&code).map(|found| found.get(1).unwrap().as_str()).collect();
    let loose = code.to_lowercase().replace(['-', '_', '/'], "");
    let is_put_together = |id: &str| {
        beginnings
            .iter()
            .filter_map(|start| id.strip_prefix(start))
            .any(|ending| loose.contains(&ending.replace('-', "")))
    };
    let english = catalogue("en");
    let unused: Vec<&String> =
        english.keys().filter(|id| !id.contains('.') && !words.contains(id.as_str()) && !is_put_together(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn counted_texts_faults_are_in_the_catalogue_and_say_what_the_library_says() {
    let roll_calls = ["0", "2\n1\nAda y", "1\n1\nAda y\nBo y", "1\n1\nAda q", "2\n2\nAda y\n1\nBo y", "1\n1\nAda y y"];
    let quizzes = ["1\nA-X", "1\nA-T A-F", "1\nA-T B-T", "1\nA-T", "1\nA-F B-F C-F D-F", "2\nA-T B-F C-F D-F"];
    let circles = ["1\nAda", "2\nAda X", "2\nAda P P", "2\nAda P\nBo", "2\nAda P\nAda P", "2\nAda P\nBo P\n0\nx"];
    let library = |routine: &str, text: &[u8]| match routine {
        "roll-call" => homeroom::read_roll_calls(text, |_| ()),
        "wifi" => homeroom::read_answers(text).map(|_| Vec::new()),
        _ => homeroom::read_circles(text, |_| ()),
    };
    for (routine, texts) in [("roll-call", &roll_calls[..]), ("wifi", &quizzes), ("messages", &circles)] {
        for text in texts {
            let [english, chinese] = ["en", "zh"]
                .map(|code| Folder::new().pipe(&format!("{routine} --language {code}"), text.as_bytes()).err);
            let fault =
                library(routine, text.as_bytes()).map_or_else(|error| error, |mut all| all.remove(0)).to_string();
            let (what, remedy) = fault.lines().next().unwrap().split_once(": ").unwrap().1.split_once("; ").unwrap();
            let remedy = remedy.split(" at ").next().unwrap();
            assert!(english.contains(what) && english.contains(remedy), "{fault}\n{english}");
            assert!(!chinese.contains(what) && !chinese.contains(remedy), "{chinese}");
        }
    }
}
