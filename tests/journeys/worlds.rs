//! Somewhere to arrive: friends, gifts, endings, the overview, challenges and endless trails.

use std::collections::BTreeSet;

use pawgram_app::{Item, Window};
use pawgram_art::Art;
use pawgram_journeys::{Device, controls, window};
use pawgram_packs::builtin::{CHALLENGES, WORLDS};
use pawgram_saves::{Key, PlayerId};

use crate::hints::follow_hints;
use crate::packs_adding::SPRING;

pub fn at_the_last_step_of(world: &str) -> Device {
    let levels = WORLDS.iter().find(|it| it.id == world).unwrap().read().unwrap().levels;
    let last = levels.into_iter().flatten().rfind(|level| !level.optional).unwrap();
    Device::in_level(window(360.0, 640.0), world, &last.id)
}

fn tiles(device: &Device) -> Vec<pawgram_app::Tile> {
    let lines = device.page().unwrap().items.iter().filter_map(|item| match item {
        Item::Tiles { tiles, .. } | Item::Showcase { tiles, .. } => Some(tiles.clone()),
        _ => None,
    });
    lines.flatten().collect()
}

#[test]
fn each_world_has_its_own_board() {
    let pictures = |world: &str| -> BTreeSet<u32> {
        let device = at_the_last_step_of(world);
        let (x, y) = device.centre("square-0-0");
        let there = device.sprites.values().filter(|it| (it.x - x).hypot(it.y - y) < 0.1);
        let floor = there.min_by_key(|it| it.order).map(|it| it.look.clone());
        let Some(pawgram_app::Look::Image { picture }) = floor else { panic!("no floor") };
        [picture.id].into()
    };
    assert_eq!(
        WORLDS.iter().flat_map(|world| pictures(world.id)).collect::<BTreeSet<_>>().len(),
        12
    );
    assert!(
        at_the_last_step_of("frost").shows(Art::FrostIce)
            && at_the_last_step_of("harbour").shows(Art::HarbourCrate)
    );
}

#[test]
fn a_friend_waits_and_reaching_her_brings_one_ending_and_a_gift_that_is_worn_everywhere() {
    let mut device = Device::phone();
    device.tap("trails");
    assert!(
        device.shows(Art::FriendMeadowWaiting)
            && device.speech().last().unwrap().contains("Rabbit is waiting")
    );

    let mut device = at_the_last_step_of("meadow");
    follow_hints(&mut device);
    device.press("onward");
    assert!(
        device.shows(Art::FriendMeadowWaiting) && !device.shows(Art::GiftMeadow),
        "it is a surprise"
    );
    device.settle();
    assert!(device.shows(Art::FriendMeadow) && device.shows(Art::GiftMeadow));
    device.tap("onward");
    assert_eq!(
        device.showing(Art::GiftMeadow).len(),
        2,
        "on the board, and beside the coach's line"
    );
    follow_hints(&mut device);
    device.tap("onward");
    assert!(!device.has("story"));
    device.tap("back");
    assert!(device.shows(Art::GiftMeadow) && device.shows(Art::FriendMeadow));

    device.tap("back");
    let with_hat = tiles(&device)[0].figure.picture.id;
    device.tap("den friend-meadow back");
    assert_ne!(tiles(&device)[0].figure.picture.id, with_hat);
    device.tap("den friend-frost");
    assert_eq!(device.label("chest"), "2 jewels");
    assert_eq!(device.stored().load(&Key::profile(PlayerId::GUEST)).unwrap().wearing, None);
}

#[test]
fn the_course_ends_with_a_party_and_then_her_den() {
    let mut device = at_the_last_step_of("pawgram-garden");
    follow_hints(&mut device);
    device.tap("onward onward");
    assert!(
        device.title() == "The party"
            && device.shows(Art::FriendGarden)
            && device.shows(Art::GiftGarden)
    );
    device.tap("onward");
    assert_eq!(device.title(), "My den");
}

