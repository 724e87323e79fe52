//! The game's silly noises. None is a recording: each is a recipe of notes, synthesised on request.

mod mix;
mod note;
mod recipes;
#[cfg(test)]
mod tests;
mod timbre;
mod voice;

use std::io::Cursor;

use voice::VOICES;

const SAMPLE_RATE: u32 = 22_050;
const TAKES: usize = 3;

/// Something that can be heard to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Noise {
    Step,
    TurnLeft,
    TurnRight,
    Bump,
    Push,
    /// A beam that misses.
    Laser,
    /// A beam, then the ice dripping away.
    Melt,
    Frog,
    /// One player's jingle.
    Arrive,
    /// Everybody's jingle.
    Fanfare,
    /// A run that failed: funny, never scolding.
    Oops,
    /// The undo ladybird.
    Bug,
    Lift,
    Lay,
    Discard,
    Tap,
    Cheer,
    /// A mouse's step.
    Scurry,
    /// Over another mouse.
    Hop,
    /// Over a wall.
    Jump,
    Warp,
    Nibble,
    /// The die.
    Rattle,
    /// A toy brick set down.
    Wall,
}

impl Noise {
    /// In the order declared, which ids rely on.
    #[rustfmt::skip]
    const ALL: [Self; 24] = [
        Self::Step, Self::TurnLeft, Self::TurnRight, Self::Bump, Self::Push, Self::Laser,
        Self::Melt, Self::Frog, Self::Arrive, Self::Fanfare, Self::Oops, Self::Bug,
        Self::Lift, Self::Lay, Self::Discard, Self::Tap, Self::Cheer, Self::Scurry,
        Self::Hop, Self::Jump, Self::Warp, Self::Nibble, Self::Rattle, Self::Wall,
    ];

    /// Cards and buttons are heard all the time, so they stay behind the animals.
    fn loudness(self) -> f32 {
        match self {
            Self::Lift | Self::Lay | Self::Discard | Self::Tap => 0.09,
            _ => 0.18,
        }
    }
}

/// One way of making a noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sound {
    pub(crate) noise: Noise,
    /// Which of the four animals makes it, from the deepest to the squeakiest. Wraps round.
    pub(crate) voice: u8,
    /// Which of the three variations it is. Wraps round.
    pub(crate) take: u8,
    pub(crate) backwards: bool,
}

impl Sound {
    /// A small number that is the same exactly when the audio is, so it can key a cache.
    pub(crate) fn id(self) -> u32 {
        let voiced = self.noise as usize * VOICES.len() + self.voice_index();
        let taken = voiced * TAKES + self.take_index();
        taken as u32 * 2 + u32::from(self.backwards)
    }

    pub(crate) fn from_id(id: u32) -> Option<Self> {
        let taken = id as usize / 2;
        let voiced = taken / TAKES;
        Some(Self {
            noise: *Noise::ALL.get(voiced / VOICES.len())?,
            voice: (voiced % VOICES.len()) as u8,
            take: (taken % TAKES) as u8,
            backwards: id % 2 == 1,
        })
    }

    /// A mono 16-bit WAV file, the same every time.
    pub(crate) fn wav(self) -> Vec<u8> {
        let notes = recipes::notes(self.noise, self.take_index());
        let mut samples = mix::mix(&notes, &VOICES[self.voice_index()], self.noise.loudness());
        if self.backwards {
            samples.reverse();
        }
        // Writing to memory does not fail.
        encode(&samples).unwrap_or_default()
    }

    fn voice_index(self) -> usize {
        usize::from(self.voice) % VOICES.len()
    }

    fn take_index(self) -> usize {
        usize::from(self.take) % TAKES
    }
}

fn encode(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
