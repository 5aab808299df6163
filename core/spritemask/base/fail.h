#pragma once

#include <spritemask/base/result.h>
#include <spritemask/base/text.h>

namespace spritemask {

template <typename... Values>
[[noreturn]] void fail(const QString& pattern, const Values&... values) {
    throw Error{filled(pattern, values...)};
}

template <typename... Values>
[[noreturn]] void refuse(const QString& pattern, const Values&... values) {
    throw Error{filled(pattern, values...), Error::Kind::Refused};
}

} // namespace spritemask
