### A class of pupils on shared tablets, and the gate's PIN.

menu-teaching = Enseignement
menu-device = Cet appareil
word-add = Ajouter
word-make = Créer la classe

## The children's side, which is spoken too

scan-lesson = Scanner la séance
scan-pack = Scanner le pack
show-my-teacher = Montrer mon travail
who-are-you = Qui es-tu ?
who-are-you-spoken = Qui es-tu ? Sur cette tablette, chacun touche son image. Ensuite, touchez la coche verte.
tap-own-picture = Touche ton image. À deux, touchez les deux.
thats-us = C’est parti !
which-tablet = Quel est le numéro de cette tablette ?
lesson-choose-level = Choisis un niveau !
lesson-all-done = Tu as tout réussi ! Montre ton travail à ta maîtresse ou à ton maître.
all-done-pass-on = Tu as tout réussi ! Passe la tablette, ou montre ton travail.
lesson-level = { $level }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
lesson-needs-pack = Cette tablette n’a pas encore ces niveaux. Demande le code du pack à ta maîtresse ou à ton maître, puis scanne-le.
lesson-has-new-pack = Ta maîtresse ou ton maître a une autre version de ces niveaux. Demande le code du pack, ou joue avec ceux-ci.
lesson-pack-refused = On ne peut pas mettre le pack de la séance sur cette tablette. Demande à ta maîtresse ou à ton maître.
hold-it-up = Lève la tablette : ta maîtresse ou ton maître va la prendre en photo.
lesson-is-over = Cette séance est finie sur cette tablette. Demande à ta maîtresse ou à ton maître.
lesson-ended = La séance est finie. Bravo !
lesson-ended-results-kept = La séance est finie. Ses résultats sont conservés dans la classe, sous « { grown-ups } ».
pupils-are-elsewhere = Vos élèves sont dans leur classe, sous « { grown-ups } ». Ils choisissent leur image au début d’une séance.
code-of-other-class = Ce code vient d’une autre classe. Demande à ta maîtresse ou à ton maître.
code-for-teacher = C’est le code d’une autre tablette. Scanne celui que montre ta maîtresse ou ton maître.
code-needs-grown-up = Ce n’est pas le code d’une séance. Demande à ta maîtresse ou à ton maître.
scan-lesson-first = Scanne d’abord le code de la séance, puis celui du pack.
already-joined = Cette tablette est déjà dans « { $class } ». Scanne le code d’une séance pour commencer.

## Codes

code-is-foreign = Il y a un code QR dans cette image, mais il ne vient pas de Pawgram.
set-unfinished = C’est une série de { $count ->
    [one] { $count } code
   *[other] { $count } codes
}. Déjà lus : { $read }. Reste à scanner : { $missing }.
next-code = Code { $number } sur { $count } : voir le suivant
link-for-app = Ce code est destiné à l’application Pawgram. Scannez-le ou ouvrez-le dans l’application.

## Classes

