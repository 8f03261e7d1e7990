# Translated by a model from ../en/page.ftl, whose comments apply here.

page-home = Sepa a las nueve quién ha venido y quién necesita ayuda
page-explain-roll = Cada alumno tiene cinco intentos con la pregunta del día. Así sabe quién falta, quién debe practicar en casa y quién necesita ayuda después de clase.
page-explain-wifi = Las respuestas de un breve acertijo forman la contraseña del wifi de los alumnos. Cambia cada dos días.
page-explain-circle = La hoja de cada alumno da la vuelta y recoge palabras amables. Si alguna hiere, su posición indica con quién hablar.
page-set-up = Configurar mi centro
page-save-copy = Guardar una copia
page-today = Hoy
page-about-who = Su nombre acompaña a todo lo que anote. Este ordenador lo recuerda.
page-who = ¿Quién lo está usando?
page-roll = Pasar lista
page-pupils = Alumnos
page-reports = Informes
page-history = Historial
page-backup-added = Anotaciones añadidas: { $count }.
page-backup-files = Marque los archivos que faltan y que quiera añadir también.
page-backup-has = Anotaciones que faltan en la escuela: { $count }. No se sustituye nada.
page-backup-add = Añadir desde una copia
page-backup-save = Guardar una copia
page-backup-none = Aún no se ha guardado ninguna copia de seguridad.
page-backup-old = La última copia de seguridad es de hace { $count } días.
page-about-backups = Una copia es toda la carpeta en un zip. Guarde una cada semana, en otra unidad, y protéjala igual que la carpeta.
page-backups = Copias de seguridad
page-in-table = En una tabla de la carpeta office
page-undone = Deshecho
page-told-backup = Copia de seguridad
page-told-undo = Deshacer
page-told-puzzles = Plan de acertijos
page-told-questions = Plan de preguntas
page-told-settings = Ajustes
page-told-roster = Lista de alumnos
page-told-office = Anotación de secretaría
page-told-roll = Lista
page-told-circle = Círculo
page-told-cards = Tarjetas de respuesta impresas
page-section-questions = Preguntas
page-section-wifi = Wifi
page-section-circle = Círculo
page-section-settings = Ajustes
page-actions = Refuerzo y notas para casa
page-sheet-after-school = Hoja de refuerzo
page-sheet-notes-home = Notas para casa
page-field-letters = Cartas a las familias
page-field-school = Nombre del centro
page-try-again = Reintentar
page-try-routine = Verlo en el ejemplo
page-print-morning = Imprimir el informe de la mañana
page-print-after-school = Imprimir la hoja de refuerzo
page-print-notes = Imprimir las notas para casa
page-class-in = { $count } de { $total } presentes
page-class-asking = { $count } de { $total }, aún preguntando
page-class-unread = Hay que corregirla
page-class-in-dispute = Dos marcas difieren
page-running = { $count } días seguidos
page-running-at-least = { $count } o más días seguidos
page-arrived = Ha llegado
page-change = Cambiar
page-other-class = Otra clase
page-who-is-away = Quién falta
page-try = Intento { $count }
page-show-class = Mostrar a la clase
page-show-link = Mostrar su enlace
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
page-nobody-flagged = Nadie tiene avisos ni está en observación.
page-finish-needed = La clase ya ha tenido todos sus intentos.
page-roll-done = La lista está pasada. Toque a un alumno para corregirla.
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
page-this-device = este dispositivo
page-flags = Avisos
page-entries = Anotaciones de secretaría
page-no-entries = No hay ninguna.
page-away = Ausencia
page-sign-out = Registrar salida
page-arrived-late = Llegó tarde
page-arrived-at = Llegó a las { $time }
page-letter = Carta a la familia
page-roster-join = Nuevo alumno
page-roster-list = Nueva lista o nuevo curso
page-leaves = Causa baja en el centro
page-whole-list = Lista de todos los inscritos a partir de ese día
page-starts-year = Ese día empieza un nuevo curso
page-takes-effect = A partir de este día
page-last-day = Hasta, si hay un último día
page-see-changes = Ver qué cambia
page-no-change = No hay altas, bajas ni cambios de clase o de nombre.
page-change-joined = Altas
page-change-left = Bajas
page-change-moved = Cambios de clase
page-change-renamed = Cambios de nombre
page-fill-in = Indique el día, y la lista o el nombre y la clase del alumno.
page-formerly = Antes, { $names }
page-own-window = Mostrarla en otra ventana
page-copies-differ = Este pase de lista se guardó dos veces, y no coinciden. ¿Cuál es correcto?
page-about-set-up-roster = Una lista de nombres, con una columna Clase si hay varias. ID y Teléfono también ayudan. Las demás columnas se omiten.
page-roster-edit = Editar, cambiar de clase o dar de baja
page-no-classes = Ninguna clase tiene alumnos este día. Cada alumno de la lista necesita una clase.
page-screens = Pantallas
page-routine-roll = Pase de lista
page-routine-wifi = Acertijo del wifi
page-routine-circle = Círculo de mensajes
page-roll-call = Informe de la mañana
page-term = Informe del trimestre
page-register = Crear registros
page-questions = Preguntas diarias
page-mark-circle = Marcar las hojas
page-lead-files = Vea archivos que ya tiene. No se guarda nada, y los archivos no cambian.
page-lead-home = Tres rutinas de aula y un solo registro, que no sale de su centro.
page-settings = Ajustes del centro

