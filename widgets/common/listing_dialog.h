#pragma once

#include "app/model/listing.h"

#include <QDialog>

class QTabWidget;

namespace warpscope {

/// Shows listings in tabs. It does not block the window, so it can follow changes to the settings.
class ListingDialog : public QDialog {
    Q_OBJECT

public:
    ListingDialog(const QString& title, QWidget* parent);

    void setListings(const std::vector<Listing>& listings);

private:
    QTabWidget* m_tabs;
    std::vector<Listing> m_listings;
};

} // namespace warpscope
