//! What a reader really gets.

use pawgram_words::{Message, Words};

/// Without the invisible direction marks.
fn say(tag: &str, message: &Message) -> String {
    Words::for_locale(tag).say(message).replace(['\u{200f}', '\u{2068}', '\u{2069}'], "")
}

fn cards(tag: &str, count: usize) -> String {
    say(tag, &Message::new("card-count").with("cards", count))
}

#[test]
fn a_system_tag_finds_its_language() {
    for (tag, language) in [
        ("es-419", "es"),
        ("de_DE", "de"),
        ("de_AT.UTF-8@euro", "de"),
        ("ar-EG-u-nu-latn", "ar"),
        ("FR", "fr"),
        ("en-GB", "en"),
    ] {
        assert_eq!(Words::for_locale(tag).language(), language, "{tag}");
    }
}

#[test]
fn any_other_tag_gets_english() {
    for tag in ["", "-", "C", "pt-BR", "arn-CL", "fry", "ja-DE", "عربي"] {
        assert_eq!(Words::for_locale(tag).language(), "en", "{tag}");
    }
}

#[test]
fn languages_go_by_their_own_names() {
    let names: Vec<_> = Words::languages().map(|(_, name)| name).collect();
    assert_eq!(names, ["English", "Español", "Français", "Deutsch", "العربية"]);
}

#[test]
fn only_arabic_is_right_to_left() {
    for (tag, _) in Words::languages() {
        assert_eq!(Words::for_locale(tag).is_right_to_left(), tag == "ar", "{tag}");
    }
}

#[test]
fn arabic_counts_take_six_forms() {
    assert_eq!(cards("ar", 0), "لا بطاقات");
    assert_eq!(cards("ar", 1), "بطاقة واحدة");
    assert_eq!(cards("ar", 2), "بطاقتان");
    assert_eq!(cards("ar", 3), "3 بطاقات");
    assert_eq!(cards("ar", 11), "11 بطاقة");
    assert_eq!(cards("ar", 100), "100 بطاقة");
    assert_eq!(cards("ar", 103), "103 بطاقات");
}

#[test]
fn a_masculine_arabic_noun_tells_eleven_from_a_hundred() {
    let ignored = |count: usize| say("ar", &Message::new("keys-unknown-more").with("count", count));
    assert_eq!(ignored(11), "جرى تجاهل 11 مفتاحًا مجهولًا آخر.");
    assert_eq!(ignored(100), "جرى تجاهل 100 مفتاح مجهول آخر.");
    assert_eq!(ignored(101), "جرى تجاهل 101 مفتاح مجهول آخر.");
    assert_eq!(ignored(111), "جرى تجاهل 111 مفتاحًا مجهولًا آخر.");
}

#[test]
fn zero_is_singular_in_french() {
    assert_eq!(["fr", "es", "de"].map(|tag| cards(tag, 0)), ["0 carte", "0 cartas", "0 Karten"]);
}

#[test]
fn nested_messages_make_a_sentence() {
    let square = Message::new("square").with("column", 3).with("row", 2);
    let hint = Message::new("hint-square").with("square", square);
    assert_eq!(say("es", &hint), "Ve hacia la columna 3, fila 2.");
    assert_eq!(say("fr", &hint), "Va vers la colonne 3, ligne 2.");
    assert_eq!(say("de", &hint), "Lauf zu Spalte 3, Zeile 2.");
    assert_eq!(say("ar", &hint), "اتجه إلى العمود 3، الصف 2.");
}

#[test]
fn a_name_is_isolated_only_in_right_to_left_text() {
    let delete = Message::new("delete-player").with("name", "Mia");
    assert_eq!(Words::for_locale("ar").say(&delete), "حذف \u{2068}Mia\u{2069}");
    assert_eq!(Words::for_locale("de").say(&delete), "Mia löschen");
}

#[test]
fn the_gate_asks_with_two_plain_numbers() {
    let question = Message::new("gate-question").with("one", 47).with("other", 8);
    for (tag, _) in Words::languages() {
        assert!(say(tag, &question).contains("47 × 8"), "{tag}");
    }
}
