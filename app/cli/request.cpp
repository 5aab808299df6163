#include "request.h"

#include <spritemask/base/fail.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/color.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/spellings.h>

#include <QRegularExpression>

namespace spritemask::cli {
namespace {

std::optional<Slicing> parseSlicing(const QString& text) {
    if (const auto method = slicingNames.parse(text);
        method == Slicing::Method::Auto || method == Slicing::Method::Islands)
        return Slicing{*method};
    const auto size = QRegularExpression(R"(^\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*$)").match(text);
    const QSize cell(size.captured(1).toInt(), size.captured(2).toInt());
    return cell.isEmpty() ? std::nullopt : std::optional(Slicing{Slicing::Method::Grid, cell});
}

bool leavesArtOut(const QRect& lastCell, const Slicing& grid, const Mask& art) {
    const int border = std::max(grid.margin.x, grid.spacing.x);
    return !QRect({}, lastCell.bottomRight() + QPoint(border, border))
                .contains(art.bounds(art.rect()) | lastCell);
}

std::optional<double> parseFps(QString text) {
    const double fps = text.replace(',', '.').toDouble();
    return fps >= Animation::slowestFps && fps <= Animation::fastestFps ? std::optional(fps)
                                                                        : std::nullopt;
}

} // namespace

KeyRequest keyRequestOf(const Arguments& arguments, KeyRequest::Unmatched unmatched) {
    const auto edges =
        arguments.value("edges", filled(Text::tr("one of %1"), edgesNames.all().join(", ")),
                        [](const QString& text) { return edgesNames.parse(text); });
    return {arguments.values("key"),
            {{},
             arguments.integer("tolerance", 0, 255).value_or(0),
             arguments.has("outside-only"),
             edges.value_or(Edges::Auto)},
            unmatched};
}

Recipe recipeFor(const KeyRequest& keys, const Source& source, QStringList& notes) {
    QStringList own;
    const Recipe recipe =
        *attempt([&] { return keys.recipeFor(source.image, own); }, displayPath(source.path));
    for (const QString& text : own)
        notes << displayPath(source.path) + ": " + text;
    return recipe;
}

SpriteRequest::SpriteRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched)
    : m_keys(keyRequestOf(arguments, unmatched)),
      m_slicing(
          arguments.value("frames", Text::tr("a size such as 16x16, auto or blobs"), parseSlicing)),
      m_fps(arguments.value("fps",
                            filled(Text::tr("a number from %1 to %2"),
                                   QString::number(Animation::slowestFps),
                                   QString::number(Animation::fastestFps)),
                            parseFps)) {
    if (m_slicing && m_slicing->method == Slicing::Method::Grid) {
        m_slicing->margin = arguments.integer("margin", 0, maxSide).value_or(0);
        m_slicing->spacing = arguments.integer("spacing", 0, maxSide).value_or(0);
    } else if (arguments.has("margin") || arguments.has("spacing")) {
        fail(Text::tr("--margin and --spacing need --frames WxH"));
    }
}

Subject SpriteRequest::load(const Input& input, const Progress& progress) const {
    const Source source{input.path, *loadImage(input.path, progress)};
    QStringList notes;
    Project project;
    ProjectSprite& sprite =
        project[addSprite(project, input.name, source, recipeFor(m_keys, source, notes))];
    return *attempt(
        [&] {
            const CutOut cutOut = buildCutOut(source.image, sprite.recipe, progress);
            if (m_slicing) {
                sprite.frames = *slice(cutOut, *m_slicing, keyColors(sprite.recipe, source.image));
                sprite.animations.clear();
                if (m_slicing->method == Slicing::Method::Grid &&
                    leavesArtOut(sprite.frames.last().rect, *m_slicing, cutOut.visible))
                    notes
                        << displayPath(input.path) + ": " +
                               Text::tr(
                                   "the grid does not reach all of the art; check its size, margin and spacing");
            }
            if (m_fps && !sprite.frames.isEmpty()) {
                sprite.animations = {Animation::ofAll(sprite.name, sprite.frames.size())};
                sprite.animations.first().fps = m_fps;
            }
            Subject subject = Subject::of(sprite, cutOut);
            subject.notes = notes;
            return subject;
        },
        displayPath(input.path));
}

} // namespace spritemask::cli
