### A class of pupils on shared tablets, and the gate's PIN.

menu-teaching = Unterricht
menu-device = Dieses Gerät
word-add = Hinzufügen
word-make = Klasse erstellen

## The children's side, which is spoken too

scan-lesson = Stunde scannen
scan-pack = Paket-Code scannen
show-my-teacher = Der Lehrkraft zeigen
who-are-you = Wer bist du?
who-are-you-spoken = Wer bist du? Jedes Kind an diesem Tablet tippt auf sein eigenes Bild. Drückt dann den grünen Haken.
tap-own-picture = Tipp auf dein Bild. Zu zweit tippt ihr auf beide.
thats-us = Los geht’s!
which-tablet = Welche Nummer hat dieses Tablet?
lesson-choose-level = Such dir ein Level aus!
lesson-all-done = Du hast alle geschafft! Zeig es deiner Lehrkraft.
all-done-pass-on = Du hast alle geschafft! Gib das Tablet weiter oder zeig es deiner Lehrkraft.
lesson-level = { $level }, { $stars ->
    [one] ein Stern
   *[other] { $stars } Sterne
}
lesson-needs-pack = Diese Level sind noch nicht auf dem Tablet. Frag deine Lehrkraft nach dem Paket-Code und scanne ihn.
lesson-has-new-pack = Bei deiner Lehrkraft sind diese Level etwas anders. Frag nach dem Paket-Code oder spiel diese hier.
lesson-pack-refused = Das Paket für die Stunde lässt sich nicht auf dieses Tablet laden. Frag bitte deine Lehrkraft.
hold-it-up = Halte das hoch, damit deine Lehrkraft ein Foto machen kann.
lesson-is-over = Diese Stunde ist auf diesem Tablet schon beendet. Frag bitte deine Lehrkraft.
lesson-ended = Die Stunde ist zu Ende. Gut gemacht!
lesson-ended-results-kept = Die Stunde ist zu Ende. Die Ergebnisse bleiben bei der Klasse, unter „{ grown-ups }“.
pupils-are-elsewhere = Die Kinder Ihrer Klasse finden Sie unter „{ grown-ups }“. Jedes Kind wählt sein Bild, wenn eine Stunde beginnt.
code-of-other-class = Dieser Code ist von einer anderen Klasse. Frag bitte deine Lehrkraft.
code-for-teacher = Das ist der Code von einem anderen Tablet. Scanne den, den deine Lehrkraft zeigt.
code-needs-grown-up = Das ist kein Code für eine Stunde. Frag bitte deine Lehrkraft.
scan-lesson-first = Scanne zuerst den Code für die Stunde und dann den für das Paket.
already-joined = Dieses Tablet gehört schon zu „{ $class }“. Scanne den Code für eine Stunde, dann geht es los.

## Codes

code-is-foreign = In diesem Bild ist ein QR-Code, aber er ist nicht von Pawgram.
set-unfinished = Das ist eine Serie aus { $count ->
    [one] einem Code
   *[other] { $count } Codes
}. Bisher gelesen: { $read }. Noch zu scannen: { $missing }.
next-code = Code { $number } von { $count }: nächsten zeigen
link-for-app = Dieser Code ist für die Pawgram-App. Scannen oder öffnen Sie ihn dort.

## Classes

