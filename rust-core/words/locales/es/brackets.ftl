### Brackets, flowers and several boards.

## Faults in a pack. Each carries on from a level's name and a colon.

needs-format = usa algo que solo existe en un formato más reciente, como paréntesis, flores o varios tableros. Añada "format": { $format } al paquete.
key-needs-format = se ignora la clave "{ $key }", porque el paquete no indica "format": { $format }.
needs-whole-program = los paréntesis, "task", "boards" y "solution" son solo para los modos "program" y "function".
needs-one-turtle = los paréntesis, "task", "boards" y "solution" son solo para niveles de una tortuga.
boards-count = "boards" debe contener dos o tres tableros, no { $count }. Para uno solo, use "rows".
boards-beside-rows = "boards" sustituye a "rows" y "players". Omita esas dos claves.
place-board = tablero { $number }
solution-fails = "solution" no acaba en la joya.
solution-fails-on = "solution" no acaba en la joya en el tablero { $board }.
unsolvable-on-all-boards = no tiene solución. Con las cartas disponibles, ningún programa llega a la joya en todos los tableros.
program-refused = "{ $key }" no se puede poner en marcha. { $why }
program-unknown-letter = "{ $letter }" no es una carta.
program-card-not-on-offer = Usa la carta { $letter }, que no está disponible. Añádala a "cards".
program-too-long = Tiene demasiadas cartas. El límite es { $limit }.
program-frog-in-function = La función contiene una rana.
program-empty-function = Tiene una rana, pero ninguna función después de los dos puntos.
program-empty = No tiene cartas.
bracket-unbalanced = A un paréntesis le falta uno de sus dos extremos.
bracket-empty = Hay un paréntesis vacío.
bracket-too-deep = Los paréntesis tienen más de { $depth } niveles de anidación.
bracket-bad-count = Una repetición se escribe con un solo número del 2 al 9, como en 3(F).
bracket-not-opened = Después de "{ $letter }" debe abrirse un paréntesis, como en 3(F) o U(F).
bracket-until-inside = U solo puede ir en la fila principal, fuera de otros paréntesis.

## Worksheets

sheet-card-repeat = Repetir
sheet-card-until = Hasta la joya
sheet-card-if-blocked = Si no hay paso
sheet-card-if-daisy = Si pisa una margarita
sheet-card-if-poppy = Si pisa una amapola
sheet-card-end = Final del paréntesis
sheet-task-brackets = Un paréntesis juega las cartas que tiene dentro y cuenta como una carta. Si chocas, el programa se para.
sheet-task-boards = El mismo programa debe llegar a la joya en todos los tableros.

## Cards and rows

card-repeat = Repetir
card-repeat-count = Repetir { $count } veces
card-until = Hasta la joya
card-if-blocked = Si no hay paso
card-if-daisy = Si pisa una margarita
card-if-poppy = Si pisa una amapola
card-end = Final del paréntesis
end-of-bracket = Final de: { $bracket }
inside-bracket = { $card }, dentro de: { $bracket }
count-up = Una vez más
count-down = Una vez menos
end-earlier = Sacar la última carta
end-later = Meter la carta siguiente
lay-inside = Poner las próximas cartas dentro
thing-daisy = una margarita
thing-poppy = una amapola
board-number = Tablero { $number }
board-won = Tablero { $number }, superado
board-lost = Tablero { $number }, sin superar

## The coach's line. It must fit in about 70 letters, and make sense when it is only heard.

refused-too-deep = Solo caben tres paréntesis, uno dentro de otro.
refused-until-inside = Ese paréntesis no puede ir dentro de otro ni en la fila de la rana.
refused-empty-bracket = Hay un paréntesis vacío. Pon una carta dentro.
refused-end-astray = El final del paréntesis se mueve por su fila, saltando cartas enteras.
refused-swap-bracket = Cambia un paréntesis por otro, y una carta por otra.
failed-bump = ¡Pum! Aquí un choque lo para todo. Toca el bicho.
failed-dizzy = ¡Qué mareo, tantas vueltas! Toca el bicho y arregla tus cartas.
failed-on-board = Debe funcionar en cada tablero. Toca el bicho y arregla tus cartas.
hint-count = Toca el número hasta que salga el { $count }.
hint-move-end = Arrastra el final del paréntesis al hueco { $place }.
hint-passes = Mira, lo mismo una y otra vez. Es trabajo para «Repetir».
praise-bracket = ¡Pusiste un paréntesis a trabajar!
praise-boards = ¡Un solo programa, y ganó en todos los tableros!
praise-crown = ¡Una corona! No hay programa más corto que el tuyo.
crown = Una corona, por el programa más corto de todos
stone-crowned = Con corona: { $stone }

## Each step of a run, for screen readers

said-pass = Vuelta { $pass }.
said-yes = { $test }: sí.
said-no = { $test }: no.
said-dizzy = Vueltas y más vueltas. ¡La tortuga está mareada!
said-board = Ahora, el tablero { $number }.

## The worlds' friends and gifts. A friend's name is used like a person's, with no article.

friend-pony = Poni
friend-kitten = Gatito
friend-bat = Murciélago
friend-bee = Abeja
gift-fair = un gorro de fiesta
gift-tower = un sombrero de copa
gift-cave = un sombrero de mago
gift-garden = un sombrero de jardinero

## Endless trails, the editor and the guide

idea-nested = Repetir dentro de repetir
idea-flowers = Flores
editor-brackets = Paréntesis disponibles
editor-boards = Tableros: { $count }
editor-next-board = Tablero { $number } de { $count }. Ver el siguiente.
editor-needs-test = Aún ningún programa gana en todos los tableros. Activa «Hasta» y «Si».
editor-use-solution = Usar mi programa como solución
editor-solution = Solución: { $cards }
editor-drop-solution = Olvidar la solución
editor-solution-fails = Tu solución ya no funciona, así que se queda fuera.
guide-brackets-title = Bucles y condiciones
guide-brackets = Un paréntesis es una carta con dos extremos que contiene otras cartas. «Repetir» las juega de dos a nueve veces; toque su número para cambiarlo. «Hasta la joya» las juega una y otra vez, y se detiene en la joya. Una condición («Si») las juega una vez, pero solo si no hay paso o si la tortuga pisa la flor indicada. Arrastre el final de un paréntesis para meter o sacar cartas. Cuando hay paréntesis disponibles, un choque detiene el programa. Si un nivel tiene varios tableros, el mismo programa debe ganar en todos.
hint-marked-card = La carta marcada falla.
