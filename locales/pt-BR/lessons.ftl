### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

lesson-counting-title = Contagem
lesson-counting-gist = Ache uma mina com um só número.
lesson-counting-text = Um número conta as minas que ele toca, inclusive nas diagonais. O 1 circulado toca só uma casa fechada, então ela é mina. O 2 circulado toca só duas, então ambas são minas.

lesson-satisfied-title = Números completos
lesson-satisfied-gist = Se o número já tem suas minas, o resto é seguro.
lesson-satisfied-text = O 1 circulado já toca uma bandeira, e essa é a sua única mina. Um número assim está completo: todas as outras casas que ele toca são seguras.

lesson-1-1-title = 1-1
lesson-1-1-gist = Dois 1 ao longo de uma parede de casas fechadas.
lesson-1-1-text = O 1 em A3 toca só duas casas fechadas, A2 e B2, então uma delas é mina. O 1 em B3 toca as duas: seja qual for, essa também é a sua única mina. Sua terceira casa, C2, é segura.

lesson-1-2-title = 1-2
lesson-1-2-gist = Um 1 ao lado de um 2, ao longo de uma parede.
lesson-1-2-text = O 1 e o 2 circulados dividem C2 e D2, e o 1 só permite uma mina ali. Então a outra mina do 2 está na sua terceira casa, E2. Sobra uma nas casas em comum, então a terceira casa do 1, B2, é segura.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-gist = O padrão mais famoso de todos.
lesson-1-2-1-text = É um 1-2 de cada lado ao mesmo tempo. As minas ficam sempre em frente aos dois 1. A casa em frente ao 2 é segura, assim como a seguinte em cada ponta.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-gist = As minas ficam no meio.
lesson-1-2-2-1-text = Aqui também há um 1-2 de cada lado. As minas ficam sempre em frente aos dois 2, e todas as outras casas que esses quatro números tocam são seguras.

lesson-reduction-title = Redução
lesson-reduction-gist = Desconte as minas conhecidas e o padrão aparece.
lesson-reduction-text = Tire 1 do número para cada bandeira que ele toca. Cada número circulado toca a bandeira, então este 2-3-2 ainda precisa de 1, 2 e 1 minas. É um 1-2-1 disfarçado.

lesson-corners-title = Cantos e buracos
lesson-corners-gist = Dois números quaisquer com casas em comum.
lesson-corners-text = Dá para comparar números mesmo sem parede. O 1 circulado de baixo tem sua mina à esquerda ou à direita do buraco. O 1 no buraco toca essas duas casas, então as outras três dele são seguras.

lesson-chains-title = Cadeias de pistas
lesson-chains-gist = Suponha uma mina e siga as consequências.
lesson-chains-text = Se nenhum par de números decide uma casa, suponha que ela seja mina. Uma mina no ✓ completa o 1 circulado acima. Aí o 2 circulado precisa das duas casas no alto à esquerda, o que é demais para o 1 circulado do topo. Logo, a casa com ✓ é segura.

lesson-hexagons-title = Hexágonos
lesson-hexagons-gist = Seis vizinhas, sem diagonais.
lesson-hexagons-text = Um hexágono toca seis casas, uma por lado, e a contagem é igual à dos quadrados. O 1 circulado da direita toca uma só casa fechada, que é mina. Isso completa o outro, então a segunda casa dele é segura.

lesson-hex-pairs-title = Pares de hexágonos
lesson-hex-pairs-gist = Dois números separados por um vão.
lesson-hex-pairs-text = Dois hexágonos têm no máximo duas casas em comum. O 1 circulado de baixo toca só as duas que divide com o outro, então a mina de ambos está ali. As demais casas do outro são seguras.

lesson-hex-chains-title = Cadeias de hexágonos
lesson-hex-chains-gist = Uma casa decide a seguinte, ao longo da borda.
lesson-hex-chains-text = Em uma borda de hexágonos, cada número divide uma casa com o seguinte, então supor uma mina gera um efeito dominó. Suponha uma mina em uma casa com ✓ e siga pelos números circulados até um deles não bater.

lesson-mine-count-title = O total de minas
lesson-mine-count-gist = Perto do fim, o contador também é uma pista.
lesson-mine-count-text = Restam duas minas, e cada 2 circulado precisa de mais uma ao seu lado. Isso gasta as duas, então a casa do meio é segura, mesmo sem tocar nenhum número.

