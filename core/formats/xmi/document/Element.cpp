#include "core/formats/xmi/document/Element.h"

#include "core/formats/xmi/document/Document.h"
#include "core/source/Spelling.h"

#include <unordered_set>

namespace towtank::formats::xmi {
namespace {

Element* findAtAnyDepth(const Element& within, std::string_view feature) {
    Element* found = within.child(feature);
    for (auto next = within.children.begin(); found == nullptr && next != within.children.end(); ++next) {
        found = findAtAnyDepth(**next, feature);
    }
    return found;
}

void addLinksIn(std::string_view list, const Element& site, std::vector<Link>& found) {
    // Some tools put spaces in their ids.
    if (Element* whole = site.document->resolve(list)) {
        found.push_back({whole, list, &site});
        return;
    }
    for (list = source::trim(list); !list.empty();) {
        const std::string_view address = list.substr(0, list.find_first_of(" \t\r\n"));
        list = source::trim(list.substr(address.size()));
        // Eclipse may put the target's metaclass before an href.
        if (!address.starts_with("uml:")) {
            found.push_back({site.document->resolve(address), address, &site});
        }
    }
}

void gather(Element& element, std::vector<Element*>& found) {
    found.push_back(&element);
    if (element.isAny({"Profile", "Stereotype"})) {
        return;
    }
    for (Element* child : element.children) {
        if (!child->isToolData && child->address.empty()) {
            gather(*child, found);
        }
    }
}

} // namespace

source::Range Element::range() const {
    return {document->file, begin, end};
}

std::string Element::label() const {
    const bool showsOwner = parent != nullptr && !parent->name.empty() && !isPackage(*parent);
    return showsOwner ? std::string(parent->name).append(name.empty() ? "" : "::").append(name) : std::string(name);
}

const Value* Element::find(std::string_view wanted) const {
    const auto found = std::ranges::find(values, wanted, &Value::name);
    return found == values.end() ? nullptr : &*found;
}

std::string_view Element::value(std::string_view wanted) const {
    const Value* found = find(wanted);
    return found ? found->text : std::string_view();
}

bool Element::flag(std::string_view wanted, bool otherwise) const {
    const std::string_view text = source::trim(value(wanted));
    return text.empty() ? otherwise : text == "1" || source::equalIgnoringCase(text, "true");
}

bool Element::hasStereotype(std::string_view wanted) const {
    return std::ranges::any_of(values, [wanted](const Value& one) {
        return one.name == "keyword" && source::equalIgnoringCase(one.text, wanted);
    });
}

Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::feature);
    return found == children.end() ? nullptr : *found;
}

std::vector<Element*> Element::childrenAs(std::string_view wanted) const {
    std::vector<Element*> found;
    std::ranges::copy_if(children, std::back_inserter(found),
                         [wanted](const Element* each) { return each->feature == wanted; });
    return found;
}

std::vector<Element*> Element::childrenOf(Words kinds) const {
    std::vector<Element*> found;
    std::ranges::copy_if(children, std::back_inserter(found),
                         [kinds](const Element* each) { return each->isAny(kinds); });
    return found;
}

Element* Element::enclosing(Words kinds) const {
    Element* outer = parent;
    while (outer != nullptr && !outer->isAny(kinds)) {
        outer = outer->parent;
    }
    return outer;
}

Element* Element::extra(std::string_view wanted) const {
    for (const Element* each : children) {
        if (Element* found = each->isToolData ? findAtAnyDepth(*each, wanted) : nullptr) {
            return found;
        }
    }
    return nullptr;
}

std::vector<Link> Element::links(std::string_view wanted) const {
    std::vector<Link> found;
    for (const Value& each : values) {
        if (each.name == wanted) {
            addLinksIn(each.text, *this, found);
        }
    }
    for (Element* each : children) {
        if (each->feature == wanted) {
            found.push_back({each->address.empty() ? each : document->resolve(each->address), each->address, each});
        }
    }
    if (found.size() > 1) {
        std::unordered_set<const Element*> seen;
        std::erase_if(found, [&seen](const Link& link) { return link.target && !seen.insert(link.target).second; });
    }
    return found;
}

std::vector<Element*> Element::all(std::string_view wanted) const {
    std::vector<Element*> targets;
    for (const Link& link : links(wanted)) {
        if (link.target != nullptr) {
            targets.push_back(link.target);
        } else {
            document->noteUnresolved(*this, wanted, link);
        }
    }
    return targets;
}

Element* Element::one(std::string_view wanted) const {
    const std::vector<Element*> targets = all(wanted);
    return targets.empty() ? nullptr : targets.front();
}

void Element::ignore(std::string reason) const {
    isRead = false;
    document->reasons.insert_or_assign(this, std::move(reason));
}

void Element::set(std::string_view valueName, std::string_view text) {
    const Value made = {.text = text};
    copy(valueName, &made);
}

void Element::copy(std::string_view valueName, const Value* from) {
    if (from != nullptr) {
        const Value copied = {valueName, from->text, from->offset};
        std::erase_if(values, [valueName](const Value& each) { return each.name == valueName; });
        values.push_back(copied);
    }
}

void Element::rename(std::string_view from, std::string_view to) {
    for (Value& each : values) {
        each.name = each.name == from ? to : each.name;
    }
    for (Element* each : children) {
        each->feature = each->feature == from ? to : each->feature;
    }
}

Element& Element::add(std::string_view childFeature, std::string_view childKind, const Element& origin) {
    Element& added = document->make(*this);
    added.feature = childFeature;
    added.kind = childKind;
    added.begin = origin.begin;
    added.end = origin.end;
    added.line = origin.line;
    return added;
}

void Element::refer(std::string_view childFeature, Element& target) {
    add(childFeature, target.kind, *this).address = document->addressOf(target);
}

void Element::moveTo(Element& newParent, std::string_view newFeature) {
    for (const Element* outer = &newParent; outer != nullptr; outer = outer->parent) {
        if (outer == this) {
            return;
        }
    }
    std::erase(parent->children, this);
    parent = &newParent;
    feature = newFeature;
    newParent.children.push_back(this);
}

bool isPackage(const Element& element) {
    return element.isAny({"Package", "Model"});
}

std::vector<Element*> definedIn(Element& root) {
    std::vector<Element*> found;
    gather(root, found);
    return found;
}

} // namespace towtank::formats::xmi