## The school's folder

page-is-example = Este es el centro de ejemplo. Sus alumnos son inventados y no se conserva nada.
page-open = Abrir la carpeta del centro
page-open-other = Abrir otra carpeta
page-open-example = Probar el centro de ejemplo
page-open-these = Abrirlos
page-needs-roster = Indique el nombre del centro y una lista de alumnos que se pueda leer.
page-folder-unreadable = No se pudo leer la carpeta. Inténtelo otra vez y dé permiso, o ábrala de nuevo en la primera página.
page-folder-empty = Esta no es la carpeta de un centro, y este navegador no puede crearla. Use Chrome o Edge, o bien homeroom serve.
page-unreadable = No se pudo leer. Si ha cambiado, vuelva a elegir el archivo o su carpeta.
page-unwritable = No se ha podido guardar. Ciérrelo en otros programas y vuelva a intentarlo.
page-year-began = Primer día del curso
page-remove-year = Los informes juntarían este curso con el anterior. ¿Quitarlo?
page-remove-device = ¿Quitar el dispositivo de { $name }? Perderá el acceso de inmediato.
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
page-period-dates = Otras fechas
page-period-four-weeks = Las últimas cuatro semanas
page-export-marks = Exportar marcas
page-whole-school = Todo el centro
page-too-long = Es demasiado largo para mostrarlo. Descárguelo, o elija menos días o una sola clase.
page-too-easy = { $class } acierta últimamente el { $percent }% a la primera.
page-too-hard = { $class } acierta últimamente solo el { $percent }% a la primera.
page-too-large = Estos archivos son demasiado grandes. Elija menos cada vez.
page-choose-questions = Elegir las preguntas
page-choose-puzzles = Elegir los acertijos
page-choose-day = Elegir un día
page-dealt-from = Tomarlas de
page-ends-own = Esto sustituye también los planes propios de { $names }.
page-no-plan = Nada estos días
page-all-topics = Todos los temas
page-topic = Tema
page-own-bank = Un archivo con mis preguntas
page-about-own-bank = Preguntas escritas con sus respuestas, una hoja de cálculo o una exportación de Moodle. Se guardan tal como se leen ahora.
page-needs-bank = Elija un archivo de preguntas que se pueda leer.
page-questions-read = { $count } { $count ->
        [one] pregunta leída
       *[other] preguntas leídas
    }
page-use-these = Usar estas
page-replaces-questions = Los días anteriores y las listas ya pasadas conservan sus preguntas. Lo impreso para estos días dejará de coincidir.
page-replaces-puzzles = Empiezan, como pronto, tras el acertijo actual. Las hojas posteriores ya impresas darán contraseñas equivocadas.
page-no-questions-yet = No hay pregunta diaria, así que el pase de lista solo pregunta quién falta.
page-no-names = Sin nombres
page-week-of = Semana del { $date }
page-password-now = Contraseña actual
page-password-next = Próxima contraseña
page-since = Desde el { $date }
page-change-on = Póngala en el router el { $date }
page-change-cards = Quien llega o cambia de clase necesita otra tarjeta de respuesta, si la clase las usa.
page-puzzle-from = El acertijo que empieza el
page-all-puzzles = Todos
page-all-from = Todos como los tiene { $from }
page-last-puzzle = Este es el último acertijo. Elija otros para continuar.
page-new-puzzle = Este día empieza un acertijo nuevo.
page-same-puzzle = La contraseña no cambia.
page-same-child = Es el mismo alumno que { $name }
page-see-puzzle = Ver el acertijo
page-new-circle = Un círculo nuevo
page-untick-away = Desmarque a quien no vaya a participar. Quienes faltan hoy ya están desmarcados.
page-untick-no-roll = Aún no se ha pasado lista hoy, así que desmarque a quien falte.
page-print-circle = Crear hojas para { $count } { $count ->
        [one] alumno
       *[other] alumnos
    }
