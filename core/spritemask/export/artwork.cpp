#include <spritemask/export/artwork.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/numbered.h>

#include <QHash>

namespace spritemask {
namespace {

Clip clipOf(const Animation& animation, const QList<Frame>& frames) {
    return {animation.name, animation.beats(frames),
            animation.fps.value_or(1000 /
                                   animation.millisecondsOf(animation.steps.first().frame, frames)),
            animation.loops()};
}

void fitCell(Artwork& artwork) {
    artwork.cell = {};
    for (const ArtFrame& frame : std::as_const(artwork.frames))
        artwork.cell |= frame.extent;
}

void addClips(Artwork& artwork, const QList<Animation>& animations, const QList<Frame>& frames,
              const Sizing& sizing, Detail detail) {
    artwork.clipOfAll = clipOf(Animation::ofAll(artwork.name, artwork.frames.size()), frames);
    const Turn turn = turnOf(frames, sizing);
    QHash<int, int> mirrors;
    for (const Animation& animation : animations) {
        artwork.ownClips << clipOf(animation, frames);
        if (!animation.isMirrored)
            continue;
        for (Beat& beat : artwork.ownClips.last().beats) {
            if (!mirrors.contains(beat.frame)) {
                ArtFrame mirror = artwork.frames.at(beat.frame);
                if (detail == Detail::Pixels) {
                    mirror.finished = mirrored(
                        {inCell(mirror.finished, mirror.extent), -mirror.extent.topLeft()}, turn);
                    mirror.extent = extentOf(mirror.finished);
                }
                mirror.label += "_mirrored";
                mirror.name = mirror.name.isEmpty() ? QString() : mirror.label;
                mirror.rect = {};
                mirrors[beat.frame] = int(artwork.frames.size());
                artwork.frames << mirror;
            }
            beat.frame = mirrors[beat.frame];
        }
    }
    fitCell(artwork);
}

FinishedSprite finishedOf(const Subject& subject, const Progress& progress) {
    if (subject.trimmed)
        return *subject.trimmed;
    return *attempt(
        [&] { return *finishSprite(subject.cutOut, subject.frames, subject.sizing, progress); },
        subject.name);
}

Artwork artworkOf(const Subject& subject, Detail detail, const Progress& progress) {
    const FinishedSprite finished =
        detail == Detail::Outline ? FinishedSprite() : finishedOf(subject, progress);
    Artwork artwork{.name = subject.name,
                    .origin = subject.frames.isEmpty() ? Artwork::Origin::OnePicture
                                                       : Artwork::Origin::Sheet,
                    .picture = finished.whole,
                    .source = subject.sizing == Sizing() ? subject.source : SourceImage(),
                    .keys = subject.keys,
                    .hasOneSize = subject.hasOneSize,
                    .hasPivots = havePivots(subject.frames),
                    .isFitted = !subject.sizing.fit.isEmpty(),
                    .film = subject.film};
    for (const QString& note : finished.notes)
        artwork.notes << subject.name + ": " + note;
    for (qsizetype i = 0; i < subject.frames.size(); ++i) {
        const Frame& frame = subject.frames[i];
        artwork.frames << ArtFrame{finished.frames.value(i), frameLabel(subject.frames, i),
                                   frame.name, frame.rect, frame.row};
    }
    if (artwork.frames.isEmpty())
        artwork.frames << ArtFrame{finished.frames.value(0, {finished.whole}),
                                   "0",
                                   {},
                                   subject.extents.value(0, finished.whole.rect())};
    for (qsizetype i = 0; i < subject.extents.size(); ++i)
        artwork.frames[i].extent = subject.extents[i];
    addClips(artwork, subject.animations, subject.frames, subject.sizing, detail);
    return artwork;
}

/// Each file was keyed by itself. Their size and colors are settled together.
Artwork joined(const QString& name, const QList<const Subject*>& files, Detail detail,
               const Progress& progress) {
    const Subject& first = *files.first();
    Source sizes;
    for (const Subject* file : files)
        sizes.image.frames << Frame{file->extents.value(0, file->cutOut.rect()), file->name};
    QList<Frame> frames = framesOfPictures(sizes);
    QList<FinishedFrame> finished(files.size());
    Artwork artwork{.name = name.isEmpty() ? QString("animation") : name,
                    .origin = Artwork::Origin::NumberedFiles,
                    .isFitted = !first.sizing.fit.isEmpty()};
    if (detail == Detail::Pixels) {
        for (qsizetype i = 0; i < files.size(); ++i) {
            if (files[i]->seriesAlign != Align::Auto)
                frames[i] =
                    aligned(files[i]->cutOut, {frames[i]}, first.seriesAlign, progress).first();
            finished[i] = files[i]->trimmed ? files[i]->trimmed->frames.first()
                                            : FinishedFrame{files[i]->cutOut};
            finished[i].pivot += frames[i].pivot;
        }
        const SizedFrames sized = *resizeFrames(finished, first.sizing, progress);
        finished = sized.frames;
        artwork.notes = sized.notes;
        artwork.picture = finished.first().art;
        artwork.hasOneSize = first.seriesAlign != Align::Auto;
        artwork.hasPivots = artwork.hasOneSize && havePivots(frames);
    }
    for (qsizetype i = 0; i < files.size(); ++i) {
        artwork.frames << ArtFrame{finished[i], files[i]->name, files[i]->name};
        if (files[i]->trimmed)
            artwork.frames.last().extent = frames[i].rect.translated(-frames[i].pivot);
    }
    QList<Animation> animations{Animation::ofAll(artwork.name, files.size())};
    if (first.arrangeSeries)
        first.arrangeSeries(animations);
    addClips(artwork, animations, frames, first.sizing, detail);
    return artwork;
}

struct Group {
    QString series;
    QList<const Subject*> subjects;
};

/// In the order of their first subjects.
QList<Group> groupsOf(std::span<const Subject> subjects, Numbered numbered) {
    QSet<QString> names;
    for (const Subject& subject : subjects)
        names << subject.name;
    QList<Group> groups;
    QHash<QString, qsizetype> places;
    for (const Subject& subject : subjects) {
        const auto series = numbered == Numbered::Joined && subject.frames.isEmpty()
                                ? seriesOf(subject.name)
                                : std::nullopt;
        const qsizetype place = series && !names.contains(*series)
                                    ? places.value(*series, groups.size())
                                    : groups.size();
        if (place < groups.size() && groups[place].subjects.first()->sizing == subject.sizing) {
            groups[place].subjects << &subject;
            continue;
        }
        if (series && place == groups.size())
            places[*series] = place;
        groups << Group{series.value_or(QString()), {&subject}};
    }
    for (Group& group : groups)
        std::ranges::stable_sort(group.subjects, {}, [](const Subject* subject) {
            return naturalSortKey(subject->name);
        });
    return groups;
}

Artwork withClips(Artwork artwork, const QList<Clip>& clips) {
    QList<bool> isUsed(artwork.frames.size());
    for (const Clip& clip : clips)
        for (const Beat beat : clip.beats)
            isUsed[beat.frame] = true;
    QList<int> moved(artwork.frames.size());
    QList<ArtFrame> used;
    for (qsizetype i = 0; i < moved.size(); ++i) {
        if (isUsed[i]) {
            moved[i] = int(used.size());
            used << artwork.frames.at(i);
        }
    }
    artwork.frames = used;
    artwork.ownClips = clips;
    for (Clip& clip : artwork.ownClips)
        for (Beat& beat : clip.beats)
            beat.frame = moved[beat.frame];
    artwork.clipOfAll = {};
    return artwork;
}

} // namespace

Artwork Artwork::onlyFrame(int index) const {
    if (origin == Origin::OnePicture)
        return *this;
    const ArtFrame& frame = frames[index];
    Subject alone{.name = origin == Origin::Sheet ? name + '_' + frame.label : frame.label,
                  .cutOut = inCell(frame.finished, cellOf(frame)),
                  .keys = keys};
    if (!source.indices.isNull() && alone.cutOut.size() == frame.rect.size())
        alone.source = {source.pixels.copy(frame.rect), source.indices.copy(frame.rect),
                        source.transparency};
    return artworkOf(alone, Detail::Pixels, {});
}

Artwork Artwork::onlyClip(int index) const {
    if (ownClips.isEmpty())
        return *this;
    Artwork part = withClips(*this, {ownClips[index]});
    if (!hasOneSize)
        fitCell(part);
    return part;
}

QList<Artwork> artworksOf(std::span<const Subject> subjects, Numbered numbered, Detail detail,
                          const Progress& progress) {
    const QList<Group> groups = groupsOf(subjects, numbered);
    QList<Artwork> artworks(groups.size());
    Artwork* const first = artworks.data();
    parallelFor(int(groups.size()), [&](int i) {
        const Group& group = groups[i];
        first[i] = group.subjects.size() > 1
                       ? joined(group.series, group.subjects, detail, progress)
                       : artworkOf(*group.subjects.first(), detail, progress);
    });
    return artworks;
}

QList<Artwork> chosenOf(const QList<Artwork>& artworks, const TargetOptions& options) {
    if (options.animations.isEmpty() && !options.usedFramesOnly)
        return artworks;
    QList<Artwork> chosen;
    QStringList names;
    for (const Artwork& artwork : artworks) {
        QList<Clip> clips = artwork.ownClips;
        for (const Clip& clip : std::as_const(clips))
            names << clip.name;
        clips.removeIf([&](const Clip& clip) {
            return !options.animations.isEmpty() && !options.animations.contains(clip.name);
        });
        if (!clips.isEmpty())
            fitCell(chosen.emplaceBack(withClips(artwork, clips)));
        else if (options.animations.isEmpty())
            chosen << artwork;
    }
    for (const QString& name : options.animations)
        if (!names.contains(name))
            fail(Text::tr("there is no animation %1; there are: %2"), name,
                 names.isEmpty() ? Text::tr("none") : names.join(", "));
    return chosen;
}

} // namespace spritemask
