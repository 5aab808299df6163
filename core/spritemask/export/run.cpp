#include <spritemask/export/run.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/series.h>
#include <spritemask/export/steps.h>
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

ExportReport runStep(const ExportStep& step, const QList<Artwork>& chosen,
                     const Progress& progress) {
    const Encoded encoded = encodeStep(step, chosen, progress);
    QList<OutputFile> files;
    for (qsizetype i = 0; i < encoded.files.size(); ++i)
        files << OutputFile{
            step.paths[i], marked({step.paths[i], encoded.files[i]}, markFor(step, step.paths[i]))};
    for (const OutputFile& page : encoded.pages)
        files << OutputFile{page.path, marked(page, pageMarkFor(step, page.path))};
    writeFiles(files).check();
    ExportReport report;
    for (const OutputFile& file : std::as_const(files))
        report.written << file.path;
    for (const QString& note : encoded.notes)
        report.notes << displayPath(step.paths.first()) + ": " + note;
    return report;
}

/// The steps of a large picture use all cores each, and side by side would only add memory. Those
/// of single frames are small, and come in runs that take from the same art.
std::vector<Result<ExportReport>> runSteps(const QList<ExportStep>& steps, TaskArt& art,
                                           const Progress& progress) {
    std::vector<Result<ExportReport>> results(steps.size());
    const Progress stepProgress = steps.size() == 1 ? progress : progress.silent();
    for (int first = 0, count = 0; first < steps.size(); first += count) {
        progress.report(first, steps.size());
        const ExportStep& lead = steps[first];
        count = int(std::find_if(steps.begin() + first + 1, steps.end(),
                                 [&](const ExportStep& step) {
                                     return !lead.frame || !step.frame || step.kind != lead.kind ||
                                            step.options != lead.options;
                                 }) -
                    steps.begin()) -
                first;
        const auto chosen = attempt([&] { return art.chosenBy(lead); });
        parallelFor(
            count,
            [&](int i) {
                results[first + i] =
                    attempt([&] { return runStep(steps[first + i], *chosen, stepProgress); });
            },
            count == 1 ? progress.silent() : progress);
    }
    return results;
}

Outcome runTask(const ExportPlan& plan, const ExportTask& task, Admission& admission,
                const Progress& progress) {
    admission.enter();
    const auto leave = qScopeGuard([&] { admission.leave(); });
    std::vector<Result<Subject>> loaded(task.jobs.size());
    parallelFor(
        int(loaded.size()),
        [&](int i) {
            loaded[i] = attempt([&] { return loadForTask(plan, task, i, progress.silent()); });
        },
        progress.silent());

    Outcome outcome;
    std::vector<Subject> subjects;
    for (const auto& subject : loaded) {
        if (subject) {
            admission.note(areaOf(subject->extents.value(0, subject->cutOut.rect()).size()));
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

    TaskArt art(std::move(subjects), progress.silent());
    for (const Result<ExportReport>& result : runSteps(task.steps, art, progress)) {
        if (result) {
            outcome.report.written << result->written;
            outcome.report.notes << result->notes;
        } else {
            outcome.report.errors << result.error().message;
            outcome.failedJobs = task.jobs;
        }
    }
    outcome.report.notes << art.notes();
    return outcome;
}

} // namespace

Result<ExportReport> runExport(const ExportPlan& plan, const Progress& progress) {
    return attempt([&] {
        if (!plan.isForced && !plan.foreignFiles.isEmpty())
            refuse(Text::tr("SpriteMask did not write these files, or they were edited since: %1"),
                   displayPath(plan.foreignFiles.join(", ")));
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
        QList<const ExportStep*> done;
        for (qsizetype i = 0; i < plan.tasks.size(); ++i)
            for (const ExportStep& step : plan.tasks[i].steps)
                if (outcomes[i].failedJobs.isEmpty())
                    done << &step;
        report.removed = removeLeftovers(done, report.written + plan.paths() + plan.sources);
        report.errors.removeDuplicates();
        report.notes.removeDuplicates();
        report.failedJobs = int(failed.size());
        return report;
    });
}

} // namespace spritemask
