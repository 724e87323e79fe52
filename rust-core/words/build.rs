//! Turns the English Fluent files into the `msg` module, so that a message or an argument that does
//! not exist does not compile. Also copies every language's files, for the crate to hold.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "locales/en";

type Patterns = BTreeMap<String, Pattern<String>>;

/// By name, so that rewording a message never changes their order. A count chooses a plural form.
type Arguments = BTreeMap<String, Kind>;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Count,
    Any,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    copy_without_comments()?;
    let (patterns, mut code) = (read_patterns()?, String::new());
    for (id, pattern) in &patterns {
        let mut arguments = Arguments::new();
        add_pattern(pattern, &patterns, &mut arguments);
        write_constructor(id, &arguments, &mut code)?;
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("msg.rs"), code)?;
    Ok(())
}

/// The notes for translators would count against the app's size.
fn copy_without_comments() -> Result<(), Box<dyn Error>> {
    for language in fs::read_dir("locales")?.flatten().filter(|entry| entry.path().is_dir()) {
        let folder = PathBuf::from(env::var("OUT_DIR")?).join(language.file_name());
        fs::create_dir_all(&folder)?;
        for file in fs::read_dir(language.path())?
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|it| it == "ftl"))
        {
            let text = fs::read_to_string(file.path())?;
            let kept: String =
                text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
            fs::write(folder.join(file.file_name()), kept)?;
        }
    }
    Ok(())
}

fn read_patterns() -> Result<Patterns, Box<dyn Error>> {
    let mut patterns = Patterns::new();
    for file in fs::read_dir(ENGLISH)? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                patterns.extend(message.value.map(|pattern| (message.id.name, pattern)));
            }
        }
    }
    Ok(patterns)
}

fn add_pattern(pattern: &Pattern<String>, all: &Patterns, arguments: &mut Arguments) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_expression(expression, all, arguments);
        }
    }
}

fn add_expression(expression: &Expression<String>, all: &Patterns, arguments: &mut Arguments) {
    match expression {
        Expression::Inline(inline) => add_inline(inline, Kind::Any, all, arguments),
        Expression::Select { selector, variants } => {
            add_inline(selector, Kind::Count, all, arguments);
            variants.iter().for_each(|variant| add_pattern(&variant.value, all, arguments));
        }
    }
}

fn add_inline(
    inline: &InlineExpression<String>,
    kind: Kind,
    all: &Patterns,
    arguments: &mut Arguments,
) {
    match inline {
        InlineExpression::VariableReference { id } => {
            let known = arguments.entry(id.name.clone()).or_insert(kind);
            if kind == Kind::Count {
                *known = kind;
            }
        }
        InlineExpression::MessageReference { id, .. } => {
            if let Some(other) = all.get(&id.name) {
                add_pattern(other, all, arguments);
            }
        }
        InlineExpression::FunctionReference { arguments: given, .. } => {
            given.positional.iter().for_each(|inner| add_inline(inner, kind, all, arguments));
        }
        InlineExpression::Placeable { expression } => add_expression(expression, all, arguments),
        _ => {}
    }
}

/// One argument is a parameter. Several are a chain of methods, each of which names its argument,
/// and only the last of which gives a `Message`.
fn write_constructor(id: &str, arguments: &Arguments, code: &mut String) -> fmt::Result {
    let (name, blank) = (identifier(id), format!("Message::new({id:?})"));
    let arguments: Vec<_> = arguments.iter().collect();
    let parameter = |kind| if kind == Kind::Count { "usize" } else { "impl Into<crate::Argument>" };
    match arguments[..] {
        [] => writeln!(code, "pub fn {name}() -> Message {{ {blank} }}"),
        [(only, &kind)] => {
            let (value, kind) = (identifier(only), parameter(kind));
            writeln!(code, "pub fn {name}({value}: {kind}) -> Message {{")?;
            writeln!(code, "{blank}.with({only:?}, {value}) }}")
        }
        [(first, _), ..] => {
            let first = format!("{name}::Needs{}", camel_case(first));
            writeln!(code, "pub fn {name}() -> {first} {{ {first}({blank}) }}")?;
            writeln!(code, "pub mod {name} {{ use crate::Message;")?;
            for (index, &(argument, &kind)) in arguments.iter().enumerate() {
                let (this, method) = (camel_case(argument), identifier(argument));
                let filled = format!("self.0.with({argument:?}, value)");
                let (next, body) = match arguments.get(index + 1) {
                    Some((next, _)) => {
                        let next = format!("Needs{}", camel_case(next));
                        (next.clone(), format!("{next}({filled})"))
                    }
                    None => ("Message".to_owned(), filled),
                };
                let kind = parameter(kind);
                writeln!(code, "#[must_use] pub struct Needs{this}(pub(super) Message);")?;
                writeln!(code, "impl Needs{this} {{")?;
                writeln!(code, "pub fn {method}(self, value: {kind}) -> {next} {{ {body} }} }}")?;
            }
            writeln!(code, "}}")
        }
    }
}

/// Raw, since an id such as `try` is a keyword.
fn identifier(id: &str) -> String {
    format!("r#{}", id.replace('-', "_"))
}

fn camel_case(id: &str) -> String {
    id.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
