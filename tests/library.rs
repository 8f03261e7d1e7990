//! The public API, against plain models of the three routines.

use homeroom::{
    Attempt, Attempts, Circle, Message, Outcome, Written, password, read_answers, read_circles, read_roll_calls,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const OUTCOMES: [Outcome; 4] = [Outcome::Present, Outcome::StudyAtHome, Outcome::Remedial, Outcome::Absent];

/// The same text with every line indented and spaced out, so that no fast path can take it.
fn loosened(text: &str) -> String {
    text.lines().map(|line| format!("\u{A0} {}\n", line.replace(' ', " \t      "))).collect()
}

/// Fast paths need some text after a line, so the last lines get blank ones.
fn padded(text: &str) -> String {
    format!("{text}{}", "\n".repeat(70))
}

fn roll_calls(text: &str) -> Option<(Vec<(String, Attempts)>, usize)> {
    let mut pupils = Vec::new();
    let each = |class: &homeroom::RollCall| {
        pupils.extend(class.pupils().map(|pupil| (pupil.name().to_owned(), pupil.attempts())))
    };
    let warnings = read_roll_calls(text.as_bytes(), each).ok()?;
    Some((pupils, warnings.len()))
}

fn circles(text: &str, written: Written) -> Option<Vec<(String, String, usize)>> {
    let mut found = Vec::new();
    let each = |circle: &Circle| {
        found.extend(circle.hurtful(written).map(|it| (it.writer.into(), it.about.into(), it.position)))
    };
    read_circles(text.as_bytes(), each).ok()?;
    Some(found)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_four_counts_follow_the_rule_and_add_up(class in vec(vec(any::<bool>(), 0..8), 0..40)) {
        let mark = |right: &bool| if *right { " yes" } else { " n" };
        let lines: String = class.iter().map(|marks| format!("P{}\n", marks.iter().map(mark).collect::<String>())).collect();
        let model = |marks: &Vec<bool>| match marks.iter().take(5).position(|right| *right) {
            Some(0) => Outcome::Present,
            Some(_) => Outcome::StudyAtHome,
            None if marks.is_empty() => Outcome::Absent,
            None => Outcome::Remedial,
        };
        let mut counts = [0; 4];
        read_roll_calls(format!("1\n{}\n{lines}", class.len()).as_bytes(), |roll| counts = OUTCOMES.map(|outcome| roll.count(outcome))).unwrap();
        prop_assert_eq!(counts, OUTCOMES.map(|outcome| class.iter().filter(|marks| model(marks) == outcome).count()));
        prop_assert_eq!(counts.iter().sum::<usize>(), class.len());
    }

    #[test]
    fn sheets_that_are_really_passed_give_their_true_writers(
        children in 2_usize..25,
        unkind in vec(prop::bool::weighted(0.2), 25 * 25),
        top_down in any::<bool>(),
    ) {
        // Each child holds a sheet: its owner, and its messages from the top with their writers.
        let mut hands: Vec<(usize, Vec<(usize, bool)>)> = (0..children).map(|owner| (owner, Vec::new())).collect();
        for _ in 1..children {
            hands.rotate_right(1);
            for (writer, (owner, sheet)) in hands.iter_mut().enumerate() {
                sheet.insert(if top_down { sheet.len() } else { 0 }, (writer, unkind[writer * 25 + *owner]));
            }
        }
        hands.rotate_right(1);
        let mut text = format!("{children}\n");
        let mut truth = Vec::new();
        for (owner, sheet) in &hands {
            let marks: String = sheet.iter().map(|(_, hurtful)| if *hurtful { " N" } else { " P" }).collect();
            text += &format!("C{owner}{marks}\n");
            let hurtful = (1..).zip(sheet).filter(|(_, (_, hurtful))| *hurtful);
            truth.extend(hurtful.map(|(position, (writer, _))| (format!("C{writer}"), format!("C{owner}"), position)));
        }
        let written = if top_down { Written::TopDown } else { Written::BottomUp };
        prop_assert_eq!(circles(&padded(&(text + "0")), written), Some(truth));
    }

    #[test]
    fn roll_call_paths_agree(lines in vec("(Al|7|y|Zoë|Bo\u{200B}|Abcdefghijklmnopq)( (y|n|no|no|YES)){0,6}( |\r|y)?", 1..12)) {
        let text = format!("1\n{}\n{}\n", 2 * lines.len(), [&lines[..], &lines].concat().join("\n"));
        prop_assert_eq!(roll_calls(&padded(&text)), roll_calls(&loosened(&text)));
    }

    #[test]
    fn quiz_paths_agree(lines in vec("A-T B-F C-F D-F|D-F C-F b-t A-F|A-F B-F C-[TF] D-[TF]\0?", 1..5)) {
        let text = format!("{}\n{}\n", 2 * lines.len(), [&lines[..], &lines].concat().join("\n"));
        let read = |text: String| read_answers(text.as_bytes()).ok().map(|answers| password(&answers));
        prop_assert_eq!(read(padded(&text)), read(loosened(&text)));
    }

    #[test]
    fn circle_paths_agree(lines in vec("[A-Z]{1,18}( [PN]){5}", 6), slip in (0_usize..200, "[ -~]")) {
        let mut text = lines.join("\n");
        if slip.0 < text.len() {
            text.replace_range(slip.0..=slip.0, &slip.1);
        }
        let text = format!("6\n{text}\n0\n");
        prop_assert_eq!(circles(&padded(&text), Written::BottomUp), circles(&loosened(&text), Written::BottomUp));
    }

    #[test]
    fn arbitrary_bytes_get_a_result_or_a_placed_error(
        start in "([0-3]\n){0,2}([yNPT\r\n é-]|A-T){0,90}",
        noise in vec(any::<u8>(), 0..80),
    ) {
        let bytes = [start.as_bytes(), &noise].concat();
        let errors = [read_roll_calls(&bytes[..], |_| ()).err(), read_answers(&bytes[..]).err(), read_circles(&bytes[..], |_| ()).err()];
        prop_assert!(errors.iter().flatten().all(|error| error.to_string().starts_with("<input>")));
    }
}

#[test]
fn a_sixth_attempt_is_turned_away() {
    let mut attempts = Attempts::default();
    assert!((0..5).all(|_| attempts.push(Attempt::Wrong)));
    assert!(!attempts.push(Attempt::Right));
    assert_eq!((attempts.outcome(), attempts.count()), (Outcome::Remedial, 5));
}

#[test]
fn a_circle_cannot_be_built_with_the_wrong_number_of_marks() {
    let error = Circle::new([("Al", vec![Message::Kind]), ("Bo", vec![])]).unwrap_err();
    assert!(error.to_string().contains("0 marks"));
    assert!(Circle::new([("Al", [])]).is_err());
}

#[test]
fn errors_and_warnings_can_cross_threads() {
    let warnings = read_circles("2\nAl P\nAL N\n".as_bytes(), |_| ()).unwrap();
    let texts =
        std::thread::spawn(move || warnings.iter().map(ToString::to_string).collect::<Vec<_>>()).join().unwrap();
    assert!(texts[0].contains("same name") && texts[1].contains("final 0"), "{texts:?}");
}
