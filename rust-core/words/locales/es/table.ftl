### Playing round a table. Children hear or see these; pictures always go with them.

## Round the table. A name may be a child's own, of any gender, or an animal's.

tap-your-picture = Toca tu dibujo para empezar.
turn-of = Le toca a { $name }.
owners-thing = { $name }: { $thing }
name-with-others = { $name }, con { $others }
bug-of = ¡Bicho! Deshacer el turno de { $name }
is-sitting-out = { $name } está descansando
is-waiting-to-join = { $name } entra cuando las casillas de salida estén libres
has-joined = ¡{ $name } entra en la partida!
has-arrived = ¡{ $name } encontró la joya!
well-done-all = ¡Muy bien, { $names }!
change-players = Cambiar jugadores
all-the-rules = Todas las reglas
replay-routes = Ver los caminos
to-results = Resultados
tap-for-results = Toca la flecha verde para ver los resultados.

## Moving the piece by hand

move-the-piece = Ahora mueve tú el animal: «{ $card }».
wrong-move = ¡Bicho! La carta dice: «{ $card }».
the-piece = { $animal }, esperando a que muevas su ficha
push-piece = Mover hacia { $way }
spin-left = Girar hacia su izquierda
spin-right = Girar hacia su derecha
zap = Disparar su láser

## Each idea of Cheese Chase, when it first comes up

teach-pad = Un portal es una puerta mágica. Toca una casilla y la marca verde.
teach-forward = La carta verde da un paso hacia donde miras.
teach-back = La carta naranja da un paso hacia atrás, sin girar.
cards-lead-to-cheese = Tus cartas llevan a tu ratón hasta el queso.
teach-turn = La carta rosa y la azul solo te hacen girar. No das ningún paso.
teach-wall = ¡Sale un muro! Ningún ratón puede atravesarlo. Toca entre dos casillas y luego la marca verde.
teach-move-wall = Ya están todos los muros. Mueve uno o déjalos como están.
teach-warp = ¡Un portal! Toca otro para salir por él, o el mismo para quedarte.
teach-jump = ¡Un muro! Rodéalo o usa tu carta extra de saltar. Sirve una vez por partida.
teach-hop = ¡Un ratón! Pasa por encima con un paso más. Ahí no puedes parar.
teach-refusal = { $why } Toca el bicho para quitar una carta.
back-is-backwards = Esa carta va hacia atrás. La verde va hacia donde miras.
teach-tie = ¿Ganar juntos o una carrera? Gana quien llegue antes a casa.
teach-race = ¡A correr! Para ganar, párate en tu casa, dentro del aro.
task-race = Tira el dado y corre a casa.
cards-to-go = { $count ->
    [one] Pon una carta más.
   *[other] Pon { $count } cartas más.
}
no-wall-fits = No cabe ningún muro. Toca el botón para seguir.
put-it-here = Ponerlo aquí
touch-the-board = Toca primero el tablero
lift-this-wall = Mover este muro
now-the-tick = Toca la marca verde o elige otro sitio.
choose-a-side = Ahora elige un lado de esta casilla.

## Counting cards

count-cards = Cuenta tus cartas
count-your-cards = { $name }, toca tus cartas una a una para contarlas.
counted-all = { $name } puso { $cards }.
card-to-count = { $card }, aún sin contar
has-most-cards = ¡Más cartas que nadie: { $names }!

## All the rules, each under a picture

