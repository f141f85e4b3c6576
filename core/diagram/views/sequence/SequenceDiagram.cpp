#include "core/diagram/views/sequence/SequenceDiagram.h"

#include "core/diagram/layout/Measuring.h"
#include "core/diagram/views/Wording.h"
#include "core/diagram/views/sequence/Stage.h"
#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

using model::Fragment;
using Kind = Fragment::Kind;

std::string titleOf(const Fragment& fragment) {
    std::string title(model::nameOf(fragment.fragmentOperator));
    if (fragment.fragmentOperator == model::FragmentOperator::Loop && !fragment.operands.empty()) {
        const model::Operand& operand = fragment.operands.front();
        const bool isOneBound = operand.maximum.empty() || operand.maximum == operand.minimum;
        title += enclosed("(",
                          isOneBound ? operand.minimum
                                     : (operand.minimum.empty() ? "0" : operand.minimum) + ", " + operand.maximum,
                          ")");
    }
    return title + enclosed(" {", source::join(fragment.messageNames, ", "), "}");
}

/// Goes through the fragments from top to bottom, and draws the frames round them.
class Narrator {
public:
    Narrator(const model::Interaction& interaction, const source::SourceSet& sources, const Typeface& typeface,
             std::vector<double>& gaps)
        : interaction_(interaction),
          sources_(sources),
          typeface_(typeface),
          stage_(interaction, sources, typeface, gaps),
          isDelayed_(interaction.messages.size()) {}

    Diagram tell() {
        tell(interaction_.sequence);
        for (std::size_t i = 0; i < interaction_.messages.size(); ++i) {
            stage_.send(i, false);
        }
        stage_.finish();
        Diagram& diagram = stage_.diagram;
        const QRectF drawn = diagram.bounds();
        Node frame = frameOf("sd " + interaction_.name, interaction_.range);
        const double width = std::max(drawn.width() + 2 * pitch, frame.box.width() + 2 * pitch);
        frame.box = QRectF(drawn.left() - pitch, drawn.top() - frame.box.height() - pitch, width,
                           drawn.height() + frame.box.height() + pitch);
        diagram.nodes.push_back(std::move(frame));
        makeKeysUnique(diagram);
        return std::move(diagram);
    }

private:
    void tell(const std::vector<std::size_t>& sequence) {
        for (auto next = sequence.begin(); next != sequence.end(); ++next) {
            const Fragment& fragment = interaction_.fragments[*next];
            if (fragment.kind == Kind::Send) {
                isDelayed_[fragment.message] = isOvertaken(fragment.message, {next + 1, sequence.end()});
                stage_.send(fragment.message, isDelayed_[fragment.message]);
            } else if (fragment.kind == Kind::Receive && isDelayed_[fragment.message]) {
                stage_.receive(fragment.message);
            } else if (fragment.kind == Kind::Receive) {
                stage_.send(fragment.message, false);
            } else if (fragment.kind == Kind::Combined) {
                combine(fragment);
            } else if (fragment.kind == Kind::Use) {
                refer(fragment);
            } else if (!fragment.lifelines.empty()) {
                happen(fragment, fragment.lifelines.front());
            }
        }
    }

    /// Whether its receiver deals with another message first, so that a level arrow would tell the wrong order.
    [[nodiscard]] bool isOvertaken(std::size_t message, std::span<const std::size_t> rest) const {
        const std::optional<std::size_t> receiver = interaction_.messages[message].receiver;
        bool isBusy = false;
        for (const std::size_t index : receiver ? rest : std::span<const std::size_t>()) {
            const Fragment& later = interaction_.fragments[index];
            if (later.kind == Kind::Receive && later.message == message) {
                return isBusy;
            }
            isBusy = isBusy || (later.kind <= Kind::Receive && std::ranges::count(later.lifelines, *receiver) > 0);
        }
        return false;
    }

    void happen(const Fragment& fragment, std::size_t lifeline) {
        if (fragment.kind == Kind::ExecutionStart) {
            stage_.activate(lifeline);
        } else if (fragment.kind == Kind::ExecutionFinish) {
            stage_.deactivate(lifeline);
        } else if (fragment.kind == Kind::Destruction) {
            stage_.destroy(lifeline);
        } else if (const std::string text = fragment.text.label.empty() ? fragment.name : fragment.text.label;
                   !text.empty()) {
            const bool isAction = fragment.kind == Kind::Action;
            stage_.putOn(lifeline,
                         {.key = QString::fromStdString(interaction_.name + "/" + text),
                          .shape = isAction ? Shape::Box : Shape::Rounded,
                          .compartments = {{plainLine(isAction || text.starts_with('{') ? text : "{" + text + "}")}},
                          .location = sources_.locate(fragment.range)});
        }
    }

    /// Its box is the size of its tab.
    [[nodiscard]] Node frameOf(const std::string& title, source::Range range) const {
        Node frame = {.key = QString::fromStdString(interaction_.name + "/" + title),
                      .shape = Shape::Frame,
                      .compartments = {{nameLine(title)}},
                      .location = sources_.locate(range)};
        measure(frame, typeface_);
        return frame;
    }

