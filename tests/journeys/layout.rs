//! Every stage at every size: no control too small, overlapping, unlabelled or off the screen, and
//! no text without contrast. The Android tests do the same for pages, whose layout is native.

use pawgram_app::{Look, Node, Sprite, Window};
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_rules::mice::Roll;

use crate::mice::about_to_roll;
use crate::table::FOUR_MODES;

const SIZES: [(f32, f32); 9] = [
    (393.0, 420.0),
    (320.0, 568.0),
    (360.0, 640.0),
    (412.0, 915.0),
    (568.0, 320.0),
    (640.0, 360.0),
    (600.0, 960.0),
    (800.0, 1280.0),
    (1280.0, 800.0),
];
const TOLERANCE: f32 = 0.05;

/// Checks the stage in view at every size, and goes back to the size that it had.
#[track_caller]
pub fn check_everywhere(device: &mut Device) {
    let original = device.window.clone();
    for (width, height) in SIZES {
        for (font_scale, locale) in [(1.0, "en"), (2.0, "de")] {
            device.resize(Window {
                font_scale,
                locale: locale.to_owned(),
                ..window(width, height)
            });
            let faults = faults(device);
            assert!(
                faults.is_empty(),
                "{} at {width}x{height}, font {font_scale}: {faults:#?}",
                device.title()
            );
        }
    }
    device.resize(original);
    device.settle();
}

fn faults(device: &Device) -> Vec<String> {
    let Window { width, height, .. } = device.window;
    let buttons: Vec<&Node> = device.nodes().iter().filter(|node| node.is_button).collect();
    assert!(!buttons.is_empty(), "not a stage");
    let mut faults = Vec::new();
    for node in device.nodes() {
        let is_message_id = node.label.contains('-')
            && node.label.chars().all(|mark| mark.is_ascii_lowercase() || mark == '-');
        if node.label.trim().is_empty() || is_message_id || node.label.contains('{') {
            faults.push(format!("{} is labelled {:?}", node.id, node.label));
        }
        if node.left < 0.0
            || node.top < 0.0
            || node.left + node.width > width
            || node.top + node.height > height
        {
            faults.push(format!("{} is off the screen", node.id));
        }
    }
    for (index, node) in buttons.iter().enumerate() {
        let is_big =
            node.id.contains("hand-") || node.id.ends_with("run") || node.id.ends_with("bug");
        let least = match is_big {
            true if width < 360.0 || width.max(height) < 480.0 => 56.0,
            true => 64.0,
            false if is_laid_card(node) => 40.0,
            false => 48.0,
        };
        if node.width.min(node.height) < least - TOLERANCE {
            faults.push(format!("{} is {}x{}", node.id, node.width, node.height));
        }
        let overlapping = buttons[..index].iter().filter(|other| overlap(node, other));
        faults.extend(overlapping.map(|other| format!("{} overlaps {}", node.id, other.id)));
    }
    for sprite in device.sprites.values() {
        if let Look::Label { text, color, .. } = &sprite.look
            && contrast(*color, colour_behind(sprite, device)) < 4.5
        {
            faults.push(format!("{text:?} has too little contrast"));
        }
    }
    if device.has("hand-at") && !is_hand_on_screen(device) {
        faults.push(format!("{}, and is partly off the screen", device.label("hand-at")));
    }
    faults
}

/// Or the slot for one.
fn is_laid_card(node: &Node) -> bool {
    let (row, place) = node.id.rsplit_once('-').unwrap_or_default();
    (row.ends_with("main") || row.ends_with("function")) && place.parse::<usize>().is_ok()
}

/// Every solid pixel of the teaching hand.
fn is_hand_on_screen(device: &Device) -> bool {
    let hand = device.showing(Art::BadgePointer)[0];
    let Look::Image { picture } = hand.look else { panic!("not the hand: {hand:?}") };
    let bitmap = device.core.picture(picture).unwrap();
    let (sin, cos) = hand.degrees.to_radians().sin_cos();
    let mut solid = (0..).zip(bitmap.pixels.chunks(4)).filter(|(_, pixel)| pixel[3] > 128);
    solid.all(|(index, _)| {
        let across = ((index % bitmap.width) as f32 / bitmap.width as f32 - 0.5) * hand.width;
        let down = ((index / bitmap.width) as f32 / bitmap.height as f32 - 0.5) * hand.height;
        (0.0..device.window.width).contains(&(hand.x + across * cos - down * sin))
            && (0.0..device.window.height).contains(&(hand.y + across * sin + down * cos))
    })
}

fn overlap(one: &Node, other: &Node) -> bool {
    let shared = |a: f32, a_length: f32, b: f32, b_length: f32| {
        (a + a_length).min(b + b_length) - a.max(b) > TOLERANCE
    };
    shared(one.left, one.width, other.left, other.width)
        && shared(one.top, one.height, other.top, other.height)
}

