<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.spritemask.SpriteMask</id>
  <name>SpriteMask</name>
  <summary>Make a sprite's background color see-through</summary>
  <summary xml:lang="es">Vuelve transparente el color de fondo de un sprite</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      SpriteMask takes the background off sprite art, whether it is flat, grainy or compressed. It finds
      a sheet's frames, holds them steady, and exports for Win32, game engines and small displays.
    </p>
    <p xml:lang="es">
      SpriteMask quita el fondo de los sprites, sea liso, granulado o comprimido. Encuentra los
      fotogramas de una hoja, los estabiliza y exporta para Win32, motores de juego y pantallas pequeñas.
    </p>
  </description>
  <launchable type="desktop-id">spritemask.desktop</launchable>
  <provides>
    <binary>spritemask</binary>
    <binary>spritemask-cli</binary>
    <mediatype>application/x-spritemask</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
