//! Teaching from the library: plans, packs, printing, and packs in the reader's language.

use pawgram_app::{Effect, Errand, Window};
use pawgram_classroom::library::shelves;
use pawgram_journeys::Device;
use pawgram_journeys::school::*;

/// With `PAWGRAM_PRINTS` naming a folder, the page is kept there to be looked at.
pub(crate) fn printed(device: &mut Device, id: &str) -> String {
    device.errands();
    device.tap(id);
    let Errand::Print { html, .. } = device.errand() else { panic!() };
    assert!(
        !["<script", "src=", "href=\"http", "@import", "url(http"]
            .iter()
            .any(|mark| html.contains(mark))
    );
    if let Some(folder) = std::env::var_os("PAWGRAM_PRINTS") {
        let name = format!("{}-{}-{id}.html", device.window.locale, device.page_id());
        std::fs::write(std::path::Path::new(&folder).join(name), &html).unwrap();
    }
    html
}

fn speaking(tags: &[&str]) -> Window {
    Window {
        locale: tags[0].into(),
        languages: tags.iter().map(|&tag| tag.into()).collect(),
        ..Window::default()
    }
}

#[test]
fn a_teacher_goes_from_a_new_install_to_a_started_lesson_and_prints_all_that_it_needs() {
    for (language, direction) in [("en", "ltr"), ("ar", "rtl")] {
        let mut teacher = Device::new(speaking(&[language]), 1);
        teacher.as_grown_up("library ages-7-10-2 new-class");
        teacher.type_into("names-0", "Ada\n<b>Ben</b>\nليلى\nBartholomew Featherstonehaugh\nEli\nFay\nGus\nHana\nIvo\nJun\nKit");
        teacher.tap("add");
        let (title, levels) =
            (teacher.title().to_owned(), shelves()[1].unit.lessons[1].levels.len());
        for (id, counts) in [("worksheets", [levels, 0]), ("answers", [0, levels])] {
            let page = printed(&mut teacher, id);
            assert_eq!(
                ["class=\"task\"", "class=\"answer\""].map(|class| page.matches(class).count()),
                counts
            );
        }
        let plan = printed(&mut teacher, "print-plan");
        assert!(
            plan.contains(&title)
                && plan.contains("1B-AP-10")
                && plan.contains(&format!("dir=\"{direction}\""))
        );
        assert_eq!(printed(&mut teacher, "floor-cards").matches("<article").count(), 12);

        let lesson = code(&mut teacher, "start-1");
        for (id, each) in [("name-cards", "<article"), ("certificates", "class=\"certificate\"")] {
            let page = printed(&mut teacher, id);
            assert!(
                page.matches(each).count() == 11
                    && page.contains("&lt;b&gt;Ben")
                    && !page.contains("<b>Ben")
            );
        }
        let mut tablet = joined(3, &lesson);
        sit(&mut tablet, &["Ada"]);
        assert!(
            tablet.title() == shelves()[1].unit.lessons[1].title.in_language("en")
                && tablet.has(&format!("level-{levels}"))
                && !tablet.has("scan-pack")
        );
    }
}

#[test]
fn the_plan_of_the_lesson_in_hand_shows_its_code_again_and_starts_nothing() {
    let mut teacher = teacher_of("Ada", 1);
    teacher.go_home();
    teacher.as_grown_up("library ages-7-10-2");
    assert!(!teacher.has("code-1"));
    let started = link(&mut teacher, "start-1");
    teacher.go_home();
    teacher.as_grown_up("library ages-7-10-2");
    assert_eq!(link(&mut teacher, "code-1"), started);
}

#[test]
fn each_plan_opens_and_the_answer_of_its_last_level_wins() {
    let mut device = Device::prepared(Window::default(), 1, Device::know_everything);
    device.as_grown_up("library");
    for (unit, (number, plan)) in
        shelves().iter().flat_map(|it| (1..).zip(&it.unit.lessons).map(|plan| (&it.unit.id, plan)))
    {
        device.tap(&format!("{unit}-{number} level-{} solve", plan.levels.len()));
        if device.has("run") {
            device.tap("run run onward");
        } else {
            assert!(device.text_of("stop").starts_with("The turtle stops here: Column"));
        }
        assert_eq!(device.page_id(), "level");
        device.tap("back back");
    }
}

