### Only what is printed on worksheets. The command line itself stays English.

check-untitled = Pack sans titre
check-par-waits = Peut arriver une fois qu’une autre tortue a bougé
check-par-unknown = Minimum inconnu
sheet-name = Prénom
sheet-task-program = Dessine les cartes qui mènent la tortue à son joyau.
sheet-task-three-cards = Dessine les cartes qui mènent la tortue à son joyau, trois par trois.
sheet-task-function = Mène la tortue à son joyau. Chaque carte grenouille joue toutes les cartes de la rangée de la grenouille.
sheet-task-table = Choisissez chacun une tortue. Dessinez les cartes qui la mènent au joyau de sa couleur.
sheet-task-mice = Lance le dé et dessine autant de cartes. Finis sur un fromage pour le prendre.
sheet-limit = { $cards ->
    [one] Utilise une carte au plus.
   *[other] Utilise { $cards } cartes au plus.
}
sheet-par = { $cards ->
    [one] Y arriveras-tu avec une carte ?
   *[other] Y arriveras-tu avec { $cards } cartes ?
}
sheet-card-forward = Avancer
sheet-card-back = Reculer
sheet-card-left = Tourner à gauche
sheet-card-right = Tourner à droite
sheet-card-laser = Laser
sheet-card-frog = Grenouille
sheet-card-jump = Sauter
sheet-answers = Solutions
sheet-answers-note = D’autres programmes peuvent aussi être justes. À plusieurs, chaque solution suppose que les autres tortues restent immobiles.
sheet-cards = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
