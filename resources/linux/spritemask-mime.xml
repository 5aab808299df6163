<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spritemask">
    <comment>SpriteMask project</comment>
    <comment xml:lang="es">proyecto de SpriteMask</comment>
    <sub-class-of type="application/json"/>
    <icon name="spritemask"/>
    <glob pattern="*.spritemask"/>
  </mime-type>
</mime-info>
