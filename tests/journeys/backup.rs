//! One-step backup to a file, and restoring it on another install.

use pawgram_app::{Delivery, Errand, Event};
use pawgram_journeys::Device;
use pawgram_saves::{Key, Origin, StoredPack};

use crate::packs_adding::{SPRING, import};

/// Of a device on which Ada has won the first level, and which has one pack.
fn backup() -> Vec<u8> {
    let mut device = Device::phone();
    device.tap("players add");
    device.type_into("name", "Ada");
    device.tap("done trails level-1 hand-forward map back");
    import(&mut device, SPRING);
    device.tap("back backup save-backup");
    let (name, bytes) = device.file_given();
    assert_eq!(name, "Pawgram-backup.pawgram");
    bytes
}

#[test]
fn a_backup_is_restored_on_another_install_and_a_second_time_changes_nothing() {
    let (bytes, mut device) = (backup(), Device::tablet());
    device.as_grown_up("backup restore");
    assert_eq!(device.errand(), Errand::PickFile);
    device.open_file(bytes.clone());
    assert!(device.text_of("done").contains("1 new player, 1 new pack"), "{}", device.words());
    assert_eq!(device.page().unwrap().good_news, ["done"]);
    device.tap("restore");
    device.open_file(bytes);
    assert!(device.text_of("done").contains("nothing that is not here already"));

    device.tap("back packs");
    assert!(device.has("pack-spring"));
    device.tap("back back");
    assert!(device.words().contains("Ada is playing"));
    device.tap("trails");

    assert!(device.label("level-1").ends_with("3 stars"));
    device.tap("worlds");
    assert!(
        device.label("world-spring").contains("new"),
        "the restored pack is new to this player"
    );
}

#[test]
fn a_backup_from_another_app_waits_at_the_gate_and_a_clashing_pack_is_named() {
    let mut device = Device::phone();
    import(&mut device, r#"{"id": "spring", "levels": [{"rows": [">I*"]}]}"#);
    device.tap("back back");
    device.open_file(backup());
    assert!(device.stored().players().is_empty());
    device.pass_gate();
    assert_eq!(device.stored().players().len(), 1);
    assert!(device.text_of("problem").ends_with("has its id: spring."));
}

#[test]
fn a_damaged_backup_or_another_file_changes_nothing_and_says_so() {
    let (bytes, mut device) = (backup(), Device::phone());
    device.as_grown_up("backup");
    for (file, words) in
        [(&bytes[..bytes.len() / 2], "damaged"), (SPRING.as_bytes(), "not a Pawgram backup")]
    {
        device.tap("restore");
        device.open_file(file);
        assert!(device.text_of("problem").contains(words));
    }
    assert!(device.stored().players().is_empty() && device.stored().packs().is_empty());
}

#[test]
fn a_restore_cannot_be_left_half_way() {
    let (bytes, mut device) = (backup(), Device::phone());
    device.as_grown_up("backup");
    device.send(Event::Delivered { delivery: Delivery::File { bytes } });
    device.back();
    assert!(device.text_of("done").starts_with("The backup is restored"));
}

#[test]
fn nothing_that_arrives_cuts_a_restore_short() {
    let bytes = backup();
    for arrival in
        [Delivery::SentFile { bytes: SPRING.into() }, Delivery::Text { text: SPRING.into() }]
    {
        let mut device = Device::phone();
        device.as_grown_up("backup");
        device.send(Event::Delivered { delivery: Delivery::File { bytes: bytes.clone() } });
        device.deliver(arrival);
        assert!(device.text_of("done").starts_with("The backup is restored"));
        assert!(device.text_of("problem").contains("Open it again"));
    }
}

#[test]
fn packs_that_near_the_quota_of_the_systems_backup_bring_a_warning() {
    for (packs, is_warned) in [(9, false), (11, true)] {
        let mut device = Device::prepared(Default::default(), 1, |store| {
            for id in (0..packs).map(|number| format!("pack{number}")) {
                let json = SPRING.to_owned() + &" ".repeat(2_000_000);
                let pack = StoredPack { id, json, pars: Default::default(), origin: Origin::Made };
                store.save(&Key::pack(&pack.id), &pack);
            }
        });
        device.as_grown_up("packs");
        assert_eq!(device.words().contains("At 25 MB"), is_warned);
    }
}
