#pragma once

#include "core/testing/Results.h"

#include <QSplitter>

class QTextBrowser;
class QTreeWidgetItem;

namespace towtank::ui {

class PlaceTree;

/// The check that failed, in a few words: "Missing target".
[[nodiscard]] QString titleOf(const testing::Failure& failure);

/// One failure in the designer's words, beside the tree of values that says why its constraint is false.
class FailureView : public QSplitter {
    Q_OBJECT

public:
    FailureView();

    /// Null shows how to get one.
    void showFailure(const testing::Failure* failure);

signals:
    void placeChosen(const towtank::source::Location& location, bool isActivated);
    void objectChosen(const QString& name);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showFacts();
    void addWhy(QTreeWidgetItem* parent, const testing::Explanation& explanation);
    void follow(const QUrl& link);

    std::optional<testing::Failure> failure_;
    /// What the links of the text lead to.
    std::vector<source::Location> places_;
    QTextBrowser* facts_;
    PlaceTree* why_;
};

} // namespace towtank::ui
