### A class of pupils on shared tablets, and the gate's PIN.

menu-teaching = Enseñanza
menu-device = Este dispositivo
word-add = Añadir
word-make = Crear la clase

## The children's side, which is spoken too

scan-lesson = Escanear la lección
scan-pack = Escanear el paquete
show-my-teacher = Mostrar a mi profe
who-are-you = ¿Quién eres?
who-are-you-spoken = ¿Quién eres? Si juegas en esta tableta, toca tu dibujo. Cuando estén todos, toca la marca verde.
tap-own-picture = Toca tu dibujo. En pareja, cada uno toca el suyo.
thats-us = ¡A jugar!
which-tablet = ¿Qué número tiene esta tableta?
lesson-choose-level = ¡Elige un nivel!
lesson-all-done = ¡Los superaste todos! Muéstraselo a tu profe.
all-done-pass-on = ¡Los superaste todos! Pasa la tableta o muéstrasela a tu profe.
lesson-level = { $level }, { $stars ->
    [one] una estrella
   *[other] { $stars } estrellas
}
lesson-needs-pack = Esta tableta aún no tiene estos niveles. Pide a tu profe el código del paquete y escanéalo.
lesson-has-new-pack = Tu profe tiene otra versión de estos niveles. Pide el código del paquete o juega con estos.
lesson-pack-refused = El paquete de la lección no se puede poner en esta tableta. Pide ayuda a tu profe.
hold-it-up = Levanta la tableta para que tu profe le haga una foto.
lesson-is-over = Esa lección ya terminó en esta tableta. Pregunta a tu profe.
lesson-ended = La lección terminó. ¡Muy bien!
lesson-ended-results-kept = La lección terminó. Los resultados quedan guardados en la clase, en «{ grown-ups }».
pupils-are-elsewhere = Encontrará a sus alumnos en su clase, en «{ grown-ups }». Cada uno elige su dibujo cuando empieza una lección.
code-of-other-class = Ese código es de otra clase. Pide ayuda a tu profe.
code-for-teacher = Ese es el código de otra tableta. Escanea el que muestra tu profe.
code-needs-grown-up = Ese código no es de una lección. Pide ayuda a tu profe.
scan-lesson-first = Escanea primero el código de la lección y luego el del paquete.
already-joined = Esta tableta ya está en «{ $class }». Escanea el código de una lección para empezar.

## Codes

code-is-foreign = En esta imagen hay un código QR, pero no es de Pawgram.
set-unfinished = Es una serie de { $count ->
    [one] { $count } código
   *[other] { $count } códigos
}. Leídos hasta ahora: { $read }. Falta escanear: { $missing }.
next-code = Código { $number } de { $count }: ver el siguiente
link-for-app = Este código es para la aplicación Pawgram. Escanéelo o ábralo en ella.

## Classes