classes-taught = Ihre Klassen
classes-joined = Dieses Tablet
joining-about = Um dieses Tablet in eine Klasse aufzunehmen, scannen Sie den Code der Lehrkraft: den von „Tablets einrichten“ oder den einer Stunde.
without-a-class = Ohne Klasse
results-by-device = Ergebnisse nach Gerät
results-by-device-about = Von Geräten mit eigenen Spielern. Scannen oder importieren Sie die Ergebnisse oben.
new-class = Neue Klasse
my-class = Meine Klasse
class-name = Name der Klasse
tablet-count = Wie viele Tablets die Kinder nutzen
tablets-range = Geben Sie eine Anzahl von 1 bis { $limit } ein, oder lassen Sie das Feld leer für ein Tablet je zwei Kinder.
tablet-number = Tablet { $number }
too-many-classes = Ein Gerät fasst höchstens { $limit ->
    [one] eine Klasse
   *[other] { $limit } Klassen
}. Beenden Sie zuerst das Schuljahr einer Klasse.
names-label = Namen der Kinder
names-about = Geben Sie einen Namen pro Zeile ein, oder fügen Sie eine Liste oder Spalten aus einer Tabelle ein. Überschriften und Zahlen werden ausgelassen. Die Kinder sehen diese Namen, daher eignen sich Vornamen oft am besten.
import-register = Klassenliste importieren (CSV oder Text)
names-found = Gefundene Namen: { $count }. Bitte prüfen Sie sie unten.
register-empty = Es wurden keine Namen gefunden. Geben Sie einen Namen pro Zeile ein, oder fügen Sie eine Liste ein.
register-not-text = Das ist keine Text- oder CSV-Datei. Speichern Sie sie in Ihrer Tabellenkalkulation als „CSV UTF-8“, oder kopieren Sie die Namen und fügen Sie sie ein.
register-code-page = Die Buchstaben in dieser Datei sind nicht lesbar, weil sie eine alte Zeichencodierung hat. Speichern Sie sie als „CSV UTF-8“, oder kopieren Sie die Namen und fügen Sie sie ein.
register-too-long = Das ergibt { $count ->
    [one] einen Namen
   *[other] { $count } Namen
}, eine Klasse hat aber höchstens { $limit }. Nichts wurde geändert.
pupil-count = { $count ->
    [one] { $count } Kind
   *[other] { $count } Kinder
}
pupils-and-pictures = { $pupils }. Jedes Kind hat ein Bild bekommen, das Sie hier ändern können.
class-made = Die Klasse ist erstellt ({ $pupils }). Richten Sie als Nächstes die Tablets ein. Um nur auf diesem zu spielen, beginnen Sie einfach eine Stunde.
class-made-for-one = Die Klasse ist erstellt ({ $pupils }). Nutzen die Kinder dieses Tablet oder ein anderes?
the-year = Das Schuljahr
pupils = Kinder
pupils-about = Ein Tablet erfährt von Änderungen, wenn es den Code einer Stunde scannt. Den heutigen neu zu scannen genügt.
add-pupils = Kinder hinzufügen
pupils-added = { $count ->
    [0] Diese Kinder sind alle schon in der Klasse.
    [one] { $count } Kind wurde hinzugefügt.
   *[other] { $count } Kinder wurden hinzugefügt.
}
pupil-name = Name
save-marks-first = Erst Ergebnisse speichern
erase-pupil-question = { $name } endgültig löschen? Name und Ergebnisse verschwinden von diesem Gerät und aus allen späteren Sicherungen, und von jedem Tablet bei seiner nächsten Unterrichtsstunde. Das lässt sich nicht rückgängig machen.
pupil-erased = Die Daten des Kindes sind gelöscht.

## Setting up the tablets

set-up-tablets = Tablets einrichten
set-up-tablets-about = Einmal im Jahr: Jedes Tablet scannt diesen Code und wählt seine Nummer.
set-up-if-another = Nur nötig, wenn die Kinder ein anderes Tablet nutzen sollen.
join-title = „{ $class }“ beitreten
join-note = Wählen Sie auf jedem Tablet „Für Erwachsene“ (das Zahnrad), „Die Klasse“ und „QR-Code mit der Kamera scannen“.
which-tablet-about = Geben Sie jedem Tablet eine eigene Nummer, und schreiben Sie sie auf die Rückseite.
extra-tablet = Es gehört der Lehrkraft: als Tablet { $number } hinzufügen
joined = Das ist jetzt { $tablet } von „{ $class }“.
tablet-of-class = { $tablet } von „{ $class }“
join-first = Dieses Tablet gehört nicht zu dieser Klasse. Scannen Sie zuerst den Code, den das Gerät der Lehrkraft unter „Tablets einrichten“ zeigt.
leave-class = Klasse verlassen und hier löschen
leave-class-question = „{ $class }“ von diesem Tablet löschen? Die Namen sind dann endgültig weg, ebenso alle Arbeiten, die die Lehrkraft nicht eingesammelt hat.
hand-in = Ergebnisse abgeben
hand-in-first = Erst abgeben
hand-in-note = Als Code, Datei oder Link. Die Ergebnisse enthalten keine Namen.

