### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

lesson-counting-title = Conteo
lesson-counting-gist = Encuentra una mina con un solo número.
lesson-counting-text = Cada número dice cuántas minas toca, también en diagonal. El 1 resaltado solo toca una casilla tapada, así que es una mina. El 2 resaltado solo toca dos, así que ambas lo son.
lesson-satisfied-title = Números completos
lesson-satisfied-gist = Si un número ya tiene sus minas, el resto es seguro.
lesson-satisfied-text = El 1 resaltado ya toca una bandera, y esa es su única mina. Un número así está completo: todas las demás casillas que toca son seguras.
lesson-1-1-title = 1-1
lesson-1-1-gist = Dos unos junto a una pared de casillas tapadas.
lesson-1-1-text = El 1 de A3 solo toca dos casillas tapadas, A2 y B2, así que una de ellas es una mina. El 1 de B3 toca ambas: sea cual sea, también es su única mina. Su tercera casilla, C2, es segura.
lesson-1-2-title = 1-2
lesson-1-2-gist = Un 1 y un 2 junto a una pared.
lesson-1-2-text = El 1 y el 2 resaltados comparten C2 y D2, y el 1 solo admite una mina ahí. La otra mina del 2 está, pues, en su tercera casilla, E2. Queda una en las compartidas, así que la tercera casilla del 1, B2, es segura.
lesson-1-2-1-title = 1-2-1
lesson-1-2-1-gist = El patrón más conocido de todos.
lesson-1-2-1-text = Es un 1-2 por cada lado a la vez. Las minas siempre están frente a los dos unos. La casilla frente al 2 es segura, y también la siguiente en cada extremo.
lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-gist = Las minas están en el centro.
lesson-1-2-2-1-text = Aquí también hay un 1-2 por cada lado. Las minas siempre están frente a cada 2, y todas las demás casillas que tocan estos cuatro números son seguras.
lesson-reduction-title = Reducir números
lesson-reduction-gist = Resta las minas conocidas y verás un patrón.
lesson-reduction-text = Réstale 1 a un número por cada bandera que toque. Los tres resaltados tocan la bandera, así que a este 2-3-2 aún le faltan 1, 2 y 1 minas. Es un 1-2-1 disfrazado.
lesson-corners-title = Esquinas y huecos
lesson-corners-gist = Dos números cualesquiera con casillas en común.
lesson-corners-text = No hace falta una pared para comparar números. El 1 resaltado de abajo tiene su mina a la izquierda o a la derecha del hueco. El 1 del hueco toca esas dos casillas, así que sus otras tres son seguras.
lesson-chains-title = Cadenas de números
lesson-chains-gist = Supón una mina y sigue sus consecuencias.
lesson-chains-text = Si dos números no bastan, supón una mina. Una mina en el ✓ completa el 1 resaltado de encima. Entonces el 2 resaltado necesita las dos casillas de arriba a la izquierda: demasiadas para el 1 resaltado superior. Así que el ✓ es seguro.
lesson-hexagons-title = Hexágonos
lesson-hexagons-gist = Seis vecinas y ninguna diagonal.
lesson-hexagons-text = Un hexágono toca seis casillas, una por lado, y se cuenta igual que con cuadrados. El 1 resaltado de la derecha toca una sola casilla tapada, que es una mina. Eso completa el otro, así que su segunda casilla es segura.
lesson-hex-pairs-title = Pares de hexágonos
lesson-hex-pairs-gist = Dos números con un espacio en medio.
lesson-hex-pairs-text = Dos hexágonos comparten dos casillas como máximo. El 1 resaltado de abajo solo toca las dos que comparte con el otro, así que la mina de ambos está ahí. Las demás casillas del otro son seguras.
lesson-hex-chains-title = Cadenas de hexágonos
lesson-hex-chains-gist = En el borde, cada casilla decide la siguiente.
lesson-hex-chains-text = En un borde de hexágonos, cada número comparte una casilla con el siguiente, y suponer una mina crea un efecto dominó. Supón una en una casilla con ✓ y sigue los números resaltados hasta que uno no cuadre.
lesson-mine-count-title = El total de minas
lesson-mine-count-gist = Hacia el final, el contador también ayuda.
lesson-mine-count-text = Quedan dos minas, y cada 2 resaltado necesita una más a su lado. Con eso se agotan las dos, así que la casilla del centro es segura, aunque ningún número la toque.
lesson-fifty-fifty-title = El 50/50
lesson-fifty-fifty-gist = Cuando ningún número podrá ayudarte.
lesson-fifty-fifty-text = Hay una mina entre las dos casillas resaltadas. Están encerradas por minas y bordes, y ningún número nuevo podrá distinguirlas. Es un 50/50. Tendrás que adivinar: hazlo pronto, antes de dedicar tiempo al resto.
lesson-guessing-title = Dónde arriesgar
lesson-guessing-gist = Si hay que adivinar, busca el menor riesgo.
lesson-guessing-text = Reparte las minas que le faltan a un número entre sus casillas tapadas. Junto al 3, son 3 de 8. Junto al 1 resaltado, solo 1 de 8: prueba ahí. Entre las casillas que no tocan ningún número, reparte las minas que sobren.
lesson-fewer-moves-title = Menos jugadas
lesson-fewer-moves-gist = Marca solo si un acorde lo compensa.
lesson-fewer-moves-text = Abrir una a una las cinco casillas con ✓ cuesta cinco jugadas. Marca la mina, pulsa el 1 resaltado y se abren todas en dos. Esa pulsación es un acorde. Cada bandera también es una jugada: ponla solo si un acorde lo compensa.
exercise-flag-mines =
    { $count ->
        [one] Marca la única mina que se puede deducir.
       *[other] Marca las { $count } minas que se pueden deducir.
    }