classes-taught = Sus clases
classes-joined = Esta tableta
joining-about = Para añadir esta tableta a una clase, escanee el código del docente: el de «Preparar las tabletas» o el de cualquier lección.
without-a-class = Sin clase
results-by-device = Resultados por dispositivo
results-by-device-about = De dispositivos con sus propios jugadores. Escanee o importe los resultados arriba.
new-class = Nueva clase
my-class = Mi clase
class-name = Nombre de la clase
tablet-count = Cuántas tabletas usan los alumnos
tablets-range = Escriba un número de tabletas del 1 al { $limit }, o déjelo vacío para tener una por pareja.
tablet-number = Tableta { $number }
too-many-classes = Un dispositivo admite como máximo { $limit ->
    [one] { $limit } clase
   *[other] { $limit } clases
}. Termine primero el curso de una.
names-label = Nombres de los alumnos
names-about = Escriba o pegue un nombre por línea, o pegue columnas de una hoja de cálculo. Se omiten los encabezados y los números. Los niños ven estos nombres, así que suele ser mejor usar el nombre de pila.
import-register = Importar una lista (CSV o texto)
names-found = Nombres encontrados: { $count }. Revíselos abajo.
register-empty = No se encontró ningún nombre. Escriba o pegue un nombre por línea.
register-not-text = Esto no es un archivo de texto ni CSV. En su hoja de cálculo, guárdelo como «CSV UTF-8», o copie los nombres y péguelos.
register-code-page = No se pueden leer las letras de este archivo, porque usa una codificación antigua. Guárdelo como «CSV UTF-8», o copie los nombres y péguelos.
register-too-long = En total hay { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
}, y una clase admite como máximo { $limit }. No ha cambiado nada.
pupil-count = { $count ->
    [one] { $count } alumno
   *[other] { $count } alumnos
}
pupils-and-pictures = { $pupils }. Cada uno tiene un dibujo, que usted puede cambiar aquí.
class-made = Se ha creado la clase, con { $pupils }. Ahora prepare las tabletas. Para usar solo esta, basta con empezar una lección.
class-made-for-one = Se ha creado la clase, con { $pupils }. ¿Los niños usan esta tableta u otra?
the-year = El curso
pupils = Alumnos
pupils-about = Una tableta recibe los cambios al escanear el código de una lección. Basta con volver a escanear el de hoy.
add-pupils = Añadir alumnos
pupils-added = { $count ->
    [0] Ya están todos en la clase.
    [one] Se ha añadido { $count } alumno.
   *[other] Se han añadido { $count } alumnos.
}
pupil-name = Nombre
save-marks-first = Guardar primero los resultados
erase-pupil-question = ¿Borrar a { $name } para siempre? Su nombre y sus resultados desaparecerán de este dispositivo y de las próximas copias de seguridad, y de cada tableta en su próxima lección. No se puede deshacer.
pupil-erased = Se han borrado los datos del alumno.

## Setting up the tablets

set-up-tablets = Preparar las tabletas
set-up-tablets-about = Una vez al año: cada tableta escanea este código y elige su número.
set-up-if-another = Solo hace falta si los niños van a usar otra tableta.
join-title = Unirse a «{ $class }»
join-note = En cada tableta, elija «Para adultos» (el engranaje), «La clase» y «Escanear un código QR con la cámara».
which-tablet-about = Dé a cada tableta un número distinto y escríbalo por detrás.
extra-tablet = Es la del docente: añadirla como tableta { $number }
joined = Esta es ahora la { $tablet } de «{ $class }».
tablet-of-class = { $tablet } de «{ $class }»
join-first = Esta tableta no está en esa clase. Escanee primero el código de «Preparar las tabletas» del dispositivo del docente.
leave-class = Salir de la clase y borrarla de aquí
leave-class-question = ¿Borrar «{ $class }» de esta tableta? Los nombres se perderán para siempre, igual que el trabajo que el docente no haya recogido.
hand-in = Entregar los resultados
hand-in-first = Entregar primero
hand-in-note = Como código, archivo o enlace. No contienen nombres.

## Lessons

start-lesson = Empezar una lección
start-lesson-about = Elija los niveles y muestre un solo código.
start-lesson-here-about = Elija los niveles y pase esta tableta a los niños.
start-this-lesson = Empezar la lección
add-these-levels = Seguir con estos niveles
levels-chosen = Toque un nivel para incluirlo o quitarlo. Elegidos: { $count } de { $all }.
was-in-lesson = (de otra lección)
still-stuck = (aún atascados: { $who })
is-in-lesson = (ya en la lección)
choose-all = Todos
choose-none = Ninguno
dated-lesson = { $date } · { $title }
earlier-lessons = Lecciones anteriores
no-lesson-yet = Aún no se ha empezado ninguna lección.
lesson-pack-gone = Los niveles de esta lección ya no están en este dispositivo. Vuelva a añadir el paquete o empiece otra lección.
show-lesson-code = Mostrar el código de la lección
show-lesson-code-about = Una tableta queda en la lección tres horas desde que lo escanea.
play-lesson-here = Jugar en esta tableta
or-scan-on-another = O, si los niños tienen otra tableta:
use-this-tablet = Los niños usan esta tableta
with-another-tablet = Si los niños usan otra tableta
play-lesson-here-about = Los niños se turnan aquí, y aquí mismo ve usted sus resultados.
lesson-title = Lección: { $title }
lesson-note = Para los niños: toca «Escanear la lección» y haz una foto de este código. Una tableta que aún no está en la clase lo escanea en Para adultos, La clase.
show-pack-code = Mostrar el código del paquete
show-pack-code-about = Para las tabletas que piden el paquete.
pack-title = Paquete: { $title }
pack-note = Para los niños: toca «Escanear el paquete» y haz una foto de este código.
end-lesson = Terminar la lección
end-lesson-about = Un código con el que las tabletas vuelven al juego libre. A las tres horas lo hacen solas.
lesson-results-elsewhere = Resultados de las lecciones de esta clase
end-lesson-here-about = Esta tableta vuelve al juego libre. Los resultados se conservan.
scan-code-note = En cada tableta, toque la cámara verde y fotografíe este código.
end-lesson-note = Para seguir después, empiece otra lección.
end-lesson-here = Terminar la lección en esta tableta
show-ending-code = Mostrar el código que termina la lección
lesson-ended-for-teacher = Ha dado por terminada la lección en este dispositivo. Las demás tabletas siguen hasta que escaneen este código.
lesson-ended-here = La lección ha terminado en esta tableta.

