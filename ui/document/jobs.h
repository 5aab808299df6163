#pragma once

#include <spritemask/image/progress.h>

#include <QObject>
#include <QThreadPool>

#include <list>

namespace spritemask::ui {

/// The one owner of threads in the editor. Work gets values and returns values; it never touches
/// the document.
class Jobs : public QObject {
    Q_OBJECT
public:
    struct Job {
        /// Empty for housekeeping that the user need not see and cannot cancel.
        QString label;
        Progress progress;
    };

    Jobs();
    ~Jobs() override;

    /// Runs work(progress) on another thread, then done(Result) on this one.
    template <typename Work, typename Done>
    Progress start(const QString& label, Work work, Done done) {
        const auto job = m_jobs.insert(m_jobs.end(), {label, Progress::tracked()});
        m_pool.start([this, job, work, done, progress = job->progress] {
            const auto result = attempt([&] {
                if constexpr (std::is_void_v<decltype(work(progress))>) {
                    work(progress);
                    progress.report(1, 1);
                } else {
                    auto value = work(progress);
                    progress.report(1, 1);
                    return value;
                }
            });
            QMetaObject::invokeMethod(
                this,
                [this, job, done, result] {
                    m_jobs.erase(job);
                    emit changed();
                    done(result);
                },
                Qt::QueuedConnection);
        });
        emit changed();
        return job->progress;
    }

    bool isIdle() const { return m_jobs.empty(); }
    /// The oldest job that has a label.
    std::optional<Job> shown() const;
    void cancelShown();
    /// Blocks until no thread is at work.
    void finish();

signals:
    void changed();

private:
    QThreadPool m_pool;
    std::list<Job> m_jobs;
};

} // namespace spritemask::ui
