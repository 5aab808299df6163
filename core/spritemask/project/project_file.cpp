#include <spritemask/project/project_file.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/project/edits.h>

namespace spritemask {

LoadedProject loadSources(Project project, const Progress& progress) {
    const QStringList paths = project.sourcePaths();
    std::vector<Result<SourceImage>> images(paths.size());
    const Progress step = paths.size() == 1 ? progress : progress.silent();
    parallelFor(int(paths.size()), [&](int i) { images[i] = loadImage(paths[i], step); }, progress);

    QHash<QString, SourceImage> byPath;
    QStringList problems;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (images[i])
            byPath[paths[i]] = *images[i];
        else
            problems << images[i].error().message;
    }
    project.forEachSource(
        [&](Source& source) { source.image = byPath.value(source.path, source.image); });
    followFramesOfFiles(project);
    return {project, problems};
}

Result<LoadedProject> loadProject(const QString& path, const Progress& progress) {
    return attempt([&] {
        const auto project = projectFromJson(*readFile(path), QFileInfo(path).absoluteDir());
        if (!project)
            throw project.error().about(displayPath(path));
        return loadSources(*project, progress);
    });
}

Result<> saveProject(const Project& project, const QString& path) {
    return attempt([&] {
        const FileIdentity target(path);
        for (const QString& source : project.sourcePaths())
            if (FileIdentity(source) == target)
                refuseToOverwrite(path);
        writeFile(path, projectToJson(project, QFileInfo(path).absoluteDir())).check();
    });
}

} // namespace spritemask
