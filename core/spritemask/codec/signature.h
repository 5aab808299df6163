#pragma once

#include <QByteArray>

// Each picture that SpriteMask writes carries a mark with a checksum of its content, so that a
// later run over the same folder can tell its own untouched outputs from the user's art.
namespace spritemask {

/// The last comment of a PNG, GIF or WebP. sign() fills in the digits.
constexpr QByteArrayView signatureText = "Written by SpriteMask 00000000";

/// BMP and icons have no comments. Their mark is a pair of resolutions that both round to 96 dpi,
/// and that no other writer uses.
void sign(QByteArray& file);
bool hasSignature(QByteArrayView file);

} // namespace spritemask
