// Whatever the reader accepts must be written and read again as the same project.
#include <spritemask/project/project_file.h>

using namespace spritemask;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
    const QDir folder("/art");
    const auto project =
        projectFromJson(QByteArrayView(data, qsizetype(size)).toByteArray(), folder);
    if (!project)
        return 0;
    const auto again = projectFromJson(projectToJson(*project, folder), folder);
    if (!again || again->scene.placements != project->scene.placements ||
        again->sprites.size() != project->sprites.size() ||
        again->targets.size() != project->targets.size())
        std::abort();
    return 0;
}
