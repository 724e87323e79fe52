//! What a tablet does in a class: joining it, and taking its codes.

use pawgram_classroom::{ClassCode, ClassId, JoinedClass, MOST_CLASSES, Register};
use pawgram_words::{Message, msg};

use super::in_lesson::{erase_lesson_players, seat_player};
use crate::state::context::Context;

/// With no number, the children are asked for it at their first lesson.
pub(crate) fn join(
    register: Register,
    number: Option<u8>,
    cx: &mut Context,
) -> Result<(), Message> {
    let id = register.id;
    let known = cx.joined.get(id).cloned();
    if known.is_none() && cx.joined.all().len() >= MOST_CLASSES {
        return Err(msg::too_many_classes(MOST_CLASSES));
    }
    let mut class = known.unwrap_or_else(|| JoinedClass::new(register.clone()));
    class.update_register(register);
    if let Some(number) = number {
        class.set_number(number);
    }
    let (joined, store) = cx.joined_and_store();
    joined.put(class, store);
    cx.change_device(|device| _ = device.left_classes.remove(&id.0));
    Ok(())
}

/// Erases all that the tablet has of the class.
pub(crate) fn leave(class: ClassId, cx: &mut Context) {
    let (joined, store) = cx.joined_and_store();
    joined.erase(class, store);
    cx.change_device(|device| _ = device.left_classes.insert(class.0));
    seat_player(cx);
    if cx.joined.running().is_none() {
        erase_lesson_players(cx);
    }
}

/// Whether it needs no gate: it is the teacher's, and of a class that this tablet has joined.
pub(crate) fn accepts(code: &ClassCode, cx: &Context) -> bool {
    cx.joined.get(code.class()).is_some() && !matches!(code, ClassCode::HandIn(_))
}

/// Gives any news. A pack is the caller's to check and install.
pub(crate) fn take(code: ClassCode, cx: &mut Context) -> Result<Option<Message>, Message> {
    let (id, now) = (code.class(), cx.now());
    let name = cx.joined.get(id).ok_or_else(msg::code_of_other_class)?.register().name.clone();
    match code {
        ClassCode::Join(register) => {
            cx.change_joined(id, |class| class.update_register(register));
            Ok(Some(msg::already_joined(name)))
        }
        ClassCode::Lesson(register, lesson) => {
            let is_new = cx
                .change_joined(id, |class| class.take_lesson(register, lesson, now))
                .transpose()?;
            let others: Vec<ClassId> = cx
                .joined
                .all()
                .iter()
                .map(|it| it.register().id)
                .filter(|&other| other != id)
                .collect();
            for other in others {
                _ = cx.change_joined(other, JoinedClass::stop);
            }
            seat_player(cx);
            if is_new == Some(true) {
                erase_lesson_players(cx);
            }
            Ok(None)
        }
        ClassCode::EndLesson(_, began) => {
            cx.change_joined(id, |class| class.end(began)).transpose()?;
            Ok(Some(msg::lesson_ended()))
        }
        ClassCode::EndYear(_) => {
            leave(id, cx);
            Ok(Some(msg::class_erased(name)))
        }
        ClassCode::Pack(..) => Ok(None),
        ClassCode::HandIn(_) => Err(msg::code_for_teacher()),
    }
}

pub(crate) fn end_lesson(cx: &mut Context) {
    if let Some((id, began)) =
        cx.joined.running().map(|(class, lesson)| (class.register().id, lesson.began))
    {
        cx.change_joined(id, |class| class.end(began));
    }
}
