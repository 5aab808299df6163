#include <spritemask/project/project_file.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/files.h>
#include <spritemask/project/frame_edits.h>

namespace spritemask {

LoadedProject loadSources(Project project, const Progress& progress) {
    QHash<SourceFiles, std::size_t> places;
    QList<SourceFiles> wanted;
    project.forEachSource([&](const Source& source) {
        if (!source.files.isStored() && !places.contains(source.files)) {
            places[source.files] = wanted.size();
            wanted << source.files;
        }
    });
    std::vector<Result<Source>> sources(wanted.size());
    const Progress step = wanted.size() == 1 ? progress : progress.silent();
    parallelFor(
        int(wanted.size()), [&](int i) { sources[i] = loadSource(wanted.at(i), step); }, progress);

    QStringList problems;
    for (const Result<Source>& source : sources)
        if (!source)
            problems << source.error().message;
    project.forEachSource([&](Source& source) {
        if (!source.files.isStored() && sources[places[source.files]])
            source = *sources[places[source.files]];
    });
    followSources(project, progress.silent());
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
                throw sourceInTheWay(path);
        writeFile(path, projectToJson(project, QFileInfo(path).absoluteDir())).check();
    });
}

} // namespace spritemask
