//! What a table of turtles is ready for next: the obstacles one by one, and then the modes.

use pawgram_art::Art;
use pawgram_rules::turtles::Mode;
use pawgram_saves::{Chair, Device, Seating};
use pawgram_words::{Message, msg};

use crate::play::{mode_art, mode_name, mode_number, mode_rule};
use crate::state::{Context, TableObstacle, remember_chair};
use crate::ui::Species;

#[derive(Clone, Copy)]
pub(crate) enum NextStep {
    Obstacle(TableObstacle),
    /// For those who have not got so far yet.
    Mode(Mode),
}

impl NextStep {
    pub(super) fn after(seating: &Seating, device: &Device) -> Option<Self> {
        let obstacle = TableObstacle::ALL.into_iter().find(|obstacle| !obstacle.is_on(device));
        let least = seating.chairs.iter().map(|chair| mode_number(chair.mode)).min()?;
        let mode = Mode::ALL.into_iter().find(|&mode| mode_number(mode) > least);
        obstacle.map(Self::Obstacle).or(mode.map(Self::Mode))
    }

    /// Its picture, its name and its rule.
    pub(super) fn describe(self) -> (Art, Message, Message) {
        match self {
            Self::Mode(mode) => (mode_art(mode), mode_name(mode), mode_rule(mode)),
            Self::Obstacle(obstacle) => {
                let rule = match obstacle {
                    TableObstacle::Ice => msg::step_ice(),
                    TableObstacle::Laser => msg::rules_turtles_laser(),
                    TableObstacle::Stone => msg::step_stone(),
                    TableObstacle::Crates => msg::step_crates(),
                };
                (obstacle.art(), obstacle.name(), rule)
            }
        }
    }

    /// Whether it changes how this chair plays.
    pub(super) fn moves_up(self, chair: &Chair) -> bool {
        matches!(self, Self::Mode(mode) if mode_number(chair.mode) < mode_number(mode))
    }

    pub(super) fn take(self, seating: &mut Seating, cx: &mut Context) {
        match self {
            Self::Obstacle(obstacle) => {
                cx.change_device(|device| obstacle.flip(device));
                (seating.fresh_board, seating.board) = (true, None);
            }
            Self::Mode(mode) => {
                for chair in seating.chairs.iter_mut().filter(|it| self.moves_up(it)) {
                    chair.mode = mode;
                    remember_chair(*chair, Species::Turtle, cx);
                }
            }
        }
    }
}
