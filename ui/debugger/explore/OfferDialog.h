#pragma once

#include "core/debug/explore/Offers.h"

#include <QDialog>

class QLineEdit;

namespace towtank::ui {

/// Asks for the blanks of a command: a new value, or the arguments of a call.
class OfferDialog : public QDialog {
    Q_OBJECT

public:
    OfferDialog(debug::Offer offer, QWidget* parent);

    [[nodiscard]] QString command() const;

private:
    debug::Offer offer_;
    QList<QLineEdit*> answers_;
};

} // namespace towtank::ui
