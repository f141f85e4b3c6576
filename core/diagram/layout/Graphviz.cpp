#include "core/diagram/layout/Graphviz.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QTextStream>

namespace towtank::diagram {
namespace {

/// In the form that app/towtank-layout.cpp describes.
QByteArray requestFor(const std::vector<RankedGraph>& graphs) {
    QByteArray request;
    QTextStream out(&request);
    for (const RankedGraph& graph : graphs) {
        out << graph.boxes.size() << ' ' << graph.arcs.size() << ' ' << graph.rankGap << ' ' << graph.boxGap << '\n';
        for (const QSizeF box : graph.boxes) {
            out << box.width() << ' ' << box.height() << '\n';
        }
        for (const RankedGraph::Arc& arc : graph.arcs) {
            out << arc.upper << ' ' << arc.lower << ' ' << arc.leastRanks << ' ' << arc.weight << '\n';
        }
    }
    out.flush();
    return request;
}

bool readCentres(const QByteArray& answer, std::vector<RankedGraph>& graphs) {
    constexpr double farthest = 1e7;
    QTextStream in(answer);
    for (RankedGraph& graph : graphs) {
        graph.centres.resize(graph.boxes.size());
        for (QPointF& centre : graph.centres) {
            in >> centre.rx() >> centre.ry();
            if (in.status() != QTextStream::Ok || !(centre.manhattanLength() < farthest)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

bool Graphviz::layOut(std::vector<RankedGraph>& graphs) {
    if (!graphs.empty() && problem_.isEmpty()) {
        const QByteArray answer = run(requestFor(graphs));
        if (problem_.isEmpty() && !readCentres(answer, graphs)) {
            problem_ = tr("the layout program's answer could not be read");
        }
    }
    return problem_.isEmpty();
}

QByteArray Graphviz::run(const QByteArray& request) {
    const QString path = program_.path.isEmpty()
                             ? QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral("towtank-layout"))
                             : program_.path;
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(path, {});
    if (!process.waitForStarted()) {
        problem_ = tr("%1 could not be started").arg(QDir::toNativeSeparators(path));
        return {};
    }
    process.write(request);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(program_.patience);
    constexpr int glanceMilliseconds = 20;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(glanceMilliseconds)) {
        if (stop_.stop_requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            problem_ = stop_.stop_requested() ? tr("layout was stopped") : tr("layout took too long");
            return {};
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        problem_ = tr("the layout program failed");
    }
    return process.readAllStandardOutput();
}

} // namespace towtank::diagram
