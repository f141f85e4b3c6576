#include "core/formats/EmbeddedCode.h"

#include "core/language/syntax/SoilParser.h"

namespace towtank::formats {

model::Code skipCode(language::Cursor& in, model::Language language, const std::function<bool()>& canResume,
                     const std::function<bool()>& mayFollow) {
    const std::uint32_t afterHeading = in.previous().end();
    const language::Token& first = in.peek();
    const std::size_t start = in.position();
    source::Diagnostics ignored;
    const bool isWhole = language::attempt(ignored, [&] {
        std::ignore = language == model::Language::Soil ? language::SoilParser(in).block()
                                                        : language::OclParser(in, language).expression();
        in.accept(";");
    });
    if (!isWhole || !(in.isAtEnd() || canResume() || (mayFollow && mayFollow()))) {
        in.seek(start);
        while (!in.isAtEnd() && !canResume()) {
            in.take();
        }
    }
    const source::Range range = in.from(first);
    return {.range = in.position() > start ? range : source::Range{range.file, afterHeading, afterHeading},
            .language = language};
}

} // namespace towtank::formats