exercise-open-safe =
    { $count ->
        [one] Abre la única casilla segura que se puede deducir.
       *[other] Abre las { $count } casillas seguras que se pueden deducir.
    }
exercise-find-certain = Abre cada casilla que tenga que ser segura y marca cada una que tenga que ser mina.
exercise-redo-flag = Aquí jugaste la casilla resaltada. Marca la más cercana que tenga que ser una mina.
exercise-redo-open = Aquí jugaste la casilla resaltada. Abre la más cercana que tenga que ser segura.
exercise-fifty-fifty = Encuentra el 50/50 y abre cualquiera de sus dos casillas.
exercise-guess = Aquí no hay certezas. Abre la casilla de menor riesgo.
exercise-within = Abre las { $count } casillas seguras en { $moves } jugadas. Las banderas cuentan como jugadas.
exercise-flag-given = Esa bandera ya venía puesta: debajo hay una mina.
exercise-already-open = Esa casilla ya está abierta. Elige una tapada.
exercise-mine-opened = Es esa, pero las minas se marcan, no se abren. Elige Marcar abajo y vuelve a pulsarla.
exercise-pressed-number = Eso es un número. Abre o marca las casillas tapadas que tiene al lado.
exercise-safe-elsewhere = Esa también es segura, pero no es la que se te escapó. Busca más cerca de la resaltada.
exercise-mine-elsewhere = Sí, es una mina. Ahora busca lo que se te escapó, cerca de la casilla resaltada.
exercise-no-flag-needed = Aquí no hacen falta banderas. Abre una casilla.
exercise-too-many-moves = Usaste { $moves } jugadas, y bastan { $most }. Inténtalo de nuevo.
exercise-move-count = Jugada { $number } de { $most }. Por abrir: { $left }.
exercise-right =
    { $left ->
        [one] Bien. Falta { $left }.
       *[other] Bien. Faltan { $left }.
    }
exercise-right-ticked =
    { $left ->
        [one] Bien. Falta { $left }, y luego se abrirán las casillas con ✓.
       *[other] Bien. Faltan { $left }, y luego se abrirán las casillas con ✓.
    }
exercise-wrong = Esa no.
exercise-unproven = Los números no demuestran eso.
exercise-show-me = Ayuda
exercise-help-fifty-fifty = Una de estas dos es una mina, y ningún número dirá nunca cuál.
exercise-help-guess = Aquí está el menor riesgo.
exercise-help-within = Marca las minas señaladas, haz un acorde en cada número resaltado y abre las casillas seguras que queden.
exercise-no-answer = El motor no tiene respuesta por ahora.
tutorial-open-first =
    Algunas de estas casillas tapadas esconden minas. Ganas si abres todas las demás. { $touch ->
        [yes] Toca la casilla con ✓ para abrirla.
       *[no] Haz clic en la casilla con ✓ para abrirla.
    }
tutorial-open-second =
    Las casillas vacías no tocan minas, y por eso abrieron sus vecinas. Un número cuenta las minas a sus lados y en diagonal. El 1 resaltado toca una sola casilla tapada: la mina. { $touch ->
        [yes] Toca la otra.
       *[no] Haz clic en la otra.
    }
tutorial-open-won = Abriste todas las casillas menos la mina: ¡ganaste! Si abres una mina, pierdes.
tutorial-flag-first =
    El 1 resaltado solo toca una casilla tapada, así que es una mina. { $touch ->
        [yes] Mantenla pulsada para marcarla con una bandera y no olvidarla.
       *[no] Haz clic derecho en ella para marcarla con una bandera y no olvidarla.
    }
