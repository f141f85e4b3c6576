#include "core/formats/xmi/ImportReport.h"

namespace towtank::formats {

std::string_view nameOf(ImportStatus status) {
    return status == ImportStatus::Read ? "read" : status == ImportStatus::Ignored ? "ignored" : "unresolved";
}

std::size_t ImportReport::count(ImportStatus status) const {
    std::size_t total = 0;
    for (const ImportedFile& file : files) {
        for (const ImportGroup& group : file.groups) {
            total += group.status == status ? group.elements.size() : 0;
        }
    }
    return total;
}

} // namespace towtank::formats
