### The app. Children hear or see the short messages; pictures always go with them.

app-name = Pawgram
turtle-trails = Schildkrötenpfade
turtles-together = Zusammen krabbeln
cheese-chase = Käsejagd
endless = Endlose Pfade
build-a-board = Bau ein Brett
home = Startseite
back = Zurück
menu = Menü
done = Fertig
carry-on = Weiter
onward = Weiter
to-map = Zur Landkarte
new-game = Neues Spiel
play-again = Noch mal
start-again = Von vorn
saving-failed = Das Speichern klappt nicht. Vielleicht ist das Gerät voll. Pawgram versucht es weiter.
news = { $text }
count = { $cards }
and-then = { $first } { $second }
and-below = { $first }
    { $second }
title-and-task = { $title }. { $task }
hello = Hallo! Tipp auf ein Bild und spiel los.
hello-to = Hallo, { $name }! Was wollen wir spielen?
window-too-small = Mach das Fenster zum Spielen größer.

## The animals, by their emblems

turtle-leaf = Blatt-Schildkröte
turtle-heart = Herz-Schildkröte
turtle-moon = Mond-Schildkröte
turtle-star = Stern-Schildkröte
mouse-leaf = Blatt-Maus
mouse-heart = Herz-Maus
mouse-moon = Mond-Maus
mouse-star = Stern-Maus
with-glasses = { $animal } mit Brille
with-neckerchief = { $animal } mit Halstuch
with-bow-tie = { $animal } mit Fliege
with-mask = { $animal } mit Maske

## The map

