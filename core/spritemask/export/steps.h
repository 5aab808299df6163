#pragma once

#include <spritemask/export/formats.h>
#include <spritemask/export/plan.h>

#include <map>

// From a target to its steps, and from a step to its bytes.
namespace spritemask {

/// Whether its paths cannot be known without its frames and animations.
bool needsOutline(const Target& target);

/// The steps that write a target's files for some jobs that go together. Jobs that lack an outline
/// that is needed have failed to load, and get none.
QList<ExportStep> stepsOf(const Target& target, const QList<const ExportJob*>& jobs);

/// A task's subjects, finished for each kind of format when it first asks.
class TaskArt {
public:
    TaskArt(std::vector<Subject> subjects, Progress progress)
        : m_subjects(std::move(subjects)), m_progress(std::move(progress)) {}

    /// What a step's format takes from. Not for several threads at once.
    QList<Artwork> chosenBy(const ExportStep& step);
    /// What finishing had to say.
    QStringList notes() const;

private:
    std::vector<Subject> m_subjects;
    Progress m_progress;
    std::map<Numbered, QList<Artwork>> m_finished;
};

/// Loads one of a task's jobs, by its place in the task.
Subject loadForTask(const ExportPlan& plan, const ExportTask& task, int index,
                    const Progress& progress);
/// Throws an Error that starts with the step's path.
Encoded encodeStep(const ExportStep& step, const QList<Artwork>& chosen, const Progress& progress);
/// Loads a task's subjects and encodes one of its steps, without writing anything.
Encoded encodeAlone(const ExportPlan& plan, const ExportTask& task, const ExportStep& step,
                    const Progress& progress);

} // namespace spritemask
