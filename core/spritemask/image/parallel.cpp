#include <spritemask/image/parallel.h>

#include <QSemaphore>
#include <QThreadPool>

#include <exception>

namespace spritemask {

void parallelFor(int count, const std::function<void(int)>& task, const Progress& progress) {
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count && !failed.test(); index = next++) {
                task(index);
                progress.report(++done, count);
            }
        } catch (...) {
            if (!failed.test_and_set())
                failure = std::current_exception();
        }
    };

    // Shared, because a helper may still be inside release() when this function returns.
    std::shared_ptr<QSemaphore> finished;
    int helpers = 0;
    if (count > 1) {
        finished = std::make_shared<QSemaphore>();
        QThreadPool* pool = QThreadPool::globalInstance();
        const int wanted = std::min(count, pool->maxThreadCount()) - 1;
        const auto help = [&drain, finished] {
            drain();
            finished->release();
        };
        while (helpers < wanted && pool->tryStart(help))
            ++helpers;
    }
    drain();
    if (helpers > 0)
        finished->acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

void parallelBands(QSize size, const std::function<void(int, int)>& task,
                   const Progress& progress) {
    constexpr int pixelsPerBand = 1 << 19;
    const int rows = std::max(1, pixelsPerBand / std::max(1, size.width()));
    parallelFor((size.height() + rows - 1) / rows,
                [&](int band) { task(band * rows, std::min(size.height(), (band + 1) * rows)); },
                progress);
}

} // namespace spritemask