/// The colour of the topmost solid thing under the middle of a label.
fn colour_behind(label: &Sprite, device: &Device) -> u32 {
    let mut below: Vec<&Sprite> =
        device.sprites.values().filter(|sprite| sprite.order < label.order).collect();
    below.sort_by_key(|sprite| (sprite.order, sprite.id));
    let colour = |sprite: &&Sprite| {
        let (sin, cos) = (-sprite.degrees).to_radians().sin_cos();
        let (x, y) = (label.x - sprite.x, label.y - sprite.y);
        let (across, down) =
            ((x * cos - y * sin) / sprite.width + 0.5, (x * sin + y * cos) / sprite.height + 0.5);
        let is_inside = [across, down].iter().all(|share| (0.0..1.0).contains(share));
        match sprite.look {
            Look::Plate { color, .. } if is_inside => Some(color),
            Look::Image { picture } if is_inside => {
                let bitmap = device.core.picture(picture).unwrap();
                let pixel = (down * bitmap.height as f32) as usize * bitmap.width as usize
                    + (across * bitmap.width as f32) as usize;
                let &[red, green, blue, alpha] = &bitmap.pixels[pixel * 4..][..4] else {
                    return None;
                };
                (alpha > 128).then(|| u32::from_be_bytes([alpha, red, green, blue]))
            }
            _ => None,
        }
    };
    below.iter().rev().find_map(colour).unwrap()
}

