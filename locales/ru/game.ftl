### The screen with the board: its counters and buttons, its messages, and the result of a game.

status-playing = Идёт игра
status-won = Победа
status-lost = Поражение

game-replay-sealed = Запись скрыта, пока этот расклад ещё могут сыграть другие: до конца раунда в гонке или до конца суток для поля дня.
game-no-races = На этом сайте нет гонок.
game-no-ranked = На этом сайте нет рейтинговых игр.

game-wait-minutes = { $minutes } мин
game-wait-hours = { $hours } ч { $minutes } мин

status-mines = Мины
status-time = Время
status-label = Состояние
status-moves = Ходы
status-seconds-unit = с

game-heading = Сапёр
game-new = Новая игра
game-minefield = Минное поле
game-daily-title = Поле дня
game-leave-review = Готово
game-paused = Пауза
game-continue = Продолжить
game-tutorial-offer = Впервые? Научим
game-tutorial-dismiss = Спасибо, обучение не нужно

game-undo = Отмена
game-tap-switch = Действие при нажатии
game-open = Открыть
game-flag = Флаг
game-hint = Совет
game-why = Почему?
game-odds = Риск
game-pause = Пауза

game-intro = Откройте все клетки без мин. Цифра — число мин рядом.
game-intro-mouse = Флаг — правой кнопкой.
game-intro-touch = Флаг — долгим нажатием.
game-hint-has-more = Нажмите «Совет» ещё раз.
game-hint-lesson = Урок
game-slow-deal = Ищем поле без угадывания…
game-slow-hint = Ищем совет…
game-slow-odds = Считаем риск…
game-challenge-waiting = Вас ждёт вызов.
game-left-unfinished = Осталась незаконченная игра.
game-deal-too-easy = Расклад с такой сложной логикой не найден. Попробуйте поле побольше.
game-deal-cancelled = Поиск отменён.
game-next-is-ranked = Эта игра — тренировка. Следующая — рейтинговая.
game-next-is-practice = Эта игра — рейтинговая. Следующая — тренировка.
game-next-differs = Изменение сработает со следующей игры.
game-daily-late = День этого поля прошёл. Победа продлит серию, но в таблицу не попадёт.
game-unsaved = Хранилище браузера заполнено или недоступно: если закрыть вкладку, игра пропадёт.
game-daily-own-layout = Поле дня, расклад у вас свой. В зачёт идёт первая попытка.
game-daily-shared-layout = Поле дня: начните с отмеченной клетки. В зачёт идёт первая попытка.
game-known-layout = Расклад задан заранее: это тренировка, рекорда не будет.
game-library-full =
    Незаконченных игр: { $games }. Ход удалит самую короткую, в ней { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
game-challenge = Вызов: пройдите это поле быстрее, чем за { $seconds } с.
game-why-choose = Выберите закрытую клетку: объясним, безопасна ли она и почему.
game-hint-first = Откройте любую клетку: первая всегда безопасна.
game-hint-start = Начните с отмеченной клетки { $cell }: она безопасна.
game-daily-new-day = Новый день — новое поле. Начните с отмеченной клетки.

game-go-back-to-it = Вернуться
game-go-back = К незаконченной игре
game-start-next = Начать новую
game-switch-to-practice = Перейти к тренировке
game-allow-guesses = Можно с угадыванием
game-allow-easier = Можно поле попроще
game-next-step = Дальше

unloaded-review = Не удалось загрузить разбор. Ваша игра цела.
unloaded-result = Не удалось загрузить результат. Ваша игра цела.
unloaded-speed-panel = Не удалось загрузить панель скорости. Ваша игра цела.
unloaded-ranked = Не удалось загрузить рейтинговый режим. Ваша игра цела.
unloaded-history = Не удалось загрузить историю игр.

ranked-gone = Рейтинговая игра истекла или брошена, либо вы вышли из аккаунта. Вот новая.
ranked-overtaken = Игру продолжили в другой вкладке или на другом устройстве, и ваш ход не засчитан.
ranked-too-early = Сервер ещё не сообщил состояние игры, и ваш ход не засчитан.
ranked-reconnecting = Восстанавливаем связь…
ranked-needs-connection = Для рейтинговых игр нужна сеть.

ranked-sign-up-for-rank = Взять имя и { $rank }-е место
ranked-sign-in-for-rank = Войти и занять { $rank }-е место
ranked-sign-up = Выбрать имя для рейтинга
ranked-sign-in = Войти и попасть в рейтинг
ranked-rank = { $rank }-е место в топе
ranked-would-rank = Было бы { $rank }-е место в топе
ranked-replay = Запись

result-label = Результат
result-ranked-win = Рейтинговая победа!
result-won = Поле пройдено!
result-lost = Вы попали на мину.
result-sealed-everywhere = Остальные мины покажем, когда этот день закончится во всём мире.
result-new-bests = Новый личный рекорд
result-new-best-time = Новый рекорд по времени
result-new-fewest-moves = Новый рекорд по ходам
result-best = Ваш рекорд: { $best }
result-best-too-easy = Ваш рекорд: { $best } (этот расклад слишком прост для рекорда)
result-best-not-set = Ваш рекорд: { $best } (эта игра не в счёт)
result-best-figures =
    { $seconds } с, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
result-no-best = пока нет
result-challenge-ahead = Цель: { $target } с. Вы быстрее на { $gap } с.
result-challenge-behind = Цель: { $target } с. Вы отстали на { $gap } с.
result-challenge-tie = Ничья: ровно { $target } с.
result-challenge-lost = Цель: { $target } с.
result-long-backlog = Сохранения ждёт столько игр, что самые старые скоро пропадут.

result-cleared = Открыто
result-bbbv = 3BV
result-rate = 3BV/s
result-efficiency = Эфф.
result-bbbv-part = { $cleared }/{ $total }
result-more-figures = Другие показатели и их смысл
result-figures = Показатели

result-review = Разбор
result-retry = Заново
result-share = Ссылка
result-play-again = Новая
result-go-back = К моей игре

result-copied = Скопировано
result-copy-this = Скопируйте
result-share-field = Текст для отправки
result-daily-title = { $site }: поле дня · { $date }
result-daily-won =
    { $shape ->
        [hex] Соты пройдены за { $seconds } с
       *[square] Квадраты пройдены за { $seconds } с
    }
result-daily-lost =
    { $shape ->
        [hex] Соты: подрыв, пройдено { $cleared }%
       *[square] Квадраты: подрыв, пройдено { $cleared }%
    }
result-daily-streak =
    🔥 { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд

speed-label = Скорость
speed-clicks = Клики
speed-projected = Прогноз
speed-estimate = ≈{ $figure }
speed-tally = Побед за сеанс: { $won } из { $played }
speed-sitting = Этот сеанс
speed-board = Поле
speed-efficiency = Эфф.
speed-won = победа
speed-lost = поражение

custom-label = Своё поле
custom-shape = Форма
custom-squares = Квадраты
custom-hexagons = Соты
custom-radius = Радиус
custom-columns = Ширина
custom-rows = Высота
custom-mines = Мины
custom-density =
    { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, из них { $percent }% с минами.
custom-needs-numbers = Везде нужны целые числа.

custom-fit-easy = Легко
custom-fit-medium = Средне
custom-fit-hard = Сложно

link-broken = Ссылка не работает
link-bad-switch = Значение { $name } должно быть 1 или 0.
link-bad-daily = Поле дня может быть только square или hex.
link-no-board = В ссылке не указано поле.
link-no-mines = В ссылке не указано, где мины.
link-bad-time = Время соперника должно быть целым числом миллисекунд.
link-bad-levels = Уровень min_logic не может быть выше уровня no_guess.
link-bad-seed = Значение seed должно быть целым числом.
link-not-rankable = На рейтинг играют только на стандартных полях, без seed и min_logic.