classes-taught = Vos classes
classes-joined = Cette tablette
joining-about = Pour ajouter cette tablette à une classe, scannez le code de l’enseignant : celui de « Préparer les tablettes » ou d’une séance.
without-a-class = Sans classe
results-by-device = Résultats par appareil
results-by-device-about = Ils viennent d’appareils qui ont leurs propres joueurs. Scannez-les ou importez-les ci-dessus.
new-class = Nouvelle classe
my-class = Ma classe
class-name = Nom de la classe
tablet-count = Nombre de tablettes que les élèves utilisent
tablets-range = Saisissez un nombre de tablettes de 1 à { $limit }, ou laissez vide pour en avoir une par binôme.
tablet-number = Tablette { $number }
too-many-classes = Un appareil contient au plus { $limit ->
    [one] { $limit } classe
   *[other] { $limit } classes
}. Terminez d’abord l’année d’une classe.
names-label = Noms des élèves
names-about = Saisissez ou collez un nom par ligne, ou collez des colonnes d’un tableur. Les en-têtes et les nombres sont ignorés. Les enfants voient ces noms : les prénoms conviennent donc souvent le mieux.
import-register = Importer une liste (CSV ou texte)
names-found = Noms trouvés : { $count }. Vérifiez-les ci-dessous.
register-empty = Aucun nom n’a été trouvé. Saisissez ou collez un nom par ligne.
register-not-text = Ceci n’est pas un fichier texte ou CSV. Dans votre tableur, enregistrez-le au format « CSV UTF-8 », ou copiez les noms et collez-les.
register-code-page = Les lettres de ce fichier sont illisibles, car il utilise un ancien encodage. Enregistrez-le au format « CSV UTF-8 », ou copiez les noms et collez-les.
register-too-long = Cela fait { $count ->
    [one] { $count } nom
   *[other] { $count } noms
}, et une classe en compte au plus { $limit }. Rien n’a changé.
pupil-count = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
pupils-and-pictures = { $pupils }. Chacun a reçu une image, que vous pouvez changer ici.
class-made = La classe est créée, avec { $pupils }. Préparez maintenant les tablettes. Pour n’utiliser que celle-ci, il suffit de commencer une séance.
class-made-for-one = La classe est créée, avec { $pupils }. Les enfants utilisent-ils cette tablette ou une autre ?
the-year = L’année
pupils = Élèves
pupils-about = Une tablette reçoit les modifications en scannant le code d’une séance. Rescanner celui du jour suffit.
add-pupils = Ajouter des élèves
pupils-added = { $count ->
    [0] Tous sont déjà dans la classe.
    [one] { $count } élève a été ajouté.
   *[other] { $count } élèves ont été ajoutés.
}
pupil-name = Nom
save-marks-first = Enregistrer d’abord le relevé
erase-pupil-question = Effacer { $name } pour de bon ? Son nom et ses résultats disparaîtront de cet appareil et des prochaines copies de secours, et de chaque tablette à sa prochaine séance. Impossible de revenir en arrière.
pupil-erased = Les données de l’élève sont effacées.

## Setting up the tablets

set-up-tablets = Préparer les tablettes
set-up-tablets-about = Une fois par an : chaque tablette scanne ce code et choisit son numéro.
set-up-if-another = Utile seulement si les enfants doivent utiliser une autre tablette.
join-title = Rejoindre « { $class } »
join-note = Sur chaque tablette, choisissez « Pour les adultes » (la roue dentée), « La classe », puis « Scanner un code QR avec l’appareil photo ».
which-tablet-about = Donnez à chaque tablette son propre numéro, et écrivez-le au dos.
extra-tablet = C’est celle de l’enseignant : l’ajouter comme tablette { $number }
joined = C’est maintenant la { $tablet } de « { $class } ».
tablet-of-class = { $tablet } de « { $class } »
join-first = Cette tablette n’est pas dans cette classe. Scannez d’abord le code de « Préparer les tablettes » sur l’appareil de l’enseignant.
leave-class = Quitter la classe et l’effacer ici
leave-class-question = Effacer « { $class } » de cette tablette ? Les noms seront perdus pour de bon, ainsi que tout travail que l’enseignant n’a pas ramassé.
hand-in = Rendre les résultats
hand-in-first = Rendre d’abord
hand-in-note = Par code, fichier ou lien. Ils ne contiennent aucun nom.

## Lessons

