#include "core/formats/xmi/writer/Node.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace towtank::formats::xmi {
namespace {

QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

void write(const Node& node, QXmlStreamWriter& xml) {
    xml.writeStartElement(toQt(node.tag));
    for (const auto& [name, value] : node.attributes) {
        xml.writeAttribute(toQt(name), toQt(value));
    }
    if (!node.text.empty()) {
        xml.writeCharacters(toQt(node.text));
    }
    for (const Node& child : node.children) {
        write(child, xml);
    }
    xml.writeEndElement();
}

} // namespace

Node& Node::add(std::string_view feature, std::string_view kind, std::string_view name, std::string childId) {
    Node& child = addPlain(feature);
    child.id = childId.empty() ? id + "." + std::to_string(children.size()) : std::move(childId);
    return child.set("xmi:type", "uml:" + std::string(kind)).set("xmi:id", child.id).set("name", name);
}

Node& Node::addPlain(std::string_view feature, std::string_view content) {
    return children.emplace_back(Node{.tag = std::string(feature), .text = std::string(content)});
}

Node& Node::set(std::string_view name, std::string_view value) {
    if (!value.empty()) {
        attributes.emplace_back(name, value);
    }
    return *this;
}

Node& Node::setIf(bool condition, std::string_view name, std::string_view value) {
    return condition ? set(name, value) : *this;
}

Node& Node::list(std::string_view name, const std::string& value) {
    const auto found = std::ranges::find(attributes, name, [](const auto& attribute) { return attribute.first; });
    if (found == attributes.end()) {
        return set(name, value);
    }
    found->second += " " + value;
    return *this;
}

Node& Node::extension() {
    const auto found = std::ranges::find(children, "xmi:Extension", &Node::tag);
    if (found != children.end()) {
        return *found;
    }
    Node& added = addPlain("xmi:Extension").set("extender", "Towtank");
    added.id = id + ".x";
    return added;
}

Node& Node::detail(std::string_view name, std::string_view value) {
    if (!value.empty()) {
        extension().addPlain("detail").set(name, value);
    }
    return *this;
}

Serialised serialise(const Node& root) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    write(root, xml);
    xml.writeEndDocument();
    return {bytes.toStdString(), !xml.hasError()};
}

} // namespace towtank::formats::xmi
