#include "ui/debugger/Prompts.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace towtank::ui {

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& suggestion,
                const std::function<void(const QString&)>& accepted) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(suggestion);
    dialog->resize(420, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, accepted);
    dialog->open();
}

QMenu* transientMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QAction* addMenuButton(QToolBar& tools, const QIcon& icon, const QString& text, QMenu* menu) {
    auto* action = new QAction(icon, text, &tools);
    action->setMenu(menu);
    addLabelled(tools, action);
    qobject_cast<QToolButton*>(tools.widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    return action;
}

void addLabelled(QToolBar& tools, QAction* action) {
    tools.addAction(action);
    qobject_cast<QToolButton*>(tools.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void stack(QWidget& panel, const QList<QWidget*>& parts, QWidget* main) {
    auto* column = new QVBoxLayout(&panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : parts) {
        column->addWidget(part, part == main ? 1 : 0);
    }
    panel.setFocusProxy(main);
}

} // namespace towtank::ui
