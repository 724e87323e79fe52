//! The little that is done to a photo before a code is looked for in it.

/// Grey pixels, row by row. It is never empty.
#[derive(Clone)]
pub(super) struct Photo {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<u8>,
}

impl Photo {
    /// In a [levelled](Self::levelled) photo, anything below this is dark.
    pub(super) const MIDDLE: u8 = 128;

    /// Each `step` by `step` block of `pixels`, averaged. `None` if there is no whole block.
    pub(super) fn shrunk(pixels: &[u8], width: usize, step: usize) -> Option<Self> {
        let (columns, rows) = (width / step, pixels.len().checked_div(width)? / step);
        let average = |x: usize, y: usize| {
            let lines = (y * step..(y + 1) * step).map(|line| line * width + x * step);
            let block = lines.flat_map(|start| &pixels[start..start + step]);
            (block.map(|&grey| usize::from(grey)).sum::<usize>() / (step * step)) as u8
        };
        (columns > 0 && rows > 0).then(|| Self::from_fn(columns, rows, average))
    }

    fn from_fn(width: usize, height: usize, grey: impl Fn(usize, usize) -> u8) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| grey(x, y))));
        Self { width, height, pixels }
    }

    pub(super) fn at(&self, x: usize, y: usize) -> u8 {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// Everything beyond the photo is light.
    pub(super) fn is_dark(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.pixels[y * self.width + x] < Self::MIDDLE
    }

    /// Twice as wide and high, for a code of few pixels.
    pub(super) fn doubled(&self) -> Self {
        Self::from_fn(self.width * 2, self.height * 2, |x, y| self.at(x / 2, y / 2)).smoothed()
    }

    pub(super) fn inverted(&self) -> Self {
        Self { pixels: self.pixels.iter().map(|grey| !grey).collect(), ..*self }
    }

    /// Without shadows: each pixel is set against the darkest and lightest around it.
    pub(super) fn levelled(&self) -> Self {
        const TILES: usize = 40;
        let tile = self.width.max(self.height).div_ceil(TILES);
        let spans = |length: usize, index: usize| {
            index.saturating_sub(1) * tile..((index + 2) * tile).min(length)
        };
        let range_around = |column: usize, row: usize| {
            let lines = spans(self.height, row).map(|y| &self.pixels[y * self.width..]);
            let greys = lines.flat_map(|line| &line[spans(self.width, column)]);
            greys.fold((u8::MAX, 0), |(low, high), &grey| (low.min(grey), high.max(grey)))
        };
        let (columns, rows) = (self.width.div_ceil(tile), self.height.div_ceil(tile));
        let ranges: Vec<_> =
            (0..columns * rows).map(|at| range_around(at % columns, at / columns)).collect();
        let widest =
            ranges.iter().copied().max_by_key(|(low, high)| high - low).unwrap_or_default();
        Self::from_fn(self.width, self.height, |x, y| {
            let (low, high) = ranges[y / tile * columns + x / tile];
            // A plain area has only grain to stretch, and is judged by the starkest one.
            let (low, high) =
                if high - low < (widest.1 - widest.0) / 3 { widest } else { (low, high) };
            let above = u32::from(self.at(x, y).clamp(low, high) - low);
            (above * 255 / u32::from(high - low).max(1)) as u8
        })
    }

    /// Less grainy.
    pub(super) fn smoothed(&self) -> Self {
        let blend = |before: u8, here: u8, after: u8| {
            ((u16::from(before) + 2 * u16::from(here) + u16::from(after)) / 4) as u8
        };
        let across = Self::from_fn(self.width, self.height, |x, y| {
            blend(self.at(x.saturating_sub(1), y), self.at(x, y), self.at(x + 1, y))
        });
        Self::from_fn(self.width, self.height, |x, y| {
            blend(across.at(x, y.saturating_sub(1)), across.at(x, y), across.at(x, y + 1))
        })
    }
}
