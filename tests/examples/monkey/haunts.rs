//! Where the monkey is set down. Chance alone would seldom get it past the gate, or into a class.

use pawgram_rules::mice::Roll;
use pawgram_saves::Seating;
use std::path::Path;

use pawgram_app::{Delivery, Event};
use pawgram_journeys::school::{code, joined, play, scan, sit, teacher_of};
use pawgram_journeys::{Device, copy_folder, window};

const PACK: &str =
    r#"{"id": "term", "title": "Term", "levels": [{"rows": [">.*"]}, {"rows": [">I*"]}]}"#;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Owner {
    Newcomer,
    /// They have won the worlds of format 1, and opened no present.
    Family,
    Teacher,
    Pupils,
    /// One turn from the end of Cheese Chase.
    Rivals,
    /// The same, for the results.
    OtherRivals,
    /// She has won every world, and not opened the last present.
    Graduate,
}

/// The ids to tap from the home page. `@name` answers the camera with that code.
pub(crate) const HAUNTS: &[(Owner, &str)] = &[
    (Owner::Newcomer, ""),
    (Owner::Family, "trails worlds"),
    (Owner::Teacher, "grown-ups class class-1 table pupil-1-level-2"),
    (Owner::Pupils, ""),
    (Owner::Newcomer, "mazes"),
    (Owner::Family, "den friend-frost"),
    (Owner::Teacher, "grown-ups class class-1 collect scan @hand-in"),
    (
        Owner::Family,
        "grown-ups settings unlock back back trails worlds world-pawgram-tower level-6",
    ),
    (Owner::Newcomer, "builder new try hand-forward hand-forward hand-forward hand-forward dare"),
    (Owner::Teacher, "grown-ups library ages-5-7-2"),
    (Owner::Family, "cheese-chase menu players"),
    (Owner::Pupils, "hand-in"),
    (Owner::Newcomer, "grown-ups class scan @join"),
    (Owner::Family, "turtle-table menu rules"),
    (Owner::Teacher, "grown-ups class class-1 pupils pupil-1"),
    (Owner::Family, "mazes endless start"),
    (Owner::Teacher, "grown-ups class class-1 start-lesson pack-term"),
    (Owner::Family, "grown-ups packs make add options mend confirm"),
    (Owner::Teacher, "grown-ups class class-1 claims"),
    (Owner::Teacher, "grown-ups class class-1 start-lesson ages-7-10-3 fewer-1"),
    (Owner::Family, "grown-ups packs make add options maze done try"),
    (Owner::Teacher, "grown-ups class class-1 year-end"),
    (Owner::Newcomer, "cheese-chase play against-the-mouse"),
    (Owner::Teacher, "grown-ups library pack-lib-left-right level-1"),
    (Owner::Pupils, "grown-ups class joined-1"),
    (Owner::Family, "grown-ups certificates"),
    (Owner::Teacher, "grown-ups class by-device pack-garden player-1"),
    (Owner::Newcomer, "turtle-table add"),
    (Owner::Newcomer, "turtle-table chair-1"),
    (Owner::Newcomer, "turtle-table board stone"),
    (Owner::Newcomer, "trails level-1 hint hint stuck grown-up"),
    (Owner::Teacher, "grown-ups pin"),
    (Owner::Family, "trails worlds world-pond"),
    (Owner::Newcomer, "grown-ups library ages-7-10-2 new-class"),
    (Owner::Family, "grown-ups results pack-garden"),
    (Owner::Pupils, "scan-lesson @lesson"),
    (Owner::Newcomer, "grown-ups packs add"),
    (
        Owner::Rivals,
        "cheese-chase die hand-right hand-forward hand-left hand-left run next-turn count-cards",
    ),
    (Owner::Family, "mazes worlds"),
    (Owner::Newcomer, "grown-ups packs catalogue"),
    (
        Owner::OtherRivals,
        "cheese-chase die hand-right hand-forward hand-left hand-left run next-turn onward",
    ),
    (Owner::Graduate, "den friend-pawgram-garden onward"),
    (Owner::Newcomer, "turtle-table shelf"),
    (Owner::Family, "grown-ups players"),
    (Owner::Teacher, "grown-ups backup"),
    (Owner::Newcomer, "grown-ups privacy"),
    (Owner::Graduate, "trails endless carry-on"),
    (Owner::Newcomer, "grown-ups guide"),
];

/// A device for each [`Owner`], and photos of the class's codes.
pub(crate) struct Household {
    devices: Vec<Device>,
    pub(crate) codes: Vec<(&'static str, Delivery)>,
}

impl Household {
    pub(crate) fn new() -> Self {
        let mut family = played_in(1);

        let mut teacher = teacher_of("Ada\nBen\nCleo", 2);
        teacher.go_home();
        teacher.put_pack(PACK);
        teacher.as_grown_up("class");
        teacher.deliver(Delivery::SentFile { bytes: family.results_file("Home") });
        teacher.go_home();
        teacher.as_grown_up("class class-1");
        let join = code(&mut teacher, "join-code");
        let lesson = code(&mut teacher, "start-lesson pack-term start");
        let pack = code(&mut teacher, "pack-code");

        let mut pupils = joined(1, &join);
        scan(&mut pupils, &lesson);
        pupils.tap("scan-pack");
        pupils.deliver(pack.clone());
        sit(&mut pupils, &["Ada"]);
        play(&mut pupils, 2, "FF");
        let hand_in = code(&mut pupils, "hand-in");
        teacher.tap("collect scan");
        teacher.deliver(hand_in.clone());

        let rivals = || {
            Device::with_mice(
                window(360.0, 640.0),
                Roll::Number(4),
                r#""cheese": [[0, 1]]"#,
                Seating::default(),
            )
        };
        let codes = vec![("join", join), ("lesson", lesson), ("pack", pack), ("hand-in", hand_in)];
        Self {
            devices: vec![
                Device::phone(),
                family,
                teacher,
                pupils,
                rivals(),
                rivals(),
                played_in(2),
            ],
            codes,
        }
    }

    pub(crate) fn device(&mut self, owner: Owner) -> &mut Device {
        &mut self.devices[owner as usize]
    }

    pub(crate) fn devices(&mut self) -> impl Iterator<Item = &mut Device> {
        self.devices.iter_mut()
    }

    pub(crate) fn restart(&mut self) {
        self.devices = self.devices.drain(..).map(Device::restart).collect();
    }

    /// The error is the first step that was not there, as after the monkey has erased a class.
    pub(crate) fn walk(&mut self, owner: Owner, steps: &str) -> Result<(), String> {
        let device = &mut self.devices[owner as usize];
        for step in steps.split_whitespace() {
            match self.codes.iter().find(|(name, _)| step.strip_prefix('@') == Some(name)) {
                Some((_, photo)) => device.deliver(photo.clone()),
                None if device.has(step) => device.send(Event::Activate { id: step.to_owned() }),
                None => return Err(format!("no {step} among {:?}", device.ids())),
            }
            device.settle();
            if device.page().is_some_and(|page| page.id == "gate") {
                device.pass_gate();
            }
        }
        Ok(())
    }
}

fn played_in(format: u32) -> Device {
    let folder = tempfile::tempdir().unwrap();
    let played = format!("saves/format-{format}/played/data");
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join(played), folder.path());
    let mut device = Device::launch(folder, window(1280.0, 800.0), 2);
    device.go_home();
    device
}