tutorial-flag-second =
    Este 1 resaltado toca tu bandera, así que ya tiene su única mina. { $touch ->
        [yes] Su otra casilla tapada tiene que ser segura: tócala.
       *[no] Su otra casilla tapada tiene que ser segura: haz clic en ella.
    }
tutorial-flag-won =
    En eso consiste el juego: encuentra una mina con un número y úsala para despejar alrededor de otro. { $touch ->
        [yes] Si una bandera está mal, mantenla pulsada para quitarla.
       *[no] Si una bandera está mal, quítala con otro clic derecho.
    }
tutorial-chord-first =
    El 2 resaltado toca dos casillas tapadas, así que ambas son minas. { $touch ->
        [yes] Mantén pulsada cada una para marcarla.
       *[no] Marca cada una con clic derecho.
    }
tutorial-chord-second =
    Un atajo: el 1 resaltado ya tiene su bandera, así que el resto a su alrededor es seguro. { $chord ->
        [tap] Toca el propio 1 para abrirlo todo de una vez.
        [hold] Mantén pulsado el propio 1 para abrirlo todo de una vez.
        [middle-click] Haz clic central en el propio 1 para abrirlo todo de una vez.
       *[click] Haz clic en el propio 1 para abrirlo todo de una vez.
    }
tutorial-chord-third =
    Eso se llama acorde. { $chord ->
        [tap] El 2 resaltado tiene sus dos banderas, así que repítelo: toca el 2.
        [hold] El 2 resaltado tiene sus dos banderas, así que repítelo: mantén pulsado el 2.
        [middle-click] El 2 resaltado tiene sus dos banderas, así que repítelo: haz clic central en el 2.
       *[click] El 2 resaltado tiene sus dos banderas, así que repítelo: haz clic en el 2.
    }
tutorial-chord-won = El acorde confía en tus banderas, así que compruébalas antes.
tutorial-free-play =
    Ahora despeja este tablero por tu cuenta. Busca un número que toque justo tantas casillas tapadas como minas indica, o uno que ya tenga todas sus banderas. { $touch ->
        [yes] Con Abrir y Marcar, abajo, eliges qué hace un toque.
       *[no] Con Abrir y Marcar, abajo, eliges qué hace un clic.
    }
tutorial-free-won = ¡Despejado! Ya conoces las reglas. En una partida real, la primera casilla siempre es segura.
tutorial-hold-to-flag = Un toque rápido abriría la mina. Deja el dedo encima hasta que aparezca la bandera.
tutorial-right-click-to-flag = Eso abriría la mina. Usa el botón derecho o la tecla de marcar.
tutorial-flag-elsewhere =
    Ahí no. { $touch ->
        [yes] Mantén pulsada la casilla que muestra una mina.
       *[no] Haz clic derecho en la casilla que muestra una mina.
    }
tutorial-needs-no-flag =
    Esta es segura y no necesita bandera. { $touch ->
        [yes] Solo tócala.
       *[no] Solo haz clic en ella.
    }
tutorial-would-lose =
    Esa es la mina: si la abrieras, perderías. { $touch ->
        [yes] Toca la casilla con ✓.
       *[no] Haz clic en la casilla con ✓.
    }
tutorial-open-elsewhere =
    Ahí no. { $touch ->
        [yes] Toca la casilla con ✓.
       *[no] Haz clic en la casilla con ✓.
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] Toca el propio número resaltado.
        [hold] Mantén pulsado el propio número resaltado.
        [middle-click] Haz clic central en el propio número resaltado.
       *[click] Haz clic en el propio número resaltado.
    }
tutorial-chord-hit-mine =
    La bandera resaltada está mal, y por eso el acorde abrió una mina. Aquí la jugada se deshace. { $touch ->
        [yes] Mantén pulsada la bandera para quitarla.
       *[no] Quita la bandera con clic derecho.
    }
tutorial-hit-mine =
    Era una mina, y en una partida real perderías. { $touch ->
        [yes] Aquí la jugada se deshace: mantén pulsada la mina para marcarla.
       *[no] Aquí la jugada se deshace: marca la mina con clic derecho.
    }
tutorial-chord-refused = Un número solo abre sus vecinas cuando toca justo esa cantidad de banderas.
tutorial-wrong-flag =
    La bandera resaltada está mal. { $touch ->
        [yes] Mantenla pulsada para quitarla.
       *[no] Quítala con clic derecho.
    }
