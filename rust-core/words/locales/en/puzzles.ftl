### Mending, predicting, mazes and mats.

## Faults in a pack, and the command line

start-without-task = it has a "start" but no "task". Add "task": "mend" or "task": "predict".
start-arrives = "start" already arrives on the jewel, so there is nothing to mend.
start-never-stops = "start" never stops. In a predicting level it may not use U, or run for thousands of steps.
jewel-in-prediction = a predicting level has no jewel. Take it away.
key-in-prediction = a predicting level has no "{ $key }". Leave it out.
key-needs-one-mouse = the key "{ $key }" is ignored, because it is for a maze, which has one mouse.
maze-needs-format = { $cause } For a maze with one mouse, add "format": 2 to the pack.
maze-cards-unknown = "cards" has "{ $letter }", which is not a card of a maze. Those are F forward, B back, L left, R right and J jump.
maze-unsolvable = the maze cannot be won. No program takes all the cheese with the cards on offer.
cheese-too-much = "cheese" lists { $count } squares. The limit is { $limit }.
label-off-board = a label is off the board, at { $at }.
label-empty = the label at { $at } has no text.
label-too-long = the label at { $at } is too long to show. The limit is { $limit } characters.
labels-share = two labels are at { $at }.
edit-count = { $edits ->
    [one] { $edits } change
   *[other] { $edits } changes
}
check-edits = Fewest changes: { $edits }
check-stops-at = Stops at { $square }
sheet-task-mend = These cards have a slip in them. Find it, and draw the mended cards.
sheet-task-predict = Follow the cards. Draw a flag on the square where the turtle stops.
sheet-task-maze = Draw the cards that take the mouse to all the cheese, with no bump.
sheet-task-maze-in-order = Draw the cards that take the mouse to each cheese in the order of the numbers, with no bump.
sheet-task-mat = Draw the cards that take the mouse to the right squares, with no bump.
sheet-task-warps = A step onto a pad may carry on to any other pad.

## In the app

mouse-mazes = Mouse mazes
task-find-way = Find the way
task-mend = Find the bug
task-predict = Where does it stop?
side-path = Side path: { $task }
side-stone = { $path }, { $title }, stars: { $stars }
side-path-opened = A side path has opened!
rule-mend = These cards have a bug. Run them, watch, and mend them.
failed-mending = Did you see where it went wrong? Press the bug, and mend the cards.
edits-of-par = Changes made: { $edits }. Three stars for { $par }.
edits-and-par = { $changes }. Can you do it in { $par }?
mended-against-par = Mended with { $changes } (fewest possible: { $par })
refused-over-limit = That is too many cards. The limit here is { $limit }.
rule-predict = Where will these cards stop? Tap that square to plant your flag.
run-to-see = Press run, and see if you are right.
failed-predicting = It stopped here, not at your flag. Press the bug, and try again.
thing-flag = your flag
flag-is-on = Your flag: { $square }.
hint-first-half = Watch the first cards. Think on from the ring.
hint-flag = Plant your flag here: { $square }.
praise-predicted = Right at your flag! You read the cards.
right-first-time = Right the first time
right-in-the-end = Right in the end
rule-maze = Lay cards to take all the cheese, with no bump. Then press run.
rule-maze-in-order = Take the cheese in the order of its numbers, with no bump.
rule-hidden-cheese = The cheese is hidden. Can you find it all?
failed-cheese-left = There is still some cheese left.
right-so-far = Right so far! Now add more cards.
failed-order = Cheese { $number } comes next.
failed-mat = Not yet! Press the bug.
press-bug-and-mend = Press the bug, then mend your cards.
hint-pad = Tap this pad: { $square }.
hint-other-pad = Tap card { $place }, and pick another pad for it.
praise-cheese = Yum! You found every crumb.
thing-label = marked { $text }
thing-numbered-cheese = cheese { $number }
friend-hamster = Hamster
friend-squirrel = Squirrel
friend-teddy = Teddy
gift-pantry = a chef's hat
gift-attic = a pirate's hat
gift-playroom = a jester's cap
dare = Challenge someone
pass-it-on = Pass it on! Who will try? Tap your picture.
plant-or-pass = Plant a bug in your cards, or just pass it on.
plant-a-bug = Plant a bug
plant-a-bug-now = Change a card so that it goes wrong. Then press the tick.
lay-cards-to-predict = Lay the cards that others will follow. Then press the tick.
use-these-cards = Use these cards
cards-still-arrive = These cards still win. Change one!
cards-never-stop = These cards never stop.
dare-to-match = { $name } did it with { $cards }. Can you?
dare-to-mend = { $name } has hidden a bug. Can you mend it with { $changes }?
dare-to-predict = { $name } has a riddle for you.
built-by = { $name } built this board.
dare-beaten = You did even better than { $name }!
dare-matched = You did it, just as well as { $name }!
dare-not-matched = You did it! { $name } knows a shorter way.
your-turn-to-build = Now swap: your turn to build one!
board-by = { $name }’s board { $number }
bug-by = { $name }’s bug { $number }
editor-label = Write on a square
editor-label-on = Letter, number or word: { $square }
editor-in-order = Cheese in the order it was put down
editor-hide-cheese = Hide the cheese
editor-start = The cards that it starts with
editor-change-start = Change the cards
editor-needs-bug = The cards need a bug. Tap “Try it” to change them.
editor-needs-start = These cards do not fit any more. Tap “Try it” to change them.
mats = Mats of letters and numbers
