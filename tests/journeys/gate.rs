//! The grown-ups' gate, with its sum and its PIN.

use pawgram_app::Event;
use pawgram_journeys::{Device, window};

use pawgram_journeys::school::*;

fn answer(device: &mut Device, typed: &str) {
    device.type_into(&device.fields()[0], typed);
    device.tap("enter");
}

#[test]
fn a_pin_takes_the_place_of_the_sum_and_wrong_answers_bring_a_growing_wait() {
    let mut device = Device::phone();
    device.as_grown_up("pin");
    device.type_into("pin", "4071");
    device.tap("set");
    assert!(device.text_of("problem").contains("not the same"));
    device.type_into("again", "4071");
    device.tap("set back grown-ups");
    answer(&mut device, "1");
    for wait in ["0:05", "0:10", "0:20"] {
        answer(&mut device, "1");
        device.tap("back grown-ups");
        // A second may have gone by.
        let left: u32 = device
            .text_of("shut")
            .rsplit(':')
            .next()
            .unwrap()
            .trim_end_matches('.')
            .parse()
            .unwrap();
        assert!(
            !device.has("enter")
                && left + 3 >= wait[2..].parse().unwrap()
                && format!("0:{left:02}").as_str() <= wait
        );
        (0..left).for_each(|_| device.send(Event::WokeUp));
        pass(&mut device, 60);
    }
    answer(&mut device, "४०७१");
    assert_eq!(device.page_id(), "grown-ups");
}

#[test]
fn a_forgotten_pin_goes_after_days_of_warning_unless_it_is_entered() {
    let mut device = Device::phone();
    device.add_player("Zoe");
    device.as_grown_up("pin");
    ["pin", "again"].into_iter().for_each(|field| device.type_into(field, "4071"));
    device.tap("set back grown-ups forgotten confirm back");
    assert!(device.text_of("warning").contains("removed: 4"));
    device.tap("grown-ups");
    answer(&mut device, "4071");
    pass(&mut device, 5 * DAY);
    device.tap("grown-ups forgotten confirm back");
    pass(&mut device, 4 * DAY - 60);
    device.tap("grown-ups");
    assert!(device.words().contains("What is the PIN?"));
    pass(&mut device, 120);
    device.tap("back");
    assert!(device.text_of("warning").contains("has been removed"));
    device.as_grown_up("players");
    assert!(device.words().contains("Zoe"));
}

#[test]
fn on_a_sideways_phone_the_gate_has_its_question_and_its_button_in_the_title_bar() {
    let mut device = Device::new(window(640.0, 360.0), 1);
    device.tap("grown-ups");
    assert!(device.title().contains('×') && device.page().unwrap().trailing[0].id == "enter");
}

#[test]
fn a_teacher_can_choose_a_pin_on_her_way_into_a_class_and_is_then_back_there() {
    use pawgram_journeys::school::{code, teacher_of};
    let mut teacher = teacher_of("Amy\nBen", 2);
    let join = code(&mut teacher, "join-code");
    let mut tablet = Device::tablet();
    tablet.as_grown_up("class scan");
    tablet.deliver(join);
    for (device, page) in [(&mut teacher, "taught"), (&mut tablet, "join")] {
        device.tap("pin");
        device.type_into("pin", "2468");
        device.type_into("again", "2468");
        device.tap("set");
        assert_eq!((device.page_id(), device.has("pin")), (page, false));
    }
    tablet.tap("number-2");
    assert!(tablet.words().contains("This is now Tablet 2 of Owls."));
}

#[test]
fn a_teacher_is_offered_a_pin_at_the_sum_between_lessons_too_and_a_family_is_not() {
    for (mut device, is_offered) in
        [(pawgram_journeys::school::teacher_of("Ada", 1), true), (Device::phone(), false)]
    {
        device.go_home();
        device.tap("grown-ups");
        assert_eq!(device.has("pin"), is_offered);
    }
}

#[test]
fn after_a_wrong_answer_the_new_field_has_the_keyboard() {
    let mut device = Device::phone();
    device.tap("grown-ups");
    assert_eq!(device.page().unwrap().focused_field, None);
    device.type_into("answer-0", "1");
    device.tap("enter");
    assert_eq!(device.page().unwrap().focused_field, device.fields().pop());
}
