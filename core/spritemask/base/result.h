#pragma once

#include <QString>

#include <stdexcept>
#include <type_traits>
#include <variant>

namespace spritemask {

/// A failure, worded for the user. Thrown inside the core; callers meet it in a Result.
struct Error : std::runtime_error {
    /// Refused means that the input is unknown or past a limit, whatever the rest of it holds.
    enum class Kind { Failed, Refused, Canceled };

    explicit Error(const QString& message = {}, Kind kind = Kind::Failed)
        : std::runtime_error(message.toStdString()), message(message), kind(kind) {}

    /// The exception that is being handled, whatever its type.
    static Error current();
    static Error canceled();

    QString message;
    Kind kind;

    Error about(const QString& subject) const { return Error(subject + ": " + message, kind); }
};

/// A value or the Error that prevented it. Taking the value of a failure throws that Error.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value = {}) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    const Error& error() const { return std::get<Error>(m_state); }
    void check() const {
        if (!*this)
            throw Error(error());
    }

    const T& operator*() const& {
        check();
        return std::get<0>(m_state);
    }
    T& operator*() & {
        check();
        return std::get<0>(m_state);
    }
    T operator*() && { return std::move(**this); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }

private:
    std::variant<T, Error> m_state;
};

/// Runs work that may throw anything. A failure's message starts with the subject, if given.
template <typename Work>
auto attempt(const Work& work, const QString& subject = {}) {
    using Value = std::invoke_result_t<Work>;
    using Outcome = Result<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Outcome();
        } else {
            return Outcome(work());
        }
    } catch (...) {
        const Error error = Error::current();
        return Outcome(subject.isEmpty() ? error : error.about(subject));
    }
}

} // namespace spritemask
