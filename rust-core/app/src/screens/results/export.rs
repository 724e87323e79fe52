//! Results by device as a spreadsheet.

use pawgram_art::Art;
use pawgram_packs::results::Dialect;
use pawgram_words::msg;

use crate::state::{Context, Export, File, PackId, Scope, read_results};
use crate::ui::Entry;

pub(super) fn export_entry<A>(action: A) -> Entry<A> {
    Entry::new("export", msg::export_csv()).picture(Art::ButtonSave).on_tap(action)
}

pub(super) fn export_results(
    scope: Scope,
    pack: Option<(PackId, String)>,
    cx: &mut Context,
) -> Export {
    let dialect = Dialect::of(&cx.window.locale);
    let making = read_results(scope, cx, move |results, _, words| {
        let (id, title) = pack.unzip();
        let name = msg::results_file_name(title.unwrap_or_default());
        File::csv(
            &words.say(&name),
            results.class().to_csv_in(dialect, id.as_ref().map(PackId::as_str), words),
        )
    });
    Export::of(making, cx)
}
