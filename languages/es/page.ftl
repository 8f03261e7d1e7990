# Translated by a model from ../en/page.ftl, whose comments apply here.

page-home = Sepa a las nueve quién ha venido y quién necesita ayuda
page-lead-home = Tres rutinas de aula en un solo archivo. No hay nada que instalar, y nada sale del centro.
page-explain-roll = Cada alumno tiene cinco intentos con la pregunta del día. Así sabe quién falta, quién debe practicar en casa y quién necesita ayuda después de clase.
page-explain-wifi = Las respuestas de un breve acertijo forman la contraseña del wifi de los alumnos. Cambia cada dos días.
page-explain-circle = La hoja de cada alumno da la vuelta y recoge palabras amables. Si alguna hiere, su posición indica con quién hablar.
page-set-up = Configurar mi centro
page-files = Trabajar con archivos sueltos
page-lead-files = Para una clase o una tarea, sin carpeta del centro.
page-picker-refused = Este navegador no permite abrir carpetas. Aún puede trabajar con archivos sueltos.
page-folder-empty = Este navegador no puede configurar una carpeta vacía. Use Chrome o Edge, o trabaje con archivos sueltos.
page-undelivered = Este navegador no puede guardar en la carpeta. Cuando termine:
page-today = Hoy
page-roll = Pasar lista
page-pupils = Alumnos
page-reports = Informes
page-section-questions = Preguntas
page-section-wifi = Wifi
page-section-circle = Círculo
page-section-settings = Ajustes
page-actions = Refuerzo y notas para casa
page-sheet-after-school = Hoja de refuerzo
page-sheet-notes-home = Notas para casa
page-field-letters = Cartas a las familias
page-field-school = Nombre del centro
page-field-class-level = Niveles de cada clase
page-field-sheet = Hojas del libro
page-try-again = Reintentar
page-day-before = Día anterior
page-day-after = Día siguiente
page-read-at = Leído a las { $time }
page-refresh = Volver a leer
page-print-morning = Imprimir el informe de la mañana
page-print-after-school = Imprimir la hoja de refuerzo
page-print-notes = Imprimir las notas para casa
page-class-in = { $count } de { $total }
page-class-asking = { $count } de { $total }, aún preguntando
page-class-unread = Hay que corregirla
page-still-asking = Aún preguntando
page-absent-unexplained = Ausentes sin motivo conocido
page-running = { $count } días seguidos
page-running-at-least = { $count } o más días seguidos
page-arrived = Ha llegado
page-change = Cambiar
page-entry-withdrawn = Retirar lo anotado para estos días
page-entry-note-only = Solo una observación
page-entry-dates = Indique un primer día, y un último día que no sea anterior.
page-other-class = Otra clase
page-who-is-away = Quién falta
page-try = Intento { $count }
page-show-class = Mostrar a la clase
page-use-camera = Leer las tarjetas con la cámara
page-stop-camera = Apagar la cámara
page-camera-view = Lo que ve la cámara
page-cards-up = Pida a la clase que levante las tarjetas.
page-read-cards = Leer las tarjetas
page-cards-read = Leídas { $part } de { $total }
page-end-try = Cerrar el intento: aciertos { $right }, fallos { $wrong }
page-card-not-seen = No se ve la tarjeta
page-no-card = No tiene tarjeta
page-tapped = A mano
page-card-of-absent = { $name } consta como ausente, pero alguien está mostrando su tarjeta.
page-still-away = Sigue ausente
page-camera-refused = El navegador no tiene permiso para usar la cámara. Permítalo junto a la dirección de la página, o toque a los alumnos.
page-camera-missing = No funciona ninguna cámara. Conecte una y cierre los programas que la usen, o toque a los alumnos.
page-cards-need-options = Las tarjetas necesitan una pregunta con dos a cuatro opciones, así que hoy toque a los alumnos.
page-cards-not-given = Esta clase aún no tiene tarjetas de respuesta. Imprímalas en Preguntas.
page-cards = Tarjetas de respuesta
page-weeks-questions = Preguntas de la semana
page-back = Volver a la lista
page-tap-away = Toque a quienes faltan.
page-tap-wrong = Toque a quienes han fallado.
page-others-here = { $count } más { $count ->
        [one] está
       *[other] están
    } en clase
page-others-right = { $count } más { $count ->
        [one] ha
       *[other] han
    } acertado
