#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace linkdesk {

/// A failure, as one sentence for a person.
struct Error
{
    QString message;
};

/// The value of a Result that has nothing to return.
struct Done
{
};

/// A value, or the reason why there is none.
template <typename T = Done, typename E = Error>
class [[nodiscard]] Result
{
public:
    Result(T value)
        : m_state(std::in_place_index<0>, std::move(value))
    {}
    Result(E error)
        : m_state(std::in_place_index<1>, std::move(error))
    {}

    explicit operator bool() const { return m_state.index() == 0; }

    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const E &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, E> m_state;
};

} // namespace linkdesk
