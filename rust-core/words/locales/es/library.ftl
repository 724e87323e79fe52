### The teachers' library, a pack's page, and printing.

library = Biblioteca de lecciones y paquetes
library-about = Todo esto está en cualquier dispositivo que tenga Pawgram y funciona sin conexión. Toque una lección para ver su plan y sus fichas, o para empezarla.
library-is-model-made = Los niveles, los planes y las traducciones los ha hecho un modelo de IA, y no se han probado en un aula.
not-covered = Estos estándares piden también variables y eventos, que Pawgram no enseña.
ages = De { $from } a { $to ->
    [one] { $to } año
   *[other] { $to } años
}
library-unit = { $ages }: { $title }
library-packs = { $ages }: paquetes
library-pack = { $topic } · { $ages }
topic-sequences = Secuencias
topic-left-and-right = Izquierda y derecha
topic-debugging = Buscar fallos
topic-predicting = Predecir
topic-loops = Bucles
topic-conditions = Condiciones
topic-functions = Funciones
topic-letters = Letras
topic-numbers = Números
topic-together = Jugar juntos

## A lesson's plan

plan-objective = Objetivo
plan-starter = Actividad inicial, sin tabletas (10 minutos)
plan-levels = Con las tabletas (25 minutos)
plan-watch-for = En qué fijarse
plan-closing = Puesta en común (5 minutos)
plan-standards = Estándares que trabaja
standard-csta = CSTA 2017, { $id }
standard-england = Inglaterra, Key Stage { $stage }, punto { $point }
start-with = Empezar la lección entera con «{ $class }»
make-class-to-start = Crear primero una clase
class-made-for-lesson = Se ha creado la clase, con { $pupils }. Ya puede empezar la lección.

## A pack's page

tap-a-level = Toque un nivel para jugarlo o ver su solución.
play-level = Jugar
see-answer = Ver la solución
the-answer = La solución
open-level = Abrir el nivel
let-try-again = Que { $name } lo intente otra vez
where-cards-lead = Adónde llevan las cartas de { $name }
where-it-goes-wrong = Dónde está el fallo
where-it-went-wrong = Dónde falló el intento anterior
turtle-before-card = La tortuga se muestra tal como estaba justo antes de la carta { $card }.
run-answer = Poner la solución en el tablero
answer-unknown = No se encontró ninguna solución en el tiempo disponible.
answer-stops-at = La tortuga se para aquí: { $square }, contando desde arriba a la izquierda.
add-to-map = Añadirlo al mapa de este dispositivo
add-to-map-about = Para el juego libre. No hace falta para una lección.
copy-and-edit = Copiar y editar este paquete
copy-of = { $title } (copia)
word-save = Guardar

## Links

# It stands above a link in a mail or a chat.
how-to-paste = Esto es para la aplicación Pawgram. Si no puede tocar el enlace, copie este mensaje entero. En Pawgram, elija Para adultos, Paquetes de niveles, Añadir un paquete, y péguelo ahí.
download-onedrive = Los enlaces de un OneDrive personal no funcionan, se comparta como se comparta el archivo: OneDrive solo entrega archivos a un navegador. Descargue el archivo con el navegador e impórtelo, o pida que se lo envíen como archivo.
download-sharepoint = SharePoint o el OneDrive de la escuela no envió el archivo. Solo puede funcionar un enlace a un único archivo, del tipo «Cualquier persona que tenga el vínculo», y muchas escuelas desactivan ese tipo. Descargue el archivo con un navegador e impórtelo.
download-google-page = Este tipo de enlace de Google es una página o una carpeta, y no funciona se comparta como se comparta. Use el enlace del propio archivo del paquete en Drive, o descargue el archivo e impórtelo.

## Printing

print-heading = Imprimir
preparing-print = Creando las páginas…
print-worksheets = Imprimir las fichas
print-plan = Imprimir el plan
print-floor-cards = Imprimir cartas de suelo
worksheets-of = Fichas { $title }
worksheets-cut = { $limit ->
    [one] Solo se imprime el primer nivel.
   *[other] Solo se imprimen los primeros { $limit } niveles.
}
floor-cards = Cartas de suelo
floor-cards-about = Cartas grandes para programarse unos a otros, dos por página.
name-cards = Tarjetas de nombres
name-cards-about = El nombre de cada alumno con el dibujo que debe tocar.
certificate = Diploma
certificates = Diplomas
certificates-about = Toque un jugador para imprimir un diploma de hasta dónde ha llegado en el recorrido.
class-certificates-about = Una página por alumno, con el número de niveles superados.
certificate-date = Fecha
certificate-signed = Firma
# These follow the child's name, on a line of their own.
deed-levels = { $count ->
    [0] está aprendiendo a programar con Pawgram.
    [one] ha programado el camino de un nivel de Pawgram.
   *[other] ha programado el camino de { $count } niveles de Pawgram.
}
deed-course = ha completado todo el recorrido de Sendas de tortugas. Estrellas ganadas: { $stars }.
print-answers = Imprimir las soluciones
library-not-covered = Cada lección indica sus estándares, de CSTA 2017 y de Inglaterra. Pawgram no enseña variables ni eventos.
plan-before = Antes de la lección
plan-one-tablet = Con solo esta tableta no hay códigos: los niños se turnan en ella, y «Mostrar a mi profe» abre los resultados. Para que los turnos sean cortos, elija dos o tres niveles.
plan-printing = Imprima las cartas de suelo, y fichas para quienes esperen o acaben pronto. Si no tiene impresora, dibuje las cartas en papel.
plan-before-steps =
    • Una vez al año, cree su clase y elija «Preparar las tabletas» en la página de esa clase, dentro de «La clase». Cada tableta tendrá entonces «Escanear la lección» en su página de inicio.
    • { plan-printing }
    • Empiece aquí la lección cuando quiera: su código vale hasta que la termine o empiece otra.
-plan-cards-and-paw =
    • La carta rosa gira a la izquierda y la azul a la derecha, como las marcas del animal. Los charcos se pueden cruzar.
    • Quien se atasca tiene una pata dorada junto al tablero.
plan-taking-turns =
    • Jueguen juntos el primer nivel, a la vista de todos. Luego pasen la tableta cada pocos minutos, mientras los demás usan las cartas de suelo o las fichas.
    { -plan-cards-and-paw }
plan-at-tablets =
    • Jueguen juntos el primer nivel. Luego, en cada pareja, uno explica y otro pone las cartas, y cambian en cada nivel.
    { -plan-cards-and-paw }
    • Al final tocan «Mostrar a mi profe», y usted elige «Recoger los resultados».
answers-of = Soluciones { $title }
show-code-to = Mostrar el código de la lección a «{ $class }»
start-again-with = Reiniciar la lección con «{ $class }»
start-with-fewer = Empezar una lección más corta con «{ $class }»
