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
        <source>this is not a BMP, PNG, GIF, JPEG, TGA, PCX, WebP, TIFF, ICO or CUR picture</source>
        <translation>no es una imagen BMP, PNG, GIF, JPEG, TGA, PCX, WebP, TIFF, ICO ni CUR</translation>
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
        <source>The source&apos;s palette and indices unchanged, with the key&apos;s entry transparent.</source>
        <translation>La paleta y los índices del original, sin cambios, con la entrada del color clave transparente.</translation>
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
        <source>The frames trimmed and packed into a PNG, with the JSON that Phaser and PixiJS load.</source>
        <translation>Los fotogramas ajustados y empaquetados en un PNG, con el JSON que cargan Phaser y PixiJS.</translation>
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
        <source>%1: the placeholders are {name}, {frame} and {animation}</source>
        <translation>%1: los marcadores son {name}, {frame} y {animation}</translation>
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
        <source>a format of the scene</source>
        <translation>un formato de la escena</translation>
    </message>
    <message>
        <source>a format of a sprite</source>
        <translation>un formato de un sprite</translation>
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
        <source>Animation preview</source>
        <translation>Vista previa de la animación</translation>
    </message>
    <message>
        <source>Slice the sheet into frames, then add an animation with +.</source>
        <translation>Divida la hoja en fotogramas y añada una animación con +.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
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
        <source>Rate</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Frame numbers and ranges, such as 0-3, 2, 1</source>
        <translation>Números e intervalos de fotogramas, como 0-3, 2, 1</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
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
        <source>Type frame numbers from 0 to %1, such as 0-3, 2, 1.</source>
        <translation>Escriba números de fotograma de 0 a %1, como 0-3, 2, 1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>One file for each frame</source>
        <translation>Un archivo por fotograma</translation>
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
        <source>Hotspot X</source>
        <translation>X del punto activo</translation>
    </message>
    <message>
        <source>Hotspot Y</source>
        <translation>Y del punto activo</translation>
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
        <source>All sprites</source>
        <translation>Todos los sprites</translation>
    </message>
    <message>
        <source>Export every sprite this way. An atlas or tileset without {name} in its file name takes them all.</source>
        <translation>Exporta así todos los sprites. Un atlas o conjunto de patrones sin {name} en su nombre los reúne todos.</translation>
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
        <source>Slice the sheet</source>
        <translation>Dividir la hoja</translation>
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
        <source>Double-click a frame to name it. Drag frames on the source with Move Frames (V).</source>
        <translation>Haga doble clic en un fotograma para darle nombre. Arrástrelos con Mover fotogramas (V).</translation>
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
        <source>Anti-aliased edges get partial transparency and their own color back.</source>
        <translation>Los bordes suavizados recuperan su color y una transparencia parcial.</translation>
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
        <source>Whole image</source>
        <translation>Imagen entera</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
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
        <source>Or drop a file here, or paste one.</source>
        <translation>O suelte aquí un archivo, o péguelo.</translation>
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
        <source>Copy the mask, blacked image or cut-out that is shown.</source>
        <translation>Copia la máscara, la imagen sobre negro o el recorte que se muestra.</translation>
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
        <source>Move Frames</source>
        <translation>Mover fotogramas</translation>
    </message>
    <message>
        <source>Drag frames or their edges, or draw a new one. Sprites in the scene can always be dragged.</source>
        <translation>Arrastre los fotogramas o sus bordes, o dibuje uno nuevo. Los sprites de la escena siempre se pueden arrastrar.</translation>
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
        <source>Choose it from the picture&apos;s border.</source>
        <translation>Lo elige según el borde de la imagen.</translation>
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
        <source>Find the &amp;Grid</source>
        <translation>Buscar la c&amp;uadrícula</translation>
    </message>
    <message>
        <source>Slice the sheet into frames of one size.</source>
        <translation>Divide la hoja en fotogramas de un mismo tamaño.</translation>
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
        <source>Remove Frames</source>
        <translation>Quitar los fotogramas</translation>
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
        <source>Replace these files?</source>
        <translation>¿Reemplazar estos archivos?</translation>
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
        <source>Remove frames</source>
        <translation>Quitar los fotogramas</translation>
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
        <source>The transparent color; may be repeated. A color (&apos;#FF00FF&apos;, 255,0,255, magenta, clFuchsia), index:N, at:X,Y (negative counts from the far side), auto or none. Without it, a magenta background or the file&apos;s own transparency is used.</source>
        <translation>El color transparente; se puede repetir. Un color (&apos;#FF00FF&apos;, 255,0,255, magenta, clFuchsia), index:N, at:X,Y (los negativos cuentan desde el lado opuesto), auto o none. Sin esta opción se usa un fondo magenta o la transparencia del propio archivo.</translation>
    </message>
    <message>
        <source>The largest difference in any channel that still matches, 0 to 255. Default: 0.</source>
        <translation>La mayor diferencia en cualquier canal que aún coincide, de 0 a 255. Por omisión: 0.</translation>
    </message>
    <message>
        <source>Clear only what is connected to the border, so eyes and highlights stay.</source>
        <translation>Borra solo lo que está conectado al borde, para conservar ojos y brillos.</translation>
    </message>
    <message>
        <source>exact changes no color; clean removes compression noise and the key&apos;s tint; soft also gives edges partial alpha. Default: clean for a lossy file, otherwise exact.</source>
        <translation>exact no cambia ningún color; clean quita el ruido de compresión y el tinte del color clave; soft además da alfa parcial a los bordes. Por omisión: clean en un archivo con pérdida; si no, exact.</translation>
    </message>
    <message>
        <source>Frame options</source>
        <translation>Opciones de fotogramas</translation>
    </message>
    <message>
        <source>Slice the sheet: WxH for a grid, auto to find the grid, or blobs for each island of art.</source>
        <translation>Divide la hoja: WxH para una cuadrícula, auto para buscarla o blobs para cada isla de dibujo.</translation>
    </message>
    <message>
        <source>Pixels before the first cell of a WxH grid.</source>
        <translation>Píxeles antes de la primera celda de una cuadrícula WxH.</translation>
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
        <source>Pixels between the frames of --atlas. Default: 2.</source>
        <translation>Píxeles entre los fotogramas de --atlas. Por omisión: 2.</translation>
    </message>
    <message>
        <source>Put a color that starts with # or $ in single quotes.</source>
        <translation>Escriba entre comillas simples un color que empiece por # o $.</translation>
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
        <source>a color such as &apos;#FF00FF&apos;, index:N, at:X,Y, auto or none</source>
        <translation>un color como &apos;#FF00FF&apos;, index:N, at:X,Y, auto o none</translation>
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
        <source>the source has no palette, and a palette image needs one of at most 256 colors</source>
        <translation>el original no tiene paleta, y una imagen con paleta necesita una de 256 colores como máximo</translation>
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
</context>
</TS>