tutorial-advice-open =
    El { $number } resaltado ya tiene todas sus banderas. { $touch ->
        [yes] Toca donde veas un ✓.
       *[no] Haz clic donde veas un ✓.
    }
tutorial-advice-flag =
    El { $number } resaltado no tiene otro lugar para una mina. { $touch ->
        [yes] Mantén pulsado lo señalado.
       *[no] Haz clic derecho en lo señalado.
    }
tutorial-keys-task =
    { $count ->
       *[other] Con teclado: ve a { $cells } con las flechas y pulsa { $key }.
    }
tutorial-keys-free-play = Con teclado: muévete con las flechas; { $open } abre, { $flag } marca y { $jump } va a una casilla señalada.
tutorial-keys-won = Tab lleva al siguiente paso.
tutorial-board = Tablero { $number } de { $total }
tutorial-next-board = Siguiente tablero
tutorial-first-lesson = Primera lección
learn-how-to-play = Cómo jugar
learn-tutorial-gist = Las reglas, en cuatro tableros pequeños.
learn-drills-gist = Tus propios errores, para volver a intentarlo.
learn-puzzles-gist = Una serie sin fin, cada vez más difícil.
learn-puzzles-gist-best = Una serie sin fin. Tu mejor racha: { $best }.
learn-puzzles-gist-running = Llevas una racha de { $run }. Tu mejor racha: { $best }.
learn-analyse-gist = Cualquier posición, o una repetición de otro programa.
learn-lessons = Lecciones
learn-lessons-done = { $done } de { $total } hechas
learn-done = Hecho
learn-up-next = Siguiente
learn-unsaved = El almacenamiento del navegador está lleno o bloqueado: si cierras la pestaña, perderás tu avance aquí.
learn-all-lessons = Lecciones
learn-mines-left =
    { $count ->
        [1] Queda { $count } mina
       *[other] Quedan { $count } minas
    }
exercise-next = Siguiente
exercise-finding = Buscando una posición…
exercise-unloaded = No se pudo cargar el ejercicio. Tu partida está a salvo.
lesson-unknown-title = Lección no encontrada
lesson-unknown = No hay ninguna lección con ese nombre.
lesson-example = Ejemplo
lesson-only-example = Esto es solo el ejemplo. Pulsa Probar.
lesson-try-it = Probar
lesson-my-game = Mi partida
lesson-target = Resuelve { $count } sin errores ni ayuda para terminar la lección.
lesson-tally = { $solved } de { $total } resueltos
lesson-solved = Resuelto. { $left } más y terminas la lección.
lesson-finished = Resuelto. ¡Lección terminada!
lesson-solved-with-help = Resuelto, pero con algún error o con ayuda. Ahora intenta uno sin errores ni ayuda.
lesson-see-example = Ver el ejemplo
lesson-another = Otro
lesson-next = Siguiente lección
drill-due-count =
    { $count ->
        [one] { $count } pendiente
       *[other] { $count } pendientes
    }
drill-solved-unsaved = Resuelto. { $reason }
drill-solved-last = Resuelto a la perfección. Este ya lo dominas, así que no volverá.
drill-solved-cleanly = Resuelto a la perfección. Cada vez tardará más en volver, y tras la cuarta ya no volverá.
drill-solved-with-help = Resuelto, pero con errores o ayuda, así que volverá en diez minutos.
drill-due =
    { $count ->
        [one] { $count } posición de tus partidas para repasar.
       *[other] { $count } posiciones de tus partidas para repasar.
    }
drill-next-in-minutes =
    { $count ->
        [one] Nada pendiente. El próximo vuelve en { $count } minuto.
       *[other] Nada pendiente. El próximo vuelve en { $count } minutos.
    }
drill-next-in-hours =
    { $count ->
        [one] Nada pendiente. El próximo vuelve en { $count } hora.
       *[other] Nada pendiente. El próximo vuelve en { $count } horas.
    }
drill-next-in-days =
    { $count ->
        [one] Nada pendiente. El próximo vuelve en { $count } día.
       *[other] Nada pendiente. El próximo vuelve en { $count } días.
    }
drill-none = Nada pendiente. Aquí vuelven los errores y las apuestas evitables de tus partidas.
drill-learnt = Ya dominas { $count }.
drill-solve-puzzles = Resolver acertijos
puzzle-standing = Nivel { $level } · racha { $streak }
puzzle-solved = Resuelto: racha de { $run }. Tu mejor racha es de { $best }.
puzzle-run-ended = Resuelto, pero un error o una ayuda cortan la racha. Tu mejor racha es de { $best }.
