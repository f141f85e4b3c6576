#include "core/language/typing/Actions.h"

#include "core/language/Messages.h"
#include "core/source/Spelling.h"

namespace towtank::language {
namespace {

using bytecode::Op;
using model::Association;
using model::Classifier;
using model::ClassifierKind;

std::vector<const model::Type*> keyTypesOf(const Association& association) {
    std::vector<const model::Type*> wanted;
    wanted.reserve(association.ends.size());
    for (const model::AssociationEnd& end : association.ends) {
        wanted.push_back(&end.type->type);
    }
    for (const model::AssociationEnd& end : association.ends) {
        std::ranges::transform(end.qualifiers, std::back_inserter(wanted), &model::Parameter::type);
    }
    return wanted;
}

std::string_view whyNotInstantiable(const Classifier& classifier) {
    return classifier.kind == ClassifierKind::Interface     ? "an interface"
           : classifier.kind == ClassifierKind::Enumeration ? "an enumeration"
           : classifier.isAbstract                          ? "abstract"
                                                            : "";
}

} // namespace

Node* Actions::action(Node* node) const {
    node->onUndefined = bytecode::OnUndefined::Fail;
    return node->with(bytecode::Flag::Strict, isStrict_);
}

const Node* Actions::initialized(const Node* object, const Classifier& classifier) {
    return t_.make(Kind::Initialize, object->type, object->range, {object}, classifier.id);
}

const Node* Actions::create(const Classifier& classifier, const Node* name, source::Range range) {
    const std::string_view problem =
        classifier.association ? "an association class, whose objects are links" : whyNotInstantiable(classifier);
    if (!problem.empty()) {
        return t_.error(diag::NotInstantiable, range, {classifier.name, problem});
    }
    if (classifier.hasIdentity()) {
        return initialized(
            action(t_.unary(Op::Create, &classifier.type, range, name ? name : t_.null(range), classifier.id)),
            classifier);
    }
    if (classifier.layout.size() > bytecode::mostOperands) {
        return t_.error(diag::TooMany, range, {std::to_string(bytecode::mostOperands)});
    }
    std::vector<const Node*> parts;
    for (const model::Property* part : classifier.layout) {
        const bool startsEmpty = part->type->isCollection() && part->multiplicity.upper() > 1;
        parts.push_back(startsEmpty ? t_.make(Kind::Collection, part->type, range) : t_.null(range));
    }
    Node* blank = t_.apply(Op::NewRecord, &classifier.type, range, parts);
    blank->tested = blank->type;
    return initialized(blank, classifier);
}

const Node* Actions::destroy(const Node* object, source::Range range) {
    if (!object->type->isObject() && !object->isErroneous() && object->type != types::null &&
        object->type != types::any) {
        return t_.error(diag::TypeMismatch, object->range, {"an object", object->type->name()});
    }
    return action(t_.make(Kind::Destroy, nullptr, range, {object}));
}

bool Actions::fits(const Association& association, Nodes key) {
    const auto fitsEnd = [](const Node* object, const model::AssociationEnd& end) {
        return model::conforms(object->type, &end.type->type);
    };
    return association.linkClass == nullptr
               ? std::ranges::equal(key, association.ends, fitsEnd)
               : std::ranges::equal(key, keyTypesOf(association), model::conforms, &Node::type);
}

const Node* Actions::obstacle(const Association& association, Nodes key, source::Range range) {
    if (anyErroneous(key)) {
        return t_.erroneous(range);
    }
    if (association.isDerived() && association.followsUse && !association.ends[0].property->isComputed()) {
        t_.diagnostics().warning(diag::DerivedIgnored, range, {association.displayName()});
    } else if (association.isDerived()) {
        return t_.error(diag::DerivedTarget, range, {association.displayName()});
    }
    if (key.size() > bytecode::mostOperands) {
        return t_.error(diag::TooMany, range, {std::to_string(bytecode::mostOperands)});
    }
    if (!fits(association, key)) {
        const std::string wanted =
            source::join(keyTypesOf(association), ", ", [](const model::Type* type) { return type->name(); });
        return t_.error(diag::WrongLinkEnds, range, {association.displayName(), "(" + wanted + ")", typesOf(key)});
    }
    return nullptr;
}

const Node* Actions::link(const Association& association, Nodes key, const Node* name, source::Range range) {
    if (const Node* problem = obstacle(association, key, range)) {
        return problem;
    }
    const Classifier* made =
        association.linkClass && association.linkClass->kind != ClassifierKind::Link ? association.linkClass : nullptr;
    if (made != nullptr && made->isAbstract) {
        return t_.error(diag::NotInstantiable, range, {made->name, "abstract"});
    }
    std::vector<const Node*> operands(key.begin(), key.end());
    operands.push_back(name ? name : t_.null(range));
    const Node* linked = action(t_.apply(Op::Link, made ? &made->type : nullptr, range, operands, association.id));
    return made ? initialized(linked, *made) : linked;
}

const Node* Actions::unlink(const Association& association, Nodes key, source::Range range) {
    const Node* problem = obstacle(association, key, range);
    return problem ? problem : action(t_.apply(Op::Unlink, nullptr, range, key, association.id));
}

const Node* Actions::set(const Node* owner, const model::Property& property, const Node* value, source::Range range) {
    const model::Property& stored = storageOf(property);
    const model::Classifier* actual = owner ? owner->type->classifier : nullptr;
    const bool hasRule = stored.derivation && (actual ? actual->dispatch(*stored.derivation) : *stored.derivation).body;
    if (hasRule && isStrict_) {
        t_.diagnostics().warning(diag::DerivedIgnored, range, {property.qualifiedName()});
        return t_.block(range, {});
    }
    if (hasRule || (stored.association != nullptr && stored.association->isDerived())) {
        return t_.error(diag::DerivedTarget, range, {property.qualifiedName()});
    }
    const bool isPlainEnd = stored.joinsTwoEnds() && stored.association->ends.size() == 2 &&
                            stored.end->qualifiers.empty() && stored.origin->qualifiers.empty();
    if (stored.kind != model::PropertyKind::Attribute && !isPlainEnd) {
        return t_.error(diag::NotAssignable, range);
    }
    owner = stored.isStatic ? t_.null(range) : owner;
    return action(t_.make(Kind::Set, owner->type, range, {owner, value}, stored.id));
}

} // namespace towtank::language
