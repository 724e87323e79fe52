use pawgram_words::msg;

use crate::play::thumbnail;
use crate::state::{Route, World};
use crate::ui::{Control, Form, ViewContext};

/// The levels at these indices, each with the number that it goes by. A tap leads to its page.
pub(super) fn add_levels<A>(
    form: &mut Form<'_, A>,
    world: &World,
    levels: impl Iterator<Item = (usize, usize)>,
    go: impl Fn(Route) -> A,
    here: &Route,
    cx: &ViewContext,
) {
    let tile = |(number, index): (usize, usize)| {
        let name = msg::numbered_level().number(number).title(world.level_name(index, cx));
        let route = Route::PackLevel {
            level: world.level_ref(index),
            back: Box::new(here.clone()),
            shows_answer: false,
        };
        Control::new(format!("level-{number}"), name, go(route))
            .picture(thumbnail(&world.levels[index].board).squared())
            .captioned()
    };
    form.paragraph("about-levels", msg::tap_a_level());
    form.tiles("levels", None, 104.0, levels.map(tile).collect());
}
