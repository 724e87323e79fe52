### The app. Children hear or see the short messages; pictures always go with them.

app-name = Pawgram
turtle-trails = Sendas de tortugas
turtles-together = Tortugas juntas
cheese-chase = Caza del queso
endless = Sendas sin fin
build-a-board = Crea un tablero
home = Inicio
back = Atrás
menu = Menú
done = Listo
carry-on = Seguir
onward = Adelante
to-map = Al mapa
new-game = Nueva partida
play-again = Otra vez
start-again = Reiniciar
saving-failed = No se puede guardar. Puede que el dispositivo esté lleno. Pawgram sigue intentándolo.
news = { $text }
count = { $cards }
and-then = { $first } { $second }
and-below = { $first }
    { $second }
title-and-task = { $title }. { $task }
hello = ¡Hola! Toca un dibujo para jugar.
hello-to = ¡Hola, { $name }! ¿A qué jugamos?
window-too-small = Agranda la ventana para jugar.

## The animals, by their emblems

turtle-leaf = Tortuga Hoja
turtle-heart = Tortuga Corazón
turtle-moon = Tortuga Luna
turtle-star = Tortuga Estrella
mouse-leaf = Ratón Hoja
mouse-heart = Ratón Corazón
mouse-moon = Ratón Luna
mouse-star = Ratón Estrella
with-glasses = { $animal } con gafas
with-neckerchief = { $animal } con pañuelo
with-bow-tie = { $animal } con corbatín
with-mask = { $animal } con antifaz

## The map

