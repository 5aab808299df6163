#include <spritemask/project/sprite.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/touch_up.h>

namespace spritemask {
namespace {

Recipe withoutTouchUps(Recipe recipe) {
    recipe.touchUps = {};
    return recipe;
}

struct Resumption {
    qsizetype touchUp = 0;
    qsizetype point = 0;
};

/// Where to carry on, if `wanted` only adds to what is `done`.
std::optional<Resumption> resumption(const SharedList<TouchUp>& done,
                                     const SharedList<TouchUp>& wanted) {
    const qsizetype same = done.commonLength(wanted);
    if (same == done.size())
        return Resumption{same, 0};
    if (same + 1 < done.size() || same == wanted.size())
        return {};
    TouchUp start = wanted[same];
    start.points = start.points.mid(0, done[same].points.size());
    return start == done[same] ? std::optional(Resumption{same, start.points.size()})
                               : std::nullopt;
}

/// For each pixel, against 1 for an exact match.
constexpr int mattingCost = 100;

bool matchesExactly(const SourceImage& source, const Recipe& recipe) {
    const auto isFlat = [&](const Key& key) {
        const auto color = colorOf(key, source);
        return color && (recipe.tolerance > 0 || isExactlyFlat(source, *color));
    };
    return recipe.edges == Edges::Exact || (recipe.edges == Edges::Auto && !source.lossy &&
                                            std::ranges::all_of(recipe.keys, isFlat));
}

qint64 touchUpCost(const SharedList<TouchUp>& touchUps, Resumption from, QSize picture) {
    qint64 cost = 0;
    for (qsizetype i = from.touchUp; i < touchUps.size(); ++i, from.point = 0) {
        const TouchUp& touchUp = touchUps[i];
        cost += touchUp.shape == TouchUp::Shape::Region
                    ? areaOf(picture) *
                          (touchUp.effect == TouchUp::Effect::SeeThrough ? mattingCost : 1)
                    : (touchUp.points.size() - from.point) * (touchUp.size + 8) * 200;
        // Paint needs pixels of its own, and earlier states hold on to theirs.
        if (touchUp.effect == TouchUp::Effect::Paint && from.point == 0)
            cost += 2 * areaOf(picture);
    }
    return cost;
}

} // namespace

Sprite::Sprite(SourceImage source, const Recipe& recipe, const Progress& progress)
    : m_source(std::move(source)), m_recipe(withoutTouchUps(recipe)),
      m_keyed(applyQuietly(m_source, m_recipe, progress)), m_cutOut(m_keyed.cutOut),
      m_unkeyed{m_source.pixels, m_cutOut.visible} {
    setRecipe(recipe, progress);
}

Result<Sprite> Sprite::load(const QString& path, QRgb key) {
    return attempt([&] {
        const SourceImage source = *loadImage(path);
        return Sprite(source, {.keys = {opaque(key)}, .edges = Edges::Auto});
    });
}

void Sprite::setRecipe(const Recipe& recipe, const Progress& progress) {
    if (withoutTouchUps(recipe) != withoutTouchUps(m_recipe)) {
        *this = Sprite(m_source, recipe, progress);
        return;
    }
    const auto resumed = resumption(m_recipe.touchUps, recipe.touchUps);
    auto [index, point] = resumed.value_or(Resumption());
    progress.report(index, recipe.touchUps.size());
    if (resumed && index + 1 == recipe.touchUps.size()) {
        // One step cannot be canceled halfway, so a growing stroke is spared a copy.
        applyTouchUp(m_cutOut, m_source, recipe, recipe.touchUps[index], point);
    } else {
        CutOut touched = resumed ? m_cutOut : m_keyed.cutOut;
        for (; index < recipe.touchUps.size(); ++index, point = 0) {
            progress.report(index, recipe.touchUps.size());
            applyTouchUp(touched, m_source, recipe, recipe.touchUps[index], point);
        }
        m_cutOut = std::move(touched);
    }
    m_recipe = recipe;
}

void Sprite::setKey(QRgb key) {
    Recipe recipe = m_recipe;
    recipe.keys = {opaque(key)};
    setRecipe(recipe);
}

qint64 Sprite::costOf(const Recipe& recipe) const {
    if (withoutTouchUps(recipe) != withoutTouchUps(m_recipe))
        return costOf(m_source, recipe);
    return touchUpCost(recipe.touchUps,
                       resumption(m_recipe.touchUps, recipe.touchUps).value_or(Resumption()),
                       size());
}

qint64 Sprite::costOf(const SourceImage& source, const Recipe& recipe) {
    const int perPixel = !matchesExactly(source, recipe) ? mattingCost : recipe.outsideOnly ? 4 : 1;
    return areaOf(source.size()) * perPixel * std::max<qsizetype>(1, recipe.keys.size()) +
           touchUpCost(recipe.touchUps, {}, source.size());
}

} // namespace spritemask
