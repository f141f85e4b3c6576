#include "ui/results/ImportPanel.h"

#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/common/Texts.h"

namespace towtank::ui {
namespace {

using formats::ImportStatus;

/// A group's row holds its indexes in the report, as a point.
constexpr int groupRole = Qt::UserRole + 1;

QString wordFor(ImportStatus status) {
    return status == ImportStatus::Read      ? ImportPanel::tr("Read")
           : status == ImportStatus::Ignored ? ImportPanel::tr("Ignored")
                                             : ImportPanel::tr("Unresolved");
}

QIcon iconOf(ImportStatus status) {
    return status == ImportStatus::Read      ? icon("pass", Tone::Success)
           : status == ImportStatus::Ignored ? icon("note", Tone::Muted)
                                             : icon("warning", Tone::Warning);
}

void addGroups(PlaceTree& tree, QTreeWidgetItem* parent, const formats::ImportedFile& file, int fileIndex) {
    for (const ImportStatus status : {ImportStatus::Unresolved, ImportStatus::Ignored, ImportStatus::Read}) {
        QTreeWidgetItem* section = nullptr;
        std::size_t count = 0;
        for (int index = 0; index < std::ssize(file.groups); ++index) {
            if (const formats::ImportGroup& group = file.groups[index]; group.status == status) {
                section = section ? section : tree.addRow(parent, {wordFor(status)}, {}, iconOf(status));
                count += group.elements.size();
                const QString what = toQt(group.reason.empty() ? group.kind : group.kind + ": " + group.reason);
                QTreeWidgetItem* row = tree.addRow(section, {what, QString::number(group.elements.size())});
                row->setData(0, groupRole, QPoint(fileIndex, index));
                row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
                section->setText(1, QString::number(count));
                section->setExpanded(status != ImportStatus::Read);
            }
        }
    }
}

} // namespace

ImportPanel::ImportPanel(Workspace& workspace)
    : PlaceTree({tr("Element"), tr("Count"), tr("Place")}), workspace_(workspace) {
    setPlaceholder(
        tr("This tells what was read from models that modelling tools have exported. The project has none."));
    connect(&workspace, &Workspace::opened, this, &ImportPanel::list);
    connect(&workspace, &Workspace::projectChanged, this, &ImportPanel::list);
    connect(this, &QTreeWidget::itemExpanded, this, &ImportPanel::listElements);
}

void ImportPanel::showEvent(QShowEvent* event) {
    PlaceTree::showEvent(event);
    list();
}

void ImportPanel::list() {
    const SharedProject& project = workspace_.project();
    if (project == nullptr || !isVisible()) {
        listedHash_.reset();
        listed_ = nullptr;
        clear();
        return;
    }
    const std::vector<formats::ImportedFile>& files = project->importReport().files;
    std::size_t hash = project->isCompiled() ? 1 : 0;
    for (const formats::ImportedFile& file : files) {
        hash = qHash(QByteArrayView(project->sources().text(file.file)), hash);
    }
    if (std::exchange(listedHash_, hash) == hash) {
        return;
    }
    listed_ = project;
    clear();
    for (int index = 0; index < std::ssize(files); ++index) {
        const source::Location whole = {project->sources().path(files[index].file)};
        const QString name = shortPlace(whole);
        const QString tool = toQt(files[index].tool);
        QTreeWidgetItem* row = addRow(nullptr, {tool.isEmpty() ? name : tr("%1, written by %2").arg(name, tool)}, whole,
                                      icon("model", Tone::Muted));
        addGroups(*this, row, files[index], index);
        row->setExpanded(!files[index].isSibling);
    }
}

void ImportPanel::listElements(QTreeWidgetItem* row) {
    if (const QVariant indexes = row->data(0, groupRole); indexes.isValid() && row->childCount() == 0) {
        const project::Project& project = *listed_;
        const formats::ImportedFile& file = project.importReport().files.at(indexes.toPoint().x());
        for (const formats::ImportedElement& element : file.groups.at(indexes.toPoint().y()).elements) {
            const source::Location location = {project.sources().path(file.file), element.line};
            addRow(row, {element.name.empty() ? tr("(unnamed)") : toQt(element.name), {}, shortPlace(location)},
                   location);
        }
    }
}

} // namespace towtank::ui
