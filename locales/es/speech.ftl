### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }, sin abrir
cell-flagged = { $cell }, bandera
cell-empty = { $cell }, en blanco
cell-number = { $cell }, { $number }
cell-found = { $cell }, mina revelada
cell-mine = { $cell }, mina
cell-exploded = { $cell }, mina detonada
cell-wrong-flag = { $cell }, bandera incorrecta
cell-run = { $first } a { $last }
cell-hint-tile = casilla reveladora
cell-hinted = revelada
cell-start = empieza aquí
cell-question = interrogación
cell-overflagged = demasiadas banderas
cell-risk = { $risk }% de riesgo
speech-row = Fila { $row }: { $cells }.
speech-neighbours = Alrededor de { $cell }: { $cells }.
speech-mines-left =
    { $count ->
        [-1] Quedan { $count } minas.
        [one] Queda { $count } mina.
       *[other] Quedan { $count } minas.
    }
speech-time =
    { $seconds ->
        [one] { $seconds } segundo.
       *[other] { $seconds } segundos.
    }
speech-safest = Las más seguras: { $cells }.
speech-risk = { $cell }, { $risk }%
speech-safest-needs-odds = Activa Riesgo para oír las casillas más seguras.
speech-lost = Mina en { $cell }. Fin de la partida: derrota.
speech-won = Victoria. Todas las casillas seguras están abiertas.
speech-nothing-changed = { $cell }: sin cambios.
speech-cell = { $label }.
speech-flagged =
    { $count ->
        [one] { $label }. Queda { $count }.
       *[other] { $label }. Quedan { $count }.
    }
speech-opened =
    { $count ->
        [one] { $label }. { $count } casilla abierta.
       *[other] { $label }. { $count } casillas abiertas.
    }
speech-too-few-flags =
    { $count ->
        [one] { $cell } necesita { $count } bandera más para abrir sus vecinas.
       *[other] { $cell } necesita { $count } banderas más para abrir sus vecinas.
    }
speech-too-many-flags =
    { $count ->
        [one] { $cell } tiene { $count } bandera de más.
       *[other] { $cell } tiene { $count } banderas de más.
    }
speech-undone = Jugada deshecha.
speech-nothing-to-undo = No hay jugadas que deshacer.
speech-new-game = Nueva partida.
speech-question = { $cell }, interrogación.
speech-paused = En pausa.
speech-resumed = La partida continúa.
speech-cannot-pause = Solo se puede pausar una partida de práctica en curso.
verdict-start = La primera es segura.
verdict-proven = Segura por lógica.
verdict-forced =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%).
       *[no] Apuesta forzada (riesgo: { $risk }%).
    }
verdict-forced-best =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%), y era la mejor.
       *[no] Apuesta forzada (riesgo: { $risk }%), y era la mejor.
    }
verdict-forced-looks-best =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%), y ninguna parece mejor.
       *[no] Apuesta forzada (riesgo: { $risk }%), y ninguna parece mejor.
    }
verdict-forced-worse =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%), aunque { $best } era mejor.
       *[no] Apuesta forzada (riesgo: { $risk }%), aunque { $best } era mejor.
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%), aunque { $best } parece mejor.
       *[no] Apuesta forzada (riesgo: { $risk }%), aunque { $best } parece mejor.
    }
verdict-forced-riskier =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%), aunque { $best } solo tenía un { $least }%.
       *[no] Apuesta forzada (riesgo: { $risk }%), aunque { $best } solo tenía un { $least }%.
    }
verdict-forced-unproven =
    { $lost ->
        [yes] Mala suerte: apuesta forzada (riesgo: { $risk }%), sin casillas seguras demostradas.
       *[no] Apuesta forzada (riesgo: { $risk }%), sin casillas seguras demostradas.
    }
verdict-certain-mine = Error: esa tenía que ser una mina, y { $safe } era segura.
verdict-avoidable =
    { $lost ->
        [yes] Error: apuesta evitable (riesgo: { $risk }%); { $safe } era segura.
       *[no] Apuesta evitable (riesgo: { $risk }%); { $safe } era segura.
    }
verdict-proven-mine =
    { $lost ->
        [yes] Error: apuesta evitable, pues los números demostraban que ahí había una mina.
       *[no] Apuesta evitable, pues los números demostraban que ahí había una mina.
    }
verdict-unknown = El motor no pudo evaluar la jugada en { $cell }.
