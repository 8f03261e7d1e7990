//! Which cards a picture shows, and which letter each has at the top.

use locus_core::config::{DetectorConfig, TagFamily, ThresholdMode};
use locus_core::{Detector, ImageView};
use serde::{Deserialize, Serialize};

use super::{LETTERS, card_with, white_cells};
use crate::input::picture::Picture;

/// A card that is tilted further than this from its letter is too near to halfway.
const MOST_TILT: f64 = 35.0;
/// Across a marker, with its black border.
const CELLS: u8 = 6;
/// No marker fits a narrower picture.
const LEAST_SIDE: usize = 16;

/// In a mirror, each of these cards shows another of its own letters. No other can be read there.
const MIRRORING: [u8; 5] = [8, 9, 47, 58, 59];
/// A frame decides its camera's way round if that way finds this many more cards. Clutter can pass for one.
const DECISIVE: usize = 3;

/// Some cameras mirror their pictures.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    AsTaken,
    Mirrored,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Card"))]
pub(crate) struct Answer {
    pub(crate) card: u8,
    pub(crate) answer: char,
}

/// Each list is in the cards' order.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Frame"))]
pub(crate) struct Seen {
    pub(crate) cards: Vec<Answer>,
    pub(crate) twice: Vec<u8>,
    pub(crate) tilted: Vec<u8>,
    /// Those whose letter depends on the way round, when nothing shows that.
    pub(crate) either_way: Vec<u8>,
    /// That of its camera, once that is known.
    pub(crate) way: Option<Way>,
}

/// From the marker's own top left, clockwise.
type Corners = [[f64; 2]; 4];

pub(crate) struct Reader(Detector);

impl Reader {
    pub(crate) fn new() -> Self {
        Self(Detector::builder().with_config(for_a_classroom()).with_family(TagFamily::ArUco4x4_100).build())
    }

    /// `way` is what the camera's earlier frames decided, if they did.
    pub(crate) fn read(&mut self, picture: &Picture, way: Option<Way>) -> Seen {
        let brightened = picture.brightened();
        let picture = brightened.as_ref().unwrap_or(picture);
        let mut seen = Seen { way, ..Seen::default() };
        let mut found = match way {
            Some(way) => self.find_in(picture, way),
            None => self.find_either_way(picture, &mut seen),
        };
        found.sort_by_key(|(card, _)| *card);
        for sightings in found.chunk_by(|one, other| one.0 == other.0) {
            let (card, corners) = sightings[0];
            match letter_at_top(corners) {
                _ if sightings.len() > 1 => seen.twice.push(card),
                Some(answer) => seen.cards.push(Answer { card, answer }),
                None => seen.tilted.push(card),
            }
        }
        seen
    }

    /// Takes the way that finds more cards.
    fn find_either_way(&mut self, picture: &Picture, seen: &mut Seen) -> Vec<(u8, Corners)> {
        let mut as_taken = self.find_in(picture, Way::AsTaken);
        if as_taken.iter().filter(|(card, _)| !MIRRORING.contains(card)).count() >= DECISIVE {
            seen.way = Some(Way::AsTaken);
            return as_taken;
        }
        let mirrored = self.find_in(picture, Way::Mirrored);
        seen.way = (mirrored.len() >= as_taken.len() + DECISIVE).then_some(Way::Mirrored);
        if mirrored.len() == as_taken.len() {
            seen.either_way =
                as_taken.extract_if(.., |(card, _)| MIRRORING.contains(card)).map(|(card, _)| card).collect();
            seen.either_way.sort_unstable();
        }
        if mirrored.len() > as_taken.len() + seen.either_way.len() { mirrored } else { as_taken }
    }

    fn find_in(&mut self, picture: &Picture, way: Way) -> Vec<(u8, Corners)> {
        let found = if way == Way::Mirrored { self.find(&picture.mirrored()) } else { self.find(picture) };
        found.unwrap_or_default()
    }

    fn find(&mut self, picture: &Picture) -> Option<Vec<(u8, Corners)>> {
        let Picture { width, height, grey } = picture;
        if *width.min(height) < LEAST_SIDE {
            return None;
        }
        let view = ImageView::new(grey, *width, *height, *width).ok()?;
        let markers = self.0.detect(&view, None, None, false).ok()?.reassemble_owned();
        let cards = markers.into_iter().filter_map(|marker| Some((card_with(marker.id)?, marker.corners)));
        Some(cards.filter(|(card, corners)| is_on_paper(picture, *card, *corners)).collect())
    }
}

/// Clutter can have a marker's pattern, but seldom a white margin too. Hands may hide a third of it.
fn is_on_paper(picture: &Picture, card: u8, corners: Corners) -> bool {
    let shade = |cell| shade_of_cell(picture, corners, cell);
    let mean = |shades: Vec<f64>| shades.iter().sum::<f64>() / shades.len() as f64;
    let ring = |near: f64, far: f64| {
        let sides = move |along| [(along, near), (along, far), (near, along), (far, along)];
        (0..CELLS).map(f64::from).flat_map(sides).map(shade).collect::<Vec<f64>>()
    };
    let white = mean(white_cells(card).into_iter().map(|(column, row)| shade((column.into(), row.into()))).collect());
    let black = mean(ring(0.0, f64::from(CELLS - 1)));
    let margin = ring(-1.0, f64::from(CELLS));
    margin.iter().filter(|shade| **shade < white.midpoint(black)).count() * 3 <= margin.len()
}

/// At its middle. A marker's cells are counted from 0 at its top left.
fn shade_of_cell(picture: &Picture, corners: Corners, (column, row): (f64, f64)) -> f64 {
    let [top_left, top_right, bottom_right, bottom_left] = corners;
    let between = |from: f64, to: f64, cell: f64| from + (to - from) * (cell + 0.5) / f64::from(CELLS);
    let [x, y] = [0, 1].map(|axis| {
        let top = between(top_left[axis], top_right[axis], column);
        between(top, between(bottom_left[axis], bottom_right[axis], column), row) as usize
    });
    let at = y.min(picture.height - 1) * picture.width + x.min(picture.width - 1);
    picture.grey.get(at).copied().unwrap_or_default().into()
}

/// Chosen with the `cards` benchmark.
fn for_a_classroom() -> DetectorConfig {
    DetectorConfig {
        max_hamming_error: Some(0),
        // A room is lit unevenly, and its back row is blurred.
        threshold_mode: ThresholdMode::LocalMean,
        threshold_local_mean_radius: 6,
        threshold_noise_k: 4.0,
        enable_sharpening: true,
        // Shapes that cannot be a card are dropped before they cost any time.
        quad_min_area: 100,
        quad_min_edge_length: 8.0,
        quad_max_aspect_ratio: 3.0,
        // The corners only tell which way up a card is.
        decoder_corner_subpix: false,
        ..DetectorConfig::default()
    }
}

/// All four edges have a say, since a card that is seen aslant is skewed.
fn letter_at_top([top_left, top_right, bottom_right, bottom_left]: Corners) -> Option<char> {
    let rightward = |axis: usize| top_right[axis] - top_left[axis] + bottom_right[axis] - bottom_left[axis];
    let downward = |axis: usize| bottom_left[axis] - top_left[axis] + bottom_right[axis] - top_right[axis];
    let anticlockwise = f64::atan2(downward(0) - rightward(1), rightward(0) + downward(1)).to_degrees();
    let quarters = (anticlockwise / 90.0).round();
    let tilt = (anticlockwise - quarters * 90.0).abs();
    LETTERS.get(quarters.rem_euclid(4.0) as usize).copied().filter(|_| tilt < MOST_TILT)
}
