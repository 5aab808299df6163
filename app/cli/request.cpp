#include "request.h"

#include <spritemask/base/fail.h>
#include <spritemask/codec/files.h>
#include <spritemask/key/build.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/options.h>

#include <QDir>

#include <set>

namespace spritemask::cli {
namespace {

KeyRequest keyRequestOf(const Arguments& arguments, KeyRequest::Unmatched unmatched) {
    Recipe settings{.keys = {}, .edges = Edges::Auto};
    arguments.apply(recipeOptions(), settings);
    const bool isMaskAlone = arguments.has("with-mask") && !arguments.has("key");
    return {isMaskAlone ? QStringList{"none"} : arguments.values("key"), settings, unmatched};
}

QStringList about(const QString& path, QStringList notes) {
    for (QString& note : notes)
        note.prepend(displayPath(path) + ": ");
    return notes;
}

} // namespace

SourceRequest::SourceRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched)
    : m_mask(withHomeExpanded(arguments.values("with-mask").value(0))),
      m_keys(keyRequestOf(arguments, unmatched)), m_hasTolerance(arguments.has("tolerance")) {}

SourceFiles SourceRequest::filesOf(const Input& input) const {
    SourceFiles files(input.path);
    setMask(files, m_mask);
    if (!files.maskPath.contains("{name}"))
        return files;
    // A pattern is looked for beside each picture, and failing that as an output's would be.
    const QString asTyped = QString(m_mask).replace("{name}", input.name);
    files.maskPath = QFileInfo(input.path).dir().filePath(m_mask);
    if (!QFileInfo::exists(files.maskPathOf(input.path)) && QFileInfo::exists(asTyped))
        files.maskPath = asTyped;
    return files;
}

QList<Input> SourceRequest::withoutMasks(QList<Input> inputs) const {
    std::set<FileIdentity> masks;
    for (const Input& input : std::as_const(inputs))
        if (const QString mask = filesOf(input).maskPathOf(input.path); !mask.isEmpty())
            masks.emplace(mask);
    if (inputs.size() > 1 && !masks.empty())
        inputs.removeIf(
            [&](const Input& input) { return masks.contains(FileIdentity(input.path)); });
    return inputs;
}

Recipe SourceRequest::recipeFor(const Source& source, QStringList& notes) const {
    QStringList own;
    Recipe recipe = *attempt([&] { return m_keys.recipeFor(source.image, own); },
                             displayPath(source.files.path()));
    notes << about(source.files.path(), own);
    if (m_hasTolerance && recipe.edges == Edges::Auto)
        recipe.edges = defaultEdges(source.image);
    return recipe;
}

AnimationRequest::AnimationRequest(const Arguments& arguments)
    : m_arguments(arguments), m_rowNames(arguments.value("row-names", spelled::names({}))) {
    Animation checked;
    m_setsPlayback = arguments.apply(animationOptions(), checked);
    QStringList names = m_rowNames.value_or(QStringList());
    for (const QString& text : arguments.values("mirror")) {
        m_mirrors.append({text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed()});
        if (m_mirrors.last().first.isEmpty() || m_mirrors.last().second.isEmpty())
            Arguments::reject("mirror", text, Text::tr("two names such as walk_right=walk_left"));
        names << m_mirrors.last().second;
    }
    names.removeAll(QString());
    if (names.removeDuplicates() > 0)
        fail(Text::tr("each animation needs a name of its own"));
}

void AnimationRequest::apply(ProjectSprite& sprite, const Mask& art, QStringList& notes) const {
    if (m_rowNames) {
        const qsizetype rows = animationsOfRows(sprite.frames, art, {}).size();
        const QString counts =
            filled(Text::tr("rows found: %1, names in --row-names: %2"), rows, m_rowNames->size());
        if (rows < m_rowNames->size())
            fail(Text::tr("%1; if the sheet has more rows, give their number with --rows"), counts);
        if (rows > m_rowNames->size())
            notes << filled(Text::tr("%1; the others are named by their number"), counts);
        sprite.animations = animationsOfRows(sprite.frames, art, *m_rowNames);
    } else if (sprite.animations.isEmpty() && (m_setsPlayback || !m_mirrors.isEmpty())) {
        sprite.animations = {Animation::ofAll(sprite.name, sprite.frames.size())};
    }
    arrange(sprite.animations);
}

