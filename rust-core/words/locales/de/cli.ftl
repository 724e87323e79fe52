### Only what is printed on worksheets. The command line itself stays English.

check-untitled = Paket ohne Titel
check-par-waits = Kommt an, sobald eine andere Schildkröte gezogen ist
check-par-unknown = Bestwert unbekannt
sheet-name = Name
sheet-task-program = Zeichne die Karten, die die Schildkröte zu ihrem Edelstein bringen.
sheet-task-three-cards = Zeichne die Karten, die die Schildkröte zu ihrem Edelstein bringen, immer drei auf einmal.
sheet-task-function = Bring die Schildkröte zu ihrem Edelstein. Jede Froschkarte spielt alle Karten der Froschreihe ab.
sheet-task-table = Sucht euch je eine Schildkröte aus. Zeichnet die Karten, die sie zum Edelstein ihrer Farbe bringen.
sheet-task-mice = Würfle und zeichne genau so viele Karten. Bleib auf einem Käse stehen, dann gehört er dir.
sheet-limit = { $cards ->
    [one] Nimm höchstens eine Karte.
   *[other] Nimm höchstens { $cards } Karten.
}
sheet-par = { $cards ->
    [one] Schaffst du es mit einer Karte?
   *[other] Schaffst du es mit { $cards } Karten?
}
sheet-card-forward = Vorwärts
sheet-card-back = Rückwärts
sheet-card-left = Links drehen
sheet-card-right = Rechts drehen
sheet-card-laser = Laser
sheet-card-frog = Frosch
sheet-card-jump = Sprung
sheet-answers = Lösungen
sheet-answers-note = Auch andere Programme können richtig sein. Bei mehreren Schildkröten gilt jede Lösung, wenn die anderen stillstehen.
sheet-cards = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}
