### Packs, class results and backups, behind the gate.

cancel-work = Annuler
work-failed = Un problème est survenu dans Pawgram. Veuillez réessayer.
errand-failed = Impossible de lire ou d’écrire le fichier ou la photo, ou bien cet appareil n’a pas d’application pour cela.
file-saved = Le fichier est enregistré.
list-part = { $first } à { $last } sur { $total }
list-earlier = Précédent
list-later = Suivant
remove-it = Retirer
keep-it = Garder

## The packs on this device

packs = Packs de niveaux
packs-here = Sur cet appareil
packs-none = Aucun pack n’a encore été ajouté. Chacun devient un monde à part au bout du plan, sans rien de verrouillé.
make-own-pack = Créer un pack
edit-own-pack = Modifier ce pack
listing-levels = { $levels ->
    [one] { $levels } niveau
   *[other] { $levels } niveaux
}
pack-downloaded = { listing-levels }, pack téléchargé
pack-from-school = { listing-levels }, pack de l’école
pack-imported = { listing-levels }, pack importé
pack-made = { listing-levels }, pack créé ici
pack-changed = Modifié dans le catalogue
pack-author = Par { $author }
remove-pack = Retirer ce pack
remove-pack-question = Retirer « { $title } » ? Les étoiles et les programmes des enfants sont conservés, au cas où vous l’ajouteriez à nouveau.
remove-made-pack-question = Retirer « { $title } » ? Ce pack a été créé ici : il sera perdu pour de bon, sauf si vous l’avez partagé ou avez une copie de secours. Les étoiles et les programmes des enfants sont conservés.
pack-removed = Le pack est retiré.
near-quota = Les packs importés et créés ici occupent plus de 20 Mo. À 25 Mo, la sauvegarde de l’appareil peut exclure Pawgram. Retirez-en, ou enregistrez une copie de secours dans un fichier.
managed-trouble = Le pack de l’école à l’adresse { $address }
managed-faults = { $count ->
    [one] Un niveau incorrect est ignoré. { $first }
   *[other] { $count } niveaux incorrects sont ignorés. Le premier : { $first }
}
not-a-pack = Ceci n’est pas un pack de niveaux.

## Adding a pack

add-pack = Ajouter un pack
address-or-link = Adresse web ou lien collé
fetch = Obtenir
import-file = Importer un fichier
scan-camera = Scanner un code QR avec l’appareil photo
scan-photo = Scanner un code QR dans une photo
example-packs = Exemples
example-letters = Letter trails : des étapes dans l’ordre, de 4 à 6 ans
example-patterns = Pattern parade : les motifs et la grenouille, de 7 à 8 ans
example-together = Better together : chacun son tour, de deux à quatre enfants
opening = Ouverture
reading = Lecture…
downloading = Téléchargement depuis { $site }…
checking-levels = Vérification des niveaux : { $done } sur { $levels }
numbered-level = { $number }. { $title }
level-and-par = { $level } (minimum : { $par })
levels-ready = { $count ->
    [one] { $count } niveau est prêt
   *[other] { $count } niveaux sont prêts
}
levels-left-out = { $count ->
    [one] { $count } niveau incorrect est ignoré
   *[other] { $count } niveaux incorrects sont ignorés
}
no-sound-levels = Aucun niveau de ce pack n’est jouable.
pack-is-here = Ce pack est déjà sur cet appareil.
pack-is-new-version = Voici une autre version de « { $title } », qui est déjà sur cet appareil. La mise à jour conserve chaque victoire dont le programme atteint encore le but.
pack-id-clashes = Un autre pack de cet appareil, « { $title } », a le même identifiant. Garder les deux, ou le remplacer par celui-ci ?
update-loses-wins = Les programmes des enfants n’atteignent plus le but dans la nouvelle version de ces niveaux, donc leurs étoiles n’y seront plus visibles : { $levels }. Les résultats sont conservés et reviennent avec les anciens plateaux.
update-drops-levels = Ces niveaux ne sont pas dans la nouvelle version et vont disparaître : { $levels }.
and-more = { $list } et { $others } de plus
take-pack = Ajouter ce pack
update-pack = Mettre à jour
replace-pack = Remplacer
keep-both = Garder les deux
pack-added = « { $title } » est sur le plan et fonctionne sans réseau.

