#include "core/formats/xmi/document/Parser.h"

#include "core/formats/xmi/Messages.h"
#include "core/formats/xmi/document/ModelFile.h"
#include "core/formats/xmi/document/TagScanner.h"
#include "core/formats/xmi/document/Vocabulary.h"
#include "core/source/Spelling.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace towtank::formats::xmi {
namespace {

bool startsWithCapital(std::string_view word) {
    return !word.empty() && word[0] >= 'A' && word[0] <= 'Z';
}

/// Takes what XML means from Qt, and where it stands from a `TagScanner`.
class Parser {
public:
    explicit Parser(Document& document) : document_(document), scanner_(document.text) {}

    void run() {
        // The text is UTF-8 by now, whatever its declaration says.
        const std::string_view whole = source::trim(document_.text);
        const std::string_view body = whole.starts_with("<?xml ") && whole.find("?>") != std::string_view::npos
                                          ? whole.substr(whole.find("?>") + 2)
                                          : whole;
        if (whole.empty()) {
            throw Refusal{diag::EmptyModelFile};
        }
        QByteArray bytes = QByteArray::fromRawData(body.data(), static_cast<qsizetype>(body.size()));
        QBuffer device(&bytes);
        device.open(QIODevice::ReadOnly);
        xml_.setDevice(&device);
        // Exports use prefixes that they never declare.
        xml_.setNamespaceProcessing(false);
        open_.push_back({.element = &document_.root()});
        while (!xml_.atEnd()) {
            step();
        }
        if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError && open_.size() > 1) {
            throw Refusal{diag::TruncatedXml, {}, tag_.nameOffset};
        }
        if (xml_.hasError()) {
            throw Refusal{diag::BadXml, {xml_.errorString().toStdString()}, offsetOfLine(body, xml_.lineNumber())};
        }
        if (!hasUml_) {
            throw Refusal{diag::NotUml};
        }
    }

private:
    /// An XML element that has not ended. XMI 1 wraps each feature in one, which yields no `Element` of its own.
    struct Open {
        Element* element = nullptr;
        std::string_view wrappedFeature;
        std::uint32_t contentOffset = 0;
        bool isBare = false;
        bool hasChildren = false;
    };

    void step() {
        switch (xml_.readNext()) {
        case QXmlStreamReader::StartElement:
            start();
            break;
        case QXmlStreamReader::EndElement:
            finish();
            break;
        case QXmlStreamReader::Characters:
            if (!open_.back().hasChildren) {
                characters_ += xml_.text();
            }
            break;
        case QXmlStreamReader::DTD:
            if (xml_.text().contains(u"<!ENTITY")) {
                throw Refusal{diag::EntityDeclared, {}, static_cast<std::uint32_t>(document_.text.find("<!ENTITY"))};
            }
            break;
        default:
            break;
        }
    }

    [[nodiscard]] std::uint32_t offsetOfLine(std::string_view body, qint64 line) const {
        std::size_t offset = 0;
        for (; line > 1 && body.find('\n', offset) != std::string_view::npos; --line) {
            offset = body.find('\n', offset) + 1;
        }
        return static_cast<std::uint32_t>(body.data() - document_.text.data() + offset);
    }

    void start() {
        scanner_.next(tag_);
        if (open_.size() > deepestNesting) {
            throw Refusal{diag::XmlTooDeep, {std::to_string(deepestNesting)}, tag_.nameOffset};
        }
        if (document_.elements().size() > mostElements) {
            throw Refusal{diag::TooManyElements, {std::to_string(mostElements)}, tag_.nameOffset};
        }
        unescapeAttributes();
        characters_.resize(0);
        open_.back().hasChildren = true;
        const Open outer = open_.back();
        const bool isBare = tag_.attributes.empty();
        const std::string_view local = afterLast(tag_.name, ":");
        const std::string_view last = afterLast(local, ".");
        const bool isTool = isToolTag(tag_.name);
        if (!isTool && last != local && !startsWithCapital(last) && !last.empty()) {
            open_.push_back({outer.element, last, tag_.contentOffset, isBare});
            wrap(*outer.element, last);
            return;
        }
        Element& element = document_.make(*outer.element);
        element.begin = tag_.nameOffset;
        element.end = element.begin + static_cast<std::uint32_t>(tag_.name.size());
        element.line = tag_.line;
        element.isToolData = element.isToolData || isTool;
        const bool namesKind = startsWithCapital(last) || local != tag_.name;
        element.feature = namesKind ? outer.wrappedFeature : local;
        element.kind = namesKind ? last : std::string_view();
        const std::string_view type = takeAttributes(element);
        element.kind = isTool ? toolData : !type.empty() ? afterLast(type, ":") : element.kind;
        element.kind = element.kind.empty() ? impliedKind(element.feature) : element.kind;
        if (!element.isToolData && element.address.empty() &&
            (isDeclaredUml_ || isUmlName(tag_.name) || isUmlName(type))) {
            hasUml_ = true;
            document_.isUml1 = document_.isUml1 || !outer.wrappedFeature.empty();
        }
        if (!element.id.empty() && element.address.empty()) {
            document_.enter(element);
        }
        open_.push_back({&element, {}, tag_.contentOffset, isBare});
    }

