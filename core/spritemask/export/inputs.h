#pragma once

#include <spritemask/project/export_settings.h>

namespace spritemask {

struct Input {
    QString path;
    /// Without its extension; from a folder, with its path below that folder.
    QString name;
};

/// The files given, and the pictures in and below the folders given, each once. Pictures that
/// SpriteMask wrote into such a folder, where these outputs go, are left out. A user's own file in
/// that place stays an input, so it can never be overwritten.
QList<Input> collectInputs(const QStringList& paths, const QList<Output>& outputs);

} // namespace spritemask
