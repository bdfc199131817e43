#pragma once

#include "models/features/links/link_fetcher.h"
#include "models/features/links/qr_verdicts.h"

#include <QTimer>

namespace linkdesk::features {

/// The state of the QR designer: a look being tried on a link or on its whole campaign. A look that scans is
/// remembered in the preferences, and one that is refused never is.
class QrDesigner : public QObject
{
    Q_OBJECT

public:
    explicit QrDesigner(const ViewContext &context);

    /// Starts from the remembered look.
    void begin(const links::Link &link);
    const links::Link &link() const { return m_link; }

    const services::QrLook &look() const { return m_look; }
    /// Empty means black. While the text is no colour, the look keeps the one it has.
    void typeColor(const QString &text);
    void setLogo(const QByteArray &png);
    void setLogoPercent(int percent);
    void setCaption(const QString &caption);
    void setSizeMm(int sizeMm);
    void setFormat(services::QrFormat format);

    bool isForCampaign() const { return m_isForCampaign; }
    /// Fetches the campaign's links, as each must be judged.
    void setForCampaign(bool isForCampaign);
    /// Those that would be saved.
    const QList<links::Link> &links() const { return m_links; }
    /// Why the campaign's links could not be fetched, or nothing.
    const QString &failure() const { return m_failure; }

    const QrVerdicts &verdicts() const { return m_verdicts; }
    /// Why nothing can be saved now, or nothing.
    QString obstacle() const;
    /// Writes a change to the preferences now, which otherwise waits for a pause in the typing.
    void remember();

signals:
    void changed();

private:
    void setLinks(const QList<links::Link> &links);
    void takeChange();
    void judge();

    services::Preferences &m_preferences;
    LinkFetcher m_fetcher;
    links::Link m_link;
    QList<links::Link> m_links;
    /// What is judged at each keystroke, however large the campaign is.
    QList<links::Link> m_samples;
    services::QrLook m_look;
    QrVerdicts m_verdicts;
    QString m_failure;
    bool m_isColorReadable = true;
    bool m_isForCampaign = false;
    bool m_isFetching = false;
    bool m_isChanged = false;
    QTimer m_pause;
};

} // namespace linkdesk::features
