### Packs, class results and backups, behind the gate.

cancel-work = Cancelar
work-failed = Algo ha fallado dentro de Pawgram. Inténtelo de nuevo.
errand-failed = No se pudo leer o escribir el archivo o la foto, o este dispositivo no tiene una aplicación para ello.
file-saved = Archivo guardado.
list-part = { $first } a { $last } de { $total }
list-earlier = Anterior
list-later = Siguiente
remove-it = Quitar
keep-it = Conservar

## The packs on this device

packs = Paquetes de niveles
packs-here = En este dispositivo
packs-none = Aún no se ha añadido ningún paquete. Cada uno se convierte en un mundo propio al final del mapa, sin nada bloqueado.
make-own-pack = Crear un paquete
edit-own-pack = Editar este paquete
listing-levels = { $levels ->
    [one] { $levels } nivel
   *[other] { $levels } niveles
}
pack-downloaded = { listing-levels }, paquete descargado
pack-from-school = { listing-levels }, paquete de la escuela
pack-imported = { listing-levels }, paquete importado
pack-made = { listing-levels }, paquete creado aquí
pack-changed = Ha cambiado en el catálogo
pack-author = De { $author }
remove-pack = Quitar este paquete
remove-pack-question = ¿Quitar «{ $title }»? Las estrellas y los programas de los niños se conservan, por si vuelve a añadirlo.
remove-made-pack-question = ¿Quitar «{ $title }»? Se creó aquí, así que se perderá para siempre, salvo que lo haya compartido o tenga una copia de seguridad. Las estrellas y los programas de los niños se conservan.
pack-removed = Se ha quitado el paquete.
near-quota = Los paquetes importados y los creados aquí ocupan más de 20 MB. A partir de 25 MB, la copia de seguridad del dispositivo puede dejar fuera a Pawgram. Quite algunos o guarde una copia de seguridad en un archivo.
managed-trouble = El paquete de la escuela en { $address }
managed-faults = { $count ->
    [one] Se omite un nivel con errores. { $first }
   *[other] Se omiten { $count } niveles con errores. El primero: { $first }
}
not-a-pack = Esto no es un paquete de niveles.

## Adding a pack

add-pack = Añadir un paquete
address-or-link = Dirección web o enlace pegado
fetch = Obtener
import-file = Importar un archivo
scan-camera = Escanear un código QR con la cámara
scan-photo = Escanear un código QR de una foto
example-packs = Ejemplos
example-letters = Letter trails: pasos en orden, de 4 a 6 años
example-patterns = Pattern parade: patrones y la rana, de 7 a 8 años
example-together = Better together: jugar por turnos, de dos a cuatro niños
opening = Abriendo
reading = Leyendo…
downloading = Descargando de { $site }…
checking-levels = Comprobando los niveles: { $done } de { $levels }
numbered-level = { $number }. { $title }
level-and-par = { $level } (mínimo: { $par })
levels-ready = { $count ->
    [one] { $count } nivel está listo para jugar
   *[other] { $count } niveles están listos para jugar
}
levels-left-out = { $count ->
    [one] Se omite { $count } nivel con errores
   *[other] Se omiten { $count } niveles con errores
}
no-sound-levels = No se puede jugar ningún nivel de este paquete.
pack-is-here = Este paquete ya está en este dispositivo.
pack-is-new-version = Es otra versión de «{ $title }», que ya está en este dispositivo. Al actualizar se conserva cada victoria cuyo programa sigue llegando a la meta.
pack-id-clashes = Otro paquete de este dispositivo, «{ $title }», tiene el mismo id. ¿Conservar los dos o reemplazarlo por este?
update-loses-wins = Los programas de los niños no llegan a la meta en la nueva versión de estos niveles, así que sus estrellas no se verán: { $levels }. Los resultados se conservan y vuelven con los tableros anteriores.
update-drops-levels = Estos niveles no están en la nueva versión y desaparecerán: { $levels }.
and-more = { $list } y { $others } más
take-pack = Añadir este paquete
update-pack = Actualizar
replace-pack = Reemplazar
keep-both = Conservar los dos
pack-added = «{ $title }» está en el mapa y funciona sin conexión.

## The catalogue

catalogue = Catálogo
catalogue-address = Dirección web del catálogo
catalogue-about = Un catálogo es una lista de paquetes en el espacio web de una escuela. Pawgram recuerda su dirección y muestra qué paquetes han cambiado.
catalogue-empty = Este catálogo no tiene paquetes.
browse = Explorar
listing-here = En este dispositivo

## Sharing

way-send = Enviar como archivo
way-save = Guardar como archivo
way-link = Enviar como enlace
way-code = Mostrar como código QR
way-address-link = Enviar su dirección como enlace
way-address-code = Mostrar su dirección como código QR
pack-too-big-for-code = Este paquete no cabe en un código QR. Compártalo como archivo, o publíquelo en la web y comparta su dirección.
code-of = Código QR: { $title }
code-holds-pack = El paquete entero está en este código, así que no hace falta conexión. En el otro dispositivo, elija Paquetes de niveles, Añadir un paquete, Escanear.
code-holds-address = Este código contiene la dirección web del paquete. En el otro dispositivo, elija Paquetes de niveles, Añadir un paquete, Escanear.

## Results