level-number = Level { $number }
stone = Level { $number }, { $title }, { $stars ->
    [0] noch keine Sterne
    [one] ein Stern
   *[other] { $stars } Sterne
}
stone-bonus = Bonuslevel { $number }, { $title }, { $stars ->
    [0] noch keine Sterne
    [one] ein Stern
   *[other] { $stars } Sterne
}
stone-locked = Level { $number }, gesperrt
world-and-stars = { $world }, { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
earlier-levels = Vorige Level
later-levels = Nächste Level
stone-own-work = Ohne Tipp: { $stone }
level-is-locked = Hier ist noch zu. Folge dem Pfad, dann geht es auf.
pick-a-stone = Tipp auf einen Stein und spiel los.
all-worlds = Alle Welten
pick-a-world = Wohin wollen wir gehen?
earlier-worlds = Vorige Welten
later-worlds = Mehr Welten
world-locked = { $world }, gesperrt
world-new = { $world }, neu
world-is-shut = Folge dem Pfad bis hierher oder tipp auf die Rakete und schaff die Aufgabe.
challenge = Eine Herausforderung, die eine neue Welt öffnet
try-the-rocket = Zu leicht? Probier mal die Rakete!
trail-number = Pfad { $number }
trails-solved = { $count ->
    [one] Ein Pfad geschafft
   *[other] { $count } Pfade geschafft
}

## Friends, their gifts, and the den. A friend's name is used like a person's, with no article.

friend-rabbit = Hase
friend-penguin = Pinguin
friend-mole = Maulwurf
friend-owl = Eule
friend-seal = Robbe
friend-hedgehog = Igel
friend-lamb = Lämmchen
friend-duckling = Entchen
friend-starfish = Seestern
gift-meadow = einen Gänseblümchenkranz
gift-frost = eine Bommelmütze
gift-beam = einen Helm mit Lampe
gift-ruins = einen Entdeckerhut
gift-harbour = eine Matrosenmütze
gift-orchard = einen Apfelhut
gift-hills = eine Propellermütze
gift-pond = eine goldene Krone
gift-beach = einen Sonnenhut
friend-is-waiting = { $friend } wartet am Ende des Pfads auf dich.
friend-is-reached = { $friend } gehört jetzt zu deinen Freunden.
friend-has-a-gift = { $friend } hat ein Geschenk für dich!
friend-and-gift = { $friend } hat dir { $gift } geschenkt.
ending-told = Du hast { $friend } gefunden! Du bekommst { $gift }.
the-party = Das Fest
course-ended = Du hast es bis ans Ziel geschafft! Deine Freunde wollen mit dir tanzen.
my-den = Mein Baumhaus
den-of = Baumhaus von { $name }
den-is-empty = Das ist dein Baumhaus. Alle Freunde, die du findest, ziehen hier ein.
den-welcome = Willkommen daheim! Tipp auf einen Freund und setz sein Geschenk auf.
jewel-count = { $count ->
    [one] Ein Edelstein
   *[other] { $count } Edelsteine
}

## Cards and rows

card-forward = Vorwärts
card-back = Rückwärts
card-left = Links drehen
card-right = Rechts drehen
card-laser = Laser
card-frog = Frosch
card-jump = Sprung
card-with-warp = { $card }, dann durchs Portal zu { $square }
card-count = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}
count-of-limit = { $cards }/{ $limit }
cards-of-limit = Benutzte Karten: { $cards } von { $limit }
cards-of-par = Benutzte Karten: { $cards }. Drei Sterne gibt es für { $par }.
cards-of = Die Karten von { $animal }
played-card = Gespielte Karte { $place }: { $card }
main-card = Karte { $place }: { $card }
main-slot = Platz { $place }, leer
function-row = Die Froschreihe
function-card = Froschreihe, Karte { $place }: { $card }
function-slot = Froschreihe, Platz { $place }, leer
card-went-wrong = { $card }. Hier ging es schief.
add-to-main = In die Hauptreihe legen
add-to-function = In die Froschreihe legen
move-earlier = Nach vorn schieben
move-later = Nach hinten schieben
move-to-main = In die Hauptreihe schieben
move-to-function = In die Froschreihe schieben
remove-card = Karte wegnehmen
earlier-cards = Vorige Karten
later-cards = Nächste Karten
swap-card = Diese Karte tauschen
pick-replacement = Tipp auf die Karte, die dorthin soll.
card-is-selected = Die nächste Karte kommt ans Plus. Der orange Knopf tauscht die leuchtende.
swapped-to-win = Diese Karte passt am besten an die Stelle der alten. Drück auf Los!
replace-selected = Gegen die leuchtende Karte tauschen
lay-best = Mein bestes Programm legen: { $cards }
said-added = Gelegt. { $card }.
said-replaced = Getauscht. { $card }.
said-moved = Verschoben. { $card }.
said-removed = Weggenommen. Jetzt { $cards }.
said-undone = Zurückgenommen. Jetzt { $cards }.
ghost-ends = Der Geist landet auf { $square }, mit Blick nach { $way }.
refused-frog-in-own-row = Der Frosch darf nicht in seine eigene Reihe.
refused-row-full = Die Reihe ist voll. Drück auf Los oder tausch eine Karte.
refused-second-jump = Du hast einen Sprung pro Spiel. Er liegt schon in deiner Reihe.
row-full-bug-or-run = Die Reihe ist voll. Nimm mit dem Käfer eine Karte zurück oder drück auf Los.
refused-limit = Mehr Karten gehen nicht. Tausch eine oder nimm eine weg.
refused-astray = Leg die Karte in die Reihe.
nothing-to-take-back = Der Käfer nimmt Karten zurück. Noch gibt es nichts zurückzunehmen.
lay-cards-first = Leg zuerst ein paar Karten.
press-bug-first = Drück zuerst den Käfer.
wait-for-your-turn = Warte, bis du dran bist.

## Buttons on the stage

run = Los
pause = Pause
is-paused = Pause. Drück auf Los, dann geht es weiter.
resume = Weiter
step = Eine Karte
step-back = Eine Karte zurück
skip = Zum Ende springen
bug = Käfer! Zurücknehmen
hint = Tipp
pass = Aussetzen
rewind = Zurückspulen
show-me = Zeig es mir
read-aloud = Vorlesen
title-and-tip = { $title }. Hör dir einen Tipp an.
sound-on = Ton an
sound-off = Ton aus
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
ghost-on = Geist an
ghost-off = Geist aus
start-turn = Den Zug von { $animal } beginnen
whose-turn = { $animal }, du bist dran.
cheer = { $animal } feuert die anderen an
hand-at = Die Hand zeigt auf: { $what }
hand-to = Die Hand bringt sie hierher

