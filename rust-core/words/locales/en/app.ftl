### The app. Children hear or see the short messages; pictures always go with them.

app-name = Pawgram
turtle-trails = Turtle Trails
turtles-together = Turtles together
cheese-chase = Cheese Chase
endless = Endless trails
build-a-board = Build a board
home = Home
back = Back
menu = Menu
done = Done
carry-on = Carry on
onward = Onward
to-map = To the map
new-game = New game
play-again = Play again
start-again = Start again
saving-failed = Saving is not working. The device may be full. Pawgram keeps trying.
news = { $text }
count = { $cards }
and-then = { $first } { $second }
and-below = { $first }
    { $second }
title-and-task = { $title }. { $task }
hello = Hello! Tap a picture to play.
hello-to = Hello, { $name }! What shall we play?
window-too-small = Make the window bigger to play.

## The animals, by their emblems

turtle-leaf = Leaf Turtle
turtle-heart = Heart Turtle
turtle-moon = Moon Turtle
turtle-star = Star Turtle
mouse-leaf = Leaf Mouse
mouse-heart = Heart Mouse
mouse-moon = Moon Mouse
mouse-star = Star Mouse
with-glasses = { $animal } in glasses
with-neckerchief = { $animal } in a neckerchief
with-bow-tie = { $animal } in a bow tie
with-mask = { $animal } in a mask

## The map

level-number = Level { $number }
stone = Level { $number }, { $title }, { $stars ->
    [0] no stars yet
    [one] { $stars } star
   *[other] { $stars } stars
}
stone-bonus = Bonus level { $number }, { $title }, { $stars ->
    [0] no stars yet
    [one] { $stars } star
   *[other] { $stars } stars
}
stone-locked = Level { $number }, locked
world-and-stars = { $world }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
earlier-levels = Earlier levels
later-levels = Later levels
stone-own-work = With no hint: { $stone }
level-is-locked = That one is still locked. Follow the trail to open it.
pick-a-stone = Tap a stone to play.
all-worlds = All the worlds
pick-a-world = Where shall we go?
earlier-worlds = Earlier worlds
later-worlds = More worlds
world-locked = { $world }, locked
world-new = { $world }, new
world-is-shut = Follow the trail to get here, or tap the rocket and win a challenge.
challenge = A challenge that opens a new world
try-the-rocket = Too easy? Try the rocket!
trail-number = Trail { $number }
trails-solved = { $count ->
    [one] { $count } trail solved
   *[other] { $count } trails solved
}

## Friends, their gifts, and the den. A friend's name is used like a person's, with no article.

friend-rabbit = Rabbit
friend-penguin = Penguin
friend-mole = Mole
friend-owl = Owl
friend-seal = Seal
friend-hedgehog = Hedgehog
friend-lamb = Lamb
friend-duckling = Duckling
friend-starfish = Starfish
gift-meadow = a daisy crown
gift-frost = a bobble hat
gift-beam = a helmet with a lamp
gift-ruins = an explorer's hat
gift-harbour = a sailor's cap
gift-orchard = an apple hat
gift-hills = a propeller cap
gift-pond = a golden crown
gift-beach = a sun hat
friend-is-waiting = { $friend } is waiting for you at the end of the trail.
friend-is-reached = { $friend } is your friend now.
friend-has-a-gift = { $friend } has a present for you!
friend-and-gift = { $friend } gave you { $gift }.
ending-told = You found { $friend }! Here is a present: { $gift }.
the-party = The party
course-ended = You went all the way! Your friends have come to dance with you.
my-den = My den
den-of = { $name }’s den
den-is-empty = This is your den. The friends you find will come and live here.
den-welcome = Welcome home! Tap a friend to wear their present.
jewel-count = { $count ->
    [one] { $count } jewel
   *[other] { $count } jewels
}

## Cards and rows