    /// Most values stand in the file just as they are meant, and need no copy.
    void unescapeAttributes() {
        for (auto& [name, text, offset] : tag_.attributes) {
            if (std::ranges::any_of(text, [](char c) { return c == '&' || c == '\n' || c == '\r' || c == '\t'; })) {
                const QString wanted = QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()));
                text = document_.keep(xml_.attributes().value(wanted).toString().toStdString());
            }
        }
    }

    void wrap(Element& owner, std::string_view feature) {
        for (const Value& attribute : tag_.attributes) {
            if (attribute.name == "xmi.value") {
                addValue(owner, {feature, attribute.text, attribute.offset});
            } else if (feature == "metamodel" && attribute.name == "xmi.name") {
                // Rational Rose may write no prefixes, and then only its header says that it is UML.
                isDeclaredUml_ = attribute.text == "UML";
            }
        }
    }

    /// Returns its `xmi:type`.
    std::string_view takeAttributes(Element& element) {
        std::string_view type;
        std::erase_if(tag_.attributes, [&](const Value& attribute) {
            const bool isOwn = attribute.name.starts_with("xmi:") || attribute.name.starts_with("xmi.");
            const std::string_view name = isOwn ? attribute.name.substr(4) : attribute.name;
            if (isOwn && name == "id") {
                element.id = attribute.text;
            } else if ((isOwn && name == "idref") || name == "href") {
                element.address = attribute.text;
            } else if ((isOwn && name == "type") || name == "xsi:type") {
                type = attribute.text;
            } else if (name == "name") {
                element.name = attribute.text;
                return !element.isToolData;
            } else {
                if (name.starts_with("xmlns:") && isUmlNamespace(attribute.text)) {
                    umlPrefixes_.push_back(afterLast(name, ":"));
                }
                return name == "uuid" || name == "visibility";
            }
            return true;
        });
        element.values = tag_.attributes;
        return type;
    }

    [[nodiscard]] bool isUmlName(std::string_view name) const {
        const std::string_view prefix = name.substr(0, name.find_first_of(":."));
        return prefix != name && std::ranges::find(umlPrefixes_, prefix) != umlPrefixes_.end();
    }

    static void addValue(Element& owner, const Value& value) {
        if (value.name == "name") {
            owner.name = value.text;
        } else {
            owner.values.push_back(value);
        }
    }

    /// An element with nothing but text becomes a value of its owner.
    void finish() {
        const Open closed = open_.back();
        open_.pop_back();
        if (!closed.isBare || closed.hasChildren) {
            return;
        }
        Element& element = *closed.element;
        const bool isWrapper = !closed.wrappedFeature.empty();
        const bool isBlank = QStringView(characters_).trimmed().isEmpty();
        if (isBlank && (isWrapper || element.isToolData || !element.kind.empty())) {
            return;
        }
        const std::string_view text = document_.keep(characters_.toStdString());
        if (isWrapper) {
            addValue(element, {closed.wrappedFeature, text, closed.contentOffset});
            return;
        }
        addValue(*element.parent,
                 {element.feature.empty() ? element.kind : element.feature, text, closed.contentOffset});
        element.parent->children.pop_back();
        document_.elements().pop_back();
    }

    Document& document_;
    QXmlStreamReader xml_;
    TagScanner scanner_;
    Tag tag_;
    std::vector<Open> open_;
    QString characters_;
    /// The last two are XMI 1.0's, which has packages where later versions have prefixes.
    std::vector<std::string_view> umlPrefixes_ = {"uml", "UML", "uml2", "UML2", "Foundation", "Model_Management"};
    bool isDeclaredUml_ = false;
    bool hasUml_ = false;
};

} // namespace

void parse(Document& document) {
    Parser(document).run();
}

} // namespace towtank::formats::xmi