## Collecting

collect-results = Recoger los resultados
collect-about = Los niños tocan «Mostrar a mi profe». Fotografíe hasta seis tabletas a la vez, con cada código entero y nítido.
take-photo = Hacer una foto
next-photo = Hacer otra foto
tally = Tabletas que han entregado: { $taken } de { $tablets }
tally-missing = { $tally }; sin entregar: { $missing }
hand-ins-taken = Resultados recibidos: { $tablets }.
hand-in-of-other-class = Una de las entregas es de una clase que no se lleva en este dispositivo, y se omite.
code-for-tablets = Este código es para las tabletas. Fotografíe los que muestran los niños.

## Seeing the class

see-class = Ver los resultados
open-class = Gestionar la clase y su lección
see-class-about = Quién ha superado qué y quién está atascado.
nothing-handed-in = Aún no se ha entregado nada de estos niveles.
table-cell = { $name }, nivel { $level }: { $mark }
mark-with-stars = { $mark }, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
table-key = Una raya: sin probar.
key-heading = Qué significan las marcas
key-solved = Superado, con las estrellas ganadas
key-stars = En la mayoría de los niveles, 3 es para el mínimo de cartas, 2 para una vez y media ese número como mucho, y 1 para más.
table-tap = Toque un nombre o una marca para ver las cartas.
total-solved = Total superados
total-stuck = Total atascados
table-key-got-through = Superado tras un atasco
table-key-other-version = Un asterisco: se jugó en otra versión del nivel, así que no se puede reproducir aquí.
advice-stuck = { $count ->
    [one] { $count } alumno está atascado en el nivel { $level }
   *[other] { $count } alumnos están atascados en el nivel { $level }
}
advice-alone = { $stuck }.
# The slip is one of the messages below.
advice-with-slip = { $stuck }; { $slip }.
slip-wrong-turn = { $count ->
    [one] { $count } gira hacia el lado equivocado en la carta { $card }
   *[other] { $count } de ellos giran hacia el lado equivocado en la carta { $card }
}
slip-wrong-count = { $count ->
    [one] { $count } repite de más o de menos en la carta { $card }
   *[other] { $count } de ellos repiten de más o de menos en la carta { $card }
}
slip-no-laser = { $count ->
    [one] { $count } olvida el láser en la carta { $card }
   *[other] { $count } de ellos olvidan el láser en la carta { $card }
}
slip-no-turn = { $count ->
    [one] { $count } se salta un giro en la carta { $card }
   *[other] { $count } de ellos se saltan un giro en la carta { $card }
}
slip-step-too-many = { $count ->
    [one] { $count } da un paso de más en la carta { $card }
   *[other] { $count } de ellos dan un paso de más en la carta { $card }
}
slip-step-too-few = { $count ->
    [one] { $count } da un paso de menos en la carta { $card }
   *[other] { $count } de ellos dan un paso de menos en la carta { $card }
}
slip-stops-short = { $count ->
    [one] { $count } se detiene antes de tiempo
   *[other] { $count } de ellos se detienen antes de tiempo
}
slip-long-way = { $count ->
    [one] { $count } da un gran rodeo
   *[other] { $count } de ellos dan un gran rodeo
}
slip-in-function = { $count ->
    [one] { $count } se equivoca en la carta { $card } de la rana
   *[other] { $count } de ellos se equivocan en la carta { $card } de la rana
}
slip-other = { $count ->
    [one] { $count } se equivoca en la carta { $card }
   *[other] { $count } de ellos se equivocan en la carta { $card }
}
save-mark-book = Guardar el registro de resultados
mark-book-about = Una hoja de cálculo (CSV) con una fila por alumno.
mark-book-file-name = Registro de resultados de Pawgram { $name }
book-pupil = Alumno
book-solved = Superados
book-last-lesson = Última lección
book-date = { $level } (fecha)
claims-about = Indique qué alumno es cada jugador, y los resultados de ese jugador contarán como suyos.
claim-by-name = Asociar por nombre
claim-nobody = Nadie de esta clase
claimed-as = Cuenta como { $name }

