### A class of pupils on shared tablets, and the gate's PIN.

menu-teaching = Teaching
menu-device = This device
word-add = Add
word-make = Make the class

## The children's side, which is spoken too

scan-lesson = Scan the lesson
scan-pack = Scan the pack's code
show-my-teacher = Show my teacher
who-are-you = Who are you?
who-are-you-spoken = Who are you? Everybody at this tablet, tap your own picture. Then tap the green tick.
tap-own-picture = Tap your picture. A pair taps both.
thats-us = Ready!
which-tablet = Which number is this tablet?
lesson-choose-level = Choose a level!
lesson-all-done = You have solved them all! Show your teacher.
all-done-pass-on = You have solved them all! Pass the tablet on, or show your teacher.
lesson-level = { $level }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
lesson-needs-pack = This tablet does not have these levels yet. Ask your teacher to show the pack's code, and scan it.
lesson-has-new-pack = Your teacher has another version of these levels. Ask for the pack's code, or play these.
lesson-pack-refused = The lesson's pack cannot be put on this tablet. Please ask your teacher.
hold-it-up = Hold this up for your teacher's camera.
lesson-is-over = That lesson has ended on this tablet. Please ask your teacher.
lesson-ended = The lesson is over. Well done!
lesson-ended-results-kept = The lesson is over. Its results are kept with the class, under "{ grown-ups }".
pupils-are-elsewhere = Your pupils are kept with their class, under "{ grown-ups }". They choose their pictures when a lesson starts.
code-of-other-class = That code is from another class. Please ask your teacher.
code-for-teacher = That is another tablet's code. Scan the one that your teacher shows.
code-needs-grown-up = That is not a lesson's code. Please ask your teacher.
scan-lesson-first = Scan the lesson's code first, and then the pack's.
already-joined = This tablet is in { $class } already. Scan a lesson's code to start.

## Codes

code-is-foreign = There is a QR code in this picture, but it is not one of Pawgram's.
set-unfinished = This is a set of { $count } codes. Read so far: { $read }. Still to scan: { $missing }.
next-code = Code { $number } of { $count }: show the next
link-for-app = This code is for the Pawgram app. Scan or open it there.

## Classes

classes-taught = Classes that you teach
classes-joined = This tablet
joining-about = To put this tablet in a class, scan the code that "Set up the tablets" shows on the teacher's device. Any lesson's code works too.
without-a-class = Without a class
results-by-device = Results by device
results-by-device-about = From devices with players of their own. Scan or import them above.
new-class = New class
my-class = My class
class-name = The class's name
tablet-count = How many tablets the pupils use
tablets-range = Type a number of tablets from 1 to { $limit }, or leave it empty for one to each pair.
tablet-number = Tablet { $number }
too-many-classes = A device has at most { $limit } classes. End the year of one first.
names-label = The pupils' names
names-about = Type or paste one name a line, or paste columns from a spreadsheet. Headings and numbers are left out. The children see these names, so first names are often best.
import-register = Import a register (CSV or text)
names-found = Names found: { $count }. Check them below.
register-empty = No names were found. Type or paste one name a line.
register-not-text = This is not a text or CSV file. In your spreadsheet, save it as "CSV UTF-8", or copy the names and paste them.
register-code-page = The letters in this file cannot be read, because it is in an old encoding. Save it as "CSV UTF-8", or copy the names and paste them.
register-too-long = That makes { $count } names, and a class has at most { $limit }. Nothing has changed.
pupil-count = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
pupils-and-pictures = { $pupils }. Each has been given a picture, which you can change here.
class-made = The class is made, with { $pupils }. Next, set up the tablets. To play on this one alone, just start a lesson.
class-made-for-one = The class is made, with { $pupils }. Do the children use this tablet, or another?
the-year = The year
pupils = Pupils
pupils-about = A tablet learns of changes when it scans a lesson's code. Scanning today's code again will do.
add-pupils = Add pupils
pupils-added = { $count ->
    [0] All of these are in the class already.
    [one] { $count } pupil is added.
   *[other] { $count } pupils are added.
}
pupil-name = Name
save-marks-first = Save the marks first
erase-pupil-question = Erase { $name } for good? The name and the marks leave this device and every later backup, and each tablet at its next lesson. This cannot be undone.
pupil-erased = The pupil is erased.

