### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Quadrate
daily-hexagons = Sechsecke
daily-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
daily-play =
    { $shape ->
        [hex] Sechsecke spielen
       *[square] Quadrate spielen
    }
daily-continue =
    { $shape ->
        [hex] Sechsecke weiterspielen
       *[square] Quadrate weiterspielen
    }
daily-see-game =
    { $shape ->
        [hex] Dein Sechseck-Spiel ansehen
       *[square] Dein Quadrat-Spiel ansehen
    }
daily-cleared = Du hast es in { $time } gelöst.
daily-lost = Dein Versuch endete auf einer Mine.
daily-given-up = Du hast deinen Versuch aufgegeben.
daily-nobody = Noch hat es niemand mit Namen gelöst.
