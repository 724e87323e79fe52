### What the command line prints. Each message is one line.

## Help

help-pawgram = Checks, solves and makes level packs for Pawgram
help-check = Show each level of a pack with its board and par, or its fault
help-solve = Find the shortest programs for the one-turtle levels and mazes of a pack
help-replay = Play a list of scenarios and print how each ends
help-generate = Print a pack of new levels
help-sheet = Make printable worksheets of a pack, with an answer page
help-catalog = Print the catalogue of a folder of packs
help-report = Print one CSV for a class, from the results of its devices
help-pack = A level pack, or - for standard input
help-scenarios = A JSON list of scenarios, or - for standard input
help-budget = Milliseconds to spend on each search
help-json = Print a line of JSON for each level, not a table
help-seed = Any number. The same seed and options give the same pack
help-count = How many levels to make
help-mode = What a turn is
help-obstacles = What every level has in the way, with commas between
help-par = The range of par; in function mode, of function par
help-players = How many turtles share each board
help-brackets = Make levels for brackets, each with its own solution
help-output = The HTML file to write, in place of standard output
help-language = The language of the worksheets, such as fr
help-folder = A folder of packs
help-title = The catalogue's title
help-results = Files of results, or of links to them
help-only-pack = Only the pack with this id

## Every command

cli-warning = Warning: { $warning }
cli-cannot-read = Cannot read { $path }: { $cause }
cli-cannot-write-file = Cannot write { $path }: { $cause }
cli-cannot-write = Cannot write the results: { $cause }

## check

check-untitled = Untitled pack
check-author = By { $author }
check-id = Id: { $id }
check-optional = Bonus level
check-tip = Tip: { $tip }
check-mice = Cheese Chase for { $players } players (* cheese, @ warp pad)
check-turtles = { $mode }, cards { $cards }
check-turtles-limited = { $mode }, cards { $cards }, at most { $limit }
check-mode-one-card = One card a turn
check-mode-three-cards = Three cards a turn
check-mode-program = Whole program
check-mode-function = Program with a function
check-seat = Player { $player }, { $at } to { $jewel }. { $par }
check-par = Par { $par }
check-board = Board { $number }:
check-solution = Solution: { $program }
check-three-stars = Three stars for { $cards }.
check-both-pars = Par { $par }, function par { $function }
check-function-par = Function par { $function }; it fits the limit only with the frog
check-at-most = { $cards } or less
check-par-waits = Can arrive after another turtle has moved
check-par-unknown = Par unknown
check-mend = To mend: { $program }
check-predict = To predict: { $program }
check-mended = { $program } (changes: { $edits })
check-maze = Maze, cards { $cards } (* cheese, @ warp pad)
check-order = In order: { $squares }
check-hidden-cheese = The cheese is hidden
check-labels = Labels: { $labels }
check-unproved = Warning: { $doubt } A higher --budget-ms may help.
check-faults = { $count ->
    [one] 1 level has a fault:
   *[other] { $count } levels have faults:
}

## solve

solve-heading-level = Level
solve-heading-answer = Answer
solve-heading-par = Par
solve-heading-program = Program
solve-heading-function-par = Function par
solve-heading-function-program = Function program
solve-heading-best-par = Best par
solve-heading-best-program = Best program
solve-heading-task = Task
solve-proved = shortest
solve-best-found = best found
solve-unsolvable = unsolvable
solve-unknown = out of time

## generate

generate-title = Mazes from seed { $seed }
generate-bad-range = write a number from 1 up, or the lowest and the highest, such as 6-14
generate-too-few = { $found ->
    [0] No level was found for these options.
    [one] Only one level was found for these options.
   *[other] Only { $found } different levels were found for these options.
} Try a wider --par or other --obstacles.

## catalog

catalog-id-taken = { $other } already has the id "{ $id }". Each pack needs its own.
catalog-empty = There are no packs in { $path }.
catalog-bad-name = The name of this file is not valid Unicode. Rename it.

## report

report-not-results = This file does not hold a device's results.
report-no-such-pack = No results are for the pack "{ $id }". They are for: { $known }

## sheet

cli-no-translation = Warning: There is no translation for "{ $tag }", so the instructions are in English. The languages are: { $known }
sheet-over-pack = The worksheets would overwrite the pack. Give another file after -o.
sheet-name = Name
sheet-task-program = Draw the cards that take the turtle to its jewel.
sheet-task-three-cards = Draw the cards that take the turtle to its jewel, three at a time.
sheet-task-function = Take the turtle to its jewel. Each frog card plays all the cards in the frog's row.
sheet-task-table = Pick a turtle each. Draw the cards that take it to the jewel of its colour.
sheet-task-mice = Roll the die and draw that many cards. End on a cheese to take it.
sheet-limit = { $cards ->
    [one] Use one card at most.
   *[other] Use { $cards } cards at most.
}
sheet-par = { $cards ->
    [one] Can you do it with one card?
   *[other] Can you do it with { $cards } cards?
}
sheet-card-forward = Forward
sheet-card-back = Back
sheet-card-left = Turn left
sheet-card-right = Turn right
sheet-card-laser = Laser
sheet-card-frog = Frog
sheet-card-jump = Jump
sheet-answers = Answers
sheet-answers-note = Other programs can be right too. At a table, each answer is with the other turtles standing still.
sheet-cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