## Setting up the tablets

set-up-tablets = Set up the tablets
set-up-tablets-about = Once a year: each tablet scans this code, and picks its number.
set-up-if-another = Only needed if the children are to use another tablet.
join-title = Join { $class }
join-note = On each tablet, choose "For grown-ups" (the cog), "The class", "Scan a QR code with the camera".
which-tablet-about = Give each tablet a number of its own, and write it on the back.
extra-tablet = It is the teacher's own: add it as tablet { $number }
joined = This is now { $tablet } of { $class }.
tablet-of-class = { $tablet } of { $class }
join-first = This tablet is not in that class. Scan the code from the teacher's "Set up the tablets" first.
leave-class = Leave the class and erase it here
leave-class-question = Erase { $class } from this tablet? The names go for good, and so does any work that the teacher has not collected.
hand-in = Hand in the results
hand-in-first = Hand in first
hand-in-note = As a code, a file or a link. They hold no names.

## Lessons

start-lesson = Start a lesson
start-lesson-about = Choose the levels, and show one code.
start-lesson-here-about = Choose the levels, and pass this tablet to the children.
start-this-lesson = Start the lesson
add-these-levels = Go on with these levels
levels-chosen = Tap a level to put it in or leave it out. Chosen: { $count } of { $all }.
was-in-lesson = (set before)
still-stuck = (still stuck: { $who })
is-in-lesson = (in the lesson)
choose-all = All
choose-none = None
dated-lesson = { $date } · { $title }
earlier-lessons = Earlier lessons
no-lesson-yet = No lesson has been started yet.
lesson-pack-gone = This lesson's levels are no longer on this device. Add the pack again, or start another lesson.
show-lesson-code = Show the lesson's code
show-lesson-code-about = A tablet is in the lesson for three hours from when it scans this.
play-lesson-here = Play it on this tablet
or-scan-on-another = Or, if the children have another tablet:
use-this-tablet = The children use this tablet
with-another-tablet = If the children use another tablet
play-lesson-here-about = The children take turns here, and you see their results here too.
lesson-title = Lesson: { $title }
lesson-note = Children: tap "Scan the lesson", and take a photo of this code. A tablet that is not in the class yet scans it under For grown-ups, The class.
show-pack-code = Show the pack's code
show-pack-code-about = For tablets that ask for the pack.
pack-title = Pack: { $title }
pack-note = Children: tap "Scan the pack's code", and take a photo of this code.
end-lesson = End the lesson
end-lesson-about = A code that gives the tablets back to free play. After three hours they do that by themselves.
lesson-results-elsewhere = The results of this class's lessons
end-lesson-here-about = Gives this tablet back to free play. The results are kept.
scan-code-note = On each tablet, tap the green camera, and take a photo of this code.
end-lesson-note = To go on after that, start a lesson again.
end-lesson-here = End the lesson on this tablet
show-ending-code = Show the code that ends the lesson
lesson-ended-for-teacher = You have ended the lesson on this device. Any other tablet goes on until it scans this code.
lesson-ended-here = The lesson has ended on this tablet.

## Collecting

collect-results = Collect the results
collect-about = The children tap "Show my teacher". Photograph up to six tablets at a time, with each code whole and sharp.
take-photo = Take a photo
next-photo = Take the next photo
tally = Tablets collected: { $taken } of { $tablets }
tally-missing = { $tally }; missing { $missing }
hand-ins-taken = Taken in: { $tablets }.
hand-in-of-other-class = One of these is from a class that is not taught on this device, and is left out.
code-for-tablets = This is a code for the tablets. Photograph the ones that the children show.

## Seeing the class

