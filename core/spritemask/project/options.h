#pragma once

#include <spritemask/project/option.h>
#include <spritemask/project/project.h>

// The option tables, in the language of the moment.
namespace spritemask {

/// All but the keys, which depend on the picture.
QList<Option<Recipe>> recipeOptions();
QList<Option<Slicing>> slicingOptions();
QList<Option<Animation>> animationOptions();
QList<Option<Sizing>> sizingOptions();

struct TargetOption {
    /// Those that read it.
    QList<OutputKind> formats;
    Option<TargetOptions> option;
};

QList<TargetOption> targetOptionTable();
/// Those of one format, or of all.
QList<Option<TargetOptions>> targetOptions(std::optional<OutputKind> format = {});

/// "right", "below" or a path; empty for no mask.
QString maskText(const SourceFiles& files);
void setMask(SourceFiles& files, const QString& text);

} // namespace spritemask
