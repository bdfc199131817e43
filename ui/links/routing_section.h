#pragma once

#include "models/features/links/composer.h"
#include "ui/widgets/layout/disclosure.h"

class QLineEdit;

namespace linkdesk::ui {

class RoutePreview;
class RuleCard;
class RuleEditor;
class TextBlock;
class VariantCard;

/// The folded part of a link's form that has its rules, its split, its further aliases and its click limit.
class RoutingSection : public Disclosure
{
    Q_OBJECT

public:
    RoutingSection(const features::ViewContext &context, features::Composer &composer);

    /// For a form that has just been loaded.
    void begin();
    void present(const features::LinkFeedback &feedback);
    QLineEdit *limitField() const;

signals:
    /// Fields have come or gone. The widget, which may be null, should get the focus.
    void rearranged(QWidget *focus);

private:
    void buildRules();
    void buildSplit();
    void buildAliasesAndLimit();
    void addRuleCard();
    void addVariantCard();
    void change(const std::function<void(features::RoutingForm &)> &edit);
    /// Changes the rules, and then has this one open, or none with -1.
    void rearrangeRules(qsizetype open, const std::function<void(QList<features::RuleForm> &)> &edit = {});
    void showRules(const features::RoutingFeedback &feedback);

    const features::ViewContext &m_context;
    features::Composer &m_composer;
    QVBoxLayout *m_ruleColumn = nullptr;
    QList<RuleCard *> m_ruleCards;
    /// It is made when first needed, and moves from card to card.
    RuleEditor *m_editor = nullptr;
    qsizetype m_openRule = -1;
    TextBlock *m_rulesNote = nullptr;
    QPushButton *m_addRule = nullptr;
    QVBoxLayout *m_variantColumn = nullptr;
    QList<VariantCard *> m_variantCards;
    TextBlock *m_splitNote = nullptr;
    QPushButton *m_addVariant = nullptr;
    RoutePreview *m_preview = nullptr;
    QLineEdit *m_aliases = nullptr;
    TextBlock *m_aliasesNote = nullptr;
    QLineEdit *m_limit = nullptr;
    TextBlock *m_limitNote = nullptr;
};

} // namespace linkdesk::ui
