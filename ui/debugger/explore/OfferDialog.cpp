#include "ui/debugger/explore/OfferDialog.h"

#include "ui/common/Texts.h"
#include "ui/common/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace towtank::ui {

OfferDialog::OfferDialog(debug::Offer offer, QWidget* parent) : QDialog(parent), offer_(std::move(offer)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(toQt(offer_.label));
    setMinimumWidth(400);
    auto* form = new QFormLayout(this);
    QLabel* preview = plainLabel({});
    preview->setFont(codeFont(font()));
    for (const debug::Offer::Blank& blank : offer_.blanks) {
        QWidget* field = answers_.emplace_back(new QLineEdit);
        if (!blank.choices.empty()) {
            auto* choices = new QComboBox;
            choices->setLineEdit(answers_.back());
            for (const std::string& choice : blank.choices) {
                choices->addItem(toQt(choice));
            }
            field = choices;
        }
        if (!blank.suggestion.empty()) {
            answers_.back()->setText(toQt(blank.suggestion));
        }
        answers_.back()->setPlaceholderText(toQt(blank.type));
        answers_.back()->selectAll();
        field->setAccessibleName(toQt(blank.name));
        QLabel* label = plainLabel(toQt(blank.name));
        label->setWordWrap(false);
        form->addRow(label, field);
        connect(answers_.back(), &QLineEdit::textChanged, preview, [this, preview] { preview->setText(command()); });
    }
    preview->setText(command());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(preview);
    form->addRow(buttons);
}

QString OfferDialog::command() const {
    std::vector<std::string> answers;
    for (const QLineEdit* answer : answers_) {
        answers.push_back(answer->text().toStdString());
    }
    return toQt(offer_.command(answers));
}

} // namespace towtank::ui