lesson-fifty-fifty-title = O 50/50
lesson-fifty-fifty-gist = Quando nenhum número vai ajudar.
lesson-fifty-fifty-text = Há uma mina em uma das duas casas circuladas. Elas estão cercadas por minas e bordas, então nenhum número novo vai dizer em qual. Isso é um 50/50. Você vai ter que chutar, então chute logo, antes de gastar tempo com o resto.

lesson-guessing-title = Como chutar
lesson-guessing-gist = Se precisar chutar, corra o menor risco.
lesson-guessing-text = Divida as minas que faltam a um número pelas casas fechadas dele. Ao lado do 3, dá 3 em 8. Ao lado do 1 circulado, só 1 em 8, então chute ali. Entre as casas que não tocam nenhum número, divida as minas que sobram.

lesson-fewer-moves-title = Menos jogadas
lesson-fewer-moves-gist = Só marque quando um acorde compensar.
lesson-fewer-moves-text = Abrir as cinco casas com ✓ uma a uma leva cinco jogadas. Marque a mina e aperte o 1 circulado: todas abrem em duas. Apertar o número assim é um acorde. Bandeira também é jogada, então só marque quando um acorde compensar.

exercise-flag-mines =
    { $count ->
        [1] Marque a única mina de que dá para ter certeza.
       *[other] Marque as { $count } minas de que dá para ter certeza.
    }
exercise-open-safe =
    { $count ->
        [1] Abra a única casa que com certeza é segura.
       *[other] Abra as { $count } casas que com certeza são seguras.
    }
exercise-find-certain = Abra todas as casas seguras e marque todas as minas de que dá para ter certeza.
exercise-redo-flag = Aqui você jogou na casa circulada. Marque a casa mais próxima que com certeza é mina.
exercise-redo-open = Aqui você jogou na casa circulada. Abra a mais próxima que com certeza é segura.
exercise-fifty-fifty = Ache o 50/50 e abra qualquer uma das duas casas.
exercise-guess = Aqui nada é certo. Abra a casa de menor risco.
exercise-within = Abra as { $count } casas seguras em { $moves } jogadas. Bandeiras contam como jogadas.

exercise-flag-given = Essa bandeira já estava aí: há uma mina embaixo.
exercise-already-open = Essa casa já está aberta. Escolha uma fechada.
exercise-mine-opened = Casa certa, mas mina se marca, nunca se abre. Escolha Marcar, abaixo, e aperte a casa de novo.
exercise-pressed-number = Isso é um número. Abra ou marque as casas fechadas ao redor dele.
exercise-safe-elsewhere = Essa também é segura, mas não é a que você deixou passar. Procure mais perto da casa circulada.
exercise-mine-elsewhere = Isso, é mina. Agora ache o que você deixou passar, perto da casa circulada.
exercise-no-flag-needed = Aqui não precisa de bandeira. Abra uma casa.
exercise-too-many-moves = Foram { $moves } jogadas, mas bastam { $most }. Tente de novo.
exercise-move-count = Jogada { $number } de { $most }. Falta abrir { $left }.
exercise-right = Isso! Falta achar { $left }.
exercise-right-ticked = Isso! Falta achar { $left }, e aí as casas com ✓ se abrem.
exercise-wrong = Essa não.
exercise-unproven = Os números não provam isso.

exercise-show-me = Mostrar
exercise-help-fifty-fifty = Uma destas duas é mina, e nenhum número vai dizer qual.
exercise-help-guess = O menor risco está aqui.
exercise-help-within = Marque as minas indicadas, faça um acorde em cada número circulado e abra as casas seguras que sobrarem.
exercise-no-answer = O solucionador está sem resposta no momento.

tutorial-open-first =
    Há minas escondidas em algumas destas casas fechadas. Para vencer, abra todas as outras. { $touch ->
        [yes] Toque na casa com ✓ para abri-la.
       *[no] Clique na casa com ✓ para abri-la.
    }
tutorial-open-second =
    Casas vazias não tocam minas, por isso abriram as vizinhas. Um número conta as minas nos lados e nas diagonais. O 1 circulado toca uma só casa fechada: a mina. { $touch ->
        [yes] Toque na outra.
       *[no] Clique na outra.
    }
tutorial-open-won = Você abriu todas as casas, menos a mina, e venceu! Quem abre uma mina perde a partida.
tutorial-flag-first =
    O 1 circulado toca só uma casa fechada, então ela é mina. { $touch ->
        [yes] Toque e segure essa casa para marcá-la com uma bandeira, como lembrete.
       *[no] Clique nela com o botão direito para marcá-la com uma bandeira, como lembrete.
    }
