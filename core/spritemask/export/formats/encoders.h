#pragma once

#include <spritemask/export/formats.h>

// The functions behind the rows of the format table.
namespace spritemask {

using Encoder = QList<FileContent>(const EncodeRequest&);
using Previewer = QImage(const CutOut&, const ExportSettings&);

// image_formats.cpp
Encoder encodeMask, encodeBlacked, encodeAlpha, encodeKeyed, encodeIconFile, encodeAnimation,
    encodeComposite, encodeSceneAnimation;
Previewer previewMask, previewBlacked, previewAlpha, previewKeyed, previewGif;

// display_formats.cpp
Encoder encodeAdafruit, encodeArduboy, encodeArduboyPlus, encodeLvgl;
Previewer previewAdafruit, previewArduboy, previewLvgl;
FileContent encodeXbm(const Mask& mask, const QString& name);

// Each in a file of its own.
Encoder encodeIndexed, encodeAtlas, encodeTileset;

} // namespace spritemask
