### The account page, and the title of a replay.

account-sign-in-title = Iniciar sesión
account-pick-name = Elige un nombre
account-why-name = Solo necesitas un nombre para aparecer en el ranking. Conservas las partidas que ganaste como invitado.
account-no-name-needed = No necesitas nombre para jugar en este sitio.
account-sign-up-heading = Es mi primera vez
account-sign-up-button = Crear cuenta
account-sign-in-heading = Ya tengo cuenta
account-sign-in-button = Iniciar sesión
account-name = Nombre
account-password = Contraseña
account-password-note = Al menos { $least } caracteres. No se puede recuperar por correo, así que guárdala bien.
account-join-code = Código de acceso
account-guest-heading = Tus partidas como invitado
account-guest-terms =
    Como invitado, conservas tus partidas competitivas y tus carreras mientras este navegador guarde su cookie: { $days ->
        [one] { $days } día
       *[other] { $days } días
    } desde tu última partida, salvo que se borre. Con un nombre, las conservas para siempre.
account-export = Descargar tus datos en JSON
account-guest-delete-summary = Eliminar las partidas ahora
account-guest-delete-caution = Se eliminarán del sitio para siempre.
account-guest-delete-button = Eliminar mis partidas
account-what-stays = El progreso, los récords, las lecciones, las partidas a medias y los ajustes se guardan en este navegador, y ahí seguirán a menos que { $link }.
account-what-stays-link = los borres también
account-title = Cuenta
account-leaderboards = Ranking
account-listed = Tus mejores partidas aparecen en el ranking.
account-hide-button = Salir del ranking
account-hidden = No apareces en el ranking y tu perfil es privado.
account-show-button = Entrar al ranking
account-hidden-by-host = El responsable del sitio te quitó del ranking e hizo privado tu perfil.
account-device = Este dispositivo
account-sign-out = Cerrar sesión
account-current-password = Contraseña actual
account-new-password = Contraseña nueva
account-change-password = Cambiar contraseña
account-delete-heading = Eliminar cuenta
account-delete-caution = Tu nombre, tus partidas y tus resultados se eliminarán para siempre. Seguirán en las copias de seguridad que ya haya hecho el responsable del sitio, hasta que estas se borren.
account-delete-button = Eliminar todo
account-password-changed = Se cambió tu contraseña y se cerró la sesión en tus otros dispositivos.
account-deleted = Se eliminaron tu cuenta y sus partidas.
account-guest-deleted = Se eliminaron tus partidas.
account-already-deleted = No has iniciado sesión. Si acabas de eliminar tu cuenta, ya no existe.
account-guest-already-deleted = A este navegador no le quedan partidas de invitado en este sitio.
account-browser-untouched = Eso no afectó a lo que guarda este navegador: progreso, récords, lecciones, partidas a medias y ajustes.
account-erase-button = Borrarlos también
account-a-guest = Invitado
account-replay-title =
    { $outcome ->
        [won] { $who } en { $board }: victoria en { $time }
        [stopped] { $who } en { $board }: partida detenida a los { $time }
       *[lost] { $who } en { $board }: derrota en { $time }
    }
