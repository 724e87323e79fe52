//! Every message formats, and a translation shows what the English shows.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use pawgram_words::{Message, Words};

use crate::files::{Locale, Names};

/// At least one count of each plural category, in every language.
const COUNTS: [usize; 7] = [0, 1, 2, 3, 11, 100, 103];

/// CLDR's categories for whole numbers below a million.
fn categories(tag: &str) -> &'static [&'static str] {
    match tag {
        "en" | "es" | "fr" | "de" => &["one", "other"],
        "ar" => &["zero", "one", "two", "few", "many", "other"],
        _ => panic!("list the plural categories of {tag} here"),
    }
}

/// `varied` is `count`. Each other variable is a number that appears nowhere else.
fn values(variables: &Names, varied: &str, count: usize) -> Vec<(&'static str, usize)> {
    let value = |(name, marker): (&String, usize)| {
        (&*name.clone().leak(), if name == varied { count } else { marker })
    };
    variables.iter().zip(7741..).map(value).collect()
}

fn say(words: &Words, id: &str, values: &[(&'static str, usize)]) -> String {
    let message = Message::new(id.to_owned().leak());
    words.say(&values.iter().fold(message, |message, &(name, value)| message.with(name, value)))
}

fn shows(text: &str, number: usize) -> bool {
    text.split(|letter: char| !letter.is_ascii_digit()).any(|digits| digits.parse() == Ok(number))
}

#[test]
fn a_translation_has_the_same_variables_as_the_english() {
    let english = Locale::read("en");
    for locale in Locale::translations() {
        for id in &locale.messages() & &english.messages() {
            let (found, wanted) = (locale.parts(&id).variables, english.parts(&id).variables);
            assert_eq!(found, wanted, "{id} in {}", locale.tag);
        }
    }
}

#[test]
fn every_branch_shows_its_variables_but_may_spell_out_a_count_up_to_two() {
    let (english, english_words) = (Locale::read("en"), Words::for_locale("en"));
    for locale in Locale::translations() {
        let words = Words::for_locale(locale.tag);
        for id in &locale.messages() & &english.messages() {
            let variables = english.parts(&id).variables;
            for (varied, count) in variables.iter().flat_map(|name| COUNTS.map(|n| (name, n))) {
                let values = values(&variables, varied, count);
                let (said, model) = (say(&words, &id, &values), say(&english_words, &id, &values));
                for &(name, value) in values.iter().filter(|&&(_, value)| value > 2) {
                    let is_lost = shows(&model, value) && !shows(&said, value);
                    assert!(!is_lost, "{id} in {} loses ${name}: {said}", locale.tag);
                }
            }
        }
    }
}

#[test]
fn every_plural_has_the_categories_of_its_language() {
    for locale in Locale::all() {
        let wanted: Names = categories(locale.tag).iter().map(|&name| name.to_owned()).collect();
        for id in locale.messages() {
            for mut keys in locale.parts(&id).selections {
                keys.retain(|key| key.parse::<usize>().is_err());
                // Exact numbers beside one wording for the rest are not a plural.
                let is_plural = keys.len() > 1 || locale.tag != "en";
                assert!(!is_plural || keys == wanted, "{id} in {} has {keys:?}", locale.tag);
            }
        }
    }
}

#[test]
fn arabic_plurals_go_by_the_last_two_digits() {
    let (arabic, words) = (Locale::read("ar"), Words::for_locale("ar"));
    for id in arabic.messages() {
        let variables = arabic.parts(&id).variables;
        for varied in &variables {
            let said = |count| say(&words, &id, &values(&variables, varied, count));
            assert_eq!(said(903).replace("903", "3"), said(3), "{id} should select on PLURAL()");
        }
    }
}

/// Shells, and the isolates round a nested message, take the direction from the first letter that
/// is not itself isolated. With none, they would set the parts from left to right.
#[test]
fn arabic_messages_begin_right_to_left() {
    const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
    let (arabic, words) = (Locale::read("ar"), Words::for_locale("ar"));
    let neutral = ["app-name", "count", "count-of-limit", "news", "report-separator"];
    for id in arabic.messages().iter().filter(|id| !neutral.contains(&id.as_str())) {
        let said = say(&words, id, &values(&arabic.parts(id).variables, "", 0));
        let mut depth = 0;
        let first = said.chars().find(|&letter| {
            depth += i32::from(matches!(letter, '\u{2066}'..='\u{2068}'));
            depth -= i32::from(letter == '\u{2069}');
            depth == 0 && (letter.is_alphabetic() || letter == RIGHT_TO_LEFT_MARK)
        });
        let is_right = matches!(first, Some('\u{600}'..='\u{6ff}' | RIGHT_TO_LEFT_MARK));
        assert!(is_right, "{id} should begin with -rtl: {said}");
    }
}

/// [`Words`] hides formatting errors, so this asks Fluent itself.
#[test]
fn no_message_has_a_formatting_error() {
    for locale in Locale::all() {
        let mut bundle = FluentBundle::new(vec![locale.tag.parse().unwrap()]);
        bundle.add_function("PLURAL", |arguments, _| arguments[0].clone()).unwrap();
        for text in &locale.texts {
            bundle.add_resource(FluentResource::try_new(text.clone()).unwrap()).unwrap();
        }
        for id in locale.messages() {
            let pattern = bundle.get_message(&id).unwrap().value().unwrap();
            let variables = locale.parts(&id).variables;
            for count in COUNTS {
                let arguments: FluentArgs = variables.iter().map(|name| (name, count)).collect();
                let mut errors = Vec::new();
                bundle.format_pattern(pattern, Some(&arguments), &mut errors);
                assert!(errors.is_empty(), "{id} in {}: {errors:?}", locale.tag);
            }
        }
    }
}
