### The Settings dialog.

settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-theme-classic = Clássico
settings-cell-size = Tamanho das casas
settings-size-auto = Auto
settings-size-small = Pequeno
settings-size-medium = Médio
settings-size-large = Grande
settings-exact-size = Tamanho exato
settings-exact-size-chosen = Tamanho exato: { $pixels } px
settings-sound = Som
settings-motion = Animações

settings-aids = Auxílios
settings-dim-finished = Esmaecer números resolvidos
settings-mark-overflagged = Destacar números com bandeiras demais
settings-question-marks = Pontos de interrogação
settings-aids-note = Os dois a seguir jogam por você. Funcionam no treino, e a partida em que ajudam não vale recorde.
settings-flag-forced = Marcar as minas que um número prova
settings-open-satisfied = Abrir ao redor de números com todas as bandeiras

settings-speed = Contra o relógio
settings-speed-panel = Painel de velocidade
settings-chord-feedback = Avisar por que um acorde falhou
settings-no-flags = Sem bandeiras no treino
settings-tenths = Mostrar décimos de segundo
settings-hide-clock = Ocultar o relógio até o fim

settings-pointer = Toque e mouse
settings-click-to-chord = Clicar ou tocar em um número abre ao redor
settings-vibration = Vibração
settings-long-press = Toque longo: { $milliseconds } ms

settings-keys = Teclas
settings-press-a-key = Aperte uma tecla
settings-keys-note = Em um layout sem letras latinas, cada letra indica a tecla que a tem no seu layout latino ou, na falta dele, no teclado dos EUA.
settings-reset-keys = Redefinir teclas
