#include "core/formats/xmi/readers/Libraries.h"

#include "core/formats/xmi/document/Document.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

using model::TypeKind;
using Names = absl::flat_hash_map<std::string_view, std::string_view>;

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view lookUp(const Names& names, std::string_view key) {
    const auto found = names.find(key);
    return found == names.end() ? std::string_view() : found->second;
}

/// The libraries of Eclipse UML2 1.x have generated ids, which all end alike.
std::string_view nameInOldEclipse(std::string_view id) {
    static const Names names = {
        {"_IXfBUK", "Boolean"}, {"_IXlH8K", "Integer"},     {"_IXlH8a", "String"},        {"_IXlH8q", "Integer"},
        {"_TBfF4K", "Boolean"}, {"_TBfF4a", "Integer"},     {"_TBlMgK", "String"},        {"_TBlMga", "Real"},
        {"_TBlMgq", "Real"},    {"_TBlMg6", "Integer"},     {"_TBrTIK", "Integer"},       {"_TBrTIa", "Integer"},
        {"_OQomAK", "Real"},    {"_OQomAa", "Integer"},     {"_OQomAq", "Boolean"},       {"_OQusoa", "Integer"},
        {"_OQ0zQK", "String"},  {"_OQ0zQq", "EDate"},       {"_OQ654K", "Real"},          {"_OQ654q", "EEList"},
        {"_ORBAgq", "Real"},    {"_ORBAhK", "Integer"},     {"_OQ6546", "EEnumerator"},   {"_ORHHIa", "EJavaClass"},
        {"_ORHHI6", "Integer"}, {"_ORHHIq", "EJavaObject"}, {"_ORNNwa", "EResource"},     {"_ORNNw6", "Integer"},
        {"_ORTUYa", "String"},  {"_ORNNwK", "EMap"},        {"_ORTUYq", "ETreeIterator"},
    };
    constexpr std::string_view ending = "86EdieaYgxtVWN8Q";
    return id.ends_with(ending) ? lookUp(names, id.substr(0, id.size() - ending.size())) : std::string_view();
}

/// ArgoUML numbers the types of its two profiles.
std::string_view nameInArgoUml(std::string_view path, std::string_view id) {
    static const Names standard = {{"87C", "Integer"}, {"87D", "Integer"}, {"87E", "String"}, {"880", "Boolean"}};
    static const Names java = {
        {"850", "Object"},  {"851", "char"},       {"852", "byte"},      {"853", "boolean"}, {"854", "short"},
        {"855", "int"},     {"856", "long"},       {"857", "float"},     {"858", "double"},  {"859", "String"},
        {"85B", "Vector"},  {"85C", "Collection"}, {"85D", "Iterator"},  {"85E", "List"},    {"85F", "Date"},
        {"860", "Time"},    {"861", "Set"},        {"862", "SortedSet"}, {"867", "URL"},     {"864", "BigDecimal"},
        {"865", "Integer"}, {"86B", "void"},       {"86C", "int"},       {"86D", "short"},   {"86E", "long"},
        {"86F", "double"},  {"870", "float"},      {"871", "char"},      {"872", "byte"},    {"873", "boolean"},
    };
    const std::string_view number = id.substr(id.size() - std::min<std::size_t>(id.size(), 3));
    return path.ends_with("default-java.xmi")    ? lookUp(java, number)
           : path.ends_with("default-uml14.xmi") ? lookUp(standard, number)
                                                 : std::string_view();
}

/// MagicDraw writes the target's qualified name beside each href.
std::string_view referentName(const Element& site) {
    if (const Element* reference = site.extra("referenceExtension")) {
        return afterLast(reference->value("referentPath"), ":");
    }
    const Element* path = site.extra("referentPath");
    return path ? afterLast(path->value("xmi.value"), ":") : std::string_view();
}

} // namespace

const model::Type* basicTypeNamed(std::string_view name) {
    const auto isOneOf = [name](Words names) {
        return std::ranges::any_of(names, [name](std::string_view known) {
            // Ecore has `EInt` and `EIntegerObject`.
            const std::string_view plain = name.ends_with("Object") ? name.substr(0, name.size() - 6) : name;
            return source::equalIgnoringCase(name, known) ||
                   (name.starts_with('E') && source::equalIgnoringCase(plain.substr(1), known));
        });
    };
    if (isOneOf({"integer", "int", "long", "short", "byte", "unlimitedNatural", "unlimitedInteger", "bigInteger",
                 "bigint", "smallint", "int32", "int64", "uint", "ulong", "unsigned", "unsigned int", "unsigned long",
                 "unsigned short", "long long"})) {
        return model::basicType(TypeKind::Integer);
    }
    if (isOneOf({"real", "double", "float", "decimal", "bigDecimal", "long double"})) {
        return model::basicType(TypeKind::Real);
    }
    if (isOneOf({"string", "char", "character", "varchar", "str", "std::string"})) {
        return model::basicType(TypeKind::String);
    }
    if (isOneOf({"boolean", "bool"})) {
        return model::basicType(TypeKind::Boolean);
    }
    if (isOneOf({"void", "OclVoid"})) {
        return model::basicType(TypeKind::Void);
    }
    return isOneOf({"OclAny", "Object", "JavaObject", "undef"}) ? model::basicType(TypeKind::Any) : nullptr;
}

bool isStandardLibrary(std::string_view path) {
    return has(path, "PrimitiveTypes") || has(path, "omg.org/spec/UML/") || has(path, "eclipse.org/uml2/") ||
           path.ends_with("/Ecore") || path.ends_with("XMLSchema") || has(path, "UML_LIBRARIES/") ||
           has(path, "UML_METAMODELS/");
}

std::string_view nameInLibrary(const Link& link) {
    const auto [path, fragment] = splitHref(link.address);
    if (const std::string_view name = link.site->address.empty() ? "" : referentName(*link.site); !name.empty()) {
        return name;
    }
    if (fragment.ends_with('?')) {
        return afterLast(fragment.substr(0, fragment.size() - 1), "/?");
    }
    if (has(path, "argouml.org/")) {
        return nameInArgoUml(path, fragment);
    }
    if (fragment.starts_with('_')) {
        return nameInOldEclipse(fragment);
    }
    // Enterprise Architect has `.../UML/2.1/String`.
    const std::string_view name = afterLast(fragment.empty() ? link.address : fragment, "/-");
    const bool isToolsOwn = has(path, "omg.org/") || path.starts_with("pathmap:");
    return isStandardLibrary(fragment.empty() ? link.address : path) || (isToolsOwn && basicTypeNamed(name))
               ? name
               : std::string_view();
}

} // namespace towtank::formats::xmi
