#include <spritemask/base/parallel.h>

#include <QThreadPool>

#include <exception>
#include <thread>

namespace spritemask {

namespace {

/// Shared with the helpers, as one may wake only after the loop is over. It then finds no index
/// left, and so touches nothing of the caller's.
class Loop {
public:
    Loop(int count, const std::function<void(int)>& task, const Progress& progress)
        : m_count(count), m_task(task), m_progress(progress) {}

    void drain() {
        for (int index = m_next++; index < m_count; index = m_next++) {
            try {
                if (!m_failed.test()) {
                    m_task(index);
                    m_progress.report(m_done + 1, m_count);
                }
            } catch (...) {
                if (!m_failed.test_and_set())
                    m_failure = std::current_exception();
            }
            if (++m_done == m_count)
                m_done.notify_one();
        }
    }

    void finish() {
        // The last task is often microseconds from done, and falling asleep takes longer than that.
        constexpr int spins = 400;
        for (int spin = 0, done = 0; (done = m_done) < m_count; ++spin) {
            if (spin < spins)
                std::this_thread::yield();
            else
                m_done.wait(done);
        }
        if (m_failure)
            std::rethrow_exception(std::exchange(m_failure, {}));
    }

private:
    int m_count;
    const std::function<void(int)>& m_task;
    const Progress& m_progress;
    std::atomic<int> m_next = 0;
    std::atomic<int> m_done = 0;
    std::atomic_flag m_failed;
    std::exception_ptr m_failure;
};

} // namespace

void parallelFor(int count, const std::function<void(int)>& task, const Progress& progress) {
    if (count == 1) {
        task(0);
        return progress.report(1, 1);
    }
    const auto loop = std::make_shared<Loop>(count, task, progress);
    QThreadPool* pool = QThreadPool::globalInstance();
    for (int helpers = 1; helpers < std::min(count, pool->maxThreadCount()); ++helpers)
        pool->start([loop] { loop->drain(); });
    loop->drain();
    loop->finish();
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
