// How soon the real window follows a keystroke in a file of 5,000 lines, and how soon it is up.
#include "core/language/assist/Assistance.h"
#include "core/project/Project.h"
#include "tests/support/Sandbox.h"
#include "tests/support/UserFolders.h"
#include "ui/common/Theme.h"
#include "ui/editor/EditorArea.h"
#include "ui/editor/MarkedEditor.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <fmt/core.h>

#include <ctime>

using namespace towtank;

namespace {

constexpr int operations = 500;

/// Of ten lines.
constexpr auto body = R"(int Catalog::count%1(int limit) {
  int found = 0;
  for (int i = 0; i < products.getTotal(); i++) {
    Product product = products.getAt(i);
    if (product._get_id() < limit + %1 && product.catalog == this) {
      found = found + 1;
    }
  }
  return found;
}
)";

void writeProject(const tests::Sandbox& sandbox) {
    QString signatures;
    QString bodies;
    for (int i = 0; i < operations; ++i) {
        signatures += QString("  count%1(limit : Integer) : Integer\n").arg(i);
        bodies += QString(body).arg(i);
    }
    sandbox.write("large.jal", bodies.toUtf8());
    sandbox.write("large.use", "model Large\nclass Catalog\noperations\n" + signatures.toUtf8() +
                                   "end\nclass Product attributes id : Integer end\n"
                                   "association Offers between Catalog[1] Product[*] role products end\n");
}

void measure(std::string_view what, int rounds, const std::function<void(int)>& work) {
    std::vector<double> elapsed;
    const std::clock_t start = std::clock();
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work(round);
        elapsed.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(elapsed);
    fmt::print("{}: median {:.1f} ms, worst {:.1f} ms, mean CPU time {:.1f} ms\n", what, elapsed[elapsed.size() / 2],
               elapsed.back(), static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC / rounds);
}

void waitUntilShown(ui::MainWindow& window) {
    while (!window.workspace().isCurrent()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
}

} // namespace

int main(int argc, char** argv) {
    const tests::UserFolders folders;
    const tests::Sandbox sandbox;
    writeProject(sandbox);
    const QApplication application(argc, argv);

    std::unique_ptr<ui::MainWindow> window;
    measure("window up, with the file shown (target 1000 ms)", 1, [&](int) {
        ui::Theme().apply();
        window = std::make_unique<ui::MainWindow>();
        window->openProject({sandbox.path()});
        window->show();
        waitUntilShown(*window);
    });

    ui::MarkedEditor& editor = *window->editors().currentEditor();
    editor.goTo(editor.positionOf(2506, 12));
    bool isRight = true;
    measure("keystroke to diagnostics on the screen (target 50 ms)", 100, [&](int round) {
        const bool spoils = round % 2 == 0;
        QTest::keyClick(&editor, spoils ? Qt::Key_X : Qt::Key_Backspace);
        waitUntilShown(*window);
        isRight = isRight && editor.markedLines(ui::TextMark::Error).contains(2506) == spoils;
    });

    const project::Project& project = *window->workspace().project();
    const language::assist::Draft draft = {
        project.model(), project.sources(), {}, std::string(editor.utf8()), editor.notation()};
    measure("completion", 50,
            [&](int) { isRight = isRight && !language::assist::complete(draft, editor.caret()).symbols.empty(); });
    return isRight ? 0 : 1;
}
