#pragma once

#include <QLocale>

namespace spritemask {

/// Makes the application's messages, and Qt's own, speak the locale's language if there is a
/// translation for it among the program's resources. Otherwise they stay in English.
void useLanguageOf(const QLocale& locale);

} // namespace spritemask
