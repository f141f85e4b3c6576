#pragma once

#include <list>
#include <string>
#include <vector>

namespace towtank::formats::xmi {

/// An XML element that is being put together. Its children keep their addresses.
struct Node {
    std::string tag;
    std::string id;
    std::vector<std::pair<std::string_view, std::string>> attributes;
    std::string text;
    std::list<Node> children;

    /// A child of a UML metaclass. Without an id of its own it gets one from its place.
    Node& add(std::string_view feature, std::string_view kind, std::string_view name = {}, std::string childId = {});
    Node& addPlain(std::string_view feature, std::string_view content = {});

    /// An empty value is left out, here and below.
    Node& set(std::string_view name, std::string_view value);
    Node& setIf(bool condition, std::string_view name, std::string_view value = "true");
    /// Adds to an attribute that lists ids.
    Node& list(std::string_view name, const std::string& value);

    /// Our own extension of it.
    Node& extension();
    /// A value that UML has no place for.
    Node& detail(std::string_view name, std::string_view value);
};

struct Serialised {
    std::string text;
    /// False if it had characters that XML cannot hold, which are left out.
    bool isWhole = true;
};

[[nodiscard]] Serialised serialise(const Node& root);

} // namespace towtank::formats::xmi
