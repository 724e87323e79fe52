//! The world beyond the app: pickers, the share sheet, a camera and a web site.

use pawgram_app::{Delivery, Effect, Errand, Event, Item};

use crate::Device;

impl Device {
    /// From the home page, through the gate, and on by these taps.
    #[track_caller]
    pub fn as_grown_up(&mut self, ids: &str) {
        self.tap("grown-ups");
        self.pass_gate();
        self.tap(ids);
    }

    #[track_caller]
    pub fn page_id(&self) -> &str {
        &self.page().expect("a stage is up").id
    }

    /// The text of a paragraph, or the title and detail of an entry.
    #[track_caller]
    pub fn text_of(&self, wanted: &str) -> String {
        let text = self.page().unwrap().items.iter().find_map(|item| match item {
            Item::Paragraph { id, text } if id == wanted => Some(text.clone()),
            Item::Illustration { id, label, .. } if id == wanted => Some(label.clone()),
            Item::Entry { id, title, detail, .. } if id == wanted => {
                Some(format!("{title}\n{}", detail.as_deref().unwrap_or_default()))
            }
            _ => None,
        });
        text.unwrap_or_else(|| panic!("no {wanted} in:\n{}", self.words()))
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        self.send(Event::Delivered { delivery });
        self.settle();
    }

    pub fn open_file(&mut self, bytes: impl Into<Vec<u8>>) {
        self.deliver(Delivery::File { bytes: bytes.into() });
    }

    /// Those that have been asked for since the last call.
    pub fn errands(&mut self) -> Vec<Errand> {
        let errands = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Run { errand } => Some(errand),
            _ => None,
        });
        errands.collect()
    }

    /// The only errand since the last call.
    #[track_caller]
    pub fn errand(&mut self) -> Errand {
        let mut errands = self.errands();
        assert_eq!(errands.len(), 1, "{errands:?}");
        errands.remove(0)
    }

    /// The name and bytes of the file that is being saved or shared.
    #[track_caller]
    pub fn file_given(&mut self) -> (String, Vec<u8>) {
        match self.errand() {
            Errand::SaveFile { name, bytes, .. } | Errand::ShareFile { name, bytes, .. } => {
                (name, bytes)
            }
            other => panic!("not a file: {other:?}"),
        }
    }

    /// The number of the download that is under way, which must be of `expected`.
    #[track_caller]
    pub fn request_for(&mut self, expected: &str) -> u32 {
        match self.errand() {
            Errand::Download { request, address, .. } if address == expected => request,
            other => panic!("not a download of {expected}: {other:?}"),
        }
    }

    #[track_caller]
    pub fn serve(&mut self, address: &str, body: &str) {
        let request = self.request_for(address);
        self.deliver(Delivery::Downloaded {
            request,
            status: 200,
            location: None,
            body: body.into(),
        });
    }

    /// The QR code on the page, as the shell would draw it and a camera see it.
    #[track_caller]
    pub fn photo_of_code(&self) -> Delivery {
        let figure = self.page().unwrap().items.iter().find_map(|item| match item {
            Item::Illustration { id, figure, .. } if id == "code" => Some(figure),
            _ => None,
        });
        let bitmap = self.core.picture(figure.expect("no code is shown").picture).unwrap();
        let brightness = bitmap.pixels.chunks(4).map(|pixel| pixel[1]).collect();
        Delivery::Photo { width: bitmap.width, height: bitmap.height, brightness }
    }
}
