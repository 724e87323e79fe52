### Playing round a table. Children hear or see these; pictures always go with them.

## Round the table. A name may be a child's own, of any gender, or an animal's.

tap-your-picture = Touche ton image pour commencer.
turn-of = C’est à { $name } de jouer.
owners-thing = { $name } : { $thing }
name-with-others = { $name }, avec { $others }
bug-of = Petite bête ! Annuler le tour joué par { $name }
is-sitting-out = { $name } fait une pause
is-waiting-to-join = { $name } jouera quand les cases de départ seront libres
has-joined = { $name } entre dans la partie !
has-arrived = { $name } a trouvé le joyau !
well-done-all = Bravo, { $names } !
change-players = Changer de joueurs
all-the-rules = Toutes les règles
replay-routes = Voir les chemins
to-results = Résultats
tap-for-results = Touche la flèche verte pour voir les résultats.

## Moving the piece by hand

move-the-piece = À toi de bouger l’animal : « { $card } ».
wrong-move = Petite bête ! La carte dit : « { $card } ».
the-piece = { $animal }, pion à déplacer
push-piece = Déplacer vers { $way }
spin-left = Tourner vers sa gauche
spin-right = Tourner vers sa droite
zap = Tirer avec son laser

## Each idea of Cheese Chase, when it first comes up

teach-pad = Un portail est une porte magique. Choisis sa case, puis valide.
teach-forward = La carte verte te fait avancer d’un pas, droit devant toi.
teach-back = La carte orange te fait reculer d’un pas, sans tourner.
cards-lead-to-cheese = Tes cartes mènent ta souris au fromage.
teach-turn = La carte rose et la bleue te font pivoter sur place, sans avancer.
teach-wall = Un mur ! Aucune souris ne le traverse. Touche entre deux cases, puis valide.
teach-move-wall = Tous les murs sont posés. Déplaces-en un, ou laisse-les en place.
teach-warp = Un portail ! Touches-en un autre pour sortir par là, ou le même pour rester.
teach-jump = Un mur ! Fais le tour, ou ajoute ta carte Sauter. Elle sert une fois par partie.
teach-hop = Une souris ! Passe par-dessus avec un pas de plus, sans t’y arrêter.
teach-refusal = { $why } Appuie sur la petite bête pour enlever une carte.
back-is-backwards = Cette carte fait reculer. La verte fait avancer droit devant toi.
teach-tie = On gagne ensemble, ou on fait la course jusqu’à la maison ?
teach-race = C’est la course ! Pour gagner, arrête-toi sur ta maison, dans l’anneau.
task-race = Lance le dé et file à la maison.
cards-to-go = { $count ->
    [one] Pose encore { $count } carte.
   *[other] Pose encore { $count } cartes.
}
no-wall-fits = Il n’y a pas de place pour un mur. Touche le bouton pour continuer.
put-it-here = Le poser ici
touch-the-board = Touche d’abord le plateau
lift-this-wall = Soulever ce mur
now-the-tick = Valide, ou choisis un autre endroit.
choose-a-side = Maintenant, choisis un côté de cette case.

## Counting cards

count-cards = Compte tes cartes
count-your-cards = { $name }, touche tes cartes une par une pour les compter.
counted-all = { $name } a posé { $cards }.
card-to-count = { $card }, pas encore comptée
has-most-cards = Le plus de cartes : { $names } !

## All the rules, each under a picture

