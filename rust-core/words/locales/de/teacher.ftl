### Packs, class results and backups, behind the gate.

cancel-work = Abbrechen
work-failed = In Pawgram ist etwas schiefgegangen. Bitte versuchen Sie es erneut.
errand-failed = Die Datei oder das Foto ließ sich nicht lesen oder schreiben, oder diesem Gerät fehlt eine App dafür.
file-saved = Die Datei ist gespeichert.
list-part = { $first } bis { $last } von { $total }
list-earlier = Zurück
list-later = Weiter
remove-it = Entfernen
keep-it = Behalten

## The packs on this device

packs = Levelpakete
packs-here = Auf diesem Gerät
packs-none = Es wurden noch keine Pakete hinzugefügt. Jedes wird zu einer eigenen Welt am Ende der Landkarte, in der nichts gesperrt ist.
make-own-pack = Paket erstellen
edit-own-pack = Dieses Paket bearbeiten
listing-levels = { $levels } Level
pack-downloaded = { listing-levels }, heruntergeladen
pack-from-school = { listing-levels }, von der Schule
pack-imported = { listing-levels }, importiert
pack-made = { listing-levels }, hier erstellt
pack-changed = Im Katalog geändert
pack-author = Von { $author }
remove-pack = Dieses Paket entfernen
remove-pack-question = „{ $title }“ entfernen? Die Sterne und Programme der Kinder bleiben erhalten, falls Sie es wieder hinzufügen.
remove-made-pack-question = „{ $title }“ entfernen? Es wurde hier erstellt und ist dann endgültig weg, sofern Sie es nicht geteilt oder gesichert haben. Die Sterne und Programme der Kinder bleiben erhalten.
pack-removed = Das Paket ist entfernt.
near-quota = Die importierten und selbst erstellten Pakete belegen über 20 MB. Ab 25 MB kann die Sicherung des Geräts Pawgram auslassen. Entfernen Sie einige, oder speichern Sie eine Sicherung als Datei.
managed-trouble = Das Paket der Schule unter { $address }
managed-faults = { $count ->
    [one] Ein fehlerhaftes Level wird ausgelassen. { $first }
   *[other] { $count } fehlerhafte Level werden ausgelassen. Das erste: { $first }
}
not-a-pack = Das ist kein Levelpaket.

## Adding a pack

add-pack = Paket hinzufügen
address-or-link = Webadresse oder eingefügter Link
fetch = Abrufen
import-file = Datei importieren
scan-camera = QR-Code mit der Kamera scannen
scan-photo = QR-Code in einem Foto scannen
example-packs = Beispiele
example-letters = Letter trails: Schritte der Reihe nach, für 4 bis 6 Jahre
example-patterns = Pattern parade: Muster und der Frosch, für 7 bis 8 Jahre
example-together = Better together: sich abwechseln, für zwei bis vier Kinder
opening = Öffnen
reading = Wird gelesen …
downloading = Download von { $site } …
checking-levels = Level werden geprüft: { $done } von { $levels }
numbered-level = { $number }. { $title }
level-and-par = { $level } (Bestwert { $par })
levels-ready = { $count ->
    [one] { $count } Level ist spielbereit
   *[other] { $count } Level sind spielbereit
}
levels-left-out = { $count ->
    [one] { $count } fehlerhaftes Level wird ausgelassen
   *[other] { $count } fehlerhafte Level werden ausgelassen
}
no-sound-levels = Kein Level in diesem Paket ist spielbar.
pack-is-here = Dieses Paket ist bereits auf diesem Gerät.
pack-is-new-version = Das ist eine andere Version von „{ $title }“, das schon auf diesem Gerät ist. Beim Aktualisieren bleibt jeder Sieg erhalten, dessen Programm noch ans Ziel kommt.
pack-id-clashes = Ein anderes Paket auf diesem Gerät, „{ $title }“, hat dieselbe ID. Beide behalten oder das vorhandene ersetzen?
update-loses-wins = Die Programme der Kinder kommen in der neuen Version dieser Level nicht ans Ziel, daher sind ihre Sterne dort nicht mehr zu sehen: { $levels }. Die Ergebnisse bleiben erhalten und kehren mit den alten Brettern zurück.
update-drops-levels = Diese Level fehlen in der neuen Version und fallen weg: { $levels }.
and-more = { $list } und { $others } weitere
take-pack = Dieses Paket hinzufügen
update-pack = Aktualisieren
replace-pack = Ersetzen
keep-both = Beide behalten
pack-added = „{ $title }“ ist auf der Landkarte und funktioniert ohne Netz.