## Called out, so that children shout along

call-run = Los!
call-bug = Käfer!
plays-again = { $name } nimmt das zurück und ist noch einmal dran.

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

task-one-card = Tipp auf eine Karte, um zum Edelstein zu kommen.
task-program = Leg Karten für den ganzen Weg zum Edelstein und drück dann auf Los.
task-roll = Würfle mal.
press-run = Drück auf Los, den runden grünen Knopf.
press-onward = Tipp auf den grünen Pfeil, dann geht es weiter.
press-the-tick = Tipp auf den Haken, dann geht es weiter.
tap-next-player = Tipp auf den Pfeil, dann spielt { $animal }.
is-thinking = { $animal } denkt nach.
share-or-race = Sieg teilen oder Wettlauf nach Hause?
not-there-yet = Noch nicht ganz! Drück den Käfer und repariere deine Karten.
too-far = Zu weit! Du warst schon auf dem Edelstein. Drück den Käfer und repariere deine Karten.
make-it-shorter = Hier sind deine Karten. Schaffst du es mit weniger?
here-is-your-best = Das sind bisher deine besten Karten.
cards-are-back = Deine Karten sind wieder da.
where-you-stopped = Hier hast du aufgehört. Mach weiter oder nimm mit dem Käfer Karten zurück.
nudge-hint = Die Glühbirne hilft dir, wenn du magst.
nudge-bumping = Rums! Da ist etwas im Weg. Dreh dich oder drück den Käfer, um den Zug zurückzunehmen.
teach-bug = Rums! Drück den Käfer, dann geht es zurück.
nudge-missing = In der Richtung ist kein Eis. Probier eine andere Karte.
nudge-spinning = Immer im Kreis! Mit der grünen Karte machst du einen Schritt.
nudge-failing = Ganz schön knifflig! Versuch es mit der Glühbirne.
praise-found-way = Du hast den Weg gefunden!
praise-shortest = Du hast den kürzesten Weg gefunden!
praise-unaided = Du hast es ganz ohne Tipps geschafft!
praise-first-run = Dein Plan hat gleich beim ersten Mal geklappt!
praise-frog = Du hast den Frosch für dich arbeiten lassen!
praise-turned = Du hast dich in die richtige Richtung gedreht!
praise-melted = Du hast das Eis geschmolzen!
praise-pushed = Du hast die Kiste aus dem Weg geschoben!
praise-bug-found = Du hast den Fehler gefunden!
praise-kept-trying = Du hast nicht aufgegeben, und jetzt klappt es!
praise-shorter = Du hast es mit weniger Karten geschafft als vorher!
own-work = Ohne Tipp geschafft
score-with-no-hint = { $score }, ohne Tipp!

## The board, for screen readers

square = Spalte { $column }, Zeile { $row }
square-and = { $before }, { $thing }
north = oben
east = rechts
south = unten
west = links
animal-facing = { $animal } mit Blick nach { $way }
stands-at = { $square }, mit Blick nach { $way }.
jewel-is = Der Edelstein liegt { $place }.
on-the-jewel = Du stehst auf dem Edelstein.
squares-ahead = { $count ->
    [one] ein Feld vor dir
   *[other] { $count } Felder vor dir
}
squares-behind = { $count ->
    [one] ein Feld hinter dir
   *[other] { $count } Felder hinter dir
}
squares-left = { $count ->
    [one] ein Feld links von dir
   *[other] { $count } Felder links von dir
}
squares-right = { $count ->
    [one] ein Feld rechts von dir
   *[other] { $count } Felder rechts von dir
}
jewel-of = der Edelstein von { $animal }
home-of = das Zuhause von { $animal }
wall-to = { $way } eine Mauer
line-east-of = Die Linie rechts von { $square }
line-south-of = Die Linie unter { $square }
thing-edge = der Rand
thing-stone = ein Stein
thing-ice = Eis
thing-puddle = eine Pfütze
thing-crate = eine Kiste
thing-turtle = eine Schildkröte
thing-jewel = ein Edelstein
thing-cheese = Käse
thing-pad = ein Portal

