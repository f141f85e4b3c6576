#include "tests/engine/CaseFile.h"

#include "core/report/Text.h"
#include "core/source/Spelling.h"
#include "core/testing/Suite.h"
#include "core/testing/session/Session.h"
#include "tests/support/Sandbox.h"

#include <QRegularExpression>

namespace towtank::tests {
namespace {

QString text(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString kindsOf(const std::vector<testing::Failure>& failures) {
    return text(source::join(failures, ", ", [](const testing::Failure& failure) { return nameOf(failure.kind); }));
}

/// What follows `keyword` in the line's comment, up to a semicolon.
QString remark(std::string_view line, const QString& keyword) {
    return QRegularExpression("(?://|--|;) " + keyword + " ([^;]+)").match(text(line)).captured(1).trimmed();
}

class CaseRun {
public:
    explicit CaseRun(const QString& path) {
        const QStringList sections = text(folder_.read(path).toStdString())
                                         .split(QRegularExpression("^== ", QRegularExpression::MultilineOption));
        std::vector<std::pair<QString, QString>> transcripts;
        for (const QString& section : sections.mid(1)) {
            const QString name = section.section('\n', 0, 0);
            if (name.startsWith("session ")) {
                transcripts.emplace_back(name, section.section('\n', 1));
            } else if (name.startsWith("shared ")) {
                request_.paths.emplace_back(sharedPath(name.section(' ', 1)).toStdString());
            } else {
                request_.paths.emplace_back(folder_.write(name, section.section('\n', 1).toUtf8()).toStdString());
            }
        }
        const project::Project project(request_);
        compareDiagnostics(project);
        compareVerdicts(project);
        for (const auto& [name, transcript] : transcripts) {
            replay(project, name.endsWith("use") ? model::Language::UseOcl : model::Language::Ocl,
                   transcript.split('\n'));
        }
        if (comparisons_ == 0) {
            mismatches.append("the file expects nothing");
        }
    }

    QStringList mismatches;

private:
    void compare(const QString& subject, const QString& actual, const QString& expected,
                 const std::string& detail = {}) {
        ++comparisons_;
        if (actual != expected) {
            mismatches.append(
                QString("%1\n  expected: %2\n  actual:   %3\n%4").arg(subject, expected, actual, text(detail)));
        }
    }

    void compareDiagnostics(const project::Project& project) {
        QStringList expected;
        for (const source::FileId file : project.sources().files()) {
            const QStringList lines = text(project.sources().text(file)).split('\n');
            for (int i = 0; i < lines.size(); ++i) {
                if (const QString code = remark(lines[i].toStdString(), "error"); !code.isEmpty()) {
                    expected.append(QString("%1:%2").arg(i + 1).arg(code));
                }
            }
        }
        QStringList actual;
        for (const source::Diagnostic& diagnostic : project.diagnostics().all()) {
            actual.append(QString("%1:%2")
                              .arg(project.sources().locate(diagnostic.range).line)
                              .arg(text(diagnostic.message.code)));
        }
        if (!expected.isEmpty() || !actual.isEmpty()) {
            compare("diagnostics", actual.join(' '), expected.join(' '),
                    report::diagnosticsText(project.diagnostics(), project.sources()));
        }
    }

    void compareVerdicts(const project::Project& project) {
        for (const testing::TestResult& test : testing::runSuite(project).tests) {
            const std::string& line = test.location.lineText;
            const QString name = text(test.name);
            const std::string detail = report::testsText({&test, 1});
            const QString expected = !remark(line, "fails").isEmpty() ? "fail " + remark(line, "fails")
                                     : !remark(line, "inconclusive").isEmpty()
                                         ? "inconclusive " + remark(line, "inconclusive")
                                         : "pass ";
            compare(name, text(nameOf(test.verdict)) + " " + kindsOf(test.failures), expected, detail);
            if (test.failures.empty()) {
                continue;
            }
            if (!remark(line, "objects").isEmpty()) {
                compare(name + "'s objects", text(source::join(test.failures[0].objects, ", ")),
                        remark(line, "objects"), detail);
            }
            const auto blamesIt = [&](source::FileId file) {
                return project.sources().text(file).find("blamed " + test.name + "\n") != std::string_view::npos;
            };
            if (std::ranges::any_of(project.sources().files(), blamesIt)) {
                compare(name + "'s line", remark(test.failures[0].location.lineText, "blamed"), name, detail);
            }
        }
    }

    void replay(const project::Project& project, model::Language dialect, const QStringList& lines) {
        if (!project.isCompiled()) {
            mismatches.append("the project is not compiled");
            return;
        }
        testing::Session session(project);
        session.keepHistory();
        for (int i = 0; i < lines.size(); ++i) {
            if (!lines[i].isEmpty() && !lines[i].startsWith("= ") && !lines[i].startsWith("--")) {
                const QString expected = lines.value(i + 1).startsWith("= ") ? lines[i + 1].mid(2) : "done";
                const QString actual =
                    perform(session, dialect, lines[i], expected.contains(QRegularExpression(" : [A-Z][^']*$")));
                compare(lines[i], actual, expected,
                        report::diagnosticsText(std::exchange(session.diagnostics(), {}), session.sources()));
                session.failures().clear();
            }
        }
    }

    static QString perform(testing::Session& session, model::Language dialect, const QString& line, bool showsType) {
        const source::Range rest =
            session.sources().whole(session.sources().addFile("line", line.mid(2).toStdString()));
        QString result = "done";
        if (line == "check") {
            testing::CheckSummary found = session.checkBriefly();
            found.failedInvariants.insert(found.failedInvariants.begin(), found.isStructureSound ? 0 : 1, "structure");
            result = found.failedInvariants.empty() ? "ok" : text(source::join(found.failedInvariants, ", "));
        } else if (line.startsWith('?')) {
            const testing::Answer answer = session.evaluate(rest, dialect);
            result = text(showsType ? answer.value + " : " + answer.type : answer.value);
        } else if (!(line == "undo" ? session.undo() : line == "redo" ? session.redo() : session.execute(rest))) {
            result = "refused";
        }
        const auto code = [](const source::Diagnostic& diagnostic) { return diagnostic.message.code; };
        return session.diagnostics().hasErrors()
                   ? "error " + text(source::join(session.diagnostics().all(), ", ", code))
               : !session.failures().empty() ? "fails " + kindsOf(session.failures())
                                             : result;
    }

    Sandbox folder_;
    project::Request request_;
    int comparisons_ = 0;
};

} // namespace

QStringList runCaseFile(const QString& path) {
    return CaseRun(path).mismatches;
}

} // namespace towtank::tests
