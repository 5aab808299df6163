#include <spritemask/export/steps.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>

namespace spritemask {
namespace {

class StepMaker {
public:
    StepMaker(const Target& target, QString name) : m_target(target), m_name(std::move(name)) {}

    ExportStep make(PathParts parts, const QString& subject) const {
        parts.name = m_name;
        ExportStep step{
            m_target.kind, m_target.options,
            formatOf(m_target.kind).pathsFor(expandPath(m_target.path, parts), m_target.options)};
        step.series = expandPath(m_target.path, {m_name, anyPart, parts.animation, anyPart});
        step.subject = subject;
        return step;
    }

    QList<ExportStep> forFrames(const Artwork& artwork) const {
        QList<ExportStep> steps;
        for (int i = 0; i < artwork.frames.size(); ++i) {
            steps << make(
                {{}, fileNameFor(artwork.frames[i].label), {}, toText(artwork.frames.size())},
                artwork.name);
            steps.last().frame = i;
        }
        return steps;
    }

    /// With {frame} as well, that counts the animation's steps.
    QList<ExportStep> forAnimations(const Artwork& artwork, bool isPerFrame) const {
        const QList<Clip> clips = artwork.clips();
        QList<ExportStep> steps;
        for (int i = 0; i < clips.size(); ++i) {
            const QList<Beat>& beats = clips[i].beats;
            for (qsizetype beat = 0; beat < (isPerFrame ? beats.size() : 1); ++beat) {
                steps << make({{},
                               paddedNumber(beat, beats.size()),
                               fileNameFor(clips[i].name),
                               toText(beats.size())},
                              artwork.name);
                if (isPerFrame)
                    steps.last().frame = beats[beat].frame;
                else
                    steps.last().animation = i;
            }
        }
        return steps;
    }

private:
    const Target& m_target;
    QString m_name;
};

} // namespace

bool needsOutline(const Target& target) {
    return expandPath(target.path, {"{name}", {}, {}, {}}) != target.path;
}

QList<ExportStep> stepsOf(const Target& target, const QList<const ExportJob*>& jobs) {
    const StepMaker maker(target, jobs.first()->name);
    if (!needsOutline(target))
        return {maker.make({}, {})};
    std::vector<Subject> outlines;
    for (const ExportJob* job : jobs) {
        if (!job->outline)
            return {};
        outlines.push_back(*job->outline);
    }
    const QList<Artwork> artworks = chosenOf(
        artworksOf(outlines, formatOf(target.kind).numbered(), Detail::Outline), target.options);
    const bool isPerFrame = target.path.contains("{frame}");
    const bool isPerAnimation = target.path.contains("{animation}");
    if (!isPerFrame && !isPerAnimation)
        return {maker.make({.name = {}, .count = toText(cellCountOf(artworks))},
                           artworks.first().name)};
    QList<ExportStep> steps;
    for (int i = 0; i < artworks.size(); ++i) {
        for (ExportStep step : isPerAnimation ? maker.forAnimations(artworks[i], isPerFrame)
                                              : maker.forFrames(artworks[i])) {
            step.artwork = i;
            steps << step;
        }
    }
    return steps;
}

QList<Artwork> TaskArt::chosenBy(const ExportStep& step) {
    const Numbered numbered =
        m_subjects.size() > 1 ? formatOf(step.kind).numbered() : Numbered::Apart;
    if (!m_finished.contains(numbered))
        m_finished.emplace(numbered, artworksOf(m_subjects, numbered, Detail::Pixels, m_progress));
    return chosenOf(m_finished.at(numbered), step.options);
}

QStringList TaskArt::notes() const {
    QStringList notes;
    for (const auto& [numbered, artworks] : m_finished)
        for (const Artwork& artwork : artworks)
            notes << artwork.notes;
    return notes;
}

Subject loadForTask(const ExportPlan& plan, const ExportTask& task, int index,
                    const Progress& progress) {
    const Subject subject = plan.jobs[task.jobs[index]].load(progress);
    return task.jobs.size() > 1 ? subject.compacted(progress) : subject;
}

Encoded encodeStep(const ExportStep& step, const QList<Artwork>& chosen, const Progress& progress) {
    const Format& format = formatOf(step.kind);
    return *attempt(
        [&] {
            EncodeRequest request{chosen, step.options, step.paths, progress};
            if (step.artwork) {
                const Artwork& artwork = chosen.at(*step.artwork);
                request.artworks = {step.frame ? artwork.onlyFrame(*step.frame)
                                               : artwork.onlyClip(*step.animation)};
            }
            if (request.artworks.size() > 1 && !format.takesSeveralSprites())
                fail(Text::tr(
                    "this holds one sprite, and the inputs are several; put {name} in its path"));
            return format.encode(request);
        },
        displayPath(step.paths.first()));
}

Encoded encodeAlone(const ExportPlan& plan, const ExportTask& task, const ExportStep& step,
                    const Progress& progress) {
    std::vector<Subject> subjects(task.jobs.size());
    parallelFor(
        int(subjects.size()),
        [&](int i) { subjects[i] = loadForTask(plan, task, i, progress.silent()); },
        progress.silent());
    return encodeStep(step, TaskArt(std::move(subjects), progress.silent()).chosenBy(step),
                      progress);
}

} // namespace spritemask
