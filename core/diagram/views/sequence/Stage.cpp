#include "core/diagram/views/sequence/Stage.h"

#include "core/diagram/layout/Measuring.h"
#include "core/diagram/views/Wording.h"
#include "core/source/Spelling.h"

namespace towtank::diagram {
namespace {

using Kind = model::Message::Kind;

constexpr double barWidth = 10;
constexpr double nestingShift = 5;
constexpr std::size_t deepestShifted = 6;
/// Between text and the next lifeline: room for its bars, and for a delayed message on its way down beside them.
constexpr double clearance = 34;
constexpr double detour = 16;
constexpr double widestText = 260;
constexpr double loopWidth = 28;
constexpr double loopHeight = 14;

} // namespace

Stage::Stage(const model::Interaction& interaction, const source::SourceSet& sources, const Typeface& typeface,
             std::vector<double>& gaps)
    : interaction_(interaction), sources_(sources), typeface_(typeface), gaps_(gaps) {
    for (const model::Lifeline& lifeline : interaction.lifelines) {
        addHead(lifeline);
    }
    for (Node& head : diagram.nodes) {
        head.box.moveBottom(0);
    }
    diagram.edges.resize(lanes_.size() + interaction.messages.size());
    advance(pitch);
}

void Stage::addHead(const model::Lifeline& lifeline) {
    const std::size_t index = lanes_.size();
    Node head = {.key = QString::fromStdString(interaction_.name + "/" + lifeline.name),
                 .compartments = {{}},
                 .location = sources_.locate(lifeline.range)};
    if (lifeline.isActor || lifeline.isSystemUnderTest) {
        head.compartments[0].push_back(keywordLine(lifeline.isActor ? "actor" : "SUT"));
    }
    head.compartments[0].push_back(
        {labelOf({lifeline.name, enclosed(": ", lifeline.typeName)}).text, Line::Style::Name});
    measure(head, typeface_);
    if (index > 0) {
        gaps_[index] = std::max(gaps_[index], (diagram.nodes.back().box.width() + head.box.width()) / 2 + 2 * pitch);
    }
    lanes_.push_back({.x = index == 0 ? 0 : lanes_.back().x + roundUp(gaps_[index], pitch)});
    head.box.moveCenter({lanes_.back().x, 0});
    diagram.nodes.push_back(std::move(head));
}

double Stage::advance(double height) {
    latest_.reset();
    return std::exchange(y_, y_ + height);
}

double Stage::sideOf(std::size_t lifeline, bool right) const {
    const Lane& lane = lanes_[lifeline];
    if (lane.bars.empty()) {
        return lane.x;
    }
    const QRectF& bar = diagram.nodes[lane.bars.back()].box;
    return right ? bar.right() : bar.left();
}

double Stage::rightOf(std::size_t lifeline) const {
    return sideOf(lifeline, true);
}

void Stage::needRightOf(std::size_t lifeline, double width) {
    gaps_[lifeline + 1] = std::max(gaps_[lifeline + 1], width + clearance);
}

void Stage::use(std::size_t lifeline) {
    lanes_[lifeline].isUsed = true;
    lanes_[lifeline].end.reset();
    extent |= QRectF(x(lifeline) - 2 * pitch, 0, rightOf(lifeline) - x(lifeline) + 4 * pitch, 1);
}

Edge Stage::describe(const model::Message& message) const {
    const std::string arguments = source::join(message.arguments, ", ", [this](const model::Code& argument) {
        return argument.range.isKnown() ? sources_.excerpt(argument.range) : "-";
    });
    const bool isFilled = message.kind == Kind::Call || message.kind == Kind::Destroy;
    Edge edge = {.from = {message.sender.value_or(0), message.sender ? Tip::None : Tip::Dot},
                 .to = {message.receiver.value_or(0), !message.receiver ? Tip::ArrowToDot
                                                      : isFilled        ? Tip::FilledArrow
                                                                        : Tip::Arrow},
                 .name = labelOf({enclosed("*[", message.iteration ? message.iteration->label : "", "]"),
                                  enclosed("[", message.guard ? message.guard->label : "", "]"),
                                  message.name + (message.name.ends_with(')') ? "" : enclosed("(", arguments, ")"))}),
                 .isDashed = message.kind == Kind::Reply || message.kind == Kind::Create,
                 .location = sources_.locate(message.range)};
    measure(edge.name, typeface_, widestText);
    return edge;
}

void Stage::send(std::size_t message, bool isDelayed) {
    const model::Message& sent = interaction_.messages[message];
    Edge& edge = edgeOf(message);
    if (!edge.route.empty()) {
        return;
    }
    edge = describe(sent);
    QRectF& label = edge.name.box;
    advance(std::max(label.height(), 1.0 * pitch) + 2);
    if (sent.sender && sent.receiver && sent.sender != sent.receiver) {
        cross(sent, edge);
    } else if (sent.sender) {
        const double start = rightOf(*sent.sender);
        const double far = start + (sent.receiver ? loopWidth : std::max(label.width(), 4.0 * pitch) + pitch);
        edge.route = {{start, y_}, {far, y_}};
        edge.name.alignment = Qt::AlignLeft;
        label.moveBottomLeft({start, y_});
        needRightOf(*sent.sender, std::max(far, start + label.width()) - x(*sent.sender));
        if (sent.receiver) {
            advance(loopHeight);
            edge.route.insert(edge.route.end(), {{far, y_}, {start, y_}});
        }
    } else {
        const std::size_t lane = sent.receiver.value_or(0);
        const double length = std::max(label.width(), 4.0 * pitch) + 2 * pitch;
        edge.route = {{x(lane) - length, y_}, {sideOf(lane, false), y_}};
        label.moveBottomLeft({x(lane) - length + pitch, y_});
        gaps_[lane] = std::max(gaps_[lane], length + 2 * clearance);
    }
    for (const std::optional<std::size_t>& end : {sent.sender, sent.receiver}) {
        if (end) {
            use(*end);
        }
    }
    extent |= label | QRectF(edge.route[0], QSizeF(1, 1)) | QRectF(edge.route[1], QSizeF(1, 1));
    advance(pitch);
    latest_ = isDelayed ? std::nullopt : std::optional(message);
}

void Stage::cross(const model::Message& message, Edge& edge) {
    const std::size_t sender = *message.sender;
    const std::size_t receiver = *message.receiver;
    const bool isRightwards = receiver > sender;
    const double start = sideOf(sender, isRightwards);
    double end = sideOf(receiver, !isRightwards);
    double needed = edge.name.box.width() + clearance;
    const double y = y_;
    if (message.kind == Kind::Create && !lanes_[receiver].isUsed) {
        QRectF& head = diagram.nodes[receiver].box;
        head.moveTop(y - std::min(head.height() / 2, 1.5 * pitch));
        end = isRightwards ? head.left() : head.right();
        needed += sender + 1 == receiver || receiver + 1 == sender ? head.width() / 2 - clearance + pitch : 0;
        for (const std::size_t gap : {receiver, receiver + 1}) {
            gaps_[gap] = std::max(gaps_[gap], head.width() / 2 + 2 * clearance);
        }
        extent |= head;
        advance(head.bottom() - y);
    }
    edge.route = {{start, y}, {end, y}};
    edge.name.alignment = isRightwards ? Qt::AlignLeft : Qt::AlignRight;
    if (isRightwards) {
        edge.name.box.moveBottomLeft({start, y});
        needed += start - x(sender);
    } else {
        edge.name.box.moveBottomRight({x(sender) - barWidth / 2, y});
        needed += rightOf(sender - 1) - x(sender - 1);
    }
    double& gap = gaps_[isRightwards ? sender + 1 : sender];
    gap = std::max(gap, needed);
}

void Stage::receive(std::size_t message) {
    Edge& edge = edgeOf(message);
    const std::optional<std::size_t> receiver = interaction_.messages[message].receiver;
    advance(pitch);
    std::vector<QPointF>& route = edge.route;
    if (route.size() == 2) {
        route.back().rx() += route[0].x() < route[1].x() ? -detour : detour;
    } else {
        route.resize(2);
    }
    const double corner = route.back().x();
    route.insert(route.end(), {{corner, y_}, {sideOf(*receiver, corner > x(*receiver)), y_}});
    use(*receiver);
    advance(pitch);
    latest_ = message;
}

void Stage::meetBars() {
    std::vector<QPointF>& route = edgeOf(*latest_).route;
    const std::size_t receiver = *interaction_.messages[*latest_].receiver;
    route.back().setX(sideOf(receiver, route[route.size() - 2].x() > x(receiver)));
}

void Stage::activate(std::size_t lifeline) {
    const bool startsAtMessage = latest_ && interaction_.messages[*latest_].receiver == lifeline;
    const double headBottom = diagram.nodes[lifeline].box.bottom();
    const double top = startsAtMessage ? std::max(edgeOf(*latest_).route.back().y(), headBottom) : advance(4);
    std::vector<std::size_t>& bars = lanes_[lifeline].bars;
    const double shift = nestingShift * static_cast<double>(std::min(bars.size(), deepestShifted));
    bars.push_back(diagram.nodes.size());
    diagram.nodes.push_back({.key = diagram.nodes[lifeline].key + "/bar",
                             .shape = Shape::Activation,
                             .box = QRectF(x(lifeline) - barWidth / 2 + shift, top, barWidth, 0)});
    if (startsAtMessage && top > headBottom) {
        meetBars();
    }
    use(lifeline);
}

void Stage::deactivate(std::size_t lifeline) {
    std::vector<std::size_t>& bars = lanes_[lifeline].bars;
    if (bars.empty()) {
        return;
    }
    QRectF& bar = diagram.nodes[bars.back()].box;
    bars.pop_back();
    const model::Message* latest = latest_ ? &interaction_.messages[*latest_] : nullptr;
    if (latest != nullptr && latest->kind == Kind::Reply && latest->sender == lifeline &&
        edgeOf(*latest_).route.front().y() > bar.top()) {
        bar.setBottom(edgeOf(*latest_).route.front().y());
        if (latest->receiver == lifeline) {
            meetBars();
        }
        latest_.reset();
    } else {
        bar.setBottom(advance(pitch) + 4);
    }
}

void Stage::destroy(std::size_t lifeline) {
    const model::Message* latest = latest_ ? &interaction_.messages[*latest_] : nullptr;
    const bool isAtMessage = latest != nullptr && latest->receiver == lifeline;
    const double y = isAtMessage ? edgeOf(*latest_).route.back().y() : y_ + pitch;
    advance(isAtMessage ? pitch : 3 * pitch);
    diagram.nodes.push_back({.key = diagram.nodes[lifeline].key + "/end",
                             .shape = Shape::Cross,
                             .box = QRectF(x(lifeline) - pitch, y - pitch, 2 * pitch, 2 * pitch)});
    use(lifeline);
    lanes_[lifeline].end = y;
}

void Stage::putOn(std::size_t lifeline, Node node) {
    measure(node, typeface_);
    node.box.moveTopLeft({x(lifeline) - node.box.width() / 2, advance(node.box.height() + pitch) + 4});
    for (const std::size_t gap : {lifeline, lifeline + 1}) {
        gaps_[gap] = std::max(gaps_[gap], node.box.width() / 2 + 2 * clearance);
    }
    use(lifeline);
    extent |= node.box;
    diagram.nodes.push_back(std::move(node));
}

void Stage::finish() {
    const double bottom = advance(2 * pitch) + pitch;
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        for (const std::size_t bar : lanes_[i].bars) {
            diagram.nodes[bar].box.setBottom(lanes_[i].end.value_or(bottom));
        }
        diagram.edges[i] = {.from = {i},
                            .to = {i},
                            .isDashed = true,
                            .isFaint = true,
                            .toolTip = diagram.nodes[i].title(),
                            .location = diagram.nodes[i].location,
                            .route = {{x(i), diagram.nodes[i].box.bottom()}, {x(i), lanes_[i].end.value_or(y_)}}};
    }
}

} // namespace towtank::diagram
