#include "app/cli/Usage.h"

#include "app/cli/Output.h"

namespace towtank::cli {

report::ExitStatus refuse(std::string_view reason, bool asJson) {
    source::Diagnostics diagnostics;
    diagnostics.error({"Usage", "{0}"}, {}, {reason});
    print({}, asJson, diagnostics, source::SourceSet());
    return report::ExitStatus::BadInput;
}

} // namespace towtank::cli
