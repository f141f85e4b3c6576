#include "core/debug/explore/OfferWriter.h"

#include "core/debug/explore/Spelling.h"
#include "core/runtime/Printing.h"
#include "core/runtime/Reader.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace towtank::debug {

using model::Association;
using model::Classifier;
using runtime::Tag;
using runtime::Value;

namespace {

std::string spellingOf(const Association& association) {
    return association.name.empty() ? plainName(association.displayName()) : oclName(association.name);
}

} // namespace

std::string OfferWriter::nameOf(const Value& object) const {
    return oclName(store_.nameOf(object));
}

std::vector<Offer> OfferWriter::creations() const {
    std::vector<Offer> offers;
    for (const Classifier& classifier : model_.classifiers()) {
        if (classifier.kind != model::ClassifierKind::Class || classifier.isAbstract || classifier.association ||
            classifier.name.empty()) {
            continue;
        }
        std::string name;
        for (int number = 1; name.empty() || store_.objectNamed(name).is(Tag::Object); ++number) {
            name = source::withLowerInitial(plainName(classifier.name)) + std::to_string(number);
        }
        const bool isAmbiguous = model_.classifiersNamed(classifier.name).size() > 1;
        offers.push_back({isAmbiguous ? classifier.qualifiedName() : classifier.name,
                          "create ",
                          {{.name = "name", .suggestion = name, .after = " : " + oclType(model_, classifier)}}});
    }
    std::ranges::sort(offers, {}, &Offer::label);
    return offers;
}

Offer::Blank OfferWriter::blank(const std::string& name, const model::Type& type, std::string after) const {
    Offer::Blank made = {.name = name, .type = type.name(), .after = std::move(after)};
    if (type.is(model::TypeKind::Boolean)) {
        made.choices = {"true", "false"};
    } else if (type.isObject()) {
        constexpr std::size_t mostChoices = 100;
        const std::span<const Value> all = runtime::elementsOf(store_[runtime::Store::extentCell(*type.classifier)]);
        for (const Value& object : all.first(std::min(all.size(), mostChoices))) {
            made.choices.push_back(nameOf(object));
        }
    } else if (type.classifier != nullptr) {
        for (const std::string& literal : type.classifier->literals) {
            made.choices.push_back(oclType(model_, *type.classifier) + "::" + oclName(literal));
        }
    }
    return made;
}

ObjectOffers OfferWriter::forObject(const Value& object) const {
    const Classifier& classifier = store_.classOf(object);
    const std::string self = nameOf(object);
    ObjectOffers offers;
    for (const model::Property* attribute : classifier.layout) {
        if (attribute->kind == model::PropertyKind::Attribute && !attribute->name.empty() && !attribute->derivation &&
            !attribute->isDefinition && classifier.kind != model::ClassifierKind::Link) {
            offers.assignments.push_back({attribute->name,
                                          fmt::format("{}.{} := ", self, oclName(attribute->name)),
                                          {blank(attribute->name, *attribute->type, "")}});
            const Value held = runtime::Reader(store_).get(object, *attribute);
            offers.assignments.back().blanks[0].suggestion = held.isUndefined() ? "" : runtime::toLiteral(held, store_);
        }
    }
    for (const Classifier* ancestor : classifier.ancestors) {
        for (const model::Operation* operation : ancestor->operations) {
            if (operation->derives != nullptr || operation->isStatic || &classifier.dispatch(*operation) != operation) {
                continue;
            }
            Offer& call = offers.calls.emplace_back(
                Offer{operation->signature(), fmt::format("{}.{}({}", self, oclName(operation->name),
                                                          operation->parameters.empty() ? ")" : "")});
            for (const model::Parameter& parameter : operation->parameters) {
                call.blanks.push_back(
                    blank(parameter.name, *parameter.type, &parameter == &operation->parameters.back() ? ")" : ", "));
            }
        }
    }
    offers.destruction.push_back({store_.nameOf(object), "destroy " + self});
    return offers;
}

std::vector<Offer> OfferWriter::links(const Value& from, const Value& to) const {
    std::vector<Offer> offers;
    for (const Association& association : model_.associations()) {
        if (association.ends.size() != 2 || association.isDerived()) {
            continue;
        }
        const auto offer = [&](const std::array<Value, 2>& pair) {
            const model::AssociationEnd& far = association.ends[1];
            if (!store_.classOf(pair[0]).isKindOf(*association.ends[0].type) ||
                !store_.classOf(pair[1]).isKindOf(*far.type)) {
                return;
            }
            Offer made = link(association, pair);
            const Value linked = runtime::Reader(store_).directlyLinked(pair[0], *far.property);
            if (!made.blanks.empty() || !far.isUnique ||
                std::ranges::count(runtime::elementsOf(linked), pair[1].id(), &Value::id) == 0) {
                offers.push_back(std::move(made));
            }
        };
        offer({from, to});
        if (!from.isSameAs(to)) {
            offer({to, from});
        }
    }
    return offers;
}

/// The values written after one object select the object at the other end.
Offer OfferWriter::link(const Association& association, std::span<const Value> pair) const {
    Offer offer = {fmt::format("{}: {} as {}, {} as {}", association.displayName(), store_.nameOf(pair[0]),
                               association.ends[0].role, store_.nameOf(pair[1]), association.ends[1].role),
                   "insert ("};
    const auto tail = [&offer]() -> std::string& {
        return offer.blanks.empty() ? offer.start : offer.blanks.back().after;
    };
    for (std::size_t i = 0; i < 2; ++i) {
        const std::vector<model::Parameter>& qualifiers = association.ends[1 - i].qualifiers;
        tail() += (i == 0 ? "" : ", ") + nameOf(pair[i]) + (qualifiers.empty() ? "" : " {");
        for (const model::Parameter& qualifier : qualifiers) {
            offer.blanks.push_back(
                blank(qualifier.name, *qualifier.type, &qualifier == &qualifiers.back() ? "}" : ", "));
        }
    }
    tail() += ") into " + spellingOf(association);
    return offer;
}

std::vector<Offer> OfferWriter::unlinks(const Value& from, const Value& to, std::string_view role) const {
    for (const model::Property* end : store_.classOf(from).layout) {
        const std::span<const Value> linked = runtime::elementsOf(store_[store_.cellOf(from, *end)]);
        if (end->end == nullptr || end->end->role != role || std::ranges::count(linked, to.id(), &Value::id) == 0) {
            continue;
        }
        const std::string name = end->association->displayName();
        if (end->origin == nullptr) {
            return {{name, "destroy " + nameOf(from)}};
        }
        const bool isForwards = end->origin < end->end;
        return {{name, fmt::format("delete ({}, {}) from {}", nameOf(isForwards ? from : to),
                                   nameOf(isForwards ? to : from), spellingOf(*end->association))}};
    }
    return {};
}

} // namespace towtank::debug
