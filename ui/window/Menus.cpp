#include "ui/window/Menus.h"

#include "ui/common/Theme.h"
#include "ui/editor/Assistant.h"
#include "ui/editor/EditorArea.h"
#include "ui/editor/FindBar.h"
#include "ui/editor/MarkedEditor.h"
#include "ui/window/Locator.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace towtank::ui {
namespace {

/// An action on the editor in front, which is disabled while there is none.
QAction* addEditorAction(QMenu& menu, EditorArea& editors, const QString& title, const QKeySequence& shortcut,
                         const std::function<void(MarkedEditor&)>& act) {
    QAction* action = menu.addAction(title, shortcut, &editors, [&editors, act] { act(*editors.currentEditor()); });
    action->setEnabled(false);
    QObject::connect(&editors, &EditorArea::documentsChanged, action,
                     [&editors, action] { action->setEnabled(editors.currentEditor() != nullptr); });
    return action;
}

} // namespace

void addEditMenu(Shell& shell) {
    QMenu& menu = *shell.addMenu(MainWindow::tr("&Edit"));
    EditorArea& editors = shell.editors();
    FindBar* finder = &editors.findBar();
    const auto add = std::bind_front(addEditorAction, std::ref(menu), std::ref(editors));
    add(MainWindow::tr("&Undo"), QKeySequence::Undo, &QsciScintilla::undo);
    add(MainWindow::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &QsciScintilla::redo);
    menu.addSeparator();
    QAction* cut = add(MainWindow::tr("Cu&t"), QKeySequence::Cut, &QsciScintilla::cut);
    QAction* copy = add(MainWindow::tr("&Copy"), QKeySequence::Copy, &QsciScintilla::copy);
    QAction* paste = add(MainWindow::tr("&Paste"), QKeySequence::Paste, &QsciScintilla::paste);
    add(MainWindow::tr("Select &All"), QKeySequence::SelectAll, [](CodeEditor& editor) { editor.selectAll(); });
    menu.addSeparator();
    add(MainWindow::tr("&Find and Replace"), QKeySequence::Find, [finder](CodeEditor&) { finder->begin(); });
    add(MainWindow::tr("Find &Next"), Qt::Key_F3, [finder](CodeEditor&) { finder->step(true); });
    add(MainWindow::tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3, [finder](CodeEditor&) { finder->step(false); });
    menu.addSeparator();
    add(MainWindow::tr("Co&mplete"), Qt::CTRL | Qt::Key_Space,
        [](CodeEditor& editor) { Assistant::of(editor).complete(); });
    add(MainWindow::tr("Show T&ype"), Qt::CTRL | Qt::Key_I,
        [](CodeEditor& editor) { Assistant::of(editor).describe(editor.caret()); });
    QAction* comment = add(MainWindow::tr("To&ggle Comment"), Qt::CTRL | Qt::Key_Slash, &CodeEditor::toggleComments);
    add(MainWindow::tr("F&old or Unfold"), Qt::CTRL | Qt::Key_L, &CodeEditor::toggleFold);
    add(MainWindow::tr("Fold or Unfold A&ll"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
        [](CodeEditor& editor) { editor.foldAll(); });
    editors.addActions({comment, cut, copy, paste});
}

QMenu& addGoMenu(Shell& shell) {
    QMenu& menu = *shell.addMenu(MainWindow::tr("&Go"));
    EditorArea* editors = &shell.editors();
    const auto add = std::bind_front(addEditorAction, std::ref(menu), std::ref(*editors));
    menu.addAction(MainWindow::tr("Go to &Anything…"), Qt::CTRL | Qt::Key_P, &shell,
                   [&shell] { (new Locator(shell))->show(); });
    QAction* definition = add(MainWindow::tr("Go to &Definition"), Qt::Key_F2,
                              [](CodeEditor& editor) { Assistant::of(editor).followName(editor.caret()); });
    editors->insertAction(editors->actions().value(0), definition);
    menu.addAction(MainWindow::tr("&Back"), Qt::ALT | Qt::Key_Left, editors, &EditorArea::goBack);
    menu.addSeparator();
    add(MainWindow::tr("&Editor"), Qt::CTRL | Qt::Key_E, [](CodeEditor& editor) { editor.setFocus(); });
    add(MainWindow::tr("&Next File"), Qt::CTRL | Qt::Key_PageDown, [editors](CodeEditor&) { editors->cycle(1); });
    add(MainWindow::tr("Pre&vious File"), Qt::CTRL | Qt::Key_PageUp, [editors](CodeEditor&) { editors->cycle(-1); });
    menu.addSeparator();
    return menu;
}

void addThemeActions(QMenu& menu) {
    QAction* dark = menu.addAction(MainWindow::tr("&Dark Theme"), Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    QAction* presenting = menu.addAction(MainWindow::tr("Presentation &Mode"), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    for (QAction* action : {dark, presenting}) {
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, &menu,
                         [dark, presenting] { Theme{dark->isChecked(), presenting->isChecked()}.apply(); });
    }
    dark->setChecked(isDark(QApplication::palette()));
}

void addHelpMenu(Shell& shell) {
    QMenu* menu = shell.addMenu(MainWindow::tr("&Help"));
    menu->addAction(MainWindow::tr("&About Towtank"), &shell, [&shell] {
        QMessageBox::about(&shell, MainWindow::tr("About Towtank"),
                           MainWindow::tr("<h3>Towtank %1</h3><p>A workbench for testing UML design models.</p>"
                                          "<p>Its source is under the MIT licence. This program uses QScintilla, "
                                          "and so comes under the GNU GPL, version 3.</p>")
                               .arg(QApplication::applicationVersion()));
    });
    menu->addAction(MainWindow::tr("About &Qt"), &QApplication::aboutQt);
}

} // namespace towtank::ui
