#include "core/formats/JalFile.h"

#include "core/formats/Headings.h"
#include "core/formats/Messages.h"
#include "core/language/syntax/JalExpressionParser.h"
#include "core/language/syntax/OclParser.h"

namespace towtank::formats {
namespace {

using language::Form;
using language::Token;
using model::Language;

void attachBody(Reading& reading, const OperationHeading& heading, source::Range block) {
    const language::TypeNames types(reading.model, reading.diagnostics, Language::Jal);
    const auto [operation, matches] = findOperation(reading, types, heading);
    if (operation == nullptr) {
        return;
    }
    // The body may say what the diagram left open.
    model::Operation& edited = reading.model.edit(*operation);
    for (std::size_t i = 0; matches && i < edited.parameters.size(); ++i) {
        const model::Type* written = types.resolve(*heading.parameters[i]->part(0));
        if (edited.parameters[i].type->is(model::TypeKind::Any) && !written->is(model::TypeKind::Char) &&
            edited.owner->generals.empty()) {
            edited.parameters[i].type = written;
        }
    }
    const model::Code code = {.range = block, .language = Language::Jal, .names = heading.parameterNames()};
    reading.setBody(*operation, matches ? code : brokenCode(block), heading.path->range);
}

class JalFileReader {
public:
    JalFileReader(Reading& reading, source::FileId file)
        : reading_(reading), in_(reading.sources, reading.arena), expressions_(in_) {
        in_.open(reading.sources.whole(file), language::Lexicon::Jal);
    }

    void read() {
        while (!in_.isAtEnd()) {
            const std::size_t start = in_.position();
            if (!in_.accept(";") &&
                !language::attempt(reading_.diagnostics, [this] { in_.is("test") ? test() : body(); })) {
                in_.seek(std::max(in_.position(), start + 1));
                while (!in_.isAtEnd() && !startsItem()) {
                    in_.take();
                }
            }
        }
    }

private:
    [[nodiscard]] bool startsItem() const {
        if (in_.is("test") && in_.peek(2).is("{")) {
            return in_.isName(1) || in_.peek(1).kind == language::TokenKind::DoubleQuoted;
        }
        std::size_t ahead = expressions_.lengthOfType(0);
        const std::size_t typeLength = ahead;
        while (in_.isName(ahead) && in_.peek(ahead + 1).is("::")) {
            ahead += 2;
        }
        return in_.peek().lexicon == language::Lexicon::Jal && typeLength > 0 && ahead > typeLength &&
               in_.peek(ahead + 1).is("(");
    }

    /// A missing brace costs only this block, since it ends where the next item starts.
    source::Range block() {
        const Token& first = in_.peek();
        in_.expect("{");
        for (int depth = 1; depth > 0 && !in_.isAtEnd() && !startsItem();) {
            const Token& token = in_.take();
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
        }
        return in_.from(first);
    }

    void test() {
        in_.expect("test");
        const Token& name =
            in_.peek().kind == language::TokenKind::DoubleQuoted ? in_.take() : in_.expectName("the test's name");
        reading_.tests.push_back({std::string(in_.decode(name)), in_.rangeOf(name), block()});
    }

    void body() {
        while (in_.isAnyOf({"public", "private", "protected", "static", "final"})) {
            in_.take();
        }
        if (!in_.isName() || in_.peek(1).is("{")) {
            in_.failExpecting("'test', or a body such as 'void Class::operation() { ... }'");
        }
        OperationHeading heading = {.returnsNothing = in_.accept("void")};
        heading.result = heading.returnsNothing ? nullptr : expressions_.type();
        heading.path = language::OclParser(in_, Language::Ocl).path("'Class::operation' after the result type");
        if (heading.path->part(language::Qualifier) == nullptr) {
            in_.fail(diag::Expected, heading.path->range,
                     {"'Class::operation'", "'" + std::string(heading.path->text) + "'"});
        }
        in_.expect("(");
        heading.parameters = in_.listUntil(")",
                                           [this] {
                                               in_.accept("final");
                                               const language::Syntax* type = expressions_.type();
                                               const Token& name = in_.expectName("the parameter's name");
                                               return in_.node(Form::Declaration, name, &name, {type});
                                           })
                                 ->parts;
        reading_.later(Phase::Rules,
                       [&reading = reading_, heading, range = block()] { attachBody(reading, heading, range); });
    }

    Reading& reading_;
    language::Cursor in_;
    language::JalExpressionParser expressions_;
};

} // namespace

void readJalFile(Reading& reading, source::FileId file) {
    JalFileReader(reading, file).read();
}

} // namespace towtank::formats