page-nobody-else-here = No ha venido nadie más
page-nobody-else-right = Nadie más ha acertado
page-finish-needed = La clase ya ha tenido todos sus intentos.
page-roll-done = La lista está pasada. Toque a un alumno para corregirla.
page-saved-at = Guardado a las { $time }
page-undo-step = Deshacer
page-finish = Terminar ya
page-finish-who = Siguen intentándolo: { $names }. Quien no ha tenido ningún intento cuenta como presente.
page-finish-stay = Se quedan después de clase
page-finish-unasked = Contarlos como presentes, sin pregunta
page-trying-again = Otro intento
page-still-trying = Sigue intentándolo
page-stays = Refuerzo
page-not-asked = Sin pregunta
page-right-at = Acierta en el intento { $count }
page-stays-after = Se queda a refuerzo, tras { $count } { $count ->
        [one] intento
       *[other] intentos
    }
page-menu-for = Más opciones para { $name }
page-clash = Otra persona también ha cambiado a { $name }.
page-keep-own = Mantener lo mío: { $mark }
page-keep-theirs = Mantener lo suyo: { $mark }
page-find-pupil = Buscar alumno
page-pupils-found = { $count } { $count ->
        [one] alumno
       *[other] alumnos
    }
page-of-days = { $part } de { $count } { $count ->
        [one] día
       *[other] días
    }
page-of-asked = de { $count } { $count ->
        [one] día
       *[other] días
    } con pregunta
page-right-first = A la primera
page-this-year = Este curso
page-flags = Avisos
page-entries = Anotaciones de secretaría
page-no-entries = No hay ninguna.
page-withdraw = Retirar
page-away = Ausencia
page-arrived-late = Llegó tarde
page-letter = Carta a la familia
page-roster-join = Nuevo alumno
page-roster-list = Nueva lista o nuevo curso
page-roster-edit = Cambio de clase, nombre o baja
page-leaves = Causa baja en el centro
page-whole-list = Lista de todos los inscritos a partir de ese día
page-starts-year = Ese día empieza un nuevo curso
page-takes-effect = A partir de este día
page-see-changes = Ver qué cambia
page-no-change = No hay altas, bajas ni cambios de clase o de nombre.
page-change-joined = Altas
page-change-left = Bajas
page-change-moved = Cambios de clase
page-change-renamed = Cambios de nombre
page-fill-in = Indique el día, y la lista o el nombre y la clase del alumno.
page-not-on-roll = Ese día no está en esta clase. Elija otro día.
page-formerly = Antes, { $names }
page-deals-again = Empezar ese día con preguntas y acertijos del wifi nuevos. Los actuales terminan en cuanto se guarde.
page-change-cards-back = Tarjetas de respuesta que hay que recoger
page-change-cards-new = Tarjetas de respuesta que hay que imprimir
page-own-window = Mostrarla en otra ventana
page-copies-differ = Este pase de lista se guardó dos veces, y no coinciden. ¿Cuál es correcto?
page-about-set-up-roster = Una hoja de cálculo con las columnas Nombre y Clase. ID y Teléfono también ayudan. Se copia entera a la carpeta, así que quite lo que sea privado.
page-roster-empty = Todos los de esta lista ya se han ido. Elija la lista de este curso.
page-roster-no-class = Algunos alumnos de esta lista no tienen clase. Añada una columna titulada Clase, rellénela para todos y vuelva a elegir la lista.
page-no-classes = Ninguna clase tiene alumnos este día. Cada alumno de la lista necesita una clase.
page-private = Todo se queda en este ordenador. No se envía nada por la red.
page-routines = Rutinas
page-screens = Pantallas
page-routine-roll = Pase de lista
page-routine-wifi = Acertijo del wifi
page-routine-circle = Círculo de mensajes
page-clear = Borrar todo
page-take-roll = Pasar lista
page-lead-take-roll = Para el tutor: marque su clase y guarde.
page-roll-call = Informe de la mañana
page-lead-roll-call = Para secretaría: quién falta hoy, o el último día con marcas.
page-term = Informe del trimestre
page-lead-term = La asistencia del trimestre, las alertas o el historial de un alumno.
page-register = Crear registros
page-lead-register = Un libro de cálculo por clase para rellenar, o páginas para imprimir.
page-questions = Preguntas diarias
page-lead-questions = Una pregunta por día lectivo, en diapositivas, fichas y soluciones.
page-puzzles = Crear acertijos
page-lead-puzzles = Hojas para los alumnos y la lista de contraseñas para el router.
page-wifi = Contraseña de un test
page-lead-wifi = La contraseña que forman las respuestas correctas de un test.
page-circle = Crear hojas
page-lead-circle = Un plano de asientos, una hoja por alumno y la hoja de registro que se rellena después.
page-mark-circle = Marcar las hojas
page-lead-mark-circle = Abra la hoja de registro del círculo e indique qué mensajes de cada hoja son hirientes.
page-messages = Informe de seguimiento
page-lead-messages = Qué hojas retener y quién parece haber escrito cada mensaje hiriente.
page-settings = Ajustes del centro