start-lesson = Commencer une séance
start-lesson-about = Choisissez les niveaux, puis affichez un seul code.
start-lesson-here-about = Choisissez les niveaux, puis donnez cette tablette aux enfants.
start-this-lesson = Commencer la séance
add-these-levels = Continuer avec ces niveaux
levels-chosen = Touchez un niveau pour l’inclure ou le retirer. Choisis : { $count } sur { $all }.
was-in-lesson = (déjà donné)
still-stuck = (encore bloqués : { $who })
is-in-lesson = (déjà dans la séance)
choose-all = Tous
choose-none = Aucun
dated-lesson = { $date } · { $title }
earlier-lessons = Séances précédentes
no-lesson-yet = Aucune séance n’a encore été commencée.
lesson-pack-gone = Les niveaux de cette séance ne sont plus sur cet appareil. Ajoutez à nouveau le pack, ou commencez une autre séance.
show-lesson-code = Afficher le code de la séance
show-lesson-code-about = Une tablette reste dans la séance trois heures après avoir scanné ce code.
play-lesson-here = Jouer sur cette tablette
or-scan-on-another = Ou, si les enfants ont une autre tablette :
use-this-tablet = Les enfants utilisent cette tablette
with-another-tablet = Si les enfants utilisent une autre tablette
play-lesson-here-about = Les enfants jouent ici à tour de rôle, et leurs résultats s’affichent ici aussi.
lesson-title = Séance : { $title }
lesson-note = Les enfants : touchez « Scanner la séance », puis prenez ce code en photo. Une tablette qui n’est pas encore dans la classe le scanne dans Pour les adultes, La classe.
show-pack-code = Afficher le code du pack
show-pack-code-about = Pour les tablettes qui demandent le pack.
pack-title = Pack : { $title }
pack-note = Les enfants : touchez « Scanner le pack », puis prenez ce code en photo.
end-lesson = Terminer la séance
end-lesson-about = Un code qui remet les tablettes en jeu libre. Au bout de trois heures, elles y reviennent d’elles-mêmes.
lesson-results-elsewhere = Les résultats des séances de cette classe
end-lesson-here-about = Cette tablette revient au jeu libre. Les résultats sont conservés.
scan-code-note = Sur chaque tablette, touchez l’appareil photo vert et photographiez ce code.
end-lesson-note = Pour continuer ensuite, lancez une nouvelle séance.
end-lesson-here = Terminer la séance sur cette tablette
show-ending-code = Afficher le code de fin de séance
lesson-ended-for-teacher = Vous avez terminé la séance sur cet appareil. Les autres tablettes continuent tant qu’elles n’ont pas scanné ce code.
lesson-ended-here = La séance est terminée sur cette tablette.

## Collecting

collect-results = Ramasser les résultats
collect-about = Les enfants touchent « Montrer mon travail ». Photographiez jusqu’à six tablettes à la fois, avec chaque code entier et net.
take-photo = Prendre une photo
next-photo = Photo suivante
tally = Tablettes scannées : { $taken } sur { $tablets }
tally-missing = { $tally } ; il manque { $missing }
hand-ins-taken = Résultats reçus : { $tablets }.
hand-in-of-other-class = L’un de ces résultats vient d’une classe qui n’est pas gérée sur cet appareil : il est ignoré.
code-for-tablets = Ce code est destiné aux tablettes. Photographiez ceux que montrent les enfants.

## Seeing the class

see-class = Voir les résultats
open-class = Gérer la classe et sa séance
see-class-about = Qui a réussi quoi, et qui est bloqué.
nothing-handed-in = Rien n’a encore été rendu pour ces niveaux.
table-cell = { $name }, niveau { $level } : { $mark }
mark-with-stars = { $mark }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
table-key = Un tiret : pas essayé.
key-heading = Ce que signifient les repères
key-solved = Réussi, avec le nombre d’étoiles
key-stars = Dans la plupart des niveaux : 3 pour le minimum de cartes, 2 pour une fois et demie ce nombre au plus, et 1 au-delà.
table-tap = Touchez un nom ou un repère pour voir les cartes.
total-solved = Total réussis
total-stuck = Total bloqués
table-key-got-through = Réussi après un blocage
table-key-other-version = Un astérisque : joué sur une autre version du niveau, donc impossible à rejouer ici.
advice-stuck = { $count ->
    [one] { $count } élève est bloqué au niveau { $level }
   *[other] { $count } élèves sont bloqués au niveau { $level }
}
advice-alone = { $stuck }.
# The slip is one of the messages below.
advice-with-slip = { $stuck } ; { $slip }.
slip-wrong-turn = { $count ->
    [one] { $count } tourne du mauvais côté à la carte { $card }
   *[other] { $count } d’entre eux tournent du mauvais côté à la carte { $card }
}
slip-wrong-count = { $count ->
    [one] { $count } répète trop ou pas assez à la carte { $card }
   *[other] { $count } d’entre eux répètent trop ou pas assez à la carte { $card }
}
slip-no-laser = { $count ->
    [one] { $count } oublie le laser à la carte { $card }
   *[other] { $count } d’entre eux oublient le laser à la carte { $card }
}
slip-no-turn = { $count ->
    [one] { $count } oublie de tourner à la carte { $card }
   *[other] { $count } d’entre eux oublient de tourner à la carte { $card }
}
slip-step-too-many = { $count ->
    [one] { $count } fait un pas de trop à la carte { $card }
   *[other] { $count } d’entre eux font un pas de trop à la carte { $card }
}
slip-step-too-few = { $count ->
    [one] { $count } oublie un pas à la carte { $card }
   *[other] { $count } d’entre eux oublient un pas à la carte { $card }
}
slip-stops-short = { $count ->
    [one] { $count } s’arrête trop tôt
   *[other] { $count } d’entre eux s’arrêtent trop tôt
}
slip-long-way = { $count ->
    [one] { $count } fait un grand détour
   *[other] { $count } d’entre eux font un grand détour
}
slip-in-function = { $count ->
    [one] { $count } se trompe à la carte { $card } de la grenouille
   *[other] { $count } d’entre eux se trompent à la carte { $card } de la grenouille
}
slip-other = { $count ->
    [one] { $count } se trompe à la carte { $card }
   *[other] { $count } d’entre eux se trompent à la carte { $card }
}
save-mark-book = Enregistrer le relevé des résultats
mark-book-about = Un fichier pour tableur (CSV), avec une ligne par élève.
mark-book-file-name = Relevé Pawgram { $name }
book-pupil = Élève
book-solved = Réussis
book-last-lesson = Dernière séance
book-date = { $level } (date)
claims-about = Indiquez à quel élève correspond chaque joueur : les résultats du joueur compteront pour cet élève.
claim-by-name = Associer par nom
claim-nobody = Personne de cette classe
claimed-as = Compte pour { $name }

