#pragma once

#include <spritemask/sheet/parting.h>

namespace spritemask {

/// Each island of art together with its loose bits. The islands come largest first.
Pieces withLooseBits(Pieces islands, const Progress& progress);

struct Gathered {
    Pieces figures;
    /// Small marks in the corners.
    Pieces logos;
};

/// Joins heads, sparks and weapons to their figures, and drops what is too small for a figure and
/// too far from one. The pieces come largest first.
Gathered gathered(Pieces pieces, const Typical& typical, QSize sheet, const Progress& progress);

/// The specks of a dirty background. The islands come largest first.
Pieces specksAmong(const Pieces& islands);

} // namespace spritemask
