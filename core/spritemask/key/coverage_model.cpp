#include <spritemask/key/coverage_model.h>

#include <spritemask/image/pixels.h>

#include <cmath>

namespace spritemask::coverage {
namespace {

/// Like a bell curve, but with tails that forgive an outlier.
float bell(float squaredDistance, float variance) {
    return squared(squared(7 * variance / (7 * variance + squaredDistance)));
}

/// A pixel tends to carry on what lies around it, and is partly covered only on an edge.
Levels shapePrior(const Pixel& pixel, const Neighbors& neighbors, float softness) {
    const auto at = [&](int offset) { return (&pixel)[offset].coverage; };
    Levels prior{};
    prior.fill(0.05F);
    float least = 1;
    float most = 0;
    // Lines and straight edges: the two neighbors on opposite sides agree.
    for (std::size_t pair = 0; pair < neighbors.size(); pair += 2) {
        const float a = at(neighbors[pair]);
        const float b = at(neighbors[pair + 1]);
        least = std::min(least, std::min(a, b));
        most = std::max(most, std::max(a, b));

        const float variance = 0.007F + 0.06F * squared(a - b);
        const float weight = (pair < 4 ? 0.01F : 0.0025F) / variance;
        for (int i = 0; i < levelCount; ++i)
            prior[i] += weight * bell(squared(levels[i] - (a + b) / 2), variance);
    }
    // Corners: the three neighbors of one quarter agree.
    for (const int dy : {neighbors[2], neighbors[3]}) {
        for (const int dx : {-1, 1}) {
            prior.back() += 0.2F * at(dx) * at(dy) * at(dx + dy);
            prior.front() += 0.067F * (1 - at(dx)) * (1 - at(dy)) * (1 - at(dx + dy));
        }
    }
    Levels odds{};
    odds.fill(softness * (0.00087F + (0.0042F + squared(most - least)) * (1 - least)));
    // Background is nearly always side by side with more of it.
    const float exposure = 1 - std::min(std::min(at(neighbors[0]), at(neighbors[1])),
                                        std::min(at(neighbors[2]), at(neighbors[3])));
    odds.front() = 2.0F * (0.0032F + squared(exposure) + 0.019F * squared(1 - least));
    odds.back() = 1;
    for (int i = 0; i < levelCount; ++i)
        prior[i] *= odds[i];
    return prior;
}

} // namespace

Model::Model(const LossySamples& samples, Ycc key)
    : m_key(key), m_share(1 / float(areaOf(samples.cell))),
      m_lumaNoise(squared(0.15F * samples.lumaStep + 2.0F)),
      m_chromaNoise(squared(0.11F * samples.chromaStep + 3.4F)) {
    for (int i = 0; i < levelCount; ++i) {
        m_lumaVariance[i] = m_lumaNoise + squared(levels[i]) * 50.0F;
        m_lumaPeak[i] = 0.4F / std::sqrt(m_lumaVariance[i]);
    }
}

float Model::firstGuess(const Pixel& pixel, const Cell& cell, const Neighbors& neighbors) const {
    // Against a gray key, luma is all there is to go by.
    const float lumaScale = 86.0F + 0.05F * squared(m_key.chroma);
    const float distance = squared(squared(pixel.luma) / lumaScale +
                                   squared(cell.chroma) / (m_chromaNoise * 1.2F + 750.0F));
    const float plain = distance / (1 + distance);
    if (plain < 0.1F || m_share == 1)
        return plain;
    // A gap too thin to own a chroma sample: the key's luma between others, and a pull toward its
    // hue.
    const float pull =
        1 + Chroma::dotProduct(cell.chroma, m_key.chroma) / (squared(m_key.chroma) + 100);
    if (pull <= 0.014F)
        return plain;
    float contrast = bell(squared(pixel.luma), 3.0F * m_lumaNoise);
    for (int side = 0; side < 4; ++side)
        contrast -= 0.25F * bell(squared((&pixel)[neighbors[side]].luma), 9.4F * m_lumaNoise);
    return plain * (1 - std::clamp(15.0F * (pull - 0.014F) * contrast, 0.0F, 1.0F));
}

void Model::estimateArt(Cell& cell, int stride) const {
    const Chroma gray = -m_key.chroma;
    float weights = 0.00093F;
    Chroma sum = gray * weights;
    float energy = squared(gray) * weights;
    for (int dy = -2; dy <= 2; ++dy) {
        for (int dx = -2; dx <= 2; ++dx) {
            const Cell& other = (&cell)[dy * stride + dx];
            const int distance = dx * dx + dy * dy;
            const float nearness = distance == 0 ? 0.05F : 1 / (48.0F + float(distance));
            const float weight = nearness * (26.0F + squared(other.coverage)) /
                                 (1 + 4.8F * other.variance * m_share);
            weights += weight * squared(other.coverage);
            sum += other.chroma * (weight * other.coverage);
            energy += other.coverage > 0.02F ? weight * squared(other.chroma) : 0;
        }
    }
    cell.art = sum / weights;
    const float spread = std::max(0.0F, energy / weights - squared(cell.art));
    cell.artVariance = 0.16F * spread + 0.49F + 0.79F / weights + 0.029F * squared(cell.art - gray);
}

Levels Model::lumaLikelihood(const Pixel& pixel, const Neighbors& neighbors) const {
    // The art is as light as in a neighbor, or black as outlines are, or anything at all.
    const float outlineWeight = 0.9F;
    const float anyWeight = 0.018F;
    Levels likelihood{};
    float weights = anyWeight;
    const auto consider = [&](float art, float weight) {
        for (int i = 0; i < levelCount; ++i)
            likelihood[i] +=
                weight * bell(squared(pixel.luma - levels[i] * art), m_lumaVariance[i]);
        weights += weight;
    };
    consider(-m_key.luma, outlineWeight);
    for (std::size_t i = 0; i < neighbors.size(); ++i) {
        const Pixel& other = (&pixel)[neighbors[i]];
        if (other.artChance <= 0.15F)
            continue;
        // Across the corner of an outline lies the fill, which says nothing of this side.
        float weight = other.artChance * squared(other.coverage);
        if (i >= 4) {
            const int down = neighbors[i] < 0 ? neighbors[2] : neighbors[3];
            const Pixel& a = (&pixel)[down];
            const Pixel& b = (&pixel)[neighbors[i] - down];
            weight /= 0.33F + std::min(a.artChance * squared(a.luma - other.luma),
                                       b.artChance * squared(b.luma - other.luma)) /
                                  57.0F;
        }
        consider(other.luma / other.coverage, weight);
    }
    for (int i = 0; i < levelCount; ++i) {
        const float beyond = std::max(0.0F, std::max(-m_key.luma * levels[i] - pixel.luma,
                                                     pixel.luma - (255 - m_key.luma) * levels[i]));
        const float any =
            bell(squared(beyond), m_lumaNoise) / (1 / m_lumaPeak[0] + 255 * levels[i]);
        likelihood[i] = (likelihood[i] * m_lumaPeak[i] + anyWeight * any) / weights;
    }
    // Ringing grows with the contrast nearby.
    float contrast = 0;
    for (const int offset : neighbors)
        contrast += squared((&pixel)[offset].luma) / 8;
    const float ringing =
        m_lumaNoise * 0.29F + std::min(contrast * 0.028F, squared(m_lumaNoise) * 0.025F);
    likelihood[0] = 0.4F / std::sqrt(ringing) * bell(squared(pixel.luma), ringing);
    return likelihood;
}

Levels Model::chromaLikelihood(const Pixel& pixel, const Cell& cell) const {
    const float others = cell.coverage - pixel.coverage * m_share;
    const float doubt = 0.12F * std::max(0.0F, cell.variance - pixel.variance) * squared(m_share) *
                        squared(cell.art);
    Levels likelihood{};
    for (int i = 0; i < levelCount; ++i) {
        const float coverage = others + levels[i] * m_share;
        const float variance = m_chromaNoise + doubt + squared(coverage) * cell.artVariance;
        const float miss = squared(cell.chroma.x() - coverage * cell.art.x()) +
                           squared(cell.chroma.y() - coverage * cell.art.y());
        likelihood[i] = bell(miss, variance) / variance;
    }
    const float clear = std::clamp(
        1 - Chroma::dotProduct(pixel.chroma, cell.art) / (squared(cell.art) + 100), 0.0F, 1.0F);
    if (m_share < 1)
        likelihood[0] *= 0.45F + 8.0F * squared(clear) * clear;
    return likelihood;
}

Levels Model::shadowChances(const Pixel& pixel, const Cell& cell, const Neighbors& neighbors,
                            float softness) const {
    float least = 1;
    float mean = 0;
    for (const int offset : neighbors) {
        least = std::min(least, (&pixel)[offset].coverage);
        mean += (&pixel)[offset].coverage / 8;
    }
    const float odds = (0.032F * softness + 2e-05F) * (0.05F + squared(1 - least));
    const float noise = m_chromaNoise * 0.12F;
    // Black takes the key's chroma away and adds none.
    const float along =
        -Chroma::dotProduct(cell.chroma, m_key.chroma) / (squared(m_key.chroma) + 1);
    const float fit = odds * bell(squared(cell.chroma + m_key.chroma * along), noise) / noise;
    const float others = cell.coverage - pixel.coverage * m_share;
    const float depth = -pixel.luma / (m_key.luma + 1);
    Levels chance{};
    for (int i = 1; i < levelCount - 1; ++i) {
        const float miss = std::min(squared(along - others - levels[i] * m_share),
                                    squared(along - depth) + 0.001F);
        chance[i] = fit * bell(miss * squared(m_key.chroma), noise * 1.0F) *
                    bell(squared(levels[i] - mean), 0.05F) *
                    bell(squared(pixel.luma + levels[i] * m_key.luma), m_lumaVariance[i]) *
                    m_lumaPeak[i];
    }
    return chance;
}

Levels Model::chances(const Pixel& pixel, const Cell& cell, const Neighbors& neighbors,
                      float softness) const {
    const Levels luma = lumaLikelihood(pixel, neighbors);
    const Levels chroma = chromaLikelihood(pixel, cell);
    Levels chance = shapePrior(pixel, neighbors, softness);
    const Levels shadow = shadowChances(pixel, cell, neighbors, softness);
    // Scaled up, and never zero, so that the products stay normal floats.
    for (int i = 0; i < levelCount; ++i)
        chance[i] = 1e16F * chance[i] * luma[i] * chroma[i] + 1e16F * shadow[i] + 1e-16F;
    float total = 0;
    for (const float each : chance)
        total += each;
    for (float& each : chance)
        each /= total;
    return chance;
}

QRgb Model::artColor(const Pixel& pixel, const Cell& cell, int stride) const {
    const float trust = cell.coverage * cell.artVariance /
                        (4 * m_chromaNoise + squared(cell.coverage) * cell.artVariance);
    Chroma chroma = m_key.chroma + cell.art + (cell.chroma - cell.art * cell.coverage) * trust;
    // Thin parts have no cell of their own, so the fit takes the key's tint for theirs. It stays
    // only as far as solid art nearby has it too.
    if (const float tint = tintToward(m_key.chroma, chroma); tint > 0) {
        float solid = 0;
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                const Cell* other = &cell + dy * stride + dx;
                if (std::ranges::all_of(std::array{0, -1, 1, -stride, stride}, [other](int offset) {
                        return other[offset].coverage > 0.9F;
                    }))
                    solid = std::max(solid, tintToward(m_key.chroma, m_key.chroma + other->chroma));
            }
        }
        chroma -= m_key.chroma * (std::max(0.0F, tint - solid) / (m_key.chroma.length() + 1));
    }
    const float coverage = pixel.opaqueChance > 0.5F ? 1 : std::max(0.2F, pixel.coverage);
    return Ycc{m_key.luma + pixel.luma / coverage, chroma}.toRgb();
}

} // namespace spritemask::coverage