page-print-no-names = Imprimir sin nombres
page-circles-waiting = Pendientes de revisar
page-circles-marked = Revisados
page-keep-tally = Guardar en la carpeta del centro
page-who-name = Su nombre
page-who-role = Usted es
page-who-office = Secretaría
page-who-tutor = Tutor o tutora de { $name }
page-who-needed = Escriba su nombre.
page-who-can-read = Secretaría, los tutores de esta clase y cualquiera que pueda abrir la carpeta del centro podrán leer quién recibió mensajes hirientes y quién parece haberlos escrito. Quitarlo después lo oculta, pero no lo borra. ¿Guardarlo?
page-back-to-circles = Volver a los círculos
page-with-earlier = Añadir los demás círculos de esta clase
page-sheets-unread = { $count ->
        [one] Falta
       *[other] Faltan
    } { $count } { $count ->
        [one] hoja
       *[other] hojas
    } por leer. Esta es la siguiente.
page-mark-pupil = Marcar
page-needs-help = Necesita ayuda
page-changed = Otra persona acaba de cambiar este archivo, así que no se ha sustituido. Vuelva a intentarlo.
page-save = Guardar

## Forms

page-input-roster = Lista de alumnos
page-input-bank = Banco de preguntas
page-input-files = Registros, listas, cuestionarios, recuentos o una copia de seguridad
page-about-join = Este enlace permite que este dispositivo use el homeroom del centro. Sirve una sola vez.
page-about-link = Escanéelo con la cámara del dispositivo, o escriba la dirección. Sirve una vez, durante diez minutos.
page-choose = Elegir o soltar
page-remove = Quitar
page-more-settings = Más ajustes
page-more-screens = Más
page-in-tab = Este centro está solo en esta pestaña, y no se guarda.
page-working = Trabajando…
page-cancel = Cancelar
page-unset = Sin indicar
page-ask-mark = «{ $subject }» significa
page-ask-column = La columna «{ $subject }» es
page-ask-encoding = Codificación de { $subject }
page-ask-date-order = Orden de las fechas de { $subject }
page-field-text = O pegue texto o celdas
page-field-on = Día
page-field-from = Primer día
page-field-until = Último día
page-field-weekdays = Solo de lunes a viernes
page-field-closed = Días sin clase
page-field-time-zone = Zona horaria
page-field-full-marks = Puntos de un acierto
page-field-late-after = Hora a partir de la cual un intento cuenta como llegada tarde
page-field-language = Idioma
page-field-persistent-absence = Absentismo persistente, en %
page-field-severe-absence = Absentismo grave, en %
page-field-min-days = Días mínimos para calcular el porcentaje
page-field-absence-run = Número de faltas seguidas
page-field-repeated-remedial = Días de refuerzo para la alerta
page-field-remedial-window = Número de pases de lista que se tienen en cuenta
page-field-hide-options = Ocultar las opciones
page-field-every = Días por acertijo
page-field-ssid = Nombre de la red
page-field-shuffle = Mezclar los asientos
page-field-written = Los alumnos escribieron
page-field-letters-language = Idioma de las cartas y las fichas
page-order-dmy = Día, mes, año
page-order-mdy = Mes, día, año
page-order-ymd = Año, mes, día
page-bottom-up = de abajo arriba
page-top-down = de arriba abajo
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

## Results

page-failed = El programa no respondió. No se ha perdido nada de lo introducido: inténtelo otra vez.
page-warnings = Cosas que revisar: { $count }
page-more = Y { $count } más.
page-use-version = Usar esta
page-result = Resultado
page-print = Imprimir
page-download = Descargar { $what }
page-sheet-sheets = Hojas
page-sheet-key = Soluciones
page-sheet-slides = Diapositivas
page-sheet-slips = Fichas
page-sheet-all-registers = Todas las clases

## Marking

