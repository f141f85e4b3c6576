#pragma once

#include "core/formats/Reading.h"
#include "core/formats/xmi/ImportReport.h"

namespace towtank::formats {

/// Reads the XMI files of a project, with the files that they refer to. It must outlive `Reading::finish`.
class XmiReader {
public:
    XmiReader(Reading& reading, ImportReport& report);
    ~XmiReader();

    /// False if it holds no model. That is an error if the user named it, or if it is a damaged one.
    bool read(const std::filesystem::path& path, bool isNamed);
    /// Once all are read: declares their classifiers, and leaves the rest for the phases.
    void declare();
    /// After `Reading::finish`: completes the report, and lets go of the files' elements.
    void finish();

    /// Whether a file was exported from USE's notation, and so wants OCL read as USE does.
    [[nodiscard]] bool isFromUse() const;

private:
    class Files;
    std::unique_ptr<Files> files_;
};

} // namespace towtank::formats
