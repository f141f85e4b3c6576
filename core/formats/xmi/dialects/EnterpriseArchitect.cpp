// Enterprise Architect keeps constraints, initial values and the order of messages in its extension alone.
#include "core/formats/xmi/dialects/Dialects.h"
#include "core/formats/xmi/dialects/Sequencing.h"
#include "core/source/Spelling.h"

#include <cmath>

namespace towtank::formats::xmi {
namespace {

/// The number after `key` in a list such as `Left=190;Top=301;`.
double numberAfter(std::string_view list, std::string_view key) {
    const std::size_t found = list.find(key);
    return found == std::string_view::npos ? 0 : std::abs(leadingNumber(list.substr(found + key.size())));
}

void addConstraint(Element& subject, const Element& written) {
    Element& constraint = subject.add("ownedRule", "Constraint", written);
    constraint.refer("constrainedElement", subject);
    constraint.set("keyword", written.value("type"));
    Element& specification = constraint.add("specification", "OpaqueExpression", written);
    // Its text is its name, unless that is the name of a longer one in the notes.
    const Value* notes = written.find("description") ? written.find("description") : written.find("notes");
    const bool isInNotes =
        notes != nullptr && !source::trim(notes->text).empty() &&
        (written.value("type") == "OCL" || written.name.find_first_of("<>=(.") == std::string_view::npos);
    specification.copy("body", isInNotes ? notes : written.find("name"));
    constraint.name = isInNotes ? written.name : "";
    if (written.value("type") == "OCL") {
        specification.set("language", "OCL");
    }
}

void addDetails(Element& subject, const Element& details) {
    for (const Element* list : details.children) {
        const bool isConstraints = list->feature == "constraints" || list->kind == "Constraints";
        for (const Element* written : isConstraints ? list->children : std::vector<Element*>()) {
            addConstraint(subject, *written);
        }
    }
    const Element* initial = details.child("initial");
    if (initial != nullptr && initial->find("body") && subject.child("defaultValue") == nullptr) {
        subject.add("defaultValue", "OpaqueExpression", *initial).copy("body", initial->find("body"));
    }
    if (subject.is("Class") && isAnyOf(details.kind, {"Boundary", "Text", "Note", "Requirement", "Screen"})) {
        subject.kind = details.kind;
    }
    if (const Element* properties = details.child("properties"); properties && properties->find("stereotype")) {
        subject.values.push_back({"keyword", properties->value("stereotype")});
    }
}

/// A type that was typed in as text has an id such as `EAJava_int`, which need not be defined.
void nameType(Element& typed) {
    const std::string_view id = danglingTypeOf(typed);
    if (id.starts_with("EA") && !id.starts_with("EAID_")) {
        setTypeName(typed, id.substr(id.find('_') + 1));
    }
}

class Layout {
public:
    void add(const Element& details, const Element& subject) {
        if (const Element* references = details.child("xrefs"); references && subject.is("CombinedFragment")) {
            partitions_[&subject] = references->value("value");
        }
        if (const Element* drawn = details.child("extendedProperties"); drawn && subject.is("Message")) {
            diagrams_[&subject] = drawn->value("diagram");
            const Element* appearance = details.child("appearance");
            const double height = numberAfter(drawn->value("sequence_points"), "PtStartY=");
            heights_[&subject] = height > 0 || !appearance ? height : leadingNumber(appearance->value("seqno"));
            replies_.insert(replies_.end(), drawn->value("privatedata4") == "1" ? 1 : 0, &subject);
        }
    }

    void addDiagram(const Element& diagram) {
        const Element* properties = diagram.child("properties");
        names_[diagram.id] = properties ? properties->name : "";
        const Element* list = diagram.child("elements");
        for (const Element* shape : list ? list->children : std::vector<Element*>()) {
            const std::string_view geometry = shape->value("geometry");
            if (const Element* subject = diagram.document->resolve(shape->value("subject"));
                subject != nullptr && subject->feature == "fragment" && geometry.starts_with("Left=")) {
                diagrams_[subject] = diagram.id;
                heights_[subject] = numberAfter(geometry, "Top=");
                bottoms_[subject] = numberAfter(geometry, "Bottom=");
            }
        }
    }