/// As the Web Content Accessibility Guidelines define it.
pub fn contrast(one: u32, other: u32) -> f32 {
    let luminance = |colour: u32| {
        let [_, red, green, blue] = colour.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
        let linear = |value: f32| {
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    luminance(one).max(luminance(other)) / luminance(one).min(luminance(other))
}

#[test]
fn the_map() {
    let mut device = Device::phone();
    device.as_grown_up("settings unlock back back trails");
    while device.can("later") {
        check_everywhere(&mut device);
        device.tap("later");
    }
}

#[test]
fn brackets_in_both_rows_and_several_boards() {
    let mut device = crate::worlds::at_the_last_step_of("pawgram-garden");
    for taps in ["hand-until hand-forward hand-if-daisy hand-left", "main-5", "end-done run"] {
        device.tap(taps);
        check_everywhere(&mut device);
    }
    let mut device = crate::worlds::at_the_last_step_of("pawgram-tower");
    device.tap("hand-repeat hand-repeat hand-frog function hand-repeat hand-forward");
    check_everywhere(&mut device);
}

#[test]
fn the_worlds_the_den_an_ending_and_a_run() {
    let mut device = crate::worlds::at_the_last_step_of("pawgram-garden");
    crate::hints::follow_hints(&mut device);
    for taps in [
        "onward",
        "onward",
        "onward",
        "worlds",
        "world-meadow level-1 hand-forward",
        "challenge hand-forward main-1",
        "main-1 hand-forward step",
    ] {
        device.tap(taps);
        check_everywhere(&mut device);
    }
}

fn function_level_of_eight(window: Window) -> Device {
    let rows = [">.......", ".......*"].into_iter().chain(["........"; 6]).collect::<Vec<_>>();
    Device::on_board(window, &format!(r#"{{"mode": "function", "rows": {rows:?}}}"#), false)
}

#[test]
fn a_phone_shows_all_of_twenty_cards_however_the_frog_shares_them() {
    let mut device = crate::hints::in_hills_16();
    device.lay(&"L".repeat(20));
    assert_eq!(device.row("main").len(), 20);
    for in_function in 0..=20 {
        let mut device = function_level_of_eight(window(360.0, 640.0));
        device.lay(&"L".repeat(20 - in_function));
        device.tap("function");
        device.lay(&"R".repeat(in_function));
        assert_eq!(
            (device.row("main").len(), device.row("function").len()),
            (20 - in_function, in_function)
        );
        assert!(device.node("square-0-0").width >= 26.0);
    }
}

#[test]
fn a_split_screen_keeps_its_board_and_a_window_too_small_says_so() {
    let mut device = function_level_of_eight(window(393.0, 420.0));
    device.lay("LC");
    assert!(device.node("square-0-0").width >= 20.0, "{}", device.node("square-0-0").width);
    for width in (200..=700).step_by(25) {
        for height in (200..=700).step_by(25) {
            device.resize(window(width as f32, height as f32));
            match device.has("too-small") {
                true => assert!(device.shows(Art::BadgeTooSmall) && device.can("back")),
                false => assert!(device.node("square-0-0").width >= 12.0, "{width}x{height}"),
            }
            let faults = faults(&device);
            assert!(faults.is_empty(), "{width}x{height}: {faults:?}");
        }
    }
    device.resize(window(393.0, 220.0));
    assert!(device.has("too-small"));
    device.resize(window(360.0, 640.0));
    assert_eq!(device.row("main"), "LC");
}

#[test]
fn nothing_to_drag_lies_where_the_systems_swipes_begin() {
    let mut flat = Device::tablet();
    flat.tap(&format!("{FOUR_MODES} lay-flat start"));
    for mut device in [flat, function_level_of_eight(window(360.0, 640.0))] {
        for (width, height) in SIZES {
            device.resize(window(width, height));
            for card in device
                .nodes()
                .iter()
                .filter(|it| it.is_button && (it.id.contains("hand-") || is_laid_card(it)))
            {
                let gap = card.top.min(height - card.top - card.height);
                assert!(gap >= 24.0 - TOLERANCE, "{} at {width}x{height}: {gap}", card.id);
            }
        }
    }
}

#[test]
fn a_level_in_each_mode_with_its_menu_tip_and_finale() {
    for level in ["taste-1", "taste-4", "taste-7", "taste-10", "taste-12"] {
        let mut device = Device::in_level(window(360.0, 640.0), "starter", level);
        for taps in ["", "menu", "close tip"] {
            device.tap(taps);
            check_everywhere(&mut device);
        }
        device.tap("close");
        crate::hints::follow_hints(&mut device);
        check_everywhere(&mut device);
    }
}

#[test]
fn the_largest_board_with_a_hundred_cards_and_a_long_function() {
    let rows = [">I..........", "...........*"]
        .into_iter()
        .chain(["............"; 10])
        .collect::<Vec<_>>();
    let mut device = Device::on_board(
        window(360.0, 640.0),
        &format!(r#"{{"mode": "function", "rows": {rows:?}}}"#),
        false,
    );
    device.lay(&"LC".repeat(50));
    device.tap("function");
    device.lay(&"R".repeat(30));
    device.tap("function-30");
    check_everywhere(&mut device);
}

#[test]
fn turtles_at_a_table_of_one_to_four_passed_on_or_flat() {
    for (leaving, sharing) in [
        ("", "pass-on"),
        ("", "lay-flat"),
        ("animal-1", "lay-flat"),
        ("animal-1 animal-2", "lay-flat"),
        ("animal-1 animal-2", "pass-on"),
        ("animal-1 animal-2 animal-4", ""),
    ] {
        let mut device = Device::tablet();
        device.tap(&format!("{FOUR_MODES} {leaving} {sharing} start"));
        check_everywhere(&mut device);
        device.tap("menu");
        check_everywhere(&mut device);
        if device.has("pass") {
            device.tap("pass");
            check_everywhere(&mut device);
        }
    }
}

#[test]
fn the_teaching_hand_stays_on_the_screen_at_every_side_of_a_flat_tablet() {
    let mut device = Device::tablet();
    device.tap(&format!("{FOUR_MODES} lay-flat start"));
    for _ in 0..100 {
        if !device.has("hand-at") {
            break;
        }
        check_everywhere(&mut device);
        device.follow_hand();
    }
    assert!(!device.row("seat2-played").is_empty(), "the hand has been all the way round");
}

#[test]
fn mice_in_every_phase() {
    for (seats, sharing) in [
        ("", "pass-on"),
        ("animal-3 animal-4", "pass-on"),
        ("animal-3", "lay-flat"),
        ("animal-3 animal-4", "lay-flat"),
    ] {
        let mut device = Device::tablet();
        device.tap(&format!("cheese-chase {seats} {sharing} start"));
        for _ in 0..24 {
            if device.has("hand-at") {
                check_everywhere(&mut device);
                device.follow_hand();
            }
        }
    }
    let mut device = about_to_roll(window(360.0, 640.0), Roll::Wall, "", false);
    for taps in ["die", "square-0-0 line-0-0-east confirm", "menu"] {
        device.tap(taps);
        check_everywhere(&mut device);
    }
}

#[test]
fn the_pages_colours_have_contrast() {
    for high_contrast in [false, true] {
        let palette =
            Device::new(Window { high_contrast, ..Window::default() }, 1).page().unwrap().palette;
        for (text, ground) in [
            (palette.ink, palette.paper),
            (palette.ink, palette.highlight),
            (palette.paper, palette.accent),
        ] {
            assert!(contrast(text, ground) >= 4.5, "{text:x} on {ground:x}");
        }
    }
    assert!((contrast(0xFF00_0000, 0xFFFF_FFFF) - 21.0).abs() < 0.01);
}

#[test]
fn large_text_stands_over_a_tray_at_the_side_and_takes_no_room_from_the_board() {
    let at_table = |font_scale| {
        let mut device = Device::new(Window { font_scale, ..window(1280.0, 800.0) }, 1);
        device.tap("cheese-chase start");
        device
    };
    let (usual, large) = (at_table(1.0), at_table(2.0));
    let (line, square) = (large.node("tip"), large.node("square-7-0"));
    assert!(
        line.left > square.left + square.width && line.top + line.height < large.node("bug").top
    );
    assert!(square.width >= usual.node("square-7-0").width);
}