card-forward = Forward
card-back = Backward
card-left = Turn left
card-right = Turn right
card-laser = Laser
card-frog = Frog
card-jump = Jump
card-with-warp = { $card }, then warp to { $square }
card-count = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
count-of-limit = { $cards }/{ $limit }
cards-of-limit = Cards used: { $cards } of { $limit }
cards-of-par = Cards used: { $cards }. Three stars for { $par }.
cards-of = { $animal }’s cards
played-card = Played card { $place }: { $card }
main-card = Card { $place }: { $card }
main-slot = Place { $place }, empty
function-row = The frog's row
function-card = Frog's card { $place }: { $card }
function-slot = Frog's place { $place }, empty
card-went-wrong = { $card }. This one went wrong.
add-to-main = Add to the main row
add-to-function = Add to the frog's row
move-earlier = Move earlier
move-later = Move later
move-to-main = Move to the main row
move-to-function = Move to the frog's row
remove-card = Take the card away
earlier-cards = Earlier cards
later-cards = Later cards
swap-card = Swap this card
pick-replacement = Tap the card that goes there instead.
card-is-selected = The next card goes in at the plus. The orange button swaps the lit card.
swapped-to-win = That card works best in place of the old one. Press run!
replace-selected = Put in place of the lit card
lay-best = Lay out my best program: { $cards }
said-added = Added. { $card }.
said-replaced = Swapped. { $card }.
said-moved = Moved. { $card }.
said-removed = Taken away. Now { $cards }.
said-undone = Undone. Now { $cards }.
ghost-ends = The ghost ends at { $square }, facing { $way }.
refused-frog-in-own-row = The frog can't go in its own row.
refused-row-full = The row is full. Press run, or swap a card.
refused-second-jump = You have one jump, once a game. It is in your row.
row-full-bug-or-run = The row is full. Press the bug to take a card back, or press run.
refused-limit = That is all the cards you may use. Swap one, or take one away.
refused-astray = Drop the card in the row.
nothing-to-take-back = The bug takes things back. There is nothing to take back yet.
lay-cards-first = Lay some cards first.
press-bug-first = Press the bug first.
wait-for-your-turn = Wait for your turn.

## Buttons on the stage

run = Run
pause = Pause
is-paused = Paused. Press run to go on.
resume = Go on
step = One card
step-back = One card back
skip = Skip to the end
bug = Bug! Take it back
hint = Hint
pass = Pass
rewind = Rewind
show-me = Show me
read-aloud = Read aloud
title-and-tip = { $title }. Hear a tip.
sound-on = Sound on
sound-off = Sound off
speed-slow = Slow
speed-normal = Normal speed
speed-fast = Fast
ghost-on = Ghost on
ghost-off = Ghost off
start-turn = Start the turn of { $animal }
whose-turn = { $animal }, it is your turn.
cheer = { $animal } cheers the others on
hand-at = The hand points at: { $what }
hand-to = The hand takes it here

## Called out, so that children shout along

call-run = Run!
call-bug = Bug!
plays-again = { $name } takes that back, and plays again.

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

task-one-card = Tap a card to get to the jewel.
task-program = Lay cards all the way to the jewel, then press run.
task-roll = Roll the die.
press-run = Press run, the round green button.
press-onward = Tap the green arrow to go on.
press-the-tick = Tap the tick to go on.
tap-next-player = Tap the arrow, and { $animal } will play.
is-thinking = { $animal } is thinking.
share-or-race = Share the win, or race home?
not-there-yet = Not there yet! Press the bug, then mend your cards.
too-far = Too far! You were on the jewel. Press the bug, then mend your cards.
make-it-shorter = Here are your cards. Can you do it with fewer?
here-is-your-best = These are your best cards so far.
cards-are-back = Your cards are back.
where-you-stopped = This is where you stopped. Go on, or take cards back with the bug.
nudge-hint = The light bulb can help, if you like.
nudge-bumping = Bump! Something is in the way. Turn, or press the bug to take that back.
teach-bug = Bump! Press the bug to take that back.
nudge-missing = There is no ice that way. Try another card.
nudge-spinning = Round and round! The green card takes a step.
nudge-failing = This one is tricky! Try the light bulb.
praise-found-way = You found the way!
praise-shortest = You found the shortest way!
praise-unaided = You got there with no hints!
praise-first-run = Your plan worked the very first time!
praise-frog = You let the frog do the work!
praise-turned = You knew which way to turn!
praise-melted = You melted the ice!
praise-pushed = You pushed the crate out of the way!
praise-bug-found = You found the bug in your cards!
praise-kept-trying = You kept trying, and you got there!
praise-shorter = You did it with fewer cards than before!
own-work = Won with no hint
score-with-no-hint = { $score }, with no hint!

