### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Cuadrados
daily-hexagons = Hexágonos
daily-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
daily-play =
    { $shape ->
        [hex] Jugar el hexagonal
       *[square] Jugar el cuadrado
    }
daily-continue =
    { $shape ->
        [hex] Continuar el hexagonal
       *[square] Continuar el cuadrado
    }
daily-see-game =
    { $shape ->
        [hex] Ver tu partida con hexágonos
       *[square] Ver tu partida con cuadrados
    }
daily-cleared = Lo despejaste en { $time }.
daily-lost = En tu intento pisaste una mina.
daily-given-up = Abandonaste tu intento.
daily-nobody = Nadie con nombre lo ha despejado aún.
daily-how-it-works = Cada día hay dos tableros que se resuelven sin adivinar. Tienes un intento en cada uno, con tu propia distribución, tan difícil como la de los demás. Despeja cualquiera de los dos para mantener tu racha. Los nuevos llegan a medianoche, en tu hora local.
daily-unreachable = Los tableros diarios necesitan conexión.
daily-whole-ranking = Ranking completo
daily-missed = Este no lo jugaste.
daily-unfinished = No has terminado tu intento.
daily-practise =
    { $shape ->
        [hex] Practicar el hexagonal
       *[square] Practicar el cuadrado
    }
daily-practice-note = Los días pasados se juegan como práctica: no puntúan ni cuentan para tu racha.
daily-go-to-today = Tableros de hoy
daily-previous-month = Mes anterior
daily-next-month = Mes siguiente
daily-mark-cleared = Despejado
daily-mark-hit-mine = Mina pisada
daily-mark-unfinished = A medias
daily-day-result =
    { $shape ->
        [hex] Hexágonos: { $result }
       *[square] Cuadrados: { $result }
    }
