#pragma once

#include <spritemask/codec/files.h>
#include <spritemask/export/subject.h>

#include <span>

namespace spritemask {

struct EncodeRequest {
    /// One, unless the format combines several.
    std::span<const Subject> subjects;
    const ExportSettings& settings;
    /// The output's path, then its companion's if it has one.
    QStringList paths;
    Progress progress = {};

    const Subject& subject() const { return subjects.front(); }
    bool wants(const char* extension) const {
        return paths.first().endsWith('.' + QString(extension), Qt::CaseInsensitive);
    }
};

/// Where the art is going.
enum class Destination { Windows, Engines, Displays, Scene };

/// The setting in ExportSettings that a format reads.
enum class Setting { None, InvertMask, NewKey, Hotspot, Padding };

/// One row of the table from which the dialog, the command line and its help are all made.
struct Format {
    OutputKind kind;
    Destination destination;
    /// Both are for Text::tr.
    const char* title;
    const char* summary;
    /// The usual one first.
    QStringList extensions;
    /// Follows the name in a suggested path.
    QString suffix;
    /// The content for each path. Throws an Error for what the format cannot hold.
    QList<FileContent> (*encode)(const EncodeRequest&);
    /// What the destination will show, in ARGB32 or RGB32.
    QImage (*preview)(const CutOut&, const ExportSettings&);
    Setting setting = Setting::None;
    /// Writes a file for each of its two extensions, and takes several sprites into one such pair.
    bool isPair = false;

    /// The files that an output path stands for.
    QStringList pathsFor(const QString& path) const;
};

std::span<const Format> formats();
const Format& formatOf(OutputKind kind);
QString titleOf(Destination destination);

} // namespace spritemask
