#include <spritemask/codec/signature.h>

#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/decoders.h>

namespace spritemask {

bool hasSignature(QByteArrayView file) {
    if (file.startsWith("BM") || looksLikeIcon(file)) {
        const qsizetype resolution = (file.startsWith("BM") ? 14 : 22) + 24;
        return file.size() >= resolution + 4 &&
               ByteReader(file, resolution).u32() == signatureDotsPerMeter;
    }
    // The comment is the last thing before the end marker. Programs that re-save a file move it.
    constexpr qsizetype tailBytes = 48;
    return file.last(std::min(file.size(), tailBytes)).contains(signatureText);
}

} // namespace spritemask