## Lessons

start-lesson = Stunde beginnen
start-lesson-about = Wählen Sie die Level, und zeigen Sie einen einzigen Code.
start-lesson-here-about = Wählen Sie die Level, und geben Sie dieses Tablet den Kindern.
start-this-lesson = Die Stunde beginnen
add-these-levels = Mit diesen Leveln weitermachen
levels-chosen = Tippen Sie auf ein Level, um es aus- oder abzuwählen. Gewählt: { $count } von { $all }.
was-in-lesson = (war schon dran)
still-stuck = (stecken noch fest: { $who })
is-in-lesson = (schon dabei)
choose-all = Alle
choose-none = Keine
dated-lesson = { $date } · { $title }
earlier-lessons = Frühere Stunden
no-lesson-yet = Es wurde noch keine Stunde begonnen.
lesson-pack-gone = Die Level dieser Stunde sind nicht mehr auf diesem Gerät. Fügen Sie das Paket wieder hinzu, oder beginnen Sie eine andere Stunde.
show-lesson-code = Code der Stunde zeigen
show-lesson-code-about = Ein Tablet bleibt ab dem Scannen drei Stunden im Unterricht.
play-lesson-here = Auf diesem Tablet spielen
or-scan-on-another = Oder, wenn die Kinder ein anderes Tablet haben:
use-this-tablet = Die Kinder nutzen dieses Tablet
with-another-tablet = Wenn die Kinder ein anderes Tablet nutzen
play-lesson-here-about = Die Kinder wechseln sich hier ab, und hier sehen Sie auch ihre Ergebnisse.
lesson-title = Stunde: { $title }
lesson-note = Kinder: Tippt auf „Stunde scannen“ und macht ein Foto von diesem Code. Ein Tablet, das noch nicht zur Klasse gehört, scannt ihn unter „Für Erwachsene“, „Die Klasse“.
show-pack-code = Paket-Code zeigen
show-pack-code-about = Für Tablets, die nach dem Paket fragen.
pack-title = Paket: { $title }
pack-note = Kinder: Tippt auf „Paket-Code scannen“ und macht ein Foto von diesem Code.
end-lesson = Stunde beenden
end-lesson-about = Ein Code, mit dem die Tablets zum freien Spiel zurückkehren. Nach drei Zeitstunden tun sie das von selbst.
lesson-results-elsewhere = Ergebnisse der Stunden dieser Klasse
end-lesson-here-about = Dieses Tablet kehrt zum freien Spiel zurück. Die Ergebnisse bleiben erhalten.
scan-code-note = Tippen Sie auf jedem Tablet die grüne Kamera an und fotografieren Sie diesen Code.
end-lesson-note = Weiter geht es dann nur mit einer neuen Stunde.
end-lesson-here = Stunde auf diesem Tablet beenden
show-ending-code = Code zum Beenden der Stunde zeigen
lesson-ended-for-teacher = Sie haben die Stunde auf diesem Gerät beendet. Jedes andere Tablet macht weiter, bis es diesen Code scannt.
lesson-ended-here = Auf diesem Tablet ist die Stunde zu Ende.

## Collecting

collect-results = Ergebnisse einsammeln
collect-about = Die Kinder tippen auf „Der Lehrkraft zeigen“. Fotografieren Sie bis zu sechs Tablets auf einmal, jeden Code vollständig und scharf.
take-photo = Foto machen
next-photo = Nächstes Foto machen
tally = Eingesammelte Tablets: { $taken } von { $tablets }
tally-missing = { $tally }; noch offen: { $missing }
hand-ins-taken = Übernommen: { $tablets }.
hand-in-of-other-class = Eine Abgabe stammt aus einer Klasse, die nicht auf diesem Gerät geführt wird, und wird ausgelassen.
code-for-tablets = Das ist ein Code für die Tablets. Fotografieren Sie die Codes, die die Kinder zeigen.

## Seeing the class