#[test]
fn going_back_from_the_last_gift_does_not_lose_the_party() {
    let mut device = at_the_last_step_of("pawgram-garden");
    follow_hints(&mut device);
    device.tap("onward");
    device.back();
    assert_eq!(device.title(), "The party");
}

#[test]
fn added_packs_wait_behind_their_doors_and_she_returns_to_where_she_was() {
    let mut device = Device::phone();
    device.tap("trails level-1 hand-forward map back builder new keep back");
    for number in 1..=6 {
        device.put_pack(
            &SPRING
                .replace("spring", &format!("p{number}"))
                .replace("Spring", &format!("Pack {number}")),
        );
    }
    device.tap("trails");
    assert!(device.title() == "Sunny meadow" && device.shows(Art::EffectSparkle));
    device.tap("worlds");
    let doors = |device: &Device| device.ids().iter().filter(|id| id.starts_with("world-")).count();
    let on_first_page = doors(&device);
    assert!(
        on_first_page >= 12
            && device.words().contains("Frosty forest, locked")
            && device.shows(Art::MapDoorBuilder)
    );
    device.tap("later");
    assert_eq!(on_first_page + doors(&device), 13 + 1 + 6);
    assert_eq!(device.label("world-p6"), "Pack 6, new");
    device.tap("world-p6 back trails");
    assert_eq!(device.title(), "Pack 6");
    device.tap("worlds world-pond back trails");
    assert_eq!(device.title(), "Pack 6", "a locked world is nowhere to come back to");
}

#[test]
fn an_older_child_is_offered_a_whole_program_within_three_levels_and_must_solve_it_herself() {
    let mut device = Device::phone();
    device.tap("trails level-1 hand-forward onward");
    device.lay("FFF");
    assert!(device.speech().pop().unwrap().ends_with("Try the rocket!"));
    device.tap("challenge");
    device.follow_hand();
    assert!(device.row("main").len() == 1 && device.can("run") && !device.has("hand-at"));
    follow_hints(&mut device);
    device.tap("onward");
    assert!(device.title() == "Frosty forest" && device.can("level-1") && !device.can("level-2"));
}

#[test]
fn each_world_is_opened_by_its_challenge_with_those_before_it_and_none_after() {
    for (place, world) in WORLDS.iter().enumerate().skip(1) {
        let mut device = Device::new(Window { reduced_motion: true, ..window(360.0, 640.0) }, 1);
        device.tap(&format!("trails worlds world-{}", world.id));
        assert!(!device.can("level-1") && device.label("hand-at").contains("challenge"));
        device.tap("challenge");
        follow_hints(&mut device);
        device.tap("onward");
        assert!(device.can("level-1"));
        device.tap("worlds");
        assert_eq!(device.words().matches("locked").count(), WORLDS.len() - 1 - place);
        assert_eq!(
            device
                .stored()
                .load(&Key::progress(PlayerId::GUEST, CHALLENGES.id))
                .unwrap()
                .levels
                .len(),
            1
        );
    }
}

#[test]
fn a_padlock_rattles_and_says_what_opens_it() {
    let mut device = Device::phone();
    device.tap("trails");
    device.press("level-5");
    device.wait(200);
    assert!(device.showing(Art::MapStoneLocked).iter().any(|stone| stone.degrees != 0.0));
    assert!(
        device.speech().pop().unwrap().contains("still locked") && device.title() == "Sunny meadow"
    );
}

