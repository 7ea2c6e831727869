### The page /admin, from which an administrator looks after a site.

admin-title = Админка
admin-accounts = Аккаунты
admin-guests = Гости
admin-games = Игры
admin-database = База
admin-megabytes = { $size } МБ
admin-times-are-utc = Время указано в UTC.

admin-suspects = Победы, похожие на игру бота
admin-suspects-empty = Проверять нечего.
admin-recent-games = Последние игры
admin-recent-games-empty = На сервере ещё не завершилась ни одна игра.
admin-sign-ups = Регистрации
admin-sign-ups-empty = Больше нет.
admin-log = Журнал
admin-log-empty = Действий пока не было.
admin-see-all = Показать все
admin-older = Старее
admin-of-list = : { $list }

admin-find-label = Имя, его часть или id
admin-find-placeholder = Имя или id
admin-find-button = Найти игрока
admin-found = Найдено
admin-found-nobody = Никого не найдено.
admin-found-more = Возможно, есть ещё. Уточните имя.
admin-find-reach = Аккаунты, не входящие в { $count } самых новых, ищутся только по началу имени.

admin-standing-hidden = профиль скрыт
admin-standing-hidden-by-admin = профиль скрыт администратором
admin-standing-banned = аккаунт заблокирован
admin-standing-administrator = администратор
admin-formerly = ранее { $names }

admin-actions = Действия
admin-hide = Скрыть
admin-hide-note = Игрок исчезнет из всех списков, но сможет играть.
admin-unhide = Не скрывать
admin-unhide-note = Результаты игрока вернутся.
admin-ban = Заблокировать
admin-ban-note = Игрок выйдет из аккаунта и исчезнет из всех списков. Имя останется занятым.
admin-unban = Разблокировать
admin-unban-note = Игрок сможет войти, а результаты вернутся.
admin-promote = Повысить
admin-promote-note = Игрок сможет здесь всё то же, что и вы, в том числе понизить вас и сбросить ваш пароль.
admin-promote-confirm = Да, сделать администратором
admin-demote = Понизить
admin-demote-note = Игрок потеряет доступ к этой странице.
admin-rename = Переименовать
admin-new-name = Новое имя
admin-forgotten-password = Забытый пароль
admin-reset-password = Сбросить пароль
admin-reset-password-note = Игрок выйдет из аккаунта на всех устройствах, а вы увидите новый пароль, чтобы передать его.
admin-new-password = Новый пароль (виден только сейчас):

admin-game =
    { $outcome ->
        [won] { $board }: победа за { $time }, { $moves }
        [unscored] { $board }: победа (вне зачёта) за { $time }, { $moves }
        [abandoned] { $board }: игра брошена через { $time }, { $moves }
       *[lost] { $board }: поражение через { $time }, { $moves }
    }
admin-suspicion-speed = Быстрее человека
admin-suspicion-rhythm = Ходы через равные промежутки
admin-replay = Запись
admin-clear = Засчитать
admin-remove-score = Снять
admin-restore-score = Вернуть

admin-log-command-line = Командная строка
admin-log-former-admin = Бывший администратор
admin-log-guest = гость
admin-log-former-player = бывший игрок ({ $id })
admin-log-create = { $actor } создаёт аккаунт: { $subject }
admin-log-promote = { $actor } повышает игрока: { $subject }
admin-log-demote = { $actor } понижает игрока: { $subject }
admin-log-ban = { $actor } блокирует игрока: { $subject }
admin-log-unban = { $actor } снимает блокировку: { $subject }
admin-log-hide = { $actor } скрывает игрока: { $subject }
admin-log-unhide = { $actor } перестаёт скрывать игрока: { $subject }
admin-log-rename = { $actor } меняет имя игрока: { $subject }
admin-log-rename-to = { $actor } меняет имя игрока: { $subject }, новое имя — { $name }
admin-log-reset-password = { $actor } сбрасывает пароль игрока: { $subject }
admin-log-delete = { $actor } удаляет игрока: { $subject }
admin-log-remove-score = { $actor } снимает результат игрока: { $subject }
admin-log-restore-score = { $actor } возвращает результат игрока: { $subject }
admin-log-clear = { $actor } засчитывает победу игрока: { $subject }

admin-backups = Резервные копии
admin-backup-last-good = Последняя исправная копия: { $time }.
admin-backups-off = Ежедневное копирование выключено: сервер запущен с --backups 0.
admin-backup-none = Исправной копии пока нет.
admin-backup-lost-site = Есть копия с игроками, которых нет на этом сайте: { $file }. Если база данных потеряна, остановите сервер и восстановите этот файл с --force. Он хранится, пока вы его не переместите или не удалите.
admin-backup-failed = Сегодняшняя копия не создана: { $problem }.
admin-backup-unwritable-folder = не удаётся записать в { $folder }: { $cause }
admin-backup-unwritten = не удаётся записать { $file }: { $cause }
admin-backup-no-room = не хватает места: в { $folder } нужно { $needed } МБ, а свободно { $free } МБ; ничего не изменено
admin-backup-damaged = база данных повреждена ({ $how }), поэтому копирование не выполнялось; { $advice }
admin-backup-advice = остановите сервер и восстановите последнюю исправную копию с --force; если её нет, повреждённый индекс исправит `sqlite3 FILE REINDEX`
