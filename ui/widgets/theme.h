#pragma once

namespace spritemask::ui {

enum class Theme { System, Light, Dark };
Theme savedTheme();
void saveTheme(Theme theme);

/// Sets the application's style and palette.
void applyTheme(Theme theme);

} // namespace spritemask::ui
