#pragma once

#include "core/debug/explore/Offers.h"
#include "ui/diagram/DiagramView.h"

namespace towtank::ui {

class ExploreSession;

/// The object diagram on which a state is built: each gesture becomes a command of the session.
class StateEditor : public DiagramView {
    Q_OBJECT

public:
    explicit StateEditor(ExploreSession& session);

    /// Fills a menu with the classes that objects can be made of.
    void offerCreations(QMenu& menu);

signals:
    /// A gesture has led to nothing, for this reason.
    void refused(const QString& reason);

protected:
    /// Undo and redo mean the state's here, rather than the text's.
    bool event(QEvent* event) override;

private:
    void showScene();
    void fillMenu(const SnapshotPart& part, QMenu* menu);
    void fillObjectMenu(std::uint32_t object, QMenu* menu);
    void editSlot(const SnapshotPart& part);
    void link(std::uint32_t from, std::uint32_t to);
    void addOffers(QMenu& menu, const std::vector<debug::Offer>& offers);
    void take(const debug::Offer& offer);

    ExploreSession& session_;
};

} // namespace towtank::ui
