### The app. Children hear or see the short messages; pictures always go with them.

app-name = Pawgram
turtle-trails = Sentiers des tortues
turtles-together = Tortues ensemble
cheese-chase = Chasse au fromage
endless = Sentiers sans fin
build-a-board = Crée un plateau
home = Accueil
back = Retour
menu = Menu
done = Terminé
carry-on = Continuer
onward = La suite
to-map = Vers le plan
new-game = Nouvelle partie
play-again = Rejouer
start-again = Recommencer
saving-failed = La sauvegarde ne fonctionne pas. L’appareil est peut-être plein. Pawgram continue d’essayer.
news = { $text }
count = { $cards }
and-then = { $first } { $second }
and-below = { $first }
    { $second }
title-and-task = { $title }. { $task }
hello = Bonjour ! Touche une image pour jouer.
hello-to = Bonjour, { $name } ! On joue à quoi ?
window-too-small = Agrandis la fenêtre pour jouer.

## The animals, by their emblems

turtle-leaf = Tortue Feuille
turtle-heart = Tortue Cœur
turtle-moon = Tortue Lune
turtle-star = Tortue Étoile
mouse-leaf = Souris Feuille
mouse-heart = Souris Cœur
mouse-moon = Souris Lune
mouse-star = Souris Étoile
with-glasses = { $animal } à lunettes
with-neckerchief = { $animal } au foulard
with-bow-tie = { $animal } au nœud papillon
with-mask = { $animal } masquée

## The map

