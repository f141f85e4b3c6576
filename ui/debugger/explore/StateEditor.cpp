#include "ui/debugger/explore/StateEditor.h"

#include "ui/common/Texts.h"
#include "ui/debugger/Prompts.h"
#include "ui/debugger/explore/ExploreSession.h"
#include "ui/debugger/explore/OfferDialog.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPointer>

namespace towtank::ui {

using debug::Explorer;
using debug::Offer;
using Kind = SnapshotPart::Kind;

StateEditor::StateEditor(ExploreSession& session) : session_(session) {
    setObjectName("stateEditor");
    setLinkDraggingEnabled(true);
    showScene();
    connect(&session, &ExploreSession::shown, this, &StateEditor::showScene);
    connect(this, &DiagramView::contextMenuRequested, this, &StateEditor::fillMenu);
    connect(this, &DiagramView::partDoubleClicked, this, &StateEditor::editSlot);
    connect(this, &DiagramView::linkDragged, this, &StateEditor::link);
    connect(this, &DiagramView::expandRequested, this, [this](std::uint32_t object) {
        session_.look([object](debug::Interest& interest) { ++interest.opened[object]; });
    });
}

void StateEditor::showScene() {
    if (session_.scene().snapshot.objects.empty()) {
        clear(tr("Add an object, then double-click a value to set it, drag from one object's handle to another to link "
                 "them, and right-click one to call an operation."));
    } else {
        showSnapshot(session_.scene().snapshot);
    }
}

void StateEditor::offerCreations(QMenu& menu) {
    for (const Offer& offer : session_.scene().creations) {
        menu.addAction(withoutMnemonics(toQt(offer.label)), this,
                       [this, offer] { session_.enter(toQt(offer.command({&offer.blanks[0].suggestion, 1}))); });
    }
}

void StateEditor::fillMenu(const SnapshotPart& part, QMenu* menu) {
    if (part.kind == Kind::Background) {
        offerCreations(*menu->addMenu(tr("&New Object")));
    } else if (part.kind == Kind::Link) {
        menu->addAction(tr("&Remove Link"), this, [this, part] {
            session_.ask(
                [part](Explorer& explorer) { return explorer.unlinks(part.object, part.other, part.link.toRole); },
                [this](const std::vector<Offer>& offers) {
                    std::ranges::for_each(offers, std::bind_front(&StateEditor::take, this));
                });
        });
    } else {
        fillObjectMenu(part.object, menu);
    }
}

/// The offers come from the worker a moment after the menu has opened.
void StateEditor::fillObjectMenu(std::uint32_t object, QMenu* menu) {
    const QPointer<QMenu> assignments = menu->addMenu(tr("&Set"));
    QMenu* calls = menu->addMenu(tr("&Call"));
    QMenu* links = menu->addMenu(tr("&Link To"));
    QAction* destroy = menu->addAction(tr("&Destroy"));
    for (const testing::Snapshot::Object& other : session_.scene().snapshot.objects) {
        if (!other.isGhost) {
            links->addAction(withoutMnemonics(toQt(other.name)), this,
                             [this, object, to = other.id] { link(object, to); });
        }
    }
    session_.ask([object](Explorer& explorer) { return explorer.offersFor(object); },
                 [=, this](const debug::ObjectOffers& offers) {
                     if (assignments.isNull()) {
                         return;
                     }
                     addOffers(*assignments, offers.assignments);
                     addOffers(*calls, offers.calls);
                     destroy->setEnabled(!offers.destruction.empty());
                     connect(destroy, &QAction::triggered, this, [this, offers] { take(offers.destruction.front()); });
                 });
}

void StateEditor::editSlot(const SnapshotPart& part) {
    if (part.kind == Kind::Slot) {
        session_.ask([part](Explorer& explorer) { return explorer.offersFor(part.object).assignments; },
                     [this, part](const std::vector<Offer>& offers) {
                         if (const auto found = std::ranges::find(offers, part.slot, &Offer::label);
                             found != offers.end()) {
                             take(*found);
                         } else {
                             emit refused(tr("%1 cannot be set.").arg(toQt(part.slot)));
                         }
                     });
    }
}

void StateEditor::link(std::uint32_t from, std::uint32_t to) {
    session_.ask([from, to](Explorer& explorer) { return explorer.linksBetween(from, to); },
                 [this](const std::vector<Offer>& offers) {
                     if (offers.empty()) {
                         emit refused(
                             tr("There is no association in which these two can be linked, or they are already."));
                     } else if (offers.size() == 1) {
                         take(offers.front());
                     } else {
                         QMenu* menu = transientMenu(this);
                         addOffers(*menu, offers);
                         menu->popup(QCursor::pos());
                     }
                 });
}

void StateEditor::addOffers(QMenu& menu, const std::vector<Offer>& offers) {
    menu.setEnabled(!offers.empty());
    for (const Offer& offer : offers) {
        menu.addAction(withoutMnemonics(toQt(offer.label)), this, [this, offer] { take(offer); });
    }
}

void StateEditor::take(const Offer& offer) {
    if (offer.blanks.empty()) {
        session_.enter(toQt(offer.command()));
        return;
    }
    auto* dialog = new OfferDialog(offer, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { session_.enter(dialog->command()); });
    dialog->open();
}

bool StateEditor::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        return DiagramView::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        key->matches(QKeySequence::Undo) ? session_.undo() : session_.redo();
    }
    event->accept();
    return true;
}

} // namespace towtank::ui
