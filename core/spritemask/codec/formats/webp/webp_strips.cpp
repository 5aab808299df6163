#include <spritemask/codec/formats/webp/webp_strips.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/formats/webp/webp_bits.h>
#include <spritemask/image/pixels.h>

#include <bit>

namespace spritemask {
namespace {

/// The format lets each square block choose its predictor and its codes. A strip is a row of them.
constexpr int blockBits = 6;
constexpr int stripRows = 1 << blockBits;
constexpr int cacheBits = 9;
constexpr int firstLengthSymbol = 256;
constexpr int firstCacheSymbol = 280;

enum class Predictor : quint8 { Black = 0, Left = 1, Gradient = 12 };
enum Alphabet : quint8 { Green, Red, Blue, Alpha, Distance };

constexpr QRgb minus(QRgb a, QRgb b) {
    constexpr QRgb even = 0x00ff00ff;
    return (((a | ~even) - (b & even)) & even) | (((a | even) - (b & ~even)) & ~even);
}

QRgb gradient(QRgb left, QRgb up, QRgb corner) {
    QRgb sum = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto part = [shift](QRgb color) { return int(color >> shift & 0xff); };
        sum |= QRgb(std::clamp(part(left) + part(up) - part(corner), 0, 255)) << shift;
    }
    return sum;
}

/// What is left of some rows after taking green from red and blue, and then the prediction.
std::vector<QRgb> residuesOf(const QImage& image, int top, int bottom, Predictor predictor) {
    const auto width = std::size_t(image.width());
    std::vector<QRgb> residues(width * (bottom - top));
    std::vector<QRgb> above(width);
    std::vector<QRgb> row(width);
    for (int y = std::max(0, top - 1); y < bottom; ++y, row.swap(above)) {
        std::ranges::transform(Rows<const QRgb>(image).span(y), row.begin(), [](QRgb pixel) {
            return minus(pixel, QRgb(qGreen(pixel)) * 0x10001);
        });
        if (y < top)
            continue;
        // The first row and column have their predictors fixed.
        QRgb* out = &residues[width * (y - top)];
        out[0] = minus(row[0], y > 0 ? above[0] : black);
        const Predictor used = y > 0 ? predictor : Predictor::Left;
        for (std::size_t x = 1; x < width; ++x)
            out[x] = minus(row[x], used == Predictor::Black ? black
                                   : used == Predictor::Left
                                       ? row[x - 1]
                                       : gradient(row[x - 1], above[x], above[x - 1]));
    }
    return residues;
}

/// Pixels as symbols, and then as bits in codes of their own.
class Coder {
public:
    struct Result {
        BitString codes;
        BitString data;
    };

    explicit Coder(bool hasCache) {
        for (const int size :
             {firstCacheSymbol + (hasCache ? 1 << cacheBits : 0), 256, 256, 256, 40})
            m_counts.emplace_back(size);
    }

    void addColor(QRgb color) {
        add(Green, qGreen(color));
        add(Red, qRed(color));
        add(Blue, qBlue(color));
        add(Alpha, qAlpha(color));
    }
    void addCached(int slot) { add(Green, firstCacheSymbol + slot); }
    void addCopy(int length, int distance, int width) {
        constexpr int nearbyCodes = 120;
        addNumber(Green, firstLengthSymbol, length);
        addNumber(Distance, 0, distance == width ? 1 : distance == 1 ? 2 : distance + nearbyCodes);
    }

    Result finish() const {
        Result result;
        std::vector<PrefixCode> codes;
        for (const std::vector<int>& counts : m_counts)
            codes.emplace_back(counts).describe(result.codes);
        auto extra = m_extras.begin();
        for (const Symbol symbol : m_symbols) {
            codes[symbol.alphabet].put(result.data, symbol.value);
            if (symbol.extraBits > 0)
                result.data.put(*extra++, symbol.extraBits);
        }
        return result;
    }

private:
    struct Symbol {
        quint16 value;
        Alphabet alphabet;
        quint8 extraBits;
    };

    void add(Alphabet alphabet, int value, int extraBits = 0) {
        ++m_counts[alphabet][value];
        m_symbols.push_back({quint16(value), alphabet, quint8(extraBits)});
    }
    /// The symbol holds a number's two highest bits, and the others follow as they are.
    void addNumber(Alphabet alphabet, int firstSymbol, int number) {
        const auto value = quint32(number - 1);
        const int extraBits = std::max(0, int(std::bit_width(value)) - 2);
        add(alphabet, firstSymbol + 2 * extraBits + int(value >> extraBits), extraBits);
        if (extraBits > 0)
            m_extras.push_back(value & ((1U << extraBits) - 1));
    }

