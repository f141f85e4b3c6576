#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace towtank::store {

/// Why the store cannot be used, in words for the user.
class StoreError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An SQLite connection. Values reach it only as bound parameters, and every failure is a `StoreError`.
class Database {
public:
    using Parameter = std::variant<std::int64_t, double, std::string_view>;
    using Parameters = std::initializer_list<Parameter>;

    class Statement {
    public:
        /// Starts it afresh with these values.
        Statement& bind(Parameters values);
        /// False when there is no further row.
        bool next();
        /// Runs an `INSERT`, and returns the new row's id.
        std::int64_t insert(Parameters values);

        [[nodiscard]] std::int64_t integer(int column) const;
        [[nodiscard]] double real(int column) const;
        [[nodiscard]] std::string text(int column) const;

    private:
        friend class Database;
        explicit Statement(sqlite3_stmt* prepared);

        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> prepared_;
    };

    /// A transaction that is still open when it closes is rolled back.
    Database(const std::filesystem::path& file, bool mayCreate);

    void execute(const std::string& statements);
    [[nodiscard]] Statement prepare(std::string_view statement);
    [[nodiscard]] std::int64_t queryInteger(std::string_view query);

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace towtank::store
