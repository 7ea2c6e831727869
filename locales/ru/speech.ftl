### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }, закрыто
cell-flagged = { $cell }, флаг
cell-empty = { $cell }, пусто
cell-number = { $cell }, { $number }
cell-found = { $cell }, мина, видна на радаре
cell-mine = { $cell }, мина
cell-exploded = { $cell }, взорванная мина
cell-wrong-flag = { $cell }, неверный флаг
cell-run = от { $first } до { $last }

cell-hint-tile = радар
cell-hinted = видно на радаре
cell-start = начните здесь
cell-question = знак вопроса
cell-overflagged = лишние флаги
cell-risk = риск { $risk }%

speech-row = Строка { $row }: { $cells }.
speech-neighbours = Вокруг { $cell }: { $cells }.
speech-mines-left = Осталось мин: { $count }.
speech-time =
    { $seconds ->
        [one] { $seconds } секунда.
        [few] { $seconds } секунды.
        [many] { $seconds } секунд.
       *[other] { $seconds } секунды.
    }
speech-safest = Самые безопасные: { $cells }.
speech-risk = { $cell }, { $risk }%
speech-safest-needs-odds = Включите «Риск», чтобы услышать самые безопасные клетки.

speech-lost = Мина на { $cell }. Поражение.
speech-won = Победа. Все безопасные клетки открыты.
speech-nothing-changed = { $cell }: без изменений.
speech-cell = { $label }.
speech-flagged = { $label }. Осталось: { $count }.
speech-opened = { $label }. Открыто клеток: { $count }.
speech-too-few-flags =
    Чтобы открыть соседей { $cell }, { $count ->
        [one] нужен ещё { $count } флаг
        [few] нужно ещё { $count } флага
       *[many] нужно ещё { $count } флагов
    }.
speech-too-many-flags =
    Вокруг { $cell } — { $count ->
        [one] { $count } лишний флаг
        [few] { $count } лишних флага
       *[many] { $count } лишних флагов
    }.

speech-undone = Ход отменён.
speech-nothing-to-undo = Отменять нечего.
speech-new-game = Новая игра.
speech-question = { $cell }, знак вопроса.
speech-paused = Пауза.
speech-resumed = Игра продолжается.
speech-cannot-pause = Пауза доступна только в начатой тренировке.

verdict-start = Первая клетка всегда безопасна.
verdict-proven = Доказано: клетка безопасна.
verdict-forced =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%.
verdict-forced-best =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%, лучший из возможных.
verdict-forced-looks-best =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%, и, похоже, не хуже других.
verdict-forced-worse =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%, хотя { $best } была лучше.
verdict-forced-looks-worse =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%, хотя { $best } выглядит лучше.
verdict-forced-riskier =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%, хотя у { $best } было лишь { $least }%.
verdict-forced-unproven =
    { $lost ->
        [yes] Не повезло: вынужденный
       *[no] Вынужденный
    } ход наугад с риском { $risk }%, доказанно безопасных клеток не было.
verdict-certain-mine = Ошибка: там точно была мина, а { $safe } была безопасна.
verdict-avoidable =
    { $lost ->
        [yes] Ошибка: необязательный
       *[no] Необязательный
    } ход наугад с риском { $risk }%, ведь { $safe } была безопасна.
verdict-proven-mine =
    { $lost ->
        [yes] Ошибка: необязательный
       *[no] Необязательный
    } ход наугад, ведь цифры доказывали, что там мина.
verdict-unknown = Решатель не смог оценить ход на { $cell }.
