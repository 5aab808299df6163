#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/mask.h>

#include <QImage>

#include <vector>

// A grid is found one direction at a time. Private to find_grid.cpp.
namespace spritemask {

/// Cells at a steady pitch along one direction.
struct Axis {
    int start = 0;
    int size = 0;
    int pitch = 0;
    int count = 1;
    /// How likely this number of cells is; higher is likelier.
    double score = 0;
    /// How likely this pitch is among those that give the same cells, as a log-likelihood.
    double steadiness = 0;
};

/// The art as seen along one direction.
struct Profile {
    /// How many art pixels lie at each position.
    std::vector<int> art;
    /// How much of it would be torn by a cut just before each position.
    std::vector<int> joins;

    int length() const { return int(art.size()); }
};

/// Across the columns, and down the rows.
std::pair<Profile, Profile> profilesOf(const Mask& art, const QImage& pixels,
                                       const Progress& progress);

/// The likely divisions, with a single cell among them. The cells of each are as
/// tight as the art allows.
std::vector<Axis> likelyAxes(const Profile& profile);

} // namespace spritemask