## The year's end

end-year = Terminer l’année
end-year-about = Enregistrez les résultats, puis effacez la classe partout.
end-year-steps = Suivez ces étapes dans l’ordre. L’effacement est définitif.
erase-on-tablets = Effacer la classe des tablettes
end-year-note = Une tablette qui scanne ce code efface la classe, avec tout travail que vous n’avez pas ramassé.
erase-here = Effacer la classe de cet appareil
erase-here-about = Ensuite, ses codes ne pourront plus être affichés.
erase-class-question = Effacer « { $class } » pour de bon ? Les noms et les résultats disparaîtront de cet appareil et des prochaines copies de secours. Impossible de revenir en arrière.
class-erased = La classe « { $class } » est effacée de cet appareil.

## The gate

gate-pin = Quel est le code PIN ?
gate-pin-label = Code PIN
gate-wrong-pin = Ce n’est pas le bon code PIN.
gate-shut = Trop de mauvaises réponses. Réessayez dans { $time }.
pin-title = Code PIN pour cet accès
choose-a-pin = Choisir un code PIN
choose-a-pin-about = Il remplace le calcul : c’est plus rapide, et les plus grands ne peuvent pas le trouver.
pin-after-sum = Choisir ensuite un code PIN, pour éviter le calcul
pin-about = Un enfant plus âgé peut faire le calcul. S’il y a un code PIN, il est demandé à la place. Si vous l’oubliez, l’accès peut revenir au calcul au bout de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}, et rien n’est perdu.
pin-new = Nouveau code PIN
pin-again = Confirmer le code PIN
pin-set = Définir le code PIN
pin-remove = Revenir au calcul
pin-length = Un code PIN compte de { $least } à { $most } chiffres.
pin-differs = Les deux codes PIN sont différents.
pin-is-set = Le code PIN est défini.
pin-is-removed = L’accès est à nouveau protégé par un calcul.
pin-forgotten = J’ai oublié le code PIN
pin-lift = Lancer le délai
pin-lift-question = L’accès peut revenir au calcul au bout de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}. D’ici là, l’accueil le signale, et le bon code PIN annule la demande. Rien n’est perdu.
pin-going = Pour les adultes : quelqu’un a déclaré le code PIN oublié. Jours avant son retrait : { $days }. Saisissez-le pour le garder.
pin-gone = Pour les adultes : le code PIN a été déclaré oublié, et il a été retiré.

## The command line

