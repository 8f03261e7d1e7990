# Translated by a model from ../en/problems.ftl, whose comments apply here.

level-error = error
level-warning = aviso
level-note = nota
level-help = ayuda
fault-line = { $what }; { $remedy }
fault-more = y { $count } más
fault-repeats = { $what } ({ $count } veces; también en { $places })
more-errors = y { $count } { $count ->
        [one] error
       *[other] errores
    } más
list-separator = { ", " }

## Files

file-empty = la entrada está vacía
    .help = compruebe que es la correcta y que se guardó
file-unreadable = no se puede leer: { $reason }
    .help = compruebe su nombre y sus permisos
file-not-given = hace falta, pero no está o no se pudo abrir
    .help = añádalo, o ciérrelo en otros programas, y vuelva a intentarlo
file-encoding = esta línea no es texto { $encoding }
    .help = guarde el archivo como UTF-8, o indique su codificación: suele ser windows-1252 en Europa occidental y América, gbk o big5 en chino, euc-kr en coreano
file-long-line = esta línea o celda supera el límite de { $most } MiB
    .help = compruebe que es el archivo correcto
file-word = es un documento de Word o similar
    .help = guárdelo como texto sin formato, o pegue su texto o su tabla en una hoja de cálculo
file-pdf = es un PDF
    .help = use la hoja de cálculo o el texto del que salió
file-json = es un archivo JSON
    .help = expórtelo de nuevo como hoja de cálculo, CSV o texto
file-page = es una página web, para leer o imprimir
    .help = { file-pdf.help }
file-nul = esta línea tiene bytes NUL, así que el archivo está dañado
    .help = recupere una copia entera, o guárdelo como UTF-8
file-copy-differs = parece una copia de { $own }, pero es distinta y no se lee
    .help = pase a { $own } los cambios que tenga, y después sáquela de la carpeta
workbook-misnamed = tiene nombre de libro de cálculo, pero no lo es
    .help = ábralo en un programa de hojas de cálculo y guárdelo como .xlsx, o cámbiele la extensión a .csv si es texto
workbook-kind = este tipo de libro no se lee
    .help = guárdelo como .xlsx, .ods o .csv
workbook-password = este libro tiene contraseña
    .help = guarde una copia sin contraseña
workbook-protected = este libro está protegido o tiene contraseña
    .help = ábralo en un programa de hojas de cálculo y guárdelo como .xlsx sin contraseña
workbook-damaged = no se puede leer: está dañado o es de un tipo desconocido
    .help = ábralo en el programa que lo creó y guárdelo de nuevo
workbook-large = el libro supera el límite de 3 millones de celdas, o 256 MiB descomprimido
    .help = borre las celdas sueltas muy a la derecha, divídalo o guárdelo como CSV

## Tables

table-no-header = ninguna de las 20 primeras filas es un encabezado con { $needs }
    .help = añada ese encabezado, o indique cómo se llaman las columnas
table-near-header = no hay encabezado; lo más parecido es { $row }, que tiene { $found } pero carece de { $lacks }
    .help = corrija esa fila, o indique cómo se llaman las columnas
table-sheet-skipped = se omite esta hoja: ninguna de las 20 primeras filas es un encabezado con { $needs }
    .help = añada el encabezado si debe leerse, u ocúltela si no
table-sheet-nameless = esta hoja no tiene el nombre de ningún alumno y se omite
    .help = escriba los nombres si debe leerse, u ocúltela si no
table-sheets-unchosen = ninguna hoja de este libro está entre las elegidas, así que se omite
    .help = nombre también su hoja si debe leerse
table-sheet-unknown = ninguna hoja se llama { $sheet }
    .help = escríbalo como en su pestaña
table-other-separator = { $cell } es una fila entera en una sola celda, porque usa otro separador que las demás
    .help = separe sus celdas igual que las del encabezado
table-empty = la tabla está vacía bajo su encabezado
    .help = { file-empty.help }
table-wide = esta fila supera el límite de 1024 columnas con datos
    .help = divida la tabla
table-stray = { $cell } queda más allá de la última columna del encabezado
    .help = muévalo, dé un título a su columna, o ponga entre comillas la celda que contenga el separador
table-row-skipped = la fila con { $cell } no es parte de la tabla, y se omite
    .help = bórrela si sobra, o corríjala si debe contar
table-row-hidden = esta fila está oculta, y se lee igualmente
    .help = bórrela si no debe contar
table-cut-short = esta última fila es más corta que las demás y no tiene fin de línea, así que el archivo puede estar cortado
    .help = compruebe que se guardó o copió entero
table-partly-filled = { $header } está vacío en esta fila, pero no en otras
    .help = rellénelo en todas las filas
table-dates-down = esta tabla tiene las fechas en las filas y los nombres en las columnas
    .help = cópiela y péguela transpuesta, para que cada alumno tenga una fila
table-unheaded = la columna { $column } no tiene encabezado y no se lee
    .help = póngale un encabezado si debe contar
table-sheet-at-fault = solo esta hoja tiene errores
    .help = si no es un registro, ocúltela o indique qué hojas se leen
quote-unclosed = unas comillas abiertas en esta línea no se cierran
    .help = ciérrelas o quítelas
quote-runs-on = unas comillas abiertas en esta línea siguen hasta la línea { $line }
    .help = { quote-unclosed.help }
quote-swallows = unas comillas abiertas en esta línea abarcan lo que parecen filas enteras, hasta la línea { $line }
    .help = si son filas, quite las comillas
cell-error = esta celda contiene el error { $cell }
    .help = corrija su fórmula, o escriba el valor
cell-no-value = esta celda tiene una fórmula que nunca se calculó
    .help = abra el libro en una hoja de cálculo y guárdelo de nuevo
header-gap = las columnas numeradas se saltan el { $number }
    .help = numérelas desde 1, sin saltos
header-rivals = tanto { $one } como { $other } podrían ser la columna { $role }
    .help = cambie el nombre de una, o indique cuál es
header-unused = ninguna columna se titula { $header }
    .help = escríbalo como en el encabezado
header-role = { $role } no es una función de columna
    .help = use una de estas: { $roles }

## Dates

date-unknown = { $text } no es una fecha
    .help = escríbala como 2026-09-14
date-too-early = { $text } es anterior a 1950; probablemente es un número con formato de fecha
    .help = escriba la fecha así: 2026-09-14
date-two-orders = { $month } empieza por el mes, pero { $day }, en { $place }, empieza por el día
    .help = escriba las fechas de un solo modo, mejor como 2026-09-14
date-against-order = { $text } no es una fecha en el orden indicado
    .help = corrija la fecha o el orden
date-either-order = { $text } puede empezar por el día o por el mes
    .help = indique qué va primero
date-year-first = { $text } y las demás fechas abarcan varios años, salvo que el año vaya primero
    .help = { date-either-order.help }
date-no-month = nada indica el mes y el año de { $text }
    .help = escríbalos sobre el encabezado o en el nombre del archivo, como septiembre 2026, o indique el mes
