#pragma once

#include "core/source/Range.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace towtank::formats::xmi {

class Document;
struct Element;

using Words = std::initializer_list<std::string_view>;

[[nodiscard]] inline bool isAnyOf(std::string_view word, Words words) {
    return std::ranges::find(words, word) != words.end();
}

/// An XML attribute, or a child that holds only text: XMI allows either for any value. A name may repeat.
struct Value {
    std::string_view name;
    std::string_view text;
    /// Where the text starts in the file, still escaped; 0 for one that a dialect made up.
    std::uint32_t offset = 0;
};

/// A reference as written, and what it leads to.
struct Link {
    /// Null if it leads nowhere.
    Element* target = nullptr;
    /// The id or the href.
    std::string_view address;
    /// The child that holds it, or else the referring element.
    const Element* site = nullptr;
};

/// The kind of extensions, annotations, headers and diagrams.
inline constexpr std::string_view toolData = "ToolData";

/// One element of an XMI file, the same for XMI 1 and 2 however the tool spells it.
struct Element {
    /// What it is to its parent, such as `ownedAttribute`.
    std::string_view feature;
    /// Its metaclass without a prefix, such as `Property`.
    std::string_view kind;
    std::string_view id;
    std::string_view name;
    /// If it only refers to another, that one's id or href.
    std::string_view address;
    std::vector<Value> values;
    std::vector<Element*> children;
    Element* parent = nullptr;
    Document* document = nullptr;
    /// Of its tag's name.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    int line = 0;
    /// It is `toolData`, or lies inside some.
    bool isToolData = false;
    /// It is in the model. The import report lists what is not.
    mutable bool isRead = false;

    [[nodiscard]] bool is(std::string_view wanted) const { return kind == wanted && address.empty(); }
    [[nodiscard]] bool isAny(Words kinds) const { return address.empty() && isAnyOf(kind, kinds); }
    [[nodiscard]] source::Range range() const;
    /// With its owner's name, unless that is a package: `Parcel::price`.
    [[nodiscard]] std::string label() const;

    [[nodiscard]] const Value* find(std::string_view wanted) const;
    [[nodiscard]] std::string_view value(std::string_view wanted) const;
    [[nodiscard]] bool flag(std::string_view wanted, bool otherwise = false) const;
    /// Whether a stereotype or a keyword of that name is on it, in any case.
    [[nodiscard]] bool hasStereotype(std::string_view wanted) const;

    /// The first with that feature, or null.
    [[nodiscard]] Element* child(std::string_view wanted) const;
    [[nodiscard]] std::vector<Element*> childrenAs(std::string_view wanted) const;
    [[nodiscard]] std::vector<Element*> childrenOf(Words kinds) const;
    /// The nearest of those kinds around it, or null.
    [[nodiscard]] Element* enclosing(Words kinds) const;
    /// The first element with that feature at any depth of its own tool data, or null.
    [[nodiscard]] Element* extra(std::string_view wanted) const;

    /// What a feature holds or refers to, each once: by an attribute, an `idref`, an `href` or by containment.
    [[nodiscard]] std::vector<Link> links(std::string_view wanted) const;
    /// The targets of `links`. Those that lead nowhere are left out, and go into the import report.
    [[nodiscard]] std::vector<Element*> all(std::string_view wanted) const;
    [[nodiscard]] Element* one(std::string_view wanted) const;

    /// Has the import report say why it is left out.
    void ignore(std::string reason) const;

    // For dialects. A text must outlive the document, or come from `Document::keep`.
    void set(std::string_view valueName, std::string_view text);
    void copy(std::string_view valueName, const Value* from);
    void rename(std::string_view from, std::string_view to);
    /// A new child, at the place of `origin` in the file.
    Element& add(std::string_view childFeature, std::string_view childKind, const Element& origin);
    void refer(std::string_view childFeature, Element& target);
    void moveTo(Element& newParent, std::string_view newFeature);
};

/// Whether it is a package, or stands for one.
[[nodiscard]] bool isPackage(const Element& element);

/// `root` and all that it defines, parents first: no references and tool data, and nothing inside a profile.
[[nodiscard]] std::vector<Element*> definedIn(Element& root);

} // namespace towtank::formats::xmi
