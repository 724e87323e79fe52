//! A first program with the frog, for the price of reading the plain one.

use pawgram_rules::turtles::{Card, Program};

/// Longer stretches hardly ever repeat.
const LONGEST_STRETCH: usize = 12;

/// `route`, with the stretch that saves the most cards put into the function.
pub(super) fn folded(route: &[Card]) -> Program {
    let stretches = (2..=LONGEST_STRETCH).flat_map(|length| route.windows(length));
    let programs = stretches.map(|stretch| with_calls(route, stretch));
    // The route comes first, so that the frog is not used for a tie.
    let programs = [Program::from(route.to_vec())].into_iter().chain(programs);
    programs.min_by_key(Program::card_count).unwrap_or_default()
}

fn with_calls(mut route: &[Card], function: &[Card]) -> Program {
    let mut main = Vec::with_capacity(route.len());
    while let Some((&first, rest)) = route.split_first() {
        let after_call = route.strip_prefix(function);
        main.push(if after_call.is_some() { Card::Frog } else { first });
        route = after_call.unwrap_or(rest);
    }
    Program { main, function: function.to_vec() }
}