date-month-taken = el mes se toma de { $text }
    .help = si no es así, escriba el mes y el año sobre el encabezado, como septiembre 2026
date-span = el último día, { $until }, es anterior al primero, { $from }
    .help = corrija uno de los dos

## Pupils

needs-name = Nombre, o Nombre y Apellidos
pupil-no-name = esta fila no tiene nombre
    .help = escriba el nombre, o borre la fila
pupil-too-long = esta celda supera el límite de { $most } caracteres para un nombre, una clase, un ID o una dirección
    .help = acórtela
pupil-id-rounded = el ID { $cell } es un número largo que la hoja de cálculo ha redondeado, así que no distingue a los alumnos
    .help = exporte de nuevo el archivo y dé formato de texto a la columna de ID antes de guardarlo
pupil-ids-number-rows = el ID cambia en cada fila mientras los nombres se repiten, así que numera las filas y se ignora
    .help = si hay alumnos con el mismo nombre, dé a cada uno un ID fijo
pupil-total = { $name } no es un alumno
    .help = borre la fila, o póngala al final
pupil-not-one = la fila con { $name } no es de un alumno, y se omite
    .help = si lo es, escriba el nombre completo
pupil-role = { $name } tiene el rol { $role }, y se omite
    .help = si es un alumno, póngale el rol student
pupil-legend = esta fila empieza una leyenda, y se omite con todo lo que sigue, hasta la fila { $line }
    .help = si alguna es de un alumno, súbala por encima de la leyenda
pupil-half-name = la única columna de nombre es { $header }, así que no se distingue a quienes lo comparten
    .help = añada el resto del nombre, o indique en qué columna está
class-groups = { $groups } enumera varios grupos, y se toma { $class } como clase
    .help = si no es así, escriba solo la clase
class-groups-unclear = { $groups } parece enumerar varios grupos, y se toma como el nombre de una clase
    .help = escriba solo la clase
class-years = la clase { $class } figura con { $one } y con { $other } en la columna { $header }, y se cuenta como una sola
    .help = si son dos clases, indique que esa columna es el curso
roster-left-early = la baja de { $name } es anterior a su alta
    .help = corrija el alta o la baja
roster-twice = { $name } no se distingue del alumno de { $place }
    .help = si son dos, dé a cada uno su ID; si no, borre una fila
roster-changed = altas: { $joined }; bajas: { $left }; cambios de clase: { $moved }; cambios de nombre: { $renamed }
    .help = revise la nueva lista de alumnos y póngala en lugar de la anterior
roster-list-empty = la lista nueva no tiene a nadie inscrito el { $day }
    .help = use una lista de todos los alumnos, no solo de los que cambian
roster-columns-left-out = estas columnas pueden ser privadas y se omiten: { $columns }
    .help = para conservar una, añádala antes a la lista de alumnos con el mismo encabezado
roster-joiner-no-class = { $name } es un alta y no tiene clase
    .help = rellene su Clase
roster-class-leaves = todos los alumnos de { $class } causarían baja
    .help = si no se han ido, use una lista de todo el centro
roster-id-reused = { $name } tiene { $id }, que era de { $former }, y puede ser otra persona
    .help = si es la misma, ponga el nombre antiguo en una columna Nombre anterior; si no, dele otro ID
roster-namesakes = varios alumnos se llaman { $name } y nada indica quién es quién
    .help = dé a cada uno un ID o un correo, en la lista de alumnos y en la nueva
roster-new-id = { $name } cuenta como alta, porque quien figura en la lista de alumnos tiene el ID { $id } y causa baja
    .help = si son la misma persona, ponga el mismo ID en ambas listas
roster-other-card = { $cell } no es el número de una tarjeta de respuesta, del 1 al { $most }
    .help = si la columna es de otras tarjetas, cámbiele el encabezado
roster-cards-out = { $class } tiene más de { $most } alumnos, así que algunos no tienen tarjeta de respuesta
    .help = márquelos a mano
cards-none = ningún alumno tiene número en una columna Tarjeta
    .help = dé uno a cada alumno con `homeroom make roster`
cards-lacking = estos alumnos no tienen número en la columna Tarjeta, así que no tienen tarjeta: { $names }
    .help = dé uno a cada uno con `homeroom make roster`
cards-shared = { $name } tiene la misma tarjeta que { $other }, en la misma clase
    .help = dé una a cada uno con `homeroom make roster`
card-twice = la tarjeta { $card } se ve dos veces, y se omite
    .help = compruebe que cada alumno tiene su propia tarjeta y haga otra foto
card-tilted = la tarjeta { $card } está inclinada entre dos respuestas, y se omite
    .help = pida que la sostengan recta y haga otra foto
card-either-way = la tarjeta { $card } tiene otra letra si la foto está en espejo, y nada indica si lo está
    .help = haga una foto en la que salgan también otras tarjetas
photo-other = esto no es una imagen JPEG ni PNG
    .help = guarde la foto como JPEG
photo-damaged = esta imagen está dañada o incompleta
    .help = vuelva a copiarla de la cámara
photo-large = esta imagen tiene más de { $most } megapíxeles
    .help = guárdela con un tamaño menor
roster-nobody = no hay nadie matriculado del { $from } al { $until }
    .help = compruebe las altas y las bajas
roster-key-copied = { $name } tiene la clave { $key }, que también tiene { $holder } en { $place }, en los mismos días o con otro nombre
    .help = si la fila se copió para otro alumno, vacíe su clave; si es el mismo, ponga en ambas filas el mismo nombre y días que no se solapen
roster-not-key = { $cell } no es una clave, que son seis consonantes
    .help = recupere la clave que tenía la fila, o déjela vacía si el alumno es nuevo
roster-status-unknown = { $status } en { $header } no es un estado conocido, así que quienes lo tienen cuentan como matriculados
    .help = si se han ido, escriba baja o rellene la fecha de baja
roster-user-disabled = { $name } tiene la cuenta desactivada, y se considera que se ha ido
    .help = si sigue matriculado, escriba true en esa celda
roster-dates-unread = la columna { $header } tiene fechas recientes y no se lee
    .help = si indican altas o bajas, diga que es la columna de joined o de left
roster-phone-rounded = una hoja de cálculo ha redondeado el teléfono { $cell }, que se omite
    .help = vuelva a exportar la lista y dé a la columna formato de texto
roster-renamed = { $former } se llama ahora { $name }
    .help = si es otro alumno, déle otro ID al nuevo
roster-returns = se considera que { $name } es el alumno del mismo nombre que se fue el { $left }
    .help = si es otro, ponga en la fila nueva una clave de seis consonantes cualesquiera
roster-later-row = { $name } se va, pero sigue apuntado en { $class } desde el { $joined }
    .help = para anularlo también, dé una lista sin el alumno para ese día
roster-entered = altas: { $joined }; bajas: { $left }; cambios de clase: { $moved }; cambios de nombre: { $renamed }
    .help = si no es lo que quería, deshaga esta anotación

## Marks

