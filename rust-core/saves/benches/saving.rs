//! What opening and saving cost, with one player and with a class, beside a bare synced write.

use std::fs::File;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use pawgram_saves::{Key, LevelResult, Origin, PlayerId, Progress, Store, StoredPack};

const ROUNDS: usize = 101;

fn median(mut timed: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..ROUNDS).map(|_| timed()).collect();
    times.sort();
    times[ROUNDS / 2]
}

fn time<R>(work: impl FnOnce() -> R) -> Duration {
    let start = Instant::now();
    let _result = work();
    start.elapsed()
}

fn main() -> io::Result<()> {
    let mut progress = Progress::default();
    progress.levels.extend((0..20).map(|level| (level.to_string(), LevelResult::default())));
    let key = Key::progress(PlayerId(0), "0");

    for (players, packs) in [(1, 1), (40, 50)] {
        let folder = tempfile::tempdir()?;
        let store = Store::open(folder.path());
        for id in (0..packs).map(|pack| pack.to_string()) {
            (0..players)
                .for_each(|player| store.save(&Key::progress(PlayerId(player), &id), &progress));
            let (json, pars) = ("x".repeat(20_000), [].into());
            store.save(&Key::pack(&id), &StoredPack { id, json, pars, origin: Origin::Made });
        }
        assert!(store.flush());
        let open = median(|| time(|| Store::open(folder.path())));
        let load = median(|| time(|| store.load(&key)));
        let save = median(|| (time(|| store.save(&key, &progress)), store.flush()).0);
        let flushed = median(|| time(|| (store.save(&key, &progress), store.flush())));
        println!(
            "{players} players, {packs} packs: open {open:.0?}, load {load:.0?}, \
             save {save:.0?}, save and flush {flushed:.1?}"
        );
    }

    let (folder, bytes) = (tempfile::tempdir()?, serde_json::to_vec(&progress)?);
    let mut file = File::create(folder.path().join("bare"))?;
    let bare = median(|| time(|| file.write_all(&bytes).and_then(|()| file.sync_all())));
    println!("baseline, one synced write of the same {} bytes: {bare:.1?}", bytes.len());
    Ok(())
}
