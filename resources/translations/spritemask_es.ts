<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>spritemask::Text</name>
    <message>
        <source>an icon&apos;s bitmap is compressed</source>
        <translation>el mapa de bits de un icono está comprimido</translation>
    </message>
    <message>
        <source>an icon holds at most %1 pixels, and this is %2</source>
        <translation>un icono admite como máximo %1 píxeles, y esto mide %2</translation>
    </message>
    <message>
        <source>the hotspot %1,%2 is outside the %3 picture</source>
        <translation>el punto activo %1,%2 queda fuera de la imagen de %3</translation>
    </message>
    <message>
        <source>its color bit fields are invalid</source>
        <translation>sus campos de bits de color no son válidos</translation>
    </message>
    <message>
        <source>OS/2 Huffman compression is not supported; save it as a plain BMP</source>
        <translation>la compresión Huffman de OS/2 no es compatible; guárdelo como BMP normal</translation>
    </message>
    <message>
        <source>BMP compression %1 at %2 bits per pixel is not supported</source>
        <translation>la compresión BMP %1 con %2 bits por píxel no es compatible</translation>
    </message>
    <message>
        <source>a BMP header of %1 bytes is not supported</source>
        <translation>una cabecera BMP de %1 bytes no es compatible</translation>
    </message>
    <message>
        <source>the file is cut off; save or copy it again</source>
        <translation>el archivo está incompleto; guárdelo o cópielo de nuevo</translation>
    </message>
    <message>
        <source>the file is damaged (%1)</source>
        <translation>el archivo está dañado (%1)</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the file has %1 bytes; the limit is %2</source>
        <translation>el archivo ocupa %1 bytes; el límite es %2</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>no se puede crear la carpeta %1: %2</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>it has no palette</source>
        <translation>no tiene paleta</translation>
    </message>
    <message>
        <source>it holds no picture</source>
        <translation>no contiene ninguna imagen</translation>
    </message>
    <message>
        <source>cannot make the GIF: %1</source>
        <translation>no se puede crear el GIF: %1</translation>
    </message>
    <message>
        <source>a GIF shows at most 50 frames a second, each for at most 655 seconds</source>
        <translation>un GIF muestra como máximo 50 fotogramas por segundo, y cada uno hasta 655 segundos</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels, which is empty</source>
        <translation>la imagen mide %1×%2 píxeles, así que está vacía</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels; the limit is %3 on a side and %4 million in all</source>
        <translation>la imagen mide %1×%2 píxeles; el límite es de %3 por lado y %4 millones en total</translation>
    </message>
    <message>
        <source>the file is damaged: %1 bytes cannot hold %2 pixels</source>
        <translation>el archivo está dañado: en %1 bytes no caben %2 píxeles</translation>
    </message>
    <message>
        <source>a PCX with %1 planes of %2 bits is not supported</source>
        <translation>un PCX con %1 planos de %2 bits no es compatible</translation>
    </message>
    <message>
        <source>its rows are shorter than its width</source>
        <translation>sus filas son más cortas que su anchura</translation>
    </message>
    <message>
        <source>its TIFF data is invalid, or of a kind that is not supported</source>
        <translation>sus datos TIFF no son válidos o son de un tipo no compatible</translation>
    </message>
    <message>
        <source>its WebP data cannot be decoded</source>
        <translation>sus datos WebP no se pueden decodificar</translation>
    </message>
    <message>
        <source>WebP holds at most %1 pixels on a side, and this is %2</source>
        <translation>WebP admite como máximo %1 píxeles por lado, y esto mide %2</translation>
    </message>
    <message>
        <source>the name %1 is used twice; names in an atlas must differ</source>
        <translation>el nombre %1 se usa dos veces; los nombres de un atlas deben ser distintos</translation>
    </message>
    <message>
        <source>%1 takes at most %2 pixels on a side, and this is %3</source>
        <translation>%1 admite como máximo %2 píxeles por lado, y esto mide %3</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>The 1-bit mask, white where transparent, for SRCAND, MaskBlt and image lists.</source>
        <translation>La máscara de 1 bit, blanca donde es transparente, para SRCAND, MaskBlt y listas de imágenes.</translation>
    </message>
    <message>
        <source>Blacked image</source>
        <translation>Imagen sobre negro</translation>
    </message>
    <message>
        <source>The sprite on black, for SRCPAINT.</source>
        <translation>El sprite sobre negro, para SRCPAINT.</translation>
    </message>
    <message>
        <source>The sprite with real transparency. As .bmp it is 32-bit, for Win32 and Delphi.</source>
        <translation>El sprite con transparencia real. Como .bmp es de 32 bits, para Win32 y Delphi.</translation>
    </message>
    <message>
        <source>Palette image</source>
        <translation>Imagen con paleta</translation>
    </message>
    <message>
        <source>Keyed image</source>
        <translation>Imagen con color clave</translation>
    </message>
    <message>
        <source>The way back: the cut-out on one flat color, for TransparentBlt and TImageList.</source>
        <translation>El camino de vuelta: el recorte sobre un color liso, para TransparentBlt y TImageList.</translation>
    </message>
    <message>
        <source>Icon or cursor</source>
        <translation>Icono o cursor</translation>
    </message>
    <message>
        <source>An icon or cursor with a true AND mask, up to 256×256.</source>
        <translation>Un icono o cursor con una verdadera máscara AND, de hasta 256×256.</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Tiled tileset</source>
        <translation>Conjunto de patrones de Tiled</translation>
    </message>
    <message>
        <source>A tileset for Tiled and its PNG, with one tile for each frame.</source>
        <translation>Un conjunto de patrones para Tiled y su PNG, con un patrón por fotograma.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>The sprite&apos;s first animation, or else all its frames, as a GIF.</source>
        <translation>La primera animación del sprite, o si no todos sus fotogramas, como GIF.</translation>
    </message>
    <message>
        <source>Adafruit GFX</source>
        <translation>Adafruit GFX</translation>
    </message>
    <message>
        <source>C arrays for drawRGBBitmap: RGB565 colors and a 1-bit mask.</source>
        <translation>Vectores de C para drawRGBBitmap: colores RGB565 y una máscara de 1 bit.</translation>
    </message>
    <message>
        <source>Arduboy2, separate mask</source>
        <translation>Arduboy2, máscara aparte</translation>
    </message>
    <message>
        <source>C arrays for Sprites::drawExternalMask, up to 255×255. Light colors are lit.</source>
        <translation>Vectores de C para Sprites::drawExternalMask, hasta 255×255. Los colores claros se encienden.</translation>
    </message>
    <message>
        <source>Arduboy2, plus mask</source>
        <translation>Arduboy2, máscara incluida</translation>
    </message>
    <message>
        <source>A C array for Sprites::drawPlusMask, up to 255×255. Light colors are lit.</source>
        <translation>Un vector de C para Sprites::drawPlusMask, hasta 255×255. Los colores claros se encienden.</translation>
    </message>
    <message>
        <source>LVGL 9</source>
        <translation>LVGL 9</translation>
    </message>
    <message>
        <source>C source of an lv_image_dsc_t in RGB565A8.</source>
        <translation>Código C de un lv_image_dsc_t en RGB565A8.</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Composición</translation>
    </message>
    <message>
        <source>The sprites drawn over the background, with animations at their start.</source>
        <translation>Los sprites dibujados sobre el fondo, con las animaciones en su inicio.</translation>
    </message>
    <message>
        <source>GIF of the scene</source>
        <translation>GIF de la escena</translation>
    </message>
    <message>
        <source>The scene as it plays, for one whole loop.</source>
        <translation>La escena en movimiento, durante un ciclo completo.</translation>
    </message>
    <message>
        <source>%1: the extension must be one of .%2</source>
        <translation>%1: la extensión debe ser una de .%2</translation>
    </message>
    <message>
        <source>Win32 and Delphi</source>
        <translation>Win32 y Delphi</translation>
    </message>
    <message>
        <source>Game engines and the web</source>
        <translation>Motores de juego y la web</translation>
    </message>
    <message>
        <source>Small displays</source>
        <translation>Pantallas pequeñas</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>a BMP cannot be transparent all over; use .png</source>
        <translation>un BMP no puede ser totalmente transparente; use .png</translation>
    </message>
    <message>
        <source>edge clean-up or painting has made colors that the palette lacks; use exact edges, or export with alpha</source>
        <translation>la limpieza de bordes o la pintura ha creado colores que no están en la paleta; use bordes exactos o exporte con alfa</translation>
    </message>
    <message>
        <source>palette entry %1 is transparent in some pixels and visible in others, which a palette cannot hold; export with alpha</source>
        <translation>la entrada %1 de la paleta es transparente en unos píxeles y visible en otros, cosa que una paleta no admite; exporte con alfa</translation>
    </message>
    <message>
        <source>all 256 palette entries are in use, so none can be transparent; export with alpha</source>
        <translation>las 256 entradas de la paleta están en uso, así que ninguna puede ser transparente; exporte con alfa</translation>
    </message>
    <message>
        <source>a GIF has one transparent palette entry and no partial alpha, and this needs more; use .png</source>
        <translation>un GIF tiene una sola entrada transparente y no admite alfa parcial, y esto necesita más; use .png</translation>
    </message>
    <message>
        <source>%1: this source is missing or unreadable</source>
        <translation>%1: este original falta o no se puede leer</translation>
    </message>
    <message>
        <source>%1 is a source, and sources are never overwritten; choose another name</source>
        <translation>%1 es un original, y los originales nunca se sobrescriben; elija otro nombre</translation>
    </message>
    <message>
        <source>%1 would be written twice; give each output a path of its own, with {name} and {frame} if need be</source>
        <translation>%1 se escribiría dos veces; dé a cada salida su propia ruta, con {name} y {frame} si hace falta</translation>
    </message>
    <message>
        <source>frame %1 of %2 lies outside the %3 picture; slice it again</source>
        <translation>el fotograma %1 de %2 queda fuera de la imagen de %3; divídala de nuevo</translation>
    </message>
    <message>
        <source>the animation %1 has no frame of its own, and Tiled holds one animation for each tile</source>
        <translation>la animación %1 no tiene ningún fotograma propio, y Tiled admite una animación por patrón</translation>
    </message>
    <message>
        <source>canceled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>The file has transparency of its own.</source>
        <translation>El archivo ya tiene transparencia propia.</translation>
    </message>
    <message>
        <source>The border has no single color, but the picture contains magenta.</source>
        <translation>El borde no tiene un único color, pero la imagen contiene magenta.</translation>
    </message>
    <message>
        <source>No background color was found, so the picture stays opaque.</source>
        <translation>No se encontró un color de fondo, así que la imagen sigue opaca.</translation>
    </message>
    <message>
        <source>%1 fills %2% of the border.</source>
        <translation>%1 ocupa el %2% del borde.</translation>
    </message>
    <message>
        <source>%1 fills %2% of the border, and %3 fills %4%.</source>
        <translation>%1 ocupa el %2% del borde, y %3 el %4%.</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if you edited it, save it as UTF-8</source>
        <translation>no es texto UTF-8; si lo ha editado, guárdelo como UTF-8</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>la línea %1 no es JSON válido: %2</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; the names allowed there are %2</source>
        <translation>se desconoce &quot;%1&quot;; los nombres permitidos ahí son %2</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a color such as &quot;#FF00FF&quot;</source>
        <translation>un color como &quot;#FF00FF&quot;</translation>
    </message>
    <message>
        <source>%1 is missing; it must be %2</source>
        <translation>falta %1; debe ser %2</translation>
    </message>
    <message>
        <source>%1 is %2; it must be %3</source>
        <translation>%1 es %2; debe ser %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>points such as &quot;3,4 10,12&quot;</source>
        <translation>puntos como &quot;3,4 10,12&quot;</translation>
    </message>
    <message>
        <source>a file&apos;s path</source>
        <translation>la ruta de un archivo</translation>
    </message>
    <message>
        <source>a picture in Base64</source>
        <translation>una imagen en Base64</translation>
    </message>
    <message>
        <source>a color such as &quot;#FF00FF&quot;, or &quot;index:N&quot;</source>
        <translation>un color como &quot;#FF00FF&quot;, o &quot;index:N&quot;</translation>
    </message>
    <message>
        <source>left out, as the sprite has none</source>
        <translation>omitido, pues el sprite no tiene ninguno</translation>
    </message>
    <message>
        <source>a list of at least one frame</source>
        <translation>una lista con al menos un fotograma</translation>
    </message>
    <message>
        <source>the id of a sprite</source>
        <translation>el id de un sprite</translation>
    </message>
    <message>
        <source>the project has format version %1 and this SpriteMask reads up to %2; please update SpriteMask</source>
        <translation>el proyecto usa la versión %1 del formato y este SpriteMask lee hasta la %2; actualice SpriteMask</translation>
    </message>
    <message>
        <source>different for each sprite</source>
        <translation>distinto para cada sprite</translation>
    </message>
    <message>
        <source>that makes %1 frames; the limit is %2</source>
        <translation>eso da %1 fotogramas; el límite es %2</translation>
    </message>
    <message>
        <source>no frame of %1 fits the %2 picture</source>
        <translation>ningún fotograma de %1 cabe en la imagen de %2</translation>
    </message>
    <message>
        <source>the picture is all transparent, so it has no frames</source>
        <translation>la imagen es totalmente transparente, así que no tiene fotogramas</translation>
    </message>
    <message>
        <source>Building the mask…</source>
        <translation>Creando la máscara…</translation>
    </message>
    <message>
        <source>The mask is not up to date: %1</source>
        <translation>La máscara no está al día: %1</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>El trabajo sin guardar no está protegido frente a un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Recargando…</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Se recargó %1</translation>
    </message>
    <message>
        <source>Kept the last good picture. %1</source>
        <translation>Se mantiene la última imagen válida. %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>La del archivo</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Change animation</source>
        <translation>Cambiar la animación</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>Swap black and white</source>
        <translation>Intercambiar blanco y negro</translation>
    </message>
    <message>
        <source>New transparent color</source>
        <translation>Nuevo color transparente</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>{name} stands for the sprite&apos;s name, {frame} for each frame and {animation} for each animation.</source>
        <translation>{name} es el nombre del sprite, {frame} cada fotograma y {animation} cada animación.</translation>
    </message>
    <message>
        <source>Cursor hotspot</source>
        <translation>Punto activo del cursor</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formatos</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>Archivos que se escribirán</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Copy Command Line</source>
        <translation>Copiar la línea de órdenes</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1  (replaces a file)</source>
        <translation>%1  (reemplaza un archivo)</translation>
    </message>
    <message>
        <source>Files to write: %1</source>
        <translation>Archivos que se escribirán: %1</translation>
    </message>
    <message>
        <source>Tick at least one format.</source>
        <translation>Marque al menos un formato.</translation>
    </message>
    <message>
        <source>Copied. This work needs the project file: export, then save the project.</source>
        <translation>Copiado. Este trabajo necesita el archivo del proyecto: exporte y después guarde el proyecto.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Anchura del fotograma</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Altura del fotograma</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>Slice by This Grid</source>
        <translation>Dividir con esta cuadrícula</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rename frame</source>
        <translation>Renombrar el fotograma</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>Fotogramas: %1</translation>
    </message>
    <message>
        <source>A pixel matches or it does not. No visible color changes.</source>
        <translation>Un píxel coincide o no coincide. Ningún color visible cambia.</translation>
    </message>
    <message>
        <source>A hard mask, without JPEG stains or a tinted fringe.</source>
        <translation>Una máscara nítida, sin manchas de JPEG ni halo de color.</translation>
    </message>
    <message>
        <source>Choose the transparent color</source>
        <translation>Elegir el color transparente</translation>
    </message>
    <message>
        <source>Transparent color</source>
        <translation>Color transparente</translation>
    </message>
    <message>
        <source>Clear a second background too</source>
        <translation>Borrar también un segundo fondo</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Outside only</source>
        <translation>Solo el exterior</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exactos</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Limpios</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suaves</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>One or more colors, such as #FF00FF, 255,0,255, magenta, clFuchsia or index:0</source>
        <translation>Uno o más colores, como #FF00FF, 255,0,255, magenta, clFuchsia o index:0</translation>
    </message>
    <message>
        <source>The largest difference in any channel that still counts as the transparent color</source>
        <translation>La mayor diferencia en cualquier canal que aún cuenta como el color transparente</translation>
    </message>
    <message>
        <source>Keeps enclosed areas, such as eyes.</source>
        <translation>Conserva zonas cerradas, como los ojos.</translation>
    </message>
    <message>
        <source>Check and touch up</source>
        <translation>Revisar y retocar</translation>
    </message>
    <message>
        <source>Change tolerance</source>
        <translation>Cambiar la tolerancia</translation>
    </message>
    <message>
        <source>Change edges</source>
        <translation>Cambiar los bordes</translation>
    </message>
    <message>
        <source>Change transparent color</source>
        <translation>Cambiar el color transparente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a color. Try #FF00FF, 255,0,255 or magenta.</source>
        <translation>&quot;%1&quot; no es un color. Pruebe con #FF00FF, 255,0,255 o magenta.</translation>
    </message>
    <message>
        <source>Your choice. Shift-click with the eyedropper to add a color.</source>
        <translation>Su elección. Mayús+clic con el cuentagotas añade un color.</translation>
    </message>
    <message>
        <source>Also clear %1</source>
        <translation>Borrar también %1</translation>
    </message>
    <message>
        <source>Leftover pixels: %1</source>
        <translation>Píxeles sobrantes: %1</translation>
    </message>
    <message>
        <source>Finds stains and fringes near the color.</source>
        <translation>Busca manchas y halos cercanos al color.</translation>
    </message>
    <message>
        <source>Touch-ups made with the tools: %1</source>
        <translation>Retoques hechos con las herramientas: %1</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <translation>Modo de dibujo</translation>
    </message>
    <message>
        <source>Normal (AND, OR)</source>
        <translation>Normal (AND, OR)</translation>
    </message>
    <message>
        <source>Mask only (AND)</source>
        <translation>Solo la máscara (AND)</translation>
    </message>
    <message>
        <source>Pattern color of the copy mode</source>
        <translation>Color de trama del modo de copia</translation>
    </message>
    <message>
        <source>Scene width</source>
        <translation>Anchura de la escena</translation>
    </message>
    <message>
        <source>Scene height</source>
        <translation>Altura de la escena</translation>
    </message>
    <message>
        <source>Scene color</source>
        <translation>Color de la escena</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>En mosaico</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Paso de la cuadrícula</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Change placement</source>
        <translation>Cambiar la colocación</translation>
    </message>
    <message>
        <source>Change scene</source>
        <translation>Cambiar la escena</translation>
    </message>
    <message>
        <source>Click a sprite in the scene, or drag a box around several.</source>
        <translation>Haga clic en un sprite de la escena, o rodee varios con un recuadro.</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Seleccionados: %1</translation>
    </message>
    <message>
        <source>Place sprite</source>
        <translation>Colocar el sprite</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The file is missing. Choose Sprite ▸ Relink Source.</source>
        <translation>Falta el archivo. Elija Sprite ▸ Reenlazar el original.</translation>
    </message>
    <message>
        <source>Open a picture to add a sprite.</source>
        <translation>Abra una imagen para añadir un sprite.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Rename sprite</source>
        <translation>Renombrar el sprite</translation>
    </message>
    <message>
        <source>Stored in the project</source>
        <translation>Guardado dentro del proyecto</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>alpha %1</source>
        <translation>alfa %1</translation>
    </message>
    <message>
        <source>%1 · %2% transparent</source>
        <translation>%1 · %2% transparente</translation>
    </message>
    <message>
        <source>Make a color see-through</source>
        <translation>Vuelva transparente un color</translation>
    </message>
    <message>
        <source>Open a Picture…</source>
        <translation>Abrir una imagen…</translation>
    </message>
    <message>
        <source>1. Open a picture     2. Click its background color     3. Export the mask</source>
        <translation>1. Abra una imagen     2. Haga clic en su color de fondo     3. Exporte la máscara</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Pick transparent color</source>
        <translation>Tomar el color transparente</translation>
    </message>
    <message>
        <source>Adjust frames</source>
        <translation>Ajustar fotogramas</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Añadir un fotograma</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>transparente</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Keep pixels</source>
        <translation>Conservar píxeles</translation>
    </message>
    <message>
        <source>Clear pixels</source>
        <translation>Borrar píxeles</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>Proyecto &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Add pictures, or open a project.</source>
        <translation>Añade imágenes o abre un proyecto.</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Abrir el eje&amp;mplo</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar el proyecto</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Guardar el proyecto &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Write the mask, the composite, or what an engine loads.</source>
        <translation>Escribe la máscara, la composición o lo que carga un motor.</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Exportar &amp;de nuevo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copiar el resultado</translation>
    </message>
    <message>
        <source>Copy &amp;Scene</source>
        <translation>Copiar la &amp;escena</translation>
    </message>
    <message>
        <source>&amp;Paste as Sprite</source>
        <translation>&amp;Pegar como sprite</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click the color that should be transparent. Shift adds a color; Ctrl picks a palette entry.</source>
        <translation>Haga clic en el color que debe ser transparente. Mayús añade un color; Ctrl toma una entrada de la paleta.</translation>
    </message>
    <message>
        <source>Keep Region</source>
        <translation>Conservar una zona</translation>
    </message>
    <message>
        <source>Click an area of one color to keep it, such as an eye.</source>
        <translation>Haga clic en una zona de un color para conservarla, como un ojo.</translation>
    </message>
    <message>
        <source>Clear Region</source>
        <translation>Borrar una zona</translation>
    </message>
    <message>
        <source>Click an area of one color to make it transparent.</source>
        <translation>Haga clic en una zona de un color para volverla transparente.</translation>
    </message>
    <message>
        <source>Keep Brush</source>
        <translation>Pincel de conservar</translation>
    </message>
    <message>
        <source>Brush the file&apos;s pixels back in.</source>
        <translation>Recupera con el pincel los píxeles del archivo.</translation>
    </message>
    <message>
        <source>Clear Brush</source>
        <translation>Pincel de borrar</translation>
    </message>
    <message>
        <source>Brush pixels transparent.</source>
        <translation>Vuelve transparentes los píxeles con el pincel.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Recolor stray pixels. Alt-click takes a color from the picture.</source>
        <translation>Cambia el color de píxeles sueltos. Alt+clic toma un color de la imagen.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Recolor an area of one color. Alt-click takes a color from the picture.</source>
        <translation>Cambia el color de una zona de un color. Alt+clic toma un color de la imagen.</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>&amp;Type the Transparent Color</source>
        <translation>&amp;Escribir el color transparente</translation>
    </message>
    <message>
        <source>&amp;Find the Transparent Color</source>
        <translation>&amp;Buscar el color transparente</translation>
    </message>
    <message>
        <source>Remove Touch-&amp;ups</source>
        <translation>Quitar los re&amp;toques</translation>
    </message>
    <message>
        <source>&amp;Place in Scene</source>
        <translation>&amp;Colocar en la escena</translation>
    </message>
    <message>
        <source>Re&amp;link Source…</source>
        <translation>Reen&amp;lazar el original…</translation>
    </message>
    <message>
        <source>Use another file for this sprite and keep its settings.</source>
        <translation>Usa otro archivo para este sprite y conserva sus ajustes.</translation>
    </message>
    <message>
        <source>&amp;Remove Sprite</source>
        <translation>&amp;Quitar el sprite</translation>
    </message>
    <message>
        <source>Find &amp;Islands</source>
        <translation>Buscar &amp;islas</translation>
    </message>
    <message>
        <source>Make a frame of each island of art.</source>
        <translation>Crea un fotograma con cada isla de dibujo.</translation>
    </message>
    <message>
        <source>New &amp;Animation</source>
        <translation>&amp;Animación nueva</translation>
    </message>
    <message>
        <source>Animate the selected frames, or all of them.</source>
        <translation>Anima los fotogramas seleccionados, o todos.</translation>
    </message>
    <message>
        <source>Remove Animation</source>
        <translation>Quitar la animación</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Choose &amp;Background…</source>
        <translation>Elegir el &amp;fondo…</translation>
    </message>
    <message>
        <source>Remove Background</source>
        <translation>Quitar el fondo</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;Next</source>
        <translation>Seleccionar el &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Remove from Scene</source>
        <translation>&amp;Quitar de la escena</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>&amp;Ajustar a la cuadrícula</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>&amp;Encajar en la vista</translation>
    </message>
    <message>
        <source>White where the sprite is transparent, black where it is art.</source>
        <translation>Blanco donde el sprite es transparente, negro donde hay dibujo.</translation>
    </message>
    <message>
        <source>Blacked</source>
        <translation>Sobre negro</translation>
    </message>
    <message>
        <source>The sprite with its transparent color turned black.</source>
        <translation>El sprite con su color transparente convertido en negro.</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>The sprite with real transparency.</source>
        <translation>El sprite con transparencia real.</translation>
    </message>
    <message>
        <source>Pixel &amp;Grid</source>
        <translation>&amp;Cuadrícula de píxeles</translation>
    </message>
    <message>
        <source>Shown from 800%.</source>
        <translation>Se muestra a partir del 800%.</translation>
    </message>
    <message>
        <source>Highlight &amp;Leftovers</source>
        <translation>&amp;Resaltar los restos</translation>
    </message>
    <message>
        <source>Mark visible pixels that are close to the transparent color.</source>
        <translation>Marca los píxeles visibles que se parecen al color transparente.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Other Color…</source>
        <translation>Otro color…</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>&amp;About SpriteMask</source>
        <translation>&amp;Acerca de SpriteMask</translation>
    </message>
    <message>
        <source>Change export settings</source>
        <translation>Cambiar los ajustes de exportación</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The export was not finished: %1</source>
        <translation>La exportación no terminó: %1</translation>
    </message>
    <message>
        <source>Exported to %1. Files written: %2</source>
        <translation>Exportado a %1. Archivos escritos: %2</translation>
    </message>
    <message>
        <source>These could not be exported:</source>
        <translation>No se pudo exportar lo siguiente:</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Set the transparent color</source>
        <translation>Fijar el color transparente</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Mayús+clic</translation>
    </message>
    <message>
        <source>Add a color, or add to the selection</source>
        <translation>Añadir un color, o añadir a la selección</translation>
    </message>
    <message>
        <source>Hold Alt</source>
        <translation>Mantener Alt</translation>
    </message>
    <message>
        <source>Pick a color with any tool</source>
        <translation>Tomar un color con cualquier herramienta</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Acercar o alejar en el puntero</translation>
    </message>
    <message>
        <source>Space or middle button</source>
        <translation>Espacio o botón central</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Arrows in the scene</source>
        <translation>Flechas en la escena</translation>
    </message>
    <message>
        <source>Nudge by a pixel; with Shift, by a grid step</source>
        <translation>Mover un píxel; con Mayús, un paso de cuadrícula</translation>
    </message>
    <message>
        <source>Arrows on the source</source>
        <translation>Flechas en el original</translation>
    </message>
    <message>
        <source>Move the pointer; Enter then clicks</source>
        <translation>Mover el puntero; luego Intro hace clic</translation>
    </message>
    <message>
        <source>Cancel a drag or a stroke</source>
        <translation>Cancelar un arrastre o un trazo</translation>
    </message>
    <message>
        <source>All other keys are shown in the menus.</source>
        <translation>Las demás teclas aparecen en los menús.</translation>
    </message>
    <message>
        <source>Turns art on a flat color into masks, cut-outs and engine-ready files.</source>
        <translation>Convierte dibujos sobre un color liso en máscaras, recortes y archivos listos para un motor.</translation>
    </message>
    <message>
        <source>Free software under the MIT license. Uses Qt %1.</source>
        <translation>Software libre con licencia MIT. Usa Qt %1.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>El portapapeles no contiene ninguna imagen.</translation>
    </message>
    <message>
        <source>SpriteMask was closed with unsaved work. Restore it?</source>
        <translation>SpriteMask se cerró con trabajo sin guardar. ¿Restaurarlo?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>&amp;Sprite</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>Es&amp;cena</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>&amp;Backdrop</source>
        <translation>Te&amp;lón de fondo</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>Pencil and fill color</source>
        <translation>Color del lápiz y del relleno</translation>
    </message>
    <message>
        <source>Choose Background</source>
        <translation>Elegir el fondo</translation>
    </message>
    <message>
        <source>Relink Source</source>
        <translation>Reenlazar el original</translation>
    </message>
    <message>
        <source>Relink source</source>
        <translation>Reenlazar el original</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Pictures and projects</source>
        <translation>Imágenes y proyectos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>This could not be opened:</source>
        <translation>No se pudo abrir lo siguiente:</translation>
    </message>
    <message>
        <source>there are no pictures in %1</source>
        <translation>no hay imágenes en %1</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>pegado</translation>
    </message>
    <message>
        <source>Add sprite</source>
        <translation>Añadir un sprite</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>No se pudo abrir el proyecto.</translation>
    </message>
    <message>
        <source>Some sources could not be read. Their settings are kept; use Sprite ▸ Relink Source or Scene ▸ Choose Background.</source>
        <translation>No se pudieron leer algunos originales. Sus ajustes se conservan; use Sprite ▸ Reenlazar el original o Escena ▸ Elegir el fondo.</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>SpriteMask projects</source>
        <translation>Proyectos de SpriteMask</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>No se pudo guardar el proyecto.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>¿Guardar los cambios de este proyecto?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Remove from scene</source>
        <translation>Quitar de la escena</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>New animation</source>
        <translation>Animación nueva</translation>
    </message>
    <message>
        <source>Slicing…</source>
        <translation>Dividiendo…</translation>
    </message>
    <message>
        <source>Not sliced: %1</source>
        <translation>No se dividió: %1</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Remove touch-ups</source>
        <translation>Quitar los retoques</translation>
    </message>
    <message>
        <source>Remove sprite</source>
        <translation>Quitar el sprite</translation>
    </message>
    <message>
        <source>Remove animation</source>
        <translation>Quitar la animación</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Telón de fondo</translation>
    </message>
    <message>
        <source>%1 has no exports yet; export once in the editor, then save</source>
        <translation>%1 aún no tiene exportaciones; exporte una vez en el editor y después guarde</translation>
    </message>
    <message>
        <source>name one .spritemask file</source>
        <translation>indique un archivo .spritemask</translation>
    </message>
    <message>
        <source>Watching for changes. Press Ctrl+C to stop.</source>
        <translation>Vigilando los cambios. Pulse Ctrl+C para terminar.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Keep running, and export again when the project or a source changes.</source>
        <translation>Sigue en marcha y exporta de nuevo cuando cambia el proyecto o un original.</translation>
    </message>
    <message>
        <source>PROJECT [--watch]</source>
        <translation>PROYECTO [--watch]</translation>
    </message>
    <message>
        <source>Redo the exports that a project was saved with.</source>
        <translation>Repite las exportaciones con las que se guardó un proyecto.</translation>
    </message>
    <message>
        <source>%1 needs a position, as in %1@10,20</source>
        <translation>%1 necesita una posición, como en %1@10,20</translation>
    </message>
    <message>
        <source>name a background, at least one SPRITE@X,Y and one -o FILE</source>
        <translation>indique un fondo, al menos un SPRITE@X,Y y un -o ARCHIVO</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>La imagen que se escribe.</translation>
    </message>
    <message>
        <source>normal (AND, then OR), mask-only (stop after the AND), or one of Delphi&apos;s 15 copy modes, such as cmSrcAnd or srcand.</source>
        <translation>normal (AND y luego OR), mask-only (parar tras el AND) o uno de los 15 modos de copia de Delphi, como cmSrcAnd o srcand.</translation>
    </message>
    <message>
        <source>The pattern color of the copy modes. Default: white.</source>
        <translation>El color de trama de los modos de copia. Por omisión: blanco.</translation>
    </message>
    <message>
        <source>BACKGROUND SPRITE@X,Y... [options] -o FILE</source>
        <translation>FONDO SPRITE@X,Y... [opciones] -o ARCHIVO</translation>
    </message>
    <message>
        <source>Draw sprites on a background, the later ones on top.</source>
        <translation>Dibuja sprites sobre un fondo, los últimos encima.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>name at least one output, such as --alpha out.png or --mask mask.bmp</source>
        <translation>indique al menos una salida, como --alpha out.png o --mask mask.bmp</translation>
    </message>
    <message>
        <source>name at least one picture or folder</source>
        <translation>indique al menos una imagen o carpeta</translation>
    </message>
    <message>
        <source>%1 of %2 done, %3 failed; files written: %4</source>
        <translation>hechos: %1 de %2; con errores: %3; archivos escritos: %4</translation>
    </message>
    <message>
        <source>INPUT... [options] OUTPUT...</source>
        <translation>ENTRADA... [opciones] SALIDA...</translation>
    </message>
    <message>
        <source>Key pictures, or folders of them, and write the results.</source>
        <translation>Recorta imágenes, o carpetas de imágenes, y escribe los resultados.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>&quot;spritemask-cli COMMAND --help&quot; lists a command&apos;s options.</source>
        <translation>&quot;spritemask-cli ORDEN --help&quot; muestra las opciones de una orden.</translation>
    </message>
    <message>
        <source>Exit status: 0 all done; 1 some input failed; 2 wrong call, nothing written.</source>
        <translation>Código de salida: 0 todo hecho; 1 falló alguna entrada; 2 llamada incorrecta, nada escrito.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Color clave: %1</translation>
    </message>
    <message>
        <source>Transparent pixels: %1 (%2%)</source>
        <translation>Píxeles transparentes: %1 (%2%)</translation>
    </message>
    <message>
        <source>Print a JSON array with one object for each input.</source>
        <translation>Imprime una lista JSON con un objeto por entrada.</translation>
    </message>
    <message>
        <source>INPUT... [options]</source>
        <translation>ENTRADA... [opciones]</translation>
    </message>
    <message>
        <source>Show the size, key and frames of pictures.</source>
        <translation>Muestra el tamaño, el color clave y los fotogramas de las imágenes.</translation>
    </message>
    <message>
        <source>there is no command %1.%2</source>
        <translation>no existe la orden %1.%2</translation>
    </message>
    <message>
        <source>Key options</source>
        <translation>Opciones del color clave</translation>
    </message>
    <message>
        <source>Clear only what is connected to the border, so eyes and highlights stay.</source>
        <translation>Borra solo lo que está conectado al borde, para conservar ojos y brillos.</translation>
    </message>
    <message>
        <source>Frame options</source>
        <translation>Opciones de fotogramas</translation>
    </message>
    <message>
        <source>Pixels between the cells of a WxH grid.</source>
        <translation>Píxeles entre las celdas de una cuadrícula WxH.</translation>
    </message>
    <message>
        <source>Frames per second. Default: an animated file&apos;s own timing, otherwise 10.</source>
        <translation>Fotogramas por segundo. Por omisión: los tiempos de un archivo animado; si no, 10.</translation>
    </message>
    <message>
        <source>Outputs ({name} is the input&apos;s name; {frame} writes one file for each frame)</source>
        <translation>Salidas ({name} es el nombre de la entrada; {frame} escribe un archivo por fotograma)</translation>
    </message>
    <message>
        <source>Output settings</source>
        <translation>Ajustes de salida</translation>
    </message>
    <message>
        <source>Swap black and white in --mask.</source>
        <translation>Intercambia blanco y negro en --mask.</translation>
    </message>
    <message>
        <source>The flat color of --keyed. Default: magenta.</source>
        <translation>El color liso de --keyed. Por omisión: magenta.</translation>
    </message>
    <message>
        <source>The point of a cursor. Default: 0,0.</source>
        <translation>El punto activo de un cursor. Por omisión: 0,0.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Quiso decir %1?</translation>
    </message>
    <message>
        <source>which color is transparent? %1 To accept that, add %2 or --key auto; to keep every pixel, --key none.</source>
        <translation>¿qué color es transparente? %1 Para aceptarlo, añada %2 o --key auto; para conservar todos los píxeles, --key none.</translation>
    </message>
    <message>
        <source>%1 needs a palette, and this picture has none</source>
        <translation>%1 necesita una paleta, y esta imagen no tiene</translation>
    </message>
    <message>
        <source>there is no %1; the palette has %2 entries</source>
        <translation>no existe %1; la paleta tiene %2 entradas</translation>
    </message>
    <message>
        <source>no pixel is %1; the nearest likely key is %2 (%3)</source>
        <translation>ningún píxel es %1; el color clave probable más cercano es %2 (%3)</translation>
    </message>
    <message>
        <source>no pixel is %1</source>
        <translation>ningún píxel es %1</translation>
    </message>
    <message>
        <source>--key none cannot go with other keys</source>
        <translation>--key none no se puede combinar con otros colores clave</translation>
    </message>
    <message>
        <source>at:%1,%2 is outside the %3 picture</source>
        <translation>at:%1,%2 queda fuera de la imagen de %3</translation>
    </message>
    <message>
        <source>the pixel at %1,%2 is transparent already, so it gives no key</source>
        <translation>el píxel en %1,%2 ya es transparente, así que no da ningún color clave</translation>
    </message>
    <message>
        <source>a size such as 16x16, auto or blobs</source>
        <translation>un tamaño como 16x16, auto o blobs</translation>
    </message>
    <message>
        <source>--margin and --spacing need --frames WxH</source>
        <translation>--margin y --spacing necesitan --frames WxH</translation>
    </message>
    <message>
        <source>Open the sample scene.</source>
        <translation>Abre la escena de ejemplo.</translation>
    </message>
    <message>
        <source>Pictures, or a project.</source>
        <translation>Imágenes, o un proyecto.</translation>
    </message>
    <message>
        <source>Transparent PNG, BMP or WebP</source>
        <translation>PNG, BMP o WebP transparente</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>there is no option %1.%2</source>
        <translation>no existe la opción %1.%2</translation>
    </message>
    <message>
        <source>%1 needs a value before %2</source>
        <translation>%1 necesita un valor antes de %2</translation>
    </message>
    <message>
        <source>the grid does not reach all of the art; check its size, margin and spacing</source>
        <translation>la cuadrícula no abarca todo el dibujo; revise su tamaño, margen y espaciado</translation>
    </message>
    <message>
        <source>Listing the files…</source>
        <translation>Preparando la lista de archivos…</translation>
    </message>
    <message>
        <source>an unexpected error: %1</source>
        <translation>un error inesperado: %1</translation>
    </message>
    <message>
        <source>this is not a %1 or %2 picture</source>
        <translation>no es una imagen %1 ni %2</translation>
    </message>
    <message>
        <source>the name is not UTF-8; rename it</source>
        <translation>el nombre no está en UTF-8; cámbielo</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>cannot replace it; is it open in another program? %1</source>
        <translation>no se puede reemplazar; ¿está abierto en otro programa? %1</translation>
    </message>
    <message>
        <source>%1: Windows allows no file or folder named %2</source>
        <translation>%1: Windows no admite archivos ni carpetas con el nombre %2</translation>
    </message>
    <message>
        <source>%1: this is a Windows path, which leads nowhere on this system; use a relative one</source>
        <translation>%1: es una ruta de Windows, que no existe en este sistema; use una relativa</translation>
    </message>
    <message>
        <source>the animation has no frames</source>
        <translation>la animación no tiene fotogramas</translation>
    </message>
    <message>
        <source>a frame lies outside the picture</source>
        <translation>un fotograma queda fuera de la imagen</translation>
    </message>
    <message>
        <source>a checksum is wrong</source>
        <translation>una suma de comprobación es incorrecta</translation>
    </message>
    <message>
        <source>its %1 frames have %2 million pixels; the limit is %3 million in all</source>
        <translation>sus %1 fotogramas tienen %2 millones de píxeles; el límite es de %3 millones en total</translation>
    </message>
    <message>
        <source>it has more than %1 frames, which is the limit</source>
        <translation>tiene más de %1 fotogramas, que es el límite</translation>
    </message>
    <message>
        <source>the mask is a picture in color; a mask is black, white and gray</source>
        <translation>la máscara es una imagen en color; una máscara es negra, blanca y gris</translation>
    </message>
    <message>
        <source>the mask is %1 pixels, but its picture is %2</source>
        <translation>la máscara mide %1 píxeles, pero su imagen mide %2</translation>
    </message>
    <message>
        <source>there is no animation %1; there are: %2</source>
        <translation>no existe la animación %1; existen: %2</translation>
    </message>
    <message>
        <source>a frame needs a page of %1 pixels on a side, and the largest size is %2</source>
        <translation>un fotograma necesita una página de %1 píxeles de lado, y el tamaño máximo es %2</translation>
    </message>
    <message>
        <source>a frame is %1 pixels long, which some GPUs do not load; --scale or --fit makes it smaller</source>
        <translation>un fotograma mide %1 píxeles, y algunas GPU no lo cargan; --scale o --fit lo reducen</translation>
    </message>
    <message>
        <source>the frames take %1 pages of at most %2 pixels on a side</source>
        <translation>los fotogramas ocupan %1 páginas de %2 píxeles de lado como máximo</translation>
    </message>
    <message>
        <source>Aseprite&apos;s JSON holds one page, and these frames need %1; raise the largest size, or scale them down</source>
        <translation>el JSON de Aseprite admite una sola página, y estos fotogramas necesitan %1; aumente el tamaño máximo o redúzcalos</translation>
    </message>
    <message>
        <source>libGDX cannot read a file name with a colon</source>
        <translation>libGDX no puede leer un nombre de archivo con dos puntos</translation>
    </message>
    <message>
        <source>Arduboy2 draws at most %1 frames of a sprite, and this has %2</source>
        <translation>Arduboy2 dibuja como máximo %1 fotogramas de un sprite, y este tiene %2</translation>
    </message>
    <message>
        <source>a palette image has at most 256 colors, and this has more; reduce them with --colors 255</source>
        <translation>una imagen con paleta admite 256 colores como máximo, y esta tiene más; redúzcalos con --colors 255</translation>
    </message>
    <message>
        <source>its new palette has no partial alpha, so its edges are hard</source>
        <translation>su paleta nueva no tiene alfa parcial, así que sus bordes son duros</translation>
    </message>
    <message>
        <source>A picture of at most 256 colors. A source&apos;s own palette and indices stay unchanged.</source>
        <translation>Una imagen de 256 colores como máximo. La paleta y los índices del original no cambian.</translation>
    </message>
    <message>
        <source>Sheet of equal cells</source>
        <translation>Hoja de celdas iguales</translation>
    </message>
    <message>
        <source>A row of equal cells for each animation, for GameMaker, Unity, LÖVE and RPG Maker.</source>
        <translation>Una fila de celdas iguales por animación, para GameMaker, Unity, LÖVE y RPG Maker.</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>SpriteFrames for an AnimatedSprite2D, with names, rates and looping, and its PNG.</source>
        <translation>SpriteFrames para un AnimatedSprite2D, con nombres, velocidades y bucles, y su PNG.</translation>
    </message>
    <message>
        <source>The frames trimmed and packed into a PNG, described for Phaser, PixiJS, Aseprite loaders or libGDX.</source>
        <translation>Los fotogramas recortados y empaquetados en un PNG, descritos para Phaser, PixiJS, lectores de Aseprite o libGDX.</translation>
    </message>
    <message>
        <source>SSD1306 and U8g2</source>
        <translation>SSD1306 y U8g2</translation>
    </message>
    <message>
        <source>C arrays of a 1-bit picture and its mask, for drawBitmap and drawXBMP.</source>
        <translation>Matrices en C de una imagen de 1 bit y su máscara, para drawBitmap y drawXBMP.</translation>
    </message>
    <message>
        <source>%1: earlier outputs left out: %2, such as %3</source>
        <translation>%1: salidas anteriores omitidas: %2, por ejemplo %3</translation>
    </message>
    <message>
        <source>%1: the placeholders are {name}, {frame}, {animation} and {count}</source>
        <translation>%1: los marcadores son {name}, {frame}, {animation} y {count}</translation>
    </message>
    <message>
        <source>%1: there is no sprite with the id %2</source>
        <translation>%1: no hay ningún sprite con el id %2</translation>
    </message>
    <message>
        <source>SpriteMask did not write these files, or they were edited since: %1</source>
        <translation>SpriteMask no escribió estos archivos, o se editaron después: %1</translation>
    </message>
    <message>
        <source>this holds one sprite, and the inputs are several; put {name} in its path</source>
        <translation>este formato admite un solo sprite, y hay varias entradas; ponga {name} en su ruta</translation>
    </message>
    <message>
        <source>%1 fills much of the picture, though not its border.</source>
        <translation>%1 ocupa gran parte de la imagen, aunque no su borde.</translation>
    </message>
    <message>
        <source>The background is a painted checkerboard.</source>
        <translation>El fondo es un damero pintado.</translation>
    </message>
    <message>
        <source>The frames have different backgrounds.</source>
        <translation>Los fotogramas tienen fondos distintos.</translation>
    </message>
    <message>
        <source>%1 lies around transparent boxes.</source>
        <translation>%1 rodea recuadros transparentes.</translation>
    </message>
    <message>
        <source>%1 lies around boxes of %2.</source>
        <translation>%1 rodea recuadros de %2.</translation>
    </message>
    <message>
        <source>the %1 pixel at %2,%3 is nearly the key, and stays visible; --tolerance %4 clears it</source>
        <translation>el píxel %1 en %2,%3 es casi el color transparente y sigue visible; --tolerance %4 lo borra</translation>
    </message>
    <message>
        <source>the art has a fringe of the key&apos;s color; --edges soft softens it</source>
        <translation>el dibujo tiene un halo del color transparente; --edges soft lo suaviza</translation>
    </message>
    <message>
        <source>the frames of %1 were made for a picture of %2, and it is now %3; adjust them, or slice it again</source>
        <translation>los fotogramas de %1 se hicieron para una imagen de %2, y ahora mide %3; ajústelos o vuelva a dividirla</translation>
    </message>
    <message>
        <source>a size such as 32x32</source>
        <translation>un tamaño como 32x32</translation>
    </message>
    <message>
        <source>whole numbers from %1 to %2, with commas between them</source>
        <translation>números enteros de %1 a %2, separados por comas</translation>
    </message>
    <message>
        <source>a number of pixels, or two such as 2,4</source>
        <translation>un número de píxeles, o dos como 2,4</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Duraciones</translation>
    </message>
    <message>
        <source>Milliseconds for each step of an animation. A step with 0, or past the list, follows the rate.</source>
        <translation>Milisegundos de cada paso de una animación. Un paso con 0, o fuera de la lista, sigue la velocidad.</translation>
    </message>
    <message>
        <source>auto, or a number from 1 to %1</source>
        <translation>auto, o un número de 1 a %1</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>two colors such as &quot;#FF0000=#0000FF&quot;</source>
        <translation>dos colores como &quot;#FF0000=#0000FF&quot;</translation>
    </message>
    <message>
        <source>The largest difference in any channel that still matches, 0 to 255. Without it, the background&apos;s own grain is measured.</source>
        <translation>La mayor diferencia en un canal que aún coincide, de 0 a 255. Si se omite, se mide el grano del propio fondo.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>exact changes no color; clean removes noise and the key&apos;s tint; soft also gives edges and glows partial alpha. The default, auto, is exact on an exactly flat key, and otherwise chooses by the art.</source>
        <translation>exact no cambia ningún color; clean quita el ruido y el tinte del fondo; soft además da alfa parcial a bordes y resplandores. El valor predeterminado, auto, es exacto con un fondo totalmente liso, y si no elige según el dibujo.</translation>
    </message>
    <message>
        <source>Slice the sheet: auto for any layout, WxH for a grid, or blobs for each island of art.</source>
        <translation>Divide la hoja: auto para cualquier disposición, WxH para una cuadrícula, o blobs para cada isla del dibujo.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>How many columns of frames the sheet has.</source>
        <translation>Cuántas columnas de fotogramas tiene la hoja.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>How many rows of frames the sheet has.</source>
        <translation>Cuántas filas de fotogramas tiene la hoja.</translation>
    </message>
    <message>
        <source>Pixels before the first cell of a WxH grid. One number means both directions.</source>
        <translation>Píxeles antes de la primera celda de una cuadrícula WxH. Un solo número vale para ambas direcciones.</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>Omitir las celdas vacías</translation>
    </message>
    <message>
        <source>Make no frames of the empty cells of a WxH grid.</source>
        <translation>No crea fotogramas con las celdas vacías de una cuadrícula WxH.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>How frames are placed on their common canvas: auto, feet, center or none. auto keeps a grid&apos;s or a box&apos;s own placing, and steadies free figures.</source>
        <translation>Cómo se colocan los fotogramas en su lienzo común: auto, feet, center o none. auto respeta la colocación de una cuadrícula o un recuadro, y estabiliza las figuras sueltas.</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>How animations play: repeat, once or ping-pong. Default: as an animated file does, otherwise repeat.</source>
        <translation>Cómo se reproducen las animaciones: repeat, once o ping-pong. Predeterminado: como el archivo animado, y si no, repeat.</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Tamaño de píxel</translation>
    </message>
    <message>
        <source>The art is pixel art drawn in blocks of about N, or of a size to be found. Gives it back at its true size.</source>
        <translation>El dibujo es pixel art hecho con bloques de unos N píxeles, o de un tamaño por averiguar. Lo devuelve a su tamaño real.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>One scale for all frames, such as 2 or 0.5.</source>
        <translation>Una escala para todos los fotogramas, como 2 o 0.5.</translation>
    </message>
    <message>
        <source>Fit in</source>
        <translation>Encajar en</translation>
    </message>
    <message>
        <source>Scale all frames alike to fit a cell of this size, which they then have.</source>
        <translation>Escala todos los fotogramas por igual para que quepan en una celda de este tamaño, que pasa a ser el suyo.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>At most this many visible colors, in one palette for all frames.</source>
        <translation>Como máximo estos colores visibles, en una paleta común a todos los fotogramas.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Replace one color by another everywhere, as in red=blue. May be repeated.</source>
        <translation>Sustituye un color por otro en todas partes, como en red=blue. Puede repetirse.</translation>
    </message>
    <message>
        <source>a point such as &quot;3,4&quot;</source>
        <translation>un punto como &quot;3,4&quot;</translation>
    </message>
    <message>
        <source>pairs of points, each a corner and a size</source>
        <translation>pares de puntos, cada uno una esquina y un tamaño</translation>
    </message>
    <message>
        <source>left out, as this is a format of the scene</source>
        <translation>omitido, ya que este es un formato de la escena</translation>
    </message>
    <message>
        <source>a list of at least one sprite&apos;s id</source>
        <translation>una lista con el id de al menos un sprite</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamaños</translation>
    </message>
    <message>
        <source>The sides of the squares that an icon holds, such as 16,32,48.</source>
        <translation>Los lados de los cuadrados que contiene un icono, como 16,32,48.</translation>
    </message>
    <message>
        <source>A row for each animation</source>
        <translation>Una fila por animación</translation>
    </message>
    <message>
        <source>Cells in each row of --sheet. Default: a row for each animation.</source>
        <translation>Celdas en cada fila de --sheet. Predeterminado: una fila por animación.</translation>
    </message>
    <message>
        <source>Phaser and PixiJS</source>
        <translation>Phaser y PixiJS</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>How --atlas is described: hash, aseprite or libgdx. Default: hash.</source>
        <translation>Cómo se describe --atlas: hash, aseprite o libgdx. Predeterminado: hash.</translation>
    </message>
    <message>
        <source>Pixels between the frames of an atlas. Default: 2.</source>
        <translation>Píxeles entre los fotogramas de un atlas. Predeterminado: 2.</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extruir</translation>
    </message>
    <message>
        <source>Repeat each frame&apos;s outermost pixels this far, so that no seams show.</source>
        <translation>Repite los píxeles exteriores de cada fotograma hasta esta distancia, para que no se vean juntas.</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Lado máximo</translation>
    </message>
    <message>
        <source>The longest side of an atlas. What does not fit goes on further pages. Default: 4096.</source>
        <translation>El lado mayor de un atlas. Lo que no cabe va a otras páginas. Predeterminado: 4096.</translation>
    </message>
    <message>
        <source>Sides are powers of two</source>
        <translation>Lados en potencias de dos</translation>
    </message>
    <message>
        <source>Make each side of an atlas a power of two.</source>
        <translation>Hace que cada lado de un atlas sea una potencia de dos.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The least brightness that lights a pixel, 0 to 255. Default: chosen from the art.</source>
        <translation>El brillo mínimo que enciende un píxel, de 0 a 255. Predeterminado: se elige según el dibujo.</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramar</translation>
    </message>
    <message>
        <source>Show shades as patterns of lit pixels.</source>
        <translation>Muestra los tonos como tramas de píxeles encendidos.</translation>
    </message>
    <message>
        <source>Light the dark pixels</source>
        <translation>Encender los píxeles oscuros</translation>
    </message>
    <message>
        <source>Light the dark pixels in place of the bright ones.</source>
        <translation>Enciende los píxeles oscuros en vez de los claros.</translation>
    </message>
    <message>
        <source>Write just these animations, and their frames.</source>
        <translation>Escribe solo estas animaciones y sus fotogramas.</translation>
    </message>
    <message>
        <source>Only frames that animations use</source>
        <translation>Solo fotogramas en uso</translation>
    </message>
    <message>
        <source>Leave out the frames that no animation shows.</source>
        <translation>Omite los fotogramas que ninguna animación muestra.</translation>
    </message>
    <message>
        <source>there is no %1 to replace; the nearest color is %2</source>
        <translation>no hay ningún %1 que sustituir; el color más cercano es %2</translation>
    </message>
    <message>
        <source>the frames would have %1 million pixels; the limit is %2 million</source>
        <translation>los fotogramas tendrían %1 millones de píxeles; el límite es de %2 millones</translation>
    </message>
    <message>
        <source>the scale must be above 0 and at most %1</source>
        <translation>la escala debe ser mayor que 0 y como máximo %1</translation>
    </message>
    <message>
        <source>the pixel size must be from 1 to %1</source>
        <translation>el tamaño de píxel debe estar entre 1 y %1</translation>
    </message>
    <message>
        <source>a frame has no pixels</source>
        <translation>un fotograma no tiene píxeles</translation>
    </message>
    <message>
        <source>the art is not drawn in blocks, so its pixels are left as they are</source>
        <translation>el dibujo no está hecho con bloques, así que sus píxeles quedan como están</translation>
    </message>
    <message>
        <source>the scale is not a whole number, so the pixels differ in size</source>
        <translation>la escala no es un número entero, así que los píxeles tienen tamaños distintos</translation>
    </message>
    <message>
        <source>%1 columns and %2 rows do not fit the %3 picture</source>
        <translation>%1 columnas y %2 filas no caben en la imagen de %3</translation>
    </message>
    <message>
        <source>the frames are a guess; if they are wrong, give the number of columns and rows (--columns, --rows)</source>
        <translation>los fotogramas son una suposición; si están mal, indique el número de columnas y filas (--columns, --rows)</translation>
    </message>
    <message>
        <source>some marks are in no frame, as they look like labels, lines or specks; the largest is %1 at %2,%3</source>
        <translation>algunas marcas no están en ningún fotograma, porque parecen rótulos, líneas o motas; la mayor mide %1 y está en %2,%3</translation>
    </message>
    <message>
        <source>These animations have no frames left: %1</source>
        <translation>Estas animaciones se han quedado sin fotogramas: %1</translation>
    </message>
    <message>
        <source>Align frames</source>
        <translation>Alinear fotogramas</translation>
    </message>
    <message>
        <source>Split frames</source>
        <translation>Separar fotogramas</translation>
    </message>
    <message>
        <source>Nothing is transparent.</source>
        <translation>No hay nada transparente.</translation>
    </message>
    <message>
        <source>The transparent color may be part of the art.</source>
        <translation>Puede que el color transparente sea parte del dibujo.</translation>
    </message>
    <message>
        <source>Some of the transparent color is left.</source>
        <translation>Queda algo del color transparente.</translation>
    </message>
    <message>
        <source>One for all</source>
        <translation>Uno para todo</translation>
    </message>
    <message>
        <source>One for each sprite</source>
        <translation>Uno por sprite</translation>
    </message>
    <message>
        <source>One for each animation</source>
        <translation>Uno por animación</translation>
    </message>
    <message>
        <source>One for each frame</source>
        <translation>Uno por fotograma</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Los %1</translation>
    </message>
    <message>
        <source>The %1 selected</source>
        <translation>Los %1 seleccionados</translation>
    </message>
    <message>
        <source>The %1 chosen before</source>
        <translation>Los %1 elegidos antes</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>En este proyecto</translation>
    </message>
    <message>
        <source>Name of the selected frame</source>
        <translation>Nombre del fotograma seleccionado</translation>
    </message>
    <message>
        <source>Selected: %1 of %2</source>
        <translation>Selección: %1 de %2</translation>
    </message>
    <message>
        <source>Edges and glows get partial transparency and their own color back.</source>
        <translation>Los bordes y resplandores reciben transparencia parcial y recuperan su color.</translation>
    </message>
    <message>
        <source>Take Transparency from a Mask</source>
        <translation>Tomar la transparencia de una máscara</translation>
    </message>
    <message>
        <source>Use the Mask Beside It</source>
        <translation>Usar la máscara que hay al lado</translation>
    </message>
    <message>
        <source>Soften the Fringe</source>
        <translation>Suavizar el halo</translation>
    </message>
    <message>
        <source>Changes apply to all %1 selected sprites.</source>
        <translation>Los cambios se aplican a los %1 sprites seleccionados.</translation>
    </message>
    <message>
        <source>Transparency comes from a mask.</source>
        <translation>La transparencia viene de una máscara.</translation>
    </message>
    <message>
        <source>Nudge frame</source>
        <translation>Desplazar el fotograma</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Entero</translation>
    </message>
    <message>
        <source>Find the true pixels</source>
        <translation>Buscar los píxeles reales</translation>
    </message>
    <message>
        <source>The color to replace</source>
        <translation>El color que se sustituye</translation>
    </message>
    <message>
        <source>The color to put in its place</source>
        <translation>El color que ocupa su lugar</translation>
    </message>
    <message>
        <source>Replace this color</source>
        <translation>Sustituir este color</translation>
    </message>
    <message>
        <source>For pixel art that was enlarged, blurred or drawn in uneven blocks.</source>
        <translation>Para pixel art ampliado, desenfocado o dibujado con bloques desiguales.</translation>
    </message>
    <message>
        <source>The picture is %1.</source>
        <translation>La imagen mide %1.</translation>
    </message>
    <message>
        <source>Frames are %1.</source>
        <translation>Los fotogramas miden %1.</translation>
    </message>
    <message>
        <source>Blocks of %1 became one pixel each.</source>
        <translation>Cada bloque de %1 pasó a ser un píxel.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Select those that need a look</source>
        <translation>Seleccionar los que conviene revisar</translation>
    </message>
    <message>
        <source>Need a look: %1</source>
        <translation>Por revisar: %1</translation>
    </message>
    <message>
        <source>Frame %1, %2 ms. Double-click to set how long it shows.</source>
        <translation>Fotograma %1, %2 ms. Haga doble clic para fijar cuánto dura.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Choose Animate Rows, or drag a box around some frames and choose New Animation.</source>
        <translation>Elija Animar las filas, o rodee varios fotogramas con un recuadro y elija Animación nueva.</translation>
    </message>
    <message>
        <source>Or drop files or a folder here, or paste a picture.</source>
        <translation>O suelte aquí archivos o una carpeta, o pegue una imagen.</translation>
    </message>
    <message>
        <source>Select Frames</source>
        <translation>Seleccionar fotogramas</translation>
    </message>
    <message>
        <source>Click frames or drag a box around them. Drag selected frames or their edges to adjust them.</source>
        <translation>Haga clic en los fotogramas o rodéelos con un recuadro. Arrastre los seleccionados, o sus bordes, para ajustarlos.</translation>
    </message>
    <message>
        <source>Draw Frame</source>
        <translation>Dibujar un fotograma</translation>
    </message>
    <message>
        <source>Drag a box to add a frame.</source>
        <translation>Trace un recuadro para añadir un fotograma.</translation>
    </message>
    <message>
        <source>See Through</source>
        <translation>Translucir</translation>
    </message>
    <message>
        <source>Click glass or smoke to take the background out of it.</source>
        <translation>Haga clic en un cristal o en el humo para quitarle el fondo.</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir una car&amp;peta…</translation>
    </message>
    <message>
        <source>Copy the selected frame, or else the mask, blacked image or cut-out that is shown.</source>
        <translation>Copia el fotograma seleccionado o, si no, la máscara, la imagen sobre negro o el recorte que se muestra.</translation>
    </message>
    <message>
        <source>Find the picture&apos;s background.</source>
        <translation>Busca el fondo de la imagen.</translation>
    </message>
    <message>
        <source>The File Beside It</source>
        <translation>El archivo que hay al lado</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>The Picture&apos;s Right Half</source>
        <translation>La mitad derecha de la imagen</translation>
    </message>
    <message>
        <source>The Picture&apos;s Lower Half</source>
        <translation>La mitad inferior de la imagen</translation>
    </message>
    <message>
        <source>No Mask</source>
        <translation>Sin máscara</translation>
    </message>
    <message>
        <source>Add the sprite to the scene, or its selected frame.</source>
        <translation>Añade a la escena el sprite, o su fotograma seleccionado.</translation>
    </message>
    <message>
        <source>&amp;Join as Animation</source>
        <translation>&amp;Unir como animación</translation>
    </message>
    <message>
        <source>Make one animated sprite of the selected files, or of each numbered series.</source>
        <translation>Crea un sprite animado con los archivos seleccionados, o con cada serie numerada.</translation>
    </message>
    <message>
        <source>Find &amp;Frames</source>
        <translation>Buscar &amp;fotogramas</translation>
    </message>
    <message>
        <source>Slice the sheet, be it a grid, boxes, or figures in rows.</source>
        <translation>Divide la hoja, ya sea una cuadrícula, recuadros o figuras en filas.</translation>
    </message>
    <message>
        <source>&amp;Merge Frames</source>
        <translation>&amp;Combinar fotogramas</translation>
    </message>
    <message>
        <source>Make one frame of the selected ones.</source>
        <translation>Convierte los fotogramas seleccionados en uno.</translation>
    </message>
    <message>
        <source>&amp;Split Frames</source>
        <translation>&amp;Separar fotogramas</translation>
    </message>
    <message>
        <source>Part the figures in each selected frame.</source>
        <translation>Separa las figuras de cada fotograma seleccionado.</translation>
    </message>
    <message>
        <source>E&amp;xclude Frames</source>
        <translation>E&amp;xcluir fotogramas</translation>
    </message>
    <message>
        <source>Animate &amp;Rows</source>
        <translation>Animar las fi&amp;las</translation>
    </message>
    <message>
        <source>Make an animation of each row of frames.</source>
        <translation>Crea una animación con cada fila de fotogramas.</translation>
    </message>
    <message>
        <source>Add Mirrored Animation</source>
        <translation>Añadir una animación reflejada</translation>
    </message>
    <message>
        <source>Add a copy of this animation that faces the other way.</source>
        <translation>Añade una copia de esta animación que mira hacia el otro lado.</translation>
    </message>
    <message>
        <source>Add Frames to Animation</source>
        <translation>Añadir fotogramas a la animación</translation>
    </message>
    <message>
        <source>Add the selected frames at the end of this animation.</source>
        <translation>Añade los fotogramas seleccionados al final de esta animación.</translation>
    </message>
    <message>
        <source>Duplicate Steps</source>
        <translation>Duplicar los pasos</translation>
    </message>
    <message>
        <source>Remove Steps</source>
        <translation>Quitar los pasos</translation>
    </message>
    <message>
        <source>Give the room to the source and its result.</source>
        <translation>Dedica el espacio al original y a su resultado.</translation>
    </message>
    <message>
        <source>Give the room to the sheet and its animations.</source>
        <translation>Dedica el espacio a la hoja y a sus animaciones.</translation>
    </message>
    <message>
        <source>Give the room to the scene.</source>
        <translation>Dedica el espacio a la escena.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Show all cut-outs, and mark those that need a look.</source>
        <translation>Muestra todos los recortes y marca los que conviene revisar.</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>&amp;Papel cebolla</translation>
    </message>
    <message>
        <source>Show the steps before and after the paused one.</source>
        <translation>Muestra los pasos anterior y posterior al que está en pausa.</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Debe ser %1.</translation>
    </message>
    <message>
        <source>SpriteMask did not write these files, or they were edited since. Replace them?</source>
        <translation>SpriteMask no escribió estos archivos, o se editaron después. ¿Reemplazarlos?</translation>
    </message>
    <message>
        <source>Merge frames</source>
        <translation>Combinar fotogramas</translation>
    </message>
    <message>
        <source>Exclude frames</source>
        <translation>Excluir fotogramas</translation>
    </message>
    <message>
        <source>Arrows in the preview</source>
        <translation>Flechas en la vista previa</translation>
    </message>
    <message>
        <source>Nudge the frame against its pivot</source>
        <translation>Desplazar el fotograma respecto a su pivote</translation>
    </message>
    <message>
        <source>Alt and arrows in the timeline</source>
        <translation>Alt y flechas en la línea de tiempo</translation>
    </message>
    <message>
        <source>Move the selected steps</source>
        <translation>Mover los pasos seleccionados</translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation>&amp;Fotogramas</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>Otro programa ha cambiado %1.</translation>
    </message>
    <message>
        <source>Another program has changed this project&apos;s file since it was opened.</source>
        <translation>Otro programa ha cambiado el archivo de este proyecto desde que se abrió.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>No other mask was found.</source>
        <translation>No se encontró otra máscara.</translation>
    </message>
    <message>
        <source>Change mask</source>
        <translation>Cambiar la máscara</translation>
    </message>
    <message>
        <source>Join as animation</source>
        <translation>Unir como animación</translation>
    </message>
    <message>
        <source>%1: SpriteMask did not write this file, or it was edited since</source>
        <translation>%1: SpriteMask no escribió este archivo, o se editó después</translation>
    </message>
    <message>
        <source>nothing was written; choose other names, or add --force to replace those files</source>
        <translation>no se escribió nada; elija otros nombres, o añada --force para reemplazar esos archivos</translation>
    </message>
    <message>
        <source>files of an earlier export that are no longer needed were removed: %1</source>
        <translation>se eliminaron archivos de una exportación anterior que ya no hacen falta: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Bordes: %1</translation>
    </message>
    <message>
        <source>Pixel size: %1</source>
        <translation>Tamaño de píxel: %1</translation>
    </message>
    <message>
        <source>no checkerboard was found</source>
        <translation>no se encontró ningún damero</translation>
    </message>
    <message>
        <source>a color such as FF00FF, index:N, at:X,Y, checker, auto or none</source>
        <translation>un color como FF00FF, index:N, at:X,Y, checker, auto o none</translation>
    </message>
    <message>
        <source>The transparent color; may be repeated. A color (magenta, FF00FF, 255,0,255, clFuchsia), index:N, at:X,Y (negative counts from the far side), auto, checker or none. Without it, a background that is beyond doubt or the file&apos;s own transparency is used.</source>
        <translation>El color transparente; puede repetirse. Un color (magenta, FF00FF, 255,0,255, clFuchsia), index:N, at:X,Y (los negativos cuentan desde el otro lado), auto, checker o none. Si se omite, se usa un fondo que no deje dudas o la transparencia propia del archivo.</translation>
    </message>
    <message>
        <source>Take transparency from a mask: a file, a pattern such as {name}m.gif, or right or below for half of the picture.</source>
        <translation>Toma la transparencia de una máscara: un archivo, un patrón como {name}m.gif, o right o below para la mitad de la imagen.</translation>
    </message>
    <message>
        <source>Make each row an animation, with these names. An empty name leaves its row out.</source>
        <translation>Convierte cada fila en una animación, con estos nombres. Un nombre vacío omite su fila.</translation>
    </message>
    <message>
        <source>Add an animation B that is A facing the other way. May be repeated.</source>
        <translation>Añade una animación B que es A mirando hacia el otro lado. Puede repetirse.</translation>
    </message>
    <message>
        <source>Size and colors</source>
        <translation>Tamaño y colores</translation>
    </message>
    <message>
        <source>Replace files that SpriteMask did not write, or that were edited since. Never a source.</source>
        <translation>Reemplaza archivos que SpriteMask no escribió, o que se editaron después. Nunca un original.</translation>
    </message>
    <message>
        <source>Leave the # off a color, as in FF00FF.</source>
        <translation>Escriba el color sin #, como en FF00FF.</translation>
    </message>
    <message>
        <source>two names such as walk_right=walk_left</source>
        <translation>dos nombres como walk_right=walk_left</translation>
    </message>
    <message>
        <source>each animation needs a name of its own</source>
        <translation>cada animación necesita un nombre propio</translation>
    </message>
    <message>
        <source>rows found: %1, names in --row-names: %2</source>
        <translation>filas encontradas: %1, nombres en --row-names: %2</translation>
    </message>
    <message>
        <source>%1; if the sheet has more rows, give their number with --rows</source>
        <translation>%1; si la hoja tiene más filas, indique cuántas con --rows</translation>
    </message>
    <message>
        <source>%1; the others are named by their number</source>
        <translation>%1; las demás se nombran por su número</translation>
    </message>
    <message>
        <source>--columns and --rows go with --frames auto or --frames WxH</source>
        <translation>--columns y --rows van con --frames auto o --frames WxH</translation>
    </message>
    <message>
        <source>give --scale or --fit, not both</source>
        <translation>indique --scale o --fit, no ambos</translation>
    </message>
    <message>
        <source>Or open a sheet, and export its animations for your engine.</source>
        <translation>O abra una hoja y exporte sus animaciones para su motor.</translation>
    </message>
    <message>
        <source>Try a Sheet</source>
        <translation>Probar una hoja</translation>
    </message>
    <message>
        <source>Open the Sample S&amp;heet</source>
        <translation>Abrir la &amp;hoja de ejemplo</translation>
    </message>
    <message>
        <source>it shows only the animation %1; {animation} in its name gives a file for each</source>
        <translation>solo muestra la animación %1; con {animation} en el nombre hay un archivo para cada una</translation>
    </message>
    <message>
        <source>Frames/s</source>
        <translation>Fotogramas/s</translation>
    </message>
    <message>
        <source>%1: the whole picture is one frame; --frames auto cuts up a sheet</source>
        <translation>%1: toda la imagen es un solo fotograma; --frames auto divide una hoja</translation>
    </message>
</context>
</TS>
