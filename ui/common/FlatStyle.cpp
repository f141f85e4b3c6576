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

void drawBar(const QStyleOption& option, QPainter& painter) {
    painter.fillRect(option.rect, option.palette.window());
    painter.fillRect(bottomEdge(option.rect), option.palette.mid());
}

void drawTab(const QStyleOption& option, QPainter& painter) {
    drawBar(option, painter);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(option.rect, option.palette.base());
        painter.fillRect(bottomEdge(option.rect, 2), option.palette.link());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(option.rect.adjusted(0, 0, 0, -1), option.palette.alternateBase());
    }
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(option->rect, option->palette.mid());
        break;
    case PE_FrameTabBarBase:
        painter->fillRect(bottomEdge(option->rect), option->palette.mid());
        break;
    case PE_IndicatorTabClose:
        icon("close", option->state.testFlag(State_Raised) ? Tone::Error : Tone::Muted)
            .paint(painter, option->rect.adjusted(2, 2, -2, -2));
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
        QProxyStyle::drawControl(element, option, painter, widget);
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
    case PM_DockWidgetTitleMargin:
    case PM_ToolBarItemSpacing:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 6 : 0);
}

QIcon FlatStyle::standardIcon(StandardPixmap wanted, const QStyleOption* option, const QWidget* widget) const {
    return wanted == SP_TitleBarCloseButton || wanted == SP_LineEditClearButton
               ? icon("close", Tone::Muted)
               : QProxyStyle::standardIcon(wanted, option, widget);
}

} // namespace towtank::ui
