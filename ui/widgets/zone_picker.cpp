#include "ui/widgets/zone_picker.h"

#include "models/core/instant.h"
#include "models/core/text.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace linkdesk::ui {
namespace {

QString shownName(const QByteArray &id)
{
    return QString::fromUtf8(id).replace(u'_', u' ');
}

} // namespace

ZonePicker::ZonePicker()
    : ComboBox(tr("Time zone"))
{
    setEditable(true);
    setInsertPolicy(NoInsert);

    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    connect(this, &QComboBox::activated, this, &ZonePicker::takeTypedName);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &ZonePicker::takeTypedName);
}

void ZonePicker::setZone(const QTimeZone &zone)
{
    m_zone = zone;
    setInvalid(this, false);
    setCurrentIndex(findText(shownName(zone.id())));
    setEditText(shownName(zone.id()));
}

void ZonePicker::showEvent(QShowEvent *event)
{
    // Listing the zones takes long enough to be felt at the start, so it waits until the picker is seen.
    if (count() == 0) {
        static const QRegularExpression place(
            uR"(\A(Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific)/)"_s);
        QStringList names{u"UTC"_s};
        for (const QList<QByteArray> ids = QTimeZone::availableTimeZoneIds(); const QByteArray &id : ids) {
            if (place.match(shownName(id)).hasMatch())
                names.append(shownName(id));
        }
        addItems(names);
        setZone(m_zone);
    }
    QComboBox::showEvent(event);
}

void ZonePicker::keyPressEvent(QKeyEvent *event)
{
    // The Enter that settles a name must not also send the form around it.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && (completer()->popup()->isVisible() || currentText() != shownName(m_zone.id()))) {
        completer()->popup()->hide();
        takeTypedName();
    } else {
        QComboBox::keyPressEvent(event);
    }
}

void ZonePicker::takeTypedName()
{

    const QString typed = currentText().trimmed();
    int row = findText(typed, Qt::MatchFixedString);
    if (row < 0)
        row = findText(u'/' + typed, Qt::MatchEndsWith);
    const QTimeZone picked =
        findZone(QString(row < 0 ? typed : itemText(row)).replace(u' ', u'_')).value_or(QTimeZone());
    const bool isNew = std::exchange(m_zone, picked) != picked;
    setInvalid(this, !picked.isValid());
    if (picked.isValid())
        setZone(picked);
    if (isNew)
        emit zonePicked(picked);
}

} // namespace linkdesk::ui