needs-marks = Marcas, Puntuación o una fecha por día
needs-name-and-marks = Nombre y, además, Marcas, Puntuación o una fecha por día
mark-unknown = { $count ->
        [one] esto no es una marca: { $words }
       *[other] estas no son marcas: { $words }
    }
    .help = escriba «y» o «n» por cada intento, o presente, tarde, ausente, justificada o n/a; o indique qué significa cada una (right, wrong, here, late, absent, excused o n/a); las marcas propias de un país se leen si se elige el idioma del centro
mark-unknown-word = { $word } ({ $count ->
        [one] una vez, en { $place }
       *[other] { $count } veces, la primera en { $place }
    })
mark-gap = { $cell } sigue a un intento vacío
    .help = rellene los intentos en orden, sin huecos
mark-mixed = { $cell } dice a la vez que el alumno vino y que faltó
    .help = deje lo que sea cierto
mark-not-expected = con { $cell }, este día tiene una marca y también n/a, que significa que no se esperaba al alumno
    .help = deje vacío el intento no usado, o escriba solo n/a
mark-not-attendance = { $cell } es un acierto o un fallo, pero esta columna es de asistencia
    .help = indique si significa presente o ausente
mark-surplus = se ignoran las marcas tras el primer acierto, o tras la quinta
    .help = quítelas, o corrija las anteriores
mark-here-or-away = aquí nadie tiene un segundo intento, así que { $cell } podría ser una falta, pero se lee como un fallo
    .help = si significa ausente, indíquelo
mark-a-beside-f = { $cell } está en una tabla que también tiene F, donde puede significar «asistió» y no «ausente»
    .help = indique si significa presente (here) o ausente (absent)
mark-column-ignored = la columna { $column } parece de marcas, pero se ignora
    .help = si debe contar, titúlela con una fecha como 2026-09-14, o como Intento 2
mark-twice = { $name } aparece dos veces en un día; la primera, en { $place }
    .help = si son dos alumnos, añada una columna ID; si no, borre una
mark-conflict = { $name } tiene { $here } aquí, pero { $there } en { $place }
    .help = corrija una de las dos, o prescinda del archivo antiguo
mark-ahead-yields = { $name } tenía una falta anotada por adelantado, pero cuenta como en el centro, según { $place }
    .help = corrija lo que esté mal
mark-each-lesson = { $name } aparece dos veces en un día; la primera está en { $place }
    .help = cada día tiene un solo pase de lista: deje una fila por alumno y día, como la de la primera clase
mark-disagreement = { $name } tiene { $here } según { $author }, pero { $there } según { $other } en { $place }, y ninguno vio la marca del otro
    .help = ponga al alumno la marca correcta, y quedará resuelto
mark-by-table = una tabla
log-no-roster = un historial de intentos no muestra quién faltó
    .help = añada la lista de alumnos, para contar las faltas
log-no-date = este intento no tiene fecha
    .help = escríbala
log-no-score = esta fila no tiene puntuación, así que no es un intento
    .help = califíquela, y exporte de nuevo
log-not-score = { $cell } no es una puntuación
    .help = escríbala como 1, 0.5 o 1 / 2
log-no-points = la pregunta no vale ningún punto
    .help = dele un punto, y exporte de nuevo
log-over-full = { $cell } supera la puntuación máxima, que es { $full }
    .help = corrija la puntuación, o indique cuánto vale un acierto
log-part-marks = { $cell } es una puntuación parcial, y toda la que no sea la máxima cuenta como fallo
    .help = configure el cuestionario con cinco intentos de una sola respuesta, sin penalización
log-repeated = esta fila coincide con la fila { $line }, incluso en la hora exacta, y cuenta como otro intento
    .help = bórrela si se envió dos veces
log-unfinished = este intento se empezó y no se terminó, así que solo muestra que el alumno vino ese día
    .help = haga que lo envíe, y exporte de nuevo
log-anonymous = esta fila es anónima
    .help = configure el cuestionario para registrar quién responde; luego escriba quién fue, o borre la fila
log-shared-address = { $name } y { $other } respondieron desde { $email }, y cuentan como dos alumnos
    .help = si son el mismo, corrija el nombre

## Days and classes

day-closed = se excluyen las marcas del { $date }, que no es día lectivo
    .help = si hubo clase, corrija los días del centro
day-not-in-month = hay una marca bajo { $text }, pero el mes no tiene ese día
    .help = mueva la marca, o corrija el mes
day-other-weekday = el encabezado dice { $weekday }, pero esta columna es el { $date }
    .help = corrija los días de la semana, o el mes y el año
day-out-of-order = las columnas del { $one } y del { $other } no siguen el orden de las demás
    .help = revise ambas fechas y sus años
day-two-sessions = { $one } y { $other } son dos sesiones de un día, pero un día tiene un solo pase de lista
    .help = corrija la fecha, o deje una columna por día
day-not-yet = el pase de lista de { $class } solo tiene faltas por ahora, así que cuenta como no hecho
    .help = marque a los alumnos presentes; si es una exportación de faltas, exporte la asistencia de todos
day-mostly-unmarked = { $unmarked } de { $expected } alumnos de { $class } constan como ausentes solo por no tener marca
    .help = compruebe que se terminó de marcar; escriba «ausente» para quien faltó
day-two-classes = el { $date }, { $name } está en el centro en { $within } pero ausente en { $out }
    .help = si cambió de clase, ponga el alta y la baja en la lista de alumnos, o escriba n/a en la clase anterior
day-absences-only = { $unmarked } de { $expected } alumnos de { $class } constan como ausentes solo por no tener marca, y nadie consta como presente
    .help = si solo recoge las faltas y los retrasos, exporte la asistencia de todos
day-counts-once = { $name } tiene marcas en dos clases el { $date }, y el día cuenta en { $class }, como dice la lista
    .help = si no es así, corrija las fechas de alta y de baja en la lista
day-no-roll = ninguna clase tiene pase de lista el { $dates }
    .help = si no hubo clase, añada esos días a los no lectivos; si la hubo, busque los pases de lista
undated-term = este pase de lista no tiene fecha, y el informe del trimestre la necesita
    .help = añada una columna Fecha, ponga una fecha como 2026-09-14 en el nombre del archivo, o indique de qué día es
undated-chosen = este pase de lista no tiene fecha, así que no se puede elegir por fecha
    .help = { undated-term.help }
undated-roster = este pase de lista no tiene fecha, así que la lista de alumnos no dice si se esperaba a { $name }
    .help = { undated-term.help }
none-taken = no se pasó lista, así que el informe está vacío
    .help = compruebe las fechas; la lista cuenta como pasada cuando algún alumno consta en el centro
not-taken = no se pasó lista en { $class }
    .help = pida las marcas de la clase
not-taken-on = no se pasó lista en { $class }: { $dates }
    .help = { not-taken.help }
not-expected-on = no se esperaba a nadie de { $class }: { $dates }
    .help = si no es así, quite n/a de su registro
many-days = { $count } días del { $first } al { $last }
not-heard = no se leyeron marcas de { $classes }, pero pueden estar en un archivo excluido
    .help = corrija ese archivo
