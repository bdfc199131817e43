#include "ui/theme/theme.h"

#include "models/core/text.h"
#include "ui/theme/colors.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QIcon>
#include <QLoggingCategory>
#include <QPalette>
#include <QScreen>
#include <QStyleHints>
#include <QSysInfo>
#include <Qt>

// Qt tells the system's colour scheme from 6.5 on. Before that, the palette that the program starts with has to do.
#define LINKDESK_HAS_COLOR_SCHEME (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0))

namespace linkdesk::ui {
namespace {

using features::Tone;

QPalette paletteOf(const Colors &colors)
{
    QPalette palette(colors.card, colors.window);
    for (const auto &[role, color] : {std::pair{QPalette::WindowText, colors.text},
                                      {QPalette::Text, colors.text},
                                      {QPalette::ButtonText, colors.text},
                                      {QPalette::Base, colors.card},
                                      {QPalette::AlternateBase, colors.window},
                                      {QPalette::PlaceholderText, colors.muted},
                                      {QPalette::Highlight, colors.accent},
                                      {QPalette::HighlightedText, colors.onAccent},
                                      {QPalette::Link, colors.accent},
                                      {QPalette::Mid, colors.line},
                                      {QPalette::ToolTipBase, colors.text},
                                      {QPalette::ToolTipText, colors.card}}) {
        palette.setColor(role, color);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mixed(colors.muted, colors.card, 0.35F));
    return palette;
}

QString styleSheetOf(const Colors &colors)
{
    QFile file(u":/theme/style.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto &[name, color] : {std::pair{"window", colors.window},
                                      {"card", colors.card},
                                      {"line", colors.line},
                                      {"strongLine", mixed(colors.line, colors.muted, 0.4F)},
                                      {"text", colors.text},
                                      {"muted", colors.muted},
                                      {"faint", mixed(colors.muted, colors.card, 0.35F)},
                                      {"hover", mixed(colors.card, colors.muted, 0.09F)},
                                      {"accent", colors.accent},
                                      {"accentHover", mixed(colors.accent, colors.text, 0.15F)},
                                      {"accentOff", mixed(colors.accent, colors.card, 0.55F)},
                                      {"accentTint", colors.accentTint},
                                      {"onAccent", colors.onAccent},
                                      {"error", colors.error},
                                      {"warningTint", colors.tintOf(Tone::Warning)},
                                      {"errorTint", colors.tintOf(Tone::Error)}}) {
        sheet.replace(u"$(%1)"_s.arg(QLatin1StringView(name)), color.name());
    }
    return sheet;
}

/// The system's font, but no smaller than 13 pixels.
QFont readableFont()
{
    QFont font = QApplication::font();
    const qreal pointsPerPixel = 72 / QApplication::primaryScreen()->logicalDotsPerInchY();
    font.setPointSizeF(std::max(QFontInfo(font).pointSizeF(), 13 * pointsPerPixel));
    return font;
}

} // namespace

Theme::Theme(const services::Preferences &preferences)
    : m_preferences(preferences)
    , m_startedDark(Colors::current().window == Colors::dark().window)
{
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setFont(readableFont());
    QApplication::setWindowIcon(QIcon(u":/icons/linkdesk.svg"_s));
    apply();
    connect(&preferences, &services::Preferences::appearanceChanged, this, &Theme::apply);
#if LINKDESK_HAS_COLOR_SCHEME
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::apply, Qt::QueuedConnection);
#endif
}

void Theme::apply()
{
    const services::Appearance wish = m_preferences.appearance();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This reaches what the system draws: the title bar and its own dialogs.
    constexpr std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light, Qt::ColorScheme::Dark};
    QApplication::styleHints()->setColorScheme(schemes.at(static_cast<std::size_t>(wish)));
#endif
    const bool isDark = wish == services::Appearance::System ? systemIsDark() : wish == services::Appearance::Dark;
    const Colors colors = isDark ? Colors::dark() : Colors::light();
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(styleSheetOf(colors));
}

bool Theme::systemIsDark() const
{
#if LINKDESK_HAS_COLOR_SCHEME
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_startedDark;
}

void prepareForNoDisplay()
{
    // Windows and macOS need none for that, and have their fonts only on their own platform. A program that
    // is linked statically may have no other.
    if (QSysInfo::productType() == u"windows" || QSysInfo::productType() == u"macos") {
        qunsetenv("QT_QPA_PLATFORM");
        return;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would otherwise remark on a runtime folder that it has no use for here.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
}

} // namespace linkdesk::ui
