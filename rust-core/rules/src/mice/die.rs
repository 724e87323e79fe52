use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Roll {
    /// From 1 to 5.
    Number(u8),
    Wall,
}

impl Roll {
    /// The six faces, all equally likely.
    pub const ALL: [Self; 6] = [
        Self::Number(1),
        Self::Number(2),
        Self::Number(3),
        Self::Number(4),
        Self::Number(5),
        Self::Wall,
    ];

    /// A turn's roll follows from the seed and the turn's number alone. So neither the bug button
    /// nor an older save can give a second roll.
    pub fn on_turn(turn: usize, seed: u64) -> Self {
        let mut die = Pcg32::seed_from_u64(seed);
        die.advance(turn as u64);
        // Not `random_range`, whose results may change with the library, under a saved game.
        Self::ALL[(die.next_u32() % 6) as usize]
    }
}
