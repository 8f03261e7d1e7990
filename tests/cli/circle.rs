//! The message circle from blank paper to report.

use std::collections::BTreeSet;

use crate::support::{Folder, between, cells, csv, texts};

/// A child's printed sheet, as it goes round.
struct Paper<'a> {
    owner: &'a str,
    /// The printed numbers of the slots still empty, from the top.
    empty: Vec<&'a str>,
    hurtful: Vec<&'a str>,
}

fn class_of_27() -> Folder {
    // Seat order is not the order of the names.
    Folder::new().with("names.txt", (0..27).map(|n| format!("Child {:02}\n", n * 10 % 27)).collect::<String>())
}

/// The drawn seats' names, after checking that each next seat is to the left of a child facing inward.
fn seats(plan: &str) -> Vec<&str> {
    let coordinate = |name: &str| {
        between(plan, &format!(r#" {name}=""#), "\"").iter().map(|at| at.parse().unwrap()).collect::<Vec<f64>>()
    };
    let x = coordinate("cx");
    let y = coordinate("cy");
    for (seat, arc) in between(plan, r#"class="passing" d="M"#, "\"").iter().enumerate() {
        let [start_x, start_y, .., end_x, end_y] =
            arc.split([' ', 'A']).map(|at| at.parse().unwrap()).collect::<Vec<f64>>()[..]
        else {
            panic!()
        };
        // Facing (-x, -y) on a page whose y runs down, the left hand points along (-y, x).
        let next = (seat + 1) % x.len();
        let left = (-y[seat], x[seat]);
        assert!((x[next] - x[seat]) * left.0 + (y[next] - y[seat]) * left.1 > 0.0);
        assert!((end_x - start_x) * left.0 + (end_y - start_y) * left.1 > 0.0);
    }
    between(plan, r#"<text class="name""#, "</text>").iter().map(|name| name.split_once('>').unwrap().1).collect()
}

#[test]
fn following_the_printed_kit_gives_exactly_the_true_writers() {
    for format in ["xlsx", "csv"] {
        let folder = class_of_27();
        folder.ok(&format!("make circle names.txt --absent 'child 03' --absent 'Child 20' --format {format}"));
        let html = folder.read("sheets.html");
        let mut truth = BTreeSet::new();
        let mut read = Vec::new();
        let mut sizes = Vec::new();
        for circle in html.split(r#"<section class="sheet plan">"#).skip(1) {
            let (plan, pages) = circle.split_once("</section>").unwrap();
            let seats = seats(plan);
            let pages = between(pages, r#"<section class="sheet child">"#, "</section>");
            let own_sheet = |owner| {
                let page = pages.iter().find(|page| between(page, "For <bdi>", "<")[0] == owner).unwrap();
                assert!(
                    page.contains("lowest empty space")
                        && page.contains("First, pass this sheet to your left. Never write on your own")
                );
                assert!(between(page, "<li>", "</li>").last().unwrap().contains("start here"));
                Paper { owner, empty: between(page, "<li>", "<"), hurtful: Vec::new() }
            };
            let mut hands: Vec<Paper> = seats.iter().copied().map(own_sheet).collect();
            while !hands[0].empty.is_empty() {
                hands.rotate_right(1);
                for (writer, paper) in seats.iter().zip(&mut hands) {
                    let slot = paper.empty.pop().unwrap();
                    let number = |name: &str| name[6..].parse::<u32>().unwrap();
                    assert_ne!(*writer, paper.owner);
                    if (3 * number(writer) + number(paper.owner)) % 11 == 0 {
                        paper.hurtful.push(slot);
                        truth.insert(format!("{writer} was nasty about {}", paper.owner));
                    }
                }
            }
            sizes.push(seats.len());
            read.extend(hands);
        }
        assert_eq!(sizes, [13, 12]);
        assert!(truth.len() > 15 && !html.contains("Child 03"));

        let name = format!("tally.{format}");
        folder.fails(&format!("messages {name}"), 1, "has not been read");
        let mut rows = if format == "csv" { cells(&folder.read(&name)) } else { texts(&folder.worksheets(&name)[0].1) };
        assert_eq!(rows[0], ["Group", "Seat", "Name", "Hurtful", "Of", "Code", "Date", "Written"]);
        for row in &mut rows[1..] {
            let hurtful = &read.iter().find(|paper| paper.owner == row[2]).unwrap().hurtful;
            row[3] = if hurtful.is_empty() { "none".into() } else { hurtful.join(" ") };
        }
        rows[1..].sort_by_key(|row| row[2].clone());
        if format == "csv" {
            folder.write(&name, csv(&rows))
        } else {
            folder.write_workbook(&name, &[("Tally", rows)])
        }
        let report = folder.ok(&format!("messages {name} --strict"));
        let named: Vec<String> = report.lines().filter(|line| line.contains("nasty")).map(String::from).collect();
        assert_eq!((named.len(), named.into_iter().collect()), (truth.len(), truth));
    }
}

#[test]
fn the_printed_kit_says_nothing_of_hurt_or_tracing() {
    let folder = class_of_27();
    folder.ok("make circle names.txt");
    let pages =
        between(&folder.read("sheets.html"), r#"<section class="sheet child">"#, "</section>").concat().to_lowercase();
    assert_eq!(pages.matches("start here").count(), 27);
    for word in ["hurt", "nasty", "unkind", "trace", "writer", "wrote", "tally", "teacher"] {
        assert!(!pages.contains(word), "{word}");
    }
}

#[test]
fn a_roster_is_seated_class_by_class_as_it_stands_today() {
    let roster = "Class,ID,Name,Left\nB,1,Sam,\nA,2,Al,\nB,3,Sam,\nA,4,Bo,\nB,5,Gone,2001-01-01\nB,6,Cy,\nB,7,Di,\nB,8,Ed,\nB,9,Fay,\n";
    let folder = Folder::new().with("roster.csv", roster);
    folder.fails("make circle roster.csv --absent Sam", 1, "roster.csv:2 and roster.csv:4");
    folder.ok("make circle roster.csv --absent 9 --max 3 --format csv");
    let expected = "Group,Seat,Name,Hurtful\nB (1),1,Sam [1],\nB (1),2,Sam [3],\nB (1),3,Cy,\nB (2),1,Di,\nB (2),2,Ed,\nA,1,Al,\nA,2,Bo,\n";
    let seats: Vec<_> = cells(&folder.read("tally.csv")).iter().map(|row| row[..4].to_vec()).collect();
    assert_eq!(seats, cells(expected));
}
