### Playing round a table. Children hear or see these; pictures always go with them.

## Round the table. A name may be a child's own, of any gender, or an animal's.

tap-your-picture = Tipp auf dein Bild und fang an.
turn-of = { $name } ist dran.
owners-thing = { $name }: { $thing }
name-with-others = { $name }, mit { $others }
bug-of = Käfer! Den Zug von { $name } zurücknehmen
is-sitting-out = { $name } macht Pause
is-waiting-to-join = { $name } spielt mit, sobald die Startfelder frei sind
has-joined = { $name } spielt mit!
has-arrived = { $name } hat den Edelstein gefunden!
well-done-all = Gut gemacht, { $names }!
change-players = Spieler wechseln
all-the-rules = Alle Regeln
replay-routes = Wege ansehen
to-results = Ergebnis
tap-for-results = Tipp fürs Ergebnis auf den grünen Pfeil.

## Moving the piece by hand

move-the-piece = Beweg das Tier jetzt selbst: „{ $card }“.
wrong-move = Käfer! Die Karte sagt: „{ $card }“.
the-piece = { $animal }, wartet darauf, bewegt zu werden
push-piece = Nach { $way } schieben
spin-left = Das Tier linksherum drehen
spin-right = Das Tier rechtsherum drehen
zap = Den Laser abfeuern

## Each idea of Cheese Chase, when it first comes up

teach-pad = Portale sind Zaubertüren. Tipp auf ein Feld, dann auf den Haken.
teach-forward = Mit der grünen Karte geht es einen Schritt der Nase nach.
teach-back = Mit der orangen Karte geht es einen Schritt rückwärts.
cards-lead-to-cheese = Deine Karten bringen deine Maus zum Käse.
teach-turn = Die rosa und die blaue Karte drehen dich nur. Sie machen keinen Schritt.
teach-wall = Eine Mauer! Keine Maus kommt hindurch. Tipp zwischen zwei Felder, dann auf den Haken.
teach-move-wall = Alle Mauern stehen schon. Versetz eine oder lass sie stehen.
teach-warp = Ein Portal! Tipp zum Reisen auf ein anderes, zum Bleiben auf dasselbe.
teach-jump = Eine Mauer! Lauf außen herum oder leg die Sprungkarte dazu. Das geht einmal pro Spiel.
teach-hop = Eine Maus! Hüpf mit noch einem Schritt drüber. Anhalten geht da nicht.
teach-refusal = { $why } Drück den Käfer, das nimmt eine Karte zurück.
back-is-backwards = Damit gehst du rückwärts. Mit der grünen Karte geht es der Nase nach.
teach-tie = Sieg teilen oder Wettlauf: Wer ist zuerst zu Hause?
teach-race = Wettlauf! Bleib auf deinem Zuhause im Ring stehen, dann gewinnst du.
task-race = Würfle und lauf schnell nach Hause.
cards-to-go = { $count ->
    [one] Leg noch eine Karte.
   *[other] Leg noch { $count } Karten.
}
no-wall-fits = Nirgends passt eine Mauer. Tipp auf den Knopf, dann geht es weiter.
put-it-here = Hierhin setzen
touch-the-board = Tipp zuerst aufs Brett
lift-this-wall = Diese Mauer hochheben
now-the-tick = Drück den Haken oder wähl einen anderen Platz.
choose-a-side = Wähl jetzt eine Seite von diesem Feld.

## Counting cards

count-cards = Zähl deine Karten
count-your-cards = { $name }, tipp zum Zählen auf jede deiner Karten.
counted-all = { $name } hat { $cards } gelegt.
card-to-count = { $card }, noch nicht gezählt
has-most-cards = Die meisten Karten: { $names }!

## All the rules, each under a picture

