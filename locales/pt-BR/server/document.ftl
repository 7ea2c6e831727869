### What the server writes into every page.

document-description = Campo Minado para celular e computador: quadrados e hexágonos, tabuleiros que nunca exigem chute e dicas que explicam.

document-needs-javascript = O jogo precisa de JavaScript. Ative-o para este site e recarregue a página.
document-needs-webassembly = O jogo precisa de WebAssembly, que está desativado neste navegador. Libere este site no Modo de Bloqueio ou nas configurações de segurança, ou tente outro navegador.
document-too-old = Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.
document-unloaded = Não foi possível carregar o jogo. Verifique a conexão ou libere este site no bloqueador de conteúdo, e recarregue a página.
document-unstarted = Não foi possível iniciar o jogo. Recarregue a página e, se não resolver, desative as extensões do navegador ou tente outro.

language-name = Português (Brasil)

language-unknown = O idioma “{ $tag }” não está disponível.
