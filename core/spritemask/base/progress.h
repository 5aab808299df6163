#pragma once

#include <spritemask/base/result.h>

#include <atomic>
#include <memory>

namespace spritemask {

/// A thread-safe handle through which slow work reports and is canceled. Copies share one state.
/// The default handle ignores both.
class Progress {
public:
    static Progress tracked() {
        Progress progress;
        progress.m_state = std::make_shared<State>();
        return progress;
    }

    /// For one step of a larger job: it stops with the job but leaves the reporting to it.
    Progress silent() const {
        Progress progress = *this;
        progress.m_reports = false;
        return progress;
    }

    /// Called by the work. Throws once canceled.
    void report(qint64 done, qint64 total) const {
        if (!m_state)
            return;
        if (m_state->canceled)
            throw Error::canceled();
        if (m_reports && total > 0)
            m_state->percent = int(done * 100 / total);
    }

    int percent() const { return m_state ? m_state->percent.load() : 0; }
    void cancel() const {
        if (m_state)
            m_state->canceled = true;
    }

private:
    struct State {
        std::atomic<int> percent;
        std::atomic<bool> canceled;
    };
    std::shared_ptr<State> m_state;
    bool m_reports = true;
};

} // namespace spritemask
