#include "ui/widgets/inputs/file_saver.h"

#include "models/core/text.h"
#include "ui/widgets/feedback/toast.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace linkdesk::ui {

namespace {

QFileDialog *makeDialog(QWidget *parent, const QString &caption)
{
    // Each dialog starts where the window's last one ended.
    QWidget *window = parent->window();
    const QVariant folder = window->property("lastFolder");
    auto *dialog = new QFileDialog(
        parent, caption,
        folder.isValid() ? folder.toString() : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [window](const QString &path) {
        window->setProperty("lastFolder", QFileInfo(path).isDir() ? path : QFileInfo(path).absolutePath());
    });
    return dialog;
}

} // namespace

FileSaver::FileSaver(Toast &toast)
    : m_toast(toast)
{}

QString FileSaver::fileNameFor(const QString &title)
{
    static const QRegularExpression refused(uR"([<>:"/\\|?*.\x00-\x1f])"_s);
    return QString(title).replace(refused, u" "_s).simplified().left(80);
}

void FileSaver::askForPath(const QString &name, const QStringList &endings, const UsePath &use)
{
    const QMap<QString, QString> types{
        {u"png"_s, tr("PNG picture")},     {u"svg"_s, tr("SVG drawing")}, {u"pdf"_s, tr("PDF document")},
        {u"xlsx"_s, tr("Excel workbook")}, {u"html"_s, tr("HTML page")},  {u"eml"_s, tr("Saved mail")},
        {u"txt"_s, tr("Plain text")},      {u"csv"_s, tr("CSV file")},    {u"pptx"_s, tr("PowerPoint deck")}};
    QStringList filters;
    for (const QString &ending : endings)
        filters.append(u"%1 (*.%2)"_s.arg(types[ending], ending));

    QFileDialog *dialog = makeDialog(m_toast.parentWidget(), tr("Save as"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.first());
    dialog->selectFile(fileNameFor(name));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [=](const QString &filter) { dialog->setDefaultSuffix(endings.value(filters.indexOf(filter))); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, endings, use](const QString &path) {
        if (endings.contains(QFileInfo(path).suffix().toLower()))
            use(path);
        else
            m_toast.present(tr("Nothing was saved"), tr("The name must end in .%1.").arg(endings.join(tr(" or ."))));
    });
    dialog->open();
}

void FileSaver::askForFolder(const UsePath &use)
{
    QFileDialog *dialog = makeDialog(m_toast.parentWidget(), tr("Save in"));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

void FileSaver::write(const QString &path, std::function<Result<>()> work, const QString &caveat)
{
    m_worker.run(std::move(work), this, [this, path, caveat](const Result<> &written) {
        if (written)
            m_toast.present(tr("Saved %1").arg(QFileInfo(path).fileName()), caveat);
        else
            m_toast.present(tr("Not saved"), written.error().message);
    });
}

void askForFile(QWidget *parent, const QString &filter, const FileSaver::UsePath &use)
{
    QFileDialog *dialog = makeDialog(parent, FileSaver::tr("Open"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, FileSaver::tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->open();
}

} // namespace linkdesk::ui