## The school's folder

page-no-folder = No hay ninguna carpeta abierta. Abra la del centro en la primera página.
page-is-open = La carpeta del centro es «{ $name }».
page-is-read-only = La carpeta del centro es «{ $name }». Este navegador no puede escribir en ella, así que al guardar se descarga un archivo para que lo ponga allí. Ábrala de nuevo para leer los cambios.
page-is-example = Este es el centro de ejemplo. Sus alumnos son inventados y no se conserva nada.
page-open = Abrir la carpeta del centro
page-open-other = Abrir otra carpeta
page-open-example = Probar el centro de ejemplo
page-close = Cerrar la carpeta
page-not-set-up = Esta carpeta aún no está preparada para un centro.
page-needs-roster = Indique el nombre del centro y una lista de alumnos que se pueda leer.
page-folder-unreadable = No se pudo leer la carpeta. Inténtelo otra vez y dé permiso, o ábrala de nuevo en la primera página.
page-unreadable = No se pudo leer. Si ha cambiado, vuelva a elegir el archivo o su carpeta.
page-unwritable = No se ha podido guardar. Ciérrelo en otros programas y vuelva a intentarlo.
page-year-began = Primer día del curso
page-tap-closed = Toque cada día en que el centro está cerrado.
page-earlier = Antes
page-later = Después
page-about-levels = Hay preguntas de matemáticas ya hechas para cada edad. Más tarde puede usar las suyas, en Preguntas.
page-school-level = Nivel del centro
page-no-question = Sin pregunta diaria
page-as-school = Como el centro
page-settled = Lo que ya se ha decidido
page-about-settled = Si una marca, un encabezado o el mes de un archivo no están claros, se le pregunta una vez y la respuesta queda aquí.
page-ask-month = Mes de { $subject }
page-period = Días
page-period-year = Este curso
page-period-weeks = Las últimas cuatro semanas
page-period-dates = Otras fechas
page-whole-school = Todo el centro
page-too-long = Es demasiado largo para mostrarlo. Descárguelo, o elija menos días o una sola clase.
page-choose-questions = Elegir las preguntas
page-choose-puzzles = Elegir los acertijos
page-dealt-from = Tomarlas de
page-own-bank = Un archivo con mis preguntas
page-about-own-bank = Preguntas escritas con sus respuestas, una hoja de cálculo o una exportación de Moodle. Se copia a la carpeta del centro.
page-needs-bank = Elija un archivo de preguntas que se pueda leer.
page-not-a-bank = Este archivo tiene ajustes, no preguntas.
page-questions-read = { $count } { $count ->
        [one] pregunta leída
       *[other] preguntas leídas
    }
page-use-these = Usar estas
page-replaces-questions = Sustituyen de inmediato a las preguntas actuales. Las diapositivas, fichas y soluciones ya impresas dejarán de coincidir.
page-replaces-puzzles = Sustituyen de inmediato a los acertijos actuales. Las hojas ya impresas darán contraseñas equivocadas.
page-level-changes = { $name } tendrá otras preguntas a partir de ahora. Las que ya estén impresas dejarán de coincidir.
page-no-questions-yet = No hay pregunta diaria, así que el pase de lista solo pregunta quién falta.
page-no-question-today = Hoy no hay pregunta.
page-week-of = Semana del { $date }
page-password-now = Contraseña actual
page-password-next = Próxima contraseña
page-since = Desde el { $date }
page-change-on = Póngala en el router el { $date }
page-puzzle-from = El acertijo que empieza el
page-all-puzzles = Todos
page-last-puzzle = Este es el último acertijo. Elija otros para continuar.
page-new-puzzle = Este día empieza un acertijo nuevo.
page-same-puzzle = La contraseña no cambia.
page-see-puzzle = Ver el acertijo
page-new-circle = Un círculo nuevo
page-untick-away = Desmarque a quien no vaya a participar. Quienes faltan hoy ya están desmarcados.
page-untick-no-roll = Aún no se ha pasado lista hoy, así que desmarque a quien falte.
page-print-circle = Crear hojas para { $count } { $count ->
        [one] alumno
       *[other] alumnos
    }
