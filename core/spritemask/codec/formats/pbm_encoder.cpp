#include <spritemask/codec/encode.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

Mask::Word withBytesMirrored(Mask::Word bits) {
    bits = (bits & 0xf0f0f0f0f0f0f0f0) >> 4 | (bits & 0x0f0f0f0f0f0f0f0f) << 4;
    bits = (bits & 0xcccccccccccccccc) >> 2 | (bits & 0x3333333333333333) << 2;
    return (bits & 0xaaaaaaaaaaaaaaaa) >> 1 | (bits & 0x5555555555555555) << 1;
}

} // namespace

QByteArray packRows(const Mask& mask, BitOrder order) {
    const qsizetype rowBytes = divideUp(mask.width(), 8);
    // Each row is written in whole words, and the next row overwrites the excess.
    QByteArray bytes = newBytes(rowBytes * mask.height() + qsizetype(sizeof(Mask::Word)));
    uchar* const start = writableBytes(bytes);
    for (int y = 0; y < mask.height(); ++y) {
        for (qsizetype i = 0; i < mask.wordsPerRow(); ++i) {
            const Mask::Word bits = mask.row(y)[i];
            qToLittleEndian(order == BitOrder::HighestFirst ? withBytesMirrored(bits) : bits,
                            start + y * rowBytes + i * 8);
        }
    }
    bytes.truncate(rowBytes * mask.height());
    return bytes;
}

QByteArray encodePbm(const Mask& mask) {
    return filled("P4\n%1 %2\n", mask.width(), mask.height()).toLatin1() +
           packRows(mask, BitOrder::HighestFirst);
}

} // namespace spritemask
