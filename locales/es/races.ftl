### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = Compite con tus amigos
race-introduction = De { $fewest } a { $most } jugadores empiezan a la vez, cada uno con su distribución, todas igual de difíciles y sin tener que adivinar. Recibes un enlace y un código QR para invitarlos. Nadie necesita cuenta.
race-nickname = Tu apodo
race-board = Tablero
race-board-option = { $board }, { $mines } minas
race-one-layout = Misma distribución para todos
race-one-layout-note = Todos tienen las mismas minas, así que se podría copiar de la pantalla de al lado.
race-open = Crear una carrera
race-join = Unirse a la carrera
race-join-next = Unirse a la próxima ronda
race-none-heading = Aquí no hay nada
race-gone-heading = No hay carrera
race-title = Carrera
race-loading = Cargando la carrera…
race-offline = Las carreras requieren conexión.
race-offline-retry = Las carreras requieren conexión. Inténtalo de nuevo.
race-reconnecting = Reconectando…
race-invite = Invita a otros
race-qr-code = Código QR del enlace de la carrera
race-link = Enlace de la carrera
race-copy = Copiar
race-link-copied = Enlace copiado.
race-link-selected = Copia el enlace seleccionado.
race-link-local = Esta dirección solo funciona en este equipo. Abre el sitio con su dirección en tu red y el enlace funcionará también en teléfonos.
race-lobby-heading = ¿Quién compite?
race-invited-heading = Te invitaron a una carrera
race-watching-heading = Hay una ronda en curso
race-about = { $board }, { $mines } minas, sin adivinar.
race-about-round = Ronda { $round } · { $board }, { $mines } minas, sin adivinar.
race-layouts-same = Todos tienen la misma distribución.
race-layouts-matched = Cada uno tiene su distribución, igual de difícil.
race-rules =
    { $minutes ->
        [one] Una ronda dura { $minutes } minuto como máximo.
       *[other] Una ronda dura { $minutes } minutos como máximo.
    } Ganas un punto por despejar el tablero y otro por cada rival que superes.
race-waiting-for-players = Esperando a que se una alguien más.
race-players-here = Hay { $count } jugadores.
race-host-away = { $host } lleva un rato ausente. Si empiezas tú, serás el anfitrión.
race-waiting-for-start = Esperando a que { $host } dé la salida.
race-waiting-for-rematch = Esperando a que { $host } inicie la revancha.
race-start = Empezar la carrera
race-rematch = Revancha
race-in-next-round = Juegas en la próxima ronda.
race-unseated = Ya no estás en esta carrera, pero puedes verla.
race-leave = Salir de la carrera
race-end = Terminar la ronda para todos
race-end-warning = Quien siga jugando se quedará donde esté.
race-end-cancel = Seguir
race-end-confirm = Sí, terminarla
race-ready = Preparados
race-first-cell = Todos empiezan en la casilla señalada, { $cell }.
race-go-spoken = Ya. Abre { $cell } para empezar.
race-own-go = ¡Ya! Empieza en la casilla señalada, { $cell }.
race-own-place = { $place } de { $racers }
race-own-cleared = Despejado: { $place } de { $racers }.
race-own-lost = Pisaste una mina.
race-own-lost-early = Pisaste una mina. Los demás siguen.
race-reconnecting-moves = Reconectando… Tus jugadas se enviarán.
race-review = Revisar
race-standings = Posiciones
race-players = Jugadores
race-nearby = Rivales cercanos
race-place = { $place }.º
race-former-player = Alguien que ya no está
race-tag-you = tú
race-tag-host = anfitrión
race-tag-left = se fue
race-result-waiting = próx. ronda
race-result-lost = mina al { $percent }%
race-result-stopped = fuera al { $percent }%
race-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
race-replay-of = Repetición de { $name }
race-remove-player = Expulsar a { $name }
race-remove-warning = No podrá volver a unirse.
race-remove-confirm = Expulsar
race-podium = Podio
race-verdict-you = ¡Ganaste!
race-verdict-winner = Gana { $name }
race-verdict-tie = Empate
race-verdict-nobody = Nadie despejó el tablero
race-score-you =
    { $points ->
        [one] Tras { $rounds } rondas, vas en cabeza con { $points } punto.
       *[other] Tras { $rounds } rondas, vas en cabeza con { $points } puntos.
    }
race-score-leader =
    { $points ->
        [one] Tras { $rounds } rondas, { $name } va en cabeza con { $points } punto.
       *[other] Tras { $rounds } rondas, { $name } va en cabeza con { $points } puntos.
    }
race-score-shared =
    { $points ->
        [one] Tras { $rounds } rondas, { $leaders } jugadores empatan en cabeza con { $points } punto.
       *[other] Tras { $rounds } rondas, { $leaders } jugadores empatan en cabeza con { $points } puntos.
    }
race-news-joined =
    { $you ->
        [yes] Te uniste.
       *[no] { $name } se unió.
    }
race-news-left =
    { $you ->
        [yes] Saliste.
       *[no] { $name } se fue.
    }
race-news-cleared =
    { $you ->
        [yes] Despejaste el tablero en { $time }.
       *[no] { $name } despejó el tablero en { $time }.
    }
race-news-lost =
    { $you ->
        [yes] Pisaste una mina.
       *[no] { $name } pisó una mina.
    }
race-news-others = Hay novedades de otros { $count } jugadores en las posiciones.
race-notice-racing = Tu ronda está en curso.
race-notice-seated = Estás en una carrera.
race-back = Volver a la carrera
race-stop-following = Dejar de seguir la carrera
