#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/source_image.h>

#include <QStringList>

namespace spritemask {

/// The files that make one picture.
struct SourceFiles {
    /// Where transparency comes from, beside the picture's own.
    enum class MaskFrom { Nowhere, File, RightHalf, LowerHalf };

    SourceFiles() = default;
    SourceFiles(const QString& picture) : pictures{picture} {}

    /// Absolute. Several are the frames of an animation, and none a picture that is stored in the
    /// project.
    QStringList pictures;
    MaskFrom maskFrom = MaskFrom::Nowhere;
    /// For MaskFrom::File: one for all pictures, or with {name} in it one for each.
    QString maskPath;

    bool isStored() const { return pictures.isEmpty(); }
    /// The first picture's; empty if it is stored.
    QString path() const { return pictures.value(0); }
    /// Empty unless the mask is a file.
    QString maskPathOf(const QString& picture) const;
    /// With the masks.
    QStringList all() const;

    bool operator==(const SourceFiles&) const = default;
};

std::size_t qHash(const SourceFiles& files, std::size_t seed = 0);

/// A picture and where it came from.
struct Source {
    SourceFiles files;
    /// Null while a file is missing.
    SourceImage image = {};

    bool operator==(const Source&) const = default;
};

/// Reads the pictures, applies their masks, and lays several side by side.
Result<Source> loadSource(const SourceFiles& files, const Progress& progress = {});

} // namespace spritemask
