// A background's shading is a quadratic surface, which takes in gradients and vignettes but cannot
// bend into a glow or a shadow. It is fitted to the cells near a color, then again to the cells
// near that fit, until it has spread over the picture. What those cells still differ by is blurred
// and added, for the mottling. The grain is how far their pixels stray from the result.

#include <spritemask/key/plate.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/regions.h>
#include <spritemask/key/ycc.h>

#include <QVector3D>

namespace spritemask {
namespace {

using Rgb = QVector3D;

Rgb toVector(QRgb color) {
    return {float(qRed(color)), float(qGreen(color)), float(qBlue(color))};
}
QRgb toColor(Rgb color) {
    return qRgb(toByte(color.x()), toByte(color.y()), toByte(color.z()));
}

class Surface {
public:
    Surface(const Cells& cells, QRgb base)
        : m_scale(2 / float(cells.size.width()), 2 / float(cells.size.height())),
          m_base(toVector(base)) {}

    Rgb at(QPoint cell) const {
        const Terms terms = termsAt(cell);
        Rgb color = m_base;
        for (int i = 0; i < termCount; ++i)
            color += m_weights[i] * terms[i];
        return color;
    }

    /// By least squares. A slight pull toward flatness settles what the cells leave open.
    void fit(const Cells& cells, const std::vector<std::size_t>& chosen) {
        std::array<Terms, termCount> products{};
        m_weights = {};
        for (const std::size_t index : chosen) {
            const Terms terms = termsAt(cells.positionOf(index));
            for (int i = 0; i < termCount; ++i) {
                m_weights[i] += (toVector(cells.all[index].mean) - m_base) * terms[i];
                for (int j = 0; j < termCount; ++j)
                    products[i][j] += terms[i] * terms[j];
            }
        }
        for (int i = 0; i < termCount; ++i)
            products[i][i] += 0.01F + (i > 0 ? float(chosen.size()) / 2000 : 0);
        for (int pivot = 0; pivot < termCount; ++pivot)
            for (int i = 0; i < termCount; ++i) {
                const float factor = i == pivot ? 0 : products[i][pivot] / products[pivot][pivot];
                m_weights[i] -= m_weights[pivot] * factor;
                for (int j = 0; j < termCount; ++j)
                    products[i][j] -= products[pivot][j] * factor;
            }
        for (int i = 0; i < termCount; ++i)
            m_weights[i] /= products[i][i];
    }

private:
    static constexpr int termCount = 6;
    using Terms = std::array<float, termCount>;

    Terms termsAt(QPoint cell) const {
        const float x = (float(cell.x()) + 0.5F) * m_scale.x() - 1;
        const float y = (float(cell.y()) + 0.5F) * m_scale.y() - 1;
        return {1, x, y, x * x, y * y, x * y};
    }

    QVector2D m_scale;
    Rgb m_base;
    std::array<Rgb, termCount> m_weights{};
};

/// A surface, and how near to it and how smooth a cell must be to count as background.
struct Shading {
    Surface surface;
    int reach = 12;
    int roughest = Cells::roughest;

    std::vector<std::size_t> cellsOn(const Cells& cells, std::size_t step) const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < cells.all.size(); i += step)
            if (cells.all[i].spread <= roughest && !isClear(cells.all[i].mean) &&
                offsetOf(cells, i) <= reach)
                found.push_back(i);
        return found;
    }
    int offsetOf(const Cells& cells, std::size_t index) const {
        return colorDistance(cells.all[index].mean, toColor(surface.at(cells.positionOf(index))));
    }
};

Shading shadingOf(const Cells& cells, QRgb common) {
    constexpr int rounds = 6;
    Shading shading{{cells, common}};
    for (int round = 0; round < rounds; ++round) {
        const auto chosen = shading.cellsOn(cells, cells.all.size() / 2048 | 1);
        shading.surface.fit(cells, chosen);
        LevelCounts offsets;
        LevelCounts spreads;
        for (const std::size_t index : chosen) {
            offsets.add(shading.offsetOf(cells, index));
            spreads.add(cells.all[index].spread);
        }
        shading.reach = std::min(24, 2 + 3 * offsets.quantile(0.7));
        shading.roughest = std::min(Cells::roughest, 4 + 2 * spreads.quantile(0.6));
    }
    return shading;
}

QImage plateOf(const Cells& cells, const Surface& surface, const std::vector<std::size_t>& chosen) {
    // Each cell shares its difference among the four nodes around it, and reads them back so.
    constexpr int spacing = 6;
    struct Node {
        Rgb sum;
        float weight = 1;
    };
    const int columns = cells.size.width() / spacing + 2;
    std::vector<Node> nodes(std::size_t(columns) * (cells.size.height() / spacing + 2));
    const auto forNodesAround = [&](QPoint cell, const auto& visit) {
        const float right = float(cell.x() % spacing) / spacing;
        const float down = float(cell.y() % spacing) / spacing;
        Node* node = &nodes[std::size_t(cell.y() / spacing) * columns + cell.x() / spacing];
        visit(node[0], (1 - right) * (1 - down));
        visit(node[1], right * (1 - down));
        visit(node[columns], (1 - right) * down);
        visit(node[columns + 1], right * down);
    };
    for (const std::size_t index : chosen) {
        const QPoint cell = cells.positionOf(index);
        const Rgb difference = toVector(cells.all[index].mean) - surface.at(cell);
        forNodesAround(cell, [&](Node& node, float share) {
            node.sum += difference * share;
            node.weight += share;
        });
    }
    QImage plate = newImage(cells.size);
    const Rows<QRgb> out(plate);
    for (std::size_t i = 0; i < cells.all.size(); ++i) {
        const QPoint cell = cells.positionOf(i);
        Rgb color = surface.at(cell);
        forNodesAround(cell, [&](const Node& node, float share) {
            color += node.sum * (share / node.weight);
        });
        out[cell] = toColor(color);
    }
    return plate;
}

