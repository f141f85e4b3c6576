#pragma once

#include <QCoreApplication>
#include <QPointF>
#include <QSizeF>

#include <chrono>
#include <stop_token>
#include <vector>

namespace towtank::diagram {

struct LayoutProgram {
    /// Empty for the `towtank-layout` beside the running program.
    QString path;
    /// For the program, and then again for finding the lines.
    std::chrono::milliseconds patience = std::chrono::seconds(20);
};

/// All that Graphviz is told of a diagram: sizes, and which box goes above which.
struct RankedGraph {
    struct Arc {
        std::size_t upper = 0;
        std::size_t lower = 0;
        int leastRanks = 1;
        int weight = 1;
    };

    std::vector<QSizeF> boxes;
    std::vector<Arc> arcs;
    int rankGap = 0;
    int boxGap = 0;
    /// The answer.
    std::vector<QPointF> centres;
};

/// Graphviz may crash and cannot be cancelled, so it runs in a child process.
class Graphviz {
    Q_DECLARE_TR_FUNCTIONS(Graphviz)

public:
    Graphviz(LayoutProgram program, std::stop_token stop) : program_(std::move(program)), stop_(std::move(stop)) {}

    /// Blocks until each graph has its centres, or returns false. After one failure it does not try again.
    bool layOut(std::vector<RankedGraph>& graphs);
    /// In words for the user; empty unless it has failed.
    [[nodiscard]] const QString& problem() const { return problem_; }

private:
    QByteArray run(const QByteArray& request);

    LayoutProgram program_;
    std::stop_token stop_;
    QString problem_;
};

} // namespace towtank::diagram
