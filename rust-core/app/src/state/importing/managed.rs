//! What a school's device management asks for. It needs no gate and no screen.

use std::collections::VecDeque;

use pawgram_classroom::ClassCode;
use pawgram_packs::Pack;
use pawgram_packs::limits::{ADDRESS_CHARACTERS, PACKS, TITLE_CHARACTERS};
use pawgram_saves::{Key, Origin, Store};
use pawgram_words::{Message, msg};

use super::candidate::{Candidate, Claimant, Kinship, address_of};
use super::import::{Import, Imported};
use super::source::{Batch, ImportSource};
use crate::boundary::Delivery;
use crate::state::context::Context;
use crate::state::jobs::StoreJob;
use crate::state::outcome;
use crate::state::school::tablet;

const MOST_TROUBLES: usize = 20;

/// Takes the addresses one at a time, to be gentle on a network that a whole class shares.
#[derive(Default)]
pub(crate) struct ManagedInstaller {
    /// The setting that is being worked through.
    setting: String,
    waiting: VecDeque<String>,
    in_hand: Option<(String, Step)>,
}

enum Step {
    Import(Box<Import>),
    Checking(Option<StoreJob<Checked>>),
}

enum Checked {
    Unchanged(Origin),
    New(Box<Candidate>),
}

impl ManagedInstaller {
    /// Gives back a delivery that is not the school's.
    pub(crate) fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        match (delivery, &mut self.in_hand) {
            (Delivery::Managed { packs, catalogue, label }, _) => {
                set_device(&catalogue, &label, cx);
                self.begin(packs, cx);
            }
            (delivery, Some((_, Step::Import(import)))) if import.is_waiting_for(&delivery) => {
                if let Some(problem) = import.take(delivery, cx) {
                    self.next(Some(problem), cx);
                }
            }
            (delivery, _) => return Some(delivery),
        }
        None
    }

    fn begin(&mut self, setting: String, cx: &mut Context) {
        if self.in_hand.is_some() && self.setting == setting {
            return;
        }
        if let Some((_, Step::Import(mut import))) = self.in_hand.take() {
            import.cancel(cx);
        }
        self.waiting = setting.split_whitespace().take(PACKS).map(str::to_owned).collect();
        self.setting = setting;
        cx.managed.troubles.clear();
        self.next(None, cx);
    }

    /// Ends the address in hand, and starts on the next.
    fn next(&mut self, trouble: Option<Message>, cx: &mut Context) {
        if let Some(((address, _), trouble)) = self.in_hand.take().zip(trouble) {
            cx.managed.troubles.push((address.chars().take(TITLE_CHARACTERS).collect(), trouble));
            cx.managed.troubles.truncate(MOST_TROUBLES);
        }
        self.in_hand = self.waiting.pop_front().map(|address| {
            let import = Import::start(ImportSource::Text(address.as_str().into()), cx);
            (address, Step::Import(Box::new(import)))
        });
    }

    /// A background job has ended.
    pub(crate) fn collect(&mut self, cx: &mut Context) {
        let Some((_, step)) = &mut self.in_hand else { return };
        let trouble = match step {
            Step::Import(import) => match import.collect(cx) {
                None => return,
                Some(Ok(Imported::Pack(pack, origin))) => {
                    return *step = Step::Checking(Some(check(pack, origin, cx)));
                }
                Some(Ok(Imported::Batch(batch))) => join(batch, cx).err(),
                Some(Ok(Imported::Catalogue(_))) => Some(msg::not_a_pack()),
                Some(Err(problem)) => Some(problem),
            },
            Step::Checking(job) => match outcome::of_store_job(job) {
                None => return,
                Some(Err(problem)) => Some(problem),
                Some(Ok(Checked::Unchanged(origin))) => {
                    note_as_managed(&origin, cx);
                    None
                }
                Some(Ok(Checked::New(candidate))) => {
                    Self::install(&candidate.placed(cx.store()), cx)
                }
            },
        };
        self.next(trouble, cx);
    }

    /// Gives any trouble.
    fn install(candidate: &Candidate, cx: &mut Context) -> Option<Message> {
        let pack = match (&candidate.claimant, &candidate.fresh) {
            (Some(claimant), _) if may_replace(claimant) => &claimant.replacement,
            (_, Ok(fresh)) => fresh,
            (_, Err(problem)) => return Some(problem.clone()),
        };
        cx.library.install(pack, cx.store());
        note_as_managed(&pack.origin, cx);
        cx.managed.installs = cx.managed.installs.wrapping_add(1);
        let (first, count) = (candidate.faults().next()?.clone(), candidate.faults().count());
        Some(msg::managed_faults().count(count).first(first))
    }
}

/// The tablet's number is the last one in its label.
fn join(batch: Batch, cx: &mut Context) -> Result<(), Message> {
    let Some(ClassCode::Join(register)) = batch.codes.into_iter().next() else {
        return Err(msg::not_a_pack());
    };
    let mut numbers = cx.device.label.rsplit(|mark: char| !mark.is_ascii_digit());
    let number = numbers.find(|digits| !digits.is_empty()).and_then(|digits| digits.parse().ok());
    let has_number = cx.joined.get(register.id).is_some_and(|class| class.number().is_some());
    match cx.device.left_classes.contains(&register.id.0) {
        true => Ok(()),
        false => tablet::join(register, number.filter(|_| !has_number), cx),
    }
}

fn check(pack: Pack, origin: Origin, cx: &mut Context) -> StoreJob<Checked> {
    cx.jobs.with_store(move |store, cancelled| {
        if is_stored_whole(&pack, &origin, store) {
            return Some(Checked::Unchanged(origin));
        }
        let candidate = Candidate::check(pack, origin, store, &cancelled, |_| {})?;
        Some(Checked::New(Box::new(candidate)))
    })
}

/// Spares each start the solver's work. A pack with faults is checked again, so that they are listed.
fn is_stored_whole(pack: &Pack, origin: &Origin, store: &Store) -> bool {
    pack.levels.iter().all(Result::is_ok)
        && store.load(&Key::pack(&pack.id)).is_some_and(|stored| {
            address_of(&stored.origin) == address_of(origin) && stored.json == pack.to_json()
        })
}

fn note_as_managed(origin: &Origin, cx: &mut Context) {
    if let Some(address) = address_of(origin).filter(|&it| !cx.device.managed_packs.contains(it)) {
        cx.change_device(|device| device.managed_packs.extend([address.to_owned()]));
    }
}

/// An unset value leaves what a grown-up has typed.
fn set_device(catalogue: &str, label: &str, cx: &mut Context) {
    let mut wanted = cx.device.clone();
    let settings = [
        (&mut wanted.catalogue, catalogue.trim(), ADDRESS_CHARACTERS),
        (&mut wanted.label, label.trim(), TITLE_CHARACTERS),
    ];
    for (setting, value, limit) in settings.into_iter().filter(|(_, value, _)| !value.is_empty()) {
        *setting = value.chars().take(limit).collect();
    }
    if wanted != cx.device {
        cx.change_device(|device| *device = wanted);
    }
}

/// With nobody to ask, a different pack with the same id is kept, and so is one that is made here.
fn may_replace(claimant: &Claimant) -> bool {
    match claimant.kinship {
        Kinship::Same => true,
        Kinship::OtherVersion => claimant.replacement.origin != Origin::Made,
        Kinship::Stranger => false,
    }
}
