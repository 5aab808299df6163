#pragma once

#include <spritemask/project/target.h>

namespace spritemask {

struct Input {
    QString path;
    /// Without its extension; from a folder, with its path below that folder.
    QString name;
};

struct Inputs {
    /// Numbers in names are in the order of their values.
    QList<Input> pictures;
    /// One for each folder or file that could not be looked into.
    QStringList problems = {};
    QStringList notes = {};
};

/// The files given, and the pictures in and below the folders given, each once. What earlier runs
/// of these targets wrote into such a folder is left out. A user's own file in that place stays an
/// input, so it can never be overwritten.
Inputs collectInputs(const QStringList& paths, const QList<Target>& targets);

} // namespace spritemask
