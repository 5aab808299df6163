#include <ui/window/picture_files.h>

#include <ui/document/frame_work.h>
#include <ui/widgets/messages.h>
#include <ui/window/recent_files.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/export/inputs.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>

#include <QFileInfo>

namespace spritemask::ui {
namespace {

/// A few make a scene. More would only make a pile, and are worked on together.
constexpr int few = 4;

/// A small picture, or a BMP on an exactly flat key, is opened for its mask and stays whole.
bool mayBeSheet(const Source& source, const Sprite& built) {
    constexpr int leastSide = 160;
    const bool isClassic =
        built.edges() == Edges::Exact && source.files.path().endsWith(".bmp", Qt::CaseInsensitive);
    return !isClassic && source.image.frames.isEmpty() &&
           areaOf(built.size()) >= qint64(leastSide) * leastSide &&
           built.cutOut().visible.count() < areaOf(built.size());
}

} // namespace

struct PictureFiles::Opened {
    Opened() = default;
    Opened(const QString& name, const Source& source, bool findsFrames, const Progress& progress)
        : sprite{name, source, recipeFor(source.image, guessKey(source.image))},
          built(source.image, sprite.recipe, progress) {
        constexpr int fewestFrames = 3;
        if (!findsFrames || !mayBeSheet(source, built))
            return;
        if (const auto found =
                slice(built.cutOut(), {}, keyColors(sprite.recipe, source.image), progress);
            found && found->size() >= fewestFrames)
            frames = *found;
    }

    NewSprite sprite;
    Sprite built;
    QList<Frame> frames;
};

QString PictureFiles::filter(const QStringList& moreExtensions) {
    const QString title =
        moreExtensions.isEmpty() ? Text::tr("Pictures") : Text::tr("Pictures and projects");
    return title + " (*." + (imageExtensions() + moreExtensions).join(" *.") + ");;" +
           Text::tr("All files") + " (*)";
}

QString PictureFiles::lastFolder() {
    return QFileInfo(RecentFiles::paths().value(0)).path();
}

void PictureFiles::addSprites(const QStringList& paths) {
    open([paths](const Progress& progress) {
        const Inputs found = collectInputs(paths, {});
        const QList<Input>& inputs = found.pictures;
        if (inputs.isEmpty() && found.problems.isEmpty())
            fail(Text::tr("there are no pictures in %1"), paths.join(", "));
        std::vector<Result<Opened>> results(inputs.size());
        const Progress step = inputs.size() == 1 ? progress : progress.silent();
        const auto read = [&](int i) {
            results[i] = attempt([&] {
                return Opened(QFileInfo(inputs[i].path).completeBaseName(),
                              *loadSource(inputs[i].path, step), inputs.size() <= few, step);
            });
        };
        parallelFor(int(inputs.size()), read, progress);
        for (const QString& problem : found.problems)
            results.emplace_back(Error{problem});
        return results;
    });
}

void PictureFiles::addSprite(const QImage& image, const QString& name) {
    open([image, name](const Progress& progress) {
        checkedSize(image.width(), image.height());
        SourceImage source = SourceImage::fromImage(image);
        // Paint and screenshots leave the fourth byte of a 32-bit bitmap at zero.
        if (CutOut::unkeyed(source).visible.count() == 0) {
            const Rows<QRgb> rows(source.pixels);
            for (int y = 0; y < image.height(); ++y)
                std::ranges::transform(rows.span(y), rows[y], opaque);
            source.transparency = Transparency::None;
        }
        return std::vector<Result<Opened>>{Opened(name, {{}, source}, true, progress)};
    });
}

void PictureFiles::open(const std::function<std::vector<Result<Opened>>(const Progress&)>& read) {
    m_document.jobs().start(
        Text::tr("Opening…"), read, [this](const Result<std::vector<Result<Opened>>>& results) {
            if (!results && results.error().kind == Error::Kind::Canceled)
                return;
            QList<Opened> pictures;
            QStringList problems;
            for (const Result<Opened>& result :
                 results ? *results : std::vector<Result<Opened>>{results.error()}) {
                if (result)
                    pictures << *result;
                else
                    problems << result.error().message;
            }
            if (!pictures.isEmpty())
                add(pictures);
            if (!problems.isEmpty())
                showProblems(m_window, Text::tr("This could not be opened:"), problems);
        });
}

void PictureFiles::add(const QList<Opened>& pictures) {
    const Source& last = pictures.last().sprite.source;
    // Files that were merely opened are no work that could be lost.
    const bool staysClean = m_document.isEmpty() && !m_document.isModified() &&
                            m_document.path().isEmpty() && !last.files.isStored();
    if (!last.files.isStored())
        RecentFiles::add(last.files.path());
    QList<NewSprite> sprites;
    QList<Source> sources;
    for (const Opened& picture : pictures) {
        sprites << picture.sprite;
        sources << picture.sprite.source;
    }
    m_document.setImages(sources);
    QList<SpriteId> ids;
    m_document.edit(Text::tr("Add sprite"), [&](Project& project) {
        ids = spritemask::addSprites(project, sprites);
        for (qsizetype i = 0; i < ids.size(); ++i) {
            m_document.adopt(ids[i], pictures[i].built);
            if (!pictures[i].frames.isEmpty())
                applyLayout(project, ids[i], pictures[i].frames, {},
                            pictures[i].built.cutOut().visible);
        }
        if (ids.size() <= few)
            placeInView(project, ids);
    });
    if (ids.size() <= few)
        ids = {ids.last()};
    m_document.select({.sprite = ids.first(), .sprites = ids});
    emit m_document.opened(ids);
    if (staysClean)
        m_document.history().setClean();
    if (!last.image.frames.isEmpty())
        m_workspace.playback.setPlaying(true);
}

} // namespace spritemask::ui
