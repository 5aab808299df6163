#include <ui/document/jobs.h>

namespace spritemask::ui {

Jobs::Jobs() {
    // More than the cores, so that a quick job never waits in line behind slow ones.
    constexpr int threads = 8;
    m_pool.setMaxThreadCount(threads);
}

Jobs::~Jobs() {
    cancelShown();
    finish();
}

std::optional<Jobs::Job> Jobs::shown() const {
    const auto job =
        std::ranges::find_if(m_jobs, [](const Job& each) { return !each.label.isEmpty(); });
    return job == m_jobs.end() ? std::nullopt : std::optional(*job);
}

void Jobs::cancelShown() {
    for (const Job& job : m_jobs)
        if (!job.label.isEmpty())
            job.progress.cancel();
}

void Jobs::cancelAllButWriting() {
    for (const Job& job : m_jobs)
        if (!job.writesFiles)
            job.progress.cancel();
}

void Jobs::finish() {
    m_pool.waitForDone();
}

} // namespace spritemask::ui
