### Brackets, flowers and several boards.

## Faults in a pack. Each carries on from a level's name and a colon.

needs-format = il utilise ce qui n’existe que dans un format plus récent, comme des parenthèses, des fleurs ou plusieurs plateaux. Ajoutez "format": { $format } au pack.
key-needs-format = la clé "{ $key }" est ignorée, car le pack n’indique pas "format": { $format }.
needs-whole-program = les parenthèses, "task", "boards" et "solution" ne servent que dans les modes "program" et "function".
needs-one-turtle = les parenthèses, "task", "boards" et "solution" ne servent qu’avec une seule tortue.
boards-count = "boards" doit contenir deux ou trois plateaux, et non { $count }. Pour un seul, utilisez "rows".
boards-beside-rows = "boards" remplace "rows" et "players". Omettez ces deux clés.
place-board = plateau { $number }
solution-fails = "solution" ne finit pas sur le joyau.
solution-fails-on = "solution" ne finit pas sur le joyau du plateau { $board }.
unsolvable-on-all-boards = il n’y a pas de solution. Aucun programme n’atteint le joyau sur tous les plateaux avec les cartes proposées.
program-refused = impossible de jouer "{ $key }". { $why }
program-unknown-letter = "{ $letter }" n’est pas une carte.
program-card-not-on-offer = Le programme utilise la carte { $letter }, qui n’est pas proposée. Ajoutez-la à "cards".
program-too-long = Le programme a trop de cartes. La limite est de { $limit }.
program-frog-in-function = La fonction contient une grenouille.
program-empty-function = Le programme a une grenouille, mais pas de fonction après un deux-points.
program-empty = Le programme n’a aucune carte.
bracket-unbalanced = Une parenthèse n’a qu’un de ses deux bouts.
bracket-empty = Une parenthèse est vide.
bracket-too-deep = Les parenthèses ont plus de { $depth } niveaux d’imbrication.
bracket-bad-count = Une répétition s’écrit avec un seul nombre de 2 à 9, comme dans 3(F).
bracket-not-opened = "{ $letter }" doit être suivi d’une parenthèse ouvrante, comme dans 3(F) ou U(F).
bracket-until-inside = U ne peut se trouver que dans la rangée principale, hors de toute autre parenthèse.

## Worksheets

sheet-card-repeat = Répéter
sheet-card-until = Jusqu’au joyau
sheet-card-if-blocked = Si c’est bloqué
sheet-card-if-daisy = Si sur une pâquerette
sheet-card-if-poppy = Si sur un coquelicot
sheet-card-end = Fin de la parenthèse
sheet-task-brackets = Une parenthèse joue les cartes qu’elle contient, et compte pour une carte. Si tu te cognes, le programme s’arrête.
sheet-task-boards = Le même programme doit mener au joyau sur chaque plateau.

## Cards and rows

card-repeat = Répéter
card-repeat-count = Répéter { $count } fois
card-until = Jusqu’au joyau
card-if-blocked = Si c’est bloqué
card-if-daisy = Si sur une pâquerette
card-if-poppy = Si sur un coquelicot
card-end = Fin de la parenthèse
end-of-bracket = Fin de : { $bracket }
inside-bracket = { $card }, dans : { $bracket }
count-up = Une fois de plus
count-down = Une fois de moins
end-earlier = Faire sortir la dernière carte
end-later = Faire entrer la carte suivante
lay-inside = Poser les prochaines cartes dedans
thing-daisy = une pâquerette
thing-poppy = un coquelicot
board-number = Plateau { $number }
board-won = Plateau { $number }, réussi
board-lost = Plateau { $number }, pas réussi

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

refused-too-deep = Pas plus de trois parenthèses l’une dans l’autre.
refused-until-inside = Cette parenthèse ne va ni dans une autre, ni chez la grenouille.
refused-empty-bracket = Une parenthèse est vide. Mets une carte dedans.
refused-end-astray = La fin d’une parenthèse glisse dans sa rangée, par cartes entières.
refused-swap-bracket = Échange une parenthèse contre une autre, une carte contre une carte.
failed-bump = Boum ! Ici, un choc arrête tout. Appuie sur la petite bête.
failed-dizzy = Quel tournis ! Appuie sur la petite bête, puis répare tes cartes.
failed-on-board = Il faut réussir chaque plateau. Appuie sur la petite bête et répare.
hint-count = Touche le nombre jusqu’à ce qu’il montre { $count }.
hint-move-end = Fais glisser la fin de la parenthèse à la place { $place }.
hint-passes = Regarde, c’est toujours pareil. C’est un travail pour « Répéter ».
praise-bracket = Tu as fait travailler une parenthèse !
praise-boards = Un seul programme, et il gagne sur tous les plateaux !
praise-crown = Une couronne ! Aucun programme n’est plus court que le tien.
crown = Une couronne, pour le programme le plus court de tous
stone-crowned = Avec une couronne : { $stone }

## Each step of a run, for screen readers

said-pass = Tour { $pass }.
said-yes = { $test } : oui.
said-no = { $test } : non.
said-dizzy = Ça tourne, ça tourne. La tortue a le tournis !
said-board = Maintenant, le plateau { $number }.

## The worlds' friends and gifts. A friend's name is used like a person's, with no article.

friend-pony = Poney
friend-kitten = Chaton
friend-bat = Chauve-Souris
friend-bee = Abeille
gift-fair = un chapeau de fête
gift-tower = un haut-de-forme
gift-cave = un chapeau de magicien
gift-garden = un chapeau de jardinier

## Endless trails, the editor and the guide

idea-nested = Répétitions emboîtées
idea-flowers = Fleurs
editor-brackets = Parenthèses proposées
editor-boards = Plateaux : { $count }
editor-next-board = Plateau { $number } sur { $count }. Voir le suivant.
editor-needs-test = Aucun programme ne gagne encore partout. Active « Jusqu’au » et « Si ».
editor-use-solution = Prendre mon programme comme solution
editor-solution = Solution : { $cards }
editor-drop-solution = Oublier la solution
editor-solution-fails = Ta solution ne marche plus, alors elle est laissée de côté.
guide-brackets-title = Boucles et conditions
guide-brackets = Une parenthèse est une carte à deux bouts qui contient d’autres cartes. « Répéter » les joue de deux à neuf fois ; touchez son nombre pour le changer. « Jusqu’au joyau » les joue encore et encore, et s’arrête sur le joyau. Une condition (« Si ») les joue une fois, mais seulement si le passage est bloqué ou si la tortue est sur la fleur indiquée. Faites glisser la fin d’une parenthèse pour y faire entrer des cartes ou en faire sortir. Quand des parenthèses sont proposées, se cogner arrête le programme. Si un niveau a plusieurs plateaux, le même programme doit gagner sur chacun.
hint-marked-card = Ça rate à la carte marquée.
