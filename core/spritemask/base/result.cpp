#include <spritemask/base/result.h>

#include <spritemask/base/text.h>

#include <new>

namespace spritemask {

Error Error::current() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Text::tr("there is not enough memory"));
    } catch (const std::exception& other) {
        return Error(filled(Text::tr("an unexpected error: %1"), QString::fromUtf8(other.what())));
    } catch (...) {
        return Error(filled(Text::tr("an unexpected error: %1"), QString("?")));
    }
}

Error Error::canceled() {
    return Error(Text::tr("canceled"), Kind::Canceled);
}

} // namespace spritemask
