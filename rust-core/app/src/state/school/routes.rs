//! The classroom's routes.

use std::sync::Arc;

use pawgram_classroom::library::{Plan, Unit};
use pawgram_classroom::{ClassCode, ClassId, PupilId, Work};

use crate::state::ids::PackId;
use crate::state::importing::{Batch, ImportSource};
use crate::state::results::Sheet;

/// Behind the gate.
#[derive(Clone)]
pub(crate) enum TeachingRoute {
    /// Makes a class or, given one, adds to it.
    AddPupils(Option<ClassId>),
    Class(ClassId),
    /// The class's page, which goes on to a code once that is made.
    Show(ClassId, Shown),
    Pupils(ClassId),
    Pupil(ClassId, PupilId),
    ChoosePack(ClassId),
    /// With the plan that is being shortened, if there is one.
    ChooseLevels(ClassId, PackId, Option<(&'static Unit, &'static Plan)>),
    /// The same, with the levels chosen that the class has not had of this plan. It leads back to the route.
    ChooseRest(ClassId, (&'static Unit, &'static Plan), Box<Self>),
    /// The same, with this lesson's levels chosen and a few more.
    ChooseMore(LessonTable),
    Collect(ClassId),
    Table(LessonTable),
    /// The same, which goes on to this pupil's cards once it has been read.
    WorkOf(LessonTable, PupilId),
    /// One pupil's cards, as a sheet of one row, at the page with this one of its cells.
    Cell(LessonTable, Arc<Sheet>, usize),
    /// Saying whose the results by device are.
    Claims(ClassId),
    YearEnd(ClassId),
    /// Choosing this tablet's number, with a code that holds the register.
    Join(Arc<ClassCode>),
    /// A class that this tablet has joined.
    Tablet(ClassId),
}

/// A class's results in one lesson's work.
#[derive(Clone)]
pub(crate) struct LessonTable {
    pub(crate) class: ClassId,
    pub(crate) work: Arc<Work>,
    pub(crate) opened_from: TableOpener,
    /// She has opened a mark, and comes back to where it was.
    pub(crate) is_at_marks: bool,
}

/// Where going back from a class's results leads.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TableOpener {
    Class,
    Home,
    GrownUps,
    DeviceResults,
}

impl LessonTable {
    pub(crate) fn of(class: ClassId, work: impl Into<Arc<Work>>) -> Self {
        Self { class, work: work.into(), opened_from: TableOpener::Class, is_at_marks: false }
    }
}

/// Which of a class's codes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shown {
    Join,
    Lesson,
    /// The lesson's, which this device takes itself.
    LessonHere,
    Pack,
    EndLesson,
}

/// For the children at a tablet that has joined a class.
#[derive(Clone)]
pub(crate) enum LessonRoute {
    /// The lesson's levels, or whatever must be settled before them.
    Levels,
    Who,
    HandIn,
    Read(ImportSource),
    Take(Arc<Batch>),
}
