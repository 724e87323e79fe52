### The teachers' library, a pack's page, and printing.

library = Bibliothek der Stunden und Pakete
library-about = All das ist auf jedem Gerät mit Pawgram vorhanden und braucht kein Netz. Tippen Sie auf eine Stunde, um ihren Plan und ihre Arbeitsblätter zu sehen oder sie zu beginnen.
library-is-model-made = Die Level, Unterrichtspläne und Übersetzungen stammen von einem KI-Modell und wurden nicht im Unterricht erprobt.
not-covered = Diese Standards verlangen auch Variablen und Ereignisse, die Pawgram nicht behandelt.
ages = { $from } bis { $to ->
    [one] { $to } Jahr
   *[other] { $to } Jahre
}
library-unit = { $ages }: { $title }
library-packs = { $ages }: Pakete
library-pack = { $topic } · { $ages }
topic-sequences = Abfolgen
topic-left-and-right = Links und rechts
topic-debugging = Fehlersuche
topic-predicting = Vorhersagen
topic-loops = Schleifen
topic-conditions = Bedingungen
topic-functions = Funktionen
topic-letters = Buchstaben
topic-numbers = Zahlen
topic-together = Gemeinsam spielen

## A lesson's plan

plan-objective = Lernziel
plan-starter = Einstieg ohne Tablets (10 Minuten)
plan-levels = An den Tablets (25 Minuten)
plan-watch-for = Worauf Sie achten sollten
plan-closing = Abschlussgespräch (5 Minuten)
plan-standards = Bezug zu Bildungsstandards
standard-csta = CSTA 2017, { $id }
standard-england = England, Key Stage { $stage }, Punkt { $point }
start-with = Die ganze Stunde mit „{ $class }“ beginnen
make-class-to-start = Zuerst eine Klasse erstellen
class-made-for-lesson = Die Klasse ist erstellt ({ $pupils }). Sie können die Stunde jetzt beginnen.

## A pack's page

tap-a-level = Tippen Sie auf ein Level, um es zu spielen oder seine Lösung zu sehen.
play-level = Spielen
see-answer = Lösung ansehen
the-answer = Die Lösung
open-level = Level öffnen
let-try-again = { $name } noch einmal probieren lassen
where-cards-lead = Wohin die Karten von { $name } führen
where-it-goes-wrong = Wo es schiefgeht
where-it-went-wrong = Wo der frühere Versuch schiefging
turtle-before-card = So steht die Schildkröte direkt vor Karte { $card }.
run-answer = Lösung aufs Brett legen
answer-unknown = In der verfügbaren Zeit wurde keine Lösung gefunden.
answer-stops-at = Die Schildkröte hält hier an: { $square }, von oben links gezählt.
add-to-map = Zur Landkarte dieses Geräts hinzufügen
add-to-map-about = Für das freie Spiel. Für eine Stunde ist das nicht nötig.
copy-and-edit = Dieses Paket kopieren und bearbeiten
copy-of = { $title } (Kopie)
word-save = Speichern

## Links

# It stands above a link in a mail or a chat.
how-to-paste = Das ist für die Pawgram-App. Wenn sich der Link nicht antippen lässt, kopieren Sie diese ganze Nachricht. Wählen Sie in Pawgram „Für Erwachsene“, „Levelpakete“ und „Paket hinzufügen“, und fügen Sie sie dort ein.
download-onedrive = Links eines privaten OneDrive funktionieren nicht, egal wie die Datei freigegeben ist: OneDrive gibt Dateien nur an einen Browser heraus. Laden Sie die Datei dort herunter und importieren Sie sie, oder lassen Sie sie sich als Datei schicken.
download-sharepoint = SharePoint oder das OneDrive der Schule hat die Datei nicht gesendet. Nur ein Link der Art „Jeder mit dem Link“ zu einer einzelnen Datei kann funktionieren, und viele Schulen schalten diese Art ab. Laden Sie die Datei im Browser herunter und importieren Sie sie.
download-google-page = Diese Art von Google-Link führt zu einer Seite oder einem Ordner und funktioniert mit keiner Freigabe. Verwenden Sie den Link zur Datei des Pakets selbst in Drive, oder laden Sie die Datei herunter und importieren Sie sie.

