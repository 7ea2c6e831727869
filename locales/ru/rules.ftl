### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = Клетка — это буква столбца и номер строки, например C4.
rules-move-notation = Ход — это миллисекунды, затем o, f или c, затем клетка, например 1250oC4.
rules-logic-notation = Уровни логики: basic, pairs или deep.
rules-board-notation = Поле записывается как 10x10/15 (столбцы x строки / мины) или hex6/22 (радиус / мины).

rules-board-side = Длина каждой стороны должна быть от 2 до { $most }.
rules-board-radius = Радиус должен быть от 1 до { $most }.
rules-board-mines =
    На таком поле может быть от 1 до { $most ->
        [one] { $most } мины
       *[other] { $most } мин
    }.

rules-layout-damaged = Расклад повреждён или относится к полю другого размера.
rules-layout-mine-count = Мин в раскладе — { $found }, а на поле — { $expected }.
rules-layout-hint-on-mine = { $cell } не может быть и миной, и радаром.
rules-layout-start = Стартовая клетка { $cell } должна быть на поле и без мины.

rules-rows-ragged = Строка { $row } отличается по длине от строки 1.
rules-rows-not-hexagon = В записи сот число строк нечётное и равно числу символов в каждой строке.
rules-rows-character = Символ «{ $character }» не может стоять на { $cell }.

rules-game-over = Игра окончена.
rules-off-board = Клетки { $cell } нет на поле.
rules-no-layout = Мины ещё не расставлены.
rules-wrong-layout = Этот расклад — от другой игры.

rules-deal-not-found = Расклад без угадывания не найден. Попробуйте уменьшить число мин.
rules-deal-too-easy =
    Для этого поля не найден расклад, где нужна { $logic ->
        [basic] логика одной цифры
        [pairs] логика двух цифр
       *[deep] глубокая логика
    }. Попробуйте поле побольше или другое число мин.
rules-deal-levels = Минимальный уровень логики не может быть выше максимального.

rules-position-impossible = Позиция невозможна: ни один расклад не подходит к её цифрам и числу мин.
rules-solver-gave-up = Решатель сдался: точный ответ для этой позиции требует слишком много вычислений.
