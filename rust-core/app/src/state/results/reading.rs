use pawgram_saves::Store;
use pawgram_words::Words;

use super::collected::Collected;
use super::device_players::DevicePlayers;
use super::scope::Scope;
use crate::state::context::Context;
use crate::state::jobs::StoreJob;

/// Reads the results in the background, and has `work` make something of them there.
pub(crate) fn read_results<T: Send + 'static>(
    scope: Scope,
    cx: &mut Context,
    work: impl FnOnce(&Collected, &Store, &Words) -> T + Send + 'static,
) -> StoreJob<T> {
    let players = (scope == Scope::ThisDevice).then(|| DevicePlayers::take(cx));
    let locale = cx.locale().to_owned();
    cx.jobs.with_store(move |store, _| {
        let collected = match players {
            Some(players) => Collected::of(players.hand_over(None, store)),
            None => Collected::load(store),
        };
        Some(work(&collected, store, &Words::for_locale(&locale)))
    })
}
