# Translated by a model from ../en/reports.ftl, whose comments apply here.

language-name = Español
html-lang = es
warnings-title = Revise esto antes de dar por buena esta página
warnings-below = { $count ->
        [one] Hay una cosa que revisar. Está al final de este informe.
       *[other] Hay { $count } cosas que revisar. Están al final de este informe.
    }

## Dates

month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short = { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
weekday = { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
date-weekday = { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
date-short = { $day } { month-short }
date-brief = { date-weekday } { date-short }
date-medium = { date-brief } { $year }
date-long = { $day } de { month } de { $year }
date-full = { weekday }, { date-long }
date-range = Del { $first } al { $last }

## Columns

column-date = Fecha
column-class = Clase
column-id = ID
column-email = Correo
column-name = Nombre
column-marks = Marcas
column-note = Observaciones
column-from = Desde
column-until = Hasta
column-entered = Anotado
column-trying = Intentando
column-joined = Fecha de alta
column-left = Fecha de baja
column-formerly = Nombre anterior
column-card = Tarjeta
column-key = Clave única
column-phone = Teléfono
column-group = Grupo
column-seat = Asiento
column-hurtful = Hirientes
column-of = Total de asientos
column-code = Código
column-written = Sentido de escritura
column-outcome = Resultado
column-attempts = Intentos
column-status = Estado
column-time = Hora
column-running = Días seguidos
column-pupils = Alumnos
column-days = Días
column-expected = Previstos
column-in-school = En el centro
column-study = Estudio en casa
column-remedial = Refuerzo
column-share = Porcentaje
column-flag = Alerta
column-figures = Cifras
sheet-warnings = Avisos
sheet-aside = Excluido
sheet-totals = Totales
sheet-classes = Clases
sheet-pupils = Alumnos
sheet-days = Días
sheet-flagged = Alertas
sheet-register = Registro
sheet-tally = Hoja de registro

## The roll-call

outcome-present = Presente
outcome-study = Debe estudiar en casa
outcome-remedial = Necesita refuerzo después de clase
outcome-absent = Ausente
outcome-right-or-unasked = Acertó a la primera, o no se le preguntó
status-late = llegó tarde
status-excused = justificada
status-unmarked = sin marcar
status-off-site = en una salida
status-arrived = llegó a las { $time }
status-out = fuera desde las { $time }
attempts = { $count } { $count ->
        [one] intento
       *[other] intentos
    }
text-roll-call = Pase de lista: { $class }
text-present = Presentes: { $count } de { $total }
text-study = Deben estudiar en casa: { $count } de { $total }
text-remedial = Necesitan refuerzo después de clase: { $count } de { $total }
text-absent = Ausentes: { $count } de { $total }
text-bare = { $name }
text-remarks = { $name } ({ $remarks })
text-term = Trimestre: del { $first } al { $last }, { $days } { $days ->
        [one] día
       *[other] días
    }
text-flagged = Con alerta: { $count } de { $pupils } { $pupils ->
        [one] alumno
       *[other] alumnos
    }
text-watched = También en observación: { $count }
aside-title = Excluido de todas las cifras:
aside-roll-call = El pase de lista de { $class }, por la marca en { $place }
aside-class-file = Todo { $file }, que es de { $class }
aside-file = Todo { $file }
aside-entry = La anotación de { $place }
aside-incomplete = Por eso, este informe puede estar incompleto.
list-absent = Ausentes sin justificar
list-unmarked = Sin marcar
list-excused = Falta justificada
list-late = Llegaron tarde
list-out = Han salido
list-off-site = En una salida
list-remedial = Se quedan después de clase
list-study = Estudian en casa
list-not-taken = Sin pasar lista
list-not-expected = No se le esperaba
total-received = Clases recibidas
total-expected = Clases previstas
total-in-school = Alumnos en el centro
total-of = de { $total }
report-none = No se pasó lista
report-by-class = Clase por clase
morning-title = Informe del pase de lista
morning-undated = Sin fecha
morning-attempts = (intentos entre paréntesis)
morning-nobody = Nadie.
morning-running = { $count } días seguidos
morning-running-at-least = { $count }+ días seguidos
morning-not-taken = <b>Sin pasar lista: { $classes }.</b> Aún no hay nadie marcado como presente, así que esos alumnos no cuentan en ninguna cifra.
morning-not-expected = Hoy no se esperaba a: { $classes }.
question-of-day = La pregunta del día
term-title = Informe del trimestre
term-by-day = Día a día
term-right-first = A la primera
practice-title = Para practicar
after-school-came = Vino
after-school-nobody = Nadie se queda después de clase.
note-title = Notas para llevar a casa
note-studies = Hoy no te rendiste con la pregunta y lo conseguiste. ¡Bien hecho! Unos minutos de práctica esta tarde te ayudarán a afianzarlo.
note-stays = La pregunta de hoy era difícil; gracias por intentarlo. La repasaremos juntos después de clase. Enseña esta nota en casa, por favor.
note-answers = Soluciones, para comprobar después:
note-nobody = Nadie tiene nota para llevar a casa.
letters-title = Cartas a las familias
letters-nobody = No hay cartas. No se escribe a quien ha causado baja, ni por ausencias a quien no ha faltado últimamente.
letter-dear = Estimada familia de <b>{ $name }</b> ({ $class }):
letter-missed = Últimamente hemos echado de menos a { $name } en clase, y queríamos ponernos en contacto con ustedes.
letter-news = Les escribimos unas líneas sobre cómo le va el curso a { $name }.
letter-attendance = Del { $first } al { $last }, según nuestros registros, { $name } vino a clase <b>{ $in_school } de { $days }</b> { $days ->
        [one] día
       *[other] días
    }.
letter-dates-absent = <b>No vino:</b> { $dates }
letter-dates-excused = <b>No vino, por un motivo que conocemos:</b> { $dates }
letter-dates-unmarked = <b>No tenemos anotación de:</b> { $dates }
letter-dates-hard = <b>Los días que costó más:</b> { $dates }
letter-dates-late = <b>Retrasos:</b> { $dates }
letter-dates-earlier = { $listed }; y { $count } anteriores
letter-help-absence = Puede haber muchos motivos para faltar. Si algo dificulta venir a clase, o si alguna fecha no es correcta, dígannoslo. Estaremos encantados de hablar y de ayudar a ponerse al día.
letter-late = Últimamente { $name } llega tarde a menudo y se pierde el comienzo del día. Si las mañanas son difíciles, díganos cómo podemos ayudar.
letter-learning = Cada mañana la clase responde a una pregunta breve. { $name } lo intenta, y últimamente varias le han resultado difíciles.
letter-help-learning = Es parte normal del aprendizaje, y nos indica dónde ayudar. Unos minutos de práctica en casa ayudan mucho, y con gusto les propondremos ejercicios.
letter-closing = Con nuestro agradecimiento y un cordial saludo,
term-each-day = cada alumno, cada día
term-legend = En blanco: sin pase de lista. En negrita: con alerta.
term-thresholds = Hay absentismo persistente desde el { $persistent } % de los días de un alumno, y grave desde el { $severe } %, a partir de { $days } días. Las faltas justificadas cuentan. Hay faltas seguidas con los últimos { $run } pases de lista o más. Hay refuerzo reiterado con { $remedial } o más de los últimos { $window }.
term-needing-help = Necesitan ayuda
term-incomplete = Se apartaron algunos registros, así que las cifras pueden estar incompletas. Están en la página siguiente.
term-by-week = Asistencia por semana
term-by-weekday = Por día
term-this-year = Este curso
term-year-before = Curso pasado
term-by-topic = Aciertos a la primera, por clase y tema
term-all-topics = Todos
term-shades = Sobre los alumnos preguntados. Oscuro: menos del { $weak }%. El más claro: { $good }% o más.
term-continued = La tabla sigue tras esta página.
term-more = y { $count } más
term-class-topic = { $topic } en { $class } ({ $percent }%)
term-class-share = { $class } ({ $percent }%)
term-teach-again = <b>Para repasar:</b> { $topics }.
term-too-hard = <b>Pruebe un nivel más bajo</b> donde los últimos { $days } días no llegan al { $percent }%: { $classes }.
term-too-easy = <b>Pruebe un nivel más alto</b> donde los últimos { $days } días superan el { $percent }%: { $classes }.
term-watch-rules = «Reciente» son los últimos 20 días del alumno. Va a peor con 4 ausencias recientes, en 3 periodos, al doble del ritmo anterior. El mismo día reúne 5 ausencias y más de la mitad. Los retrasos son frecuentes con 5 recientes. Estas tres reglas son propias de homeroom.
term-after-school = El refuerzo después de clase
term-stayed = Veces que un alumno debía quedarse: <b>{ $stayed }</b>. Vino: <b>{ $came }</b>. Faltó: { $missed }. Sin anotar: { $unknown }.
term-next-time = Cuando el tema volvió a salir para quienes vinieron, <b>{ $right } de { $asked }</b> acertaron a la primera. Eso no indica la causa.
need-new = Necesita ayuda, sin contacto reciente
need-contacted = Familia contactada hace poco
need-better = Va mejor: sin ausencias recientes
need-left = Ha causado baja
need-contacted-on = Se contactó con la familia el { $date }.
flag-persistent-absence = Absentismo persistente
flag-severe-absence = Absentismo grave
flag-absence-run = Faltas seguidas
flag-repeated-remedial = Refuerzo reiterado
flag-line = { $label }: { $figures }
flag-share = ausente { $absent } de { $days } { $days ->
        [one] día
       *[other] días
    } ({ $percent })
flag-run = { $count ->
        [one] ausente en el último pase de lista
       *[other] ausente en los últimos { $count } pases de lista
    }
flag-remedial = refuerzo en { $count } de { $window ->
        [one] un pase de lista
       *[other] los últimos { $window } pases de lista
    }
flag-of-which = { $figures }; faltas: { $kinds }
flag-excused = { $count } { $count ->
        [one] justificada
       *[other] justificadas
    }
flag-unmarked = { $count } sin marcar
flag-getting-worse = Va a peor
flag-same-weekday = El mismo día de la semana
flag-often-late = Retrasos frecuentes
watch-worse = faltó { $absent } de los últimos { $days } días, y { $earlier } de los { $before } anteriores
watch-weekday = { $count } de { $all } ausencias fueron en { weekday }
watch-late = llegó tarde { $count } de los últimos { $days } días
pupil-title = Historial individual
pupil-warnings = Cosas que revisar en los registros: { $count }. No se imprimen aquí porque pueden nombrar a otros alumnos.
register-from = Registro desde el { $date }
register-how = Escriba una letra por intento: «n» si falla, «y» si acierta (y, ny, nnnnn). O escriba «presente» (sin pregunta), «tarde», «ausente», «justificada» o «n/a» (no se le esperaba). Deje en blanco los festivos.
register-date-format = { "[$-C0A]ddd yyyy-mm-dd" }
register-marks = { "presente,tarde,ausente,justificada" }

## Questions and puzzles

option-true = Verdadero
option-false = Falso
level-primary = Primaria: de 7 a 11 años
level-middle = Intermedio: de 11 a 14 años
level-upper = Superior: de 14 a 17 años
column-question = Pregunta
column-answer = Respuesta
column-number = N.º
column-digit = Cifra
column-sheet = Hoja
column-password = Contraseña
question-unknown = No se muestra la pregunta del día, porque el banco o sus ajustes han cambiado desde el reparto.
slide-rule = Tienes { $count ->
        [one] un intento
       *[other] { $count } intentos
    }.
try-of-five = Intento { $number } de 5
reprint-class-level = { $class } tiene su propio nivel: { $level }
slips-title = Fichas de preguntas
cards-title = Tarjetas de respuesta
cards-fold = Dobla esta parte hacia atrás por la línea
cards-number = tarjeta { $card }
cards-how = Gira la tarjeta hasta que la letra de tu respuesta quede arriba. Luego levántala recta, de cara a la cámara, sin tapar lo negro con los dedos.
key-for-staff = Solo para el profesorado
questions-key = Las preguntas del día: soluciones
questions-edits = Cualquier cambio en las preguntas del banco da otro reparto. Cerrar un día no cambia la pregunta de los demás. Las preguntas elegidas en la página, con la carpeta del centro abierta, salen también al pasar lista y en el informe de la mañana.
card-title = Contraseña del wifi
card-network = Red: <b>{ $ssid }</b>
card-length = Un router con WPA necesita una contraseña de 8 a 63 caracteres, y esta tiene { $count }.
card-scan = O apunta aquí con la cámara del móvil para conectarte.
card-qr = Código QR para conectarse a la red
puzzle-title = Acertijo del wifi
puzzle-title-for = Acertijo del wifi de { $ssid }
puzzle-how = Elige una opción en cada pregunta y escribe su cifra en la casilla de esa pregunta:
puzzles-key = Acertijos del wifi: soluciones
puzzles-router = Ponga cada contraseña en el router el primer día en que vale. Antes de repartir una hoja, compruebe que el código de su esquina es el que figura aquí.
puzzles-edits = Corregir la redacción de una pregunta no suele tener efecto. <b>Las contraseñas cambian</b> si añade, quita o mueve una pregunta o una opción, cambia la correcta, arregla una pregunta omitida o deja iguales dos preguntas u opciones. También si una opción pasa a referirse a otras o deja de hacerlo, como al corregir una errata en «todas las anteriores». Tras cualquiera de estos cambios, una reimpresión con reprint.toml se detiene.
reprint-title = Para volver a imprimirlo
reprint-how = Guarde el banco y el archivo reprint.toml. Dé ambos a la página, o ejecute esta orden junto a ellos. El archivo contiene estos ajustes:
reprint-from = El primer día es el <b>{ $date }</b>.
reprint-secret = El secreto es <b>{ $secret }</b>
reprint-every = Días por acertijo: { $every }. Preguntas en cada uno: { $questions }.
reprint-weekdays = Solo se cuenta de lunes a viernes.
reprint-all-days = Se cuentan todos los días de la semana.
reprint-closed = Días sin clase: { $closed }.
reprint-keep-order = Las opciones conservan el orden del banco.
reprint-hide-options = Las opciones están ocultas.
reprint-level = Las preguntas las genera homeroom. { $level }.
reprint-bank = Preguntas utilizables: { $count }. Repetidas: { $repeated }. Omitidas: { $skipped }. El reparto es <b>{ $code }</b>.
reprint-planned = Proceden de los planes de la escuela. Ejecute esta orden en la carpeta de la escuela:
reprint-topics = Solo se reparten estos temas: { $topics }.

## The circle

text-group = Grupo { $group }
text-nobody = Nadie escribió nada hiriente
text-hurtful = { $writer } escribió algo hiriente sobre { $about }
text-untraced = No se puede señalar a ningún autor, porque alguien salió o cambió de asiento a mitad de la actividad: { $names }
text-hold = Retenga la hoja de { $about }, por el mensaje { $position }
cell-word-none = ninguno
cell-word-left = salió
cell-word-bottom-up = de abajo arriba
cell-word-top-down = de arriba abajo
aside-circle = El círculo { $group } de { $file }
hurt-again = Alumnos que recibieron mensajes hirientes más de una vez
hurt-again-line = { $name }: { $circles }
hurt-again-occasion = { $date }, en el grupo { $group }: { $count } { $count ->
        [one] mensaje
       *[other] mensajes
    }
circle-title = Círculo de mensajes
circle-size = { $count } alumnos
circle-seat = asiento { $seat }
circle-code = código { $code }
ring-label = El círculo visto desde arriba, con los asientos numerados en sentido horario
plan-kicker = Página del docente
plan-title = Grupo { $group }: plano de asientos para { $count }
plan-ring = Visto desde arriba, con todos mirando al centro. Cada flecha va hacia la izquierda del alumno.
plan-steps = Qué hacer
plan-seat = Siente a los alumnos en este orden, mirando al centro, cada uno con el asiento siguiente a su izquierda. Dé a cada uno su propia hoja.
plan-pass = <b>Antes de que nadie escriba,</b> todos pasan la hoja a la izquierda a la vez: el asiento 1 al 2, y el { $last } al 1. Nadie escribe en su propia hoja.
plan-write = Cada alumno escribe en el espacio vacío que esté más abajo, lo dobla hacia atrás y vuelve a pasar. Quien no escribe nada dobla igualmente un espacio.
plan-collect = Cuando el espacio 1 esté lleno, recoja las hojas. <b>Léalas antes que los alumnos.</b>
plan-tally = Rellene la columna { column-hurtful } de la hoja de registro para los { $count } asientos: los números de los espacios que le preocupen, como <b>3 7</b>, o <b>{ cell-word-none }</b>.
plan-left = Si falta alguien, vuelva a imprimir antes de empezar. <b>Si alguien sale, se incorpora o cambia de asiento a mitad de la actividad,</b> escriba <b>{ cell-word-left }</b> en la hoja de registro y no borre ninguna fila. Entonces no se podrá señalar a ningún autor.
child-for = Para { $name }
child-kicker = Palabras amables de tu clase, para guardar
child-pass-first = <b>Primero, pasa esta hoja a quien está a tu izquierda. Nunca escribas en tu propia hoja.</b>
child-how = Escribe algo amable en el espacio vacío que esté más abajo. Dóblalo hacia atrás por la línea de puntos y pasa la hoja a quien está a tu izquierda.
child-start = empieza aquí
follow-up-title = Seguimiento del círculo de mensajes
follow-up-confidential = Confidencial: solo para el docente
follow-up-hold-title = Hojas que retener y alumnos a los que apoyar
follow-up-hold = Retenga { $count } { $count ->
        [one] hoja
       *[other] hojas
    }. Otros pueden haber visto lo escrito, así que busque un momento tranquilo con cada alumno nombrado aquí.
follow-up-positions = Mensajes hirientes, numerados desde arriba
follow-up-kind = Ningún mensaje se marcó como hiriente.
follow-up-all-kind = Ningún mensaje se marcó como hiriente. Cada hoja puede volver a su dueño.
follow-up-caution = Este informe supone que las hojas pasaron de cada asiento al siguiente. Si alguien cambió de asiento o se saltó un turno, estos nombres serán erróneos: <b>compruebe la letra antes de hablar con nadie.</b>
follow-up-bottom-up = Los alumnos escribieron <b>desde el pie de la hoja hacia arriba</b> ({ cell-word-bottom-up }). Así, el mensaje 1 viene de un asiento antes del dueño de la hoja, el 2 de dos asientos antes, y así por todo el círculo.
follow-up-top-down = Los alumnos escribieron <b>desde la parte de arriba de la hoja hacia abajo</b> ({ cell-word-top-down }). Así, el mensaje 1 viene de un asiento después del dueño de la hoja, el 2 de dos asientos después, y así por todo el círculo.
follow-up-ring = Las flechas finas muestran hacia dónde pasaron las hojas. Una gruesa va del asiento del autor al dueño de la hoja.
follow-up-writer = Escrito, al parecer, por
follow-up-working = Cómo se ha deducido
follow-up-check-code = Compruebe que el código de arriba es el de las hojas.
follow-up-check-seats = Compruebe que estos son todos los asientos del plano.
trace-before = Mensaje { $position } para { $about }: { $position } { $position ->
        [one] asiento
       *[other] asientos
    } antes del asiento { $seat }
trace-after = Mensaje { $position } para { $about }: { $position } { $position ->
        [one] asiento
       *[other] asientos
    } después del asiento { $seat }

history-entry = { $when }  { $by }: { $what }  [{ $id }]
history-undone = { $kind } (deshecho)
history-roll = pase de lista
history-office = anotación de secretaría
history-roster = cambio en la lista de alumnos
history-settings = cambio en los ajustes
history-undo = deshace { $id }
history-backup = copia de seguridad
history-questions = plan de preguntas
history-puzzles = plan de acertijos
history-circle = círculo
history-cards = tarjetas de respuesta impresas

topic-adding = Sumar
topic-multiplying = Multiplicar
topic-place-value = Valor posicional
topic-order = Orden
topic-negatives = Negativos
topic-fractions = Fracciones
topic-decimals = Decimales
topic-percentages = Porcentajes
topic-powers = Potencias
topic-equations = Ecuaciones
