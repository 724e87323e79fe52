### The teachers' library, a pack's page, and printing.

library = Library of lessons and packs
library-about = All of this is on every device that has Pawgram, and needs no network. Tap a lesson for its plan, its worksheets, and to start it.
library-is-model-made = The levels, plans and translations are made by an AI model, and have not been tried in a classroom.
not-covered = These standards also ask for variables and events, which Pawgram does not teach.
ages = Ages { $from } to { $to }
library-unit = { $ages }: { $title }
library-packs = { $ages }: packs
library-pack = { $topic } · { $ages }
topic-sequences = Sequences
topic-left-and-right = Left and right
topic-debugging = Debugging
topic-predicting = Predicting
topic-loops = Loops
topic-conditions = Conditions
topic-functions = Functions
topic-letters = Letters
topic-numbers = Numbers
topic-together = Playing together

## A lesson's plan

plan-objective = Objective
plan-starter = Starter, without tablets (10 minutes)
plan-levels = On the tablets (25 minutes)
plan-watch-for = What to watch for
plan-closing = Closing talk (5 minutes)
plan-standards = Standards that it serves
standard-csta = CSTA 2017, { $id }
standard-england = England, key stage { $stage }, point { $point }
start-with = Start the whole lesson with { $class }
make-class-to-start = Make a class first
class-made-for-lesson = The class is made, with { $pupils }. You can start the lesson now.

## A pack's page

tap-a-level = Tap a level to play it or see its answer.
play-level = Play it
see-answer = See the answer
the-answer = The answer
open-level = Open the level
let-try-again = Let { $name } try again
where-cards-lead = Where { $name }'s cards lead
where-it-goes-wrong = Where it goes wrong
where-it-went-wrong = Where the earlier try went wrong
turtle-before-card = The turtle is shown just before card { $card }.
run-answer = Lay the answer on the board
answer-unknown = No answer was found in the time that there is.
answer-stops-at = The turtle stops here: { $square }, counted from the top left.
add-to-map = Add it to this device's map
add-to-map-about = For playing freely. A lesson does not need this.
copy-and-edit = Copy and edit this pack
copy-of = { $title } (copy)
word-save = Save

## Links

# It stands above a link in a mail or a chat.
how-to-paste = This is for the Pawgram app. If you cannot tap the link, copy this whole message. In Pawgram choose For grown-ups, Level packs, Add a pack, and paste it there.
download-onedrive = Links of a personal OneDrive cannot work, however the file is shared: OneDrive gives files only to a browser. Download it there and import the file, or have it sent as a file.
download-sharepoint = SharePoint or the school's OneDrive did not give the file. Only a link to one file, of the kind "Anyone with the link", can work, and many schools switch that kind off. Download it in a browser and import the file.
download-google-page = This kind of Google link is a page or a folder, and cannot work however it is shared. Use the link of the pack's own file in Drive, or download the file and import it.

## Printing

print-heading = Print
preparing-print = Making the pages…
print-worksheets = Print worksheets
print-plan = Print the plan
print-floor-cards = Print floor cards
worksheets-of = Worksheets { $title }
worksheets-cut = Only the first { $limit } levels are printed.
floor-cards = Floor cards
floor-cards-about = Large cards for programming each other, two to a page.
name-cards = Name cards
name-cards-about = Each pupil's name with the picture to tap.
certificate = Certificate
certificates = Certificates
certificates-about = Tap a player to print a certificate of how far they have come in the course.
class-certificates-about = A page for each pupil, with the number of levels solved.
certificate-date = Date
certificate-signed = Signed
# These follow the child's name, on a line of their own.
deed-levels = { $count ->
    [0] is learning to program with Pawgram.
    [one] has programmed the way through a level of Pawgram.
   *[other] has programmed the way through { $count } levels of Pawgram.
}
deed-course = has finished the whole course of Turtle Trails. Stars won: { $stars }.
print-answers = Print their answers
library-not-covered = Each lesson names its standards, of CSTA 2017 and of England. Pawgram does not teach variables or events.
plan-before = Before the lesson
plan-one-tablet = With only this tablet, there is nothing to scan: the children take turns on it, and "Show my teacher" opens your results. For short turns, choose two or three levels.
plan-printing = Print the floor cards, and worksheets for those who wait or finish early. With no printer, draw the cards on paper.
plan-before-steps =
    • Once a year, make your class and choose "Set up the tablets" on its page, under The class. Each tablet then has "Scan the lesson" on its home page.
    • { plan-printing }
    • Start the lesson here when you are ready: its code keeps working until you end it or start another.
-plan-cards-and-paw =
    • The pink card turns left and the blue one right, like the marks on the animal. Puddles can be walked through.
    • A child who is stuck has a golden paw beside her board.
plan-taking-turns =
    • Play the first level together, where all can see. Then pass the tablet on, a few minutes each, while the others use floor cards or worksheets.
    { -plan-cards-and-paw }
plan-at-tablets =
    • Play the first level together. Then in each pair one explains and the other lays the cards, and they swap at each level.
    { -plan-cards-and-paw }
    • At the end they tap "Show my teacher", and you choose "Collect the results".
answers-of = Answers { $title }
show-code-to = Show this lesson's code to { $class }
start-again-with = Start this lesson afresh with { $class }
start-with-fewer = Start a shorter lesson with { $class }