## The catalogue

catalogue = Katalog
catalogue-address = Webadresse des Katalogs
catalogue-about = Ein Katalog ist eine Liste von Paketen auf dem Webspace einer Schule. Pawgram merkt sich die Adresse und zeigt, welche Pakete sich geändert haben.
catalogue-empty = Dieser Katalog enthält keine Pakete.
browse = Ansehen
listing-here = Auf diesem Gerät

## Sharing

way-send = Als Datei senden
way-save = Als Datei speichern
way-link = Als Link senden
way-code = Als QR-Code zeigen
way-address-link = Adresse als Link senden
way-address-code = Adresse als QR-Code zeigen
pack-too-big-for-code = Dieses Paket ist zu groß für einen QR-Code. Teilen Sie es als Datei, oder stellen Sie es ins Web und teilen Sie die Adresse.
code-of = QR-Code: { $title }
code-holds-pack = Das ganze Paket steckt in diesem Code, ein Netz ist nicht nötig. Wählen Sie auf dem anderen Gerät „Levelpakete“ und „Paket hinzufügen“, und scannen Sie ihn.
code-holds-address = Dieser Code enthält die Webadresse des Pakets. Wählen Sie auf dem anderen Gerät „Levelpakete“ und „Paket hinzufügen“, und scannen Sie ihn.

## Results

