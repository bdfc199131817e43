#include "ui/widgets/campaign_box.h"

#include <QCompleter>
#include <QLineEdit>

namespace linkdesk::ui {

CampaignBox::CampaignBox(views::Catalog &catalog, const QString &noneCaption)
    : ComboBox(tr("Campaign"))
    , m_catalog(catalog)
    , m_noneCaption(noneCaption)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    if (noneCaption.isEmpty()) {
        setEditable(true);
        setInsertPolicy(NoInsert);
        lineEdit()->setPlaceholderText(tr("None"));
        completer()->setCompletionMode(QCompleter::PopupCompletion);
        completer()->setFilterMode(Qt::MatchContains);
        connect(this, &QComboBox::editTextChanged, this, &CampaignBox::campaignEdited);
    } else {
        addItem(noneCaption);
        connect(this, &QComboBox::activated, this, [this] { emit campaignEdited(campaign()); });
    }
    connect(&catalog, &views::Catalog::changed, this, &CampaignBox::showNames);
    showNames();
}

QString CampaignBox::campaign() const
{
    return isEditable() || currentIndex() > 0 ? currentText() : QString();
}

void CampaignBox::setCampaign(const QString &name)
{
    if (name == campaign())
        return;
    const QSignalBlocker blocker(this);
    if (isEditable()) {
        setCurrentIndex(findText(name));
        setEditText(name);
        lineEdit()->setCursorPosition(hasFocus() ? static_cast<int>(name.size()) : 0);
        return;
    }
    if (!name.isEmpty() && findText(name) < 0)
        addItem(name);
    setCurrentIndex(name.isEmpty() ? 0 : findText(name));
}

void CampaignBox::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::PopupFocusReason)
        m_catalog.refresh();
    ComboBox::focusInEvent(event);
}

void CampaignBox::showNames()
{
    if (std::exchange(m_names, m_catalog.campaignNames()) == m_catalog.campaignNames())
        return;
    const QSignalBlocker blocker(this);
    const QString chosen = campaign();
    clear();
    addItems(isEditable() ? m_names : QStringList{m_noneCaption} + m_names);
    setCampaign(chosen);
}

} // namespace linkdesk::ui