page-circles-waiting = Pendientes de revisar
page-circles-marked = Revisados
page-forget-circle = ¿Quitar este círculo? Sus hojas ya no se podrán revisar aquí.
page-keep-tally = Guardar en la carpeta del centro
page-who-can-read = Cualquiera que pueda abrir la carpeta del centro podrá leer quién recibió mensajes hirientes y quién parece haberlos escrito. ¿Guardarlo ahí?
page-kept-in-folder = Guardado en la carpeta del centro.
page-back-to-circles = Volver a los círculos
page-with-earlier = Añadir los demás círculos de esta clase
page-sheets-unread = { $count ->
        [one] Falta
       *[other] Faltan
    } { $count } { $count ->
        [one] hoja
       *[other] hojas
    } por leer. Esta es la siguiente.
page-mark-printed = Revisar el círculo que acaba de crear
page-needs-code = Esto es una lista de nombres, no una hoja de registro. En otro orden culparía a quien no es, así que escriba el código que figura en las hojas.
page-code-differs = Estos nombres, en este orden, no son el círculo de ese código. Use su hoja de registro, o ponga los nombres como en su plano de asientos.
page-level-or-bank = Hay un banco ya hecho y otro suyo. Quite uno de los dos.
page-changed = Otra persona acaba de cambiar este archivo, así que no se ha sustituido. Vuelva a intentarlo.
page-save = Guardar
page-saved-download = Descargado. Póngalo en la carpeta del centro, como { $file }
page-downloaded = Descargado: { $file }

## Forms

page-input-registers = Registros
page-about-registers = Libros de cálculo, CSV, listas guardadas o la exportación de un cuestionario.
page-input-roster = Lista de alumnos
page-about-roster = A quién se espera: nombres y, si se quiere, clase, ID, alta y baja.
page-input-list = Lista de clase
page-about-list = Un nombre por línea, la lista de alumnos o un pase de lista guardado.
page-input-bank = Banco de preguntas
page-about-bank = Texto, GIFT, XML de Moodle o una tabla. Para reimprimir, añada reprint.toml.
page-input-quiz = Test
page-about-quiz = Texto con sus respuestas, GIFT, XML de Moodle o una tabla.
page-input-tally = Hoja de registro
page-about-tally = La que se creó con las hojas.
page-choose = Elegir o soltar
page-remove = Quitar
page-add = Añadir
page-more-settings = Más ajustes
page-in-force = Ajustes vigentes
page-pair = { $label }: { $value }
page-make = Crear
page-example = Probar un ejemplo
page-working = Trabajando…
page-cancel = Cancelar
page-unset = Sin indicar
page-meaning = Significado
page-new-mark = Una marca, como R
page-new-column = El título de una columna
page-ask-mark = «{ $subject }» significa
page-ask-column = La columna «{ $subject }» es
page-ask-encoding = Codificación de { $subject }
page-field-text = O pegue texto o celdas
page-field-roster = Lista de alumnos
page-field-on = Día
page-field-from = Primer día
page-field-until = Último día
page-field-class = Solo estas clases
page-field-pupil = Historial de un alumno
page-field-by-class = Una página por clase
page-field-keep-going = Seguir pese a los errores
page-field-details = Estados y observaciones en CSV y texto
page-field-weekdays = Solo de lunes a viernes
page-field-closed = Días sin clase
page-field-assume-class = Clase, si el archivo no la da
page-field-assume-date = Fecha, si el archivo no la da
page-field-month = Mes, si el archivo no lo da
page-field-date-order = Orden de las fechas
page-field-time-zone = Zona horaria
page-field-full-marks = Puntos de un acierto
page-field-late-after = Hora a partir de la cual un intento cuenta como llegada tarde
page-field-strict = Parar ante cualquier aviso
page-field-mark = Marcas propias del centro
page-field-column = Columnas con otros títulos
page-field-encoding = Codificación
page-field-language = Idioma
page-field-persistent-absence = Absentismo persistente, en %
page-field-severe-absence = Absentismo grave, en %
page-field-min-days = Días mínimos para calcular el porcentaje
page-field-absence-run = Número de faltas seguidas
page-field-repeated-remedial = Días de refuerzo para la alerta
page-field-remedial-window = Número de pases de lista que se tienen en cuenta
page-field-format = Formato
page-field-level = O un banco de matemáticas listo
page-field-hide-options = Ocultar las opciones
page-field-secret = Secreto
page-field-keep-order = Conservar el orden de las opciones
page-field-every = Días por acertijo
page-field-questions = Preguntas por acertijo
page-field-ssid = Nombre de la red
page-field-absent = Faltan hoy
page-field-shuffle = Mezclar los asientos
page-field-max = Máximo de alumnos por círculo
page-field-written = Los alumnos escribieron
page-field-code = Código de las hojas
page-field-week = Solo la semana del
page-hint-on = Déjelo vacío para el día habitual.
page-hint-pupil = Un nombre o un ID.
page-hint-class = Una por línea.
page-hint-absent = Uno por línea.
page-hint-closed = Uno por línea, como 2026-10-26..2026-10-30
page-hint-secret = Déjelo vacío para un reparto nuevo.
page-order-dmy = Día, mes, año
page-order-mdy = Mes, día, año
page-order-ymd = Año, mes, día
page-bottom-up = de abajo arriba
page-top-down = de arriba abajo
page-format-text = texto
page-format-json = JSON
page-format-csv = CSV
page-format-xlsx = libro de cálculo
page-format-html = página
page-means-right = Acierto
page-means-wrong = Fallo
page-means-here = Presente
page-means-late = Llegó tarde
page-means-absent = Ausente
page-means-excused = Justificada
page-means-n-a = No se le espera
page-role-first = Nombre de pila
page-role-last = Apellidos
page-role-year = Curso
page-role-score = Puntuación
page-role-joined = Alta
page-role-left = Baja