## The catalogue

catalogue = Catalogue
catalogue-address = Adresse web du catalogue
catalogue-about = Un catalogue est une liste de packs sur l’espace web d’une école. Pawgram retient son adresse et indique quels packs ont changé.
catalogue-empty = Ce catalogue ne contient aucun pack.
browse = Parcourir
listing-here = Sur cet appareil

## Sharing

way-send = Envoyer comme fichier
way-save = Enregistrer comme fichier
way-link = Envoyer un lien
way-code = Afficher un code QR
way-address-link = Envoyer son adresse en lien
way-address-code = Afficher son adresse en code QR
pack-too-big-for-code = Ce pack est trop volumineux pour un code QR. Partagez un fichier, ou mettez-le en ligne et partagez son adresse.
code-of = Code QR : { $title }
code-holds-pack = Tout le pack est dans ce code : aucun réseau n’est nécessaire. Sur l’autre appareil, choisissez Packs de niveaux, Ajouter un pack, Scanner.
code-holds-address = Ce code contient l’adresse web du pack. Sur l’autre appareil, choisissez Packs de niveaux, Ajouter un pack, Scanner.

## Results

results-here = Résultats de cet appareil
results-none = Personne n’a encore essayé de niveau sur cet appareil.
device-label = Nom de cet appareil, comme Tablette 4
players-stuck = { $count ->
    [0] Personne n’est bloqué
    [one] { $count } joueur est bloqué
   *[other] { $count } joueurs sont bloqués
}
player-on-device = { $name } ({ $device })
device-with-code = { $label } ({ $code })
grid-key = Chaque niveau a un repère, et une étoile dorée signifie réussi. Bloqué signifie trois chocs, tours sur place ou essais ratés, un long détour ou le dernier indice, sans réussir. Touchez un joueur pour voir ses cartes.
grid-key-other-version = Un panneau d’avertissement indique que le niveau a été joué dans une autre version que celle de cet appareil. Son programme ne peut pas être rejoué ici.
row-not-begun = Pas commencé
row-arrived = Réussis : { $arrived } sur { $levels }
row-stuck = { $more ->
    [0] Bloque sur « { $level } ».
    [one] Bloque sur « { $level } » et { $more } autre.
   *[other] Bloque sur « { $level } » et { $more } autres.
} { row-arrived }
level-mark = { $number } : { $mark }
mark-arrived = Réussi
mark-stuck = Bloqué
mark-trying = En cours
mark-untried = Pas essayé
on-other-version = { $outcome }, sur une autre version du niveau
arrived-with = Réussi avec { card-count }
arrived-against-par = Réussi avec { card-count } (minimum : { $par })
attempt-facts = { $outcome }, { $tries ->
    [one] { $tries } essai
   *[other] { $tries } essais
}, { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
}
more-cards = { $count ->
    [one] Et { $count } autre carte.
   *[other] Et { $count } autres cartes.
}
replay = Rejouer le programme pour « { $level } »
replay-needs-pack = Ajoutez ce pack à cet appareil pour rejouer les programmes.
export-csv = Enregistrer pour un tableur (CSV)
results-file-name = Résultats Pawgram { $name }
hand-over = Transmettre
hand-over-all = Transmettre tous les résultats
hand-over-pack = Transmettre les résultats de ce pack
hand-over-about = Les résultats contiennent les prénoms des enfants. Sur l’appareil de l’enseignant, choisissez La classe, puis scannez le code ou importez le fichier.
to-own-class = Ajouter à la classe sur cet appareil

## The class

