#include "ui/links/qr_panel.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/exports/qr_code.h"
#include "ui/links/link_exporter.h"
#include "ui/widgets/feedback/verdict_view.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/layout/parts.h"

#include <QColorDialog>
#include <QSpinBox>

namespace linkdesk::ui {
namespace {

using services::QrLook;

constexpr int qrPreviewHeight = 128;

QSpinBox *makeMeasureBox(const QString &name, int least, int most, const QString &unit)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSuffix(u' ' + unit);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    return box;
}

} // namespace

QrPanel::QrPanel(const features::ViewContext &context, LinkExporter &exporter)
    : FormPanel({}, u"saveQr"_s)
    , m_exporter(exporter)
    , m_designer(context)
    , m_preview(makeParagraph({}))
    , m_color(makeLineEdit(u"qrColor"_s, QrLook().colorName()))
    , m_pickColor(makeButton(tr("Pick…")))
    , m_colorNote(new VerdictView(m_color))
    , m_chooseLogo(makeButton(tr("Choose…")))
    , m_removeLogo(makeButton(tr("Remove")))
    , m_logoPercent(makeMeasureBox(u"qrLogoPercent"_s, QrLook::minLogoPercent, QrLook::maxLogoPercent, u"%"_s))
    , m_logoNote(new VerdictView(m_logoPercent))
    , m_caption(makeLineEdit(u"qrCaption"_s, tr("Optional, such as “Scan for the offer”")))
    , m_captionNote(makeNote(u"qrCaptionNote"_s))
    , m_size(makeMeasureBox(u"qrSize"_s, QrLook::minSizeMm, QrLook::maxSizeMm, u"mm"_s))
    , m_format(new ComboBox)
    , m_sizeNote(new VerdictView(m_size))
    , m_forCampaign(new Switch(tr("Save for every link of its campaign")))
{
    m_preview->setObjectName(u"qrPreview"_s);
    m_preview->setAccessibleName(tr("Preview of the QR code"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedHeight(qrPreviewHeight);
    m_pickColor->setAccessibleName(tr("Pick a colour"));
    m_chooseLogo->setObjectName(u"qrChooseLogo"_s);
    m_chooseLogo->setAccessibleName(tr("Choose a logo"));
    m_removeLogo->setObjectName(u"qrRemoveLogo"_s);
    m_removeLogo->setAccessibleName(tr("Remove the logo"));
    m_logoPercent->setAccessibleName(tr("The logo's share of the code's width"));
    m_logoPercent->setToolTip(m_logoPercent->accessibleName());
    m_caption->setMaxLength(QrLook::maxCaptionLength);
    m_format->setObjectName(u"qrFormat"_s);
    // In the order of QrFormat.
    m_format->addItems({tr("Any"), u"PNG"_s, u"SVG"_s, u"PDF"_s});
    m_forCampaign->setObjectName(u"qrForCampaign"_s);
    layOutFields();
    connectFields();
}

void QrPanel::layOutFields()
{
    QFrame *well = makeFrame(FrameRole::Well);
    well->setLayout(makeColumn(0, {6, 6, 6, 6}));
    well->layout()->addWidget(m_preview);

    QHBoxLayout *color = makeRow(8);
    color->addWidget(m_color, 1);
    color->addWidget(m_pickColor);

    QHBoxLayout *logo = makeRow(8);
    logo->addWidget(m_chooseLogo);
    logo->addWidget(m_removeLogo);
    logo->addWidget(m_logoPercent, 1);

    QHBoxLayout *output = makeRow(8);
    for (const auto &[label, field] :
         {std::pair<QString, QWidget *>{tr("Printed width"), m_size}, {tr("Format"), m_format}}) {
        QVBoxLayout *column = makeColumn(4);
        column->addWidget(makeFieldLabel(label, field));
        column->addWidget(field);
        output->addLayout(column, 1);
    }

    body()->addWidget(well);
    body()->addSpacing(6);
    body()->addWidget(makeFieldLabel(tr("Colour"), m_color));
    body()->addLayout(color);
    body()->addWidget(m_colorNote);
    body()->addWidget(makeLabel(tr("Logo"), TextStyle::Strong));
    body()->addLayout(logo);
    body()->addWidget(m_logoNote);
    addField(body(), tr("Caption"), m_caption, m_captionNote);
    body()->addLayout(output);
    body()->addWidget(m_sizeNote);
    body()->addStretch();
    addAboveFoot(m_forCampaign);
    orderTabs();
}

void QrPanel::connectFields()
{
    using features::QrDesigner;
    connect(m_color, &QLineEdit::textEdited, &m_designer, &QrDesigner::typeColor);
    connect(m_pickColor, &QPushButton::clicked, this, &QrPanel::pickColor);
    connect(m_chooseLogo, &QPushButton::clicked, this, &QrPanel::chooseLogo);
    connect(m_removeLogo, &QPushButton::clicked, this, [this] {
        m_chooseLogo->setFocus();
        m_logoFailure.clear();
        m_designer.setLogo({});
    });
    connect(m_logoPercent, &QSpinBox::valueChanged, this, [this](int percent) {
        m_logoFailure.clear();
        m_designer.setLogoPercent(percent);
    });
    connect(m_caption, &QLineEdit::textEdited, &m_designer, &QrDesigner::setCaption);
    connect(m_size, &QSpinBox::valueChanged, &m_designer, &QrDesigner::setSizeMm);
    connect(m_format, &QComboBox::activated, this,
            [this](int index) { m_designer.setFormat(static_cast<services::QrFormat>(index)); });
    connect(m_forCampaign, &Switch::clicked, &m_designer, &QrDesigner::setForCampaign);

    connect(m_colorNote, &VerdictView::offerTaken, this, [this](const QString &color) { retype(m_color, color); });
    for (const auto &[note, box] : {std::pair{m_logoNote, m_logoPercent}, {m_sizeNote, m_size}}) {
        connect(note, &VerdictView::offerTaken, box, [field = box](const QString &value) {
            field->setFocus();
            field->setValue(value.toInt());
        });
    }
    connect(&m_designer, &QrDesigner::changed, this, &QrPanel::showState);
}

void QrPanel::begin(const links::Link &link)
{
    m_logoFailure.clear();
    m_designer.begin(link);
    const QrLook &look = m_designer.look();
    const QSignalBlocker percentBlocker(m_logoPercent);
    const QSignalBlocker sizeBlocker(m_size);
    heading()->setText(tr("QR code of /%1").arg(link.code));
    m_color->setText(look.colorName());
    m_logoPercent->setValue(look.logoPercent);
    m_caption->setText(look.caption);
    m_size->setValue(look.sizeMm);
    m_format->setCurrentIndex(static_cast<int>(look.format));
    m_forCampaign->setVisible(!link.settings.campaign.isEmpty());
    scrollToTop();
    m_color->setFocus();
    m_color->selectAll();
}

void QrPanel::pickColor()
{
    auto *dialog = new QColorDialog(QColor(m_designer.look().color), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor &color) { retype(m_color, color.name()); });
    dialog->open();
}

void QrPanel::chooseLogo()
{
    askForFile(this, tr("Pictures (*.png *.jpg *.jpeg *.svg)"), [this](const QString &path) {
        m_logoReader.run([path] { return QrStyle::readLogo(path); }, this,
                         [this](const Result<QByteArray> &logo) {
                             m_logoFailure = logo ? QString() : logo.error().message;
                             if (logo)
                                 m_designer.setLogo(*logo);
                             else
                                 showState();
                         });
    });
}

void QrPanel::showState()
{
    const features::QrVerdicts &verdicts = m_designer.verdicts();
    const bool hasLogo = !m_designer.look().logo.isEmpty();
    m_removeLogo->setEnabled(hasLogo);
    m_logoPercent->setEnabled(hasLogo);
    m_colorNote->setVerdict(verdicts.color);
    m_logoNote->setVerdict(m_logoFailure.isEmpty() ? verdicts.logo
                                                   : features::Verdict{{features::Tone::Error, m_logoFailure}});
    m_captionNote->setNote(verdicts.caption.note.text.isEmpty() && !m_caption->text().isEmpty()
                               ? features::StatusMessage{features::Tone::Neutral,
                                                         tr("Every link's code gets this caption, until you change it")}
                               : verdicts.caption.note);
    m_sizeNote->setVerdict(verdicts.size);
    m_forCampaign->setChecked(m_designer.isForCampaign());
    showPreview();

    const qsizetype count = m_designer.links().size();
    showFoot(count > 1 ? tr("Save %1 codes…").arg(features::numberText(count)) : tr("Save…"), m_designer.obstacle(),
             m_designer.failure());
}

void QrPanel::showPreview()
{
    if (m_style.look.logo == m_designer.look().logo)
        m_style.look = m_designer.look();
    else
        m_style = QrStyle(m_designer.look());
    const Result<QrCode> code = QrCode::of(m_designer.link().shortUrl, m_style);
    if (!code) {
        m_preview->setText(code.error().message);
        return;
    }
    const int pixels = qRound(qrPreviewHeight * devicePixelRatioF());
    QPixmap picture = QPixmap::fromImage(code->toImage(3 * pixels)
                                             .convertToFormat(QImage::Format_RGB32)
                                             .scaledToHeight(pixels, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);
}

void QrPanel::submit()
{
    if (!m_designer.obstacle().isEmpty())
        return;
    m_designer.remember();
    if (m_designer.isForCampaign())
        m_exporter.saveQrCodesOf(m_designer.link().settings.campaign, m_designer.links());
    else
        m_exporter.saveQrCodes(m_designer.links());
}

void QrPanel::hideEvent(QHideEvent *)
{
    m_designer.remember();
}

} // namespace linkdesk::ui