## Results

page-problems = Hay que corregir esto
page-failed = El programa no respondió. No se ha perdido nada de lo introducido: inténtelo otra vez.
page-warnings = Cosas que revisar: { $count }
page-more = Y { $count } más.
page-use-as-roster = Usarlo como lista de alumnos
page-result = Resultado
page-read = Archivos leídos: { $count }
page-file = Archivo
page-print = Imprimir
page-download = Descargar { $what }
page-secret = El secreto es { $secret }. Está en reprint.toml: guárdelo para volver a imprimir.
page-sheet-sheets = Hojas
page-sheet-key = Soluciones
page-sheet-slides = Diapositivas
page-sheet-slips = Fichas
page-sheet-tally = Hoja de registro
page-sheet-reprint = Ajustes para reimprimir
page-sheet-passwords = Contraseñas, como datos
page-sheet-questions = Preguntas, como datos
page-sheet-registers = Todos los registros
page-sheet-all-registers = Todas las clases

## Marking

page-read-list = Leer la lista
page-which-class = ¿Qué clase?
page-guessed = Es solo el nombre del archivo. Púlselo si es la clase, o escriba la clase abajo.
page-taken = Guardada. Ábrala para corregirla.
page-taken-in = Anotada en { $files }. Corríjala allí.
page-unsettled = Sus marcas de este día tienen un error. Corríjalo antes.
page-other-day = Esta lista no es la de hoy.
page-take-today = Pasar la lista de hoy
page-closed = Este día no hay clase.
page-roll-keys = Teclas: Y acierto, N fallo, G se rinde, P presente (sin pregunta), L llegó tarde, A ausente, E justificada, - no se le esperaba. Supr borra y las flechas mueven.
page-tally-keys = Pulse el número de cada mensaje hiriente, contando desde arriba. Teclas: N ninguno, L salió o cambió de asiento a mitad de la actividad. Supr borra, las flechas mueven y Espacio pulsa.
page-note-for = Observaciones sobre { $name }
page-undo = Borrar
page-ignored = No se ha cambiado nada de { $name }. Para empezar de nuevo esa fila, bórrela.
page-unsaved = Aún sin guardar.
page-discard = Hay marcas sin guardar. ¿Descartarlas?
page-download-marks = Descargar las marcas
page-see-report = Ver el informe
page-another = Marcar otra
page-start-marking = Empezar a marcar
page-circle-head = Grupo { $group } · alumnos: { $count } · código { $code }
page-none = Ninguno
page-left = Salió a mitad de la actividad
page-unread = Aún sin leer