level-number = Niveau { $number }
stone = Niveau { $number }, { $title }, { $stars ->
    [0] pas encore d’étoile
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
stone-bonus = Niveau bonus { $number }, { $title }, { $stars ->
    [0] pas encore d’étoile
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
stone-locked = Niveau { $number }, verrouillé
world-and-stars = { $world }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
earlier-levels = Niveaux précédents
later-levels = Niveaux suivants
stone-own-work = Sans indice : { $stone }
level-is-locked = Celui-là est encore fermé. Suis le sentier pour l’ouvrir.
pick-a-stone = Touche une pierre pour jouer.
all-worlds = Tous les mondes
pick-a-world = Où est-ce qu’on va ?
earlier-worlds = Mondes précédents
later-worlds = D’autres mondes
world-locked = { $world }, monde verrouillé
world-new = { $world }, nouveau monde
world-is-shut = Suis le sentier jusqu’ici, ou touche la fusée et réussis un défi.
challenge = Un défi qui ouvre un nouveau monde
try-the-rocket = Trop facile ? Essaie la fusée !
trail-number = Sentier { $number }
trails-solved = { $count ->
    [one] { $count } sentier réussi
   *[other] { $count } sentiers réussis
}

## Friends, their gifts, and the den. A friend's name is used like a person's, with no article.

friend-rabbit = Lapin
friend-penguin = Pingouin
friend-mole = Taupe
friend-owl = Hibou
friend-seal = Phoque
friend-hedgehog = Hérisson
friend-lamb = Agneau
friend-duckling = Caneton
friend-starfish = Étoile de Mer
gift-meadow = une couronne de pâquerettes
gift-frost = un bonnet à pompon
gift-beam = un casque avec une lampe
gift-ruins = un chapeau d’explorateur
gift-harbour = une casquette de marin
gift-orchard = un chapeau en forme de pomme
gift-hills = une casquette à hélice
gift-pond = une couronne dorée
gift-beach = un chapeau de soleil
friend-is-waiting = { $friend } t’attend au bout du sentier.
friend-is-reached = { $friend } fait maintenant partie de tes amis.
friend-has-a-gift = { $friend } a un cadeau pour toi !
friend-and-gift = { $friend } t’a offert { $gift }.
ending-told = Tu as trouvé { $friend } ! Ton cadeau : { $gift }.
the-party = La fête
course-ended = Tu as fait tout le chemin ! Tes amis viennent danser avec toi.
my-den = Ma cabane
den-of = Chez { $name }
den-is-empty = Voici ta cabane. Les amis que tu trouveras viendront habiter ici.
den-welcome = Bienvenue chez toi ! Touche un ami pour porter son cadeau.
jewel-count = { $count ->
    [one] { $count } joyau
   *[other] { $count } joyaux
}

## Cards and rows

card-forward = Avancer
card-back = Reculer
card-left = Tourner à gauche
card-right = Tourner à droite
card-laser = Laser
card-frog = Grenouille
card-jump = Sauter
card-with-warp = { $card }, puis prendre le portail vers la { $square }
card-count = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
count-of-limit = { $cards }/{ $limit }
cards-of-limit = Cartes utilisées : { $cards } sur { $limit }
cards-of-par = Cartes utilisées : { $cards }. Trois étoiles avec { $par }.
cards-of = Les cartes de { $animal }
played-card = Carte jouée { $place } : { $card }
main-card = Carte { $place } : { $card }
main-slot = Place { $place }, vide
function-row = La rangée de la grenouille
function-card = Carte { $place } de la grenouille : { $card }
function-slot = Place { $place } de la grenouille, vide
card-went-wrong = { $card }. C’est ici que ça rate.
add-to-main = Ajouter à la rangée principale
add-to-function = Ajouter à la rangée de la grenouille
move-earlier = Mettre avant
move-later = Mettre après
move-to-main = Mettre dans la rangée principale
move-to-function = Mettre dans la rangée de la grenouille
remove-card = Enlever la carte
earlier-cards = Cartes précédentes
later-cards = Cartes suivantes
swap-card = Changer cette carte
pick-replacement = Touche la carte à mettre à sa place.
card-is-selected = La prochaine carte va au signe plus. Le bouton orange change celle qui brille.
swapped-to-win = Cette carte marche mieux à la place de l’ancienne. Lance tes cartes !
replace-selected = Mettre à la place de la carte qui brille
lay-best = Poser mon meilleur programme : { $cards }
said-added = Ajoutée. { $card }.
said-replaced = Changée. { $card }.
said-moved = Déplacée. { $card }.
said-removed = Enlevée. Il reste { $cards }.
said-undone = Annulé. Ça fait { $cards }.
ghost-ends = Le fantôme finit en { $square }, tourné vers { $way }.
refused-frog-in-own-row = La grenouille ne peut pas aller dans sa propre rangée.
refused-row-full = La rangée est pleine. Lance tes cartes, ou changes-en une.
refused-second-jump = Tu as un seul saut par partie. Il est déjà dans ta rangée.
row-full-bug-or-run = La rangée est pleine. Enlève une carte avec la petite bête, ou lance tes cartes.
refused-limit = Tu ne peux pas poser plus de cartes. Changes-en une, ou enlèves-en une.
refused-astray = Dépose la carte dans la rangée.
nothing-to-take-back = La petite bête sert à revenir en arrière. Il n’y a encore rien à annuler.
lay-cards-first = Pose d’abord des cartes.
press-bug-first = Appuie d’abord sur la petite bête.
wait-for-your-turn = Attends ton tour.

## Buttons on the stage

run = Lancer
pause = Pause
is-paused = En pause. Touche le bouton vert pour continuer.
resume = Reprendre
step = Une carte
step-back = Une carte en arrière
skip = Aller à la fin
bug = Petite bête ! Annuler
hint = Indice
pass = Passer
rewind = Rembobiner
show-me = Montre-moi
read-aloud = Écouter
title-and-tip = { $title }. Écoute un conseil.
sound-on = Avec le son
sound-off = Sans le son
speed-slow = Lent
speed-normal = Normal
speed-fast = Rapide
ghost-on = Avec fantôme
ghost-off = Sans fantôme
start-turn = Commencer le tour de { $animal }
whose-turn = { $animal }, c’est à toi.
cheer = { $animal } encourage les autres
hand-at = La main montre : { $what }
hand-to = La main l’apporte ici

## Called out, so that children shout along

call-run = C’est parti !
call-bug = Petite bête !
plays-again = { $name } annule son coup et rejoue.

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

task-one-card = Touche une carte pour aller jusqu’au joyau.
task-program = Pose des cartes pour aller jusqu’au joyau, puis lance-les.
task-roll = Lance le dé.
press-run = Lance tes cartes avec le bouton rond et vert.
press-onward = Touche la flèche verte pour continuer.
press-the-tick = Touche la coche verte pour continuer.
tap-next-player = Touche la flèche, et { $animal } jouera.
is-thinking = { $animal } réfléchit.
share-or-race = On gagne ensemble, ou on fait la course jusqu’à la maison ?
not-there-yet = Pas encore ! Appuie sur la petite bête, puis répare tes cartes.
too-far = Trop loin ! Tu étais sur le joyau. Appuie sur la petite bête, puis répare tes cartes.
make-it-shorter = Voici tes cartes. Peux-tu en utiliser moins ?
here-is-your-best = Voici tes meilleures cartes jusqu’ici.
cards-are-back = Tes cartes sont revenues.
where-you-stopped = Tu en étais là. Continue, ou reprends des cartes avec la petite bête.
nudge-hint = L’ampoule peut t’aider, si tu veux.
nudge-bumping = Boum ! Quelque chose bloque le passage. Tourne, ou appuie sur la petite bête pour annuler.
teach-bug = Boum ! Appuie sur la petite bête pour revenir en arrière.
nudge-missing = Il n’y a pas de glace par là. Essaie une autre carte.
nudge-spinning = Ça tourne, ça tourne ! La carte verte fait avancer d’un pas.
nudge-failing = Pas facile ! Essaie l’ampoule.
praise-found-way = Tu as trouvé le chemin !
praise-shortest = Tu as trouvé le chemin le plus court !
praise-unaided = Tu as réussi sans aucun indice !
praise-first-run = Ton plan a marché du premier coup !
praise-frog = Tu as fait travailler la grenouille !
praise-turned = Tu as tourné du bon côté !
praise-melted = Tu as fait fondre la glace !
praise-pushed = Tu as poussé la caisse pour passer !
praise-bug-found = Tu as trouvé l’erreur !
praise-kept-trying = Tu n’as pas abandonné, et tu as réussi !
praise-shorter = Tu as réussi avec moins de cartes qu’avant !
own-work = Réussi sans indice
score-with-no-hint = { $score }, sans indice !

## The board, for screen readers

square = colonne { $column }, ligne { $row }
square-and = { $before }, { $thing }
north = le haut
east = la droite
south = le bas
west = la gauche
animal-facing = { $animal } regardant vers { $way }
stands-at = En { $square }, tournée vers { $way }.
jewel-is = Le joyau est { $place }.
on-the-jewel = Tu es sur le joyau.
squares-ahead = { $count ->
    [one] à { $count } case devant
   *[other] à { $count } cases devant
}
squares-behind = { $count ->
    [one] à { $count } case derrière
   *[other] à { $count } cases derrière
}
squares-left = { $count ->
    [one] à { $count } case sur ta gauche
   *[other] à { $count } cases sur ta gauche
}
squares-right = { $count ->
    [one] à { $count } case sur ta droite
   *[other] à { $count } cases sur ta droite
}
jewel-of = le joyau de { $animal }
home-of = la maison de { $animal }
wall-to = un mur vers { $way }
line-east-of = Le trait à droite de la { $square }
line-south-of = Le trait sous la { $square }
thing-edge = le bord
thing-stone = une pierre
thing-ice = de la glace
thing-puddle = une flaque
thing-crate = une caisse
thing-turtle = une tortue
thing-jewel = un joyau
thing-cheese = un fromage
thing-pad = un portail

## Each step of a run, for screen readers

said-stepped = En { $square }.
said-pushed = Caisse poussée : { $square }.
said-bumped = Boum, contre { $thing } !
said-turned = Tournée vers { $way }.
said-melted = La glace fond en { $square }.
said-missed = Le laser ne fait rien fondre.
said-frog = La grenouille joue sa rangée.
said-arrived = Le joyau ! Hourra !
said-failed = Tu n’es pas sur le joyau. Appuie sur la petite bête.
said-jumped = Par-dessus le mur ! En { $square }.
said-warped = Par le portail ! En { $square }.
said-cheese = Du fromage !
said-pad = Un portail en { $square }.
said-wall = Un mur. { $line }.

## Turtle Trails

intro-turtles = Aide ta tortue à rejoindre son joyau. La carte verte la fait avancer d’un pas, droit devant elle.
mode-one-card = Une carte
mode-three-cards = Trois cartes
mode-program = Programme entier
mode-function = Avec la grenouille
rule-one-card = Joue une carte, et ton animal obéit tout de suite.
rule-three-cards = Pose trois cartes, puis lance-les.
rule-program = Pose toutes tes cartes, puis lance-les. Ton animal doit finir sur son joyau.
rule-function = Mets les cartes qui se répètent dans la rangée de la grenouille. Chaque carte grenouille les joue toutes.
refused-empty-function = La rangée de la grenouille est vide. Donne-lui des cartes.
refused-too-few = Pose d’abord trois cartes.
jewel-lost = On ne peut plus atteindre ce joyau.
turtle-in-the-way = Une autre tortue bloque le passage.
hint-square = Va vers la { $square }.
hint-watch = Regarde où ça rate. L’anneau montre où aller à partir de là.
hint-ring = L’anneau montre où aller maintenant.
hint-repeats = Regarde, ce bout de chemin se répète. C’est à la grenouille de jouer.
hint-swap = Mets « { $card } » à la place.
hint-remove = Enlève cette carte.
hint-play = Touche cette carte : « { $card } ».
hint-wrong-card = Ça rate à la carte { $place }.
hint-wrong-function-card = Ça rate à la carte { $place } de la grenouille.
hint-next-card = Mets « { $card } » à la place { $place }.
hint-function-card = Mets « { $card } » à la place { $place } de la grenouille.
needs-help = Un coup de main serait le bienvenu ici.
hint-run = Tes cartes sont prêtes. Lance-les avec le bouton rond et vert.
everybody-arrived = Tout le monde gagne !
cards-and-par = { $cards } cartes. Y arriveras-tu avec { $par } ?
stars-earned = { $stars ->
    [one] { $stars } étoile !
   *[other] { $stars } étoiles !
} { $score }

## Cheese Chase

intro-mice = Lance le dé. Arrête-toi sur un fromage pour le prendre.
most-cheese-wins = Qui en a le plus gagne !
intro-mice-nibbling = Lance le dé. Passe sur un fromage pour le prendre.
intro-mice-little-one = Lance le dé ! Les petits prennent chaque fromage en passant.
intro-mice-big-one = Lance le dé ! Les grands doivent s’arrêter sur le fromage.
roll = Lance le dé
rolled-number = Le dé fait { $count }.
rolled-wall = Le dé montre un mur.
pick-pad = Où va le prochain portail ? Touche une case, puis valide.
pick-line = Où va le mur ? Touche entre deux cases, puis valide.
pick-wall = Quel mur déplacer ? Touche-le, puis valide.
pick-warp = Touche un portail pour sortir par là, ou le même pour rester.
leave-walls = Laisser les murs en place
row-refused = Carte { $place } : { $why }
bug-or-change = Appuie sur la petite bête, ou change la carte.
fault-wall = Un mur bloque le passage.
fault-edge = Ça sort du plateau.
fault-jump = Il n’y a pas de mur à sauter ici.
fault-mouse = Tu ne peux ni t’arrêter ni tourner sur une autre souris.
fault-warp = Le portail ne peut pas t’emmener là.
fault-count = { $count ->
    [one] Pose { $count } carte.
   *[other] Pose { $count } cartes.
}
cheese-of = { $animal } : { $cheese ->
    [one] { $cheese } fromage
   *[other] { $cheese } fromages
}
count-cheese = Voir qui a gagné
stop-and-count = Arrêter et compter les fromages
share-win = Gagner ensemble
race-home = Faire la course
name-and = { $before } et { $name }
name-before-and = { $before }, { $name }
winners = { $count ->
    [one] { $names } gagne !
   *[other] { $names } gagnent !
}
laid-most = Une souris bien active ! { laid-cards }, plus que les autres
laid-fewest = Une souris économe ! { laid-cards }, moins que les autres
laid-between = Une souris appliquée ! { laid-cards }

## Setting up a game

who-is-playing = Qui joue ?
who-is-youngest = Qui est le plus jeune ?
goes-first = { $name } commence
chair-choice = { $animal } : { $choice }
computer-gentle = Souris robot gentille
computer-clever = Souris robot maligne
pass-on = Se passer la tablette
lay-flat = Poser la tablette à plat
which-board = Quel plateau ?
the-board = Le plateau
how-hard = Quelle difficulté pour un nouveau plateau ?
board-and-obstacles = Quel plateau, quels obstacles ?
standard-board = Le plateau classique
fresh-board = Un nouveau à chaque fois
making-board = Création d’un plateau…
no-such-board = Impossible de créer un tel plateau. Essaie d’autres choix.
easy = Facile
medium = Moyen
hard = Difficile
obstacle-ice = Glace et laser
obstacle-stone = Pierre
obstacle-crates = Caisses
help-and-house-rules = Aides, voix et règles maison
ages-board-and-rules = Âges, plateau et règles maison
nibble = Grignotage : prendre aussi le fromage en passant
no-traps = Sans piège : un mur ne peut pas isoler une case
game-unfinished = Une partie n’est pas finie. Tu l’effaces ou tu la continues ?
replace-game = L’effacer et en commencer une autre
keep-game = La continuer

## Players

players = Joueurs
guest = Invité
change-player = C’est { $name } qui joue. Changer de joueur.
new-player = Nouveau joueur
edit-player = Mon animal
player-name = Prénom (si tu veux)
voice = Voix { $number }
use-ghost = Un fantôme montre le chemin
use-hints = Indices
show-ideas-again = Revoir tout ce que montre la main
players-about = Les enfants s’ajoutent eux-mêmes depuis l’accueil, jusqu’à { $limit } joueurs. Un joueur supprimé est seulement masqué : on peut le rétablir ou l’effacer pour de bon ici.
pupils-are-in-class = Pour ajouter des élèves, créez une classe.
delete-player = Supprimer { $name }
deleted = Supprimé
bring-back = Rétablir { $name }
erase-player = Effacer { $name } pour de bon
erase-player-question = Effacer { $name } pour de bon ? Son nom, ses étoiles et ses parties disparaîtront de cet appareil et des prochaines copies de secours. Impossible de revenir en arrière.
erase-it = Effacer
already-open = Pawgram est déjà ouvert
already-open-why = Une autre fenêtre de Pawgram utilise les mêmes sauvegardes, et en garder deux ouvertes ferait perdre des étoiles. Fermez celle-ci et continuez dans l’autre.

## Grown-ups

grown-ups = Pour les adultes
gate-why = Demande à un adulte d’ouvrir.
gate-wrong = Ce n’est pas la bonne réponse. Voici un autre calcul.
gate-question = Combien font { $one } × { $other } ?
gate-answer = Réponse
gate-enter = Ouvrir
saves-recovered = { $count ->
    [one] Une sauvegarde était endommagée : son double est utilisé.
   *[other] { $count } sauvegardes étaient endommagées : leurs doubles sont utilisés.
}
saves-lost = { $count ->
    [one] Une sauvegarde est illisible. Elle a été mise de côté, pas supprimée. Une copie de secours peut la rétablir.
   *[other] { $count } sauvegardes sont illisibles. Elles ont été mises de côté, pas supprimées. Une copie de secours peut les rétablir.
}
saves-newer = { $count ->
    [one] Une sauvegarde vient d’un Pawgram plus récent et reste telle quelle. Mettez l’application à jour pour l’utiliser.
   *[other] { $count } sauvegardes viennent d’un Pawgram plus récent et restent telles quelles. Mettez l’application à jour pour les utiliser.
}
understood = Compris
settings = Réglages
table-obstacles = Obstacles des parties à plusieurs
unlock-all = Déverrouiller tous les niveaux
sight-and-sound = Image et son
mute = Pas de son
no-speech = Parler seulement sur demande
high-contrast = Contraste élevé
reduced-motion = Moins d’animations
language = Langue
language-system = La langue de l’appareil

## The guide

guide = Comment ça marche
guide-coding-title = Qu’est-ce que programmer ?
guide-coding = Un programme est une liste d’instructions qu’une machine suit à la lettre, même quand elles sont fausses. Ici, les cartes sont les instructions et l’animal est la machine. Votre enfant fait un plan, lance les cartes, voit ce qui se passe vraiment et corrige son plan. C’est cela, programmer. Pour l’aider au mieux, demandez-lui « À ton avis, que va-t-il se passer ? » avant de lancer les cartes.
guide-turtles = Chaque joueur guide une tortue vers le joyau de la même couleur, et tout le monde gagne. La carte Avancer fait avancer d’une case. Une carte Tourner fait pivoter la tortue sur place, vers la nageoire de la même couleur. Le laser fait fondre la première glace devant lui. La pierre ne bouge jamais. Une caisse peut être poussée si la case derrière elle est libre. Se cogner est sans gravité. À plusieurs, chacun peut avoir sa propre façon de jouer :
guide-bug = Les programmeurs appellent une erreur un « bug », c’est-à-dire une petite bête. La coccinelle annule la dernière carte ou le dernier tour, et rejoue à l’envers un programme raté pour qu’on puisse le corriger. Cela ne coûte rien.
guide-stars-title = Étoiles et indices
guide-stars = Arriver rapporte une étoile. Le programme le plus court possible en rapporte trois, et un programme jusqu’à une fois et demie aussi long, deux. Chaque appui sur l’ampoule en dit un peu plus, à partir des cartes déjà posées.
guide-mice = Les joueurs placent d’abord quatre portails. À votre tour, lancez le dé et posez exactement ce nombre de cartes. Vous prenez le fromage de la case où vous vous arrêtez. Vous passez par-dessus les autres souris, sans pouvoir vous y arrêter ni y tourner. Marcher sur un portail permet de ressortir par un autre. Une fois par partie, la carte Sauter fait franchir un mur, en plus du nombre obtenu. Si le dé montre un mur, placez-en un sur n’importe quel trait, ou déplacez-en un si les huit sont déjà posés. Quand il n’y a plus de fromage, celui qui en a le plus gagne. Les ex æquo partagent la victoire ou font la course jusqu’à leur maison.
guide-worlds = Ce qu’enseigne chaque monde
teaches-meadow = Une instruction fait une seule chose, et tourner n’est pas avancer.
teaches-frost = Prévoir comment contourner un obstacle.
teaches-beam = Modifier d’abord le monde, puis le traverser.
teaches-ruins = Choisir le bon outil et comparer des chemins.
teaches-harbour = Anticiper, car ce qui est poussé ne peut pas être tiré.
teaches-orchard = Les séquences : garder trois étapes en tête.
teaches-hills = Écrire un programme entier et en trouver les erreurs.
teaches-fair = Les boucles : jouer des cartes un certain nombre de fois.
teaches-pond = Les fonctions : repérer ce qui se répète et ne le dire qu’une fois.
teaches-tower = Des boucles dans des boucles, et avec une fonction.
teaches-cave = Répéter jusqu’à ce qu’une condition soit vraie, et tester avant d’agir.
teaches-garden = Les conditions : un seul programme pour des plateaux différents.

## Privacy

privacy = Confidentialité et bibliothèques
privacy-collected = Pawgram ne collecte rien. Il n’a ni comptes, ni publicités, ni achats, ni pistage, et ne contacte aucun tiers. Les prénoms, les étoiles et les programmes restent sur cet appareil, sauf si vous les partagez.
privacy-network = Le réseau sert uniquement à télécharger un pack ou un catalogue demandé par un adulte ou par l’école qui gère cet appareil. Le site qui le fournit voit la requête, comme pour tout téléchargement. Les codes d’une classe transmettent les noms des élèves aux tablettes de cette classe, et rapportent les résultats sans les noms.
privacy-backup = Si cet appareil fait ses propres copies de secours, elles comprennent les sauvegardes de Pawgram.
libraries = Bibliothèques
libraries-thanks = Pawgram est construit avec ces bibliothèques libres.
challenge-opens-world = Gagne ici pour ouvrir un nouveau monde !
laid-cards = A posé { card-count }
which-animal = Choisis un animal
which-trim = Habille-le
which-voice = Choisis sa voix
hint-go-back = Il y a un chemin plus court. Appuie sur la petite bête pour revenir.
spun-go-back = Tu tournes en rond ! Appuie sur la petite bête pour revenir.
going-back-for-you = Revenons là où ça a coincé.
paw-is-up = Ta patte est levée pour qu’un adulte vienne t’aider.
how-to-help = Demandez à l’enfant de montrer le chemin du doigt, puis de le dire carte par carte.
bug-back-to-card = Un appui sur la petite bête ramène à cet endroit.
bug-back-to-start = Un appui sur la petite bête ramène au départ.
ghost-before-card = L’animal pâle montre sa place et sa direction avant la carte { $card }.
for-the-helper = Je suis l’adulte
help-please = Aidez-moi !
refused-same-card = C’est la même carte. Choisis-en une autre, ou utilise la poubelle.
refused-played = Cette carte est déjà jouée. Poses-en une autre.
bug-takes-played-back = Cette carte est déjà jouée. La petite bête reprend les cartes, une par une.
cards-lead-to-ring = Utilise des cartes pour aller jusqu’à l’anneau.

a-person = Une personne
is-youngest = Plus jeune : { $animal }
how-to-play = Comment jouer
