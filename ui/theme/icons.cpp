#include "ui/theme/icons.h"

#include "models/core/text.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace linkdesk::ui {

void paintIcon(QPainter &painter, const QRectF &place, const QString &name, const QColor &color)
{
    // The files are drawn in a grey that suits both themes, since a style sheet uses them as they are.
    if (QFile file(u":/icons/%1.svg"_s.arg(name)); file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("#7d8698", color.name().toLatin1())).render(&painter, place);
}

} // namespace linkdesk::ui
