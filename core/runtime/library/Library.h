#pragma once

#include "core/bytecode/Builtin.h"
#include "core/runtime/Value.h"

#include <span>
#include <string_view>

namespace towtank::runtime {

class Store;

/// The arguments of a library function. They are its own, so it may change a collection in place.
class Arguments {
public:
    Arguments(std::span<Value> values, const Store& store) : values_(values), store_(store) {}

    [[nodiscard]] Value& operator[](std::size_t i) const { return values_[i]; }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] std::int64_t integer(std::size_t i) const { return values_[i].asInteger(); }
    [[nodiscard]] double real(std::size_t i) const { return values_[i].asReal(); }
    [[nodiscard]] const Store& store() const { return store_; }

private:
    std::span<Value> values_;
    const Store& store_;
};

struct LibraryFunction {
    bytecode::Builtin name = bytecode::Builtin::End;
    /// A letter for each argument, which is checked before the call: (i)nteger, (n)umber, (s)tring, (c)ollection,
    /// a collection that (g)rows in place if it can, (d)efined, (v)alid or (a)nything. A capital says that the work
    /// grows with that argument's size.
    std::string_view signature;
    Value (*run)(const Arguments&) = nullptr;
};

[[nodiscard]] std::span<const LibraryFunction> numberFunctions();
[[nodiscard]] std::span<const LibraryFunction> oclStringFunctions();
[[nodiscard]] std::span<const LibraryFunction> javaStringFunctions();
[[nodiscard]] std::span<const LibraryFunction> collectionFunctions();

/// Adds the work done to `steps`.
[[nodiscard]] Value callLibrary(bytecode::Builtin name, const Arguments& arguments, std::int64_t& steps);

} // namespace towtank::runtime