see-class = See the results
open-class = Manage the class and its lesson
see-class-about = Who has solved what, and who is stuck.
nothing-handed-in = Nothing has been handed in for these levels yet.
table-cell = { $name }, level { $level }: { $mark }
mark-with-stars = { $mark }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
table-key = A dash: not tried.
key-heading = What the marks mean
key-solved = Solved, with the number of stars
key-stars = On most levels, 3 is for the fewest cards that win, 2 for up to one and a half times as many, and 1 for more.
table-tap = Tap a name or a mark to see the cards.
total-solved = Total solved
total-stuck = Total stuck
table-key-got-through = Solved after being stuck
table-key-other-version = An asterisk: played on another version of the level, so it cannot be replayed here.
advice-stuck = { $count ->
    [one] { $count } is stuck on level { $level }
   *[other] { $count } are stuck on level { $level }
}
advice-alone = { $stuck }.
# The slip is one of the messages below.
advice-with-slip = { $stuck }; { $slip }.
slip-wrong-turn = { $count ->
    [one] { $count } turns the wrong way at card { $card }
   *[other] { $count } of them turn the wrong way at card { $card }
}
slip-wrong-count = { $count ->
    [one] { $count } repeats too often or too seldom at card { $card }
   *[other] { $count } of them repeat too often or too seldom at card { $card }
}
slip-no-laser = { $count ->
    [one] { $count } forgets the laser at card { $card }
   *[other] { $count } of them forget the laser at card { $card }
}
slip-no-turn = { $count ->
    [one] { $count } misses a turn at card { $card }
   *[other] { $count } of them miss a turn at card { $card }
}
slip-step-too-many = { $count ->
    [one] { $count } takes a step too many at card { $card }
   *[other] { $count } of them take a step too many at card { $card }
}
slip-step-too-few = { $count ->
    [one] { $count } lacks a step at card { $card }
   *[other] { $count } of them lack a step at card { $card }
}
slip-stops-short = { $count ->
    [one] { $count } stops too early
   *[other] { $count } of them stop too early
}
slip-long-way = { $count ->
    [one] { $count } goes a long way round
   *[other] { $count } of them go a long way round
}
slip-in-function = { $count ->
    [one] { $count } goes wrong at the frog's card { $card }
   *[other] { $count } of them go wrong at the frog's card { $card }
}
slip-other = { $count ->
    [one] { $count } goes wrong at card { $card }
   *[other] { $count } of them go wrong at card { $card }
}
save-mark-book = Save the mark book
mark-book-about = A spreadsheet (CSV) with a row for each pupil.
mark-book-file-name = Pawgram mark book { $name }
book-pupil = Pupil
book-solved = Solved
book-last-lesson = Last lesson
book-date = { $level } (date)
claims-about = Say which pupil each player is, and that player's results count as the pupil's.
claim-by-name = Match them by name
claim-nobody = Nobody in this class
claimed-as = Counts as { $name }

## The year's end

end-year = End the year
end-year-about = Save the marks, and erase the class everywhere.
end-year-steps = Do these in order. Erasing is for good.
erase-on-tablets = Erase the class from the tablets
end-year-note = A tablet that scans this code erases the class, with any work that you have not collected.
erase-here = Erase the class from this device
erase-here-about = After this, its codes can no longer be shown.
erase-class-question = Erase { $class } for good? The names and the marks leave this device and every later backup. This cannot be undone.
class-erased = { $class } is erased from this device.

## The gate