## The year's end

end-year = Terminar el curso
end-year-about = Guarde los resultados y borre la clase de todas partes.
end-year-steps = Siga estos pasos en orden. Lo que se borra se pierde para siempre.
erase-on-tablets = Borrar la clase de las tabletas
end-year-note = La tableta que escanee este código borrará la clase, junto con el trabajo que usted no haya recogido.
erase-here = Borrar la clase de este dispositivo
erase-here-about = Después ya no se podrán mostrar sus códigos.
erase-class-question = ¿Borrar «{ $class }» para siempre? Los nombres y los resultados desaparecerán de este dispositivo y de las próximas copias de seguridad. No se puede deshacer.
class-erased = Se ha borrado «{ $class }» de este dispositivo.

## The gate

gate-pin = ¿Cuál es el PIN?
gate-pin-label = PIN
gate-wrong-pin = Ese no es el PIN.
gate-shut = Demasiadas respuestas incorrectas. Inténtelo de nuevo en { $time }.
pin-title = PIN para este acceso
choose-a-pin = Elegir un PIN
choose-a-pin-about = Sustituye a la operación: es más rápido, y los niños mayores no pueden calcularlo.
pin-after-sum = Después, elegir un PIN para no repetir la operación
pin-about = Un niño mayor puede resolver la operación. Si hay un PIN, se pide en su lugar. Si lo olvida, se puede volver a la operación al cabo de { $days ->
    [one] { $days } día
   *[other] { $days } días
}, y no se pierde nada.
pin-new = Nuevo PIN
pin-again = Repita el PIN
pin-set = Guardar el PIN
pin-remove = Volver a la operación
pin-length = Un PIN tiene de { $least } a { $most } dígitos.
pin-differs = Los dos PIN no coinciden.
pin-is-set = PIN guardado.
pin-is-removed = El acceso vuelve a pedir una operación.
pin-forgotten = He olvidado el PIN
pin-lift = Iniciar la espera
pin-lift-question = El acceso puede volver a pedir una operación al cabo de { $days ->
    [one] { $days } día
   *[other] { $days } días
}. Hasta entonces se avisa en el inicio, y el PIN correcto cancela la espera. No se pierde nada.
pin-going = Para adultos: alguien ha indicado que se olvidó el PIN. Días hasta que se quite: { $days }. Introdúzcalo para conservarlo.
pin-gone = Para adultos: alguien indicó que se había olvidado el PIN, y se ha quitado.

## The command line