tutorial-flag-second =
    Este 1 circulado toca a sua bandeira, então a única mina dele já foi achada. { $touch ->
        [yes] A outra casa fechada só pode ser segura: toque nela.
       *[no] A outra casa fechada só pode ser segura: clique nela.
    }
tutorial-flag-won =
    O jogo é isso: achar uma mina com um número e usá-la para abrir ao redor de outro. { $touch ->
        [yes] Se uma bandeira estiver errada, toque e segure de novo para tirá-la.
       *[no] Se uma bandeira estiver errada, clique de novo com o botão direito para tirá-la.
    }
tutorial-chord-first =
    O 2 circulado toca duas casas fechadas, então ambas são minas. { $touch ->
        [yes] Toque e segure cada uma para marcar.
       *[no] Marque cada uma com o botão direito.
    }
tutorial-chord-second =
    Um atalho: o 1 circulado já tem sua bandeira, então o resto ao redor é seguro. { $chord ->
        [tap] Toque no próprio 1 para abrir tudo de uma vez.
        [hold] Toque e segure o próprio 1 para abrir tudo de uma vez.
        [middle-click] Clique no próprio 1 com o botão do meio para abrir tudo de uma vez.
       *[click] Clique no próprio 1 para abrir tudo de uma vez.
    }
tutorial-chord-third =
    Isso se chama acorde. { $chord ->
        [tap] O 2 circulado já tem as duas bandeiras, então repita: toque no 2.
        [hold] O 2 circulado já tem as duas bandeiras, então repita: toque e segure o 2.
        [middle-click] O 2 circulado já tem as duas bandeiras, então repita: clique no 2 com o botão do meio.
       *[click] O 2 circulado já tem as duas bandeiras, então repita: clique no 2.
    }
tutorial-chord-won = O acorde confia nas suas bandeiras, então confira-as antes.
tutorial-free-play =
    Agora é com você: limpe este tabuleiro. Procure um número que toque só tantas casas fechadas quantas são suas minas, ou um que já tenha todas as bandeiras. { $touch ->
        [yes] Abrir e Marcar, abaixo, definem o que o toque faz.
       *[no] Abrir e Marcar, abaixo, definem o que o clique faz.
    }
tutorial-free-won = Tabuleiro limpo! Agora você sabe as regras. Em uma partida de verdade, a primeira casa é sempre segura.

tutorial-hold-to-flag = Um toque rápido abriria a mina. Mantenha o dedo nela até a bandeira aparecer.
tutorial-right-click-to-flag = Isso abriria a mina. Use o botão direito ou a tecla de marcar.
tutorial-flag-elsewhere =
    Aí não. { $touch ->
        [yes] Toque e segure a casa que mostra uma mina.
       *[no] Clique com o botão direito na casa que mostra uma mina.
    }
tutorial-needs-no-flag =
    Esta é segura e não precisa de bandeira. { $touch ->
        [yes] Basta tocar nela.
       *[no] Basta clicar nela.
    }
tutorial-would-lose =
    Essa é a mina: se abrir, você perde. { $touch ->
        [yes] Toque na casa com ✓.
       *[no] Clique na casa com ✓.
    }
tutorial-open-elsewhere =
    Aí não. { $touch ->
        [yes] Toque na casa com ✓.
       *[no] Clique na casa com ✓.
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] Toque no próprio número circulado.
        [hold] Toque e segure o próprio número circulado.
        [middle-click] Clique com o botão do meio no próprio número circulado.
       *[click] Clique no próprio número circulado.
    }
tutorial-chord-hit-mine =
    A bandeira circulada está errada, por isso o acorde abriu uma mina. Aqui a jogada é desfeita. { $touch ->
        [yes] Toque e segure a bandeira para tirá-la.
       *[no] Tire a bandeira com o botão direito.
    }
tutorial-hit-mine =
    Era uma mina, o que encerra uma partida de verdade. { $touch ->
        [yes] Aqui a jogada é desfeita: toque e segure a mina para marcá-la.
       *[no] Aqui a jogada é desfeita: marque a mina com o botão direito.
    }
tutorial-chord-refused = Um número só abre as vizinhas quando toca essa mesma quantidade de bandeiras.
tutorial-wrong-flag =
    A bandeira circulada está errada. { $touch ->
        [yes] Toque e segure para tirá-la.
       *[no] Tire-a com o botão direito.
    }