gate-pin = What is the PIN?
gate-pin-label = PIN
gate-wrong-pin = That was not the PIN.
gate-shut = Too many wrong answers. Try again in { $time }.
pin-title = PIN for this gate
choose-a-pin = Choose a PIN
choose-a-pin-about = It takes the place of the sum, which older children can do. It is quicker, too.
pin-after-sum = Then choose a PIN, to skip the sum next time
pin-about = An older child can do the sum. With a PIN, the gate asks for that instead. If you forget it, the gate can go back to the sum after { $days } days, and nothing is lost.
pin-new = New PIN
pin-again = The same again
pin-set = Set the PIN
pin-remove = Go back to the sum
pin-length = A PIN has { $least } to { $most } digits.
pin-differs = The two PINs are not the same.
pin-is-set = The PIN is set.
pin-is-removed = The gate asks a sum again.
pin-forgotten = I have forgotten the PIN
pin-lift = Start the wait
pin-lift-question = The gate can go back to a sum after { $days } days. Until then the home page says so, and the right PIN calls it off. Nothing is lost.
pin-going = For grown-ups: somebody said that the PIN is forgotten. Days until it is removed: { $days }. Enter it to keep it.
pin-gone = For grown-ups: the PIN was said to be forgotten, and has been removed.

## The command line