## Each step of a run, for screen readers

said-stepped = { $square }.
said-pushed = Kiste geschoben. { $square }.
said-bumped = Rums! Da ist { $thing }!
said-turned = Blick nach { $way }.
said-melted = Das Eis schmilzt. { $square }.
said-missed = Der Laser schmilzt nichts.
said-frog = Der Frosch spielt seine Reihe.
said-arrived = Der Edelstein! Hurra!
said-failed = Nicht auf dem Edelstein. Drück den Käfer.
said-jumped = Über die Mauer! { $square }.
said-warped = Durchs Portal! { $square }.
said-cheese = Käse!
said-pad = Ein Portal. { $square }.
said-wall = Eine Mauer. { $line }.

## Turtle Trails

intro-turtles = Bring deine Schildkröte zu ihrem Edelstein. Mit der grünen Karte geht sie einen Schritt der Nase nach.
mode-one-card = Eine Karte
mode-three-cards = Drei Karten
mode-program = Ganzes Programm
mode-function = Mit dem Frosch
rule-one-card = Spiel eine Karte, und dein Tier macht es sofort.
rule-three-cards = Leg drei Karten und drück dann auf Los.
rule-program = Leg alle deine Karten und drück dann auf Los. Am Ende muss dein Tier auf seinem Edelstein stehen.
rule-function = Leg die Karten, die sich wiederholen, in die Froschreihe. Jede Froschkarte spielt sie alle ab.
refused-empty-function = Die Froschreihe ist leer. Leg ein paar Karten hinein.
refused-too-few = Leg zuerst drei Karten.
jewel-lost = Zu diesem Edelstein führt kein Weg mehr.
turtle-in-the-way = Eine andere Schildkröte steht im Weg.
hint-square = Lauf zu { $square }.
hint-watch = Schau, wo es schiefgeht. Der Ring zeigt, wohin du von dort aus musst.
hint-ring = Der Ring zeigt, wohin es als Nächstes geht.
hint-repeats = Schau, dieses Stück kommt immer wieder. Das ist was für den Frosch.
hint-swap = Leg dort lieber „{ $card }“ hin.
hint-remove = Nimm diese Karte weg.
hint-play = Tipp auf diese Karte: „{ $card }“.
hint-wrong-card = Bei Karte { $place } geht es schief.
hint-wrong-function-card = Bei Karte { $place } der Froschreihe geht es schief.
hint-next-card = Leg „{ $card }“ auf Platz { $place }.
hint-function-card = Leg „{ $card }“ auf Platz { $place } der Froschreihe.
needs-help = Hier wäre etwas Hilfe gut.
hint-run = Deine Karten sind bereit. Drück auf Los, den runden grünen Knopf.
everybody-arrived = Alle gewinnen!
cards-and-par = { $cards } Karten. Schaffst du es mit { $par ->
    [one] einer
   *[other] { $par }
}?
stars-earned = { $stars ->
    [one] Ein Stern!
   *[other] { $stars } Sterne!
} { $score }

## Cheese Chase

