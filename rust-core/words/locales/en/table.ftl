### Playing round a table. Children hear or see these; pictures always go with them.

## Round the table. A name may be a child's own, of any gender, or an animal's.

tap-your-picture = Tap your picture to start.
turn-of = The turn of { $name }.
owners-thing = { $name }: { $thing }
name-with-others = { $name }, with { $others }
bug-of = Bug! Take back the turn of { $name }
is-sitting-out = { $name } is sitting out
is-waiting-to-join = { $name } joins when the starting squares are free
has-joined = { $name } is in the game!
has-arrived = { $name } found the jewel!
well-done-all = Well done, { $names }!
change-players = Change players
all-the-rules = All the rules
replay-routes = See the routes
to-results = Results
tap-for-results = Tap the green arrow for the results.

## Moving the piece by hand

move-the-piece = Now move the animal yourself: { $card }.
wrong-move = Bug! The card says: { $card }.
the-piece = { $animal }, waiting to be moved
push-piece = Move it { $way }
spin-left = Turn it to its left
spin-right = Turn it to its right
zap = Fire its laser

## Each idea of Cheese Chase, when it first comes up

teach-pad = Warp pads are magic doors for everyone. Tap a square, then the tick.
teach-forward = The green card takes one step where your nose points.
teach-back = The orange card takes one step backwards, tail first.
cards-lead-to-cheese = Your cards take your mouse to the cheese.
teach-turn = The pink and blue cards only turn you. They take no step.
teach-wall = You rolled a wall! No mouse can walk through it. Tap between two squares, then the tick.
teach-move-wall = All the walls are out. Move one, or leave them be.
teach-warp = A warp pad! Tap another pad to pop out there, or the same one to stay.
teach-jump = A wall! Go round it, or use your extra jump card. It works once a game.
teach-hop = A mouse! Hop over it with one more step. You can't stop on it.
teach-refusal = { $why } Press the bug to take a card back.
back-is-backwards = That card walks backwards. The green one follows your nose.
teach-tie = Win together, or race: the first mouse home wins.
teach-race = The race is on! Stop on your own home, inside the ring, to win.
task-race = Roll the die and race home.
cards-to-go = { $count ->
    [one] Lay { $count } more card.
   *[other] Lay { $count } more cards.
}
no-wall-fits = No wall fits anywhere. Tap the button to go on.
put-it-here = Put it here
touch-the-board = Tap the board first
lift-this-wall = Lift this wall
now-the-tick = Tap the tick, or choose another place.
choose-a-side = Now choose a side of this square.

## Counting cards

count-cards = Count your cards
count-your-cards = { $name }, tap each of your cards to count it.
counted-all = { $name } laid { $cards }.
card-to-count = { $card }, not counted yet
has-most-cards = The most cards: { $names }!

## All the rules, each under a picture

rules-turtles-goal = Steer your turtle to the jewel of its own colour. Everybody who gets there wins. The youngest starts.
rules-turtles-forward = The green card takes one step, the way your turtle is facing.
rules-turtles-turn = A turn card turns your turtle on the spot, to its own left or right. It takes no step.
rules-turtles-bug = Not what you meant? Press the bug before the next player moves, and your turn is taken back.
rules-turtles-bump = The edge, stone, ice and other turtles are in the way. Your turtle bumps, and stays where it is.
rules-turtles-laser = The laser melts the first ice straight ahead. You can walk through the puddle.
rules-turtles-crate = Walk into a crate to push it, if the square behind it is free.
rules-turtles-three = With three cards, lay all three and then press run.
rules-turtles-program = With a whole program, lay every card first. If it misses the jewel, press the bug and mend it for your next turn.
rules-turtles-frog = Each frog card plays all the cards in the frog's row.
rules-mice-goal = Stop on a cheese to take it; for a child under 7, running over it is enough. Whoever has the most at the end wins. The youngest starts.
rules-mice-pads = Before the first roll, take turns to put the warp pads on empty squares.
rules-mice-roll = Roll the die, lay exactly that many cards, and press run. A turn card counts too, and takes no step.
rules-mice-refusal = Cards that lead through a wall or off the board will not run. Change them and try again.
rules-mice-wall = Roll a wall, and you put one between any two squares. When all the walls are out, you may move one.
rules-mice-jump = Once in a game you may jump a wall. The jump card is extra: it does not count towards your roll.
rules-mice-hop = You may hop over another mouse, with one step on and one step off. You may not stop or turn there.
rules-mice-warp = Step on a warp pad, and you may pop out of any other free pad, facing the same way.
rules-mice-nibble = A child under 7 nibbles: she also takes the cheese that she runs over.
rules-mice-tie = In a tie, share the win or race: the first mouse to stop on its own home wins.

## Quick starts, seats and next steps

