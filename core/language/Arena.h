#pragma once

#include <algorithm>
#include <array>
#include <memory_resource>
#include <span>
#include <string_view>

namespace towtank::language {

/// Owns the nodes of trees, which need no destructor, and frees them all at once.
class Arena {
public:
    template <typename T>
    [[nodiscard]] T* make(const T& value) {
        static_assert(std::is_trivially_destructible_v<T>);
        return new (memory_.allocate(sizeof(T), alignof(T))) T(value);
    }

    template <typename T>
    [[nodiscard]] std::span<const T> copy(std::span<const T> values) {
        if (values.empty()) {
            return {};
        }
        T* copied = static_cast<T*>(memory_.allocate(values.size_bytes(), alignof(T)));
        std::ranges::copy(values, copied);
        return {copied, values.size()};
    }

    [[nodiscard]] std::string_view copy(std::string_view text) { return {copy(std::span(text)).data(), text.size()}; }

    void clear() { memory_.release(); }

private:
    /// Enough for one command of a script, which then allocates nothing.
    std::array<std::byte, 8192> first_;
    std::pmr::monotonic_buffer_resource memory_{first_.data(), first_.size()};
};

} // namespace towtank::language