report-incomplete = se ha excluido algo, así que el informe puede estar incompleto
    .help = corrija lo que se indica arriba y repita la orden
too-many-calls = estas marcas superan el límite de 500 000 pases de lista, o 20 millones de días de alumno, pasados o no
    .help = dé menos clases o días cada vez
class-unknown = ninguna clase se llama { $class }
    .help = compruebe cómo se escribe
class-copy = tiene casi todos los alumnos de { $other }, pero los nombres de archivo dan dos clases, { $one } y { $two }
    .help = quite la copia, o indique de qué clase son los archivos
counted-mixed = el texto con recuentos se procesa tal cual, y no se puede mezclar con la tabla { $table }
    .help = haga informes separados
roll-other-day = esta fila es de otro día, pero su lista está en la carpeta del { $date }
    .help = corrija la fecha o pase la fila a la lista de ese día
roll-misplaced = esto está en rolls, pero no en una carpeta con nombre de fecha, así que se omite
    .help = ponga cada lista en una carpeta como rolls/2026-09-14
needs-from-and-name = Desde y un Nombre
office-no-from = la anotación de { $name } no tiene primer día
    .help = rellene Desde
office-status = { $cell } no es un estado que pueda dar la secretaría
    .help = escriba «justificado», «tarde», «presente», «n/a» o «anulado», o déjelo vacío para una simple nota
office-nobody = la anotación de secretaría para { $name } no corresponde a ningún alumno inscrito esos días, y no cambia nada
    .help = haga coincidir el nombre, el ID, la clase y las fechas con la lista de alumnos
office-contradicts = la secretaría tiene a { $name } como ausente el { $date }, pero el pase de lista indica que vino, y prevalece
    .help = pregunte al tutor; luego corrija la lista o anule la anotación
office-unseen = secretaría tiene otra anotación sobre { $name } el { $date }, en { $place }; ninguna vio la otra, y vale esta, que es posterior
    .help = si es errónea, anote lo correcto
office-class-yields = esta anotación es para toda la clase, pero el pase de lista tiene a { $name } ausente el { $date }, y prevalece
    .help = si estaba con la clase, anótelo para ese alumno
pupil-not-on-roll = { $name } no está en este pase de lista de { $class }, y queda fuera de ese día
    .help = si se le esperaba, añada una marca; si no, ponga su primer día como fecha de alta en la lista

## Who is who

pupil-stranger = { $name } no está en la lista de alumnos, y se cuenta en { $class }
    .help = haga que el nombre, el ID y la clase coincidan con la lista de alumnos, o añada al alumno a la lista
pupil-other-name = { $name } tiene el ID o el correo de { $known }, en { $place }, y se cuenta como esa persona
    .help = corrija el nombre, el ID o el correo
pupil-two-classes = { $name } tiene marcas en { $one } y en { $two }
    .help = añada una columna Clase a la lista de alumnos, con alta y baja para quien cambió de clase
pupil-counted-twice = { $name } aparece con y sin ID o correo (véase { $place }), y se cuenta como dos alumnos
    .help = ponga su ID en todas las filas, o use una lista de alumnos
pupil-no-class = { $name } no tiene marcas ni clase, y se excluye
    .help = añada una columna Clase a la lista de alumnos
pupil-fits-two = la fila de { $name } encaja con dos alumnos de la lista: { $one } en { $first }, y { $other } en { $second }
    .help = ponga en la fila el ID, el nombre y la clase del que corresponda
pupil-may-have-joined = { $name }, de { $class }, tiene una alerta y ninguna marca en los primeros { $count } días
    .help = si llegó más tarde, ponga su alta en la lista de alumnos, o escriba n/a en esos días
pupil-not-found = ningún alumno tiene el nombre o el ID { $name }
    .help = escríbalo como en el registro
pupil-several = { $name } encaja con varios alumnos: { $pupils }
    .help = dé un ID, o elija la clase

## Folders and settings

folder-empty = la carpeta no tiene marcas
    .help = ponga directamente en ella los archivos .csv, .tsv, .xlsx, .xls, .ods o .txt
folder-within = se omite esta carpeta, con todo su contenido
    .help = indíquela también si debe leerse, o guárdela bajo registers en la carpeta del centro
folder-workbook = este tipo de libro no se lee, y se omite
    .help = { workbook-kind.help }
folder-report = es un informe de homeroom, y se omite
    .help = guarde los informes en otra carpeta
folder-alike = el nombre de esta carpeta empieza como { $own }, y no se lee
    .help = mueva a { $own } lo que deba contar
journal-stray = está en el diario, pero no es ninguna de sus carpetas, y no se lee
    .help = mueva cada archivo a la carpeta de su día, como journal/2026-09-14
journal-damaged = esta línea del diario está dañada
    .help = recupérela de una copia de seguridad o vuelva a anotarla; después descártela deshaciendo { $id }
journal-later = esta anotación se hizo con una versión posterior de homeroom
    .help = use esa versión; o, para prescindir de ella, deshaga { $id }
journal-unreadable = esta parte del diario no se puede leer: { $detail }
    .help = revise sus permisos; o, para prescindir de ella, deshaga { $id }
journal-misplaced = esta anotación va en journal/{ $detail }, y aquí no cuenta
    .help = mueva allí su archivo; o, para prescindir de ella, deshaga { $id }
journal-not-arrived = una anotación aún no ha llegado entera a este archivo
    .help = espere a que la carpeta termine de copiarse; si no llega, vuelva a anotarla y deshaga { $id }
journal-waiting = esta anotación espera a { $detail }, que no ha llegado
    .help = espere a que la carpeta termine de copiarse; si no llega, revise el día y deshaga { $id }
journal-lacks-copy = esta anotación aún no ha llegado a journal/{ $detail }, así que falta en un informe solo de ese mes
    .help = espere a que la carpeta termine de copiarse; si no llega, vuelva a anotarla y deshaga { $id }
journal-key-unknown = esta anotación es sobre la clave { $key }, que no está en la lista, así que ese alumno queda fuera
    .help = espere a que la lista termine de copiarse, o recupere la fila del alumno
journal-no-keys = esta anotación es sobre la clave { $key }, pero la lista no tiene columna de claves
    .help = recupere la lista anterior y dé la nueva como un cambio, con record roster
journal-no-chance = este equipo no da números aleatorios, así que la anotación no puede tener un nombre propio
    .help = pruebe en otro equipo
version-fork = este archivo lo cambiaron { $author } ({ $other }) y { $by } ({ $id }), sin ver el uno el cambio del otro
    .help = deshaga el cambio que falta en el archivo y vuelva a hacerlo
version-half-made = el cambio que anotó { $by } ({ $id }) no está en este archivo
    .help = espere a que el archivo termine de copiarse; si no llega, repita el cambio o deshágalo
record-no-author = una anotación necesita el nombre de su autor, de { $most } caracteres como máximo
    .help = indique quién la anota
record-too-large = esta anotación supera el límite de { $most } MiB
    .help = anótela para menos alumnos o menos días cada vez
