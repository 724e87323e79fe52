### Packs, class results and backups, behind the gate.

cancel-work = Cancel
work-failed = Something went wrong inside Pawgram. Please try again.
errand-failed = The file or photo could not be read or written, or this device has no app for that.
file-saved = The file is saved.
list-part = { $first } to { $last } of { $total }
list-earlier = Previous
list-later = Next
remove-it = Remove
keep-it = Keep

## The packs on this device

packs = Level packs
packs-here = On this device
packs-none = No packs have been added yet. Each one becomes a world of its own at the end of the map, with nothing locked.
make-own-pack = Make a pack
edit-own-pack = Edit this pack
listing-levels = { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
}
pack-downloaded = { listing-levels }, downloaded
pack-from-school = { listing-levels }, from the school
pack-imported = { listing-levels }, imported
pack-made = { listing-levels }, made here
pack-changed = Changed in the catalogue
pack-author = By { $author }
remove-pack = Remove this pack
remove-pack-question = Remove "{ $title }"? The children's stars and programs are kept, in case you add it again.
remove-made-pack-question = Remove "{ $title }"? It was made here, so it is gone for good unless you have shared it or saved a backup. The children's stars and programs are kept.
pack-removed = The pack is removed.
near-quota = The imported and home-made packs take over 20 MB. At 25 MB, the device's own backup may leave Pawgram out. Remove some, or save a backup to a file.
managed-trouble = The school's pack at { $address }
managed-faults = { $count ->
    [one] A faulty level is left out. { $first }
   *[other] { $count } faulty levels are left out. The first: { $first }
}
not-a-pack = This is not a level pack.

## Adding a pack

add-pack = Add a pack
address-or-link = Web address or pasted link
fetch = Get it
import-file = Import a file
scan-camera = Scan a QR code with the camera
scan-photo = Scan a QR code in a photo
example-packs = Examples
# The names before the colons are the titles of packs, and are not translated.
example-letters = Letter trails: steps in order, for ages 4 to 6
example-patterns = Pattern parade: patterns and the frog, for ages 7 to 8
example-together = Better together: taking turns, for two to four children
opening = Opening
reading = Reading…
downloading = Downloading from { $site }…
checking-levels = Checking the levels: { $done } of { $levels }
numbered-level = { $number }. { $title }
level-and-par = { $level } (par { $par })
levels-ready = { $count ->
    [one] { $count } level is ready to play
   *[other] { $count } levels are ready to play
}
levels-left-out = { $count ->
    [one] { $count } faulty level is left out
   *[other] { $count } faulty levels are left out
}
no-sound-levels = No level in this pack can be played.
pack-is-here = This pack is already on this device.
pack-is-new-version = This is another version of "{ $title }", which is on this device. Updating keeps every win whose program still arrives.
pack-id-clashes = A different pack on this device, "{ $title }", has the same id. Keep both, or replace it with this one?
update-loses-wins = The children's programs do not arrive on the new version of these levels, so their stars there will not show: { $levels }. The results are kept, and come back with the old boards.
update-drops-levels = These levels are not in the new version, and will go: { $levels }.
and-more = { $list }, and { $others } more
take-pack = Add this pack
update-pack = Update
replace-pack = Replace
keep-both = Keep both
pack-added = "{ $title }" is on the map, and works without a network.

## The catalogue

catalogue = Catalogue
catalogue-address = The catalogue's web address
catalogue-about = A catalogue is a list of packs on a school's own web space. Pawgram remembers its address, and shows which packs have changed.
catalogue-empty = This catalogue lists no packs.
browse = Browse
listing-here = On this device

## Sharing

way-send = Send as a file
way-save = Save as a file
way-link = Send as a link
way-code = Show as a QR code
way-address-link = Send its address as a link
way-address-code = Show its address as a QR code
pack-too-big-for-code = This pack is too big for a QR code. Share it as a file, or put it on the web and share its address.
code-of = QR code: { $title }
code-holds-pack = The whole pack is in this code, so no network is needed. On the other device, choose Level packs, Add a pack, Scan.
code-holds-address = This code holds the pack's web address. On the other device, choose Level packs, Add a pack, Scan.

## Results