    /// The first and the last lifeline that it covers; all, if it names none.
    [[nodiscard]] std::pair<std::size_t, std::size_t> spanOf(const Fragment& fragment) const {
        return fragment.lifelines.empty() ? std::pair(std::size_t{0}, interaction_.lifelines.size() - 1)
                                          : std::pair(fragment.lifelines.front(), fragment.lifelines.back());
    }

    [[nodiscard]] QRectF extentOf(const Fragment& fragment, double leastWidth) {
        const auto [first, last] = spanOf(fragment);
        const double left = stage_.x(first) - 2 * pitch;
        if (first == last) {
            stage_.needRightOf(first, leastWidth);
        }
        return {left, 0, std::max(leastWidth, stage_.rightOf(last) + 2 * pitch - left), 1};
    }

    void combine(const Fragment& fragment) {
        std::vector<Node>& nodes = stage_.diagram.nodes;
        const std::size_t first = spanOf(fragment).first;
        std::vector<std::size_t> parts = {nodes.size()};
        nodes.push_back(frameOf(titleOf(fragment), fragment.range));
        const QSizeF tab = nodes.back().box.size();
        const QRectF outside = std::exchange(stage_.extent, extentOf(fragment, tab.width()));
        stage_.advance(4);
        nodes.back().box.moveTop(stage_.advance(0));
        for (const model::Operand& operand : fragment.operands) {
            const bool isFirst = &operand == &fragment.operands.front();
            if (!isFirst) {
                parts.push_back(nodes.size());
                nodes.push_back({.key = nodes[parts.front()].key,
                                 .shape = Shape::Region,
                                 .isDashed = true,
                                 .box = QRectF(0, stage_.advance(4) + 4, 1, 1)});
            }
            Label& guard = nodes.back().caption;
            guard = labelOf({enclosed("[", operand.guard ? operand.guard->label : "", "]")});
            measure(guard, typeface_, widestGuard);
            const double top = stage_.advance(std::max(guard.box.height() + 4, isFirst ? tab.height() : 0));
            if (!guard.isEmpty()) {
                const double pastTab = isFirst ? stage_.x(first) + tab.width() - 2 * pitch : stage_.x(first);
                guard.box.moveTopLeft({std::max(stage_.rightOf(first), pastTab), top + 4});
                guard.alignment = Qt::AlignLeft;
                stage_.needRightOf(first, guard.box.right() - stage_.x(first));
                stage_.extent |= guard.box;
            }
            tell(operand.fragments);
        }
        stage_.advance(fragment.operands.empty() ? tab.height() + pitch : 2);
        const double bottom = stage_.advance(pitch);
        const QRectF sides = stage_.extent.adjusted(-pitch, 0, pitch, 0);
        for (const std::size_t part : parts) {
            QRectF& box = nodes[part].box;
            box = QRectF(sides.left(), box.top(), sides.width(), bottom - box.top());
        }
        stage_.extent = outside | sides;
    }

    void refer(const Fragment& fragment) {
        Node frame = frameOf("ref", fragment.range);
        Node body = {.key = frame.key, .compartments = {{plainLine(fragment.name)}}, .location = frame.location};
        measure(body, typeface_);
        const double width = body.box.width() + 2 * frame.box.width();
        const auto [first, last] = spanOf(fragment);
        for (std::size_t i = first; i < last; ++i) {
            stage_.needRightOf(i, (width - 6 * pitch) / static_cast<double>(last - first));
        }
        const QRectF sides = extentOf(fragment, width).adjusted(-pitch, 0, pitch, 0);
        const double height = body.box.height() + 2 * pitch;
        body.box = frame.box = QRectF(sides.left(), stage_.advance(height + 14) + 4, sides.width(), height);
        body.compartments[0][0].top += pitch;
        body.dividers = {height};
        stage_.extent |= sides;
        stage_.diagram.nodes.insert(stage_.diagram.nodes.end(), {std::move(body), std::move(frame)});
    }

    static constexpr double widestGuard = 240;

    const model::Interaction& interaction_;
    const source::SourceSet& sources_;
    const Typeface& typeface_;
    Stage stage_;
    std::vector<bool> isDelayed_;
};

} // namespace

Diagram sequenceDiagram(const model::Interaction& interaction, const source::SourceSet& sources,
                        const QString& fontFamily) {
    if (interaction.lifelines.empty()) {
        return {.remark = Words::tr("The interaction has no lifelines")};
    }
    const Typeface typeface(fontFamily);
    std::vector<double> gaps(interaction.lifelines.size() + 1);
    Narrator(interaction, sources, typeface, gaps).tell();
    Diagram diagram = Narrator(interaction, sources, typeface, gaps).tell();
    diagram.fontFamily = fontFamily;
    return diagram;
}

} // namespace towtank::diagram