tutorial-advice-open =
    O { $number } circulado já tem todas as bandeiras. { $touch ->
        [yes] Toque onde há ✓.
       *[no] Clique onde há ✓.
    }
tutorial-advice-flag =
    O { $number } circulado não tem outro lugar para minas. { $touch ->
        [yes] Toque e segure onde está indicado.
       *[no] Clique com o botão direito onde está indicado.
    }

tutorial-keys-task = Pelo teclado: vá até { $cells } com as setas e aperte { $key }.
tutorial-keys-free-play = Pelo teclado: as setas movem, { $open } abre, { $flag } marca e { $jump } vai até uma casa indicada.
tutorial-keys-won = Tab leva ao próximo passo.

tutorial-board = Tabuleiro { $number } de { $total }
tutorial-next-board = Próximo tabuleiro
tutorial-first-lesson = Primeira lição

learn-how-to-play = Como jogar
learn-tutorial-gist = As regras na prática, em quatro minitabuleiros.
learn-drills-gist = Seus próprios erros, para tentar de novo.
learn-puzzles-gist = Uma sequência sem fim, cada vez mais difícil.
learn-puzzles-gist-best = Uma sequência sem fim. Seu recorde é { $best }.
learn-puzzles-gist-running = Sua sequência está em { $run }. Seu recorde é { $best }.
learn-analyse-gist = Qualquer posição, ou um replay de outro programa.
learn-lessons = Lições
learn-lessons-done = { $done } de { $total } concluídas
learn-done = Feito
learn-up-next = A seguir
learn-unsaved = Armazenamento do navegador cheio ou bloqueado: se fechar a aba, você perde o que avançou aqui.

learn-all-lessons = Todas as lições
learn-mines-left =
    { $count ->
        [1] Resta { $count } mina
       *[other] Restam { $count } minas
    }
exercise-next = Próximo
exercise-finding = Buscando uma posição…
exercise-unloaded = Não foi possível carregar o exercício. Sua partida está salva.

lesson-unknown-title = Lição não encontrada
lesson-unknown = Não há lição com esse nome.
lesson-example = Exemplo
lesson-only-example = Este é só o exemplo. Aperte Praticar.
lesson-try-it = Praticar
lesson-my-game = Meu jogo
lesson-target = Resolva { $count } sem erro e sem ajuda para concluir a lição.
lesson-tally = { $solved } de { $total } resolvidos
lesson-solved = Resolvido! Mais { $left } para concluir a lição.
lesson-finished = Resolvido! Você concluiu esta lição.
lesson-solved-with-help = Resolvido, mas com erro ou ajuda. Agora tente um sem.
lesson-see-example = Ver o exemplo
lesson-another = Mais um
lesson-next = Próxima lição

drill-due-count = { $count } a fazer
drill-solved-unsaved = Resolvido. { $reason }
drill-solved-last = Perfeito! Este você já aprendeu, então ele não volta mais.
drill-solved-cleanly = Perfeito! A cada acerto ele demora mais a voltar e, depois do quarto, não volta mais.
drill-solved-with-help = Resolvido, mas com erro ou ajuda, então ele volta em dez minutos.
drill-due =
    { $count ->
        [1] { $count } posição das suas partidas para tentar de novo.
       *[other] { $count } posições das suas partidas para tentar de novo.
    }
drill-next-in-minutes =
    { $count ->
        [1] Nenhum pendente. O próximo volta em { $count } minuto.
       *[other] Nenhum pendente. O próximo volta em { $count } minutos.
    }
drill-next-in-hours =
    { $count ->
        [1] Nenhum pendente. O próximo volta em { $count } hora.
       *[other] Nenhum pendente. O próximo volta em { $count } horas.
    }
drill-next-in-days =
    { $count ->
        [1] Nenhum pendente. O próximo volta em { $count } dia.
       *[other] Nenhum pendente. O próximo volta em { $count } dias.
    }
drill-none = Nenhum pendente. Os erros e os chutes evitáveis das suas partidas voltam aqui.
drill-learnt = Você já aprendeu { $count }.
drill-solve-puzzles = Resolver enigmas

puzzle-standing = Nível { $level } · sequência { $streak }
puzzle-solved = Resolvido! Sequência de { $run }. Seu recorde é { $best }.
puzzle-run-ended = Resolvido, mas erro ou ajuda encerra a sequência. Seu recorde é { $best }.