results-here = Results on this device
results-none = Nobody has tried a level on this device yet.
device-label = This device's name, such as Tablet 4
players-stuck = { $count ->
    [0] Nobody is stuck
    [one] { $count } player is stuck
   *[other] { $count } players are stuck
}
player-on-device = { $name } ({ $device })
device-with-code = { $label } ({ $code })
grid-key = Each level has a mark, and a gold star means arrived. Stuck means three bumps, spins or failed runs, a long detour, or the last hint, without arriving. Tap a player to see their cards.
grid-key-other-version = A warning sign means that the level was played in another version than this device has. Its program cannot be replayed here.
row-not-begun = Not begun
row-arrived = Arrived in { $arrived } of { $levels }
row-stuck = { $more ->
    [0] Stuck on { $level }.
   *[other] Stuck on { $level } and { $more } more.
} { row-arrived }
level-mark = { $number }: { $mark }
mark-arrived = Arrived
mark-stuck = Stuck
mark-trying = Still trying
mark-untried = Not tried
on-other-version = { $outcome }, on another version of the level
arrived-with = Arrived with { card-count }
arrived-against-par = Arrived with { card-count } (fewest possible: { $par })
attempt-facts = { $outcome }, { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
}, { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
}
more-cards = { $count ->
    [one] And { $count } more card.
   *[other] And { $count } more cards.
}
replay = Replay the program for { $level }
replay-needs-pack = Add this pack to this device to replay the programs.
export-csv = Save as a spreadsheet (CSV)
results-file-name = Pawgram results { $name }
hand-over = Hand over
hand-over-all = Hand over all results
hand-over-pack = Hand over this pack's results
hand-over-about = The results hold the children's names. On the teacher's device, choose The class, then scan the code or import the file.
to-own-class = Add to the class on this device

## The class

class = The class
all-classes = See all your classes, or make another.
class-none = No results have been taken in yet. On each child's device, choose Results on this device, then Hand over.
class-by-pack = By pack
class-devices = { $count ->
    [one] From { $count } device
   *[other] From { $count } devices
}
results-taken = The results of { $device } are taken in.
results-known = These results of { $device } are here already, or newer ones are.
forget-device = Remove the results of { $device }
forget-device-question = Remove the results of { $device } from the class? That device still has them.
forget-class = Remove all results
forget-class-question = Remove all results from the class? The children's devices still have them.

## Backups

backup = Backup
save-backup = Save a backup
save-backup-about = One file with all players, stars, games, packs and results. It holds the children's names, and is not encrypted.
backup-file-name = Pawgram backup { $label }
backing-up = Making the backup…
backup-incomplete = Some saves cannot be read, or are from a newer Pawgram. The backup holds all the rest.
backup-too-big = There is too much for one backup, which holds { $limit } MiB. Remove some packs, and try again.
restore = Restore from a backup
restore-about = It adds to what is here, and keeps the better result. Nothing is deleted.
restoring = Restoring…
restore-busy = A link or file arrived during the restore. Open it again.
restore-too-many = A device shows at most { $limit } players. The others ({ $others }) came in as deleted, with all their stars, and can be brought back under Players.
restored = The backup is restored: { $players ->
    [one] { $players } new player
   *[other] { $players } new players
}, { $packs ->
    [one] { $packs } new pack
   *[other] { $packs } new packs
} and { $others ->
    [one] { $others } other save
   *[other] { $others } other saves
}.
restored-nothing-new = This backup holds nothing that is not here already.
restore-clashes = { $count ->
    [one] A pack is left out, because a different one here has its id: { $ids }.
   *[other] { $count } packs are left out, because different ones here have their ids, such as: { $ids }.
}
restore-skipped = { $count ->
    [one] A save is left out, because the one here cannot be read or is from a newer Pawgram.
   *[other] { $count } saves are left out, because the ones here cannot be read or are from a newer Pawgram.
}
restore-not-a-backup = This file is not a Pawgram backup. Nothing has changed.
restore-damaged = This backup is damaged or cut short. Nothing has changed. Try another copy.
restore-newer = This backup is from a newer Pawgram. Nothing has changed. Please update the app.
restore-too-big = This backup is too big. The limit is { $limit } MiB. Nothing has changed.
word-undo = Bring back
word-delete = Delete
word-share = Share
word-up = Up
word-down = Down
word-replay = Replay
camera-refused = Pawgram is not allowed to use the camera. A grown-up can allow it in the device's settings.
send-mishaps = Share a report of what went wrong
mishaps-about = The last few faults inside Pawgram, as a text file. It is sent only where you send it.
privacy-policy = The privacy policy is at { $address }
stuck-after-bumps = Stuck: bumped, spun round or lost the way
outcome-and-hints = { $outcome }. Hints taken: { $hints }