record-year = { $date } está demasiado lejos de hoy para ser correcta
    .help = escriba el año completo, como 2026
record-closed = el { $day } ({ $date }) no es día lectivo
    .help = elija otro día, o corrija los días lectivos
record-class-unknown = nadie está matriculado en { $class } en esa fecha
    .help = escriba la clase como en la lista, y revise el día
record-pupil-unknown = ningún alumno matriculado allí en esa fecha tiene el nombre, ID o clave { $name }
    .help = escríbalo como en la lista, y revise la clase y el día
record-pupil-several = { $name } corresponde a varios alumnos: { $pupils }
    .help = indique la clave del que corresponda
record-roll-part = es la primera anotación del pase de lista de { $class }, y no tiene marca para { $names }
    .help = marque a todos, o indique la marca de los demás
record-no-marks = no se ha dado ninguna marca
    .help = dé al menos una, como 102=ny
record-marked-twice = { $name } recibe dos marcas distintas
    .help = deje la correcta
record-surplus = { $cell } continúa tras un acierto, o tras el quinto intento
    .help = corrija la marca
record-nobody = secretaría ya tiene ausente a toda esa clase
    .help = indique a cada alumno al que se refiere la anotación
record-span = una anotación abarca { $most } días como máximo
    .help = revise los años, o anótela por partes
record-note-long = una observación tiene { $most } caracteres como máximo
    .help = acórtela
record-note-empty = la observación está vacía
    .help = escríbala
record-time-unwanted = { $status } no lleva hora
    .help = omita la hora, o póngala en la observación
record-time-needed = { $status } necesita una hora, salvo si es hoy
    .help = indique la hora
record-one-day = { $status } se refiere a un solo día
    .help = anótelo para cada día por separado
record-id-taken = el ID { $id } es el de { $name }
    .help = déle otro a este alumno
record-namesake = en { $class } ya hay alguien que se llama { $name }
    .help = si es el mismo alumno, cámbielo de clase
record-class-new = no hay nadie más en { $class }
    .help = revise cómo está escrita la clase
record-path-outside = { $path } está fuera de la carpeta del centro
    .help = use un archivo que esté dentro
record-set-up = esta carpeta ya contiene los registros de un centro
    .help = ábrala como centro, o elija una carpeta vacía
record-entry-unknown = el diario no tiene ninguna anotación { $id }
    .help = copie el ID del historial
record-undone = { $id } ya está deshecha
    .help = para recuperarla, deshaga la anotación que la deshizo
record-not-in-entry = { $id } no tiene ninguna marca ni estado para { $name }
    .help = revise el alumno, o deshaga toda la anotación
record-not-in-class = un alumno de este paso ya no está en la clase
    .help = repita el paso
record-file-changed = este archivo ha cambiado desde { $id }, así que no se puede deshacer
    .help = deshaga antes los cambios posteriores, o dé una lista nueva
record-undo-set-up = la creación del centro no se puede deshacer
    .help = cambie la lista o los ajustes, o empiece en otra carpeta
record-undo-backup = hacer una copia no cambió nada, así que no hay nada que deshacer
    .help = borre el zip si no lo quiere
record-version-lacking = la versión anterior, { $hash }, no ha llegado entera
    .help = espere a que la carpeta termine de copiarse, o recupérela de una copia de seguridad
record-would-drop = deshacerlo eliminaría a { $name }, que tiene la anotación { $id }
    .help = dé una lista nueva, o deshaga antes las anotaciones de ese alumno
record-changed-meanwhile = otra persona acaba de cambiar este archivo, así que no se ha guardado nada
    .help = vuelva a intentarlo
record-keys-unsaved = la anotación se ha guardado, pero no se han podido poner las claves en la lista
    .help = cierre la lista si está abierta, y no cambie a mano nombres, ID ni clases hasta que las tenga
plan-not-arrived = las preguntas guardadas como { $hash } no han llegado completas
    .help = espere a que termine de copiarse la carpeta, o añádalas desde una copia de seguridad
plan-no-last-day = no hay último día
    .help = indíquelo, o elija un solo día
plan-none = no hay nada planificado para ningún día lectivo del { $from } al { $until }
    .help = elija otros días, o haga un plan
plan-only-own = esos días solo tienen plan { $classes }
    .help = elija una clase
plan-networks-differ = la red tiene otro nombre desde el { $date }
    .help = imprima por separado los días anteriores y los posteriores
plan-ends-own = esto sustituye también los planes propios de { $classes }
    .help = para conservarlos, deshaga esto y nombre las demás clases
plan-gives-way = un plan hecho antes sigue vigente desde el { $date }
    .help = para sustituirlo también, indique un último día o deshágalo
backup-outside = la lista está fuera de la carpeta del centro, así que no está en la copia
    .help = muévala a la carpeta e indíquela en los ajustes
backup-left-out = es otro zip, o está a demasiada profundidad, y queda fuera de la copia
    .help = guarde las copias fuera de la carpeta del centro
backup-large = una copia contiene como máximo { $size } GiB y { $files } archivos
    .help = saque de la carpeta lo que no sean registros del centro
backup-not-one = esto no es una copia de seguridad entera de un centro
    .help = elija un zip creado por la copia de seguridad de homeroom
backup-other-school = esta copia no comparte ningún alumno con la lista, así que es de otro centro
    .help = elija una de este centro
backup-line-damaged = esta línea de la copia no es una anotación entera, y no se añade
    .help = pruebe también con una copia anterior
settings-syntax = esta línea no es un ajuste
    .help = escríbalo como roster = "roster.xlsx", una sola vez, con comillas rectas y con / en las rutas
settings-long = los ajustes superan el límite de 64 KiB
    .help = { file-long-line.help }
settings-two-schools = es la carpeta de un segundo centro
    .help = haga el informe de un centro cada vez
settings-lack = a los ajustes del centro les falta { $setting }
    .help = añádalo a homeroom.toml, o indique el archivo
settings-empty = los ajustes están vacíos, aunque la carpeta tiene una lista de alumnos
    .help = espere a que la carpeta termine de copiarse, o recupere el archivo
settings-no-roster = los ajustes no indican ninguna lista, así que no se lee { $roster }
    .help = añada una línea como roster = "roster.csv"
setting-unknown = { $key } no es un ajuste aquí
    .help = use el nombre largo de una opción de la orden
setting-table = { $table } no es una orden
    .help = use una de estas: { $tables }
setting-list = este ajuste lleva un valor, no una lista
    .help = deje uno
setting-bad = un ajuste tiene un valor que no sirve
    .help = { $reason }
setting-missing = un ajuste necesario está vacío
    .help = rellénelo
setting-conflict = este ajuste no se puede usar junto con otro que está relleno
    .help = vacíe uno de los dos
