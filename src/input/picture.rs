//! A photo or a camera's frame, in shades of grey.

pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// A byte for each pixel, row by row.
    pub(crate) grey: Vec<u8>,
}

/// A picture is dim if this many hundredths of it are darker than [`DIM`]. The rest may be a window.
const MOST: usize = 95;
const DIM: usize = 128;
/// What that shade is raised to, by a factor of no more than [`MOST_GAIN`].
const BRIGHT: u32 = 200;
const MOST_GAIN: u32 = 8;
/// A blur with a standard deviation of 0.85 pixels. The weights add up to 64.
const BLUR: [u32; 5] = [2, 15, 30, 15, 2];

/// Of a pixel that begins with its red, green and blue.
pub(crate) fn shade_of<const N: usize>(pixel: &[u8; N]) -> u8 {
    ((77 * u32::from(pixel[0]) + 150 * u32::from(pixel[1]) + 29 * u32::from(pixel[2])) >> 8) as u8
}

impl Picture {
    pub(crate) fn mirrored(&self) -> Self {
        let mut grey = self.grey.clone();
        grey.chunks_exact_mut(self.width.max(1)).for_each(<[u8]>::reverse);
        Self { grey, ..*self }
    }

    /// Nothing unless it is dim. Its noise would be raised too, so it is blurred first.
    pub(crate) fn brightened(&self) -> Option<Self> {
        let shade = self.brightest_usual_shade();
        if shade >= DIM || self.width.min(self.height) < BLUR.len() {
            return None;
        }
        let shade = (shade as u32).max(BRIGHT / MOST_GAIN);
        let raised: Vec<u8> = (0..=255 * 64).map(|sum: u32| (sum * BRIGHT / (64 * shade)).min(255) as u8).collect();
        let rows: Vec<&[u8]> = self.grey.chunks_exact(self.width).collect();
        let mut grey = Vec::with_capacity(self.grey.len());
        // With room for two pixels beyond each end.
        let mut sums = vec![0; self.width + 4];
        for y in 0..rows.len() {
            sums.fill(0);
            for (offset, weight) in BLUR.into_iter().enumerate() {
                let row = rows[(y + offset).saturating_sub(2).min(rows.len() - 1)];
                sums[2..].iter_mut().zip(row).for_each(|(sum, pixel)| *sum += weight * u32::from(*pixel));
            }
            let (first, last) = (sums[2], sums[self.width + 1]);
            sums[..2].fill(first);
            sums[self.width + 2..].fill(last);
            let blurred = |near: &[u32]| near.iter().zip(BLUR).map(|(sum, weight)| sum * weight).sum::<u32>() / 64;
            grey.extend(sums.windows(BLUR.len()).map(|near| raised[blurred(near) as usize]));
        }
        Some(Self { grey, ..*self })
    }

    fn brightest_usual_shade(&self) -> usize {
        let mut counts = [0; 256];
        self.grey.iter().step_by(7).for_each(|pixel| counts[usize::from(*pixel)] += 1);
        let wanted = counts.iter().sum::<usize>() * MOST / 100;
        let mut so_far = 0;
        let reaches = |count: &usize| {
            so_far += count;
            so_far > wanted
        };
        counts.iter().position(reaches).unwrap_or(255)
    }
}