report-mixed = Les codes d’une classe et les résultats par appareil ne peuvent pas figurer dans un même rapport. Donnez un seul type à la fois.
report-no-register = Ces résultats rendus ne contiennent aucun nom. Ajoutez le fichier du code d’une séance, ou celui du code qui prépare les tablettes.
report-two-classes = Ces fichiers viennent de plusieurs classes. Donnez une seule classe à la fois.
the-plan = Le déroulé de la séance
erase-from-tablets = Ce code efface « { $class } »
no-work-from = Rien reçu pour l’instant de : { $names }.
advice-with-names = { $advice } ({ $names })
book-stars = { $level } (étoiles)
first-slip-at = La première erreur est à la carte { $card }.
first-slip-in-function = La première erreur est à la carte { $card } de la grenouille.
first-slip-short = Ces cartes sont justes jusqu’ici, mais s’arrêtent trop tôt.
first-slip-long-way = À partir de la carte { $card }, ces cartes font un grand détour.
replay-of = { $name } a posé ces cartes. Lancez-les pour voir ce qui se passe.
first-slip-step-too-few = Il manque un pas avant la carte { $card }.
first-slip-step-too-many = La carte { $card } est un pas de trop.
first-slip-no-turn = Il manque un virage avant la carte { $card }.
first-slip-no-laser = Il manque le laser avant la carte { $card }.
first-slip-wrong-turn = La carte { $card } tourne du mauvais côté.
advice-for-one = { $name } bloque au niveau { $level }. { $slip }
cards-given = Les cartes de départ du niveau :
not-collected = Reste à ramasser : { $tablets }. Si des élèves y ont joué, leur travail n’est pas encore ici.
only-this-tablets-work = Voici le travail fait sur cette tablette. Si d’autres ont servi, ramassez aussi leurs résultats.
slip-early-turn = { $count ->
    [one] { $count } tourne trop tôt à la carte { $card }
   *[other] { $count } d’entre eux tournent trop tôt à la carte { $card }
}
first-slip-early-turn = La carte { $card } tourne trop tôt : il faut d’abord un pas.
first-slip-needless-turn = La carte { $card } fait tourner une fois de trop.
other-pictures = Choisir une autre image
collect-before-ending = Reste à ramasser : { $tablets }. Le travail qui s’y trouve est conservé, et vous pouvez encore le ramasser.
lesson-has-ended = Vous avez affiché ce code. Affichez-le de nouveau si une tablette l’a manqué.
ended-lesson = { $lesson } (terminée)
day-of-year = { $day ->
    [one] { $day }er
   *[other] { $day }
} { $month }
advice-all-alike = { $stuck }, avec la même erreur. { $slip }
january = janvier
february = février
march = mars
april = avril
may = mai
june = juin
july = juillet
august = août
september = septembre
october = octobre
november = novembre
december = décembre
start-lesson-again = Reprendre cette séance
marks-stay = Si vous reprenez la séance, ces résultats sont conservés.
start-lesson-again-about = L’ancien code ne fonctionne plus. Un nouveau est créé, et les étoiles sont conservées.
same-levels-again = À nouveau les mêmes niveaux. Les résultats sont conservés.
first-slip-spins = Ces cartes ne font que tourner sur place. Une carte Tourner ne fait pas avancer l’animal.
slip-spins = { $count ->
    [one] { $count } tourne sur place
   *[other] { $count } d’entre eux tournent sur place
}
three-at-most = Pas plus de trois par tablette
end-lesson-question = Terminer la séance ? S’il reste du travail sur les tablettes, ramassez-le d’abord.
end-lesson-anyway = Terminer la séance maintenant ? Vous pourrez la reprendre plus tard.
solved-with = Réussi avec { $names }.
as-a-pair = { $name } avec { $names }
tried-with = Essayé avec { $names }.
was-stuck = A d’abord bloqué.
the-others = Où en sont les autres
help-counts-as-hint = Le nombre d’indices inclut l’aide éventuelle d’un adulte. Les indices ne coûtent aucune étoile.
mark-after-stuck = { $mark }, après un blocage
mark-in-company = { $mark } (en équipe)
cards-when-stuck = Les cartes au moment du blocage :
got-through = Réussite après un blocage : { $names }.
practice-for = Une séance pour toute la classe, qui aiderait { $names } : { $title }
not-finished-yet = Pas encore terminé : { $names }.
name-and-solved = { $name } ({ $solved } sur { $all })
nobody-is-stuck = Personne n’est bloqué.
marks-from-before = Rien n’a encore été ramassé pour cette séance. Ces résultats viennent des séances précédentes.
marks-include-earlier = Certains de ces niveaux ont déjà été donnés. Leurs résultats comprennent ce travail.
ready-for-more = Tout réussi sans peine, et en mesure d’aller plus loin : { $names }.
taught-on = Séance faite le { $date }.
taught-in-part = Séance faite en partie le { $date } : { $count } des { $all } niveaux.
see-work-of = Voir le dernier travail de { $name }
solved-with-hints = Réussite avec des indices ou l’aide d’un adulte : { $names }.
solved-the-long-way = Réussite, mais avec bien plus de cartes que nécessaire : { $names }.
name-and-levels = { $name } ({ $count ->
    [one] niveau
   *[other] niveaux
} { $levels })
remedy-face-the-way = À essayer : se lever et regarder dans la même direction que l’animal. Faut-il tourner du côté de la main gauche ou de la main droite ? Chaque carte Tourner a la couleur du côté vers lequel elle fait tourner l’animal.
remedy-walk-it = À essayer : se lever et mimer le trajet. Quand avance-t-on ? Quand tourne-t-on ?
parts-from-answer = À partir de la carte { $place }, ces cartes s’écartent de la solution ci-dessous.
red-face-marks = Le visage rouge signale la carte { $card }.
remedy-count-steps = À essayer : suivre le trajet du doigt en comptant les pas à voix haute.
remedy-trace-the-way = À essayer : avant de poser une carte, tracer du doigt le trajet le plus court et dire où il tourne.
remedy-count-passes = À essayer : voir jusqu’où mène une répétition, et compter combien il en faut.
remedy-find-the-ice = À essayer : demander ce qui barre le chemin, et quelle carte le fait disparaître.
remedy-step-through = À essayer : reprendre les cartes une à une, en demandant d’abord ce que chacune va faire.
see-cards-of = Voir les cartes de { $name } dans « { $level } »
slip-when-stuck = Un essai précédent a échoué. { $slip }
next-lesson = Leur prochaine séance : { $title }
rest-of-lesson = Prochaine séance : les niveaux laissés de côté
rest-is-chosen = De nouveaux niveaux, et ceux où un élève est encore bloqué.
rest-of-lesson-about = { rest-is-chosen } Ces résultats restent sous « { $heading } ».
more-levels-for = Ajouter des niveaux à cette séance, pour occuper { $names }
more-levels-about = Toute la classe les voit après les niveaux actuels. Tous les résultats sont conservés.
worksheets-meanwhile = Imprimer des fiches, pour travailler sans tablette
worksheets-are-new = Elles portent sur les niveaux suivants, qui ne sont pas dans cette séance.
back-to-children = Retour aux élèves
stay-with-levels = Prochaine étape : restez sur ces niveaux, car certains élèves en ont encore besoin.
give-more-time = Prochaine étape : laissez à la classe plus de temps sur ces niveaux.
whole-class = L’ensemble de la classe
who-needs-help = Qui a besoin d’aide
key-stuck = Un élève est bloqué si un niveau n’est pas réussi après trois chocs, tours sur place ou essais ratés, un long détour ou le dernier indice.
levels-at-most = Une séance compte au plus { $limit } niveaux.
change-pupils = Changer d’élèves
no-work-from-many = Élèves sans travail rendu : { $count } sur { $all }.
joining-as-only-tablet = Cette tablette recevra les noms des élèves et acceptera les séances de cette classe.
cards-run-from-left = Les cartes se jouent de gauche à droite : la carte 1 est à gauche.
pass-tablet-on = Au tour du suivant
turn-is-no-step = Beaucoup croient qu’une carte Tourner fait aussi avancer, mais elle ne fait que tourner.
first-slip-too-few-passes = La carte { $card } ne répète pas assez de fois.
first-slip-too-many-passes = La carte { $card } répète trop de fois.
first-slip-no-repeat = Il n’y a pas encore de répétition, et ce niveau n’autorise que peu de cartes.
first-slip-turn-in-repeat = Le virage de la carte { $card } est dans la répétition, donc il revient à chaque fois. Sa place est en dehors.
remedy-say-each-pass = À essayer : dire deux fois à voix haute les cartes de la répétition, en les suivant du doigt sur le plateau.
slip-no-repeat = { $count ->
    [one] { $count } n’utilise pas de répétition
   *[other] { $count } d’entre eux n’utilisent pas de répétition
}
slip-turn-in-repeat = { $count ->
    [one] { $count } tourne dans la répétition
   *[other] { $count } d’entre eux tournent dans la répétition
}
gate-show-teacher = Apporte la tablette à ta maîtresse ou à ton maître.
for-the-teacher = Pour l’enseignant : { $question }
pupils-and-stars = { $names }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
