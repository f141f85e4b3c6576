#include "core/language/assist/Symbols.h"

#include "core/language/typing/OclTyper.h"
#include "core/language/typing/Signatures.h"
#include "core/source/Spelling.h"

#include <set>

namespace towtank::language::assist {
namespace {

using model::Classifier;
using model::Language;

std::string detailOf(const model::Property& property) {
    const std::string text = property.qualifiedName() + " : " + property.type->name();
    return property.end == nullptr
               ? text
               : text + " [" + property.end->multiplicity.text() + "], through " + property.association->displayName();
}

std::string detailOf(const Classifier& classifier) {
    const std::string generals = source::join(classifier.generals, ", ", [](const auto* one) { return one->name; });
    const std::string kind = classifier.kind == model::ClassifierKind::Enumeration ? "enumeration "
                             : classifier.kind == model::ClassifierKind::DataType  ? "data type "
                             : classifier.kind == model::ClassifierKind::Interface ? "interface "
                             : classifier.isAbstract                               ? "abstract class "
                                                                                   : "class ";
    return kind + classifier.name + (generals.empty() ? "" : " < " + generals);
}

std::string detailOf(const model::Association& association) {
    return association.displayName() + "(" +
           source::join(association.ends, ", ", [](const auto& end) { return end.role + " : " + end.type->name; }) +
           ")";
}

class Lister {
public:
    explicit Lister(Surroundings& around)
        : around_(around), model_(around.typer().model()), isJal_(around.language() == Language::Jal) {}

    std::vector<Symbol> list() && {
        const Token& before = around_.text()[around_.index() - 1];
        const Index last = around_.index() - 2;
        if (around_.notation() == Notation::PlantUml) {
            addMessages();
        } else if (before.is("->") && !isJal_) {
            addCollectionLibrary(around_.typeOfPostfix(last));
        } else if (before.is(".") || before.is("::")) {
            addAfter(last, before.is("."));
        } else {
            addUnqualified();
        }
        return std::move(symbols_);
    }

private:
    void add(Symbol symbol) {
        if (!symbol.name.empty()) {
            symbols_.push_back(std::move(symbol));
        }
    }

    template <typename Names>
    void addBuiltIn(const Names& names) {
        for (const std::string_view name : names) {
            add({SymbolKind::Library, std::string(name)});
        }
    }

    void addOperation(const model::Operation& operation) {
        add({SymbolKind::Operation, operation.name, operation.owner->name + "::" + operation.signature(),
             operation.range, operation.body ? operation.body->range : source::Range()});
    }

    void addFeatures(const Classifier& owner, bool wantsOnlyStatic = false) {
        for (const model::Property* property : owner.allProperties()) {
            if (!property->name.empty() && (property->isStatic || !wantsOnlyStatic)) {
                const std::string detail = detailOf(*property);
                add({SymbolKind::Property, property->name, detail, property->range});
                add({SymbolKind::Action, isJal_ ? "_get_" + property->name : "", detail, property->range});
                const bool isSettable = isJal_ && property->association == nullptr && property->derivation == nullptr;
                add({SymbolKind::Action, isSettable ? "_set_" + property->name : "", detail, property->range});
            }
        }
        std::set<std::string_view> names;
        for (const Classifier* ancestor : owner.ancestors) {
            for (const model::Operation* operation : ancestor->operations) {
                if (operation->derives == nullptr && (operation->isStatic || !wantsOnlyStatic)) {
                    names.insert(operation->name);
                }
            }
        }
        for (const std::string_view name : names) {
            for (const model::Operation* operation : owner.findOperations(name)) {
                addOperation(*operation);
            }
        }
    }

    void addMembers(const model::Type& type) {
        if (type.classifier != nullptr) {
            addFeatures(*type.classifier);
        }
        for (const model::TuplePart& part : type.parts) {
            add({SymbolKind::Property, part.name, part.name + " : " + part.type->name()});
        }
    }

