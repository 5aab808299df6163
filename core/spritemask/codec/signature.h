#pragma once

#include <QByteArrayView>

// Each picture that SpriteMask writes carries a mark, so that a later run over the same folder can
// tell its own outputs from the user's art.
namespace spritemask {

/// In PNG, GIF and WebP, a comment.
constexpr QByteArrayView signatureText = "Written by SpriteMask";
/// In BMP and icons, which have no comments, a resolution of 96 dpi that no other writer rounds to.
constexpr int signatureDotsPerMeter = 3781;

bool hasSignature(QByteArrayView file);

} // namespace spritemask