## The board, for screen readers

square = Column { $column }, row { $row }
square-and = { $before }, { $thing }
north = up
east = right
south = down
west = left
animal-facing = { $animal } facing { $way }
stands-at = { $square }, facing { $way }.
jewel-is = The jewel is { $place }.
on-the-jewel = You are on the jewel.
squares-ahead = { $count } ahead
squares-behind = { $count } behind
squares-left = { $count } left
squares-right = { $count } right
jewel-of = the jewel of { $animal }
home-of = the home of { $animal }
wall-to = a wall going { $way }
line-east-of = The line to the right of { $square }
line-south-of = The line below { $square }
thing-edge = the edge
thing-stone = stone
thing-ice = ice
thing-puddle = a puddle
thing-crate = a crate
thing-turtle = a turtle
thing-jewel = a jewel
thing-cheese = cheese
thing-pad = a warp pad

## Each step of a run, for screen readers

said-stepped = { $square }.
said-pushed = Pushed the crate. { $square }.
said-bumped = Bumped into { $thing }!
said-turned = Facing { $way }.
said-melted = The ice melts. { $square }.
said-missed = The laser melts nothing.
said-frog = The frog plays its row.
said-arrived = The jewel! Hooray!
said-failed = Not on the jewel. Press the bug.
said-jumped = Over the wall! { $square }.
said-warped = Warp! { $square }.
said-cheese = Cheese!
said-pad = A warp pad. { $square }.
said-wall = A wall. { $line }.

## Turtle Trails

intro-turtles = Help your turtle to its jewel. The green card takes it one step the way its nose points.
mode-one-card = One card
mode-three-cards = Three cards
mode-program = Whole program
mode-function = With the frog
rule-one-card = Play a card, and your animal does it at once.
rule-three-cards = Lay three cards, then press run.
rule-program = Lay all your cards, then press run. Your animal must end on its jewel.
rule-function = Put the cards that repeat in the frog's row. Each frog card plays them all.
refused-empty-function = The frog's row is empty. Give it some cards.
refused-too-few = Lay three cards first.
jewel-lost = This jewel can't be reached any more.
turtle-in-the-way = Another turtle is in the way.
hint-square = Head for { $square }.
hint-watch = Watch where your cards go wrong. The ring shows where to go from there.
hint-ring = The ring shows where to go next.
hint-repeats = Look, this stretch comes again and again. That is a job for the frog.
hint-swap = Swap it for { $card }.
hint-remove = Take it away.
hint-play = Tap this card: { $card }.
hint-wrong-card = Card { $place } goes wrong.
hint-wrong-function-card = The frog's card { $place } goes wrong.
hint-next-card = Put { $card } in place { $place }.
hint-function-card = Put { $card } in the frog's place { $place }.
needs-help = Some help would be welcome here.
hint-run = Your cards are ready. Press run, the round green button.
everybody-arrived = Everybody wins!
cards-and-par = { $cards } cards. Can you do it in { $par }?
stars-earned = { $stars ->
    [one] { $stars } star!
   *[other] { $stars } stars!
} { $score }

## Cheese Chase