page-read-pasted = Leerlo
page-read-folder = Leer la carpeta de un centro
page-which-class = ¿Qué clase?
page-unsettled = Sus marcas de este día tienen un error. Corríjalo antes.
page-take-today = Pasar la lista de hoy
page-take-back = Retirar este paso
page-closed = Este día no hay clase.
page-undo = Borrar
page-unsaved = Aún sin guardar.
page-discard = Hay marcas sin guardar. ¿Descartarlas?
page-see-report = Ver el informe
page-circle-head = Grupo { $group } · alumnos: { $count } · código { $code }
page-none = Ninguno
page-left = Salió a mitad de la actividad
page-unread = Aún sin leer
page-a-tutor = Un tutor
page-act-excused = Justificada
page-act-late = Llegó tarde
page-act-here = Presente
page-act-n-a = No se le espera
page-act-off-site = De excursión o fuera del centro
page-act-out = Ha salido
page-act-back = Ha vuelto
page-act-note = Solo una observación
page-act-contacted = Llamada a casa
page-act-came = Vino al refuerzo
page-act-missed = Faltó al refuerzo
page-add-device = Añadir un dispositivo
page-another-child = Es otro alumno
page-out-since = Fuera desde las { $time }
page-out-of-date = Puede no estar al día
page-bad-date = Esa fecha no existe. Revise el día, el mes y el año.
page-came-so-far = Han venido: { $count }
page-camera = Cámara
page-classes-in = { $count } de { $total } recibidas
page-close-dialog = Cerrar
page-close = Cerrar el centro
page-column-left-out = No se usa
page-column-read = Se lee tal cual
page-columns-taken = Cómo se ha entendido cada columna
page-correct-mark = Corregir la marca
page-device-link = Enlace del dispositivo
page-device-name = De quién es
page-device-role = Lo usa
page-devices = Dispositivos
page-dismiss = Descartar
page-dismiss-sure = Lo que dijera esta línea quedará fuera de los informes. ¿Descartarla?
page-fingerprint = Si el navegador avisa del certificado, compruebe que su huella SHA-256 es { $fingerprint }
page-go-on-as = Seguir como { $name }
page-higher-level = Elegir un nivel más alto
page-lower-level = Elegir un nivel más bajo
page-plan-week = Dedicarle una semana
page-undelivered = Lo que ha anotado está solo en esta pestaña. Guarde una copia y pida a Secretaría que la añada en Historial.
page-join = Usar este dispositivo
page-joins = Se incorpora el { $date }
page-left-on = Baja el { $date }
page-kind = Qué es
page-kind-list = Una lista de alumnos
page-kind-register = Un registro
page-kind-tally = El recuento de un círculo
page-kind-quiz = Un cuestionario
page-kind-counted = Texto con recuentos
page-kind-backup = Una copia de seguridad
page-lack-cards = Alumnos que aún no tienen tarjeta: { $count }.
page-give-cards = Asignarles un número
page-link-is-local = Este enlace solo sirve en este ordenador, una vez, durante diez minutos. Para otros dispositivos, inicie homeroom con --listen.
page-one-pupil = Un alumno
page-only-in-tab = Estas marcas están solo en esta pestaña.
page-only-some = Solo algunos alumnos
page-pasted = Texto pegado
page-saved = Guardado
page-step-waits = Un paso de una lista aún no se ha guardado.
page-waiting-network = Aún sin guardar. Espera en este dispositivo hasta que vuelva la red.
page-tick-list = Marcar quién ha venido
page-unsettled-ask = Sus marcas de este día tienen un error. Pida a Secretaría que lo corrija.
page-version-in-place = En uso ahora
page-versions-differ = Hay versiones distintas de { $file }. Estas son las líneas que cambian. ¿Cuál es la correcta?
page-files = Abrir archivos
page-history-latest = Los últimos { $count } días y los cambios de todo el centro
page-tally-keys = Pulse el número de cada mensaje hiriente, contando desde arriba. Teclas: del 1 al 0, con Mayús para diez más; N ninguno; L salió o cambió de asiento a mitad de la actividad. Supr borra y las flechas mueven.
page-picker-refused = Este navegador no puede guardar en carpetas. Aun así puede leer una y guardar una copia.
page-private = Nada se envía fuera de su centro.
page-forget-circle = ¿Quitar este círculo? Dejará de verse aquí, pero seguirá en la carpeta del centro.