results-here = Ergebnisse auf diesem Gerät
results-none = Auf diesem Gerät hat noch niemand ein Level versucht.
device-label = Name dieses Geräts, etwa Tablet 4
players-stuck = { $count ->
    [0] Niemand steckt fest
    [one] { $count } Kind steckt fest
   *[other] { $count } Kinder stecken fest
}
player-on-device = { $name } ({ $device })
device-with-code = { $label } ({ $code })
grid-key = Jedes Level hat ein Zeichen, ein goldener Stern heißt „Geschafft“. „Steckt fest“ heißt: dreimal angestoßen, im Kreis gedreht oder gescheitert, langer Umweg oder letzter Tipp, ohne anzukommen. Tippen Sie auf ein Kind, um seine Karten zu sehen.
grid-key-other-version = Ein Warnzeichen bedeutet, dass das Level in einer anderen Version gespielt wurde, als dieses Gerät hat. Sein Programm lässt sich hier nicht abspielen.
row-not-begun = Nicht begonnen
row-arrived = { $arrived } von { $levels } geschafft
row-stuck = { $more ->
    [0] Steckt bei „{ $level }“ fest.
    [one] Steckt bei „{ $level }“ und einem weiteren fest.
   *[other] Steckt bei „{ $level }“ und { $more } weiteren fest.
} { row-arrived }
level-mark = { $number }: { $mark }
mark-arrived = Geschafft
mark-stuck = Steckt fest
mark-trying = Versucht es noch
mark-untried = Nicht versucht
on-other-version = { $outcome }, in einer anderen Version des Levels
arrived-with = Geschafft mit { card-count }
arrived-against-par = Geschafft mit { card-count } (Bestwert { $par })
attempt-facts = { $outcome }, { $tries ->
    [one] { $tries } Versuch
   *[other] { $tries } Versuche
}, { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
more-cards = { $count ->
    [one] Und { $count } weitere Karte.
   *[other] Und { $count } weitere Karten.
}
replay = Das Programm für „{ $level }“ abspielen
replay-needs-pack = Fügen Sie dieses Paket auf diesem Gerät hinzu, um die Programme abzuspielen.
export-csv = Als Tabelle speichern (CSV)
results-file-name = Pawgram-Ergebnisse { $name }
hand-over = Übergeben
hand-over-all = Alle Ergebnisse übergeben
hand-over-pack = Ergebnisse dieses Pakets übergeben
hand-over-about = Die Ergebnisse enthalten die Namen der Kinder. Wählen Sie auf dem Gerät der Lehrkraft „Die Klasse“, und scannen Sie dann den Code oder importieren Sie die Datei.
to-own-class = Zur Klasse auf diesem Gerät hinzufügen

## The class

class = Die Klasse
all-classes = Sehen Sie alle Ihre Klassen an oder legen Sie eine weitere an.
class-none = Es wurden noch keine Ergebnisse übernommen. Wählen Sie auf dem Gerät jedes Kindes „Ergebnisse auf diesem Gerät“ und dann „Übergeben“.
class-by-pack = Nach Paket
class-devices = { $count ->
    [one] Von { $count } Gerät
   *[other] Von { $count } Geräten
}
results-taken = Die Ergebnisse von { $device } sind übernommen.
results-known = Diese oder neuere Ergebnisse von { $device } sind bereits hier.
forget-device = Ergebnisse von { $device } entfernen
forget-device-question = Die Ergebnisse von { $device } aus der Klasse entfernen? Auf dem Gerät selbst bleiben sie erhalten.
forget-class = Alle Ergebnisse entfernen
forget-class-question = Alle Ergebnisse aus der Klasse entfernen? Auf den Geräten der Kinder bleiben sie erhalten.

## Backups

backup = Sicherung
save-backup = Sicherung speichern
save-backup-about = Eine Datei mit allen Spielern, Sternen, Spielen, Paketen und Ergebnissen. Sie enthält die Namen der Kinder und ist nicht verschlüsselt.
backup-file-name = Pawgram-Sicherung { $label }
backing-up = Die Sicherung wird erstellt …
backup-incomplete = Einige Spielstände sind nicht lesbar oder stammen aus einem neueren Pawgram. Die Sicherung enthält alles Übrige.
backup-too-big = Das ist zu viel für eine Sicherung, die { $limit } MiB fasst. Entfernen Sie einige Pakete und versuchen Sie es erneut.
restore = Sicherung wiederherstellen
restore-about = Sie ergänzt das Vorhandene, und das bessere Ergebnis bleibt. Nichts wird gelöscht.
restoring = Wird wiederhergestellt …
restore-busy = Während der Wiederherstellung ist ein Link oder eine Datei eingegangen. Bitte noch einmal öffnen.
restore-too-many = Ein Gerät zeigt höchstens { $limit } Spieler. Die übrigen ({ $others }) wurden mit allen Sternen als gelöscht übernommen und lassen sich unter „Spieler“ zurückholen.
restored = Die Sicherung ist wiederhergestellt: { $players ->
    [one] { $players } neuer Spieler
   *[other] { $players } neue Spieler
}, { $packs ->
    [one] { $packs } neues Paket
   *[other] { $packs } neue Pakete
} und { $others ->
    [one] { $others } weiterer Spielstand
   *[other] { $others } weitere Spielstände
}.
restored-nothing-new = Diese Sicherung enthält nichts, was nicht schon hier ist.
restore-clashes = { $count ->
    [one] Ein Paket wird ausgelassen, weil hier ein anderes seine ID hat: { $ids }.
   *[other] { $count } Pakete werden ausgelassen, weil hier andere ihre IDs haben, etwa: { $ids }.
}
restore-skipped = { $count ->
    [one] Ein Spielstand wird ausgelassen, weil der vorhandene nicht lesbar ist oder aus einem neueren Pawgram stammt.
   *[other] { $count } Spielstände werden ausgelassen, weil die vorhandenen nicht lesbar sind oder aus einem neueren Pawgram stammen.
}
restore-not-a-backup = Diese Datei ist keine Pawgram-Sicherung. Nichts wurde geändert.
restore-damaged = Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert. Versuchen Sie eine andere Kopie.
restore-newer = Diese Sicherung stammt aus einem neueren Pawgram. Nichts wurde geändert. Bitte aktualisieren Sie die App.
restore-too-big = Diese Sicherung ist zu groß. Erlaubt sind { $limit } MiB. Nichts wurde geändert.
word-undo = Zurückholen
word-delete = Löschen
word-share = Teilen
word-up = Hoch
word-down = Runter
word-replay = Abspielen
camera-refused = Pawgram darf die Kamera nicht verwenden. Ein Erwachsener kann das in den Einstellungen des Geräts erlauben.
send-mishaps = Fehlerbericht teilen
mishaps-about = Die letzten Fehler in Pawgram, als Textdatei. Sie geht nur dorthin, wohin Sie sie senden.
privacy-policy = Die Datenschutzerklärung steht unter { $address }
stuck-after-bumps = Steckt fest: angestoßen, im Kreis gedreht oder verlaufen
outcome-and-hints = { $outcome }. Tipps: { $hints }
