#pragma once

#include <spritemask/codec/files.h>
#include <spritemask/export/artwork.h>

namespace spritemask {

struct EncodeRequest {
    /// One, unless the format takes several sprites.
    QList<Artwork> artworks;
    TargetOptions options;
    /// The output's path, then its companion's if it has one.
    QStringList paths;
    Progress progress = {};

    const Artwork& artwork() const { return artworks.first(); }
    bool wants(const char* extension) const {
        return paths.first().endsWith('.' + QString(extension), Qt::CaseInsensitive);
    }
};

struct Encoded {
    /// One for each of the request's paths.
    QList<FileContent> files;
    /// What did not fit in those, at paths from pagePath().
    QList<OutputFile> pages = {};
    QStringList notes = {};
};

/// Where the art is going.
enum class Destination { Windows, Engines, Displays, Scene };

/// What one file of a format holds.
enum class Holds {
    /// The whole picture, or with {frame} one frame.
    Picture,
    /// The frames of one sprite, or of files that differ only in a closing number.
    Frames,
    /// The frames of any number of sprites. Numbered files are an animation.
    Sprites,
    /// Likewise, but numbered files are just tiles.
    Tiles
};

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
    /// Throws an Error for what the format cannot hold.
    Encoded (*encode)(const EncodeRequest&);
    /// What the destination will show, in ARGB32 or RGB32.
    QImage (*preview)(const CutOut&, const TargetOptions&);
    Holds holds = Holds::Picture;
    /// For a format of two files: their extensions, in the order of its paths.
    QStringList (*pair)(const TargetOptions&) = nullptr;
    bool hasPages = false;

    bool takesSeveralSprites() const { return holds == Holds::Sprites || holds == Holds::Tiles; }
    Numbered numbered() const {
        return holds == Holds::Frames || holds == Holds::Sprites ? Numbered::Joined
                                                                 : Numbered::Apart;
    }
    /// The files that an output path stands for. Throws an Error for a wrong extension.
    QStringList pathsFor(const QString& path, const TargetOptions& options) const;
};

std::span<const Format> formats();
const Format& formatOf(OutputKind kind);
QString titleOf(Destination destination);

/// How many cells a sheet of them has: what {count} stands for.
qsizetype cellCountOf(const QList<Artwork>& artworks);

/// Where Godot's picture goes when a source has its usual name, as with hero.png and hero.tres.
QString pathBesideSource(const QString& path);

/// "atlas-2.png" for "atlas.png" and "2".
QString pagePath(const QString& path, const QString& number);

} // namespace spritemask