    void addAfter(Index last, bool isDot) {
        if (const Classifier* owner = around_.classEndingAt(last)) {
            for (const std::string& literal : owner->literals) {
                add({SymbolKind::Literal, literal, owner->name + "::" + literal, owner->range});
            }
            addFeatures(*owner, isDot);
            add({SymbolKind::Library, isJal_ ? "" : "allInstances"});
        } else if (!isDot) {
            addClasses();
        } else if (const model::Type* type = around_.typeOfPostfix(last)) {
            addValueMembers(*type);
        } else if (isJal_) {
            const std::string javaClass = std::string(around_.text()[last].text) + '.';
            for (const Signature& signature : javaLibrary()) {
                if (signature.name.starts_with(javaClass)) {
                    add({SymbolKind::Library, std::string(signature.name.substr(javaClass.size()))});
                }
            }
        }
    }

    void addValueMembers(const model::Type& type) {
        if (isJal_) {
            addMembers(type);
            addBuiltIn(namesFor(javaLibrary(), &type));
            return;
        }
        // After a collection, OCL's dot collects.
        const model::Type& single = type.isCollection() ? *type.element : type;
        addMembers(single);
        addBuiltIn(namesFor(oclValueLibrary(), &single));
        addBuiltIn(std::array{"oclIsKindOf", "oclIsTypeOf", "oclAsType", "oclIsNew"});
        if (around_.language() == Language::UseOcl) {
            addBuiltIn(namesFor(useValueLibrary(), &single));
            addBuiltIn(std::array{"isDefined", "isUndefined"});
        }
        if (single.is(model::TypeKind::Integer)) {
            addBuiltIn(std::array{"div", "mod"});
        }
    }

    void addCollectionLibrary(const model::Type* type) {
        if (type != nullptr) {
            type = type->isCollection() ? type : model_.types().collection(model::CollectionKind::Set, type);
            addBuiltIn(iteratorNames());
            addBuiltIn(namesFor(oclCollectionLibrary(), type));
            addBuiltIn(namesFor(around_.language() == Language::UseOcl ? useCollectionLibrary() : Library(), type));
        }
    }

    void addClasses() {
        for (const Classifier& classifier : model_.classifiers()) {
            if (classifier.kind != model::ClassifierKind::Link) {
                add({SymbolKind::Class, classifier.name, detailOf(classifier), classifier.range});
            }
        }
    }

    void addMessages() {
        addClasses();
        for (const model::Operation& operation : model_.operations()) {
            if (operation.derives == nullptr) {
                addOperation(operation);
            }
        }
    }

    void addActions() {
        for (const Classifier& classifier : model_.classifiers()) {
            if (classifier.kind == model::ClassifierKind::Class && !classifier.isAbstract) {
                add({SymbolKind::Action, "_create_object_" + classifier.name, detailOf(classifier), classifier.range});
            }
        }
        for (const model::Association& association : model_.associations()) {
            std::string name = association.displayName();
            std::erase(name, ' ');
            for (const char* action : {"_create_link_", "_delete_link_"}) {
                add({SymbolKind::Action, action + name, detailOf(association), association.range});
            }
        }
        add({SymbolKind::Action, "_delete_object", "_delete_object(object)"});
    }

    void addUnqualified() {
        Scope& scope = around_.typer().scope;
        for (const std::string_view name : scope.visibleNames()) {
            const Variable& variable = scope[*scope.find(name)];
            add({SymbolKind::Variable, std::string(name), std::string(name) + " : " + variable.type->name(),
                 variable.scope});
        }
        for (std::size_t depth = scope.implicit.size(); depth > 0; --depth) {
            addMembers(*scope[scope.implicit[depth - 1]].type);
        }
        addClasses();
        if (isJal_) {
            addActions();
        } else if (around_.language() == Language::UseOcl) {
            for (const model::Association& association : model_.associations()) {
                add({SymbolKind::Association, association.name, detailOf(association), association.range});
            }
        }
        for (const Token& word :
             tokensOf(keywordsOf(isJal_ ? Lexicon::Jal : Lexicon::Ocl), Notation::Ocl, Comments::Drop)) {
            add({SymbolKind::Keyword, std::string(word.text)});
        }
    }

    Surroundings& around_;
    const model::Model& model_;
    bool isJal_;
    std::vector<Symbol> symbols_;
};

} // namespace

std::vector<Symbol> symbolsAt(Surroundings& around) {
    return Lister(around).list();
}

} // namespace towtank::language::assist
