#include <spritemask/project/options.h>

#include <spritemask/codec/limits.h>
#include <spritemask/image/color.h>
#include <spritemask/project/spellings.h>

#include <QRegularExpression>

namespace spritemask {
namespace {

constexpr Names<SourceFiles::MaskFrom, 4> maskNames{{"", "", "right", "below"}};

Spelling<PerAxis> perAxis() {
    const Spelling<QPoint> point = spelled::point(maxSide);
    return {{.placeholder = "X,Y", .expected = Text::tr("a number of pixels, or two such as 2,4")},
            [=](const QString& text) {
                const auto both = point.parse(text.contains(',') ? text : text + ',' + text);
                return both ? std::optional(PerAxis(both->x(), both->y())) : std::nullopt;
            },
            [](PerAxis length) {
                return length.x == length.y ? toText(length.x) : pointText({length.x, length.y});
            }};
}

QString methodText(const Slicing& slicing) {
    return slicing.method == Slicing::Method::Grid ? sizeText(slicing.cell)
                                                   : slicingNames[slicing.method];
}

bool setMethod(Slicing& slicing, const QString& text) {
    const auto cell = parseSize(text);
    const auto method = cell ? Slicing::Method::Grid : slicingNames.parse(text.trimmed());
    if (!method || (method == Slicing::Method::Grid && !cell))
        return false;
    slicing.method = *method;
    slicing.cell = cell.value_or(slicing.cell);
    return true;
}

Option<Animation> durationsOption() {
    const Spelling<QList<int>> list = spelled::wholes(0, Animation::longestStep, {});
    const auto get = [=](const Animation& animation) {
        QList<int> milliseconds;
        for (const Step step : animation.steps)
            milliseconds << step.milliseconds;
        while (milliseconds.endsWith(0))
            milliseconds.removeLast();
        return list.spell(milliseconds);
    };
    const auto set = [=](Animation& animation, const QString& text) {
        const auto milliseconds = list.parse(text);
        for (qsizetype i = 0; milliseconds && i < animation.steps.size(); ++i)
            animation.steps[i].milliseconds = milliseconds->value(i);
        return milliseconds.has_value();
    };
    return {
        "durations",
        list.form,
        get,
        set,
        Text::tr("Durations"),
        Text::tr(
            "Milliseconds for each step of an animation. A step with 0, or past the list, follows the rate.")};
}

Spelling<std::optional<double>> pixelSize() {
    constexpr double largest = 256;
    Spelling<double> size{
        {.placeholder = "auto|N",
         .expected = filled(Text::tr("auto, or a number from 1 to %1"), int(largest))},
        [](const QString& text) {
            return text.compare("auto", Qt::CaseInsensitive) == 0 ? Sizing::anyPixelSize
                                                                  : parseDecimal(text, 1, largest);
        },
        [](double value) { return value == Sizing::anyPixelSize ? "auto" : decimalText(value); }};
    return spelled::orUnset(std::move(size), Text::tr("As it is"));
}

Spelling<QList<ColorSwap>> swaps() {
    return {{.placeholder = "OLD=NEW",
             .expected = Text::tr("two colors such as \"#FF0000=#0000FF\""),
             .unsetLabel = Text::tr("none"),
             .isRepeatable = true},
            [](const QString& text) -> std::optional<QList<ColorSwap>> {
                static const QRegularExpression looseSpace(R"(\s*([=,])\s*)");
                QList<ColorSwap> all;
                for (const QString& pair :
                     text.simplified().replace(looseSpace, "\\1").split(' ', Qt::SkipEmptyParts)) {
                    const auto from = parseColor(pair.section('=', 0, 0));
                    const auto to = parseColor(pair.section('=', 1));
                    if (!from || !to)
                        return {};
                    all << ColorSwap{*from, *to};
                }
                return all;
            },
            [](const QList<ColorSwap>& all) {
                QStringList pairs;
                for (const ColorSwap swap : all)
                    pairs << colorName(swap.from) + '=' + colorName(swap.to);
                return pairs.join(' ');
            }};
}

} // namespace

QList<Option<Recipe>> recipeOptions() {
    return {
        {"tolerance", &Recipe::tolerance, spelled::whole(0, 255), Text::tr("Tolerance"),
         Text::tr(
             "The largest difference in any channel that still matches, 0 to 255. Without it, the background's own grain is measured.")},
        {"outside-only", &Recipe::outsideOnly, spelled::flag(), Text::tr("Outside only"),
         Text::tr("Clear only what is connected to the border, so eyes and highlights stay.")},
        {"edges", &Recipe::edges,
         spelled::choice(edgesNames, {Text::tr("Exact"), Text::tr("Clean"), Text::tr("Soft"),
                                      Text::tr("Automatic")}),
         Text::tr("Edges"),
         Text::tr(
             "exact changes no color; clean removes noise and the key's tint; soft also gives edges and glows partial alpha. The default, auto, is exact on an exactly flat key, and otherwise chooses by the art.")}};
}

QList<Option<Slicing>> slicingOptions() {
    return {
        {"frames",
         {.placeholder = "HOW", .expected = Text::tr("a size such as 16x16, auto or blobs")},
         methodText,
         setMethod,
         Text::tr("Frames"),
         Text::tr(
             "Slice the sheet: auto for any layout, WxH for a grid, or blobs for each island of art.")},
        {"columns", &Slicing::columns, spelled::whole(0, maxSide, Text::tr("Find")),
         Text::tr("Columns"), Text::tr("How many columns of frames the sheet has.")},
        {"rows", &Slicing::rows, spelled::whole(0, maxSide, Text::tr("Find")), Text::tr("Rows"),
         Text::tr("How many rows of frames the sheet has.")},
        {"margin", &Slicing::margin, perAxis(), Text::tr("Margin"),
         Text::tr("Pixels before the first cell of a WxH grid. One number means both directions.")},
        {"spacing", &Slicing::spacing, perAxis(), Text::tr("Spacing"),
         Text::tr("Pixels between the cells of a WxH grid.")},
        {"skip-empty-cells", &Slicing::skipsEmptyCells, spelled::flag(),
         Text::tr("Skip empty cells"),
         Text::tr("Make no frames of the empty cells of a WxH grid.")},
        {"align", &Slicing::align,
         spelled::choice(alignNames, {Text::tr("Automatic"), Text::tr("Feet"), Text::tr("Center"),
                                      Text::tr("Top left")}),
         Text::tr("Align"),
         Text::tr(
             "How frames are placed on their common canvas: auto, feet, center or none. auto keeps a grid's or a box's own placing, and steadies free figures.")}};
}

QList<Option<Animation>> animationOptions() {
    return {
        {"fps", &Animation::fps,
         spelled::orUnset(spelled::decimal(Animation::slowestFps, Animation::fastestFps),
                          Text::tr("As in the file")),
         Text::tr("Frames/s"),
         Text::tr("Frames per second. Default: an animated file's own timing, otherwise 10.")},
        {"loop", &Animation::loop,
         spelled::choice(loopNames, {Text::tr("Loop"), Text::tr("Once"), Text::tr("Ping-pong")}),
         Text::tr("Playback"),
         Text::tr(
             "How animations play: repeat, once or ping-pong. Default: as an animated file does, otherwise repeat.")},
        durationsOption()};
}

QList<Option<Sizing>> sizingOptions() {
    constexpr double leastScale = 0.001;
    constexpr double mostScale = 256;
    return {
        {"pixel-size", &Sizing::pixelSize, pixelSize(), Text::tr("Pixel size"),
         Text::tr(
             "The art is pixel art drawn in blocks of about N, or of a size to be found. Gives it back at its true size.")},
        {"scale", &Sizing::scale, spelled::decimal(leastScale, mostScale), Text::tr("Scale"),
         Text::tr("One scale for all frames, such as 2 or 0.5.")},
        {"fit", &Sizing::fit, spelled::size(Text::tr("As it is")), Text::tr("Fit in"),
         Text::tr("Scale all frames alike to fit a cell of this size, which they then have.")},
        {"colors", &Sizing::colors, spelled::whole(0, 256, Text::tr("All")), Text::tr("Colors"),
         Text::tr("At most this many visible colors, in one palette for all frames.")},
        {"replace-color", &Sizing::swaps, swaps(), Text::tr("Replace"),
         Text::tr("Replace one color by another everywhere, as in red=blue. May be repeated.")}};
}

QList<Option<TargetOptions>> targetOptions(std::optional<OutputKind> format) {
    QList<Option<TargetOptions>> options;
    for (const TargetOption& row : targetOptionTable())
        if (!format || row.formats.contains(*format))
            options << row.option;
    return options;
}

QString maskText(const SourceFiles& files) {
    return files.maskFrom == SourceFiles::MaskFrom::File ? files.maskPath
                                                         : maskNames[files.maskFrom];
}

void setMask(SourceFiles& files, const QString& text) {
    const auto word = maskNames.parse(text);
    files.maskFrom = word.value_or(SourceFiles::MaskFrom::File);
    files.maskPath = word ? QString() : text;
}

} // namespace spritemask
