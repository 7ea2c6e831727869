### Sync: with an account, a player’s progress follows them to each of their devices.

sync-offer = Tus partidas en cada dispositivo
sync-offer-dismiss = Ahora no
sync-status-syncing = Sincronizando…
sync-status-synced = Sincronizado con tu cuenta
sync-status-waiting = Sin conexión. Tus partidas están a salvo aquí y se sincronizarán después.
sync-status-off = La sincronización está desactivada: tu progreso se queda en este dispositivo.
sync-status-full = Tu cuenta está llena, así que las partidas nuevas se quedan en este dispositivo. Pide más espacio al responsable del sitio.
sync-status-failed = La sincronización se detuvo por ahora.
sync-claim-heading = ¿Son tuyas las partidas de este navegador?
sync-claim = Este navegador tiene partidas o lecciones que no son de ninguna cuenta. Si las dejas, se quedan aquí para quien juegue sin iniciar sesión.
sync-claim-lost = Este navegador tiene el progreso de una cuenta anterior con tu nombre, que ya no existe en el sitio.
sync-claim-yes = Sí, añadirlas a mi cuenta
sync-claim-no = No, dejarlas
sync-ask-heading = ¿Quieres tu progreso en todos tus dispositivos?
sync-ask-no = No, gracias
sync-heading = Sincronización
sync-what-is-kept = Con la sincronización, este sitio guarda tus partidas, repeticiones, récords, lecciones, repasos, partidas a medias y ajustes. Todo es privado: al ranking solo llegan las partidas competitivas.
sync-usage = { $used } MB usados de { $quota } MB
sync-turn-on = Activar sincronización
sync-turn-off = Desactivar sincronización
sync-off-title = ¿Desactivar la sincronización?
sync-off-warning = Se eliminará la copia guardada en el sitio. Cada dispositivo conserva lo que tiene, y tus partidas competitivas se mantienen.
sync-unreachable = No se pudo conectar con el servidor. Comprueba tu conexión e inténtalo de nuevo.
sync-progress-empty = Termina una partida y aquí verás tus tiempos, rachas y repeticiones, en todos tus dispositivos.
sync-data-limits = Tus partidas, récords, lecciones y repasos se guardan en tu cuenta. También las últimas { $replays } repeticiones, hasta { $megabytes } MB; los totales se conservan aunque estas se borren.
sync-erase-warning = Se borrarán para siempre todas las partidas, repeticiones, récords, lecciones y repasos de tu cuenta y de cada uno de tus dispositivos. El ranking no cambia.