class = La classe
all-classes = Voyez toutes vos classes, ou créez-en une autre.
class-none = Aucun résultat n’a encore été reçu. Sur l’appareil de chaque enfant, choisissez Résultats de cet appareil, puis Transmettre.
class-by-pack = Par pack
class-devices = { $count ->
    [one] Reçus de { $count } appareil
   *[other] Reçus de { $count } appareils
}
results-taken = Les résultats de « { $device } » ont été reçus.
results-known = Ces résultats de « { $device } » sont déjà ici, ou il y en a de plus récents.
forget-device = Retirer les résultats de « { $device } »
forget-device-question = Retirer de la classe les résultats de « { $device } » ? Cet appareil-là les conserve.
forget-class = Retirer tous les résultats
forget-class-question = Retirer tous les résultats de la classe ? Les appareils des enfants les conservent.

## Backups

backup = Copie de secours
save-backup = Enregistrer une copie de secours
save-backup-about = Un seul fichier avec l’ensemble des joueurs, étoiles, parties, packs et résultats. Il contient les prénoms des enfants et n’est pas chiffré.
backup-file-name = Copie Pawgram { $label }
backing-up = Création de la copie…
backup-incomplete = Certaines sauvegardes sont illisibles ou viennent d’un Pawgram plus récent. La copie contient tout le reste.
backup-too-big = C’est trop pour une seule copie, limitée à { $limit } Mio. Retirez des packs, puis réessayez.
restore = Restaurer une copie de secours
restore-about = Elle s’ajoute à ce qui est ici, et le meilleur résultat est gardé. Rien n’est supprimé.
restoring = Restauration…
restore-busy = Un lien ou un fichier est arrivé pendant la restauration. Ouvrez-le à nouveau.
restore-too-many = Un appareil affiche au plus { $limit } joueurs. Les autres ({ $others }) ont été ajoutés comme supprimés, avec toutes leurs étoiles, et peuvent être rétablis dans Joueurs.
restored = La copie est restaurée : { $players ->
    [one] { $players } nouveau joueur
   *[other] { $players } nouveaux joueurs
}, { $packs ->
    [one] { $packs } nouveau pack
   *[other] { $packs } nouveaux packs
} et { $others ->
    [one] { $others } autre sauvegarde
   *[other] { $others } autres sauvegardes
}.
restored-nothing-new = Cette copie ne contient rien qui ne soit déjà ici.
restore-clashes = { $count ->
    [one] Un pack est ignoré, car un autre a ici le même identifiant : { $ids }.
   *[other] { $count } packs sont ignorés, car d’autres ont ici les mêmes identifiants, par exemple : { $ids }.
}
restore-skipped = { $count ->
    [one] Une sauvegarde est ignorée, car celle d’ici est illisible ou vient d’un Pawgram plus récent.
   *[other] { $count } sauvegardes sont ignorées, car celles d’ici sont illisibles ou viennent d’un Pawgram plus récent.
}
restore-not-a-backup = Ce fichier n’est pas une copie de secours de Pawgram. Rien n’a changé.
restore-damaged = Cette copie est endommagée ou incomplète. Rien n’a changé. Essayez-en une autre.
restore-newer = Cette copie vient d’un Pawgram plus récent. Rien n’a changé. Veuillez mettre l’application à jour.
restore-too-big = Cette copie est trop volumineuse. La limite est de { $limit } Mio. Rien n’a changé.
word-undo = Rétablir
word-delete = Supprimer
word-share = Partager
word-up = Monter
word-down = Descendre
word-replay = Rejouer
camera-refused = Pawgram n’a pas le droit d’utiliser l’appareil photo. Un adulte peut l’autoriser dans les réglages de l’appareil.
send-mishaps = Partager un rapport d’erreurs
mishaps-about = Les dernières erreurs internes de Pawgram, dans un fichier texte. Il ne va que là où vous l’envoyez.
privacy-policy = La politique de confidentialité se trouve à l’adresse { $address }
stuck-after-bumps = Bloqué : chocs, tours sur place ou long détour
outcome-and-hints = { $outcome }. Indices demandés : { $hints }