/// A vignette bends more sharply toward the sides than the surface can, so there the plate follows
/// it a step further.
std::vector<std::size_t> alsoAlongSides(std::vector<std::size_t> chosen, const Cells& cells,
                                        const Shading& shading, const QImage& plate) {
    const QRect middle = widened(plate.rect(), -std::min(plate.width(), plate.height()) / 16);
    std::vector<bool> isChosen(cells.all.size());
    for (const std::size_t index : chosen)
        isChosen[index] = true;
    const Rows<const QRgb> colors(plate);
    for (std::size_t i = 0; i < cells.all.size(); ++i)
        if (const Cells::Cell& cell = cells.all[i];
            !isChosen[i] && !middle.contains(cells.positionOf(i)) && !isClear(cell.mean) &&
            cell.spread <= 2 * shading.roughest &&
            colorDistance(cell.mean, colors[cells.positionOf(i)]) <= 2 * shading.reach)
            chosen.push_back(i);
    return chosen;
}

int grainOf(const QImage& image, const Cells& cells, const Background& background,
            const std::vector<std::size_t>& chosen) {
    constexpr std::size_t pixelsExamined = 1 << 15;
    const int side = 1 << cells.shift;
    const Rows<const QRgb> pixels(image);
    LevelCounts distances;
    for (std::size_t i = 0; i < chosen.size();
         i += chosen.size() * side * side / pixelsExamined | 1) {
        const QRect cell =
            QRect(cells.positionOf(chosen[i]) * side, QSize(side, side)) & image.rect();
        for (int y = cell.top(); y <= cell.bottom(); ++y)
            for (int x = cell.left(); x <= cell.right(); ++x)
                distances.add(colorDistance(pixels[y][x], background.at(x, y)));
    }
    return distances.quantile(0.995) + 1;
}

} // namespace

Background fitPlate(const QImage& image, const Cells& cells, QRgb common) {
    const Shading shading = shadingOf(cells, common);
    const std::vector<std::size_t> chosen = shading.cellsOn(cells, 1);
    Background background{.color = common,
                          .plate = plateOf(cells, shading.surface, chosen),
                          .plateShift = cells.shift};
    background.plate =
        plateOf(cells, shading.surface, alsoAlongSides(chosen, cells, shading, background.plate));
    background.grain = grainOf(image, cells, background, chosen);
    const ColorRange plain = ColorRange::around(common, 0);
    if (pixelsOutside(background.plate, {&plain, 1}).count() == 0)
        background.plate = {};
    return background;
}

bool isOnPlate(const QImage& image, const Background& background, QPoint pixel) {
    const QRgb color = Rows<const QRgb>(image)[pixel];
    const int slack = background.grain == 0 ? 0 : isVivid(background.color) ? 20 : 4;
    return !isClear(color) &&
           colorDistance(color, background.at(pixel.x(), pixel.y())) <= background.grain + slack;
}

int percentOnBorder(const QImage& image, const Background& background) {
    return percentOfOutline(image.rect(),
                            [&](QPoint pixel) { return isOnPlate(image, background, pixel); });
}

Mask pixelsOnPlate(const QImage& image, const Background& background) {
    if (background.plate.isNull())
        return pixelsIn(image, ColorRange::around(background.color, background.grain));
    Mask matches(image.size());
    const int width = image.width();
    const auto grain = uchar(background.grain);
    parallelBands(image.size(), [&](int top, int bottom) {
        std::vector<QRgb> plate(width);
        std::vector<QRgb> excess(width);
        for (int y = top; y < bottom; ++y) {
            if (y == top || y % (1 << background.plateShift) == 0)
                for (int x = 0; x < width; ++x)
                    plate[x] = background.at(x, y);
            const uchar* in = image.constScanLine(y);
            std::transform(in, in + width * sizeof(QRgb),
                           reinterpret_cast<const uchar*>(plate.data()),
                           reinterpret_cast<uchar*>(excess.data()), [grain](uchar a, uchar b) {
                               return uchar(uchar(std::max(a, b) - std::min(a, b)) > grain);
                           });
            Mask::Word* words = matches.writableRow(y);
            for (int first = 0; first < width; first += Mask::wordBits) {
                Mask::Word word = 0;
                for (int x = std::min(width, first + Mask::wordBits) - 1; x >= first; --x)
                    word = word * 2 + ((excess[x] & ~alphaBits) == 0 ? 1 : 0);
                *words++ = word;
            }
        }
    });
    return matches;
}

} // namespace spritemask
