use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::negotiation::{best_language, parse};
use crate::{Argument, Message};

struct Language {
    tag: &'static str,
    /// What its speakers call it.
    name: &'static str,
    files: &'static [&'static str],
}

macro_rules! language {
    ($tag:literal, $name:literal) => {
        language!($tag, $name, ["app", "brackets", "classroom", "cli", "library", "editor", "packs", "puzzles", "table", "teacher"])
    };
    ($tag:literal, $name:literal, [$($file:literal),+]) => {
        Language {
            tag: $tag,
            name: $name,
            files: &[$(include_str!(concat!(env!("OUT_DIR"), "/", $tag, "/", $file, ".ftl"))),+],
        }
    };
}

/// A `static`, so that the texts are in the binary once.
static LANGUAGES: [Language; 5] = [
    language!("en", "English"),
    language!("es", "Español"),
    language!("fr", "Français"),
    language!("de", "Deutsch"),
    language!("ar", "العربية"),
];

static ENGLISH: &Language = &LANGUAGES[0];

/// The messages of one language.
pub struct Words {
    locale: String,
    language: &'static str,
    is_right_to_left: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// The best translation for a BCP 47 tag such as `en-GB`, or for several parted by commas.
    /// With none of them, English.
    pub fn for_locale(locale: &str) -> Self {
        let best = best_language(locale, LANGUAGES.iter().map(|language| language.tag));
        Self { locale: locale.to_owned(), ..Self::load(&LANGUAGES[best]) }
    }

    /// The tag and own name of each translation.
    pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
        LANGUAGES.iter().map(|language| (language.tag, language.name))
    }

    /// English, without the direction marks that terminals show as litter.
    pub fn for_terminal() -> Self {
        Self::load(ENGLISH)
    }

    fn load(language: &Language) -> Self {
        let id: LanguageIdentifier = language.tag.parse().unwrap_or_default();
        let is_right_to_left = id.character_direction() == unic_langid::CharacterDirection::RTL;
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        bundle.set_use_isolating(is_right_to_left);
        // Fails only if the name is taken, and the bundle is still empty.
        bundle.add_function("PLURAL", arabic_plural).ok();
        for file in language.files {
            // The tests reject a file with mistakes; here its sound messages are still worth having.
            let resource =
                FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(sound, _)| sound);
            bundle.add_resource_overriding(resource);
        }
        Self { locale: language.tag.to_owned(), language: language.tag, is_right_to_left, bundle }
    }

    /// The tag of the language that is really spoken, such as `en`.
    pub fn language(&self) -> &'static str {
        self.language
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// A message, a number or a user's own text, standing alone.
    pub fn text(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => self.say(message),
            Argument::Translated(texts) => {
                self.best(texts).map(|(_, text)| text.clone()).unwrap_or_default()
            }
        }
    }

    /// What to speak, and the tag of the voice, with the reader's own accent if she has one for it.
    /// One voice speaks at a time, so a part in another language is spoken alone.
    pub fn speech(&self, argument: &Argument) -> (String, String) {
        let (tag, text) = self
            .foreign_part(argument)
            .cloned()
            .unwrap_or_else(|| (self.language.to_owned(), self.text(argument)));
        let Some(spoken) = parse(&tag) else { return (text, tag) };
        let mut accents = self.locale.split(',').filter_map(parse).filter(|it| it.region.is_some());
        let accent = accents.find(|it| {
            it.language == spoken.language
                && (spoken.script.is_none() || it.script.is_none() || it.script == spoken.script)
        });
        (text, accent.unwrap_or(spoken).to_string())
    }

    fn foreign_part<'a>(&self, argument: &'a Argument) -> Option<&'a (String, String)> {
        match argument {
            Argument::Translated(texts) => self
                .best(texts)
                .filter(|(tag, _)| parse(tag).is_some_and(|it| it.language != self.language)),
            Argument::Message(message) => {
                message.arguments.iter().find_map(|(_, part)| self.foreign_part(part))
            }
            Argument::Number(_) | Argument::Text(_) => None,
        }
    }

    fn best<'a>(&self, texts: &'a [(String, String)]) -> Option<&'a (String, String)> {
        texts.get(best_language(&self.locale, texts.iter().map(|(tag, _)| tag.as_str())))
    }

    /// The finished text. An unknown message is shown as its id.
    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(message.id).and_then(|found| found.value())
        else {
            return message.id.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in &message.arguments {
            match value {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Message(_) | Argument::Translated(_) => {
                    arguments.set(*name, self.text(value))
                }
            }
        }
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// A number with the same Arabic plural form as the count. CLDR goes by the last two digits, but
/// Fluent's rules call everything above 99 "other".
fn arabic_plural<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(count)] if count.value % 100.0 >= 3.0 => (count.value % 100.0).into(),
        [count] => count.clone(),
        _ => FluentValue::Error,
    }
}
