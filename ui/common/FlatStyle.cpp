#include "ui/common/FlatStyle.h"

#include "ui/common/Icons.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace towtank::ui {
namespace {

QRect bottomEdge(const QRect& area, int thickness = 1) {
    return {area.left(), area.bottom() + 1 - thickness, area.width(), thickness};
}

QRect topEdge(const QRect& area, int thickness = 1) {
    return {area.topLeft(), QSize(area.width(), thickness)};
}

/// Whether tabs stand above their page.
bool facesUp(const QStyleOption& option) {
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(&option);
    const auto* base = qstyleoption_cast<const QStyleOptionTabBarBase*>(&option);
    return (tab ? tab->shape : base ? base->shape : QTabBar::RoundedNorth) != QTabBar::RoundedSouth;
}

void drawBar(const QStyleOption& option, QPainter& painter) {
    painter.fillRect(option.rect, option.palette.window());
    painter.fillRect(facesUp(option) ? bottomEdge(option.rect) : topEdge(option.rect), option.palette.mid());
}

void drawTab(const QStyleOption& option, QPainter& painter) {
    drawBar(option, painter);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(option.rect, option.palette.base());
        painter.fillRect(bottomEdge(option.rect, 2), option.palette.link());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(option.rect.adjusted(0, 1, 0, -1), option.palette.alternateBase());
    }
}

/// In the theme's font, since a dock keeps the one that it was made with.
void drawTitle(const QStyleOptionDockWidget& option, const QRect& room, QPainter& painter) {
    painter.setFont(QApplication::font());
    painter.setPen(option.palette.color(QPalette::WindowText));
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(option.title, Qt::ElideRight, room.width()));
}

/// Fusion's outlines are darker than the window, and so are lost in a dark theme.
void drawOutline(const QStyleOption& option, QPainter& painter, const QColor& colour) {
    painter.save();
    painter.setPen(colour);
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
    painter.restore();
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(option->rect, option->palette.mid());
        break;
    case PE_FrameTabBarBase:
        painter->fillRect(facesUp(*option) ? bottomEdge(option->rect) : topEdge(option->rect), option->palette.mid());
        break;
    case PE_IndicatorTabClose:
        icon("close", option->state.testFlag(State_Raised) ? Tone::Error : Tone::Muted)
            .paint(painter, option->rect.adjusted(2, 2, -2, -2));
        break;
    case PE_PanelStatusBar:
        painter->fillRect(0, 0, option->rect.width(), 1, option->palette.mid());
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.base());
        break;
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        [[fallthrough]];
    case PE_FrameLineEdit:
        drawOutline(*option, *painter,
                    option->state.testFlag(State_HasFocus) ? option->palette.color(QPalette::Link)
                                                           : tintOf(Tone::Muted, option->palette, 0.5F));
        break;
    case PE_PanelMenu:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        [[fallthrough]];
    case PE_Frame:
        drawOutline(*option, *painter, tintOf(Tone::Muted, option->palette, 0.5F));
        break;
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_ToolBar:
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        drawBar(*option, *painter);
        break;
    case CE_DockWidgetTitle:
        drawBar(*option, *painter);
        drawTitle(*qstyleoption_cast<const QStyleOptionDockWidget*>(option),
                  subElementRect(SE_DockWidgetTitleBarText, option, widget).adjusted(4, 0, 0, 0), *painter);
        break;
    case CE_TabBarTabShape:
        drawTab(*option, *painter);
        break;
    case CE_Splitter:
        painter->fillRect(option->rect, option->palette.mid());
        break;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const bool isInUse = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    painter->save();
    painter->fillRect(option->rect, option->palette.base());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(tintOf(Tone::Muted, option->palette, isInUse ? 0.7F : 0.35F));
    painter->drawRoundedRect(subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 4, 4);
    painter->restore();
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SmallIconSize:
    case PM_ToolBarIconSize:
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight:
        return std::max(16, QFontMetrics(QApplication::font()).height());
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 1;
    case PM_HeaderMargin:
    case PM_DockWidgetTitleMargin:
    case PM_ToolBarItemSpacing:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    return QProxyStyle::sizeFromContents(type, option, size, widget) +
           (type == CT_ItemViewItem ? QSize(8, 6) : QSize(0, 0));
}

QIcon FlatStyle::standardIcon(StandardPixmap wanted, const QStyleOption* option, const QWidget* widget) const {
    if (wanted == SP_TitleBarNormalButton) {
        return icon("detach", Tone::Muted);
    }
    return wanted == SP_TitleBarCloseButton || wanted == SP_LineEditClearButton
               ? icon("close", Tone::Muted)
               : QProxyStyle::standardIcon(wanted, option, widget);
}

} // namespace towtank::ui