rules-turtles-goal = Lenk deine Schildkröte zum Edelstein in ihrer Farbe. Alle, die ankommen, gewinnen. Wer am jüngsten ist, fängt an.
rules-turtles-forward = Mit der grünen Karte geht deine Schildkröte einen Schritt in die Richtung, in die sie schaut.
rules-turtles-turn = Eine Drehkarte dreht deine Schildkröte auf der Stelle, von ihr aus nach links oder rechts. Sie macht dabei keinen Schritt.
rules-turtles-bug = Das wolltest du nicht? Drück den Käfer, bevor jemand anderes zieht, und dein Zug wird zurückgenommen.
rules-turtles-bump = Der Rand, Steine, Eis und andere Schildkröten sind im Weg. Deine Schildkröte stößt an und bleibt, wo sie ist.
rules-turtles-laser = Der Laser schmilzt das erste Eis geradeaus. Durch die Pfütze kannst du laufen.
rules-turtles-crate = Lauf gegen eine Kiste, um sie zu schieben. Das Feld dahinter muss frei sein.
rules-turtles-three = Spielst du mit drei Karten, leg alle drei und drück dann auf Los.
rules-turtles-program = Für ein ganzes Programm legst du zuerst alle Karten. Verfehlt es den Edelstein, drück den Käfer und repariere es für deinen nächsten Zug.
rules-turtles-frog = Jede Froschkarte spielt alle Karten der Froschreihe ab.
rules-mice-goal = Bleib auf einem Käse stehen, dann gehört er dir. Bei Kindern unter 7 reicht Darüberlaufen. Wer am Ende am meisten hat, gewinnt. Wer am jüngsten ist, fängt an.
rules-mice-pads = Vor dem ersten Würfeln legt ihr reihum die Portale auf leere Felder.
rules-mice-roll = Würfle, leg genau so viele Karten und drück auf Los. Eine Drehkarte zählt mit, macht aber keinen Schritt.
rules-mice-refusal = Führen die Karten durch eine Mauer oder vom Brett, geht es nicht los. Ändere sie und probier es noch mal.
rules-mice-wall = Würfelst du eine Mauer, stellst du eine zwischen zwei Felder deiner Wahl. Stehen schon alle Mauern, darfst du eine versetzen.
rules-mice-jump = Einmal pro Spiel darfst du über eine Mauer springen. Die Sprungkarte ist extra: Sie zählt nicht zur gewürfelten Zahl.
rules-mice-hop = Du darfst über eine andere Maus hüpfen: ein Schritt hinauf, ein Schritt hinunter. Anhalten oder drehen darfst du dort nicht.
rules-mice-warp = Betrittst du ein Portal, darfst du bei jedem anderen freien Portal herauskommen. Du schaust dann in dieselbe Richtung wie vorher.
rules-mice-nibble = Ein Kind unter 7 knabbert: Es nimmt auch den Käse mit, über den es läuft.
rules-mice-tie = Bei Gleichstand teilt ihr den Sieg oder macht einen Wettlauf: Die Maus, die zuerst auf ihrem Zuhause stehen bleibt, gewinnt.

## Quick starts, seats and next steps

quick-start = Antippen und losspielen
same-again = Noch mal dasselbe
short-game = Kurzes Spiel
whole-game = Ganzes Spiel
board-by-game = Klein im kurzen Spiel, groß im ganzen Spiel
against-the-mouse = Ich und die liebe Maus
playing-alone = Lieber allein spielen
playing-together = Wir spielen zusammen
alone-or-together = Spielst du allein oder mit anderen?
with-minutes = { $game }, etwa { $minutes } Min.
game-and-minutes = { $game }, { $minutes } Min.
tap-to-sit-out = Tipp auf ein Bild: mitspielen, Pause machen oder zurückkommen. Das Spiel geht an derselben Stelle weiter.
table-is-full = Alle Plätze sind besetzt. Tipp auf jemanden, dann wird einer frei.
board-has-few-seats = { $count ->
    [one] Dieses Brett hat nur einen Platz, also können nicht alle mitspielen.
   *[other] Dieses Brett hat nur { $count } Plätze, also können nicht alle mitspielen.
}
no-seat-in-game = Im Spiel ist kein Platz für { $name } frei. Fangt zusammen ein neues an.
side-bottom = Unten
side-left = Links
side-top = Oben
side-right = Rechts
who-moves = Wer bewegt die Tiere?
app-moves = Die App
move-yourself = Wir selbst
how-to-move-yourself = Wenn die Karten liegen, ziehen die Spieler das Tier mit dem Finger, Karte für Karte.
lay-out-our-own = Selbst aufbauen
usual-rules = Normale Regeln, ab 7
takes-cheese-stopped-on = Die Maus nimmt nur den Käse, auf dem sie stehen bleibt.
takes-cheese-passed = Die Maus nimmt jeden Käse, über den sie läuft. Ihre Sprungkarte erscheint nur vor einer Mauer.
obstacle-ice-alone = Eis
obstacle-laser = Der Laser, der Eis schmilzt
next-step = Lust auf mehr? Probier mal:
step-ice = Eis ist im Weg. Lauf außen herum.
step-stone = Kein Laser schmilzt Stein.
step-crates = Kisten kannst du schieben.
place-and-name = { $place }. { $name }

## The family shelf