rules-turtles-goal = Lleva a tu tortuga hasta la joya de su color. Ganan todos los que llegan. Empieza quien tenga menos años.
rules-turtles-forward = Con la carta verde, tu tortuga da un paso hacia donde mira.
rules-turtles-turn = Con una carta de girar, tu tortuga gira en su sitio, hacia su izquierda o su derecha. No da ningún paso.
rules-turtles-bug = ¿No querías eso? Toca el bicho antes de que juegue el siguiente, y tu turno se deshace.
rules-turtles-bump = El borde, la piedra, el hielo y las otras tortugas no dejan pasar. Tu tortuga choca y se queda donde está.
rules-turtles-laser = El láser derrite el primer hielo que tiene delante. Puedes pasar por el charco.
rules-turtles-crate = Avanza contra una caja para empujarla, si la casilla de detrás está libre.
rules-turtles-three = Con tres cartas, pon las tres y luego ponlas en marcha.
rules-turtles-program = Con un programa entero, pon primero todas las cartas. Si no acaba en la joya, toca el bicho y arréglalo para tu próximo turno.
rules-turtles-frog = Cada carta de rana juega todas las cartas de la fila de la rana.
rules-mice-goal = Párate en un queso para llevártelo; a los menores de 7 años les basta con pasar por encima. Gana quien tenga más al final. Empieza quien tenga menos años.
rules-mice-pads = Antes de la primera tirada, los portales se ponen por turnos en casillas vacías.
rules-mice-roll = Tira el dado, pon justo ese número de cartas y ponlas en marcha. Una carta de girar también cuenta, y no da ningún paso.
rules-mice-refusal = Si las cartas atraviesan un muro o te sacan del tablero, no se ponen en marcha. Cámbialas y prueba otra vez.
rules-mice-wall = Si sale un muro, pon uno entre las dos casillas que quieras. Cuando ya están todos los muros, puedes mover uno.
rules-mice-jump = Una vez por partida puedes saltar un muro. La carta de saltar es extra: no cuenta para el número del dado.
rules-mice-hop = Puedes pasar por encima de otro ratón: un paso para subir y otro para bajar. Ahí no puedes parar ni girar.
rules-mice-warp = Si pisas un portal, puedes salir por cualquier otro que esté libre, mirando hacia el mismo lado.
rules-mice-nibble = Los menores de 7 años mordisquean: también se llevan el queso por el que pasan.
rules-mice-tie = Si hay empate, se comparte la victoria o se hace una carrera: gana el primer ratón que se pare en su casa.

## Quick starts, seats and next steps

quick-start = Empezar con un toque
same-again = Lo mismo otra vez
short-game = Partida corta
whole-game = Partida completa
board-by-game = Pequeño en la partida corta, grande en la completa
against-the-mouse = El ratón tranquilo y yo
playing-alone = Jugar a solas
playing-together = Jugamos juntos
alone-or-together = ¿Juegas a solas o en compañía?
with-minutes = { $game }, { $minutes } min aprox.
game-and-minutes = { $game }, { $minutes } min
tap-to-sit-out = Toca a alguien para que entre, descanse o vuelva. La partida sigue donde está.
table-is-full = No quedan sitios. Toca a un jugador para dejar uno libre.
board-has-few-seats = { $count ->
    [one] Este tablero tiene { $count } sitio, así que no pueden jugar todos.
   *[other] Este tablero tiene { $count } sitios, así que no pueden jugar todos.
}
no-seat-in-game = No queda sitio para { $name }. Empieza otra partida para jugar juntos.
side-bottom = Abajo
side-left = Izquierda
side-top = Arriba
side-right = Derecha
who-moves = ¿Quién mueve los animales?
app-moves = La app
move-yourself = Los movemos nosotros
how-to-move-yourself = Una vez puestas las cartas, los jugadores mueven el animal con el dedo, carta a carta.
lay-out-our-own = Crear el nuestro
usual-rules = Reglas normales, 7+ años
takes-cheese-stopped-on = El ratón solo se lleva el queso en el que se para.
takes-cheese-passed = El ratón se lleva cada queso por el que pasa. Su carta de saltar solo aparece delante de un muro.
obstacle-ice-alone = Hielo
obstacle-laser = El láser, que derrite el hielo
next-step = ¿Quieres más? Prueba esto:
step-ice = El hielo no te deja pasar. Rodéalo.
step-stone = Ningún láser derrite la piedra.
step-crates = Las cajas se pueden empujar.
place-and-name = { $place }. { $name }

## The family shelf