#[test]
fn endless_trails_climb_and_are_counted_once_each() {
    let mut device = Device::prepared(
        Window { reduced_motion: true, ..window(360.0, 640.0) },
        1,
        Device::know_everything,
    );
    device.tap("trails endless mode-3 stone start");
    let mut pars = Vec::new();
    for number in 1..=12 {
        assert!(device.writing().contains(&format!("Trail {number}.")), "{}", device.writing());
        let save = device.stored().load(&Key::endless(PlayerId::GUEST)).unwrap();
        let budget = pawgram_solver::Budget::default();
        let program =
            pawgram_solver::hint(&save.game, 0, &Default::default(), &budget).unwrap().program;
        pars.push(save.par.unwrap());
        for taps in ["run again", "run onward"] {
            device.lay(&program.to_string());
            device.tap(taps);
        }
    }
    assert!(pars[0] <= 6 && pars[11] >= 9, "{pars:?}");
    device.tap("back endless");
    assert!(device.words().contains("12 trails solved"));
}

#[test]
fn an_endless_frog_level_is_one_stretch_again_and_again() {
    let mut device = Device::prepared(window(360.0, 640.0), 1, Device::know_everything);
    device.tap("trails endless mode-4 stone medium start");
    follow_hints(&mut device);
    let main = device.row("main");
    assert!(
        main.trim_matches(|card| card != 'C').chars().all(|card| card == 'C')
            && main.contains("CC"),
        "{main}"
    );
}

#[test]
fn a_mouse_plays_as_a_mouse() {
    let mut device = Device::phone();
    device.tap("players add animal-6 trim-1 done trails level-1");
    assert!(
        device.shows(Art::MouseTop2)
            && device.shows(Art::TurtleJewel2)
            && device.shows(Art::TrimMouse1)
    );
    assert!(!device.words().to_lowercase().contains("turtle"), "{}", device.words());
}

#[test]
fn forty_players_each_get_a_different_picture_and_name() {
    let mut device = Device::phone();
    (0..40).for_each(|_| device.tap("players add done"));
    device.tap("players");
    assert_eq!(
        tiles(&device).iter().map(|tile| tile.figure.picture.id).collect::<BTreeSet<_>>().len(),
        41
    );
    assert!(controls(device.page().unwrap()).iter().all(|(_, label)| !label.ends_with('2')));
}

#[test]
fn the_home_pages_doors_are_even_and_large_at_every_size() {
    for (width, height) in [
        (320.0, 568.0),
        (360.0, 640.0),
        (412.0, 915.0),
        (568.0, 320.0),
        (800.0, 1280.0),
        (1280.0, 800.0),
    ] {
        let doors = tiles(&Device::new(window(width, height), 1)).split_off(1);
        let size = doors[0].figure.width;
        assert!(doors.len() == 5 && doors.iter().all(|door| door.figure.width == size));
        assert!(size >= 96.0, "{size} at {width}x{height}");
    }
}

#[test]
fn the_map_runs_the_way_that_the_language_is_read() {
    let mut device = Device::phone();
    device.tap("trails");
    let runs_right = |device: &Device| {
        [["level-1", "level-2"], ["earlier", "later"]]
            .map(|[one, other]| device.centre(one).0 < device.centre(other).0)
    };
    assert_eq!(runs_right(&device), [true, true]);
    device.resize(pawgram_app::Window { locale: "ar".into(), ..device.window.clone() });
    assert_eq!(runs_right(&device), [false, false]);
}

#[test]
fn the_arrows_between_pages_of_islands_run_the_way_that_the_language_is_read() {
    let mut device = Device::new(pawgram_journeys::window(320.0, 400.0), 1);
    device.tap("trails worlds");
    let runs_right = |device: &Device| device.centre("earlier").0 < device.centre("later").0;
    assert!(runs_right(&device));
    device.resize(pawgram_app::Window { locale: "ar".into(), ..device.window.clone() });
    assert!(!runs_right(&device));
}

#[test]
fn a_friend_who_is_still_waiting_has_the_hand_show_the_way_to_the_worlds() {
    let mut device = Device::phone();
    device.tap("den chest");
    assert!(!device.has("hand-at"));
    device.tap("friend-frost");
    device.follow_hand();
    assert!(device.has("world-meadow"));
}