intro-mice = Würfle. Bleib auf einem Käse stehen, dann ist er deiner.
most-cheese-wins = Wer am meisten hat, gewinnt!
intro-mice-nibbling = Würfle. Lauf über Käse, dann ist er deiner.
intro-mice-little-one = Würfle! Die Kleinen bekommen jeden Käse auf ihrem Weg.
intro-mice-big-one = Würfle! Die Großen müssen auf dem Käse stehen bleiben.
roll = Würfeln
rolled-number = Eine { $count } gewürfelt.
rolled-wall = Eine Mauer gewürfelt.
pick-pad = Wohin soll das nächste Portal? Tipp auf ein Feld, dann auf den Haken.
pick-line = Wohin soll die Mauer? Tipp zwischen zwei Felder, dann auf den Haken.
pick-wall = Welche Mauer wird versetzt? Tipp auf sie, dann auf den Haken.
pick-warp = Tipp zum Reisen auf ein anderes Portal, zum Bleiben auf dasselbe.
leave-walls = Die Mauern stehen lassen
row-refused = Karte { $place }: { $why }
bug-or-change = Drück den Käfer oder ändere die Karte.
fault-wall = Eine Mauer ist im Weg.
fault-edge = Da ist das Brett zu Ende.
fault-jump = Da ist keine Mauer zum Überspringen.
fault-mouse = Auf einer anderen Maus kannst du nicht halten oder drehen.
fault-warp = Dorthin bringt dich das Portal nicht.
fault-count = { $count ->
    [one] Leg eine Karte.
   *[other] Leg { $count } Karten.
}
cheese-of = { $animal }: { $cheese ->
    [one] { $cheese } Käsestück
   *[other] { $cheese } Käsestücke
}
count-cheese = Wer hat gewonnen?
stop-and-count = Aufhören und Käse zählen
share-win = Sieg teilen
race-home = Wettlauf nach Hause
name-and = { $before } und { $name }
name-before-and = { $before }, { $name }
winners = { $count ->
    [one] { $names } gewinnt!
   *[other] { $names } gewinnen!
}
laid-most = Eine fleißige Maus! { laid-cards }, die meisten von allen
laid-fewest = Eine sparsame Maus! { laid-cards }, die wenigsten von allen
laid-between = Eine tüchtige Maus! { laid-cards }

## Setting up a game

who-is-playing = Wer spielt mit?
who-is-youngest = Wer ist am jüngsten?
goes-first = { $name } fängt an
chair-choice = { $animal }: { $choice }
computer-gentle = Liebe Robotermaus
computer-clever = Schlaue Robotermaus
pass-on = Das Tablet weitergeben
lay-flat = Das Tablet flach hinlegen
which-board = Welches Brett?
the-board = Das Brett
how-hard = Wie schwer soll ein neues Brett sein?
board-and-obstacles = Welches Brett, welche Hindernisse?
standard-board = Das normale Brett
fresh-board = Jedes Mal ein neues
making-board = Ein neues Brett entsteht …
no-such-board = So ein Brett ließ sich nicht bauen. Wähl etwas anderes.
easy = Leicht
medium = Mittel
hard = Schwer
obstacle-ice = Eis und Laser
obstacle-stone = Stein
obstacle-crates = Kisten
help-and-house-rules = Hilfen, Stimmen und Hausregeln
ages-board-and-rules = Alter, Brett und Hausregeln
nibble = Knabbern: Käse auch im Vorbeigehen nehmen
no-traps = Keine Fallen: Mauern dürfen kein Feld abschneiden
game-unfinished = Ein Spiel ist noch nicht zu Ende. Wegwerfen oder weiterspielen?
replace-game = Wegwerfen und neu anfangen
keep-game = Weiterspielen

## Players

players = Spieler
guest = Gast
change-player = { $name } spielt. Spieler wechseln.
new-player = Neuer Spieler
edit-player = Mein Tier
player-name = Name (wenn du magst)
voice = Stimme { $number }
use-ghost = Ein Geist zeigt den Weg
use-hints = Tipps
show-ideas-again = Die Hand soll alles noch mal zeigen
players-about = Kinder tragen sich auf der Startseite selbst ein, bis zu { $limit } Spieler. Ein gelöschter Spieler ist nur ausgeblendet und lässt sich hier zurückholen oder endgültig löschen.
pupils-are-in-class = Um Schulkinder hinzuzufügen, erstellen Sie eine Klasse.
delete-player = { $name } löschen
deleted = Gelöscht
bring-back = { $name } zurückholen
erase-player = { $name } endgültig löschen
erase-player-question = { $name } endgültig löschen? Name, Sterne und Spiele verschwinden von diesem Gerät und aus allen späteren Sicherungen. Das lässt sich nicht rückgängig machen.
erase-it = Endgültig löschen
already-open = Pawgram ist schon geöffnet
already-open-why = Ein anderes Pawgram-Fenster nutzt dieselben Spielstände, und mit zweien zugleich gingen Sterne verloren. Schließen Sie dieses Fenster und spielen Sie im anderen weiter.

