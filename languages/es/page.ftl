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
page-lead-actions = Quién se queda después de clase, y una nota para que cada alumno lleve a casa.
page-sheet-after-school = Hoja de refuerzo
page-sheet-notes-home = Notas para casa
page-field-letters = Cartas a las familias
page-field-school = Nombre del centro
page-field-year-start = Primer día de cada curso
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
page-finish-needed = La clase ya ha tenido sus cinco intentos.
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
page-private = Todo se queda en este ordenador. No se envía nada por la red.
page-routines = Rutinas
page-screens = Pantallas
page-routine-roll = Pase de lista
page-routine-wifi = Wifi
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
page-lead-questions = Una pregunta por día lectivo, en diapositivas, papeletas y soluciones.
page-puzzles = Crear acertijos
page-lead-puzzles = Hojas para los alumnos y la lista de contraseñas para el router.
page-wifi = Contraseña de un test
page-lead-wifi = La contraseña que forman las respuestas correctas de un test.
page-circle = Crear hojas
page-lead-circle = Un plano de asientos, una hoja por alumno y el recuento que se rellena después.
page-mark-circle = Marcar las hojas
page-lead-mark-circle = Abra el recuento del círculo e indique qué mensajes de cada hoja son hirientes.
page-messages = Informe de seguimiento
page-lead-messages = Qué hojas retener y quién parece haber escrito cada mensaje hiriente.
page-settings = Ajustes del centro
page-lead-settings = Se guardan en la carpeta del centro, como homeroom.toml.

## The school's folder

page-no-folder = Con la carpeta del centro abierta, ninguna pantalla vuelve a pedir la matrícula. Para empezar, elija una vacía. Todas las pantallas admiten también archivos sueltos.
page-is-open = La carpeta del centro es «{ $name }».
page-is-read-only = La carpeta del centro es «{ $name }». Este navegador no puede escribir en ella, así que al guardar se descarga un archivo para que lo ponga allí. Ábrala de nuevo para leer los cambios.
page-is-example = Este es el centro de ejemplo. Sus alumnos son inventados y no se conserva nada.
page-open = Abrir la carpeta del centro
page-open-other = Abrir otra carpeta
page-open-example = Probar el centro de ejemplo
page-close = Cerrar la carpeta
page-not-set-up = Esta carpeta no tiene homeroom.toml. Elija Ajustes del centro en la primera página para prepararla.
page-needs-roster = Elija la matrícula para preparar esta carpeta.
page-folder-unreadable = No se pudo leer la carpeta. Inténtelo otra vez y dé permiso, o ábrala de nuevo en la primera página.
page-unreadable = No se pudo leer. Si ha cambiado, vuelva a elegir el archivo o su carpeta.
page-unwritable = No se pudo guardar. Ciérrelo en otros programas e inténtelo otra vez, o descárguelo.
page-changed = Este archivo ha cambiado desde que se leyó, o tiene un error, y no se ha reemplazado. Descargue el suyo y compare los dos.
page-exists = La carpeta ya tiene un archivo con este nombre, y no se ha reemplazado. Cambie el nombre de uno.
page-save = Guardar
page-saved = Guardado: { $file }
page-saved-example = Guardado en el ejemplo, hasta cerrar esta página: { $file }
page-saved-download = Descargado. Póngalo en la carpeta del centro, como { $file }
page-downloaded = Descargado: { $file }
page-keep = Guardar estos ajustes para el centro
page-keep-deal = Guardar este reparto para el centro
page-bank-elsewhere = Ponga antes el archivo del banco en la carpeta del centro y elíjalo desde allí.

## Forms

page-input-registers = Registros
page-about-registers = Libros de cálculo, CSV, listas guardadas o la exportación de un cuestionario.
page-input-roster = Matrícula
page-about-roster = A quién se espera: nombres y, si se quiere, clase, ID, alta y baja.
page-input-list = Lista de clase
page-about-list = Un nombre por línea, una matrícula o una lista guardada.
page-input-bank = Banco de preguntas
page-about-bank = Texto, GIFT, XML de Moodle o una tabla. Para reimprimir, añada reprint.toml.
page-input-quiz = Test
page-about-quiz = Texto con sus respuestas, GIFT, XML de Moodle o una tabla.
page-input-tally = Recuento
page-about-tally = El que se creó con las hojas.
page-choose = Elegir o soltar
page-remove = Quitar
page-add = Añadir
page-other-files = Usar otros archivos
page-more-settings = Más ajustes
page-in-force = Ajustes vigentes
page-pair = { $label }: { $value }
page-make = Crear
page-read-again = Volver a leer la carpeta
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
page-field-roster = Matrícula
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
page-field-late-after = En un cuestionario, retraso tras las
page-field-strict = Parar ante cualquier aviso
page-field-mark = Marcas propias del centro
page-field-column = Columnas con otros títulos
page-field-encoding = Codificación
page-field-language = Idioma
page-field-persistent-absence = Absentismo persistente, en %
page-field-severe-absence = Absentismo grave, en %
page-field-min-days = Días antes de juzgar una proporción
page-field-absence-run = Número de faltas seguidas
page-field-repeated-remedial = Días de refuerzo para la alerta
page-field-remedial-window = Entre estos últimos pases de lista
page-field-format = Formato
page-field-level = O un banco de matemáticas listo
page-field-hide-options = Ocultar las opciones
page-field-bank = Banco de preguntas
page-field-deal = Código del reparto
page-field-secret = Secreto
page-field-keep-order = Conservar el orden de las opciones
page-field-every = Días por acertijo
page-field-questions = Preguntas por acertijo
page-field-ssid = Nombre de la red
page-field-absent = Faltan hoy
page-field-shuffle = Barajar los asientos
page-field-max = Máximo de alumnos por círculo
page-field-written = Los alumnos escribieron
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
page-means-right = Bien
page-means-wrong = Mal
page-means-here = Está
page-means-late = Retraso
page-means-absent = Ausente
page-means-excused = Justificada
page-means-n-a = No previsto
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
page-use-as-roster = Usarlo como matrícula
page-result = Resultado
page-read = Archivos leídos: { $count }
page-file = Archivo
page-print = Imprimir
page-download = Descargar { $what }
page-secret = El secreto es { $secret }. Está en reprint.toml: guárdelo para volver a imprimir.
page-sheet-sheets = Hojas
page-sheet-key = Soluciones
page-sheet-slides = Diapositivas
page-sheet-slips = Papeletas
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
page-roll-keys = Teclas: Y bien, N mal, G se rinde, P está sin preguntar, L retraso, A ausente, E justificada, - no previsto. Supr borra y las flechas mueven.
page-tally-keys = Pulse el número de cada mensaje hiriente, contando desde arriba. Teclas: N ninguno, L salió o cambió de asiento a mitad. Supr borra, las flechas mueven y Espacio pulsa.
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
page-left = Salió a mitad
page-unread = Aún sin leer
