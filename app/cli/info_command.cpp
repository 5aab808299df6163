#include "commands.h"
#include "request.h"

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/guess.h>
#include <spritemask/project/finished.h>
#include <spritemask/project/spellings.h>
#include <spritemask/resize/true_pixels.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spritemask::cli {
namespace {

struct Facts {
    QString path;
    QSize size;
    QStringList keys;
    qint64 transparentPixels = 0;
    QList<Frame> frames;
    QString border;
    QStringList notes;
    Edges edges;
    double pixelSize;
};

Facts factsOf(const Input& input, const SpriteRequest::Loaded& loaded) {
    const Subject& subject = loaded.subject;
    const FinishedSprite finished = *finishSprite(subject.cutOut, subject.frames, subject.sizing);
    const KeyGuess guess = guessKey(subject.source);
    Facts facts{input.path,
                subject.cutOut.size(),
                {},
                areaOf(subject.cutOut.size()) - subject.cutOut.mask().count(),
                subject.frames,
                guess.explanation(),
                subject.notes + finished.notes,
                loaded.edges,
                finished.pixelSize};
    if (subject.sizing == Sizing()) {
        const QList<FinishedFrame> whole{{finished.whole}};
        facts.pixelSize =
            findPixelSize(finished.frames.isEmpty() ? whole : finished.frames).value_or(1);
    }
    for (const QRgb color : keyColors({subject.keys}, subject.source))
        facts.keys << colorName(color);
    return facts;
}

QJsonObject toJson(const Facts& facts) {
    QJsonArray keys;
    for (const QString& key : facts.keys)
        keys << key.toLower();
    QJsonArray frames;
    for (const Frame& frame : facts.frames) {
        QJsonObject json{{"x", frame.rect.x()},
                         {"y", frame.rect.y()},
                         {"w", frame.rect.width()},
                         {"h", frame.rect.height()},
                         {"row", frame.row},
                         {"pivot", QJsonObject{{"x", frame.pivot.x()}, {"y", frame.pivot.y()}}}};
        if (frame.milliseconds > 0)
            json["duration"] = frame.milliseconds;
        frames << json;
    }
    return {{"file", facts.path},
            {"width", facts.size.width()},
            {"height", facts.size.height()},
            {"keys", keys},
            {"edges", edgesNames[facts.edges]},
            {"pixel_size", facts.pixelSize},
            {"transparent_pixels", facts.transparentPixels},
            {"frames", frames}};
}

QString toLines(const Facts& facts) {
    QStringList lines{
        facts.path + ": " + toText(facts.size), facts.border,
        filled(Text::tr("Key: %1"), facts.keys.isEmpty() ? "none" : facts.keys.join(", ")),
        filled(Text::tr("Edges: %1"), edgesNames[facts.edges]),
        filled(Text::tr("Transparent pixels: %1 (%2%)"), facts.transparentPixels,
               facts.transparentPixels * 100 / areaOf(facts.size))};
    if (facts.pixelSize != 1)
        lines << filled(Text::tr("Pixel size: %1"), QString::number(facts.pixelSize, 'f', 2));
    if (!facts.frames.isEmpty())
        lines << filled(Text::tr("Frames: %1"), facts.frames.size());
    for (qsizetype i = 0; i < facts.frames.size(); ++i) {
        const QRect rect = facts.frames[i].rect;
        lines << filled("  %1: %2 @ %3,%4", frameLabel(facts.frames, i), rect.size(), rect.x(),
                        rect.y());
    }
    return lines.join("\n  ") + '\n';
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.operands().isEmpty())
        fail(Text::tr("name at least one picture or folder"));
    const SpriteRequest request(arguments, KeyRequest::Unmatched::Note);
    const Inputs found = collectInputs(arguments.inputs(), {});
    const QList<Input> inputs = request.sources().withoutMasks(found.pictures);
    if (inputs.isEmpty())
        return reportNoPictures(arguments.operands(), found.problems);
    std::vector<Result<Facts>> results(inputs.size());
    parallelFor(int(inputs.size()), [&](int i) {
        results[i] = attempt([&] { return factsOf(inputs[i], request.load(inputs[i], {})); });
    });

    complain(found.problems);
    ExitStatus status = found.problems.isEmpty() ? ExitStatus::Done : ExitStatus::InputFailed;
    QJsonArray array;
    for (const Result<Facts>& facts : results) {
        if (!facts) {
            complain({facts.error().message});
            status = ExitStatus::InputFailed;
            continue;
        }
        note(facts->notes);
        if (arguments.has("json"))
            array << toJson(*facts);
        else
            print(toLines(*facts));
    }
    if (arguments.has("json"))
        print(QJsonDocument(array).toJson());
    return status;
}

} // namespace

Command infoCommand() {
    const OptionGroup own{
        Text::tr("Options"),
        {{"json", Text::tr("Print a JSON array with one object for each input.")}}};
    return {"info",
            Text::tr("INPUT... [options]"),
            Text::tr("Show the size, key and frames of pictures."),
            {own, keyGroup(), frameGroup(), sizingGroup()},
            {"info bird.bmp --frames auto --json"},
            run};
}

} // namespace spritemask::cli