## Grown-ups

grown-ups = Für Erwachsene
gate-why = Frag einen Erwachsenen, ob er das für dich öffnet.
gate-wrong = Das stimmt nicht. Hier ist eine neue Aufgabe.
gate-question = Wie viel ist { $one } × { $other }?
gate-answer = Antwort
gate-enter = Öffnen
saves-recovered = { $count ->
    [one] Ein Spielstand war beschädigt, daher wird seine Ersatzkopie verwendet.
   *[other] { $count } Spielstände waren beschädigt, daher werden ihre Ersatzkopien verwendet.
}
saves-lost = { $count ->
    [one] Ein Spielstand war nicht lesbar. Er wurde beiseitegelegt, nicht gelöscht. Eine Sicherung kann ihn zurückbringen.
   *[other] { $count } Spielstände waren nicht lesbar. Sie wurden beiseitegelegt, nicht gelöscht. Eine Sicherung kann sie zurückbringen.
}
saves-newer = { $count ->
    [one] Ein Spielstand stammt aus einem neueren Pawgram und bleibt unverändert. Aktualisieren Sie die App, um ihn zu nutzen.
   *[other] { $count } Spielstände stammen aus einem neueren Pawgram und bleiben unverändert. Aktualisieren Sie die App, um sie zu nutzen.
}
understood = Verstanden
settings = Einstellungen
table-obstacles = Hindernisse im Spiel zu mehreren
unlock-all = Alle Level freischalten
sight-and-sound = Bild und Ton
mute = Kein Ton
no-speech = Nur auf Wunsch sprechen
high-contrast = Hoher Kontrast
reduced-motion = Weniger Bewegung
language = Sprache
language-system = Die Sprache des Geräts

## The guide

guide = So funktioniert es
guide-coding-title = Was ist Programmieren?
guide-coding = Ein Programm ist eine Liste von Anweisungen, die eine Maschine genau befolgt, auch wenn sie falsch sind. Hier sind die Karten die Anweisungen, und das Tier ist die Maschine. Ihr Kind plant, lässt die Karten laufen, sieht, was wirklich passiert, und verbessert den Plan. Das ist Programmieren. Am meisten helfen Sie mit der Frage „Was glaubst du, was passiert?“, bevor es auf Los drückt.
guide-turtles = Jeder lenkt eine Schildkröte zum Edelstein derselben Farbe, und alle gewinnen. Mit der Vorwärtskarte geht sie ein Feld weiter. Eine Drehkarte dreht die Schildkröte auf der Stelle, zur Flosse derselben Farbe hin. Der Laser schmilzt das erste Eis vor ihr. Stein bewegt sich nie. Eine Kiste lässt sich schieben, wenn das Feld dahinter frei ist. Anstoßen schadet nicht. Zu mehreren kann jeder auf seine eigene Art spielen:
guide-bug = Beim Programmieren heißt ein Fehler „Bug“, also Käfer. Der Marienkäfer nimmt die letzte Karte oder den letzten Zug zurück und spielt ein missglücktes Programm rückwärts ab, damit es sich reparieren lässt. Das kostet nichts.
guide-stars-title = Sterne und Tipps
guide-stars = Wer ankommt, erhält einen Stern. Das kürzestmögliche Programm bringt drei, ein höchstens um die Hälfte längeres zwei. Jeder Druck auf die Glühbirne verrät etwas mehr, ausgehend von den Karten, die schon liegen.
guide-mice = Zuerst legen die Spieler vier Portale aus. Wer dran ist, würfelt und legt genau so viele Karten. Man bekommt den Käse auf dem Feld, auf dem man stehen bleibt. Über andere Mäuse hüpft man hinweg, darf auf ihnen aber weder anhalten noch drehen. Wer ein Portal betritt, darf bei einem anderen herauskommen. Einmal pro Spiel führt die Sprungkarte über eine Mauer, zusätzlich zur gewürfelten Zahl. Zeigt der Würfel eine Mauer, stellt man eine auf eine beliebige Linie oder versetzt eine, wenn schon alle acht stehen. Ist der letzte Käse weg, gewinnt, wer am meisten hat. Bei Gleichstand wird der Sieg geteilt, oder es gibt einen Wettlauf nach Hause.
guide-worlds = Was jede Welt vermittelt
teaches-meadow = Eine Anweisung tut genau eine Sache, und Drehen ist nicht Laufen.
teaches-frost = Einen Weg um ein Hindernis planen.
teaches-beam = Erst die Welt verändern, dann hindurchgehen.
teaches-ruins = Das richtige Werkzeug wählen und Wege vergleichen.
teaches-harbour = Vorausdenken, denn Geschobenes lässt sich nicht zurückziehen.
teaches-orchard = Abfolgen: drei Schritte im Kopf behalten.
teaches-hills = Ein ganzes Programm schreiben und seine Fehler finden.
teaches-fair = Schleifen: Karten in fester Anzahl wiederholen.
teaches-pond = Funktionen: erkennen, was sich wiederholt, und es nur einmal sagen.
teaches-tower = Schleifen in Schleifen, auch mit einer Funktion.
teaches-cave = Wiederholen, bis etwas gilt, und erst prüfen, dann handeln.
teaches-garden = Bedingungen: ein Programm, das auch unbekannte Bretter schafft.