family-shelf = Unser Regal
shelf-is-empty = Spielt zusammen ein Spiel zu Ende, dann kommt es ins Regal.
games-played = { $count ->
    [one] Ein Spiel gespielt
   *[other] { $count } Spiele gespielt
}
played-and-won = { $game }: { $played } gespielt, { $won } gewonnen
trophy = ein Pokal
spare-cards = Willst du dort bleiben, füll die Reihe mit rosa oder blauen Karten auf.
cheese-is-enough = Käse! Die Kleinen dürfen schon auf Los drücken. Die blassen Karten drehen deine Maus nur.
cheese-and-more = Käse! Die Kleinen dürfen schon auf Los drücken oder mit mehr Karten mehr Käse holen.
name-comma = { $before }, { $name }
bracket-holding = { $bracket } ({ $cards })
jump-is-free = Der Sprung ist eine Extrakarte.
cheese-for = Käse für { $name }!
one-cheese-left = Noch ein Käse, dann ist das Spiel aus.
is-on-the-way = { $name } ist unterwegs!
how-she-plays = Wie spielt { $name }?
where-she-sits = Wo sitzt { $name }?
help-for = Hilfen für { $name }
add-obstacles = Welche Hindernisse?
named-guest = { $name } (Gast)
not-there-this-turn = Noch nicht da! Mit dem Käfer geht’s zurück. Reparier die Karten im nächsten Zug.
too-far-this-turn = Zu weit! Mit dem Käfer geht’s zurück. Reparier die Karten im nächsten Zug.
mend-from-the-mark = Ändere deine Karten beim roten Gesicht und drück auf Los.
teach-pads = Ein lila Portal kann dich zu einem anderen bringen.
too-late-to-take-back = Diese Karten bleiben jetzt liegen. Mit neuen Karten bringst du das wieder in Ordnung.
colour-is-taken = Alle brauchen eine eigene Farbe, darum bekommt { $name } die { $animal }.
then-it-is = Oder { $name } ist jetzt dran.
teach-jump-card = Die lila Extrakarte springt einmal pro Spiel über eine Mauer.
mode-from-age = { $mode }, ab { $age }
frog-row-unused = Die Froschreihe braucht eine Froschkarte. Leg eine oder nimm die obere Reihe.
tip-frog = Jede Froschkarte spielt die ganze Froschreihe. Tipp zum Füllen auf eine Reihe.
filling-frog-row = Karten kommen jetzt in die Froschreihe. Tipp zum Wechseln auf die obere.
tip-laser = Eis! Die dunkle Laserkarte schmilzt es.
tip-ice = Eis! Dreh dich und geh außen herum.
tip-stone = Ein Stein! Da kommt nichts durch, geh außen herum.
tip-crate = Eine Kiste! Lauf dagegen, um sie zu schieben.
tip-stuck-crate = Hinter dieser Kiste ist kein Platz, sie bleibt stehen.
pad-is-taken = Auf dem Portal steht eine Maus. Tipp auf ein freies.
filling-top-row = Karten kommen jetzt in die obere Reihe. Tipp zum Wechseln auf die Froschreihe.
bump-at-table = Rums! { $name } kann das mit dem Käfer zurücknehmen.
wrong-way-at-table = Falsche Richtung? { $name } kann das mit dem Käfer zurücknehmen.
tie-between = Gleichstand zwischen { $names }!
first-home = Zuerst zu Hause!
last-cheese = Das war der letzte Käse!
tap-the-crown = Tipp auf die Krone: Wer hat gewonnen?
a-little-one = Kind unter 7
guests-keep-nothing = Für jedes beendete Spiel kommt ein Pokal ins Regal. Willst du eigene Pokale? Wähl vor dem Spiel „Neuer Spieler“.
would-stop-short = Diese Karten reichen noch nicht bis zum Edelstein. Leg mehr, oder drück noch mal auf Los.
would-bump = Damit stößt du an, und dein Zug ist vorbei. Tausch eine Karte aus, oder drück noch mal auf Los.
board-is-bare = Dieses Brett hat keine Hindernisse. Deine gibt es bei „{ $choice }“.
obstacles-need-new-game = Das laufende Spiel behält sein Brett. Für diese Hindernisse tipp auf „{ $button }“.
passes-cheese = Käse bekommst du nur, wenn du darauf stehen bleibst.
cheese-is-ahead = Direkt vor deiner Nase liegt ein Käse!
ran-past-cheese = { $name } muss auf dem Käse stehen bleiben, um ihn zu bekommen.
change-or-run = Tausch eine Karte aus, oder drück auf Los.
arrived-can-cheer = { $name } hat den Edelstein gefunden und kann zum Anfeuern auf die Krone tippen!
tip-edge = Der Rand ist im Weg! Dreh dich und geh woanders lang.
tip-edge-after-turn = Damit stößt du an den Rand. Stimmt jede Drehkarte?
tip-other-turtle = Eine andere Schildkröte ist im Weg! Geh außen herum.
tip-other-jewel = Das ist nicht dein Edelstein! Geh außen herum.
tip-flippers = Die rosa Karte dreht zur rosa Flosse, die blaue zur blauen.
task-function = Leg Karten bis zum Edelstein. Was sich wiederholt, kann in die Froschreihe.
frog-card-plays-row = Eine Froschkarte spielt diese ganze Reihe. Leg eine, wenn die Reihe fertig ist.
follow-the-hand = Folge der Hand. Sie zeigt dir einen Weg.
teach-binning = { $why } Zieh die Karte mit dem roten Gesicht aus der Reihe.
may-finish-at-once = Ein ganzes Programm kann in einem Zug gewinnen. Wer fertig ist, feuert die anderen an. Mit Eis gibt es mehr zu planen.
to-play-longer = Mit „{ $mode }“ oder mehr sind die Großen zuerst fertig und können dann die Kleinen anfeuern.
add-ice = Eis aufs Brett legen
