#include "app/cli/Output.h"

#include "core/report/Json.h"
#include "core/report/Text.h"

#include <QJsonDocument>

#include <iostream>

namespace towtank::cli {

void print(const Output& output, bool asJson, const source::Diagnostics& diagnostics,
           const source::SourceSet& sources) {
    std::cerr << report::diagnosticsText(diagnostics, sources);
    if (asJson) {
        QJsonObject object = output.json ? output.json() : QJsonObject();
        object["diagnostics"] = report::diagnosticsJson(diagnostics, sources);
        std::cout << QJsonDocument(object).toJson().toStdString();
    } else if (output.text) {
        std::cout << output.text();
    }
    std::cout.flush();
}

} // namespace towtank::cli