intro-mice = Roll the die. Stop on a cheese to take it.
most-cheese-wins = The most cheese wins!
intro-mice-nibbling = Roll the die. Run over cheese to take it.
intro-mice-little-one = Roll! Little ones take all the cheese they run over.
intro-mice-big-one = Roll! Older players must stop on a cheese to take it.
roll = Roll the die
rolled-number = Rolled { $count }.
rolled-wall = Rolled a wall.
pick-pad = Where does the next warp pad go? Tap a square, then the tick.
pick-line = Where does the wall go? Tap between two squares, then the tick.
pick-wall = Which wall moves? Tap it, then the tick.
pick-warp = Tap a pad to pop out there, or the same one to stay.
leave-walls = Leave the walls as they are
row-refused = Card { $place }: { $why }
bug-or-change = Press the bug, or change the card.
fault-wall = A wall is in the way.
fault-edge = That leaves the board.
fault-jump = There is no wall to jump there.
fault-mouse = You can't stop on another mouse, or turn there.
fault-warp = You can't warp there.
fault-count = { $count ->
    [one] Lay { $count } card.
   *[other] Lay { $count } cards.
}
cheese-of = { $animal }: { $cheese ->
    [one] { $cheese } cheese
   *[other] { $cheese } cheeses
}
count-cheese = See who has won
stop-and-count = Stop and count the cheese
share-win = Share the win
race-home = Race home
name-and = { $before } and { $name }
name-before-and = { $before }, { $name }
winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } win!
}
laid-most = A busy mouse! { laid-cards }, the most of all
laid-fewest = A card saver! { laid-cards }, the fewest of all
laid-between = A steady mouse! { laid-cards }

## Setting up a game

who-is-playing = Who is playing?
who-is-youngest = Who is youngest?
goes-first = { $name } goes first
chair-choice = { $animal }: { $choice }
computer-gentle = Gentle computer mouse
computer-clever = Clever computer mouse
pass-on = Pass the tablet round
lay-flat = Lay the tablet flat
which-board = Which board?
the-board = The board
how-hard = How hard should a new board be?
board-and-obstacles = Which board and obstacles?
standard-board = The standard board
fresh-board = A new board every time
making-board = Making a new board…
no-such-board = No board like that could be made. Try other choices.
easy = Easy
medium = Medium
hard = Hard
obstacle-ice = Ice and the laser
obstacle-stone = Stone
obstacle-crates = Crates
help-and-house-rules = Help, voices and house rules
ages-board-and-rules = Ages, board and house rules
nibble = Nibble: take cheese in passing too
no-traps = No traps: a wall may not cut a square off
game-unfinished = A game is not finished yet. Throw it away, or carry on with it?
replace-game = Throw it away and start a new game
keep-game = Carry on with it

## Players

players = Players
guest = Guest
change-player = { $name } is playing. Change player.
new-player = New player
edit-player = My animal
player-name = Name (if you like)
voice = Voice { $number }
use-ghost = A ghost shows the way
use-hints = Hints
show-ideas-again = Let the hand show everything again
players-about = Children add themselves from the home page, up to { $limit } players. A deleted player is only hidden, and can be brought back or erased for good here.
pupils-are-in-class = To add pupils, make a class.
delete-player = Delete { $name }
deleted = Deleted
bring-back = Bring { $name } back
erase-player = Erase { $name } for good
erase-player-question = Erase { $name } for good? Their name, stars and games leave this device and every later backup. This cannot be undone.
erase-it = Erase
already-open = Pawgram is already open
already-open-why = Another Pawgram window is using the same saves, and two at once would lose stars. Close this one, and carry on in the other.

## Grown-ups

grown-ups = For grown-ups
gate-why = Ask a grown-up to open this.
gate-wrong = That was not it. Here is another.
gate-question = What is { $one } × { $other }?
gate-answer = Answer
gate-enter = Open
saves-recovered = { $count ->
    [one] A save was damaged, so its spare copy is used.
   *[other] { $count } saves were damaged, so their spare copies are used.
}
saves-lost = { $count ->
    [one] A save could not be read. It has been set aside, not deleted. A backup can bring it back.
   *[other] { $count } saves could not be read. They have been set aside, not deleted. A backup can bring them back.
}
saves-newer = { $count ->
    [one] A save is from a newer Pawgram, and is left as it is. Update the app to use it.
   *[other] { $count } saves are from a newer Pawgram, and are left as they are. Update the app to use them.
}
understood = Understood
settings = Settings
table-obstacles = Obstacles round the table
unlock-all = Unlock every level
sight-and-sound = Sight and sound
mute = No sound
no-speech = Speak only when asked
high-contrast = High contrast
reduced-motion = Less movement
language = Language
language-system = The device's own language