value-count = escriba un número entero de { $least } a { $most }
value-count-from = escriba un número entero, { $least } o más
value-percent = escriba un porcentaje mayor que 0, hasta 100
value-points = escriba un número mayor que 0
value-date = escriba una fecha como 2026-09-14, o today
value-fixed-date = escriba una fecha como AAAA-MM-DD
value-month = escriba un mes como 2026-09
value-time = escriba una hora como 08:45
value-zone = escriba una zona horaria como Europe/Madrid
value-closed = escriba una fecha como 2026-10-26, o la primera y la última con .. entre ellas
value-mark = escríbalo como R=late; los significados son right, wrong, here, late, absent, excused y n/a
value-class-level = escriba una clase y su nivel, como 7A=primary; los niveles son primary, middle y upper
value-column = escríbalo como name=Alumno
value-encoding = use una etiqueta como windows-1252, gbk, big5, euc-kr o utf-16le
value-one-of = use uno de estos: { $values }
value-other = cámbielo e inténtelo otra vez
term-window = nadie puede tener refuerzo { $remedial } veces en { $window } pases de lista
    .help = amplíe el intervalo
register-days = un registro tiene de 1 a { $most } días laborables, dentro del límite de 1024 columnas
    .help = elija otras fechas
register-large = estos registros superan el límite de 3 millones de celdas
    .help = créelos para menos clases o días cada vez

## Saving

format-not-offered = esta orden no escribe { $format }
    .help = elija otro formato
report-unwritable = no se puede escribir el informe: { $reason }
    .help = elija otro formato, o menos días
report-too-long = el informe tiene { $rows } filas, pero en una hoja caben 1 048 576
    .help = { report-unwritable.help }
save-over-input = es una entrada, y la salida la reemplazaría
    .help = escriba la salida en otro sitio
save-over-other = esto está en una carpeta que se está leyendo y no es un informe de homeroom
    .help = escriba el resultado en otro lugar
save-twice = esta orden ya escribe un archivo con ese nombre
    .help = elija otro nombre
save-terminal = un libro de cálculo no se puede mostrar en un terminal
    .help = indique un archivo
save-exists = este archivo ya existe, y puede estar relleno
    .help = elija otra carpeta, o reemplácelo
save-failed = no se puede escribir: { $reason }
    .help = compruebe que su carpeta existe, tiene espacio y admite escritura
save-partly = estos ya se habían escrito, y los demás están como estaban: { $files }
    .help = cierre cualquier programa que tenga abierto el archivo y repita la orden
saved-file = guardado: { $file }
saved-kept = { $file } estaba relleno, y se conserva como { $kept }
saved-secret = El secreto es { $secret }; guárdelo para repetir el reparto con --secret.

## Question banks

needs-question = Pregunta y Respuesta
needs-options = A y B, u Opción 1 y Opción 2
needs-choices = Pregunta, A, B y Respuesta
bank-empty = no se encontró ninguna pregunta
    .help = dé un test escrito o Aiken (opciones y luego Respuesta: B), GIFT (opciones entre llaves), XML de Moodle, o una tabla con Pregunta, A, B y Respuesta; el texto con recuentos empieza por su recuento
bank-xml = no es XML bien formado
    .help = expórtelo de nuevo como XML de Moodle
bank-stray-line = esta línea no es parte de ninguna pregunta y no se imprime
    .help = si una pregunta la necesita, póngala después de su número
bank-letter-gap = las columnas de opciones se saltan la { $letter }
    .help = nómbrelas desde la A, sin saltos
bank-too-small = un acertijo necesita { $needed } preguntas, pero el banco tiene { $count } { $count ->
        [one] utilizable
       *[other] utilizables
    }
    .help = añada preguntas distintas de opción múltiple
bank-none-usable = el banco no tiene preguntas utilizables
    .help = corrija sus preguntas, o elija un nivel en lugar de un banco
bank-line-continues = esta línea se imprime como continuación de la opción anterior
    .help = si no lo es, deje una línea en blanco antes
topic-none = las preguntas del banco no tienen tema
    .help = añada una columna Tema, o categorías de GIFT o Moodle
topic-lacking = el banco no tiene ninguna pregunta de { $topic }
    .help = sus temas son { $topics }
question-skipped = se omite la pregunta { $start }: { $reason }
    .help = corríjala o quítela antes de imprimir, pues corregirla después cambia el reparto
question-unusable = no se puede usar la pregunta { $start }: { $reason }
    .help = corríjala o sáquela del test, pues omitirla desplazaría la contraseña
question-tex = en { $start }, el TeX { $tex } no se puede componer, y se muestra tal cual
    .help = corríjalo o simplifíquelo
question-dollars = { $start } parece tener TeX entre signos de dólar sueltos, y se muestra tal cual
    .help = ponga las fórmulas entre \( y \), o entre $$ y $$
question-tags = { $start } tiene etiquetas HTML, que se muestran tal cual
    .help = ponga [html] antes de la pregunta si son formato
question-order = una opción de { $start } puede referirse a otras por su letra, pero las opciones se barajan
    .help = escríbala como "A y B", o conserve todos los órdenes
question-star = una opción de { $start } termina en un asterisco, que se imprimirá
    .help = si señala la respuesta correcta, quítelo
why-option-count = tiene { $count } { $count ->
        [one] opción
       *[other] opciones
    }, y necesita de 2 a 9
why-right-count = tiene { $count } opciones correctas, y necesita exactamente una
why-no-text = no tiene texto
why-empty-option = una opción está vacía
why-same-options = dos opciones son iguales
why-two-answers = tiene otra respuesta en { $place }
why-media = incluye una imagen o un sonido
why-undrawable = tiene fórmulas que un navegador no puede dibujar
why-too-large = supera el límite de 50 000 caracteres, donde una etiqueta HTML cuenta como 100
why-date = una celda contiene la fecha { $shown }, que es en lo que una hoja de cálculo convierte una fracción si la celda no tiene formato de texto
why-error-cell = una celda contiene un error, o una fórmula sin valor
why-no-key = no tiene línea ANSWER ni otra solución
why-no-options = no tiene opciones
why-no-braces = sus opciones no van entre llaves
why-key-not-option = su respuesta, { $key }, no es la letra de una opción
why-key-past = su respuesta, { $key }, va más allá de la última opción
why-key-misplaced = la opción { $key } no está en esa posición
why-key-unclear = su respuesta, { $key }, puede ser el número de una opción o su texto
why-text-between = hay texto entre sus opciones, o antes de ANSWER
why-text-before = hay texto antes de su primera opción
why-labels-restart = sus letras vuelven a empezar por la A
why-equals = tiene un = dentro de una opción; escríbalo como \=
why-open-title = su título no se cierra antes de las opciones
why-unpaired-braces = sus llaves no están emparejadas
why-several-gaps = tiene varios huecos, o una llave sin escapar
why-essay = es una pregunta de ensayo
why-matching = es una pregunta de emparejar
why-numerical = es una pregunta numérica
why-short-answer = es una pregunta de respuesta corta
why-kind = es del tipo { $kind }
why-labels = sus letras no son a, b, c, etc., una vez cada una
why-star-passed-over = su asterisco no se lee como clave, porque otra pregunta del archivo tiene una línea de respuesta
why-key-spare = hay una respuesta para la pregunta { $number }, pero no existe esa pregunta

