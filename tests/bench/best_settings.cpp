#include <tests/bench/best_settings.h>

#include <spritemask/image/pixels.h>

#include <cmath>

namespace spritemask::test {
namespace {

using Distance = int (*)(QRgb, QRgb);
using PixelError = int (*)(QRgb actual, QRgb truth);

int rootMeanSquare(QRgb a, QRgb b) {
    return qRound(std::hypot(qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b)) /
                  std::sqrt(3.0));
}

int maskError(QRgb actual, QRgb truth) {
    return (qAlpha(actual) >= 128) != (qAlpha(truth) >= 128) ? 1 : 0;
}

int errorOnBlackAndWhite(QRgb actual, QRgb truth) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) {
        const auto channel = [shift](QRgb color) { return int(color >> shift & 255); };
        const int onBlack = channel(actual) * qAlpha(actual) - channel(truth) * qAlpha(truth);
        sum += std::abs(onBlack) + std::abs(onBlack - 255 * (qAlpha(actual) - qAlpha(truth)));
    }
    return sum;
}

/// Both peers keep a pixel's color, and take its alpha from its distance to the key. So the error
/// of any setting is a sum over this table.
class ErrorTable {
public:
    ErrorTable(const QImage& flat, QRgb key, const QImage& truth, Distance distance,
               PixelError error) {
        for (int y = 0; y < flat.height(); ++y) {
            for (int x = 0; x < flat.width(); ++x) {
                const QRgb color = flat.pixel(x, y);
                const QRgb right = truth.pixel(x, y);
                auto& errors = m_errors[distance(color, key)];
                for (int step = 0; step <= alphaSteps; ++step)
                    errors[step] += error(withAlpha(color, step * 255 / alphaSteps), right);
            }
        }
    }

    double errorAt(const ColorKeySettings& settings) const {
        double sum = 0;
        for (int distance = 0; distance < 256; ++distance) {
            const double beyond = distance / 255.0 - settings.similarity;
            const double step =
                alphaSteps * std::clamp(beyond / std::max(settings.blend, 1e-9), 0.0, 1.0);
            const int below = std::min(int(step), alphaSteps - 1);
            sum +=
                std::lerp(m_errors[distance][below], m_errors[distance][below + 1], step - below);
        }
        return sum;
    }

private:
    static constexpr int alphaSteps = 15;
    std::array<std::array<double, alphaSteps + 1>, 256> m_errors{};
};

int bestFuzz(const QImage& flat, QRgb key, const QImage& truth, PixelError error) {
    const ErrorTable table(flat, key, truth, rootMeanSquare, error);
    int best = 0;
    for (int fuzz = 1; fuzz <= 70; ++fuzz)
        if (table.errorAt({fuzz / 100.0}) < table.errorAt({best / 100.0}))
            best = fuzz;
    return best;
}

} // namespace

ColorKeySettings bestColorKey(const QImage& flat, QRgb key, const QImage& truth) {
    const ErrorTable table(flat, key, truth, rootMeanSquare, errorOnBlackAndWhite);
    ColorKeySettings best;
    double least = std::numeric_limits<double>::max();
    for (int similarity = 1; similarity <= 70; ++similarity) {
        for (int blend = 0; blend <= 100; blend += 2) {
            const ColorKeySettings settings{similarity / 100.0, blend / 100.0};
            if (const double error = table.errorAt(settings); error < least) {
                least = error;
                best = settings;
            }
        }
    }
    return best;
}

int bestFuzzForMask(const QImage& flat, QRgb key, const QImage& truth) {
    return bestFuzz(flat, key, truth, maskError);
}

int bestFuzzForError(const QImage& flat, QRgb key, const QImage& truth) {
    return bestFuzz(flat, key, truth, errorOnBlackAndWhite);
}

} // namespace spritemask::test
