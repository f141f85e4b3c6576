// The actions that make and unmake objects and links.
#include "core/language/Messages.h"
#include "core/language/typing/JalTyper.h"
#include "core/source/Spelling.h"

namespace towtank::language {
namespace {

using model::Classifier;

/// What follows `prefix` in `name`, if it starts with it.
std::optional<std::string_view> after(std::string_view prefix, std::string_view name) {
    return name.starts_with(prefix) ? std::optional(name.substr(prefix.size())) : std::nullopt;
}

const Classifier* classIgnoringCase(Typer& typer, std::string_view name, const Syntax& call) {
    const source::Range range = call.textRange;
    std::vector<std::string_view> spellings;
    if (typer.model().classifiersNamed(name).empty()) {
        for (const Classifier& classifier : typer.model().classifiers()) {
            if (source::equalIgnoringCase(classifier.name, name) &&
                std::ranges::count(spellings, classifier.name) == 0) {
                spellings.push_back(classifier.name);
            }
        }
    }
    if (spellings.size() > 1) {
        typer.error(diag::AmbiguousName, range, {name, source::join(spellings, " or ")});
        return nullptr;
    }
    const std::array<const Syntax*, 2> parts = {nullptr, call.part(Qualifier)};
    const Syntax path = {
        .form = Form::Member, .range = range, .text = spellings.empty() ? name : spellings[0], .parts = parts};
    return typer.typeNames(model::Language::Jal).resolveClassifier(path);
}

} // namespace

/// Null if the call is none of them.
const Node* JalTyper::primitiveAction(const Syntax& syntax) {
    if (const auto association = after("_create_link_", syntax.text)) {
        return changeLink(syntax, *association, true);
    }
    if (const auto association = after("_delete_link_", syntax.text)) {
        return changeLink(syntax, *association, false);
    }
    const auto className = after("_create_object_", syntax.text);
    if (!className && syntax.text != "_delete_object") {
        return nullptr;
    }
    const std::vector<const Node*> given = arguments(syntax);
    if (given.size() != (className ? 0 : 1)) {
        return t_.error(diag::BadArguments, syntax.textRange, {syntax.text, typesOf(given)});
    }
    if (!className) {
        return actions_.destroy(given[0], syntax.range);
    }
    const Classifier* classifier = classIgnoringCase(t_, *className, syntax);
    return classifier ? actions_.create(*classifier, nameWish(syntax.range), syntax.range) : t_.erroneous(syntax.range);
}

const Node* JalTyper::nameWish(Range range) {
    return nameWish_.empty() ? nullptr : t_.string(nameWish_, range);
}

const Node* JalTyper::changeLink(const Syntax& syntax, std::string_view association, bool isCreation) {
    std::vector<const Node*> key = arguments(syntax);
    const model::Association* found = actions_.findAssociation(association, key, syntax.textRange);
    if (found == nullptr) {
        return t_.erroneous(syntax.range);
    }
    if (key.size() >= 2 && found->ends.size() == 2 && !Actions::fits(*found, key)) {
        std::vector<const Node*> swapped = key;
        std::swap(swapped[0], swapped[1]);
        key = Actions::fits(*found, swapped) ? swapped : key;
    }
    return isCreation ? actions_.link(*found, key, nameWish(syntax.range), syntax.range)
                      : actions_.unlink(*found, key, syntax.range);
}

/// `new C(...)` calls the operation named like the class if there is one. A data type otherwise takes its attributes.
const Node* JalTyper::construct(const Syntax& syntax) {
    const Type* made = type(*syntax.part(0));
    const Range range = syntax.range;
    if (made->isCollection() && made->collection != model::CollectionKind::Collection && syntax.items(1).empty()) {
        return t_.make(Kind::Collection, made, range);
    }
    if (made->classifier == nullptr) {
        return made->is(model::TypeKind::Error)
                   ? t_.erroneous(range)
                   : t_.error(diag::NotInstantiable, range, {made->name(), "not a class of the model"});
    }
    const Classifier& classifier = *made->classifier;
    const Syntax named = {.form = Form::New,
                          .range = range,
                          .textRange = syntax.part(0)->range,
                          .text = classifier.name,
                          .parts = syntax.parts};
    const std::vector<const model::Operation*> constructors = classifier.findOperations(classifier.name);
    if (!constructors.empty() && constructors[0]->isStatic) {
        return call(nullptr, constructors, named);
    }
    const Node* fresh = actions_.create(classifier, nameWish(range), range);
    if (!constructors.empty()) {
        const Scope::Id object = t_.scope.temporary(made);
        return t_.make(Kind::Block, made, range,
                       {t_.assign(object, fresh, range), call(t_.read(object, range), constructors, named),
                        t_.read(object, range)});
    }
    const std::vector<const Node*> given = arguments(syntax, 1);
    if (!given.empty() && (classifier.hasIdentity() || given.size() != classifier.layout.size())) {
        return t_.error(diag::BadArguments, named.textRange, {classifier.name, typesOf(given)});
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        fresh = actions_.set(fresh, *classifier.layout[i], converted(given[i], classifier.layout[i]->type), range);
    }
    return fresh;
}

} // namespace towtank::language
