### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-no-name-needed = No necesitas nombre para jugar en este sitio.
account-sign-up-closed = Solo el responsable del sitio puede crear cuentas.
account-sign-up-heading = Es mi primera vez
account-sign-up-button = Crear cuenta
account-sign-in-heading = Ya tengo cuenta
account-sign-in-button = Iniciar sesión
account-name = Nombre
account-password = Contraseña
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
account-leaderboards = Ranking
account-listed = Tus mejores partidas aparecen en el ranking.
account-hide-button = Salir del ranking
account-hidden = No apareces en el ranking y tu perfil es privado.
account-show-button = Entrar al ranking
account-hidden-by-host = El responsable del sitio te quitó del ranking e hizo privado tu perfil.
account-current-password = Contraseña actual
account-new-password = Contraseña nueva
account-change-password = Cambiar contraseña
account-delete-heading = Eliminar cuenta
account-delete-button = Eliminar todo
account-device = Este dispositivo
account-sign-out = Cerrar sesión
account-password-changed = Se cambió tu contraseña y se cerró la sesión en tus otros dispositivos.
account-deleted = Se eliminaron tu cuenta y sus partidas.
account-guest-deleted = Se eliminaron tus partidas.
account-already-deleted = No has iniciado sesión. Si acabas de eliminar tu cuenta, ya no existe.
account-guest-already-deleted = A este navegador no le quedan partidas de invitado en este sitio.
account-no-longer-guest = Ahora tienes la sesión iniciada, así que no se eliminó nada.
account-browser-untouched = Eso no afectó a lo que guarda este navegador: progreso, récords, lecciones, partidas a medias y ajustes.
account-erase-button = Borrarlos también
