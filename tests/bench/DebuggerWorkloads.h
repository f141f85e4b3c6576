#pragma once

#include "tests/support/Sandbox.h"

#include <fmt/core.h>

namespace towtank::tests {

inline constexpr int customers = 100;
inline constexpr int transfers = 72'000;

/// A transfer takes fourteen steps, five of them contracts, and writes four values.
inline std::string longTest() {
    return fmt::format(R"(test run {{
  prefix {{
    Bank bank = new Bank();
    for (int i = 0; i < {0}; i++) {{ bank.open(new Customer(), 1).deposit(1000); }}
  }}
  for (int i = 0; i < {1}; i++) {{
    bank.transfer(bank.accounts.getAt(i % {0}), bank.accounts.getAt((i + 1) % {0}), 5);
  }}
}})",
                       customers, transfers);
}

inline constexpr auto largeTest = R"(test run {
  prefix {
    Bank bank = new Bank();
    for (int i = 0; i < 50000; i++) { bank.open(new Customer(), 1); }
  }
  bank.accounts.getAt(31415).balance = -1;
})";

/// The bank example, with this test for its own.
inline void writeBank(const Sandbox& files, const std::string& test) {
    files.copyFrom(sourcePath("resources/examples/bank"));
    files.write("tests.jal", test.c_str());
}

inline void report(std::string_view what, double figure, std::string_view unit, double target = 0) {
    fmt::print("{:<58}{:>10.1f} {:<6}{}\n", what, figure, unit,
               target > 0 ? fmt::format("target {}{}", target, figure > target ? "  MISSED" : "") : "");
}

} // namespace towtank::tests
