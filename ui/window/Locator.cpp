#include "ui/window/Locator.h"

#include "core/language/assist/Outline.h"
#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/editor/EditorArea.h"
#include "ui/shell/Shell.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace towtank::ui {
namespace {

using language::assist::Symbol;
using language::assist::SymbolKind;

QIcon iconOf(SymbolKind kind) {
    return kind == SymbolKind::Test         ? icon("run", Tone::Success)
           : kind == SymbolKind::Operation  ? icon("code", Tone::Accent)
           : kind == SymbolKind::Constraint ? icon("rules", Tone::Keyword)
           : kind == SymbolKind::File       ? icon("file", Tone::Muted)
                                            : icon("model", kind == SymbolKind::Class ? Tone::Type : Tone::Muted);
}

void listSymbols(PlaceTree& tree, const project::Project& project, const QString& wanted) {
    constexpr int mostRows = 100;
    language::assist::Completions all = {.symbols = language::assist::outlineOf(project.program())};
    for (const source::FileId file : project.sources().files()) {
        all.symbols.push_back({SymbolKind::File, shortPlace({project.sources().path(file)}).toStdString(), {}, {file}});
    }
    for (const Symbol* symbol : all.matching(wanted.toStdString())) {
        if (tree.topLevelItemCount() < mostRows) {
            const source::Location location = project.sources().locate(symbol->declaration);
            tree.addRow(nullptr, {toQt(symbol->name), shortPlace(location)}, location, iconOf(symbol->kind));
        }
    }
}

} // namespace

Locator::Locator(Shell& shell)
    : QDialog(&shell, Qt::Popup),
      shell_(shell),
      wanted_(new QLineEdit),
      found_(new PlaceTree({tr("Name"), tr("Place")})) {
    setAttribute(Qt::WA_DeleteOnClose);
    wanted_->setPlaceholderText(tr("A class, operation, constraint, test or file; or a line number"));
    found_->setHeaderHidden(true);
    found_->setRootIsDecorated(false);
    found_->setFocusPolicy(Qt::NoFocus);
    found_->setPlaceholder(tr("Nothing has such a name."));
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(frame);
    column->addWidget(wanted_);
    column->addWidget(found_);
    (new QVBoxLayout(this))->addWidget(frame);
    layout()->setContentsMargins({});

    const int unit = fontMetrics().height();
    resize(40 * unit, 22 * unit);
    move(shell.mapToGlobal(QPoint((shell.width() - width()) / 2, 4 * unit)));
    wanted_->setFocus();
    connect(wanted_, &QLineEdit::textChanged, this, &Locator::list);
    connect(wanted_, &QLineEdit::returnPressed, this, &Locator::go);
    connect(found_, &QTreeWidget::itemClicked, this, &Locator::go);
    list();
}

void Locator::list() {
    found_->clear();
    const QString wanted = wanted_->text().trimmed();
    const source::Location line = {shell_.editors().cursorLocation().file, wanted.toInt()};
    if (line.line > 0 && !line.file.empty()) {
        found_->addRow(nullptr, {tr("Line %1").arg(line.line), shortPlace(line)}, line, iconOf(SymbolKind::File));
    }
    if (const SharedProject& project = shell_.workspace().compiledProject()) {
        listSymbols(*found_, *project, wanted);
    }
    found_->setCurrentItem(found_->topLevelItem(0));
}

void Locator::go() {
    if (const QTreeWidgetItem* row = found_->currentItem()) {
        close();
        shell_.editors().open(PlaceTree::locationOf(*row));
    }
}

void Locator::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int row = found_->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1);
        if (QTreeWidgetItem* next = found_->topLevelItem(row)) {
            found_->setCurrentItem(next);
        }
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace towtank::ui