family-shelf = Nuestro estante
shelf-is-empty = Termina una partida en grupo y aparecerá en el estante.
games-played = { $count ->
    [one] { $count } partida jugada
   *[other] { $count } partidas jugadas
}
played-and-won = { $game }: jugó { $played }, ganó { $won }
trophy = un trofeo
spare-cards = Para quedarte ahí, completa la fila con cartas rosas o azules.
cheese-is-enough = ¡Queso! Los peques ya pueden poner sus cartas en marcha. Las cartas pálidas solo hacen girar a tu ratón.
cheese-and-more = ¡Queso! Los peques ya pueden poner sus cartas en marcha, o añadir más cartas para ganar más queso.
name-comma = { $before }, { $name }
bracket-holding = { $bracket } ({ $cards })
jump-is-free = El salto es una carta extra.
cheese-for = ¡Queso para { $name }!
one-cheese-left = Queda un queso, y se acaba la partida.
is-on-the-way = ¡Allá va { $name }!
how-she-plays = ¿Cómo juega { $name }?
where-she-sits = ¿Dónde se sienta { $name }?
help-for = Ayudas para { $name }
add-obstacles = ¿Qué obstáculos?
named-guest = { $name } (invitado)
not-there-this-turn = ¡Aún no! Toca el bicho para volver. Arregla tus cartas en tu próximo turno.
too-far-this-turn = ¡Te pasaste! Toca el bicho para volver. Arregla tus cartas en tu próximo turno.
mend-from-the-mark = Cambia tus cartas donde está la cara roja y ponlas en marcha.
teach-pads = Un portal morado puede llevarte a otro.
too-late-to-take-back = Esas cartas ya no se pueden quitar. Puedes arreglarlo con cartas nuevas.
colour-is-taken = Cada cual necesita su color, así que { $name } lleva el de { $animal }.
then-it-is = O deja que juegue { $name }.
teach-jump-card = La carta morada es extra: salta un muro, una vez por partida.
mode-from-age = { $mode }, { $age }+ años
frog-row-unused = La fila de la rana necesita una carta de rana. Pon una o usa la fila de arriba.
tip-frog = Cada carta de rana juega toda la fila de la rana. Toca una fila para llenarla.
filling-frog-row = Las cartas van a la fila de la rana. Toca la de arriba para volver.
tip-laser = ¡Hielo! La carta oscura del láser lo derrite.
tip-ice = ¡Hielo! Gira y rodéalo.
tip-stone = ¡Una piedra! Nada la atraviesa, así que rodéala.
tip-crate = ¡Una caja! Avanza contra ella para empujarla.
tip-stuck-crate = Detrás de esta caja no hay sitio, así que no se mueve.
pad-is-taken = Hay un ratón en ese portal. Toca uno libre.
filling-top-row = Las cartas van a la fila de arriba. Toca la de la rana para llenarla.
bump-at-table = ¡Pum! { $name } puede deshacerlo con el bicho.
wrong-way-at-table = ¿No era por ahí? { $name } puede deshacerlo con el bicho.
tie-between = ¡Empate entre { $names }!
first-home = ¡Primer ratón en casa!
last-cheese = ¡Era el último queso!
tap-the-crown = Toca la corona para ver quién ha ganado.
a-little-one = Menor de 7 años
guests-keep-nothing = Cada partida terminada añade un trofeo al estante. Para tener los tuyos, elige «Nuevo jugador» antes de jugar.
would-stop-short = Estas cartas aún no llegan a la joya. Pon más, o vuelve a ponerlas en marcha para probar.
would-bump = Con estas cartas te chocas y pierdes el turno. Cambia una, o vuelve a ponerlas en marcha.
board-is-bare = Este tablero no tiene obstáculos. «{ $choice }» tiene los que elegiste.
obstacles-need-new-game = La partida en curso conserva su tablero. Para estos obstáculos, toca «{ $button }».
passes-cheese = Solo te llevas un queso si te paras en él.
cheese-is-ahead = ¡Tienes un queso justo delante de la nariz!
ran-past-cheese = { $name } debe pararse en el queso para llevárselo.
change-or-run = Cambia una carta o pon tus cartas en marcha.
arrived-can-cheer = ¡{ $name } encontró la joya y puede tocar la corona para animar!
tip-edge = ¡El borde no te deja pasar! Gira y ve por otro lado.
tip-edge-after-turn = Estas cartas chocan con el borde. ¿Va cada giro hacia el lado correcto?
tip-other-turtle = ¡Otra tortuga no te deja pasar! Rodéala.
tip-other-jewel = ¡Esa joya no es la tuya! Rodéala.
tip-flippers = La carta rosa gira hacia la aleta rosa, y la azul hacia la azul.
task-function = Pon cartas hasta la joya. Lo que se repite puede ir en la fila de la rana.
frog-card-plays-row = Una carta de rana juega toda esta fila. Pon una cuando la fila esté lista.
follow-the-hand = Sigue la mano. Te enseña un camino.
teach-binning = { $why } Arrastra fuera de la fila la carta con la cara roja.
may-finish-at-once = Un programa entero puede ganar en un turno; quien acaba anima a los demás. Con hielo hay más que planear.
to-play-longer = Con «{ $mode }» o más, los mayores terminan antes y luego pueden animar a los pequeños.
add-ice = Poner hielo en el tablero
