#include "core/formats/xmi/document/Document.h"

#include <charconv>
#include <cmath>

namespace towtank::formats::xmi {

Document::Document(source::FileId fileId, std::string_view fileText) : file(fileId), text(fileText) {
    elements_.emplace_back().document = this;
}

Element& Document::make(Element& parent) {
    Element& made = elements_.emplace_back();
    made.document = this;
    made.parent = &parent;
    made.isToolData = parent.isToolData;
    parent.children.push_back(&made);
    return made;
}

void Document::enter(Element& element) {
    Element*& known = byId_[element.id];
    if (known == nullptr || (known->isToolData && !element.isToolData)) {
        known = &element;
    }
}

std::string_view Document::addressOf(Element& element) {
    // No id in XML can hold this character.
    const std::string_view address = keep("\1" + std::to_string(byId_.size()));
    byId_[address] = &element;
    return address;
}

Element* Document::resolve(std::string_view address) {
    if (Element* own = withId(address)) {
        return own;
    }
    const auto [path, fragment] = splitHref(address);
    // Rational adds the target's name after a question mark.
    const std::string_view id = fragment.substr(0, fragment.find('?'));
    const auto sibling = siblings.find(path);
    if (sibling != siblings.end() && sibling->second != nullptr) {
        return sibling->second->withId(id);
    }
    // MagicDraw keeps copies of what it uses from other files.
    Element* copy = path.empty() || !id.starts_with('/') ? withId(id) : nullptr;
    return copy != nullptr && (path.empty() || copy->isToolData) ? copy : nullptr;
}

Element* Document::withId(std::string_view id) {
    const auto found = byId_.find(id);
    return found != byId_.end() ? found->second : id.starts_with("//") ? atPath(id.substr(2)) : nullptr;
}

/// Eclipse's form for a file without ids: `Shop/Order` or `@packagedElement.0/@ownedAttribute.2`.
Element* Document::atPath(std::string_view path) {
    Element* at = root().children.empty() ? nullptr : root().children.front();
    if (at != nullptr && at->is("XMI") && !at->children.empty()) {
        at = at->children.front();
    }
    while (at != nullptr && !path.empty()) {
        const std::string_view step = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(path.size(), step.size() + 1));
        if (step.starts_with('@')) {
            const std::vector<Element*> listed = at->childrenAs(step.substr(1, step.find('.') - 1));
            const double index = leadingNumber(afterLast(step, "."));
            at = index >= 0 && index < static_cast<double>(listed.size()) ? listed[static_cast<std::size_t>(index)]
                                                                          : nullptr;
        } else {
            const auto named = std::ranges::find(at->children, step, &Element::name);
            at = named == at->children.end() ? nullptr : *named;
        }
    }
    return at;
}

void Document::noteUnresolved(const Element& owner, std::string_view feature, const Link& link) {
    unresolved.push_back({&owner, feature, link});
}

std::pair<std::string_view, std::string_view> splitHref(std::string_view address) {
    // XMI 1 has a bar where XMI 2 has a hash.
    const std::size_t mark = address.find_first_of("#|");
    if (mark == std::string_view::npos) {
        return {};
    }
    return {address.substr(0, mark), address.substr(mark + 1)};
}

double leadingNumber(std::string_view text) {
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::isfinite(number) ? number : 0;
}

} // namespace towtank::formats::xmi
