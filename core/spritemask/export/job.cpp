#include <spritemask/export/job.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/file_system.h>
#include <spritemask/codec/files.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/render/scene.h>

namespace spritemask {
namespace {

void requirePresent(const Source& source) {
    if (source.image.isNull())
        fail(Text::tr("%1: this source is missing or unreadable"),
             displayPath(source.files.path()));
}

Subject spriteSubject(const ProjectSprite& sprite, SpriteCache built, const Progress& progress) {
    requirePresent(sprite.source);
    // Formats finish the frames themselves, as numbered files are finished together.
    ProjectSprite keyed = sprite;
    keyed.sizing = {};
    built.update({{keyed}, {}}, progress);
    return *Subject::of(sprite, built.find(sprite.id)->cutOut());
}

Subject sceneSubject(Project project, SpriteCache built, const Progress& progress) {
    QSet<SpriteId> placed;
    for (const Placement& placement : std::as_const(project.scene.placements))
        placed << placement.sprite;
    project.sprites.removeIf(
        [&](const ProjectSprite& sprite) { return !placed.contains(sprite.id); });
    project.forEachSource(requirePresent);
    built.update(project, progress);

    for (const ProjectSprite& sprite : std::as_const(project.sprites)) {
        checkFrames(sprite).check();
        if (sprite.sizing != Sizing())
            finishSprite(built.find(sprite.id)->cutOut(), sprite.frames, sprite.sizing, progress)
                .check();
    }

    const auto pictureAt = [project, built](double time) {
        return SourceImage::fromImage(renderScene({project, built, time}));
    };
    const auto film = [=] {
        const QList<double> timeline = sceneTimeline(project);
        Film animation{project.scene.size, {}, [=](int index) {
                           return CutOut::unkeyed(pictureAt(timeline[index]));
                       }};
        for (qsizetype i = 1; i < timeline.size(); ++i)
            animation.milliseconds << timeline[i] - timeline[i - 1];
        return animation;
    };
    const SourceImage picture = pictureAt(0);
    return {.name = "scene", .source = picture, .cutOut = CutOut::unkeyed(picture), .film = film};
}

} // namespace

QList<ExportJob> jobsOf(const Project& project, const SpriteCache& built) {
    QList<ExportJob> jobs;
    for (const ProjectSprite& sprite : project.sprites) {
        const auto load = [sprite, own = built.only(sprite.id)](const Progress& progress) {
            return spriteSubject(sprite, own, progress);
        };
        jobs << ExportJob{sprite.id, fileNameFor(sprite.name), load,
                          Subject{.name = sprite.name,
                                  .frames = sprite.frames,
                                  .animations = sprite.animations,
                                  .sizing = sprite.sizing}};
    }
    const auto load = [project, built](const Progress& progress) {
        return sceneSubject(project, built, progress);
    };
    return jobs << ExportJob{sceneId, "scene", load, Subject{"scene"}};
}

QString fileNameFor(const QString& name) {
#ifdef Q_OS_WIN
    constexpr QStringView forbidden = u"/\\:*?\"<>|";
#else
    constexpr QStringView forbidden = u"/\\";
#endif
    QString fit = name;
    const bool isAllDots = name.count('.') == name.size();
    std::ranges::replace_if(
        fit, [&](QChar c) { return isAllDots || c.unicode() < 32 || forbidden.contains(c); }, u'_');
#ifdef Q_OS_WIN
    fit = fitForWindows(fit);
#endif
    return fit.isEmpty() ? "_" : fit;
}

} // namespace spritemask
