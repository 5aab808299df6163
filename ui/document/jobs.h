#pragma once

#include <spritemask/base/progress.h>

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
        bool writesFiles = false;
    };

    Jobs();
    ~Jobs() override;

    /// Runs work(progress) on another thread, then done(Result) on this one. The result is a
    /// cancellation if that came at any time before it is delivered.
    template <typename Work, typename Done>
    Progress start(const QString& label, const Work& work, const Done& done) {
        return launch({label, Progress::tracked()}, work, done);
    }
    /// For work that must not be dropped along with the project.
    template <typename Work, typename Done>
    void startWriting(const QString& label, const Work& work, const Done& done) {
        launch({label, Progress::tracked(), true}, work, done);
    }

    bool isWriting() const { return std::ranges::any_of(m_jobs, &Job::writesFiles); }
    void cancelAllButWriting();
    bool isIdle() const { return m_jobs.empty(); }
    /// The oldest job that has a label.
    std::optional<Job> shown() const;
    void cancelShown();
    /// Blocks until no thread is at work.
    void finish();

signals:
    void changed();

private:
    template <typename Work, typename Done>
    Progress launch(const Job& started, const Work& work, const Done& done) {
        const auto job = m_jobs.insert(m_jobs.end(), started);
        m_pool.start([this, job, work, done, progress = started.progress] {
            const auto result = attempt([&] { return work(progress); });
            const auto deliver = [this, job, done, result] {
                const Result<> wanted =
                    job->writesFiles ? Result<>() : attempt([&] { job->progress.report(1, 1); });
                m_jobs.erase(job);
                emit changed();
                if (wanted)
                    done(result);
                else
                    done(wanted.error());
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
        emit changed();
        return started.progress;
    }

    QThreadPool m_pool;
    std::list<Job> m_jobs;
};

} // namespace spritemask::ui
