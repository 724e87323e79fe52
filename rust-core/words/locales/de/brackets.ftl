### Brackets, flowers and several boards.

## Faults in a pack. Each carries on from a level's name and a colon.

needs-format = Es nutzt etwas, das es nur in einem neueren Format gibt, etwa Klammern, Blumen oder mehrere Bretter. Ergänzen Sie "format": { $format } im Paket.
key-needs-format = Der Schlüssel "{ $key }" wird ignoriert, weil im Paket nicht "format": { $format } steht.
needs-whole-program = Klammern, "task", "boards" und "solution" gibt es nur in den Modi "program" und "function".
needs-one-turtle = Klammern, "task", "boards" und "solution" gibt es nur für eine einzelne Schildkröte.
boards-count = "boards" muss zwei oder drei Bretter aufführen, nicht { $count }. Verwenden Sie "rows" für ein einzelnes.
boards-beside-rows = "boards" ersetzt "rows" und "players". Lassen Sie diese beiden weg.
place-board = Brett { $number }
solution-fails = "solution" endet nicht auf dem Edelstein.
solution-fails-on = "solution" endet auf Brett { $board } nicht auf dem Edelstein.
unsolvable-on-all-boards = Es gibt keine Lösung. Mit den angebotenen Karten kommt kein Programm auf allen Brettern ans Ziel.
program-refused = "{ $key }" lässt sich nicht abspielen. { $why }
program-unknown-letter = "{ $letter }" ist keine Karte.
program-card-not-on-offer = Die Karte { $letter } wird verwendet, aber nicht angeboten. Ergänzen Sie sie in "cards".
program-too-long = Es hat zu viele Karten. Erlaubt sind { $limit }.
program-frog-in-function = Die Funktion enthält einen Frosch.
program-empty-function = Es enthält einen Frosch, aber keine Funktion nach einem Doppelpunkt.
program-empty = Es enthält keine Karten.
bracket-unbalanced = Einer Klammer fehlt eines ihrer beiden Enden.
bracket-empty = Eine Klammer ist leer.
bracket-too-deep = Die Klammern sind mehr als { $depth } Ebenen tief verschachtelt.
bracket-bad-count = Eine Wiederholung wird mit einer einzigen Zahl von 2 bis 9 geschrieben, etwa 3(F).
bracket-not-opened = Auf "{ $letter }" muss eine öffnende Klammer folgen, etwa 3(F) oder U(F).
bracket-until-inside = U darf nur in der Hauptreihe liegen, außerhalb anderer Klammern.

## Worksheets

sheet-card-repeat = Wiederholen
sheet-card-until = Bis zum Edelstein
sheet-card-if-blocked = Wenn versperrt
sheet-card-if-daisy = Wenn auf Gänseblümchen
sheet-card-if-poppy = Wenn auf Mohnblume
sheet-card-end = Ende der Klammer
sheet-task-brackets = Eine Klammer spielt die Karten bis zu ihrem Ende ab und zählt als eine Karte. Stößt du an, ist der Lauf vorbei.
sheet-task-boards = Dasselbe Programm muss auf jedem Brett ans Ziel kommen.

## Cards and rows

card-repeat = Wiederholen
card-repeat-count = { $count }-mal wiederholen
card-until = Bis zum Edelstein
card-if-blocked = Wenn versperrt
card-if-daisy = Wenn auf Gänseblümchen
card-if-poppy = Wenn auf Mohnblume
card-end = Ende der Klammer
end-of-bracket = Ende von: { $bracket }
inside-bracket = { $card }, in der Klammer: { $bracket }
count-up = Einmal mehr
count-down = Einmal weniger
end-earlier = Die letzte Karte herauslassen
end-later = Die nächste Karte hineinnehmen
lay-inside = Die nächsten Karten in die Klammer legen
thing-daisy = ein Gänseblümchen
thing-poppy = eine Mohnblume
board-number = Brett { $number }
board-won = Brett { $number }, geschafft
board-lost = Brett { $number }, nicht geschafft

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

refused-too-deep = Mehr als drei Klammern passen nicht ineinander.
refused-until-inside = Diese Klammer darf in keine andere und nicht in die Froschreihe.
refused-empty-bracket = Eine Klammer ist leer. Leg eine Karte hinein.
refused-end-astray = Schieb das Klammerende in seiner Reihe, an ganzen Karten vorbei.
refused-swap-bracket = Tausch Klammer gegen Klammer und Karte gegen Karte.
failed-bump = Rums! Hier ist beim Anstoßen Schluss. Drück den Käfer.
failed-dizzy = Oh, mir ist schwindlig! Drück den Käfer und repariere deine Karten.
failed-on-board = Es muss auf jedem Brett klappen. Drück den Käfer und repariere es.
hint-count = Tipp auf die Zahl, bis dort { $count } steht.
hint-move-end = Zieh das Ende der Klammer auf Platz { $place }.
hint-passes = Schau, immer wieder dasselbe. Das ist was für „Wiederholen“.
praise-bracket = Du hast eine Klammer für dich arbeiten lassen!
praise-boards = Ein Programm, und es klappt auf jedem Brett!
praise-crown = Eine Krone! Kein Programm ist kürzer als deins.
crown = Eine Krone für das allerkürzeste Programm
stone-crowned = Mit Krone: { $stone }

## Each step of a run, for screen readers

said-pass = Runde { $pass }.
said-yes = { $test }: ja.
said-no = { $test }: nein.
said-dizzy = Immer im Kreis. Der Schildkröte ist schwindlig!
said-board = Jetzt Brett { $number }.

## The worlds' friends and gifts. A friend's name is used like a person's, with no article.

friend-pony = Pony
friend-kitten = Kätzchen
friend-bat = Fledermaus
friend-bee = Biene
gift-fair = einen Partyhut
gift-tower = einen Zylinder
gift-cave = einen Zauberhut
gift-garden = einen Gärtnerhut

## Endless trails, the editor and the guide

idea-nested = Wiederholungen ineinander
idea-flowers = Blumen
editor-brackets = Erlaubte Klammern
editor-boards = Bretter: { $count }
editor-next-board = Brett { $number } von { $count }. Das nächste zeigen.
editor-needs-test = Noch schafft kein Programm alle Bretter. Erlaube „Bis“ und „Wenn“.
editor-use-solution = Mein Programm als Lösung nehmen
editor-solution = Lösung: { $cards }
editor-drop-solution = Lösung verwerfen
editor-solution-fails = Deine Lösung klappt nicht mehr und wird darum weggelassen.
guide-brackets-title = Schleifen und Bedingungen
guide-brackets = Eine Klammer ist eine Karte mit zwei Enden, die andere Karten umschließt. „Wiederholen“ spielt sie zwei- bis neunmal ab; ein Tippen auf die Zahl ändert, wie oft. „Bis zum Edelstein“ spielt sie immer wieder ab und hält auf dem Edelstein an. Eine Bedingung („Wenn“) spielt sie einmal ab, aber nur, wenn der Weg versperrt ist oder die Schildkröte auf der passenden Blume steht. Ziehen Sie das Ende einer Klammer, um Karten hineinzunehmen oder herauszulassen. Stehen Klammern zur Wahl, beendet Anstoßen den Lauf. Hat ein Level mehrere Bretter, muss ein und dasselbe Programm alle schaffen.
hint-marked-card = Bei der markierten Karte geht es schief.
