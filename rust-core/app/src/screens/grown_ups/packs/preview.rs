//! A checked pack, before anything is stored.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_packs::{Text, Verdict};
use pawgram_words::{Argument, Message, msg};

use crate::play::thumbnail;
use crate::state::{Candidate, Context, Controller, Kinship, Route, title_of};
use crate::ui::{Control, Entry, Form, Image, Notice, Pager, View, ViewContext};

const LEVELS_AT_A_TIME: usize = 20;
const REMARKS_AT_A_TIME: usize = 5;
const MOST_LEVELS_NAMED: usize = 30;

pub(crate) struct PreviewPage {
    candidate: Arc<Candidate>,
    from: Route,
    /// The faults, then the levels that are unproved, then the warnings.
    remarks: Vec<Message>,
    remarks_pager: Pager,
    /// The indices of the levels that can be taken.
    sound: Vec<usize>,
    levels_pager: Pager,
    /// Of the levels in view, each with its index.
    thumbnails: Vec<(usize, Image)>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Add,
    Replace,
    TurnLevels(Pager),
    TurnRemarks(Pager),
    Cancel,
}

impl PreviewPage {
    pub(crate) fn new(candidate: Arc<Candidate>, from: Route, cx: &mut Context) -> Self {
        if let Err(problem) = &candidate.fresh {
            cx.notify(Notice::Problem(problem.clone()));
        }
        let (mut remarks, mut sound) = (Vec::from_iter(candidate.faults().cloned()), Vec::new());
        for (index, verdict) in candidate.verdicts.iter().enumerate() {
            match verdict {
                Verdict::Faulty(_) => continue,
                Verdict::Unproved(remark) => remarks.push(remark.clone()),
                Verdict::Sound { .. } => {}
            }
            sound.push(index);
        }
        remarks.extend(candidate.pack.warnings.iter().map(|warning| warning.message()));
        let mut preview = Self {
            remarks_pager: Pager::new(remarks.len(), REMARKS_AT_A_TIME),
            levels_pager: Pager::new(sound.len(), LEVELS_AT_A_TIME),
            thumbnails: Vec::new(),
            candidate,
            from,
            remarks,
            sound,
        };
        preview.draw_thumbnails();
        preview
    }

    fn draw_thumbnails(&mut self) {
        let levels = &self.candidate.pack.levels;
        let draw =
            |&index: &usize| Some((index, thumbnail(&levels[index].as_ref().ok()?.board).into()));
        self.thumbnails = self.sound[self.levels_pager.range()].iter().filter_map(draw).collect();
    }

    fn choices(&self, form: &mut Form<'_, Action>, cx: &ViewContext) {
        form.footer(Control::new("cancel", msg::cancel_work(), Action::Cancel));
        if self.candidate.fresh.is_err() {
            return;
        }
        let take = |label, action| Control::new("take", label, action).primary();
        let Some(claimant) = &self.candidate.claimant else {
            return form.footer(take(msg::take_pack(), Action::Add));
        };
        let keep_both = Control::new("keep-both", msg::keep_both(), Action::Add);
        let title = cx.translate(&claimant.title);
        let (news, choices) = match claimant.kinship {
            Kinship::Same => (msg::pack_is_here(), vec![take(msg::done(), Action::Replace)]),
            Kinship::OtherVersion => (
                msg::pack_is_new_version(title),
                vec![keep_both, take(msg::update_pack(), Action::Replace)],
            ),
            Kinship::Stranger => {
                let replace = Control::new("replace", msg::replace_pack(), Action::Replace);
                (msg::pack_id_clashes(title), vec![replace, keep_both.primary()])
            }
        };
        form.paragraph("rival", news);
        if let Some(levels) = level_names(&claimant.losses.wins, cx) {
            form.paragraph("lost-wins", msg::update_loses_wins(levels));
        }
        if let Some(levels) = level_names(&claimant.losses.levels, cx) {
            form.paragraph("lost-levels", msg::update_drops_levels(levels));
        }
        for choice in choices {
            form.footer(choice);
        }
    }

    fn level_entry(&self, index: usize, cx: &ViewContext) -> Message {
        let title =
            self.candidate.pack.levels[index].as_ref().ok().and_then(|it| it.title.as_ref());
        let name = match title {
            Some(title) => msg::numbered_level().number(index + 1).title(cx.translate(title)),
            None => msg::level_number(index + 1),
        };
        match self.candidate.verdicts[index] {
            Verdict::Sound { par: Some(par), .. } => msg::level_and_par().level(name).par(par),
            _ => name,
        }
    }
}

fn level_names(levels: &[(usize, Option<Text>)], cx: &ViewContext) -> Option<Argument> {
    let name = |(index, title): &(usize, Option<Text>)| match title {
        Some(title) => cx.translate(title),
        None => cx.say(&msg::level_number(index + 1)),
    };
    let list = levels.iter().take(MOST_LEVELS_NAMED).map(name).collect::<Vec<_>>().join(", ");
    match levels.len() {
        0 => None,
        1..=MOST_LEVELS_NAMED => Some(list.into()),
        count => Some(msg::and_more().list(list).others(count - MOST_LEVELS_NAMED).into()),
    }
}

impl Controller for PreviewPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let pack = &self.candidate.pack;
        let mut form =
            Form::with_notices("preview", cx.translate(&title_of(pack)), Action::Cancel, cx);
        if let Some(author) = &pack.author {
            form.paragraph("author", msg::pack_author(author.as_str()));
        }
        self.choices(&mut form, cx);
        let faulty = pack.levels.len() - self.sound.len();
        if faulty > 0 {
            form.heading("faulty", msg::levels_left_out(faulty));
        }
        for index in self.remarks_pager.range() {
            let entry = Entry::new(format!("remark-{}", index + 1), self.remarks[index].clone());
            form.entry(entry.picture(if index < faulty {
                Art::BadgeWarning
            } else {
                Art::BadgeThinking
            }));
        }
        self.remarks_pager.add_to(&mut form, "remarks", Action::TurnRemarks);
        if !self.sound.is_empty() {
            form.heading("sound", msg::levels_ready(self.sound.len()));
        }
        self.levels_pager.add_to(&mut form, "levels", Action::TurnLevels);
        for (index, image) in &self.thumbnails {
            let entry = Entry::new(format!("level-{}", index + 1), self.level_entry(*index, cx));
            form.entry(entry.picture(image.clone()));
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let chosen = match action {
            Action::Add => self.candidate.fresh.as_ref().ok(),
            Action::Replace => {
                self.candidate.claimant.as_ref().map(|claimant| &claimant.replacement)
            }
            Action::TurnLevels(pager) => {
                self.levels_pager = pager;
                return self.draw_thumbnails();
            }
            Action::TurnRemarks(pager) => return self.remarks_pager = pager,
            Action::Cancel => return self.back(cx),
        };
        // The school may have installed a pack meanwhile, and then the question is a different one.
        let now = Candidate::clone(&self.candidate).placed(cx.store());
        if (&now.fresh, &now.claimant) != (&self.candidate.fresh, &self.candidate.claimant) {
            cx.go(Route::Preview { candidate: Arc::new(now), from: Box::new(self.from.clone()) });
        } else if let Some(pack) = chosen {
            cx.library.install(pack, cx.store());
            let title = cx.translate(&title_of(&self.candidate.pack));
            let onward = match self.from {
                Route::Catalogue { .. } => Route::catalogue(),
                _ => Route::Packs,
            };
            cx.go_with_notice(onward, Notice::Done(msg::pack_added(title)));
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.from.clone());
    }
}
