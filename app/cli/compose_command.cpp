#include "commands.h"
#include "request.h"

#include <spritemask/base/fail.h>
#include <spritemask/export/formats.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/spellings.h>

#include <QFileInfo>

namespace spritemask::cli {
namespace {

struct Placed {
    QString path;
    QPoint position;
};

Placed parsePlaced(const QString& operand) {
    const qsizetype at = operand.lastIndexOf('@');
    const auto position = at > 0 ? parsePoint(operand.sliced(at + 1)) : std::nullopt;
    if (!position)
        fail(Text::tr("%1 needs a position, as in %1@10,20"), operand);
    return {operand.first(at), *position};
}

ExitStatus run(const Arguments& arguments) {
    const QStringList operands = arguments.operands();
    if (operands.size() < 2 || arguments.values("o").size() != 1)
        fail(Text::tr("name a background, at least one SPRITE@X,Y and one -o FILE"));
    Spelling<DrawMode> modes = spelled::choice(drawModeNames, {});
    modes.parse = parseDrawMode;
    const DrawMode mode = arguments.value("mode", modes).value_or(DrawMode::Normal);
    const QRgb brush = arguments.value("brush", spelled::color()).value_or(defaultBrush);
    QList<Placed> placed;
    QStringList paths;
    for (const QString& operand : operands.sliced(1)) {
        placed << parsePlaced(operand);
        paths << placed.last().path;
    }
    paths.removeDuplicates();
    const SourceRequest request(arguments, paths.size() > 1 ? KeyRequest::Unmatched::Note
                                                            : KeyRequest::Unmatched::Error);
    const auto filesOf = [&](const QString& path) {
        return request.filesOf({path, QFileInfo(path).completeBaseName()});
    };
    QStringList sources = operands.first(1);
    for (const QString& path : std::as_const(paths))
        sources << filesOf(path).all();

    const auto load = [&](const Progress& progress) {
        Project project;
        project.scene.color = 0;
        setBackground(project.scene, *loadSource(operands.first(), progress));
        QStringList notes;
        QHash<QString, SpriteId> ids;
        for (const QString& path : std::as_const(paths)) {
            const Source source = *loadSource(filesOf(path), progress);
            ids[path] =
                addSprite(project, path, source,
                          isCopyMode(mode) ? Recipe{.keys = {}} : request.recipeFor(source, notes));
        }
        for (const Placed& each : std::as_const(placed)) {
            Placement placement{PlacementId(project.scene.placements.size() + 1),
                                ids[each.path],
                                limited(each.position),
                                {},
                                {},
                                mode,
                                brush};
            placement.shown = firstShown(*project.find(placement.sprite));
            project.scene.placements << placement;
        }
        Subject subject = jobsOf(project).last().load(progress);
        subject.notes = notes;
        return subject;
    };
    const Target target{OutputKind::Composite, withHomeExpanded(arguments.values("o").first())};
    return runAndReport(*planExport({{sceneId, "scene", load}}, {target}, sources), arguments,
                        false);
}

} // namespace

Command composeCommand() {
    const OptionGroup own{
        Text::tr("Options"),
        {{QStringList{"o", "output"},
          Text::tr("The picture to write.") + " (." +
              formatOf(OutputKind::Composite).extensions.join(" .") + ')',
          "FILE"},
         {"mode",
          Text::tr(
              "normal (AND, then OR), mask-only (stop after the AND), or one of Delphi's 15 copy modes, such as cmSrcAnd or srcand."),
          "MODE"},
         {"brush", Text::tr("The pattern color of the copy modes. Default: white."), "COLOR"},
         forceOption()}};
    return {"compose",
            Text::tr("BACKGROUND SPRITE@X,Y... [options] -o FILE"),
            Text::tr("Draw sprites on a background, the later ones on top."),
            {own, keyGroup()},
            {"compose road.bmp car.bmp@100,100 car.bmp@-8,40 -o scene.png"},
            run};
}

} // namespace spritemask::cli