rules-turtles-goal = Guide ta tortue vers le joyau de sa couleur. Tous ceux qui y arrivent gagnent. La personne la plus jeune commence.
rules-turtles-forward = La carte verte fait avancer ta tortue d’un pas, du côté où elle regarde.
rules-turtles-turn = Une carte Tourner fait tourner ta tortue sur place, vers sa gauche ou sa droite à elle. Elle n’avance pas.
rules-turtles-bug = Ce n’est pas ce que tu voulais ? Appuie sur la petite bête avant que le suivant joue, et ton tour est annulé.
rules-turtles-bump = Le bord, la pierre, la glace et les autres tortues bloquent le passage. Ta tortue se cogne et reste où elle est.
rules-turtles-laser = Le laser fait fondre la première glace droit devant. Tu peux marcher dans la flaque.
rules-turtles-crate = Avance contre une caisse pour la pousser, si la case derrière elle est libre.
rules-turtles-three = Avec trois cartes, pose les trois, puis lance-les.
rules-turtles-program = Avec un programme entier, pose d’abord toutes les cartes. S’il rate le joyau, appuie sur la petite bête et répare-le pour ton prochain tour.
rules-turtles-frog = Chaque carte grenouille joue toutes les cartes de la rangée de la grenouille.
rules-mice-goal = Arrête-toi sur un fromage pour le prendre ; pour les moins de 7 ans, il suffit de passer dessus. Qui en a le plus à la fin gagne. La personne la plus jeune commence.
rules-mice-pads = Avant le premier lancer de dé, on pose les portails à tour de rôle sur des cases vides.
rules-mice-roll = Lance le dé, pose exactement ce nombre de cartes, puis lance-les. Une carte Tourner compte aussi, et ne fait pas avancer.
rules-mice-refusal = Si tes cartes traversent un mur ou sortent du plateau, tu ne peux pas les lancer. Change-les et réessaie.
rules-mice-wall = Si le dé montre un mur, poses-en un entre deux cases de ton choix. Quand tous les murs sont posés, tu peux en déplacer un.
rules-mice-jump = Une fois par partie, tu peux sauter un mur. La carte Sauter est en plus : elle ne compte pas dans le nombre du dé.
rules-mice-hop = Tu peux passer par-dessus une autre souris : un pas pour monter, un pas pour descendre. Tu ne peux ni t’y arrêter ni y tourner.
rules-mice-warp = Si tu marches sur un portail, tu peux ressortir par n’importe quel autre portail libre, en regardant du même côté.
rules-mice-nibble = Les moins de 7 ans grignotent : ils prennent aussi le fromage sur lequel ils passent.
rules-mice-tie = En cas d’égalité, on gagne ensemble ou on fait la course : la première souris qui s’arrête sur sa maison gagne.

## Quick starts, seats and next steps

quick-start = Jouer tout de suite
same-again = Encore pareil
short-game = Partie courte
whole-game = Partie complète
board-by-game = Petit pour la partie courte, grand pour la complète
against-the-mouse = La gentille souris et moi
playing-alone = Jouer en solo
playing-together = On joue ensemble
alone-or-together = Tu joues en solo ou à plusieurs ?
with-minutes = { $game }, environ { $minutes } min
game-and-minutes = { $game }, { $minutes } min
tap-to-sit-out = Touche quelqu’un pour qu’il entre, fasse une pause ou revienne. La partie reprend où elle en est.
table-is-full = Toutes les places sont prises. Touche un joueur pour en libérer une.
board-has-few-seats = { $count ->
    [one] Ce plateau a { $count } place : tout le monde ne peut pas y jouer.
   *[other] Ce plateau a { $count } places : tout le monde ne peut pas y jouer.
}
no-seat-in-game = Plus de place pour { $name }. Commence une autre partie pour jouer ensemble.
side-bottom = En bas
side-left = À gauche
side-top = En haut
side-right = À droite
who-moves = Qui déplace les animaux ?
app-moves = L’appli
move-yourself = Nous-mêmes
how-to-move-yourself = Une fois les cartes posées, les joueurs déplacent l’animal avec le doigt, carte par carte.
lay-out-our-own = Créer le nôtre
usual-rules = Règles normales, dès 7 ans
takes-cheese-stopped-on = La souris ne prend que le fromage sur lequel elle s’arrête.
takes-cheese-passed = La souris prend chaque fromage sur son passage. Sa carte Sauter n’apparaît que devant un mur.
obstacle-ice-alone = Glace
obstacle-laser = Le laser, qui fait fondre la glace
next-step = Envie d’aller plus loin ? Essaie :
step-ice = La glace bloque le passage. Fais le tour.
step-stone = Aucun laser ne fait fondre la pierre.
step-crates = On peut pousser les caisses.
place-and-name = { $place }. { $name }

## The family shelf

