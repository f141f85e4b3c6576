#include "core/formats/xmi/readers/Import.h"

#include "core/formats/xmi/Messages.h"

namespace towtank::formats::xmi {

void Import::reportUnresolved(const Element& owner, std::string_view feature, const Link& link) {
    owner.document->noteUnresolved(owner, feature, link);
    reading.diagnostics.error(diag::UnresolvedReference, link.site->range(), {feature, owner.label(), link.address});
}

} // namespace towtank::formats::xmi