level-number = Nivel { $number }
stone = Nivel { $number }, { $title }, { $stars ->
    [0] aún sin estrellas
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
stone-bonus = Nivel extra { $number }, { $title }, { $stars ->
    [0] aún sin estrellas
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
stone-locked = Nivel { $number }, bloqueado
world-and-stars = { $world }, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
earlier-levels = Niveles anteriores
later-levels = Niveles siguientes
stone-own-work = Sin pistas: { $stone }
level-is-locked = Ese aún está bloqueado. Sigue la senda para abrirlo.
pick-a-stone = Toca una piedra para jugar.
all-worlds = Todos los mundos
pick-a-world = ¿Adónde vamos?
earlier-worlds = Mundos anteriores
later-worlds = Más mundos
world-locked = { $world }, mundo bloqueado
world-new = { $world }, mundo nuevo
world-is-shut = Sigue la senda hasta aquí, o toca el cohete y supera un reto.
challenge = Un reto que abre un mundo nuevo
try-the-rocket = ¿Demasiado fácil? ¡Prueba el cohete!
trail-number = Senda { $number }
trails-solved = { $count ->
    [one] { $count } senda resuelta
   *[other] { $count } sendas resueltas
}

## Friends, their gifts, and the den. A friend's name is used like a person's, with no article.

friend-rabbit = Conejo
friend-penguin = Pingüino
friend-mole = Topo
friend-owl = Búho
friend-seal = Foca
friend-hedgehog = Erizo
friend-lamb = Corderito
friend-duckling = Patito
friend-starfish = Estrella de Mar
gift-meadow = una corona de margaritas
gift-frost = un gorro con pompón
gift-beam = un casco con linterna
gift-ruins = un sombrero de explorador
gift-harbour = una gorra marinera
gift-orchard = un gorro de manzana
gift-hills = una gorra con hélice
gift-pond = una corona de oro
gift-beach = un sombrero para el sol
friend-is-waiting = { $friend } te espera al final de la senda.
friend-is-reached = { $friend } ya es de tu pandilla.
friend-has-a-gift = ¡{ $friend } tiene un regalo para ti!
friend-and-gift = { $friend } te regaló { $gift }.
ending-told = ¡Encontraste a { $friend }! Te regala { $gift }.
the-party = La fiesta
course-ended = ¡Llegaste hasta el final! Tus amigos vienen a bailar contigo.
my-den = Mi cabaña
den-of = La cabaña de { $name }
den-is-empty = Esta es tu cabaña. Los amigos que encuentres vendrán a vivir aquí.
den-welcome = ¡Ya estás en casa! Toca a un amigo para ponerte su regalo.
jewel-count = { $count ->
    [one] { $count } joya
   *[other] { $count } joyas
}

## Cards and rows

card-forward = Avanzar
card-back = Retroceder
card-left = Girar a la izquierda
card-right = Girar a la derecha
card-laser = Láser
card-frog = Rana
card-jump = Saltar
card-with-warp = { $card } y viajar por el portal a la { $square }
card-count = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
count-of-limit = { $cards }/{ $limit }
cards-of-limit = Cartas usadas: { $cards } de { $limit }
cards-of-par = Cartas usadas: { $cards }. Con { $par } ganas tres estrellas.
cards-of = Las cartas de { $animal }
played-card = Carta jugada { $place }: { $card }
main-card = Carta { $place }: { $card }
main-slot = Hueco { $place }, vacío
function-row = La fila de la rana
function-card = Carta { $place } de la rana: { $card }
function-slot = Hueco { $place } de la rana, vacío
card-went-wrong = { $card }. Esta salió mal.
add-to-main = Añadir a la fila principal
add-to-function = Añadir a la fila de la rana
move-earlier = Poner antes
move-later = Poner después
move-to-main = Pasar a la fila principal
move-to-function = Pasar a la fila de la rana
remove-card = Quitar la carta
earlier-cards = Cartas anteriores
later-cards = Cartas siguientes
swap-card = Cambiar esta carta
pick-replacement = Toca la carta que va en su lugar.
card-is-selected = La siguiente carta va en el signo más. El botón naranja cambia la que brilla.
swapped-to-win = Esa carta va mejor en lugar de la que había. ¡Pon tus cartas en marcha!
replace-selected = Poner en lugar de la carta que brilla
lay-best = Poner mi mejor programa: { $cards }
said-added = Añadida. { $card }.
said-replaced = Cambiada. { $card }.
said-moved = Movida. { $card }.
said-removed = Quitada. Ahora hay { $cards }.
said-undone = Deshecho. Ahora hay { $cards }.
ghost-ends = El fantasma acaba en la { $square }, mirando hacia { $way }.
refused-frog-in-own-row = La rana no puede ir en su propia fila.
refused-row-full = La fila está llena. Ponla en marcha o cambia una carta.
refused-second-jump = Tienes un solo salto por partida. Ya está en tu fila.
row-full-bug-or-run = La fila está llena. Quita una carta con el bicho o pon tus cartas en marcha.
refused-limit = Ya no puedes usar más cartas. Cambia una o quita una.
refused-astray = Suelta la carta en la fila.
nothing-to-take-back = El bicho sirve para deshacer. Todavía no hay nada que deshacer.
lay-cards-first = Pon primero unas cartas.
press-bug-first = Toca primero el bicho.
wait-for-your-turn = Espera tu turno.

## Buttons on the stage

run = En marcha
pause = Pausa
is-paused = En pausa. Toca el botón verde para seguir.
resume = Seguir
step = Una carta
step-back = Una carta atrás
skip = Ir al final
bug = ¡Bicho! Deshacer
hint = Pista
pass = Pasar
rewind = Rebobinar
show-me = Enséñame
read-aloud = Escuchar
title-and-tip = { $title }. Escucha un consejo.
sound-on = Con sonido
sound-off = Sin sonido
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
ghost-on = Con fantasma
ghost-off = Sin fantasma
start-turn = Empezar el turno de { $animal }
whose-turn = { $animal }, te toca.
cheer = { $animal } anima a los demás
hand-at = La mano señala: { $what }
hand-to = La mano la lleva aquí

## Called out, so that children shout along

call-run = ¡En marcha!
call-bug = ¡Bicho!
plays-again = { $name } lo deshace y vuelve a jugar.

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

task-one-card = Toca una carta para llegar a la joya.
task-program = Pon cartas hasta llegar a la joya y luego ponlas en marcha.
task-roll = Tira el dado.
press-run = Pon tus cartas en marcha con el botón verde redondo.
press-onward = Toca la flecha verde para seguir.
press-the-tick = Toca la marca verde para seguir.
tap-next-player = Toca la flecha y jugará { $animal }.
is-thinking = { $animal } está pensando.
share-or-race = ¿Ganar juntos o hacer una carrera a casa?
not-there-yet = ¡Todavía no! Toca el bicho y luego arregla tus cartas.
too-far = ¡Te pasaste! Ya estabas en la joya. Toca el bicho y luego arregla tus cartas.
make-it-shorter = Aquí están tus cartas. ¿Puedes hacerlo con menos?
here-is-your-best = Estas son tus mejores cartas hasta ahora.
cards-are-back = Aquí tienes tus cartas otra vez.
where-you-stopped = Aquí lo dejaste. Sigue, o deshaz cartas con el bicho.
nudge-hint = Si quieres, la bombilla te ayuda.
nudge-bumping = ¡Pum! Algo no te deja pasar. Gira, o toca el bicho para deshacerlo.
teach-bug = ¡Pum! Toca el bicho para deshacerlo.
nudge-missing = Por ahí no hay hielo. Prueba otra carta.
nudge-spinning = ¡Vueltas y más vueltas! Con la carta verde das un paso.
nudge-failing = ¡Este es difícil! Prueba con la bombilla.
praise-found-way = ¡Encontraste el camino!
praise-shortest = ¡Encontraste el camino más corto!
praise-unaided = ¡Llegaste sin ninguna pista!
praise-first-run = ¡Tu plan funcionó a la primera!
praise-frog = ¡Pusiste a la rana a trabajar!
praise-turned = ¡Giraste hacia el lado correcto!
praise-melted = ¡Derretiste el hielo!
praise-pushed = ¡Apartaste la caja del camino!
praise-bug-found = ¡Encontraste el fallo!
praise-kept-trying = ¡No te rendiste y lo conseguiste!
praise-shorter = ¡Lo lograste con menos cartas que antes!
own-work = Logrado sin pistas
score-with-no-hint = { $score }, ¡sin pistas!

## The board, for screen readers

square = columna { $column }, fila { $row }
square-and = { $before }, { $thing }
north = arriba
east = la derecha
south = abajo
west = la izquierda
animal-facing = { $animal } mirando hacia { $way }
stands-at = En la { $square }, mirando hacia { $way }.
jewel-is = La joya está { $place }.
on-the-jewel = Estás en la joya.
squares-ahead = { $count ->
    [one] una casilla hacia delante
   *[other] { $count } casillas hacia delante
}
squares-behind = { $count ->
    [one] una casilla hacia atrás
   *[other] { $count } casillas hacia atrás
}
squares-left = { $count ->
    [one] una casilla a tu izquierda
   *[other] { $count } casillas a tu izquierda
}
squares-right = { $count ->
    [one] una casilla a tu derecha
   *[other] { $count } casillas a tu derecha
}
jewel-of = la joya de { $animal }
home-of = la casa de { $animal }
wall-to = un muro hacia { $way }
line-east-of = La línea a la derecha de la { $square }
line-south-of = La línea debajo de la { $square }
thing-edge = el borde
thing-stone = una piedra
thing-ice = un bloque de hielo
thing-puddle = un charco
thing-crate = una caja
thing-turtle = una tortuga
thing-jewel = una joya
thing-cheese = un queso
thing-pad = un portal

## Each step of a run, for screen readers

said-stepped = A la { $square }.
said-pushed = Empuja la caja: { $square }.
said-bumped = ¡Choca con { $thing }!
said-turned = Mira hacia { $way }.
said-melted = Se derrite el hielo de la { $square }.
said-missed = El láser no derrite nada.
said-frog = La rana juega su fila.
said-arrived = ¡La joya! ¡Viva!
said-failed = No estás en la joya. Toca el bicho.
said-jumped = ¡Salta el muro! A la { $square }.
said-warped = ¡Por el portal! A la { $square }.
said-cheese = ¡Queso!
said-pad = Un portal en la { $square }.
said-wall = Un muro. { $line }.

## Turtle Trails

intro-turtles = Lleva a tu tortuga hasta su joya. Con la carta verde da un paso hacia donde mira.
mode-one-card = Una carta
mode-three-cards = Tres cartas
mode-program = Programa entero
mode-function = Con la rana
rule-one-card = Juega una carta y tu animal obedece al momento.
rule-three-cards = Pon tres cartas y luego ponlas en marcha.
rule-program = Pon todas tus cartas y luego ponlas en marcha. Tu animal debe acabar en su joya.
rule-function = Pon las cartas que se repiten en la fila de la rana. Cada carta de rana las juega todas.
refused-empty-function = La fila de la rana está vacía. Dale unas cartas.
refused-too-few = Pon primero tres cartas.
jewel-lost = Ya no se puede llegar a esta joya.
turtle-in-the-way = Otra tortuga no te deja pasar.
hint-square = Ve hacia la { $square }.
hint-watch = Mira dónde fallan tus cartas. El aro marca por dónde seguir.
hint-ring = El aro marca adónde ir ahora.
hint-repeats = Mira, este tramo se repite una y otra vez. Es trabajo para la rana.
hint-swap = Cámbiala por «{ $card }».
hint-remove = Quita esa carta.
hint-play = Toca esta carta: «{ $card }».
hint-wrong-card = La carta { $place } sale mal.
hint-wrong-function-card = La carta { $place } de la rana sale mal.
hint-next-card = Pon «{ $card }» en el hueco { $place }.
hint-function-card = Pon «{ $card }» en el hueco { $place } de la rana.
needs-help = Aquí vendría bien un poco de ayuda.
hint-run = Tus cartas están listas. Ponlas en marcha con el botón verde redondo.
everybody-arrived = ¡Ganan todos!
cards-and-par = { $cards } cartas. ¿Puedes hacerlo con { $par }?
stars-earned = { $stars ->
    [one] ¡{ $stars } estrella!
   *[other] ¡{ $stars } estrellas!
} { $score }

## Cheese Chase

intro-mice = Tira el dado. Párate en un queso para llevártelo.
most-cheese-wins = ¡Gana quien tenga más!
intro-mice-nibbling = Tira el dado. Pasa por un queso para llevártelo.
intro-mice-little-one = ¡Tira! Los peques se llevan cada queso por el que pasan.
intro-mice-big-one = ¡Tira! Los mayores tienen que pararse en el queso.
roll = Tira el dado
rolled-number = Sale un { $count }.
rolled-wall = Sale un muro.
pick-pad = ¿Dónde va el siguiente portal? Toca una casilla y luego la marca verde.
pick-line = ¿Dónde va el muro? Toca entre dos casillas y luego la marca verde.
pick-wall = ¿Qué muro se mueve? Tócalo y luego toca la marca verde.
pick-warp = Toca un portal para salir por él, o el mismo para quedarte.
leave-walls = Dejar los muros como están
row-refused = Carta { $place }: { $why }
bug-or-change = Toca el bicho o cambia la carta.
fault-wall = Hay un muro en medio.
fault-edge = Así te sales del tablero.
fault-jump = Ahí no hay muro que saltar.
fault-mouse = No puedes parar ni girar sobre otro ratón.
fault-warp = No puedes viajar ahí.
fault-count = { $count ->
    [one] Pon { $count } carta.
   *[other] Pon { $count } cartas.
}
cheese-of = { $animal }: { $cheese ->
    [one] { $cheese } queso
   *[other] { $cheese } quesos
}
count-cheese = Ver quién ha ganado
stop-and-count = Parar y contar los quesos
share-win = Ganar juntos
race-home = Carrera a casa
name-and = { $before } y { $name }
name-before-and = { $before }, { $name }
winners = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡Ganan { $names }!
}
laid-most = ¡Un ratón muy activo! { laid-cards }, más que nadie
laid-fewest = ¡Un ratón ahorrador! { laid-cards }, menos que nadie
laid-between = ¡Un ratón constante! { laid-cards }

## Setting up a game

who-is-playing = ¿Quién juega?
who-is-youngest = ¿Quién tiene menos años?
goes-first = Empieza { $name }
chair-choice = { $animal }: { $choice }
computer-gentle = Ratón robot tranquilo
computer-clever = Ratón robot listo
pass-on = Pasarse la tableta
lay-flat = Dejar la tableta en la mesa
which-board = ¿Qué tablero?
the-board = El tablero
how-hard = ¿Qué dificultad tendrá el tablero nuevo?
board-and-obstacles = ¿Qué tablero y qué obstáculos?
standard-board = El tablero clásico
fresh-board = Uno nuevo cada vez
making-board = Creando un tablero…
no-such-board = No ha salido ningún tablero así. Prueba con otras opciones.
easy = Fácil
medium = Medio
hard = Difícil
obstacle-ice = Hielo y láser
obstacle-stone = Piedra
obstacle-crates = Cajas
help-and-house-rules = Ayudas, voces y reglas de la casa
ages-board-and-rules = Edades, tablero y reglas de la casa
nibble = Mordisco: llevarse el queso también al pasar
no-traps = Sin encerronas: un muro no puede aislar una casilla
game-unfinished = Hay una partida sin terminar. ¿La borras o la sigues?
replace-game = Borrarla y empezar otra
keep-game = Seguir con ella

## Players

players = Jugadores
guest = Invitado
change-player = Juega { $name }. Cambiar de jugador.
new-player = Nuevo jugador
edit-player = Mi animal
player-name = Nombre (si quieres)
voice = Voz { $number }
use-ghost = Un fantasma muestra el camino
use-hints = Pistas
show-ideas-again = Que la mano lo enseñe todo otra vez
players-about = Los niños se añaden ellos mismos desde el inicio, hasta { $limit } jugadores. Un jugador eliminado solo queda oculto, y aquí se puede recuperar o borrar para siempre.
pupils-are-in-class = Para añadir alumnos, cree una clase.
delete-player = Eliminar a { $name }
deleted = Eliminado
bring-back = Recuperar: { $name }
erase-player = Borrar a { $name } para siempre
erase-player-question = ¿Borrar a { $name } para siempre? Su nombre, sus estrellas y sus partidas desaparecerán de este dispositivo y de las próximas copias de seguridad. No se puede deshacer.
erase-it = Borrar
already-open = Pawgram ya está abierto
already-open-why = Otra ventana de Pawgram usa las mismas partidas guardadas, y con dos a la vez se perderían estrellas. Cierre esta y siga en la otra.

## Grown-ups

grown-ups = Para adultos
gate-why = Pide a un adulto que abra esto.
gate-wrong = No es correcto. Aquí va otra.
gate-question = ¿Cuánto es { $one } × { $other }?
gate-answer = Respuesta
gate-enter = Abrir
saves-recovered = { $count ->
    [one] Un archivo guardado estaba dañado, así que se usa su copia de reserva.
   *[other] { $count } archivos guardados estaban dañados, así que se usan sus copias de reserva.
}
saves-lost = { $count ->
    [one] No se pudo leer un archivo guardado. Se ha apartado, sin borrarlo. Una copia de seguridad puede recuperarlo.
   *[other] No se pudieron leer { $count } archivos guardados. Se han apartado, sin borrarlos. Una copia de seguridad puede recuperarlos.
}
saves-newer = { $count ->
    [one] Un archivo guardado es de un Pawgram más reciente y se deja como está. Actualice la aplicación para usarlo.
   *[other] { $count } archivos guardados son de un Pawgram más reciente y se dejan como están. Actualice la aplicación para usarlos.
}
understood = Entendido
settings = Ajustes
table-obstacles = Obstáculos al jugar en grupo
unlock-all = Desbloquear todos los niveles
sight-and-sound = Imagen y sonido
mute = Sin sonido
no-speech = Hablar solo cuando se pida
high-contrast = Alto contraste
reduced-motion = Menos movimiento
language = Idioma
language-system = El idioma del dispositivo

## The guide

guide = Cómo funciona
guide-coding-title = ¿Qué es programar?
guide-coding = Un programa es una lista de instrucciones que una máquina sigue al pie de la letra, aunque estén mal. Aquí las cartas son las instrucciones y el animal es la máquina. Su hijo o hija hace un plan, pone las cartas en marcha, ve lo que pasa de verdad y corrige el plan. Eso es programar. Su mejor ayuda es preguntar «¿Qué crees que va a hacer?» antes de que las ponga en marcha.
guide-turtles = Cada jugador guía a una tortuga hasta la joya de su color, y ganan todos. La carta de avanzar mueve una casilla. Una carta de girar gira a la tortuga sin moverla del sitio, hacia la aleta del mismo color. El láser derrite el primer hielo que tiene delante. La piedra nunca se mueve. Una caja se puede empujar si la casilla de detrás está libre. Chocar no hace daño. En grupo, cada jugador puede tener su propia forma de jugar:
guide-bug = Los programadores llaman a un error «bug», que significa bicho. La mariquita deshace la última carta o el último turno, y reproduce hacia atrás un programa fallido para poder corregirlo. No cuesta nada.
guide-stars-title = Estrellas y pistas
guide-stars = Llegar da una estrella. El programa más corto posible da tres, y uno con hasta un 50 % más de cartas da dos. Cada toque en la bombilla revela un poco más, a partir de las cartas ya puestas.
guide-mice = Primero, los jugadores colocan cuatro portales. En su turno, cada uno tira el dado y pone exactamente ese número de cartas. Se lleva el queso de la casilla en la que se detiene. Se pasa por encima de los otros ratones, pero no se puede parar ni girar sobre ellos. Al pisar un portal se puede viajar a otro. Una vez por partida, la carta de saltar permite cruzar un muro, además del número del dado. Si sale un muro, se pone uno en cualquier línea, o se mueve uno cuando ya están los ocho. Cuando se acaba el queso, gana quien tenga más. Si hay empate, se comparte la victoria o se hace una carrera a casa.
guide-worlds = Qué enseña cada mundo
teaches-meadow = Una instrucción hace una sola cosa, y girar no es avanzar.
teaches-frost = Planear cómo rodear un obstáculo.
teaches-beam = Cambiar primero el mundo y luego recorrerlo.
teaches-ruins = Elegir la herramienta adecuada y comparar caminos.
teaches-harbour = Anticiparse, porque lo que se empuja no se puede traer de vuelta.
teaches-orchard = Secuencias: tener tres pasos en la cabeza.
teaches-hills = Escribir un programa entero y encontrar sus fallos.
teaches-fair = Bucles: jugar unas cartas un número fijo de veces.
teaches-pond = Funciones: ver lo que se repite y decirlo una sola vez.
teaches-tower = Bucles dentro de bucles, y con una función.
teaches-cave = Repetir hasta que algo se cumpla, y preguntar antes de actuar.
teaches-garden = Condiciones: un solo programa que funciona en tableros que no ha visto.

## Privacy

privacy = Privacidad y bibliotecas
privacy-collected = Pawgram no recopila nada. No tiene cuentas, anuncios, compras ni rastreo, y no contacta con terceros. Los nombres, las estrellas y los programas se quedan en este dispositivo, salvo que usted los comparta.
privacy-network = La red solo se usa para descargar un paquete o un catálogo que haya pedido un adulto o la escuela que administra este dispositivo. El sitio que lo ofrece ve la solicitud, como en cualquier descarga. Los códigos de una clase llevan sus nombres a sus propias tabletas, y devuelven los resultados sin nombres.
privacy-backup = Si este dispositivo hace sus propias copias de seguridad, estas incluyen lo guardado por Pawgram.
libraries = Bibliotecas
libraries-thanks = Pawgram está hecho con estas bibliotecas de código abierto.
challenge-opens-world = ¡Gana aquí para abrir un mundo nuevo!
laid-cards = Puso { card-count }
which-animal = Elige un animal
which-trim = Ponle un adorno
which-voice = Elige su voz
hint-go-back = Hay un camino más corto. Toca el bicho para volver atrás.
spun-go-back = ¡Vueltas y más vueltas! Toca el bicho para volver atrás.
going-back-for-you = Volvamos a donde salió mal.
paw-is-up = Tienes la pata levantada para que venga un adulto a ayudarte.
how-to-help = Pida al niño que señale el camino con el dedo y que luego lo diga carta a carta.
bug-back-to-card = Toque el bicho para volver a ese punto.
bug-back-to-start = Toque el bicho para volver a la salida.
ghost-before-card = El animal pálido muestra dónde está y hacia dónde mira antes de la carta { $card }.
for-the-helper = Soy el adulto
help-please = ¡Ayuda!
refused-same-card = Es la misma carta. Elige otra o usa la papelera.
refused-played = Esa carta ya se jugó. Pon otra.
bug-takes-played-back = Esa carta ya se jugó. El bicho deshace las cartas de una en una.
cards-lead-to-ring = Usa las cartas para llegar al aro.

a-person = Una persona
is-youngest = { $animal } tiene menos años
how-to-play = Cómo jugar
