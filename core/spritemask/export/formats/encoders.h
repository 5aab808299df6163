#pragma once

#include <spritemask/export/formats.h>

// The functions behind the rows of the format table.
namespace spritemask {

using Encoder = Encoded(const EncodeRequest&);
using Previewer = QImage(const CutOut&, const TargetOptions&);

// pictures.cpp
Encoder encodeMask, encodeBlacked, encodeAlpha, encodeKeyed, encodeIconFile, encodeAnimation,
    encodeComposite, encodeSceneAnimation;
Previewer previewMask, previewBlacked, previewAlpha, previewKeyed, previewGif;

// displays/
Encoder encodeAdafruit, encodeLvgl, encodeArduboy, encodeArduboyPlus, encodeMono;
Previewer previewAdafruit, previewLvgl, previewOneBit;
FileContent encodeXbm(const Mask& mask, const QString& name);

// atlas/
Encoder encodeAtlas, encodeHashAtlas, encodeAsepriteAtlas, encodeLibgdxAtlas, encodeGodot;

// Each in a file of its own.
Encoder encodeIndexed, encodeSheet, encodeTileset;

} // namespace spritemask
