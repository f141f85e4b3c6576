#pragma once

#include "core/formats/xmi/document/Element.h"

#include <absl/container/flat_hash_map.h>

#include <deque>
#include <map>

namespace towtank::formats::xmi {

/// The elements of one XMI file.
class Document {
public:
    Document(source::FileId fileId, std::string_view fileText);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const source::FileId file;
    const std::string_view text;
    /// Read only because another file refers to it.
    bool isSibling = false;
    /// What the file says of the tool that wrote it.
    std::string tool;
    /// It is in the metamodel of UML 1.x.
    bool isUml1 = false;
    /// The files that its hrefs name, by what stands before the `#`.
    std::map<std::string_view, Document*> siblings;

    // For the import report.
    struct Unresolved {
        const Element* owner = nullptr;
        std::string_view feature;
        Link link;
    };
    std::vector<Unresolved> unresolved;
    absl::flat_hash_map<const Element*, std::string> reasons;

    /// Stands for the file, above its outermost element.
    [[nodiscard]] Element& root() { return elements_.front(); }
    [[nodiscard]] std::deque<Element>& elements() { return elements_; }
    [[nodiscard]] bool isFrom(std::string_view toolName) const { return tool.find(toolName) != std::string::npos; }

    Element& make(Element& parent);
    /// A copy that lasts as long as the document.
    [[nodiscard]] std::string_view keep(std::string content) { return texts_.emplace_back(std::move(content)); }
    /// Makes it known by its id. The model's own element wins over a copy in tool data.
    void enter(Element& element);
    /// Nothing is resolved after this.
    void forgetIds() { byId_ = decltype(byId_)(); }
    /// One that `resolve` knows, for an element of any file.
    [[nodiscard]] std::string_view addressOf(Element& element);

    /// By id or href; null if there is none. It looks in no file but its `siblings`.
    [[nodiscard]] Element* resolve(std::string_view address);
    void noteUnresolved(const Element& owner, std::string_view feature, const Link& link);

private:
    [[nodiscard]] Element* withId(std::string_view id);
    [[nodiscard]] Element* atPath(std::string_view path);

    std::deque<Element> elements_;
    std::deque<std::string> texts_;
    absl::flat_hash_map<std::string_view, Element*> byId_;
};

/// An href's file and fragment. Both are empty for a plain id.
[[nodiscard]] std::pair<std::string_view, std::string_view> splitHref(std::string_view address);

/// What follows the last of the `separators`, or all of it.
[[nodiscard]] inline std::string_view afterLast(std::string_view text, std::string_view separators) {
    return text.substr(text.find_last_of(separators) + 1);
}

/// The number that the text starts with; 0 if there is none.
[[nodiscard]] double leadingNumber(std::string_view text);

} // namespace towtank::formats::xmi
