//! A disk in memory that fails on cue, and knows what a power cut would leave.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use pawgram_saves::{Disk, Store};

pub(crate) type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// One operation fails and does nothing.
    Once,
    /// One operation takes effect, and reports failure all the same.
    OnceAfterEffect,
    /// From then on, writes stop half-way and no folder can be made.
    Full,
    /// From then on, everything fails.
    Dead,
}

impl Fault {
    pub(crate) const ALL: [Self; 4] = [Self::Once, Self::OnceAfterEffect, Self::Full, Self::Dead];
}

#[derive(Default)]
pub(crate) struct Platter {
    pub(crate) files: Files,
    /// The files as their folders were last synced.
    pub(crate) durable: Files,
    pub(crate) operations: usize,
    /// What goes wrong, and at which operation.
    pub(crate) fault: Option<(Fault, usize)>,
    /// No file whose path starts with this can be read.
    pub(crate) bad_patch: Option<String>,
    /// When `Some`, gathers `files` and `durable` after each operation.
    pub(crate) history: Option<Vec<[Files; 2]>>,
    folders: BTreeSet<String>,
}

#[derive(Clone, Default)]
pub(crate) struct TestDisk {
    platter: Arc<Mutex<Platter>>,
    /// Whoever holds this stalls every write.
    pub(crate) write_gate: Arc<Mutex<()>>,
}

impl TestDisk {
    pub(crate) fn holding(files: &Files) -> Self {
        let platter = Platter {
            files: files.clone(),
            durable: files.clone(),
            folders: files.keys().map(|path| folder_of(path).to_owned()).collect(),
            ..Platter::default()
        };
        Self { platter: Arc::new(Mutex::new(platter)), ..Self::default() }
    }

    pub(crate) fn open(&self) -> Store {
        Store::open_on(self.clone())
    }

    pub(crate) fn platter(&self) -> MutexGuard<'_, Platter> {
        self.platter.lock().unwrap()
    }

    pub(crate) fn files(&self) -> Files {
        self.platter().files.clone()
    }

    /// `effect` is told whether the disk is full.
    fn operate<T>(
        &self,
        effect: impl FnOnce(&mut Platter, bool) -> io::Result<T>,
    ) -> io::Result<T> {
        let platter = &mut *self.platter();
        let now = platter.operations;
        platter.operations += 1;
        let broken = Err(io::Error::other("injected"));
        let result = match platter.fault {
            Some((Fault::Once, at)) if now == at => broken,
            Some((Fault::OnceAfterEffect, at)) if now == at => {
                let _ = effect(platter, false);
                broken
            }
            Some((Fault::Dead, at)) if now >= at => broken,
            Some((Fault::Full, at)) => effect(platter, now >= at),
            _ => effect(platter, false),
        };
        if let Some(history) = &mut platter.history {
            history.push([platter.files.clone(), platter.durable.clone()]);
        }
        result
    }
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

impl Platter {
    fn create(&mut self, file: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.folders.get(folder_of(file)).ok_or(ErrorKind::NotFound)?;
        self.files.insert(file.to_owned(), bytes);
        Ok(())
    }
}

impl Disk for TestDisk {
    fn read(&self, file: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.operate(|platter, _| {
            let bytes = platter.files.get(file).ok_or(ErrorKind::NotFound)?;
            match &platter.bad_patch {
                Some(start) if file.starts_with(start) => Err(io::Error::other("bad patch")),
                _ => Ok(bytes[..limit.min(bytes.len() as u64) as usize].to_vec()),
            }
        })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.operate(|platter, _| {
            platter.folders.get(folder).ok_or(ErrorKind::NotFound)?;
            let inside = platter.files.keys().filter(|path| folder_of(path) == folder);
            Ok(inside.map(|path| path[folder.len() + 1..].to_owned()).collect())
        })
    }

    fn create_folder(&self, folder: &str) -> io::Result<()> {
        self.operate(|platter, is_full| {
            if is_full && !platter.folders.contains(folder) {
                return Err(ErrorKind::StorageFull.into());
            }
            platter.folders.insert(folder.to_owned());
            Ok(())
        })
    }

    fn write_and_sync(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let _gate = self.write_gate.lock().unwrap();
        self.operate(|platter, is_full| {
            let room = if is_full { bytes.len() / 2 } else { bytes.len() };
            platter.create(file, bytes[..room].to_vec())?;
            if is_full { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
        })
    }

    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        self.operate(|platter, _| {
            platter.durable.retain(|path, _| folder_of(path) != folder);
            let inside = platter.files.iter().filter(|(path, _)| folder_of(path) == folder);
            platter.durable.extend(inside.map(|(path, bytes)| (path.clone(), bytes.clone())));
            Ok(())
        })
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.operate(|platter, _| {
            platter.create(to, platter.files.get(from).ok_or(ErrorKind::NotFound)?.clone())?;
            platter.files.remove(from);
            Ok(())
        })
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.operate(|platter, _| {
            platter.files.remove(file).map(drop).ok_or(ErrorKind::NotFound.into())
        })
    }
}