## Printing

print-heading = Drucken
preparing-print = Die Seiten werden erstellt …
print-worksheets = Arbeitsblätter drucken
print-plan = Plan drucken
print-floor-cards = Bodenkarten drucken
worksheets-of = Arbeitsblätter { $title }
worksheets-cut = { $limit ->
    [one] Nur das erste Level wird gedruckt.
   *[other] Nur die ersten { $limit } Level werden gedruckt.
}
floor-cards = Bodenkarten
floor-cards-about = Große Karten, mit denen sich die Kinder gegenseitig programmieren, zwei pro Seite.
name-cards = Namenskarten
name-cards-about = Der Name jedes Kindes mit dem Bild, auf das es tippt.
certificate = Urkunde
certificates = Urkunden
certificates-about = Tippen Sie auf ein Kind, um eine Urkunde über seinen Fortschritt im Kurs zu drucken.
class-certificates-about = Eine Seite pro Kind, mit der Zahl der geschafften Level.
certificate-date = Datum
certificate-signed = Unterschrift
# These follow the child's name, on a line of their own.
deed-levels = { $count ->
    [0] lernt mit Pawgram programmieren.
    [one] hat in Pawgram den Weg durch ein Level programmiert.
   *[other] hat in Pawgram den Weg durch { $count } Level programmiert.
}
deed-course = hat den ganzen Kurs „Schildkrötenpfade“ geschafft. Gesammelte Sterne: { $stars }.
print-answers = Lösungen drucken
library-not-covered = Jede Stunde nennt ihre Bezüge zu CSTA 2017 und zum englischen Lehrplan. Variablen und Ereignisse behandelt Pawgram nicht.
plan-before = Vor der Stunde
plan-one-tablet = Wenn Sie nur dieses Tablet haben, entfallen die Codes: Die Kinder wechseln sich ab, und „Der Lehrkraft zeigen“ öffnet die Ergebnisse. Wählen Sie zwei oder drei Level, damit niemand lange wartet.
plan-printing = Drucken Sie die Bodenkarten sowie Arbeitsblätter für alle, die warten oder früh fertig sind. Ohne Drucker zeichnen Sie die Karten auf Papier.
plan-before-steps =
    • Erstellen Sie einmal im Jahr Ihre Klasse unter „Die Klasse“, und wählen Sie auf deren Seite „Tablets einrichten“. Jedes Tablet hat dann „Stunde scannen“ auf der Startseite.
    • { plan-printing }
    • Beginnen Sie die Stunde hier, wenn Sie so weit sind: Der Code gilt, bis Sie die Stunde beenden oder eine andere beginnen.
-plan-cards-and-paw =
    • Die rosa Karte dreht nach links, die blaue nach rechts, wie die Zeichen am Tier. Durch Pfützen kann man laufen.
    • Wer feststeckt, hat eine goldene Pfote neben dem Brett.
plan-taking-turns =
    • Spielen Sie das erste Level gemeinsam, sodass alle es sehen. Danach wandert das Tablet alle paar Minuten weiter, und die anderen arbeiten mit Bodenkarten oder Arbeitsblättern.
    { -plan-cards-and-paw }
plan-at-tablets =
    • Spielen Sie das erste Level gemeinsam. Dann erklärt in jedem Paar ein Kind, das andere legt die Karten, und bei jedem Level wird getauscht.
    { -plan-cards-and-paw }
    • Am Ende tippen die Kinder auf „Der Lehrkraft zeigen“, und Sie wählen „Ergebnisse einsammeln“.
answers-of = Lösungen { $title }
show-code-to = Code der Stunde für „{ $class }“ zeigen
start-again-with = Stunde mit „{ $class }“ neu beginnen
start-with-fewer = Eine kürzere Stunde mit „{ $class }“ beginnen
