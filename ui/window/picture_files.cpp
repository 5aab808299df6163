#include <ui/window/picture_files.h>

#include <ui/widgets/messages.h>
#include <ui/window/recent_files.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/export/inputs.h>
#include <spritemask/project/frame_edits.h>

#include <QFileDialog>

namespace spritemask::ui {

PictureFiles::PictureFiles(Workspace& workspace, Actions& actions, QWidget* window)
    : m_workspace(workspace), m_document(workspace.document), m_window(window) {
    actions.on(Act::SetBackground, [this] {
        chooseAndLoad(Text::tr("Choose Background"), [this](const Source& source) {
            m_document.edit(Text::tr("Change scene"),
                            [&](Project& project) { setBackground(project.scene, source); });
        });
    });
    actions.on(Act::Relink, [this] {
        chooseAndLoad(Text::tr("Relink Source"),
                      [this, id = m_document.selection().sprite](const Source& source) {
                          if (m_document.project().find(id) != nullptr)
                              m_document.edit(Text::tr("Relink source"), [&](Project& project) {
                                  project[id].source = source;
                                  followSources(project);
                              });
                      });
    });
}

QString PictureFiles::filter(const QStringList& moreExtensions) {
    const QString title =
        moreExtensions.isEmpty() ? Text::tr("Pictures") : Text::tr("Pictures and projects");
    return title + " (*." + (imageExtensions() + moreExtensions).join(" *.") + ");;" +
           Text::tr("All files") + " (*)";
}

QString PictureFiles::lastFolder() {
    return QFileInfo(RecentFiles::paths().value(0)).path();
}

void PictureFiles::chooseAndLoad(const QString& title,
                                 const std::function<void(const Source&)>& use) {
    const QString path = QFileDialog::getOpenFileName(m_window, title, lastFolder(), filter(),
                                                      nullptr, QFileDialog::HideNameFilterDetails);
    if (path.isEmpty())
        return;
    const auto read = [path](const Progress& progress) { return *loadSource(path, progress); };
    m_document.jobs().start(Text::tr("Opening…"), read, [this, use](const Result<Source>& source) {
        if (source) {
            m_document.setImages({*source});
            use(*source);
        } else if (source.error().kind != Error::Kind::Canceled) {
            showProblems(m_window, Text::tr("This could not be opened:"), {source.error().message});
        }
    });
}

void PictureFiles::addSprites(const QStringList& paths) {
    const auto read = [paths](const Progress& progress) {
        const Inputs found = collectInputs(paths, {});
        const QList<Input>& inputs = found.pictures;
        if (inputs.isEmpty() && found.problems.isEmpty())
            fail(Text::tr("there are no pictures in %1"), paths.join(", "));
        std::vector<Result<NewSprite>> results(inputs.size());
        const Progress step = inputs.size() == 1 ? progress : progress.silent();
        parallelFor(
            int(inputs.size()),
            [&](int i) {
                results[i] = attempt([&] {
                    const SourceImage image = *loadImage(inputs[i].path, step);
                    return NewSprite{QFileInfo(inputs[i].path).completeBaseName(),
                                     {inputs[i].path, image},
                                     recipeFor(image, guessKey(image))};
                });
            },
            progress);
        for (const QString& problem : found.problems)
            results.emplace_back(Error{problem});
        return results;
    };
    m_document.jobs().start(
        Text::tr("Opening…"), read, [this](const Result<std::vector<Result<NewSprite>>>& results) {
            if (!results && results.error().kind == Error::Kind::Canceled)
                return;
            QList<NewSprite> pictures;
            QStringList problems;
            for (const Result<NewSprite>& result :
                 results ? *results : std::vector<Result<NewSprite>>{results.error()}) {
                if (result)
                    pictures << *result;
                else
                    problems << result.error().message;
            }
            if (!pictures.isEmpty()) {
                RecentFiles::add(pictures.last().source.files.path());
                add(pictures);
            }
            if (!problems.isEmpty())
                showProblems(m_window, Text::tr("This could not be opened:"), problems);
        });
}

void PictureFiles::addSprite(const QImage& image) {
    const auto prepare = [image](const Progress&) {
        checkedSize(image.width(), image.height());
        const SourceImage source = SourceImage::fromImage(image);
        return NewSprite{Text::tr("pasted"), {{}, source}, recipeFor(source, guessKey(source))};
    };
    m_document.jobs().start(Text::tr("Opening…"), prepare,
                            [this](const Result<NewSprite>& picture) {
                                if (picture)
                                    add({*picture});
                                else if (picture.error().kind != Error::Kind::Canceled)
                                    showProblems(m_window, Text::tr("This could not be opened:"),
                                                 {picture.error().message});
                            });
}

void PictureFiles::add(const QList<NewSprite>& pictures) {
    // Files that were merely opened are no work that could be lost.
    const bool staysClean = m_document.isEmpty() && !m_document.isModified() &&
                            m_document.path().isEmpty() &&
                            !pictures.first().source.files.isStored();
    QList<Source> files;
    for (const NewSprite& picture : pictures)
        files << picture.source;
    m_document.setImages(files);
    QList<SpriteId> ids;
    m_document.edit(Text::tr("Add sprite"), [&](Project& project) {
        ids = spritemask::addSprites(project, pictures);
        // A few make a scene, and more would only make a pile.
        if (constexpr int mostPlaced = 4; ids.size() <= mostPlaced)
            placeInView(project, ids);
    });
    m_document.select({.sprite = ids.first(), .sprites = ids});
    emit m_document.opened(ids);
    if (staysClean)
        m_document.history().setClean();
    if (!pictures.first().source.image.frames.isEmpty())
        m_workspace.playback.setPlaying(true);
}

} // namespace spritemask::ui