    /// One interaction stands for all the diagrams of a package.
    void arrange(Element& shared) {
        std::map<std::string_view, Element*> parts;
        for (Element* child : std::vector(shared.children)) {
            const auto diagram = diagrams_.find(child);
            if (diagram == diagrams_.end()) {
                continue;
            }
            Element*& part = parts[diagram->second];
            if (part == nullptr) {
                part = parts.size() == 1 ? &shared : &shared.parent->add(shared.feature, "Interaction", *child);
                part->name = names_[diagram->second].empty() ? shared.name : names_[diagram->second];
            }
            for (Element* occurrence : occurrencesOf(*child)) {
                if (part != &shared && occurrence->parent == &shared) {
                    occurrence->moveTo(*part, "fragment");
                }
            }
            if (part != &shared) {
                child->moveTo(*part, child->feature);
            }
        }
        for (const auto& [diagram, part] : parts) {
            order(*part);
        }
    }

private:
    /// False if it is not known where its operands lie.
    bool addBands(const Element& fragment, std::vector<Band>& bands) {
        // The first operand starts under the frame's label, and the last takes what is left.
        constexpr double labelHeight = 20;
        const std::vector<Element*> operands = fragment.childrenOf({"InteractionOperand"});
        std::vector<Band> own;
        for (Element* operand : operands) {
            const Element* guard = operand->child("guard");
            const Element* text = guard ? guard->child("specification") : nullptr;
            const std::string key = "Name=" + std::string(text ? text->value("body") : "") + ";Size=";
            const double size = numberAfter(partitions_[&fragment], key);
            if (size == 0 && operand != operands.back()) {
                return false;
            }
            const double top = own.empty() ? heights_[&fragment] : own.back().bottom;
            own.push_back(
                {operand, top,
                 operand == operands.back() ? bottoms_[&fragment] : top + size + (own.empty() ? labelHeight : 0)});
        }
        bands.insert(bands.end(), own.begin(), own.end());
        return true;
    }

    /// The export puts messages into the wrong operands, and keeps frames that were taken off the diagram.
    void order(Element& interaction) {
        std::vector<Band> bands;
        bool isAllPlaced = true;
        for (Element* fragment : definedIn(interaction)) {
            const auto isEmpty = [](const Element* operand) { return operand->child("fragment") == nullptr; };
            if (fragment->is("CombinedFragment") && bottoms_.contains(fragment)) {
                isAllPlaced = addBands(*fragment, bands) && isAllPlaced;
            } else if (fragment->is("CombinedFragment") && !bottoms_.empty() &&
                       std::ranges::all_of(fragment->children, isEmpty)) {
                fragment->feature = "formerFragment";
                fragment->ignore("it is empty, and on no diagram");
            } else if (fragment->is("CombinedFragment")) {
                isAllPlaced = false;
            }
        }
        for (Element* message : interaction.childrenOf({"Message"})) {
            if (std::ranges::count(replies_, message) > 0) {
                message->set("messageSort", "reply");
            }
            for (Element* occurrence :
                 isAllPlaced&& heights_.contains(message) ? occurrencesOf(*message) : std::vector<Element*>()) {
                occurrence->moveTo(interaction, "fragment");
            }
        }
        nestByHeight(interaction, heights_, bands);
        sortByHeight(interaction, heights_);
    }

    absl::flat_hash_map<const Element*, std::string_view> diagrams_;
    std::map<std::string_view, std::string_view> names_;
    /// Each has `Name=guard;Size=84;` for its operands.
    absl::flat_hash_map<const Element*, std::string_view> partitions_;
    Heights heights_;
    Heights bottoms_;
    std::vector<const Element*> replies_;
};

} // namespace

void mapEnterpriseArchitect(Document& document) {
    Layout layout;
    // Elements that are added meanwhile are not tool data.
    for (std::size_t i = 0, count = document.elements().size(); i < count; ++i) {
        const Element& details = document.elements()[i];
        Element* subject =
            details.isToolData && isAnyOf(details.feature, {"element", "attribute", "operation", "connector"})
                ? document.resolve(details.address)
                : nullptr;
        if (subject != nullptr && !subject->isToolData) {
            addDetails(*subject, details);
            layout.add(details, *subject);
        } else if (details.isToolData && details.feature == "diagram") {
            layout.addDiagram(details);
        }
    }
    for (Element* element : definedIn(document.root())) {
        if (element->isAny({"Property", "Parameter"})) {
            nameType(*element);
        } else if (element->is("Interaction")) {
            layout.arrange(*element);
        } else if (Element* effect = element->is("Transition") ? element->child("effect") : nullptr) {
            // It is defined here, although it has a reference for an id.
            effect->address = effect->find("body") ? "" : effect->address;
        }
    }
    dropUntypedResults(document);
}

} // namespace towtank::formats::xmi