quick-start = Start with one tap
same-again = The same again
short-game = Short game
whole-game = Full game
board-by-game = Small for the short game, large for the full game
against-the-mouse = Me and the gentle mouse
playing-alone = Play alone instead
playing-together = We play together
alone-or-together = Are you playing alone, or together?
with-minutes = { $game }, about { $minutes } min
game-and-minutes = { $game }, { $minutes } min
tap-to-sit-out = Tap a player to join, sit out or come back. The game goes on where it is.
table-is-full = Every seat is taken. Tap a player to free one.
board-has-few-seats = { $count ->
    [one] This board has { $count } seat, so not everybody can play on it.
   *[other] This board has { $count } seats, so not everybody can play on it.
}
no-seat-in-game = The game has no free seat for { $name }. Start a new game to play together.
side-bottom = Bottom
side-left = Left
side-top = Top
side-right = Right
who-moves = Who moves the animals?
app-moves = The app
move-yourself = We move them ourselves
how-to-move-yourself = After the cards are laid, the players move the animal with a finger, card by card.
lay-out-our-own = Lay out our own
usual-rules = Usual rules, age 7+
takes-cheese-stopped-on = The mouse takes only the cheese that it stops on.
takes-cheese-passed = The mouse takes every cheese that it runs over. Its jump card shows only in front of a wall.
obstacle-ice-alone = Ice
obstacle-laser = The laser, which melts ice
next-step = Ready for more? Try:
step-ice = Ice is in the way. Go round it.
step-stone = No laser melts stone.
step-crates = Crates can be pushed.
place-and-name = { $place }. { $name }

## The family shelf

family-shelf = Our shelf
shelf-is-empty = Finish a game together, and it goes on the shelf.
games-played = { $count ->
    [one] { $count } game played
   *[other] { $count } games played
}
played-and-won = { $game }: played { $played }, won { $won }
trophy = a trophy
spare-cards = To stay there, fill the row with pink or blue cards.
cheese-is-enough = Cheese! Little ones can press run now. The pale cards only turn your mouse.
cheese-and-more = Cheese! Little ones can press run now, or lay more cards for more cheese.
name-comma = { $before }, { $name }
bracket-holding = { $bracket } ({ $cards })
jump-is-free = The jump is an extra card.
cheese-for = Cheese for { $name }!
one-cheese-left = One cheese is left, and then the game ends.
is-on-the-way = Here goes { $name }!
how-she-plays = How does { $name } play?
where-she-sits = Where does { $name } sit?
help-for = Help for { $name }
add-obstacles = Which obstacles?
named-guest = { $name } (guest)
not-there-this-turn = Not there yet! Press the bug to go back. Mend your cards next turn.
too-far-this-turn = Too far! Press the bug to go back. Mend your cards next turn.
mend-from-the-mark = Change your cards at the red face, then press run.
teach-pads = A purple warp pad can send you to another.
too-late-to-take-back = Those cards stay now. New cards can put it right.
colour-is-taken = Everybody needs a colour of their own, so { $name } takes the colour of { $animal }.
then-it-is = Or let { $name } play next.
teach-jump-card = The purple card jumps a wall, once a game. It is an extra card.
mode-from-age = { $mode }, age { $age }+
frog-row-unused = The frog's row needs a frog card. Lay one, or use the top row.
tip-frog = Each frog card plays all of the frog's row. Tap a row to fill it.
filling-frog-row = Cards go in the frog's row now. Tap the top row to go back.
tip-laser = Ice! The dark laser card melts it.
tip-ice = Ice! Turn, and go round it.
tip-stone = Stone! Nothing gets through it, so go round.
tip-crate = A crate! Walk into it to push it along.
tip-stuck-crate = This crate has no room behind it, so it won't move.
pad-is-taken = A mouse is on that pad. Tap a free one.
filling-top-row = Cards go in the top row now. Tap the frog's row to add to it.
bump-at-table = Bump! { $name } can press the bug to take that back.
wrong-way-at-table = Wrong way? { $name } can press the bug to take that back.
tie-between = It is a tie between { $names }!
first-home = First one home!
last-cheese = That was the last cheese!
tap-the-crown = Tap the crown to see who has won.
a-little-one = A child under 7
guests-keep-nothing = Each finished game puts a cup on the shelf. For cups of your own, choose "New player" before a game.
would-stop-short = These cards do not reach the jewel yet. Lay more, or press run again to try them.
would-bump = These cards bump, and that costs your turn. Change one, or press run again.
board-is-bare = This board has no obstacles. "{ $choice }" has the ones that you chose.
obstacles-need-new-game = The game in play keeps its board. For these obstacles, tap "{ $button }".
passes-cheese = You only take a cheese if you stop on it.
cheese-is-ahead = There is a cheese right in front of your nose!
ran-past-cheese = { $name } must stop on a cheese to take it.
change-or-run = Change a card, or press run.
arrived-can-cheer = { $name } found the jewel, and can tap the crown to cheer!
tip-edge = The edge is in the way! Turn, and go another way.
tip-edge-after-turn = These cards bump into the edge. Is each turn card the one you want?
tip-other-turtle = Another turtle is in the way! Go round it.
tip-other-jewel = That is somebody else's jewel! Go round it.
tip-flippers = The pink card turns to the pink flipper, and the blue card to the blue one.
task-function = Lay cards all the way to the jewel. Steps that repeat can go in the frog's row.
frog-card-plays-row = A frog card plays all of this row. Lay one when the row is ready.
follow-the-hand = Follow the hand. It shows you a way.
teach-binning = { $why } Drag the card with the red face out of the row.
may-finish-at-once = A whole program can win in one turn, and its player then cheers the others on. Ice gives more to plan.
to-play-longer = With "{ $mode }" or more, an older child finishes first, and can then cheer the little one on.
add-ice = Put ice on the board