## The guide

guide = How it works
guide-coding-title = What is coding?
guide-coding = A program is a list of instructions that a machine follows exactly, even when they are wrong. Here the cards are the instructions and the animal is the machine. Your child plans, runs the cards, sees what really happens, and mends the plan. That is coding. You can help most by asking "What do you think it will do?" before they press run.
guide-turtles = Each player steers a turtle to the jewel of the same colour, and everybody wins. Forward moves one square. A turn card turns the turtle on the spot, towards the flipper of the same colour. The laser melts the first ice ahead. Stone never moves. A crate can be pushed if the square behind it is free. Bumping into things does no harm. Round the table, each player can have their own way of playing:
guide-bug = Programmers call a mistake a bug. The ladybird takes back the last card, or the last turn, and plays a failed program backwards so that it can be mended. It costs nothing.
guide-stars-title = Stars and hints
guide-stars = Arriving earns a star. The shortest possible program earns three, and one that is up to half as long again earns two. Each press of the light bulb tells a little more, starting from the cards that are already laid.
guide-mice = The players first put down four warp pads. On your turn, roll the die and lay exactly that many cards. You take the cheese on the square where you stop. You hop over other mice, but cannot stop or turn on one. Stepping on a pad lets you warp to another. Once a game, the jump card takes you over a wall, on top of the number rolled. If the die shows a wall, put one on any line, or move one once all eight stand. When the last cheese is gone, the most cheese wins. Tied players share the win or race home.
guide-worlds = What each world teaches
teaches-meadow = One instruction does one thing, and turning is not moving.
teaches-frost = Planning a way round an obstacle.
teaches-beam = Changing the world first, then moving through it.
teaches-ruins = Choosing the right tool, and comparing routes.
teaches-harbour = Thinking ahead, since a push cannot be pulled back.
teaches-orchard = Sequences: holding three steps in mind.
teaches-hills = Writing a whole program, and finding its bugs.
teaches-fair = Loops: playing cards a set number of times.
teaches-pond = Functions: spotting what repeats, and saying it once.
teaches-tower = Loops inside loops, and with a function.
teaches-cave = Looping until something is true, and asking before acting.
teaches-garden = Conditions: one program that works on boards it has not seen.

## Privacy

privacy = Privacy and libraries
privacy-collected = Pawgram collects nothing. It has no accounts, adverts, purchases or tracking, and calls no third party. Names, stars and programs stay on this device unless you share them.
privacy-network = The network is used only to download a pack or a catalogue that a grown-up, or the school that manages this device, has asked for. The site that serves it sees the request, as with any download. A class's codes carry its names to its own tablets, and results back without names.
privacy-backup = If this device makes backups of its own, they include Pawgram's saves.
libraries = Libraries
libraries-thanks = Pawgram is built with these open-source libraries.
challenge-opens-world = Win this to open a new world!
laid-cards = Laid { card-count }
which-animal = Choose an animal
which-trim = Dress it up
which-voice = Choose its voice
hint-go-back = There is a shorter way. Press the bug to go back.
spun-go-back = Round and round! Press the bug to go back.
going-back-for-you = Let's go back to where it went wrong.
paw-is-up = Your paw is up, so that a grown-up can come and help.
how-to-help = Ask the child to show the way with a finger, and then to say it one card at a time.
bug-back-to-card = Press the bug button to go back there.
bug-back-to-start = Press the bug button to go back to the start.
ghost-before-card = The pale animal shows how the animal stands just before card { $card }.
for-the-helper = I am the grown-up
help-please = Help, please!
refused-same-card = That is the same card. Pick another, or use the bin.
refused-played = That card has been played already. Lay a new one.
bug-takes-played-back = That card has been played. The bug takes cards back, one at a time.
cards-lead-to-ring = Use cards to get to the ring.

## No longer shown. They were released, so other programs may ask for them.

a-person = A person
is-youngest = { $animal } is youngest
how-to-play = How to play
