#include "core/store/Database.h"

#include <sqlite3.h>

namespace towtank::store {
namespace {

int expectSuccess(sqlite3* connection, int status) {
    if (status == SQLITE_NOTADB || status == SQLITE_CORRUPT) {
        throw StoreError("it is damaged or not a store of runs; move it away, and a new one will be started");
    }
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
        throw StoreError(sqlite3_errmsg(connection));
    }
    return status;
}

} // namespace

Database::Database(const std::filesystem::path& file, bool mayCreate) : connection_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    // An absolute path cannot be mistaken for a URI or for ":memory:".
    const int status = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | (mayCreate ? SQLITE_OPEN_CREATE : 0), nullptr);
    connection_.reset(opened);
    expectSuccess(opened, status);
    constexpr int millisecondsToWaitForOtherWriters = 10'000;
    sqlite3_busy_timeout(opened, millisecondsToWaitForOtherWriters);
}

void Database::execute(const std::string& statements) {
    expectSuccess(connection_.get(), sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

Database::Statement Database::prepare(std::string_view statement) {
    sqlite3_stmt* prepared = nullptr;
    expectSuccess(connection_.get(), sqlite3_prepare_v2(connection_.get(), statement.data(),
                                                        static_cast<int>(statement.size()), &prepared, nullptr));
    return Statement(prepared);
}

std::int64_t Database::queryInteger(std::string_view query) {
    Statement statement = prepare(query);
    return statement.next() ? statement.integer(0) : 0;
}

Database::Statement::Statement(sqlite3_stmt* prepared) : prepared_(prepared, sqlite3_finalize) {}

Database::Statement& Database::Statement::bind(Parameters values) {
    sqlite3_stmt* prepared = prepared_.get();
    sqlite3_reset(prepared);
    int index = 0;
    for (const Parameter& value : values) {
        const auto* text = std::get_if<std::string_view>(&value);
        ++index;
        expectSuccess(sqlite3_db_handle(prepared),
                      text ? sqlite3_bind_text64(prepared, index, text->empty() ? "" : text->data(), text->size(),
                                                 SQLITE_TRANSIENT, SQLITE_UTF8)
                      : std::holds_alternative<double>(value)
                          ? sqlite3_bind_double(prepared, index, std::get<double>(value))
                          : sqlite3_bind_int64(prepared, index, std::get<std::int64_t>(value)));
    }
    return *this;
}

bool Database::Statement::next() {
    return expectSuccess(sqlite3_db_handle(prepared_.get()), sqlite3_step(prepared_.get())) == SQLITE_ROW;
}

std::int64_t Database::Statement::insert(Parameters values) {
    bind(values).next();
    return sqlite3_last_insert_rowid(sqlite3_db_handle(prepared_.get()));
}

std::int64_t Database::Statement::integer(int column) const {
    return sqlite3_column_int64(prepared_.get(), column);
}

double Database::Statement::real(int column) const {
    return sqlite3_column_double(prepared_.get(), column);
}

std::string Database::Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared_.get(), column));
    return {bytes, bytes + sqlite3_column_bytes(prepared_.get(), column)};
}

} // namespace towtank::store