report-mixed = Los códigos de una clase y los resultados por dispositivo no pueden ir en el mismo informe. Indique un solo tipo cada vez.
report-no-register = Estas entregas no contienen nombres. Añada el archivo del código de una lección, o el del código que prepara las tabletas.
report-two-classes = Estos archivos son de más de una clase. Indique una sola clase cada vez.
the-plan = El plan de la lección
erase-from-tablets = Este código borra «{ $class }»
no-work-from = Aún sin entregar: { $names }.
advice-with-names = { $advice } ({ $names })
book-stars = { $level } (estrellas)
first-slip-at = Lo primero que hay que arreglar está en la carta { $card }.
first-slip-in-function = Lo primero que hay que arreglar está en la carta { $card } de la rana.
first-slip-short = Estas cartas van bien, pero se acaban demasiado pronto.
first-slip-long-way = A partir de la carta { $card }, estas cartas dan un gran rodeo.
replay-of = Estas son las cartas de { $name }. Póngalas en marcha para ver qué pasa.
first-slip-step-too-few = Falta un paso antes de la carta { $card }.
first-slip-step-too-many = La carta { $card } es un paso de más.
first-slip-no-turn = Falta un giro antes de la carta { $card }.
first-slip-no-laser = Falta el láser antes de la carta { $card }.
first-slip-wrong-turn = La carta { $card } gira hacia el lado equivocado.
advice-for-one = { $name } se atasca en el nivel { $level }. { $slip }
cards-given = Las cartas con las que empieza el nivel:
not-collected = Aún sin recoger: { $tablets }. Si se ha jugado allí, ese trabajo todavía no aparece aquí.
only-this-tablets-work = Este es el trabajo hecho en esta tableta. Si se han usado otras, recoja también sus resultados.
slip-early-turn = { $count ->
    [one] { $count } gira antes de tiempo en la carta { $card }
   *[other] { $count } de ellos giran antes de tiempo en la carta { $card }
}
first-slip-early-turn = La carta { $card } gira antes de tiempo: primero va un paso.
first-slip-needless-turn = La carta { $card } es un giro de más.
other-pictures = Elegir otro dibujo
collect-before-ending = Aún sin recoger: { $tablets }. El trabajo que haya allí se conserva, y aún puede recogerlo.
lesson-has-ended = Ya ha mostrado este código. Vuelva a mostrarlo si alguna tableta no lo leyó.
ended-lesson = { $lesson } (terminada)
day-of-year = { $day } de { $month }
advice-all-alike = { $stuck }, con el mismo fallo. { $slip }
january = enero
february = febrero
march = marzo
april = abril
may = mayo
june = junio
july = julio
august = agosto
september = septiembre
october = octubre
november = noviembre
december = diciembre
start-lesson-again = Continuar esta lección
marks-stay = Si continúa la lección, estos resultados se conservan.
start-lesson-again-about = El código anterior ya no sirve. Se crea otro y las estrellas se conservan.
same-levels-again = Los mismos niveles otra vez. Los resultados se conservan.
first-slip-spins = Estas cartas solo giran en el sitio. Una carta de girar no hace avanzar al animal.
slip-spins = { $count ->
    [one] { $count } gira en el sitio
   *[other] { $count } de ellos giran en el sitio
}
three-at-most = Solo tres pueden compartir una tableta
end-lesson-question = ¿Terminar la lección? Si queda trabajo sin recoger en las tabletas, recójalo primero.
end-lesson-anyway = ¿Terminar la lección ahora? Podrá continuarla más tarde.
solved-with = Superado junto con { $names }.
as-a-pair = { $name } con { $names }
tried-with = Intentado junto con { $names }.
was-stuck = Al principio se atascó.
the-others = Cómo van los demás
help-counts-as-hint = El número de pistas incluye la ayuda de un adulto, si la hubo. Las pistas no quitan estrellas.
mark-after-stuck = { $mark }, tras un atasco
mark-in-company = { $mark } (en equipo)
cards-when-stuck = Sus cartas cuando se atascó:
got-through = Superado tras un atasco inicial: { $names }.
practice-for = Una lección para toda la clase que ayudaría a { $names }: { $title }
not-finished-yet = Aún sin terminar: { $names }.
name-and-solved = { $name } ({ $solved } de { $all })
nobody-is-stuck = Nadie está atascado.
marks-from-before = Aún no se ha recogido nada en esta lección. Estos resultados son de lecciones anteriores.
marks-include-earlier = Algunos de estos niveles ya estaban en otra lección. Sus resultados incluyen ese trabajo.
ready-for-more = Todo superado con facilidad, a punto para nuevos retos: { $names }.
taught-on = Impartida el { $date }.
taught-in-part = Impartida en parte el { $date }: { $count } de { $all } niveles.
see-work-of = Ver el último trabajo de { $name }
solved-with-hints = Superado con pistas o con ayuda de un adulto: { $names }.
solved-the-long-way = Superado, pero con muchas más cartas de las necesarias: { $names }.
name-and-levels = { $name } ({ $count ->
    [one] nivel
   *[other] niveles
} { $levels })
remedy-face-the-way = Pruebe esto: que se pongan de pie y miren hacia donde mira el animal. ¿Hay que girar hacia la mano izquierda o hacia la derecha? Cada carta de girar tiene el color del lado hacia el que hace girar al animal.
remedy-walk-it = Pruebe esto: que se levanten y representen el camino. ¿Cuándo se avanza y cuándo se gira?
parts-from-answer = A partir de la carta { $place }, estas cartas se apartan de la solución de abajo.
red-face-marks = La cara roja señala la carta { $card }.
remedy-count-steps = Pruebe esto: que sigan el camino a saltos con el dedo, contando los pasos en voz alta.
remedy-trace-the-way = Pruebe esto: antes de poner cartas, que tracen con el dedo el camino más corto y digan dónde gira.
remedy-count-passes = Pruebe esto: que miren cuánto avanza una repetición y cuenten cuántas hacen falta.
remedy-find-the-ice = Pruebe esto: pregunte qué estorba en el camino y qué carta lo quita.
remedy-step-through = Pruebe esto: repasen las cartas de una en una, y pregunte antes qué hará cada una.
see-cards-of = Ver las cartas de { $name } en «{ $level }»
slip-when-stuck = Un intento anterior salió mal. { $slip }
next-lesson = Siguiente lección para estos alumnos: { $title }
rest-of-lesson = Siguiente lección: los niveles que se quitaron
rest-is-chosen = Niveles nuevos, y aquellos en los que alguien sigue atascado.
rest-of-lesson-about = { rest-is-chosen } Estos resultados quedan en «{ $heading }».
more-levels-for = Añadir niveles a esta lección, para dar más trabajo a { $names }
more-levels-about = Toda la clase los ve después de los actuales. Se conservan todos los resultados.
worksheets-meanwhile = Imprimir fichas, para trabajar sin la tableta
worksheets-are-new = Llevan los niveles siguientes, que no están en esta lección.
back-to-children = Volver con los niños
stay-with-levels = Siguiente paso: siga con estos niveles, porque algunos alumnos aún los necesitan.
give-more-time = Siguiente paso: dé a la clase más tiempo con estos niveles.
whole-class = El conjunto de la clase
who-needs-help = Quién necesita ayuda
key-stuck = Hay un atasco si un nivel sigue sin superar tras tres choques, vueltas o intentos fallidos, un largo rodeo o la última pista.
levels-at-most = Una lección tiene como máximo { $limit } niveles.
change-pupils = Cambiar de alumnos
no-work-from-many = Alumnos que aún no han entregado nada: { $count } de { $all }.
joining-as-only-tablet = Esta tableta recibirá los nombres de los alumnos y aceptará las lecciones de esta clase.
cards-run-from-left = Las cartas se juegan de izquierda a derecha: la carta 1 está a la izquierda.
pass-tablet-on = Le toca a otro
turn-is-no-step = Muchos creen que una carta de girar también avanza, pero solo gira.
first-slip-too-few-passes = La carta { $card } repite menos veces de las necesarias.
first-slip-too-many-passes = La carta { $card } repite más veces de las necesarias.
first-slip-no-repeat = Aún no hay ninguna repetición, y este nivel admite pocas cartas.
first-slip-turn-in-repeat = El giro de la carta { $card } está dentro de la repetición, así que ocurre cada vez. Debe ir fuera.
remedy-say-each-pass = Pruebe esto: que digan en voz alta, dos veces, las cartas de la repetición, y las sigan con el dedo en el tablero.
slip-no-repeat = { $count ->
    [one] { $count } no usa ninguna repetición
   *[other] { $count } de ellos no usan ninguna repetición
}
slip-turn-in-repeat = { $count ->
    [one] { $count } tiene un giro dentro de la repetición
   *[other] { $count } de ellos tienen un giro dentro de la repetición
}
gate-show-teacher = Lleva la tableta a tu profe.
for-the-teacher = Para el docente: { $question }
pupils-and-stars = { $names }, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
