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
