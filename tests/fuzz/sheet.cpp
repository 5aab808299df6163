// The input is a list of shapes to draw, as raw pixels would hardly ever have a background or
// frames. With FUZZ_SUBJECT=key, the background is found and matted; otherwise the picture is
// sliced.
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/project/finished.h>

using namespace spritemask;

namespace {

class Choices {
public:
    explicit Choices(std::span<const uint8_t> bytes) : m_bytes(bytes) {}

    bool areLeft() const { return m_next < m_bytes.size(); }
    int below(int limit) { return areLeft() ? m_bytes[m_next++] % limit : 0; }
    QRgb color() {
        constexpr std::array usual{magenta,         black,   white,
                                   qRgb(0, 255, 0), QRgb(0), qRgba(0, 0, 90, 99)};
        const std::size_t choice = below(2 * usual.size());
        if (choice < usual.size())
            return usual[choice];
        const int red = below(256);
        const int green = below(256);
        return qRgb(red, green, below(256));
    }

private:
    std::span<const uint8_t> m_bytes;
    std::size_t m_next = 0;
};

void drawRepeated(QImage& image, Choices& choices) {
    const QRect first{choices.below(image.width()), choices.below(image.height()),
                      1 + choices.below(48), 1 + choices.below(48)};
    const QPoint pitch{1 + first.width() + choices.below(8), first.height() + choices.below(8)};
    const QSize count{1 + choices.below(8), 1 + choices.below(4)};
    const QRgb color = choices.color();
    const bool isRound = choices.below(2) == 1;
    const Rows<QRgb> pixels(image);
    for (int i = 0; i < count.width() * count.height(); ++i) {
        const QRect box =
            first.translated(i % count.width() * pitch.x(), i / count.width() * pitch.y());
        const QRect inside = box & image.rect();
        for (int y = inside.top(); y <= inside.bottom(); ++y)
            for (int x = inside.left(); x <= inside.right(); ++x)
                if (!isRound || (QPoint(x, y) - box.center()).manhattanLength() * 3 <=
                                    box.width() + box.height())
                    pixels[y][x] = color;
    }
}

SourceImage pictureFrom(Choices& choices) {
    constexpr int mostShapes = 12;
    QImage image = newImage(QSize{1 + choices.below(130), 1 + choices.below(110)});
    image.fill(choices.color());
    const quint32 grainBits = (1U << choices.below(4)) - 1;
    for (int i = 0; i < mostShapes && choices.areLeft(); ++i)
        drawRepeated(image, choices);
    quint32 noise = 1;
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : Rows<QRgb>(image).span(y))
            pixel ^= (noise = noise * 1'664'525 + 1'013'904'223) >> 8 & grainBits * 0x010101;
    return SourceImage::fromImage(image);
}

bool keysSoundly(const SourceImage& source) {
    const KeyGuess guess = guessKey(source);
    const CutOut cutOut = applyRecipe(source, recipeFor(source, guess)).cutOut;
    return !guess.explanation().isEmpty() && cutOut.size() == source.size() &&
           cutOut.visible.without(CutOut::unkeyed(source).visible).count() == 0;
}

bool slicesSoundly(const SourceImage& source, const Slicing& slicing) {
    const CutOut sheet = buildCutOut(source, {});
    const auto frames = slice(sheet, slicing, {magenta});
    if (!frames)
        return slicing.columns + slicing.rows > 0 || sheet.visible.count() == 0;
    return finishSprite(sheet, *frames, {}) &&
           std::ranges::all_of(*frames, [&](const Frame& frame) {
               return !frame.rect.isEmpty() && sheet.rect().contains(frame.rect);
           });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
    static const bool keys = qgetenv("FUZZ_SUBJECT") == "key";
    Choices choices({data, size});
    const Slicing slicing{.method = choices.below(4) == 3 ? Slicing::Method::Islands
                                                          : Slicing::Method::Auto,
                          .columns = std::max(0, choices.below(16) - 10),
                          .rows = std::max(0, choices.below(16) - 12),
                          .align = Align(choices.below(4))};
    const SourceImage source = pictureFrom(choices);
    if (!(keys ? keysSoundly(source) : slicesSoundly(source, slicing)))
        std::abort();
    return 0;
}
