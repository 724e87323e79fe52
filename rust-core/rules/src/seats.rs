/// A player's place in the turn order, counted from 0.
pub type Seat = usize;

/// The most players at one board.
pub const MAX_PLAYERS: usize = 4;

/// The places that `count` players take, if there are enough. Two of four sit opposite.
pub(crate) fn take_seats<T: Copy>(places: &[T], count: usize) -> Option<Vec<T>> {
    match (places, count) {
        (&[first, _, opposite, _], 2) => Some(vec![first, opposite]),
        _ => places.get(..count).map(<[T]>::to_vec),
    }
}

/// Every seat in the order of play, beginning after `seat` and ending with it.
pub(crate) fn clockwise_after(seat: Seat, players: usize) -> impl Iterator<Item = Seat> {
    (1..=players).map(move |later| (seat + later) % players)
}
