#pragma once

#include <spritemask/export/subject.h>
#include <spritemask/project/finished.h>

#include <span>

namespace spritemask {

struct ArtFrame {
    FinishedFrame finished;
    /// Its name, or else its number.
    QString label;
    /// Empty unless the user gave it one.
    QString name = {};
    /// Where it was in the source.
    QRect rect = {};
    int row = 0;
    /// Where it lies around its pivot, with any empty margin that `finished` has lost.
    QRect extent = extentOf(finished);
};

/// An animation with nothing left to work out.
struct Clip {
    QString name;
    /// One whole pass, ping-pong unrolled. A mirrored animation has frames of its own.
    QList<Beat> beats;
    /// Beats that were given no time of their own take 1000 / fps.
    double fps = Animation::defaultFps;
    bool loops = true;
};

/// A subject as the formats take it: finished, and numbered files joined into one.
struct Artwork {
    enum class Origin { OnePicture, Sheet, NumberedFiles };

    QString name;
    Origin origin = Origin::OnePicture;
    /// The whole picture.
    CutOut picture = {};
    /// Null unless `picture` lies on it pixel for pixel.
    SourceImage source = {};
    QList<Key> keys = {};
    /// Never empty: a picture that is not sliced is one frame.
    QList<ArtFrame> frames = {};
    /// Those that the user made, or that the file had.
    QList<Clip> ownClips = {};
    /// Stands in where there are none: all frames in a row.
    Clip clipOfAll = {};
    /// The canvas that holds every frame, around their common pivot.
    QRect cell = {};
    /// A format that could give each frame its own size gives them all the cell's.
    bool hasOneSize = false;
    /// False where frames keep the artist's placing, and their pivots are not to be written.
    bool hasPivots = false;
    /// The user chose the size of its cell.
    bool isFitted = false;
    std::function<Film()> film = {};
    QStringList notes = {};

    QList<Clip> clips() const { return ownClips.isEmpty() ? QList{clipOfAll} : ownClips; }
    /// A frame on the canvas that all share.
    CutOut frameInCell(qsizetype index) const { return inCell(frames[index].finished, cell); }
    /// The canvas of a frame that is written by itself.
    QRect cellOf(const ArtFrame& frame) const { return hasOneSize ? cell : frame.extent; }

    Artwork onlyFrame(int index) const;
    /// One of clips(), with just its frames.
    Artwork onlyClip(int index) const;
};

enum class Numbered { Apart, Joined };
/// An outline has no pixels to finish.
enum class Detail { Outline, Pixels };

QList<Artwork> artworksOf(std::span<const Subject> subjects, Numbered numbered,
                          Detail detail = Detail::Pixels, const Progress& progress = {});

/// With the animations and frames that the options choose. Throws if they name an animation that
/// no artwork has.
QList<Artwork> chosenOf(const QList<Artwork>& artworks, const TargetOptions& options);

} // namespace spritemask