family-shelf = Notre étagère
shelf-is-empty = Finis une partie à plusieurs, et elle ira sur l’étagère.
games-played = { $count ->
    [one] { $count } partie jouée
   *[other] { $count } parties jouées
}
played-and-won = { $game } : parties jouées { $played }, gagnées { $won }
trophy = un trophée
spare-cards = Pour rester là, complète avec des cartes roses ou bleues.
cheese-is-enough = Du fromage ! Les petits peuvent déjà lancer leurs cartes. Les cartes pâles font juste tourner ta souris.
cheese-and-more = Du fromage ! Les petits peuvent déjà lancer leurs cartes, ou en poser d’autres pour plus de fromage.
name-comma = { $before }, { $name }
bracket-holding = { $bracket } ({ $cards })
jump-is-free = Le saut est une carte en plus.
cheese-for = Du fromage pour { $name } !
one-cheese-left = Encore un fromage, et la partie est finie.
is-on-the-way = C’est parti, { $name } !
how-she-plays = Comment joue { $name } ?
where-she-sits = Où s’assoit { $name } ?
help-for = Des aides pour { $name }
add-obstacles = Quels obstacles ?
named-guest = { $name } (invité)
not-there-this-turn = Pas encore ! Reviens avec la petite bête. Répare tes cartes au prochain tour.
too-far-this-turn = Trop loin ! Reviens avec la petite bête. Répare tes cartes au prochain tour.
mend-from-the-mark = Change tes cartes là où est le visage rouge, puis lance-les.
teach-pads = Un portail violet peut t’envoyer sur un autre.
too-late-to-take-back = Ces cartes restent posées. De nouvelles cartes peuvent arranger ça.
colour-is-taken = Il faut une couleur à chacun : { $name } prend celle de { $animal }.
then-it-is = Sinon, c’est à { $name }.
teach-jump-card = La carte violette saute un mur, une fois par partie. Elle est en plus.
mode-from-age = { $mode }, dès { $age } ans
frog-row-unused = La rangée de la grenouille attend une carte grenouille. Poses-en une, ou joue en haut.
tip-frog = Chaque carte grenouille joue toute sa rangée. Touche une rangée pour la remplir.
filling-frog-row = Les cartes vont chez la grenouille. Touche la rangée du haut pour revenir.
tip-laser = De la glace ! La carte laser foncée la fait fondre.
tip-ice = De la glace ! Tourne et passe à côté.
tip-stone = Une pierre ! Rien ne la traverse, alors fais le tour.
tip-crate = Une caisse ! Avance contre elle pour la pousser.
tip-stuck-crate = Pas de place derrière cette caisse : elle ne bougera pas.
pad-is-taken = Il y a une souris ici. Touche un portail libre.
filling-top-row = Les cartes vont en haut. Touche la rangée de la grenouille pour la remplir.
bump-at-table = Boum ! { $name } peut annuler avec la petite bête.
wrong-way-at-table = Mauvais côté ? { $name } peut annuler avec la petite bête.
tie-between = Égalité entre { $names } !
first-home = Première souris à la maison !
last-cheese = C’était le dernier fromage !
tap-the-crown = Touche la couronne pour voir qui a gagné.
a-little-one = Moins de 7 ans
guests-keep-nothing = Chaque partie finie ajoute un trophée sur l’étagère. Pour avoir les tiens, choisis « Nouveau joueur » avant la partie.
would-stop-short = Ces cartes n’arrivent pas encore au joyau. Ajoutes-en, ou relance-les pour essayer.
would-bump = Avec ces cartes, tu te cognes et ton tour est fini. Changes-en une, ou relance-les.
board-is-bare = Ce plateau n’a pas d’obstacles. « { $choice } » a ceux que tu as choisis.
obstacles-need-new-game = La partie en cours garde son plateau. Pour ces obstacles, touche « { $button } ».
passes-cheese = Tu ne prends un fromage que si tu t’arrêtes dessus.
cheese-is-ahead = Il y a un fromage juste devant ton nez !
ran-past-cheese = { $name } doit s’arrêter sur le fromage pour le prendre.
change-or-run = Change une carte, ou lance tes cartes.
arrived-can-cheer = { $name } a trouvé le joyau et peut toucher la couronne pour encourager les autres !
tip-edge = Le bord bloque le passage ! Tourne et prends un autre chemin.
tip-edge-after-turn = Ces cartes foncent dans le bord. Chaque carte Tourner est-elle la bonne ?
tip-other-turtle = Une autre tortue bloque le passage ! Fais le tour.
tip-other-jewel = Ce joyau n’est pas le tien ! Fais le tour.
tip-flippers = La carte rose tourne vers la nageoire rose, la bleue vers la bleue.
task-function = Pose des cartes jusqu’au joyau. Ce qui se répète peut aller chez la grenouille.
frog-card-plays-row = Une carte grenouille joue toute cette rangée. Poses-en une quand la rangée est prête.
follow-the-hand = Suis la main. Elle te montre un chemin.
teach-binning = { $why } Fais glisser la carte au visage rouge hors de la rangée.
may-finish-at-once = Un programme entier peut gagner en un tour ; qui a fini encourage les autres. La glace oblige à prévoir davantage.
to-play-longer = Avec « { $mode } » ou plus, les grands finissent les premiers, puis peuvent encourager les petits.
add-ice = Mettre de la glace sur le plateau