results-here = Resultados de este dispositivo
results-none = Nadie ha probado aún ningún nivel en este dispositivo.
device-label = Nombre de este dispositivo, como Tableta 4
players-stuck = { $count ->
    [0] Nadie está atascado
    [one] { $count } jugador está atascado
   *[other] { $count } jugadores están atascados
}
player-on-device = { $name } ({ $device })
device-with-code = { $label } ({ $code })
grid-key = Cada nivel tiene una marca, y una estrella dorada significa superado. Atascado significa tres choques, vueltas o intentos fallidos, un largo rodeo o la última pista, sin llegar. Toque un jugador para ver sus cartas.
grid-key-other-version = Una señal de aviso indica que el nivel se jugó en una versión distinta de la de este dispositivo. Su programa no se puede reproducir aquí.
row-not-begun = Sin empezar
row-arrived = Superados: { $arrived } de { $levels }
row-stuck = { $more ->
    [0] Se atasca en «{ $level }».
    [one] Se atasca en «{ $level }» y en { $more } más.
   *[other] Se atasca en «{ $level }» y en { $more } más.
} { row-arrived }
level-mark = { $number }: { $mark }
mark-arrived = Superado
mark-stuck = Atascado
mark-trying = En curso
mark-untried = Sin probar
on-other-version = { $outcome }, en otra versión del nivel
arrived-with = Superado con { card-count }
arrived-against-par = Superado con { card-count } (mínimo: { $par })
attempt-facts = { $outcome }, { $tries ->
    [one] { $tries } intento
   *[other] { $tries } intentos
}, { $hints ->
    [one] { $hints } pista
   *[other] { $hints } pistas
}
more-cards = { $count ->
    [one] Y { $count } carta más.
   *[other] Y { $count } cartas más.
}
replay = Reproducir el programa de «{ $level }»
replay-needs-pack = Añada este paquete a este dispositivo para reproducir los programas.
export-csv = Guardar como hoja de cálculo (CSV)
results-file-name = Resultados de Pawgram { $name }
hand-over = Entregar
hand-over-all = Entregar todos los resultados
hand-over-pack = Entregar los resultados de este paquete
hand-over-about = Los resultados contienen los nombres de los niños. En el dispositivo del docente, elija La clase y luego escanee el código o importe el archivo.
to-own-class = Añadir a la clase en este dispositivo

## The class

class = La clase
all-classes = Vea todas sus clases o cree otra.
class-none = Aún no se han recibido resultados. En el dispositivo de cada niño, elija Resultados de este dispositivo y luego Entregar.
class-by-pack = Por paquete
class-devices = { $count ->
    [one] De { $count } dispositivo
   *[other] De { $count } dispositivos
}
results-taken = Se han recibido los resultados de { $device }.
results-known = Estos resultados de { $device } ya están aquí, o hay otros más recientes.
forget-device = Quitar los resultados de { $device }
forget-device-question = ¿Quitar de la clase los resultados de { $device }? Ese dispositivo los conserva.
forget-class = Quitar todos los resultados
forget-class-question = ¿Quitar todos los resultados de la clase? Los dispositivos de los niños los conservan.

## Backups

backup = Copia de seguridad
save-backup = Guardar una copia de seguridad
save-backup-about = Un solo archivo con todos los jugadores, estrellas, partidas, paquetes y resultados. Contiene los nombres de los niños y no está cifrado.
backup-file-name = Copia de Pawgram { $label }
backing-up = Creando la copia de seguridad…
backup-incomplete = Algunos archivos guardados no se pueden leer o son de un Pawgram más reciente. La copia contiene todo lo demás.
backup-too-big = No cabe todo en una copia de seguridad, que admite { $limit } MiB. Quite algunos paquetes e inténtelo de nuevo.
restore = Restaurar una copia de seguridad
restore-about = Se suma a lo que ya hay y conserva el mejor resultado. No se borra nada.
restoring = Restaurando…
restore-busy = Llegó un enlace o un archivo durante la restauración. Ábralo de nuevo.
restore-too-many = Un dispositivo muestra como máximo { $limit } jugadores. Los demás ({ $others }) se han añadido como eliminados, con todas sus estrellas, y se pueden recuperar en Jugadores.
restored = Copia restaurada: { $players ->
    [one] { $players } jugador nuevo
   *[other] { $players } jugadores nuevos
}, { $packs ->
    [one] { $packs } paquete nuevo
   *[other] { $packs } paquetes nuevos
} y { $others ->
    [one] { $others } archivo guardado más
   *[other] { $others } archivos guardados más
}.
restored-nothing-new = Esta copia no contiene nada que no esté ya aquí.
restore-clashes = { $count ->
    [one] Se omite un paquete porque aquí hay otro distinto con su id: { $ids }.
   *[other] Se omiten { $count } paquetes porque aquí hay otros distintos con sus id, por ejemplo: { $ids }.
}
restore-skipped = { $count ->
    [one] Se omite un archivo guardado porque el de aquí no se puede leer o es de un Pawgram más reciente.
   *[other] Se omiten { $count } archivos guardados porque los de aquí no se pueden leer o son de un Pawgram más reciente.
}
restore-not-a-backup = Este archivo no es una copia de seguridad de Pawgram. No ha cambiado nada.
restore-damaged = Esta copia está dañada o incompleta. No ha cambiado nada. Pruebe con otra.
restore-newer = Esta copia es de un Pawgram más reciente. No ha cambiado nada. Actualice la aplicación.
restore-too-big = Esta copia es demasiado grande. El límite es de { $limit } MiB. No ha cambiado nada.
word-undo = Recuperar
word-delete = Eliminar
word-share = Compartir
word-up = Subir
word-down = Bajar
word-replay = Reproducir
camera-refused = Pawgram no tiene permiso para usar la cámara. Un adulto puede darlo en los ajustes del dispositivo.
send-mishaps = Compartir un informe de errores
mishaps-about = Los últimos fallos internos de Pawgram, en un archivo de texto. Solo va adonde usted lo envíe.
privacy-policy = La política de privacidad está en { $address }
stuck-after-bumps = Atascado: chocó, dio vueltas o se perdió
outcome-and-hints = { $outcome }. Pistas usadas: { $hints }