see-class = Ergebnisse ansehen
open-class = Klasse und Stunde verwalten
see-class-about = Wer was geschafft hat und wer feststeckt.
nothing-handed-in = Für diese Level wurde noch nichts abgegeben.
table-cell = { $name }, Level { $level }: { $mark }
mark-with-stars = { $mark }, { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
table-key = Strich: nicht versucht.
key-heading = Was die Zeichen bedeuten
key-solved = Geschafft, mit der Zahl der Sterne
key-stars = In den meisten Leveln gibt es 3 für die kleinstmögliche Zahl an Karten, 2 für höchstens anderthalbmal so viele und 1 für mehr.
table-tap = Tippen Sie auf einen Namen oder ein Zeichen, um die Karten zu sehen.
total-solved = Geschafft, gesamt
total-stuck = Stecken fest, gesamt
table-key-got-through = Geschafft, steckte zuerst fest
table-key-other-version = Sternchen (*): in einer anderen Version des Levels gespielt, daher hier nicht abspielbar.
advice-stuck = { $count ->
    [one] { $count } Kind steckt bei Level { $level } fest
   *[other] { $count } Kinder stecken bei Level { $level } fest
}
advice-alone = { $stuck }.
# The slip is one of the messages below.
advice-with-slip = { $stuck }; { $slip }.
slip-wrong-turn = { $count ->
    [one] { $count } Kind dreht bei Karte { $card } in die falsche Richtung
   *[other] { $count } davon drehen bei Karte { $card } in die falsche Richtung
}
slip-wrong-count = { $count ->
    [one] { $count } Kind wiederholt bei Karte { $card } zu oft oder zu selten
   *[other] { $count } davon wiederholen bei Karte { $card } zu oft oder zu selten
}
slip-no-laser = { $count ->
    [one] { $count } Kind vergisst bei Karte { $card } den Laser
   *[other] { $count } davon vergessen bei Karte { $card } den Laser
}
slip-no-turn = { $count ->
    [one] { $count } Kind lässt bei Karte { $card } eine Drehung aus
   *[other] { $count } davon lassen bei Karte { $card } eine Drehung aus
}
slip-step-too-many = { $count ->
    [one] { $count } Kind macht bei Karte { $card } einen Schritt zu viel
   *[other] { $count } davon machen bei Karte { $card } einen Schritt zu viel
}
slip-step-too-few = { $count ->
    [one] { $count } Kind macht bei Karte { $card } einen Schritt zu wenig
   *[other] { $count } davon machen bei Karte { $card } einen Schritt zu wenig
}
slip-stops-short = { $count ->
    [one] { $count } Kind hört zu früh auf
   *[other] { $count } davon hören zu früh auf
}
slip-long-way = { $count ->
    [one] { $count } Kind macht einen großen Umweg
   *[other] { $count } davon machen einen großen Umweg
}
slip-in-function = { $count ->
    [one] { $count } Kind macht bei Karte { $card } der Froschreihe einen Fehler
   *[other] { $count } davon machen bei Karte { $card } der Froschreihe einen Fehler
}
slip-other = { $count ->
    [one] { $count } Kind macht bei Karte { $card } einen Fehler
   *[other] { $count } davon machen bei Karte { $card } einen Fehler
}
save-mark-book = Ergebnisliste speichern
mark-book-about = Eine Tabelle (CSV) mit einer Zeile pro Kind.
mark-book-file-name = Pawgram-Ergebnisliste { $name }
book-pupil = Kind
book-solved = Geschafft
book-last-lesson = Letzte Stunde
book-date = { $level } (Datum)
claims-about = Ordnen Sie jedem Spieler ein Kind zu, dann zählen seine Ergebnisse für dieses Kind.
claim-by-name = Nach Namen zuordnen
claim-nobody = Niemand aus dieser Klasse
claimed-as = Zählt als { $name }

## The year's end

end-year = Schuljahr beenden
end-year-about = Ergebnisse speichern und die Klasse überall löschen.
end-year-steps = Gehen Sie der Reihe nach vor. Das Löschen ist endgültig.
erase-on-tablets = Klasse von den Tablets löschen
end-year-note = Ein Tablet, das diesen Code scannt, löscht die Klasse samt allen Arbeiten, die Sie nicht eingesammelt haben.
erase-here = Klasse von diesem Gerät löschen
erase-here-about = Danach lassen sich ihre Codes nicht mehr zeigen.
erase-class-question = „{ $class }“ endgültig löschen? Namen und Ergebnisse verschwinden von diesem Gerät und aus allen späteren Sicherungen. Das lässt sich nicht rückgängig machen.
class-erased = „{ $class }“ ist von diesem Gerät gelöscht.

## The gate

gate-pin = Wie lautet die PIN?
gate-pin-label = PIN
gate-wrong-pin = Die PIN stimmt nicht.
gate-shut = Zu viele falsche Antworten. Nächster Versuch in { $time }.
pin-title = PIN für diese Sperre
choose-a-pin = Eine PIN festlegen
choose-a-pin-about = Sie ersetzt die Rechenaufgabe: Das geht schneller, und ältere Kinder können eine PIN nicht ausrechnen.
pin-after-sum = Danach eine PIN festlegen, statt jedes Mal zu rechnen
pin-about = Ein älteres Kind kann die Rechenaufgabe lösen. Gibt es eine PIN, fragt die Sperre stattdessen danach. Falls Sie sie vergessen, kann die Sperre nach { $days ->
    [one] einem Tag
   *[other] { $days } Tagen
} zur Rechenaufgabe zurückkehren, und nichts geht verloren.
pin-new = Neue PIN
pin-again = PIN wiederholen
pin-set = PIN festlegen
pin-remove = Zurück zur Rechenaufgabe
pin-length = Eine PIN hat { $least } bis { $most } Ziffern.
pin-differs = Die beiden PINs stimmen nicht überein.
pin-is-set = Die PIN ist festgelegt.
pin-is-removed = Die Sperre stellt wieder eine Rechenaufgabe.
pin-forgotten = PIN vergessen
pin-lift = Wartezeit starten
pin-lift-question = Die Sperre kann nach { $days ->
    [one] einem Tag
   *[other] { $days } Tagen
} zur Rechenaufgabe zurückkehren. Bis dahin weist die Startseite darauf hin, und die richtige PIN bricht die Wartezeit ab. Nichts geht verloren.
pin-going = Für Erwachsene: Jemand hat die PIN als vergessen gemeldet. Tage, bis sie entfernt wird: { $days }. Geben Sie sie ein, um sie zu behalten.
pin-gone = Für Erwachsene: Die PIN wurde als vergessen gemeldet und ist jetzt entfernt.

## The command line

report-mixed = Die Codes einer Klasse und Ergebnisse nach Gerät passen nicht in denselben Bericht. Geben Sie jeweils nur eine Art an.
report-no-register = Diese Abgaben enthalten keine Namen. Fügen Sie die Datei mit dem Code einer Stunde oder dem Code zum Einrichten der Tablets hinzu.
report-two-classes = Diese Dateien stammen aus mehreren Klassen. Geben Sie jeweils nur eine Klasse an.
the-plan = Plan der Stunde
erase-from-tablets = Dieser Code löscht „{ $class }“
no-work-from = Noch nichts von: { $names }.
advice-with-names = { $advice } ({ $names })
book-stars = { $level } (Sterne)
first-slip-at = Der erste Fehler steckt bei Karte { $card }.
first-slip-in-function = Der erste Fehler steckt bei Karte { $card } der Froschreihe.
first-slip-short = Diese Karten stimmen bis hierher, hören aber zu früh auf.
first-slip-long-way = Ab Karte { $card } machen diese Karten einen großen Umweg.
replay-of = Das sind die Karten von { $name }. „Los“ zeigt, was passiert.
first-slip-step-too-few = Vor Karte { $card } fehlt ein Schritt.
first-slip-step-too-many = Karte { $card } ist ein Schritt zu viel.
first-slip-no-turn = Vor Karte { $card } fehlt eine Drehung.
first-slip-no-laser = Vor Karte { $card } fehlt der Laser.
first-slip-wrong-turn = Karte { $card } dreht in die falsche Richtung.
advice-for-one = { $name } steckt bei Level { $level } fest. { $slip }
cards-given = Die Karten, mit denen das Level beginnt:
not-collected = Noch nicht eingesammelt: { $tablets }. Falls dort gespielt wurde, fehlen diese Ergebnisse noch.
only-this-tablets-work = Das sind die Ergebnisse von diesem Tablet. Falls weitere Tablets benutzt wurden, sammeln Sie auch deren Ergebnisse ein.
slip-early-turn = { $count ->
    [one] { $count } Kind dreht bei Karte { $card } zu früh
   *[other] { $count } davon drehen bei Karte { $card } zu früh
}
first-slip-early-turn = Karte { $card } dreht zu früh: Erst kommt ein Schritt.
first-slip-needless-turn = Karte { $card } ist eine Drehung zu viel.
other-pictures = Ein anderes Bild wählen
collect-before-ending = Noch nicht eingesammelt: { $tablets }. Die Ergebnisse dort bleiben erhalten, und Sie können sie noch einsammeln.
lesson-has-ended = Sie haben diesen Code gezeigt. Zeigen Sie ihn noch einmal, wenn ein Tablet ihn verpasst hat.
ended-lesson = { $lesson } (beendet)
day-of-year = { $day }. { $month }
advice-all-alike = { $stuck }, mit demselben Fehler. { $slip }
january = Januar
february = Februar
march = März
april = April
may = Mai
june = Juni
july = Juli
august = August
september = September
october = Oktober
november = November
december = Dezember
start-lesson-again = Diese Stunde fortsetzen
marks-stay = Wenn Sie die Stunde fortsetzen, bleiben diese Ergebnisse erhalten.
start-lesson-again-about = Der alte Code gilt nicht mehr. Sie erhalten einen neuen, und die Sterne bleiben.
same-levels-again = Noch einmal dieselben Level. Die Ergebnisse bleiben.
first-slip-spins = Diese Karten drehen nur auf der Stelle. Eine Drehkarte bewegt das Tier nicht weiter.
slip-spins = { $count ->
    [one] { $count } Kind dreht nur auf der Stelle
   *[other] { $count } davon drehen nur auf der Stelle
}
three-at-most = Nur drei können sich ein Tablet teilen
end-lesson-question = Die Stunde beenden? Wenn auf den Tablets noch Ergebnisse liegen, sammeln Sie diese zuerst ein.
end-lesson-anyway = Die Stunde jetzt beenden? Sie können sie später fortsetzen.
solved-with = Zusammen mit { $names } geschafft.
as-a-pair = { $name } mit { $names }
tried-with = Zusammen mit { $names } versucht.
was-stuck = Steckte zuerst fest.
the-others = So weit sind die anderen
help-counts-as-hint = Zur Zahl der Tipps zählt auch Hilfe von Erwachsenen. Tipps kosten keine Sterne.
mark-after-stuck = { $mark }, steckte zuerst fest
mark-in-company = { $mark } (im Team)
cards-when-stuck = Die Karten, als das Kind feststeckte:
got-through = Erst festgesteckt, dann geschafft: { $names }.
practice-for = Eine Stunde für die Klasse, die { $names } helfen würde: { $title }
not-finished-yet = Noch nicht fertig: { $names }.
name-and-solved = { $name } ({ $solved } von { $all })
nobody-is-stuck = Niemand steckt fest.
marks-from-before = In dieser Stunde wurde noch nichts eingesammelt. Diese Ergebnisse stammen aus früheren Stunden.
marks-include-earlier = Einige dieser Level waren schon einmal dran. Die Ergebnisse von damals zählen mit.
ready-for-more = Alles mühelos geschafft und bereit für mehr: { $names }.
taught-on = Unterrichtet am { $date }.
taught-in-part = Teilweise unterrichtet am { $date }: { $count } von { $all } Leveln.
see-work-of = Neueste Arbeit von { $name } ansehen
solved-with-hints = Mit Tipps oder Hilfe von Erwachsenen geschafft: { $names }.
solved-the-long-way = Geschafft, aber mit viel mehr Karten als nötig: { $names }.
name-and-levels = { $name } ({ $count ->
    [one] Level
   *[other] Level
} { $levels })
remedy-face-the-way = Zum Ausprobieren: aufstehen und in dieselbe Richtung schauen wie das Tier. Muss es sich zur linken oder zur rechten Hand drehen? Jede Drehkarte hat die Farbe der Seite, zu der sie das Tier dreht.
remedy-walk-it = Zum Ausprobieren: aufstehen und den Weg nachspielen. Wann kommt ein Schritt, wann eine Drehung?
parts-from-answer = Ab Karte { $place } weichen diese Karten von der Lösung unten ab.
red-face-marks = Das rote Gesicht markiert Karte { $card }.
remedy-count-steps = Zum Ausprobieren: mit dem Finger den Weg entlanghüpfen und die Schritte laut zählen.
remedy-trace-the-way = Zum Ausprobieren: vor der ersten Karte den kürzesten Weg mit dem Finger nachfahren und sagen, wo er abbiegt.
remedy-count-passes = Zum Ausprobieren: schauen, wie weit eine Wiederholung führt, und zählen, wie viele bis zum Ziel nötig sind.
remedy-find-the-ice = Zum Ausprobieren: fragen, was im Weg steht und welche Karte es wegräumt.
remedy-step-through = Zum Ausprobieren: die Karten einzeln durchgehen und vorher fragen, was jede tun wird.
see-cards-of = Karten von { $name } in „{ $level }“ ansehen
slip-when-stuck = Ein früherer Versuch ging schief. { $slip }
next-lesson = Die nächste Stunde für diese Kinder: { $title }
rest-of-lesson = Nächste Stunde: die ausgelassenen Level
rest-is-chosen = Neue Level und alle, bei denen noch jemand feststeckt.
rest-of-lesson-about = { rest-is-chosen } Diese Ergebnisse bleiben unter „{ $heading }“.
more-levels-for = Level zu dieser Stunde hinzufügen, damit es für { $names } weitergeht
more-levels-about = Die ganze Klasse sieht sie nach den bisherigen. Alle Ergebnisse bleiben erhalten.
worksheets-meanwhile = Arbeitsblätter drucken, für die Zeit ohne Tablet
worksheets-are-new = Darauf stehen die nächsten Level, die nicht zu dieser Stunde gehören.
back-to-children = Zurück zu den Kindern
stay-with-levels = Nächster Schritt: Bleiben Sie bei diesen Leveln, denn einige Kinder brauchen sie noch.
give-more-time = Nächster Schritt: Geben Sie der Klasse mehr Zeit für diese Level.
whole-class = Die ganze Klasse
who-needs-help = Wer Hilfe braucht
key-stuck = Ein Kind steckt fest, wenn es ein Level nach dreimaligem Anstoßen, Kreiseln oder Scheitern, einem langen Umweg oder dem letzten Tipp nicht geschafft hat.
levels-at-most = Eine Stunde hat höchstens { $limit } Level.
change-pupils = Kinder wechseln
no-work-from-many = Kinder, von denen noch nichts vorliegt: { $count } von { $all }.
joining-as-only-tablet = Dieses Tablet erhält die Namen der Kinder und künftig die Stunden dieser Klasse.
cards-run-from-left = Karten werden von links nach rechts gespielt: Karte 1 liegt links.
pass-tablet-on = Das nächste Kind ist dran
turn-is-no-step = Viele erwarten von einer Drehkarte auch einen Schritt, aber sie dreht nur.
first-slip-too-few-passes = Karte { $card } wiederholt zu selten.
first-slip-too-many-passes = Karte { $card } wiederholt zu oft.
first-slip-no-repeat = Es fehlt noch eine Wiederholung, und dieses Level erlaubt nur wenige Karten.
first-slip-turn-in-repeat = Die Drehung bei Karte { $card } liegt in der Wiederholung und passiert jedes Mal. Sie muss außerhalb liegen.
remedy-say-each-pass = Zum Ausprobieren: die Karten in der Wiederholung zweimal laut aufsagen und dabei mit dem Finger auf dem Brett folgen.
slip-no-repeat = { $count ->
    [one] { $count } Kind nutzt keine Wiederholung
   *[other] { $count } davon nutzen keine Wiederholung
}
slip-turn-in-repeat = { $count ->
    [one] { $count } Kind hat eine Drehung in der Wiederholung
   *[other] { $count } davon haben eine Drehung in der Wiederholung
}
gate-show-teacher = Bring das Tablet zu deiner Lehrkraft.
for-the-teacher = Für die Lehrkraft: { $question }
pupils-and-stars = { $names }, { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