    std::vector<std::vector<int>> m_counts;
    std::vector<Symbol> m_symbols;
    std::vector<quint32> m_extras;
};

/// Refers to nothing before the strip, so that strips need not wait for each other.
Coder::Result compress(const std::vector<QRgb>& pixels, int width) {
    constexpr int longestCopy = 4096;
    constexpr int farthestCopy = 1'000'000;
    constexpr int hashBits = 15;
    constexpr QRgb cacheFactor = 0x1e35a7bd;
    const int count = int(pixels.size());
    const auto slotOf = [](QRgb color) { return int(color * cacheFactor >> (32 - cacheBits)); };
    std::vector<std::optional<QRgb>> cache(1 << cacheBits);
    std::vector<int> lastSeen(1 << hashBits);
    Coder coder(true);
    for (int at = 0; at < count;) {
        const auto lengthAt = [&](int distance) {
            const auto here = pixels.begin() + at;
            const auto end = here + std::min(longestCopy, count - at);
            return distance < 1 || distance > std::min(at, farthestCopy)
                       ? 0
                       : int(std::mismatch(here, end, here - distance).first - here);
        };
        QRgb hash = 0;
        for (int i = at; i < std::min(count, at + 4); ++i)
            hash = (hash + pixels[i]) * cacheFactor + (hash >> 15);
        const int far = at - std::exchange(lastSeen[hash >> (32 - hashBits)], at);
        auto [length, distance] =
            std::max(std::pair(lengthAt(1), 1), std::pair(lengthAt(width), width));
        // A far copy costs more bits, so it must be clearly longer.
        if (const int farLength = lengthAt(far); farLength > length + 4)
            std::tie(length, distance) = std::pair(farLength, far);

        if (length >= 3)
            coder.addCopy(length, distance, width);
        else if (length = 1; cache[slotOf(pixels[at])] == pixels[at])
            coder.addCached(slotOf(pixels[at]));
        else
            coder.addColor(pixels[at]);
        // A copy that is longer than its distance repeats itself.
        for (int i = at + length - std::min(length, std::max(1, distance)); i < at + length; ++i)
            cache[slotOf(pixels[i])] = pixels[i];
        at += length;
    }
    return coder.finish();
}

/// Flat art packs best as it is and shaded art as differences, so a few rows are tried each way.
Predictor bestPredictor(const QImage& image, int top, int bottom) {
    const int first = (top + bottom) / 2;
    std::pair best(std::numeric_limits<qint64>::max(), Predictor::Black);
    for (const Predictor predictor : {Predictor::Black, Predictor::Left, Predictor::Gradient}) {
        const auto residues = residuesOf(image, first, std::min(bottom, first + 3), predictor);
        best = std::min(best, {compress(residues, image.width()).data.size(), predictor});
    }
    return best.second;
}

/// A picture of blocks, in which all those of a strip have one value.
void putBlockValues(BitString& bits, int width, const std::vector<int>& values) {
    Coder coder(false);
    const int columns = divideUp(width, stripRows);
    for (const int value : values) {
        coder.addColor(QRgb(value) << 8);
        if (columns > 1)
            coder.addCopy(columns - 1, 1, columns);
    }
    const Coder::Result result = coder.finish();
    bits.put(blockBits - 2, 3);
    bits.put(0, 1); // No color cache.
    bits.put(result.codes);
    bits.put(result.data);
}

BitString headerOf(const QImage& image, const std::vector<int>& predictors) {
    constexpr int signature = 0x2f;
    constexpr int subtractsGreen = 0b101;
    constexpr int predicts = 0b001;
    BitString bits;
    bits.put(signature, 8);
    bits.put(image.width() - 1, 14);
    bits.put(image.height() - 1, 14);
    bits.put(image.hasAlphaChannel() ? 1 : 0, 4); // With version 0.
    bits.put(subtractsGreen, 3);
    bits.put(predicts, 3);
    putBlockValues(bits, image.width(), predictors);
    bits.put(0, 1); // No more transforms.
    bits.put(cacheBits << 1 | 1, 5);
    bits.put(1, 1); // Blocks choose their codes.
    std::vector<int> ownCodes(predictors.size());
    std::iota(ownCodes.begin(), ownCodes.end(), 0);
    putBlockValues(bits, image.width(), ownCodes);
    return bits;
}

} // namespace

QByteArray encodeWebpInStrips(const QImage& image, const Progress& progress) {
    std::vector<Coder::Result> strips(divideUp(image.height(), stripRows));
    std::vector<int> predictors(strips.size());
    parallelFor(
        int(strips.size()),
        [&](int i) {
            const int top = i * stripRows;
            const int bottom = std::min(image.height(), top + stripRows);
            const Predictor predictor = bestPredictor(image, top, bottom);
            predictors[i] = int(predictor);
            strips[i] = compress(residuesOf(image, top, bottom, predictor), image.width());
        },
        progress);

    BitString bits = headerOf(image, predictors);
    qint64 dataBits = 0;
    for (const Coder::Result& strip : strips) {
        bits.put(strip.codes);
        dataBits += strip.data.size();
    }
    bits.reserve(bits.size() + dataBits);
    for (Coder::Result& strip : strips)
        bits.put(std::exchange(strip.data, {}));

    const qint64 payload = (bits.size() / 32 + 1) * 4;
    QByteArray file = "RIFF";
    appendFields<quint32>(file, {payload + 12});
    file += "WEBPVP8L";
    appendFields<quint32>(file, {payload});
    bits.appendTo(file);
    return file;
}

} // namespace spritemask
