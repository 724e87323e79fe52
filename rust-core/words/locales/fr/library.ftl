### The teachers' library, a pack's page, and printing.

library = Bibliothèque de séances et de packs
library-about = Tout ceci se trouve sur chaque appareil équipé de Pawgram et fonctionne sans réseau. Touchez une séance pour voir son déroulé et ses fiches, ou pour la commencer.
library-is-model-made = Les niveaux, les déroulés et les traductions sont produits par un modèle d’IA et n’ont pas été essayés en classe.
not-covered = Ces référentiels demandent aussi les variables et les événements, que Pawgram n’enseigne pas.
ages = De { $from } à { $to ->
    [one] { $to } an
   *[other] { $to } ans
}
library-unit = { $ages } : { $title }
library-packs = { $ages } : packs
library-pack = { $topic } · { $ages }
topic-sequences = Séquences
topic-left-and-right = Gauche et droite
topic-debugging = Recherche d’erreurs
topic-predicting = Prédiction
topic-loops = Boucles
topic-conditions = Conditions
topic-functions = Fonctions
topic-letters = Lettres
topic-numbers = Nombres
topic-together = Jouer ensemble

## A lesson's plan

plan-objective = Objectif
plan-starter = Mise en route, sans tablettes (10 minutes)
plan-levels = Sur les tablettes (25 minutes)
plan-watch-for = Points à observer
plan-closing = Mise en commun (5 minutes)
plan-standards = Liens avec les référentiels
standard-csta = CSTA 2017, { $id }
standard-england = Angleterre, Key Stage { $stage }, point { $point }
start-with = Commencer la séance complète avec « { $class } »
make-class-to-start = Créer d’abord une classe
class-made-for-lesson = La classe est créée, avec { $pupils }. Vous pouvez maintenant commencer la séance.

## A pack's page

tap-a-level = Touchez un niveau pour y jouer ou voir sa solution.
play-level = Jouer
see-answer = Voir la solution
the-answer = La solution
open-level = Ouvrir le niveau
let-try-again = Laisser { $name } réessayer
where-cards-lead = Où mènent les cartes posées par { $name }
where-it-goes-wrong = Où se trouve l’erreur
where-it-went-wrong = Où l’essai précédent a échoué
turtle-before-card = Voici la tortue juste avant la carte { $card }.
run-answer = Poser la solution sur le plateau
answer-unknown = Aucune solution n’a été trouvée dans le temps imparti.
answer-stops-at = La tortue s’arrête ici : { $square }, en comptant depuis le coin en haut à gauche.
add-to-map = Ajouter au plan de cet appareil
add-to-map-about = Pour le jeu libre. Ce n’est pas nécessaire pour une séance.
copy-and-edit = Copier et modifier ce pack
copy-of = { $title } (copie)
word-save = Garder

## Links

# It stands above a link in a mail or a chat.
how-to-paste = Ceci est destiné à l’application Pawgram. Si vous ne pouvez pas toucher le lien, copiez ce message en entier. Dans Pawgram, choisissez Pour les adultes, Packs de niveaux, Ajouter un pack, puis collez-le à cet endroit.
download-onedrive = Les liens d’un OneDrive personnel ne peuvent pas fonctionner, quel que soit le mode de partage : OneDrive ne remet les fichiers qu’à un navigateur. Téléchargez le fichier dans un navigateur puis importez-le, ou demandez qu’on vous envoie le fichier lui-même.
download-sharepoint = SharePoint ou le OneDrive de l’école n’a pas envoyé le fichier. Seul un lien vers un fichier unique, du type « Toute personne disposant du lien », peut fonctionner, et beaucoup d’écoles désactivent ce type de lien. Téléchargez le fichier dans un navigateur puis importez-le.
download-google-page = Ce type de lien Google mène à une page ou à un dossier, et ne peut pas fonctionner, quel que soit le mode de partage. Utilisez le lien du fichier même du pack dans Drive, ou téléchargez le fichier puis importez-le.

## Printing

print-heading = Imprimer
preparing-print = Création des pages…
print-worksheets = Imprimer les fiches
print-plan = Imprimer le déroulé
print-floor-cards = Imprimer les cartes de sol
worksheets-of = Fiches { $title }
worksheets-cut = { $limit ->
    [one] Seul le premier niveau est imprimé.
   *[other] Seuls les { $limit } premiers niveaux sont imprimés.
}
floor-cards = Cartes de sol
floor-cards-about = De grandes cartes pour se programmer les uns les autres, deux par page.
name-cards = Étiquettes-prénoms
name-cards-about = Le nom de chaque élève, avec l’image à toucher.
certificate = Diplôme
certificates = Diplômes
certificates-about = Touchez un joueur pour imprimer un diplôme indiquant sa progression dans le parcours.
class-certificates-about = Une page par élève, avec le nombre de niveaux réussis.
certificate-date = Date
certificate-signed = Signature
# These follow the child's name, on a line of their own.
deed-levels = { $count ->
    [0] apprend à programmer avec Pawgram.
    [one] a réussi un niveau de programmation dans Pawgram.
   *[other] a réussi { $count } niveaux de programmation dans Pawgram.
}
deed-course = a terminé tout le parcours des Sentiers des tortues. Étoiles gagnées : { $stars }.
print-answers = Imprimer les solutions
library-not-covered = Chaque séance indique ses liens avec le référentiel CSTA 2017 et le programme scolaire anglais. Pawgram n’enseigne ni les variables ni les événements.
plan-before = Avant la séance
plan-one-tablet = Avec cette seule tablette, rien à scanner : les enfants jouent à tour de rôle, et « Montrer mon travail » ouvre les résultats. Pour des tours courts, choisissez deux ou trois niveaux.
plan-printing = Imprimez les cartes de sol, et des fiches pour ceux qui attendent ou finissent tôt. Sans imprimante, dessinez les cartes sur du papier.
plan-before-steps =
    • Une fois par an, créez votre classe et choisissez « Préparer les tablettes » sur sa page, dans La classe. Chaque tablette a alors « Scanner la séance » sur son accueil.
    • { plan-printing }
    • Commencez la séance ici quand vous voulez : son code reste valable jusqu’à ce que vous la terminiez ou en commenciez une autre.
-plan-cards-and-paw =
    • La carte rose tourne à gauche et la bleue à droite, comme les marques de l’animal. On peut traverser les flaques.
    • Quand un enfant bloque, une patte dorée apparaît près de son plateau.
plan-taking-turns =
    • Jouez le premier niveau ensemble, à la vue de tous. Faites ensuite passer la tablette, quelques minutes chacun, pendant que les autres utilisent les cartes de sol ou les fiches.
    { -plan-cards-and-paw }
plan-at-tablets =
    • Jouez le premier niveau ensemble. Ensuite, dans chaque binôme, l’un explique et l’autre pose les cartes, et ils échangent les rôles à chaque niveau.
    { -plan-cards-and-paw }
    • À la fin, les élèves touchent « Montrer mon travail », et vous choisissez « Ramasser les résultats ».
answers-of = Solutions { $title }
show-code-to = Montrer le code de la séance à « { $class } »
start-again-with = Recommencer la séance avec « { $class } »
start-with-fewer = Commencer une séance plus courte avec « { $class } »
