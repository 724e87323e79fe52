//! From a file, a text, a photo or an address to what it holds, with any download that this takes.

use pawgram_packs::Pack;
use pawgram_packs::share::Incoming;
use pawgram_packs::web::Address;
use pawgram_saves::Origin;
use pawgram_words::{Message, msg};
use std::sync::Arc;

use super::catalogue::FetchedCatalogue;
use super::fetch::Fetch;
use super::source::{Batch, ImportSource, Reading};
use crate::boundary::Delivery;
use crate::state::context::Context;
use crate::state::jobs::Job;
use crate::state::outcome;

pub(crate) enum Imported {
    /// A download's version is empty unless a catalogue gave one.
    Pack(Pack, Origin),
    Batch(Batch),
    Catalogue(FetchedCatalogue),
}

#[derive(Default)]
pub(crate) struct Import {
    reading: Option<Job<Result<Reading, Message>>>,
    fetch: Option<Fetch>,
    /// The address that was asked for, and the one that answered.
    asked: Option<Address>,
    answered: Option<Address>,
    version: String,
    /// It comes to nothing rather than to a download.
    is_offline: bool,
}

impl Import {
    pub(crate) fn start(source: ImportSource, cx: &mut Context) -> Self {
        let version = match &source {
            ImportSource::Listed { version, .. } => version.clone().unwrap_or_default(),
            _ => String::new(),
        };
        let sets = Arc::clone(&cx.code_sets);
        Self {
            reading: Some(cx.jobs.start(move |_| source.read(&sets))),
            version,
            ..Self::default()
        }
    }

    /// For what a child has scanned, which must not lead to the network.
    pub(crate) fn offline(self) -> Self {
        Self { is_offline: true, ..self }
    }

    pub(crate) fn progress(&self) -> (Message, Option<f32>) {
        match &self.fetch {
            Some(fetch) => {
                let site = fetch.download.address().host();
                (msg::downloading(site), fetch.fraction)
            }
            None => (msg::reading(), None),
        }
    }

    pub(crate) fn cancel(&mut self, cx: &mut Context) {
        self.reading = None;
        if let Some(fetch) = self.fetch.take() {
            fetch.cancel(cx);
        }
    }

    pub(crate) fn is_waiting_for(&self, delivery: &Delivery) -> bool {
        self.fetch.as_ref().is_some_and(|fetch| fetch.is_waiting_for(delivery))
    }

    /// Takes a delivery that it is waiting for. Gives the reason if the download has failed.
    pub(crate) fn take(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Message> {
        let mut fetch = self.fetch.take()?;
        match fetch.take(delivery, cx) {
            Ok(None) => self.fetch = Some(fetch),
            Ok(Some(body)) => {
                self.answered = Some(fetch.download.address().clone());
                self.reading =
                    Some(cx.jobs.start(move |_| Reading::of(fetch.download.finish(&body), &body)));
            }
            Err(problem) => return Some(problem),
        }
        None
    }

    /// `None` while there is more to wait for.
    pub(crate) fn collect(&mut self, cx: &mut Context) -> Option<Result<Imported, Message>> {
        let read = outcome::of_job(&mut self.reading)?;
        let incoming = match read.and_then(|reading| reading) {
            Ok(Reading::One(incoming)) => incoming,
            Ok(Reading::Batch(batch)) => return Some(Ok(Imported::Batch(batch))),
            Err(problem) => return Some(Err(problem)),
        };
        Some(Ok(match incoming {
            _ if self.is_offline => Imported::Batch(Batch::default()),
            Incoming::Address(address) | Incoming::CatalogueAddress(address) => {
                self.fetch = Some(Fetch::start(&address, cx));
                self.asked = Some(address);
                return None;
            }
            Incoming::Pack(pack) => Imported::Pack(pack, self.origin()),
            Incoming::Results(_) => Imported::Batch(Batch::default()),
            Incoming::Catalogue(catalogue) => Imported::Catalogue(FetchedCatalogue {
                catalogue,
                asked: self.asked.take(),
                answered: self.answered.take(),
            }),
        }))
    }

    fn origin(&self) -> Origin {
        self.asked.as_ref().map_or(Origin::Imported, |address| Origin::Downloaded {
            address: address.to_string(),
            version: self.version.clone(),
        })
    }
}
