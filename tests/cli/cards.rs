//! Answer cards, from `make cards` to `scan`.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, GrayImage, ImageEncoder, Luma, imageops};

use crate::support::{Dice, Folder, between, project};

const INK: Luma<u8> = Luma([30]);
const PAPER: Luma<u8> = Luma([220]);

/// A card as a camera sees it.
struct Held {
    card: usize,
    anticlockwise: f64,
}

/// The white cells of cards 1 to 60, as `make cards` prints them.
pub(crate) fn printed_markers() -> Vec<String> {
    let rows: String = (1..=60).map(|card| format!("7A,Pupil {card:02},{card}\n")).collect();
    let folder = Folder::new().with("roster.csv", format!("Class,Name,Card\n{rows}"));
    folder.ok("make cards roster.csv");
    between(&folder.read("cards.html"), r##"<path fill="#fff" d=""##, "\"").into_iter().map(String::from).collect()
}

/// The cards stand ten to a row, each in a square of this many pixels.
fn photo(cards: &[Held], square: u32) -> GrayImage {
    let markers = printed_markers();
    let columns = cards.len().min(10) as u32;
    let rows = cards.len().div_ceil(10) as u32;
    GrayImage::from_fn(columns * square, rows * square, |x, y| {
        let Some(held) = cards.get((y / square * columns + x / square) as usize) else { return PAPER };
        let [across, down] = [x, y].map(|pixel| f64::from(pixel % square) / f64::from(square) * 10.0 - 5.0);
        let (sin, cos) = held.anticlockwise.to_radians().sin_cos();
        let column = (across * cos - down * sin + 3.0).floor();
        let row = (across * sin + down * cos + 3.0).floor();
        let is_on_marker = [column, row].iter().all(|cell| (0.0..6.0).contains(cell));
        if is_on_marker && !markers[held.card - 1].contains(&format!("M{column} {row}h")) { INK } else { PAPER }
    })
}

fn with_photo(picture: &GrayImage) -> Folder {
    let folder = Folder::new();
    picture.save(folder.path("room.png")).unwrap();
    folder
}

#[test]
fn each_printed_card_gives_the_letter_that_it_is_turned_to() {
    for (anticlockwise, letter) in [(-20.0, 'A'), (95.0, 'B'), (210.0, 'C'), (270.0, 'D')] {
        let cards: Vec<_> = (1..=60).map(|card| Held { card, anticlockwise }).collect();
        let expected: String = (1..=60).map(|card| format!("room.png {card} {letter}\n")).collect();
        assert_eq!(with_photo(&photo(&cards, 60)).ok("scan room.png"), expected);
    }
}

#[test]
fn simulated_frames_are_read_rightly() {
    let folder = Folder::new().copying("tests/frames/far.jpg").copying("tests/frames/near.jpg");
    let read = folder.copying("tests/frames/empty.jpg").ok("scan empty.jpg far.jpg near.jpg");
    assert_eq!(read, std::fs::read_to_string(project("tests/frames/held.txt")).unwrap());
}

#[test]
fn furniture_that_has_a_cards_pattern_but_no_margin_is_no_card() {
    assert_eq!(Folder::new().copying("tests/frames/clutter.jpg").ok("scan clutter.jpg"), "");
}

#[test]
fn a_card_that_fills_the_picture_is_read() {
    let folder = with_photo(&photo(&[Held { card: 17, anticlockwise: 90.0 }], 700));
    let expected = serde_json::json!({"photos": [{"file": "room.png", "cards": [{"card": 17, "answer": "B"}]}]});
    assert_eq!(folder.json("scan room.png"), expected);
}

#[test]
fn a_doubtful_card_is_no_answer() {
    let cards = [(1, 0.0), (1, 0.0), (2, 38.0), (3, 53.0), (4, 32.0), (5, 58.0)];
    let picture = photo(&cards.map(|(card, anticlockwise)| Held { card, anticlockwise }), 80);
    let run = with_photo(&picture).run("scan room.png");
    assert_eq!(run.out, "room.png 4 A\nroom.png 5 B\n");
    for note in ["card 1 is seen twice", "card 2 is tilted", "card 3 is tilted"] {
        assert!(run.err.contains(note), "{run:?}");
    }
}

#[test]
fn a_photo_is_upright_as_its_exif_says() {
    const TURN_CLOCKWISE: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let stored = imageops::rotate270(&photo(&[Held { card: 10, anticlockwise: 0.0 }], 120));
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    encoder.write_image(&stored, 120, 120, ExtendedColorType::L8).unwrap();
    assert_eq!(Folder::new().with("phone.jpg", jpeg).ok("scan phone.jpg"), "phone.jpg 10 A\n");
}

#[test]
fn a_picture_of_any_shape_is_read() {
    for (width, height) in [(1, 1), (16, 16), (17, 400), (3000, 2)] {
        assert_eq!(with_photo(&GrayImage::new(width, height)).ok("scan room.png"), "");
    }
}

#[test]
fn what_is_no_whole_picture_or_too_large_is_refused() {
    let folder = with_photo(&photo(&[Held { card: 1, anticlockwise: 0.0 }], 60)).with("notes.jpg", "Name\nAda\n");
    folder.fails("scan room.png notes.jpg", 1, "notes.jpg: this is not a JPEG or PNG");
    let whole = std::fs::read(folder.path("room.png")).unwrap();
    folder.write("cut.png", &whole[..whole.len() / 2]);
    folder.fails("scan cut.png", 1, "damaged or cut short");

    let mut jpeg = std::fs::read(project("tests/frames/empty.jpg")).unwrap();
    let frame_header = jpeg.windows(2).position(|bytes| bytes == b"\xFF\xC0").unwrap();
    jpeg[frame_header + 5..frame_header + 9].copy_from_slice(&[8100_u16.to_be_bytes(); 2].concat());
    folder.with("huge.jpg", jpeg).fails("scan huge.jpg", 1, "more than 64 megapixels");
}

#[test]
fn cards_need_a_number_of_their_own() {
    let with_roster = |roster: &str| Folder::new().with("roster.csv", roster);
    with_roster("Class,Name\n7A,Ada\n").fails("make cards roster.csv", 1, "make roster");
    with_roster("Class,Name,Card\n7A,Ada,3\n7A,Bram,3\n").fails("make cards roster.csv", 1, "the same card");

    let folder = with_roster("Class,Name,Card,Left\n7A,Ada,3,\n7A,Bram,,\n7A,Cleo,3,2020-01-01\n7B,Dev,3,\n");
    assert!(folder.run("make cards roster.csv --class 7A").err.contains("no card: Bram"));
    assert_eq!(between(&folder.read("cards.html"), "<p><b><bdi>", "<"), ["Ada"]);
}

#[test]
fn a_mirrored_or_a_dim_and_noisy_picture_gives_the_same_letters() {
    let cards: Vec<_> = (1..=60).map(|card| Held { card, anticlockwise: 90.0 * card as f64 + 10.0 }).collect();
    let bright = photo(&cards, 60);
    let expected = with_photo(&bright).ok("scan room.png");
    assert_eq!(expected.lines().count(), 60);
    let (mut dim, dice) = (bright.clone(), &mut Dice::new(1));
    dim.iter_mut().for_each(|pixel| *pixel = *pixel / 5 + dice.roll(11) as u8);
    for picture in [imageops::flip_horizontal(&bright), imageops::flip_horizontal(&dim), dim] {
        assert_eq!(with_photo(&picture).ok("scan room.png"), expected);
    }
}

#[test]
fn cards_that_mirror_into_another_letter_need_another_card_beside_them() {
    let held =
        |cards: &[usize]| photo(&cards.iter().map(|&card| Held { card, anticlockwise: 0.0 }).collect::<Vec<_>>(), 80);
    let alone = with_photo(&held(&[8, 9, 47, 58, 59])).run("scan room.png");
    assert!(alone.out.is_empty() && alone.err.contains("card 8 has another letter"), "{alone:?}");
    for picture in [held(&[1, 8]), imageops::flip_horizontal(&held(&[1, 8]))] {
        assert_eq!(with_photo(&picture).ok("scan room.png"), "room.png 1 A\nroom.png 8 A\n");
    }
}
