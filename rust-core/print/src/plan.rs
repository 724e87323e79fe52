use maud::{Markup, html};
use pawgram_classroom::library::{Plan, Unit};
use pawgram_packs::{AnyLevel, Pack, PackLevel, Text};
use pawgram_words::{Message, msg};

use crate::sheet::Sheet;
use crate::{art, board};

/// One page, for the teacher's desk. `pack` holds the lesson's levels alone.
pub fn lesson_plan(unit: &Unit, plan: &Plan, pack: &Pack, language: &str) -> String {
    let sheet = Sheet::new(language);
    let part = |heading: Message, text: &Text| html! { h2 { (sheet.say(heading)) } p { (sheet.translate(text)) } };
    let title = sheet.translate(&plan.title);
    let body = html! {
        section.page.plan {
            header {
                (sheet.art.icon(art::FACES[0]))
                h1 { (title) }
                span { (sheet.translate(&unit.title)) br; (sheet.say(msg::ages().from(unit.ages.0).to(unit.ages.1))) }
            }
            (part(msg::plan_objective(), &plan.objective))
            (part(msg::plan_starter(), &plan.starter))
            h2 { (sheet.say(msg::plan_levels())) }
            @for step in sheet.say(msg::plan_at_tablets()).lines() { p { (step) } }
            div.levels { @for (number, level) in (1..).zip(pack.levels.iter().flatten()) { (figure(number, level, &sheet)) } }
            (part(msg::plan_watch_for(), &plan.watch_for))
            (part(msg::plan_closing(), &plan.closing))
            h2 { (sheet.say(msg::plan_standards())) }
            @for standard in plan.standards() {
                p.note { b { bdi { (sheet.say(standard.name())) } } " " (sheet.translate(&standard.gist)) }
            }
            p.note.last { (sheet.say(msg::not_covered())) " " (sheet.say(msg::library_is_model_made())) }
        }
    };
    sheet.document(&title, include_str!("plan.css"), &body)
}

fn figure(number: usize, level: &PackLevel, sheet: &Sheet<'_>) -> Markup {
    html! {
        figure {
            @match &level.board {
                AnyLevel::Turtles(level) => (board::turtles(&sheet.art, level, &[])),
                AnyLevel::Mice(level) => (board::mice(&sheet.art, level, None)),
            }
            figcaption.note { (number) ". " @if let Some(title) = &level.title { (sheet.translate(title)) } }
        }
    }
}
