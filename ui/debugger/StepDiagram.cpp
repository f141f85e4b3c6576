#include "ui/debugger/StepDiagram.h"

#include "core/project/Project.h"
#include "ui/common/Texts.h"
#include "ui/debugger/DebugSession.h"
#include "ui/debugger/ValuePanels.h"

#include <QMenu>

namespace towtank::ui {

using Kind = SnapshotPart::Kind;

StepDiagram::StepDiagram(DebugSession& session, BreakpointList& breakpoints)
    : session_(session), breakpoints_(breakpoints) {
    setObjectName("stepObjects");
    const auto forget = [this] {
        isPlanning_ = false;
        clear(session_.isActive() ? QString() : tr("Debug a test to see its objects here."));
    };
    forget();
    connect(&session, &DebugSession::cleared, this, forget);
    connect(&session, &DebugSession::shown, this, &StepDiagram::follow);
    connect(&session, &DebugSession::ready, this, [this] {
        isPlanning_ = true;
        showSnapshot(session_.lastObjects());
    });
    connect(this, &DiagramView::layoutFinished, this, [this] {
        if (std::exchange(isPlanning_, false)) {
            follow();
        }
    });
    connect(this, &DiagramView::partClicked, this, &StepDiagram::choose);
    connect(this, &DiagramView::contextMenuRequested, this, &StepDiagram::fillMenu);
    connect(this, &DiagramView::expandRequested, this, [this](std::uint32_t object) {
        session_.look([object](debug::Interest& interest) { ++interest.opened[object]; });
    });
}

void StepDiagram::follow() {
    if (!isPlanning_ && !session_.moment().stack.empty()) {
        showSnapshot(session_.moment().snapshot);
    }
}

const testing::Snapshot::Object* StepDiagram::objectWith(std::uint32_t id) const {
    const std::vector<testing::Snapshot::Object>& objects = session_.moment().snapshot.objects;
    const auto found = std::ranges::find_if(objects, [id](const auto& one) { return one.id == id && !one.isGhost; });
    return found == objects.end() ? nullptr : &*found;
}

void StepDiagram::choose(const SnapshotPart& part) {
    if (part.kind == Kind::Slot || part.kind == Kind::Link) {
        goToOrigin(part);
    } else {
        session_.look([&part](debug::Interest& interest) {
            interest.selected = part.kind == Kind::Object ? std::optional(part.object) : std::nullopt;
        });
    }
}

void StepDiagram::goToOrigin(const SnapshotPart& part) {
    const testing::Snapshot::Object* object = objectWith(part.object);
    const testing::Snapshot::Object* other = objectWith(part.other);
    if (object == nullptr || (part.kind == Kind::Link && other == nullptr)) {
        return;
    }
    const QString name = toQt(object->name);
    const auto slot = std::ranges::find(object->attributes, part.slot, &testing::Snapshot::Slot::name);
    const auto gone = testing::Snapshot::Change::Destroyed;
    QString note =
        (object->change == gone ? tr("This is where %1 is destroyed.") : tr("This is where %1 is created.")).arg(name);
    if (part.kind == Kind::Link) {
        note = (part.link.change == gone ? tr("This is where %1 and %2 are parted.")
                                         : tr("This is where %1 and %2 are linked."))
                   .arg(name, toQt(other->name));
    } else if (part.kind == Kind::Slot && slot != object->attributes.end()) {
        note = tr("This is where %1.%2 became %3.").arg(name, toQt(slot->name), toQt(slot->value));
    }
    session_.ask(
        [part](debug::Debugger& debugger) {
            return part.kind == Kind::Link ? debugger.writerOfLink(part.object, part.other, part.link.toRole)
                                           : debugger.writerOf(part.object, part.kind == Kind::Slot ? part.slot : "");
        },
        [this, note](std::optional<debug::Step> writer) {
            if (writer) {
                session_.jumpTo(*writer, note);
            }
        });
}

void StepDiagram::fillMenu(const SnapshotPart& part, QMenu* menu) {
    const testing::Snapshot::Object* object = part.kind == Kind::Background ? nullptr : objectWith(part.object);
    if (object == nullptr) {
        return;
    }
    menu->addAction(part.kind == Kind::Object ? tr("&Go to Creation") : tr("&Go to Last Write"), this,
                    [this, part] { goToOrigin(part); });
    for (const model::Classifier* classifier : session_.project()->model().classifiersNamed(object->className)) {
        const std::string& name = part.kind == Kind::Link ? part.link.toRole : part.slot;
        const model::Property* property = part.kind == Kind::Object ? nullptr : classifier->findProperty(name);
        if (property != nullptr && property->derivation == nullptr) {
            addWriteBreakpoints(*menu, breakpoints_, property->qualifiedName(), object->name);
            break;
        }
    }
}

} // namespace towtank::ui
