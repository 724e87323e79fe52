//! Builds the classroom's screens. Each is `None` if its class or its lesson has gone.

use super::host::{Hosted, host};
use crate::screens::lesson::{HandInPage, LevelsPage, NumberPage, ScanPage, WhoPage};
use crate::screens::results::PupilPage;
use crate::screens::teaching::{
    AddPupilsPage, ChooseLevelsPage, ChoosePackPage, ClaimsPage, ClassPage, CollectPage,
    EditPupilPage, JoinPage, PupilsPage, TablePage, TabletPage, YearEndPage,
};
use crate::state::in_lesson::{self, PackState};
use crate::state::{Context, LessonRoute, PackId, Route, TeachingRoute, collect_own, teacher};

pub(super) fn teaching_page(route: TeachingRoute, cx: &mut Context) -> Option<Box<dyn Hosted>> {
    let class = |id| {
        collect_own(id, cx);
        teacher::class(id, cx.store())
    };
    Some(match route {
        TeachingRoute::AddPupils(id) => host(AddPupilsPage::new(id.and_then(class), None)),

        TeachingRoute::Class(id) => host(ClassPage::new(class(id)?, None, cx)),
        TeachingRoute::Show(id, shown) => host(ClassPage::new(class(id)?, Some(shown), cx)),
        TeachingRoute::Pupils(id) => host(PupilsPage::new(class(id)?)),
        TeachingRoute::Pupil(id, pupil) => host(EditPupilPage::new(class(id)?, pupil)?),
        TeachingRoute::ChoosePack(id) => host(ChoosePackPage::new(class(id)?, cx)),
        TeachingRoute::ChooseLevels(id, pack, plan) => {
            host(ChooseLevelsPage::new(class(id)?, cx.world(&pack)?, plan, cx))
        }
        TeachingRoute::ChooseRest(id, plan, back) => {
            let world = cx.world(&PackId::new(&plan.1.pack))?;
            host(ChooseLevelsPage::going_on_with(
                Some(plan),
                class(id)?,
                world,
                Route::Teaching(*back),
                cx,
            ))
        }
        TeachingRoute::ChooseMore(table) => {
            let world = cx.world(&PackId::new(&table.work.pack))?;
            host(ChooseLevelsPage::adding_to(class(table.class)?, world, table))
        }
        TeachingRoute::Collect(id) => host(CollectPage::new(&class(id)?, cx)),
        TeachingRoute::Table(table) => host(TablePage::new(class(table.class)?, table, None, cx)),
        TeachingRoute::WorkOf(table, pupil) => {
            host(TablePage::new(class(table.class)?, table, Some(pupil), cx))
        }
        TeachingRoute::Cell(table, sheet, attempt) => {
            host(PupilPage::in_table(sheet, attempt, table, cx)?)
        }
        TeachingRoute::Claims(id) => host(ClaimsPage::new(class(id)?, cx)),
        TeachingRoute::YearEnd(id) => host(YearEndPage::new(class(id)?)),
        TeachingRoute::Join(code) => host(JoinPage::new(code, cx)?),
        TeachingRoute::Tablet(id) => host(TabletPage::new(cx.joined.get(id)?.clone())),
    })
}

pub(super) fn lesson_page(route: LessonRoute, cx: &mut Context) -> Option<Box<dyn Hosted>> {
    let running = cx.joined.running().map(|(class, lesson)| (class.clone(), lesson.clone()));
    Some(match route {
        LessonRoute::Read(source) => host(ScanPage::reading(source, cx)),
        LessonRoute::Take(batch) => host(ScanPage::taking(&batch, cx)),
        LessonRoute::HandIn => host(HandInPage::new(cx)?),
        LessonRoute::Who => host(WhoPage::new(&running?.0, cx)),
        LessonRoute::Levels => {
            let (class, lesson) = running?;
            match in_lesson::pack_state(&lesson, cx) {
                _ if class.number().is_none() => host(NumberPage::new(&class, cx)),
                pack if class.present().is_empty() && pack != PackState::Missing => {
                    host(WhoPage::new(&class, cx))
                }
                pack => host(LevelsPage::new(class, lesson, pack, cx)),
            }
        }
    })
}
