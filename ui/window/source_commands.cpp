#include <ui/window/source_commands.h>

#include <ui/widgets/messages.h>
#include <ui/window/commands.h>
#include <ui/window/picture_files.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/mask_pair.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/numbered.h>

#include <QFileDialog>

namespace spritemask::ui {
namespace {

using MaskFrom = SourceFiles::MaskFrom;

/// Numbered files by their series; if there are none, all as one.
std::map<QString, QList<SpriteId>> seriesAmong(const Project& project, QList<SpriteId> ids) {
    ids.removeIf([&](SpriteId id) { return project.find(id)->source.files.isStored(); });
    std::ranges::stable_sort(ids, {}, [&](SpriteId id) {
        return naturalSortKey(project.find(id)->source.files.path());
    });
    std::map<QString, QList<SpriteId>> series;
    for (const SpriteId id : std::as_const(ids)) {
        const QFileInfo file(project.find(id)->source.files.path());
        if (const auto name = seriesOf(file.dir().dirName() + '/' + file.completeBaseName()))
            series[*name] << id;
    }
    std::erase_if(series, [](const auto& entry) { return entry.second.size() < 2; });
    if (series.empty() && ids.size() > 1)
        series[project.find(ids.first())->name] = ids;
    return series;
}

} // namespace

SourceCommands::SourceCommands(Workspace& workspace, Actions& actions, QWidget* window)
    : m_workspace(workspace), m_document(workspace.document), m_window(window) {
    actions.on(Act::SetBackground, [this] {
        if (const QString path = chooseFile(Text::tr("Choose Background")); !path.isEmpty())
            load({path}, [this](const QList<Source>& sources) {
                m_document.edit(Text::tr("Change scene"), [&](Project& project) {
                    setBackground(project.scene, sources.first());
                });
            });
    });
    actions.on(Act::Relink, [this] {
        if (const QString path = chooseFile(Text::tr("Relink Source")); !path.isEmpty())
            load({path}, [this, id = m_document.selection().sprite](const QList<Source>& sources) {
                if (m_document.project().find(id) != nullptr)
                    m_document.edit(Text::tr("Relink source"), [&](Project& project) {
                        project[id].source = sources.first();
                        followSources(project);
                    });
            });
    });
    actions.on(Act::JoinSprites, [this] { joinSelected(); });
    connectMasks(actions);
    keepUpToDate(m_document, actions, [this, &actions] {
        const ProjectSprite* sprite = m_document.currentSprite();
        const bool hasFile = sprite != nullptr && !sprite->source.files.isStored();
        actions.enable({Act::MaskBeside, Act::MaskFromFile, Act::MaskOnRight, Act::MaskBelow},
                       hasFile);
        actions.enable({Act::NoMask},
                       hasFile && sprite->source.files.maskFrom != MaskFrom::Nowhere);
        actions.enable({Act::JoinSprites}, m_document.selection().sprites.size() > 1);
    });
}

void SourceCommands::connectMasks(Actions& actions) {
    const auto useFile = [](SourceFiles& files, const QString& path) {
        if (path.isEmpty())
            return;
        files.maskFrom = MaskFrom::File;
        files.maskPath = path;
    };
    actions.on(Act::MaskBeside, [this, useFile] {
        changeMasks([&](SourceFiles& files) { useFile(files, maskBeside(files.path())); });
    });
    actions.on(Act::MaskFromFile, [this, useFile] {
        if (const QString path = chooseFile(Text::tr("Mask")); !path.isEmpty())
            changeMasks([&](SourceFiles& files) { useFile(files, path); });
    });
    for (const auto& [id, from] : {std::pair(Act::MaskOnRight, MaskFrom::RightHalf),
                                   {Act::MaskBelow, MaskFrom::LowerHalf},
                                   {Act::NoMask, MaskFrom::Nowhere}})
        actions.on(id, [this, from = from] {
            changeMasks([from](SourceFiles& files) {
                files.maskFrom = from;
                files.maskPath.clear();
            });
        });
}

QString SourceCommands::chooseFile(const QString& title) const {
    return QFileDialog::getOpenFileName(m_window, title, PictureFiles::lastFolder(),
                                        PictureFiles::filter(), nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

void SourceCommands::load(const QList<SourceFiles>& files, const Use& use) {
    const auto read = [files](const Progress& progress) {
        QList<Source> sources;
        for (const SourceFiles& each : files)
            sources << *loadSource(each, progress);
        return sources;
    };
    m_document.jobs().start(Text::tr("Opening…"), read,
                            [this, use](const Result<QList<Source>>& sources) {
                                if (sources) {
                                    m_document.setImages(*sources);
                                    use(*sources);
                                } else if (sources.error().kind != Error::Kind::Canceled) {
                                    showProblems(m_window, Text::tr("This could not be opened:"),
                                                 {sources.error().message});
                                }
                            });
}

void SourceCommands::changeMasks(const std::function<void(SourceFiles&)>& change) {
    QList<SpriteId> ids;
    QList<SourceFiles> wanted;
    for (const SpriteId id : m_document.selection().sprites) {
        const SourceFiles& before = m_document.project().find(id)->source.files;
        SourceFiles after = before;
        if (!before.isStored())
            change(after);
        if (after != before) {
            ids << id;
            wanted << after;
        }
    }
    if (ids.isEmpty())
        return emit m_document.notice(Text::tr("No other mask was found."));
    load(wanted, [this, ids](const QList<Source>& sources) {
        m_document.edit(Text::tr("Change mask"), [&](Project& project) {
            for (qsizetype i = 0; i < ids.size(); ++i) {
                if (project.find(ids[i]) == nullptr)
                    continue;
                const Source& source = project[ids[i]].source = sources[i];
                project[ids[i]].recipe.keys =
                    source.files.maskFrom == MaskFrom::Nowhere
                        ? recipeFor(source.image, guessKey(source.image)).keys
                        : QList<Key>();
            }
            followSources(project);
        });
    });
}

void SourceCommands::joinSelected() {
    const Project& project = m_document.project();
    QList<NewSprite> joined;
    QList<SourceFiles> wanted;
    QList<SpriteId> parts;
    for (const auto& [name, ids] : seriesAmong(project, m_document.selection().sprites)) {
        const ProjectSprite& first = *project.find(ids.first());
        Recipe recipe = first.recipe;
        recipe.touchUps = {};
        SourceFiles files;
        for (const SpriteId id : ids) {
            files.pictures << project.find(id)->source.files.pictures;
            if (project.find(id)->recipe.keys != first.recipe.keys)
                recipe.keys = {EachPicture()};
        }
        joined << NewSprite{name.section('/', -1), {}, recipe};
        wanted << files;
        parts << ids;
    }
    if (joined.isEmpty())
        return;
    load(wanted, [this, joined, parts](const QList<Source>& sources) {
        QList<NewSprite> sprites = joined;
        for (qsizetype i = 0; i < sprites.size(); ++i)
            sprites[i].source = sources[i];
        QList<SpriteId> ids;
        m_document.edit(Text::tr("Join as animation"), [&](Project& changed) {
            ids = addSprites(changed, sprites);
            for (const SpriteId id : parts)
                if (changed.find(id) != nullptr)
                    removeSprite(changed, id);
        });
        m_document.selectSprite(ids.first());
        m_workspace.playback.setPlaying(true);
    });
}

} // namespace spritemask::ui