report-mixed = A class's codes and results by device cannot go in one report. Give one kind at a time.
report-no-register = These hand-ins hold no names. Add the file of a lesson's code, or of the code that sets up the tablets.
report-two-classes = These files are from more than one class. Give one class at a time.
the-plan = The lesson's plan
erase-from-tablets = This code erases { $class }
no-work-from = Nothing yet from: { $names }.
advice-with-names = { $advice } ({ $names })
book-stars = { $level } (stars)
first-slip-at = The first thing to mend is at card { $card }.
first-slip-in-function = The first thing to mend is at the frog's card { $card }.
first-slip-short = These cards are right so far, but stop too early.
first-slip-long-way = From card { $card } on, these cards go a long way round.
replay-of = { $name } laid these cards. Run them to see what happens.
first-slip-step-too-few = A step is missing before card { $card }.
first-slip-step-too-many = Card { $card } is a step too many.
first-slip-no-turn = A turn is missing before card { $card }.
first-slip-no-laser = The laser is missing before card { $card }.
first-slip-wrong-turn = Card { $card } turns the wrong way.
advice-for-one = { $name } is stuck on level { $level }. { $slip }
cards-given = The cards that the level starts with:
not-collected = Not collected yet: { $tablets }. If anybody played there, that work is not here yet.
only-this-tablets-work = This is the work done on this tablet. If other tablets were used, collect their results too.
slip-early-turn = { $count ->
    [one] { $count } turns too early at card { $card }
   *[other] { $count } of them turn too early at card { $card }
}
first-slip-early-turn = Card { $card } turns too early: a step comes first.
first-slip-needless-turn = Card { $card } is a turn too many.
other-pictures = Choose another picture
collect-before-ending = Not collected yet: { $tablets }. Any work there is kept, and you can still collect it.
lesson-has-ended = You have shown this code. Show it again for any tablet that missed it.
ended-lesson = { $lesson } (ended)
day-of-year = { $day } { $month }
advice-all-alike = { $stuck }, with the same slip. { $slip }
january = January
february = February
march = March
april = April
may = May
june = June
july = July
august = August
september = September
october = October
november = November
december = December
start-lesson-again = Carry on with this lesson
marks-stay = If you carry on with this lesson, these marks are kept.
start-lesson-again-about = Its old code no longer works. This makes a new one, and the stars are kept.
same-levels-again = The same levels again. Their marks are kept.
first-slip-spins = These cards only turn round on the spot. A turn card does not move the animal.
slip-spins = { $count ->
    [one] { $count } turns round on the spot
   *[other] { $count } of them turn round on the spot
}
three-at-most = Only three can share a tablet
end-lesson-question = End the lesson? If there is work on the tablets that you have not collected, collect it first.
end-lesson-anyway = End the lesson now? You can carry on with it later.
solved-with = Solved together with { $names }.
as-a-pair = { $name } with { $names }
tried-with = Tried together with { $names }.
was-stuck = Was stuck at first.
the-others = How far the others are
help-counts-as-hint = The number of hints includes any help from a grown-up. Hints cost no stars.
mark-after-stuck = { $mark }, after being stuck
mark-in-company = { $mark } (in a team)
cards-when-stuck = The cards when the child was stuck:
got-through = Stuck at first, but got through: { $names }.
practice-for = A class lesson that would help { $names }: { $title }
not-finished-yet = Not finished yet: { $names }.
name-and-solved = { $name } ({ $solved } of { $all })
nobody-is-stuck = Nobody is stuck.
marks-from-before = Nothing has been collected in this lesson yet. These marks are from earlier ones.
marks-include-earlier = Some of these levels were set before. Their marks include that work.
ready-for-more = Solved them all with ease, and ready for more: { $names }.
taught-on = Taught on { $date }.
taught-in-part = Partly taught on { $date }: { $count } of { $all } levels.
see-work-of = See the latest work of { $name }
solved-with-hints = Solved with hints or a grown-up: { $names }.
solved-the-long-way = Solved, but with far more cards than needed: { $names }.
name-and-levels = { $name } ({ $count ->
    [one] level
   *[other] levels
} { $levels })
remedy-face-the-way = Try this: stand up and face the way that the animal does. Must it turn towards your left hand or your right? The pink card turns it to its pink side, and the blue card to its blue side.
remedy-walk-it = Try this: stand up and act out the way. When do you step, and when do you turn?
parts-from-answer = From card { $place } on, these cards differ from the answer below.
red-face-marks = The red face marks card { $card }.
remedy-count-steps = Try this: hop a finger along the way, and count the steps aloud.
remedy-trace-the-way = Try this: before any card is laid, trace the shortest way with a finger, and say where it turns.
remedy-count-passes = Try this: see how far one repeat goes, and count how many it takes to get there.
remedy-find-the-ice = Try this: ask what stands in the way, and which card clears it.
remedy-step-through = Try this: go through the cards one at a time, and ask first what each will do.
see-cards-of = See { $name }’s cards in "{ $level }"
slip-when-stuck = An earlier try went wrong. { $slip }
next-lesson = Their next lesson: { $title }
rest-of-lesson = Next lesson: the levels that were left out
rest-is-chosen = New levels, and any on which somebody is still stuck.
rest-of-lesson-about = { rest-is-chosen } These results stay under "{ $heading }".
more-levels-for = Add levels to this lesson, to keep { $names } going
more-levels-about = The whole class sees them, after the present ones. All results are kept.
worksheets-meanwhile = Print worksheets, for work away from the tablet
worksheets-are-new = They have the next levels, which are not in this lesson.
back-to-children = Back to the children
stay-with-levels = Next step: stay with these levels, since some pupils still need practice.
give-more-time = Next step: give the class more time with these levels.
whole-class = The class as a whole
who-needs-help = Who needs help
key-stuck = A pupil is stuck if a level is not solved after three bumps, spins or failed runs, a long detour, or the last hint.
levels-at-most = A lesson has at most { $limit } levels.
change-pupils = Change pupils
no-work-from-many = Pupils with no work yet: { $count } of { $all }.
joining-as-only-tablet = This tablet will get the pupils' names, and this class's lessons.
cards-run-from-left = Cards play from left to right: card 1 is on the left.
pass-tablet-on = Next child’s turn
turn-is-no-step = Many expect a turn card to take a step too, but it only turns.
first-slip-too-few-passes = Card { $card } repeats too few times.
first-slip-too-many-passes = Card { $card } repeats too many times.
first-slip-no-repeat = There is no repeat yet, and this level allows only a few cards.
first-slip-turn-in-repeat = The turn at card { $card } is inside the repeat, so it happens every time. It belongs outside.
remedy-say-each-pass = Try this: say the cards inside the repeat aloud, twice through, and follow them with a finger on the board.
slip-no-repeat = { $count ->
    [one] { $count } uses no repeat
   *[other] { $count } of them use no repeat
}
slip-turn-in-repeat = { $count ->
    [one] { $count } has a turn inside the repeat
   *[other] { $count } of them have a turn inside the repeat
}
gate-show-teacher = Take the tablet to your teacher.
for-the-teacher = For the teacher: { $question }
pupils-and-stars = { $names }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