#[test]
fn a_pack_of_the_library_is_played_put_on_the_map_and_copied_for_editing() {
    let mut device = Device::tablet();
    device.as_grown_up("library pack-lib-first-steps level-1 play");
    device.lay("FF");
    device.tap("onward back to-map take pack-lib-first-steps copy level-1 edit");
    assert!(
        device
            .sprites
            .values()
            .any(|it| matches!(&it.look, pawgram_app::Look::Label { text, .. } if text == "Save"))
    );
    let mut device = device.restart();
    device.as_grown_up("packs");
    assert!(
        device.words().contains("(copy)\n8 levels, made here")
            && device.has("pack-lib-first-steps")
    );
}

#[test]
fn going_back_from_a_board_that_can_be_solved_keeps_it() {
    let mut device = Device::tablet();
    device.as_grown_up("packs make add square-2-2 back");
    assert!(device.has("level-1") && !device.has("draft-1"));
}

#[test]
fn a_parent_prints_a_certificate() {
    let mut device = Device::phone();
    device.add_player("Zoe");
    device.tap("trails level-1");
    while !device.has("onward") {
        device.lay("F");
    }
    device.go_home();
    device.as_grown_up("certificates");
    let page = printed(&mut device, "player-1");
    assert!(page.contains("Zoe") && page.contains("through a level"));
}

#[test]
fn a_pack_is_shown_and_spoken_in_the_best_of_the_device_s_languages() {
    let pack = r#"{"id": "tongues", "levels": [{"id": "a", "rows": [">.*"], "tip": {"en": "Walk", "nl": "Loop", "de": "Geh"}},
        {"title": {"en": "Broken", "nl": "Kapot", "de": "Kaputt"}, "rows": [">"]}]}"#;
    let cases: [(&[&str], _, _, _); 3] = [
        (&["nl-BE", "de-AT"], "Kapot", "Loop", "nl-BE"),
        (&["it-IT", "de-AT"], "Kaputt", "Geh", "de-AT"),
        (&["en-GB"], "Broken", "Walk", "en-GB"),
    ];
    for (languages, faulty, tip, voice) in cases {
        let mut device = Device::prepared(speaking(languages), 1, Device::know_everything);
        assert!(device.put_pack(pack).contains(faulty));
        device.as_grown_up("packs pack-tongues level-1");
        assert_eq!(device.text_of("tip"), tip);
        let folder = device.shut_down();
        let place = pawgram_saves::Place::Level { pack: "tongues".into(), level: "a".into() };
        pawgram_saves::Store::open(folder.path()).save(&pawgram_saves::Key::place(), &place);
        let device = Device::launch(folder, speaking(languages), 2);
        assert!(
            device.effects.contains(&Effect::Speak { text: tip.into(), language: voice.into() }),
            "{:?}",
            device.effects
        );
    }
}

#[test]
fn a_shared_link_says_how_to_paste_it_and_the_whole_message_can_be_pasted() {
    let mut teacher = Device::tablet();
    teacher.as_grown_up("library pack-lib-left-right");
    teacher.errands();
    teacher.tap("share-link");
    let Errand::ShareText { text } = teacher.errand() else { panic!() };
    assert!(text.starts_with("This is for the Pawgram app. If you cannot tap the link"));
    let mut other = Device::phone();
    other.as_grown_up("packs add");
    other.type_into("address", &text.replace('\n', " "));
    other.tap("fetch take");
    assert!(other.has("pack-lib-left-right"));
}

#[test]
fn each_example_pack_fits_one_code() {
    for example in ["letter-trails", "pattern-parade", "better-together"] {
        let mut device = Device::tablet();
        device.as_grown_up(&format!("packs add {example} take"));
        let pack = device.ids().into_iter().find(|id| id.starts_with("pack-")).unwrap();
        device.tap(&format!("{pack} show-code"));
        assert!(!device.has("next-code"));
        device.deliver(device.photo_of_code());
        assert!(device.words().contains("already on this device"), "{}", device.words());
    }
}
