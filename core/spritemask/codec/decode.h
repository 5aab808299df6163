#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/source_image.h>

#include <QStringList>

namespace spritemask {

/// Reads BMP, TGA, PCX, PNG, JPEG, GIF, WebP, TIFF, ICO and CUR, told apart by their content.
/// The result is the whole picture with its exact values, or an error.
Result<SourceImage> decodeImage(QByteArrayView file, const Progress& progress = {});

/// As decodeImage, from a path. An error starts with that path.
Result<SourceImage> loadImage(const QString& path, const Progress& progress = {});

/// The extensions that such files usually have, for listing folders and for file dialogs.
QStringList imageExtensions();

} // namespace spritemask
