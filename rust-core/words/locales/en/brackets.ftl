### Brackets, flowers and several boards.

## Faults in a pack. Each carries on from a level's name and a colon.

needs-format = it uses what only a newer format has, such as brackets, flowers or several boards. Add "format": { $format } to the pack.
key-needs-format = the key "{ $key }" is ignored, because the pack does not say "format": { $format }.
needs-whole-program = brackets, "task", "boards" and "solution" are only for the modes "program" and "function".
needs-one-turtle = brackets, "task", "boards" and "solution" are only for one turtle.
boards-count = "boards" must list two or three boards, not { $count }. For one, use "rows".
boards-beside-rows = "boards" takes the place of "rows" and "players". Leave those out.
place-board = board { $number }
solution-fails = "solution" does not arrive on the jewel.
solution-fails-on = "solution" does not arrive on board { $board }.
unsolvable-on-all-boards = it cannot be solved. No one program arrives on every board with the cards on offer.
program-refused = "{ $key }" cannot be played. { $why }
program-unknown-letter = "{ $letter }" is not a card.
program-card-not-on-offer = It uses { $letter }, which is not on offer. Add that to "cards".
program-too-long = It has more cards than the limit of { $limit }.
program-frog-in-function = The function holds a frog.
program-empty-function = It has a frog, but no function after a colon.
program-empty = It has no cards.
bracket-unbalanced = A bracket has only one of its two ends.
bracket-empty = A bracket is empty.
bracket-too-deep = Brackets lie more than { $depth } deep.
bracket-bad-count = A repeat is written with one count from 2 to 9, as in 3(F).
bracket-not-opened = "{ $letter }" must be followed by an opening bracket, as in 3(F) or U(F).
bracket-until-inside = U may lie only in the main row, outside other brackets.

## Worksheets

sheet-card-repeat = Repeat
sheet-card-until = Until the jewel
sheet-card-if-blocked = If blocked
sheet-card-if-daisy = If on a daisy
sheet-card-if-poppy = If on a poppy
sheet-card-end = End of the bracket
sheet-task-brackets = A bracket plays the cards up to its end, and counts as one card. A bump ends the run.
sheet-task-boards = The same program must arrive on every board.

## Cards and rows

card-repeat = Repeat
card-repeat-count = Repeat { $count } times
card-until = Until the jewel
card-if-blocked = If blocked
card-if-daisy = If on a daisy
card-if-poppy = If on a poppy
card-end = End of the bracket
end-of-bracket = End of: { $bracket }
inside-bracket = { $card }, inside: { $bracket }
count-up = One more time
count-down = One time fewer
end-earlier = Let the last card out
end-later = Take the next card in
lay-inside = Lay the next cards inside
thing-daisy = a daisy
thing-poppy = a poppy
board-number = Board { $number }
board-won = Board { $number }, won
board-lost = Board { $number }, not won

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

refused-too-deep = Three brackets inside each other is the most.
refused-until-inside = That bracket can't go inside another, or in the frog's row.
refused-empty-bracket = A bracket is empty. Put a card in it.
refused-end-astray = The end of a bracket moves along its own row, past whole cards.
refused-swap-bracket = Swap a bracket for a bracket, and a card for a card.
failed-bump = Bump! Here a bump stops the run. Press the bug.
failed-dizzy = Round and round: dizzy! Press the bug, then mend your cards.
failed-on-board = It must work on every board. Press the bug, then mend your cards.
hint-count = Tap the number until it says { $count }.
hint-move-end = Drag the end of the bracket to place { $place }.
hint-passes = Look, the same thing again and again. That is a job for a repeat.
praise-bracket = You let a bracket do the work!
praise-boards = One program, and it won on every board!
praise-crown = A crown! No program is shorter than yours.
crown = A crown, for the shortest program of all
stone-crowned = With a crown: { $stone }

## Each step of a run, for screen readers

said-pass = Pass { $pass }.
said-yes = { $test }: yes.
said-no = { $test }: no.
said-dizzy = Round and round. The turtle is dizzy!
said-board = Now board { $number }.

## The worlds' friends and gifts. A friend's name is used like a person's, with no article.

friend-pony = Pony
friend-kitten = Kitten
friend-bat = Bat
friend-bee = Bee
gift-fair = a party hat
gift-tower = a top hat
gift-cave = a wizard's hat
gift-garden = a gardener's hat

## Endless trails, the editor and the guide

idea-nested = Repeats in repeats
idea-flowers = Flowers
editor-brackets = Brackets on offer
editor-boards = Boards: { $count }
editor-next-board = Board { $number } of { $count }. Show the next.
editor-needs-test = No one program wins on every board yet. Offer until and a test.
editor-use-solution = Use my program as the solution
editor-solution = Solution: { $cards }
editor-drop-solution = Forget the solution
editor-solution-fails = Your solution does not win any more, so it is left out.
guide-brackets-title = Loops and tests
guide-brackets = A bracket is a card with two ends that holds other cards. Repeat plays them two to nine times; tap its number to change it. Until plays them again and again, and stops on the jewel. A test plays them once, but only if the way is blocked or the turtle stands on its flower. Drag a bracket's end to take cards in or let them out. With brackets in the hand, a bump stops the run. Where a level has several boards, one program must win on them all.
hint-marked-card = The marked card goes wrong.
