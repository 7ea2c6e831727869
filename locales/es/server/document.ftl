### What the server writes into every page.

document-description = Buscaminas para teléfono y PC: cuadrados y hexágonos, tableros en los que nunca hay que adivinar y pistas que explican.
document-needs-javascript = El juego necesita JavaScript. Actívalo para este sitio y recarga.
document-needs-webassembly = El juego necesita WebAssembly, y este navegador lo tiene desactivado. Permite este sitio en el modo de aislamiento (modo hermético) o en tus ajustes de seguridad, o prueba otro navegador.
document-too-old = Este navegador es demasiado antiguo para el juego. Actualízalo o prueba otro.
document-unloaded = No se pudo cargar el juego. Revisa tu conexión o permite este sitio en tu bloqueador de contenido, y recarga.
document-unstarted = No se pudo iniciar el juego. Recarga y, si no funciona, desactiva las extensiones de este navegador o prueba otro.
language-name = Español
language-unknown = No existe el idioma «{ $tag }».