void AnimationRequest::arrange(QList<Animation>& animations) const {
    QStringList names;
    for (Animation& animation : animations) {
        m_arguments.apply(animationOptions(), animation);
        names << animation.name;
    }
    for (const auto& [original, name] : m_mirrors) {
        if (!names.contains(original))
            fail(Text::tr("there is no animation %1; there are: %2"), original, names.join(", "));
        Animation mirror = animations.at(names.indexOf(original));
        mirror.name = name;
        mirror.isMirrored = true;
        animations << mirror;
    }
}

SpriteRequest::SpriteRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched)
    : m_sources(arguments, unmatched), m_namesAlignment(arguments.has("align")),
      m_animations(arguments) {
    if (arguments.has("columns") || arguments.has("rows") || arguments.has("row-names"))
        m_slicing.method = Slicing::Method::Auto;
    arguments.apply(slicingOptions(), m_slicing);
    if (m_slicing.method != Slicing::Method::Grid &&
        (arguments.has("margin") || arguments.has("spacing")))
        fail(Text::tr("--margin and --spacing need --frames WxH"));
    if (m_slicing.method > Slicing::Method::Auto && (m_slicing.columns > 0 || m_slicing.rows > 0))
        fail(Text::tr("--columns and --rows go with --frames auto or --frames WxH"));
    arguments.apply(sizingOptions(), m_sizing);
    if (arguments.has("scale") && arguments.has("fit"))
        fail(Text::tr("give --scale or --fit, not both"));
}

void SpriteRequest::findFrames(ProjectSprite& sprite, const CutOut& cutOut, QStringList& notes,
                               const Progress& progress) const {
    // An animated file has been cut into frames already, and better than any guess could.
    if (m_slicing.method == Slicing::Method::File ||
        (m_slicing.method == Slicing::Method::Auto && sprite.hasFramesOfItsFile())) {
        if (m_slicing.align != Align::Auto)
            sprite.frames = aligned(cutOut, sprite.frames, m_slicing.align, progress);
        return;
    }
    const Layout layout =
        *findLayout(cutOut, m_slicing, keyColors(sprite.recipe, sprite.source.image), progress);
    sprite.frames = layout.frames;
    sprite.animations.clear();
    sprite.hasOneSize = m_slicing.method != Slicing::Method::Islands || m_namesAlignment;
    notes << layout.notes;
}

SpriteRequest::Loaded SpriteRequest::load(const Input& input, const Progress& progress) const {
    const Source source = *loadSource(m_sources.filesOf(input), progress);
    QStringList keyNotes;
    Project project;
    ProjectSprite& sprite =
        project[addSprite(project, input.name, source, m_sources.recipeFor(source, keyNotes))];
    sprite.sizing = m_sizing;
    return *attempt(
        [&] {
            auto [cutOut, edges, notes] = applyRecipe(source.image, sprite.recipe, progress);
            findFrames(sprite, cutOut, notes, progress);
            if (!sprite.frames.isEmpty())
                m_animations.apply(sprite, cutOut.visible, notes);
            Subject subject = *Subject::of(sprite, cutOut);
            subject.seriesAlign = m_slicing.align;
            subject.arrangeSeries = [this](QList<Animation>& animations) {
                m_animations.arrange(animations);
            };
            subject.notes = keyNotes + about(input.path, notes);
            return Loaded{subject, edges};
        },
        displayPath(input.path));
}

} // namespace spritemask::cli