## Dealing

value-ssid = el nombre de una red tiene de 1 a 32 bytes
value-pupil-mark = escriba un alumno y una marca, como 102=ny
password-length = una contraseña WPA tiene de 8 a 63 caracteres, pero esta tiene { $count }
    .help = cambie el número de preguntas
password-too-long = una contraseña de { $count } cifras supera el límite de { $most } para escribirla en palabras
    .help = pida cifras
secret-none = no se pudo crear un secreto al azar
    .help = dé uno
deal-differs = este banco y estos ajustes darían un reparto distinto del impreso: era { $deal }, y ahora sería { $code }
    .help = use el banco y los ajustes como estaban; o imprímalo todo de nuevo, sin indicar reparto
puzzle-repeats = el acertijo del { $date } tiene la misma contraseña que el anterior, porque sus opciones conservan el orden
    .help = varíe las letras correctas en el banco
puzzle-needs-from = el acertijo de un día depende de cuándo empezó el calendario
    .help = dé su primer día
puzzle-needs-secret = lo que toca un día depende del secreto del calendario
    .help = dé el que figura en sus soluciones
puzzle-too-early = el calendario no empieza hasta el { $date }
    .help = elija un día posterior
puzzle-too-late = ese día supera el límite de 10 000 acertijos por calendario
    .help = elija un día anterior
puzzles-too-many = { $count } acertijos superan el límite de 1000 por vez
    .help = termine antes
puzzles-large = estos acertijos superan el límite de 10 MiB de preguntas por vez
    .help = { puzzles-too-many.help }
questions-too-long = estas fechas superan el límite de 1500 días por calendario
    .help = { puzzles-too-many.help }
school-needed = esta no es la carpeta de un centro
    .help = indique la carpeta que contiene homeroom.toml
actions-still-asking = { $class } no ha terminado el pase de lista, y { $count } { $count ->
        [one] alumno sigue
       *[other] alumnos siguen
    } intentándolo
    .help = vuelva a imprimir cuando el tutor termine
questions-levels-differ = estas clases tienen preguntas distintas
    .help = elija una sola clase, o ninguna para tenerlas todas
questions-level-unused = { $class } tiene su propio nivel y no está en la lista de alumnos
    .help = compruebe el nombre de la clase
questions-no-days = no hay días lectivos del { $from } al { $until }
    .help = { register-days.help }
questions-have-options = esta pregunta muestra sus opciones, así que tiene un intento menos que opciones
    .help = ocúltelas para dar cinco intentos
questions-no-from = no hay ningún plan y no se ha indicado el primer día
    .help = indique el primer día, o planifique las preguntas de la escuela
slips-large = estas fichas superan el límite de 50 MiB
    .help = créelas para menos días o clases cada vez

## The circle

needs-hurtful = Hirientes o Marcas
needs-name-and-hurtful = Nombre y, además, Hirientes o Marcas
circle-too-few = un círculo tiene al menos 2 alumnos, pero este tiene { $count }
    .help = compruebe quién está en él, o permita círculos mayores
circle-away = no están este día, y quedan fuera: { $names }
    .help = si alguien ha llegado, anótelo antes
circle-roll-unread = no se pudo leer parte de las marcas del día, así que puede tener asiento alguien que falta
    .help = compare el plano de asientos con el aula
circle-namesakes = { $name } se llama igual que el alumno de { $place }
    .help = añada una inicial a cada uno en la lista antes de imprimir, para que el informe los distinga
circles-large = estas hojas superan el límite de un millón de espacios
    .help = créelas para menos clases cada vez, o con círculos menores
absentee-unknown = el ausente { $name } no coincide con nadie de la lista
    .help = escriba el nombre como en la lista
absentee-two = el ausente { $name } coincide con los alumnos de { $one } y { $other }
    .help = añada una inicial a cada uno en la lista, o dé su ID si lo tienen
tally-both = esta hoja de registro tiene marcas y también una columna Hirientes, que podrían contradecirse
    .help = deje solo una de las dos
tally-no-seats = no hay columna Asiento, así que las filas se toman como los asientos, en orden
    .help = si se han ordenado, añada el asiento de cada alumno según el plano
tally-no-written = no hay columna Sentido de escritura, así que se supone que escribieron de abajo arriba
    .help = si escribieron de arriba abajo, indíquelo
tally-written-empty = la columna Sentido de escritura está vacía en el círculo { $group } pero no en otros, así que se supone que escribieron de abajo arriba
    .help = rellénela también en este círculo
tally-written = en el círculo { $group }, { $name } tiene { $cell } en Sentido de escritura
    .help = escriba de abajo arriba o de arriba abajo, o déjelo vacío
tally-written-differs = según su hoja de registro, el círculo { $group } se escribió en el otro sentido
    .help = averigüe en qué sentido escribieron, y corrija lo que esté mal
tally-seat = en el círculo { $group }, { $name } tiene { $cell }, que no es un asiento
    .help = copie su número del plano
tally-of = en el círculo { $group }, { $name } tiene { $cell } en Total de asientos, que no es el tamaño del círculo
    .help = copie del plano el número de asientos
tally-unread = en el círculo { $group }, Hirientes está vacío para { $name }, así que esa hoja no se ha leído
    .help = escriba los números de sus mensajes hirientes, como 3 7, o ninguno; o salió si el alumno salió o cambió de asiento a mitad de la actividad; nunca borre la fila
tally-hurtful = en el círculo { $group }, { $name } tiene { $cell }, que no es una lista de números de mensaje
    .help = { tally-unread.help }
tally-listed-twice = en el círculo { $group }, { $name } tiene { $cell }, donde un mensaje figura dos veces
    .help = { tally-unread.help }
tally-mark = en el círculo { $group }, { $name } tiene { $cell }, que no es una marca
    .help = escriba P (amable), N (hiriente) o - (en blanco)
tally-mark-gap = en el círculo { $group }, esta marca de { $name } está vacía, pero una posterior no
    .help = { tally-mark.help }
tally-mark-count = en el círculo { $group }, la hoja de { $name } tiene { $count } { $count ->
        [one] marca
       *[other] marcas
    }, pero un círculo de { $size } necesita { $most }
    .help = dé una fila a cada alumno del plano y marque todos los mensajes; si alguien salió a mitad de la actividad, use una columna Hirientes y escriba salió
tally-no-message = en el círculo { $group }, la hoja de { $name } no tiene mensaje { $position }: en un círculo de { $size } van del 1 al { $most }
    .help = compruebe el número en la hoja, y que cada alumno del plano tiene fila, con salió para quien salió a mitad de la actividad
tally-seat-twice = en el círculo { $group }, { $name } tiene el asiento { $seat }, que está repetido; el primero es { $earlier }, en { $place }
    .help = deje una fila por alumno del plano, con el asiento del plano
tally-seat-missing = al círculo { $group } le falta el asiento { $seat }, junto a { $name }
    .help = reponga esa fila según el plano, sin renumerar las demás; si el alumno salió o faltó, escriba salió en Hirientes
