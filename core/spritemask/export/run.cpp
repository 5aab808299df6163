#include <spritemask/export/run.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/files.h>
#include <spritemask/image/pixels.h>

#include <QScopeGuard>

#include <condition_variable>
#include <mutex>

namespace spritemask {
namespace {

/// Lets as many tasks run at once as would fit a memory budget if all were like the largest so far.
class Admission {
public:
    void enter() {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] {
            return m_running == 0 || (m_largest > 0 && (m_running + 1) * m_largest <= budgetPixels);
        });
        ++m_running;
    }
    void note(qint64 pixels) {
        change([&] { m_largest = std::max(m_largest, pixels); });
    }
    void leave() {
        change([&] { --m_running; });
    }

private:
    template <typename Change>
    void change(const Change& apply) {
        const std::scoped_lock lock(m_mutex);
        apply();
        m_changed.notify_all();
    }

    static constexpr qint64 budgetPixels = 100'000'000;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    qint64 m_largest = 0;
    int m_running = 0;
};

struct Outcome {
    ExportReport report;
    QList<int> failedJobs;
};

void runStep(const ExportStep& step, std::span<const Subject> subjects,
             const ExportSettings& settings, const Progress& progress) {
    std::optional<Subject> part;
    if (step.frame) {
        part = subjects.front().onlyFrame(*step.frame);
    } else if (step.animation) {
        part = subjects.front();
        part->animations = subjects.front().animations.mid(*step.animation, 1);
    }
    const EncodeRequest request{part ? std::span<const Subject>(&*part, 1) : subjects, settings,
                                step.paths, progress};
    const QList<FileContent> files = *attempt([&] { return formatOf(step.kind).encode(request); },
                                              displayPath(step.paths.first()));
    for (qsizetype i = 0; i < files.size(); ++i)
        writeFile(step.paths[i], files[i]).check();
}

Outcome runTask(const ExportPlan& plan, const ExportTask& task, Admission& admission,
                const Progress& progress) {
    admission.enter();
    const auto leave = qScopeGuard([&] { admission.leave(); });
    std::vector<Result<Subject>> loaded(task.jobs.size());
    parallelFor(
        int(loaded.size()),
        [&](int i) {
            loaded[i] = attempt([&] { return plan.jobs[task.jobs[i]].load(progress.silent()); });
        },
        progress.silent());

    Outcome outcome;
    std::vector<Subject> subjects;
    for (const auto& subject : loaded) {
        if (subject) {
            admission.note(areaOf(subject->cutOut.size()));
            outcome.report.notes << subject->notes;
            subjects.push_back(*subject);
        } else {
            outcome.report.errors << subject.error().message;
            outcome.failedJobs = task.jobs;
        }
    }
    // An atlas or a tileset that lacks a sprite must not replace a whole one.
    if (subjects.size() < loaded.size())
        return outcome;

    // The steps of a large picture use all cores each, and side by side would only add memory.
    const ExportSettings& settings = plan.jobs[task.jobs.first()].settings;
    std::vector<Result<>> results(task.steps.size());
    const Progress stepProgress = results.size() == 1 ? progress : progress.silent();
    const auto run = [&](int i) {
        results[i] = attempt([&] { runStep(task.steps[i], subjects, settings, stepProgress); });
    };
    for (int i = 0; i < task.steps.size(); ++i) {
        progress.report(i, task.steps.size());
        if (!task.steps[i].frame)
            run(i);
    }
    if (std::ranges::any_of(task.steps,
                            [](const ExportStep& step) { return step.frame.has_value(); })) {
        parallelFor(
            int(results.size()),
            [&](int i) {
                if (task.steps[i].frame)
                    run(i);
            },
            progress);
    }

    for (int i = 0; i < task.steps.size(); ++i) {
        if (results[i]) {
            outcome.report.written << task.steps[i].paths;
        } else {
            outcome.report.errors << results[i].error().message;
            outcome.failedJobs = task.jobs;
        }
    }
    return outcome;
}

} // namespace

Result<ExportReport> runExport(const ExportPlan& plan, const Progress& progress) {
    return attempt([&] {
        Admission admission;
        std::vector<Outcome> outcomes(plan.tasks.size());
        const Progress taskProgress = outcomes.size() == 1 ? progress : progress.silent();
        parallelFor(
            int(outcomes.size()),
            [&](int i) { outcomes[i] = runTask(plan, plan.tasks[i], admission, taskProgress); },
            progress);

        ExportReport report;
        QSet<int> failed;
        for (const Outcome& outcome : outcomes) {
            report.written << outcome.report.written;
            report.errors << outcome.report.errors;
            report.notes << outcome.report.notes;
            for (const int job : outcome.failedJobs)
                failed << job;
        }
        report.errors.removeDuplicates();
        report.notes.removeDuplicates();
        report.failedJobs = int(failed.size());
        return report;
    });
}

} // namespace spritemask
