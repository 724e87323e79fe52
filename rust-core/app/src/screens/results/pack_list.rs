//! The packs that have results.

use pawgram_art::Art;
use pawgram_packs::results::Class;
use pawgram_words::msg;

use crate::state::{PackId, Route, Scope};
use crate::ui::{Entry, Form, Pager};

const PACKS_AT_A_TIME: usize = 30;

/// The packs that have results, with those in which somebody is stuck first.
pub(super) struct PackList {
    /// The id, the title and how many players are stuck.
    pub(super) packs: Vec<(PackId, String, usize)>,
    pub(super) pager: Pager,
}

impl PackList {
    pub(super) fn of(class: &Class) -> Self {
        let line = |(id, title): (&str, &str)| {
            let stuck = class.grid(id).rows.iter().filter(|row| row.is_stuck()).count();
            (PackId::new(id), title.to_owned(), stuck)
        };
        let mut packs: Vec<_> = class.packs().into_iter().map(line).collect();
        packs.sort_by_cached_key(|&(.., stuck)| usize::from(stuck == 0));
        Self { pager: Pager::new(packs.len(), PACKS_AT_A_TIME), packs }
    }

    pub(super) fn add_to<A>(
        &self,
        form: &mut Form<'_, A>,
        scope: Scope,
        go: impl Fn(Route) -> A,
        turn: impl Fn(Pager) -> A,
    ) {
        self.pager.add_to(form, "packs", turn);
        for (id, title, stuck) in &self.packs[self.pager.range()] {
            let entry = Entry::new(format!("pack-{id}"), title.as_str())
                .detail(msg::players_stuck(*stuck))
                .picture(if *stuck > 0 { Art::BadgeHelpMe } else { Art::ChoiceResults });
            form.entry(entry.on_tap(go(Route::Grid { scope, pack: id.clone() })));
        }
    }
}
