### Only what is printed on worksheets. The command line itself stays English.

check-untitled = Paquete sin título
check-par-waits = Puede llegar cuando se haya movido otra tortuga
check-par-unknown = Mínimo desconocido
sheet-name = Nombre
sheet-task-program = Dibuja las cartas que llevan a la tortuga hasta su joya.
sheet-task-three-cards = Dibuja las cartas que llevan a la tortuga hasta su joya, de tres en tres.
sheet-task-function = Lleva a la tortuga hasta su joya. Cada carta de rana juega todas las cartas de la fila de la rana.
sheet-task-table = Cada uno elige una tortuga. Dibuja las cartas que la llevan hasta la joya de su color.
sheet-task-mice = Tira el dado y dibuja tantas cartas como salga. Acaba en un queso para llevártelo.
sheet-limit = { $cards ->
    [one] Usa una carta como mucho.
   *[other] Usa { $cards } cartas como mucho.
}
sheet-par = { $cards ->
    [one] ¿Puedes hacerlo con una carta?
   *[other] ¿Puedes hacerlo con { $cards } cartas?
}
sheet-card-forward = Avanzar
sheet-card-back = Retroceder
sheet-card-left = Girar a la izquierda
sheet-card-right = Girar a la derecha
sheet-card-laser = Láser
sheet-card-frog = Rana
sheet-card-jump = Saltar
sheet-answers = Soluciones
sheet-answers-note = Otros programas también pueden ser correctos. En grupo, cada solución supone que las demás tortugas están quietas.
sheet-cards = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
