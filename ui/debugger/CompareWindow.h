#pragma once

#include "core/debug/Views.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace towtank::ui {

class DebugSession;
class DiagramView;
class PlaceTree;

/// Two steps side by side, with the same objects in the same places, above the list of what is different.
class CompareWindow : public QDialog {
    Q_OBJECT

public:
    CompareWindow(DebugSession& session, QWidget* parent);

    void compare(debug::Step one, debug::Step other);

private:
    struct Side {
        QSpinBox* step = nullptr;
        QLabel* statement = nullptr;
        DiagramView* objects = nullptr;
    };

    [[nodiscard]] QWidget* makeSide(Side& side, const QString& title);
    void refresh();
    void present(debug::Comparison comparison);

    DebugSession& session_;
    Side earlier_;
    Side later_;
    PlaceTree* differences_;
    debug::Comparison shown_;
};

} // namespace towtank::ui
