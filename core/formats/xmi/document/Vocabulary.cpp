#include "core/formats/xmi/document/Vocabulary.h"

#include "core/formats/xmi/document/Document.h"

namespace towtank::formats::xmi {

std::string_view impliedKind(std::string_view feature) {
    static const absl::flat_hash_map<std::string_view, std::string_view> kinds = {
        {"bodyCondition", "Constraint"},
        {"connection", "ConnectionPointReference"},
        {"connectionPoint", "Pseudostate"},
        {"elementImport", "ElementImport"},
        {"endData", "LinkEndData"},
        {"formalGate", "Gate"},
        {"generalization", "Generalization"},
        {"guard", "Constraint"},
        {"implementation", "InterfaceRealization"},
        {"interfaceRealization", "InterfaceRealization"},
        {"invariant", "Constraint"},
        {"lifeline", "Lifeline"},
        {"message", "Message"},
        {"nestedPackage", "Package"},
        {"operand", "InteractionOperand"},
        {"ownedAttribute", "Property"},
        {"ownedComment", "Comment"},
        {"ownedConnector", "Connector"},
        {"ownedEnd", "Property"},
        {"ownedLiteral", "EnumerationLiteral"},
        {"ownedOperation", "Operation"},
        {"ownedParameter", "Parameter"},
        {"ownedPort", "Port"},
        {"ownedReception", "Reception"},
        {"ownedRule", "Constraint"},
        {"ownedStereotype", "Stereotype"},
        {"packageImport", "PackageImport"},
        {"partition", "ActivityPartition"},
        {"postcondition", "Constraint"},
        {"precondition", "Constraint"},
        {"profileApplication", "ProfileApplication"},
        {"qualifier", "Property"},
        {"region", "Region"},
        {"returnResult", "Parameter"},
        {"stateInvariant", "Constraint"},
        {"structuredNode", "StructuredActivityNode"},
        {"subpartition", "ActivityPartition"},
        {"transition", "Transition"},
        {"trigger", "Trigger"},
        {"variable", "Variable"},
    };
    const auto found = kinds.find(feature);
    return found == kinds.end() ? std::string_view() : found->second;
}

bool isToolTag(std::string_view tag) {
    return tag.ends_with(":Diagram") ||
           isAnyOf(tag, {"eAnnotations", "xmi:Extension", "xmi:extension", "xmi:Documentation", "xmi:documentation",
                         "XMI.header", "XMI.extension", "XMI.extensions", "XMI.difference"});
}

bool isUmlNamespace(std::string_view uri) {
    const auto has = [uri](std::string_view part) { return uri.find(part) != std::string_view::npos; };
    const std::string_view last = afterLast(uri, "/");
    const bool endsInVersion = last.find_first_not_of("0123456789.") == std::string_view::npos;
    return (has("omg.org/spec/UML/") && endsInVersion) || (has("eclipse.org/uml2/") && last == "UML");
}

} // namespace towtank::formats::xmi
