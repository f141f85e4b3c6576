#pragma once

#include <span>
#include <string>

namespace towtank::tests {

inline constexpr const char* shopModel =
    "model M class Shop end class Item attributes code : Integer kind : Integer price : Real end "
    "association Sells between Shop[1] role shop Item[*] role items end";

/// Rules about all of a shop's items, written in the ways that people write them. They hold while codes differ.
[[nodiscard]] std::span<const char* const> globalRules();

/// SOIL that adds the item `i`, or makes the shop with `size` items.
[[nodiscard]] std::string addItem(const std::string& code);
[[nodiscard]] std::string stockShop(int size);

} // namespace towtank::tests
