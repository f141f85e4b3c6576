#pragma once

#include "core/diagram/Typeface.h"
#include "core/model/behaviour/Interaction.h"

namespace towtank::diagram {

/// The lifelines of a sequence diagram as it is drawn from the top down, with their messages and activation bars.
///
/// Text stays in the gap between two neighbouring lifelines. So a diagram is drawn twice: the first time only
/// widens the gaps to what they must hold.
class Stage {
public:
    /// `gaps[i]` is left of lifeline i, and there is one more on the right.
    Stage(const model::Interaction& interaction, const source::SourceSet& sources, const Typeface& typeface,
          std::vector<double>& gaps);

    /// One that `isDelayed` arrives when it is received; any other arrives at once.
    void send(std::size_t message, bool isDelayed);
    void receive(std::size_t message);
    void activate(std::size_t lifeline);
    void deactivate(std::size_t lifeline);
    void destroy(std::size_t lifeline);
    /// Measures the node, and centres it on the lifeline.
    void putOn(std::size_t lifeline, Node node);
    /// Ends the bars and the lifelines.
    void finish();

    [[nodiscard]] double x(std::size_t lifeline) const { return lanes_[lifeline].x; }
    /// The right side of its innermost bar.
    [[nodiscard]] double rightOf(std::size_t lifeline) const;
    /// Makes sure that there is this much room right of the lifeline, before the next one's bars.
    void needRightOf(std::size_t lifeline, double width);
    /// Takes the next `height` of the page, and returns its top.
    double advance(double height);

    Diagram diagram = {.isFixed = true};
    /// Of what has been drawn since it was last cleared. Only its sides count.
    QRectF extent;

private:
    struct Lane {
        double x = 0;
        /// Nodes, the outermost first.
        std::vector<std::size_t> bars;
        bool isUsed = false;
        std::optional<double> end;
    };

    void addHead(const model::Lifeline& lifeline);
    [[nodiscard]] double sideOf(std::size_t lifeline, bool right) const;
    void use(std::size_t lifeline);
    Edge& edgeOf(std::size_t message) { return diagram.edges[lanes_.size() + message]; }
    [[nodiscard]] Edge describe(const model::Message& message) const;
    void cross(const model::Message& message, Edge& edge);
    /// Moves the tip of the latest message to where its receiver's bars now are.
    void meetBars();

    const model::Interaction& interaction_;
    const source::SourceSet& sources_;
    const Typeface& typeface_;
    std::vector<double>& gaps_;
    std::vector<Lane> lanes_;
    double y_ = 0;
    /// The message just drawn, if nothing has come between. A bar may start or end at it.
    std::optional<std::size_t> latest_;
};

} // namespace towtank::diagram
