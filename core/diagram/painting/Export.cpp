#include "core/diagram/painting/Export.h"

#include "core/diagram/painting/Painting.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

#include <cmath>

namespace towtank::diagram {
namespace {

/// A diagram with its remark and a margin.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    explicit Sheet(const Diagram& diagram) : diagram_(diagram), typeface_(diagram.fontFamily) {
        QRectF drawn = diagram.bounds();
        remarkAt_ = drawn.bottomLeft() + QPointF(0, 3 * pitch);
        if (!diagram.remark.isEmpty()) {
            drawn |= QRectF(remarkAt_ - QPointF(0, rowHeight), QSizeF(typeface_.width(diagram.remark), rowHeight));
        }
        area_ = drawn.adjusted(-2 * pitch, -2 * pitch, 2 * pitch, 2 * pitch).toAlignedRect();
    }

    [[nodiscard]] QString save(const QString& path) const {
        const QString ending = QFileInfo(path).suffix().toLower();
        if (ending != u"svg" && ending != u"png" && ending != u"pdf") {
            return tr("the file's name must end in .svg, .png or .pdf");
        }

        const QByteArray bytes = ending == u"svg" ? svg() : ending == u"png" ? png() : pdf();
        if (bytes.isEmpty()) {
            return tr("the picture could not be made");
        }
        QSaveFile file(path);
        const bool isSaved = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
        return isSaved ? QString() : file.errorString();
    }

private:
    void paintOn(QPaintDevice& device, double scale) const {
        const Colours colours;
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.translate(-area_.topLeft());
        painter.fillRect(area_, colours.paper);
        paint(painter, diagram_, area_, typeface_, colours);
        painter.setFont(typeface_.font());
        painter.setPen(colours.faint);
        painter.drawText(remarkAt_, diagram_.remark);
    }

    [[nodiscard]] double longestSide() const { return std::max(area_.width(), area_.height()); }

    [[nodiscard]] QByteArray svg() const {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(96);
        generator.setSize(area_.size());
        generator.setViewBox(QRect({}, area_.size()));
        generator.setTitle(tr("UML diagram"));
        generator.setDescription(tr("Drawn by Towtank"));
        paintOn(generator, 1);
        // Without a generic family, a reader who lacks the font would get serifs.
        const QByteArray family = "font-family=\"" + typeface_.font().family().toUtf8();
        return buffer.buffer().replace(family + '"', family + ", sans-serif\"");
    }

    /// At twice the size, for sharpness, unless that would take too much memory.
    [[nodiscard]] QByteArray png() const {
        constexpr double mostPixels = 64e6;
        constexpr double mostPixelsAlong = 32000;
        const double scale =
            std::min({2.0, std::sqrt(mostPixels / area_.width() / area_.height()), mostPixelsAlong / longestSide()});
        QImage image((area_.size() * scale).expandedTo({1, 1}), QImage::Format_RGB32);
        image.fill(Colours().paper);
        paintOn(image, scale);
        QBuffer buffer;
        return image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
    }

    [[nodiscard]] QByteArray pdf() const {
        constexpr double mostPointsAlong = 14400;
        constexpr double pointsPerPixel = 0.75;
        const double points = std::min(pointsPerPixel, mostPointsAlong / longestSide());
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setCreator(QStringLiteral("Towtank"));
        writer.setPageSize(QPageSize(QSizeF(area_.size()) * points, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintOn(writer, points * writer.resolution() / 72);
        return buffer.data();
    }

    const Diagram& diagram_;
    Typeface typeface_;
    QRect area_;
    QPointF remarkAt_;
};

} // namespace

QString exportDiagram(const Diagram& diagram, const QString& path) {
    return Sheet(diagram).save(path);
}

} // namespace towtank::diagram
