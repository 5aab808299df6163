#pragma once

#include <spritemask/base/progress.h>

#include <QSize>

#include <functional>

namespace spritemask {

/// Runs task(0)…task(count - 1) on the calling thread and on whichever cores are idle, so calls
/// may nest. The first exception stops the rest and is rethrown here.
void parallelFor(int count, const std::function<void(int)>& task, const Progress& progress = {});

/// Splits a picture into bands of rows [top, bottom). A small picture is one band, run inline.
/// The split depends on the size alone, never on the number of cores.
void parallelBands(QSize size, const std::function<void(int top, int bottom)>& task,
                   const Progress& progress = {});

template <typename Task>
void parallelRows(QSize size, const Task& task, const Progress& progress = {}) {
    parallelBands(
        size,
        [&](int top, int bottom) {
            for (int y = top; y < bottom; ++y)
                task(y);
        },
        progress);
}

} // namespace spritemask