tally-rows-missing = el círculo { $group } tiene { $size } asientos, pero solo { $count } filas, la última de { $name }
    .help = { tally-seat-missing.help }
tally-rows-extra = el círculo { $group } tiene { $size } asientos, pero { $count } filas, la última de { $name }
    .help = deje solo a los alumnos del plano; si se sentó otro, escriba salió en Hirientes en cualquier fila, pues entonces no se puede señalar a ningún autor
tally-size = el círculo { $group }, con { $name }, tiene { $count }, pero un círculo tiene de 2 a 1000 alumnos
    .help = dé a cada alumno del plano una fila con el grupo del plano, con salió para quien salió a mitad de la actividad
tally-disagrees = en el círculo { $group }, { $name } tiene en { $column } un valor distinto que { $earlier }
    .help = deshaga la ordenación de una sola columna, o copie el valor del plano
tally-code = los { $count } nombres del círculo { $group }, desde { $name }, no dan su código, así que se ha movido, cambiado, añadido o perdido alguno
    .help = devuelva cada nombre a su asiento, escrito como en el plano, y coteje cada celda de Hirientes con su hoja; conserve el código; escriba salió para quien salió a mitad de la actividad
tally-left = en el círculo { $group }, { $name } salió o cambió de asiento a mitad de la actividad, así que no se señala a ningún autor
    .help = retenga las hojas indicadas, y repita el círculo
tally-twice = el círculo { $group } está también en { $place }, y cuenta una vez
    .help = prescinda de una copia
tally-blank = el círculo { $group } está en blanco aquí, así que cuenta su copia marcada, en { $place }
    .help = quite la que está en blanco
tally-copies-differ = el círculo { $group } está también en { $place }, pero con otras marcas
    .help = coteje ambos con las hojas, y prescinda de la copia errónea

## The page's forms

serve-port-used = el puerto { $port } ya está en uso
    .help = elija otro puerto
serve-port = no se puede abrir el puerto { $port }: { $reason }
    .help = { serve-port-used.help }
serve-failed = no se puede servir la página: { $reason }
    .help = inícielo de nuevo
serve-name-needed = esta dirección no dice cómo llegan otros dispositivos a este ordenador
    .help = dé su nombre o su dirección en la red del personal
serve-name-bad = { $name } no es el nombre ni la dirección de un ordenador
    .help = escríbalo sin puerto, como office.school.example o 192.168.1.20
serve-no-home = este usuario no tiene carpeta de configuración donde guardar los dispositivos
    .help = defina HOME
serve-home-inside = los dispositivos se guardarían dentro de la carpeta del centro
    .help = dé al centro una carpeta propia
serve-certificate = no se puede usar el certificado: { $reason }
    .help = dé un certificado y su clave, ambos en PEM
request-broken = la petición no llegó entera
    .help = inténtelo de nuevo
request-line = { $file }, línea { $line }
request-too-large = la carga supera el límite
    .help = elija archivos de 64 MiB o menos en total
request-failed = el programa falló con esta petición
    .help = inténtelo de nuevo
request-not-yours = esto no es para este dispositivo
    .help = consulte a secretaría
request-not-served = esto necesita homeroom serve
    .help = inícielo con la carpeta del centro
request-ask-office = algo en los registros del centro lo impide
    .help = consulte a secretaría, cuya pantalla dice qué es
request-stranger = este navegador no tiene acceso, o se le ha retirado
    .help = abra un enlace nuevo de secretaría
request-link-spent = este enlace ya se usó, o tiene más de diez minutos
    .help = pida otro a secretaría, o pulse Intro donde se ejecuta homeroom
request-closed = estos archivos ya no están abiertos
    .help = ábralos de nuevo
request-no-classes = el dispositivo de un tutor necesita una clase
    .help = marque una o más
request-no-circle = este círculo ya no está
    .help = vuelva a los círculos
request-backup-alone = una copia de seguridad es un centro entero
    .help = ábrala sola
request-one-list = hay varias listas de alumnos
    .help = abra una, con una columna Clase si tiene varias clases

## Counted text

counted-things = { $count } { $noun ->
        [class] { $count ->
            [one] clase
           *[other] clases
        }
        [pupil] { $count ->
            [one] alumno
           *[other] alumnos
        }
        [child] { $count ->
            [one] niño
           *[other] niños
        }
       *[question] { $count ->
            [one] pregunta
           *[other] preguntas
        }
    }
counted-limit = el límite estricto es de { $least } a { $things }
    .help = revise el recuento
counted-zero = la entrada está vacía: declara { $things }
    .help = revise el recuento
counted-too-large = el recuento dice { $things }, pero siguen { $found }
    .help = corrija el recuento o añada las líneas que faltan
counted-too-small = esta línea supera el recuento de la línea { $line }: { $things }
    .help = corrija ese recuento o quite esta línea
counted-swallowed = el recuento dice { $things }, así que el número de la línea { $line } se toma por un alumno
    .help = si ese número empieza la clase siguiente, corrija este recuento
counted-no-count = { $text } no es un recuento
    .help = escriba solo un número entero en esta línea
counted-no-mark = { $text } no es una marca
    .help = escriba { $marks }, tras un nombre de una sola palabra
counted-attempts = { $strict ->
        [1] y, yes, n o no en minúsculas
       *[0] y, yes, n o no
    }
counted-messages = { $strict ->
        [1] P o N, en mayúsculas y separadas
       *[0] P (amable), N (hiriente) o - (en blanco)
    }
counted-options = { $what }
    .help = { $strict ->
        [1] escriba de A a D una vez cada una, en mayúsculas, con una sola T, como C-T B-F A-F D-F
       *[0] escriba de A a D una vez cada una, con una sola T, como C-T B-F A-F D-F
    }
counted-no-option = { $text } no es una opción
counted-option-twice = la opción { $letter } aparece dos veces
counted-option-missing = falta la opción { $letter }
counted-second-right = hay una segunda opción marcada como correcta
counted-none-right = ninguna opción está marcada como correcta
counted-surplus = se ignoran las marcas tras el primer acierto o tras la quinta
    .help = quítelas o corrija las marcas anteriores
counted-namesakes = los asientos { $first } y { $second } tienen el mismo nombre, { $name }
    .help = añada una inicial para que el informe los distinga
counted-no-end = la entrada termina sin su 0 final
    .help = compruebe que no falta ningún grupo y termine con una línea con 0
counted-after-end = se ignora el texto tras el 0 final
    .help = quítelo o lleve el 0 al final
counted-strict-name = un nombre estricto tiene de 1 a 60 letras inglesas
    .help = escríbalo de otra forma
counted-circle-size = un círculo tiene entre 2 y 1000 niños, pero este tiene { $count }
    .help = compruebe quién está en él
counted-sheet = las marcas de esta hoja son { $count }, pero un círculo de { $children } necesita { $needed }
    .help = dé una hoja a cada niño y marque cada mensaje: P amable, N hiriente, - en blanco
counted-first-sheet = { $what }
    .help = { counted-sheet.help }; o corrija el recuento en { $place }