## Privacy

privacy = Datenschutz und Bibliotheken
privacy-collected = Pawgram erhebt keine Daten. Es gibt keine Konten, keine Werbung, keine Käufe, kein Tracking und keine Verbindung zu Dritten. Namen, Sterne und Programme bleiben auf diesem Gerät, sofern Sie sie nicht teilen.
privacy-network = Das Netz wird nur genutzt, um ein Paket oder einen Katalog herunterzuladen, wenn ein Erwachsener oder die Schule, die dieses Gerät verwaltet, das angefordert hat. Die anbietende Website sieht die Anfrage, wie bei jedem Download. Die Codes einer Klasse übertragen die Namen auf die Tablets dieser Klasse und die Ergebnisse ohne Namen zurück.
privacy-backup = Wenn dieses Gerät eigene Sicherungen anlegt, enthalten sie auch die Spielstände von Pawgram.
libraries = Bibliotheken
libraries-thanks = Pawgram nutzt diese Open-Source-Bibliotheken.
challenge-opens-world = Schaff das hier, dann öffnet sich eine neue Welt!
laid-cards = { card-count } gelegt
which-animal = Such dir ein Tier aus
which-trim = Mach es schick
which-voice = Gib ihm eine Stimme
hint-go-back = Es gibt einen kürzeren Weg. Drück den Käfer, um zurückzugehen.
spun-go-back = Immer im Kreis! Drück den Käfer, um zurückzugehen.
going-back-for-you = Wir gehen dahin zurück, wo es schiefging.
paw-is-up = Deine Pfote ist oben, damit dir ein Erwachsener hilft.
how-to-help = Lassen Sie das Kind den Weg mit dem Finger zeigen und dann Karte für Karte beschreiben.
bug-back-to-card = Ein Druck auf den Käfer führt dorthin zurück.
bug-back-to-start = Ein Druck auf den Käfer führt zurück zum Start.
ghost-before-card = Das blasse Tier zeigt Platz und Blickrichtung vor Karte { $card }.
for-the-helper = Ich bin erwachsen
help-please = Hilfe, bitte!
refused-same-card = Das ist die gleiche Karte. Nimm eine andere oder nutz den Mülleimer.
refused-played = Diese Karte ist schon gespielt. Leg eine neue.
bug-takes-played-back = Diese Karte ist schon gespielt. Der Käfer nimmt Karten zurück, eine nach der anderen.
cards-lead-to-ring = Mit Karten kommst du zum Ring.

a-person = Ein Mensch
is-youngest = { $animal } ist am jüngsten
how-to-play = So geht’s
